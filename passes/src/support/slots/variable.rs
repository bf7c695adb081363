//! One slot that can become a value, and the rewriting of its accesses.

use tenure_core::interfaces::{Platform, SlotKind, SlotUse};
use tenure_core::ir::{Attr, Body, Dominance, OpId, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::pass::PassContext;

use super::scopes::Scopes;
use super::slot::{self, Usage, Worklist};

/// An op that needs the slot's value, gives it a new one, or both.
#[derive(Clone, Copy)]
pub(crate) struct Access {
    pub(crate) usage: Usage,
    pub(crate) reads: bool,
    /// The position of the operand that is stored.
    pub(crate) stored: Option<usize>,
}

/// A slot that holds one value, which is only ever written whole.
pub(crate) struct Variable {
    pub(crate) op: OpId,
    pub(crate) ty: Type,
    pub(crate) accesses: Vec<Access>,
    kind: &'static dyn SlotKind,
    usages: Vec<Usage>,
    declarations: Vec<Usage>,
    starts_as_zero: bool,
    undefined: Option<ValueId>,
}

impl Variable {
    /// The variable that `slot` is, if all its `usages` allow that.
    pub(crate) fn new(slot: OpRef<'_>, usages: &[Usage], scopes: &Scopes, on: &Platform) -> Option<Self> {
        let (kind, home) = (slot.slot_kind()?, scopes.of(slot));
        let ty = kind.content(slot).filter(|_| home.is_ordered)?;
        let (mut accesses, mut declarations) = (Vec::with_capacity(usages.len()), Vec::new());
        for &usage in usages {
            let op = slot.body().op(usage.op);
            let (scope, is_whole) = (scopes.of(op), usage.offset == Some(0));
            let stored = if let SlotUse::Store(value) = usage.role { Some(value) } else { None };
            let reads = usage.role == SlotUse::Load || usage.user.affects_ownership(op);
            let fits = match usage.role {
                SlotUse::Load => kind.can_extract(ty, usage.offset?, op.result(0).ty(), on),
                SlotUse::Store(value) => {
                    let value = op.operand(value).ty();
                    let converts =
                        value == ty || (kind.can_extract(value, 0, ty, on) && kind.can_extract(ty, 0, value, on));
                    is_whole && converts && scope.rigid == home.rigid && !scopes.follows_setjmp(op)
                }
                SlotUse::Clear | SlotUse::Declare => is_whole,
                SlotUse::Offset | SlotUse::Mention => true,
                SlotUse::CopyFrom | SlotUse::Overwrite => false,
            };
            if !fits || scope.sealed != home.sealed {
                return None;
            }
            if reads || stored.is_some() {
                accesses.push(Access { usage, reads, stored });
            } else if usage.role == SlotUse::Declare {
                declarations.push(usage);
            }
        }
        let starts_as_zero = usages.iter().any(|usage| usage.user.picks_bits(slot.body().op(usage.op)));
        Some(Self {
            op: slot.id(),
            ty,
            accesses,
            kind,
            usages: usages.to_vec(),
            declarations,
            starts_as_zero,
            undefined: None,
        })
    }

    /// Sorts the accesses so that each read sees the last store before it in the list, if there is such an order.
    pub(crate) fn put_in_order(&mut self, function: &Body, dominance: &Dominance) -> bool {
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
    pub(crate) fn sweep(mut self, function: &mut Rewriter<'_>, context: &PassContext<'_>, freed: &mut Worklist) {
        let mut last_store = None;
        for access in std::mem::take(&mut self.accesses) {
            let current = last_store.map(|(op, operand)| function.op(op).operand(operand).id());
            self.rewrite(function, context, access, current);
            last_store = access.stored.map(|operand| (access.usage.op, operand)).or(last_store);
        }
        self.erase(function, context, freed);
    }

    /// The value that the slot has before any store.
    pub(crate) fn undefined(&mut self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> ValueId {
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
    pub(crate) fn rewrite(
        &mut self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        access: Access,
        current: Option<ValueId>,
    ) {
        let (Usage { op, user, offset, .. }, platform) = (access.usage, context.analyses().summaries().platform());
        let kind = self.kind;
        let convert = |function: &mut Rewriter<'_>, value: ValueId, ty: Type| {
            let is_same = function.value(value).ty() == ty;
            if is_same { value } else { kind.extract(function, value, offset.unwrap_or(0), ty, platform) }
        };
        if access.reads {
            let result = function.op(op).results().first().map(|result| (result.id(), result.ty()));
            // Where nothing is reachable, a load may feed the store before it.
            let current = current.filter(|&value| result.is_none_or(|result| result.0 != value));
            let mut value = current.unwrap_or_else(|| self.undefined(function, context));
            function.at(Place::Before(op));
            if let Some((result, ty)) = result {
                value = convert(function, value, ty);
                value = user.promote(function, op, value);
                function.replace_uses(result, value);
            } else {
                user.promote(function, op, value);
            }
        }
        if let Some(operand) = access.stored {
            let stored = function.op(op).operand(operand).id();
            let value = convert(function.at(Place::Before(op)), stored, self.ty);
            if value != stored {
                function.set_operand(op, operand, value);
            }
            self.describe(function, value);
        }
    }

    /// Tells debuggers that the variable has `value` from the rewriter's place on.
    pub(crate) fn describe(&self, function: &mut Rewriter<'_>, value: ValueId) {
        for declaration in &self.declarations {
            declaration.user.promote(function, declaration.op, value);
        }
    }

    /// Erases the slot, once all its accesses are rewritten.
    pub(crate) fn erase(self, function: &mut Rewriter<'_>, context: &PassContext<'_>, freed: &mut Worklist) {
        slot::erase(function, context, self.op, &self.usages, freed);
    }
}
