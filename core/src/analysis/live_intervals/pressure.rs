//! How many bytes are allocated at each position.

use std::ops::Range;

use super::Position;

/// The most bytes in some range of positions.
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
        u64::try_from(path.map(|node| self.excess[node]).sum::<i128>().max(0)).unwrap_or(u64::MAX)
    }

    /// The most bytes at any of `positions`; 0 if there are none.
    pub fn max(&self, positions: Range<Position>) -> u64 {
        self.peak_in(positions).bytes
    }

    /// The peak of the whole function.
    pub fn peak(&self) -> Peak {
        self.peak_in(0..self.leaves as Position)
    }

    /// The peak among `positions`.
    fn peak_in(&self, positions: Range<Position>) -> Peak {
        let Some((bytes, mut node)) = self.highest(1, 0..self.leaves, &positions) else {
            return Peak { bytes: 0, position: positions.start };
        };
        while node < self.leaves {
            node = 2 * node + usize::from(self.excess[2 * node] < 0);
        }
        Peak { bytes: u64::try_from(bytes.max(0)).unwrap_or(u64::MAX), position: (node - self.leaves) as Position }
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

    /// The first of the highest subtrees that lie wholly in `positions`, with its height over `node`'s parent.
    fn highest(&self, node: usize, below: Range<usize>, positions: &Range<Position>) -> Option<(i128, usize)> {
        let shared = overlap(&below, positions);
        if shared == below || shared.is_empty() {
            return (shared == below).then(|| (self.excess[node], node));
        }
        let middle = below.start.midpoint(below.end);
        let left = self.highest(2 * node, below.start..middle, positions);
        let right = self.highest(2 * node + 1, middle..below.end, positions);
        let (height, found) = right.into_iter().chain(left).max_by_key(|&(height, _)| height)?;
        Some((height + self.excess[node], found))
    }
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
                let most = *part.iter().max().unwrap();
                let position = start + part.iter().position(|&each| each == most).unwrap() as Position;
                assert_eq!(pressure.peak_in(range.clone()), Peak { bytes: most, position });
                if random.bool() {
                    part.iter_mut().for_each(|each| *each += bytes);
                    pressure.add(range, bytes);
                } else {
                    part.iter_mut().for_each(|each| *each -= bytes);
                    pressure.remove(range, bytes);
                }
                assert_eq!(pressure.at(start), plain[start as usize]);
                assert_eq!(pressure.peak().bytes, *plain.iter().max().unwrap());
            }
        }
    }
}
