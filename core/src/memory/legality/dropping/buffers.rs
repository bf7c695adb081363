//! Whether buffers are never read, and so can go with their views, writers and frees.
//!
//! Only a read by an op that stays counts, so chains and cycles of buffers that feed each other go at once. That is
//! right for a buffer whose accesses are all known. A writer that does anything else stays, and so does its buffer. A
//! buffer that only lends its shape, as a pooling window does, stays but loses its writers.

use super::needed::Needed;
use crate::interfaces::{Effect, EffectKind};
use crate::ir::{Body, OpId, OpRef, Rewriter};
use crate::memory::{AccessKind, Behaviour, LiveIntervals, Obstacle, require};

/// A permit to erase all the buffers of a function that are never read, and its unused views.
pub struct UnreadBuffers(Vec<OpId>);

impl UnreadBuffers {
    /// Erases them.
    pub fn apply(self, function: &mut Rewriter<'_>) {
        function.erase_all(&self.0);
    }
}

/// Whether any buffers or views of `function` can go.
pub fn can_drop_buffers(function: &Body, live: &LiveIntervals) -> Result<UnreadBuffers, Obstacle> {
    let dead = dead_ops(function, live);
    require(!dead.is_empty(), Obstacle::StillRead).map(|()| UnreadBuffers(dead))
}

/// Whether all that `op` does is to make names for buffers, or to change buffers whose readers are all known.
fn is_optional(op: OpRef<'_>, live: &LiveIntervals) -> bool {
    let behaviour = live.behaviour(op.id());
    if behaviour.is_passive() {
        return op.aliases().any(|alias| alias.is_view()) || op.addressed_global().is_some();
    }
    let is_private =
        |effect: &Effect| effect.value(op).and_then(|it| live.buffer_of(it.id())).is_some_and(|it| it.exclusive);
    let mut changes =
        live.flow().behaviours.effects(op.id()).into_iter().flatten().filter(|it| it.kind != EffectKind::Read);
    (behaviour - (Behaviour::WRITES | Behaviour::ALLOCATES | Behaviour::FREES)).is_passive() && changes.all(is_private)
}

fn dead_ops(function: &Body, live: &LiveIntervals) -> Vec<OpId> {
    let mut needed = Needed::new(function, live, |op| is_optional(op, live));
    let mut is_read = vec![false; live.buffers().len()];
    while let Some(op) = needed.visit() {
        let slot = live.slots(op.id()).read;
        for buffer in op.operands().filter_map(|value| live.buffer_of(value.id())).filter(|buffer| buffer.exclusive) {
            let reads = || buffer.accesses_in(slot..slot + 1).iter().any(|access| access.kind == AccessKind::Read);
            if !is_read[buffer.index] && reads() {
                is_read[buffer.index] = true;
                buffer.accesses_of(AccessKind::Write).for_each(|write| needed.need(function.op(write.op)));
            }
        }
        let allocated = op.results().filter_map(|value| live.buffer_of(value.id()));
        for buffer in allocated.filter(|buffer| buffer.allocation == Some(op.id())) {
            buffer.frees().for_each(|free| needed.need(function.op(free)));
        }
    }
    needed.rest()
}
