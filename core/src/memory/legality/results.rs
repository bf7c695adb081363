//! Whose memory a function returns, and so whether the caller could supply it instead.

use rustc_hash::FxHashMap;

use crate::interfaces::{Allocator, Resource};
use crate::ir::{Body, OpRef, ValueId};
use crate::memory::{Escape, LiveIntervals, Origin};

/// How many values may flow into one result for it to be traced.
const MOST_SOURCES: usize = 4096;

/// What a returned buffer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returned {
    /// A view of this allocation of the host's, which passes to the caller and which no earlier result shares.
    Fresh(ValueId),
    /// Likewise, but its address has escaped, so code that the caller runs later may still reach it.
    Escaped(ValueId),
    /// A view of the same allocation as an earlier result.
    Repeated,
    /// An argument or a global, or a view of one.
    Borrowed,
    /// Any of those, depending on the path, or memory from elsewhere.
    Unknown,
}

impl Returned {
    /// What each operand of `exit`, which leaves the function, is; `None` for one that is no memref.
    pub fn by(exit: OpRef<'_>, live: &LiveIntervals) -> Vec<Option<Self>> {
        let (flow, mut seen) = (live.flow(), FxHashMap::default());
        let mut of = |value| {
            let Some(roots) = flow.roots_within(value, MOST_SOURCES) else { return Self::Unknown };
            let is_borrowed = |&root: &_| matches!(flow.origin(root), Some(Origin::Argument(_) | Origin::Global(_)));
            let is_fresh = |&root: &_| {
                matches!(flow.origin(root), Some(Origin::Allocation(Resource::Heap) | Origin::Call))
                    && flow.allocator(root) == Allocator::Host
            };
            let base = flow.base(value);
            let earlier = roots.iter().filter_map(|root| seen.get(root)).copied().collect::<Vec<ValueId>>();
            roots.iter().for_each(|&root| _ = seen.entry(root).or_insert(base));
            match () {
                () if roots.iter().all(is_borrowed) => Self::Borrowed,
                () if !roots.iter().all(is_fresh) || earlier.iter().any(|&other| other != base) => Self::Unknown,
                () if !earlier.is_empty() => Self::Repeated,
                () if roots.iter().any(|&root| flow.escape(root) == Escape::Captured) => Self::Escaped(base),
                () => Self::Fresh(base),
            }
        };
        exit.operands().map(|value| value.ty().is_memref().then(|| of(value.id()))).collect()
    }
}

/// Whether a result may be copied into `argument` as the function returns: it is donated, and is still there, and no
/// other result or later user would see the change.
pub fn can_hold_result(function: &Body, live: &LiveIntervals, argument: ValueId) -> bool {
    let is_dense = function.value(argument).ty().as_memref().is_some_and(|ty| ty.has_identity_layout());
    is_dense && live.buffer_of(argument).is_some_and(|buffer| live.is_spent_at_exit(function, buffer))
}
