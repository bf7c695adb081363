//! Counts the bytes that one call of a function copies.

use tenure_core::interfaces::Loop;
use tenure_core::ir::{Body, OpRef, Step};
use tenure_core::memory::LiveIntervals;

use super::Copied;
use super::profile::Callees;

pub(super) fn copied(function: &Body, live: &LiveIntervals, callees: Callees<'_, '_>) -> Copied {
    let mut total = Copied::default();
    // For each op that the walk is in, how often its regions run, if that is static.
    let mut runs = Vec::new();
    for step in function.root().steps() {
        let Step::Enter(op) = step else {
            runs.pop();
            continue;
        };
        let in_loop_of_blocks = op.parent().is_some_and(|parent| {
            live.timeline().outermost_loop(live.slots(op.id()).read, live.slots(parent.id()).read + 1).is_some()
        });
        let count: Option<u64> = runs.last().copied().unwrap_or(Some(1)).filter(|_| !in_loop_of_blocks);
        runs.push(count.zip(trips(op)).map(|(count, trips)| count.saturating_mul(trips)));

        let Some(once) = own(op).or_else(|| Some(callees(op)?.copied)) else { continue };
        total.bytes = total.bytes.saturating_add(once.bytes.saturating_mul(count.unwrap_or(0)));
        total.dynamic =
            total.dynamic.saturating_add(once.dynamic).saturating_add((count.is_none() && once.bytes > 0).into());
    }
    total
}

fn own(op: OpRef<'_>) -> Option<Copied> {
    let copy = op.as_copy()?;
    let bytes = [copy.source, copy.target].into_iter().find_map(|index| op.operand(index).ty().byte_size());
    Some(Copied { bytes: bytes.unwrap_or(0), dynamic: bytes.is_none().into() })
}

/// The most times that a region of `op` runs each time that the op does.
fn trips(op: OpRef<'_>) -> Option<u64> {
    match op.interface::<Loop>() {
        Some(each) => (each.bounds)(op)?.iter().try_fold(1u64, |all, bounds| all.checked_mul(bounds.trip_count()?)),
        None => (op.block().is_none() || op.has_region_flow()).then_some(1),
    }
}
