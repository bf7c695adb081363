//! Questions about the ops that make, name and free a buffer.

use crate::interfaces::{Effect, EffectKind, Resource};
use crate::ir::{Attr, Body, MemRefType, OpId, OpRef, Type, ValueId};
use crate::memory::{AccessKind, Buffer, BufferAccess, LiveIntervals};

use crate::memory::aliases::plain_view;

/// Where `op` makes one new buffer, if it does nothing else. It may name another buffer, such as a pool.
pub(crate) fn allocated_resource(op: OpRef<'_>) -> Option<Resource> {
    if op.results().len() != 1
        || op.regions().len() != 0
        || op.next().is_none()
        || op.aliases().next().is_some()
        || !op.stands_alone()
    {
        return None;
    }
    match op.effects()?[..] {
        [Effect { kind: EffectKind::Allocate, resource, .. }] => Some(resource),
        _ => None,
    }
}

/// Whether `op` makes one buffer, names no other, and does nothing else.
pub(crate) fn only_allocates(op: OpRef<'_>) -> bool {
    allocated_resource(op).is_some() && !op.operands().types().any(Type::may_hold_buffer)
}

/// The type of a buffer of `count` bytes.
pub(crate) fn bytes_type(count: u64, memory_space: Option<Attr>) -> Type {
    MemRefType { shape: [count as i64].into(), element: Type::integer(8), layout: None, memory_space }.into()
}

/// The writes that run when their positions say, each with its buffer, in order.
pub(crate) fn ordered_writes(live: &LiveIntervals) -> Vec<(&Buffer, &BufferAccess)> {
    let mut writes: Vec<_> = (live.buffers().iter())
        .flat_map(|buffer| buffer.accesses_of(AccessKind::Write).map(move |write| (buffer, write)))
        .filter(|(_, write)| !live.timeline().is_unordered(write.op))
        .collect();
    writes.sort_by_key(|(_, write)| write.position);
    writes
}

/// The one op that frees `buffer`, if it does nothing else and is in the block of the allocation.
pub fn sole_free(function: &Body, buffer: &Buffer) -> Option<OpId> {
    // A free that is certain and in that block comes after every other access.
    let free = function.op(buffer.accesses.last().filter(|last| last.kind == AccessKind::Free)?.op);
    let is_sole = free.plain_free().is_some() && free.block() == function.op(buffer.allocation?).block();
    is_sole.then_some(free.id())
}

/// Whether [`erase_buffer`](crate::memory::edits::erase_buffer) can remove `buffer` once nothing accesses it.
pub(crate) fn is_erasable(function: &Body, buffer: &Buffer) -> bool {
    let is_plain = |&view: &ValueId| !function.has_value(view) || plain_view(function.value(view)).is_some();
    buffer.allocation.is_some_and(|op| only_allocates(function.op(op)))
        && buffer.frees().all(|free| function.op(free).plain_free().is_some())
        && buffer.views.iter().all(is_plain)
}
