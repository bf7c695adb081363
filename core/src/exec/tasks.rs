//! Regions that run later. Each runs as late as it may, when something waits for it or else when the run ends, so that
//! memory which is freed or reused too early shows. What runs meanwhile must not race with it.
//!
//! Only a device's allocations and frees act as early as they may.

use std::cell::OnceCell;
use std::rc::Rc;

use super::races::Clock;
use super::step::Code;
use super::{DialectValue, Execute, FaultKind, Frame, Machine, Run, Value, ValueVec};
use crate::ir::OpRef;

/// Work that has not been done yet, with the values that it sees.
pub(super) struct Task<'a> {
    op: OpRef<'a>,
    /// What does it, unless it is the op's first region.
    work: Option<Execute>,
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
        self.start_task(op, None)
    }

    /// Does the `work` of `op` once the tokens that it waits for are done: as a task if it is asynchronous, else now.
    pub fn run_in_order(&mut self, op: OpRef<'a>, work: Execute) -> Run {
        if op.is_asynchronous() {
            return self.start_task(op, Some(work));
        }
        self.await_tokens(op)?;
        work(self, op)
    }

    /// Waits for the tokens that `op` is declared to wait for.
    pub fn await_tokens(&mut self, op: OpRef<'a>) -> Run {
        op.awaited().try_for_each(|token| self.await_value(&self.get(token).clone()))
    }

    /// Waits for the task that `value` stands for, if it stands for one.
    pub fn await_value(&mut self, value: &Value) -> Run {
        value.downcast::<Future>().map_or(Ok(()), |future| self.finish(future).map(drop))
    }

    fn finish(&mut self, future: &Future) -> Run<Option<Value>> {
        self.run_task(future.task)?;
        let yielded = future.yielded.get().ok_or_else(|| FaultKind::Deadlock.because("a task waits for itself"))?;
        Ok(yielded.iter().rev().nth(future.followers).cloned())
    }

    fn start_task(&mut self, op: OpRef<'a>, work: Option<Execute>) -> Run {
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
        self.tasks.insert(task, Task { op, work, frame: self.frame.clone(), code: self.code.clone(), yielded });
        Ok(())
    }

    /// Whether `op` is declared to synchronize, and is given nothing but the results of tasks.
    pub(super) fn is_wait(&self, op: OpRef<'a>) -> bool {
        let is_future = |operand| self.get(operand).downcast::<Future>().is_some();
        let takes_futures = !op.operands().is_empty() && op.operands().all(is_future) && op.regions().len() == 0;
        takes_futures && op.synchronizes()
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
            values.extend(self.finish(future)?);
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
        let Some(Task { op, work, frame, code, yielded }) = self.tasks.remove(&id) else { return Ok(()) };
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
        let (outside, mut end) = ((self.location, self.device, self.kernel_device.take()), op.location());
        if let Some(work) = work {
            self.location = end;
            self.enter_device(op).and_then(|()| work(self, op)).map_err(|fault| fault.at(end))?;
            yielded.get_or_init(ValueVec::new);
        } else {
            let skipped = arguments.len().saturating_sub(op.region(0).arguments().len());
            let exit = self.run_region(op.region(0), arguments.into_iter().skip(skipped))?;
            yielded.get_or_init(|| self.get_all(exit.operands()));
            end = exit.location();
        }
        (self.location, self.device, self.kernel_device) = outside;
        self.running_tasks.pop();
        self.restore_stack(mark, end);
        self.end_watch(id);
        self.watches.extend::<Vec<_>>(hidden);
        (self.frame, self.code, self.group) = (frame, code, group);
        Ok(())
    }
}
