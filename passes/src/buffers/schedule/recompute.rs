//! Frees a cheap value between two of its readers, and computes it again for the second.

use std::cmp::Reverse;
use std::ops::Range;

use tenure_core::ir::{Body, OpRef, Rewriter};
use tenure_core::memory::{
    Cone, Gauge, LiveIntervals, Position, Pressure, Recipe, Recomputation, Repetitions, Sequence, Sequences, Step,
};

use crate::buffers::run_time::{Cycles, Kernel, count};

/// The most ops that a cheap value may take for each element.
const PAYLOAD_LIMIT: usize = 16;

/// An input that is this many times smaller than a value may be kept alive for it.
const SMALL_INPUT: u64 = 16;

/// The most cheap values that are made again for one.
const CONE_LIMIT: usize = 3;

/// Repeats what it takes to bring the pressure down to `goal`, or as near as it can. Gives how many values, and takes
/// their time from what is `left`.
pub(super) fn run(
    function: &mut Rewriter<'_>,
    live: &LiveIntervals,
    sequences: &Sequences,
    goal: u64,
    left: &mut Cycles,
) -> usize {
    let offers = |block| cheap_recomputations(function, live, block, false);
    let mut offers: Vec<_> = sequences.blocks.iter().map(offers).collect();
    keep_affordable(function, live, &mut offers, *left);
    let lowest = sequences.blocks.iter().zip(&offers).map(|(block, offers)| {
        let mut pressure = pressure_by_step(block);
        offers.iter().for_each(|offer| pressure.remove(gap(offer), saving(offer)));
        pressure.peak().bytes
    });
    let goal = lowest.fold(goal, u64::max);

    let mut chosen = Vec::new();
    for (block, mut offers) in sequences.blocks.iter().zip(offers) {
        let mut pressure = pressure_by_step(block);
        offers.sort_by_key(|offer| Reverse(saving(offer)));
        for offer in offers {
            if pressure.max(gap(&offer)) > goal {
                pressure.remove(gap(&offer), saving(&offer));
                chosen.push(offer);
            }
        }
    }
    *left -= time_of_jumps(function, live, &chosen);
    let count = chosen.len();
    Recomputation::apply_all(function, chosen);
    count
}

/// The ops of `offer` that don't move whole vectors. The others cost next to nothing beside their readers.
fn jumping_ops<'a>(function: &'a Body, offer: &Recomputation<'_>) -> impl Iterator<Item = (OpRef<'a>, Kernel)> {
    let ops = offer.cone().steps().map(|step| function.op(step.op));
    ops.filter_map(|op| Some((op, Kernel::of(op).filter(Kernel::jumps)?)))
}

fn time_of_jumps(function: &Body, live: &LiveIntervals, offers: &[Recomputation<'_>]) -> Cycles {
    let mut repetitions = Repetitions::new(live.timeline());
    let ops = offers.iter().flat_map(|offer| jumping_ops(function, offer));
    ops.map(|(op, kernel)| kernel.cycles() * count(&mut repetitions, op)).sum()
}

/// Drops all `offers` that take time, if they take more than is `left`. Some of them would seldom lower the peak.
fn keep_affordable(function: &Body, live: &LiveIntervals, offers: &mut [Vec<Recomputation<'_>>], left: Cycles) {
    if offers.iter().map(|offers| time_of_jumps(function, live, offers)).sum::<Cycles>() > left {
        offers.iter_mut().for_each(|offers| offers.retain(|offer| jumping_ops(function, offer).next().is_none()));
    }
}

/// The recomputations that give each reader of a cheap value of at least `bytes` its own, whatever the pressure.
/// Their time is taken from what is `left`.
pub(crate) fn for_each_reader<'a>(
    function: &Body,
    live: &'a LiveIntervals,
    block: &'a Sequence,
    bytes: u64,
    left: &mut Cycles,
) -> Vec<Recomputation<'a>> {
    let mut offers = cheap_recomputations(function, live, block, may_prolong(block));
    offers.retain(|offer| saving(offer) >= bytes);
    keep_affordable(function, live, std::slice::from_mut(&mut offers), *left);
    *left -= time_of_jumps(function, live, &offers);
    offers
}

