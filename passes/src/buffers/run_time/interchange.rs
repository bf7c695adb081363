//! Moves a sum's loop over neighbouring elements inside the loops that sum.
//!
//! The additions of one float sum wait for each other, and no back end may reorder them. Those of a row of sums don't
//! wait, and are vectorised even when the op is lowered to plain loops.
//!
//! ```text
//! for m, n, k:                        =>    for m, k, n:
//!   y[m, n] += x[m, k] * w[k, n]              y[m, n] += x[m, k] * w[k, n]
//! ```

use tenure_core::interfaces::StructuredBuilder;
use tenure_core::ir::{Body, OpRef, Rewriter};
use tenure_core::memory::{Interchange, LiveIntervals, can_interchange};
use tenure_core::pass::PassContext;

use super::Kernel;

/// The permits for the sums of `function`, which outlast packing. A named op stays, since back ends know it by its name.
pub(in crate::buffers) fn candidates(function: &Body, context: &PassContext<'_>) -> Vec<Interchange> {
    let is_candidate = |op: &OpRef<'_>| op.shows_payload() && !op.is_raised() && Kernel::may_sum(*op);
    let permit = |op| can_interchange(&context.analysis::<LiveIntervals>(function), op).ok();
    function.root().walk().filter(is_candidate).filter_map(permit).collect()
}

/// Interchanges the loops of those that gain by it.
pub(in crate::buffers) fn apply(function: &mut Rewriter<'_>, context: &PassContext<'_>, permits: Vec<Interchange>) {
    let Some(builder) = context.builders().get::<dyn StructuredBuilder>() else { return };
    let mut count = 0;
    for permit in permits {
        if let Some(position) = Kernel::of(function.op(permit.op())).and_then(|kernel| kernel.loop_to_sink()) {
            permit.sink(function, builder, position);
            count += 1;
        }
    }
    context.count("loops-interchanged", count);
}
