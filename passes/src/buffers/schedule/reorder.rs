//! Tries other orders of the steps between two walls, and keeps the one with the lowest peak.
//!
//! Every order keeps two steps as they were if they may touch the same memory and one of them writes. Finding the best
//! order is NP-hard, so only a few are tried. Each runs a step when a later one needs it, or as soon as it can run
//! and frees as much as it allocates.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::ir::{Body, Place, Rewriter};
use tenure_core::memory::LiveIntervals;

use crate::support::sequence::{Sequence, Sequences};

type Steps = SmallVec<[usize; 4]>;

/// Some steps in a row that may be reordered, and the highest pressure among them.
struct Stretch<'a> {
    block: &'a Sequence,
    steps: Range<usize>,
    peak: u64,
}

/// The steps of a [`Stretch`], numbered from 0, with their dependences.
struct Run<'a> {
    block: &'a Sequence,
    steps: Range<usize>,
    /// For each step, those that must run before it.
    needs: Vec<Steps>,
    needed_by: Vec<Steps>,
    /// For each step, the own buffers that it touches, each once.
    buffers: Vec<Steps>,
}

/// An order in the making.
struct Trial<'a> {
    run: &'a Run<'a>,
    order: Vec<usize>,
    is_done: Vec<bool>,
    waits_for: Vec<usize>,
    /// For each own buffer that has been touched, how many of its steps have run.
    progress: FxHashMap<usize, usize>,
    bytes: u64,
    peak: u64,
}

/// Reorders the runs that it takes to bring the pressure down to `goal`, or as near as they can. Gives how many steps
/// moved.
pub(super) fn run(function: &mut Rewriter<'_>, _: &LiveIntervals, sequences: &Sequences, mut goal: u64) -> usize {
    let mut stretches = Vec::new();
    for block in &sequences.blocks {
        let mut start = 0;
        for end in (0..block.steps.len()).filter(|&step| is_fixed(function, block, step)) {
            goal = goal.max(block.steps[end].pressure);
            let peak = block.steps[start..end].iter().map(|step| step.pressure).max();
            stretches.extend(peak.map(|peak| Stretch { block, steps: start..end, peak }));
            start = end + 1;
        }
    }
    // The highest come first, because what they can't get below is a goal that the others may already meet.
    stretches.sort_by_key(|stretch| Reverse(stretch.peak));
    let mut orders = Vec::new();
    for stretch in stretches {
        if stretch.peak > goal {
            let (lowest, order) = Run::new(stretch.block, stretch.steps.clone()).best_order();
            goal = goal.max(lowest.min(stretch.peak));
            orders.push((stretch, order));
        }
    }
    orders.retain(|(stretch, _)| stretch.peak > goal);
    orders.iter().map(|(stretch, order)| apply(function, stretch.block, stretch.steps.start, order)).sum()
}

/// Whether no step may pass this one. Views and arithmetic may use a step's results, and they don't move.
fn is_fixed(function: &Body, block: &Sequence, step: usize) -> bool {
    let step = &block.steps[step];
    step.is_wall || !function.op(step.op).results().is_empty()
}

/// Steps only move down, so what they use is still defined. Gives how many overtake another.
fn apply(function: &mut Rewriter<'_>, block: &Sequence, start: usize, order: &[usize]) -> usize {
    let (mut latest, mut moved) = (0, 0);
    let mut previous = block.steps[start].op;
    for &step in order {
        let op = block.steps[start + step].op;
        if step < latest {
            function.move_op(op, Place::After(previous));
            moved += 1;
        }
        (latest, previous) = (latest.max(step), op);
    }
    block.keep_until(function, start..start + order.len(), previous);
    moved
}

impl<'a> Run<'a> {
    fn new(block: &'a Sequence, steps: Range<usize>) -> Self {
        let lists = || vec![Steps::new(); steps.len()];
        let (mut needs, mut needed_by, mut buffers) = (lists(), lists(), lists());
        // For each class, its last writer and the readers since.
        let mut users: FxHashMap<usize, (Option<usize>, Steps)> = FxHashMap::default();
        for (index, step) in block.steps[steps.clone()].iter().enumerate() {
            for touch in &step.touches {
                let (writer, readers) = users.entry(touch.class).or_default();
                needs[index].extend(*writer);
                if touch.writes {
                    needs[index].append(readers);
                    *writer = Some(index);
                } else {
                    readers.push(index);
                }
                buffers[index].extend(touch.owned);
            }
            needs[index].retain(|&mut other| other != index);
            for list in [&mut needs[index], &mut buffers[index]] {
                list.sort_unstable();
                list.dedup();
            }
            needs[index].iter().for_each(|&other| needed_by[other].push(index));
        }
        Self { block, steps, needs, needed_by, buffers }
    }

