//! Guesses at the holes that a tight plan has.
//!
//! Where the load drops by some amount and later rises by the same, a plan is likely to leave a hole of that size in
//! between. A made-up item in its place lets the items around it merge, and leaves the search less room to waste in
//! wrong ways. A wrong guess costs one run; it cannot spoil a plan, which stays valid without the filler.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::solver::problem::{Item, section_sums};

/// A random choice of items that, added to `items`, keep every section's load within `capacity`.
pub(super) fn fillers(items: &[Item], sections: usize, capacity: u64, random: &mut Rng) -> Vec<Item> {
    let mut loads = section_sums(items, sections, |item| item.size);
    // With a fifth of the arena to spare, holes can lie almost anywhere, and fixing them only gets in the way.
    let area: u128 = loads.iter().map(|&load| u128::from(load)).sum();
    if 5 * area < 4 * u128::from(capacity) * sections as u128 {
        return Vec::new();
    }
    let mut guesses = guess(&loads, random.u8(..4) == 0);
    guesses.sort_unstable_by_key(|item| (item.length(), *item));
    // Fillers may at most double the work of a run.
    let mut allowance: usize = items.iter().map(Item::length).sum();
    guesses.retain(|item| {
        let Some(rest) = allowance.checked_sub(item.length()) else { return false };
        allowance = rest;
        let loads = &mut loads[item.sections()];
        let taken = random.u8(..8) > 0 && loads.iter().all(|load| load + item.size <= capacity);
        if taken {
            loads.iter_mut().for_each(|load| *load += item.size);
        }
        taken
    });
    guesses
}

/// With `open_ended`, a drop or rise that has no partner makes a hole that reaches the end or the start of time.
fn guess(loads: &[u64], open_ended: bool) -> Vec<Item> {
    let hole = |start, end, size| Item { start, end, size, alignment: 1, pin: None };
    let (mut holes, mut drops) = (Vec::new(), FxHashMap::default());
    for section in 1..loads.len() {
        let (before, after) = (loads[section - 1], loads[section]);
        if before > after {
            drops.insert(before - after, section);
        } else if after > before
            && let Some(start) = drops.remove(&(after - before)).or(open_ended.then_some(0))
        {
            holes.push(hole(start, section, after - before));
        }
    }
    if open_ended {
        holes.extend(drops.into_iter().map(|(size, start)| hole(start, loads.len(), size)));
    }
    holes
}
