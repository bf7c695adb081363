//! Runs the `tensor` ops that make a tensor, or work on one element.

use tenure_core::exec::{Execute, Machine, Run};
use tenure_core::prelude::*;

use crate::common::execute::dim;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "tensor.empty" => empty,
        "tensor.extract" => extract,
        "tensor.insert" => insert,
        "tensor.dim" => dim,
        "tensor.cast" => |machine, op| {
            machine.set(op.result(0), machine.get(op.operand(0)).clone());
            Ok(())
        },
        _ => return None,
    })
}

fn empty<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let ty = op.result(0).ty();
    let buffer = machine.allocate_tensor(ty, &machine.sizes(ty.shape().unwrap_or_default(), op.operands())?)?;
    machine.set_tensor(op.result(0), buffer, true);
    Ok(())
}

fn extract<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.buffer(op.operand(0))?, machine.indices(op.operands().slice(1..))?);
    let value = machine.load(&buffer, &indices)?;
    machine.set(op.result(0), value);
    Ok(())
}

fn insert<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.destination(op, op.operand(1))?, machine.indices(op.operands().slice(2..))?);
    machine.store(&buffer, &indices, &machine.get(op.operand(0)).clone())?;
    machine.set_tensor(op.result(0), buffer, true);
    Ok(())
}
