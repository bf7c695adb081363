//! Slots that are only used member by member. They have the same pieces under every data layout.

use tenure_core::prelude::*;

use super::bits;
use crate::llvm::memory::GetElementPtr;
use crate::llvm::types;

/// A platform that gives every common type an alignment, as x86-64 does.
pub(in crate::llvm) fn some_platform() -> Platform {
    let layout = Attr::string("e-p:64:64-i64:64-i128:128-f64:64-f80:128-f128:128");
    Platform::described_by(Attr::dictionary([(Ident::new("llvm.data_layout"), layout)]))
}

/// Whether each use of `address`, where a `ty` lies, names a member by its indices, or accesses a scalar member alone.
pub(super) fn is_used_as(address: ValueRef<'_>, ty: Type) -> bool {
    let mut pending = vec![(address, ty)];
    while let Some((address, ty)) = pending.pop() {
        let leading = || std::iter::successors(Some(ty), |&ty| types::aggregate(ty)?.member(0));
        let holds = |part| {
            let scalar = leading().last().filter(|&scalar| types::aggregate(scalar).is_none());
            let widths = scalar.and_then(bits::width).zip(bits::width(part));
            scalar == Some(part) || widths.is_some_and(|(whole, part)| part <= whole)
        };
        for each in address.uses() {
            let op = each.user;
            let fits = match op.slot_user().and_then(|user| user.role(op, each.index)) {
                Some(SlotUse::Load) => holds(op.result(0).ty()),
                Some(SlotUse::Store(value)) => holds(op.operand(value).ty()),
                Some(SlotUse::Clear | SlotUse::Mention | SlotUse::Promise) => true,
                Some(SlotUse::Offset) => match op.cast::<GetElementPtr>() {
                    Some(step) => member(step).filter(|_| leading().any(|ty| ty == step.elem_type())),
                    None => Some(ty),
                }
                .map(|member| pending.push((op.result(0), member)))
                .is_some(),
                _ => false,
            };
            if !fits {
                return false;
            }
        }
    }
    true
}

/// The type of the member that `step` leads to, if it stays within its first element.
fn member(step: GetElementPtr<'_>) -> Option<Type> {
    let [0, ref path @ ..] = step.constant_indices()?[..] else { return None };
    path.iter().try_fold(step.elem_type(), |ty, &index| types::aggregate(ty)?.member(index))
}
