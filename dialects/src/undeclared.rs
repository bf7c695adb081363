//! Runs some ops that no dialect here declares: they are in generic form, and the passes take them to do anything.

use std::rc::Rc;

use tenure_core::exec::{self, Execute, FaultKind, Machine, Run, StackMark, Value};
use tenure_core::prelude::*;

pub(crate) fn add_executors() {
    exec::add_executors("llvm", find);
}

/// Nothing has verified these ops, so each is known only with the operands and results that it should have.
fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match (op.name(), op.operands().len(), op.results().len()) {
        ("llvm.intr.stacksave", 0, 1) => |machine, op| {
            machine.set(op.result(0), Value::Dialect(Rc::new(machine.stack_mark())));
            Ok(())
        },
        ("llvm.intr.stackrestore", 1, 0) => restore_stack,
        _ => return None,
    })
}

fn restore_stack<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let mark = machine.get(op.operand(0)).downcast::<StackMark>().copied();
    let mark = mark.ok_or_else(|| FaultKind::Undefined.because("the pointer is no saved stack"))?;
    machine.restore_stack(mark, op.location());
    Ok(())
}
