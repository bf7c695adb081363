//! The report as JSON, as docs/memory-report.md describes it.

use serde_json::{Value, json};
use tenure_passes::memory_report::{Entry, Kind, Profile, Site};
use tenure_passes::solver;

use super::Comparison;

/// Rises when a field goes or changes its meaning.
const VERSION: u32 = 1;

pub(super) fn render(input: &str, functions: &[Comparison]) -> String {
    let function = |function: &Comparison| {
        let mut object = json!({ "before": null, "after": null });
        for (stage, each) in function.stages() {
            (object["name"], object["location"]) = (json!(each.name), json!(each.site.place()));
            object[stage] = profile(each);
        }
        object
    };
    let mut report = json!({ "version": VERSION, "input": input });
    report["functions"] = functions.iter().map(function).collect();
    report.to_string() + "\n"
}

fn site(site: Site) -> Value {
    json!({ "op": site.op, "location": site.place() })
}

fn profile(profile: &Profile) -> Value {
    let mut object = json!({
        "peak": profile.peak,
        "peak_time": profile.peak_time,
        "peak_op": profile.peak_op.map(site),
        "at_peak": profile.at_peak,
        "uncounted": profile.uncounted,
        "lower_bound": profile.lower_bound,
        "arena_size": profile.arenas().map(|arenas| arenas.0),
        "arena_lower_bound": profile.arenas().map(|arenas| arenas.1),
        "bytes_copied": profile.copied.bytes,
        "dynamic_copies": profile.copied.dynamic,
        "end": profile.end,
    });
    object["samples"] = profile.samples.iter().map(|each| json!([each.time, each.allocated, each.live])).collect();
    object["buffers"] = profile.entries.iter().zip(drawn_offsets(&profile.entries)).map(buffer).collect();
    object
}

fn buffer((entry, drawn_at): (&Entry, Option<u64>)) -> Value {
    let (kind, place) = match entry.kind {
        Kind::Heap => ("heap", None),
        Kind::Result => ("result", None),
        Kind::Stack => ("stack", None),
        Kind::Global => ("global", None),
        Kind::Arena => ("arena", None),
        Kind::Planned { arena, offset } => ("planned", Some((arena, offset))),
        Kind::Callee => ("callee", None),
    };
    json!({
        "name": entry.name,
        "kind": kind,
        "type": entry.ty.map(|ty| ty.to_string()),
        "op": entry.site.op,
        "location": entry.site.place(),
        "bytes": entry.bytes,
        "padding": entry.padding,
        "allocated": [entry.allocated.start, entry.allocated.end],
        "live": [entry.live.start, entry.live.end],
        "arena": place.map(|place| place.0),
        "offset": place.map(|place| place.1),
        "drawn_at": drawn_at,
        "why_not_freed": entry.why_not_freed,
        "why_not_shared": entry.why_not_shared,
        "why_not_planned": entry.why_not_planned,
    })
}

/// Separate allocations have no offsets before the run, so for the picture they are packed greedily.
fn drawn_offsets(entries: &[Entry]) -> Vec<Option<u64>> {
    let block = |entry: &Entry| {
        let size = entry.bytes.filter(|_| !matches!(entry.kind, Kind::Planned { .. })).unwrap_or(0);
        solver::Buffer::new(entry.allocated.start.into()..entry.allocated.end.into(), size)
    };
    let blocks: Vec<_> = entries.iter().map(block).collect();
    let plan = solver::solve(&blocks, &solver::Options { steps: 0, ..solver::Options::default() }).ok();
    let offset = |(index, entry): (usize, &Entry)| {
        let offsets = &entry.bytes.and(plan.as_ref())?.offsets;
        Some(if let Kind::Planned { arena, offset } = entry.kind { offsets[arena] + offset } else { offsets[index] })
    };
    entries.iter().enumerate().map(offset).collect()
}
