//! Regions that run later. Each runs as late as it may, when something waits for it or else when the run ends, so that
//! memory which is freed or reused too early shows. What runs meanwhile must not race with it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::races::Clock;
use super::step::Code;
use super::{DialectValue, FaultKind, Frame, Machine, Run, Value, ValueVec};
use crate::ir::OpRef;

/// A region that has not run yet, with the values that it sees.
pub(super) struct Task<'a> {
    op: OpRef<'a>,
    frame: Frame,
    code: Rc<Code<'a>>,
    yielded: Rc<OnceCell<ValueVec>>,
}

/// A result of an op whose region runs later: a token, or a value that the region will yield.
#[derive(Debug)]
struct Future {
    /// The id of the task's watch.
    task: u64,
    yielded: Rc<OnceCell<ValueVec>>,
    /// How many of the op's results follow it. The last results are what the region yields.
    followers: usize,
}

impl DialectValue for Future {
    fn returned(&self, _: &mut Machine<'_>) -> Run<String> {
        Ok("a task".into())
    }
}

impl<'a> Machine<'a> {
    /// Makes the first region of `op` a task, for which its results stand. The task first waits for the op's operands,
    /// the last of which are the region's arguments.
    pub fn defer(&mut self, op: OpRef<'a>) -> Run {
        if op.regions().len() == 0 {
            return Err(FaultKind::Unsupported.because("the op has no region"));
        }
        let mut predecessors = self.running_tasks.clone();
        for used in op.walk().flat_map(OpRef::operands) {
            let Some(&Future { task, .. }) = self.get(used).downcast() else { continue };
            let pending = self.watches.iter().filter(|watch| watch.id == task);
            predecessors.extend(pending.flat_map(|watch| watch.predecessors.iter().flatten().chain([&watch.id])));
        }
        predecessors.sort_unstable();
        predecessors.dedup();
        self.reserve(self.frame.bytes())?;
        self.spend((self.frame.0.len() + predecessors.len()) as u64 / 16)?;
        let (task, yielded) = (self.watch(Some(predecessors)), Rc::<OnceCell<_>>::default());
        for (followers, result) in op.results().rev().enumerate() {
            self.set(result, Value::Dialect(Rc::new(Future { task, yielded: yielded.clone(), followers })));
        }
        self.tasks.insert(task, Task { op, frame: self.frame.clone(), code: self.code.clone(), yielded });
        Ok(())
    }

    /// Whether `op` is declared to synchronize, and is given nothing but the results of tasks.
    pub(super) fn is_wait(&self, op: OpRef<'a>) -> bool {
        let is_future = |operand| self.get(operand).downcast::<Future>().is_some();
        let takes_futures = !op.operands().is_empty() && op.operands().all(is_future) && op.regions().len() == 0;
        takes_futures && op.hazards().synchronizes.is_some_and(|synchronizes| synchronizes(op))
    }

    /// Waits for the tasks that the operands of `op` stand for, and sets its results to the values that they yield.
    pub fn await_operands(&mut self, op: OpRef<'a>) -> Run {
        let values = self.awaited_operands(op)?;
        if values.len() < op.results().len() {
            return Err(FaultKind::Unsupported.because("the task yields no value"));
        }
        self.set_all(op.results(), values);
        Ok(())
    }

    /// The operands of `op` without tokens, and with what tasks yield in place of their futures.
    fn awaited_operands(&mut self, op: OpRef<'a>) -> Run<ValueVec> {
        let mut values = ValueVec::new();
        for value in self.get_all(op.operands()) {
            let Some(future) = value.downcast::<Future>() else {
                values.push(value);
                continue;
            };
            self.run_task(future.task)?;
            let yielded = future.yielded.get().ok_or_else(|| FaultKind::Deadlock.because("a task waits for itself"))?;
            values.extend(yielded.iter().rev().nth(future.followers).cloned());
        }
        Ok(values)
    }

    /// Runs every task that is pending.
    pub(super) fn finish_tasks(&mut self) -> Run {
        while let Some(&id) = self.tasks.keys().next() {
            self.run_task(id)?;
        }
        Ok(())
    }

    fn run_task(&mut self, id: u64) -> Run {
        let Some(Task { op, frame, code, yielded }) = self.tasks.remove(&id) else { return Ok(()) };
        self.release(frame.bytes());
        let (frame, code) = (std::mem::replace(&mut self.frame, frame), std::mem::replace(&mut self.code, code));
        let arguments = crate::ir::with_stack(|| self.awaited_operands(op))?;
        // It is no part of the loops that began after it, and it is ahead of the tasks that wait for it.
        let (hidden, shown) = std::mem::take(&mut self.watches)
            .into_iter()
            .partition(|watch| watch.predecessors.as_ref().map_or(watch.id > id, |all| all.contains(&id)));
        self.watches = shown;
        let (group, mark, made) = (self.group.take(), self.stack_mark(), self.memory.made);
        self.watch_mut(id).clock = Clock::new(1, made);
        self.running_tasks.push(id);
        let skipped = arguments.len().saturating_sub(op.region(0).arguments().len());
        let exit = self.run_region(op.region(0), arguments.into_iter().skip(skipped))?;
        yielded.get_or_init(|| self.get_all(exit.operands()));
        self.running_tasks.pop();
        self.restore_stack(mark, exit.location());
        self.end_watch(id);
        self.watches.extend::<Vec<_>>(hidden);
        (self.frame, self.code, self.group) = (frame, code, group);
        Ok(())
    }
}