    fn best_order(&self) -> (u64, Vec<usize>) {
        // For each step, the longest path that leads to it, and the most that any step on such a path touches.
        let (mut depths, mut demands) = (Vec::new(), Vec::<u64>::new());
        for (needs, buffers) in self.needs.iter().zip(&self.buffers) {
            let touched = buffers.iter().map(|&owned| self.block.owned[owned].bytes).fold(0, u64::saturating_add);
            depths.push(needs.iter().map(|&other| depths[other] + 1).max().unwrap_or(0));
            demands.push(needs.iter().map(|&other| demands[other]).fold(touched, u64::max));
        }
        let trials = [&vec![0; self.steps.len()], &depths, &demands].map(|urgency| self.order_by(urgency));
        trials.into_iter().min_by_key(|&(peak, _)| peak).expect("there are three")
    }

    /// Runs what a step needs right before it, the most urgent first.
    fn order_by(&self, urgency: &[u64]) -> (u64, Vec<usize>) {
        let mut trial = Trial::new(self);
        let most_urgent_last = |steps: &mut [usize]| steps.sort_by_key(|&step| (urgency[step], Reverse(step)));
        let mut wanted: Vec<_> = (0..self.steps.len()).filter(|&step| self.needed_by[step].is_empty()).collect();
        most_urgent_last(&mut wanted);
        while let Some(&step) = wanted.last() {
            if trial.waits_for[step] == 0 {
                trial.run_with_followers(step);
                wanted.pop();
            } else {
                let known = wanted.len();
                wanted.extend(self.needs[step].iter().filter(|&&other| !trial.is_done[other]));
                most_urgent_last(&mut wanted[known..]);
            }
        }
        (trial.peak, trial.order)
    }
}

impl<'a> Trial<'a> {
    fn new(run: &'a Run<'a>) -> Self {
        let (is_done, waits_for) = (vec![false; run.steps.len()], run.needs.iter().map(Steps::len).collect());
        let mut trial =
            Self { run, order: Vec::new(), is_done, waits_for, progress: FxHashMap::default(), bytes: 0, peak: 0 };
        trial.bytes = run.block.steps[run.steps.start].pressure.saturating_sub(trial.change(0).0);
        trial
    }

    fn steps_done(&self, owned: usize) -> usize {
        let before_run = || self.run.block.owned[owned].steps.partition_point(|&step| step < self.run.steps.start);
        self.progress.get(&owned).copied().unwrap_or_else(before_run)
    }

    /// The bytes that `step` would allocate and free if it ran next.
    fn change(&self, step: usize) -> (u64, u64) {
        self.run.buffers[step].iter().fold((0, 0), |(allocated, freed), &index| {
            let (owned, done) = (&self.run.block.owned[index], self.steps_done(index));
            let bytes_if = |happens: bool| if happens { owned.bytes } else { 0 };
            (allocated + bytes_if(done == 0), freed + bytes_if(done + 1 == owned.steps.len()))
        })
    }

    fn run_with_followers(&mut self, step: usize) {
        let mut ready = vec![step];
        while let Some(step) = ready.pop() {
            if std::mem::replace(&mut self.is_done[step], true) {
                continue;
            }
            let (allocated, freed) = self.change(step);
            self.peak = self.peak.max(self.bytes + allocated);
            self.bytes = self.bytes + allocated - freed;
            self.order.push(step);
            for &owned in &self.run.buffers[step] {
                self.progress.insert(owned, self.steps_done(owned) + 1);
            }
            for &next in self.run.needed_by[step].iter().rev() {
                self.waits_for[next] -= 1;
                if self.waits_for[next] == 0 {
                    let (allocated, freed) = self.change(next);
                    ready.extend((allocated <= freed).then_some(next));
                }
            }
        }
    }
}
