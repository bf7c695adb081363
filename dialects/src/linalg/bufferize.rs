//! `linalg.pack` and `linalg.unpack` as nests of loops. MLIR 22 has no form of them on buffers, and a nest can be cut.

use tenure_core::bufferize::{Bufferizer, Contents};
use tenure_core::prelude::*;

use super::pack::lists;
use super::{Pack, shape_of};
use crate::common::bufferize::{apply, box_like, fill, generate, nest};
use crate::common::mixed::{self, Sizes};
use crate::{arith, memref};

/// For each dimension of the plain tensor, its outer dimension in the packed one, and its inner one with its tile.
type Tiling = Vec<(usize, Option<(usize, Size)>)>;

fn tiling(op: OpRef<'_>, rank: usize) -> Tiling {
    let [tiled, tiles, order] = lists(op);
    let tiles = mixed::join_resolved(op.values("inner_tiles"), tiles);
    let position = |list: &[i64], dimension: usize| list.iter().position(|&each| each == dimension as i64);
    (0..rank)
        .map(|at| (position(order, at).unwrap_or(at), position(tiled, at).map(|it| (rank + it, tiles[it]))))
        .collect()
}

fn copy_through(tensors: &mut Bufferizer<'_, '_>, source: ValueId, target: ValueId, indices: Vec<AffineExpr>) {
    let rank = shape_of(tensors.type_of(target)).len() as u32;
    let maps = [AffineMap::new(rank, 0, indices), AffineMap::identity(rank)];
    nest(tensors, [&[source], &[target]], &maps, |_, element| element.into());
}

fn dim(position: usize) -> AffineExpr {
    AffineExpr::dim(position as u32)
}

pub(super) fn pack(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = Pack::wrap(tensors.op(id));
    let (source, dest, result) = (op.source().id(), op.dest().id(), op.packed()?.id());
    let (padding, ty) = (op.padding_value().map(ValueRef::id), op.source().ty());
    let tiling = tiling(*op, shape_of(ty).len());
    let (mut source, target) = (tensors.buffer(source), tensors.destination(dest, Contents::Overwritten));
    if let Some(padding) = padding {
        let whole_tiles = |&(outer, inner): &(usize, Option<(usize, Size)>)| {
            let (count, tile) = (tensors.size(target, outer), inner.map_or(Size::Static(1), |inner| inner.1));
            product(tensors, count, tile)
        };
        let sizes: Sizes = tiling.iter().map(whole_tiles).collect();
        let padded = tensors.allocate(ty.with_shape(&mixed::split(sizes.clone()).1), |_, at| sizes[at]);
        fill(tensors, padding, padded);
        let inner = box_like(tensors, padded, &vec![Size::Static(0); sizes.len()], source);
        tensors.copy(source, inner);
        source = padded;
    }
    let index = |&(outer, inner): &(usize, Option<(usize, Size)>)| {
        let Some((inner, tile)) = inner else { return Some(dim(outer)) };
        let start = AffineExpr::binary(AffineOp::Mul, dim(outer), AffineExpr::constant(tile.as_static()?));
        Some(AffineExpr::binary(AffineOp::Add, start, dim(inner)))
    };
    match tiling.iter().map(index).collect() {
        Some(indices) => copy_through(tensors, source, target, indices),
        None => generate(tensors, target, |tensors, indices| {
            let index = |&(outer, inner): &(usize, Option<(usize, Size)>)| {
                let Some((inner, tile)) = inner else { return indices[outer] };
                let tile = tensors.index(tile);
                let start = tensors.insert_value(arith::MulI::build(indices[outer], tile));
                tensors.insert_value(arith::AddI::build(start, indices[inner]))
            };
            let place: ValueList = tiling.iter().map(index).collect();
            tensors.insert_value(memref::Load::build(source, &place))
        }),
    }
    tensors.define(result, target);
    Some(())
}

fn product(tensors: &mut Bufferizer<'_, '_>, left: Size, right: Size) -> Size {
    match (left, right) {
        (Size::Dynamic(left), Size::Dynamic(right)) => {
            Size::Dynamic(tensors.insert_value(arith::MulI::build(left, right)))
        }
        (Size::Static(number), other) | (other, Size::Static(number)) => {
            apply(tensors, AffineExpr::binary(AffineOp::Mul, dim(0), AffineExpr::constant(number)), &[other])
        }
    }
}

pub(super) fn unpack(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = tensors.op(id);
    let (source, dest, result) = (op.operand(0).id(), op.operand(1).id(), op.results().first()?.id());
    let (tiling, rank) = (tiling(op, shape_of(op.operand(1).ty()).len()), shape_of(op.operand(0).ty()).len());
    let (source, target) = (tensors.buffer(source), tensors.destination(dest, Contents::Overwritten));
    // For each dimension of the source, the one of the target that it follows, and how.
    let mut parts = vec![(0, None); rank];
    for (at, &(outer, inner)) in tiling.iter().enumerate() {
        parts[outer] = (at, inner.map(|(_, tile)| (AffineOp::FloorDiv, tile)));
        inner.into_iter().for_each(|(inner, tile)| parts[inner] = (at, Some((AffineOp::Mod, tile))));
    }
    let index = |&(at, part): &(usize, Option<(AffineOp, Size)>)| {
        part.map_or(Some(dim(at)), |(op, tile)| {
            Some(AffineExpr::binary(op, dim(at), AffineExpr::constant(tile.as_static()?)))
        })
    };
    match parts.iter().map(index).collect() {
        Some(indices) => copy_through(tensors, source, target, indices),
        None => generate(tensors, target, |tensors, indices| {
            let index = |&(at, part): &(usize, Option<(AffineOp, Size)>)| {
                let Some((op, tile)) = part else { return indices[at] };
                let build = if op == AffineOp::Mod { arith::RemUI::build } else { arith::DivUI::build };
                let tile = tensors.index(tile);
                tensors.insert_value(build(indices[at], tile))
            };
            let place: ValueList = parts.iter().map(index).collect();
            tensors.insert_value(memref::Load::build(source, &place))
        }),
    }
    tensors.define(result, target);
    Some(())
}
