//! Simplifications that serve any dialect: the greedy driver of folds and patterns, dead code, and branches.
//!
//! They change only the regions that are [open](crate::ir::OpRef::has_open_regions), with all regions around them.

mod blocks;
mod constants;
mod dead_code;
mod evaluate;
mod greedy;
mod unused;
mod validity;

pub use blocks::{erase_unreachable_blocks, simplify_blocks};
pub use dead_code::{DeadCode, eliminate_dead_code};
pub use greedy::{GreedyOptions, Simplified, simplify_greedily};
pub use unused::erase_unused;
pub(crate) use validity::restate_ops;

use crate::define::Traits;
use crate::ir::{Body, OpRef, RegionRef};

impl OpRef<'_> {
    /// Whether ops may be added to and taken from the op's regions, and may use values from around it. That is so
    /// for a function, seen from inside, and for an op that says how its regions run.
    pub fn has_open_regions(self) -> bool {
        if self.block().is_none() {
            return self.has(Traits::FUNCTION);
        }
        let is_explained = self.def().is_structured() || self.has_region_flow();
        // In an affine scope of its own, a value may be a symbol though an equal one from outside is not.
        let closing = [Traits::ISOLATED, Traits::GRAPH_REGIONS, Traits::AFFINE_SCOPE];
        is_explained && !closing.into_iter().any(|each| self.has(each))
    }
}

/// Calls `visit` on the open regions of `body`, outer ones first. It adds the ops whose regions are to be visited too.
fn visit_open_regions<'a>(body: &'a Body, mut visit: impl FnMut(RegionRef<'a>, &mut Vec<OpRef<'a>>)) {
    let mut pending = vec![body.root()];
    while let Some(op) = pending.pop() {
        if op.local_regions().len() != 0 && op.has_open_regions() {
            op.local_regions().for_each(|region| visit(region, &mut pending));
        }
    }
}
