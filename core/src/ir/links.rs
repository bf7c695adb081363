//! The linked lists under the rewriter: ops in a block, blocks in a region, and uses of a value.

use super::body::{Run, UseData};
use super::ids::UseId;
use super::{BlockId, Body, EntityId, OpId, RegionId, ValueId};

/// The gap between the sequence numbers of ops that are appended one after another.
const STRIDE: u64 = 1 << 31;

impl Body {
    /// Puts the unattached `op` into `block`, before `next` or else at the end.
    #[inline]
    pub(super) fn link_op(&mut self, op: OpId, block: BlockId, next: Option<OpId>) {
        let previous = next.map_or(self.blocks[block].last, |next| self.ops[next].previous);
        let floor = previous.map_or(0, |previous| self.ops[previous].order);
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next, data.order) = (Some(block), previous, next, floor + STRIDE);
        match previous {
            Some(previous) => self.ops[previous].next = Some(op),
            None => self.blocks[block].first = Some(op),
        }
        match next {
            Some(next) => {
                self.ops[next].previous = Some(op);
                self.renumber_from(op, floor);
            }
            None => self.blocks[block].last = Some(op),
        }
    }

    /// Gives `first` a number above `floor`, spreading out as few later ops as it takes.
    ///
    /// The window grows until its `n` ops have more than `n²` numbers to share (Dietz and Sleator's rule),
    /// which makes an insertion take logarithmic time, amortised, even if all land in one place.
    fn renumber_from(&mut self, first: OpId, floor: u64) {
        let (mut count, mut end) = (1, self.ops[first].next);
        let step = loop {
            let Some(op) = end else { break STRIDE };
            let room = self.ops[op].order - floor;
            if room > count * count {
                break room / (count + 1);
            }
            count += 1;
            end = self.ops[op].next;
        };
        let (mut current, mut order) = (Some(first), floor);
        while let Some(op) = current.filter(|_| current != end) {
            order += step;
            self.ops[op].order = order;
            current = self.ops[op].next;
        }
    }

    pub(super) fn unlink_op(&mut self, op: OpId) {
        let data = &mut self.ops[op];
        let (Some(block), previous, next) = (data.block.take(), data.previous.take(), data.next.take()) else { return };
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    /// Puts the unattached `block` into `region`, before `next` or else at the end.
    pub(super) fn link_block(&mut self, block: BlockId, region: RegionId, next: Option<BlockId>) {
        let previous = next.map_or(self.regions[region].last, |next| self.blocks[next].previous);
        let data = &mut self.blocks[block];
        (data.region, data.previous, data.next) = (Some(region), previous, next);
        match previous {
            Some(previous) => self.blocks[previous].next = Some(block),
            None => self.regions[region].first = Some(block),
        }
        match next {
            Some(next) => self.blocks[next].previous = Some(block),
            None => self.regions[region].last = Some(block),
        }
    }

    pub(super) fn unlink_block(&mut self, block: BlockId) {
        let data = &mut self.blocks[block];
        let (Some(region), previous, next) = (data.region.take(), data.previous.take(), data.next.take()) else {
            return;
        };
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }

    /// Makes one use of each of `values` by `user`.
    #[inline]
    pub(super) fn add_uses(&mut self, user: OpId, values: &[ValueId]) -> Run {
        let run = Run::new(self.uses.len(), values.len());
        for &value in values {
            let id = self.uses.alloc(UseData { value, user, previous: None, next: None });
            self.link_use(id, value);
        }
        run
    }

    /// Takes all of `op`'s operands out of their values' lists of uses.
    pub(super) fn drop_uses(&mut self, op: OpId) {
        for index in std::mem::take(&mut self.ops[op].operands).range() {
            self.unlink_use(UseId::from_index(index));
        }
    }

    #[inline]
    pub(super) fn link_use(&mut self, id: UseId, value: ValueId) {
        assert!(self.has_value(value), "{value:?} was erased");
        let next = self.values[value].first_use.replace(id);
        let data = &mut self.uses[id];
        (data.value, data.previous, data.next) = (value, None, next);
        if let Some(next) = next {
            self.uses[next].previous = Some(id);
        }
    }

    pub(super) fn unlink_use(&mut self, id: UseId) {
        let UseData { value, previous, next, .. } = self.uses[id];
        match previous {
            Some(previous) => self.uses[previous].next = next,
            None => self.values[value].first_use = next,
        }
        if let Some(next) = next {
            self.uses[next].previous = previous;
        }
    }
}
