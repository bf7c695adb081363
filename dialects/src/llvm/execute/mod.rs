//! Runs the ops on stack slots, and those that the scalar passes put in their place.
//!
//! Data lies as on x86-64, whatever the module says. Arbitrary bits, as in `undef`, a new slot or a frozen poison, are
//! one fixed pattern, so only poison is undefined.

mod memory;
mod values;

use std::rc::Rc;

use tenure_core::exec::{Execute, FaultKind, Kernel, Machine, Run, StackMark, Undefined, Value, truncate};
use tenure_core::prelude::*;

use self::values::Filling;
use super::values::Constant;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name().strip_prefix("llvm.")? {
        "mlir.constant" if Constant::wrap(op).value().scalar_bits().is_some() => values::constant,
        "mlir.undef" => |machine, op| values::fill(machine, op, Filling::Arbitrary),
        "mlir.zero" => |machine, op| values::fill(machine, op, Filling::Zero),
        "mlir.poison" => |machine, op| values::fill(machine, op, Filling::Poison),
        "freeze" => values::freeze,
        "bitcast" => values::bitcast,
        "extractvalue" | "insertvalue" => values::member,
        "extractelement" | "insertelement" => values::lane,
        "alloca" => memory::alloca,
        "getelementptr" => memory::element_address,
        "load" | "store" => memory::access,
        "intr.memcpy" | "intr.memmove" | "intr.memcpy.inline" => memory::copy,
        "intr.memset" | "intr.memset.inline" => memory::fill,
        "intr.lifetime.start" | "intr.lifetime.end" | "intr.invariant.end" => |_, _| Ok(()),
        "intr.invariant.start" | "intr.launder.invariant.group" | "intr.strip.invariant.group" => |machine, op| {
            machine.set(op.result(0), machine.get(op.operand(0)).clone());
            Ok(())
        },
        "intr.stacksave" => |machine, op| {
            machine.set(op.result(0), Value::Dialect(Rc::new(machine.stack_mark())));
            Ok(())
        },
        "intr.stackrestore" => restore_stack,
        _ => return None,
    })
}

/// The kernels of the ops that move bits, unless a flag makes more of their results poison.
pub(super) fn kernel(op: OpRef<'_>, _: usize) -> Option<Kernel> {
    let width = op.results().first()?.ty().element_or_self().lane_width()?;
    let shift = move |by: u64| if by < width.into() { Ok(by) } else { Err(Undefined::Poison) };
    let has_flags = op.property_slots().iter().flatten().any(|flags| flags.as_int() != Some(0));
    Some(match op.name().strip_prefix("llvm.").filter(|_| !has_flags)? {
        "and" => Kernel::new(|a, b, _| Ok(a & b)),
        "or" => Kernel::new(|a, b, _| Ok(a | b)),
        "shl" => Kernel::new(move |a, b, _| Ok(truncate(a << shift(b)?, width))),
        "lshr" => Kernel::new(move |a, b, _| Ok(a >> shift(b)?)),
        "zext" | "trunc" => Kernel::new(move |a, _, _| Ok(truncate(a, width))),
        _ => return None,
    })
}

fn restore_stack<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let mark = machine.get(op.operand(0)).downcast::<StackMark>().copied();
    let mark = mark.ok_or_else(|| FaultKind::Undefined.because("the pointer is no saved stack"))?;
    machine.restore_stack(mark, op.location());
    Ok(())
}
