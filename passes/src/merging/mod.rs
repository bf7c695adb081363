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
//! and keeps what they change in a [`Ledger`]. Sweeping against the direction in which contents flow lets a whole
//! chain of producers follow each other into one host, and sweeping with it does the same for consumers.

mod backward;
mod broadcast;
pub(crate) mod budget;
mod forward;
mod hoist;
mod ledger;
mod links;
pub(crate) mod places;
mod strides;

use tenure_core::analysis::{AccessKind, Buffer, Footprint, LiveIntervals, Position};
use tenure_core::interfaces::{BufferBuilder, StructuredBuilder, ViewKind};
use tenure_core::ir::{Attr, Body, OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use tenure_core::pass::PassContext;

use self::broadcast::Readers;
pub(crate) use self::budget::Effort;
use self::budget::Growth;
pub(crate) use self::hoist::is_fill_nest;
use self::ledger::{Ledger, Life};
pub(crate) use self::links::Links;
use self::links::{Link, LinkKind, find_links};
use self::places::{erase_buffer, erase_unused_views, is_same_place, sole_free};
use crate::relocation::{LONGEST_CHAIN, Relocation};

/// What a sweep did.
#[derive(Clone, Copy, Default)]
pub(crate) struct Merged {
    copies: usize,
    transpositions: usize,
    broadcasts: usize,
    in_place: usize,
    /// How many transpositions stay only because their readers would be slower.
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

/// One end of a link.
struct End<'a> {
    buffer: &'a Buffer,
    value: ValueId,
    footprint: Footprint,
}

/// A merge that keeps the program's meaning, if its host can be allocated for long enough.
struct Proposal<'a, 'p> {
    link: &'p Link,
    guest: &'p End<'a>,
    host: &'p End<'a>,
    life: Life,
    /// The op of the link's block before which the host must be ready.
    anchor: OpId,
    /// The last position at which the host is needed.
    until: Position,
}

/// What it takes to keep a host allocated for a guest.
struct Lease {
    growth: Growth,
    /// The host's free, and the op after which it goes.
    later_free: Option<(OpId, OpId)>,
}

struct Merger<'a> {
    live: &'a LiveIntervals,
    ledger: Ledger<'a>,
    builder: &'static dyn BufferBuilder,
    effort: Effort,
    links: Links,
    held_back: usize,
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
    let mut merger = Merger { live: &live, ledger: Ledger::new(function, &live), builder, effort, links, held_back: 0 };
    let mut order: Vec<_> = found.iter().filter(|link| !live.timeline().is_erratic(link.op)).collect();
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

impl<'a> Merger<'a> {
    fn end(&self, value: ValueRef<'_>) -> Option<End<'a>> {
        let (buffer, footprint) = self.live.locate(value, LONGEST_CHAIN)?;
        Some(End { buffer, value: value.id(), footprint })
    }

    /// What the link reads and what it writes, unless it is gone or they are parts of one buffer.
    fn ends(&self, function: &Body, link: &Link) -> Option<[End<'a>; 2]> {
        let op = function.has_op(link.op).then(|| function.op(link.op))?;
        let (input, output) = (self.end(op.operand(link.input))?, self.end(op.operand(link.output))?);
        (input.buffer.index != output.buffer.index).then_some([input, output])
    }

    /// The life of `guest` at `position`, if it may move.
    fn movable_life(&mut self, guest: &End<'a>, position: Position) -> Option<Life> {
        let buffer = guest.buffer;
        let is_local = buffer.is_tracked() && !buffer.is_returned();
        is_local.then(|| self.ledger.life_at(buffer, position)).flatten().filter(Life::may_move)
    }

    /// The op that had `position`, unless it is gone.
    fn op_at<'f>(&self, function: &'f Body, position: Position) -> Option<OpRef<'f>> {
        Some(self.live.timeline().op_at(position)).filter(|&op| function.has_op(op)).map(|op| function.op(op))
    }

    /// The last position of the op that is running at `position`. A structured op writes while its payload runs.
    fn end_of_op_at(&self, position: Position) -> Position {
        let write = |position| self.live.slots(self.live.timeline().op_at(position)).write;
        let end = write(position);
        if end + 1 < self.live.timeline().end() && write(end + 1) == end + 1 { end + 1 } else { end }
    }

    /// Whether `op` could write its operand at `output` into `place` without disturbing what it reads or writes there.
    /// If `output` is `place`, and `place` is not among its inputs, this asks whether nothing else touches it.
    fn can_write_over(&mut self, op: OpRef<'_>, output: usize, place: &End<'a>) -> bool {
        let value = op.body().value(place.value);
        let is_copy = op.as_copy().is_some();
        let is_harmless = |(index, operand): (usize, ValueRef<'_>)| {
            let is_apart = |other: End<'_>| match other.buffer.index == place.buffer.index {
                true => other.footprint.disjoint(&place.footprint),
                false => !self.live.may_alias(other.buffer, place.buffer),
            };
            index == output
                || !operand.ty().may_hold_buffer()
                || self.end(operand).is_some_and(is_apart)
                || (is_same_place(operand, value) && (is_copy || op.can_overwrite(index, output)))
        };
        let names_all_it_touches = || op.effects().is_some_and(|all| all.iter().all(|each| each.value(op).is_some()));
        let slots = self.live.slots(op.id());
        op.operands().enumerate().all(is_harmless)
            && (place.buffer.exclusive || names_all_it_touches())
            && !self.ledger.touches(op.body(), place, slots.read + 1..slots.write, AccessKind::Read)
    }

    /// How the host is kept allocated for the proposal, if the peak allows it.
    fn lease(&mut self, function: &Body, proposal: &Proposal<'a, '_>) -> Option<Lease> {
        let Proposal { link, guest, host, anchor, until, .. } = *proposal;
        let is_released = self.ledger.goes_with(function, guest.buffer, &proposal.life);
        let is_whole = |end: &End<'_>| {
            let root = function.value(end.buffer.root).ty();
            end.footprint == Footprint::Whole && root.as_memref().is_none_or(|ty| ty.has_identity_layout())
        };
        let mut growth = Growth {
            host: host.buffer.index,
            earlier: 0..0,
            later: 0..0,
            released: is_released.then(|| (guest.buffer.index, self.ledger.allocated(guest.buffer))),
            is_same_size: is_whole(guest) && is_whole(host) && !matches!(link.kind, LinkKind::Broadcast(_)),
            link: link.op,
        };
        let mut later_free = None;
        if host.buffer.exclusive {
            let allocated = self.ledger.allocated(host.buffer);
            growth.earlier = self.live.slots(anchor).read.min(allocated.start)..allocated.start;
            if let Some(free) = sole_free(function, host.buffer) {
                if allocated.end <= until + 1 {
                    let last = self.op_at(function, until)?;
                    let last = function.op(free).block()?.ancestor_of(last).filter(|op| op.next().is_some())?;
                    growth.later = allocated.end..allocated.end.max(self.live.slots(last.id()).write + 1);
                    later_free = Some((free, last.id()));
                }
            } else if self.live.may_access(host.buffer, self.live.slots(anchor).read..until + 1).free {
                return None;
            }
        } else if self.live.may_access(host.buffer, self.live.slots(anchor).read..until + 1).free {
            return None;
        }
        self.ledger.budget.allows(function, &growth, self.effort).then_some(Lease { growth, later_free })
    }

    /// Plans to give the life's users the host's memory, as `view` shows it.
    fn relocation(&mut self, function: &Body, proposal: &Proposal<'a, '_>, view: &ViewKind) -> Option<Relocation> {
        let Proposal { link, guest, host, .. } = *proposal;
        let mut uses = self.ledger.try_uses(guest.buffer, &proposal.life)?;
        uses.retain(|&(op, _)| op != link.op || link.kind == LinkKind::InPlace);
        let ty = match function.value(host.value).ty() {
            ty if *view == ViewKind::Same => ty,
            ty => self.builder.view_type(ty, view, &[])?,
        };
        let plan = Relocation::plan(self.builder, function.value(guest.value), ty, uses)?;
        let can_align = || {
            let is_adjustable = host.buffer.allocation.is_some_and(|op| function.op(op).alignment_property().is_some());
            is_adjustable && host.footprint == Footprint::Whole
        };
        (!plan.needs_alignment() || guest.buffer.alignment.is_none() || can_align()).then_some(plan)
    }

    /// Carries out a proposal whose host is ready before its anchor.
    fn commit(&mut self, function: &mut Rewriter<'_>, proposal: &Proposal<'a, '_>, lease: Lease, plan: Relocation) {
        let Proposal { link, guest, host, anchor, .. } = *proposal;
        let alignment = guest.buffer.allocation.and_then(|op| function.op(op).alignment());
        if let Some(allocation) = host.buffer.allocation.map(|op| function.op(op))
            && let Some(property) = allocation.alignment_property().filter(|_| allocation.alignment() < alignment)
        {
            let allocation = allocation.id();
            function.set_attr(allocation, property, alignment.map(|bytes| Attr::i64(bytes as i64)));
        }
        let memory = match &link.kind {
            LinkKind::Transposition(view) => {
                self.builder.view(function.at(Place::Before(anchor)), host.value, view, &[])
            }
            _ => Some(host.value),
        };
        plan.apply(function, memory.expect("the view was planned"), anchor);
        self.settle(function, proposal, lease);
    }

    /// Tidies up once the life's users have been given the host.
    fn settle(&mut self, function: &mut Rewriter<'_>, proposal: &Proposal<'a, '_>, lease: Lease) {
        let Proposal { link, guest, host, anchor, .. } = *proposal;
        if let Some((free, last)) = lease.later_free {
            function.move_op(free, Place::After(last));
        }
        self.ledger.transfer(guest.buffer, &proposal.life, host.buffer, self.live.slots(anchor).read);
        self.ledger.grow(host.buffer, &lease.growth);
        if link.kind != LinkKind::InPlace {
            self.erase_copy(function, link.op, host.buffer);
        }
        if lease.growth.released.is_some() {
            erase_buffer(function, guest.buffer.root);
        }
    }

    /// Erases a copy of `host` onto itself.
    fn erase_copy(&mut self, function: &mut Rewriter<'_>, copy: OpId, host: &'a Buffer) {
        self.ledger.forget(host, copy);
        let operands = function.op(copy).operands().ids();
        // A copy may name other buffers too, such as a channel.
        for &operand in &operands {
            if let Some(end) = self.end(function.value(operand)) {
                self.ledger.forget(end.buffer, copy);
            }
        }
        function.erase(copy);
        operands.into_iter().for_each(|operand| erase_unused_views(function, operand));
    }
}
