//! Replaces an op with an equal one that dominates it.
//!
//! ```mlir
//! %a = memref.load %m[%i]              %a = memref.load %m[%i]
//! %b = memref.load %m[%i]        =>    %s = arith.addf %a, %a
//! %s = arith.addf %a, %b
//! ```
//!
//! The walk follows the dominator tree, and forgets a block's ops when it leaves the blocks below it. Ops that read
//! are equal only within one *epoch*. A new one starts after each op that clobbers, and wherever control may arrive
//! past such an op: where paths join, and at the start of a region that may run again or after another.
//!
//! Ops merge with their regions if those have one block each. Integer ops that commute match in either order. Unused
//! ops without regions that at most read or allocate are erased.

mod equality;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::define::Traits;
use tenure_core::ir::{BlockId, Cfg, DominatorTree, OpId, OpRef, RegionId, Rewriter, with_stack};
use tenure_core::memory::Reuses;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use self::equality::{Shapes, are_equal};

/// `--cse`.
pub static INFO: PassInfo = PassInfo {
    name: "cse",
    summary: "Replace ops with equal ones that dominate them",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(Cse)),
};

/// With how many ops of the same hash one is compared. Only ops that differ deep inside their regions share one.
const MOST_CANDIDATES: usize = 8;

pub(crate) struct Cse;

impl Pass for Cse {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let (reuses, (shapes, available, added)) =
            (Reuses::new(function, &context.analysis(function)), Default::default());
        let mut walk = Walk { reuses, shapes, available, added, last_epoch: 0, merged: 0, erased: 0 };
        let root = function.root().id();
        walk.visit_regions(function, root, 0);
        context.count("ops-merged", walk.merged);
        context.count("ops-erased", walk.erased);
        Ok(())
    }
}

/// Numbers the stretches of a program in which memory doesn't change.
type Epoch = usize;

struct Walk {
    reuses: Reuses,
    shapes: Shapes,
    /// The ops that dominate the current one, by their hash and, if they read, their epoch.
    available: FxHashMap<(u64, Option<Epoch>), SmallVec<[OpId; 2]>>,
    /// The keys of those ops, in the order in which they were added.
    added: Vec<(u64, Option<Epoch>)>,
    last_epoch: Epoch,
    merged: usize,
    erased: usize,
}

impl Walk {
    fn new_epoch(&mut self) -> Epoch {
        self.last_epoch += 1;
        self.last_epoch
    }

    fn forget_all_but(&mut self, count: usize) {
        for key in self.added.drain(count..) {
            self.available.get_mut(&key).and_then(SmallVec::pop);
        }
    }

    fn visit_regions(&mut self, function: &mut Rewriter<'_>, op: OpId, epoch: Epoch) {
        let view = function.op(op);
        if !view.has_open_regions() {
            return;
        }
        let (writes, keeps_epoch) = (self.reuses.clobbers(op), self.reuses.enters_unchanged(view));
        for region in view.local_regions().map(|region| region.id()).collect::<Vec<_>>() {
            let (epoch, outside) = (if keeps_epoch { epoch } else { self.new_epoch() }, self.added.len());
            match function.region(region).single_block().map(|block| block.id()) {
                Some(block) => _ = self.visit_block(function, block, epoch),
                None if function.region(region).is_empty() => {}
                None => self.visit_blocks(function, region, epoch, writes),
            }
            self.forget_all_but(outside);
        }
    }

    fn visit_blocks(&mut self, function: &mut Rewriter<'_>, region: RegionId, first: Epoch, writes: bool) {
        let cfg = Cfg::new(function.region(region));
        let tree = DominatorTree::new(&cfg);
        // For each block that has been visited, how many ops are available at its end, and the epoch there.
        let mut ends = vec![(0, first); cfg.blocks().len()];
        for node in tree.preorder() {
            let (available, epoch) = tree.parent(node).map_or((self.added.len(), first), |parent| ends[parent]);
            self.forget_all_but(available);
            let epoch = if writes && cfg.predecessors(node).len() > 1 { self.new_epoch() } else { epoch };
            let epoch = self.visit_block(function, cfg.blocks()[node], epoch);
            ends[node] = (self.added.len(), epoch);
        }
    }

    /// Gives the epoch at the end of the block.
    fn visit_block(&mut self, function: &mut Rewriter<'_>, block: BlockId, mut epoch: Epoch) -> Epoch {
        let mut next = function.block(block).first().map(OpRef::id);
        while let Some(op) = next {
            next = function.op(op).next().map(OpRef::id);
            if function.op(op).is_trivially_dead() {
                function.erase(op);
                self.erased += 1;
                continue;
            }
            if function.op(op).regions().len() != 0 {
                with_stack(|| self.visit_regions(function, op, epoch));
            }
            if let Ok(reuse) = self.reuses.can_reuse(op) {
                self.merge(function, op, reuse.needs_same_memory.then_some(epoch));
            }
            if self.reuses.clobbers(op) {
                epoch = self.new_epoch();
            }
        }
        epoch
    }

    fn merge(&mut self, function: &mut Rewriter<'_>, op: OpId, epoch: Option<Epoch>) {
        let view = function.op(op);
        if view.results().is_empty() || view.has(Traits::TERMINATOR) {
            return;
        }
        let key = (self.shapes.hash(view), epoch);
        let candidates = self.available.entry(key).or_default();
        let mut latest = candidates.iter().rev().take(MOST_CANDIDATES).map(|&other| function.op(other));
        match latest.find(|&other| are_equal(other, view)).map(|other| other.results().ids()) {
            Some(values) => {
                function.replace_op(op, &values);
                self.merged += 1;
            }
            None => {
                candidates.push(op);
                self.added.push(key);
            }
        }
    }
}
