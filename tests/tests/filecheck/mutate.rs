//! Random edits to a case, which keep it near the border between passing and failing.

use fastrand::Rng;

use crate::case::Case;

const INPUT_FRAGMENTS: &[&str] = &["a", "b", "c", "x", "1", "ab", " ", "\t", "\n", "\n\n", ",", "\r\n"];
const SUFFIXES: &[&str] = &["", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-LABEL", "-COUNT-2", "{LITERAL}"];
const PATTERN_FRAGMENTS: &[&str] = &[
    "a",
    "b",
    "x",
    " ",
    "{{.*}}",
    "{{.}}",
    "{{^}}",
    "{{$}}",
    "{{a|ab}}",
    "{{[^a]+}}",
    "{{b*}}",
    "{{[[:space:]]}}",
    "[[X:.+]]",
    "[[X:[a-c]*]]",
    "[[X]]",
    "[[$G:.]]",
    "[[$G]]",
];
const OPTIONS: &[&str] = &["--match-full-lines", "--strict-whitespace", "--enable-var-scope", "--implicit-check-not=x"];

/// Makes one to three edits.
pub fn mutate(case: &Case, rng: &mut Rng) -> Case {
    let mut case = case.clone();
    for _ in 0..rng.usize(1..=3) {
        match rng.u8(..10) {
            0..=1 => edit_lines(&mut case.input, rng),
            2..=4 => edit_characters(&mut case.input, rng),
            5 => edit_lines(&mut case.checks, rng),
            6..=8 => add_directive(&mut case.checks, rng),
            _ => {
                let option = pick(OPTIONS, rng).to_owned();
                if !case.options.contains(&option) {
                    case.options.push(option);
                }
            }
        }
    }
    case
}

fn pick<'a>(choices: &[&'a str], rng: &mut Rng) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn edit_lines(text: &mut String, rng: &mut Rng) {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    if lines.is_empty() {
        return;
    }
    let (first, second) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
    match rng.u8(..4) {
        // Without its RUN line, the prefix of another run is a misspelling, which only our matcher reports.
        0 if !lines[first].contains("RUN:") => _ = lines.remove(first),
        1 => lines.swap(first, second),
        _ => lines.insert(first, lines[second]),
    }
    *text = lines.concat();
}

fn edit_characters(text: &mut String, rng: &mut Rng) {
    let at = text.floor_char_boundary(rng.usize(..=text.len()));
    if at < text.len() && rng.u8(..3) == 0 {
        text.remove(at);
    } else {
        text.insert_str(at, pick(INPUT_FRAGMENTS, rng));
    }
}

fn add_directive(checks: &mut String, rng: &mut Rng) {
    let pattern: String = (0..rng.usize(1..=3)).map(|_| pick(PATTERN_FRAGMENTS, rng)).collect();
    let directive = format!("CHECK{}: {pattern}\n", pick(SUFFIXES, rng));
    let mut lines: Vec<_> = checks.split_inclusive('\n').collect();
    lines.insert(rng.usize(..=lines.len()), &directive);
    *checks = lines.concat();
}
