//! Where each function's memory goes: the facts behind `--memory-report`, which the tools put into words and pictures.
//!
//! All figures are known at compile time. Times are the positions of [`LiveIntervals`](tenure_core::memory::LiveIntervals).

mod copies;
mod entries;
mod limit;
mod obstacles;
mod profile;
mod reasons;

use std::ops::Range;

use rustc_hash::FxHashMap;
use tenure_core::interfaces::Builders;
use tenure_core::ir::{Body, OpRef, Type, with_stack};
use tenure_core::memory::{CallGraph, Position, Summaries};

pub use crate::findings::{Change, Finding, Members, Remedy, Site};
use crate::findings::{Fact, FunctionKey, key_of};

/// The phrase among the [uncounted](Profile::uncounted) that a [formula](Profile::formula) makes up for.
pub const DYNAMIC_BUFFERS: &str = "buffers of dynamic size";

/// The phrase among the [uncounted](Profile::uncounted) for a function that has yet to be bufferized.
pub const TENSORS: &str = "tensors";

/// What kind of memory an [`Entry`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An allocation of its own on the heap.
    Heap,
    /// An allocation that the function returns.
    Result,
    /// An allocation on the stack.
    Stack,
    /// A mutable global.
    Global,
    /// An arena.
    Arena,
    /// A part of the entry at the index `arena`.
    #[allow(missing_docs, reason = "the variant explains its fields")]
    Planned { arena: usize, offset: u64 },
    /// What a callee needs for itself during one call.
    Callee,
}

/// One piece of memory.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name of its value in the printed IR, or of the callee.
    pub name: String,
    /// Its type; `None` for a callee's memory.
    pub ty: Option<Type>,
    /// What it is.
    pub kind: Kind,
    /// The op that makes it.
    pub site: Site,
    /// The size of all its instances, unless that is only known at run time.
    pub bytes: Option<u64>,
    /// That size in terms of the arguments', if it varies with them.
    pub formula: Option<String>,
    /// The bytes that a heap allocation takes besides, to have room to align itself.
    pub padding: u64,
    /// When it takes up memory.
    pub allocated: Range<Position>,
    /// From its first read or write to its last.
    pub live: Range<Position>,
    /// Why it is not freed earlier.
    pub why_not_freed: String,
    /// Why it does not share its memory with the next value.
    pub why_not_shared: Option<String>,
    /// Why it is whole; only for the largest buffers at the peak and at the limit.
    pub why_not_streamed: Option<String>,
    /// Why `--plan-memory` leaves it alone.
    pub why_not_planned: Option<String>,
    /// Of all these reasons, the one that keeps it at the [limit](Profile::limit); only for the largest there.
    pub obstacle: Option<String>,
    /// What the user can do about that.
    pub advice: Option<String>,
    /// For an arena: the largest sum of the sizes that are live in it at once.
    pub lower_bound: Option<u64>,
}

/// The bytes from one time on, until the next sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The time.
    pub time: Position,
    /// The bytes that are allocated.
    pub allocated: u64,
    /// The bytes of the buffers that are live.
    pub live: u64,
}

/// The bytes that ops copy in one call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    /// Those of the copies whose size and count are static. Every branch counts as taken.
    pub bytes: u64,
    /// How many other copying ops there are.
    pub dynamic: u64,
}

/// The loop of a streamed chain.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The ops that it came from.
    pub members: Members,
    /// When it runs.
    pub time: Range<Position>,
    /// The most bytes that are taken meanwhile, if an arena counts as the buffers in it.
    pub peak: u64,
}

/// The place that keeps a peak from being lower. Other chains may come as high, since their slices fill the room.
#[derive(Clone, Debug)]
pub struct Limit {
    /// When; without findings, the [time of the peak](Profile::peak_time).
    pub time: Position,
    /// The op at that time.
    pub op: Site,
    /// The index of the chain that is running then.
    pub chain: Option<usize>,
    /// The indices of the entries that are allocated then, without arenas and largest first.
    pub entries: Vec<usize>,
}

