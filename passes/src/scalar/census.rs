//! The statistics of the scalar passes.

use tenure_core::interfaces::SlotUse;
use tenure_core::ir::{Body, Rewriter};
use tenure_core::pass::PassContext;

/// Runs `change`, and counts the slots, loads and stores on either side of it.
pub(crate) fn around(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    change: fn(&mut Rewriter<'_>, &PassContext<'_>),
) {
    count(function, context, ["allocas-before", "loads-before", "stores-before"]);
    change(function, context);
    count(function, context, ["allocas-after", "loads-after", "stores-after"]);
}

fn count(function: &Body, context: &PassContext<'_>, [slots, loads, stores]: [&'static str; 3]) {
    if context.keeps_statistics() {
        let ops = || function.root().walk();
        let roles = || ops().filter_map(|op| Some(op.first_slot_use()?.1));
        context.count(slots, ops().filter(|op| op.slot_kind().is_some()).count());
        context.count(loads, roles().filter(|&role| role == SlotUse::Load).count());
        context.count(stores, roles().filter(|role| matches!(role, SlotUse::Store(_))).count());
    }
}
