//! Adds up one function's memory.

use std::cmp::Reverse;

use indexmap::IndexSet;
use tenure_core::interfaces::Builders;
use tenure_core::ir::{Body, OpRef};
use tenure_core::memory::{
    ArenaSurvey, Bytes, Lifetimes, LiveIntervals, Merger, Position, Pressure, Summaries, Unbounded, large_sample,
};
use tenure_core::text::ValueNames;

use super::entries::{Lister, Subject};
use super::obstacles::Obstacles;
use super::reasons::Reasons;
use super::{DYNAMIC_BUFFERS, Entry, Kind, Limit, Profile, Sample, TENSORS, copies, limit};
use crate::buffers::{extra_work, run_time};
use crate::findings::Fact;
use crate::limits::space_name;

const OTHER_CALLS: &str = "what recursive, indirect or external calls allocate";

/// The profile of the function that an op calls, if there is one yet.
pub(super) type Callees<'c, 'p> = &'c dyn Fn(OpRef<'_>) -> Option<&'p Profile>;

pub(super) fn of(
    function: &Body,
    name: String,
    summaries: &Summaries,
    (builders, facts): (&Builders, &[Fact]),
    callees: Callees<'_, '_>,
) -> Profile {
    let live = LiveIntervals::alone(function, summaries);
    let lifetimes = Lifetimes::new(function, &live);
    let survey = builders.get().map(|builder| ArenaSurvey::new(function, &live, &lifetimes, builder));
    let mut lister =
        Lister { function, live: &live, lifetimes: &lifetimes, names: ValueNames::new(function), subjects: Vec::new() };
    lister.add_claims();
    let (subjects, end) = (lister.subjects, live.timeline().end());

    let all = || subjects.iter().map(|subject| &subject.entry);
    let allocated = live.pressure();
    let in_use = all().filter(|entry| entry.kind != Kind::Arena);
    let in_use = Pressure::new(end, in_use.filter_map(|entry| Some((entry.live.clone(), entry.bytes?))));
    let large = large_sample(&live);
    let weight = |subject: &Subject<'_>| {
        subject.entry.bytes.or_else(|| Bytes::of(subject.value?.0, live.shapes()).at(live.shapes(), &large))
    };
    let weights: Vec<_> = subjects.iter().map(weight).collect();
    let separate = all().zip(&weights).filter(|(entry, _)| entry.kind != Kind::Arena);
    let padded = |(entry, bytes): (&Entry, &Option<u64>)| {
        Some((entry.allocated.clone(), (*bytes)?.saturating_add(entry.padding)))
    };
    let taken = Pressure::new(end, separate.filter_map(padded));
    let peak_time = peak_time(all().zip(weights.iter().copied()), [&taken, &in_use], end);
    let (mut searches, mut trials, mut curve) = (Vec::new(), Vec::new(), Vec::new());
    for fact in facts {
        match fact {
            Fact::Streaming(found) => searches.push(found),
            Fact::Trial(trial) => trials.push(trial),
            Fact::Curve(points) if curve.is_empty() => curve.extend(points.iter().map(|it| (it.0 as f64 / 10.0, it.1))),
            Fact::Curve(_) => {}
        }
    }
    trials.sort_by_key(|trial| Reverse(trial.remedy.saving));
    let chains = limit::chains(function, &live, &taken, &searches);
    let limit_time = limit::time(function, &live, &taken, (&searches, &chains)).unwrap_or(peak_time);

    let obstacle = |subject: &Subject<'_>| {
        let (_, buffer) =
            subject.value.filter(|(value, buffer)| buffer.allocation.is_some() && value.id() == buffer.root)?;
        survey.as_ref()?.can_plan(buffer).err()
    };
    let uncounted = uncounted(function, &live, summaries, callees);
    let merger = Merger::new(function, &live, builders);
    let mut reasons = Reasons { function, live: &live, lifetimes: &lifetimes, merger, peak_time };
    let mut entries: Vec<_> = subjects.iter().map(|subject| reasons.explain(subject, obstacle(subject))).collect();
    let [at_peak, mut at_limit] = [peak_time, limit_time].map(|time| {
        let mut there: Vec<_> = (0..entries.len()).filter(|&index| entries[index].allocated.contains(&time)).collect();
        there.sort_by_key(|&index| Reverse(weights[index].unwrap_or(u64::MAX)));
        there
    });
    at_limit.retain(|&index| entries[index].kind != Kind::Arena);
    let mut obstacles = Obstacles::new((function, &live, &lifetimes), summaries, &searches, &trials);
    if peak_time != limit_time {
        obstacles.explain(&subjects, &mut entries, &at_peak, (peak_time, false));
    }
    obstacles.explain(&subjects, &mut entries, &at_limit, (limit_time, true));
    let limit = (!at_limit.is_empty()).then(|| Limit {
        time: limit_time,
        op: function.op(live.timeline().op_at(limit_time)).into(),
        chain: limit::chain_at(&chains, limit_time),
        entries: at_limit,
    });
    let sample = |time| Sample { time, allocated: allocated.at(time), live: in_use.at(time) };
    let mut samples: Vec<_> = (0..end).map(sample).collect();
    samples.dedup_by_key(|sample| (sample.allocated, sample.live));
    let peak_in = |space| live.usage().pressure(|claim| claim.space == space).peak().bytes;
    Profile {
        name,
        site: function.root().into(),
        peak: allocated.peak().bytes,
        formula: live.peak_formula(function),
        peaks_by_space: live.usage().spaces().into_iter().map(|space| (space_name(space), peak_in(space))).collect(),
        peak_time,
        peak_op: (!at_peak.is_empty()).then(|| function.op(live.timeline().op_at(peak_time)).into()),
        at_peak,
        lower_bound: in_use.peak().bytes,
        uncounted,
        copied: copies::copied(function, &live, callees),
        extra_work: extra_work::recorded(function.root()),
        limit,
        chains,
        remedies: trials.iter().map(|trial| trial.remedy.clone()).collect(),
        curve,
        slowdown: run_time::recorded(function.root()),
        entries,
        samples,
        end,
    }
}

