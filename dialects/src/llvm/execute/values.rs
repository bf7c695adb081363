//! Constants, casts, and the parts of aggregates and vectors.

use std::rc::Rc;

use tenure_core::exec::{DialectValue, FaultKind, Machine, Run, Scalar, Value, truncate};
use tenure_core::prelude::*;

use crate::llvm::types::{self, Aggregate};
use crate::llvm::values::Constant;

/// Each byte that may be anything.
pub(super) const ARBITRARY: u64 = 0xA5A5_A5A5_A5A5_A5A5;

/// A struct or an array.
#[derive(Debug)]
pub(super) struct Members(pub(super) Vec<Value>);

impl DialectValue for Members {}

#[derive(Clone, Copy)]
pub(super) enum Filling {
    Arbitrary,
    Zero,
    Poison,
}

/// The aggregate of what `make` gives for each index and type.
pub(super) fn assemble<'a>(
    machine: &mut Machine<'a>,
    aggregate: Aggregate,
    mut make: impl FnMut(&mut Machine<'a>, i64, Type) -> Run<Value>,
) -> Run<Value> {
    let mut members = Vec::new();
    while let Some(ty) = aggregate.member(members.len() as i64) {
        machine.spend(64)?;
        members.push(with_stack(|| make(machine, members.len() as i64, ty))?);
    }
    Ok(Value::Dialect(Rc::new(Members(members))))
}

pub(super) fn members(value: &Value) -> Run<&[Value]> {
    let members = value.downcast::<Members>().map(|members| &members.0[..]);
    members.ok_or_else(|| FaultKind::Unsupported.because("the aggregate comes from an op that can't be run"))
}

fn width(ty: Type) -> Run<u32> {
    let width = ty.element_or_self().lane_width();
    width.ok_or_else(|| FaultKind::Unsupported.because(format!("values of type '{ty}' have no bits here")))
}

/// A pointer that points to no slot is undefined.
fn filled(machine: &mut Machine<'_>, ty: Type, filling: Filling) -> Run<Value> {
    if let Some(aggregate) = types::aggregate(ty) {
        return assemble(machine, aggregate, |machine, _, ty| filled(machine, ty, filling));
    }
    let lane = match (filling, width(ty)) {
        (Filling::Arbitrary, Ok(width)) => Scalar::new(truncate(ARBITRARY, width)),
        (Filling::Zero, Ok(_)) => Scalar::new(0),
        _ => return Ok(machine.poison_of(ty)),
    };
    Ok(ty.element_count().map_or(lane.into(), |lanes| vec![lane; lanes as usize].into()))
}

pub(super) fn fill(machine: &mut Machine<'_>, op: OpRef<'_>, filling: Filling) -> Run {
    filled(machine, op.result(0).ty(), filling).map(|value| machine.set(op.result(0), value))
}

pub(super) fn constant<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let value = Constant::wrap(op).value();
    let bits = value.as_int().map(|number| number as u64).or(value.scalar_bits()).unwrap_or(0);
    machine.set(op.result(0), Scalar::new(truncate(bits, width(op.result(0).ty())?)));
    Ok(())
}

pub(super) fn freeze<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let arbitrary = Scalar::new(truncate(ARBITRARY, width(op.result(0).ty())?));
    let lanes = machine.get(op.operand(0)).lanes().iter();
    let lanes: Vec<_> = lanes.map(|&lane| if lane.is_defined() { lane } else { arbitrary }).collect();
    machine.set_lanes(op.result(0), &lanes);
    Ok(())
}

/// A lane of the result is poison if any of its bits comes from one that is.
pub(super) fn bitcast<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (from, to, value) = (op.operand(0).ty(), op.result(0).ty(), machine.get(op.operand(0)).clone());
    if from == to {
        machine.set(op.result(0), value);
        return Ok(());
    }
    let (source, target) = (width(from)? as usize, width(to)? as usize);
    let mut lanes = vec![Scalar::new(0); to.element_count().unwrap_or(1) as usize];
    if lanes.len() * target != value.lanes().len() * source {
        return Err(FaultKind::Undefined.because(format!("'{from}' and '{to}' differ in size")));
    }
    for bit in 0..lanes.len() * target {
        let (old, new) = (value.lanes()[bit / source], &mut lanes[bit / target]);
        new.bits |= ((old.bits >> (bit % source)) & 1) << (bit % target);
        *new = new.depending_on(old);
    }
    machine.set_lanes(op.result(0), &lanes);
    Ok(())
}

/// Takes a member or, given a second operand, replaces it.
pub(super) fn member<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let position = op.property("position").and_then(Attr::as_ints).unwrap_or_default();
    let (mut value, mut around) = (machine.get(op.operand(0)).clone(), Vec::new());
    for &index in position {
        let all = members(&value)?.to_vec();
        value = all[index as usize].clone();
        around.push((all, index as usize));
    }
    if let Some(new) = op.operands().get(1) {
        value = around.into_iter().rfold(machine.get(new).clone(), |inner, (mut all, index)| {
            all[index] = inner;
            Value::Dialect(Rc::new(Members(all)))
        });
    }
    machine.set(op.result(0), value);
    Ok(())
}

/// Takes a lane or, given three operands, replaces it.
pub(super) fn lane<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (position, mut lanes) = (machine.scalar(op.value("position")), machine.get(op.operand(0)).lanes().to_vec());
    let value = match lanes.get_mut(position.bits as usize).filter(|_| position.is_defined()) {
        None => machine.poison_of(op.result(0).ty()),
        Some(lane) if op.operands().len() == 2 => (*lane).into(),
        Some(lane) => {
            *lane = machine.scalar(op.operand(1));
            lanes.into()
        }
    };
    machine.set(op.result(0), value);
    Ok(())
}
