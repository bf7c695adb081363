//! Moves assertions on the arguments' shapes to the start of the function. There they hold for all that follows, and
//! stand between no two ops. The function stops whenever it did, and only the message may be another.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::interfaces::Arithmetic;
use crate::ir::{OpId, OpRef, Place, Rewriter, ValueRef};
use crate::memory::{AccessKind, Behaviour, LiveIntervals, last_premise};

/// The most ops that move with one assertion.
const MOST_OPS: usize = 64;

/// Whether `op` ends, and nothing outside can tell that it has run.
fn is_unseen(op: OpRef<'_>, live: &LiveIntervals) -> bool {
    let local =
        Behaviour::READS | Behaviour::WRITES | Behaviour::ALLOCATES | Behaviour::FREES | Behaviour::MAY_BE_ATOMIC;
    op.walk().all(|inner| {
        let changes_others = inner.operands().filter_map(|operand| live.buffer_of(operand.id())).any(|buffer| {
            let mut accesses = buffer.accesses_in(live.slots(inner.id()).range()).iter();
            !buffer.exclusive && accesses.any(|access| matches!(access.kind, AccessKind::Write | AccessKind::Free))
        });
        let ends = inner.regions().len() == 0 || inner.def().is_structured();
        inner.is_assertion() || (local.contains(live.behaviour(inner.id())) && ends && !changes_others)
    })
}

/// Adds the ops after `start` that compute `value` to `ops`, if all are arithmetic that may run anywhere.
fn add_definition(
    value: ValueRef<'_>,
    start: Option<OpRef<'_>>,
    ops: &mut IndexSet<OpId>,
    allowance: &mut usize,
) -> Option<()> {
    let is_late = |op: &OpRef<'_>| start.is_none_or(|start| start.is_before(*op)) && !ops.contains(&op.id());
    let Some(op) = value.defining_op().filter(is_late) else { return Some(()) };
    *allowance = allowance.checked_sub(1)?;
    let is_safe = match op.arithmetic() {
        Some((Arithmetic::Dimension, _)) => {
            let dimension = usize::try_from(op.operand(1).constant_int()?).ok()?;
            op.operand(0).defining_op().is_none() && dimension < op.operand(0).ty().rank()?
        }
        _ => !op.may_trap() && op.regions().len() == 0 && op.behaviour().is_empty() && value.ty().is_scalar(),
    };
    is_safe.then_some(())?;
    op.operands().try_for_each(|operand| add_definition(operand, start, ops, allowance))?;
    ops.insert(op.id());
    Some(())
}

/// Moves all that can move, and erases those that repeat an earlier one. Gives how many are moved.
pub fn hoist_shape_assertions(function: &mut Rewriter<'_>, live: &LiveIntervals) -> usize {
    let Some(entry) = function.root().region(0).entry() else { return 0 };
    let start = last_premise(function).map(|last| function.op(last));
    let (mut moving, mut repeated, mut conditions) = (IndexSet::new(), Vec::new(), FxHashSet::default());
    let (mut can_pass, mut count) = (true, 0);
    for op in entry.ops() {
        can_pass = can_pass && is_unseen(op, live);
        let Some(condition) = op.operands().first().filter(|_| op.is_assertion() && op.operands().len() == 1) else {
            continue;
        };
        if !conditions.insert((op.name(), condition.id())) {
            repeated.push(op.id());
        } else if can_pass && start.is_none_or(|start| start.is_before(op)) {
            let known = moving.len();
            match add_definition(condition, start, &mut moving, &mut { MOST_OPS }) {
                Some(()) => count += usize::from(moving.insert(op.id())),
                None => moving.truncate(known),
            }
        }
    }
    let mut place = start.map_or(Place::Start(entry.id()), |start| Place::After(start.id()));
    for op in moving {
        function.move_op(op, place);
        place = Place::After(op);
    }
    function.erase_all(&repeated);
    count
}
