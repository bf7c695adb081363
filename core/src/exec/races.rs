//! Finds races between threads: the iterations of a parallel loop, or a task and all that runs while it is pending.
//!
//! A thread's accesses fall into *segments*, each of which ends when the thread *releases* it, at a barrier or an
//! atomic update. A thread *acquires* all that has been released so far when it passes a barrier, or uses what an
//! atomic update read. Two accesses race if one writes, and the later one's thread has not acquired the earlier one.
//!
//! For each byte and kind of access, the oldest segment is noted that a later one has not superseded. That finds every
//! race among threads that don't wait for each other. Among those that do it may miss one, but never invents one.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Allocation, FaultKind, Machine, Run, Storage};
use crate::ir::Location;

const PAGE: usize = 32;
const READ: usize = 0;
const WRITE: usize = 1;
const ATOMIC: usize = 2;

/// For each byte and kind of access, a segment that made one, counted from 1.
type Page = [[u32; 3]; PAGE];

/// Accesses of one thread, between which it releases nothing.
#[derive(Clone, Copy)]
struct Segment {
    thread: u64,
    /// The time of its release; `u32::MAX` until then.
    released: u32,
    /// Whether the thread has released nothing before.
    is_first: bool,
    /// Whether the thread has learnt something from an atomic update, as one that holds a lock has.
    is_guarded: bool,
}

/// What a [`Watch`] knows of one thread.
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    pub thread: u64,
    /// Its open segment, counted from 1; 0 until it accesses shared memory.
    segment: u32,
    /// It has acquired all that was released up to this time.
    pub acquired: u32,
    has_released: bool,
    is_guarded: bool,
    /// The serial number of the last allocation from before it began. Later ones are its own, and need no notes.
    last_shared: u64,
}

impl Clock {
    pub fn new(thread: u64, last_shared: u64) -> Self {
        Self { thread, last_shared, ..Self::default() }
    }
}

/// The accesses of threads that may run at once.
pub(super) struct Watch {
    /// Watches are numbered in the order in which they begin.
    pub id: u64,
    /// For a task, the tasks that end before it begins; `None` for a loop.
    pub predecessors: Option<Vec<u64>>,
    /// That of the thread that is running.
    pub clock: Clock,
    /// How many releases there have been.
    pub time: u32,
    location: Location,
    segments: Vec<Segment>,
    pages: FxHashMap<(u64, usize), Box<Page>>,
}

impl Watch {
    /// What it counts against the memory limit.
    fn bytes(&self) -> u64 {
        (self.pages.len() * size_of::<Page>() + self.segments.len() * size_of::<Segment>()) as u64
    }

    pub fn release(&mut self) {
        if let Some(open) = std::mem::take(&mut self.clock.segment).checked_sub(1) {
            self.time += 1;
            self.segments[open as usize].released = self.time;
        }
        self.clock.has_released = true;
    }

    fn note(&mut self, allocation: &Allocation, range: Range<usize>, kind: usize) -> Run {
        let Clock { thread, acquired, has_released, is_guarded, .. } = self.clock;
        let own = Segment { thread, released: u32::MAX, is_first: !has_released, is_guarded };
        if self.clock.segment == 0 {
            self.segments.push(own);
            self.clock.segment = self.segments.len() as u32;
        }
        let unordered = |noted: u32| {
            let segment = self.segments[noted.checked_sub(1)? as usize];
            (segment.thread != thread && segment.released > acquired).then_some(segment)
        };
        // A thread may peek at what a lock guards before it takes the lock, and sees any of the values.
        let is_peek = |other, theirs: Segment| match (kind, other) {
            (READ, WRITE) => own.is_first && theirs.is_guarded,
            (WRITE, READ) => theirs.is_first && is_guarded,
            _ => false,
        };
        for number in range.start / PAGE..range.end.div_ceil(PAGE) {
            let page = self.pages.entry((allocation.serial, number)).or_default();
            for byte in range.start.max(number * PAGE)..range.end.min((number + 1) * PAGE) {
                let notes = &mut page[byte % PAGE];
                for other in [WRITE, READ, ATOMIC].into_iter().filter(|&other| other != kind || kind == WRITE) {
                    if let Some(theirs) = unordered(notes[other]).filter(|&theirs| !is_peek(other, theirs)) {
                        return Err(self.race(allocation, byte, kind, other, theirs.thread));
                    }
                }
                if unordered(notes[kind]).is_none() {
                    notes[kind] = self.clock.segment;
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn race(&self, allocation: &Allocation, byte: usize, kind: usize, other: usize, then: u64) -> Box<super::Fault> {
        let (does, did) = (["reads", "writes", "updates"][kind], ["read", "wrote", "updated"][other]);
        let (now, then, place) = match self.predecessors {
            Some(_) => ("the task".into(), "other code, before the wait,".into(), "the task starts here"),
            None => (format!("iteration {}", self.clock.thread), format!("iteration {then}"), "in this parallel loop"),
        };
        let fault = FaultKind::Race.because(format!("{now} {does} byte {byte} of a buffer, which {then} {did}"));
        fault.with_note(self.location, place).with_note(allocation.made, "allocated here")
    }
}

impl Machine<'_> {
    /// Begins to note accesses, as those of thread 0. Gives the id of the watch.
    pub(super) fn watch(&mut self, predecessors: Option<Vec<u64>>) -> u64 {
        self.watches_begun += 1;
        let (id, clock, location) = (self.watches_begun, Clock::new(0, self.memory.made), self.location);
        let (segments, pages) = Default::default();
        self.watches.push(Watch { id, predecessors, clock, time: 0, location, segments, pages });
        id
    }

    pub(super) fn watch_mut(&mut self, id: u64) -> &mut Watch {
        self.watches.iter_mut().rfind(|watch| watch.id == id).expect("a watch lasts as long as its threads")
    }

    pub(super) fn end_watch(&mut self, id: u64) {
        if let Some(position) = self.watches.iter().rposition(|watch| watch.id == id) {
            let ended = self.watches.remove(position);
            self.release(ended.bytes());
        }
    }

    /// Acquires all that has been released, as an atomic update does whose result is used.
    pub(super) fn acquire(&mut self) {
        for watch in &mut self.watches {
            (watch.clock.acquired, watch.clock.is_guarded) = (watch.time, true);
            // What follows is guarded, unlike the open segment.
            watch.release();
        }
    }

    #[inline]
    pub(super) fn note_access(&mut self, allocation: &Allocation, range: Range<usize>, writes: bool) -> Run {
        if self.watches.is_empty() || allocation.storage == Storage::Constant {
            return Ok(());
        }
        let kind = if self.is_atomic { ATOMIC } else { [READ, WRITE][usize::from(writes)] };
        // A global is made on first use, but is older than any thread.
        let is_shared = allocation.storage == Storage::Global || allocation.sharers.get() > 0;
        self.spend(self.watches.len() as u64 / 4)?;
        for depth in 0..self.watches.len() {
            if is_shared || allocation.serial <= self.watches[depth].clock.last_shared {
                // The most that the notes can take is reserved first, so that a huge access stops at the limit.
                let (most, before) =
                    (((range.len() / PAGE + 3) * size_of::<Page>()) as u64, self.watches[depth].bytes());
                self.reserve(most)?;
                self.watches[depth].note(allocation, range.clone(), kind)?;
                self.release(most + before - self.watches[depth].bytes());
            }
        }
        Ok(())
    }
}
