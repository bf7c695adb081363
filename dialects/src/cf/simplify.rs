//! Branches and assertions whose outcome is known.

use tenure_core::prelude::*;

use super::{Br, Switch};

fn jump_to(rewriter: &mut Rewriter<'_>, op: OpId, successor: usize) -> Option<()> {
    let branch = rewriter.op(op);
    let arguments = branch.operands().slice(branch.successor_operands(successor)?).ids();
    let jump = Br::build(&arguments).successor(branch.successor(successor).id());
    rewriter.insert(jump.with_attributes_of(branch));
    rewriter.erase(op);
    Some(())
}

pub(super) fn take_known_edge(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let holds = rewriter.op(op).operand(0).constant()?.as_bool()?;
    jump_to(rewriter, op, usize::from(!holds))
}

pub(super) fn take_known_case(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let switch = Switch::wrap(rewriter.op(op));
    let flag = switch.flag().constant().filter(|flag| flag.as_big_int().is_some())?;
    let successor = switch.cases().position(|case| case == flag).map_or(0, |case| case + 1);
    jump_to(rewriter, op, successor)
}

/// For a branch whose edges all lead to one block with the same arguments.
pub(super) fn take_only_edge(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let branch = rewriter.op(op);
    let arguments =
        branch.all_successor_operands().map(|range| range.map(|range| branch.operands().slice(range).ids()));
    let mut edges = branch.successors().zip(arguments);
    let first = edges.next()?;
    let are_alike = edges.all(|edge| edge == first);
    drop(edges);
    if are_alike { jump_to(rewriter, op, 0) } else { None }
}

pub(super) fn always_holds(op: OpRef<'_>) -> Option<Folds> {
    (op.operand(0).constant()? == Attr::TRUE).then(Folds::new)
}
