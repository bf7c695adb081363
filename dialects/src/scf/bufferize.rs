//! How `scf.forall` looks on buffers. The other ops only pass tensors on, which needs no rule.

use tenure_core::bufferize::{Bufferizer, Contents};
use tenure_core::prelude::*;

use super::{Forall, InParallel};
use crate::common::slice::Slice;
use crate::memref::Alloc;
use crate::tensor::{ExtractSlice, ParallelInsertSlice, copy_to_slice};

fn is_update(each: Use<'_>) -> bool {
    each.user.is::<ParallelInsertSlice>() && each.index == 1
}

/// Whether an iteration reads no more of `shared` than the one slice that it replaces, so that none sees another's work.
fn reads_only_own_slice(shared: ValueRef<'_>) -> bool {
    let mut updates = shared.uses().filter(|&each| is_update(each)).map(|each| Slice::of(each.user).window());
    let own = updates.next().filter(|_| updates.next().is_none());
    let is_own = |op: OpRef<'_>| op.is::<ExtractSlice>() && Some(Slice::of(op).window()) == own;
    shared.uses().all(|each| is_update(each) || is_own(each.user))
}

/// Makes the `chosen` uses of `shared` take a tensor that lies in `buffer`.
fn redirect(tensors: &mut Bufferizer<'_, '_>, shared: ValueId, buffer: ValueId, chosen: fn(Use<'_>) -> bool) {
    let ty = tensors.type_of(shared);
    let tensor = tensors.placeholder(ty);
    tensors.replace_uses_where(shared, tensor, chosen);
    tensors.define_foreign(tensor, buffer, false);
}

pub(super) fn forall(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = Forall::wrap(tensors.op(id));
    let (rank, block, region) = (op.rank(), op.region().entry()?.id(), op.region().id());
    let (outputs, shared, results) = (op.outputs().ids(), op.shared().ids(), op.results().ids());
    (!outputs.is_empty()).then_some(())?;
    let [lower, upper, step] = [op.lower(), op.upper(), op.step()].map(Values::ids);
    let like = NewOp::like(*op);
    let new =
        NewOp { properties: like.properties, attributes: like.attributes, ..Forall::build(&lower, &upper, &step, &[]) };
    for ((output, shared), result) in outputs.into_iter().zip(shared).zip(results) {
        let in_place = reads_only_own_slice(tensors.value(shared));
        let written = if in_place { tensors.destination(output, Contents::Kept) } else { tensors.copy_of(output) };
        let read = if in_place { written } else { tensors.buffer(output) };
        redirect(tensors, shared, written, is_update);
        redirect(tensors, shared, read, |_| true);
        tensors.define(result, written);
    }
    tensors.erase_arguments(block, |index| index >= rank);
    let region = tensors.take_region(region);
    tensors.insert(new.with("operandSegmentSizes", None).region(region));
    Some(())
}

pub(super) fn in_parallel(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let op = tensors.op(id);
    let updates: Vec<_> = op.region(0).ops().map(|it| (it.id(), it.operand(0).id(), it.operand(1).id())).collect();
    (!updates.is_empty() && op.parent()?.results().is_empty()).then_some(())?;
    // One update must not change what a later one takes, which may be a view of a shared tensor.
    let mut sources = ValueList::new();
    for (position, &(_, source, _)) in updates.iter().enumerate() {
        let buffer = tensors.buffer(source);
        let allocation = tensors.value(buffer).defining_op().filter(|op| op.is::<Alloc>());
        let is_own = allocation.is_some_and(|op| op.block() == tensors.op(id).block());
        sources.push(if position > 0 && !is_own { tensors.copy_of(source) } else { buffer });
    }
    for ((update, _, shared), source) in updates.into_iter().zip(sources) {
        let buffer = tensors.buffer(shared);
        copy_to_slice(tensors, update, source, buffer);
    }
    let region = tensors.create_region();
    tensors.append_block(region, []);
    tensors.insert(InParallel::build().region(region));
    Some(())
}
