//! Taking and replacing elements by their indices.

use tenure_core::prelude::*;

use super::bufferize::elements as on_buffers;
use crate::common::mixed::Statics;
use crate::common::shapes::{shape_of, verify_indices};

const COORDINATES: TypeRule = TypeRule::new("ranked tensor of signless integer or index values", |ty| {
    ty.as_tensor().is_some_and(|tensor| types::SIGNLESS_INTEGER_OR_INDEX.accepts(tensor.element))
});

ops! {
    /// Gives one element.
    Extract = "tensor.extract" {
        operands { tensor: one(TENSOR), indices: many(INDEX) }
        results { result: one(ANY) }
    } => |op| indexed(op, "extracted")
        .derive_type("result", "tensor", Type::element_type)
        .format("$tensor `[` $indices `]` attr-dict `:` type($tensor)")
        .verify(|op| verify_indices(op.operand(0).ty(), op.operands().slice(1..)))
        .bufferizes(on_buffers::extract);

    /// Gives a tensor with one element replaced.
    Insert = "tensor.insert" {
        operands { scalar: one(ANY), dest: one(TENSOR), indices: many(INDEX) }
        results { result: one(TENSOR) }
    } => |op| indexed(op, "inserted")
        .same_type(&["dest", "result"])
        .derive_type("scalar", "dest", Type::element_type)
        .format("$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")
        .verify(|op| verify_indices(op.operand(1).ty(), op.operands().slice(2..)))
        .bufferizes(on_buffers::insert);

    /// Collects the elements or slices at a list of coordinates.
    Gather = "tensor.gather" {
        operands { source: one(TENSOR), indices: one(COORDINATES) }
        results { result: one(TENSOR) }
        properties { gather_dims: required(DENSE_I64S) as &'static [i64], unique: optional(UNIT) }
    } => |op| indexed(op, "gather")
        .format(
            "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict \
             `:` functional-type(operands, results)",
        )
        .verify(verify_gather)
        .bufferizes(on_buffers::gather);

    /// Gives a tensor with the elements or slices at a list of coordinates replaced.
    Scatter = "tensor.scatter" {
        operands { source: one(TENSOR), dest: one(TENSOR), indices: one(COORDINATES) }
        results { result: one(TENSOR) }
        properties { scatter_dims: required(DENSE_I64S) as &'static [i64], unique: optional(UNIT) }
    } => |op| indexed(op, "scatter")
        .format(
            "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? \
             attr-dict `:` functional-type(operands, results)",
        )
        .verify(verify_scatter)
        .bufferizes(on_buffers::scatter);
}

/// An op that is undefined if an index is out of bounds.
fn indexed(op: Declaration, result_name: &'static str) -> Declaration {
    op.result_name(result_name).traits(Traits::MAY_TRAP).pure()
}

fn verify_gather(op: OpRef<'_>) -> Verdict {
    let gather = Gather::wrap(op);
    verify_gathered(gather.source().ty(), gather.indices().ty(), gather.gather_dims(), gather.result().ty())
}

fn verify_scatter(op: OpRef<'_>) -> Verdict {
    let scatter = Scatter::wrap(op);
    ensure!(scatter.unique().is_some(), "requires 'unique' attribute to be set");
    verify_gathered(scatter.dest().ty(), scatter.indices().ty(), scatter.scatter_dims(), scatter.source().ty())
}

/// Checks that `gathered` holds one slice of `whole` for each coordinate along `dimensions` in `indices`. The slices
/// keep either all of those dimensions, with size one, or none.
fn verify_gathered(whole: Type, indices: Type, dimensions: &[i64], gathered: Type) -> Verdict {
    let shape = shape_of(whole);
    ensure!(!dimensions.is_empty(), "requires at least one dimension");
    ensure!(dimensions.is_sorted_by(|left, right| left < right), "dimensions must be strictly increasing");
    let range = 0..shape.len() as i64;
    ensure!(dimensions.iter().all(|at| range.contains(at)), "dimensions must be those of '{whole}'");
    let list = shape_of(indices).strip_suffix(&[dimensions.len() as i64]);
    let list = list.ok_or("the number of dimensions must match the size of the last dimension of indices")?;
    let expected = |chosen: Option<i64>| {
        let slice = range.clone().zip(shape);
        let slice = slice.filter_map(|(at, &size)| dimensions.binary_search(&at).map_or(Some(size), |_| chosen));
        whole.with_shape(&list.iter().copied().chain(slice).collect::<Statics>())
    };
    let (full, reduced) = (expected(Some(1)), expected(None));
    ensure!(
        gathered == full || gathered == reduced,
        "expected '{full}' or its rank-reduced variant '{reduced}', but got '{gathered}'"
    );
    Ok(())
}
