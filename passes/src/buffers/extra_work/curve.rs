//! Finds out for the report how the peak falls with extra work.

use tenure_core::ir::Body;
use tenure_core::pass::PassContext;

use super::{Attempt, Restructure, Search};
use crate::buffers::stream_buffers::{PRECISION, Slices};
use crate::findings::{Change, Fact, Trial};

/// The most work that is tried, per mille, unless more is allowed anyway.
const MOST: u64 = 1000;

/// Notes the curve of `function`. If it is held to `allowed` per mille, also notes the first and the last step beyond.
pub(super) fn note(
    function: &Body,
    context: &PassContext<'_>,
    (allowed, slices): (Option<u64>, Option<Slices>),
    restructure: &Restructure<'_>,
) {
    let mut attempts = Vec::new();
    let most = allowed.unwrap_or(0).max(MOST);
    let result = context.on_copy(function, |function, context| {
        let search = Search::new(function, context, slices, restructure)?;
        attempts.push(search.plain.clone());
        search.run(function, context, (most, true), |attempt| {
            attempts.push(attempt);
            most
        })
    });
    attempts.sort_by_key(|attempt| (attempt.per_mille, attempt.peak));
    attempts.dedup_by(|next, kept| next.peak.saturating_add(kept.peak.div_ceil(PRECISION).max(1)) > kept.peak);
    if result.is_err() {
        return;
    }
    Fact::Curve(attempts.iter().map(|attempt| (attempt.per_mille, attempt.peak)).collect()).note(function, context);
    let (within, beyond) = attempts.split_at(attempts.partition_point(|it| it.per_mille <= allowed.unwrap_or(most)));
    let trial = |attempt: &Attempt| {
        let change = Change::ExtraWork(attempt.per_mille.div_ceil(10));
        Trial::new(change, within[within.len() - 1].peak - attempt.peak, &attempt.body)
    };
    let ends = beyond.first().into_iter().chain(beyond.last().filter(|_| beyond.len() > 1));
    ends.for_each(|attempt| Fact::Trial(trial(attempt)).note(function, context));
}
