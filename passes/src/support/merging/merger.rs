//! The steps that all kinds of merges share: finding a link's ends, keeping the host allocated, and the change itself.

use tenure_core::interfaces::{BufferBuilder, ViewKind};
use tenure_core::ir::{Attr, Body, OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use tenure_core::memory::{AccessKind, Buffer, Footprint, LiveIntervals, Position};

use super::ledger::{Ledger, Life};
use super::links::{Link, LinkKind, Links};
use crate::support::allocations::{erase_buffer, sole_free};
use crate::support::headroom::{Effort, Growth};
use crate::support::relocation::Relocation;
use crate::support::views::{LONGEST_CHAIN, erase_unused_views, is_same_place};

/// One end of a link.
pub(super) struct End<'a> {
    pub buffer: &'a Buffer,
    pub value: ValueId,
    pub footprint: Footprint,
}

/// A merge that keeps the program's meaning, if its host can be allocated for long enough.
pub(super) struct Proposal<'a, 'p> {
    pub link: &'p Link,
    pub guest: &'p End<'a>,
    pub host: &'p End<'a>,
    pub life: Life,
    /// The op of the link's block before which the host must be ready.
    pub anchor: OpId,
    /// The last position at which the host is needed.
    pub until: Position,
}

/// What it takes to keep a host allocated for a guest.
pub(super) struct Lease {
    pub growth: Growth,
    /// The host's free, and the op after which it goes.
    later_free: Option<(OpId, OpId)>,
}

/// The op and the property that set the alignment of `buffer`. An op that may hand back an operand has no say in it.
fn alignment_setting(function: &Body, buffer: &Buffer) -> Option<(OpId, &'static str)> {
    let op = Some(function.op(buffer.allocation?)).filter(|op| op.aliases().next().is_none())?;
    Some((op.id(), op.alignment_property()?))
}

/// The state of one sweep.
pub(super) struct Merger<'a> {
    pub live: &'a LiveIntervals,
    pub ledger: Ledger<'a>,
    builder: &'static dyn BufferBuilder,
    pub effort: Effort,
    pub links: Links,
    /// See [`Merged::held_back`](super::Merged::held_back).
    pub held_back: usize,
}

impl<'a> Merger<'a> {
    pub fn new(
        function: &Body,
        live: &'a LiveIntervals,
        builder: &'static dyn BufferBuilder,
        links: Links,
        effort: Effort,
    ) -> Self {
        Self { live, ledger: Ledger::new(function, live), builder, effort, links, held_back: 0 }
    }

