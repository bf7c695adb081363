//! Conditionals whose choice is known.

use tenure_core::prelude::*;

use super::{ExecuteRegion, IndexSwitch};
use crate::common::inlining::run_region;

/// The two lists of an `scf.while`: into its first region, and out of it.
pub(super) const WHILE_CHANNELS: &[Channel] = &[
    Channel { exits_of: Some(1), results: false, ..Channel::CARRIED },
    Channel { exits_of: Some(0), first_exit_operand: 1, arguments_of: Some(1), ..Channel::YIELDED },
];

pub(super) fn take_known_branch(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let holds = rewriter.op(op).operand(0).constant()?.as_bool()?;
    run_region(rewriter, op, usize::from(!holds))
}

pub(super) fn take_known_case(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let switch = IndexSwitch::wrap(rewriter.op(op));
    let selector = switch.selector().constant_int()?;
    let region = switch.cases().iter().position(|&case| case == selector).map_or(0, |case| case + 1);
    run_region(rewriter, op, region)
}

pub(super) fn run_in_place(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    if ExecuteRegion::wrap(rewriter.op(op)).no_inline().is_some() { None } else { run_region(rewriter, op, 0) }
}

/// Erases the block of an `else` that does nothing.
pub(super) fn drop_empty_else(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let block = view.region(1).entry().filter(|block| view.results().is_empty() && block.first() == block.last())?;
    let block = block.last().filter(|exit| exit.is_effect_free()).map(|_| block.id())?;
    rewriter.erase_blocks(&[block]);
    Some(())
}
