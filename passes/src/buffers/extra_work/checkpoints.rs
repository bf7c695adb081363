//! Chooses the values to compute again, and the checkpoints that they are computed from.
//!
//! A value that is made again brings back those of its inputs that are made again too, and they stay until their own
//! last uses. So such a segment ends where it has grown as large as the checkpoints are likely to be together, and at
//! a value that is smaller than an input. Of the rest, those are taken whose bytes cost the least work.

use std::ops::Range;

use rustc_hash::FxHashSet;
use tenure_core::ir::{Body, Rewriter, ValueId};
use tenure_core::memory::{Gauge, LiveIntervals, Position, Recipe, Recomputation, Sequence, Sequences, tighten};
use tenure_core::pass::PassContext;

use super::work::{self, Accounts};
use crate::buffers::schedule::recompute::{gap, may_prolong, pressure_by_step};
use crate::buffers::stream_buffers::PRECISION;

/// How many values in a row may be made again from one checkpoint. Each takes a round with an analysis of its own.
const DEPTH_LIMIT: usize = 12;

/// Inputs may be kept alive for a value if together they are this many times smaller.
const SMALL_INPUTS: u64 = 3;

/// A way to close the longest gap between the steps of one buffer.
struct Offer<'a> {
    recomputation: Recomputation<'a>,
    /// The buffer's place, and those of its own inputs.
    owned: usize,
    inputs: Vec<usize>,
    bytes: u64,
    work: u64,
    /// The steps and the bytes of each input that has to live longer.
    prolonged: Vec<(Range<Position>, u64)>,
}

/// Makes as many values again as `accounts` can pay for.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>, accounts: &mut Accounts) {
    let (live, sequences) = (context.analysis::<LiveIntervals>(function), context.analysis::<Sequences>(function));
    let select = |block| select(function, &live, block, accounts.left(function, block), sequences.peak());
    let mut wanted: FxHashSet<_> = sequences.blocks.iter().flat_map(select).collect();
    for _ in 0..DEPTH_LIMIT {
        if wanted.is_empty() {
            break;
        }
        let (live, sequences) = (context.analysis::<LiveIntervals>(function), context.analysis::<Sequences>(function));
        let round = |block| next_round(function, &live, block, &mut wanted, accounts);
        let chosen = sequences.blocks.iter().flat_map(round).collect();
        Recomputation::apply_all(function, chosen);
    }
    if accounts.spent() > 0 {
        tighten(function, &context.analysis(function));
    }
}

/// The buffers of `block` to compute again, for at most `allowed`, to relieve the steps near the function's `peak`.
fn select(function: &Body, live: &LiveIntervals, block: &Sequence, mut allowed: u64, peak: u64) -> Vec<ValueId> {
    let pressure = pressure_by_step(block);
    let mut offers: Vec<_> =
        (0..block.owned.len()).filter_map(|owned| Offer::new(function, live, block, owned)).collect();
    offers.retain(|offer| pressure.max(gap(&offer.recomputation)) >= peak - peak / PRECISION);
    offers.sort_by_key(|offer| offer.recomputation.gap().start);
    // For each buffer that is no checkpoint, the bytes and the length of the segment that ends with it.
    let mut segments = vec![None::<(u64, usize)>; block.owned.len()];
    offers.retain(|offer| {
        let (mut bytes, mut depth) = (offer.bytes, 1);
        for (input, segment) in offer.inputs.iter().filter_map(|&input| Some((&block.owned[input], segments[input]?))) {
            if input.weight(Gauge::TOTAL) > offer.bytes {
                return false;
            }
            (bytes, depth) = (bytes + segment.0, depth.max(segment.1 + 1));
        }
        let is_short = depth <= DEPTH_LIMIT && bytes.saturating_mul(bytes / offer.bytes) <= peak;
        segments[offer.owned] = is_short.then_some((bytes, depth));
        is_short
    });
    offers.sort_by_key(|offer| offer.work.saturating_mul(256) / offer.bytes);
    offers.retain(|offer| allowed.checked_sub(offer.work).inspect(|&left| allowed = left).is_some());
    offers.iter().map(|offer| block.owned[offer.owned].root).collect()
}

/// Takes from `wanted` the buffers of `block` whose turn it is. An input waits for the values that need it, or they
/// would find it gone.
fn next_round<'a>(
    function: &Body,
    live: &'a LiveIntervals,
    block: &'a Sequence,
    wanted: &mut FxHashSet<ValueId>,
    accounts: &mut Accounts,
) -> Vec<Recomputation<'a>> {
    let places = (0..block.owned.len()).filter(|&owned| wanted.remove(&block.owned[owned].root));
    let mut offers: Vec<_> = places.filter_map(|owned| Offer::new(function, live, block, owned)).collect();
    let inputs: FxHashSet<_> = offers.iter().flat_map(|offer| offer.inputs.iter().copied()).collect();
    let (mut pressure, peak) = (pressure_by_step(block), block.peak());
    offers.retain(|offer| {
        if inputs.contains(&offer.owned) {
            wanted.insert(block.owned[offer.owned].root);
            return false;
        }
        offer.prolonged.iter().for_each(|(steps, bytes)| pressure.add(steps.clone(), *bytes));
        pressure.remove(gap(&offer.recomputation), offer.bytes);
        let is_taken = pressure.peak().bytes <= peak && accounts.pay(function, block, Some(offer.work));
        if !is_taken {
            pressure.add(gap(&offer.recomputation), offer.bytes);
            offer.prolonged.iter().for_each(|(steps, bytes)| pressure.remove(steps.clone(), *bytes));
        }
        is_taken
    });
    offers.into_iter().map(|offer| offer.recomputation).collect()
}

impl<'a> Offer<'a> {
    fn new(function: &Body, live: &'a LiveIntervals, block: &'a Sequence, owned: usize) -> Option<Self> {
        let (steps, bytes) = (&block.owned[owned].steps, block.owned[owned].weight(Gauge::TOTAL));
        let reader = (1..steps.len()).max_by_key(|&at| steps[at] - steps[at - 1])?;
        let recipe = Recipe::new(function, live, block, owned, reader).ok()?;
        let recomputation = recipe.later_readers().contains(&reader).then(|| recipe.can_repeat(reader).ok())??;
        let mut inputs: Vec<_> = recipe.inputs().collect();
        inputs.sort_unstable();
        inputs.dedup();
        let dead = inputs.iter().map(|&input| &block.owned[input]).filter(|input| input.last() < steps[reader]);
        let prolonged: Vec<_> = dead
            .map(|it| (it.last() as Position + 1..steps[reader] as Position + 1, it.weight(Gauge::TOTAL)))
            .collect();
        let is_gain = prolonged.iter().map(|it| it.1).sum::<u64>() * SMALL_INPUTS < bytes;
        let work = work::of_all(function, recipe.steps())?;
        let is_possible = prolonged.is_empty() || may_prolong(block);
        (is_gain && is_possible).then_some(Self { recomputation, owned, inputs, bytes, work, prolonged })
    }
}
