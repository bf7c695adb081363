//! Asking for a tensor's shape, and changing its shape or type.

use tenure_core::prelude::*;

use super::bufferize::views as on_buffers;
use crate::common::reassociation::{self, REASSOCIATION};
use crate::common::shapes::{
    holds_shape, shape_of, verify_compatible, verify_compatible_shapes, verify_same_element, verify_shape_operand,
};
use crate::common::{CONVERSION, mixed};

const HAS_DIMENSIONS: TypeRule =
    TypeRule::new("non-0-ranked or unranked tensor", |ty| ty.is_tensor() && ty.rank() != Some(0));
const NUMBERS: TypeRule = TypeRule::new("tensor of integer or floating-point values", |ty| {
    ty.is_tensor() && ty.element_or_self().bit_width().is_some()
});
const SHAPE: TypeRule =
    TypeRule::new("1D tensor of signless integer or index values", |ty| ty.is_tensor() && holds_shape(ty));

ops! {
    /// Gives the size of one dimension.
    Dim = "tensor.dim" {
        operands { source: one(HAS_DIMENSIONS), index: one(INDEX) }
        results { result: one(INDEX) }
    } => |op| op
        .format("attr-dict $source `,` $index `:` type($source)")
        .result_name("dim")
        .traits(Traits::MAY_TRAP)
        .pure()
        .fold(crate::common::shapes::static_size)
        .bufferizes(on_buffers::dim);

    /// Gives the number of dimensions.
    Rank = "tensor.rank" {
        operands { tensor: one(ANY_TENSOR) }
        results { result: one(INDEX) }
    } => |op| op
        .format("$tensor attr-dict `:` type($tensor)").result_name("rank").pure()
        .fold(crate::common::shapes::static_rank)
        .bufferizes(on_buffers::rank);

    /// Adds to or takes from what a tensor's type says about its rank and sizes.
    Cast = "tensor.cast" {
        operands { source: one(ANY_TENSOR) }
        results { result: one(ANY_TENSOR) }
    } => |op| op
        .format(CONVERSION)
        .result_name("cast")
        .verify(|op| verify_compatible(op.operand(0).ty(), op.result(0).ty()))
        .pure()
        .fold(crate::arith::laws::already_of_type)
        .fold(crate::arith::laws::applied_twice)
        .bufferizes(on_buffers::cast);

    /// Takes the bits of each element as another type of the same width.
    Bitcast = "tensor.bitcast" {
        operands { source: one(NUMBERS) }
        results { result: one(NUMBERS) }
    } => |op| op.format(CONVERSION).verify(verify_bitcast).pure()
        .bufferizes(super::bufferize::elements::bitcast);

    /// Gives the same elements in the shape that another tensor holds.
    Reshape = "tensor.reshape" {
        operands { source: one(ANY_TENSOR), shape: one(SHAPE) }
        results { result: one(ANY_TENSOR) }
    } => |op| op
        .format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
        .result_name("reshape")
        .verify(verify_reshape)
        .pure()
        .bufferizes(on_buffers::reshape);

    /// Splits some dimensions.
    ExpandShape = "tensor.expand_shape" {
        operands { source: one(ANY_TENSOR), output_shape: many(INDEX) }
        results { result: one(ANY_TENSOR) }
        properties {
            reassociation: required(REASSOCIATION),
            static_output_shape: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| reassociation::expand_syntax(op).result_name("expanded").verify(verify_expand).pure()
        .bufferizes(on_buffers::expand_shape);

    /// Merges some neighbouring dimensions.
    CollapseShape = "tensor.collapse_shape" {
        operands { source: one(ANY_TENSOR) }
        results { result: one(ANY_TENSOR) }
        properties { reassociation: required(REASSOCIATION) }
    } => |op| reassociation::collapse_syntax(op).result_name("collapsed").verify(verify_collapse).pure()
        .bufferizes(on_buffers::collapse_shape);
}

fn verify_bitcast(op: OpRef<'_>) -> Verdict {
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    let same_width = from.element_or_self().bit_width() == to.element_or_self().bit_width();
    ensure!(same_width, "requires elements of the same width in '{from}' and '{to}'");
    verify_compatible_shapes(from, to)
}

fn verify_reshape(op: OpRef<'_>) -> Verdict {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    verify_same_element(source, result)?;
    let same_count = source.element_count().zip(result.element_count()).is_none_or(|(from, to)| from == to);
    ensure!(same_count, "source and destination tensor should have the same number of elements");
    verify_shape_operand(op.operand(1).ty(), result)
}

fn verify_expand(op: OpRef<'_>) -> Verdict {
    let expand = ExpandShape::wrap(op);
    reassociation::verify(expand.reassociation(), expand.result().ty(), expand.source().ty())?;
    // MLIR does not hold the constants in this list against the result type.
    let rank = shape_of(expand.result().ty()).len();
    mixed::verify("output_shape", rank, expand.output_shape(), expand.static_output_shape())
}

fn verify_collapse(op: OpRef<'_>) -> Verdict {
    let collapse = CollapseShape::wrap(op);
    reassociation::verify(collapse.reassociation(), collapse.source().ty(), collapse.result().ty()).map(drop)
}
