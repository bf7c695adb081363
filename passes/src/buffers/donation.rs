//! Marks arguments as donated, and puts buffers into those that have fallen free. Both are steps of `--optimize-memory`.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tenure_core::interfaces::{BufferBuilder, DONATED_ATTRIBUTE};
use tenure_core::ir::{Attr, Ident, OpRef, Rewriter};
use tenure_core::memory::{CallGraph, Donation, Lifetimes, LiveIntervals, Mentions, is_donated};
use tenure_core::pass::{PassContext, PassOption, PassResult};

pub(super) const DONATE: PassOption = PassOption {
    name: "donate",
    default: "",
    help: "Let public functions write over these arguments, as in 0,2-5 or step:1-8",
};

/// How many donated arguments are tried for one buffer, which keeps the step linear.
const MOST_TRIES: usize = 16;

/// The value of the option `donate`: positions, each in one function or in every public one.
pub(super) struct Donations(Vec<(Option<Ident>, RangeInclusive<usize>)>);

#[derive(Debug, thiserror::Error)]
#[error("expected positions of arguments, such as 0,2-5, or step:1-8 for one function")]
pub(super) struct NoPositions;

impl FromStr for Donations {
    type Err = NoPositions;

    fn from_str(text: &str) -> Result<Self, NoPositions> {
        let item = |item: &str| {
            let (name, positions) = item.rsplit_once(':').map_or((None, item), |(name, rest)| (Some(name), rest));
            let (first, last) = positions.split_once('-').unwrap_or((positions, positions));
            let range = first.parse().ok()?..=last.parse().ok()?;
            (!range.is_empty()).then(|| (name.map(|name| Ident::new(name.trim_start_matches('@'))), range))
        };
        text.split(',').map(item).collect::<Option<_>>().map(Self).ok_or(NoPositions)
    }
}

impl Donations {
    /// Marks the arguments in the public functions of `module`.
    pub(super) fn mark(&self, module: &mut Rewriter<'_>) -> PassResult {
        let graph = CallGraph::new(module);
        let mentions = Mentions::of(module, |_| None);
        let public: Vec<_> = graph.functions.iter().copied().filter(|&link| !module.op(link).is_private()).collect();
        for (name, positions) in &self.0 {
            let is_meant = |&link: &_| name.is_none() || module.op(link).symbol_name() == *name;
            let meant: Vec<_> = public.iter().copied().filter(is_meant).collect();
            // A module that only holds others leaves the name to them.
            if let Some(name) = name.filter(|_| meant.is_empty() && !graph.functions.is_empty()) {
                return Err(Box::new(module.root().error(format!("has no public function @{name} to donate to"))));
            }
            for link in meant {
                let mut function = module.nested(link).expect("a definition has a body");
                for position in positions.clone() {
                    check(function.root(), position, &mentions)?;
                    function.set_argument_attribute(position, DONATED_ATTRIBUTE, Attr::UNIT);
                }
            }
        }
        Ok(())
    }
}

fn check(function: OpRef<'_>, position: usize, mentions: &Mentions) -> PassResult {
    let problem = match function.region(0).arguments().get(position) {
        None => "it has no such argument".to_owned(),
        Some(argument) if is_donated(argument) => return Ok(()),
        Some(argument) if !argument.ty().is_memref() && !argument.ty().is_tensor() => {
            format!("that is a '{}', and no buffer", argument.ty())
        }
        _ if function.symbol_name().is_some_and(|name| mentions.contains(name)) => {
            format!(
                "the module itself may call it; if those calls allow it, write {{{DONATED_ATTRIBUTE}}} on the argument"
            )
        }
        _ => return Ok(()),
    };
    Err(Box::new(function.error(format!("can't be donated argument {position}: {problem}"))))
}

/// Moves buffers, largest first, into the smallest donated argument that is free for as long as they live.
pub(super) fn reuse_arguments(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let has_donations = function.root().region(0).arguments().any(is_donated);
    let Some(builder) = context.builder::<dyn BufferBuilder>().filter(|_| has_donations) else { return };
    let live = context.analysis::<LiveIntervals>(function);
    let (mut donations, lifetimes) = (Donation::all(function, &live), Lifetimes::new(function, &live));
    donations.sort_by_key(Donation::elements);
    let mut buffers: Vec<_> = live.buffers().iter().filter(|buffer| buffer.is_on_heap()).collect();
    buffers.sort_by_key(|buffer| Reverse(buffer.bytes));
    let mut permits = Vec::new();
    for buffer in buffers {
        let elements = function.value(buffer.root).ty().element_count().unwrap_or(u64::MAX);
        let first = donations.partition_point(|donation| donation.elements() < elements);
        let mut large_enough = donations[first..].iter_mut().take(MOST_TRIES);
        permits.extend(large_enough.find_map(|it| it.reserve(function, (&live, &lifetimes), builder, buffer).ok()));
    }
    context.count("buffers-in-donated-arguments", permits.len());
    permits.into_iter().for_each(|permit| permit.apply(function, builder));
}
