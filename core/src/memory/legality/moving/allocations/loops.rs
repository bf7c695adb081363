//! Whether a buffer can move into a sequential loop. It can if each iteration overwrites it first.

use std::ops::Range;

use super::{Confinement, check_plain_life, is_measured, only_names, users};
use crate::interfaces::Execution;
use crate::ir::{Body, OpId, OpRef, Place, Rewriter};
use crate::memory::{Buffer, LiveIntervals, Obstacle, Position, require};

/// A permit to allocate a buffer in each iteration of a loop.
pub struct LoopSink {
    /// The loop.
    pub around: OpId,
    /// The buffer's size, with padding.
    pub bytes: u64,
    /// Where it is allocated now, and no longer would be.
    pub saved: [Range<Position>; 2],
    /// The allocation, and the views that are outside the loop.
    ops: Vec<OpId>,
    confinement: Confinement,
}

impl LoopSink {
    /// Makes the moves.
    pub fn apply_all(function: &mut Rewriter<'_>, sinks: &[Self]) {
        sinks.iter().for_each(|sink| sink.confinement.move_frees(function));
        for Self { ops, confinement, .. } in sinks {
            ops.iter().for_each(|&op| _ = function.move_op(op, Place::Before(confinement.first)));
        }
    }
}

/// Whether `buffer` can move into the outermost loop that first overwrites it.
pub fn can_sink_into_loop(function: &Body, live: &LiveIntervals, buffer: &Buffer) -> Result<LoopSink, Obstacle> {
    let (timeline, position) = (live.timeline(), |op: OpRef<'_>| live.slots(op.id()).read);
    let allocation = function.op(buffer.allocation.ok_or(Obstacle::NotPlainlyAllocated)?);
    let overwriter = buffer.intervals.first().and_then(|first| first.overwriter).ok_or(Obstacle::StillRead)?;
    let cycle =
        timeline.outermost_loop(live.slots(overwriter).read, position(allocation)).ok_or(Obstacle::NothingToDo)?;
    let around = function.op(timeline.op_at(*cycle.start())).parent();
    let around =
        around.filter(|&op| position(op) + 1 == *cycle.start() && op.has_region_flow()).ok_or(Obstacle::ControlFlow)?;
    require(around.execution() == Execution::Repeatedly, Obstacle::Concurrent(around.id()))?;
    check_plain_life(buffer, function)?;
    let bytes = buffer.bytes.ok_or(Obstacle::DynamicSize)?.saturating_add(buffer.padding);

    let (inside, outside): (Vec<_>, Vec<_>) = users(buffer, function).partition(|&op| cycle.contains(&position(op)));
    let can_follow = |&op: &OpRef<'_>| only_names(op) && timeline.dominates(op.id(), position(around));
    require(outside.iter().all(can_follow), Obstacle::StillRead)?;
    let ops: Vec<_> = std::iter::once(allocation).chain(outside).collect();
    require(!ops.iter().any(|&op| is_measured(op)), Obstacle::AffineSymbol)?;
    let confine = || {
        let (first, last) =
            (inside.iter().min_by_key(|&&op| position(op))?, inside.iter().max_by_key(|&&op| position(op))?);
        let first = around.regions().find_map(|region| first.ancestor_in(region.single_block()?))?;
        Confinement::new(buffer, first, *last, live)
    };
    let confinement = confine().ok_or(Obstacle::ControlFlow)?;
    let (start, end) = (live.slots(confinement.first).read, live.slots(confinement.last).write + 1);
    let saved = [buffer.allocated.start..start, end..buffer.allocated.end];
    Ok(LoopSink { around: around.id(), bytes, saved, ops: ops.into_iter().map(OpRef::id).collect(), confinement })
}
