//! Counts the bytes that one call of a function copies.

use tenure_core::ir::{Body, OpRef};
use tenure_core::memory::{LiveIntervals, Repetitions};

use super::Copied;
use super::profile::Callees;

pub(super) fn copied(function: &Body, live: &LiveIntervals, callees: Callees<'_, '_>) -> Copied {
    let (mut total, mut repetitions) = (Copied::default(), Repetitions::new(live.timeline()));
    for op in function.root().walk() {
        let Some(once) = own(op).or_else(|| Some(callees(op)?.copied)) else { continue };
        let count = repetitions.of(op).in_all;
        total.bytes = total.bytes.saturating_add(once.bytes.saturating_mul(count.unwrap_or(0)));
        total.dynamic =
            total.dynamic.saturating_add(once.dynamic).saturating_add((count.is_err() && once.bytes > 0).into());
    }
    total
}

fn own(op: OpRef<'_>) -> Option<Copied> {
    let copy = op.as_copy()?;
    let bytes = [copy.source, copy.target].into_iter().find_map(|index| op.operand(index).byte_size());
    Some(Copied { bytes: bytes.unwrap_or(0), dynamic: bytes.is_none().into() })
}
