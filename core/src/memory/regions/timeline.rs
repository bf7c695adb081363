//! Positions for a function's ops, and what control flow can do between two of them.
//!
//! Ops are numbered in written order. Only where a block is written before one that dominates it are the blocks of
//! its region taken in reverse post-order instead. Either way an op comes after all that dominate it, so a path from
//! `a` to an op that it dominates, which doesn't pass `a` again, never goes before `a`. It gets beyond its target only
//! to come back along a back edge, and so stays inside the outermost loop around the target that starts after `a`.

use std::ops::{Range, RangeInclusive};

use smallvec::SmallVec;

use crate::interfaces::Execution;
use crate::ir::{BlockId, BlockRef, Body, Cfg, DominatorTree, OpId, OpRef, RegionRef, Table, with_stack};

/// A point in a function. Each op has two: see [`Slots`].
pub type Position = u32;

/// The two positions of an op. Those of the ops in its regions lie between them. They sort by the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slots {
    /// Where it reads.
    pub read: Position,
    /// Where it writes and frees.
    pub write: Position,
}

impl Slots {
    /// Both slots, and all between them.
    pub fn range(self) -> Range<Position> {
        self.read..self.write + 1
    }

    /// Whether `position` is the op's, or that of an op inside it.
    pub fn contains(self, position: Position) -> bool {
        self.range().contains(&position)
    }
}

/// What positions say of when an op runs. Each says less than the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    #[default]
    Known,
    /// They only order it among the ops of its task.
    InTask,
    Unknown,
}

#[derive(Clone, Copy, Default)]
struct Placed {
    slots: Slots,
    block: Option<BlockId>,
    order: Order,
}

/// Positions that may repeat. Any two cycles are nested or apart.
struct Cycle {
    start: Position,
    end: Position,
    parent: usize,
    /// An ancestor, chosen so that any other is reached in a logarithmic number of steps.
    jump: usize,
    depth: u32,
}

/// The order of a function's ops.
#[derive(Default)]
pub struct Timeline {
    placed: Table<OpId, Placed>,
    ops: Vec<OpId>,
    /// For each block, the end of the run of blocks that it starts and dominates.
    dominated_until: Table<BlockId, Position>,
    predecessors: Table<BlockId, SmallVec<[BlockId; 2]>>,
    /// The first is the whole function, which doesn't repeat.
    cycles: Vec<Cycle>,
    innermost: Vec<u32>,
    jumps_back: bool,
}

impl Timeline {
    pub(crate) fn new(function: &Body, jumps_back: bool) -> Self {
        let placed = Table::sized(Placed::default(), function.op_capacity());
        let ops = Vec::with_capacity(2 * function.op_capacity());
        let mut timeline = Self { placed, ops, jumps_back, ..Self::default() };
        let mut repeating = Vec::new();
        timeline.number_op(function.root(), if jumps_back { Order::Unknown } else { Order::Known }, &mut repeating);
        timeline.nest_cycles(repeating);
        timeline
    }

    /// Whether the function calls the like of `setjmp`, so that its text hides a loop.
    pub(crate) fn jumps_back(&self) -> bool {
        self.jumps_back
    }

    /// The position after the last.
    pub fn end(&self) -> Position {
        self.ops.len() as Position
    }

    /// The positions of `op`, which must have been there when the analysis was made.
    #[inline]
    pub fn slots(&self, op: OpId) -> Slots {
        self.placed[op].slots
    }

    /// The op that has `position` as one of its two slots.
    #[inline]
    pub fn op_at(&self, position: Position) -> OpId {
        self.ops[position as usize]
    }

    /// Whether positions don't say when `op` runs: it is in a region that runs later or in an unknown way, in an
    /// unreachable block, or in a function that calls the like of `setjmp`.
    #[inline]
    pub(crate) fn is_unordered(&self, op: OpId) -> bool {
        self.placed[op].order != Order::Known
    }

    /// Whether positions say when `op` runs among the ops of its own task, or of the function if it is in none.
    pub(crate) fn is_ordered_in_task(&self, op: OpId) -> bool {
        self.placed[op].order != Order::Unknown
    }

    /// Whether `op` has surely run to its end when control gets to `position`. Across blocks it may miss a case.
    pub fn dominates(&self, op: OpId, position: Position) -> bool {
        let Placed { slots, block, order } = self.placed[op];
        order == Order::Known
            && slots.write < position
            && block.is_some_and(|block| position < self.dominated_until[block])
    }

    /// The outermost loop, of regions or of blocks, that holds `position` and starts later than `after`. The loop of
    /// a region op leaves out the op's own slots.
    pub(crate) fn outermost_loop(&self, position: Position, after: Position) -> Option<RangeInclusive<Position>> {
        let starts_later = |cycle: usize| self.cycles[cycle].start > after;
        let mut cycle = Some(self.innermost[position as usize] as usize).filter(|&cycle| starts_later(cycle))?;
        while let Some(outer) =
            [self.cycles[cycle].jump, self.cycles[cycle].parent].into_iter().find(|&c| starts_later(c))
        {
            cycle = outer;
        }
        Some(self.cycles[cycle].start..=self.cycles[cycle].end)
    }

