//! Ops that fill a new buffer.

use tenure_core::bufferize::Bufferizer;
use tenure_core::exec::Points;
use tenure_core::prelude::*;

use super::allocate_result;
use crate::arith::{AndI, CmpI, CmpIPredicate, Constant, SubI};
use crate::common::bufferize::{self as shared, box_like, fill, sum};
use crate::common::mixed::{self, Sizes};
use crate::common::shapes::shape_of;
use crate::tensor::{Concat, Pad};
use crate::{memref, scf};

pub(in crate::tensor) fn empty(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (result, buffer) = allocate_result(tensors, id, 0);
    tensors.define_undefined(result, buffer);
    Some(())
}

pub(in crate::tensor) fn splat(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (value, (result, buffer)) = (tensors.op(id).operand(0).id(), allocate_result(tensors, id, 1));
    fill(tensors, value, buffer);
    tensors.define(result, buffer);
    Some(())
}

pub(in crate::tensor) fn from_elements(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (elements, (result, buffer)) = (tensors.op(id).operands().ids(), allocate_result(tensors, id, 0));
    let shape = shape_of(tensors.type_of(result));
    let longest = shape.iter().copied().max().filter(|_| !elements.is_empty()).unwrap_or(0);
    let (numbers, mut points): (Vec<_>, _) =
        ((0..longest).map(|at| tensors.index(at.into())).collect(), Points::new(shape));
    for element in elements {
        let indices: ValueList = points.advance()?.iter().map(|&at| numbers[at as usize]).collect();
        tensors.insert(memref::Store::build(element, buffer, &indices));
    }
    tensors.define(result, buffer);
    Some(())
}

/// Makes what the region of `id` computes for `indices`. The ops in it are converted in their new place.
fn run_region(tensors: &mut Bufferizer<'_, '_>, id: OpId, indices: &[ValueId]) -> ValueId {
    let (block, place) = (tensors.op(id).region(0).entry().expect("the op is verified"), tensors.place());
    let (block, exit) = (block.id(), block.last().expect("the op is verified").id());
    tensors.inline_block(block, indices, place.expect("rules have a place"));
    let element = tensors.op(exit).operand(0).id();
    tensors.erase(exit);
    element
}

pub(in crate::tensor) fn generate(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (result, buffer) = allocate_result(tensors, id, 0);
    shared::generate(tensors, buffer, |tensors, indices| run_region(tensors, id, indices));
    tensors.define(result, buffer);
    Some(())
}

/// The one value that the region of `pad` gives for all indices. A constant in the region moves out.
fn padding_value(tensors: &mut Bufferizer<'_, '_>, pad: OpId) -> Option<ValueId> {
    let block = tensors.op(pad).region(0).entry()?;
    let value = block.last()?.operand(0);
    let is_plain = block.ops().all(|op| op.constant().is_some() || op.next().is_none());
    (is_plain && value.argument_of() != Some(block)).then_some(())?;
    let (value, inner) = (value.id(), value.defining_op().filter(|op| op.block() == Some(block)).map(OpRef::id));
    inner.into_iter().for_each(|constant| _ = tensors.move_op(constant, Place::Before(pad)));
    Some(value)
}

pub(in crate::tensor) fn pad(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let pad = Pad::wrap(tensors.op(id));
    let (low, high) = (mixed::join(pad.low(), pad.static_low()), mixed::join(pad.high(), pad.static_high()));
    let (source, result, ty) = (pad.source().id(), pad.result().id(), pad.result().ty());
    let crops = low.iter().chain(&high).any(|size| size.resolved(tensors).as_static().is_some_and(|size| size < 0));
    let (tensor, source, value) = (source, tensors.buffer(source), padding_value(tensors, id));
    let buffer = tensors.allocate(ty, |tensors, dimension| {
        let inner = tensors.size(source, dimension);
        sum(tensors, &[inner, low[dimension], high[dimension]])
    });
    let inside = match value.filter(|_| !crops) {
        Some(value) => {
            fill(tensors, value, buffer);
            copy_into(tensors, source, buffer, &low)
        }
        None => {
            let sizes = shared::sizes(tensors, source);
            let [low, sizes] =
                [low, sizes].map(|list| list.iter().map(|&size| tensors.index(size)).collect::<ValueList>());
            shared::generate(tensors, buffer, |tensors, indices| {
                pad_element(tensors, id, source, [indices, &low, &sizes])
            });
            None
        }
    };
    tensors.define(result, buffer);
    inside.into_iter().for_each(|view| tensors.note_copy(tensor, view, result));
    Some(())
}

/// One element of the result of `pad`. Its region runs only for the padding, since it may be undefined elsewhere.
fn pad_element(
    tensors: &mut Bufferizer<'_, '_>,
    pad: OpId,
    source: ValueId,
    [indices, low, sizes]: [&[ValueId]; 3],
) -> ValueId {
    let inner: ValueList =
        indices.iter().zip(low).map(|(&at, &low)| tensors.insert_value(SubI::build(at, low))).collect();
    let mut is_inside = tensors.insert_value(Constant::of(Attr::TRUE));
    for (&at, &size) in inner.iter().zip(sizes) {
        // As an unsigned number, a negative index is past the end too.
        let fits = tensors.insert_value(CmpI::build(at, size).with("predicate", Attr::i64(CmpIPredicate::Ult as i64)));
        is_inside = tensors.insert_value(AndI::build(is_inside, fits));
    }
    let element = tensors.type_of(source).element_or_self();
    let choice = tensors.insert(scf::If::build(is_inside).result(element));
    for index in 0..2 {
        let region = tensors.op(choice).region(index).id();
        let block = tensors.append_block(region, []);
        tensors.at(Place::End(block));
        let value = match index {
            0 => tensors.insert_value(memref::Load::build(source, &inner)),
            _ => run_region(tensors, pad, indices),
        };
        tensors.at(Place::End(block)).insert(scf::Yield::build(&[value]));
    }
    tensors.op(choice).result(0).id()
}

/// Copies `source` into `buffer` from `offsets` on. A view of no elements may not start at the end, so none is made.
/// Gives the view.
fn copy_into(tensors: &mut Bufferizer<'_, '_>, source: ValueId, buffer: ValueId, offsets: &[Size]) -> Option<ValueId> {
    let is_empty = [source, buffer].iter().any(|&each| shape_of(tensors.type_of(each)).contains(&0));
    (!is_empty).then(|| {
        let target = box_like(tensors, buffer, offsets, source);
        tensors.copy(source, target);
        target
    })
}

pub(in crate::tensor) fn concat(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let concat = Concat::wrap(tensors.op(id));
    let (joined, result, ty) = (concat.dim() as usize, concat.result().id(), concat.result().ty());
    let inputs: ValueList = concat.inputs().ids().into_iter().map(|tensor| tensors.buffer(tensor)).collect();
    let mut starts = vec![Size::Static(0)];
    for &input in &inputs {
        let terms = [starts[starts.len() - 1], tensors.size(input, joined)];
        starts.push(sum(tensors, &terms));
    }
    let size = |tensors: &mut Bufferizer<'_, '_>, at| {
        if at == joined { starts[inputs.len()] } else { tensors.size(inputs[0], at) }
    };
    let buffer = tensors.allocate(ty, size);
    for (&input, &start) in inputs.iter().zip(&starts) {
        let mut offsets = Sizes::from_elem(Size::Static(0), shape_of(ty).len());
        offsets[joined] = start;
        copy_into(tensors, input, buffer, &offsets);
    }
    tensors.define(result, buffer);
    Some(())
}
