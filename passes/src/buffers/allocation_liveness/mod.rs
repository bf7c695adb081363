//! Frees each buffer right after its last use.
//!
//! A use of any alias counts, and a use inside a region counts as the region's op. Once a buffer is captured, every
//! op that may touch escaped memory counts too. Only a free that does nothing else moves.
//!
//! ```mlir
//! %a = memref.alloc()              %a = memref.alloc()
//! fill(%a)                         fill(%a)
//! %b = memref.alloc()       =>     memref.dealloc %a
//! fill(%b)                         %b = memref.alloc()
//! memref.dealloc %a                fill(%b)
//! ```
//!
//! Moving a free up its own block, past ops that can't touch the buffer, is right whatever the control flow around
//! the block. To leave its block it has to be on every path from the allocation; see `across_blocks`.

mod across_blocks;
mod last_use;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use tenure_core::interfaces::Resource;
use tenure_core::ir::{Body, Mapping, OpId, Place, Rewriter, ValueId};
use tenure_core::memory::{Behaviours, BufferFlow, Origin};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use self::last_use::Uses;

/// `--optimize-allocation-liveness`.
pub static INFO: PassInfo = PassInfo {
    name: "optimize-allocation-liveness",
    summary: "Free each buffer right after its last use",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(OptimizeAllocationLiveness)),
};

/// How many aliases of one buffer are looked at one by one, which keeps the pass linear. Past that its free stays,
/// unless it can be placed from the last use of all aliases together.
const ALIAS_LIMIT: usize = 1024;

pub(crate) struct OptimizeAllocationLiveness;

/// Where a free goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spot {
    At(Place),
    /// Between a branch and its successor at this index.
    Edge(OpId, usize),
}

#[derive(Clone, Copy)]
enum Action {
    Move(OpId),
    Copy(OpId),
}

#[derive(Default)]
struct Plan {
    /// Each with the position of its buffer's allocation.
    placements: Vec<(u32, Spot, Action)>,
    /// The frees that copies elsewhere replace.
    replaced: Vec<OpId>,
}

impl Pass for OptimizeAllocationLiveness {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let has_free = function.root().walk().any(|op| op.plain_free().is_some());
        let moved = if has_free && !context.analysis::<Behaviours>(function).jumps_back() {
            apply(plan(function, context), function)
        } else {
            0
        };
        context.count("frees-moved", moved);
        Ok(())
    }
}

/// Whether the function owns the memory of `root`, so that only its aliases and escaped pointers reach it.
fn is_owned(flow: &BufferFlow, root: ValueId) -> bool {
    matches!(flow.origin(root), Some(Origin::Allocation(Resource::Heap) | Origin::Call))
}

fn plan(function: &Body, context: &PassContext<'_>) -> Plan {
    let flow = context.analysis::<BufferFlow>(function);
    let uses = Uses::new(function, &flow);
    let mut plan = Plan::default();
    across_blocks::plan(&uses, context, &mut plan);
    plan.replaced.sort_unstable();
    for free in uses.frees().iter().filter(|free| plan.replaced.binary_search(&free.op.id()).is_err()) {
        if let Some(place) = uses.earliest_place_in_block(free) {
            plan.placements.push((uses.birth(free.buffer), Spot::At(place), Action::Move(free.op.id())));
        }
    }
    plan
}

/// Gives how many frees are somewhere new.
fn apply(mut plan: Plan, function: &mut Rewriter<'_>) -> usize {
    // Of the frees in one spot, that of the youngest buffer comes first, as in `mlir-opt`.
    plan.placements.sort_by_key(|&(birth, ..)| std::cmp::Reverse(birth));
    let mut next_places = IndexMap::<Spot, Place, FxBuildHasher>::default();
    let mut moved = 0;
    for (_, spot, action) in plan.placements {
        let place = next_places.entry(spot).or_insert_with(|| match spot {
            Spot::At(place) => place,
            Spot::Edge(branch, index) => Place::Start(function.split_edge(branch, index)),
        });
        let (free, is_new) = match action {
            Action::Move(free) => (free, function.move_op(free, *place)),
            Action::Copy(free) => (function.at(*place).clone_op(free, &mut Mapping::default()), true),
        };
        moved += usize::from(is_new);
        *place = Place::After(free);
    }
    plan.replaced.into_iter().for_each(|free| function.erase(free));
    moved
}
