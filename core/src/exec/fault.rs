//! Why a run stops early.

use std::fmt;

use crate::ir::{Diagnostic, Location};

/// What running something gives.
pub type Run<T = ()> = Result<T, Box<Fault>>;

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaultKind {
    /// Memory is accessed after it was freed, or after its stack scope ended.
    UseAfterFree,
    /// Memory is freed a second time.
    DoubleFree,
    /// Memory is freed that the program did not take from the heap.
    InvalidFree,
    /// An index lies outside its buffer, or an element outside its allocation.
    OutOfBounds,
    /// An uninitialised or poison value decides something.
    Uninitialised,
    /// A constant is written, or a buffer that is promised to be read only.
    WriteToConstant,
    /// An address lacks the alignment that is promised or needed.
    Misaligned,
    /// An assertion fails.
    Assertion,
    /// Two threads touch one byte in no set order, and one of them writes it.
    Race,
    /// Threads wait for something that never happens.
    Deadlock,
    /// The host touches a device's memory, or a device another's or the host's.
    Unreachable,
    /// The stack grows past [`Options::max_stack`](super::Options::max_stack).
    StackOverflow,
    /// Other behaviour that is undefined, such as a division by zero.
    Undefined,
    /// The run needs more steps than [`Options::max_steps`](super::Options::max_steps), or its calls nest too deeply.
    StepLimit,
    /// The run needs more memory than [`Options::max_memory`](super::Options::max_memory).
    MemoryLimit,
    /// The interpreter can't run an op, or can't make the inputs.
    Unsupported,
}

impl FaultKind {
    /// Whether the run was given up, which says nothing about the program.
    pub fn is_inconclusive(self) -> bool {
        matches!(self, Self::StepLimit | Self::MemoryLimit | Self::Unsupported)
    }

    /// A fault of this kind. The machine places it at the op that is running.
    #[cold]
    pub fn because(self, message: impl fmt::Display) -> Box<Fault> {
        let diagnostic = Diagnostic::error(Location::Unknown, format!("{self}: {message}"));
        Box::new(Fault { kind: self, diagnostic, is_placed: false })
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UseAfterFree => "use after free",
            Self::DoubleFree => "double free",
            Self::InvalidFree => "invalid free",
            Self::OutOfBounds => "out of bounds",
            Self::Uninitialised => "undefined value",
            Self::WriteToConstant => "write to a constant",
            Self::Misaligned => "misaligned",
            Self::Assertion => "assertion failed",
            Self::Race => "data race",
            Self::Deadlock => "deadlock",
            Self::Unreachable => "unreachable memory",
            Self::StackOverflow => "stack overflow",
            Self::Undefined => "undefined behaviour",
            Self::StepLimit => "step limit",
            Self::MemoryLimit => "memory limit",
            Self::Unsupported => "cannot run",
        })
    }
}

/// What stopped a run, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{diagnostic}")]
pub struct Fault {
    /// Its kind.
    pub kind: FaultKind,
    /// Its place and message, with notes on related places.
    pub diagnostic: Diagnostic,
    is_placed: bool,
}

impl Fault {
    /// Adds a note.
    #[must_use]
    pub fn with_note(mut self: Box<Self>, location: Location, message: impl Into<String>) -> Box<Self> {
        self.diagnostic = self.diagnostic.with_note(location, message);
        self
    }

    /// Places the fault, unless it has a place already.
    #[must_use]
    pub fn at(mut self: Box<Self>, location: Location) -> Box<Self> {
        if !std::mem::replace(&mut self.is_placed, true) {
            self.diagnostic.location = location;
        }
        self
    }
}
