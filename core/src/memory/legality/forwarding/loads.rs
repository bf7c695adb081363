//! Whether a load can take the value that an earlier store or load of the same place had.
//!
//! Along the dominator tree, each [zone](super::zones) of memory has a history of the writes to it. Where paths with
//! writes join, and around regions with writes, the history gets an entry that may have changed anything, and so it
//! does at an op that lets other threads write. So an earlier access that dominates a load, with the same address and
//! type, still holds if no entry since can overlap it.

use rustc_hash::FxHashMap;

use super::places::{Cell, Footprint, Places};
use super::zones::Zones;
use crate::interfaces::{Carrier, SlotUse};
use crate::ir::{BlockId, BlockRef, Body, Dominance, OpId, OpRef, Rewriter, ValueId};
use crate::memory::{Joins, LiveIntervals, Obstacle, Scopes, Summaries, Visitor, require, walk_regions};

/// A load looks past at most this many writes to its zone, which keeps the pass linear.
const MOST_WRITES: usize = 64;

/// A permit to replace a load by a value.
pub struct Forward {
    load: OpId,
    value: ValueId,
}

impl Forward {
    /// Replaces the load.
    pub fn apply(self, function: &mut Rewriter<'_>) {
        function.replace_op(self.load, &[self.value]);
    }
}

/// What a cell was last seen to hold.
#[derive(Clone, Copy)]
struct Known {
    value: ValueId,
    /// The length of its zone's history then.
    age: usize,
    /// The sealed region that it was seen in.
    sealed: Option<BlockId>,
}

enum Change {
    Wrote(usize),
    Learned(Cell, Option<Known>),
}

struct Forwarding<'a> {
    scopes: &'a Scopes,
    zones: Zones<'a>,
    joins: &'a Joins<'a>,
    places: Places<'a>,
    histories: Vec<Vec<Footprint>>,
    known: FxHashMap<Cell, Known>,
    log: Vec<Change>,
    verdicts: Vec<Result<Forward, Obstacle>>,
    replacements: FxHashMap<ValueId, ValueId>,
}

/// The verdict on each plain load of `function` that can run. The permits hold in any combination.
pub fn can_forward_loads(
    function: &Body,
    live: &LiveIntervals,
    dominance: &Dominance,
    summaries: &Summaries,
) -> Vec<Result<Forward, Obstacle>> {
    let zones = Zones(live);
    let mut forwarding = Forwarding {
        scopes: &Scopes::new(function, summaries),
        zones,
        joins: &zones.joins(function, dominance),
        places: Places::new(summaries.platform()),
        histories: vec![Vec::new(); zones.count()],
        known: FxHashMap::default(),
        log: Vec::new(),
        verdicts: Vec::new(),
        replacements: FxHashMap::default(),
    };
    walk_regions(function.root(), dominance, &mut forwarding);
    forwarding.verdicts
}

/// The position of the address and the role of a load or store that does nothing but move a value.
fn plain_access(op: OpRef<'_>) -> Option<(usize, SlotUse)> {
    let found = op.first_slot_use().filter(|found| matches!(found.1, SlotUse::Load | SlotUse::Store(_)))?;
    (!op.slot_user()?.affects_ownership(op)).then_some(found)
}

/// Whether `op` is a load that does nothing but move a value.
pub fn is_plain_load(op: OpRef<'_>) -> bool {
    matches!(plain_access(op), Some((_, SlotUse::Load)))
}

impl Forwarding<'_> {
    fn write(&mut self, zone: usize, footprint: Footprint) {
        self.histories[zone].push(footprint);
        self.log.push(Change::Wrote(zone));
    }

    fn forget(&mut self, zones: &[usize]) {
        zones.iter().for_each(|&zone| self.write(zone, Footprint::ANYWHERE));
    }

    /// Forgets all that `op` or an op inside it may write.
    fn forget_around(&mut self, op: OpRef<'_>) {
        self.forget(self.joins.in_op(op));
        self.zones.for_each_write(op, |zone, _| self.write(zone, Footprint::ANYWHERE));
    }

    /// The value that `cell` is known to hold.
    fn still_held(
        &self,
        zone: usize,
        cell: &Cell,
        footprint: &Footprint,
        sealed: Option<BlockId>,
    ) -> Result<ValueId, Obstacle> {
        let known = self.known.get(cell).filter(|known| known.sealed == sealed).ok_or(Obstacle::NothingToDo)?;
        let since = self.histories[zone].get(known.age..).filter(|since| since.len() <= MOST_WRITES);
        let is_unchanged = since.ok_or(Obstacle::TooCostly)?.iter().all(|write| write.misses(footprint));
        require(is_unchanged, Obstacle::Dependence).map(|()| known.value)
    }

    fn access(&mut self, op: OpRef<'_>, address: usize, role: SlotUse) {
        let (zone, scope) = (self.zones.of(op.operand(address)), self.scopes.of(op));
        let value = if let SlotUse::Store(stored) = role { op.operand(stored) } else { op.result(0) };
        let (cell, footprint) = self.places.cell(op, address, role, value.ty());
        let mut held = self.replacements.get(&value.id()).copied().unwrap_or(value.id());
        if role != SlotUse::Load {
            self.write(zone, footprint);
        } else {
            let verdict = self.still_held(zone, &cell, &footprint, scope.sealed);
            self.verdicts.push(verdict.map(|value| Forward { load: op.id(), value }));
            if let Ok(earlier) = verdict {
                held = earlier;
                self.replacements.insert(value.id(), held);
                self.places.equate(value.id(), held);
            }
        }
        if scope.is_ordered {
            let known = Known { value: held, age: self.histories[zone].len(), sealed: scope.sealed };
            let earlier = self.known.insert(cell.clone(), known);
            self.log.push(Change::Learned(cell, earlier));
        }
    }
}

impl<'a> Visitor<'a> for Forwarding<'_> {
    const VISITS_UNREACHABLE: bool = false;

    fn mark(&self) -> usize {
        self.log.len()
    }

    fn undo(&mut self, mark: usize) {
        for change in self.log.drain(mark..).rev() {
            match change {
                Change::Wrote(zone) => _ = self.histories[zone].pop(),
                Change::Learned(cell, Some(earlier)) => _ = self.known.insert(cell, earlier),
                Change::Learned(cell, None) => _ = self.known.remove(&cell),
            }
        }
    }

    fn enter_region(&mut self, op: OpRef<'a>, _: usize) {
        if op.interface() != Some(&Carrier::Choice) {
            self.forget_around(op);
        }
    }

    fn enter_block(&mut self, block: BlockRef<'a>) {
        self.forget(self.joins.at_block(block));
    }

    fn visit(&mut self, op: OpRef<'a>) {
        if let Some((address, role)) = plain_access(op) {
            self.access(op, address, role);
        } else if op.local_regions().len() == 0 {
            self.places.define(op, self.zones.0.behaviour(op.id()).is_empty());
            self.zones.for_each_write(op, |zone, target| {
                self.write(zone, target.map_or(Footprint::ANYWHERE, |target| self.places.somewhere_in(target)));
            });
        }
    }

    fn leave(&mut self, op: OpRef<'a>) {
        self.forget_around(op);
    }
}
