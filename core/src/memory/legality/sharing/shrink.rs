//! Whether only a slice of a buffer is used, so that a buffer of that size will do.
//!
//! That is what remains of a concatenation whose other parts were computed elsewhere. No other element is ever read
//! or written, so a buffer of the slice's shape, with the same life, serves as well. That takes the slice to be the same
//! elements throughout that life, which one that a loop makes from values of its own need not be.

use super::ArenaSource;
use crate::interfaces::{BufferBuilder, Builders, ViewKind};
use crate::ir::{Body, MemRefType, OpId, Place, Rewriter, Type, ValueRef};
use crate::memory::aliases::{is_injective, may_be_out_of_bounds};
use crate::memory::edits::{Relocation, erase_buffer};
use crate::memory::{AccessKind, Buffer, LiveIntervals, Obstacle, is_erasable, require};

/// A permit to allocate only the slice of a buffer.
pub struct Shrink<'a> {
    buffer: &'a Buffer,
    source: ArenaSource,
    ty: Type,
    plan: Relocation,
    allocation: OpId,
    slice: OpId,
}

/// The one view of the root, if that is a smaller slice and the root is otherwise only freed.
fn only_slice<'a>(function: &'a Body, live: &LiveIntervals, buffer: &Buffer) -> Option<ValueRef<'a>> {
    let slice = function.value(*buffer.views.first()?);
    let mut others = function.value(buffer.root).users().filter(|&user| Some(user) != slice.defining_op());
    let is_smaller = slice.ty().byte_size().is_some_and(|part| match buffer.bytes {
        Some(whole) => part < whole,
        None => !may_be_out_of_bounds(slice, live.shapes()),
    });
    let is_only = is_smaller && others.all(|user| user.operands().len() == 1 && user.plain_free().is_some());
    (is_only && matches!(slice.view_kind()?, ViewKind::Slice { .. }) && is_injective(slice)).then_some(slice)
}

/// Whether `slice` may be other elements each time that it is made from one allocation of `buffer`.
fn may_move(slice: ValueRef<'_>, buffer: &Buffer, live: &LiveIntervals) -> bool {
    let Some(op) = slice.defining_op() else { return true };
    let Some(cycle) =
        live.timeline().outermost_loop(live.slots(op.id()).read, buffer.allocation.map_or(0, |op| live.slots(op).read))
    else {
        return false;
    };
    op.operands().filter(|operand| operand.constant().is_none()).any(|operand| {
        // An earlier shrink may have put a new op, which has no position, at the start of the block.
        let defined_at = operand.defining_op().or_else(|| operand.block()?.last());
        defined_at.is_none_or(|op| cycle.contains(&live.slots(op.id()).read))
    })
}

/// Whether `buffer` can shrink.
pub fn can_shrink<'a>(
    function: &Body,
    live: &LiveIntervals,
    builders: &Builders,
    buffer: &'a Buffer,
) -> Result<Shrink<'a>, Obstacle> {
    buffer.check_replaceable()?;
    let allocation = buffer.allocation.filter(|_| buffer.is_on_heap()).ok_or(Obstacle::NotPlainlyAllocated)?;
    let slice = only_slice(function, live, buffer)
        .filter(|&slice| !may_move(slice, buffer, live))
        .ok_or(Obstacle::StillRead)?;
    require(is_erasable(function, buffer), Obstacle::NotPlainlyAllocated)?;
    let builder = builders.get::<dyn BufferBuilder>().ok_or(Obstacle::NoAllocation)?;
    let relocate = || {
        let ty = Type::from(MemRefType { layout: None, ..slice.ty().as_memref()?.clone() });
        let accesses = buffer.accesses.iter().filter(|access| access.kind != AccessKind::Free);
        let uses = accesses.map(|access| Some((access.op, access.operand?))).collect::<Option<Vec<_>>>()?;
        Some((ty, Relocation::plan(builder, slice, ty, uses)?, slice.defining_op()?.id()))
    };
    let (ty, plan, slice) = relocate().ok_or(Obstacle::Layout)?;
    require(!plan.needs_alignment() || buffer.alignment.is_none() || plan.keeps_layout(), Obstacle::Alignment)?;
    require(plan.new_runtime_calls(function).is_empty(), Obstacle::NeedsRuntime)?;
    let source = ArenaSource::taking(function, buffer, ty, builder).ok_or(Obstacle::NoAllocation)?;
    Ok(Shrink { buffer, source, ty, plan, allocation, slice })
}

impl Shrink<'_> {
    /// Replaces the buffer.
    pub fn apply(self, function: &mut Rewriter<'_>) {
        let smaller =
            self.source.allocate_as(function.at(Place::Before(self.allocation)), self.ty, self.buffer.alignment);
        self.plan.apply(function, smaller, self.slice);
        self.buffer.frees().for_each(|free| function.set_operand(free, 0, smaller));
        erase_buffer(function, self.buffer.root);
    }
}
