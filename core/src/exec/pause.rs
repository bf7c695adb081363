//! Pauses a thread in the middle of any nest of regions and calls, and lets it go on later.
//!
//! A pause unwinds as a fault does, and each region and call on the way notes where it stands. To go on, the ops around
//! them run again, and each region starts from its note. An op that can't run again so lets the fault through as it is.

use super::stack::StackMark;
use super::{Fault, FaultKind, Frame, Machine};
use crate::ir::BlockRef;

/// What a paused thread waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    /// All other threads.
    Barrier,
    /// Its next turn.
    Turn,
}

/// Where control stands in a region.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub block: BlockRef<'a>,
    /// The position of the op in the block.
    pub step: usize,
    /// See [`Machine::run_round`].
    pub round: u64,
    /// The stack as it was when the region was entered.
    pub stack: StackMark,
}

/// The rest of a thread's work. Both lists start with the innermost.
#[derive(Default)]
pub(super) struct Continuation<'a> {
    pub regions: Vec<Position<'a>>,
    /// The values of each callee, and how many allocations had been made when it was called.
    pub callees: Vec<(Frame, u64)>,
}

/// A pause that is unwinding, or a thread on its way back to where it paused.
#[derive(Default)]
pub(super) struct Pause<'a> {
    pub wait: Option<Wait>,
    pub continuation: Continuation<'a>,
    is_over: bool,
}

impl<'a> Machine<'a> {
    /// The fault with which the running op pauses its thread.
    pub(super) fn pause(&mut self, wait: Wait) -> Box<Fault> {
        self.paused.wait = Some(wait);
        FaultKind::Unsupported.because("a thread can't wait inside the op around this one")
    }

    /// The pause that has unwound to here, if the fault is one.
    pub(super) fn take_pause(&mut self) -> Option<(Wait, Continuation<'a>)> {
        Some((self.paused.wait.take()?, std::mem::take(&mut self.paused.continuation)))
    }

    pub(super) fn resume(&mut self, continuation: Continuation<'a>) {
        self.paused = Pause { wait: None, continuation, is_over: true };
    }

    /// Whether the running op is one that paused, and may now go on.
    pub(super) fn has_waited(&mut self) -> bool {
        std::mem::take(&mut self.paused.is_over)
    }

    /// Whether the running op is itself one that paused, so that it has done all that comes before its wait.
    pub fn resumes_here(&self) -> bool {
        self.paused.is_over && self.paused.continuation.regions.is_empty()
    }

    /// The round with which the running op has to begin: 0, unless its thread paused in a later one.
    pub fn first_round(&self) -> u64 {
        self.paused.continuation.regions.last().map_or(0, |position| position.round)
    }
}
