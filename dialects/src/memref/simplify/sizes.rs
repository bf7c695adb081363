//! Sizes that are known where a buffer is made.

use tenure_core::prelude::*;

use super::replace_with_cast;
use crate::common::mixed::{self, dynamic_count};
use crate::common::shapes::static_size;
use crate::common::slice::Slice;
use crate::memref::{Alloc, Alloca, ExpandShape, ReinterpretCast, Subview, View, ranked};

/// The answer to a `memref.dim`, from the buffer's type or from the operands of the op that made it.
pub(in crate::memref) fn known_size(op: OpRef<'_>) -> Option<Folded> {
    static_size(op).or_else(|| {
        let dimension = usize::try_from(op.operand(1).constant_int()?).ok()?;
        given_size(op.operand(0).defining_op()?, dimension).map(Folded::from)
    })
}

/// The operand or the number by which `maker` sizes its result, where the type doesn't tell.
pub(in crate::memref) fn given_size(maker: OpRef<'_>, dimension: usize) -> Option<Size> {
    let shape = maker.results().first()?.ty().shape().filter(|shape| dimension < shape.len())?;
    if let Some(expand) = maker.cast::<ExpandShape>() {
        return mixed::join(expand.output_shape(), expand.static_output_shape()).get(dimension).copied();
    }
    if maker.is::<ReinterpretCast>() {
        return Slice::of(maker).sizes.resolved().get(dimension).copied();
    }
    let sizes = (maker.cast().map(Alloc::dynamic_sizes))
        .or_else(|| maker.cast().map(Alloca::dynamic_sizes))
        .or_else(|| maker.cast().map(View::sizes))
        .or_else(|| maker.cast().map(Subview::sizes))?;
    sizes.get(dynamic_count(&shape[..dimension])).map(Size::from)
}

/// Moves the constant sizes of an allocation into its type.
pub(in crate::memref) fn static_allocation(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let (old, given) = (ranked(view.result(0)), view.values("dynamic_sizes"));
    if !old.has_identity_layout() || !given.clone().any(|size| size.constant_int().is_some()) {
        return None;
    }
    let sizes = mixed::join_resolved(given, &old.shape);
    // A negative size is undefined only if the op runs, but in a type it is invalid; so is one that overflows.
    let mut known = sizes.iter().filter_map(|size| size.as_static());
    known.try_fold(1i32, |count, size| count.checked_mul(i32::try_from(size).ok().filter(|&size| size >= 0)?))?;
    let (values, shape) = mixed::split(sizes);
    let ty = view.result(0).ty().with_shape(&shape);
    let new = NewOp::new(view.def()).group(values).group([]).with("alignment", view.property("alignment"));
    let buffer = rewriter.insert_value(new.with_attributes_of(view).result(ty));
    replace_with_cast(rewriter, op, buffer);
    Some(())
}