/// See [`Profile::peak_time`]. An arena's size is the same throughout, so what tells where it comes from is when the
/// most of it is taken.
fn peak_time<'e>(
    entries: impl Iterator<Item = (&'e Entry, Option<u64>)>,
    [taken, in_use]: [&Pressure; 2],
    end: Position,
) -> Position {
    let dynamic = Pressure::new(end, entries.filter(|it| it.1.is_none()).map(|it| (it.0.live.clone(), 1)));
    (0..end).max_by_key(|&time| ([taken, in_use, &dynamic].map(|all| all.at(time)), Reverse(time))).unwrap_or(0)
}

/// Phrases for what the peak leaves out.
fn uncounted(function: &Body, live: &LiveIntervals, summaries: &Summaries, callees: Callees<'_, '_>) -> Vec<String> {
    let phrase = |why| match why {
        Unbounded::DynamicSize => DYNAMIC_BUFFERS,
        Unbounded::UnknownSize => "buffers of unknown size",
        Unbounded::TooLarge => "buffers of 2^63 bytes or more",
        Unbounded::Leaks(_) => "further instances of buffers that outlive their iteration",
        Unbounded::StackGrows(_) => "further instances of stack buffers in loops",
        Unbounded::Threads(_) => "further instances of buffers in parallel loops",
        Unbounded::Recursion | Unbounded::UnknownCallee => OTHER_CALLS,
        Unbounded::InCallee => "what callees allocate that is not static",
        Unbounded::Tensor => TENSORS,
    };
    let mut notes: IndexSet<_> = live.usage().claims().iter().filter_map(|claim| claim.unbounded).map(phrase).collect();
    let leaves_module = |op| {
        summaries.calls_external(op) || callees(op).is_some_and(|it| it.uncounted.iter().any(|it| it == OTHER_CALLS))
    };
    notes.extend(function.root().walk().any(leaves_module).then_some(OTHER_CALLS));
    notes.into_iter().map(str::to_owned).collect()
}
