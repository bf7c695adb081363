//! Finds races between the iterations of parallel loops.
//!
//! The iterations run in order. For each byte, a loop notes the first iteration that read it, wrote it and updated it
//! atomically. If any earlier iteration did one of those, then the first one did, so an access races just when a note
//! that conflicts with it names another iteration. Memory that an iteration allocates itself needs no notes.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Allocation, FaultKind, Machine, Run, Storage};
use crate::ir::Location;

const PAGE: usize = 32;
const READ: usize = 0;
const WRITE: usize = 1;
const ATOMIC: usize = 2;

/// For each byte and kind of access, the first iteration that made one, counted from 1.
type Page = [[u32; 3]; PAGE];

/// A parallel loop that is running.
pub(super) struct ParallelLoop {
    location: Location,
    iteration: u32,
    /// The serial number of the last allocation from before this iteration.
    last_shared: u64,
    pages: FxHashMap<(u64, usize), Box<Page>>,
}

impl ParallelLoop {
    fn note(&mut self, allocation: &Allocation, range: Range<usize>, kind: usize) -> Run {
        for number in range.start / PAGE..range.end.div_ceil(PAGE) {
            let page = self.pages.entry((allocation.serial, number)).or_default();
            for byte in range.start.max(number * PAGE)..range.end.min((number + 1) * PAGE) {
                let firsts = &mut page[byte % PAGE];
                let races =
                    |&other: &usize| (other != kind || kind == WRITE) && ![0, self.iteration].contains(&firsts[other]);
                if let Some(other) = [WRITE, READ, ATOMIC].into_iter().find(races) {
                    let (does, did) = (["reads", "writes", "updates"][kind], ["read", "wrote", "updated"][other]);
                    let (now, then) = (self.iteration - 1, firsts[other] - 1);
                    let message =
                        format!("iteration {now} {does} byte {byte} of a buffer, which iteration {then} {did}");
                    let fault = FaultKind::Race.because(message).with_note(self.location, "in this parallel loop");
                    return Err(fault.with_note(allocation.made, "allocated here"));
                }
                if firsts[kind] == 0 {
                    firsts[kind] = self.iteration;
                }
            }
        }
        Ok(())
    }
}

impl Machine<'_> {
    /// Runs a parallel loop, which calls [`Machine::next_iteration`] before each of its iterations.
    pub fn in_parallel(&mut self, run_loop: impl FnOnce(&mut Self) -> Run) -> Run {
        let (location, pages) = (self.location, FxHashMap::default());
        self.parallel.push(ParallelLoop { location, iteration: 0, last_shared: 0, pages });
        let result = run_loop(self);
        let pages = self.parallel.pop().map_or(0, |ended| ended.pages.len());
        if result.is_ok() {
            self.release((pages * size_of::<Page>()) as u64);
        }
        result
    }

    /// Starts another iteration of the innermost parallel loop.
    pub fn next_iteration(&mut self) {
        if let Some(innermost) = self.parallel.last_mut() {
            innermost.iteration = innermost.iteration.saturating_add(1);
            innermost.last_shared = self.memory.made;
        }
    }

    /// Runs `update`, whose accesses race with plain ones but not with other atomic ones.
    pub fn atomically(&mut self, update: impl FnOnce(&mut Self) -> Run) -> Run {
        let was_atomic = std::mem::replace(&mut self.is_atomic, true);
        let result = update(self);
        self.is_atomic = was_atomic;
        result
    }

    #[inline]
    pub(super) fn note_access(&mut self, allocation: &Allocation, range: Range<usize>, writes: bool) -> Run {
        if self.parallel.is_empty() || allocation.storage == Storage::Constant {
            return Ok(());
        }
        let kind = if self.is_atomic { ATOMIC } else { [READ, WRITE][usize::from(writes)] };
        for depth in 0..self.parallel.len() {
            // A global is made on first use, but is older than any loop.
            if allocation.storage == Storage::Global || allocation.serial <= self.parallel[depth].last_shared {
                // The most that the notes can take is reserved first, so that a huge access stops at the limit.
                let (most, before) = (range.len() / PAGE + 2, self.parallel[depth].pages.len());
                self.reserve((most * size_of::<Page>()) as u64)?;
                self.parallel[depth].note(allocation, range.clone(), kind)?;
                self.release(((most + before - self.parallel[depth].pages.len()) * size_of::<Page>()) as u64);
            }
        }
        Ok(())
    }
}
