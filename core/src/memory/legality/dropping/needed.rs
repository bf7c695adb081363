//! Finds what can go once some effects are not wanted: the ops that have them, and all that only serves those.
//!
//! Ops are marked as needed, starting from those with an effect that is wanted, so a dead cycle is never reached.
//! Code that was unused all along stays for as long as the op around it does; removing it is not the callers' job.

use crate::define::Traits;
use crate::interfaces::Loop;
use crate::ir::{Body, OpId, OpRef, Table, ValueRef};
use crate::memory::{Behaviour, LiveIntervals};

/// Whether the op itself, leaving aside its regions, surely ends and does nothing but read buffers.
pub(super) fn only_reads(op: OpRef<'_>, behaviour: Behaviour) -> bool {
    let may_loop_in_blocks = op.local_regions().any(|region| region.entry() != region.last());
    let may_not_end = may_loop_in_blocks || (op.interface::<Loop>().is_some() && op.may_trap());
    !may_not_end && behaviour.is_passive()
}

/// The ops of a function that are known to be needed so far.
pub(super) struct Needed<'a> {
    function: &'a Body,
    needed: Table<OpId, bool>,
    /// The ops that are needed whenever their parent is.
    passengers: Table<OpId, bool>,
    pending: Vec<OpRef<'a>>,
}

impl<'a> Needed<'a> {
    /// Starts from the ops with effects, other than those whose own effects are `optional`.
    pub fn new(function: &'a Body, live: &LiveIntervals, mut optional: impl FnMut(OpRef<'a>) -> bool) -> Self {
        let table = || Table::sized(false, function.op_capacity());
        let mut this = Self { function, needed: table(), passengers: table(), pending: Vec::new() };
        let mut holds_optional = table();
        for op in function.root().walk_post_order() {
            let Some(parent) = op.parent() else { continue };
            let is_last = op.has(Traits::TERMINATOR);
            if live.timeline().is_unordered(op.id()) || op.nested_body().is_some() || op.has(Traits::SYMBOL) {
                this.need(op);
            } else if !is_last && optional(op) {
                holds_optional[op.id()] = true;
            } else if only_reads(op, live.behaviour(op.id())) {
                this.passengers[op.id()] = is_last || (op.is_unused() && !holds_optional[op.id()]);
            } else {
                this.need(op);
            }
            holds_optional[parent.id()] |= holds_optional[op.id()];
        }
        this.need(function.root());
        this
    }

    /// Marks `op` as needed.
    pub fn need(&mut self, op: OpRef<'a>) {
        if !std::mem::replace(&mut self.needed[op.id()], true) {
            self.pending.push(op);
        }
    }

    /// Gives each needed op once, so that the caller can mark the ops that it depends on through memory.
    pub fn visit(&mut self) -> Option<OpRef<'a>> {
        let op = self.pending.pop()?;
        op.operands().filter_map(ValueRef::defining_op).chain(op.parent()).for_each(|each| self.need(each));
        for child in op.local_regions().flat_map(|region| region.ops()) {
            if self.passengers[child.id()] {
                self.need(child);
            }
        }
        Some(op)
    }

    /// The ops that are not needed, none of them inside another.
    pub fn rest(mut self) -> Vec<OpId> {
        while self.visit().is_some() {}
        let is_outermost = |op: &OpRef<'_>| op.parent().is_some_and(|parent| self.needed[parent.id()]);
        self.function.root().walk().filter(|op| !self.needed[op.id()]).filter(is_outermost).map(OpRef::id).collect()
    }
}
