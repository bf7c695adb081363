//! Runs groups of tasks. The machine itself runs the tasks.

use std::cell::RefCell;
use std::rc::Rc;

use tenure_core::exec::{DialectValue, FaultKind, Machine, Run, Value};
use tenure_core::prelude::*;

/// What a program is told when it asks how many threads there are.
const WORKERS: i64 = 4;

/// The tasks that have been added.
#[derive(Debug, Default)]
struct Group(RefCell<Vec<Value>>);

impl DialectValue for Group {
    fn returned(&self, _: &mut Machine<'_>) -> Run<String> {
        Ok("a group of tasks".into())
    }
}

fn as_group(value: &Value) -> Run<&Group> {
    value.downcast().ok_or_else(|| FaultKind::Unsupported.because("the group was not made by this run"))
}

pub(super) fn create_group<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    machine.set(op.result(0), Value::Dialect(Rc::new(Group::default())));
    Ok(())
}

pub(super) fn add_to_group<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let group = machine.get(op.operand(1)).clone();
    let mut tasks = as_group(&group)?.0.borrow_mut();
    tasks.push(machine.get(op.operand(0)).clone());
    machine.set(op.result(0), tasks.len() as i64 - 1);
    Ok(())
}

/// A task may add more while it runs.
pub(super) fn await_all<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let group = machine.get(op.operand(0)).clone();
    let tasks = &as_group(&group)?.0;
    let mut all = (0..).map_while(|index| tasks.borrow().get(index).cloned());
    all.try_for_each(|task| machine.spend(1).and_then(|()| machine.await_value(&task)))
}

pub(super) fn count_workers<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    machine.set(op.result(0), WORKERS);
    Ok(())
}
