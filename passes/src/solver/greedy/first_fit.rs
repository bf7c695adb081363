//! Gives each item in turn the lowest gap between the placed items that it overlaps.

use crate::solver::problem::{Problem, section_sums};

/// The work grows with the number of overlapping pairs; this many take about a fifth of a second.
const MAX_OVERLAPS: u64 = 6_000_000;

pub(super) fn is_affordable(problem: &Problem) -> bool {
    let live = section_sums(&problem.items, problem.sections, |_| 1);
    problem.items.iter().map(|item| live[item.start]).sum::<u64>() <= MAX_OVERLAPS
}

pub(super) fn place(problem: &Problem, order: &[usize]) -> Vec<u64> {
    let items = &problem.items;
    let mut turn = vec![0; items.len()];
    // Pinned items are there from the start.
    for (position, &index) in (1usize..).zip(order) {
        turn[index] = position;
    }
    let mut placed_before: Vec<Vec<u32>> = vec![Vec::new(); items.len()];
    for (index, item) in items.iter().enumerate() {
        for other in (index + 1..items.len()).take_while(|&other| items[other].start < item.end) {
            let (earlier, later) = if turn[index] < turn[other] { (index, other) } else { (other, index) };
            placed_before[later].push(earlier as u32);
        }
    }
    let mut offsets = problem.pins();
    let mut taken = Vec::new();
    for &index in order {
        let neighbours = placed_before[index].iter().map(|&other| other as usize);
        taken.clear();
        taken.extend(neighbours.map(|other| (offsets[other], items[other].size)));
        taken.sort_unstable_by_key(|&(start, _)| start);
        let (item, mut offset) = (&items[index], 0);
        for &(start, size) in &taken {
            if offset + item.size <= start {
                break;
            }
            offset = offset.max(item.align(start + size));
        }
        offsets[index] = offset;
    }
    offsets
}
