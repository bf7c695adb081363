//! `linalg.pack` and `linalg.unpack`, which move a tensor into and out of a tiled layout.

use tenure_core::prelude::*;

use super::verify::describe;
use super::{MEMREF_OR_TENSOR, maps, shape_of};
use crate::common::mixed;
use crate::common::shapes::may_all_be_equal;

ops! {
    /// Cuts the dimensions `inner_dims_pos` of the source into tiles, which become the innermost dimensions.
    Pack = "linalg.pack" {
        operands { source: one(MEMREF_OR_TENSOR), dest: one(MEMREF_OR_TENSOR), padding_value: optional(ANY), inner_tiles: many(INDEX) }
        results { packed: optional(TENSOR) }
        properties {
            outer_dims_perm: unset_means(DENSE_I64S, Attr::i64_array(&[])) as &'static [i64],
            inner_dims_pos: required(DENSE_I64S) as &'static [i64],
            static_inner_tiles: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| relayout(op, "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?")
        .result_name("pack")
        .verify(|op| verify_layout(op, "source", "dest"))
        .verify(verify_padding)
        .bufferizes(super::bufferize::pack);

    /// Undoes a `linalg.pack`, and drops the padding.
    UnPack = "linalg.unpack" {
        operands { source: one(MEMREF_OR_TENSOR), dest: one(MEMREF_OR_TENSOR), inner_tiles: many(INDEX) }
        results { unpacked: optional(TENSOR) }
        properties {
            outer_dims_perm: unset_means(DENSE_I64S, Attr::i64_array(&[])) as &'static [i64],
            inner_dims_pos: required(DENSE_I64S) as &'static [i64],
            static_inner_tiles: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| relayout(op, "")
        .result_name("unpack")
        .verify(|op| verify_layout(op, "dest", "source"))
        .bufferizes(super::bufferize::unpack);
}

fn relayout(op: Declaration, padding: &str) -> Declaration {
    op.format(format!(
        "$source {padding} (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos \
         `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) \
         `into` $dest attr-dict `:` type($source) `->` custom<Destination>($dest, results)"
    ))
    .directive(mixed::DYNAMIC_INDEX_LIST)
    // Tiles that are known only at run time may not fit the shapes.
    .traits(Traits::MAY_TRAP)
    .directive(DESTINATION)
    .since_24_if(|op| op.operands().types().any(Type::is_memref).then_some("its form on buffers"))
    .verify(verify_destination)
    .unordered()
    .effects(|op, effects| {
        if op.results().is_empty() {
            effects.push(Effect::read(0, Extent::Part));
            effects.push(Effect::write(1, Extent::Part));
        }
    })
}

/// The destination's type, which is also the result's if it is a tensor.
const DESTINATION: Directive = Directive {
    name: "Destination",
    parse: |parser, draft, slots| {
        let ty = parser.ty()?;
        draft.types(slots[0]).push(ty);
        draft.types(slots[1]).extend(ty.is_tensor().then_some(ty));
        Ok(())
    },
    print: |printer, op, _| _ = printer.ty(op.operand(1).ty()),
};

fn verify_destination(op: OpRef<'_>) -> Verdict {
    let (source, dest) = (op.operand(0).ty(), op.operand(1).ty());
    ensure!(source.is_tensor() == dest.is_tensor(), "cannot mix a tensor and a buffer");
    let fits = op.results().types().eq(dest.is_tensor().then_some(dest));
    ensure!(fits, "must have a result of its destination's type if that is a tensor, and otherwise none");
    Ok(())
}

/// The shape of `shape` in tiles of the sizes `tiles` along the dimensions `tiled`, with the outer dimensions in
/// `order`, or as they were if that is empty. The lists must be valid for the shape, and static tiles positive.
fn packed_shape(shape: &[i64], tiled: &[i64], tiles: &[i64], order: &[i64]) -> Vec<i64> {
    let mut outer = shape.to_vec();
    for (&dimension, &tile) in tiled.iter().zip(tiles) {
        let size = &mut outer[dimension as usize];
        *size = if *size == DYNAMIC || tile == DYNAMIC { DYNAMIC } else { (*size as u64).div_ceil(tile as u64) as i64 };
    }
    if !order.is_empty() {
        outer = order.iter().map(|&dimension| outer[dimension as usize]).collect();
    }
    outer.extend_from_slice(tiles);
    outer
}

/// The tiled dimensions, the tiles and the order of the outer dimensions.
pub(super) fn lists(op: OpRef<'_>) -> [&'static [i64]; 3] {
    ["inner_dims_pos", "static_inner_tiles", "outer_dims_perm"]
        .map(|name| op.property(name).and_then(Attr::as_ints).unwrap_or_default())
}

fn verify_layout(op: OpRef<'_>, plain: &str, packed: &str) -> Verdict {
    let (plain, packed) = (shape_of(op.value(plain).ty()), shape_of(op.value(packed).ty()));
    let ([tiled, tiles, order], rank) = (lists(op), plain.len());
    mixed::verify("tile", tiled.len(), op.values("inner_tiles"), tiles)?;
    ensure!(tiles.iter().all(|&tile| tile > 0 || tile == DYNAMIC), "tile sizes must be positive");
    ensure!(maps::members(tiled, rank).is_some(), "'inner_dims_pos' is not valid for rank {rank}");
    let is_permutation = order.len() == rank && maps::members(order, rank).is_some();
    ensure!(order.is_empty() || is_permutation, "'outer_dims_perm' must be empty or a permutation of rank {rank}");
    let expected = packed_shape(plain, tiled, tiles, order);
    ensure!(
        may_all_be_equal(&expected, packed) && packed[rank..] == *tiles,
        "expected the packed shape {}, but got {}",
        describe(&expected),
        describe(packed)
    );
    Ok(())
}

fn verify_padding(op: OpRef<'_>) -> Verdict {
    let pack = Pack::wrap(op);
    let (source, dest) = (pack.source().ty(), shape_of(pack.dest().ty()));
    if let Some(padding) = pack.padding_value().map(ValueRef::ty) {
        let element = source.element_or_self();
        ensure!(padding == element, "expected a padding value of type '{element}', but got '{padding}'");
        return Ok(());
    }
    let [tiled, tiles, order] = lists(op);
    for (&dimension, tile) in tiled.iter().zip(mixed::join_resolved(pack.inner_tiles(), tiles)) {
        let outer = order.iter().position(|&each| each == dimension).unwrap_or(dimension as usize);
        let (size, divisor) = (shape_of(source)[dimension as usize], tile.as_static().unwrap_or(dest[outer]));
        let whole_tiles = size == DYNAMIC || divisor <= 0 || size % divisor == 0;
        ensure!(whole_tiles, "needs a padding value, since the tiles don't divide dimension #{dimension}");
    }
    Ok(())
}
