//! Adds up one function's memory.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexSet;
use tenure_core::analysis::Analyses;
use tenure_core::interfaces::BufferBuilder;
use tenure_core::ir::{Body, OpRef};
use tenure_core::memory::{BufferFlow, LiveIntervals, Position, Pressure, Summaries};
use tenure_core::text::ValueNames;

use super::entries::{Lister, Subject};
use super::reasons::Reasons;
use super::{Entry, Kind, Profile, Sample, copies};
use crate::buffers::plan_memory::{Lifetimes, Obstacle, Survey};

/// The profile of the function that an op calls, if there is one yet.
pub(super) type Callees<'c, 'p> = &'c dyn Fn(OpRef<'_>) -> Option<&'p Profile>;

pub(super) fn of(
    function: &Body,
    name: String,
    summaries: &Summaries,
    builder: Option<&'static dyn BufferBuilder>,
    callees: Callees<'_, '_>,
) -> Profile {
    let analyses = Analyses::new(summaries);
    let (flow, live) = (analyses.get::<BufferFlow>(function), analyses.get::<LiveIntervals>(function));
    let lifetimes = Lifetimes::new(function, &flow, &live);
    let survey = builder.map(|builder| Survey::new(function, &flow, &live, &lifetimes, builder));
    let mut lister =
        Lister { function, live: &live, lifetimes: &lifetimes, names: ValueNames::new(function), subjects: Vec::new() };
    lister.add_buffers();
    lister.add_calls(callees);
    let (subjects, end) = (lister.subjects, live.timeline().end());

    let all = || subjects.iter().map(|subject| &subject.entry);
    let allocated = Pressure::new(end, all().filter_map(allocation));
    let in_use = all().filter(|entry| entry.kind != Kind::Arena);
    let in_use = Pressure::new(end, in_use.filter_map(|entry| Some((entry.live.clone(), entry.bytes?))));
    let is_made_here = |subject: &&Subject<'_>| subject.value.is_none_or(|(_, buffer)| buffer.allocation.is_some());
    let made_here = subjects.iter().filter(is_made_here).filter_map(|subject| allocation(&subject.entry));
    let peak_time = peak_time(all(), &in_use, end);

    let obstacle = |subject: &Subject<'_>| survey.as_ref()?.obstacle(subject.value?.0.id());
    let uncounted = uncounted(function, &subjects, obstacle, callees);
    let reasons = Reasons { function, live: &live, lifetimes: &lifetimes, peak_time };
    let entries: Vec<_> = subjects.iter().map(|subject| reasons.explain(subject, obstacle(subject))).collect();
    let mut at_peak: Vec<_> =
        (0..entries.len()).filter(|&index| entries[index].allocated.contains(&peak_time)).collect();
    at_peak.sort_by_key(|&index| Reverse(entries[index].bytes.unwrap_or(u64::MAX)));
    let sample = |time| Sample { time, allocated: allocated.at(time), live: in_use.at(time) };
    let mut samples: Vec<_> = (0..end).map(sample).collect();
    samples.dedup_by_key(|sample| (sample.allocated, sample.live));
    Profile {
        name,
        site: function.root().into(),
        peak: allocated.peak().bytes,
        peak_time,
        peak_op: (!at_peak.is_empty()).then(|| function.op(live.timeline().op_at(peak_time)).into()),
        at_peak,
        lower_bound: in_use.peak().bytes,
        uncounted,
        copied: copies::copied(function, &live, callees),
        entries,
        samples,
        end,
        transient: Pressure::new(end, made_here).peak().bytes,
    }
}

/// See [`Profile::peak_time`]. An arena's size is the same throughout, so what tells where it comes from is when the
/// most of it is taken.
fn peak_time<'e>(entries: impl Iterator<Item = &'e Entry> + Clone, in_use: &Pressure, end: Position) -> Position {
    let separate = entries.clone().filter(|entry| entry.kind != Kind::Arena);
    let padded = |entry: &Entry| Some((entry.allocated.clone(), entry.bytes?.saturating_add(entry.padding)));
    let taken = Pressure::new(end, separate.filter_map(padded));
    let dynamic = Pressure::new(end, entries.filter(|entry| entry.bytes.is_none()).map(|it| (it.live.clone(), 1)));
    (0..end).max_by_key(|&time| ([&taken, in_use, &dynamic].map(|all| all.at(time)), Reverse(time))).unwrap_or(0)
}

/// When and how much memory `entry` takes that no other entry accounts for.
fn allocation(entry: &Entry) -> Option<(Range<Position>, u64)> {
    let bytes = entry.bytes.filter(|_| !matches!(entry.kind, Kind::Planned { .. }))?;
    Some((entry.allocated.clone(), bytes.saturating_add(entry.padding)))
}

/// Phrases for what the peak leaves out.
fn uncounted(
    function: &Body,
    subjects: &[Subject<'_>],
    obstacle: impl Fn(&Subject<'_>) -> Option<Obstacle>,
    callees: Callees<'_, '_>,
) -> Vec<String> {
    let mut notes = IndexSet::new();
    for subject in subjects {
        notes.extend(subject.entry.bytes.is_none().then_some("buffers of dynamic size"));
        notes.extend(match obstacle(subject) {
            Some(Obstacle::Carried) => Some("further instances of buffers that outlive their iteration"),
            Some(Obstacle::Concurrent(_)) => Some("further instances of buffers in parallel loops"),
            _ => None,
        });
    }
    for op in function.root().walk().filter(|op| op.call().is_some()) {
        notes.extend(match callees(op) {
            None => Some("what recursive, indirect or external calls allocate"),
            Some(callee) => (!callee.uncounted.is_empty()).then_some("what callees allocate that is not static"),
        });
    }
    notes.into_iter().map(str::to_owned).collect()
}
