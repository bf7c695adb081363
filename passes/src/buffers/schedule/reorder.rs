//! Tries other orders of the steps between two fixed ones, and keeps the one with the lowest peak.
//!
//! Finding the best order is NP-hard, so only a few are tried. Each runs a step when a later one needs it, or as soon
//! as it can run and frees as much as it allocates.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use tenure_core::ir::Rewriter;
use tenure_core::memory::{Dependences, Gauge, LiveIntervals, Owned, Reordering, Sequence, Sequences};

/// Some steps in a row that may be reordered, and the highest pressure among them.
struct Stretch<'a> {
    block: &'a Sequence,
    steps: Range<usize>,
    peak: u64,
}

/// An order in the making, of the steps of a [`Stretch`], numbered from 0.
struct Trial<'a> {
    stretch: &'a Stretch<'a>,
    dependences: &'a Dependences<'a>,
    order: Vec<usize>,
    is_done: Vec<bool>,
    waits_for: Vec<usize>,
    /// For each own buffer that has been touched, how many of its steps have run.
    progress: FxHashMap<usize, usize>,
}

/// Reorders the stretches that it takes to bring the pressure down to `goal`, or as near as they can. Gives how many
/// steps moved.
pub(super) fn run(function: &mut Rewriter<'_>, _: &LiveIntervals, sequences: &Sequences, mut goal: u64) -> usize {
    let mut stretches = Vec::new();
    for block in &sequences.blocks {
        let mut start = 0;
        for end in (0..block.steps.len()).filter(|&step| block.steps[step].is_fixed()) {
            goal = goal.max(block.steps[end].pressure(Gauge::TOTAL));
            let peak = block.steps[start..end].iter().map(|step| step.pressure(Gauge::TOTAL)).max();
            stretches.extend(peak.map(|peak| Stretch { block, steps: start..end, peak }));
            start = end + 1;
        }
    }
    // The highest come first, because what they can't get below is a goal that the others may already meet.
    stretches.sort_by_key(|stretch| Reverse(stretch.peak));
    let mut orders = Vec::new();
    for stretch in stretches {
        if stretch.peak > goal {
            let best = stretch.best_order();
            goal = goal.max(best.as_ref().map_or(stretch.peak, |best| best.0));
            orders.extend(best.map(|(_, reordering)| (stretch.peak, reordering)));
        }
    }
    orders.into_iter().filter(|(peak, _)| *peak > goal).map(|(_, reordering)| reordering.apply(function)).sum()
}

impl<'a> Stretch<'a> {
    /// The own buffers that a step touches, with their places.
    fn buffers(&self, step: usize) -> impl Iterator<Item = (usize, &'a Owned)> + use<'a> {
        let block = self.block;
        block.steps[self.steps.start + step].owned().map(move |(place, _)| (place, &block.owned[place]))
    }

    /// The order with the lowest peak that is allowed, and that peak.
    fn best_order(&self) -> Option<(u64, Reordering<'a>)> {
        let dependences = Dependences::new(self.block, self.steps.clone());
        // For each step, the longest path that leads to it, and the most that any step on such a path touches.
        let (mut depths, mut demands) = (Vec::new(), Vec::<u64>::new());
        for step in 0..self.steps.len() {
            let needs = dependences.needs(step);
            let touched = self.buffers(step).map(|(_, owned)| owned.weight(Gauge::TOTAL)).sum();
            depths.push(needs.iter().map(|&other| depths[other] + 1).max().unwrap_or(0));
            demands.push(needs.iter().map(|&other| demands[other]).fold(touched, u64::max));
        }
        let mut orders = [&vec![0; self.steps.len()], &depths, &demands].map(|urgency| {
            let order = Trial::new(self, &dependences).order_by(urgency);
            (dependences.peak(&order, Gauge::TOTAL), order)
        });
        orders.sort_by_key(|&(peak, _)| peak);
        let mut lower = orders.into_iter().filter(|&(peak, _)| peak < self.peak);
        lower.find_map(|(peak, order)| Some((peak, dependences.can_reorder(order).ok()?)))
    }
}

impl<'a> Trial<'a> {
    fn new(stretch: &'a Stretch<'a>, dependences: &'a Dependences<'a>) -> Self {
        let is_done = vec![false; stretch.steps.len()];
        let waits_for = (0..is_done.len()).map(|step| dependences.needs(step).len()).collect();
        Self { stretch, dependences, order: Vec::new(), is_done, waits_for, progress: FxHashMap::default() }
    }

    /// Runs what a step needs right before it, the most urgent first.
    fn order_by(mut self, urgency: &[u64]) -> Vec<usize> {
        let most_urgent_last = |steps: &mut [usize]| steps.sort_by_key(|&step| (urgency[step], Reverse(step)));
        let mut wanted: Vec<_> =
            (0..urgency.len()).filter(|&step| self.dependences.needed_by(step).is_empty()).collect();
        most_urgent_last(&mut wanted);
        while let Some(&step) = wanted.last() {
            if self.waits_for[step] == 0 {
                self.run_with_followers(step);
                wanted.pop();
            } else {
                let known = wanted.len();
                wanted.extend(self.dependences.needs(step).iter().filter(|&&other| !self.is_done[other]));
                most_urgent_last(&mut wanted[known..]);
            }
        }
        self.order
    }

    fn steps_done(&self, place: usize, owned: &Owned) -> usize {
        let before_stretch = || owned.steps.partition_point(|&step| step < self.stretch.steps.start);
        self.progress.get(&place).copied().unwrap_or_else(before_stretch)
    }

    /// Whether `step` would free as much as it allocates if it ran next.
    fn pays_for_itself(&self, step: usize) -> bool {
        let growth = self.stretch.buffers(step).map(|(place, owned)| {
            let done = self.steps_done(place, owned);
            (i64::from(done == 0) - i64::from(done + 1 == owned.steps.len())) * owned.weight(Gauge::TOTAL) as i64
        });
        growth.sum::<i64>() <= 0
    }

    fn run_with_followers(&mut self, step: usize) {
        let mut ready = vec![step];
        while let Some(step) = ready.pop() {
            if std::mem::replace(&mut self.is_done[step], true) {
                continue;
            }
            self.order.push(step);
            for (place, owned) in self.stretch.buffers(step) {
                self.progress.insert(place, self.steps_done(place, owned) + 1);
            }
            for &next in self.dependences.needed_by(step).iter().rev() {
                self.waits_for[next] -= 1;
                if self.waits_for[next] == 0 && self.pays_for_itself(next) {
                    ready.push(next);
                }
            }
        }
    }
}
