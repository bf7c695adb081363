//! Ops that take or replace elements by their indices.

use tenure_core::bufferize::{Bufferizer, Contents};
use tenure_core::prelude::*;

use crate::arith::{self, IndexCast};
use crate::common::bufferize::{generate, lanes_as, loop_indices, nest};
use crate::common::shapes::shape_of;
use crate::memref::{Load, Store};
use crate::tensor::{Gather, Scatter};

pub(in crate::tensor) fn extract(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (operands, result) = (tensors.op(id).operands().ids(), tensors.op(id).result(0).id());
    let buffer = tensors.buffer(operands[0]);
    let element = tensors.insert_value(Load::build(buffer, &operands[1..]));
    tensors.replace_uses(result, element);
    Some(())
}

pub(in crate::tensor) fn insert(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (operands, result) = (tensors.op(id).operands().ids(), tensors.op(id).result(0).id());
    let buffer = tensors.destination(operands[1], Contents::Kept);
    tensors.insert(Store::build(operands[0], buffer, &operands[2..]));
    tensors.define(result, buffer);
    Some(())
}

pub(in crate::tensor) fn bitcast(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = tensors.op(id);
    let is_plain = |ty: Type| ty.element_or_self().is_float() || ty.element_or_self().is_signless_integer();
    op.operands().types().chain(op.results().types()).all(is_plain).then_some(())?;
    let scalar = arith::Bitcast::build(op.operand(0).id());
    lanes_as(tensors, id, scalar)
}

/// `value`, which is an integer, as an `index`.
pub(super) fn as_index(tensors: &mut Bufferizer<'_, '_>, value: ValueId) -> ValueId {
    if tensors.type_of(value).is_index() {
        value
    } else {
        tensors.insert_value(IndexCast::build(value).result(Type::INDEX))
    }
}

/// How the elements of a list of slices lie in the tensor that they are taken from or put into.
struct Slices {
    /// The buffer of coordinates.
    coordinates: ValueId,
    /// The dimensions that the coordinates are for.
    dimensions: &'static [i64],
    /// For each dimension of the list, that of the coordinates or, past those, of the whole tensor that it runs along.
    sources: Vec<usize>,
    list_rank: usize,
    whole_rank: usize,
}

impl Slices {
    fn new(
        tensors: &mut Bufferizer<'_, '_>,
        [whole, coordinates, slices]: [ValueId; 3],
        dimensions: &'static [i64],
    ) -> Self {
        let [whole_rank, given, rank] = [whole, coordinates, slices].map(|it| shape_of(tensors.type_of(it)).len());
        let (list_rank, keeps_all) = (given - 1, rank == given - 1 + whole_rank);
        let kept = (0..whole_rank).filter(|&at| keeps_all || !dimensions.contains(&(at as i64)));
        let sources = (0..list_rank).chain(kept).collect();
        Self { coordinates: tensors.buffer(coordinates), dimensions, sources, list_rank, whole_rank }
    }

    /// Where the element of the list at `indices` lies in the whole.
    fn locate(&self, tensors: &mut Bufferizer<'_, '_>, indices: &[ValueId]) -> ValueList {
        let (list, within) = indices.split_at(self.list_rank);
        let index = |dimension: usize| match self.dimensions.binary_search(&(dimension as i64)) {
            Ok(position) => {
                let place = [list, &[tensors.index(Size::Static(position as i64))]].concat();
                let coordinate = tensors.insert_value(Load::build(self.coordinates, &place));
                as_index(tensors, coordinate)
            }
            Err(_) => within[self.sources[self.list_rank..].partition_point(|&source| source < dimension)],
        };
        (0..self.whole_rank).map(index).collect()
    }
}

pub(in crate::tensor) fn gather(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = Gather::wrap(tensors.op(id));
    let (values, dimensions, ty) =
        ([op.source(), op.indices(), op.result()].map(ValueRef::id), op.gather_dims(), op.result().ty());
    let (slices, source) = (Slices::new(tensors, values, dimensions), tensors.buffer(values[0]));
    let buffer = tensors.allocate(ty, |tensors, dimension| {
        tensors.size(if dimension < slices.list_rank { slices.coordinates } else { source }, slices.sources[dimension])
    });
    generate(tensors, buffer, |tensors, indices| {
        let place = slices.locate(tensors, indices);
        tensors.insert_value(Load::build(source, &place))
    });
    tensors.define(values[2], buffer);
    Some(())
}

pub(in crate::tensor) fn scatter(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = Scatter::wrap(tensors.op(id));
    let (values, dimensions, result) =
        ([op.dest(), op.indices(), op.source()].map(ValueRef::id), op.scatter_dims(), op.result().id());
    (op.result().ty() == op.dest().ty()).then_some(())?;
    let (slices, source) = (Slices::new(tensors, values, dimensions), tensors.buffer(values[2]));
    let (buffer, rank) = (tensors.destination(values[0], Contents::Kept), slices.sources.len());
    nest(tensors, [&[source], &[]], &[AffineMap::identity(rank as u32)], |tensors, element| {
        let indices = loop_indices(tensors, rank);
        let place = slices.locate(tensors, &indices);
        tensors.insert(Store::build(element[0], buffer, &place));
        ValueList::new()
    });
    tensors.define(result, buffer);
    Some(())
}
