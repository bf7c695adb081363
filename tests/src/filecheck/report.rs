//! Explains a failed directive, with the input around it.

use super::Source;
use super::directive::Kind;
use super::matcher::{Failure, Problem};

const LINES_BEFORE: usize = 4;
const LINES_AFTER: usize = 16;
/// A line of weights can be megabytes long.
const MAX_COLUMNS: usize = 240;

pub(super) fn describe(failure: &Failure, input: Source) -> String {
    let Failure { directive, problem, span, values } = failure;
    let line_of = |offset: usize| 1 + memchr::memchr_iter(b'\n', &input.text.as_bytes()[..offset]).count();
    let line = line_of(span.start);
    let searched =
        || format!("the search starts here and ends on line {}", line_of(span.end.saturating_sub(1)).max(line));
    let (complaint, note) = match (problem, directive.kind) {
        (Problem::Missing { found }, Kind::Count(count @ 2..)) => {
            (format!("found {found} of {count} matches"), searched())
        }
        (Problem::Missing { .. }, _) => ("no match in the input".to_owned(), searched()),
        (Problem::Undefined(name), _) => (format!("the variable '{name}' is not defined"), searched()),
        (Problem::Forbidden, _) => ("the input has a forbidden match".to_owned(), "it is here".to_owned()),
        (Problem::WrongLine { distance }, kind) => (
            format!("the match is not on the {} line", if kind == Kind::Same { "same" } else { "next" }),
            format!("it is here, and the previous match ends on line {}", line - distance),
        ),
    };
    let mut lines = vec![format!("{}: error: {complaint}", directive.location), format!("  {}", directive.text)];
    lines.extend(values.iter().map(|(name, value)| format!("  with {name} = \"{}\"", shorten(value))));
    lines.push(format!("{}:{line}: note: {note}", input.name));
    let shown = input.text.lines().zip(1..).take(line + LINES_AFTER).skip(line.saturating_sub(LINES_BEFORE + 1));
    for (text, number) in shown {
        lines.push(format!("{} {number:>4} | {}", if number == line { '>' } else { ' ' }, shorten(text)));
    }
    lines.join("\n")
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_COLUMNS) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}