/// Whether a longer life for one buffer can be weighed against a shorter one for another. It can't across memory
/// spaces, nor where the peak depends on sizes that are not known.
pub(crate) fn may_prolong(block: &Sequence) -> bool {
    block.has_one_space() && block.is_bounded
}

pub(crate) fn gap(recomputation: &Recomputation<'_>) -> Range<Position> {
    recomputation.gap().start as Position..recomputation.gap().end as Position
}

fn saving(recomputation: &Recomputation<'_>) -> u64 {
    recomputation.buffer().weight(Gauge::TOTAL)
}

pub(crate) fn pressure_by_step(block: &Sequence) -> Pressure {
    let steps = (0..).zip(&block.steps).map(|(at, step)| (at..at + 1, step.pressure(Gauge::TOTAL)));
    Pressure::new(block.steps.len() as Position, steps)
}

/// The gaps between readers of the values that one fill, copy or small elementwise op makes.
fn cheap_recomputations<'a>(
    function: &Body,
    live: &'a LiveIntervals,
    block: &'a Sequence,
    prolongs_small_inputs: bool,
) -> Vec<Recomputation<'a>> {
    let recipe = |owned| Recipe::new(function, live, block, owned, 1).ok().filter(|it| is_cheap(function, it.steps()));
    let recipes: Vec<_> = (0..block.owned.len()).map(recipe).collect();
    let mut recomputations = Vec::new();
    for recipe in recipes.iter().flatten() {
        let owned = &block.owned[recipe.owned()];
        for reader in recipe.later_readers().filter(|&reader| owned.steps[reader - 1] + 1 < owned.steps[reader]) {
            // An input must outlast the reader, and a cheap one may not once it is repeated itself.
            let lasts = |input: usize| recipes[input].is_none() && block.owned[input].last() >= owned.steps[reader];
            let is_small = |input: usize| block.owned[input].weight(Gauge::TOTAL) * SMALL_INPUT <= owned.bytes;
            if recipe.inputs().all(|input| lasts(input) || (prolongs_small_inputs && is_small(input))) {
                recomputations.extend(recipe.can_repeat(reader));
            } else if prolongs_small_inputs {
                let cone = cheap_cone(function, Cone::new(live, block, owned.steps[reader]), block, recipe.owned());
                let cone = cone.filter(|cone| cone.inputs().all(is_small));
                recomputations.extend(cone.and_then(|cone| cone.can_repeat().ok()));
            }
        }
    }
    recomputations
}

/// The value at `owned` with the large, cheap ones that are made only for it, as the conditions of a mask are.
fn cheap_cone<'a>(function: &Body, mut cone: Cone<'a>, block: &Sequence, owned: usize) -> Option<Cone<'a>> {
    cone.add(function, owned).ok()?;
    for _ in 1..CONE_LIMIT {
        let is_large =
            |&input: &usize| block.owned[input].weight(Gauge::TOTAL) * SMALL_INPUT > block.owned[owned].bytes;
        let Some(input) = cone.inputs().find(is_large) else { break };
        let [writer, _] = block.owned[input].steps[..] else { return None };
        cone.add(function, input).ok().filter(|()| is_cheap(function, [&block.steps[writer]].into_iter()))?;
    }
    Some(cone)
}

fn is_cheap<'a>(function: &Body, steps: impl Iterator<Item = &'a Step>) -> bool {
    let mut ops = steps.map(|step| function.op(step.op));
    let is_quick = ops.next().is_some_and(|op| match op.structured() {
        Some(nest) => nest.outputs.clone().all(|at| nest.covers_once(at)) && op.walk().nth(PAYLOAD_LIMIT).is_none(),
        None => op.as_fill().is_some() || op.as_copy().is_some(),
    });
    is_quick && ops.next().is_none()
}
