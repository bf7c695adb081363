//! Divides memory into zones that can't overlap, and finds the ops that write each.

use tenure_core::interfaces::{EffectKind, Resource, Target};
use tenure_core::ir::{BlockId, Body, Dominance, OpRef, Table, ValueId, ValueRef};
use tenure_core::memory::{Access, Behaviour, Summaries};

use crate::support::slots::merges::Merges;
use crate::support::slots::scopes::Scopes;

/// The zone of all memory that unknown code or an unknown address may reach.
const SHARED: usize = 0;

pub(super) struct Zones<'a> {
    summaries: &'a Summaries,
    of_address: Table<ValueId, usize>,
    /// For each zone, the block in which it comes into being.
    homes: Vec<BlockId>,
}

impl<'a> Zones<'a> {
    pub(super) fn new(function: &Body, scopes: &Scopes, summaries: &'a Summaries) -> Self {
        let entry = function.root().region(0).entry().expect("the function has a body");
        let mut zones = Self { summaries, of_address: Table::new(SHARED), homes: vec![entry.id()] };
        // After a second return, even a private slot may hold what was written further on.
        for slot in scopes.slots.iter().filter(|_| !scopes.has_setjmp).map(|&slot| function.op(slot)) {
            if let (Some(addresses), Some(home)) = (private_addresses(slot, scopes), slot.block()) {
                addresses.into_iter().for_each(|address| zones.of_address[address.id()] = zones.homes.len());
                zones.homes.push(home.id());
            }
        }
        zones
    }

    pub(super) fn count(&self) -> usize {
        self.homes.len()
    }

    pub(super) fn of(&self, address: ValueRef<'_>) -> usize {
        self.of_address[address.id()]
    }

    /// Calls `found` on each zone that `op` itself may write or free, with the address if it is known.
    pub(super) fn for_each_write<'b>(&self, op: OpRef<'b>, mut found: impl FnMut(usize, Option<ValueRef<'b>>)) {
        let Some(effects) = op.effects() else {
            let changes = |access: Access| access.write || access.free;
            let only_reads = self.summaries.callee(op).is_some_and(|callee| {
                !changes(callee.others)
                    && !callee.behaviour.contains(Behaviour::OBSERVABLE)
                    && !callee.arguments.iter().any(|each| changes(each.access))
            });
            if !only_reads {
                found(SHARED, None);
            }
            return;
        };
        for effect in effects {
            if matches!(effect.kind, EffectKind::Write | EffectKind::Free) && effect.resource != Resource::Outside {
                let address = effect.value(op);
                found(address.map_or(SHARED, |address| self.of(address)), address);
            }
        }
    }

    /// Where the writes to each zone merge.
    pub(super) fn merges<'d>(&self, function: &Body, dominance: &'d Dominance) -> Merges<'d> {
        let mut writers = vec![Vec::new(); self.count()];
        function.root().walk().for_each(|op| self.for_each_write(op, |zone, _| writers[zone].push(op)));
        let mut merges = Merges::new(dominance);
        for (zone, writers) in writers.into_iter().enumerate() {
            merges.add(zone, function.block(self.homes[zone]), writers.into_iter());
        }
        merges
    }
}

/// The address of `slot` and all its views, if every op that gets one of them says what it does with it.
fn private_addresses<'a>(slot: OpRef<'a>, scopes: &Scopes) -> Option<Vec<ValueRef<'a>>> {
    let (mut addresses, mut next) = (vec![slot.result(0)], 0);
    while let Some(&address) = addresses.get(next) {
        next += 1;
        for each in address.uses() {
            let (op, before) = (each.user, addresses.len());
            let is_listed = op.effects()?.iter().any(|effect| effect.target == Target::Operand(each.index));
            for alias in op.aliases().filter(|alias| alias.operand == each.index) {
                addresses.push(alias.is_view().then_some(alias.result)?);
            }
            let is_explained = is_listed || addresses.len() > before || op.inspects(each.index);
            if !is_explained || scopes.of(op).sealed != scopes.of(slot).sealed {
                return None;
            }
        }
    }
    Some(addresses)
}
