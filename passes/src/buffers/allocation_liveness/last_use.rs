//! The last op before a free that may touch its buffer.

use tenure_core::define::Traits;
use tenure_core::ir::{Body, OpId, OpRef, Place, Step, Table, ValueId, ValueRef};
use tenure_core::memory::{BufferFlow, Escape, Origin};

use super::{ALIAS_LIMIT, is_owned};

/// An op that frees `buffer` and does nothing else.
#[derive(Clone, Copy)]
pub(super) struct Free<'a> {
    pub op: OpRef<'a>,
    pub buffer: ValueRef<'a>,
}

/// Where a function's buffers are used. Positions count ops in written order, parents first.
pub(super) struct Uses<'a> {
    pub function: &'a Body,
    pub flow: &'a BufferFlow,
    ops: Vec<OpRef<'a>>,
    positions: Table<OpId, u32>,
    frees: Vec<Free<'a>>,
    freed: Table<OpId, Option<ValueId>>,
    /// For each value, the last user of it or of anything that takes on its memory; 0 for none.
    last: Table<ValueId, u32>,
    /// The ops that may touch any captured buffer, in order.
    touching_escaped: Vec<u32>,
}

impl<'a> Uses<'a> {
    pub fn new(function: &'a Body, flow: &'a BufferFlow) -> Self {
        let mut uses = Self {
            function,
            flow,
            ops: Vec::with_capacity(function.op_capacity()),
            positions: Table::sized(0, function.op_capacity()),
            frees: Vec::new(),
            freed: Table::sized(None, function.op_capacity()),
            last: Table::sized(0, function.value_capacity()),
            touching_escaped: Vec::new(),
        };
        uses.number_ops();
        uses.find_last_users();
        uses
    }

    fn number_ops(&mut self) {
        // How an unknown op runs its regions is unknown, so the frees in them stay.
        let mut unordered_around = 0;
        for step in self.function.root().steps() {
            let (Step::Enter(op) | Step::Leave(op)) = step;
            let unordered = op.block().is_some() && (!op.has_known_effects() || op.has(Traits::GRAPH_REGIONS));
            if step == Step::Leave(op) {
                unordered_around -= usize::from(unordered);
                continue;
            }
            self.positions[op.id()] = self.ops.len() as u32;
            self.ops.push(op);
            if let Some(buffer) = op.plain_free().filter(|_| unordered_around == 0 && op.next().is_some()) {
                self.frees.push(Free { op, buffer });
                self.freed[op.id()] = Some(buffer.id());
            }
            unordered_around += usize::from(unordered);
        }
    }

    /// Going backwards, the first op to reach a value is its last user, so each value is marked only once.
    fn find_last_users(&mut self) {
        let mut foreign = Table::<ValueId, bool>::default();
        for (root, _) in self.flow.origins().filter(|&(_, origin)| origin == Origin::Unknown) {
            self.flow.flood_forward(root, |value| !std::mem::replace(&mut foreign[value], true));
        }
        for (position, &op) in self.ops.iter().enumerate().rev() {
            let mut touches_escaped = self.flow.touches_escaped(op.id());
            for value in op.operands().filter(|value| value.ty().may_hold_buffer()).map(ValueRef::id) {
                if self.freed[op.id()] != Some(value) {
                    touches_escaped |= foreign[value];
                    self.flow.flood_backward(value, |value| {
                        let is_last = self.last[value] == 0;
                        self.last[value] = self.last[value].max(position as u32);
                        is_last
                    });
                }
            }
            self.touching_escaped.extend(touches_escaped.then_some(position as u32));
        }
        self.touching_escaped.reverse();
    }

    pub fn frees(&self) -> &[Free<'a>] {
        &self.frees
    }

    /// Whether `op` is one of [`Uses::frees`].
    pub fn is_free(&self, op: OpRef<'_>) -> bool {
        self.freed[op.id()].is_some()
    }

    /// The position of the op that makes the buffer which `value` is a view of.
    pub fn birth(&self, value: ValueRef<'_>) -> u32 {
        self.function.value(self.flow.base(value.id())).defining_op().map_or(0, |op| self.positions[op.id()])
    }

    /// The ops that use `value` for anything but freeing it.
    pub fn users(&self, value: ValueId) -> impl Iterator<Item = OpRef<'a>> {
        self.function.value(value).users().filter(move |user| self.freed[user.id()] != Some(value))
    }

    /// The last position before `end` at which the memory of `root` may be touched; 0 for none.
    fn last_use_before(&self, root: ValueId, end: u32) -> Option<u32> {
        let mut last = self.last[root];
        if last > end {
            // A later use of an alias is of another buffer or on another path, but it hides the one that counts.
            let aliases = self.flow.aliases_within(root, ALIAS_LIMIT)?;
            let positions = aliases.iter().flat_map(|&alias| self.users(alias)).map(|user| self.positions[user.id()]);
            last = positions.filter(|&position| position < end).max().unwrap_or(0);
        }
        if self.flow.escape(root) == Escape::Captured {
            let earlier = self.touching_escaped.partition_point(|&position| position < end);
            last = last.max(self.touching_escaped[..earlier].last().copied().unwrap_or(0));
        }
        Some(last)
    }

    /// The earliest place in its own block to which `free` can move, if it should.
    pub fn earliest_place_in_block(&self, free: &Free<'a>) -> Option<Place> {
        let (end, block) = (self.positions[free.op.id()], free.op.block()?);
        let mut last = 0;
        for root in self.flow.roots_within(free.buffer.id(), ALIAS_LIMIT)? {
            last = last.max(self.last_use_before(root, end).filter(|_| is_owned(self.flow, root))?);
        }
        // A buffer that nothing uses is for dead-allocation elimination; `mlir-opt` leaves its free too.
        if last == 0 || last == end {
            return None;
        }
        let definitions = free.op.operands().filter_map(ValueRef::defining_op).map(|op| self.positions[op.id()]);
        let last = definitions.fold(last, u32::max);
        if last < self.positions[block.first()?.id()] {
            return Some(Place::Start(block.id()));
        }
        // Another free, which names this buffer as its pool for example, is no anchor: it may move.
        block.ancestor_of(self.ops[last as usize]).filter(|&op| !self.is_free(op)).map(|op| Place::After(op.id()))
    }
}
