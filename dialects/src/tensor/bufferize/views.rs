//! Ops on shapes and slices, which become views wherever the layout allows one.

use std::ops::Range;

use tenure_core::bufferize::{Bufferizer, Contents, buffer_type};
use tenure_core::prelude::*;

use super::elements::as_index;
use crate::common::bufferize::view_of;
use crate::common::mixed::{self, Sizes};
use crate::common::reassociation;
use crate::common::shapes::shape_of;
use crate::common::slice::{Slice, dropped_dimensions};
use crate::memref::{self, layout};
use crate::tensor::{ExpandShape, FromElements};

/// The first operand and the result of `id`.
fn ends(tensors: &Bufferizer<'_, '_>, id: OpId) -> (ValueId, ValueId) {
    (tensors.op(id).operand(0).id(), tensors.op(id).result(0).id())
}

fn ranked(tensors: &Bufferizer<'_, '_>, buffer: ValueId) -> &'static MemRefType {
    tensors.type_of(buffer).as_memref().expect("a ranked tensor lies in a ranked buffer")
}

pub(in crate::tensor) fn dim(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let ((source, result), index) = (ends(tensors, id), tensors.op(id).operand(1));
    let (known, index) = (index.constant_int().and_then(|at| usize::try_from(at).ok()), index.id());
    let buffer = tensors.buffer(source);
    let size = match known.and_then(|at| *tensors.value(buffer).extents().get(at)?) {
        Some(size) => tensors.index(size),
        None => tensors.insert_value(memref::Dim::build(buffer, index)),
    };
    tensors.replace_uses(result, size);
    Some(())
}

pub(in crate::tensor) fn rank(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (source, result) = ends(tensors, id);
    let buffer = tensors.buffer(source);
    let rank = tensors.insert_value(memref::Rank::build(buffer));
    tensors.replace_uses(result, rank);
    Some(())
}

/// Says that `result` lies in what `make` makes of the buffer of `source`, or of a dense copy unless that `suits`.
fn define_reshape(
    tensors: &mut Bufferizer<'_, '_>,
    (source, result): (ValueId, ValueId),
    suits: impl FnOnce(&MemRefType) -> bool,
    make: impl FnOnce(&mut Bufferizer<'_, '_>, ValueId) -> ValueId,
) {
    let buffer = tensors.buffer(source);
    if tensors.type_of(buffer).as_memref().is_none_or(|ty| ty.layout.is_none() || suits(ty)) {
        let view = make(tensors, buffer);
        tensors.define_view(result, view, source, true);
    } else {
        let copy = tensors.copy_of(source);
        let view = make(tensors, copy);
        tensors.define(result, view);
    }
}

pub(in crate::tensor) fn cast(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let ends @ (_, result) = ends(tensors, id);
    let shape = tensors.type_of(result).shape();
    // An unranked buffer is always dense, so that it can be given a rank again.
    define_reshape(
        tensors,
        ends,
        |_| shape.is_some(),
        |tensors, buffer| {
            let own = tensors.type_of(buffer);
            let (element, memory_space) = (own.element_or_self(), own.memory_space());
            let layout = own.as_memref().and_then(|ty| ty.layout);
            let ty = match shape {
                Some(shape) => MemRefType { shape: shape.into(), element, layout, memory_space }.into(),
                None => Type::new(TypeKind::UnrankedMemRef { element, memory_space }),
            };
            if ty == own { buffer } else { tensors.insert_value(memref::Cast::build(buffer).result(ty)) }
        },
    );
    Some(())
}

