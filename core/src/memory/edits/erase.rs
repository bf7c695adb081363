//! Erases what a change has left unused.

use crate::ir::{OpRef, Rewriter, ValueId, ValueRef};
use crate::memory::aliases::plain_view;

/// Erases the allocation of `root`, its views, and all that uses them, none of which has other results.
pub(crate) fn erase_buffer(function: &mut Rewriter<'_>, root: ValueId) {
    let mut doomed: Vec<_> = function.value(root).defining_op().into_iter().collect();
    let mut next = 0;
    while let Some(&op) = doomed.get(next) {
        doomed.extend(op.results().flat_map(ValueRef::users));
        next += 1;
    }
    let mut doomed: Vec<_> = doomed.into_iter().map(OpRef::id).collect();
    doomed.sort_unstable();
    doomed.dedup();
    function.erase_all(&doomed);
}

/// Erases `value` if it is an unused view, and then likewise its source.
pub(crate) fn erase_unused_views(function: &mut Rewriter<'_>, mut value: ValueId) {
    while function.has_value(value)
        && let view = function.value(value)
        && let Some(((source, _), op)) = view.is_unused().then(|| plain_view(view).zip(view.defining_op())).flatten()
    {
        let op = op.id();
        value = source.id();
        function.erase(op);
    }
}
