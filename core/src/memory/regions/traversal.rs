//! A walk in which every op comes after those that dominate it, with state that follows the dominator tree.

use crate::ir::{BlockRef, Dominance, OpRef, RegionRef, with_stack};

/// What is done along the walk.
pub trait Visitor<'a> {
    /// Whether blocks that never run are visited too, each as if it followed the start of its region.
    const VISITS_UNREACHABLE: bool;

    /// The present state, to return to.
    fn mark(&self) -> usize;
    /// Returns to an earlier state.
    fn undo(&mut self, mark: usize);
    /// A region of `op` starts.
    fn enter_region(&mut self, op: OpRef<'a>, index: usize);
    /// A block starts.
    fn enter_block(&mut self, block: BlockRef<'a>);
    /// An op is reached, before its regions.
    fn visit(&mut self, op: OpRef<'a>);
    /// An op with regions has ended.
    fn leave(&mut self, op: OpRef<'a>);
}

/// Walks the regions of `op`. Each starts from the state before them all.
pub fn walk_regions<'a, V: Visitor<'a>>(op: OpRef<'a>, dominance: &Dominance, visitor: &mut V) {
    for (index, region) in op.local_regions().enumerate() {
        let mark = visitor.mark();
        visitor.enter_region(op, index);
        with_stack(|| walk_region(region, dominance, visitor));
        visitor.undo(mark);
    }
}

fn walk_region<'a, V: Visitor<'a>>(region: RegionRef<'a>, dominance: &Dominance, visitor: &mut V) {
    let Some((cfg, tree)) = dominance.of_region(region.id()) else {
        return region.blocks().for_each(|block| walk_block(block, dominance, visitor));
    };
    let unreachable = (0..cfg.blocks().len()).filter(|&node| V::VISITS_UNREACHABLE && !tree.contains(node));
    let mut marks = Vec::new();
    for node in tree.preorder().into_iter().chain(unreachable) {
        if let Some(mark) = marks.drain(tree.depth(node)..).next() {
            visitor.undo(mark);
        }
        marks.push(visitor.mark());
        walk_block(region.body().block(cfg.blocks()[node]), dominance, visitor);
    }
}

fn walk_block<'a, V: Visitor<'a>>(block: BlockRef<'a>, dominance: &Dominance, visitor: &mut V) {
    visitor.enter_block(block);
    for op in block.ops() {
        visitor.visit(op);
        if op.local_regions().len() > 0 {
            walk_regions(op, dominance, visitor);
            visitor.leave(op);
        }
    }
}
