//! Questions about the ops around an op.

use tenure_core::interfaces::Loop;
use tenure_core::ir::{BlockRef, OpRef, ValueRef};
use tenure_core::memory::LiveIntervals;

use super::views::view_chain;

/// How many ops around an op are looked at, which keeps passes linear on deep nests.
pub(crate) const DEEPEST_NEST: usize = 64;

/// The op of `block` that is or holds `op`, unless that lies too far out.
pub(crate) fn ancestor_in<'a>(block: BlockRef<'a>, op: OpRef<'a>) -> Option<OpRef<'a>> {
    op.ancestors().take(DEEPEST_NEST).find(|each| each.block() == Some(block))
}

/// Whether `place` may be the same in several iterations of a parallel loop around `op`.
pub(super) fn crosses_parallel_loop(live: &LiveIntervals, op: OpRef<'_>, place: ValueRef<'_>) -> bool {
    if live.timeline().outermost_loop(live.slots(op.id()).read, 0).is_none() {
        return false;
    }
    let varying = view_chain(place)
        .find(|view| view.view_source().is_none() || view.defining_op().is_some_and(|op| op.operands().len() > 1));
    let home = varying.and_then(ValueRef::block).and_then(|block| block.parent());
    let mut around = op.ancestors().filter(|&each| each != op).take_while(|&each| Some(each) != home).enumerate();
    around.any(|(depth, each)| depth == DEEPEST_NEST || each.interface::<Loop>().is_some_and(|each| each.parallel))
}

/// Whether `nest`, in which `writer` overwrites a buffer, is only loops around that write, which reads no memory.
pub(crate) fn is_fill_nest(nest: OpRef<'_>, writer: OpRef<'_>) -> bool {
    let is_frame = |op: OpRef<'_>| {
        let is_loop = op.interface::<Loop>().is_some() && writer.ancestors().take(DEEPEST_NEST).any(|each| each == op);
        op.results().is_empty() && op.effects().is_some_and(|all| all.is_empty()) && (is_loop || op.next().is_none())
    };
    let buffers = writer.operands().filter(|operand| operand.ty().may_hold_buffer()).count();
    let only_writes = buffers == 1 && writer.results().is_empty() && writer.effects().is_some_and(|all| all.len() == 1);
    only_writes
        && nest.interface::<Loop>().is_some()
        && nest.walk().all(|op| op == writer || is_frame(op) || op.constant().is_some())
}
