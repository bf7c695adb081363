//! Computes a tensor once for its statistics, and once more to be normalised.
//!
//! A step that needs a statistic can't share a loop with the step that sums it, so all that lives across it is whole.
//! Making those buffers again, from the latest-born back, leaves other ones to keep there: their inputs. The first
//! such cone that keeps few enough bytes is taken.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use tenure_core::ir::{Body, OpId, Rewriter};
use tenure_core::memory::{Cone, Gauge, LiveIntervals, Recomputation, Sequence, Sequences, tighten};
use tenure_core::pass::PassContext;

use super::work::{self, Accounts};
use crate::buffers::schedule::recompute::may_prolong;

/// A statistic is at least this many times smaller than what it is taken of. Nothing that small is made again.
const REDUCTION: u64 = 16;

/// The most buffers that are looked at for one cone.
const CONE_LIMIT: usize = 24;

/// Cones that have a buffer in common take turns, each with an analysis of its own.
const ROUND_LIMIT: usize = 8;

/// How many limits are tried, each at least an eighth below the one before.
const LEVEL_LIMIT: usize = 5;

/// A step that waits for a statistic.
struct Wait<'a> {
    op: OpId,
    /// The bytes that live across it.
    kept: u64,
    /// Larger and larger cones, each of which leaves fewer.
    cones: Vec<(u64, Recomputation<'a>)>,
}

/// Falling limits under `peak` to which the bytes that live across every wait can be held.
pub(super) fn levels(function: &Body, context: &PassContext<'_>, peak: u64) -> Vec<u64> {
    let (live, sequences) = (context.analysis::<LiveIntervals>(function), context.analysis::<Sequences>(function));
    let waits: Vec<_> = sequences.blocks.iter().flat_map(|block| waits(function, &live, block, 0)).collect();
    let lower = |&level: &u64| {
        let first = |wait: &Wait<'_>| {
            let mut choices = std::iter::once(wait.kept).chain(wait.cones.iter().map(|cone| cone.0));
            choices.find(|&kept| kept < level - level / 8)
        };
        waits.iter().map(first).reduce(|most, next| Some(most?.max(next?)))?
    };
    let changes_something = |&level: &u64| waits.iter().any(|wait| wait.kept > level);
    std::iter::successors(Some(peak), lower).skip(1).filter(changes_something).take(LEVEL_LIMIT).collect()
}

/// Holds the bytes that live across each wait to `level`. Gives whether `accounts` could pay for that.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>, level: u64, accounts: &mut Accounts) -> bool {
    let mut wanted = None::<FxHashSet<OpId>>;
    for _ in 0..ROUND_LIMIT {
        let (live, sequences) = (context.analysis::<LiveIntervals>(function), context.analysis::<Sequences>(function));
        let (mut chosen, mut postponed) = (Vec::new(), FxHashSet::default());
        for block in &sequences.blocks {
            let (mut made, mut read) = (FxHashSet::<usize>::default(), FxHashSet::default());
            let is_wanted = |wait: &Wait<'_>| wanted.as_ref().is_none_or(|wanted| wanted.contains(&wait.op));
            for wait in waits(function, &live, block, level).into_iter().filter(is_wanted) {
                let Some((_, recomputation)) = wait.cones.into_iter().find(|cone| cone.0 <= level) else { continue };
                let cone = recomputation.cone();
                let is_in_use = |owned: &usize| made.contains(owned) || read.contains(owned);
                if cone.buffers().iter().any(is_in_use) || cone.inputs().any(|input| made.contains(&input)) {
                    postponed.insert(wait.op);
                    continue;
                }
                if !accounts.pay(function, block, work::of_all(function, cone.steps())) {
                    return false;
                }
                made.extend(cone.buffers());
                read.extend(cone.inputs());
                chosen.push(recomputation);
            }
        }
        Recomputation::apply_all(function, chosen);
        if wanted.insert(postponed).is_empty() {
            break;
        }
    }
    tighten(function, &context.analysis(function));
    true
}

/// The waits of `block` across which more than `level` bytes live.
fn waits<'a>(function: &Body, live: &'a LiveIntervals, block: &'a Sequence, level: u64) -> Vec<Wait<'a>> {
    if !may_prolong(block) {
        return Vec::new();
    }
    let weight = |owned: usize| block.owned[owned].weight(Gauge::TOTAL);
    // The buffers that are born, by their first steps, and those that hold a statistic for which nothing has waited.
    let (mut alive, mut pending, mut found) = (BTreeSet::new(), FxHashSet::default(), Vec::new());
    for (at, step) in block.steps.iter().enumerate() {
        let largest = step.owned().map(|(owned, _)| weight(owned)).max().unwrap_or(0);
        let is_small = |owned: usize| weight(owned).saturating_mul(REDUCTION) <= largest;
        let outputs: Vec<_> = step.touches.iter().filter(|touch| touch.writes).filter_map(|it| it.owned).collect();
        let mut needed =
            step.owned().map(|(owned, _)| owned).filter(|it| pending.contains(it) && !outputs.contains(it)).peekable();
        let is_derived = needed.peek().is_some();
        if needed.any(is_small) {
            pending = FxHashSet::default();
            let born = step.owned().filter(|it| block.owned[it.0].first() == at).map(|it| weight(it.0)).sum::<u64>();
            let kept = step.pressure(Gauge::TOTAL).saturating_sub(born);
            if kept > level {
                let latest = alive.iter().rev().take(CONE_LIMIT).copied().collect();
                let cones = cones(function, Cone::new(live, block, at), block, latest, (at, kept), largest / REDUCTION);
                found.push(Wait { op: step.op, kept, cones });
            }
        } else if is_derived {
            pending.extend(&outputs);
        }
        pending.extend(outputs.into_iter().filter(|&owned| is_small(owned)));
        for (owned, buffer) in step.owned().map(|(owned, _)| (owned, &block.owned[owned])) {
            match buffer.last() == at {
                true => alive.remove(&(buffer.first(), owned)),
                false => alive.insert((buffer.first(), owned)),
            };
        }
    }
    found
}

/// Grows `cone` from the `candidates` among the `kept` bytes that live across the step `at`, and then from its inputs.
fn cones<'a>(
    function: &Body,
    mut cone: Cone<'a>,
    block: &Sequence,
    mut candidates: BTreeSet<(usize, usize)>,
    (at, mut kept): (usize, u64),
    small: u64,
) -> Vec<(u64, Recomputation<'a>)> {
    let mut seen: FxHashSet<_> = candidates.iter().map(|&(_, owned)| owned).collect();
    let (mut lowest, mut found) = (kept, Vec::new());
    for _ in 0..CONE_LIMIT {
        let Some((_, owned)) = candidates.pop_last() else { break };
        let bytes = block.owned[owned].weight(Gauge::TOTAL);
        if bytes <= small || cone.add(function, owned).is_err() {
            continue;
        }
        for (input, buffer) in cone.inputs().filter(|&input| seen.insert(input)).map(|it| (it, &block.owned[it])) {
            kept += if buffer.last() < at { buffer.weight(Gauge::TOTAL) } else { 0 };
            candidates.insert((buffer.first(), input));
        }
        kept = kept.saturating_sub(bytes);
        if let Some(Ok(recomputation)) = (kept < lowest).then(|| cone.clone().can_repeat()) {
            found.push((kept, recomputation));
            lowest = kept;
        }
    }
    found
}
