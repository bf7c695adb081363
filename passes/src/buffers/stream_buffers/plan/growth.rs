//! Grows a chain backwards from a seed, and decides for each step whether it goes before, in or after the loop.
//!
//! A step joins if a buffer that it shares with a member sets its pace. One that nothing later in the chain needs, such
//! as the gradient of a layer's weights, would hold back all that it reads if it stayed. So it joins along the seed's
//! axis if it can, and else is deferred.

use std::ops::Range;

use num_integer::div_ceil;
use smallvec::SmallVec;
use tenure_core::memory::{Admission, Chain, Front, Owned, Run, Slicing, Touch};

use super::block::Sliceable;
use super::demand::{Demand, Lifetime, Transients, across_lines};
use super::losses::Losses;

/// An inner chain is expected to cut a buffer into at most this many slices.
pub(super) const INNER_SLICES: i64 = 16;

/// Nor into smaller ones than this, which would be more loop than work.
const INNER_BYTES: u64 = 256;

/// A tick is halved at most this often.
const LEVEL_LIMIT: u32 = 4;

/// The last step of a chain and how it is cut, which decides the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seed {
    pub step: usize,
    pub slicing: usize,
    pub rate: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Placement {
    Before,
    /// In this run, with so many of its members after it.
    Inside(usize, usize),
    After,
}

/// An own buffer that gives way to a window.
pub(in crate::buffers::stream_buffers) struct Shrunk {
    pub owned: usize,
    pub front: Front,
    pub lifetime: Lifetime,
}

pub(in crate::buffers::stream_buffers) struct Growth<'a> {
    pub block: &'a Sliceable,
    pub chain: Chain<'a>,
    pub windows: Vec<Shrunk>,
    /// By gauge.
    pub(super) demands: SmallVec<[Demand; 1]>,
    /// Estimates of the windows without halos, once the loop's body is streamed in turn: within runs, and across them.
    pub(super) nested: [Transients; 2],
    /// The bytes for each tick of the windows with halos, if rounds are split.
    pub(super) sliding_if_split: u64,
    /// Whether that still holds: a run keeps the level that it had when a window was counted.
    pub(super) can_split: bool,
    /// The fewest ticks that a round should have.
    pub(super) least_ticks: i64,
    /// What the members lose, by the ticks in a round.
    pub(super) losses: Losses,
    /// How many ticks the seed takes.
    pub(super) duration: i64,
    /// A factor for the seed's rate that would have let another step join.
    pub(super) wanted_factor: Option<i64>,
    seed: Seed,
    /// For each step, last first.
    placements: SmallVec<[Placement; 16]>,
    /// The steps that stay before the loop, last first.
    staying: SmallVec<[usize; 8]>,
    /// For each run, how many members it has, and its [level](Self::level).
    runs: SmallVec<[(usize, u32); 8]>,
}

impl<'a> Growth<'a> {
    pub(super) fn new(block: &'a Sliceable, seed: Seed) -> Self {
        let (sequence, slicing) = (&block.sequence, &block.slicings[seed.step][seed.slicing]);
        let mut growth = Self {
            block,
            chain: Chain::new(sequence, seed.step, block.can_copy_slices),
            windows: Vec::new(),
            demands: sequence.gauges().map(|gauge| Demand::new(gauge, &sequence.steps[seed.step])).collect(),
            nested: Default::default(),
            sliding_if_split: 0,
            can_split: true,
            least_ticks: 1,
            losses: Losses::default(),
            duration: div_ceil(slicing.units(), seed.rate),
            wanted_factor: None,
            seed,
            placements: SmallVec::new(),
            staying: SmallVec::new(),
            runs: SmallVec::new(),
        };
        let admission = growth.chain.can_join(slicing).expect("nothing depends on the last step");
        let placement = growth.join(admission.or_at(seed.rate), slicing);
        growth.account(seed.step, placement);
        growth
    }

    /// The earliest step that has its place.
    pub(super) fn start(&self) -> usize {
        self.seed.step + 1 - self.placements.len()
    }

    pub(super) fn total(&self) -> &Demand {
        &self.demands[0]
    }

    /// Takes in one more step, unless no further buffer can shrink.
    pub(super) fn grow(&mut self) -> bool {
        let Some(step) = self.chain.next().filter(|_| self.chain.is_open()) else { return false };
        let placement = match self.admit(step) {
            Some((admission, slicing)) => self.join(admission, slicing),
            None if self.chain.defer().is_ok() => Placement::After,
            None => {
                self.chain.stay();
                Placement::Before
            }
        };
        self.account(step, placement);
        true
    }

    fn admit(&mut self, step: usize) -> Option<(Admission<'a>, &'a Slicing)> {
        let (block, mut as_sink) = (self.block, None);
        for (index, slicing) in block.slicings[step].iter().enumerate() {
            match self.chain.can_join(slicing) {
                Ok(admission) if admission.has_pace() => return Some((admission, slicing)),
                Ok(admission) => {
                    let keeps_up = slicing.units() % self.duration == 0;
                    if keeps_up && block.axis(step, index) == block.axis(self.seed.step, self.seed.slicing) {
                        as_sink.get_or_insert((admission.or_at(slicing.units() / self.duration), slicing));
                    }
                }
                Err(refusal) => self.wanted_factor = self.wanted_factor.or(refusal.wanted_factor),
            }
        }
        as_sink
    }

