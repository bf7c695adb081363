//! Passes that keep scalars out of memory.

mod census;
pub mod forward_stores;
pub mod mem2reg;
mod slot;
pub mod sroa;
mod variable;

use tenure_core::interfaces::SlotUse;
use tenure_core::ir::Rewriter;
use tenure_core::pass::PassContext;

/// Splits slots, promotes them and forwards stores, if the function loads anything element by element.
pub(crate) fn simplify(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    if function.root().walk().any(|op| matches!(op.first_slot_use(), Some((_, SlotUse::Load)))) {
        sroa::split_all(function, context);
        mem2reg::promote_all(function, context);
        forward_stores::forward_all(function, context);
    }
}
