//! Chooses the chains to stream and the size of their slices.
//!
//! For a given limit on the pressure, the cheapest way to cut a block into single steps and chains that all keep the
//! limit is a shortest path. The lowest limit that can be kept is found by bisection. Single steps cost nothing, so
//! what fits stays as it is.

use std::cell::OnceCell;

use num_integer::div_ceil;
use rustc_hash::FxHashMap;
use tenure_core::ir::OpId;
use tenure_core::memory::Gauge;

use super::Outcome;
use super::block::Sliceable;
use super::demand::Demand;
use super::growth::{Growth, INNER_SLICES, Seed};
use super::losses::Losses;
use crate::buffers::run_time::Cycles;

/// A lower peak counts only if it is lower by one part in this many. Smaller gains don't pay for smaller slices.
pub(crate) const PRECISION: u64 = 24;

/// How many steps past the last one above the limit a chain may end, unless a buffer from there lasts until its end.
const REACH: usize = 48;

/// Any chain may span this many steps. Beyond that it must be mostly members, and only a few chains may go on through
/// one member at one rate. So the search stays linear, however long a chain gets.
const FREE_SPAN: usize = 128;
const LONG_CHAINS: u8 = 3;

/// Rough costs, in bytes copied: of putting a step in a loop at all, and of each slice of it.
const MEMBER_COST: u64 = 4096;
const SLICE_COST: u64 = 256;
/// And of a cycle that a sum loses.
const CYCLE_COST: f64 = 16.0;

/// A round of a loop without a bound is long enough for its windows to take so many bytes, up to so many ticks.
const ROUND_BYTES: u64 = 4096;
const LONGEST_ROUND: u64 = 64;

/// Whether a chain may count on its loop's body being streamed in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::buffers::stream_buffers) enum Nesting {
    Never,
    /// If it needs to, for the windows that only one run uses.
    WithinRuns,
    /// Also for those that runs hand to each other, which inner chains less often manage to cut.
    AcrossRuns,
}

/// A chain to stream.
#[derive(Clone, Copy, Debug)]
pub(in crate::buffers::stream_buffers) struct Choice {
    pub(super) seed: Seed,
    /// Its first step.
    pub(super) start: usize,
    pub(super) rounds: Rounds,
    /// The time that its sums lose.
    pub(super) loss: Cycles,
}

/// How a chain's loop runs.
#[derive(Clone, Copy, Debug)]
pub(in crate::buffers::stream_buffers) struct Rounds {
    /// How far the clock goes in one round.
    pub ticks: i64,
    /// Whether there is room for all windows at once, so that the loop need not allocate.
    pub keeps_windows: bool,
    /// Whether runs that go faster than others take turns within a round, which then is one tick.
    pub are_split: bool,
}

/// A chain that shrinks some buffer, with its [`Demand`].
struct Candidate {
    seed: Seed,
    start: usize,
    members: u64,
    fixed: u64,
    per_tick: u64,
    /// [Within runs](Nesting::WithinRuns), and across them.
    per_tick_if_nested: [u64; 2],
    per_tick_if_kept: u64,
    /// What splitting rounds takes off each of those.
    saved_if_split: u64,
    halo: u64,
    outside: u64,
    least_ticks: i64,
    most_ticks: i64,
    most_ticks_if_kept: u64,
    duration: i64,
    /// If the loop is dynamic, what the length of a round must be a multiple of.
    multiple: Option<i64>,
    losses: Losses,
}

impl Candidate {
    fn new(seed: Seed, growth: &Growth<'_>) -> Option<Self> {
        let (total, half) = (growth.total(), div_ceil(growth.duration, 2) as u64);
        let most = |per_tick: fn(&Demand) -> u64| {
            growth.demands.iter().map(|demand| demand.most_ticks(per_tick(demand))).fold(half, u64::min)
        };
        let seed_loop = growth.chain.members()[0].slicing;
        let multiple = seed_loop.count.is_some().then_some(growth.block.multiple);
        let worthwhile = if seed_loop.is_unbounded { ROUND_BYTES / total.per_tick().max(1) } else { 0 };
        let least_ticks = growth.least_ticks.max(1 << worthwhile.clamp(1, LONGEST_ROUND).ilog2());
        let least_ticks = div_ceil(least_ticks, multiple.unwrap_or(1)) * multiple.unwrap_or(1);
        // A loop without a bound may turn out to be short, and then a long round would take more than the whole did.
        let most_ticks =
            (most(Demand::per_tick) as i64).min(if seed_loop.is_unbounded { least_ticks } else { i64::MAX });
        (least_ticks <= most_ticks).then(|| Self {
            seed,
            start: growth.start(),
            members: growth.chain.members().len() as u64,
            fixed: total.fixed,
            per_tick: total.per_tick(),
            per_tick_if_nested: growth.nested.each_ref().map(|nested| total.sliding + nested.peak()),
            per_tick_if_kept: total.per_tick_if_kept(),
            saved_if_split: if growth.can_split && least_ticks == 1 {
                total.sliding - growth.sliding_if_split
            } else {
                0
            },
            halo: total.halo,
            outside: total.outside(),
            least_ticks,
            most_ticks,
            most_ticks_if_kept: most(Demand::per_tick_if_kept),
            multiple,
            duration: growth.duration,
            losses: growth.losses,
        })
    }

