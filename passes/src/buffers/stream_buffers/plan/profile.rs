//! Bytes at a growing number of positions, and the most at any.
//!
//! Each position holds its difference from the one before, so adding to a range changes two of them. A binary tree over
//! the differences gives their highest prefix sum, which is the peak.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

/// Some neighbouring differences.
#[derive(Clone, Copy, Default)]
struct Span {
    sum: i64,
    /// The highest sum of the first few, which may be none.
    highest: i64,
}

impl Span {
    fn then(self, next: Self) -> Self {
        Self { sum: self.sum + next.sum, highest: self.highest.max(self.sum + next.highest) }
    }
}

#[derive(Default)]
pub(super) struct Profile {
    /// The root is at 1, and the second half are the leaves. Positions past `len` have no bytes.
    nodes: SmallVec<[Span; 8]>,
    len: usize,
}

impl Profile {
    /// The end of the furthest range so far.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn add(&mut self, positions: Range<usize>, bytes: i64) {
        self.len = self.len.max(positions.end);
        if positions.is_empty() {
            return;
        }
        if positions.end >= self.nodes.len() / 2 {
            self.grow((positions.end + 1).next_power_of_two().max(4));
        }
        self.change(positions.start, bytes);
        self.change(positions.end, -bytes);
    }

    pub fn peak(&self) -> u64 {
        self.nodes.get(1).map_or(0, |root| root.highest as u64)
    }

    fn grow(&mut self, leaves: usize) {
        let old = std::mem::replace(&mut self.nodes, smallvec![Span::default(); 2 * leaves]);
        self.nodes[leaves..][..old.len() / 2].copy_from_slice(&old[old.len() / 2..]);
        (1..leaves).rev().for_each(|node| self.update(node));
    }

    fn change(&mut self, position: usize, bytes: i64) {
        let mut node = self.nodes.len() / 2 + position;
        let sum = self.nodes[node].sum + bytes;
        self.nodes[node] = Span { sum, highest: sum.max(0) };
        while node > 1 {
            node /= 2;
            self.update(node);
        }
    }

    fn update(&mut self, node: usize) {
        self.nodes[node] = self.nodes[2 * node].then(self.nodes[2 * node + 1]);
    }
}
