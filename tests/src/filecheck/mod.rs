//! A FileCheck matcher: holds a text against the `CHECK` directives of another.
//!
//! What it accepts, it treats as LLVM's FileCheck does, POSIX regular expressions included. What it does not implement
//! is an error and is never skipped, since a skipped directive is a test that cannot fail.
//!
//! ```
//! use tenure_tests::filecheck::{Options, Source, check};
//!
//! let checks = Source::new("checks", "CHECK: %[[A:.*]] = alloc\nCHECK-NEXT: free %[[A]]");
//! assert!(check(checks, Source::new("output", "%0 = alloc\nfree %0"), &Options::default()).is_ok());
//! assert!(check(checks, Source::new("output", "%0 = alloc\nfree %1"), &Options::default()).is_err());
//! ```

mod command;
mod directive;
mod matcher;
mod pattern;
mod posix;
mod report;
mod search;

use std::borrow::Cow;

pub use command::{main, run};

/// A text, and the name that messages call it by.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    name: &'a str,
    text: &'a str,
}

impl<'a> Source<'a> {
    /// Names a text.
    pub fn new(name: &'a str, text: &'a str) -> Self {
        Self { name, text }
    }
}

/// FileCheck's options, each named after its flag.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The words that start a directive; `CHECK` if there are none.
    pub check_prefixes: Vec<String>,
    /// Patterns that act as a `CHECK-NOT` before the first directive and after each ordered match.
    pub implicit_check_not: Vec<String>,
    /// The names and values of variables that are defined from the start.
    pub definitions: Vec<(String, String)>,
    /// A pattern has to cover a whole line, unless it is a `CHECK-NOT` or `{LITERAL}`.
    pub match_full_lines: bool,
    /// A run of spaces and tabs no longer equals one space.
    pub strict_whitespace: bool,
    /// An empty input is not an error.
    pub allow_empty: bool,
    /// Only one of the prefixes has to occur.
    pub allow_unused_prefixes: bool,
    /// Each `CHECK-LABEL` forgets the variables whose names do not start with `$`.
    pub enable_var_scope: bool,
}

/// Why a check did not pass. Each variant holds the whole message.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input does not satisfy the directives.
    #[error("{0}")]
    Mismatch(String),
    /// Nothing was matched, because the directives, the options or the input are unusable.
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    /// The status that FileCheck exits with.
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Mismatch(_) => 1,
            Self::Invalid(_) => 2,
        }
    }

    fn invalid(message: impl std::fmt::Display) -> Self {
        Self::Invalid(format!("FileCheck: error: {message}"))
    }
}

/// Holds `input` against the directives in `checks`.
pub fn check(checks: Source, input: Source, options: &Options) -> Result<(), Error> {
    let (check_text, input_text) = (normalize(checks.text, options), normalize(input.text, options));
    let directives = directive::parse(Source::new(checks.name, &check_text), options)?;
    if input.text.is_empty() && !options.allow_empty {
        return Err(Error::invalid(format_args!("{} is empty; pass --allow-empty if it may be", input.name)));
    }
    let input = Source::new(input.name, &input_text);
    let failures = matcher::failures(&directives, input.text.as_bytes(), options);
    if failures.is_empty() {
        return Ok(());
    }
    let messages: Vec<_> = failures.iter().map(|failure| report::describe(failure, input)).collect();
    Err(Error::Mismatch(messages.join("\n")))
}

/// Turns CRLF into LF and, unless whitespace is strict, each run of spaces and tabs into one space.
fn normalize<'a>(text: &'a str, options: &Options) -> Cow<'a, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let text = if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n")) } else { Cow::Borrowed(text) };
    if options.strict_whitespace {
        return text;
    }
    let mut squeezed = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' ' | '\t' if squeezed.ends_with(' ') => {}
            '\t' => squeezed.push(' '),
            _ => squeezed.push(character),
        }
    }
    Cow::Owned(squeezed)
}
