//! One slot that can become a value, and the rewriting of its accesses.

use tenure_core::interfaces::{Extent, Insertion, Platform, SlotKind, SlotUse};
use tenure_core::ir::{Attr, Body, Dominance, OpId, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::memory::{PrivateSlot, Promotion, SlotUsage};
use tenure_core::pass::PassContext;

use super::slot::{self, Worklist};

/// An op that needs the slot's value, gives it a new one, or both.
#[derive(Clone, Copy)]
pub(super) struct Access {
    pub(super) usage: SlotUsage,
    pub(super) reads: bool,
    /// The position of the operand that is stored.
    pub(super) stored: Option<usize>,
    /// Whether a store replaces only a part of the value.
    leaves_rest: bool,
}

/// A slot that holds one value.
pub(super) struct Variable {
    pub(super) op: OpId,
    pub(super) ty: Type,
    pub(super) accesses: Vec<Access>,
    kind: &'static dyn SlotKind,
    usages: Vec<SlotUsage>,
    declarations: Vec<SlotUsage>,
    starts_as_zero: bool,
    is_piecemeal: bool,
    undefined: Option<ValueId>,
}

impl Variable {
    /// The variable that `slot` becomes.
    pub(super) fn new(function: &Body, slot: PrivateSlot, promotion: Promotion, on: &Platform) -> Self {
        let Promotion { ty, kind, is_piecemeal, .. } = promotion;
        let (mut accesses, mut declarations) = (Vec::with_capacity(slot.usages.len()), Vec::new());
        for &usage in &slot.usages {
            let stored = if let SlotUse::Store(value) = usage.role { Some(value) } else { None };
            let op = function.op(usage.op);
            let leaves_rest = stored.map(|value| op.operand(value).ty()).is_some_and(|part| {
                part != ty && kind.can_insert(ty, usage.offset.unwrap_or(0), part, on) != Some(Extent::Whole)
            });
            let reads = usage.role == SlotUse::Load || leaves_rest || usage.user.affects_ownership(op);
            if reads || stored.is_some() {
                accesses.push(Access { usage, reads, stored, leaves_rest });
            } else if usage.role == SlotUse::Declare {
                declarations.push(usage);
            }
        }
        let starts_as_zero = slot.usages.iter().any(|usage| usage.user.picks_bits(function.op(usage.op)));
        let PrivateSlot { op, usages, .. } = slot;
        Self { op, ty, accesses, kind, usages, declarations, starts_as_zero, is_piecemeal, undefined: None }
    }

    /// Sorts the accesses so that each read sees the last store before it in the list, if there is such an order.
    pub(super) fn put_in_order(&mut self, function: &Body, dominance: &Dominance) -> bool {
        let op = |access: &Access| function.op(access.usage.op);
        let mut stores = (0..self.accesses.len()).filter(|&index| self.accesses[index].stored.is_some());
        let Some(first) = stores.next().filter(|_| self.accesses.iter().any(|access| access.reads)) else {
            return true;
        };
        let (is_only_store, store) = (stores.next().is_none(), op(&self.accesses[first]));
        if self.accesses.iter().all(|access| op(access).block() == store.block()) {
            self.accesses.sort_by(|a, b| op(b).is_before(op(a)).cmp(&op(a).is_before(op(b))));
            // In another block than the slot's, a first read may see the previous time round a loop.
            return !self.accesses[0].reads || store.block() == function.op(self.op).block();
        }
        self.accesses.swap(0, first);
        let follows =
            |read: OpRef<'_>| read.parent_region() == store.parent_region() && dominance.op_dominates(store, read);
        is_only_store && !self.accesses[0].reads && self.accesses[1..].iter().all(|access| follows(op(access)))
    }

    /// Promotes a variable whose accesses are [in order](Self::put_in_order).
    pub(super) fn sweep(mut self, function: &mut Rewriter<'_>, context: &PassContext<'_>, freed: &mut Worklist) {
        let mut last_store = None;
        for access in std::mem::take(&mut self.accesses) {
            let current = last_store.map(|(op, operand)| function.op(op).operand(operand).id());
            self.rewrite(function, context, access, current);
            last_store = access.stored.map(|operand| (access.usage.op, operand)).or(last_store);
        }
        self.erase(function, context, freed);
    }

    /// The value that the slot has before any store.
    pub(super) fn undefined(&mut self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> ValueId {
        let (op, ty) = (self.op, self.ty);
        if self.starts_as_zero && self.undefined.is_none() {
            let lane = Attr::int(0, ty.element_or_self());
            let zero = if ty.is_shaped() { Attr::splat(ty, lane) } else { lane };
            self.undefined = context.builders().constant(function.at(Place::Before(op)), zero, ty);
        }
        *self.undefined.get_or_insert_with(|| slot::undefined(function, context, op, ty))
    }

    /// Does the work of an access on `current`, the slot's value if it has one. The op stays for now; afterwards a
    /// load is unused, and a store's operand is the slot's next value.
    pub(super) fn rewrite(
        &mut self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        access: Access,
        current: Option<ValueId>,
    ) {
        let (SlotUsage { op, user, offset, .. }, platform) = (access.usage, context.analyses().summaries().platform());
        let (offset, mut rest) = (offset.unwrap_or(0), None);
        if access.reads {
            let result = function.op(op).results().first().map(|result| (result.id(), result.ty()));
            // Where nothing is reachable, a load may feed the store before it.
            let current = current.filter(|&value| result.is_none_or(|result| result.0 != value));
            let mut value = current.unwrap_or_else(|| self.undefined(function, context));
            function.at(Place::Before(op));
            rest = access.leaves_rest.then_some(value);
            if let Some((result, ty)) = result {
                if ty != self.ty {
                    value = self.kind.extract(function, value, offset, ty, platform);
                }
                value = user.promote(function, op, value);
                function.replace_uses(result, value);
            } else {
                user.promote(function, op, value);
            }
        }
        if let Some(operand) = access.stored {
            let mut value = function.op(op).operand(operand).id();
            function.at(Place::Before(op));
            if function.value(value).ty() != self.ty {
                let insertion = Insertion { ty: self.ty, rest, offset, part: value, is_piecemeal: self.is_piecemeal };
                value = self.kind.insert(function, insertion, platform);
                function.set_operand(op, operand, value);
            }
            self.describe(function, value);
        }
    }

    /// Tells debuggers that the variable has `value` from the rewriter's place on.
    pub(super) fn describe(&self, function: &mut Rewriter<'_>, value: ValueId) {
        for declaration in &self.declarations {
            declaration.user.promote(function, declaration.op, value);
        }
    }

    /// Erases the slot, once all its accesses are rewritten.
    pub(super) fn erase(self, function: &mut Rewriter<'_>, context: &PassContext<'_>, freed: &mut Worklist) {
        slot::erase(function, context, self.op, &self.usages, freed);
    }
}
