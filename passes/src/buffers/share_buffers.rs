//! Lets buffers share memory: ops work in place, results are computed where they are wanted, and buffers whose lives
//! don't meet have one allocation.
//!
//! ```mlir
//! %a = memref.alloc()                   %b = memref.alloc()
//! produce(%a)                           produce(%b)
//! %b = memref.alloc()            =>     linalg.exp ins(%b) outs(%b)
//! linalg.exp ins(%a) outs(%b)
//! memref.dealloc %a
//! ```
//!
//! - A structured op can work in place if it writes each element once, doesn't read the old one, and reads the input at
//!   the same indices and nowhere else. Any other op declares its pairs with `in_place`.
//! - Buffers share an allocation if they come from the same kind of op in one block and memory space, and the first is
//!   the largest. If their types differ they become reshapes of it, or views of one buffer of bytes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use tenure_core::ir::Rewriter;
use tenure_core::memory::{LiveIntervals, Position, Sharing, SharingGroup, SharingSize};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::buffers::merging::{Effort, Transfers, sweep};

/// `--share-buffers`.
pub static INFO: PassInfo = PassInfo {
    name: "share-buffers",
    summary: "Work in place, and give buffers with disjoint lives one allocation",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(super::nests::OnNests(ShareBuffers))),
};

struct ShareBuffers;

impl Pass for ShareBuffers {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        sweep(function, context, Transfers::InPlace, Effort::Local);
        sweep(function, context, Transfers::InPlace, Effort::Slack);
        reuse_allocations(function, context, Effort::Slack);
        Ok(())
    }
}

/// How many idle allocations are tried for one buffer, which keeps the pass linear.
const MOST_TRIES: usize = 4;

/// A group whose memory is free. The smallest comes first, and of those the one that was used last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Idle {
    size: SharingSize,
    since: Reverse<Position>,
    group: usize,
}

/// Gives buffers whose lives don't meet one allocation.
pub(crate) fn reuse_allocations(function: &mut Rewriter<'_>, context: &PassContext<'_>, effort: Effort) {
    context.count("allocations-shared", reuse(function, context, effort).unwrap_or(0));
}

/// Puts each buffer, in the order of first uses, into the idle group that fits best. Gives how many allocations went.
fn reuse(function: &mut Rewriter<'_>, context: &PassContext<'_>, effort: Effort) -> Option<usize> {
    let live = context.analysis::<LiveIntervals>(function);
    live.buffers().iter().filter(|buffer| buffer.is_on_heap()).nth(1)?;
    let mut sharing = Sharing::new(function, &live, context.builders())?;
    let mut sharers: Vec<_> =
        live.buffers().iter().filter_map(|buffer| sharing.sharer(function, buffer).ok()).collect();
    sharers.sort_by_key(|sharer| sharer.used.start);
    // Only where a peak is at stake is it worth hiding types from later passes.
    let as_bytes = effort == Effort::Slack;

    let mut groups: Vec<SharingGroup<'_>> = Vec::new();
    // The groups in use, each after the position at which that ends.
    let (mut busy, mut idle) = (BTreeSet::<(Position, usize)>::new(), FxHashMap::<_, BTreeSet<Idle>>::default());
    for sharer in sharers {
        while let Some(&(end, group)) = busy.first().filter(|first| first.0 <= sharer.used.start) {
            busy.pop_first();
            let first = groups[group].first();
            idle.entry(first.kind).or_default().insert(Idle { size: first.size, since: Reverse(end), group });
        }
        let candidates = idle.entry(sharer.kind).or_default();
        let large_enough = Idle { size: sharer.size, since: Reverse(Position::MAX), group: 0 }..;
        let can_join = |&it: &Idle| {
            Some((it, sharing.can_share(function, &groups[it.group], &sharer, effort.room(), as_bytes).ok()?))
        };
        let chosen = candidates.range(large_enough).take(MOST_TRIES).find_map(can_join);
        busy.insert((sharer.used.end, chosen.as_ref().map_or(groups.len(), |(chosen, _)| chosen.group)));
        match chosen {
            Some((chosen, share)) => {
                candidates.remove(&chosen);
                sharing.join(&mut groups[chosen.group], sharer, share);
            }
            None => groups.push(SharingGroup::new(sharer)),
        }
    }
    Some(groups.iter().map(|group| sharing.apply(function, context.builders(), group)).sum())
}
