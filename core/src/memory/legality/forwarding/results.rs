//! Whether an op can take the results of an equal one that dominates it.

use crate::interfaces::{Execution, FlowPoint};
use crate::ir::{Body, OpId, OpRef, Table};
use crate::memory::{Behaviour, Behaviours, Obstacle, require};

/// A permit to give an op the results of an equal one.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Reuse {
    /// Whether it holds only if nothing [clobbers](Reuses::clobbers) in between.
    pub needs_same_memory: bool,
}

/// What each op of a function may do, together with the ops inside it.
pub struct Reuses(Table<OpId, Behaviour>);

impl Reuses {
    /// For `function`, whose ops have these `behaviours`.
    pub fn new(function: &Body, behaviours: &Behaviours) -> Self {
        let mut nested = Table::sized(Behaviour::empty(), function.op_capacity());
        for op in function.root().walk_post_order() {
            let Some(parent) = op.parent() else { break };
            let own = behaviours.of(op.id()) | nested[op.id()];
            nested[op.id()] = own;
            nested[parent.id()] |= own;
        }
        Self(nested)
    }

    /// Whether `op` can go in favour of an equal op.
    pub fn can_reuse(&self, op: OpId) -> Result<Reuse, Obstacle> {
        require(self.0[op].is_passive(), Obstacle::OtherEffects)
            .map(|()| Reuse { needs_same_memory: !self.0[op].is_pure() })
    }

    /// Whether `op` may change what others read, let another thread do so, or release the stack.
    pub fn clobbers(&self, op: OpId) -> bool {
        !(self.0[op] - Behaviour::ALLOCATES).is_passive() || self.0[op].contains(Behaviour::WRITES_TENSORS)
    }

    /// Whether memory is still as it was before `op` whenever one of its regions starts.
    pub fn enters_unchanged(&self, op: OpRef<'_>) -> bool {
        let is_choice = || {
            op.region_edges()
                .is_some_and(|all| all.iter().all(|it| it.from == FlowPoint::Parent || it.to == FlowPoint::Parent))
        };
        let enters_directly =
            || matches!(op.execution(), Execution::Once | Execution::Maybe) && op.behaviour().is_empty() && is_choice();
        !self.clobbers(op.id()) || enters_directly()
    }
}
