//! Allocates only the slice of a buffer that is used.
//!
//! That is what remains of a concatenation whose other parts were computed elsewhere. No other element is ever read
//! or written, so a buffer of the slice's shape, with the same life, serves as well. That takes the slice to be the same
//! elements throughout that life, which one that a loop makes from values of its own need not be.

use tenure_core::interfaces::{BufferBuilder, ViewKind};
use tenure_core::ir::{Body, MemRefType, Place, Rewriter, Type, ValueRef};
use tenure_core::memory::{AccessKind, Buffer, LiveIntervals};
use tenure_core::pass::PassContext;

use crate::support::allocations::{erase_buffer, is_erasable};
use crate::support::relocation::Relocation;
use crate::support::views::is_injective;

/// Gives how many buffers are smaller.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let Some(builder) = context.builder::<dyn BufferBuilder>() else { return 0 };
    let live = context.analysis::<LiveIntervals>(function);
    let is_candidate = |buffer: &&Buffer| buffer.is_tracked() && buffer.is_on_heap() && !buffer.is_returned();
    live.buffers().iter().filter(is_candidate).filter_map(|buffer| shrink(function, &live, builder, buffer)).count()
}

/// The one view of the root, if that is a smaller slice and the root is otherwise only freed.
fn only_slice<'a>(function: &'a Body, buffer: &Buffer) -> Option<ValueRef<'a>> {
    let slice = function.value(*buffer.views.first()?);
    let mut others = function.value(buffer.root).users().filter(|&user| Some(user) != slice.defining_op());
    let is_smaller = slice.ty().byte_size().zip(buffer.bytes).is_some_and(|(part, whole)| part < whole);
    let is_only = is_smaller && others.all(|user| user.operands().len() == 1 && user.plain_free().is_some());
    (is_only && matches!(slice.view_kind()?, ViewKind::Slice { .. }) && is_injective(slice)).then_some(slice)
}

/// Whether `slice` may be other elements each time that it is made from one allocation of `buffer`.
fn may_move(slice: ValueRef<'_>, buffer: &Buffer, live: &LiveIntervals) -> bool {
    let Some(op) = slice.defining_op() else { return true };
    let Some(cycle) = live.timeline().outermost_loop(live.slots(op.id()).read, buffer.allocated.start) else {
        return false;
    };
    op.operands().filter(|operand| operand.constant().is_none()).any(|operand| {
        // An earlier shrink may have put a new op, which has no position, at the start of the block.
        let defined_at = operand.defining_op().or_else(|| operand.block()?.last());
        defined_at.is_none_or(|op| cycle.contains(&live.slots(op.id()).read))
    })
}

fn shrink(
    function: &mut Rewriter<'_>,
    live: &LiveIntervals,
    builder: &'static dyn BufferBuilder,
    buffer: &Buffer,
) -> Option<()> {
    let slice = only_slice(function, buffer)
        .filter(|&slice| !may_move(slice, buffer, live) && is_erasable(function, buffer))?;
    let ty = Type::from(MemRefType { layout: None, ..slice.ty().as_memref()?.clone() });
    let accesses = buffer.accesses.iter().filter(|access| access.kind != AccessKind::Free);
    let uses = accesses.map(|access| Some((access.op, access.operand?))).collect::<Option<Vec<_>>>()?;
    let plan = Relocation::plan(builder, slice, ty, uses)?;
    (!plan.needs_alignment() || buffer.alignment.is_none() || plan.keeps_layout()).then_some(())?;

    let (allocation, anchor) = (buffer.allocation?, slice.defining_op()?.id());
    let smaller = builder.allocate(function.at(Place::Before(allocation)), ty, &[], buffer.alignment);
    let made = function.value(smaller).defining_op()?;
    if made.name() != function.op(allocation).name() {
        // Memory of another allocator may be of another kind.
        let made = made.id();
        function.erase(made);
        return None;
    }
    plan.apply(function, smaller, anchor);
    buffer.frees().for_each(|free| function.set_operand(free, 0, smaller));
    erase_buffer(function, buffer.root);
    Some(())
}
