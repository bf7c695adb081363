//! Where the values of variables merge: at blocks that several writes reach, and at ops that hold a write.

use crate::ir::{BlockId, BlockRef, Dominance, OpId, OpRef, RegionId, Table};
use rustc_hash::FxHashMap;

use super::frontier::Frontiers;

/// The joins of any number of variables, which are numbered by the caller.
pub struct Joins<'a> {
    dominance: &'a Dominance,
    frontiers: FxHashMap<RegionId, Frontiers>,
    /// The last variable for which a block was found to change the value.
    changes: Table<BlockId, Option<usize>>,
    at_block: Table<BlockId, Vec<usize>>,
    in_op: FxHashMap<OpId, Vec<usize>>,
}

impl<'a> Joins<'a> {
    /// None yet, in the function that `dominance` is about.
    pub fn new(dominance: &'a Dominance) -> Self {
        let (frontiers, changes, at_block, in_op) = Default::default();
        Self { dominance, frontiers, changes, at_block, in_op }
    }

    /// Adds a variable that comes into being in the block `home`. Variables must be added in rising order.
    pub fn add<'b>(&mut self, variable: usize, home: BlockRef<'b>, writers: impl Iterator<Item = OpRef<'b>>) {
        let mut pending: Vec<BlockRef<'b>> = writers.filter_map(OpRef::block).collect();
        while let Some(block) = pending.pop() {
            if block == home || self.changes[block.id()].replace(variable) == Some(variable) {
                continue;
            }
            let Some(region) = block.region() else { continue };
            let is_home = home.region() == Some(region);
            if let Some(op) = region.parent().filter(|_| !is_home) {
                add_once(self.in_op.entry(op.id()).or_default(), variable);
                pending.extend(op.block());
            }
            let Some((cfg, tree)) = self.dominance.of_region(region.id()) else { continue };
            let top = if is_home { cfg.node(home.id()) } else { 0 };
            let frontiers = self.frontiers.entry(region.id()).or_insert_with(|| Frontiers::new(cfg, tree));
            frontiers.of(cfg.node(block.id()), &mut |node| {
                let join = cfg.blocks()[node];
                if node != top && tree.dominates(top, node) && add_once(&mut self.at_block[join], variable) {
                    pending.push(region.body().block(join));
                }
            });
        }
    }

    /// The variables that may have different values on the edges into `block`, in rising order.
    pub fn at_block(&self, block: BlockRef<'_>) -> &[usize] {
        &self.at_block[block.id()]
    }

    /// The variables from outside `op` that are written inside it, in rising order.
    pub fn in_op(&self, op: OpRef<'_>) -> &[usize] {
        self.in_op.get(&op.id()).map_or(&[], Vec::as_slice)
    }
}

fn add_once(variables: &mut Vec<usize>, variable: usize) -> bool {
    let is_new = variables.last() != Some(&variable);
    variables.extend(is_new.then_some(variable));
    is_new
}
