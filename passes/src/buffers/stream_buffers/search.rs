//! Chooses the chains to stream and the size of their slices.
//!
//! For a given limit on the pressure, the cheapest way to cut a block into single steps and chains that all keep the
//! limit is a shortest path. The lowest limit that can be kept is found by bisection. Single steps cost nothing, so
//! what fits stays as it is.

use std::cell::OnceCell;

use num_integer::div_ceil;

use super::chain::{Bytes, Chain, Seed, Sliceable};

/// A lower peak counts only if it is lower by one part in this many. Smaller gains don't pay for smaller slices.
pub(super) const PRECISION: u64 = 24;

/// How many steps past the last one above the limit a chain may end.
const REACH: usize = 48;

/// Rough costs, in bytes copied: of putting a step in a loop at all, and of each slice of it.
const MEMBER_COST: u64 = 4096;
const SLICE_COST: u64 = 256;

/// A chain to stream.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub seed: Seed,
    /// Its first step.
    pub start: usize,
    /// How far the clock goes in one round.
    pub ticks: i64,
}

/// A chain that shrinks some buffer.
struct Candidate {
    seed: Seed,
    start: usize,
    members: u64,
    bytes: Bytes,
    peak_of_others: u64,
    least_ticks: i64,
    /// How many ticks the seed takes.
    duration: i64,
}

impl Candidate {
    /// The longest rounds that keep `limit`, and their cost.
    fn fit(&self, limit: u64) -> Option<(i64, u64)> {
        let room = limit.checked_sub(self.bytes.fixed).filter(|_| self.peak_of_others <= limit)?;
        let most = (room / self.bytes.per_tick.max(1)).min(div_ceil(self.duration, 2) as u64) as i64;
        if most < self.least_ticks {
            return None;
        }
        // Rounds of equal length have static shapes, which is worth up to twice as many of them.
        let mut counts = (div_ceil(self.duration, most)..=2 * self.duration / most).take(256);
        let even = counts.find(|count| self.duration % count == 0).map(|count| self.duration / count);
        let ticks = even.filter(|&ticks| ticks >= self.least_ticks).unwrap_or(most);
        let per_round = self.members * SLICE_COST + self.bytes.halo;
        Some((ticks, per_round.saturating_mul(div_ceil(self.duration, ticks) as u64) + self.members * MEMBER_COST))
    }
}

/// The search in one block.
pub(super) struct Search {
    pub block: Sliceable,
    /// For each step, the chains that end with it.
    candidates: Vec<OnceCell<Vec<Candidate>>>,
    /// For each step, the bytes that outlast it, and so can't be saved by a chain that ends with it.
    lasting: Vec<u64>,
}

impl Search {
    pub fn new(block: Sliceable) -> Self {
        let mut lasting: Vec<_> = block.sequence.steps.iter().map(|step| step.pressure).collect();
        block.sequence.owned.iter().for_each(|owned| lasting[owned.last()] -= owned.bytes);
        Self { candidates: lasting.iter().map(|_| OnceCell::new()).collect(), lasting, block }
    }

    fn chains_ending_at(&self, step: usize) -> Vec<Candidate> {
        let mut found = Vec::new();
        for (index, slicing) in self.block.slicings[step].iter().enumerate() {
            // A reshape can make one iteration of an earlier step feed several of this one.
            let mut rate = Some(1);
            while let Some(seed) =
                rate.filter(|&it| it < slicing.extent).map(|rate| Seed { step, slicing: index, rate })
            {
                let (mut chain, mut windows) = (Chain::new(&self.block, seed), 0);
                while chain.grow() {
                    if std::mem::replace(&mut windows, chain.windows.len()) < windows {
                        found.push(Candidate {
                            seed,
                            start: chain.start,
                            members: chain.members.len() as u64,
                            bytes: chain.bytes,
                            peak_of_others: chain.peak_of_others(),
                            least_ticks: chain.least_ticks,
                            duration: div_ceil(slicing.extent, seed.rate),
                        });
                    }
                }
                rate = chain.wanted_factor.and_then(|factor| factor.checked_mul(seed.rate));
            }
        }
        found
    }

    /// The cheapest chains, in order, with which no step has a pressure above `limit`.
    fn plan(&self, limit: u64) -> Option<Vec<Choice>> {
        let steps = &self.block.sequence.steps;
        let mut too_high = (0..steps.len()).rev().filter(|&step| steps[step].pressure > limit).peekable();
        // For each step, the least cost of all from there on, and the chain that then starts there.
        let mut best: Vec<Option<(u64, Option<Choice>)>> = vec![None; steps.len() + 1];
        best[steps.len()] = Some((0, None));
        for step in (0..steps.len()).rev() {
            while too_high.next_if(|&high| high > step).is_some() {}
            let Some((later, _)) = best[step + 1] else { continue };
            let mut offer = |start: usize, cost: u64, choice| {
                let cost = later.saturating_add(cost);
                if best[start].is_none_or(|(known, _)| cost < known) {
                    best[start] = Some((cost, choice));
                }
            };
            if steps[step].pressure <= limit {
                offer(step, 0, None);
            }
            if self.lasting[step] < limit && too_high.peek().is_some_and(|&high| step - high <= REACH) {
                for candidate in self.candidates[step].get_or_init(|| self.chains_ending_at(step)) {
                    if let Some((ticks, cost)) = candidate.fit(limit) {
                        let Candidate { seed, start, .. } = *candidate;
                        offer(start, cost, Some(Choice { seed, start, ticks }));
                    }
                }
            }
        }
        let (mut choices, mut step) = (Vec::new(), 0);
        while step < steps.len() {
            let (_, choice) = best[step]?;
            step = choice.map_or(step, |choice| choice.seed.step) + 1;
            choices.extend(choice);
        }
        Some(choices)
    }
}

/// The chains of each block that bring the function's `peak` down to `goal`, or as near as they can, with the limit
/// that they keep.
pub(super) fn choose(searches: &[Search], peak: u64, goal: u64) -> Option<(u64, Vec<Vec<Choice>>)> {
    let plan = |limit| searches.iter().map(|search| search.plan(limit)).collect::<Option<Vec<_>>>();
    if goal >= peak {
        return None;
    }
    if let Some(plans) = plan(goal) {
        return Some((goal, plans));
    }
    let mut kept = peak - peak.div_ceil(PRECISION);
    let (mut missed, mut plans) = (goal, plan(kept).filter(|_| kept > goal)?);
    while kept - missed > kept.div_ceil(PRECISION) {
        let limit = missed.midpoint(kept);
        match plan(limit) {
            Some(better) => (kept, plans) = (limit, better),
            None => missed = limit,
        }
    }
    Some((kept, plans))
}
