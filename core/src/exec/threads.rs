//! Runs the iterations of a parallel loop as threads, which take turns.
//!
//! Each runs until it ends or has to wait: at a barrier, or at an atomic update with which it polls. So iterations that
//! never wait run in order. Those that wait get further turns in rounds, backwards and forwards by turns.
//!
//! A thread that waits is [paused](super::pause). What it has allocated then counts for nothing, so the peak is that
//! of running one iteration at a time, as it is for any other parallel loop.
//!
//! A barrier lasts until all threads of the innermost parallel loop have come, and then each sees all that they did
//! before. An atomic update polls if its result is used, and it stands directly in an `scf.while` or the last 16
//! changed nothing. After the others have had a turn, the thread sees all that any did before an atomic update or a
//! barrier. It may read what a lock guards before its first atomic update, and gets whichever value is there.
//!
//! The threads of an OpenMP team take a loop's iterations in turn. Outside a launch, `gpu.thread_id` and
//! `gpu.block_dim` give the thread's number and the count of threads, along `x`. An allocation in workgroup memory
//! gives all threads the same buffer, which lasts until all have freed it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::pause::{Continuation, Wait};
use super::races::Clock;
use super::stack::Stack;
use super::usage::InUse;
use super::{Allocation, Buffer, FaultKind, Frame, Machine, Run, Value};
use crate::interfaces::Loop;
use crate::ir::{Body, OpId, OpRef};

/// Threads are taken to wait for ever once this many rounds have changed nothing that they poll.
const MOST_IDLE_ROUNDS: u32 = 1000;

/// A thread is taken to poll once this many of its atomic updates in a row have changed nothing.
const MOST_IDLE_UPDATES: u32 = 16;

/// An op of any function.
type Site = (*const Body, OpId);

/// The threads of the innermost parallel loop.
pub(super) struct Group {
    size: u64,
    watch: u64,
    /// The buffers that they have in common, by op and by how often a thread has run that op before.
    common: FxHashMap<(Site, u64), Buffer>,
    /// How often each thread has run each such op.
    visits: FxHashMap<(Site, u64), u64>,
}

/// A thread that has begun and not ended.
struct Waiting<'a> {
    wait: Wait,
    clock: Clock,
    frame: Frame,
    continuation: Continuation<'a>,
    stack: Stack,
    holds: InUse,
}

impl<'a> Machine<'a> {
    /// Runs `count` threads, watching for races. `run` is given a thread's number. It is called again for each turn
    /// of a thread that waits, so it must do nothing before it calls [`Machine::run_round`].
    pub fn run_threads(&mut self, count: u64, mut run: impl FnMut(&mut Self, u64) -> Run) -> Run {
        let watch = self.watch(None);
        let (common, visits) = Default::default();
        let outer = self.group.replace(Group { size: count, watch, common, visits });
        let (mut waiting, mut idle_rounds) = (Vec::new(), 0);
        for number in 0..count {
            self.watch_mut(watch).clock = Clock::new(number, self.memory.made);
            waiting.extend(self.take_turn(watch, None, |machine| run(machine, number))?);
        }
        while !waiting.is_empty() {
            let opens = waiting.iter().all(|thread| thread.wait == Wait::Barrier);
            if opens && (waiting.len() as u64) < count {
                let message =
                    format!("{} of {count} iterations wait at a barrier, and the others have ended", waiting.len());
                return Err(FaultKind::Deadlock.because(message));
            }
            let (time, before) = (self.watch_mut(watch).time, (self.updates, waiting.len()));
            for mut thread in std::mem::take(&mut waiting).into_iter().rev() {
                if opens {
                    thread.clock.acquired = time;
                } else if thread.wait == Wait::Barrier {
                    waiting.push(thread);
                    continue;
                }
                let number = thread.clock.thread;
                waiting.extend(self.take_turn(watch, Some(thread), |machine| run(machine, number))?);
            }
            idle_rounds = if opens || before != (self.updates, waiting.len()) { 0 } else { idle_rounds + 1 };
            match (idle_rounds == MOST_IDLE_ROUNDS, &outer) {
                (true, None) => return Err(FaultKind::Deadlock.because("the iterations poll, and nothing changes")),
                (true, _) => return Err(FaultKind::Unsupported.because("the iterations wait for an outer loop's")),
                (false, _) => {}
            }
        }
        self.group = outer;
        self.end_watch(watch);
        Ok(())
    }

