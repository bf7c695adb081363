//! Loads and stores of consecutive, masked or scattered lanes, and the view of a buffer as vectors.

use tenure_core::prelude::*;

use super::footprint::{Footprint, accesses, check_index_count};
use super::masks::maskable;
use super::shapes::{FIXED_VECTOR, MASK, ND_VECTOR, dims, expect_type, same_element, sizes, typed};
use crate::common::ALIGNMENT_CLAUSE;
use crate::common::shapes::STATIC_MEMREF;
use crate::memref::slots::SUBSCRIPTED;

const FIXED_MASK: TypeRule = TypeRule::new("fixed-length vector of i1 values of rank 1 or more", |ty| {
    MASK.accepts(ty) && FIXED_VECTOR.accepts(ty)
});
const OFFSETS: TypeRule = TypeRule::new("vector of integer or index values of rank 1 or more", |ty| {
    ND_VECTOR.accepts(ty) && ty.element_or_self().is_integer_or_index()
});
const MEMREF_OR_TENSOR: TypeRule = TypeRule::new("memref or tensor", |ty| ty.is_memref() || ty.is_tensor());

const HINTS: &str = "since-24(oilist(`alignment` `=` $alignment | `nontemporal` `=` $nontemporal))";

ops! {
    /// Reads a box in the innermost dimensions of a buffer, or one element of a buffer of vectors.
    Load = "vector.load" {
        operands { base: one(MEMREF), indices: many(INDEX) }
        results { result: one(VECTOR) }
        properties { nontemporal: unset_means(BOOL, Attr::FALSE) as bool, alignment: optional(ALIGNMENT) as i64 }
    } => |op| op
        .format(format!("$base `[` $indices `]` {HINTS} attr-dict `:` type($base) `,` type($result)"))
        .verify(|op| Contiguous::loaded(op).check())
        .uses_slots(&SUBSCRIPTED)
        .with(accesses(EffectKind::Read, |op| Contiguous::loaded(op).footprint()));

    /// Writes a box in the innermost dimensions of a buffer, or one element of a buffer of vectors.
    Store = "vector.store" {
        operands { value_to_store: one(VECTOR), base: one(MEMREF), indices: many(INDEX) }
        properties { nontemporal: unset_means(BOOL, Attr::FALSE) as bool, alignment: optional(ALIGNMENT) as i64 }
    } => |op| op
        .format(format!(
            "$value_to_store `,` $base `[` $indices `]` {HINTS} attr-dict `:` type($base) `,` type($value_to_store)"
        ))
        .verify(|op| Contiguous::stored(op).check())
        .uses_slots(&SUBSCRIPTED)
        .with(accesses(EffectKind::Write, |op| Contiguous::stored(op).footprint()));

    /// Reads the lanes that are set, each from its own place; the others come from `pass_thru`.
    MaskedLoad = "vector.maskedload" {
        operands { base: one(MEMREF), indices: many(INDEX), mask: one(MASK), pass_thru: one(ND_VECTOR) }
        results { result: one(ND_VECTOR) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| masked_load(op).verify(|op| check_shape(op, "mask", "result"));

    /// Writes the lanes that are set, each to its own place.
    MaskedStore = "vector.maskedstore" {
        operands { base: one(MEMREF), indices: many(INDEX), mask: one(MASK), value_to_store: one(ND_VECTOR) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| masked_store(op).verify(|op| check_shape(op, "mask", "value_to_store"));

    /// Reads consecutive elements into the lanes that are set; the others come from `pass_thru`.
    ExpandLoad = "vector.expandload" {
        operands { base: one(MEMREF), indices: many(INDEX), mask: one(FIXED_MASK), pass_thru: one(ND_VECTOR) }
        results { result: one(ND_VECTOR) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| masked_load(op).verify(|op| check_leading_size(op, "result"));

    /// Writes the lanes that are set to consecutive elements.
    CompressStore = "vector.compressstore" {
        operands { base: one(MEMREF), indices: many(INDEX), mask: one(FIXED_MASK), value_to_store: one(ND_VECTOR) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| masked_store(op).verify(|op| check_leading_size(op, "value_to_store"));

    /// Reads each lane that is set at its own distance from `offsets`; the others come from `pass_thru`.
    Gather = "vector.gather" {
        operands {
            base: one(MEMREF_OR_TENSOR), offsets: many(INDEX), indices: one(OFFSETS), mask: one(MASK),
            pass_thru: one(ND_VECTOR),
        }
        results { result: one(ND_VECTOR) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| op
        .format(format!("$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru {ALIGNMENT_CLAUSE} attr-dict
             `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)"))
        .same_type(&["pass_thru", "result"])
        .with(some_lanes(EffectKind::Read, "offsets", "result"))
        .verify(|op| check_shape(op, "indices", "result").and(check_shape(op, "mask", "result")))
        .with(maskable(|op| Some(dims(Gather::wrap(op).indices().ty()))))
        .takes_buffers(&[]);

    /// Writes each lane that is set at its own distance from `offsets`, in a memref or a copy of a tensor.
    Scatter = "vector.scatter" {
        operands {
            base: one(MEMREF_OR_TENSOR), offsets: many(INDEX), indices: one(OFFSETS), mask: one(MASK),
            value_to_store: one(ND_VECTOR),
        }
        results { result: optional(TENSOR) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| op
        .format(format!("$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $value_to_store {ALIGNMENT_CLAUSE} attr-dict
             `:` type($base) `,` type($indices) `,` type($mask) `,` type($value_to_store) (`->` type($result)^)?"))
        .with(some_lanes(EffectKind::Write, "offsets", "value_to_store"))
        .verify(|op| check_shape(op, "indices", "value_to_store").and(check_shape(op, "mask", "value_to_store")))
        .takes_buffers(&[("result", "base")]);

    /// Views a buffer with its innermost dimensions moved into, or out of, vector elements.
    TypeCast = "vector.type_cast" {
        operands { memref: one(STATIC_MEMREF) }
        results { result: one(MEMREF) }
    } => |op| op
        .format("$memref attr-dict `:` type($memref) `to` type($result)")
        .verify(typed!(TypeCast::check))
        // Vector elements may be padded, so the view need not cover the same bytes.
        .view("memref", "result", |_| ViewKind::Reinterpret);
}

/// What a [`Load`] and a [`Store`] have in common.
struct Contiguous<'a> {
    base: Type,
    indices: Values<'a>,
    vector: Type,
}

impl<'a> Contiguous<'a> {
    fn loaded(op: OpRef<'a>) -> Self {
        let load = Load::wrap(op);
        Self { base: load.base().ty(), indices: load.indices(), vector: load.result().ty() }
    }

    fn stored(op: OpRef<'a>) -> Self {
        let store = Store::wrap(op);
        Self { base: store.base().ty(), indices: store.indices(), vector: store.value_to_store().ty() }
    }

    fn check(self) -> Verdict {
        let Self { base, indices, vector } = self;
        check_index_count(base, indices)?;
        let one_lane = FIXED_VECTOR.accepts(vector) && vector.element_count() == Some(1);
        let layout = base.as_memref().and_then(MemRefType::presumed_strides_and_offset);
        let dense_rows = layout.is_some_and(|(strides, _)| strides.last().is_none_or(|&stride| stride == 1));
        ensure!(one_lane || dense_rows, "requires the innermost dimension of the memref to have stride 1");
        let element = base.element_or_self();
        if element.is_vector() {
            return expect_type("the vector", vector, element);
        }
        ensure!(sizes(vector).len() <= indices.len(), "has a vector of higher rank than its memref");
        expect_type("each lane", vector.element_or_self(), element)
    }

    /// Nothing promises that the lanes end with their row, so only a single lane is taken to be inside it.
    fn footprint(self) -> Option<Footprint<'a>> {
        let mut footprint = Footprint::start(self.base, self.indices, self.vector)?;
        if !self.base.element_or_self().is_vector() {
            for (dim, &size) in (0..self.indices.len()).rev().zip(sizes(self.vector).iter().rev()) {
                footprint.extend(dim, size, size == 1)?;
            }
        }
        Some(footprint)
    }
}

/// Declares an access of `base`, from the operands called `indices` on, by some lanes of the value called `vector`.
fn some_lanes(
    kind: EffectKind,
    indices: &'static str,
    vector: &'static str,
) -> impl FnOnce(Declaration) -> Declaration {
    move |op| {
        op.with(same_element("base", vector))
            .verify(move |op| check_index_count(op.operand(0).ty(), op.values(indices)))
            .with(accesses(kind, |_| None))
    }
}

fn masked_load(op: Declaration) -> Declaration {
    op.format(format!(
        "$base `[` $indices `]` `,` $mask `,` $pass_thru {ALIGNMENT_CLAUSE} attr-dict
         `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
    ))
    .same_type(&["pass_thru", "result"])
    .with(some_lanes(EffectKind::Read, "indices", "result"))
}

fn masked_store(op: Declaration) -> Declaration {
    op.format(format!(
        "$base `[` $indices `]` `,` $mask `,` $value_to_store {ALIGNMENT_CLAUSE} attr-dict
         `:` type($base) `,` type($mask) `,` type($value_to_store)"
    ))
    .with(some_lanes(EffectKind::Write, "indices", "value_to_store"))
}

fn check_shape(op: OpRef<'_>, name: &str, vector: &str) -> Verdict {
    let same = sizes(op.value(name).ty()) == sizes(op.value(vector).ty());
    ensure!(same, "requires '{name}' and '{vector}' to have the same shape");
    Ok(())
}

fn check_leading_size(op: OpRef<'_>, vector: &str) -> Verdict {
    let same = sizes(op.value("mask").ty()).first() == sizes(op.value(vector).ty()).first();
    ensure!(same, "requires 'mask' and '{vector}' to have the same leading size");
    Ok(())
}

/// Whether the layout, however it is written, is row-major order with no gaps.
fn is_row_major(memref: &MemRefType) -> bool {
    memref.layout.is_none() || memref.presumed_strides_and_offset() == Some((row_major_strides(&memref.shape), 0))
}

impl TypeCast<'_> {
    fn check(self) -> Verdict {
        let (from, to) = (self.memref().ty(), self.result().ty());
        ensure!([from, to].iter().all(|ty| ty.as_memref().is_some_and(is_row_major)), "requires identity layouts");
        ensure!(from.memory_space() == to.memory_space(), "must keep the memory space");
        let scalar = |ty: Type| ty.element_or_self().element_or_self();
        ensure!(scalar(from) == scalar(to), "must keep the scalar type");
        let shape = |ty: Type| ty.shape().unwrap_or_default().iter().chain(sizes(ty.element_or_self()));
        ensure!(shape(from).eq(shape(to)), "must keep the shape of the memref and its elements together");
        Ok(())
    }
}
