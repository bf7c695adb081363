//! How many bytes are allocated at each position.

use std::ops::Range;

use crate::memory::Position;

/// The most bytes at any position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Peak {
    /// How many.
    pub bytes: u64,
    /// The first position that has so many.
    pub position: Position,
}

/// Allocated bytes by position. Changes and questions take logarithmic time, so a pass can keep it up to date as it
/// goes. Buffers of dynamic size are no part of it.
///
/// It is a segment tree. A node holds how far the highest position below it exceeds the highest below its parent;
/// the root holds the peak.
#[derive(Clone, Debug)]
pub struct Pressure {
    excess: Vec<i128>,
    leaves: usize,
}

impl Pressure {
    /// The pressure at positions below `end`, of buffers that are each given as their positions and their size.
    pub fn new(end: Position, buffers: impl IntoIterator<Item = (Range<Position>, u64)>) -> Self {
        let leaves = (end as usize + 1).next_power_of_two();
        let mut pressure = Self { excess: vec![0; 2 * leaves], leaves };
        for (positions, bytes) in buffers.into_iter().filter(|(positions, _)| !positions.is_empty()) {
            pressure.excess[leaves + positions.start as usize] += i128::from(bytes);
            pressure.excess[leaves + positions.end as usize] -= i128::from(bytes);
        }
        (leaves + 1..2 * leaves).for_each(|leaf| pressure.excess[leaf] += pressure.excess[leaf - 1]);
        (1..leaves).rev().for_each(|node| pressure.lift(node));
        pressure
    }

    /// Counts `bytes` more at `positions`.
    pub fn add(&mut self, positions: Range<Position>, bytes: u64) {
        self.change(1, 0..self.leaves, &positions, bytes.into());
    }

    /// Counts `bytes` fewer at `positions`.
    pub fn remove(&mut self, positions: Range<Position>, bytes: u64) {
        self.change(1, 0..self.leaves, &positions, -i128::from(bytes));
    }

    /// The bytes at `position`.
    pub fn at(&self, position: Position) -> u64 {
        let leaf = Some(self.leaves + position as usize).filter(|&leaf| leaf < self.excess.len());
        let path = std::iter::successors(leaf, |&node| (node > 1).then_some(node / 2));
        clamped(path.map(|node| self.excess[node]).sum())
    }

    /// The most bytes at any of `positions`; 0 if there are none.
    pub fn max(&self, positions: Range<Position>) -> u64 {
        let end = self.leaves.min(positions.end as usize);
        if end <= positions.start as usize {
            return 0;
        }
        // Climbs from both ends, with the highest position so far on each side, counted from the node's parent.
        let (mut left, mut right) = (self.leaves + positions.start as usize, self.leaves + end - 1);
        let (mut on_left, mut on_right) = (self.excess[left], self.excess[right]);
        while left > 1 {
            if left / 2 != right / 2 {
                on_left = if left % 2 == 0 { on_left.max(self.excess[left + 1]) } else { on_left };
                on_right = if right % 2 == 1 { on_right.max(self.excess[right - 1]) } else { on_right };
            }
            (left, right) = (left / 2, right / 2);
            (on_left, on_right) = (on_left + self.excess[left], on_right + self.excess[right]);
        }
        clamped(on_left.max(on_right))
    }

    /// The peak of the whole function.
    pub fn peak(&self) -> Peak {
        let mut node = 1;
        while node < self.leaves {
            node = 2 * node + usize::from(self.excess[2 * node] < 0);
        }
        Peak { bytes: clamped(self.excess[1]), position: (node - self.leaves) as Position }
    }

    fn lift(&mut self, node: usize) {
        let highest = self.excess[2 * node].max(self.excess[2 * node + 1]);
        self.excess[2 * node] -= highest;
        self.excess[2 * node + 1] -= highest;
        self.excess[node] += highest;
    }

    fn change(&mut self, node: usize, below: Range<usize>, positions: &Range<Position>, bytes: i128) {
        let shared = overlap(&below, positions);
        if shared == below {
            self.excess[node] += bytes;
        } else if !shared.is_empty() {
            let middle = below.start.midpoint(below.end);
            self.change(2 * node, below.start..middle, positions, bytes);
            self.change(2 * node + 1, middle..below.end, positions, bytes);
            self.lift(node);
        }
    }
}

fn clamped(bytes: i128) -> u64 {
    u64::try_from(bytes.max(0)).unwrap_or(u64::MAX)
}

fn overlap(below: &Range<usize>, positions: &Range<Position>) -> Range<usize> {
    below.start.max(positions.start as usize)..below.end.min(positions.end as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_plain_array() {
        let mut random = fastrand::Rng::with_seed(2);
        for end in 1..40 {
            let mut plain = vec![1000; end as usize];
            let mut pressure = Pressure::new(end, [(0..end, 600), (0..end, 400)]);
            for _ in 0..100 {
                let start = random.u32(0..end);
                let (range, bytes) = (start..random.u32(start..end) + 1, random.u64(0..4));
                let part = &mut plain[range.start as usize..range.end as usize];
                assert_eq!(pressure.max(range.clone()), *part.iter().max().unwrap());
                if random.bool() {
                    part.iter_mut().for_each(|each| *each += bytes);
                    pressure.add(range, bytes);
                } else {
                    part.iter_mut().for_each(|each| *each -= bytes);
                    pressure.remove(range, bytes);
                }
                assert_eq!(pressure.at(start), plain[start as usize]);
                let bytes = *plain.iter().max().unwrap();
                let position = plain.iter().position(|&each| each == bytes).unwrap() as Position;
                assert_eq!(pressure.peak(), Peak { bytes, position });
            }
        }
    }
}
