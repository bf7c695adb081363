//! Checks on shaped types, and the window of a single element.

use tenure_core::prelude::*;

use super::mixed::dynamic_count;

/// A memref whose sizes are all in its type.
pub(crate) const STATIC_MEMREF: TypeRule =
    TypeRule::new("statically shaped memref of any type values", |ty| ty.is_memref() && ty.has_static_shape());

/// Whether two sizes, strides or offsets can be equal at run time.
pub(crate) fn may_be_equal(left: i64, right: i64) -> bool {
    left == right || left == DYNAMIC || right == DYNAMIC
}

/// Whether two lists of sizes or strides can be equal at run time.
pub(crate) fn may_all_be_equal(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| may_be_equal(left, right))
}

/// The shape of `ty`, which has no dimensions if it has no rank.
pub(crate) fn shape_of(ty: Type) -> &'static [i64] {
    ty.shape().unwrap_or_default()
}

/// Checks that two shaped types can have the same shape at run time.
pub(crate) fn verify_compatible_shapes(left: Type, right: Type) -> Verdict {
    let compatible = left.shape().zip(right.shape()).is_none_or(|(left, right)| may_all_be_equal(left, right));
    ensure!(compatible, "requires compatible shapes, but got '{left}' and '{right}'");
    Ok(())
}

/// Checks that two shaped types have the same elements.
pub(crate) fn verify_same_element(left: Type, right: Type) -> Verdict {
    ensure!(left.element_type() == right.element_type(), "requires the same element type in '{left}' and '{right}'");
    Ok(())
}

/// Checks that two shaped types have the same elements, and can have the same shape at run time.
pub(crate) fn verify_compatible(left: Type, right: Type) -> Verdict {
    verify_same_element(left, right)?;
    verify_compatible_shapes(left, right)
}

/// Checks that there is one of `sizes` for each dynamic dimension of `ty`.
pub(crate) fn verify_dynamic_sizes(ty: Type, sizes: Values<'_>) -> Verdict {
    let dynamic = dynamic_count(shape_of(ty));
    ensure!(sizes.len() == dynamic, "incorrect number of dynamic sizes, has {}, expected {dynamic}", sizes.len());
    Ok(())
}

/// Checks that there is one of `indices` for each dimension of `ty`.
pub(crate) fn verify_indices(ty: Type, indices: Values<'_>) -> Verdict {
    let rank = shape_of(ty).len();
    ensure!(indices.len() == rank, "incorrect number of indices, has {}, expected {rank}", indices.len());
    Ok(())
}

/// Checks that a one-dimensional operand of type `shape` holds one size for each dimension of `result`, if that has a
/// rank.
pub(crate) fn verify_shape_operand(shape: Type, result: Type) -> Verdict {
    let Some(rank) = result.rank() else { return Ok(()) };
    ensure!(shape.has_static_shape(), "cannot use a shape operand of dynamic length to reshape to a ranked type");
    ensure!(shape_of(shape) == [rank as i64], "length of shape operand differs from the result's rank");
    Ok(())
}

/// Whether `ty` is a one-dimensional list of integers, which can hold a shape.
pub(crate) fn holds_shape(ty: Type) -> bool {
    ty.rank() == Some(1) && types::SIGNLESS_INTEGER_OR_INDEX.accepts(ty.element_or_self())
}

/// Whether the lanes lie as a buffer's elements do. Those of other widths, such as `i1`, are packed in a vector but
/// padded in a buffer.
pub(crate) fn lanes_fill_bytes(vector: &VectorType) -> bool {
    vector.element.is_index() || vector.element.bit_width().is_some_and(|width| width >= 8 && width.is_power_of_two())
}

/// The one element at `indices`.
pub(crate) fn element_window(indices: Values<'_>) -> Window {
    indices.map(|index| Span::contiguous(index, 1)).collect()
}

/// For an op that gives the size of its first operand along its second: that size, if the type tells.
pub(crate) fn static_size(op: OpRef<'_>) -> Option<Folded> {
    let dimension = usize::try_from(op.operand(1).constant_int()?).ok()?;
    op.operand(0).ty().shape()?.get(dimension).filter(|&&size| size != DYNAMIC).map(|&size| Attr::index(size).into())
}

/// For an op that gives the rank of its operand: that rank, if the type tells.
pub(crate) fn static_rank(op: OpRef<'_>) -> Option<Folded> {
    op.operand(0).ty().rank().map(|rank| Attr::index(rank as i64).into())
}
