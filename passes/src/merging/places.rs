//! Questions about buffers and views as the IR has them now, and the removal of unused ones.

use tenure_core::analysis::{AccessKind, Buffer, LiveIntervals};
use tenure_core::interfaces::{EffectKind, Loop, Size, ViewKind};
use tenure_core::ir::{Body, DYNAMIC, OpId, OpRef, Rewriter, Type, ValueId, ValueRef};

use crate::relocation::{LONGEST_CHAIN, plain_view};

/// How many ops around an op are looked at, which keeps passes linear on deep nests.
pub(crate) const DEEPEST_NEST: usize = 64;

/// `value` and the values that it is a view of, nearest first, as far as chains are followed.
fn chain(value: ValueRef<'_>) -> impl Iterator<Item = ValueRef<'_>> {
    std::iter::successors(Some(value), |view| view.view_source()).take(LONGEST_CHAIN)
}

/// Whether the two are surely the same elements at the same indices.
pub(crate) fn is_same_place(left: ValueRef<'_>, right: ValueRef<'_>) -> bool {
    let is_cast = |value: &ValueRef<'_>| value.view_kind() == Some(ViewKind::Same);
    for (left, right) in chain(left).filter(|each| !is_cast(each)).zip(chain(right).filter(|each| !is_cast(each))) {
        let global = |value: ValueRef<'_>| value.defining_op()?.addressed_global();
        if left == right || global(left).is_some_and(|name| global(right) == Some(name)) {
            return true;
        }
        let is_determined = match left.view_kind() {
            None | Some(ViewKind::Reinterpret) => false,
            Some(ViewKind::Reshape) => left.ty().has_static_shape(),
            Some(_) => true,
        };
        if !is_determined || left.view_kind() != right.view_kind() || left.ty().shape() != right.ty().shape() {
            return false;
        }
    }
    false
}

/// Whether `op` copies elements onto themselves.
pub(crate) fn is_self_copy(op: OpRef<'_>) -> bool {
    op.as_copy().is_some_and(|copy| is_same_place(op.operand(copy.source), op.operand(copy.target)))
}

/// Whether the type alone shows that different indices are different elements.
fn has_injective_layout(ty: Type) -> bool {
    let Some(memref) = ty.as_memref().filter(|memref| !memref.has_identity_layout()) else {
        return ty.as_memref().is_some() || !ty.is_memref();
    };
    let Some((strides, _)) = memref.strides_and_offset() else { return false };
    let mut steps: Vec<_> = strides.iter().zip(&memref.shape).filter(|(_, size)| **size != 1).collect();
    steps.sort_unstable();
    // Each stride must clear all that the smaller ones span.
    let mut span = Some(1);
    steps.into_iter().all(|(&stride, &size)| {
        let clears = span.is_some_and(|span| stride >= span);
        span = stride.checked_mul(size).filter(|_| size != DYNAMIC);
        clears
    })
}

/// Whether different indices of `value` are surely different elements.
pub(crate) fn is_injective(value: ValueRef<'_>) -> bool {
    let moves = |stride: Size| stride.resolved(value.body()).as_static().is_some_and(|stride| stride != 0);
    let keeps_apart = |view: ValueRef<'_>| match view.view_kind() {
        Some(ViewKind::Slice { window, .. }) => window.iter().all(|span| moves(span.stride)),
        kind => kind.is_some_and(|kind| kind != ViewKind::Reinterpret),
    };
    let deciding = chain(value).find(|&each| has_injective_layout(each.ty()) || !keeps_apart(each));
    deciding.is_some_and(|each| has_injective_layout(each.ty()))
}

/// Whether where `value` starts in its allocation is only known at run time.
pub(super) fn has_dynamic_offset(value: ValueRef<'_>) -> bool {
    chain(value).any(|view| match view.view_kind() {
        Some(ViewKind::Slice { window, .. }) => {
            window.iter().any(|span| span.offset.resolved(value.body()).as_static().is_none())
        }
        kind => kind == Some(ViewKind::Reinterpret),
    })
}

/// Whether `place` may be the same in several iterations of a parallel loop around `op`.
pub(super) fn crosses_parallel_loop(live: &LiveIntervals, op: OpRef<'_>, place: ValueRef<'_>) -> bool {
    if live.timeline().outermost_loop(live.slots(op.id()).read, 0).is_none() {
        return false;
    }
    let varying = chain(place)
        .find(|view| view.view_source().is_none() || view.defining_op().is_some_and(|op| op.operands().len() > 1));
    let home = varying.and_then(ValueRef::block).and_then(|block| block.parent());
    let mut around = op.ancestors().filter(|&each| each != op).take_while(|&each| Some(each) != home).enumerate();
    around.any(|(depth, each)| depth == DEEPEST_NEST || each.interface::<Loop>().is_some_and(|each| each.parallel))
}

/// Whether `op` makes one buffer and does nothing else.
pub(crate) fn only_allocates(op: OpRef<'_>) -> bool {
    op.results().len() == 1
        && op.regions().len() == 0
        && op.operands().all(|operand| !operand.ty().may_hold_buffer())
        && op.effects().is_some_and(|all| matches!(&all[..], [only] if only.kind == EffectKind::Allocate))
}

/// The one op that frees `buffer`, if it does nothing else and is in the block of the allocation.
pub(crate) fn sole_free(function: &Body, buffer: &Buffer) -> Option<OpId> {
    // A free that is certain and in that block comes after every other access.
    let free = function.op(buffer.accesses.last().filter(|last| last.kind == AccessKind::Free)?.op);
    let is_sole = free.plain_free().is_some() && free.block() == function.op(buffer.allocation?).block();
    is_sole.then_some(free.id())
}

/// Whether [`erase_buffer`] can remove `buffer` once nothing accesses it.
pub(crate) fn is_erasable(function: &Body, buffer: &Buffer) -> bool {
    let is_plain = |&view: &ValueId| !function.has_value(view) || plain_view(function.value(view)).is_some();
    buffer.allocation.is_some_and(|op| only_allocates(function.op(op)))
        && buffer.frees().all(|free| function.op(free).plain_free().is_some())
        && buffer.views.iter().all(is_plain)
}

/// Erases the allocation of `root`, its views, and all that uses them, none of which has other results.
pub(crate) fn erase_buffer(function: &mut Rewriter<'_>, root: ValueId) {
    let mut doomed: Vec<_> = function.value(root).defining_op().into_iter().collect();
    let mut next = 0;
    while let Some(&op) = doomed.get(next) {
        doomed.extend(op.results().flat_map(ValueRef::users));
        next += 1;
    }
    let mut doomed: Vec<_> = doomed.into_iter().map(OpRef::id).collect();
    doomed.sort_unstable();
    doomed.dedup();
    function.erase_all(&doomed);
}

/// Erases `value` if it is an unused view, and then likewise its source.
pub(crate) fn erase_unused_views(function: &mut Rewriter<'_>, mut value: ValueId) {
    while function.has_value(value)
        && let view = function.value(value)
        && let Some(((source, _), op)) = view.is_unused().then(|| plain_view(view).zip(view.defining_op())).flatten()
    {
        let op = op.id();
        value = source.id();
        function.erase(op);
    }
}
