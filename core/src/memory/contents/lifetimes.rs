//! When the bytes of a buffer must stay its own: from the first op that touches them to the last, under any name.
//!
//! An op comes after all that dominate it, and a value is live only where its definition dominates. So unless a block
//! argument that is defined before the allocation may name the buffer, no name is live when the allocation runs again,
//! and there is one instance at a time. That instance gets outside the stretch between its first and last access only
//! round a loop that starts after the allocation, so such a loop is taken in whole. So is a region that may run side
//! by side with itself. An op's operands are all live during the whole op, and so never overlap each other. Work that
//! goes on after its op touches its buffers until the wait for it.

use std::ops::Range;

use crate::ir::{Body, OpId, Table, ValueId};
use crate::memory::{AccessKind, BufferFlow, LiveIntervals, Position};

/// For each value, a fact about it or about one that may take on its memory.
pub(crate) type Inherited<T> = Table<ValueId, Option<T>>;

/// Hands each fact to all that its value may refer to. Where several arrive, the first in `facts` stays.
pub(crate) fn inherit<T: Copy>(flow: &BufferFlow, facts: impl IntoIterator<Item = (T, ValueId)>) -> Inherited<T> {
    let mut table = Inherited::default();
    for (fact, value) in facts {
        flow.flood_backward(value, |each| {
            let is_new = table[each].is_none();
            table[each].get_or_insert(fact);
            is_new
        });
    }
    table
}

/// The lifetimes of one function's buffers.
pub struct Lifetimes<'a> {
    live: &'a LiveIntervals,
    first: Inherited<Position>,
    last: Inherited<Position>,
    /// The start of the earliest block that has the value as an argument.
    earliest_block: Inherited<Position>,
    /// The outermost concurrent ops, in order.
    concurrent: Vec<OpId>,
}

impl<'a> Lifetimes<'a> {
    /// Those of `function`.
    pub fn new(function: &Body, live: &'a LiveIntervals) -> Self {
        let flow = live.flow();
        let accesses = live.buffers().iter().flat_map(|buffer| &buffer.accesses);
        let touches = accesses.filter(|access| matches!(access.kind, AccessKind::Read | AccessKind::Write));
        let mut touches: Vec<_> = touches.map(|access| (access.position, access.value)).collect();
        touches.extend(flow.loans.iter().filter_map(|it| Some((live.slots(it.completion.wait?).read, it.value))));
        touches.sort_unstable();

        let block_start = |value| Some((live.slots(function.value(value).argument_of()?.first()?.id()).read, value));
        let mut arguments: Vec<_> = live.buffers().iter().filter_map(|buffer| block_start(buffer.root)).collect();
        arguments.sort_unstable();

        let (mut concurrent, mut position) = (Vec::new(), 1);
        while position < live.timeline().end() {
            let op = live.timeline().op_at(position);
            if function.op(op).is_concurrent() {
                concurrent.push(op);
                position = live.slots(op).write;
            }
            position += 1;
        }
        Self {
            live,
            first: inherit(flow, touches.iter().copied()),
            last: inherit(flow, touches.into_iter().rev()),
            earliest_block: inherit(flow, arguments),
            concurrent,
        }
    }

    /// The lifetime of `value`, which `maker` defines. One that nothing touches lasts as long as that op.
    pub fn of(&self, value: ValueId, maker: OpId) -> Range<Position> {
        let (timeline, birth) = (self.live.timeline(), self.live.slots(maker));
        let Some((first, last)) = self.first[value].zip(self.last[value]) else { return birth.range() };
        let around = |position| {
            let whole = self.concurrent_at(position).filter(|&op| self.live.slots(op).read > birth.read);
            let slots = self.live.slots(whole.unwrap_or(timeline.op_at(position)));
            let cycle = timeline.outermost_loop(position, birth.read).unwrap_or(position..=position);
            slots.read.min(*cycle.start())..slots.write.max(*cycle.end()) + 1
        };
        around(first).start..around(last).end
    }

    /// The first and the last op that reads or writes `value` under any name, or waits for work that does.
    pub fn accessors(&self, value: ValueId) -> Option<(OpId, OpId)> {
        let timeline = self.live.timeline();
        Some((timeline.op_at(self.first[value]?), timeline.op_at(self.last[value]?)))
    }

    /// Whether `value` may still be in use when `maker`, which defines it, runs again.
    pub(crate) fn is_carried(&self, value: ValueId, maker: OpId) -> bool {
        self.earliest_block[value].is_some_and(|start| start <= self.live.slots(maker).read)
    }

    /// The outermost concurrent op that holds `position`.
    pub(crate) fn concurrent_at(&self, position: Position) -> Option<OpId> {
        let next = self.concurrent.partition_point(|&op| self.live.slots(op).write < position);
        self.concurrent.get(next).copied().filter(|&op| self.live.slots(op).contains(position))
    }
}
