//! How regions and blocks run: in which order, how often, and whether side by side.

mod frontier;
mod joins;
mod paths;
mod repetition;
mod scopes;
mod tasks;
mod timeline;
mod traversal;

pub use joins::Joins;
pub(super) use paths::{BlockOrder, Paths};
pub use repetition::{Count, Repetition, Repetitions};
pub use scopes::Scopes;
pub(crate) use tasks::sure_waits;
pub(super) use tasks::{Completion, Tasks};
pub use timeline::{Position, Slots, Timeline};
pub use traversal::{Visitor, walk_regions};

use crate::define::Traits;
use crate::interfaces::{Execution, Loop};
use crate::ir::{BlockRef, OpRef};

/// How many ops around an op are looked at, which keeps passes linear on deep nests.
pub(super) const DEEPEST_NEST: usize = 64;

impl<'a> OpRef<'a> {
    /// How the op runs its regions. A function runs its own once.
    pub fn execution(self) -> Execution {
        if self.block().is_none() {
            return Execution::Once;
        }
        match self.hazards().execution {
            _ if !self.has_known_effects() || self.has(Traits::GRAPH_REGIONS) => Execution::Unknown,
            _ if self.is_asynchronous() => Execution::Later,
            Some(declared) => declared,
            None if self.def().is_structured() => Execution::Concurrently,
            None if !self.has_region_flow() => Execution::Later,
            None => match self.interface::<Loop>() {
                Some(Loop { parallel: true, .. }) => Execution::Concurrently,
                Some(_) => Execution::Repeatedly,
                None => Execution::Maybe,
            },
        }
    }

    /// Whether the op has regions, and positions don't say when the ops in them run.
    #[inline]
    pub(crate) fn runs_at_unknown_times(self) -> bool {
        self.local_regions().len() != 0 && matches!(self.execution(), Execution::Later | Execution::Unknown)
    }

    /// Whether the op is declared to run its regions later. Their ops then run in order, as a function's do.
    #[inline]
    pub(crate) fn is_task(self) -> bool {
        self.local_regions().len() != 0
            && self.hazards().execution.is_some_and(|declared| declared != Execution::Unknown)
            && self.execution() == Execution::Later
    }

    /// Whether the op has regions that may run at the same time as themselves, or as what follows the op.
    #[inline]
    pub(crate) fn is_concurrent(self) -> bool {
        self.local_regions().len() != 0
            && matches!(self.execution(), Execution::Concurrently | Execution::Later | Execution::Unknown)
    }

    /// Whether it is concurrent, and its threads may wait for each other, which the points of a payload never do.
    #[inline]
    pub(crate) fn has_threads(self) -> bool {
        !self.def().is_structured() && self.is_concurrent()
    }

    /// The op of `block` that is or holds this one, unless that lies too far out.
    pub(crate) fn ancestor_in(self, block: BlockRef<'a>) -> Option<Self> {
        self.ancestors().take(DEEPEST_NEST).find(|each| each.block() == Some(block))
    }
}
