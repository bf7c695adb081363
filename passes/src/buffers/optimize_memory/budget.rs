//! Holds a function's peak against the budget that the user gave.

use std::cmp::Reverse;

use tenure_core::ir::{Body, Diagnostic, OpRef, Severity, ValueRef};
use tenure_core::memory::{Buffer, LiveIntervals};
use tenure_core::pass::{PassContext, PassResult};

use crate::support::byte_size::ByteSize;

/// How many of the buffers at the peak are listed.
const LISTED: usize = 8;

/// Fails, with what fills the peak, if that is above `budget`. Warns of memory that the peak leaves out.
pub(super) fn check(function: &Body, context: &PassContext<'_>, budget: ByteSize) -> PassResult {
    let live = context.analysis::<LiveIntervals>(function);
    let (root, pressure) = (function.root(), live.pressure());
    let name = root.symbol_name().map_or("", |name| name.as_str()).escape_debug();
    let peak = pressure.peak();
    if peak.bytes <= budget.0 {
        let warn = |location, what| {
            let message = format!("the budget of @{name} does not count {what}");
            context.emit(Diagnostic::new(Severity::Warning, location, message));
        };
        if let Some(buffer) = live.buffers().iter().find(|it| it.allocation.is_some() && it.bytes.is_none()) {
            warn(function.value(buffer.root).location(), "buffers of dynamic size, such as this one");
        }
        // A callee that runs while nothing is allocated keeps the budget itself, but a buffer that it returns lasts.
        let is_uncounted = |result: ValueRef<'_>| {
            live.buffer_of(result.id()).is_some_and(|it| it.root == result.id() && it.allocation.is_none())
        };
        let adds_to_peak =
            |call: &OpRef<'_>| pressure.at(live.slots(call.id()).read) > 0 || call.results().any(is_uncounted);
        if let Some(call) = root.walk().filter(|op| op.call().is_some()).find(adds_to_peak) {
            warn(call.location(), "what the functions that it calls allocate, such as this one");
        }
        return Ok(());
    }

    let message =
        format!("@{name} does not fit the budget of {budget}: the lowest peak found is {}", ByteSize(peak.bytes));
    let mut error = Diagnostic::error(root.location(), message);
    let mut sized: Vec<(u64, &Buffer)> = live
        .buffers()
        .iter()
        .filter(|it| it.allocated.contains(&peak.position))
        .filter_map(|it| Some((it.bytes?, it)))
        .collect();
    sized.sort_by_key(|&(bytes, _)| Reverse(bytes));
    let rest = sized.split_off(sized.len().min(LISTED));
    for (bytes, buffer) in sized {
        let value = function.value(buffer.root);
        error =
            error.with_note(value.location(), format!("the peak holds {} for this {}", ByteSize(bytes), value.ty()));
    }
    if !rest.is_empty() {
        let bytes = ByteSize(rest.iter().fold(0, |sum, &(bytes, _)| bytes.saturating_add(sum)));
        error = error.with_note(root.location(), format!("and {bytes} for {} smaller buffers", rest.len()));
    }
    Err(Box::new(error))
}
