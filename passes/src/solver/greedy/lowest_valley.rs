//! Fills the arena from the bottom: the lowest stretch of the skyline takes the first item that lies within it, or
//! rises to its lower neighbour if there is none.
//!
//! Everything placed is under the skyline, so nothing overlaps. A placement adds at most two stretches and a rise
//! removes one, so the number of rounds is linear in the items, however many of them are live together.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::solver::problem::{Item, Problem, section_maxima};

pub(super) fn place(problem: &Problem, order: &[usize]) -> Vec<u64> {
    let mut waiting = Waiting::new(&problem.items, order);
    let mut skyline = Skyline::above_pins(problem);
    let mut offsets = problem.pins();
    let mut unplaced = order.len();
    while unplaced > 0 {
        let (stretch, height) = skyline.pop_lowest();
        let Some(rank) = waiting.take_first_within(&stretch) else {
            let rise = skyline.neighbours(&stretch).into_iter().flatten().min();
            skyline.set(stretch, rise.expect("every item lies within the whole skyline"));
            continue;
        };
        let item = &problem.items[order[rank]];
        let offset = item.align(height);
        offsets[order[rank]] = offset;
        unplaced -= 1;
        skyline.add(stretch.start..item.start, height);
        skyline.add(item.end..stretch.end, height);
        skyline.set(item.sections(), offset + item.size);
    }
    offsets
}

/// Stretches of equal height that cover all sections.
struct Skyline {
    /// At the first and at the last section of each stretch: the stretch and its height.
    edges: Vec<(Range<usize>, u64)>,
    /// Height, start and end. Holds outdated stretches too.
    lowest: BinaryHeap<Reverse<(u64, usize, usize)>>,
}

impl Skyline {
    /// The room under a pinned item is given up.
    fn above_pins(problem: &Problem) -> Self {
        let tops = section_maxima(&problem.items, problem.sections, |item| item.pin.map_or(0, |pin| pin + item.size));
        let (mut skyline, mut start) = (Self { edges: vec![(0..0, 0); tops.len()], lowest: BinaryHeap::new() }, 0);
        for run in tops.chunk_by(u64::eq) {
            skyline.add(start..start + run.len(), run[0]);
            start += run.len();
        }
        skyline
    }

    fn pop_lowest(&mut self) -> (Range<usize>, u64) {
        loop {
            let Reverse((height, start, end)) = self.lowest.pop().expect("the skyline is never empty");
            let stretch = (start..end, height);
            // A merge overwrites at least one edge of each stretch that it takes in.
            if self.edges[start] == stretch && self.edges[end - 1] == stretch {
                // The heap may hold the same stretch again, from before it was merged and split.
                self.edges[start].0 = 0..0;
                return stretch;
            }
        }
    }

    fn neighbours(&self, stretch: &Range<usize>) -> [Option<u64>; 2] {
        [stretch.start.wrapping_sub(1), stretch.end].map(|section| self.edges.get(section).map(|edge| edge.1))
    }

    fn add(&mut self, stretch: Range<usize>, height: u64) {
        if !stretch.is_empty() {
            self.edges[stretch.start] = (stretch.clone(), height);
            self.edges[stretch.end - 1] = (stretch.clone(), height);
            self.lowest.push(Reverse((height, stretch.start, stretch.end)));
        }
    }

    /// Adds a stretch, merged with its neighbours of the same height.
    fn set(&mut self, mut stretch: Range<usize>, height: u64) {
        let [left, right] = self.neighbours(&stretch);
        if left == Some(height) {
            stretch.start = self.edges[stretch.start - 1].0.start;
        }
        if right == Some(height) {
            stretch.end = self.edges[stretch.end].0.end;
        }
        self.add(stretch, height);
    }
}

/// The unplaced items as points (start, end) in a k-d tree. Node `n` has the children `2n` and `2n + 1`.
struct Waiting {
    nodes: Vec<Summary>,
    leaf_of_rank: Vec<usize>,
}

/// What the unplaced items under a node have at best.
#[derive(Clone, Copy)]
struct Summary {
    first_rank: u32,
    last_start: u32,
    first_end: u32,
}

impl Summary {
    const EMPTY: Self = Self { first_rank: u32::MAX, last_start: 0, first_end: u32::MAX };
}

impl Waiting {
    fn new(items: &[Item], order: &[usize]) -> Self {
        let mut points: Vec<_> = (order.iter().zip(0..))
            .map(|(&index, first_rank)| {
                let Item { start, end, .. } = items[index];
                Summary { first_rank, last_start: start as u32, first_end: end as u32 }
            })
            .collect();
        let nodes = vec![Summary::EMPTY; 2 * order.len().next_power_of_two()];
        let mut waiting = Self { nodes, leaf_of_rank: vec![0; order.len()] };
        waiting.build(1, &mut points);
        waiting
    }

    fn build(&mut self, node: usize, points: &mut [Summary]) {
        if let [point] = *points {
            self.nodes[node] = point;
            self.leaf_of_rank[point.first_rank as usize] = node;
            return;
        }
        let (middle, by_start) = (points.len() / 2, node.ilog2().is_multiple_of(2));
        points.select_nth_unstable_by_key(middle, |point| if by_start { point.last_start } else { point.first_end });
        let (left, right) = points.split_at_mut(middle);
        self.build(2 * node, left);
        self.build(2 * node + 1, right);
        self.summarise(node);
    }

    fn summarise(&mut self, node: usize) {
        let (left, right) = (self.nodes[2 * node], self.nodes[2 * node + 1]);
        self.nodes[node] = Summary {
            first_rank: left.first_rank.min(right.first_rank),
            last_start: left.last_start.max(right.last_start),
            first_end: left.first_end.min(right.first_end),
        };
    }

    /// Removes the first item that lies within `stretch`, and returns its position in the order.
    fn take_first_within(&mut self, stretch: &Range<usize>) -> Option<usize> {
        let rank = self.first_within(1, stretch, u32::MAX) as usize;
        let mut node = *self.leaf_of_rank.get(rank)?;
        self.nodes[node] = Summary::EMPTY;
        while node > 1 {
            node /= 2;
            self.summarise(node);
        }
        Some(rank)
    }

    fn first_within(&self, node: usize, stretch: &Range<usize>, best: u32) -> u32 {
        let Summary { first_rank, last_start, first_end } = self.nodes[node];
        if first_rank >= best || (last_start as usize) < stretch.start || first_end as usize > stretch.end {
            return best;
        }
        if self.leaf_of_rank[first_rank as usize] == node {
            return first_rank;
        }
        let likelier = if self.nodes[2 * node].first_rank == first_rank { 2 * node } else { 2 * node + 1 };
        let best = self.first_within(likelier, stretch, best);
        self.first_within(likelier ^ 1, stretch, best)
    }
}