    fn end(&self, value: ValueRef<'_>) -> Option<End<'a>> {
        let (buffer, footprint) = self.live.locate(value, LONGEST_CHAIN)?;
        Some(End { buffer, value: value.id(), footprint })
    }

    /// What the link reads and what it writes, unless it is gone or they are parts of one buffer.
    pub fn ends(&self, function: &Body, link: &Link) -> Option<[End<'a>; 2]> {
        let op = function.has_op(link.op).then(|| function.op(link.op))?;
        let (input, output) = (self.end(op.operand(link.input))?, self.end(op.operand(link.output))?);
        (input.buffer.index != output.buffer.index).then_some([input, output])
    }

    /// The life of `guest` at `position`, if it may move.
    pub fn movable_life(&mut self, guest: &End<'a>, position: Position) -> Option<Life> {
        let buffer = guest.buffer;
        let is_local = buffer.is_tracked() && !buffer.is_returned();
        is_local.then(|| self.ledger.life_at(buffer, position)).flatten().filter(Life::may_move)
    }

    /// The op that had `position`, unless it is gone.
    pub fn op_at<'f>(&self, function: &'f Body, position: Position) -> Option<OpRef<'f>> {
        Some(self.live.timeline().op_at(position)).filter(|&op| function.has_op(op)).map(|op| function.op(op))
    }

    /// The last position of the op that is running at `position`. A structured op writes while its payload runs.
    pub fn end_of_op_at(&self, position: Position) -> Position {
        let write = |position| self.live.slots(self.live.timeline().op_at(position)).write;
        let end = write(position);
        if end + 1 < self.live.timeline().end() && write(end + 1) == end + 1 { end + 1 } else { end }
    }

    /// Whether `op` could write its operand at `output` into `place` without disturbing what it reads or writes there.
    /// If `output` is `place`, and `place` is not among its inputs, this asks whether nothing else touches it.
    pub fn can_write_over(&mut self, op: OpRef<'_>, output: usize, place: &End<'a>) -> bool {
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
    pub fn lease(&mut self, function: &Body, proposal: &Proposal<'a, '_>) -> Option<Lease> {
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
        // Only the last free can move. Another that leaves the host alone may still tell it from the guest.
        let last_free = host.buffer.exclusive.then(|| sole_free(function, host.buffer)).flatten();
        let end = last_free.map_or(until + 1, |free| self.live.slots(free).read.min(until + 1));
        if self.live.may_access(host.buffer, self.live.slots(anchor).read..end).free {
            return None;
        }
        let mut later_free = None;
        if host.buffer.exclusive {
            let allocated = self.ledger.allocated(host.buffer);
            growth.earlier = self.live.slots(anchor).read.min(allocated.start)..allocated.start;
            if let Some(free) = last_free.filter(|_| allocated.end <= until + 1) {
                let last = self.op_at(function, until)?;
                let last = function.op(free).block()?.ancestor_of(last).filter(|op| op.next().is_some())?;
                growth.later = allocated.end..allocated.end.max(self.live.slots(last.id()).write + 1);
                later_free = Some((free, last.id()));
            }
        }
        self.ledger.headroom.allows(function, &growth, self.effort).then_some(Lease { growth, later_free })
    }

    /// Plans to give the life's users the host's memory, as `view` shows it.
    pub fn relocation(&mut self, function: &Body, proposal: &Proposal<'a, '_>, view: &ViewKind) -> Option<Relocation> {
        let Proposal { link, guest, host, .. } = *proposal;
        let mut uses = self.ledger.try_uses(guest.buffer, &proposal.life)?;
        uses.retain(|&(op, _)| op != link.op || link.kind == LinkKind::InPlace);
        let ty = match function.value(host.value).ty() {
            ty if *view == ViewKind::Same => ty,
            ty => self.builder.view_type(ty, view, &[])?,
        };
        let plan = Relocation::plan(self.builder, function.value(guest.value), ty, uses)?;
        let can_align = || {
            alignment_setting(function, host.buffer).is_some()
                && host.footprint == Footprint::Whole
                && plan.keeps_layout()
        };
        (!plan.needs_alignment() || guest.buffer.alignment.is_none() || can_align()).then_some(plan)
    }

    /// Carries out a proposal whose host is ready before its anchor.
    pub fn commit(&mut self, function: &mut Rewriter<'_>, proposal: &Proposal<'a, '_>, lease: Lease, plan: Relocation) {
        let Proposal { link, guest, host, anchor, .. } = *proposal;
        let alignment = guest.buffer.allocation.and_then(|op| function.op(op).alignment());
        if let Some((allocation, property)) = alignment_setting(function, host.buffer)
            && function.op(allocation).alignment() < alignment
        {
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
    pub fn settle(&mut self, function: &mut Rewriter<'_>, proposal: &Proposal<'a, '_>, lease: Lease) {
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
    pub fn erase_copy(&mut self, function: &mut Rewriter<'_>, copy: OpId, host: &'a Buffer) {
        let operands = function.op(copy).operands().ids();
        // A copy may name other buffers too, such as a channel. Its view of the host may be too deep to be located.
        let named: Vec<_> = operands.iter().filter_map(|&each| self.end(function.value(each))).collect();
        named.iter().map(|end| end.buffer).chain([host]).for_each(|buffer| self.ledger.forget(buffer, copy));
        function.erase(copy);
        operands.into_iter().for_each(|operand| erase_unused_views(function, operand));
    }
}
