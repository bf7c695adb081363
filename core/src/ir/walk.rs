//! Walks over nested ops. They follow the IR's own links, so depth costs neither stack nor heap.

use super::{BlockRef, OpRef, RegionRef};

/// One step of [`OpRef::steps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// The walk reaches the op, before anything inside it.
    Enter(OpRef<'a>),
    /// The walk has seen everything inside the op.
    Leave(OpRef<'a>),
}

fn first_op<'a>(mut regions: impl Iterator<Item = RegionRef<'a>>) -> Option<OpRef<'a>> {
    regions.find_map(|region| region.blocks().find_map(BlockRef::first))
}

/// What follows `op`, the last of its block, inside its parent.
fn after_block(op: OpRef<'_>) -> Option<Step<'_>> {
    let (block, parent) = (op.block()?, op.parent()?);
    let later_regions = parent.local_regions().skip_while(|&region| Some(region) != block.region()).skip(1);
    let next = std::iter::successors(block.next(), |block| block.next()).find_map(BlockRef::first);
    Some(next.or_else(|| first_op(later_regions)).map_or(Step::Leave(parent), Step::Enter))
}

impl<'a> OpRef<'a> {
    /// Enters and leaves this op and each op inside it, in written order. Like all walks, it stays in one body:
    /// it meets a module's functions but not their contents.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = Step<'a>> + use<'a> {
        std::iter::successors(Some(Step::Enter(self)), move |&step| match step {
            Step::Enter(op) if op.data.regions.len == 0 => Some(Step::Leave(op)),
            Step::Enter(op) => Some(first_op(op.local_regions()).map_or(Step::Leave(op), Step::Enter)),
            Step::Leave(op) if op == self => None,
            Step::Leave(op) => op.next().map(Step::Enter).or_else(|| after_block(op)),
        })
    }

    /// This op and each op inside it, parents first.
    #[inline]
    pub fn walk(self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        self.steps().filter_map(|step| if let Step::Enter(op) = step { Some(op) } else { None })
    }

    /// This op and each op inside it, parents last.
    #[inline]
    pub fn walk_post_order(self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        self.steps().filter_map(|step| if let Step::Leave(op) = step { Some(op) } else { None })
    }
}

impl<'a> RegionRef<'a> {
    /// Each op in the region, at any depth, parents first.
    pub fn walk(self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        self.ops().flat_map(OpRef::walk)
    }
}
