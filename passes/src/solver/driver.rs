//! Decides which capacities to search for, and shares the budget among them.
//!
//! To minimise, it tries the lower bound and then bisects, with twice the steps each round.

use super::problem::{self, Problem};
use super::search::{Outcome, Portfolio};
use super::{Buffer, Options, Plan, Progress, SolveError, greedy, peak};

/// The steps between two reports of progress.
const REPORT_INTERVAL: u64 = 4_000_000;
/// The steps for each buffer that a capacity gets in the first round of minimising: enough for a run or two.
const FIRST_ALLOWANCE: u64 = 1_000;

/// A problem and its best placement so far.
struct Part<'a> {
    problem: &'a Problem,
    offsets: Vec<u64>,
    height: u64,
    portfolio: Option<Box<Portfolio<'a>>>,
}

struct Driver<'a> {
    parts: Vec<Part<'a>>,
    /// Every size worth trying is a multiple of this.
    granule: u64,
    /// It is proved that no plan is smaller.
    bound: u64,
    budget: u64,
    progress: Progress,
    next_report: u64,
    report: &'a mut dyn FnMut(Progress),
}

pub(super) fn plan(
    buffers: &[Buffer],
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Plan, SolveError> {
    let peak = peak(buffers);
    if let Some(capacity) = options.capacity.filter(|&capacity| capacity < peak.bytes) {
        return Err(SolveError::PeakExceedsCapacity { capacity, peak });
    }
    let live = buffers.iter().filter(|buffer| !buffer.lifetime.is_empty());
    let end = live.filter_map(|buffer| Some(buffer.pin? + buffer.size)).max().unwrap_or(0);
    if let Some(capacity) = options.capacity.filter(|&capacity| capacity < end) {
        return Err(SolveError::PinExceedsCapacity { capacity, end });
    }
    let granule = problem::granule(buffers);
    let problems = problem::split(buffers, granule);
    let bound = problems.iter().map(Problem::lower_bound).fold(end, u64::max);
    let tolerance = (bound / 1000).saturating_mul(options.tolerance_permille.into());
    let parts: Vec<_> = (problems.iter())
        .map(|problem| {
            let offsets = greedy::place(problem, options.capacity.unwrap_or(bound.saturating_add(tolerance)));
            Part { problem, height: problem.height(&offsets), offsets, portfolio: None }
        })
        .collect();
    let progress = Progress { steps: 0, best_size: highest(&parts), lower_bound: peak.bytes };
    let mut driver =
        Driver { parts, granule, bound, budget: options.steps, progress, next_report: REPORT_INTERVAL, report };
    match options.capacity {
        None => driver.minimise(tolerance, FIRST_ALLOWANCE * buffers.len() as u64),
        Some(capacity) if driver.fit(capacity, options.steps) => {}
        Some(capacity) if capacity < driver.bound => return Err(SolveError::NoPlacementFits { capacity, peak }),
        Some(capacity) => return Err(SolveError::BudgetSpent { capacity, best_size: driver.progress.best_size }),
    }
    let mut offsets: Vec<_> = buffers.iter().map(|buffer| buffer.pin.unwrap_or(0)).collect();
    for part in &driver.parts {
        for (&buffer, &offset) in part.problem.buffers.iter().zip(&part.offsets) {
            offsets[buffer] = offset;
        }
    }
    let Progress { steps, best_size, lower_bound } = driver.progress;
    let size = best_size.max(end);
    Ok(Plan { offsets, size, lower_bound, optimal: size == driver.bound, steps })
}

fn highest(parts: &[Part]) -> u64 {
    parts.iter().map(|part| part.height).max().unwrap_or(0)
}

impl Driver<'_> {
    /// Each round tries the bound, which is usually within reach, and then bisects up to the best size so far.
    fn minimise(&mut self, tolerance: u64, mut allowance: u64) {
        while self.bound.saturating_add(tolerance) < self.progress.best_size && self.progress.steps < self.budget {
            let mut given_up = self.bound + tolerance;
            if self.fit(given_up, allowance.saturating_mul(2)) {
                return;
            }
            // Closer than this, a size is about as hard as the one given up.
            let resolution = (self.progress.best_size.saturating_sub(given_up) / 8).max(self.granule);
            while given_up + resolution < self.progress.best_size && self.progress.steps < self.budget {
                let capacity = given_up.midpoint(self.progress.best_size) / self.granule * self.granule;
                if !self.fit(capacity, allowance) {
                    given_up = capacity;
                }
            }
            allowance = allowance.saturating_mul(2);
        }
    }

    /// Searches for about `allowance` steps, and tells whether every part then fits in `capacity`.
    fn fit(&mut self, capacity: u64, allowance: u64) -> bool {
        let capacity = capacity / self.granule * self.granule;
        let limit = self.budget.min(self.progress.steps.saturating_add(allowance));
        for part in self.parts.iter_mut().filter(|part| part.height > capacity) {
            while part.height > capacity && capacity >= self.bound && self.progress.steps < limit {
                let portfolio = part.portfolio.get_or_insert_with(|| Box::new(Portfolio::new(part.problem)));
                let (outcome, steps) = portfolio.attempt(capacity, limit - self.progress.steps);
                self.progress.steps += steps;
                match outcome {
                    Outcome::Found(offsets) if part.problem.height(&offsets) < part.height => {
                        (part.height, part.offsets) = (part.problem.height(&offsets), offsets);
                    }
                    Outcome::Impossible => self.bound = capacity + self.granule,
                    Outcome::Found(_) | Outcome::GaveUp => {}
                }
                if self.progress.steps >= self.next_report {
                    self.next_report = self.progress.steps + REPORT_INTERVAL;
                    (self.report)(self.progress);
                }
            }
            if part.height <= capacity {
                // Keeps the memory of a search to one part at a time.
                part.portfolio = None;
            }
        }
        self.progress.best_size = highest(&self.parts);
        self.progress.best_size <= capacity
    }
}
