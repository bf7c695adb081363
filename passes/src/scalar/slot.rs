//! Finding and erasing slots. A *slot* is an allocation whose address is only used by ops that say what they do.

use rustc_hash::FxHashSet;
use tenure_core::interfaces::{PoisonBuilder, SlotUse};
use tenure_core::ir::{Body, OpId, Place, Rewriter, Type, ValueId, ValueRef};
use tenure_core::memory::{PrivateSlot, Scopes, SlotSplit, SlotUsage};
use tenure_core::pass::PassContext;

/// The slot that `address` points into, if offsets alone lead there.
pub(super) fn slot_behind(mut address: ValueRef<'_>) -> Option<OpId> {
    /// Bounds the work for each address, and ends a cycle in unreachable code.
    const MOST_OFFSETS: usize = 64;
    for _ in 0..MOST_OFFSETS {
        let op = address.defining_op()?;
        if op.slot_kind().is_some() {
            return Some(op.id());
        }
        address = op.operand(op.first_slot_use().filter(|found| found.1 == SlotUse::Offset)?.0);
    }
    None
}

/// An undefined value of type `ty`, made right before `slot`.
pub(super) fn undefined(function: &mut Rewriter<'_>, context: &PassContext<'_>, slot: OpId, ty: Type) -> ValueId {
    function.at(Place::Before(slot));
    let own = function.op(slot).slot_kind().and_then(|kind| kind.undefined(function, ty));
    own.unwrap_or_else(|| {
        let builder = context.builder::<dyn PoisonBuilder>();
        builder.expect("the scalar passes only run where there is poison").poison(function, ty)
    })
}

/// Erases a slot with its uses, whose results nothing else may use any more. Adds the other slots that those ops
/// referred to, and that may now be less exposed, to `freed`.
pub(super) fn erase(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    slot: OpId,
    usages: &[SlotUsage],
    freed: &mut Worklist,
) {
    let (mut doomed, mut nowhere) = (vec![slot], None);
    for usage in usages {
        if usage.role == SlotUse::Mention {
            let ty = function.op(slot).result(0).ty();
            let address = *nowhere.get_or_insert_with(|| undefined(function, context, slot, ty));
            function.set_operand(usage.op, usage.operand, address);
            continue;
        }
        doomed.push(usage.op);
        let others = function.op(usage.op).operands().enumerate().filter(|&(index, _)| index != usage.operand);
        freed.extend(others.filter_map(|(_, value)| slot_behind(value)));
    }
    // The end of a promise uses both the promise and the address.
    if usages.iter().any(|usage| usage.role == SlotUse::Promise) {
        let mut listed = FxHashSet::default();
        doomed.retain(|&op| listed.insert(op));
    }
    function.erase_all(&doomed);
}

/// Replaces a slot by its pieces, which are added to `work`.
pub(super) fn split(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    (slot, split): (&PrivateSlot, SlotSplit),
    scopes: &mut Scopes,
    work: &mut Worklist,
) {
    let pieces = split.apply(function, scopes);
    work.extend(pieces.into_iter().filter_map(|address| slot_behind(function.value(address))));
    erase(function, context, slot.op, &slot.usages, work);
}

/// Slots to look at, in waves, so that one which many changes concern is looked at once for them all.
#[derive(Default)]
pub(super) struct Worklist {
    next: Vec<OpId>,
    listed: FxHashSet<OpId>,
}

impl Worklist {
    pub(super) fn extend(&mut self, slots: impl IntoIterator<Item = OpId>) {
        self.next.extend(slots.into_iter().filter(|&slot| self.listed.insert(slot)));
    }

    /// The slots that were added since the last wave and still exist, unless there are none.
    pub(super) fn wave(&mut self, function: &Body) -> Option<Vec<OpId>> {
        self.listed = FxHashSet::default();
        self.next.retain(|&slot| function.has_op(slot));
        Some(std::mem::take(&mut self.next)).filter(|wave| !wave.is_empty())
    }
}
