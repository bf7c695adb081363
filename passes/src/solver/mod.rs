//! Gives buffers offsets in one arena, so that buffers live at the same time share no byte.
//!
//! The solver knows nothing of the IR. It tries greedy placements first and stops when one reaches the capacity or
//! the lower bound. Otherwise it searches, within a budget that counts steps and not time, so the same input always
//! gives the same plan. [`check`], which shares no code with the rest, sees every plan before it is returned.
//!
//! ```
//! use tenure_passes::solver::{Buffer, Options, solve};
//!
//! let buffers = [Buffer::new(0..2, 64), Buffer::new(1..3, 32), Buffer::new(2..4, 64)];
//! let plan = solve(&buffers, &Options::default()).unwrap();
//! assert_eq!((plan.size, plan.lower_bound), (96, 96));
//! assert_eq!(plan.offsets[0], plan.offsets[2]);
//! ```

mod check;
mod driver;
mod greedy;
mod problem;
mod search;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use check::{Violation, check};

/// The most that all sizes and alignments, and the highest pin, may add up to. It keeps the solver's arithmetic within 64 bits.
pub const MAX_TOTAL_BYTES: u64 = 1 << 62;

/// A block of memory to place. One with no bytes or an empty lifetime overlaps nothing, and gets offset 0 unless it is pinned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffer {
    /// When the buffer is live. Half-open: a buffer that starts at `end` may take its place.
    pub lifetime: Range<u64>,
    /// Its size in bytes.
    pub size: u64,
    /// Its offset is a multiple of this, which is at least 1.
    pub alignment: u64,
    /// The offset that it must get, if any.
    pub pin: Option<u64>,
}

impl Buffer {
    /// A buffer that may start at any offset.
    pub fn new(lifetime: Range<u64>, size: u64) -> Self {
        Self { lifetime, size, alignment: 1, pin: None }
    }

    /// The same buffer with the given alignment.
    pub fn aligned(self, alignment: u64) -> Self {
        Self { alignment, ..self }
    }

    /// The same buffer, at the given offset and no other.
    pub fn pinned(self, offset: u64) -> Self {
        Self { pin: Some(offset), ..self }
    }
}

/// What to solve for, and how hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Stop at the first plan of at most this size, and fail without one. `None` minimises the size.
    pub capacity: Option<u64>,
    /// The search's budget. A step is a look at one buffer or one stretch of time, and takes a few nanoseconds.
    pub steps: u64,
    /// Minimising stops once the size is within this many thousandths of the least that is possible.
    pub tolerance_permille: u32,
}

impl Options {
    /// A budget for a compiler pass: about a tenth of a second if it is all spent.
    pub const QUICK_STEPS: u64 = 40_000_000;
}

impl Default for Options {
    /// For a compiler pass: minimises to within 0.1%, in [`Options::QUICK_STEPS`].
    fn default() -> Self {
        Self { capacity: None, steps: Self::QUICK_STEPS, tolerance_permille: 1 }
    }
}

/// A checked placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The offset of each buffer, in the order given.
    pub offsets: Vec<u64>,
    /// The arena's size: the highest end of a buffer that is ever live.
    pub size: u64,
    /// The largest sum of live sizes.
    pub lower_bound: u64,
    /// Whether it is proved that no smaller plan exists.
    pub optimal: bool,
    /// The steps that the search took; 0 if a greedy placement was enough.
    pub steps: u64,
}

