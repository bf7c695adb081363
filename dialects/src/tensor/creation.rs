//! Making tensors.

use tenure_core::prelude::*;

use super::bufferize::creation as on_buffers;
use crate::common::mixed::{self, DYNAMIC_INDEX_LIST, Statics};
use crate::common::shapes::{may_all_be_equal, may_be_equal, shape_of, verify_dynamic_sizes, verify_same_element};

const STATIC_TENSOR: TypeRule =
    TypeRule::new("statically shaped tensor of any type values", |ty| ty.is_tensor() && ty.has_static_shape());

ops! {
    /// Makes a tensor whose contents are undefined.
    Empty = "tensor.empty" {
        operands { dynamic_sizes: many(INDEX) }
        results { result: one(TENSOR) }
    } => |op| op
        .format("`(` $dynamic_sizes `)` attr-dict `:` type($result)")
        .verify(|op| verify_dynamic_sizes(op.result(0).ty(), op.operands()))
        .pure()
        .bufferizes(on_buffers::empty);

    /// Makes a tensor whose elements are all the same.
    Splat = "tensor.splat" {
        operands { input: one(ANY), dynamic_sizes: many(INDEX) }
        results { result: one(TENSOR) }
    } => |op| op
        .derive_type("input", "result", Type::element_type)
        .format("$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($result)")
        .result_name("splat")
        .verify(|op| verify_dynamic_sizes(op.result(0).ty(), op.operands().slice(1..)))
        .pure()
        .bufferizes(on_buffers::splat);

    /// Makes a tensor from its elements, in row-major order.
    FromElements = "tensor.from_elements" {
        operands { elements: many(ANY) }
        results { result: one(STATIC_TENSOR) }
    } => |op| op
        .derive_type("elements", "result", Type::element_type)
        .format("$elements attr-dict `:` type($result)")
        .result_name("from_elements")
        .verify(verify_from_elements)
        .pure()
        .bufferizes(on_buffers::from_elements);

    /// Makes a tensor whose region computes each element from its indices.
    Generate = "tensor.generate" {
        operands { dynamic_sizes: many(INDEX) }
        results { result: one(TENSOR) }
        regions { element: one(OneBlock) }
    } => |op| computes_elements(op)
        .format("$dynamic_sizes $element attr-dict `:` type($result)")
        .result_name("generated")
        .verify(|op| verify_dynamic_sizes(op.result(0).ty(), op.operands()))
        .bufferizes(on_buffers::generate);

    /// Surrounds a tensor with elements that its region computes from their indices.
    Pad = "tensor.pad" {
        operands { source: one(TENSOR), low: many(INDEX), high: many(INDEX) }
        results { result: one(TENSOR) }
        properties {
            static_low: required(DENSE_I64S) as &'static [i64],
            static_high: required(DENSE_I64S) as &'static [i64],
            nofold: optional(UNIT),
        }
        regions { element: one(OneBlock) }
    } => |op| computes_elements(op)
        .directive(DYNAMIC_INDEX_LIST)
        .format(
            "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) \
             `high` `` custom<DynamicIndexList>($high, $static_high) $element attr-dict \
             `:` type($source) `to` type($result)",
        )
        .result_name("padded")
        .verify(verify_pad)
        .bufferizes(on_buffers::pad);

    /// Gives the element that a region has computed.
    Yield = "tensor.yield" {
        operands { value: one(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["tensor.generate", "tensor.pad"])
        .format("$value attr-dict `:` type($value)")
        .pure();

    /// Joins tensors along one dimension.
    Concat = "tensor.concat" {
        operands { inputs: many(TENSOR) }
        results { result: one(TENSOR) }
        properties { dim: required(I64) as i64 }
    } => |op| op
        .format("`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")
        .result_name("concat")
        .verify(verify_concat)
        .pure()
        .bufferizes(on_buffers::concat);
}

fn computes_elements(op: Declaration) -> Declaration {
    op.runs_regions(Execution::Concurrently)
        .implicit_terminator(Yield::def)
        .verify(verify_element_region)
        .implement(Loop { parallel: true, bounds: |_| None })
        .pure()
}

fn verify_element_region(op: OpRef<'_>) -> Verdict {
    let (region, result) = (op.region(0), op.result(0).ty());
    let (indices, element) = (region.arguments(), result.element_or_self());
    ensure!(Some(indices.len()) == result.rank(), "must have one body argument per dimension");
    ensure!(indices.types().all(Type::is_index), "all body arguments must be index");
    ensure!(region.exits().all(|exit| exit.operands().types().eq([element])), "body must yield a '{element}'");
    Ok(())
}

fn verify_from_elements(op: OpRef<'_>) -> Verdict {
    let (count, result) = (op.operands().len(), op.result(0).ty());
    ensure!(result.element_count() == Some(count as u64), "has {count} elements, which do not fill '{result}'");
    Ok(())
}

fn verify_pad(op: OpRef<'_>) -> Verdict {
    let pad = Pad::wrap(op);
    let (source, result) = (pad.source().ty(), pad.result().ty());
    let (inner, outer) = (shape_of(source), shape_of(result));
    mixed::verify("low", inner.len(), pad.low(), pad.static_low())?;
    mixed::verify("high", inner.len(), pad.high(), pad.static_high())?;
    let padding = pad.static_low().iter().zip(pad.static_high()).map(|(&low, &high)| dynamic_add(low, high));
    let expected = inner.iter().zip(padding).map(|(&size, padding)| dynamic_add(size, padding));
    let fits = inner.len() == outer.len() && expected.zip(outer).all(|(sum, &size)| sum == DYNAMIC || sum == size);
    ensure!(fits, "specified type '{result}' does not have the sizes of '{source}' with its padding");
    verify_same_element(source, result)
}

fn verify_concat(op: OpRef<'_>) -> Verdict {
    ensure!(!op.operands().is_empty(), "requires at least one input");
    let result = op.result(0).ty();
    let rank = shape_of(result).len();
    let joined = usize::try_from(Concat::wrap(op).dim()).ok().filter(|&dim| dim < rank);
    let joined = joined.ok_or("concatenation dim must be less than the tensor rank")?;
    let mut sizes = Statics::from_elem(DYNAMIC, rank);
    sizes[joined] = 0;
    for input in op.operands().types() {
        ensure!(input.rank() == Some(rank), "rank of concatenated inputs must match result rank");
        verify_same_element(input, result)?;
        for (dimension, (known, &size)) in sizes.iter_mut().zip(shape_of(input)).enumerate() {
            if dimension == joined {
                *known = dynamic_add(*known, size);
            } else if size != DYNAMIC {
                ensure!(
                    may_be_equal(*known, size),
                    "static size mismatch along non-concatenated dimension {dimension}"
                );
                *known = size;
            }
        }
    }
    let expected = || result.with_shape(&sizes);
    ensure!(may_all_be_equal(&sizes, shape_of(result)), "result type '{result}' does not match '{}'", expected());
    Ok(())
}
