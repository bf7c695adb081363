//! Moves a buffer into a sequential loop, if each iteration overwrites it first and that lowers the peak.
//!
//! An allocation in each iteration costs time, so it has to pay. One buffer alone often doesn't: two that are used in
//! turn only stop overlapping when both move. So all of a loop's are tried together, and then each that makes no
//! difference is taken back.

use std::ops::Range;

use indexmap::IndexMap;
use tenure_core::interfaces::Loop;
use tenure_core::ir::{Body, OpId, OpRef, Place, Rewriter};
use tenure_core::memory::{Buffer, LiveIntervals, Position, Pressure};
use tenure_core::pass::PassContext;

use super::{Confinement, has_plain_life, is_measured, only_names, users};
use crate::support::nesting::ancestor_in;

/// Gives how many buffers were moved.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let live = context.analysis::<LiveIntervals>(function);
    let mut by_loop: IndexMap<OpId, Vec<Candidate>> = IndexMap::new();
    for (around, candidate) in live.buffers().iter().filter_map(|buffer| Candidate::new(buffer, function, &live)) {
        by_loop.entry(around).or_default().push(candidate);
    }
    if by_loop.is_empty() {
        return 0;
    }
    let mut pressure = live.pressure();
    let peak = pressure.peak().bytes;
    let mut chosen = Vec::new();
    for (around, mut candidates) in by_loop {
        let inside = live.slots(around).range();
        if pressure.max(inside.clone()) < peak {
            continue;
        }
        candidates.iter().for_each(|each| each.count(&mut pressure, Pressure::remove));
        let best = pressure.max(inside.clone());
        candidates.sort_by_key(|candidate| candidate.bytes);
        for candidate in candidates {
            candidate.count(&mut pressure, Pressure::add);
            if pressure.max(inside.clone()) > best {
                candidate.count(&mut pressure, Pressure::remove);
                chosen.push(candidate);
            }
        }
    }
    chosen.iter().for_each(|candidate| candidate.confinement.move_frees(function));
    for Candidate { ops, confinement, .. } in &chosen {
        ops.iter().for_each(|&op| _ = function.move_op(op, Place::Before(confinement.first)));
    }
    chosen.len()
}

struct Candidate {
    /// The allocation, and the views that are outside the loop.
    ops: Vec<OpId>,
    confinement: Confinement,
    bytes: u64,
    /// Where it is allocated now, and no longer would be.
    saved: [Range<Position>; 2],
}

impl Candidate {
    /// `buffer` as a candidate, and the loop that it could move into.
    fn new(buffer: &Buffer, function: &Body, live: &LiveIntervals) -> Option<(OpId, Self)> {
        let (timeline, allocation, bytes) = (live.timeline(), function.op(buffer.allocation?), buffer.bytes?);
        let position = |op: OpRef<'_>| live.slots(op.id()).read;
        let overwriter = function.op(buffer.intervals.first()?.overwriter?);
        let cycle = timeline.outermost_loop(position(overwriter), position(allocation))?;
        let around = function.op(timeline.op_at(*cycle.start())).parent()?;
        if position(around) + 1 != *cycle.start()
            || around.interface::<Loop>()?.parallel
            || !has_plain_life(buffer, function)
        {
            return None;
        }
        let (inside, outside): (Vec<_>, Vec<_>) =
            users(buffer, function).partition(|&op| cycle.contains(&position(op)));
        let can_follow = |&op: &OpRef<'_>| only_names(op) && timeline.dominates(op.id(), position(around));
        let ops: Vec<_> = std::iter::once(allocation).chain(outside).collect();
        if !ops[1..].iter().all(can_follow) || ops.iter().any(|&op| is_measured(op)) {
            return None;
        }
        let (first, last) =
            (inside.iter().min_by_key(|&&op| position(op))?, inside.iter().max_by_key(|&&op| position(op))?);
        let first = around.regions().find_map(|region| ancestor_in(region.single_block()?, *first))?;
        let confinement = Confinement::new(buffer, first, *last, live)?;
        let (start, end) = (position(first), live.slots(confinement.last).write + 1);
        let saved = [buffer.allocated.start..start, end..buffer.allocated.end];
        Some((around.id(), Self { ops: ops.into_iter().map(OpRef::id).collect(), confinement, bytes, saved }))
    }

    fn count(&self, pressure: &mut Pressure, change: fn(&mut Pressure, Range<Position>, u64)) {
        self.saved.iter().for_each(|positions| change(pressure, positions.clone(), self.bytes));
    }
}
