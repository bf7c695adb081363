//! Runs some ops that no dialect here declares: they are in generic form, and the passes take them to do anything.

use std::rc::Rc;

use tenure_core::exec::{self, Execute, FaultKind, Machine, Run, StackMark, Value};
use tenure_core::prelude::*;

pub(crate) fn add_executors() {
    ["async", "gpu", "llvm"].into_iter().for_each(|dialect| exec::add_executors(dialect, find));
}

/// Nothing has verified these ops, so each is known only with the operands and results that it should have.
fn find(op: OpRef<'_>) -> Option<Execute> {
    let gives_index = op.results().types().eq([Type::INDEX]);
    Some(match (op.name(), op.operands().len(), op.results().len()) {
        ("async.execute", ..) => |machine, op| machine.defer(op),
        ("async.await", 1, _) => |machine, op| machine.await_operands(op),
        ("async.yield", _, 0) => |_, _| Ok(()),
        ("gpu.barrier", 0, 0) => |machine, _| machine.barrier(),
        ("gpu.thread_id", 0, _) if gives_index => |machine, op| along_x(machine, op, |(number, _)| number, 0),
        ("gpu.block_dim", 0, _) if gives_index => |machine, op| along_x(machine, op, |(_, count)| count, 1),
        ("llvm.intr.stacksave", 0, 1) => |machine, op| {
            machine.set(op.result(0), Value::Dialect(Rc::new(machine.stack_mark())));
            Ok(())
        },
        ("llvm.intr.stackrestore", 1, 0) => restore_stack,
        _ => return None,
    })
}

/// Whether the threads of a kernel have the buffers in this memory space in common.
pub(crate) fn is_workgroup(space: Attr) -> bool {
    space.to_string() == "#gpu.address_space<workgroup>"
}

/// Threads lie along the first of three dimensions.
fn along_x(machine: &mut Machine<'_>, op: OpRef<'_>, choose: fn((u64, u64)) -> u64, otherwise: u64) -> Run {
    let dictionaries = [op.undeclared_properties(), op.attribute_dictionary()];
    let is_x = dictionaries.into_iter().flatten().any(|all| all.to_string().contains("dimension = #gpu<dim x>"));
    let number = if is_x { choose(machine.thread()) } else { otherwise };
    machine.set(op.result(0), number as i64);
    Ok(())
}

fn restore_stack<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let mark = machine.get(op.operand(0)).downcast::<StackMark>().copied();
    let mark = mark.ok_or_else(|| FaultKind::Undefined.because("the pointer is no saved stack"))?;
    machine.restore_stack(mark, op.location());
    Ok(())
}
