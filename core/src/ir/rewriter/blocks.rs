//! Making, changing and erasing blocks and regions.

use super::{Place, Rewriter};
use crate::ir::body::{BlockData, Owner, RegionData, ValueData};
use crate::ir::{BlockId, OpId, RegionId, Type, ValueId};

impl Rewriter<'_> {
    /// An empty region, for a [`NewOp`](crate::ir::NewOp) to take.
    pub fn create_region(&mut self) -> RegionId {
        self.body.regions.alloc(RegionData::default())
    }

    /// A block that is in no region yet; see [`Rewriter::move_block`].
    pub(crate) fn create_block(&mut self) -> BlockId {
        self.body.blocks.alloc(BlockData::default())
    }

    /// Adds a block with arguments of `types` to the end of `region`.
    pub fn append_block(&mut self, region: RegionId, types: impl IntoIterator<Item = Type>) -> BlockId {
        let block = self.create_block();
        self.move_block(block, region, None);
        for ty in types {
            self.add_argument(block, ty);
        }
        block
    }

    /// Moves `block` into `region`, before `next` or else to the end.
    pub(crate) fn move_block(&mut self, block: BlockId, region: RegionId, next: Option<BlockId>) {
        self.body.unlink_block(block);
        self.body.link_block(block, region, next);
        self.body.revision += 1;
    }

    /// A new region with all of `region`'s blocks, which is left empty.
    pub fn take_region(&mut self, region: RegionId) -> RegionId {
        let taken = self.create_region();
        while let Some(block) = self.body.regions[region].first {
            self.move_block(block, taken, None);
        }
        taken
    }

    /// Moves the ops of `block` to `place`, with `arguments` for its arguments, and erases it.
    pub fn inline_block(&mut self, block: BlockId, arguments: &[ValueId], mut place: Place) {
        for (&old, &new) in self.block(block).arguments().ids().iter().zip(arguments) {
            self.replace_uses(old, new);
        }
        while let Some(op) = self.body.blocks[block].first {
            self.move_op(op, place);
            place = Place::After(op);
        }
        self.erase_blocks(&[block]);
    }

    /// Adds an argument after `block`'s others.
    pub fn add_argument(&mut self, block: BlockId, ty: Type) -> ValueId {
        let index = self.body.blocks[block].arguments.len() as u32;
        let value = self.body.values.alloc(ValueData { ty, owner: Owner::Block(block), index, first_use: None });
        self.body.blocks[block].arguments.push((value, self.location));
        self.body.revision += 1;
        value
    }

    /// Erases the arguments whose positions `doomed` picks. They must be unused.
    pub fn erase_arguments(&mut self, block: BlockId, mut doomed: impl FnMut(usize) -> bool) {
        for (index, argument) in std::mem::take(&mut self.body.blocks[block].arguments).into_iter().enumerate() {
            if doomed(index) {
                self.bury_value(argument.0);
                self.body.revision += 1;
            } else {
                let kept = &mut self.body.blocks[block].arguments;
                self.body.values[argument.0].index = kept.len() as u32;
                kept.push(argument);
            }
        }
    }

    /// Erases blocks, with their ops. They may refer to each other, but nothing else may refer to them.
    pub fn erase_blocks(&mut self, blocks: &[BlockId]) {
        let ops: Vec<OpId> = blocks.iter().flat_map(|&block| self.block(block).ops()).map(|op| op.id()).collect();
        self.erase_all(&ops);
        for &block in blocks {
            self.body.unlink_block(block);
            self.bury_block(block);
        }
    }

    pub(super) fn bury_block(&mut self, block: BlockId) {
        self.erase_arguments(block, |_| true);
        self.body.blocks[block].erased = true;
    }
}
