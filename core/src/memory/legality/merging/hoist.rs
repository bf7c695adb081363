//! Gets a buffer ready earlier in its block: its allocation, the view of it, and writes that depend on no memory.

use crate::ir::{Body, OpId, OpRef, Place, Rewriter, ValueId};
use crate::memory::{AccessKind, Behaviour, Buffer, LiveIntervals, only_allocates};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::memory::aliases::LONGEST_CHAIN;
use crate::memory::contents::is_fill_nest;
use crate::memory::edits::CurrentAccess;

/// How many ops are looked at for one merge, which keeps the sweep linear.
const MOST_OPS: usize = 128;

/// Collects the ops that must move.
pub(super) struct Hoist<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    buffer: &'a Buffer,
    anchor: OpRef<'a>,
    ops: IndexSet<OpId, FxBuildHasher>,
    allowance: usize,
}

/// Ops that can move before an anchor, each after those that it needs.
pub(super) struct Hoisted {
    ops: IndexSet<OpId, FxBuildHasher>,
    anchor: OpId,
}

impl<'a> Hoist<'a> {
    pub fn new(function: &'a Body, live: &'a LiveIntervals, buffer: &'a Buffer, anchor: OpId) -> Self {
        Self { function, live, buffer, anchor: function.op(anchor), ops: IndexSet::default(), allowance: MOST_OPS }
    }

    /// Makes `value`, which an op of the anchor's block uses, available before the anchor.
    pub(crate) fn add_value(&mut self, value: ValueId) -> Option<()> {
        let value = self.function.value(value);
        let is_late = |op: &OpRef<'_>| op.block() == self.anchor.block() && !op.is_before(self.anchor);
        let Some(op) = value.defining_op().filter(|op| is_late(op) && !self.ops.contains(&op.id())) else {
            return Some(());
        };
        self.allowance = self.allowance.checked_sub(1)?;
        let is_own_allocation = self.buffer.exclusive && self.buffer.allocation == Some(op.id()) && only_allocates(op);
        let is_pure = || op.regions().len() == 0 && op.behaviour().is_empty() && !op.may_trap();
        // The facts say where a local buffer is inspected, and would not follow.
        let inspects_local = op.operands().any(|operand| {
            value.view_source() != Some(operand)
                && operand.ty().may_hold_buffer()
                && self.live.locate(operand, LONGEST_CHAIN).is_none_or(|(buffer, _)| buffer.exclusive)
        });
        (op != self.anchor && (is_own_allocation || is_pure()) && !inspects_local).then_some(())?;
        op.operands().try_for_each(|operand| self.add_value(operand.id()))?;
        self.ops.insert(op.id());
        Some(())
    }

    /// Moves the fill, or the nest of loops that amounts to one, of which `write` is the access.
    pub(crate) fn add_write(&mut self, write: &CurrentAccess) -> Option<()> {
        let writer = self.function.op(write.op);
        let op = self.function.op(write.overwrites.unwrap_or(write.op));
        let is_fill = if op == writer {
            op.as_fill().is_some() && op.behaviour() == Behaviour::WRITES
        } else {
            is_fill_nest(op, writer)
        };
        (write.kind == AccessKind::Write && is_fill && op.block() == self.anchor.block() && op != self.anchor)
            .then_some(())?;
        for operand in op.walk().flat_map(OpRef::operands) {
            self.add_value(operand.id())?;
        }
        self.ops.insert(op.id());
        Some(())
    }

    pub fn finish(self) -> Hoisted {
        Hoisted { ops: self.ops, anchor: self.anchor.id() }
    }
}

impl Hoisted {
    pub fn apply(self, function: &mut Rewriter<'_>) {
        self.ops.into_iter().for_each(|op| _ = function.move_op(op, Place::Before(self.anchor)));
    }
}
