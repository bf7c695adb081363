//! Walks over nested ops. They follow the IR's own links, so depth costs neither stack nor heap.

use std::iter::successors;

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

#[inline(always)]
fn first_inside(op: OpRef<'_>) -> Option<OpRef<'_>> {
    if op.data.regions.len == 0 { None } else { first_op(op.local_regions()) }
}

/// The first op in `root` that follows `op` and all inside it.
#[inline(always)]
fn next_outside<'a>(mut op: OpRef<'a>, root: OpRef<'a>) -> Option<OpRef<'a>> {
    while op != root {
        match op.next().map(Step::Enter).or_else(|| after_block(op))? {
            Step::Enter(next) => return Some(next),
            Step::Leave(parent) => op = parent,
        }
    }
    None
}

/// What follows `op`, the last of its block, inside its parent.
fn after_block(op: OpRef<'_>) -> Option<Step<'_>> {
    let (block, parent) = (op.block()?, op.parent()?);
    if block.next().is_none() && parent.data.regions.len == 1 {
        return Some(Step::Leave(parent));
    }
    let later_regions = (block.region()?.index() + 1..parent.regions().len()).map(|index| parent.region(index));
    let next = successors(block.next(), |block| block.next()).find_map(BlockRef::first);
    Some(next.or_else(|| first_op(later_regions)).map_or(Step::Leave(parent), Step::Enter))
}

/// See [`OpRef::walk`]. Every pass walks, so this is inlined where the library's adapters would not be.
struct Walk<'a> {
    root: OpRef<'a>,
    next: Option<OpRef<'a>>,
}

impl<'a> Iterator for Walk<'a> {
    type Item = OpRef<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<OpRef<'a>> {
        let op = self.next?;
        self.next = match op.next() {
            Some(next) if op.data.regions.len == 0 && op != self.root => Some(next),
            _ => next_in(self.root, op),
        };
        Some(op)
    }
}

/// The op that a walk of `root` comes to after `op`.
#[inline(never)]
fn next_in<'a>(root: OpRef<'a>, op: OpRef<'a>) -> Option<OpRef<'a>> {
    first_inside(op).or_else(|| next_outside(op, root))
}

impl<'a> OpRef<'a> {
    /// Enters and leaves this op and each op inside it, in written order. Like all walks, it stays in one body:
    /// it meets a module's functions but not their contents.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = Step<'a>> + use<'a> {
        let mut last: Option<Step<'a>> = None;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                last = Some(match last {
                    None => Step::Enter(self),
                    Some(Step::Enter(op)) => first_inside(op).map_or(Step::Leave(op), Step::Enter),
                    Some(Step::Leave(op)) if op == self => return None,
                    Some(Step::Leave(op)) => op.next().map(Step::Enter).or_else(|| after_block(op))?,
                });
                last
            },
        )
    }

    /// This op and each op inside it, parents first.
    #[inline]
    pub fn walk(self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        Walk { root: self, next: Some(self) }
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
