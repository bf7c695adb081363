//! Moves allocations, views and addresses of globals down to their first use.
//!
//! Such an op depends on nothing but its operands, and all that refers to its memory comes from its users. So it can
//! go to any place that dominates them, as long as it doesn't run more often there. A buffer that only one block needs
//! takes its free along, and paths that no longer allocate lose theirs.
//! The place of stack memory decides how long it lasts, so it stays in its block and passes no unknown op, which may
//! save the stack pointer for a later one to restore.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use tenure_core::interfaces::Resource;
use tenure_core::ir::{BlockRef, Body, Dominance, OpId, OpRef, Place, Rewriter, Table};
use tenure_core::memory::{AccessKind, LiveIntervals, Position};
use tenure_core::pass::PassContext;

use super::{Confinement, Counts, MOST_LEVELS, has_plain_life, is_measured, only_names, users};
use crate::support::allocations::allocated_resource;

/// How many edges are followed to see which frees a branch can get to.
const MOST_EDGES: usize = 256;

pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>, counts: &mut Counts) {
    let (live, dominance) = (context.analysis(function), context.analysis(function));
    let mut planner = Planner {
        function,
        live,
        dominance,
        anchors: Table::default(),
        confinements: Vec::new(),
        spare_frees: Vec::new(),
    };
    let moves = planner.plan();
    let Planner { confinements, spare_frees, .. } = planner;
    confinements.iter().for_each(|confinement| confinement.move_frees(function));
    spare_frees.into_iter().for_each(|free| function.erase(free));

    // Ops that go before the same anchor keep their order.
    let mut earliest: Table<OpId, Option<OpId>> = Table::default();
    for (op, anchor) in moves {
        let is_allocation = allocated_resource(function.op(op)).is_some();
        let leaves_block = function.op(op).block() != function.op(anchor).block();
        let moved = function.move_op(op, Place::Before(earliest[anchor].replace(op).unwrap_or(anchor)));
        *(if is_allocation { &mut counts.allocations } else { &mut counts.views }) += usize::from(moved);
        counts.into_blocks += usize::from(is_allocation && leaves_block);
    }
}

struct Planner<'a> {
    function: &'a Body,
    live: Rc<LiveIntervals>,
    dominance: Rc<Dominance>,
    /// For an op that moves, the op that it goes before, which stays.
    anchors: Table<OpId, Option<OpId>>,
    confinements: Vec<Confinement>,
    /// The frees on paths that no longer allocate.
    spare_frees: Vec<OpId>,
}

impl<'a> Planner<'a> {
    /// The ops that move, last first, each with its anchor.
    fn plan(&mut self) -> Vec<(OpId, OpId)> {
        let values = self.live.buffers().iter().flat_map(|buffer| buffer.values());
        let mut ops: Vec<_> = (values.filter_map(|value| self.function.value(value).defining_op()))
            .filter(|&op| {
                !self.live.timeline().is_unordered(op.id()) && (only_names(op) || allocated_resource(op).is_some())
            })
            .collect();
        ops.sort_unstable_by_key(|&op| std::cmp::Reverse(self.position(op)));
        let mut moves = Vec::new();
        for op in ops {
            let anchor =
                self.confine(op).or_else(|| self.anchor(op, op.result(0).users()).map(|(anchor, _)| anchor.id()));
            self.anchors[op.id()] = anchor;
            moves.extend(anchor.map(|anchor| (op.id(), anchor)));
        }
        moves
    }

    fn position(&self, op: OpRef<'_>) -> Position {
        self.live.slots(op.id()).read
    }

    /// Whether control can only get to `user` from right before `anchor`.
    fn precedes(&self, anchor: OpRef<'_>, user: OpRef<'_>) -> bool {
        let position = self.position(user);
        self.live.slots(anchor.id()).contains(position) || self.live.timeline().dominates(anchor.id(), position)
    }

