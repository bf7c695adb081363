//! Where an arena's memory comes from.

use std::str::FromStr;

/// The values of the option `arena`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    /// The function allocates and frees it.
    Alloc,
    /// It is a private global.
    Global,
    /// The caller passes it, after the other arguments.
    Argument,
}

/// Some text names no [`Storage`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected alloc, global or argument")]
pub(super) struct UnknownStorage;

impl Storage {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Alloc => "alloc",
            Self::Global => "global",
            Self::Argument => "argument",
        }
    }
}

impl FromStr for Storage {
    type Err = UnknownStorage;

    fn from_str(text: &str) -> Result<Self, UnknownStorage> {
        [Self::Alloc, Self::Global, Self::Argument].into_iter().find(|each| each.name() == text).ok_or(UnknownStorage)
    }
}
