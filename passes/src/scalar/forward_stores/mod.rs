//! Replaces a load by the value that an earlier store or load of the same place had.
//!
//! ```mlir
//! memref.store %a, %buffer[%i]
//! %x = memref.load %buffer[%i]     =>     memref.store %a, %buffer[%i]
//! use(%x)                                 use(%a)
//! ```
//!
//! Memory is divided into zones that can't overlap: one for each allocation whose every use is in plain sight, and
//! one for the rest. Along the dominator tree, each zone has a history of the writes to it. Where paths with writes
//! merge, and around regions with writes, the history gets an entry that may have changed anything. So an earlier
//! access that dominates a load, with the same address and type, still holds if no entry since can overlap it.

mod places;
mod zones;

use rustc_hash::FxHashMap;
use tenure_core::define::Traits;
use tenure_core::interfaces::{Carrier, SlotUse};
use tenure_core::ir::{BlockId, BlockRef, Body, Dominance, OpId, OpRef, Rewriter, ValueId};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use self::places::{Cell, Footprint, Places};
use self::zones::Zones;
use crate::support::slots::census;
use crate::support::slots::merges::Merges;
use crate::support::slots::scopes::Scopes;
use crate::support::slots::traversal::{Visitor, walk_regions};
use crate::support::unused::erase_unused;

/// A load looks past at most this many writes to its zone, which keeps the pass linear.
const MOST_WRITES: usize = 64;

/// `--forward-stores`.
pub static INFO: PassInfo = PassInfo {
    name: "forward-stores",
    summary: "Replace loads by the values that earlier stores or loads of the same place had",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(ForwardStores)),
};

struct ForwardStores;

impl Pass for ForwardStores {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        census::around(function, context, forward_all);
        Ok(())
    }
}

pub(super) fn forward_all(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    for (load, value) in redundant_loads(function, context) {
        function.replace_op(load, &[value]);
    }
    let unused = function.root().walk().filter(|op| !op.results().is_empty() && op.is_unused());
    let unused = unused.map(OpRef::id).collect();
    erase_unused(function, unused, only_gives_results);
}

/// What a cell was last seen to hold.
#[derive(Clone, Copy)]
struct Known {
    value: ValueId,
    /// The length of its zone's history then.
    age: usize,
    /// The [sealed](crate::support::slots::scopes::Scope::sealed) region that it was seen in.
    sealed: Option<BlockId>,
}

enum Change {
    Wrote(usize),
    Learned(Cell, Option<Known>),
}

struct Forwarding<'a> {
    scopes: &'a Scopes,
    zones: &'a Zones<'a>,
    merges: &'a Merges<'a>,
    places: Places<'a>,
    histories: Vec<Vec<Footprint>>,
    known: FxHashMap<Cell, Known>,
    log: Vec<Change>,
    /// Each load that can go, with a value that stays.
    redundant: Vec<(OpId, ValueId)>,
    replacements: FxHashMap<ValueId, ValueId>,
}

fn redundant_loads(function: &Body, context: &PassContext<'_>) -> Vec<(OpId, ValueId)> {
    if !function.root().walk().any(is_plain_load) {
        return Vec::new();
    }
    let (summaries, dominance) = (context.analyses().summaries(), context.analysis::<Dominance>(function));
    let scopes = Scopes::new(function, summaries);
    let zones = Zones::new(function, &scopes, summaries);
    let mut forwarding = Forwarding {
        scopes: &scopes,
        zones: &zones,
        merges: &zones.merges(function, &dominance),
        places: Places::new(summaries.platform()),
        histories: vec![Vec::new(); zones.count()],
        known: FxHashMap::default(),
        log: Vec::new(),
        redundant: Vec::new(),
        replacements: FxHashMap::default(),
    };
    walk_regions(function.root(), &dominance, &mut forwarding);
    forwarding.redundant
}

/// The position of the address and the role of a load or store that does nothing but move a value.
fn plain_access(op: OpRef<'_>) -> Option<(usize, SlotUse)> {
    let found = op.first_slot_use().filter(|found| matches!(found.1, SlotUse::Load | SlotUse::Store(_)))?;
    (!op.slot_user()?.affects_ownership(op)).then_some(found)
}

fn is_plain_load(op: OpRef<'_>) -> bool {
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
        self.forget(self.merges.in_op(op));
        self.zones.for_each_write(op, |zone, _| self.write(zone, Footprint::ANYWHERE));
    }

    fn access(&mut self, op: OpRef<'_>, address: usize, role: SlotUse) {
        let (zone, scope) = (self.zones.of(op.operand(address)), self.scopes.of(op));
        let value = if let SlotUse::Store(stored) = role { op.operand(stored) } else { op.result(0) };
        let (cell, footprint) = self.places.cell(op, address, role, value.ty());
        let mut held = self.replacements.get(&value.id()).copied().unwrap_or(value.id());
        if role != SlotUse::Load {
            self.write(zone, footprint);
        } else if let Some(known) = self.known.get(&cell).filter(|known| known.sealed == scope.sealed)
            && let Some(since) = self.histories[zone].get(known.age..).filter(|since| since.len() <= MOST_WRITES)
            && since.iter().all(|write| write.misses(&footprint))
        {
            held = known.value;
            self.redundant.push((op.id(), held));
            self.replacements.insert(value.id(), held);
            self.places.equate(value.id(), held);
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
        self.forget(self.merges.at_block(block));
    }

    fn visit(&mut self, op: OpRef<'a>) {
        if let Some((address, role)) = plain_access(op) {
            self.access(op, address, role);
        } else if op.local_regions().len() == 0 {
            self.places.define(op);
            self.zones.for_each_write(op, |zone, target| {
                self.write(zone, target.map_or(Footprint::ANYWHERE, |target| self.places.somewhere_in(target)));
            });
        }
    }

    fn leave(&mut self, op: OpRef<'a>) {
        self.forget_around(op);
    }
}

/// Whether `op` only computes or loads its results.
fn only_gives_results(op: OpRef<'_>) -> bool {
    let is_leaf = !op.results().is_empty() && op.regions().len() == 0 && !op.has(Traits::TERMINATOR);
    is_leaf && (op.is_effect_free() || is_plain_load(op))
}
