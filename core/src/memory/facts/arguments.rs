//! What callers promise about the memory that they pass.

use super::{AccessKind, Buffer, LiveIntervals, SHARED};
use crate::interfaces::{DONATED_ATTRIBUTE, NO_ALIAS_ATTRIBUTE, RESULT_ATTRIBUTE};
use crate::ir::{Body, OpRef, ValueRef};
use crate::memory::{Escape, Origin, Position};

/// Whether `value` is an argument, a buffer or a tensor, that the caller has [donated](DONATED_ATTRIBUTE).
pub fn is_donated(value: ValueRef<'_>) -> bool {
    let function = value.body().root();
    value.argument_of().is_some_and(|block| Some(block) == function.region(0).entry())
        && function.argument_attribute(value.index(), DONATED_ATTRIBUTE).is_some()
}

/// Whether the argument of `function` at `position` overlaps no other, and no global.
pub(super) fn is_separate(function: OpRef<'_>, position: usize) -> bool {
    [NO_ALIAS_ATTRIBUTE, DONATED_ATTRIBUTE].iter().any(|name| function.argument_attribute(position, name).is_some())
}

impl LiveIntervals {
    /// Whether `buffer` is a donated argument that holds no result, and that nothing sees once the function returns.
    pub(crate) fn is_spent_at_exit(&self, function: &Body, buffer: &Buffer) -> bool {
        let Some(Origin::Argument(position)) = buffer.origin else { return false };
        let is_scratch = is_donated(function.value(buffer.root))
            && function.root().argument_attribute(position, RESULT_ATTRIBUTE).is_none();
        // Other threads may be running this function on the same argument.
        let is_alone = buffer.class != SHARED && buffer.escape == Escape::No && self.synchronizations.is_empty();
        is_scratch && is_alone && self.classes[buffer.class].frees.is_empty() && !buffer.receives_tensor
    }

    /// The position from which on nothing needs such a `buffer`.
    pub(crate) fn donated_from(&self, function: &Body, buffer: &Buffer) -> Option<Position> {
        let class = self.is_spent_at_exit(function, buffer).then(|| &self.classes[buffer.class])?;
        let own = buffer.accesses.iter().filter(|access| matches!(access.kind, AccessKind::Read | AccessKind::Write));
        let has_other_names = own.clone().count() != class.reads.len() + class.writes.len();
        if has_other_names || own.clone().any(|access| self.timeline.is_unordered(access.op)) {
            return None;
        }
        let Some(last) = own.map(|access| access.position).next_back() else { return Some(0) };
        Some(self.timeline.outermost_loop(last, 0).map_or(last, |cycle| *cycle.end()) + 1)
    }
}
