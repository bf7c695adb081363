//! Folds and patterns that make the types of buffers say more, and chains of views shorter.
//!
//! A buffer whose type comes to say more is cast back to the old one, so no user is affected. Users that take any
//! layout then [look through](absorb_casts) the cast.

mod reshapes;
mod sizes;
mod slices;

pub(super) use reshapes::{merge_reshapes, merge_transposes, reinterpret_source};
pub(super) use sizes::{given_size, known_size, static_allocation};
pub(super) use slices::simplify_subview;
use tenure_core::prelude::*;

use super::{Cast, can_cast};
use crate::common::shapes::may_all_be_equal;

/// The offset, sizes and strides of a type, if it has them.
fn numbers(ty: Type) -> Option<Vec<i64>> {
    let memref = ty.as_memref()?;
    let (strides, offset) = memref.strides_and_offset()?;
    Some([offset].into_iter().chain(memref.shape.iter().copied()).chain(strides).collect())
}

/// Whether one buffer can have both types. Unlike [`can_cast`], this minds the strides of dimensions of size one.
fn may_describe_same(from: Type, to: Type) -> bool {
    from == to || (can_cast(from, to) && numbers(from).zip(numbers(to)).is_none_or(|(l, r)| may_all_be_equal(&l, &r)))
}

/// What `value` is a cast of, if the cast only forgets something about it.
fn before_cast(value: ValueRef<'_>) -> Option<ValueRef<'_>> {
    let source = value.defining_op()?.cast::<Cast>()?.source();
    let known = numbers(source.ty())?;
    let Some(memref) = value.ty().as_memref() else { return Some(source) };
    let forgets = known.iter().zip(numbers(value.ty())?).all(|(&known, told)| told == known || told == DYNAMIC);
    // The identity layout says that the elements are contiguous, which dynamic strides don't.
    let tells_identity = memref.layout.is_none() && super::ranked(source).layout.is_some();
    (forgets && !tells_identity).then_some(source)
}

/// Replaces `op` with `buffer`, under the type of its result.
fn replace_with_cast(rewriter: &mut Rewriter<'_>, op: OpId, buffer: ValueId) {
    let ty = rewriter.op(op).result(0).ty();
    let is_same = rewriter.value(buffer).ty() == ty;
    let value = if is_same { buffer } else { rewriter.insert_value(Cast::build(buffer).result(ty)) };
    rewriter.replace_op(op, &[value]);
}

/// Replaces the view `op` with `buffer`, unless their types contradict each other.
fn replace_view(rewriter: &mut Rewriter<'_>, op: OpId, buffer: ValueId) -> Option<()> {
    let fits = may_describe_same(rewriter.value(buffer).ty(), rewriter.op(op).result(0).ty());
    fits.then(|| replace_with_cast(rewriter, op, buffer))
}

/// The source of `view`, unless that is unranked. The shape of such a memref lies on the stack, which may have been
/// reset by the time that a user of the view runs.
fn ranked_source(view: OpRef<'_>) -> Option<ValueRef<'_>> {
    Some(view.operand(0)).filter(|source| source.ty().rank().is_some())
}

/// Two casts in a row are one, or none.
pub(super) fn merge_casts(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let source = ranked_source(view.operand(0).defining_op().filter(|first| first.is::<Cast>())?)?;
    let (is_same, fits) = (source.ty() == view.result(0).ty(), may_describe_same(source.ty(), view.result(0).ty()));
    let source = source.id();
    fits.then(|| if is_same { rewriter.replace_op(op, &[source]) } else { rewriter.set_operand(op, 0, source) })
}

/// Whether static sizes would contradict each other, as they may in code that never runs, if `op` had `types`.
fn sizes_clash(op: OpRef<'_>, types: &[Type]) -> bool {
    if op.operands().types().zip(types).all(|(old, new)| old.shape() == new.shape()) {
        return false;
    }
    if let Some(nest) = op.structured() {
        let mut extents = vec![None; nest.iterators.len()];
        // Several named ops want a size to be static in all their operands or in none.
        let may_mix = op.is::<crate::linalg::Generic>();
        let agrees = |LoopSource { position, operand, dimension, .. }| {
            let size = types[operand].shape().map_or(DYNAMIC, |shape| shape[dimension]);
            (may_mix && size == DYNAMIC) || *extents[position].get_or_insert(size) == size
        };
        return !nest.maps.iter().all(|map| map.is_projected_permutation(false)) || !nest.loop_sources().all(agrees);
    }
    let shapes = op.as_copy().and_then(|copy| types[copy.source].shape().zip(types[copy.target].shape()));
    shapes.is_some_and(|(source, target)| !may_all_be_equal(source, target))
}

/// For an op that takes buffers of any layout: uses them as they were before a cast that only forgets something.
pub(crate) fn absorb_casts(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    // An element that is itself a buffer must keep its type.
    let is_element = |value: ValueRef<'_>| view.operands().any(|other| other.ty().element_type() == Some(value.ty()));
    let source = |value| {
        before_cast(value)
            .filter(|source| !is_element(value) && (source.ty().rank() != Some(0) || value.ty().rank().is_some()))
    };
    view.operands().find_map(source)?;
    let operands: Vec<_> = view.operands().map(|value| source(value).unwrap_or(value)).collect();
    if sizes_clash(view, &operands.iter().map(|value| value.ty()).collect::<TypeList>()) {
        return None;
    }
    let operands: ValueList = operands.into_iter().map(ValueRef::id).collect();
    rewriter.set_operands(op, &operands);
    Some(())
}