    /// All that may run after `from` ends and before `to` starts, without `from` running again. That takes in the
    /// whole of a loop that only `to` is in, and the whole function unless `from` [dominates](Self::dominates) `to`.
    pub fn between(&self, from: OpId, to: OpId) -> Range<Position> {
        let (start, end) = (self.slots(from).write, self.slots(to).read);
        if !self.dominates(from, end) || self.is_unordered(to) {
            return 0..self.end();
        }
        // The writes of a structured op are interleaved with its payload, so they count as part of the loop.
        start + 1..self.outermost_loop(end, start).map_or(end, |cycle| cycle.end() + 2)
    }

    /// The blocks that may branch to `block`, once for each edge.
    pub(crate) fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.predecessors[block]
    }

    #[inline(always)]
    fn number_op(&mut self, op: OpRef<'_>, order: Order, repeating: &mut Vec<(Position, Position)>) {
        let read = self.end();
        self.ops.push(op.id());
        if op.local_regions().len() != 0 {
            self.number_inside(op, order, repeating);
        }
        let slots = Slots { read, write: self.end() };
        self.placed[op.id()] = Placed { slots, block: op.block().map(BlockRef::id), order };
        self.ops.push(op.id());
    }

    fn number_inside(&mut self, op: OpRef<'_>, order: Order, repeating: &mut Vec<(Position, Position)>) {
        let (start, is_nested, execution) = (self.end(), op.block().is_some(), op.execution());
        let inside = order.max(match execution {
            Execution::Later if op.is_task() => Order::InTask,
            Execution::Later | Execution::Unknown => Order::Unknown,
            _ => Order::Known,
        });
        with_stack(|| op.local_regions().for_each(|region| self.number_region(region, inside, repeating)));
        // A region without edges counts as a loop, so that nothing is moved into it.
        let runs_once = matches!(execution, Execution::Once | Execution::Maybe) && op.has_region_flow();
        if is_nested && self.end() > start && !runs_once {
            repeating.push((start, self.end() - 1));
        }
    }

    fn number_block(&mut self, block: BlockRef<'_>, order: Order, repeating: &mut Vec<(Position, Position)>) {
        for op in block.ops() {
            self.number_op(op, order, repeating);
        }
        self.dominated_until[block.id()] = self.end();
    }

    fn number_region(&mut self, region: RegionRef<'_>, inside: Order, repeating: &mut Vec<(Position, Position)>) {
        if region.blocks().nth(1).is_none() {
            return region.blocks().for_each(|block| self.number_block(block, inside, repeating));
        }
        let cfg = Cfg::new(region);
        for (node, &block) in cfg.blocks().iter().enumerate() {
            self.predecessors[block] = cfg.predecessors(node).map(|from| cfg.blocks()[from]).collect();
        }
        let tree = DominatorTree::new(&cfg);
        let (mut order, unreachable): (Vec<_>, Vec<_>) = (0..cfg.blocks().len()).partition(|&node| tree.contains(node));
        if order.iter().any(|&node| tree.parent(node).is_some_and(|parent| parent > node)) {
            order = cfg.reverse_post_order();
        }
        let mut starts = vec![None; cfg.blocks().len()];
        let mut dominating: Vec<usize> = Vec::new();
        for node in order {
            while let Some(done) = dominating.pop_if(|&mut above| !tree.dominates(above, node)) {
                self.dominated_until[cfg.blocks()[done]] = self.end();
            }
            dominating.push(node);
            starts[node] = Some(self.end());
            self.number_block(region.body().block(cfg.blocks()[node]), inside, repeating);
            repeating.extend(cfg.successors(node).filter_map(|target| Some((starts[target]?, self.end() - 1))));
        }
        for node in dominating {
            self.dominated_until[cfg.blocks()[node]] = self.end();
        }
        for node in unreachable {
            self.number_block(region.body().block(cfg.blocks()[node]), Order::Unknown, repeating);
        }
    }

    /// A cycle that another starts in and ends beyond is stretched to hold that one.
    fn nest_cycles(&mut self, mut repeating: Vec<(Position, Position)>) {
        repeating.sort_unstable();
        let mut later: Vec<(Position, Position)> = Vec::new();
        for (start, end) in repeating.iter_mut().rev() {
            while let Some(inner) = later.pop_if(|inner| inner.0 <= *end) {
                *end = inner.1.max(*end);
            }
            later.push((*start, *end));
        }
        repeating.dedup_by_key(|cycle| cycle.0);

        self.cycles.push(Cycle { start: 0, end: self.end(), parent: 0, jump: 0, depth: 0 });
        self.cycles.reserve(repeating.len());
        self.innermost.reserve(self.ops.len());
        let (mut pending, mut current) = (repeating.into_iter().peekable(), 0);
        for position in 0..self.end() {
            while self.cycles[current].end < position {
                current = self.cycles[current].parent;
            }
            if let Some((start, end)) = pending.next_if(|cycle| cycle.0 == position) {
                let (parent, far) = (&self.cycles[current], &self.cycles[self.cycles[current].jump]);
                let evenly_spaced = parent.depth - far.depth == far.depth - self.cycles[far.jump].depth;
                let jump = if evenly_spaced { far.jump } else { current };
                self.cycles.push(Cycle { start, end, parent: current, jump, depth: parent.depth + 1 });
                current = self.cycles.len() - 1;
            }
            self.innermost.push(current as u32);
        }
    }
}
