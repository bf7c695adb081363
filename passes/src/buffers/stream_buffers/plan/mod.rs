//! Decides which chains to stream in a function, and in slices of what size.
//!
//! | Job | Module |
//! |---|---|
//! | The ways to cut a block's steps, and which of them belong together | `block` |
//! | Placing each step before, in or after a loop | `growth` |
//! | The memory that this takes | `demand` |
//! | The time that it costs | `losses` |
//! | Choosing among the chains | `search` |

mod block;
mod demand;
mod growth;
mod losses;
mod profile;
mod search;

use std::rc::Rc;

use tenure_core::analysis::Analyses;
use tenure_core::ir::{Body, OpId};
use tenure_core::memory::{LiveIntervals, Repetitions, Sample, Sequence, Sequences, Slicer};

use self::block::Sliceable;
pub(super) use self::growth::{Growth, Shrunk};
pub(crate) use self::search::PRECISION;
use self::search::{Choice, Search};
pub(super) use self::search::{Nesting, Rounds};
use super::Slices;
use crate::buffers::run_time::Cycles;

/// Chains are nested only to save one part in this many, since each level makes slices smaller and loops deeper.
const NESTING_GAIN: u64 = 12;

/// The dynamic sizes at which a plan is weighed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    /// Their bounds, or else so large that the leading terms decide.
    Large,
    /// All 1.
    Least,
}

/// What a plan is for.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// A peak that is low enough.
    pub goal: u64,
    pub scale: Scale,
    /// Whether its loops are to be streamed in turn, and so must allocate their own windows.
    pub nests: bool,
}

/// Some chains, and a bound on the peak that results.
pub(super) struct Outcome {
    pub peak: u64,
    /// For each search; empty if nothing is gained.
    pub choices: Vec<Vec<Choice>>,
}

impl Outcome {
    /// The time that sums lose by its chains.
    pub fn loss(&self) -> Cycles {
        self.choices.iter().flatten().map(|choice| choice.loss).sum()
    }
}

/// The search for chains in one function.
pub(super) struct Plan {
    pub live: Rc<LiveIntervals>,
    /// The peak below which nothing is gained.
    pub goal: u64,
    /// The best that can be done with one level of chains.
    pub flat: Outcome,
    searches: Vec<Search>,
    most_loss: Cycles,
}

impl Plan {
    pub fn new(function: &Body, analyses: &Analyses<'_>, Aim { goal, scale, .. }: Aim, slices: Slices) -> Self {
        let live = analyses.get::<LiveIntervals>(function);
        let sequences = match scale {
            Scale::Large => analyses.get::<Sequences>(function),
            Scale::Least => Rc::new(Sequences::at(function, &live, Sample::all(1))),
        };
        let (peak, goal) = (sequences.peak(), goal.max(sequences.elsewhere));
        let mut slicer = Slicer::new(function, &live, slices.multiple);
        let (mut repetitions, most_loss) = (Repetitions::new(live.timeline()), slices.allowance.cycles);
        let too_high = sequences.blocks.iter().filter(|block| block.peak() > goal);
        let searches: Vec<_> = too_high
            .map(|block| {
                Search::new(Sliceable::new(block.clone(), &mut slicer, slices).timed(
                    function,
                    &live,
                    &mut repetitions,
                    slices.allowance,
                ))
            })
            .collect();
        let first_try = peak - peak.div_ceil(PRECISION);
        let flat = search::lowest(&searches, first_try, (goal, most_loss), Nesting::Never);
        Self { live, goal, flat: flat.unwrap_or(Outcome { peak, choices: Vec::new() }), searches, most_loss }
    }

    /// The blocks that are above the goal.
    pub fn blocks(&self) -> impl Iterator<Item = &Sequence> {
        self.searches.iter().map(|search| &search.block.sequence)
    }

    /// Chains that promise a much lower peak than the `known` one, once their loops are streamed in turn.
    pub fn with_nesting(&self, nesting: Nesting, known: u64) -> Option<Outcome> {
        let first_try = known - known / NESTING_GAIN;
        (known > self.goal).then(|| search::lowest(&self.searches, first_try, (self.goal, self.most_loss), nesting))?
    }

    /// Whether `peak` is worth having in the place of the `known` one.
    pub fn is_improvement(&self, peak: u64, known: u64) -> bool {
        peak <= self.goal.max(known - known.div_ceil(PRECISION))
    }

    /// The op that no chain takes much below `peak`, which has been reached, unless that is the goal. Other chains
    /// may come as high, but only because their slices are as large as there is room for.
    pub fn limiting_op(&self, peak: u64) -> Option<OpId> {
        let nesting = if peak < self.flat.peak { Nesting::WithinRuns } else { Nesting::Never };
        let lower = |&limit: &u64| Some(limit - limit.div_ceil(PRECISION)).filter(|_| limit > self.goal);
        let mut limits = std::iter::successors(Some(peak), lower).skip(1).take(PRECISION as usize);
        limits.find_map(|limit| self.searches.iter().find_map(|search| search.plan(limit, nesting).err()))
    }

    /// The chains of `outcome`, each with its rounds.
    pub fn chains<'a>(&'a self, outcome: &'a Outcome) -> impl Iterator<Item = (Growth<'a>, Rounds)> {
        self.searches.iter().zip(&outcome.choices).flat_map(|(search, choices)| {
            choices.iter().map(|choice| {
                let mut growth = Growth::new(&search.block, choice.seed);
                while growth.start() > choice.start && growth.grow() {}
                let values = Rounds { ticks: 1, keeps_windows: false, are_split: false };
                let rounds = if growth.hands_on_values() { values } else { choice.rounds };
                (growth, rounds)
            })
        })
    }
}