    /// The longest rounds that keep `limit`, and their cost.
    fn fit(&self, limit: u64, nesting: Nesting) -> Option<(Rounds, u64)> {
        let room = (self.outside <= limit).then(|| limit - self.fixed)?;
        let fits = |per_tick: u64| per_tick.saturating_mul(self.least_ticks as u64) <= room;
        let if_nested = self.per_tick_if_nested[usize::from(nesting == Nesting::AcrossRuns)];
        let (per_tick, slices) = match nesting {
            _ if fits(self.per_tick - self.saved_if_split) => (self.per_tick, 1),
            Nesting::Never => return None,
            _ if fits(if_nested - self.saved_if_split) => (if_nested, INNER_SLICES as u64),
            _ => return None,
        };
        let are_split = !fits(per_tick);
        let slices = if are_split { 2 * slices } else { slices };
        let most = (room / per_tick.max(1)).clamp(1, self.most_ticks as u64) as i64;
        // A remainder needs each op a second time, so rounds of equal length are worth up to twice as many of them.
        let mut counts = (div_ceil(self.duration, most)..=2 * self.duration / most).take(256);
        let even = counts.find(|count| self.duration % count == 0).map(|count| self.duration / count);
        let ticks = even.filter(|&ticks| ticks >= self.least_ticks).unwrap_or(most);
        let ticks = ticks - ticks % self.multiple.unwrap_or(1);
        // What inner chains will save is a guess, and they can do nothing about what stays whole around them.
        let risk = if nesting == Nesting::AcrossRuns && per_tick < self.per_tick { self.fixed } else { 0 };
        let per_round = self.members * slices * SLICE_COST + self.halo;
        let keeps_windows = ticks as u64 <= self.most_ticks_if_kept.min(room / self.per_tick_if_kept.max(1));
        Some((
            Rounds { ticks, keeps_windows, are_split },
            per_round.saturating_mul(div_ceil(self.duration, ticks) as u64) + self.members * MEMBER_COST + risk,
        ))
    }
}

/// How many long chains have gone through each step, by its loop and rate. Each search for a limit has its own count,
/// since a lower limit brings later seeds within reach, and those make the longest chains.
#[derive(Default)]
struct LongChains(FxHashMap<(usize, usize, i64), u8>);

impl LongChains {
    fn may_grow(&mut self, seed: Seed, growth: &Growth<'_>) -> bool {
        let Some(excess) = (seed.step - growth.start()).checked_sub(FREE_SPAN) else { return true };
        let members = growth.chain.members();
        let Some(member) = members.last().filter(|member| member.slicing.step == growth.start()) else {
            return excess < 3 * members.len();
        };
        let key = (member.slicing.step, member.slicing.position, growth.chain.runs()[member.run].pace.rate);
        let count = self.0.entry(key).or_default();
        *count = count.saturating_add(1);
        *count <= LONG_CHAINS
    }
}

/// The search in one block.
pub(super) struct Search {
    pub block: Sliceable,
    /// For each step, the chains that end with it.
    candidates: Vec<OnceCell<Vec<Candidate>>>,
    /// For each step, the bytes that outlast it, and so can't be saved by a chain that ends with it.
    lasting: Vec<u64>,
    /// For each step, the earliest at which a buffer is born that dies with it.
    oldest: Vec<usize>,
}

impl Search {
    pub fn new(block: Sliceable) -> Self {
        let mut lasting: Vec<_> = block.sequence.steps.iter().map(|step| step.pressure(Gauge::TOTAL)).collect();
        block.sequence.owned.iter().for_each(|owned| lasting[owned.last()] -= owned.weight(Gauge::TOTAL));
        let mut oldest: Vec<_> = (0..lasting.len()).collect();
        block.sequence.owned.iter().for_each(|owned| oldest[owned.last()] = oldest[owned.last()].min(owned.first()));
        let candidates = lasting.iter().map(|_| OnceCell::new()).collect();
        Self { candidates, lasting, oldest, block }
    }

