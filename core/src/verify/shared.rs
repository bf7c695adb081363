//! Checks that share what they have worked out with the other ops of their body.

use super::Errors;
use crate::define::CheckStates;
use crate::ir::OpRef;

impl OpRef<'_> {
    /// Whether the op has a check from [`verify_with`](crate::define::Declaration::verify_with), which may look far
    /// beyond its operands' types.
    pub fn has_shared_check(self) -> bool {
        self.def().shared_check.is_some()
    }
}

pub(super) fn check(ops: &[OpRef<'_>]) -> Errors {
    let mut states = CheckStates::default();
    // An op with a body of its own is checked as the root of that body.
    let local = ops.iter().filter(|op| op.nested_body().is_none());
    local.filter_map(|&op| Some(op.error(op.def().shared_check.as_ref()?(op, &mut states).err()?))).collect()
}
