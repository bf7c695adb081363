//! Divides memory into zones that can't overlap: one for each exclusive buffer, and one for all the rest.

use crate::ir::{Body, Dominance, OpRef, ValueRef};
use crate::memory::{AccessKind, Behaviour, Joins, LiveIntervals};

/// The zone of all memory that unknown code or an unknown address may reach.
const SHARED: usize = 0;

#[derive(Clone, Copy)]
pub(super) struct Zones<'a>(pub &'a LiveIntervals);

impl Zones<'_> {
    pub fn count(self) -> usize {
        self.0.buffers().len() + 1
    }

    pub fn of(self, address: ValueRef<'_>) -> usize {
        self.0.buffer_of(address.id()).filter(|buffer| buffer.exclusive).map_or(SHARED, |buffer| buffer.index + 1)
    }

    /// Calls `found` on each zone that `op` itself may write or free, with the address if it is known.
    pub(crate) fn for_each_write<'b>(self, op: OpRef<'b>, mut found: impl FnMut(usize, Option<ValueRef<'b>>)) {
        let (behaviour, slot) = (self.0.behaviour(op.id()), self.0.slots(op.id()).write);
        if behaviour.others().write || behaviour.others().free {
            found(SHARED, None);
        }
        let operands =
            op.operands().enumerate().take_while(|_| behaviour.intersects(Behaviour::WRITES | Behaviour::FREES));
        for (index, address) in operands {
            let mut accesses = self.0.buffer_of(address.id()).into_iter().flat_map(|it| it.accesses_in(slot..slot + 1));
            if accesses.any(|it| it.operand == Some(index) && matches!(it.kind, AccessKind::Write | AccessKind::Free)) {
                found(self.of(address), Some(address));
            }
        }
    }

    /// Where the writes to each zone join.
    pub fn joins<'d>(self, function: &Body, dominance: &'d Dominance) -> Joins<'d> {
        let mut writers = vec![Vec::new(); self.count()];
        function.root().walk().for_each(|op| self.for_each_write(op, |zone, _| writers[zone].push(op)));
        let roots = self.0.buffers().iter().map(|buffer| function.value(buffer.root).block());
        let mut joins = Joins::new(dominance);
        for (zone, (home, writers)) in
            [function.root().region(0).entry()].into_iter().chain(roots).zip(writers).enumerate()
        {
            home.into_iter().for_each(|home| joins.add(zone, home, writers.iter().copied()));
        }
        joins
    }
}
