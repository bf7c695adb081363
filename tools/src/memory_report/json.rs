//! The report as JSON, as docs/memory-report.md describes it.

use serde::{Serialize, Serializer};
use tenure_core::memory::Position;
use tenure_passes::memory_report::{self, Change, Entry, Kind, Profile, Site};
use tenure_passes::solver;

use super::Comparison;

/// Rises when a field goes or changes its meaning.
const VERSION: u32 = 1;

pub(super) fn render(input: &str, functions: &[Comparison]) -> String {
    serde_json::to_string(&Report { functions, input, version: VERSION }).expect("every key is a string") + "\n"
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(serialize_with = "one_at_a_time")]
    functions: &'a [Comparison],
    input: &'a str,
    version: u32,
}

fn one_at_a_time<S: Serializer>(functions: &[Comparison], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(functions.iter().map(Function::new))
}

#[derive(Serialize)]
struct Function<'a> {
    after: Option<Stage<'a>>,
    before: Option<Stage<'a>>,
    location: Option<String>,
    name: &'a str,
}

impl<'a> Function<'a> {
    fn new(function @ Comparison { before, after }: &'a Comparison) -> Self {
        Self {
            after: after.as_ref().map(Stage::new),
            before: before.as_ref().map(Stage::new),
            location: function.latest().site.place(),
            name: &function.latest().name,
        }
    }
}

#[derive(Serialize)]
struct Stage<'a> {
    arena_lower_bound: Option<u64>,
    arena_size: Option<u64>,
    at_peak: &'a [usize],
    buffers: Vec<Buffer<'a>>,
    bytes_copied: u64,
    chains: Vec<Chain>,
    curve: &'a [(f64, u64)],
    dynamic_copies: u64,
    end: Position,
    extra_work: Option<f64>,
    limit: Option<Limit<'a>>,
    lower_bound: u64,
    peak: u64,
    peak_formula: Option<&'a str>,
    peak_op: Option<Op>,
    peak_time: Position,
    peaks_by_space: &'a [(String, u64)],
    remedies: Vec<Remedy<'a>>,
    samples: Vec<(Position, u64, u64)>,
    slowdown: Option<u64>,
    uncounted: &'a [String],
}

#[derive(Serialize)]
struct Op {
    location: Option<String>,
    op: &'static str,
}

impl From<Site> for Op {
    fn from(site: Site) -> Self {
        Self { location: site.place(), op: site.op }
    }
}

#[derive(Serialize)]
struct Chain {
    first: Op,
    last: Op,
    ops: usize,
    peak: u64,
    time: [Position; 2],
}

#[derive(Serialize)]
struct Limit<'a> {
    buffers: &'a [usize],
    chain: Option<usize>,
    op: Op,
    time: Position,
}

#[derive(Serialize)]
struct Remedy<'a> {
    arguments: &'a [usize],
    kind: &'static str,
    percent: Option<u64>,
    saving: u64,
    text: String,
}

impl<'a> Remedy<'a> {
    fn new(remedy: &'a memory_report::Remedy) -> Self {
        let (kind, arguments, percent) = match &remedy.change {
            Change::Separate(positions) => ("noalias", &positions[..], None),
            Change::Donate(positions) => ("donate", &positions[..], None),
            Change::ExtraWork(percent) => ("extra-work", &[][..], Some(*percent)),
            Change::Slowdown => ("slowdown", &[][..], None),
        };
        Self { arguments, kind, percent, saving: remedy.saving, text: remedy.to_string() }
    }
}

impl<'a> Stage<'a> {
    fn new(profile: &'a Profile) -> Self {
        let (arena_size, arena_lower_bound) = profile.arenas().unzip();
        let chain = |memory_report::Chain { members, time, peak }: &memory_report::Chain| Chain {
            first: members.first.into(),
            last: members.last.into(),
            ops: members.count,
            peak: *peak,
            time: [time.start, time.end],
        };
        let limit = |it: &'a memory_report::Limit| Limit {
            buffers: &it.entries,
            chain: it.chain,
            op: it.op.into(),
            time: it.time,
        };
        Self {
            arena_lower_bound,
            arena_size,
            at_peak: &profile.at_peak,
            buffers: profile.entries.iter().zip(drawn_offsets(&profile.entries)).map(Buffer::new).collect(),
            bytes_copied: profile.copied.bytes,
            chains: profile.chains.iter().map(chain).collect(),
            curve: &profile.curve,
            dynamic_copies: profile.copied.dynamic,
            end: profile.end,
            extra_work: profile.extra_work,
            limit: profile.limit.as_ref().map(limit),
            lower_bound: profile.lower_bound,
            peak: profile.peak,
            peak_formula: profile.formula.as_deref(),
            peak_op: profile.peak_op.map(Op::from),
            peak_time: profile.peak_time,
            peaks_by_space: &profile.peaks_by_space,
            remedies: profile.remedies.iter().map(Remedy::new).collect(),
            samples: profile.samples.iter().map(|each| (each.time, each.allocated, each.live)).collect(),
            slowdown: profile.slowdown,
            uncounted: &profile.uncounted,
        }
    }
}

#[derive(Serialize)]
struct Buffer<'a> {
    advice: Option<&'a str>,
    allocated: [Position; 2],
    arena: Option<usize>,
    bytes: Option<u64>,
    drawn_at: Option<u64>,
    formula: Option<&'a str>,
    kind: &'static str,
    live: [Position; 2],
    location: Option<String>,
    name: &'a str,
    obstacle: Option<&'a str>,
    offset: Option<u64>,
    op: &'static str,
    padding: u64,
    r#type: Option<String>,
    why_not_freed: &'a str,
    why_not_planned: Option<&'a str>,
    why_not_shared: Option<&'a str>,
    why_not_streamed: Option<&'a str>,
}

impl<'a> Buffer<'a> {
    fn new((entry, drawn_at): (&'a Entry, Option<u64>)) -> Self {
        let (kind, place) = match entry.kind {
            Kind::Heap => ("heap", None),
            Kind::Result => ("result", None),
            Kind::Stack => ("stack", None),
            Kind::Global => ("global", None),
            Kind::Arena => ("arena", None),
            Kind::Planned { arena, offset } => ("planned", Some((arena, offset))),
            Kind::Callee => ("callee", None),
        };
        let (arena, offset) = place.unzip();
        Self {
            advice: entry.advice.as_deref(),
            allocated: [entry.allocated.start, entry.allocated.end],
            arena,
            bytes: entry.bytes,
            drawn_at,
            formula: entry.formula.as_deref(),
            kind,
            live: [entry.live.start, entry.live.end],
            location: entry.site.place(),
            name: &entry.name,
            obstacle: entry.obstacle.as_deref(),
            offset,
            op: entry.site.op,
            padding: entry.padding,
            r#type: entry.ty.map(|ty| ty.to_string()),
            why_not_freed: &entry.why_not_freed,
            why_not_planned: entry.why_not_planned.as_deref(),
            why_not_shared: entry.why_not_shared.as_deref(),
            why_not_streamed: entry.why_not_streamed.as_deref(),
        }
    }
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
