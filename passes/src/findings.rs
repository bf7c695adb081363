//! What passes note for the [report](crate::memory_report).
//!
//! Later passes replace ops but keep their locations, so those are how a finding names things.

use std::fmt;

use rustc_hash::FxHashSet;
use tenure_core::ir::{Body, Ident, Location, OpRef};
use tenure_core::memory::{Behaviour, LiveIntervals, Obstacle};
use tenure_core::pass::PassContext;

use crate::ByteSize;

/// An op, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// Its name.
    pub op: &'static str,
    /// Its location.
    pub location: Location,
}

impl From<OpRef<'_>> for Site {
    fn from(op: OpRef<'_>) -> Self {
        Self { op: op.name(), location: op.location() }
    }
}

impl Site {
    /// `file:line:column`, if the location has them.
    pub fn place(&self) -> Option<String> {
        self.location.file_position().map(|(file, line, column)| format!("{}:{line}:{column}", file.as_str()))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.op)?;
        self.location.file_position().map_or(Ok(()), |(_, line, _)| write!(out, " (line {line})"))
    }
}

/// One note of a pass on one function.
#[derive(Debug)]
pub struct Finding {
    pub(crate) function: FunctionKey,
    pub(crate) fact: Fact,
}

pub(crate) type FunctionKey = (Option<Ident>, Location);

pub(crate) fn key_of(function: &Body) -> FunctionKey {
    (function.root().symbol_name(), function.root().location())
}

/// The location of an op that makes or first uses a buffer, and the buffer's size.
pub(crate) type BufferKey = (Location, Option<u64>);

#[derive(Debug)]
pub(crate) enum Fact {
    Streaming(Streaming),
    Trial(Trial),
    /// The lowest peak for each share of extra work, per mille, that lowers it.
    Curve(Vec<(u64, u64)>),
}

impl Fact {
    pub fn note(self, function: &Body, context: &PassContext<'_>) {
        context.note(Finding { function: key_of(function), fact: self });
    }
}

/// What one search for chains came to.
#[derive(Debug)]
pub(crate) struct Streaming {
    /// The op at which no lower peak was found; `None` if the search stopped at a goal.
    pub limit: Option<Location>,
    /// The outermost chains, each with the location of its loop.
    pub chains: Vec<(Location, Members)>,
    /// The largest buffers that stay whole, each with what is in the way, if anything is.
    pub whole: Vec<([BufferKey; 2], Option<Hindrance>)>,
    /// The buffers that have windows now.
    pub shrunk: Vec<BufferKey>,
}

/// The ops of a chain.
#[derive(Clone, Copy, Debug)]
pub struct Members {
    /// The first.
    pub first: Site,
    /// The last.
    pub last: Site,
    /// How many there are.
    pub count: usize,
}

/// Why a buffer can have no window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hindrance {
    pub site: Site,
    pub obstacle: Obstacle,
    pub is_undescribed: bool,
}

impl Hindrance {
    pub fn new(op: OpRef<'_>, obstacle: Obstacle, live: &LiveIntervals) -> Self {
        Self { site: op.into(), obstacle, is_undescribed: is_undescribed(op, live) }
    }
}

/// Whether `op` counts as doing anything, for want of a declaration.
pub(crate) fn is_undescribed(op: OpRef<'_>, live: &LiveIntervals) -> bool {
    live.behaviour(op.id()).contains(Behaviour::UNDECLARED) && op.call().is_none()
}

/// What a function came to on other terms.
#[derive(Debug)]
pub(crate) struct Trial {
    pub remedy: Remedy,
    /// The buffers that were still there, by their allocations.
    pub kept: FxHashSet<BufferKey>,
}

impl Trial {
    /// `result` is the function after `change`.
    pub fn new(change: Change, saving: u64, result: &Body) -> Self {
        let buffers = result.root().walk().flat_map(|op| op.results().map(move |value| (op, value)));
        let allocated = buffers.filter(|(_, value)| value.ty().is_memref() && value.view_source().is_none());
        let kept = allocated.map(|(op, value)| (op.location(), value.byte_size())).collect();
        Self { remedy: Remedy { change, saving }, kept }
    }
}

/// Something that the user can do for a lower peak, as a trial has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// What.
    pub change: Change,
    /// By how many bytes the peak of `--optimize-memory` fell.
    pub saving: u64,
}

/// A promise or a permission that only the user can give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Marking the arguments at these positions `llvm.noalias`.
    Separate(Vec<usize>),
    /// Donating the arguments at these positions.
    Donate(Vec<usize>),
    /// Allowing this much extra work, in percent.
    ExtraWork(u64),
    /// Letting the function run slower.
    Slowdown,
}

impl fmt::Display for Remedy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}; that saves {}", self.change, ByteSize(self.saving).rounded())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Separate(positions) => {
                let (plural, list) = (if positions.len() > 1 { "s" } else { "" }, ranges(positions));
                write!(out, "mark argument{plural} {list} llvm.noalias, if no other argument or global can overlap")
            }
            Self::Donate(positions) => {
                write!(
                    out,
                    "donate what the caller no longer needs, with --optimize-memory=donate={}",
                    ranges(positions)
                )
            }
            Self::ExtraWork(percent) => {
                write!(out, "compute some values twice, with --optimize-memory=extra-work={percent}%")
            }
            Self::Slowdown => out.write_str("let it run slower, with --optimize-memory=slowdown=any, or with a budget"),
        }
    }
}

/// Rising `positions`, as in `0,2-5`.
fn ranges(positions: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    positions.chunk_by(|one, next| one + 1 == *next).map(range).collect::<Vec<_>>().join(",")
}
