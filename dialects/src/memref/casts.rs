//! Giving a buffer's memory another type, or making promises about it.

use tenure_core::prelude::*;

use super::{STRIDED, ranked, simplify, verify_identity_layout, verify_same_space};
use crate::arith::laws::already_of_type;
use crate::common::CONVERSION;
use crate::common::mixed::DYNAMIC_INDEX_LIST;
use crate::common::shapes::{may_all_be_equal, may_be_equal, verify_dynamic_sizes, verify_same_element};
use crate::common::slice::Slice;

const BYTES: TypeRule = TypeRule::new("1D memref of 8-bit signless integer values", |ty| {
    ty.as_memref().is_some_and(|memref| memref.shape.len() == 1 && memref.element == Type::I8)
});
const POWER_OF_TWO: AttrRule =
    AttrRule::new("32-bit signless integer attribute whose value is a power of two", |attr| {
        attr.as_int().is_some_and(|value| value > 0 && value.count_ones() == 1)
    })
    .written_as(AttrSyntax::Typed(Type::I32));

ops! {
    /// Adds to or takes from what a buffer's type says about its rank, sizes and layout.
    Cast = "memref.cast" {
        operands { source: one(ANY_MEMREF) }
        results { result: one(ANY_MEMREF) }
    } => |op| cast(op, can_cast).result_name("cast").fold(already_of_type).pattern(simplify::merge_casts);

    /// Refers to a buffer through another memory space.
    MemorySpaceCast = "memref.memory_space_cast" {
        operands { source: one(ANY_MEMREF) }
        results { result: one(ANY_MEMREF) }
    } => |op| cast(op, differ_only_in_space).result_name("memspacecast").fold(already_of_type);

    /// Views the allocation behind a buffer with a new offset, sizes and strides.
    ReinterpretCast = "memref.reinterpret_cast" {
        operands { source: one(ANY_MEMREF), offsets: many(INDEX), sizes: many(INDEX), strides: many(INDEX) }
        results { result: one(STRIDED) }
        properties {
            static_offsets: required(DENSE_I64S) as &'static [i64],
            static_sizes: required(DENSE_I64S) as &'static [i64],
            static_strides: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| op
        .directive(DYNAMIC_INDEX_LIST)
        .format(
            "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets) \
             `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes) \
             `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) \
             attr-dict `:` type($source) `to` type($result)",
        )
        .result_name("reinterpret_cast")
        .verify(verify_reinterpret_cast)
        .gives_sizes(simplify::given_size)
        .view("source", "result", |_| ViewKind::Reinterpret)
        .pattern(simplify::reinterpret_source);

    /// Views bytes, from some position on, as a buffer of any type.
    View = "memref.view" {
        operands { source: one(BYTES), byte_shift: one(INDEX), sizes: many(INDEX) }
        results { result: one(MEMREF) }
    } => |op| op
        .format("$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)")
        .result_name("view")
        .verify(verify_view)
        .sized_by("sizes")
        .gives_sizes(simplify::given_size)
        .view("source", "result", |_| ViewKind::Reinterpret);

    /// Gives the same buffer, with the promise that its address is a multiple of the alignment.
    AssumeAlignment = "memref.assume_alignment" {
        operands { memref: one(MEMREF) }
        results { result: one(MEMREF) }
        properties { alignment: required(POWER_OF_TWO) as i64 }
    } => |op| op
        .same_type(&["memref", "result"])
        .format("$memref `,` $alignment attr-dict `:` type($memref)")
        .result_name("assume_align")
        .traits(Traits::MAY_TRAP)
        // The promise is about the address, so it would not hold of the same elements in another place.
        .view("memref", "result", |_| ViewKind::Reinterpret);

    /// Gives the same buffers, with the promise that they do not overlap.
    DistinctObjects = "memref.distinct_objects" {
        operands { inputs: many(MEMREF) }
        results { outputs: many(MEMREF) }
    } => |op| op
        .format("$inputs attr-dict `:` type($inputs)")
        .infer_results(|known| Some(known.types("inputs")))
        .verify(|op| if op.operands().is_empty() { Err("expected at least one operand".into()) } else { Ok(()) })
        .traits(Traits::MAY_TRAP)
        // Tying every result to every operand makes them live together, so that no pass lets two share memory.
        .selects(&["inputs"], "outputs");
}

fn cast(op: Declaration, allowed: fn(Type, Type) -> bool) -> Declaration {
    op.format(CONVERSION).view("source", "result", |_| ViewKind::Same).verify(move |op| {
        let (from, to) = (op.operand(0).ty(), op.result(0).ty());
        ensure!(allowed(from, to), "operand type '{from}' and result type '{to}' are cast incompatible");
        Ok(())
    })
}

/// Whether `memref.cast` can turn one memref type into the other.
pub(crate) fn can_cast(from: Type, to: Type) -> bool {
    let same_kind = from.element_type() == to.element_type() && from.memory_space() == to.memory_space();
    same_kind
        && match (from.as_memref(), to.as_memref()) {
            (Some(from), Some(to)) => may_all_be_equal(&from.shape, &to.shape) && layouts_may_agree(from, to),
            (None, None) => false,
            _ => true,
        }
}

fn layouts_may_agree(from: &MemRefType, to: &MemRefType) -> bool {
    if from.layout == to.layout {
        return true;
    }
    let Some(((left, left_offset), (right, right_offset))) =
        from.presumed_strides_and_offset().zip(to.presumed_strides_and_offset())
    else {
        return false;
    };
    // No step is ever taken along a dimension of size one.
    let agrees = |at: usize| from.shape[at] == 1 || to.shape[at] == 1 || may_be_equal(left[at], right[at]);
    may_be_equal(left_offset, right_offset) && (0..from.shape.len()).all(agrees)
}

fn differ_only_in_space(from: Type, to: Type) -> bool {
    let layout = |ty: Type| ty.as_memref().map(|memref| memref.layout);
    from.element_type() == to.element_type() && from.shape() == to.shape() && layout(from) == layout(to)
}

fn verify_reinterpret_cast(op: OpRef<'_>) -> Verdict {
    let (slice, result) = (Slice::of(op), ranked(op.result(0)));
    slice.verify_lists(1, result.shape.len())?;
    verify_same_space(op.operand(0).ty(), op.result(0).ty())?;
    verify_same_element(op.operand(0).ty(), op.result(0).ty())?;
    let (strides, offset) = result.presumed_strides_and_offset().ok_or("expected a strided result")?;
    for (what, typed, given) in [
        ("size", &result.shape[..], slice.sizes),
        ("offset", &[offset], slice.offsets),
        ("stride", &strides, slice.strides),
    ] {
        if let Some(at) =
            typed.iter().zip(given.statics).position(|(&typed, &given)| typed != DYNAMIC && typed != given)
        {
            return Err(format!("has a result type whose {what} #{at}, {}, is not the one given", typed[at]));
        }
    }
    Ok(())
}

fn verify_view(op: OpRef<'_>) -> Verdict {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    verify_identity_layout(source)?;
    verify_identity_layout(result)?;
    verify_same_space(source, result)?;
    verify_dynamic_sizes(result, View::wrap(op).sizes())
}
