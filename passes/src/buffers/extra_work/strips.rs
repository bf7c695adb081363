//! Cuts chains into strips of columns, whose halos are computed twice.
//!
//! A chain that is streamed by rows keeps a few whole rows for each convolution. In strips these are narrower, but the
//! chain's input and output last through all of them. The chains are those that streaming found without extra work.

use tenure_core::ir::{Body, Rewriter};
use tenure_core::memory::{Gauge, LiveIntervals, Sequence, Sequences, Slicer, Slicing, Strips, tighten};
use tenure_core::pass::PassContext;

use super::Attempt;
use super::work::{self, Accounts};
use crate::buffers::schedule::recompute::may_prolong;
use crate::buffers::stream_buffers::{Slices, cut_into_strips};

/// The numbers of strips that are tried. Each has its own code.
pub(super) const COUNTS: [i64; 3] = [2, 3, 4];

/// A chain that can be cut.
struct Offer<'a> {
    strips: Strips<'a>,
    /// The bytes that stay whole while it runs, and those of the windows that keep its halos.
    whole: u64,
    halos: u64,
}

/// Cuts each chain into `count` strips if it is among the highest. `streamed` is what streaming makes of `function`.
/// Gives whether `accounts` could pay for that.
pub(super) fn run(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    streamed: &Attempt,
    (count, slices): (i64, Slices),
    accounts: &mut Accounts,
) -> bool {
    let (live, sequences) = (context.analysis::<LiveIntervals>(function), context.analysis::<Sequences>(function));
    let mut slicer = Slicer::new(function, &live, slices.multiple);
    let least = count * i64::from(slices.least.max(2));
    let blocks = sequences.blocks.iter().filter(|block| may_prolong(block));
    let mut offers: Vec<_> = blocks.flat_map(|block| offers(function, &mut slicer, block, streamed, least)).collect();
    let level = offers.iter().map(|offer| offer.whole + offer.halos / count as u64).max().unwrap_or(0);
    offers.retain(|offer| offer.whole + offer.halos > level);
    for Offer { strips, .. } in &offers {
        let cut = strips.cut(count);
        // Strips without halos have their overhead too.
        let repeated = strips.members().iter().enumerate().try_fold(1, |all: u64, (at, member)| {
            let again = cut.iter().map(|strip| member.iterations(&strip.units[at])).sum::<i64>() - member.extent;
            let each = work::of(function, &strips.block().steps[member.step])?.div_ceil(member.extent as u64);
            all.checked_add(each.checked_mul(again.max(0) as u64)?)
        });
        if !accounts.pay(function, strips.block(), repeated) {
            return false;
        }
    }
    offers.iter().for_each(|offer| cut_into_strips(function, context, &live, &offer.strips, count));
    if !offers.is_empty() {
        tighten(function, &context.analysis(function));
    }
    true
}

/// The chains of `block` that are loops in `streamed`, each along a loop of at least `least` iterations.
fn offers<'a>(
    function: &Body,
    slicer: &mut Slicer<'_>,
    block: &'a Sequence,
    streamed: &Attempt,
    least: i64,
) -> Vec<Offer<'a>> {
    let is_shrunk = |owned: usize| {
        function.value(block.owned[owned].root).defining_op().is_some_and(|op| !streamed.body.has_op(op.id()))
    };
    let (mut found, mut end) = (Vec::new(), block.steps.len());
    while let Some(at) = end.checked_sub(1) {
        let step = &block.steps[at];
        let is_last = step.touches.iter().all(|touch| !touch.writes || !touch.owned.is_some_and(is_shrunk))
            && step.owned().any(|(owned, _)| is_shrunk(owned));
        let loops = if is_last { slicer.can_slice(block, at).unwrap_or_default() } else { Vec::new() };
        let offer = |last: Slicing| {
            let strips = Strips::new(function, slicer, block, last, is_shrunk).ok()?;
            // One that needs more has left out a part of the chain, or the chain was not streamed by rows.
            Some(Offer::new(slicer, strips)).filter(|it| it.halos > 0 && it.whole + it.halos <= streamed.peak)
        };
        // Of equals this takes the innermost, and leaves the rows to streaming.
        let best = loops
            .into_iter()
            .filter(|it| it.extent >= least && is_parallel(block, it))
            .filter_map(offer)
            .max_by_key(|it| it.strips.buffers().len());
        end = best.as_ref().and_then(|offer| offer.strips.members().last()).map_or(at, |first| first.step);
        found.extend(best);
    }
    found
}

/// Whether the loop moves through all that its step writes.
fn is_parallel(block: &Sequence, slicing: &Slicing) -> bool {
    block.steps[slicing.step].touches.iter().zip(&slicing.sweeps).all(|(touch, sweep)| !touch.writes || sweep.is_some())
}

impl<'a> Offer<'a> {
    fn new(slicer: &mut Slicer<'_>, strips: Strips<'a>) -> Self {
        let (block, last) = (strips.block(), strips.members()[0].step);
        let weight = |owned: usize| block.owned[owned].weight(Gauge::TOTAL);
        let mut touched: Vec<_> =
            strips.members().iter().flat_map(|it| block.steps[it.step].owned()).map(|it| it.0).collect();
        touched.sort_unstable();
        touched.dedup();
        let (mut whole, mut halos) = (block.steps[last].pressure(Gauge::TOTAL), 0);
        for owned in touched {
            match (strips.buffers().contains(&owned), block.owned[owned].last() < last) {
                (true, false) => whole = whole.saturating_sub(weight(owned)),
                (false, true) => whole += weight(owned),
                _ => {}
            }
        }
        for member in strips.members() {
            let across = slicer.can_slice(block, member.step).unwrap_or_default();
            let touches = &block.steps[member.step].touches;
            let sweeps =
                across.iter().filter(|it| it.position != member.position && is_parallel(block, it)).flat_map(|other| {
                    touches.iter().zip(&other.sweeps).filter_map(|(touch, &sweep)| touch.owned.zip(sweep))
                });
            let windows = sweeps.filter(|(owned, sweep)| sweep.reach() > 1 && strips.buffers().contains(owned));
            let bytes = windows.map(|(owned, sweep)| weight(owned) / sweep.period as u64 * sweep.width() as u64);
            halos += bytes.min().unwrap_or(0);
        }
        Self { strips, whole, halos }
    }
}
