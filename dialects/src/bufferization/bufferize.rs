//! How the `bufferization` ops look on buffers, and the ones that bufferization makes.

use tenure_core::bufferize::{Bufferizer, Contents, buffer_type};
use tenure_core::prelude::*;

use super::{AllocTensor, CloneOp, MaterializeInDestination, ToBuffer, ToTensor};
use crate::memref;

pub(super) struct Border;

impl TensorBuilder for Border {
    fn to_tensor(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId, ty: Type) -> ValueId {
        rewriter.insert_value(ToTensor::build(buffer).result(ty))
    }

    fn to_buffer(&self, rewriter: &mut Rewriter<'_>, tensor: ValueId, ty: Type) -> ValueId {
        rewriter.insert_value(ToBuffer::build(tensor).with("read_only", Attr::UNIT).result(ty))
    }

    fn copy_tensor(&self, rewriter: &mut Rewriter<'_>, tensor: ValueId) -> ValueId {
        let ty = rewriter.value(tensor).ty();
        rewriter.insert_value(NewOp::new(AllocTensor::def()).group(None).operand(tensor).group(None).result(ty))
    }

    fn clone_unranked(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId) -> ValueId {
        let ty = rewriter.value(buffer).ty();
        rewriter.insert_value(CloneOp::build(buffer).result(ty))
    }
}

pub(super) fn alloc_tensor(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = AllocTensor::wrap(tensors.op(id));
    let (result, source, mut sizes) =
        (op.result().id(), op.copy().map(ValueRef::id), op.dynamic_sizes().ids().into_iter());
    let ty = MemRefType { memory_space: op.memory_space(), ..buffer_type(op.result().ty())?.as_memref()?.clone() };
    match source {
        Some(source) => {
            let copy =
                if ty.memory_space.is_some() { tensors.copy_as(source, ty.into()) } else { tensors.copy_of(source) };
            tensors.define(result, copy);
        }
        None => {
            let buffer = tensors.allocate(ty.into(), |_, _| Size::Dynamic(sizes.next().expect("the op is verified")));
            tensors.define_undefined(result, buffer);
        }
    }
    Some(())
}

/// The tensor's buffer may have been handed on by now, so it is freed like any other, after its last use.
pub(super) fn dealloc_tensor(_: &mut Bufferizer<'_, '_>, _: OpId) -> Option<()> {
    Some(())
}

pub(super) fn to_tensor(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = ToTensor::wrap(tensors.op(id));
    let (buffer, result, is_writable) = (op.buffer(), op.result().id(), op.writable().is_some());
    // Rules count on strides, and on unranked buffers being dense.
    buffer.ty().as_memref()?.strides_and_offset()?;
    let buffer = buffer.id();
    tensors.define_foreign(result, buffer, is_writable);
    Some(())
}

/// Whether every buffer of type `from` is one of type `to`.
fn always_fits(from: Type, to: Type) -> bool {
    let fits = |from: &MemRefType, to: &MemRefType| {
        let ((strides, offset), (wanted, wanted_offset)) = from.strides_and_offset().zip(to.strides_and_offset())?;
        let mut pairs = strides.into_iter().zip(wanted).chain([(offset, wanted_offset)]);
        Some(to.layout.is_some() && pairs.all(|(own, wanted)| own == wanted || wanted == DYNAMIC))
    };
    let types = from.as_memref().zip(to.as_memref()).filter(|_| memref::can_cast(from, to));
    from == to || types.and_then(|(from, to)| fits(from, to)) == Some(true)
}

pub(super) fn to_buffer(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = ToBuffer::wrap(tensors.op(id));
    let (tensor, result, ty, is_read_only) =
        (op.tensor().id(), op.buffer().id(), op.buffer().ty(), op.read_only().is_some());
    let own = tensors.buffer(tensor);
    let dense = ty.as_memref().map_or(ty, |ty| MemRefType { layout: None, ..ty.clone() }.into());
    let buffer = match always_fits(tensors.type_of(own), ty) {
        true if is_read_only => tensors.expose(tensor),
        _ if ty.is_unranked_memref() || !always_fits(dense, ty) => return None,
        true => tensors.destination(tensor, Contents::Kept),
        false => tensors.copy_as(tensor, dense),
    };
    let buffer = memref::BUILDER.cast(tensors, buffer, ty)?;
    tensors.replace_uses(result, buffer);
    Some(())
}

pub(super) fn materialize(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = MaterializeInDestination::wrap(tensors.op(id));
    let (source, dest, result) = (op.source().id(), op.dest().id(), op.result().map(ValueRef::id));
    op.dest().ty().rank()?;
    let source = tensors.buffer(source);
    let target = if result.is_some() { tensors.destination(dest, Contents::Overwritten) } else { dest };
    if source != target {
        tensors.copy(source, target);
    }
    result.into_iter().for_each(|result| tensors.define(result, target));
    Some(())
}
