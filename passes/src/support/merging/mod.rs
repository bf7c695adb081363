//! Moves the contents of one buffer, the *guest*, into memory of another, the *host*.
//!
//! A *link* is an op that reads one buffer and writes all of another, and that would do the same if the two were the
//! same elements: a copy, which then goes, or an op that can work in place. Either end of a link can be the guest.
//!
//! | Direction | Guest | Example |
//! |---|---|---|
//! | [`backward`] | what the link reads | a producer writes straight into the slice that it was copied to |
//! | [`forward`] | what the link writes | readers of a copy read its source; a result takes its dying input's place |
//!
//! The guest is one interval of a buffer that only this function reaches. A sweep makes many merges from one analysis,
//! and keeps what they change in a [`ledger`]. Sweeping against the direction in which contents flow lets a whole
//! chain of producers follow each other into one host, and sweeping with it does the same for consumers.

mod backward;
mod broadcast;
mod forward;
mod hoist;
mod ledger;
mod links;
mod merger;
mod strides;

use tenure_core::interfaces::{BufferBuilder, StructuredBuilder};
use tenure_core::ir::Rewriter;
use tenure_core::memory::LiveIntervals;
use tenure_core::pass::PassContext;

use self::broadcast::Readers;
pub(crate) use self::links::Links;
use self::links::{Link, LinkKind, find_links};
use self::merger::Merger;
use crate::support::headroom::Effort;

/// What a sweep did.
#[derive(Clone, Copy, Default)]
pub(crate) struct Merged {
    copies: usize,
    transpositions: usize,
    broadcasts: usize,
    in_place: usize,
    /// How many transpositions stay at the peak only because their readers would be slower.
    pub held_back: usize,
}

impl Merged {
    fn count(&self, context: &PassContext<'_>, links: Links) {
        context
            .count(if links == Links::InPlace { "results-computed-in-place" } else { "copies-removed" }, self.copies);
        if links != Links::InPlace {
            context.count("transposes-folded", self.transpositions);
            context.count("broadcasts-folded", self.broadcasts);
        }
        if links != Links::Copies {
            context.count("ops-made-in-place", self.in_place);
        }
    }
}

/// Merges the ends of each link where that is safe and `effort` allows it.
pub(crate) fn sweep(function: &mut Rewriter<'_>, context: &PassContext<'_>, links: Links, effort: Effort) -> Merged {
    let merged = merge_all(function, context, links, effort);
    merged.count(context, links);
    merged
}

fn merge_all(function: &mut Rewriter<'_>, context: &PassContext<'_>, links: Links, effort: Effort) -> Merged {
    let mut merged = Merged::default();
    let found = find_links(function, links);
    let Some(builder) = context.builder::<dyn BufferBuilder>().filter(|_| !found.is_empty()) else { return merged };
    let live = context.analysis::<LiveIntervals>(function);
    let mut merger = Merger::new(function, &live, builder, links, effort);
    let mut order: Vec<_> = found.iter().filter(|link| !live.timeline().is_unordered(link.op)).collect();
    order.sort_by_key(|link| live.slots(link.op).read);

    let mut count = |link: &Link| match link.kind {
        LinkKind::Copy => merged.copies += 1,
        LinkKind::Transposition(_) => merged.transpositions += 1,
        LinkKind::Broadcast(_) => merged.broadcasts += 1,
        LinkKind::InPlace => merged.in_place += 1,
    };
    // A copy that is written over can no longer be left out, so copies go first.
    for in_place in [false, true] {
        let chosen = order.iter().filter(|link| (link.kind == LinkKind::InPlace) == in_place);
        for link in chosen.clone().rev() {
            merger.merge_backward(function, link).inspect(|()| count(link));
        }
        for link in chosen {
            merger.merge_forward(function, link).inspect(|()| count(link));
        }
    }
    // This replaces ops that the ledger knows, so it comes last.
    if let Some(builder) = context.builder::<dyn StructuredBuilder>() {
        let mut readers = Readers::default();
        for link in &order {
            merger.fold_broadcast(function, link, &mut readers).inspect(|()| count(link));
        }
        readers.rebuild(function, builder);
    }
    Merged { held_back: merger.held_back, ..merged }
}
