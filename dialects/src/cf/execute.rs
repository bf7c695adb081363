//! Runs the `cf` ops that choose.

use tenure_core::exec::{Execute, FaultKind, Machine, Run};
use tenure_core::prelude::*;

use super::{Assert, Switch};

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "cf.assert" => |machine, op| {
            if machine.condition(op.operand(0))? {
                Ok(())
            } else {
                Err(FaultKind::Assertion.because(Assert::wrap(op).msg()))
            }
        },
        "cf.cond_br" => |machine, op| machine.branch(op, usize::from(!machine.condition(op.operand(0))?)),
        "cf.switch" => switch,
        _ => return None,
    })
}

fn switch<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let flag = machine.defined(machine.scalar(op.operand(0)), "a branch")?;
    let case = Switch::wrap(op).cases().position(|case| case.scalar_bits() == Some(flag));
    machine.branch(op, case.map_or(0, |case| case + 1))
}
