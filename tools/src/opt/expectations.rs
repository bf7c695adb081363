//! `--verify-diagnostics`: comments such as `// expected-error @+1 {{text}}`, checked against what was reported.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;
use tenure_core::ir::{Diagnostic, Location, Severity};
use tenure_core::text::Source;

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"expected-(error|warning|remark|note)(-re)?[ \t]*(?:@([+-][0-9]+|above|below|unknown))?[ \t]*\{\{(.*)\}\}[ \t]*$")
        .expect("the pattern is valid")
});

/// Which diagnostics need a comment that expects them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strictness {
    All,
    /// None: those that no comment expects are dropped.
    OnlyExpected,
}

struct Expectation {
    severity: Severity,
    /// `None` for a diagnostic with no position.
    line: Option<u32>,
    text: String,
    pattern: Regex,
    written_at: Location,
    met: bool,
}

/// An error for each diagnostic that no comment expects, and for each comment that no diagnostic meets.
pub(super) fn mismatches(source: &Source, diagnostics: &[Diagnostic], strictness: Strictness) -> Vec<Diagnostic> {
    let (mut expectations, mut errors) = read(source);
    let mut by_line = HashMap::<_, Vec<_>>::new();
    expectations.iter_mut().for_each(|each| by_line.entry(each.line).or_default().push(each));
    for diagnostic in diagnostics.iter().flat_map(|each| std::iter::once(each).chain(&each.notes)) {
        let line = diagnostic.location.file_position().map(|(_, line, _)| line);
        let on_line = by_line.get_mut(&line).into_iter().flatten();
        let fitting =
            on_line.filter(|each| each.severity == diagnostic.severity && each.pattern.is_match(&diagnostic.message));
        match fitting.min_by_key(|each| each.met) {
            Some(expectation) => expectation.met = true,
            None if strictness == Strictness::OnlyExpected => {}
            None => errors.push(Diagnostic::error(
                diagnostic.location,
                format!("unexpected {}: {}", diagnostic.severity, diagnostic.message),
            )),
        }
    }
    errors.extend(expectations.iter().filter(|each| !each.met).map(|each| {
        Diagnostic::error(each.written_at, format!("expected {} \"{}\" was not produced", each.severity, each.text))
    }));
    errors
}

fn read(source: &Source) -> (Vec<Expectation>, Vec<Diagnostic>) {
    let text = String::from_utf8_lossy(&source.text);
    let comments: Vec<_> = text.lines().map(|line| COMMENT.captures(line)).collect();
    let plain_lines: Vec<_> = (0..comments.len()).filter(|&index| comments[index].is_none()).collect();
    let (mut expectations, mut errors) = (Vec::new(), Vec::new());
    for (index, comment) in comments.iter().enumerate().filter_map(|(index, each)| Some((index, each.as_ref()?))) {
        let line_at = |index: usize| source.first_line.saturating_add(index as u32);
        let column = comment.get(0).map_or(0, |whole| whole.start()) as u32 + 1;
        let written_at = Location::File { file: source.name, line: line_at(index), column };
        let (above, below) = plain_lines.split_at(plain_lines.partition_point(|&other| other < index));
        let line = match comment.get(3).map(|place| place.as_str()) {
            None => Some(line_at(index)),
            Some("unknown") => None,
            Some("above") => above.last().copied().map(line_at),
            Some("below") => below.first().copied().map(line_at),
            Some(offset) => Some(line_at(index).saturating_add_signed(offset.parse().unwrap_or(i32::MAX))),
        };
        let severity = match &comment[1] {
            "error" => Severity::Error,
            "warning" => Severity::Warning,
            "remark" => Severity::Remark,
            _ => Severity::Note,
        };
        let text = comment[4].to_owned();
        match Regex::new(&if comment.get(2).is_some() { with_patterns(&text) } else { regex::escape(&text) }) {
            Ok(pattern) => expectations.push(Expectation { severity, line, text, pattern, written_at, met: false }),
            Err(error) => errors.push(Diagnostic::error(written_at, format!("invalid regex: {error}"))),
        }
    }
    (expectations, errors)
}

/// A regex that matches `text` literally, except for the parts in `{{` and `}}`.
fn with_patterns(mut text: &str) -> String {
    let mut pattern = String::new();
    while let Some((literal, (regex, rest))) =
        text.split_once("{{").and_then(|(before, after)| Some((before, after.split_once("}}")?)))
    {
        pattern += &format!("{}(?:{regex})", regex::escape(literal));
        text = rest;
    }
    pattern + &regex::escape(text)
}
