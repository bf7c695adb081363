//! How much arithmetic a step does, in scalar ops.

use tenure_core::ir::{Body, OpRef};
use tenure_core::memory::Step;

/// The work of `step`, if its types tell. An element that is only moved counts as one op.
pub(super) fn of(function: &Body, step: &Step) -> Option<u64> {
    let op = function.op(step.op);
    let Some(nest) = op.indexed() else {
        let target = op.as_copy().map(|copy| copy.target).or_else(|| Some(op.as_fill()?.target))?;
        return op.operand(target).ty().element_count();
    };
    let payload = op.structured().into_iter().flat_map(|nest| nest.payload.ops());
    let mut each = 0;
    for inner in payload.filter(|&inner| is_arithmetic(inner)) {
        // Nothing tells how often the ops in a region run.
        each += (inner.regions().len() == 0).then_some(1)?;
    }
    nest.loop_extents()
        .into_iter()
        .try_fold(u64::max(each, 1), |work, extent| work.checked_mul(extent?.try_into().ok()?))
}

fn is_arithmetic(op: OpRef<'_>) -> bool {
    op.next().is_some() && op.constant().is_none()
}