fn expanded(tensors: &mut Bufferizer<'_, '_>, buffer: ValueId, sizes: Sizes, groups: &[Range<usize>]) -> ValueId {
    let (values, shape) = mixed::split(sizes);
    if shape.len() == ranked(tensors, buffer).shape.len() {
        return buffer;
    }
    // The source of an expansion is static just where its groups are.
    let source = MemRefType {
        shape: reassociation::collapsed_shape(&shape, groups)[..].into(),
        ..ranked(tensors, buffer).clone()
    };
    let ty = layout::expanded(&source, &shape, groups).expect("buffers of tensors are strided");
    let buffer = memref::BUILDER.cast(tensors, buffer, source.into()).unwrap_or(buffer);
    let op = memref::ExpandShape::build(buffer, &values).with("reassociation", reassociation::to_attr(groups));
    tensors.insert_value(op.with("static_output_shape", Attr::i64_array(&shape)).result(ty.into()))
}

fn collapsed(tensors: &mut Bufferizer<'_, '_>, buffer: ValueId, groups: &[Range<usize>]) -> ValueId {
    let source = ranked(tensors, buffer);
    if source.shape.len() == groups.len() {
        return buffer;
    }
    let ty = layout::collapsed(source, groups).expect("the layout was found to allow it");
    let op = memref::CollapseShape::build(buffer).with("reassociation", reassociation::to_attr(groups));
    tensors.insert_value(op.result(ty.into()))
}

/// Whether the type shows that the elements of each group are evenly spaced. The op would take that on trust.
fn can_collapse(ty: &MemRefType, groups: &[Range<usize>]) -> bool {
    let Some((strides, _)) = ty.strides_and_offset() else { return false };
    let is_known = |group: &Range<usize>| {
        group.len() == 1
            || !(strides[group.clone()].contains(&DYNAMIC) || ty.shape[group.start + 1..group.end].contains(&DYNAMIC))
    };
    groups.iter().all(is_known) && layout::collapsed(ty, groups).is_some()
}

pub(in crate::tensor) fn expand_shape(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let expand = ExpandShape::wrap(tensors.op(id));
    let given = mixed::join(expand.output_shape(), expand.static_output_shape());
    let (shape, groups) = (shape_of(expand.result().ty()), reassociation::groups(expand.reassociation())?);
    let sizes = as_typed(tensors, shape, |_, dimension| given[dimension]);
    define_reshape(tensors, ends(tensors, id), |_| true, |tensors, buffer| expanded(tensors, buffer, sizes, &groups));
    Some(())
}

/// The sizes of `shape`, with a value from `size` for each dynamic one.
fn as_typed(
    tensors: &mut Bufferizer<'_, '_>,
    shape: &[i64],
    mut size: impl FnMut(&mut Bufferizer<'_, '_>, usize) -> Size,
) -> Sizes {
    let typed = |(dimension, &typed)| match typed {
        DYNAMIC => {
            let size = size(tensors, dimension);
            Size::Dynamic(tensors.index(size))
        }
        _ => Size::Static(typed),
    };
    shape.iter().enumerate().map(typed).collect()
}

pub(in crate::tensor) fn collapse_shape(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let groups = reassociation::groups(tensors.op(id).property("reassociation")?)?;
    define_reshape(
        tensors,
        ends(tensors, id),
        |ty| can_collapse(ty, &groups),
        |tensors, buffer| collapsed(tensors, buffer, &groups),
    );
    Some(())
}

/// The element at `position` of the tensor `shape`, as a size. Front ends make it from sizes, and those are used as they are.
fn shape_element(tensors: &mut Bufferizer<'_, '_>, shape: ValueId, position: usize) -> Size {
    let given = tensors.value(shape).defining_op().filter(|op| op.is::<FromElements>()).map(|op| op.operand(position));
    let is_widened = |op: &OpRef<'_>| op.is::<crate::arith::IndexCast>() && op.result(0).ty() == Type::I64;
    let element = given.map(|value| value.defining_op().filter(is_widened).map_or(value, |cast| cast.operand(0)).id());
    let element = element.unwrap_or_else(|| {
        let (buffer, position) = (tensors.buffer(shape), tensors.index(Size::Static(position as i64)));
        tensors.insert_value(memref::Load::build(buffer, &[position]))
    });
    Size::Dynamic(as_index(tensors, element))
}

