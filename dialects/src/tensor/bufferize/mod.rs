//! How the `tensor` ops look on buffers.

pub(super) mod creation;
pub(super) mod elements;
pub(super) mod views;

use tenure_core::bufferize::Bufferizer;
use tenure_core::prelude::*;

/// A new buffer for the result of `id`, whose dynamic sizes are its operands from `first` on.
fn allocate_result(tensors: &mut Bufferizer<'_, '_>, id: OpId, first: usize) -> (ValueId, ValueId) {
    let (op, mut next) = (tensors.op(id), first..);
    let (result, operands) = (op.result(0), op.operands().ids());
    let (result, ty) = (result.id(), result.ty());
    (result, tensors.allocate(ty, |_, _| Size::Dynamic(operands[next.next().unwrap_or(first)])))
}
