//! Drops the dead outputs of a structured op that has to stay.
//!
//! The op is made anew without them, and without the inputs and the part of the payload that only served them. That
//! changes nothing else if the rest neither uses their old elements nor reads their memory, and if the operands that
//! are left still give every loop its extent.

use super::needed::only_reads;
use crate::interfaces::{NewNest, Structured, StructuredBuilder};
use crate::ir::{OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use crate::memory::{AccessKind, LiveIntervals, Obstacle, can_rebuild, rebuild_nest};
use rustc_hash::FxHashSet;

/// The outputs that one op can do without.
pub(super) struct Narrowing {
    op: OpId,
    dead: Vec<usize>,
}

impl Narrowing {
    /// For those of the operands at `dead` whose memory the op doesn't read in another way.
    pub fn new(op: OpRef<'_>, dead: &[usize], live: &LiveIntervals) -> Result<Self, Obstacle> {
        let nest = can_rebuild(op)?;
        let slots = live.slots(op.id());
        let is_private = |&output: &usize| {
            let value = op.operand(output).id();
            let mut others = (0..nest.maps.len()).filter(|&other| other != output && nest.reads(other));
            let in_payload = |buffer| live.first_access(buffer, AccessKind::Read, slots.read + 1..slots.write);
            live.buffer_of(value).and_then(in_payload).is_none()
                && !others
                    .any(|other| op.operand(other).ty().is_memref() && live.may_overlap(value, op.operand(other).id()))
        };
        Ok(Self { op: op.id(), dead: dead.iter().copied().filter(is_private).collect() })
    }

    /// Gives how many outputs were dropped.
    pub fn apply(&self, function: &mut Rewriter<'_>, builder: &dyn StructuredBuilder) -> usize {
        let Some(nest) = function.has_op(self.op).then(|| function.op(self.op).structured()).flatten() else {
            return 0;
        };
        let (unused, used) = unused_payload(&nest, &self.dead);
        let is_used = |operand: usize| nest.argument(operand).is_some_and(|argument| used.contains(&argument.id()));
        if self.dead.is_empty() || self.dead.iter().any(|&at| is_used(at)) {
            return 0;
        }
        let mut kept: Vec<bool> = (0..nest.maps.len()).map(|at| is_used(at) || nest.outputs.contains(&at)).collect();
        self.dead.iter().for_each(|&output| kept[output] = false);
        for position in 0..nest.iterators.len() {
            let all: Vec<_> =
                nest.loop_sources().filter(|source| source.position == position).map(|source| source.operand).collect();
            match all.iter().find(|&&at| kept[at]).or_else(|| all.iter().find(|at| nest.inputs.contains(at))) {
                Some(&source) => kept[source] = true,
                None => return 0,
            }
        }
        // MLIR can't read a nest that has no operands.
        if !kept.contains(&true) {
            return 0;
        }

        let operands = |range: &std::ops::Range<usize>| range.clone().filter(|&at| kept[at]).collect::<Vec<_>>();
        let values = |range| operands(range).into_iter().map(|at| nest.op.operand(at).id()).collect::<Vec<_>>();
        let (inputs, outputs) = (values(&nest.inputs), values(&nest.outputs));
        let yielded: Vec<_> =
            operands(&nest.outputs).into_iter().filter_map(|at| nest.yielded(at)).map(ValueRef::id).collect();
        let maps: Vec<_> = operands(&(0..kept.len())).into_iter().map(|at| nest.maps[at].clone()).collect();
        let Some(terminator) = nest.payload.last().map(OpRef::id) else { return 0 };
        let (block, region, iterators) = (nest.payload.id(), nest.op.region(0).id(), nest.access.iterators);

        function.set_operands(terminator, &yielded);
        function.erase_all(&unused);
        function.erase_arguments(block, |at| !kept[at]);
        let payload = function.take_region(region);
        let new = NewNest { inputs: &inputs, outputs: &outputs, maps: &maps, iterators, payload };
        rebuild_nest(function.at(Place::Before(self.op)), builder, self.op, new);
        function.erase(self.op);
        self.dead.len()
    }
}

/// The ops of the payload that can go with the outputs at `dead`, and the values that the rest uses.
fn unused_payload(nest: &Structured<'_>, dead: &[usize]) -> (Vec<OpId>, FxHashSet<ValueId>) {
    let yielded =
        nest.outputs.clone().filter(|output| !dead.contains(output)).filter_map(|output| nest.yielded(output));
    let mut used: FxHashSet<ValueId> = yielded.map(ValueRef::id).collect();
    let mut unused = Vec::new();
    for op in nest.payload.ops_backward().skip(1) {
        if op.results().any(|result| used.contains(&result.id()))
            || !op.walk().all(|inner| only_reads(inner, inner.behaviour()))
        {
            used.extend(op.walk().flat_map(OpRef::operands).map(ValueRef::id));
        } else {
            unused.push(op.id());
        }
    }
    (unused, used)
}
