//! The intervals of a buffer's contents.
//!
//! Each access is tied to an overwrite that dominates it, or else to the allocation. What a read sees was written on
//! a path from there, and such a path stays between the two, or inside a loop around the read that starts after the
//! overwrite (see [`Timeline`]). So a stretch from the overwrite to the read, or to the end of that loop, holds every
//! write that the read depends on. The intervals are what remains when stretches that meet are merged.
//!
//! If a view or a callee reinterprets a buffer, overwrites only count for one that the function's own op allocates with
//! the identity layout. Any other may have bytes between or beyond its elements.

mod lifetimes;
mod sweeps;

use smallvec::SmallVec;

pub use self::lifetimes::Lifetimes;
pub(super) use self::lifetimes::{Inherited, inherit};
pub(super) use self::sweeps::{is_fill_nest, sweeping_nest};
use super::{AccessKind, Buffer, Interval, Position, Timeline};
use crate::ir::{Body, OpId};

/// The intervals of `buffer`, which is exclusive and is allocated at `birth`.
pub(super) fn intervals(
    buffer: &Buffer,
    birth: Position,
    function: &Body,
    timeline: &Timeline,
) -> SmallVec<[Interval; 1]> {
    // A branch stands for the loop that it enters.
    let stretch = |op: OpId| {
        let slots = timeline.slots(op);
        let header = function.op(op).successors().next().and_then(|header| header.first());
        let cycle = header.and_then(|first| timeline.outermost_loop(timeline.slots(first.id()).read, slots.write));
        slots.read..cycle.map_or(slots.write, |cycle| *cycle.end()) + 1
    };
    let reads_none = |&op: &OpId| buffer.accesses_in(stretch(op)).iter().all(|access| access.kind != AccessKind::Read);
    let mut overwriters: SmallVec<[OpId; 4]> = buffer.accesses.iter().filter_map(|access| access.overwrites).collect();
    overwriters.sort_unstable_by_key(|&op| timeline.slots(op).read);
    overwriters.dedup();
    let mut ahead = overwriters.into_iter().filter(reads_none).peekable();

    let mut dominating: SmallVec<[OpId; 4]> = SmallVec::new();
    let mut intervals: SmallVec<[Interval; 1]> = SmallVec::new();
    for access in buffer.accesses.iter().filter(|access| matches!(access.kind, AccessKind::Read | AccessKind::Write)) {
        let position = access.position;
        while let Some(op) = ahead.next_if(|&op| timeline.slots(op).read <= position) {
            let slots = timeline.slots(op);
            let start = if (op, slots.write) == (access.op, position) { slots.write } else { slots.read };
            merge(&mut intervals, start, Interval { start, end: stretch(op).end - 1, overwriter: Some(op) });
            dominating.push(op);
        }
        let governs = |op: OpId| timeline.slots(op).contains(position) || timeline.dominates(op, position);
        while dominating.last().is_some_and(|&op| !governs(op)) {
            dominating.pop();
        }
        let from = dominating.last().map_or(birth, |&op| timeline.slots(op).write);
        // An op goes on reading while its payload runs, and so sees what that writes.
        let payload = position + 1..timeline.slots(access.op).write.max(position + 1);
        let is_fed = buffer.accesses_in(payload.clone()).iter().any(|inner| inner.kind == AccessKind::Write);
        let last = if is_fed { payload.end - 1 } else { position };
        let end = timeline.outermost_loop(position, from).map_or(last, |cycle| *cycle.end());
        let merged = merge(&mut intervals, from.min(position), Interval { start: position, end, overwriter: None });
        if dominating.is_empty() {
            // Until the first write there is nothing to keep.
            merged.start = timeline.outermost_loop(merged.start, birth).map_or(merged.start, |cycle| *cycle.start());
            merged.overwriter = None;
        }
    }
    intervals
}

/// Adds `new`, joined with all the intervals that last until `from` or longer.
fn merge(intervals: &mut SmallVec<[Interval; 1]>, from: Position, mut new: Interval) -> &mut Interval {
    while let Some(earlier) = intervals.last().filter(|earlier| earlier.end >= from) {
        new = Interval { end: new.end.max(earlier.end), ..earlier.clone() };
        intervals.pop();
    }
    intervals.push(new);
    intervals.last_mut().expect("one was just added")
}
