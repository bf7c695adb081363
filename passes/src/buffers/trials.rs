//! Finds out for the report what promises about a function's arguments would gain, or leave to run slower, by
//! optimising it on those terms.

use tenure_core::interfaces::{DONATED_ATTRIBUTE, NO_ALIAS_ATTRIBUTE};
use tenure_core::ir::{Attr, Body, Rewriter, ValueRef};
use tenure_core::memory::{AccessKind, LiveIntervals, has_unbounded_sizes, is_donated};
use tenure_core::pass::{PassContext, PassResult};

use super::stream_buffers::PRECISION;
use crate::findings::{Change, Fact, Trial};

/// `optimize` has made `result` of `original`.
pub(super) fn run(
    [original, result]: [&Body; 2],
    context: &PassContext<'_>,
    optimize: impl Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult,
) {
    let live = context.analysis::<LiveIntervals>(result);
    let (peak, root) = (live.pressure().peak().bytes, result.root());
    if peak == 0 || has_unbounded_sizes(&live) {
        return;
    }
    let has = |position: usize, name| root.argument_attribute(position, name).is_some();
    let attempt = |name, positions: &[usize], change: fn(Vec<usize>) -> Change| {
        context.on_copy(original, |function, context| {
            positions.iter().for_each(|&position| function.set_argument_attribute(position, name, Attr::UNIT));
            optimize(function, context).ok()?;
            let live = context.analysis::<LiveIntervals>(function);
            let saving = peak.checked_sub(live.pressure().peak().bytes)?;
            Some((Trial::new(change(positions.to_vec()), saving, function), written(function, &live)))
        })
    };
    // Each remedy must do better than the one before.
    let mut saved = 0;
    let mut try_with = |name, positions: Vec<usize>, change| {
        let worthwhile = saved + (peak - saved).div_ceil(PRECISION).max(1);
        let attempt = |positions: &[usize]| {
            let result = (!positions.is_empty()).then(|| attempt(name, positions, change))?;
            result.filter(|(trial, _)| trial.remedy.saving >= worthwhile)
        };
        let Some((all, mut used)) = attempt(&positions) else { return };
        // The promise may be needed only for those that end up written.
        used.retain(|position| positions.binary_search(position).is_ok());
        let trial = (used != positions).then(|| attempt(&used)).flatten().map_or(all, |fewer| fewer.0);
        saved = trial.remedy.saving;
        Fact::Trial(trial).note(result, context);
    };
    let mut outputs = written(result, &live);
    outputs.retain(|&position| !has(position, NO_ALIAS_ATTRIBUTE) && !has(position, DONATED_ATTRIBUTE));
    try_with(NO_ALIAS_ATTRIBUTE, outputs, Change::Separate);
    if !root.is_private() && !context.analyses().summaries().is_called(root) {
        // What the function writes is what its caller is after.
        let outputs = written(result, &live);
        let is_input = |it: &ValueRef<'_>| it.ty().is_memref() && outputs.binary_search(&it.index()).is_err();
        let inputs = root.region(0).arguments().filter(|it| is_input(it) && !is_donated(*it));
        try_with(DONATED_ATTRIBUTE, inputs.map(|it| it.index()).collect(), Change::Donate);
    }
}

/// `optimize` cares nothing for run time, unlike what has made `result` of `original`. A tenth of the peak is worth telling.
pub(super) fn run_slower(
    [original, result]: [&Body; 2],
    context: &PassContext<'_>,
    optimize: impl Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult,
) {
    let peak = context.analysis::<LiveIntervals>(result).pressure().peak().bytes;
    let trial = |function: &mut Rewriter<'_>, context: &PassContext<'_>| {
        optimize(function, context).ok()?;
        let saving = peak.saturating_sub(context.analysis::<LiveIntervals>(function).pressure().peak().bytes);
        (saving > peak / 10).then(|| Trial::new(Change::Slowdown, saving, function))
    };
    context.on_copy(original, trial).into_iter().for_each(|trial| Fact::Trial(trial).note(result, context));
}

/// The positions of the arguments that `function` writes.
fn written(function: &Body, live: &LiveIntervals) -> Vec<usize> {
    let is_written = |argument: &ValueRef<'_>| {
        live.buffer_of(argument.id()).is_some_and(|buffer| buffer.accesses_of(AccessKind::Write).next().is_some())
    };
    function.root().region(0).arguments().filter(is_written).map(|argument| argument.index()).collect()
}
