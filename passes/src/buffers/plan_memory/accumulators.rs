//! Keeps sums out of the arena that holds their inputs.
//!
//! To a back end, two views of one arena may overlap, so it would store a running sum after every step and could not
//! vectorise the loop. Such buffers get a small arena of their own, on the stack, which nothing else can point to.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use tenure_core::ir::Body;
use tenure_core::memory::{LiveIntervals, Origin};

/// Fewer updates than this take too little time to be worth any stack.
const LEAST_UPDATES: u64 = 1 << 12;

/// The indices of the buffers that should go on the stack, those with the most updates first. `may_move` tells which
/// can, and `is_planned` which are to lie in an arena. None is an input of another's sum.
pub(super) fn choose(
    function: &Body,
    live: &LiveIntervals,
    may_move: impl Fn(usize) -> bool,
    is_planned: impl Fn(usize) -> bool,
    arena_is_fresh: bool,
) -> Vec<usize> {
    let is_argument = |input: usize| matches!(live.buffers()[input].origin, Some(Origin::Argument(_)));
    let (mut updates, mut partners) = (FxHashMap::<usize, u64>::default(), FxHashMap::<usize, Vec<usize>>::default());
    for sum in live.accumulations(function).into_iter().filter(|sum| may_move(sum.buffer)) {
        let others = || sum.inputs.iter().copied().filter(|&input| input != sum.buffer);
        if others().any(|input| is_planned(input) || !arena_is_fresh && is_argument(input)) {
            let all = updates.entry(sum.buffer).or_default();
            *all = all.saturating_add(sum.updates);
        }
        for (one, other) in others().flat_map(|input| [(input, sum.buffer), (sum.buffer, input)]) {
            partners.entry(one).or_default().push(other);
        }
    }
    let mut buffers: Vec<_> =
        updates.iter().filter(|&(_, &all)| all >= LEAST_UPDATES).map(|(&index, _)| index).collect();
    buffers.sort_by_key(|index| (Reverse(updates[index]), *index));
    let mut chosen = FxHashSet::default();
    buffers.retain(|index| partners[index].iter().all(|other| !chosen.contains(other)) && chosen.insert(*index));
    buffers
}
