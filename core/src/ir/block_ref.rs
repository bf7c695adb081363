//! Reading blocks and regions.

use std::iter::successors;

use super::Traits;
use super::body::BlockData;
use super::{BlockId, Body, Location, OpRef, RegionId, ValueRef, Values};

/// A read-only view of a block.
#[derive(Clone, Copy)]
pub struct BlockRef<'a> {
    pub(super) body: &'a Body,
    pub(super) id: BlockId,
}

impl<'a> BlockRef<'a> {
    #[inline]
    fn data(self) -> &'a BlockData {
        &self.body.blocks[self.id]
    }

    /// The block's id in its body.
    #[inline]
    pub fn id(self) -> BlockId {
        self.id
    }

    /// The arguments.
    #[inline]
    pub fn arguments(self) -> Values<'a> {
        Values::arguments(self.body, self.id, self.data().arguments.len())
    }

    /// The argument at `index`.
    #[track_caller]
    pub fn argument(self, index: usize) -> ValueRef<'a> {
        self.arguments().at(index)
    }

    pub(super) fn argument_location(self, index: usize) -> Location {
        self.data().arguments[index].1
    }

    /// The first op.
    #[inline]
    pub fn first(self) -> Option<OpRef<'a>> {
        self.data().first.map(|id| self.body.op(id))
    }

    /// The last op.
    #[inline]
    pub fn last(self) -> Option<OpRef<'a>> {
        self.data().last.map(|id| self.body.op(id))
    }

    /// The last op, if it is a terminator or, being unknown, might be one.
    pub fn terminator(self) -> Option<OpRef<'a>> {
        self.last().filter(|op| op.has(Traits::TERMINATOR) || !op.def().is_registered())
    }

    /// The ops, first to last.
    #[inline]
    pub fn ops(self) -> impl Iterator<Item = OpRef<'a>> + Clone + use<'a> {
        successors(self.first(), |op| op.next())
    }

    /// The ops, last to first.
    #[inline]
    pub fn ops_backward(self) -> impl Iterator<Item = OpRef<'a>> + Clone + use<'a> {
        successors(self.last(), |op| op.previous())
    }

    /// The blocks that this one may branch to.
    pub fn successors(self) -> impl Iterator<Item = BlockRef<'a>> + use<'a> {
        self.last().into_iter().flat_map(OpRef::successors)
    }

    /// The region that holds the block.
    #[inline]
    pub fn region(self) -> Option<RegionRef<'a>> {
        self.data().region.map(|id| self.body.region(id))
    }

    /// The op whose region holds the block.
    #[inline(always)]
    pub fn parent(self) -> Option<OpRef<'a>> {
        self.region()?.parent()
    }

    /// The next block of the region.
    #[inline]
    pub fn next(self) -> Option<Self> {
        self.data().next.map(|id| Self { body: self.body, id })
    }

    /// Whether this is the first block of its region.
    pub fn is_entry(self) -> bool {
        self.data().previous.is_none()
    }

    /// The op of this block that is `op` or holds it.
    pub fn ancestor_of(self, op: OpRef<'a>) -> Option<OpRef<'a>> {
        op.ancestors().find(|op| op.block() == Some(self))
    }
}

/// A read-only view of a region.
#[derive(Clone, Copy)]
pub struct RegionRef<'a> {
    pub(super) body: &'a Body,
    pub(super) id: RegionId,
}

impl<'a> RegionRef<'a> {
    /// The region's id in [`RegionRef::body`].
    #[inline]
    pub fn id(self) -> RegionId {
        self.id
    }

    /// The body that holds the region.
    pub fn body(self) -> &'a Body {
        self.body
    }

    /// The op that owns the region.
    #[inline(always)]
    pub fn parent(self) -> Option<OpRef<'a>> {
        self.body.regions[self.id].owner.map(|id| self.body.op(id))
    }

    /// The region's position among its op's.
    pub fn index(self) -> usize {
        self.body.regions[self.id].index as usize
    }

    /// The first block.
    #[inline]
    pub fn entry(self) -> Option<BlockRef<'a>> {
        self.body.regions[self.id].first.map(|id| BlockRef { body: self.body, id })
    }

    /// The last block.
    pub fn last(self) -> Option<BlockRef<'a>> {
        self.body.regions[self.id].last.map(|id| BlockRef { body: self.body, id })
    }

    /// The block, if there is exactly one.
    #[inline]
    pub fn single_block(self) -> Option<BlockRef<'a>> {
        self.entry().filter(|block| block.next().is_none())
    }

    /// Whether the region has no block.
    pub fn is_empty(self) -> bool {
        self.entry().is_none()
    }

    /// The blocks in their written order.
    #[inline]
    pub fn blocks(self) -> impl Iterator<Item = BlockRef<'a>> + Clone + use<'a> {
        successors(self.entry(), |block| block.next())
    }

    /// The ops of all blocks, without those nested in them.
    pub fn ops(self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        self.blocks().flat_map(BlockRef::ops)
    }

    /// The entry block's arguments; none if the region is empty.
    pub fn arguments(self) -> Values<'a> {
        self.entry().map_or(Values::empty(self.body), BlockRef::arguments)
    }

    /// The terminators that leave the region.
    pub fn exits(self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        self.blocks().filter_map(BlockRef::terminator).filter(|op| op.successors().len() == 0)
    }
}

macro_rules! compare_by_identity {
    ($($name:ident),*) => {$(
        impl PartialEq for $name<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && std::ptr::eq(self.body, other.body)
            }
        }

        impl Eq for $name<'_> {}

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.id.fmt(f)
            }
        }
    )*};
}

compare_by_identity!(BlockRef, RegionRef, ValueRef);