    /// The anchor for an allocation that only some paths need, but that others free too.
    fn confine(&mut self, op: OpRef<'a>) -> Option<OpId> {
        let buffer = self.live.buffer_of(op.result(0).id()).filter(|buffer| buffer.allocation == Some(op.id()))?;
        let (anchor, last) = self.anchor(op, users(buffer, self.function))?;
        let (after, elsewhere): (Vec<_>, Vec<_>) =
            buffer.frees().partition(|&free| self.precedes(anchor, self.function.op(free)));
        if elsewhere.is_empty() || !has_plain_life(buffer, self.function) {
            return None;
        }
        match Confinement::new(buffer, anchor, last, &self.live) {
            Some(confinement) => self.confinements.push(confinement),
            None if self.never_reaches(anchor, &after, &elsewhere)? => self.spare_frees.extend(elsewhere),
            None => return None,
        }
        Some(anchor.id())
    }

    /// Whether no path from `anchor` gets to one of the frees `elsewhere`, unless by one of those `after` it.
    fn never_reaches(&self, anchor: OpRef<'a>, after: &[OpId], elsewhere: &[OpId]) -> Option<bool> {
        let block_of = |&free: &OpId| {
            let free = self.function.op(free);
            free.block().filter(|_| free.parent_region() == anchor.parent_region()).map(BlockRef::id)
        };
        let avoided: FxHashSet<_> = elsewhere.iter().map(block_of).collect::<Option<_>>()?;
        let mut seen: FxHashSet<_> = after.iter().filter_map(block_of).collect();
        let mut pending = vec![anchor.block()?];
        for _ in 0..MOST_EDGES {
            let Some(block) = pending.pop() else { return Some(true) };
            if avoided.contains(&block.id()) {
                return Some(false);
            }
            if seen.insert(block.id()) {
                pending.extend(block.successors());
            }
        }
        None
    }

    /// The op that stands for `op` once all has moved.
    fn settled(&self, op: OpRef<'a>) -> OpRef<'a> {
        self.anchors[op.id()].map_or(op, |anchor| self.function.op(anchor))
    }

    /// The latest op that `op` can go before and still reach `users`, and the last of those.
    fn anchor(&self, op: OpRef<'a>, users: impl Iterator<Item = OpRef<'a>> + Clone) -> Option<(OpRef<'a>, OpRef<'a>)> {
        let users = users.map(|user| self.settled(user));
        let first = users.clone().min_by_key(|&user| self.position(user))?;
        let last = users.max_by_key(|&user| self.position(user))?;
        let (timeline, start, home) = (self.live.timeline(), self.position(op), op.block()?);
        let stays_in_block = allocated_resource(op) == Some(Resource::Stack);
        if stays_in_block
            && let Some(buffer) = self.live.buffer_of(op.result(0).id())
            && self.live.first_access(buffer, AccessKind::Free, start..self.position(first)).is_some()
        {
            return None;
        }
        let stays_in_region = is_measured(op);

        let mut anchor = first;
        for _ in 0..MOST_LEVELS {
            if self.position(anchor) <= start {
                return None;
            }
            if let Some(cycle) = timeline.outermost_loop(self.position(anchor), start) {
                anchor = self.above(self.function.op(timeline.op_at(*cycle.start())))?;
                continue;
            }
            let may_go_there = !timeline.is_unordered(anchor.id())
                && (!stays_in_block || anchor.block() == Some(home))
                && (!stays_in_region || anchor.parent_region() == home.region());
            if may_go_there && self.precedes(anchor, first) && self.precedes(anchor, last) {
                return Some((anchor, last));
            }
            anchor = self.above(anchor)?;
        }
        None
    }

    /// The end of the block that dominates that of `op`, or else the op around it.
    fn above(&self, op: OpRef<'a>) -> Option<OpRef<'a>> {
        let dominator = self.dominance.of_region(op.parent_region()?.id()).and_then(|(cfg, tree)| {
            tree.parent(cfg.node(op.block()?.id())).map(|node| self.function.block(cfg.blocks()[node]))
        });
        dominator.map_or_else(|| op.parent(), |block| block.last())
    }
}
