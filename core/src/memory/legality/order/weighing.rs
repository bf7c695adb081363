//! The pressure at each step of each [`Sequence`].
//!
//! Dynamic sizes are weighed at a [`Sample`]. That is at their bounds, or else large, so that the leading terms decide. A change
//! is also held against other samples, the *checks*: all sizes small, all large, and each large by itself.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Sequence;
use crate::ir::{BlockRef, Body, OpId};
use crate::memory::{Claim, Duration, LiveIntervals, MemorySpace, Pressure, Sample, Unbounded};

/// A function with a higher peak is left alone, so that sums of sizes can't overflow.
const PEAK_LIMIT: u64 = 1 << 40;

/// So is one with more memory spaces, since each is weighed at each step.
const SPACE_LIMIT: usize = 16;

/// What a size without a bound is taken to be: the first of these with which the peak is moderate.
const LARGE_SIZES: [i64; 4] = [1000, 250, 60, 15];
const MODERATE_PEAK: u64 = 1 << 34;

/// How many sizes get a check of their own.
const CHECKED_SIZES: usize = 4;

/// The memory that a pressure counts: all of it, one of the spaces of a function that uses several, or all of it at
/// other dynamic sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub(super) place: usize,
    /// Its place among the checks.
    pub(super) check: Option<usize>,
}

impl Gauge {
    /// All memory spaces together.
    pub const TOTAL: Self = Self { place: 0, check: None };

    /// Whether it is for other sizes than the [sample](Sequence::sample).
    #[inline]
    pub fn is_check(self) -> bool {
        self.check.is_some()
    }
}

/// The blocks of a function that own a buffer.
pub struct Sequences {
    /// The blocks.
    pub blocks: Vec<Sequence>,
    /// The highest pressure in all other blocks.
    pub elsewhere: u64,
}

/// Whether a claim of `live` is for a dynamic size that has no bound.
pub fn has_unbounded_sizes(live: &LiveIntervals) -> bool {
    live.usage().claims().iter().any(|claim| claim.varying.is_some() && claim.unbounded.is_some())
}

/// The sample at which leading terms decide.
pub fn large_sample(live: &LiveIntervals) -> Sample {
    let is_moderate = |&size: &i64| {
        !has_unbounded_sizes(live) || live.pressure_at(&Sample::at_bounds(size), |_| true).peak().bytes <= MODERATE_PEAK
    };
    Sample::at_bounds(LARGE_SIZES.into_iter().find(is_moderate).unwrap_or(2))
}

fn checks(live: &LiveIntervals) -> Vec<Sample> {
    if live.usage().claims().iter().all(|claim| claim.varying.is_none()) {
        return Vec::new();
    }
    let (large, symbols) = (large_sample(live), live.shapes().free_symbols());
    let alone = symbols.iter().filter(|_| symbols.len() > 1).take(CHECKED_SIZES).map(|&symbol| large.only(symbol));
    alone.chain([Sample::all(1), large.clone()]).collect()
}

impl Sequences {
    /// The blocks of `function`, whose buffers `live` knows, for large dynamic sizes.
    pub fn new(function: &Body, live: &LiveIntervals) -> Self {
        Self::at(function, live, large_sample(live))
    }

    /// The same for the sizes of `sample`.
    pub fn at(function: &Body, live: &LiveIntervals, sample: Sample) -> Self {
        let mut blocks = Sequence::all(function, live);
        let pressures = weigh(&mut blocks, live, Rc::new(sample));
        let total = &pressures[Gauge::TOTAL.place];
        let is_too_high = pressures.iter().any(|pressure| pressure.peak().bytes > PEAK_LIMIT);
        if is_too_high || blocks.first().is_some_and(|block| block.measures > 1 + SPACE_LIMIT) {
            return Self { blocks: Vec::new(), elsewhere: total.peak().bytes };
        }
        for step in blocks.iter_mut().flat_map(|block| &mut block.steps) {
            step.pressures = pressures.iter().map(|pressure| pressure.at(live.slots(step.op).read)).collect();
        }
        let block_of = |op: OpId| function.op(op).block().map(BlockRef::id);
        let owning: FxHashSet<_> = blocks.iter().map(|block| block_of(block.steps[0].op)).collect();
        let starts = live.usage().claims().iter().map(|claim| claim.positions.start);
        let others =
            starts.filter(|&it| it < live.timeline().end() && !owning.contains(&block_of(live.timeline().op_at(it))));
        Self { elsewhere: others.map(|start| total.at(start)).max().unwrap_or(0), blocks }
    }

    /// The function's peak once all blocks are [tightened](super::tighten).
    pub fn peak(&self) -> u64 {
        self.blocks.iter().map(Sequence::peak).fold(self.elsewhere, u64::max)
    }
}

/// The function's pressure by each [`Gauge`] once `blocks` are [tightened](super::tighten). Weighs their buffers too.
fn weigh(blocks: &mut [Sequence], live: &LiveIntervals, sample: Rc<Sample>) -> Vec<Pressure> {
    let (spaces, mut claims, checks) = (live.usage().spaces(), live.usage().claims().to_vec(), checks(live));
    let mut claim_of = vec![None; live.buffers().len()];
    for (place, claim) in claims.iter().enumerate() {
        claim.buffer().into_iter().for_each(|buffer| claim_of[buffer] = Some(place));
    }
    let is_weighed =
        |claim: &Claim| claim.unbounded.is_none_or(|why| why == Unbounded::DynamicSize && claim.varying.is_some());
    let all_weighed = claims.iter().all(is_weighed);
    let apart = spaces.iter().filter(|_| spaces.len() > 1).take(1 + SPACE_LIMIT);
    for block in blocks {
        (block.is_bounded, block.sample, block.measures) = (all_weighed, sample.clone(), 1 + apart.clone().count());
        for owned in &mut block.owned {
            let claim = &mut claims[claim_of[owned.buffer].expect("an allocation has a claim")];
            let [first, last] = [owned.first(), owned.last()].map(|step| live.slots(block.steps[step].op));
            if claim.duration == Duration::Temporary {
                claim.positions = first.read..last.write + 1;
            }
            let whole = claim.bytes_at(live.shapes(), &sample);
            if let Some((bytes, _)) = &claim.varying {
                owned.bytes = bytes.at(live.shapes(), &sample).unwrap_or(0);
                owned.checks = checks.iter().map(|check| claim.bytes_at(live.shapes(), check)).collect();
            }
            owned.bytes = owned.bytes.saturating_mul(claim.instances).min(whole);
            owned.padding = whole - owned.bytes;
            let place = 1 + spaces.iter().take(SPACE_LIMIT).take_while(|&&space| space != claim.space).count();
            owned.space = Gauge { place, check: None };
        }
    }
    let pressure = |(space, sample): (Option<&MemorySpace>, &Sample)| {
        let chosen = claims.iter().filter(|claim| space.is_none_or(|&space| claim.space == space));
        Pressure::new(
            live.timeline().end(),
            chosen.map(|it| (it.positions.clone(), it.bytes_at(live.shapes(), sample))),
        )
    };
    let measures = std::iter::once(None).chain(apart.map(Some)).map(|space| (space, &*sample));
    measures.chain(checks.iter().map(|check| (None, check))).map(pressure).collect()
}
