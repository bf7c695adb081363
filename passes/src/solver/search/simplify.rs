//! Makes a smaller problem, any solution of which solves the real one.
//!
//! Items with the same sections are stacked into one, and items of the same size are chained into one when the second
//! starts where the first ends. Either leaves a rectangle with no hole, so no section's load grows. The smaller
//! problem may have no solution although the real one has, so the merges are drawn anew for each run.
//!
//! Sizes may also be padded to their alignment, which shows the search from the start what alignment will cost.
//! Spare room may be taken up by fillers, which merge like any item and are left out of the answer.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::fillers::fillers;
use crate::solver::problem::{Item, Problem};

/// Merging is repeated, because a stack may chain and a chain may stack; later rounds find little.
const ROUNDS: usize = 12;

/// A merged item, and the real item whose offset it shares.
type Group = (Item, usize);

/// The real item `follower` lies `distance` bytes above the real item `leader`.
struct Merge {
    follower: usize,
    leader: usize,
    distance: u64,
}

pub(super) struct Simplified {
    /// Ordered by `start`, with equal items next to each other.
    pub items: Vec<Item>,
    /// Includes room for the padding of the highest item.
    pub capacity: u64,
    /// Whether this is the real problem, so that having no solution is a proof.
    pub is_exact: bool,
    /// For each of `items`, the real item whose offset it shares.
    leaders: Vec<usize>,
    /// In the order made.
    merges: Vec<Merge>,
    /// Indices from this on are fillers.
    real_items: usize,
}

impl Simplified {
    /// The real problem.
    pub fn exact(problem: &Problem, capacity: u64) -> Self {
        Self::of(problem.items.iter().copied().zip(0..).collect(), capacity)
    }

    /// A random simplification, in which most items usually take part.
    pub fn draw(problem: &Problem, capacity: u64, random: &mut Rng) -> Self {
        let mut items = problem.items.clone();
        let padded = items.iter().any(|item| item.align(item.size) != item.size) && random.u8(..4) > 0;
        if padded {
            items.iter_mut().filter(|item| item.pin.is_none()).for_each(|item| item.size = item.align(item.size));
        }
        let capacity = if padded { capacity.next_multiple_of(problem.common_alignment()) } else { capacity };
        if random.u8(..4) > 0 {
            items.extend(fillers(&items, problem.sections, capacity, random));
        }
        let mut groups: Vec<Group> = items.into_iter().zip(0..).collect();
        random.shuffle(&mut groups);
        let left_out = (0.7 * random.f32() * random.f32() * groups.len() as f32) as usize;
        let mut merging = groups.split_off(left_out);
        groups.extend(merging.extract_if(.., |group| group.0.pin.is_some()));
        let (mut merges, mut stacking) = (Vec::new(), random.bool());
        for round in 0..ROUNDS {
            let before = merges.len();
            merging = if stacking { stack(merging, &mut merges) } else { chain(merging, &mut merges) };
            stacking = !stacking;
            if round > 0 && merges.len() == before {
                break;
            }
        }
        groups.append(&mut merging);
        Self { merges, is_exact: false, real_items: problem.items.len(), ..Self::of(groups, capacity) }
    }

    fn of(mut groups: Vec<Group>, capacity: u64) -> Self {
        groups.sort_unstable();
        let real_items = groups.len();
        let (items, leaders) = groups.into_iter().unzip();
        Self { items, capacity, leaders, merges: Vec::new(), is_exact: true, real_items }
    }

    /// The real items' offsets.
    pub fn expand(&self, offsets: &[u64]) -> Vec<u64> {
        let mut real = vec![0; self.leaders.len() + self.merges.len()];
        for (&leader, &offset) in self.leaders.iter().zip(offsets) {
            real[leader] = offset;
        }
        for &Merge { follower, leader, distance } in self.merges.iter().rev() {
            real[follower] = real[leader] + distance;
        }
        real.truncate(self.real_items);
        real
    }
}

fn stack(groups: Vec<Group>, merges: &mut Vec<Merge>) -> Vec<Group> {
    let mut stacks: Vec<Group> = Vec::with_capacity(groups.len());
    let mut open = FxHashMap::with_capacity_and_hasher(groups.len(), Default::default());
    for (item, leader) in groups {
        let position = *open.entry((item.start, item.end, item.alignment)).or_insert(stacks.len());
        match stacks.get_mut(position) {
            Some((below, below_leader)) if below.size.is_multiple_of(item.alignment) => {
                merges.push(Merge { follower: leader, leader: *below_leader, distance: below.size });
                below.size += item.size;
            }
            _ => stacks.push((item, leader)),
        }
    }
    stacks
}

fn chain(mut groups: Vec<Group>, merges: &mut Vec<Merge>) -> Vec<Group> {
    groups.sort_by_key(|(item, _)| item.start);
    let mut chains: Vec<Group> = Vec::with_capacity(groups.len());
    let mut open = FxHashMap::with_capacity_and_hasher(groups.len(), Default::default());
    for (item, leader) in groups {
        let position = open.remove(&(item.start, item.size, item.alignment)).unwrap_or(chains.len());
        match chains.get_mut(position) {
            Some((before, before_leader)) => {
                merges.push(Merge { follower: leader, leader: *before_leader, distance: 0 });
                before.end = item.end;
            }
            None => chains.push((item, leader)),
        }
        open.insert((item.end, item.size, item.alignment), position);
    }
    chains
}
