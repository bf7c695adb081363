//! Merges the ends of copies, and of ops that can work in place, in one sweep. It is a step of several passes.
//!
//! Sweeping against the direction in which contents flow lets a whole chain of producers follow each other into one
//! buffer, and sweeping with it does the same for consumers.

use tenure_core::ir::Rewriter;
use tenure_core::memory::{Direction, LiveIntervals, Merger, Room, Transfer, TransferKind};
use tenure_core::pass::PassContext;

use super::run_time::{Deadline, adds_scattered_accesses};

/// Which transfers a sweep merges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transfers {
    /// Copies, transpositions and broadcasts.
    Copies,
    /// Ops that work in place, and copies into memory that the caller sees.
    InPlace,
    /// Both kinds.
    All,
}

/// How much a change may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    /// No position gets higher than the one that is relieved, so no later gain is forfeited.
    Local,
    /// Also give users a layout that makes them slower, if that relieves the peak.
    Peak,
    /// Also use any room below the function's peak.
    Slack,
}

impl Effort {
    pub fn room(self) -> Room {
        if self == Self::Slack { Room::BelowPeak } else { Room::Local }
    }
}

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

/// Merges the ends of each of the `wanted` transfers where that is safe and `effort` allows it.
pub(crate) fn sweep(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    wanted: Transfers,
    effort: Effort,
) -> Merged {
    sweep_until(function, context, wanted, effort, Deadline::NONE)
}

/// Like [`sweep`], but gives no sum strides with which the function would miss `deadline`.
pub(crate) fn sweep_until(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    wanted: Transfers,
    effort: Effort,
    deadline: Deadline,
) -> Merged {
    let merged = merge_all(function, context, wanted, effort, deadline);
    context.count(
        if wanted == Transfers::InPlace { "results-computed-in-place" } else { "copies-removed" },
        merged.copies,
    );
    if wanted != Transfers::InPlace {
        context.count("transposes-folded", merged.transpositions);
        context.count("broadcasts-folded", merged.broadcasts);
    }
    if wanted != Transfers::Copies {
        context.count("ops-made-in-place", merged.in_place);
    }
    merged
}

/// The transfers in the order in which to try them. A copy that is written over can't be left out, so copies go first.
fn attempts(transfers: &[Transfer]) -> impl Iterator<Item = (&Transfer, Direction)> {
    let of = move |direction, test: fn(&TransferKind) -> bool| {
        transfers.iter().filter(move |transfer| test(&transfer.kind)).map(move |transfer| (transfer, direction))
    };
    (of(Direction::Backward, |kind| *kind == TransferKind::Copy).rev())
        .chain(of(Direction::Forward, |kind| matches!(kind, TransferKind::Copy | TransferKind::Transposition(_))))
        .chain(of(Direction::Backward, |kind| *kind == TransferKind::InPlace).rev())
        .chain(of(Direction::Forward, |kind| *kind == TransferKind::InPlace))
        .chain(of(Direction::Forward, |kind| matches!(kind, TransferKind::Broadcast(_))))
}

fn merge_all(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    wanted: Transfers,
    effort: Effort,
    deadline: Deadline,
) -> Merged {
    let is_wanted = |transfer: &Transfer| match transfer.kind {
        TransferKind::Copy => true,
        TransferKind::InPlace => wanted != Transfers::Copies,
        TransferKind::Transposition(_) | TransferKind::Broadcast(_) => wanted != Transfers::InPlace,
    };
    let mut transfers: Vec<_> = function.root().walk().flat_map(Transfer::all_of).filter(is_wanted).collect();
    let mut merged = Merged::default();
    let Some(live) = (!transfers.is_empty()).then(|| context.analysis::<LiveIntervals>(function)) else {
        return merged;
    };
    let Some(mut merger) = Merger::new(function, &live, context.builders()) else { return merged };
    transfers.sort_by_key(|transfer| live.slots(transfer.op).read);
    let mut pace = deadline.pace(&live);

    for (transfer, direction) in attempts(&transfers) {
        if wanted == Transfers::InPlace && transfer.kind == TransferKind::Copy {
            let is_seen = merger.destination(function, transfer).is_some_and(|it| !it.exclusive || it.is_returned());
            if !is_seen || direction == Direction::Forward {
                continue;
            }
        }
        let Ok(merge) = merger.can_merge(function, transfer, direction, effort.room()) else { continue };
        if matches!(transfer.kind, TransferKind::Transposition(_)) && adds_scattered_accesses(function, &merge) {
            let is_worth_it = merger.lowers_peak(&merge);
            merged.held_back += usize::from(is_worth_it && effort < Effort::Peak);
            if !is_worth_it || effort < Effort::Peak {
                continue;
            }
        }
        // Contents that only change their layout take no more memory for it, but for a moment.
        if pace.needs_packing(function, &merge, transfer)
            && merger.source_dies(function, transfer)
            && (effort < Effort::Slack || !merger.lowers_peak(&merge))
        {
            continue;
        }
        if !pace.pay_for(function, &merge, transfer) {
            continue;
        }
        merger.apply(function, merge);
        *match transfer.kind {
            TransferKind::Copy => &mut merged.copies,
            TransferKind::Transposition(_) => &mut merged.transpositions,
            TransferKind::Broadcast(_) => &mut merged.broadcasts,
            TransferKind::InPlace => &mut merged.in_place,
        } += 1;
    }
    merger.finish(function);
    merged
}