/// The moment at which the most bytes are live. No plan is smaller than `bytes`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Peak {
    /// The first such time.
    pub time: u64,
    /// The sum of the sizes live then, saturating.
    pub bytes: u64,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The steps taken so far, out of [`Options::steps`].
    pub steps: u64,
    /// The size of the best plan so far.
    pub best_size: u64,
    /// The largest sum of live sizes.
    pub lower_bound: u64,
}

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum SolveError {
    #[error("buffer {index} ends before it starts")]
    ReversedLifetime { index: usize },
    #[error("buffer {index} has alignment 0")]
    ZeroAlignment { index: usize },
    #[error("buffer {index} is pinned to an offset that is no multiple of its alignment")]
    MisalignedPin { index: usize },
    #[error("buffers {first} and {second} are pinned to the same bytes at the same time")]
    OverlappingPins { first: usize, second: usize },
    #[error("impossible: a pinned buffer ends at {end}, and the capacity is {capacity}")]
    PinExceedsCapacity { capacity: u64, end: u64 },
    #[error("the sizes and alignments, with the highest pin, add up to more than 2^62 bytes")]
    TooLarge,
    #[error("impossible: {} bytes are live at time {}, and the capacity is {capacity}", peak.bytes, peak.time)]
    PeakExceedsCapacity { capacity: u64, peak: Peak },
    #[error("impossible: at most {} bytes are live at once, but no placement of them fits in {capacity}", peak.bytes)]
    NoPlacementFits { capacity: u64, peak: Peak },
    #[error("not found in the budget: the best plan takes {best_size} bytes; one that fits in {capacity} may exist")]
    BudgetSpent { capacity: u64, best_size: u64 },
    #[error("internal error: the solver made a wrong plan: {0}")]
    WrongPlan(#[from] Violation),
}

/// Finds the moment at which the most bytes are live.
pub fn peak(buffers: &[Buffer]) -> Peak {
    let mut changes: Vec<(u64, i128)> = buffers
        .iter()
        .filter(|buffer| !buffer.lifetime.is_empty())
        .flat_map(|buffer| {
            [(buffer.lifetime.start, i128::from(buffer.size)), (buffer.lifetime.end, -i128::from(buffer.size))]
        })
        .collect();
    // At equal times the ends, which are negative, come first.
    changes.sort_unstable();
    let (mut live, mut peak) = (0, Peak::default());
    for (time, change) in changes {
        live += change;
        let bytes = u64::try_from(live).unwrap_or(u64::MAX);
        if bytes > peak.bytes {
            peak = Peak { time, bytes };
        }
    }
    peak
}

/// Places `buffers`. Without a capacity, only invalid buffers make it fail.
pub fn solve(buffers: &[Buffer], options: &Options) -> Result<Plan, SolveError> {
    solve_with_progress(buffers, options, &mut |_| {})
}

/// Like [`solve`], and calls `report` every few million steps of the search.
pub fn solve_with_progress(
    buffers: &[Buffer],
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Plan, SolveError> {
    validate(buffers)?;
    let plan = driver::plan(buffers, options, report)?;
    check(buffers, &plan.offsets, options.capacity.map_or(plan.size, |capacity| capacity.min(plan.size)))?;
    Ok(plan)
}

fn validate(buffers: &[Buffer]) -> Result<(), SolveError> {
    let mut total = buffers.iter().filter_map(|buffer| buffer.pin).max().unwrap_or(0);
    for (index, buffer) in buffers.iter().enumerate() {
        if buffer.lifetime.end < buffer.lifetime.start {
            return Err(SolveError::ReversedLifetime { index });
        }
        if buffer.alignment == 0 {
            return Err(SolveError::ZeroAlignment { index });
        }
        if buffer.pin.is_some_and(|pin| !pin.is_multiple_of(buffer.alignment)) {
            return Err(SolveError::MisalignedPin { index });
        }
        total = total.saturating_add(buffer.size).saturating_add(buffer.alignment - 1);
    }
    if total > MAX_TOTAL_BYTES {
        return Err(SolveError::TooLarge);
    }
    overlapping_pins(buffers).map_or(Ok(()), |[first, second]| Err(SolveError::OverlappingPins { first, second }))
}

/// Two buffers, in their order, that are pinned to the same bytes at the same time.
pub fn overlapping_pins(buffers: &[Buffer]) -> Option<[usize; 2]> {
    let (indices, offsets): (Vec<_>, Vec<_>) = (0..).zip(buffers).filter_map(|(at, it)| Some((at, it.pin?))).unzip();
    let pinned: Vec<_> = indices.iter().map(|&index: &usize| buffers[index].clone()).collect();
    let Err(Violation::Overlap { first, second }) = check(&pinned, &offsets, u64::MAX) else { return None };
    Some([indices[first.min(second)], indices[first.max(second)]])
}
