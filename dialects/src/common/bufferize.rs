//! What the rules that turn tensors into buffers share: arithmetic on sizes, windows, and nests over elements.

use smallvec::SmallVec;
use tenure_core::bufferize::Bufferizer;
use tenure_core::prelude::*;

use super::mixed::{self, Sizes};
use crate::linalg;

/// The value of `map`'s one result for `inputs`.
pub(crate) fn apply(tensors: &mut Bufferizer<'_, '_>, expr: AffineExpr, inputs: &[Size]) -> Size {
    let mut positions = 0..;
    let input = |size: &Size| match size.as_static() {
        Some(number) => AffineExpr::constant(number),
        None => AffineExpr::dim(positions.next().unwrap_or_default()),
    };
    let (expr, (values, _)) =
        (expr.replace(&inputs.iter().map(input).collect::<Vec<_>>(), &[]), mixed::split(inputs.iter().copied()));
    let expr = expr.simplified(values.len() as u32, 0);
    match (expr.as_constant(), expr.as_dim()) {
        (Some(number), _) => Size::Static(number),
        (_, Some(position)) => Size::Dynamic(values[position as usize]),
        _ => {
            let map = Attr::affine_map(AffineMap::new(values.len() as u32, 0, [expr]));
            Size::Dynamic(tensors.insert_value(crate::affine::Apply::build(&values).with("map", map)))
        }
    }
}

/// The sum of `terms`.
pub(crate) fn sum(tensors: &mut Bufferizer<'_, '_>, terms: &[Size]) -> Size {
    let add = |all, position| AffineExpr::binary(AffineOp::Add, all, AffineExpr::dim(position));
    apply(tensors, (0..terms.len() as u32).fold(AffineExpr::constant(0), add), terms)
}

/// All sizes of a ranked buffer, static just where its type is.
pub(crate) fn sizes(tensors: &mut Bufferizer<'_, '_>, buffer: ValueId) -> Sizes {
    let shape = tensors.type_of(buffer).shape().unwrap_or_default();
    let size = |(dimension, &size)| match size {
        DYNAMIC => {
            let size = tensors.size(buffer, dimension);
            Size::Dynamic(tensors.index(size))
        }
        _ => Size::Static(size),
    };
    shape.iter().enumerate().map(size).collect()
}

/// A view of `window` in `buffer`, which must be strided, without the `dropped` dimensions.
pub(crate) fn view_of(tensors: &mut Bufferizer<'_, '_>, buffer: ValueId, window: Window, dropped: &[usize]) -> ValueId {
    let kind = ViewKind::Slice { window, dropped: dropped.into() };
    crate::memref::BUILDER.view(tensors, buffer, &kind, &[]).expect("a strided buffer has a view of every window")
}

/// A view of the box in `buffer` that starts at `offsets` and has the shape of the buffer `like`.
pub(crate) fn box_like(tensors: &mut Bufferizer<'_, '_>, buffer: ValueId, offsets: &[Size], like: ValueId) -> ValueId {
    let span = |(&offset, size)| Span { offset, size, stride: Size::Static(1) };
    let window = offsets.iter().zip(sizes(tensors, like)).map(span).collect();
    view_of(tensors, buffer, window, &[])
}

/// Makes parallel loops over the buffers `inputs` and `outputs`, each of which has one of `maps`. `compute` is given
/// the inputs' elements, and makes those of the outputs at the place inside the loops.
pub(crate) fn nest(
    tensors: &mut Bufferizer<'_, '_>,
    [inputs, outputs]: [&[ValueId]; 2],
    maps: &[AffineMap],
    compute: impl FnOnce(&mut Bufferizer<'_, '_>, &[ValueId]) -> ValueList,
) {
    let (place, payload) = (tensors.place().expect("rules have a place"), tensors.create_region());
    let elements: TypeList = inputs.iter().chain(outputs).map(|&it| tensors.type_of(it).element_or_self()).collect();
    let block = tensors.append_block(payload, elements);
    let arguments = tensors.block(block).arguments().ids();
    tensors.at(Place::End(block));
    let yielded = compute(tensors, &arguments[..inputs.len()]);
    tensors.at(Place::End(block)).insert(linalg::Yield::build(&yielded));
    let iterators = vec![IteratorKind::Parallel; maps[0].dims as usize];
    linalg::BUILDER.nest(tensors.at(place), NewNest { inputs, outputs, maps, iterators: &iterators, payload });
}

/// Inside a [`nest`], the indices of its `count` loops.
pub(crate) fn loop_indices(tensors: &mut Bufferizer<'_, '_>, count: usize) -> ValueList {
    (0..count).map(|position| linalg::BUILDER.loop_index(tensors, position)).collect()
}

/// Sets each element of `buffer` to what `compute` makes of its indices.
pub(crate) fn generate(
    tensors: &mut Bufferizer<'_, '_>,
    buffer: ValueId,
    compute: impl FnOnce(&mut Bufferizer<'_, '_>, &[ValueId]) -> ValueId,
) {
    let rank = tensors.type_of(buffer).rank().unwrap_or(0);
    nest(tensors, [&[], &[buffer]], &[AffineMap::identity(rank as u32)], |tensors, _| {
        let indices = loop_indices(tensors, rank);
        SmallVec::from_elem(compute(tensors, &indices), 1)
    });
}

/// Sets each element of `buffer` to `value`.
pub(crate) fn fill(tensors: &mut Bufferizer<'_, '_>, value: ValueId, buffer: ValueId) {
    if linalg::BUILDER.fill(tensors, value, buffer).is_none() {
        generate(tensors, buffer, |_, _| value);
    }
}

/// The rule of an op that works lane by lane: it becomes a nest around its scalar twin.
pub(crate) fn lanewise(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = tensors.op(id);
    lanes_as(tensors, id, NewOp::like(op))
}

/// Like [`lanewise`], with `scalar` as the op on elements. Its operands and results are set here.
pub(crate) fn lanes_as(tensors: &mut Bufferizer<'_, '_>, id: OpId, mut scalar: NewOp) -> Option<()> {
    let op = tensors.op(id);
    let rank = op.results().first()?.ty().as_tensor()?.shape.len();
    let given: ValueList = op.operands().filter(|value| value.ty().is_tensor()).map(ValueRef::id).collect();
    let is_alike = |ty: Type| ty.rank() == Some(rank) && ty.element_or_self().is_scalar();
    let types = op.operands().types().filter(|ty| ty.is_tensor()).chain(op.results().types());
    (types.into_iter().all(is_alike) && !given.is_empty()).then_some(())?;
    let (operands, results) = (op.operands().ids(), op.results().ids());
    scalar.result_types = op.results().types().map(Type::element_or_self).collect();
    let inputs: ValueList = given.iter().map(|&tensor| tensors.buffer(tensor)).collect();
    let allocate = |&result: &ValueId| {
        let ty = tensors.type_of(result);
        tensors.allocate_like(inputs[0], ty)
    };
    let outputs: ValueList = results.iter().map(allocate).collect();
    let maps = vec![AffineMap::identity(rank as u32); inputs.len() + outputs.len()];
    nest(tensors, [&inputs, &outputs], &maps, |tensors, elements| {
        let element = |value: &ValueId| given.iter().position(|each| each == value).map_or(*value, |at| elements[at]);
        scalar.operands = operands.iter().map(element).collect();
        let scalar = tensors.insert(scalar);
        tensors.op(scalar).results().ids()
    });
    results.into_iter().zip(outputs).for_each(|(result, buffer)| tensors.define(result, buffer));
    Some(())
}
