//! Asking a buffer for its shape, layout and address.

use tenure_core::prelude::*;

use super::{STRIDED, simplify};

const HAS_DIMENSIONS: TypeRule =
    TypeRule::new("unranked or non-0-ranked memref of any type values", |ty| ty.is_memref() && ty.rank() != Some(0));

ops! {
    /// Gives the size of one dimension.
    Dim = "memref.dim" {
        operands { source: one(HAS_DIMENSIONS), index: one(INDEX) }
        results { result: one(INDEX) }
    } => |op| op
        .format("attr-dict $source `,` $index `:` type($source)")
        .result_name("dim")
        .traits(Traits::MAY_TRAP)
        .any_layout("source")
        .inspects("source")
        .signed(Arithmetic::Dimension)
        .fold(simplify::known_size)
        .pattern(simplify::absorb_casts);

    /// Gives the number of dimensions.
    Rank = "memref.rank" {
        operands { memref: one(ANY_MEMREF) }
        results { result: one(INDEX) }
    } => |op| op
        .format("$memref attr-dict `:` type($memref)")
        .any_layout("memref")
        .inspects("memref")
        .fold(crate::common::shapes::static_rank)
        .pattern(simplify::absorb_casts);

    /// Gives the address of the allocation behind a buffer, and so captures it.
    ExtractAlignedPointerAsIndex = "memref.extract_aligned_pointer_as_index" {
        operands { source: one(ANY_MEMREF) }
        results { address: one(INDEX) }
    } => |op| op.format("$source `:` type($source) `->` type($address) attr-dict").result_name("intptr").pure().pattern(address_of_source);

    /// Takes a buffer apart into the start of its allocation, its offset, its sizes and its strides.
    ExtractStridedMetadata = "memref.extract_strided_metadata" {
        operands { source: one(STRIDED) }
        results { base_buffer: one(MEMREF), offset: one(INDEX), sizes: many(INDEX), strides: many(INDEX) }
    } => |op| op
        .format("$source `:` type($source) `->` type(results) attr-dict")
        .infer_results(metadata_types)
        .named_results()
        .view("source", "base_buffer", |_| ViewKind::Reinterpret);
}

/// The start of the allocation behind a buffer is in the same allocation.
fn address_of_source(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let source = rewriter.op(op).operand(0).defining_op()?.cast::<ExtractStridedMetadata>()?.source().id();
    rewriter.set_operand(op, 0, source);
    Some(())
}

fn metadata_types(known: &Known<'_>) -> Option<TypeList> {
    let source = known.ty("source")?.as_memref()?;
    let mut types = TypeList::from_elem(Type::INDEX, 2 + 2 * source.shape.len());
    types[0] = MemRefType { shape: Box::default(), layout: None, ..*source }.into();
    Some(types)
}
