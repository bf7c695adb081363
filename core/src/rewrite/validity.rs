//! Keeps ops valid whose rules reach beyond the types of their operands.
//!
//! A fold or pattern sees a few ops, and replaces a value with an equal one. That is not enough for an op with a
//! [shared check](crate::define::Declaration::verify_with): an affine op cares what defines an operand, through any
//! number of other ops. A replacement can change the standing of a value in two ways.
//!
//! - It can fall. The result of an op with regions is an affine symbol if the op's operands are, whatever its regions
//!   yield. Such an op is [pinned](pinned_ops). Any other op is replaced with what its operands are made from.
//! - It can rise, to a loop's counter. An op that minds is [restated](restate_ops).

use crate::define::CheckStates;
use crate::ir::{Body, OpId, OpRef, Place, Rewriter, Table, Traits, Type};

/// The ops that must stay as they are, though the ops inside them may change.
pub(super) fn pinned_ops(function: &Body) -> Table<OpId, bool> {
    let (mut pinned, mut sources) = (Table::<OpId, bool>::default(), Vec::new());
    for op in function.root().walk() {
        if op.has(Traits::LABEL) {
            // A label may be named from anywhere, so the region that holds it stays even if it never runs.
            op.ancestors().find(|holder| std::mem::replace(&mut pinned[holder.id()], true));
        } else if op.has_shared_check() && op.def().restate.is_none() {
            sources.extend(op.operands().filter(|value| value.ty().is_index()));
        }
    }
    let mut seen = Table::<OpId, bool>::default();
    while let Some(value) = sources.pop() {
        let Some(op) = value.defining_op().filter(|&op| !is_top_level(op)) else { continue };
        pinned[op.id()] |=
            value.ty().is_index() && op.regions().len() != 0 && op.operands().types().all(Type::is_index);
        if !std::mem::replace(&mut seen[op.id()], true) {
            sources.extend(op.operands());
        }
    }
    pinned
}

/// Any index there is a symbol, and so is whatever comes to replace it.
fn is_top_level(op: OpRef<'_>) -> bool {
    op.parent().is_some_and(|parent| parent.has(Traits::AFFINE_SCOPE))
}

/// Lets ops [restate](crate::define::Declaration::restate_with) themselves for the operands that they have now.
pub(crate) fn restate_ops(function: &mut Rewriter<'_>) {
    let ops: Vec<_> = function.root().walk().filter_map(|op| Some((op.id(), op.def().restate.as_ref()?))).collect();
    let mut states = CheckStates::default();
    for (op, restate) in ops {
        restate(function.at(Place::Before(op)), op, &mut states);
    }
}
