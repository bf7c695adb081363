//! A function as one line of positions, cut into straight stretches that are joined by the ways control can pass.

use std::ops::Range;

use smallvec::SmallVec;

use crate::interfaces::{FlowPoint, Loop};
use crate::ir::{BlockId, BlockRef, Body, Cfg, OpId, OpRef, RegionRef, Table, ValueId, with_stack};
use crate::memory::Slots;

/// A value that goes along an edge into a block argument, or into a result of an op with regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    /// The branch, the op with regions, or the exit of a region.
    pub sender: OpId,
    /// Its operand.
    pub value: ValueId,
    /// What receives it.
    pub receiver: ValueId,
}

/// Positions through which control runs straight. They end where the next stretch starts.
pub(super) struct Stretch {
    pub start: u32,
    pub predecessors: SmallVec<[u32; 2]>,
}

/// How the region around a block is run.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// The nearest op around whose regions may run side by side.
    pub concurrent: Option<OpId>,
    /// The outermost op around that says nothing about the order of the ops inside it.
    pub unordered: Option<OpId>,
}

#[derive(Default)]
pub(super) struct Layout {
    /// The ops that can be reached, each after those that dominate it.
    pub ops: Vec<OpId>,
    pub blocks: Vec<BlockId>,
    /// Where each op reads and where it writes. Its regions lie between.
    pub slots: Table<OpId, Option<Slots>>,
    pub entries: Table<BlockId, u32>,
    pub scopes: Table<BlockId, Scope>,
    pub stretches: Vec<Stretch>,
    pub handovers: Vec<Handover>,
    pub end: u32,
}

/// Whether the op's edges say all about when its regions run.
pub(super) fn is_transparent(op: OpRef<'_>) -> bool {
    op.has_region_flow() && !op.interface::<Loop>().is_some_and(|it| it.parallel)
}

impl Layout {
    pub fn new(body: &Body) -> Self {
        let mut layout = Self::default();
        body.root().regions().for_each(|region| layout.add_region(region, Scope::default()));
        layout
    }

    pub fn stretch_at(&self, position: u32) -> usize {
        self.stretches.partition_point(|stretch| stretch.start <= position) - 1
    }

    pub fn span(&self, stretch: usize) -> Range<u32> {
        self.stretches[stretch].start..self.stretches.get(stretch + 1).map_or(self.end, |next| next.start)
    }

    fn take_position(&mut self) -> u32 {
        self.end += 1;
        self.end - 1
    }

    fn start_stretch(&mut self) -> u32 {
        self.stretches.push(Stretch { start: self.end, predecessors: SmallVec::new() });
        self.take_position()
    }

    fn connect(&mut self, from: u32, to: u32) {
        let (from, to) = (self.stretch_at(from), self.stretch_at(to));
        self.stretches[to].predecessors.push(from as u32);
    }

    fn add_region(&mut self, region: RegionRef<'_>, scope: Scope) {
        let body = region.body();
        if let Some(block) = region.single_block() {
            self.add_block(block, scope);
            return self.add_branch(block);
        }
        let cfg = Cfg::new(region);
        let blocks: Vec<_> = cfg.reverse_post_order().into_iter().map(|node| body.block(cfg.blocks()[node])).collect();
        blocks.iter().for_each(|&block| self.add_block(block, scope));
        blocks.iter().for_each(|&block| self.add_branch(block));
    }

    fn add_block(&mut self, block: BlockRef<'_>, scope: Scope) {
        self.blocks.push(block.id());
        self.entries[block.id()] = self.start_stretch();
        self.scopes[block.id()] = scope;
        for op in block.ops() {
            self.ops.push(op.id());
            let read = self.take_position();
            let write = match op.local_regions().len() {
                0 => self.take_position(),
                _ => with_stack(|| self.add_regions(op, read, scope)),
            };
            self.slots[op.id()] = Some(Slots { read, write });
        }
    }

    fn add_branch(&mut self, block: BlockRef<'_>) {
        let Some(op) = block.last() else { return };
        let Some(Slots { write, .. }) = self.slots[op.id()] else { return };
        for (target, operands) in op.successors().zip(op.all_successor_operands()) {
            self.connect(write, self.entries[target.id()]);
            for (index, receiver) in operands.unwrap_or_default().zip(target.arguments()) {
                let (value, receiver) = (op.operand(index).id(), receiver.id());
                self.handovers.push(Handover { sender: op.id(), value, receiver });
            }
        }
    }

    /// Gives the position at which `op` writes.
    fn add_regions(&mut self, op: OpRef<'_>, read: u32, mut scope: Scope) -> u32 {
        if !is_transparent(op) {
            let is_ordered = op.interface::<Loop>().is_some() || op.structured().is_some();
            scope.concurrent = Some(op.id());
            scope.unordered = scope.unordered.or((!is_ordered).then_some(op.id()));
            // Any region may follow any other, by way of one hub. Each block inside may be the last to run.
            let hub = self.start_stretch();
            op.local_regions().for_each(|region| self.add_region(region, scope));
            for entry in op.local_regions().filter_map(RegionRef::entry) {
                self.connect(hub, self.entries[entry.id()]);
            }
            let lasts = op.local_regions().flat_map(RegionRef::blocks).filter_map(BlockRef::last);
            let ends: Vec<_> = lasts.filter_map(|last| self.slots[last.id()]).collect();
            ends.into_iter().for_each(|end| self.connect(end.write, hub));
            let write = self.start_stretch();
            self.connect(read, hub);
            self.connect(hub, write);
            return write;
        }
        op.local_regions().for_each(|region| self.add_region(region, scope));
        let write = self.start_stretch();
        for edge in op.region_edges().unwrap_or_default() {
            let entry = if let FlowPoint::Region(index) = edge.to { op.region(index).entry() } else { None };
            let to = entry.map_or(write, |entry| self.entries[entry.id()]);
            for sender in edge.senders(op) {
                let from = if sender == op { Some(read) } else { self.slots[sender.id()].map(|slots| slots.write) };
                let Some(from) = from else { continue };
                self.connect(from, to);
                for (index, receiver) in edge.operands().zip(edge.inputs(op)) {
                    let (value, receiver) = (sender.operand(index).id(), receiver.id());
                    self.handovers.push(Handover { sender: sender.id(), value, receiver });
                }
            }
        }
        write
    }
}
