//! Erases ops that a change has left unused.

use crate::ir::{OpId, OpRef, Rewriter, ValueRef};

/// Erases those of `pending` that are unused and `can_go`, and so on with what they used. Gives how many.
pub fn erase_unused(function: &mut Rewriter<'_>, mut pending: Vec<OpId>, can_go: fn(OpRef<'_>) -> bool) -> usize {
    let mut count = 0;
    while let Some(id) = pending.pop() {
        if let Some(op) = function.has_op(id).then(|| function.op(id)).filter(|&op| op.is_unused() && can_go(op)) {
            pending.extend(op.operands().filter_map(ValueRef::defining_op).map(OpRef::id));
            function.erase(id);
            count += 1;
        }
    }
    count
}
