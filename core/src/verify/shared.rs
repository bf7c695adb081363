//! Checks that share what they have worked out with the other ops of their body.

use std::any::Any;

use super::Errors;
use crate::define::{Declaration, Verdict};
use crate::ir::OpRef;

/// One value of each type that some check has asked for.
type States = Vec<Box<dyn Any>>;

pub(crate) type SharedCheck = Box<dyn Fn(OpRef<'_>, &mut States) -> Verdict + Send + Sync>;

impl Declaration {
    /// Sets a check that would be slow if each op started afresh. All such checks of one body get the same `S`.
    /// It runs once every op of the body has passed its own checks.
    pub fn verify_with<S: Any + Default>(
        mut self,
        check: impl Fn(OpRef<'_>, &mut S) -> Verdict + Send + Sync + 'static,
    ) -> Self {
        self.def.shared_check = Some(Box::new(move |op, states| {
            if !states.iter().any(|state| state.is::<S>()) {
                states.push(Box::<S>::default());
            }
            check(op, states.iter_mut().find_map(|state| state.downcast_mut()).expect("the state was just added"))
        }));
        self
    }
}

impl OpRef<'_> {
    /// Whether the op has a check from [`Declaration::verify_with`], which may look far beyond its operands' types.
    pub fn has_shared_check(self) -> bool {
        self.def().shared_check.is_some()
    }
}

pub(super) fn check(ops: &[OpRef<'_>]) -> Errors {
    let mut states = States::new();
    // An op with a body of its own is checked as the root of that body.
    let local = ops.iter().filter(|op| op.nested_body().is_none());
    local.filter_map(|&op| Some(op.error(op.def().shared_check.as_ref()?(op, &mut states).err()?))).collect()
}