    /// Begins a thread or lets it go on, and gives it back if it waits.
    fn take_turn(
        &mut self,
        watch: u64,
        thread: Option<Waiting<'a>>,
        run: impl FnOnce(&mut Self) -> Run,
    ) -> Run<Option<Waiting<'a>>> {
        let (outer_stack, before) = (std::mem::take(&mut self.memory.stack), self.memory.usage.in_use());
        self.idle_updates = 0;
        if let Some(thread) = thread {
            self.release(thread.frame.bytes());
            self.watch_mut(watch).clock = thread.clock;
            self.memory.usage.take_back(&thread.holds);
            (self.frame, self.memory.stack) = (thread.frame, thread.stack);
            self.resume(thread.continuation);
        }
        let result = run(self);
        let stack = std::mem::replace(&mut self.memory.stack, outer_stack);
        let Some((wait, continuation)) = self.take_pause() else {
            self.memory.stack.extend(stack);
            return result.map(|()| None);
        };
        self.reserve(self.frame.bytes())?;
        self.spend(self.frame.0.len() as u64 / 16)?;
        let (clock, holds) = (self.watch_mut(watch).clock, self.memory.usage.set_aside(before));
        Ok(Some(Waiting { wait, clock, frame: self.frame.clone(), continuation, stack, holds }))
    }

    /// The number of the running thread and the count of all, in the innermost parallel loop.
    pub fn thread(&mut self) -> (u64, u64) {
        let Some(&Group { size, watch, .. }) = self.group.as_ref() else { return (0, 1) };
        (self.watch_mut(watch).clock.thread, size)
    }

    /// Waits for all other threads of the innermost parallel loop, and sees what they wrote. The op that calls this
    /// runs again when they have come, so it must do nothing before.
    pub fn barrier(&mut self) -> Run {
        let Some(&Group { watch, .. }) = self.group.as_ref() else { return Ok(()) };
        if self.has_waited() {
            return Ok(());
        }
        self.watch_mut(watch).release();
        Err(self.pause(Wait::Barrier))
    }

    /// Runs `update`, whose accesses race with plain ones but not with other atomic ones, and which says whether it
    /// changed memory. If `op` polls, other threads run first and then `op` again, so it must do nothing before.
    pub fn atomically(&mut self, op: OpRef<'a>, update: impl FnOnce(&mut Self) -> Run<bool>) -> Run {
        let observes = !self.watches.is_empty() && !op.is_unused();
        if observes && !self.has_waited() {
            let is_open_ended = |op: OpRef<'_>| op.interface::<Loop>().is_some_and(|it| (it.bounds)(op).is_none());
            let is_stuck = self.idle_updates >= MOST_IDLE_UPDATES;
            if self.group.is_some() && (is_stuck || op.parent().is_some_and(is_open_ended)) {
                return Err(self.pause(Wait::Turn));
            } else if is_stuck {
                self.finish_tasks()?;
            }
        }
        if observes {
            self.acquire();
        }
        let was_atomic = std::mem::replace(&mut self.is_atomic, true);
        let has_changed = update(self)?;
        self.is_atomic = was_atomic;
        self.updates += u64::from(has_changed);
        self.idle_updates = if has_changed { 0 } else { self.idle_updates.saturating_add(observes.into()) };
        self.watches.iter_mut().for_each(|watch| watch.release());
        Ok(())
    }

    /// Makes `buffer`, which `op` has just allocated, one that the threads of the innermost parallel loop have in
    /// common: each gets what the first got. It lasts until all have freed it.
    pub fn share(&mut self, op: OpRef<'a>, buffer: Buffer) -> Value {
        let (site, thread) = ((std::ptr::from_ref(op.body()), op.id()), self.thread().0);
        let Some(group) = &mut self.group else { return buffer.into() };
        let visits = group.visits.entry((site, thread)).or_default();
        *visits += 1;
        let common = group.common.entry((site, *visits)).or_insert_with(|| {
            buffer.allocation.sharers.set(group.size);
            buffer.clone()
        });
        let common = common.clone();
        if !Rc::ptr_eq(&common.allocation, &buffer.allocation) {
            // Its bytes stay counted, as this thread's part of the peak.
            self.discard(&buffer.allocation);
        }
        common.into()
    }

    fn discard(&mut self, allocation: &Allocation) {
        self.memory.heap.remove(&allocation.serial);
        self.memory.heap_allocations -= 1;
        self.end_life(allocation, self.location);
    }
}
