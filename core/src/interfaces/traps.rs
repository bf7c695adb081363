//! Whether an op may run where it did not before.

use crate::define::{Declaration, Traits};
use crate::ir::OpRef;

/// The interface behind [`OpRef::may_trap`].
struct SafeWhen(fn(OpRef<'_>) -> bool);

impl Declaration {
    /// The op has [`Traits::MAY_TRAP`], but an instance that passes `is_safe` is defined, and ends, whatever its
    /// operands turn out to be: a division by a constant, say.
    pub fn may_trap_unless(self, is_safe: fn(OpRef<'_>) -> bool) -> Self {
        self.traits(Traits::MAY_TRAP).implement(SafeWhen(is_safe))
    }
}

impl OpRef<'_> {
    /// Whether this op is undefined for some values of its operands. It says nothing of the ops in its regions.
    pub fn may_trap(self) -> bool {
        self.has(Traits::MAY_TRAP) && !self.interface::<SafeWhen>().is_some_and(|rule| (rule.0)(self))
    }
}
