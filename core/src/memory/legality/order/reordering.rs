//! Whether some steps in a row may run in another order.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Gauge, Sequence};
use crate::ir::{Place, Rewriter};
use crate::memory::Obstacle;

type Steps = SmallVec<[usize; 4]>;

/// The dependences among some steps in a row, which are numbered from 0.
pub struct Dependences<'a> {
    block: &'a Sequence,
    steps: Range<usize>,
    needs: Vec<Steps>,
    needed_by: Vec<Steps>,
}

/// The permit to run steps in another order.
pub struct Reordering<'a> {
    block: &'a Sequence,
    start: usize,
    order: Vec<usize>,
}

impl<'a> Dependences<'a> {
    /// The dependences among `steps` of `block`.
    pub fn new(block: &'a Sequence, steps: Range<usize>) -> Self {
        let (mut needs, mut needed_by) = (vec![Steps::new(); steps.len()], vec![Steps::new(); steps.len()]);
        // For each class, its last writer and the readers since.
        let mut users: FxHashMap<usize, (Option<usize>, Steps)> = FxHashMap::default();
        for (index, (step, needs)) in block.steps[steps.clone()].iter().zip(&mut needs).enumerate() {
            for (class, writes) in step.accesses() {
                let (writer, readers) = users.entry(class).or_default();
                needs.extend(*writer);
                if writes {
                    needs.append(readers);
                    *writer = Some(index);
                } else {
                    readers.push(index);
                }
            }
            needs.retain(|&mut other| other != index);
            needs.sort_unstable();
            needs.dedup();
            needs.iter().for_each(|&other| needed_by[other].push(index));
        }
        Self { block, steps, needs, needed_by }
    }

    /// The steps that must run before `step`, though not those that follow from these.
    pub fn needs(&self, step: usize) -> &[usize] {
        &self.needs[step]
    }

    /// The steps that [need](Self::needs) `step`.
    pub fn needed_by(&self, step: usize) -> &[usize] {
        &self.needed_by[step]
    }

    /// Whether the steps may run in `order`, which has each of them once.
    pub fn can_reorder(&self, order: Vec<usize>) -> Result<Reordering<'a>, Obstacle> {
        let steps = &self.block.steps[self.steps.clone()];
        if steps.iter().any(|step| step.is_fixed()) {
            return Err(Obstacle::Barrier);
        }
        let mut is_done = vec![false; steps.len()];
        for &step in &order {
            if self.needs[step].iter().any(|&other| !is_done[other]) {
                return Err(Obstacle::Dependence);
            }
            is_done[step] = true;
        }
        assert!(order.len() == steps.len() && !is_done.contains(&false), "an order has each step once");
        let rises = |gauge| steps.iter().map(|step| step.pressure(gauge)).max() < Some(self.peak(&order, gauge));
        if self.block.gauges().any(rises) {
            return Err(Obstacle::RaisesPeak);
        }
        Ok(Reordering { block: self.block, start: self.steps.start, order })
    }

    /// The highest pressure if the steps run in `order`.
    pub fn peak(&self, order: &[usize], gauge: Gauge) -> u64 {
        let (steps, owned) = (&self.block.steps[self.steps.clone()], &self.block.owned);
        let born_first = steps[0].owned().filter(|&(index, _)| owned[index].first() == self.steps.start);
        let mut bytes = steps[0].pressure(gauge) - born_first.map(|(index, _)| owned[index].weight(gauge)).sum::<u64>();
        let (mut peak, mut progress) = (0, FxHashMap::default());
        for &step in order {
            let mut freed = 0;
            for (index, _) in steps[step].owned() {
                let earlier = || owned[index].steps.partition_point(|&step| step < self.steps.start);
                let done = progress.entry(index).or_insert_with(earlier);
                bytes += if *done == 0 { owned[index].weight(gauge) } else { 0 };
                *done += 1;
                freed += if *done == owned[index].steps.len() { owned[index].weight(gauge) } else { 0 };
            }
            peak = peak.max(bytes);
            bytes -= freed;
        }
        peak
    }
}

impl Reordering<'_> {
    /// Steps only move down, so what they use is still defined. Gives how many overtake another.
    pub fn apply(self, function: &mut Rewriter<'_>) -> usize {
        let Self { block, start, order } = self;
        let (mut latest, mut moved) = (0, 0);
        let mut previous = block.steps[start].op;
        for &step in &order {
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
}
