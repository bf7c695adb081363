//! Finds again, in the function as it is now, the chains that streaming made and the op that stopped it.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use tenure_core::ir::{Body, OpRef};
use tenure_core::memory::{LiveIntervals, Position, Pressure};

use super::Chain;
use crate::findings::Streaming;

/// A limit that later passes have brought one part in this many below the peak is none any more.
const OUTDATED: u64 = 4;

/// `taken` is the pressure in `function`, with arenas counting as the buffers in them.
pub(super) fn chains(function: &Body, live: &LiveIntervals, taken: &Pressure, found: &[&Streaming]) -> Vec<Chain> {
    // Several loops have one location if they are strips, or nested. The outer ones were made first.
    let by_location: FxHashMap<_, _> = found.iter().flat_map(|found| found.chains.iter().copied()).rev().collect();
    let mut chains = Vec::<Chain>::new();
    for op in function.root().walk().filter(|&op| op != function.root() && is_loop(op)) {
        let (time, members) = (live.slots(op.id()).range(), by_location.get(&op.location()));
        if let Some(&members) = members.filter(|_| chains.last().is_none_or(|outer| outer.time.end <= time.start)) {
            chains.push(Chain { members, peak: taken.max(time.clone()), time });
        }
    }
    chains
}

fn is_loop(op: OpRef<'_>) -> bool {
    op.regions().len() != 0 && !op.def().is_structured()
}

/// The fullest time of the op or the chain that stopped a search, if it is still near the top.
pub(super) fn time(
    function: &Body,
    live: &LiveIntervals,
    taken: &Pressure,
    (found, chains): (&[&Streaming], &[Chain]),
) -> Option<Position> {
    let peak = taken.peak().bytes;
    found.iter().filter_map(|found| found.limit).find_map(|location| {
        let ops = function.root().walk().filter(|&op| op != function.root() && op.location() == location);
        let mut spans: Vec<Range<Position>> = ops
            .filter(|&op| op.results().is_empty() && op.plain_free().is_none() && op.next().is_some())
            .map(|op| live.slots(op.id()))
            .map(|slots| chain_at(chains, slots.read).map_or(slots.read..slots.read + 1, |at| chains[at].time.clone()))
            .collect();
        spans.dedup();
        // Only an op that uses memory tells the reader something.
        let is_work = |time| function.op(live.timeline().op_at(time)).def().is_structured();
        let time = spans.into_iter().flatten().max_by_key(|&time| (taken.at(time), is_work(time), Reverse(time)))?;
        (taken.at(time) >= peak - peak / OUTDATED).then_some(time)
    })
}

/// The index of the chain that runs at `time`.
pub(super) fn chain_at(chains: &[Chain], time: Position) -> Option<usize> {
    let index = chains.partition_point(|chain| chain.time.end <= time);
    chains.get(index).filter(|chain| chain.time.contains(&time)).map(|_| index)
}
