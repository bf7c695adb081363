//! What it takes to keep a replacement allocated, and aligned, for the live range that it takes on.

use super::{Merger, Proposal, TransferKind};
use crate::ir::{Body, OpId};
use crate::memory::edits::{Location, Relocation};
use crate::memory::pressure::Growth;
use crate::memory::{Buffer, Footprint, Obstacle, Room, require, sole_free};

pub(super) struct Extension {
    pub growth: Growth,
    /// The replacement's free, and the op after which it goes.
    pub later_free: Option<(OpId, OpId)>,
    /// Its allocation, the property there that sets the alignment, and the greater one that it gets.
    pub alignment: Option<(OpId, &'static str, u64)>,
}

/// The alignment that the allocation of `buffer` asks for by now.
fn alignment(function: &Body, buffer: &Buffer) -> Option<u64> {
    function.op(buffer.allocation?).alignment()
}

/// The op and the property that set the alignment of `buffer`. An op that may hand back an operand has no say in it.
fn alignment_setting(function: &Body, buffer: &Buffer) -> Option<(OpId, &'static str)> {
    let op = Some(function.op(buffer.allocation?)).filter(|op| op.aliases().next().is_none())?;
    Some((op.id(), op.alignment_property()?))
}

impl<'a> Merger<'a> {
    /// How the replacement is kept allocated for the proposal, if the peak allows it.
    pub(super) fn extension(
        &mut self,
        function: &Body,
        proposal: &Proposal<'a>,
        room: Room,
    ) -> Result<Extension, Obstacle> {
        let Proposal { transfer, replaced, replacement, range, anchor, until } = proposal;
        let (buffer, first) = (replacement.buffer, self.live.slots(*anchor).read);
        // Only the last free can move. Another that leaves the replacement alone may still tell it from the replaced.
        let last_free = buffer.exclusive.then(|| sole_free(function, buffer)).flatten();
        let end = last_free.map_or(until + 1, |free| self.live.slots(free).read.min(until + 1));
        require(!self.live.may_access(buffer, first..end).free, Obstacle::FreedMeanwhile)?;

        let allocated = if buffer.exclusive { self.current.allocated(buffer) } else { buffer.allocated.clone() };
        let (mut extended, mut later_free) = (allocated.clone(), None);
        if buffer.exclusive {
            extended.start = extended.start.min(first);
        }
        if let Some(free) = last_free.filter(|_| allocated.end <= until + 1) {
            let last = self.op_at(function, *until).and_then(|last| function.op(free).block()?.ancestor_of(last));
            let last = last.filter(|op| op.next().is_some()).ok_or(Obstacle::ControlFlow)?.id();
            extended.end = extended.end.max(self.live.slots(last).write + 1);
            later_free = Some((free, last));
        }

        let is_whole = |end: &Location<'_>| {
            let root = function.value(end.buffer.root).ty();
            end.footprint == Footprint::Whole && root.as_memref().is_none_or(|ty| ty.has_identity_layout())
        };
        let is_released = self.current.goes_with(function, replaced.buffer, range);
        let is_alike =
            replaced.buffer.memory_space == buffer.memory_space && !matches!(transfer.kind, TransferKind::Broadcast(_));
        let growth = Growth {
            buffer: buffer.index,
            allocated,
            extended,
            padding: self.current.headroom.padding(buffer.index),
            released: is_released.then(|| (replaced.buffer.index, self.current.allocated(replaced.buffer))),
            is_same_size: is_alike && is_whole(replaced) && is_whole(replacement),
            reference: transfer.op,
        };
        require(self.current.headroom.allows(function, &growth, room), Obstacle::RaisesPeak)?;
        Ok(Extension { growth, later_free, alignment: None })
    }

    /// Gives the replacement the alignment of the replaced if the peak allows it. Fails if not, and a user needs it.
    pub(super) fn align(
        &self,
        function: &Body,
        proposal: &Proposal<'a>,
        plan: &Relocation,
        extension: Extension,
        room: Room,
    ) -> Result<Extension, Obstacle> {
        let buffer = proposal.replacement.buffer;
        let Some(wanted) = alignment(function, proposal.replaced.buffer) else { return Ok(extension) };
        let is_needed = plan.needs_alignment();
        let keeps_offsets = proposal.replacement.footprint == Footprint::Whole && plan.keeps_layout();
        require(!is_needed || keeps_offsets, Obstacle::Alignment)?;
        let setting = alignment_setting(function, buffer);
        if setting.is_some() && alignment(function, buffer) >= Some(wanted) {
            return Ok(extension);
        }
        let padding = if buffer.is_on_heap() { wanted.max(extension.growth.padding) } else { 0 };
        let growth = Growth { padding, ..extension.growth.clone() };
        // Other code that is to free the buffer may get only its aligned address, as a bare pointer.
        let stays_here = buffer.exclusive
            && !buffer.is_returned()
            && buffer.frees().all(|op| function.op(op).plain_free().is_some());
        // The padding of a buffer that is never freed leaks with it, unless it replaces as much that leaked before.
        let leaks = |buffer: &Buffer| buffer.is_on_heap() && buffer.frees().next().is_none();
        let stays_here = stays_here && (!leaks(buffer) || leaks(proposal.replaced.buffer) && growth.released.is_some());
        // On a path that passes the replaced by, nothing makes up for the padding.
        let home = function.value(proposal.replaced.buffer.root).block();
        let is_offset = |op| !buffer.is_on_heap() || home.is_some_and(|it| function.op(op).ancestor_in(it).is_some());
        let setting = setting.filter(|&(op, _)| is_offset(op));
        match setting.filter(|_| stays_here && self.current.headroom.allows(function, &growth, room)) {
            Some((op, property)) => Ok(Extension { growth, alignment: Some((op, property, wanted)), ..extension }),
            None => require(!is_needed, Obstacle::Alignment).map(|()| extension),
        }
    }
}