    fn join(&mut self, admission: Admission<'a>, slicing: &Slicing) -> Placement {
        let run = self.chain.join(admission);
        let iterations = self.chain.runs()[run].pace.rate * slicing.unit;
        self.least_ticks = self.least_ticks.max(div_ceil(self.block.least(slicing), iterations));
        self.block.losses(slicing).into_iter().for_each(|losses| self.losses.add(losses, iterations));
        let rate = self.chain.runs()[run].pace.rate;
        let level = rate.trailing_zeros().min((iterations / self.block.least(slicing)).max(1).ilog2()).min(LEVEL_LIMIT);
        self.runs.resize(self.chain.runs().len(), (0, level));
        self.can_split &= self.runs[run].1 <= level;
        self.runs[run].0 += 1;
        Placement::Inside(run, self.runs[run].0 - 1)
    }

    /// Whether the chain is of sequential nests that hand on one element at a time. Rounds of one tick then make each
    /// window a value, and the loop is the one that a back end vectorises.
    pub fn hands_on_values(&self) -> bool {
        let is_element = |it: &Shrunk| {
            let bytes = self.block.sequence.owned[it.owned].element_bytes;
            it.front.halo() == 0
                && across_lines(&self.block.sequence.owned[it.owned], &it.front, it.front.speed) == bytes
        };
        let is_only_operand = |shrunk: &Shrunk| {
            let mut steps =
                self.block.sequence.owned[shrunk.owned].steps.iter().map(|&it| &self.block.sequence.steps[it]);
            steps.all(|step| step.touches.iter().all(|it| it.owned != Some(shrunk.owned) || it.user == step.op))
        };
        self.block.least_slice <= 1
            && self.block.multiple == 1
            && self.chain.runs().len() == 1
            && self.chain.members().iter().all(|it| it.slicing.is_raised && it.slicing.parallel_points.is_none())
            && self.windows.iter().all(|it| is_element(it) && is_only_operand(it))
    }

    /// How often a tick can be halved for `runs`, which then take turns in a loop of their own. Behind a stride of 2,
    /// a producer runs two rows for each of its consumer's, and its own input need not hold those at once.
    pub fn level(&self, runs: Range<usize>) -> u32 {
        self.runs[runs].iter().map(|run| run.1).min().unwrap_or(0)
    }

    /// The placements of the steps of `owned` from `first` on, as far as they are in the chain.
    fn placements_of<'b>(&'b self, owned: &'b Owned, first: usize) -> impl Iterator<Item = Placement> + Clone + 'b {
        let steps = &owned.steps[owned.steps.partition_point(|&step| step < first)..];
        steps.iter().map_while(|&step| Some(self.placements[self.seed.step.checked_sub(step)?]))
    }

    fn account(&mut self, index: usize, placement: Placement) {
        let (sequence, step) = (&self.block.sequence, &self.block.sequence.steps[index]);
        self.placements.push(placement);
        self.demands.iter_mut().for_each(|demand| demand.span(step));
        if placement == Placement::Before {
            self.staying.push(index);
            return self.demands.iter_mut().for_each(|demand| demand.stay(step));
        }
        for (place, touch) in step.owned() {
            let owned = &sequence.owned[place];
            if owned.last() < self.seed.step && self.placements_of(owned, index + 1).all(|it| it == Placement::Before) {
                let outlived = self.staying.partition_point(|&step| step > owned.last());
                self.demands.iter_mut().for_each(|demand| demand.prolong(owned, outlived));
            }
            if owned.first() == index && self.placements_of(owned, index).all(|it| it != Placement::Before) {
                self.demands.iter_mut().for_each(|demand| demand.postpone(owned));
                if self.placements_of(owned, index).all(|it| it == Placement::After) {
                    self.demands.iter_mut().for_each(|demand| demand.defer(owned));
                } else {
                    self.shrink(place, touch);
                }
            }
        }
    }

    /// Gives a buffer that is born in the loop a window, if that is allowed and smaller.
    fn shrink(&mut self, place: usize, touch: &Touch) {
        let Some(front) = self.chain.window(touch).filter(|front| front.speed + front.halo() < front.period) else {
            return;
        };
        let owned = &self.block.sequence.owned[place];
        let members = self.placements_of(owned, 0).filter_map(|placement| match placement {
            Placement::Inside(run, member) => Some((run, member)),
            _ => None,
        });
        let (last, first) = members.clone().min().zip(members.max()).expect("only members touch it");
        let lifetime = Lifetime { runs: last.0..first.0 + 1, members: last.1..first.1 + 1 };
        self.demands.iter_mut().for_each(|demand| demand.shrink(owned, &front, &lifetime));
        if front.halo() > 0 {
            let level = self.level(lifetime.runs.clone());
            self.sliding_if_split += across_lines(owned, &front, front.speed >> level);
        } else {
            // The slice of one tick may also be cut again along the same loop.
            let runs = &self.chain.runs()[lifetime.runs.clone()];
            let slowest = runs.iter().map(|run| run.pace.rate).min().unwrap_or(1);
            let cuts = || self.block.other_cuts(place, front.period).max(slowest);
            let bytes = across_lines(owned, &front, front.speed);
            // Runs that start and end with the clock need no condition, and so are in one block.
            let keeps_time =
                |run: &Run<'_>| run.pace.lead == 0 && run.extent == self.duration * run.pace.rate * run.unit;
            let is_cut = bytes >= 2 * INNER_BYTES && (runs.len() == 1 || runs.iter().all(keeps_time));
            let cut = if is_cut { bytes.div_ceil(cuts().min(INNER_SLICES) as u64).max(INNER_BYTES) } else { bytes };
            let estimates = [if runs.len() == 1 { cut } else { bytes }, cut];
            self.nested.iter_mut().zip(estimates).for_each(|(all, bytes)| all.add(&lifetime, bytes + owned.padding));
        }
        self.windows.push(Shrunk { owned: place, front, lifetime });
    }
}