/// The memory of one function.
#[derive(Clone, Debug)]
pub struct Profile {
    /// Its name, after those of the nested modules around it.
    pub name: String,
    /// The function's op.
    pub site: Site,
    /// The most bytes that are taken at once, in all memory spaces. It is a bound unless something is `uncounted`.
    pub peak: u64,
    /// The peak in terms of the arguments' sizes, if it varies with them. It counts the buffers of dynamic size.
    pub formula: Option<String>,
    /// The name of each memory space that it uses, with the most bytes there.
    pub peaks_by_space: Vec<(String, u64)>,
    /// When, if an arena counts as the buffers in it. Of several times, the first at which the most bytes are live.
    pub peak_time: Position,
    /// The op at that time; `None` if the function allocates nothing.
    pub peak_op: Option<Site>,
    /// The indices of the entries that are allocated then, largest first if the dynamic sizes are large.
    pub at_peak: Vec<usize>,
    /// The most bytes that are live at once, which no placement of these buffers gets below.
    pub lower_bound: u64,
    /// What the peak leaves out.
    pub uncounted: Vec<String>,
    /// What is copied.
    pub copied: Copied,
    /// The most by which `--optimize-memory` has let its arithmetic grow, in percent.
    pub extra_work: Option<f64>,
    /// What sets the peak; `None` if the function allocates nothing.
    pub limit: Option<Limit>,
    /// The outermost chains, in order.
    pub chains: Vec<Chain>,
    /// What trials have shown to lower the peak, the greatest saving first.
    pub remedies: Vec<Remedy>,
    /// From trials: the peak for no extra work, and for each percentage that lowers it. Later steps, such as placing
    /// buffers in donated arguments or in an arena, are left out.
    pub curve: Vec<(f64, u64)>,
    /// By about how many percent a budget has made it slower, if by more than `--optimize-memory` otherwise allows.
    pub slowdown: Option<u64>,
    /// Its memory.
    pub entries: Vec<Entry>,
    /// Each change in the totals.
    pub samples: Vec<Sample>,
    /// The time after the last.
    pub end: Position,
}

impl Profile {
    /// Whether the peak leaves out buffers of dynamic size.
    pub fn is_unbounded(&self) -> bool {
        self.uncounted.iter().any(|each| each == DYNAMIC_BUFFERS)
    }

    /// The size of all arenas together, and the sum of their lower bounds; `None` without an arena.
    pub fn arenas(&self) -> Option<(u64, u64)> {
        let arenas = self.entries.iter().filter_map(|entry| entry.bytes.zip(entry.lower_bound));
        arenas.reduce(|sum, each| (sum.0.saturating_add(each.0), sum.1.saturating_add(each.1)))
    }
}

/// Profiles each function with a body in `body`, which is a valid module or function, in written order.
pub fn profiles(body: &Body, builders: &Builders) -> Vec<Profile> {
    explained_profiles(body, builders, Vec::new())
}

/// Like [`profiles`], with the [notes](tenure_core::pass::Outcome::take_notes) of the passes that made `body`.
pub fn explained_profiles(body: &Body, builders: &Builders, findings: Vec<Finding>) -> Vec<Profile> {
    let (mut facts, mut all) = (Facts::default(), Vec::new());
    findings.into_iter().for_each(|finding| facts.entry(finding.function).or_default().push(finding.fact));
    add_profiles(body, "", (builders, &facts), &mut all);
    all
}

type Facts = FxHashMap<FunctionKey, Vec<Fact>>;

fn add_profiles(body: &Body, prefix: &str, (builders, facts): (&Builders, &Facts), all: &mut Vec<Profile>) {
    let known = |function: &Body| (builders, facts.get(&key_of(function)).map_or(&[][..], Vec::as_slice));
    let name = |op: OpRef<'_>| format!("{prefix}{}", op.symbol_name().map_or("", |name| name.as_str()));
    if body.root().has(tenure_core::define::Traits::FUNCTION) {
        let has_body = !body.root().region(0).is_empty();
        let make = || profile::of(body, name(body.root()), &Summaries::default(), known(body), &|_| None);
        return all.extend(has_body.then(make));
    }
    let graph = CallGraph::new(body);
    let summaries = Summaries::weighed(body, &graph);
    let mut done: Vec<Option<Profile>> = vec![None; graph.functions.len()];
    for &index in &graph.bottom_up {
        let link = body.op(graph.functions[index]);
        let callee = |op: OpRef<'_>| done[graph.callee(op)?].as_ref();
        done[index] =
            link.nested_body().map(|function| profile::of(function, name(link), &summaries, known(function), &callee));
    }
    all.extend(done.into_iter().flatten());
    for link in body.links().filter(|link| !link.is_defined_function() || link.parent() != Some(body.root())) {
        let is_named_module = !link.is_defined_function() && link.symbol_name().is_some();
        let prefix = if is_named_module { name(link) + "::" } else { prefix.to_owned() };
        link.nested_body()
            .into_iter()
            .for_each(|nested| with_stack(|| add_profiles(nested, &prefix, (builders, facts), all)));
    }
}
