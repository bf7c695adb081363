//! Looks for a placement within a capacity by many short, differently guided runs of one exact search.
//!
//! A wrong early choice can cost a depth-first search almost any time, while a lucky run ends at once. So runs are
//! cut off and restarted with another preference among the items, and most work on a simplified problem. What
//! they learn is kept: which sections cause dead ends, and which states have no solution. The cut-off grows without
//! limit, so given the steps a run on the real problem ends with a plan or with a proof that there is none.

mod backtrack;
mod dead_ends;
mod fillers;
mod simplify;
mod skyline;
mod valley;

use fastrand::Rng;

use self::backtrack::{Backtracker, Limits};
use self::dead_ends::DeadEnds;
use self::simplify::Simplified;
use self::skyline::Skyline;
use super::problem::{Item, Problem};

/// One run in this many works on the real problem; only those can prove that there is no plan.
const EXACT_RUN_PERIOD: u64 = 8;
/// The dead ends that the shortest runs may meet without getting further.
const SHORT_RUN: u64 = 50;
/// How many runs in a row have the same length.
const RUNS_PER_LENGTH: u64 = 32;
/// The share of its blame that a section keeps from one run to the next.
const BLAME_DECAY: f32 = 0.8;
/// The steps that merging and sorting cost for each item.
const SETUP_STEPS: u64 = 100;
/// A run lists the items of each section. A problem with more entries than this, before fillers, is not searched.
const MAX_MEMBERS: u64 = 32_000_000;

/// How a run ended.
pub(super) enum Outcome {
    /// The offset of each item. After padding, the plan can exceed the capacity by less than an alignment.
    Found(Vec<u64>),
    Impossible,
    GaveUp,
}

/// The runs on one problem.
pub(super) struct Portfolio<'a> {
    problem: &'a Problem,
    /// Seeded with a constant, so that plans repeat.
    random: Rng,
    runs: u64,
    /// For each section, how often it was the cause of a dead end lately.
    blame: Vec<f32>,
    dead_ends: DeadEnds,
}

impl<'a> Portfolio<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let (blame, dead_ends) = (vec![0.0; problem.sections], DeadEnds::default());
        Self { problem, random: Rng::with_seed(1), runs: 0, blame, dead_ends }
    }

    /// Makes one run of about `max_steps` at most. Returns how it ended and the steps it took, at least one.
    pub fn attempt(&mut self, capacity: u64, max_steps: u64) -> (Outcome, u64) {
        let members: u64 = self.problem.items.iter().map(|item| item.length() as u64).sum();
        let setup = members + SETUP_STEPS * self.problem.items.len() as u64;
        if members > MAX_MEMBERS || setup > max_steps {
            return (Outcome::GaveUp, max_steps);
        }
        self.runs += 1;
        let simplified = if self.runs.is_multiple_of(EXACT_RUN_PERIOD) {
            Simplified::exact(self.problem, capacity)
        } else {
            Simplified::draw(self.problem, capacity, &mut self.random)
        };
        self.blame.iter_mut().for_each(|blame| *blame *= BLAME_DECAY);
        let preference = self.preference(&simplified.items);
        let limits =
            Limits { dead_ends: SHORT_RUN * luby(self.runs.div_ceil(RUNS_PER_LENGTH)), steps: max_steps - setup };
        let skyline = Skyline::new(&simplified.items, self.problem.sections, simplified.capacity);
        let (outcome, steps) = Backtracker::new(skyline, &preference, &mut self.blame, &mut self.dead_ends).run(limits);
        let outcome = match outcome {
            Outcome::Found(offsets) => Outcome::Found(simplified.expand(&offsets)),
            Outcome::Impossible if simplified.is_exact => Outcome::Impossible,
            _ => Outcome::GaveUp,
        };
        (outcome, setup + steps)
    }

    /// How much this run likes each item. Long items come first, because they need a flat floor, which gets rarer;
    /// the more so if they cross the sections that failed. Only correctly rounded operations are used, so the result
    /// is the same on every machine.
    fn preference(&mut self, items: &[Item]) -> Vec<f32> {
        let mut blame_before = vec![0.0];
        for (section, blame) in self.blame.iter().enumerate() {
            blame_before.push(blame_before[section] + blame);
        }
        let blame_weight = 30.0 * self.random.f32() / (1.0 + blame_before[self.blame.len()]);
        let (noise, size_matters) = (self.random.f32(), self.random.u8(..4) == 0);
        (items.iter())
            .map(|item| {
                let root = (item.size as f32).sqrt();
                let size = if size_matters { root } else { root.sqrt().sqrt() };
                let blame = 1.0 + blame_weight * (blame_before[item.end] - blame_before[item.start]);
                let luck = 1.0 + noise * self.random.f32();
                item.length() as f32 * size * blame * luck * luck
            })
            .collect()
    }
}

/// Runs only the exact search, to its end, so that tests see its mistakes with no luckier run to cover them.
#[cfg(test)]
pub(super) fn fits_exactly(problem: &Problem, capacity: u64) -> bool {
    let mut portfolio = Portfolio::new(problem);
    loop {
        portfolio.runs += EXACT_RUN_PERIOD - 1;
        match portfolio.attempt(capacity, u64::MAX).0 {
            Outcome::Found(_) => return true,
            Outcome::Impossible => return false,
            Outcome::GaveUp => {}
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ... of Luby, Sinclair and Zuckerman, counted from 1.
fn luby(mut position: u64) -> u64 {
    while !(position + 1).is_power_of_two() {
        position -= (1 << position.ilog2()) - 1;
    }
    position.div_ceil(2)
}