/// How many dimensions at the start, and then at the end, a reshape surely keeps. Each side has at least one more.
fn common_ends(from: &[i64], to: &[i64]) -> (usize, usize) {
    let (most, same) = (from.len().min(to.len()) - 1, |(left, right): &(&i64, &i64)| left == right && **left > 0);
    let leading = from.iter().zip(to).take(most).take_while(same).count();
    (leading, from.iter().rev().zip(to.iter().rev()).take(most - leading).take_while(same).count())
}

/// Merges the dimensions that change and splits them again, so that sizes stay values and need no memory.
pub(in crate::tensor) fn reshape(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (ends @ (source, result), shape) = (ends(tensors, id), tensors.op(id).operand(1).id());
    let (from, to) = (tensors.type_of(source).shape(), tensors.type_of(result).shape());
    let Some((from, to)) = from.zip(to).filter(|(from, to)| !from.is_empty() && !to.is_empty()) else {
        let (ty, source_buffer) = (buffer_type(tensors.type_of(result))?, tensors.plain_buffer(source));
        let (shape, _) = (tensors.plain_buffer(shape), tensors.expose(source));
        let view = tensors.insert_value(memref::Reshape::build(source_buffer, shape).result(ty));
        tensors.define_foreign(result, view, false);
        return Some(());
    };
    let sizes = as_typed(tensors, to, |tensors, position| shape_element(tensors, shape, position));
    let (leading, trailing) = common_ends(from, to);
    let groups = |rank: usize| -> Vec<_> {
        let single = |at: usize| at..at + 1;
        (0..leading)
            .map(single)
            .chain(Some(leading..rank - trailing))
            .chain((rank - trailing..rank).map(single))
            .collect()
    };
    let (merged, split) = (groups(from.len()), groups(to.len()));
    define_reshape(
        tensors,
        ends,
        |ty| can_collapse(ty, &merged),
        |tensors, buffer| {
            let buffer = collapsed(tensors, buffer, &merged);
            expanded(tensors, buffer, sizes, &split)
        },
    );
    Some(())
}

/// The view of `buffer` that the slicing op `id` means, as which it has a tensor of type `part`.
fn slice_of(tensors: &mut Bufferizer<'_, '_>, id: OpId, buffer: ValueId, part: Type) -> ValueId {
    let slice = Slice::of(tensors.op(id));
    let [offsets, sizes, strides] =
        [slice.offsets, slice.sizes, slice.strides].map(|it| mixed::join(it.values, it.statics));
    let window =
        (0..sizes.len()).map(|at| Span { offset: offsets[at], size: sizes[at], stride: strides[at] }).collect();
    let dropped = dropped_dimensions(slice.sizes.statics, shape_of(part)).expect("the op is verified");
    view_of(tensors, buffer, window, &dropped)
}

pub(in crate::tensor) fn extract_slice(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (source, result) = ends(tensors, id);
    let buffer = tensors.buffer(source);
    let view = slice_of(tensors, id, buffer, tensors.type_of(result));
    tensors.define_view(result, view, source, false);
    Some(())
}

/// Copies `source` to where the op `id` inserts its first operand in `buffer`.
pub(crate) fn copy_to_slice(tensors: &mut Bufferizer<'_, '_>, id: OpId, source: ValueId, buffer: ValueId) {
    let target = slice_of(tensors, id, buffer, tensors.op(id).operand(0).ty());
    tensors.copy(source, target);
}

pub(in crate::tensor) fn insert_slice(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let ((source, result), whole) = (ends(tensors, id), tensors.op(id).operand(1).id());
    let (source, buffer) = (tensors.buffer(source), tensors.destination(whole, Contents::Kept));
    copy_to_slice(tensors, id, source, buffer);
    tensors.define(result, buffer);
    Some(())
}
