//! Turns buffers into independent problems over a compressed time axis.
//!
//! Buffers that overlap pairwise are all live at one moment. So only the moments matter at which the live set is
//! maximal: just before an end that follows a start. Each such moment is a *section*, and two buffers overlap exactly
//! if they share a section. Where nothing is live, a new problem starts.

use std::collections::BinaryHeap;
use std::ops::Range;

use num_integer::gcd;

use super::Buffer;

/// A buffer whose lifetime is the sections `start..end`. Neither that nor its size is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Item {
    pub start: usize,
    pub end: usize,
    pub size: u64,
    pub alignment: u64,
    pub pin: Option<u64>,
}

impl Item {
    pub fn sections(&self) -> Range<usize> {
        self.start..self.end
    }

    pub fn length(&self) -> usize {
        self.end - self.start
    }

    /// The lowest aligned offset that is at least `offset`.
    pub fn align(&self, offset: u64) -> u64 {
        if self.alignment == 1 { offset } else { offset.next_multiple_of(self.alignment) }
    }
}

/// Items that are linked by overlaps.
#[derive(Default)]
pub(super) struct Problem {
    /// Ordered by `start`.
    pub items: Vec<Item>,
    /// The index of the buffer that each item stands for.
    pub buffers: Vec<usize>,
    pub sections: usize,
}

impl Problem {
    /// The end of the highest item.
    pub fn height(&self, offsets: &[u64]) -> u64 {
        self.items.iter().zip(offsets).map(|(item, offset)| offset + item.size).max().unwrap_or(0)
    }

    /// The offset of each pinned item, and 0 for the others.
    pub fn pins(&self) -> Vec<u64> {
        self.items.iter().map(|item| item.pin.unwrap_or(0)).collect()
    }

    /// A divisor of every offset.
    pub fn common_alignment(&self) -> u64 {
        self.items.iter().fold(0, |common, item| gcd(common, item.alignment))
    }

    /// The largest sum of live sizes, with the padding that alignment is sure to cost: offsets are multiples of
    /// what all alignments have in common, so each item but a section's highest takes a multiple of that.
    pub fn lower_bound(&self) -> u64 {
        let common = self.common_alignment();
        let padding = |item: &Item| item.size.next_multiple_of(common) - item.size;
        let loads = section_sums(&self.items, self.sections, |item| item.size + padding(item));
        let paddings = section_maxima(&self.items, self.sections, padding);
        loads.into_iter().zip(paddings).map(|(load, padding)| load - padding).max().unwrap_or(0)
    }
}

/// For each section, the greatest `value` of an item in it, or 0. The items are ordered by `start`.
pub(super) fn section_maxima(items: &[Item], sections: usize, value: impl Fn(&Item) -> u64) -> Vec<u64> {
    let (mut live, mut waiting) = (BinaryHeap::new(), items.iter().peekable());
    let greatest = |section| {
        while let Some(item) = waiting.next_if(|item| item.start == section) {
            live.extend(Some((value(item), item.end)).filter(|entry| entry.0 > 0));
        }
        while live.peek().is_some_and(|&(_, end)| end <= section) {
            live.pop();
        }
        live.peek().map_or(0, |&(value, _)| value)
    };
    (0..sections).map(greatest).collect()
}

/// For each section, the wrapping sum of `value` over the items in it.
pub(super) fn section_sums(items: &[Item], sections: usize, value: impl Fn(&Item) -> u64) -> Vec<u64> {
    let mut sums = vec![0u64; sections + 1];
    for item in items {
        let value = value(item);
        sums[item.start] = sums[item.start].wrapping_add(value);
        sums[item.end] = sums[item.end].wrapping_sub(value);
    }
    sums.pop();
    for section in 1..sections {
        sums[section] = sums[section].wrapping_add(sums[section - 1]);
    }
    sums
}

/// A number that divides every offset and end in a plan whose buffers lie as low as they can.
pub(super) fn granule(buffers: &[Buffer]) -> u64 {
    let mut granule = buffers.iter().fold(0, |granule, it| gcd(gcd(granule, it.size), it.pin.unwrap_or(0))).max(1);
    while let Some(buffer) = buffers
        .iter()
        .find(|buffer| !granule.is_multiple_of(buffer.alignment) && !buffer.alignment.is_multiple_of(granule))
    {
        granule = gcd(granule, buffer.alignment);
    }
    granule
}

/// Splits the buffers that take up room into problems. An alignment that divides `granule` holds by itself.
pub(super) fn split(buffers: &[Buffer], granule: u64) -> Vec<Problem> {
    let mut events: Vec<_> = (buffers.iter().enumerate())
        .filter(|(_, buffer)| buffer.size > 0 && !buffer.lifetime.is_empty())
        .flat_map(|(index, buffer)| [(buffer.lifetime.start, true, index), (buffer.lifetime.end, false, index)])
        .collect();
    events.sort_unstable();
    let (mut problems, mut problem) = (Vec::new(), Problem::default());
    let mut item_of = vec![0; buffers.len()];
    let (mut live, mut after_start) = (0, false);
    for (_, starts, index) in events {
        if starts {
            let Buffer { size, alignment, pin, .. } = buffers[index];
            let alignment = if granule.is_multiple_of(alignment) { 1 } else { alignment };
            item_of[index] = problem.items.len();
            problem.items.push(Item { start: problem.sections, end: problem.sections, size, alignment, pin });
            problem.buffers.push(index);
            live += 1;
        } else {
            if after_start {
                problem.sections += 1;
            }
            problem.items[item_of[index]].end = problem.sections;
            live -= 1;
            if live == 0 {
                problems.push(std::mem::take(&mut problem));
            }
        }
        after_start = starts;
    }
    problems
}
