//! How far the contents of memory can be followed: into which regions, and past which calls.

use crate::define::{Arity, Traits};
use crate::interfaces::Carrier;
use crate::ir::{BlockId, BlockRef, Body, OpId, OpRef, Table};
use crate::memory::{Behaviours, Summaries};

/// The surroundings of one block. A region is named by its entry block, which outlasts the rebuilding of its op.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope {
    /// The innermost region around the block that may run at any time, or that outer values should not enter.
    pub(crate) sealed: Option<BlockId>,
    /// The innermost region around the block out of which no new value can be passed.
    pub(crate) rigid: Option<BlockId>,
    /// Whether the block's ops are known to run in their written order.
    pub(crate) is_ordered: bool,
}

/// The scopes of a function's blocks, and the slots in them.
#[derive(Default)]
pub struct Scopes {
    blocks: Table<BlockId, Scope>,
    /// Whether an op may run after a call that returns twice, so that control may go back from it to that call.
    after_setjmp: Table<OpId, bool>,
    /// What the ops may do, if some slot lies in another memory space, where threads may have it in common.
    behaviours: Option<Behaviours>,
    /// The ops that allocate slots, in written order.
    pub slots: Vec<OpId>,
}

impl Scopes {
    /// Those of `function`.
    pub fn new(function: &Body, summaries: &Summaries) -> Self {
        let (mut scopes, mut setjmps) = (Self::default(), Vec::new());
        for op in function.root().walk() {
            if op.local_regions().len() > 0 {
                scopes.add_regions(op);
            } else if op.slot_kind().is_some() {
                scopes.slots.push(op.id());
            } else if summaries.may_return_twice(op) {
                setjmps.push(op);
            }
        }
        let has_spaces = scopes.slots.iter().any(|&slot| function.op(slot).result(0).ty().memory_space().is_some());
        scopes.behaviours = has_spaces.then(|| Behaviours::new(function, summaries));
        scopes.mark_after(setjmps);
        scopes
    }

    fn add_regions(&mut self, op: OpRef<'_>) {
        let outer = self.of(op);
        let runs_in_place = (op.has_region_flow() || op.def().is_structured()) && !op.runs_at_unknown_times();
        let is_open = runs_in_place && !op.has(Traits::ISOLATED) && !op.has(Traits::AFFINE_SCOPE);
        let carries = is_open && can_carry(op);
        for region in op.local_regions() {
            let own = region.entry().map(BlockRef::id);
            let is_graph =
                op.has(Traits::GRAPH_REGIONS) || (!op.def().is_registered() && region.entry() == region.last());
            let scope = Scope {
                sealed: if is_open { outer.sealed } else { own },
                rigid: if carries { outer.rigid } else { own },
                is_ordered: !is_graph && (outer.is_ordered || !is_open),
            };
            region.blocks().for_each(|block| self.blocks[block.id()] = scope);
        }
    }

    /// Marks what may follow any of `calls`. One inside a region counts as the start of its outermost op.
    fn mark_after(&mut self, calls: Vec<OpRef<'_>>) {
        let outermost = |call| OpRef::ancestors(call).filter(|op| op.block().is_some()).last();
        let mut pending: Vec<_> = calls.into_iter().filter_map(outermost).collect();
        while let Some(op) = pending.pop() {
            if !self.after_setjmp[op.id()] {
                op.walk().for_each(|inner| self.after_setjmp[inner.id()] = true);
                pending.extend(op.next().into_iter().chain(op.successors().filter_map(BlockRef::first)));
            }
        }
    }

    /// The scope of the block that `op` is in.
    pub(crate) fn of(&self, op: OpRef<'_>) -> Scope {
        op.block().map_or_else(Scope::default, |block| self.blocks[block.id()])
    }

    /// Whether all threads that run the allocation `slot` may get the same memory.
    pub(crate) fn may_share_among_threads(&self, slot: OpRef<'_>) -> bool {
        self.behaviours.as_ref().is_some_and(|all| all.may_share_among_threads(slot.result(0)))
    }

    /// Whether control may go from `op` back to a call that has already returned.
    pub(crate) fn follows_setjmp(&self, op: OpRef<'_>) -> bool {
        self.after_setjmp[op.id()]
    }

    /// Records that the ops from `first` to right before `old` take the place of `old`.
    pub(crate) fn inherit(&mut self, first: Option<OpRef<'_>>, old: OpRef<'_>) {
        if self.follows_setjmp(old) {
            let new = std::iter::successors(first, |op| op.next()).take_while(|&op| op != old);
            new.for_each(|op| self.after_setjmp[op.id()] = true);
        }
    }
}

fn can_carry(op: OpRef<'_>) -> bool {
    let takes_more = |exit: OpRef<'_>| {
        exit.def().is_registered() && exit.def().operands().last().is_some_and(|group| group.arity == Arity::Many)
    };
    op.interface::<Carrier>().is_some()
        && op.regions().all(|region| {
            (!region.is_empty() || op.def().implicit_terminator().is_some())
                && region.exits().all(|exit| exit.is_dead_end() || takes_more(exit))
        })
}
