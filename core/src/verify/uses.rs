//! That each operand's definition dominates its use.

use super::Errors;
use crate::define::Traits;
use crate::ir::{Body, Diagnostic, Dominance, OpId, OpRef, RegionId, Step, Table, ValueRef};

/// Where a walk is in one of the regions around its current op.
#[derive(Clone, Copy)]
struct Position {
    /// The op of the region that is, or holds, the current op.
    op: OpId,
    /// How many isolated ops lie around the region.
    isolation: u32,
}

pub(super) fn check(body: &Body, ops: &[OpRef<'_>]) -> Errors {
    let mut dominance = Dominance::default();
    ops.iter().for_each(|&op| dominance.add_regions_of(op));
    // With the position in each enclosing region at hand, a use is checked in constant time at any depth.
    let mut positions: Table<RegionId, Option<Position>> = Table::default();
    let (mut errors, mut isolation) = (Errors::new(), 0);
    for step in body.root().steps() {
        let (Step::Enter(op) | Step::Leave(op)) = step;
        let Some(region) = op.parent_region() else { continue };
        if step == Step::Leave(op) {
            isolation -= u32::from(op.has(Traits::ISOLATED));
            positions[region.id()] = None;
            continue;
        }
        positions[region.id()] = Some(Position { op: op.id(), isolation });
        for (index, value) in op.operands().enumerate() {
            let position = value.block().and_then(|block| positions[block.region()?.id()]);
            let problem = match position {
                Some(position) if position.isolation != isolation => "is defined outside the isolated region",
                Some(position) if is_available(value, body.op(position.op), &dominance) => continue,
                _ => "does not dominate this use",
            };
            let error = Diagnostic::error(op.location(), format!("operand #{index} {problem}"));
            errors.push(error.with_note(value.location(), "operand defined here"));
        }
        isolation += u32::from(op.has(Traits::ISOLATED));
    }
    errors
}

/// Whether `value` may be used in or by `user`, an op of the region that defines it.
#[inline]
fn is_available(value: ValueRef<'_>, user: OpRef<'_>, dominance: &Dominance) -> bool {
    let (Some(home), Some(block)) = (value.block(), user.block()) else { return false };
    if home != block {
        return dominance.block_dominates(home, block);
    }
    value.defining_op().is_none_or(|op| op.is_before(user)) || !dominance.is_reachable(block) || {
        let unknown = |op: OpRef<'_>| !op.def().is_registered() && block.is_entry() && block.next().is_none();
        block.parent().is_some_and(|op| op.has(Traits::GRAPH_REGIONS) || unknown(op))
    }
}
