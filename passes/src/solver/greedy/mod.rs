//! Placements that never take a decision back.

mod first_fit;
mod lowest_valley;

use std::cmp::Reverse;

use super::problem::{Item, Problem};

/// Which items go first: those with the larger key.
type Priority = fn(&Item) -> (u128, u64);

const BY_SIZE: Priority = |item| (item.size.into(), item.length() as u64);
const BY_LENGTH: Priority = |item| (item.length() as u128, item.size);
const BY_AREA: Priority = |item| (u128::from(item.size) * item.length() as u128, item.size);
const BY_START: Priority = |item| ((usize::MAX - item.start) as u128, item.length() as u64);

/// The lowest of several greedy placements, or the first that is no higher than `target`.
pub(super) fn place(problem: &Problem, target: u64) -> Vec<u64> {
    if problem.items.iter().all(|item| item.pin.is_some()) {
        return problem.pins();
    }
    let mut best = lowest_valley::place(problem, &order(problem, BY_LENGTH));
    type Method = fn(&Problem, &[usize]) -> Vec<u64>;
    let mut others: Vec<(Method, Priority)> = vec![(lowest_valley::place, BY_AREA), (lowest_valley::place, BY_START)];
    if first_fit::is_affordable(problem) {
        others.extend([BY_SIZE, BY_AREA].map(|priority| (first_fit::place as Method, priority)));
    }
    for (method, priority) in others {
        let height = problem.height(&best);
        if height <= target {
            break;
        }
        let offsets = method(problem, &order(problem, priority));
        if problem.height(&offsets) < height {
            best = offsets;
        }
    }
    best
}

/// The items that are not pinned.
fn order(problem: &Problem, priority: Priority) -> Vec<usize> {
    let mut order: Vec<_> = (0..problem.items.len()).filter(|&index| problem.items[index].pin.is_none()).collect();
    order.sort_by_cached_key(|&index| Reverse(priority(&problem.items[index])));
    order
}
