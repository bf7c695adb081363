//! Whether allocations, views and addresses of globals can move down to their first use.
//!
//! Such an op depends on nothing but its operands, and all that refers to its memory comes from its users. So it can
//! go to any place that dominates them, as long as it doesn't run more often there. A buffer that only one block needs
//! takes its free along, and paths that no longer allocate lose theirs.
//! The place of stack memory decides how long it lasts, so it stays in its block and passes no op that may save the
//! stack pointer for a later one to restore.

use rustc_hash::FxHashSet;

use super::{Confinement, MOST_LEVELS, check_plain_life, is_measured, only_names, users};
use crate::interfaces::Resource;
use crate::ir::{BlockRef, Body, Dominance, OpId, OpRef, Place, Rewriter, Table};
use crate::memory::{AccessKind, Behaviour, LiveIntervals, Obstacle, Position, allocated_resource, require};

/// How many edges are followed to see which frees a branch can get to.
const MOST_EDGES: usize = 256;

/// A permit to move an op down.
pub struct Sink {
    op: OpId,
    /// The op that it goes before, which stays.
    anchor: OpId,
    confinement: Option<Confinement>,
    /// The frees on paths that no longer allocate.
    spare_frees: Vec<OpId>,
}

impl Sink {
    fn before(op: OpRef<'_>, anchor: OpRef<'_>) -> Self {
        Self { op: op.id(), anchor: anchor.id(), confinement: None, spare_frees: Vec::new() }
    }
}

/// An op that has moved.
pub struct Sunk {
    /// Whether it allocates.
    pub is_allocation: bool,
    /// Whether it is in another block now.
    pub left_block: bool,
}

/// The ops of one function that move down together.
pub struct Sinks<'a> {
    live: &'a LiveIntervals,
    dominance: &'a Dominance,
    anchors: Table<OpId, Option<OpId>>,
    accepted: Vec<Sink>,
}

impl<'a> Sinks<'a> {
    /// None yet, in the function that the two analyses are about.
    pub fn new(live: &'a LiveIntervals, dominance: &'a Dominance) -> Self {
        Self { live, dominance, anchors: Table::default(), accepted: Vec::new() }
    }

    /// The ops that make a buffer or a view, in order.
    pub fn candidates(&self, function: &Body) -> Vec<OpId> {
        let values = self.live.buffers().iter().flat_map(|buffer| buffer.values());
        let mut ops: Vec<_> = values.filter_map(|value| function.value(value).defining_op()).map(OpRef::id).collect();
        ops.sort_unstable_by_key(|&op| self.live.slots(op).read);
        ops
    }

    /// Whether `op`, one of the [candidates](Sinks::candidates), can move down, given the later ones that do.
    pub fn can_sink(&self, op: OpRef<'_>) -> Result<Sink, Obstacle> {
        require(!self.live.timeline().is_unordered(op.id()), Obstacle::Unordered(op.id()))?;
        require(only_names(op) || allocated_resource(op).is_some(), Obstacle::OtherEffects)?;
        // The place of a value that a nest carries was chosen so that no chain has to pass it.
        require(!op.is_raised(), Obstacle::NothingToDo)?;
        let buffer = self.live.buffer_of(op.result(0).id()).ok_or(Obstacle::NothingToDo)?;
        require(!buffer.receives_tensor, Obstacle::ReceivesTensor)?;
        require(!buffer.shared_by_threads || buffer.allocation != Some(op.id()), Obstacle::SharedByThreads)?;
        let plain = || Some(Sink::before(op, self.anchor(op, op.result(0).users())?.0));
        self.confine(op).or_else(plain).ok_or(Obstacle::ControlFlow)
    }

    /// Counts the op of `sink` as moved, for the questions that follow. Later ops must be accepted first.
    pub fn accept(&mut self, sink: Sink) {
        self.anchors[sink.op] = Some(sink.anchor);
        self.accepted.push(sink);
    }

    /// Makes the moves, and tells of each op that is somewhere new.
    pub fn apply(self, function: &mut Rewriter<'_>) -> Vec<Sunk> {
        self.accepted.iter().filter_map(|sink| sink.confinement.as_ref()).for_each(|each| each.move_frees(function));
        self.accepted.iter().flat_map(|sink| &sink.spare_frees).for_each(|&free| function.erase(free));
        // Ops that go before the same anchor keep their order.
        let (mut earliest, mut sunk) = (Table::<OpId, Option<OpId>>::default(), Vec::new());
        for Sink { op, anchor, .. } in self.accepted {
            let is_allocation = self.live.behaviour(op).contains(Behaviour::ALLOCATES);
            let left_block = function.op(op).block() != function.op(anchor).block();
            let moved = function.move_op(op, Place::Before(earliest[anchor].replace(op).unwrap_or(anchor)));
            sunk.extend(moved.then_some(Sunk { is_allocation, left_block }));
        }
        sunk
    }

    fn position(&self, op: OpRef<'_>) -> Position {
        self.live.slots(op.id()).read
    }

    /// Whether control can only get to `user` from right before `anchor`.
    fn precedes(&self, anchor: OpRef<'_>, user: OpRef<'_>) -> bool {
        let position = self.position(user);
        self.live.slots(anchor.id()).contains(position) || self.live.timeline().dominates(anchor.id(), position)
    }

    /// The move of an allocation that only some paths need, but that others free too.
    fn confine(&self, op: OpRef<'_>) -> Option<Sink> {
        let buffer = self.live.buffer_of(op.result(0).id()).filter(|buffer| buffer.allocation == Some(op.id()))?;
        let (anchor, last) = self.anchor(op, users(buffer, op.body()))?;
        let (after, elsewhere): (Vec<_>, Vec<_>) =
            buffer.frees().partition(|&free| self.precedes(anchor, op.body().op(free)));
        (!elsewhere.is_empty() && check_plain_life(buffer, op.body()).is_ok()).then_some(())?;
        match Confinement::new(buffer, anchor, last, self.live) {
            None => self
                .never_reaches(anchor, &after, &elsewhere)?
                .then(|| Sink { spare_frees: elsewhere, ..Sink::before(op, anchor) }),
            confinement => Some(Sink { confinement, ..Sink::before(op, anchor) }),
        }
    }

    /// Whether no path from `anchor` gets to one of the frees `elsewhere`, unless by one of those `after` it.
    fn never_reaches(&self, anchor: OpRef<'_>, after: &[OpId], elsewhere: &[OpId]) -> Option<bool> {
        let block_of = |&free: &OpId| {
            let free = anchor.body().op(free);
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
    fn settled<'f>(&self, op: OpRef<'f>) -> OpRef<'f> {
        self.anchors[op.id()].map_or(op, |anchor| op.body().op(anchor))
    }

    /// The latest op that `op` can go before and still reach `users`, and the last of those.
    fn anchor<'f>(
        &self,
        op: OpRef<'f>,
        users: impl Iterator<Item = OpRef<'f>> + Clone,
    ) -> Option<(OpRef<'f>, OpRef<'f>)> {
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
                anchor = self.above(op.body().op(timeline.op_at(*cycle.start())))?;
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
    fn above<'f>(&self, op: OpRef<'f>) -> Option<OpRef<'f>> {
        let dominator = self.dominance.of_region(op.parent_region()?.id()).and_then(|(cfg, tree)| {
            tree.parent(cfg.node(op.block()?.id())).map(|node| op.body().block(cfg.blocks()[node]))
        });
        dominator.map_or_else(|| op.parent(), |block| block.last())
    }
}