    fn chains_ending_at(&self, step: usize, long_chains: &mut LongChains) -> Vec<Candidate> {
        let mut found = Vec::new();
        for (index, slicing) in self.block.slicings[step].iter().enumerate() {
            // A reshape can make one iteration of an earlier step feed several of this one.
            let mut rate = Some(1);
            while let Some(seed) =
                rate.filter(|&it| it < slicing.units()).map(|rate| Seed { step, slicing: index, rate })
            {
                let (mut growth, mut windows) = (Growth::new(&self.block, seed), 0);
                // The seed may be a chain by itself, if it asserts and nothing reads what it writes.
                loop {
                    if std::mem::replace(&mut windows, growth.windows.len()) < windows {
                        found.extend(Candidate::new(seed, &growth));
                    }
                    if !(long_chains.may_grow(seed, &growth) && growth.grow()) {
                        break;
                    }
                }
                rate = growth.wanted_factor.and_then(|factor| factor.checked_mul(seed.rate));
            }
        }
        found
    }

    /// The cheapest chains, in order, with which no step has a pressure above `limit`; or the last step for which
    /// there are none.
    pub fn plan(&self, limit: u64, nesting: Nesting) -> Result<Vec<Choice>, OpId> {
        let steps = &self.block.sequence.steps;
        let is_too_high = |step: usize| steps[step].pressure(Gauge::TOTAL) > limit;
        let mut too_high = (0..steps.len()).rev().filter(|&step| is_too_high(step)).peekable();
        // For each step, the least cost of all from there on, and the chain that then starts there.
        let mut best: Vec<Option<(u64, Option<Choice>)>> = vec![None; steps.len() + 1];
        best[steps.len()] = Some((0, None));
        let mut long_chains = LongChains::default();
        for step in (0..steps.len()).rev() {
            while too_high.next_if(|&high| high > step).is_some() {}
            let Some((later, _)) = best[step + 1] else { continue };
            let mut offer = |start: usize, cost: u64, choice| {
                let cost = later.saturating_add(cost);
                if best[start].is_none_or(|(known, _)| cost < known) {
                    best[start] = Some((cost, choice));
                }
            };
            if !is_too_high(step) {
                offer(step, 0, None);
            }
            let is_in_reach = |&high: &usize| step - high <= REACH || self.oldest[step] <= high;
            if self.lasting[step] < limit && too_high.peek().is_some_and(is_in_reach) {
                for candidate in self.candidates[step].get_or_init(|| self.chains_ending_at(step, &mut long_chains)) {
                    if let Some((rounds, cost)) = candidate.fit(limit, nesting) {
                        let Candidate { seed, start, .. } = *candidate;
                        let loss = candidate.losses.at(rounds.ticks.max(1));
                        let cost = cost.saturating_add((loss * CYCLE_COST) as u64);
                        offer(start, cost, Some(Choice { seed, start, rounds, loss }));
                    }
                }
            }
        }
        let (mut choices, mut step) = (Vec::new(), 0);
        while step < steps.len() {
            let (_, choice) =
                best[step].ok_or_else(|| steps[best.iter().take_while(|it| it.is_none()).count() - 1].op)?;
            step = choice.map_or(step, |choice| choice.seed.step) + 1;
            choices.extend(choice);
        }
        Ok(choices)
    }
}

/// The chains that bring the peak down to `goal`, or else as near as they can and at least to `worthwhile`, at a
/// loss of no more than `most_loss`.
pub(super) fn lowest(
    searches: &[Search],
    worthwhile: u64,
    (goal, most_loss): (u64, Cycles),
    nesting: Nesting,
) -> Option<Outcome> {
    let plan = |peak| {
        let choices = searches.iter().map(|search| search.plan(peak, nesting).ok()).collect::<Option<_>>()?;
        Some(Outcome { peak, choices }).filter(|outcome| outcome.loss() <= most_loss)
    };
    if searches.is_empty() {
        return None;
    }
    if let Some(outcome) = plan(goal) {
        return Some(outcome);
    }
    let (mut missed, mut best) = (goal, (worthwhile > goal).then(|| plan(worthwhile))??);
    while best.peak - missed > best.peak.div_ceil(PRECISION) {
        let limit = missed.midpoint(best.peak);
        match plan(limit) {
            Some(better) => best = better,
            None => missed = limit,
        }
    }
    Some(best)
}
