//! Where the lifetime of a variable starts: the nearest common dominator of all that sets it.

use crate::analysis::ValueLiveness;
use crate::ir::{BlockRef, Body, Dominance, OpRef, Place, ValueId, ValueRef};

pub(super) struct Lifetimes<'a> {
    body: &'a Body,
    liveness: &'a ValueLiveness,
    dominance: Dominance,
}

impl<'a> Lifetimes<'a> {
    pub fn new(body: &'a Body, liveness: &'a ValueLiveness) -> Self {
        Self { body, liveness, dominance: Dominance::new(body) }
    }

    /// The start for `members`, which are in the order of their definitions.
    pub fn start(&self, members: &[ValueId]) -> Place {
        let first = self.body.value(members[0]);
        let Some(mut start) = self.setter(first) else {
            return Place::Start(first.block().expect("a live value is in a block").id());
        };
        for setter in members[1..].iter().filter_map(|&member| self.setter(self.body.value(member))) {
            while !self.covers(start, setter) {
                let block = start.block().expect("a live op is in a block");
                let earlier = block.ancestor_of(setter).filter(|other| other.is_before(start));
                start = earlier.or_else(|| self.way_into(block)).expect("an entry block dominates its function");
            }
        }
        Place::Before(start.id())
    }

    /// The op that defines `value`, or the nearest that comes before every edge that does. There is none for what is
    /// set from outside: by the caller, or by an op that doesn't say how it runs its regions.
    fn setter(&self, value: ValueRef<'a>) -> Option<OpRef<'a>> {
        let Some(block) = value.argument_of() else { return value.defining_op() };
        self.way_into(block).filter(|_| self.liveness.is_ordered(value))
    }

    /// The last op of the immediate dominator of `block`, or else the op that holds it, unless that is the function.
    fn way_into(&self, block: BlockRef<'a>) -> Option<OpRef<'a>> {
        if block.is_entry() {
            return block.parent().filter(|&op| op != self.body.root());
        }
        let (cfg, tree) = self.dominance.of_region(block.region()?.id())?;
        self.body.block(cfg.blocks()[tree.parent(cfg.node(block.id()))?]).last()
    }

    /// Whether control reaches `below` only after the point before `above`.
    fn covers(&self, above: OpRef<'_>, below: OpRef<'_>) -> bool {
        let slots = self.liveness.slots(above.id()).zip(self.liveness.slots(below.id()));
        slots.is_some_and(|(outer, inner)| (outer.read..outer.write).contains(&inner.read))
            || self.dominance.op_dominates(above, below)
    }
}
