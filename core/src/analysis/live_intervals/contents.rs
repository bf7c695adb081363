//! The intervals of a buffer's contents.
//!
//! Each access is tied to an overwrite that dominates it, or else to the allocation. What a read sees was written on
//! a path from there, and such a path stays between the two, or inside a loop around the read that starts after the
//! overwrite (see [`Timeline`]). So a stretch from the overwrite to the read, or to the end of that loop, holds every
//! write that the read depends on. The intervals are what remains when stretches that meet are merged.

use smallvec::SmallVec;

use super::{AccessKind, Buffer, Interval, Position, Timeline};
use crate::interfaces::{Bounds, Loop, Size, Span};
use crate::ir::{OpId, OpRef};

/// The intervals of `buffer`, which is exclusive and is allocated at `birth`.
pub(super) fn intervals(buffer: &Buffer, birth: Position, timeline: &Timeline) -> SmallVec<[Interval; 1]> {
    let reads_none = |&op: &OpId| {
        buffer.accesses_in(timeline.slots(op).range()).iter().all(|access| access.kind != AccessKind::Read)
    };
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
            merge(&mut intervals, start, Interval { start, end: slots.write, overwriter: Some(op) });
            dominating.push(op);
        }
        let governs = |op: OpId| timeline.slots(op).contains(position) || timeline.dominates(op, position);
        while dominating.last().is_some_and(|&op| !governs(op)) {
            dominating.pop();
        }
        let from = dominating.last().map_or(birth, |&op| timeline.slots(op).write);
        let end = timeline.outermost_loop(position, from).map_or(position, |cycle| *cycle.end());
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

/// The nest of loops directly around `op` in which `window` surely passes over every element of `shape`.
pub(super) fn sweeping_nest(op: OpRef<'_>, window: &[Span], shape: &[i64]) -> Option<OpId> {
    let is_full = |span: &Span, size| *span == Span::contiguous(Size::Static(0), size);
    let resolved = window.iter().map(|&span| Span { offset: span.offset.resolved(op.body()), ..span });
    let mut open: SmallVec<[(Span, i64); 4]> =
        resolved.zip(shape.iter().copied()).filter(|(span, size)| !is_full(span, *size)).collect();
    let mut nest = op;
    for _ in 0..DEEPEST_NEST {
        let body = nest.parent_region().filter(|region| region.index() == 0)?.single_block()?;
        nest = nest.parent()?;
        for (variable, bounds) in body.arguments().zip((nest.interface::<Loop>()?.bounds)(nest)?) {
            let [lower, upper, step] = [bounds.lower, bounds.upper, bounds.step].map(|each| each.resolved(op.body()));
            let trips = Bounds { lower, upper, step }.trip_count().filter(|&trips| trips > 0)?;
            let swept = open.iter().position(|&(span, size)| {
                let length = step.as_static().and_then(|step| step.checked_mul(i64::try_from(trips).ok()?));
                let moves_with_loop =
                    Span { offset: Size::Dynamic(variable.id()), size: step, stride: Size::Static(1) };
                span == moves_with_loop && lower == Size::Static(0) && length == Some(size)
            });
            swept.map(|dimension| open.swap_remove(dimension));
        }
        if open.is_empty() {
            return Some(nest.id());
        }
    }
    None
}

/// How many loops around a write are looked at, which keeps the analysis linear on deep nests.
const DEEPEST_NEST: usize = 16;
