//! Located messages.

use std::fmt;

use super::Location;

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is accepted, but is suspect.
    Warning,
    /// Information that the user asked for.
    Remark,
    /// A detail of another diagnostic.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// A message about a place in the input. It displays as `file:line:col: error: message`, without its notes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{severity}: {message}", prefix(*.location))]
pub struct Diagnostic {
    /// How serious it is.
    pub severity: Severity,
    /// What it is about.
    pub location: Location,
    /// What it says.
    pub message: String,
    /// Related places.
    pub notes: Vec<Diagnostic>,
}

fn prefix(location: Location) -> String {
    match location.file_position() {
        Some((file, line, column)) => format!("{file}:{line}:{column}: "),
        None => "<unknown>:0: ".into(),
    }
}

impl Diagnostic {
    /// A diagnostic with no notes.
    pub fn new(severity: Severity, location: Location, message: impl Into<String>) -> Self {
        Self { severity, location, message: message.into(), notes: Vec::new() }
    }

    /// An error with no notes.
    pub fn error(location: Location, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, location, message)
    }

    /// Adds a note.
    #[must_use]
    pub fn with_note(mut self, location: Location, message: impl Into<String>) -> Self {
        self.notes.push(Self::new(Severity::Note, location, message));
        self
    }
}
