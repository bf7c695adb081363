//! Computes what a transfer reads in the place that it writes.
//!
//! The transfer overwrites that place, so what the place holds just before is of no use to anyone after. If the source's
//! whole live range lies in the transfer's block, the transfer runs whenever the source is written, and if nothing
//! touches the place from the start of that range to the transfer, nobody sees the place being used for it. Two things
//! may touch it:
//!
//! - Writes that depend on no memory, such as the fill of a padded buffer's border. They move ahead of the range.
//! - The op that starts the range may read the place, if it can work in place.
//!
//! The source may outlive a copy, as long as neither it nor the place is written again meanwhile.

use super::hoist::{Hoist, Hoisted};
use super::{Direction, Merge, Merger, Proposal, Transfer, TransferKind};
use crate::ir::{Body, OpId, OpRef, ValueRef};
use crate::memory::aliases::{have_same_shape, is_injective, is_same_place, may_be_out_of_bounds};
use crate::memory::edits::CurrentAccess;
use crate::memory::{Obstacle, Room, require};

/// What it takes to have the destination ready at the start of the source's live range.
pub(super) struct Preparation {
    pub hoisted: Hoisted,
    /// The writes among those ops.
    pub writes: Vec<CurrentAccess>,
    /// The op that starts the range, if it reads the destination.
    pub opener: Option<OpId>,
}

/// Whether an operand of `op` other than the one at `except` is `place`.
fn names(op: OpRef<'_>, place: ValueRef<'_>, except: usize) -> bool {
    op.operands().enumerate().any(|(index, operand)| index != except && is_same_place(operand, place))
}

impl<'a> Merger<'a> {
    pub(super) fn can_merge_backward(
        &mut self,
        function: &Body,
        transfer: &Transfer,
        room: Room,
    ) -> Result<Merge<'a>, Obstacle> {
        require(matches!(transfer.kind, TransferKind::Copy | TransferKind::InPlace), Obstacle::Layout)?;
        let (replaced, replacement) = self.ends(function, transfer, Direction::Backward)?;
        let (op, slots) = (function.op(transfer.op), self.live.slots(transfer.op));
        let range = self.movable_range(&replaced, slots.read)?;
        let anchor = op.block().and_then(|block| {
            let inside = self.live.slots(block.parent()?.id()).read + 1..self.live.slots(block.last()?.id()).read;
            (inside.contains(&range.start) && inside.contains(&range.end) && range.start < slots.read).then_some(())?;
            Some(block.ancestor_of(self.op_at(function, range.start)?)?.id())
        });
        let (anchor, outlives) = (anchor.ok_or(Obstacle::ControlFlow)?, range.end > slots.read);
        let until = if outlives { self.end_of_op_at(range.end) } else { slots.write };
        require(
            range.last_write < slots.read && (!outlives || transfer.kind == TransferKind::Copy),
            Obstacle::StillRead,
        )?;
        let proposal = Proposal { transfer: transfer.clone(), replaced, replacement, range, anchor, until };
        let extension = self.extension(function, &proposal, room)?;

        let place = function.value(proposal.replacement.value);
        require(is_injective(function.value(proposal.replaced.value)), Obstacle::Overlapping)?;
        self.check_private(op, place)?;
        self.check_overwritable(op, transfer.destination, &proposal.replaced)?;
        self.check_overwritable(op, transfer.destination, &proposal.replacement)?;
        require(!names(op, place, transfer.destination), Obstacle::Dependence)?;
        self.current.check_unwritten(function, &proposal.replacement, slots.write + 1..until + 1)?;
        let preparation = Some(self.prepare(function, &proposal)?);
        Ok(Merge { preparation, ..self.relocate(function, proposal, extension, room)? })
    }

    fn prepare(&mut self, function: &Body, proposal: &Proposal<'a>) -> Result<Preparation, Obstacle> {
        let Proposal { replaced, replacement, anchor, .. } = proposal;
        let (slots, first) = (self.live.slots(proposal.transfer.op), self.live.slots(*anchor).read);
        let opener = self.opener_in_place(function, proposal);
        let start = opener.map_or(first, |op| self.live.slots(op).write);
        // What an earlier merge has moved to just before the transfer has the transfer's own position.
        let writes = self.current.up_to_last_touch(function, replacement, start..slots.read + 1)?;
        require(writes.is_empty() || opener.is_none(), Obstacle::Dependence)?;
        // A check in between may be what keeps the early writes in bounds.
        let (source, place) = (function.value(replaced.value), function.value(replacement.value));
        let filled = writes.iter().filter_map(|write| Some(function.op(write.op).operand(write.operand?)));
        let shapes = self.live.shapes();
        let needs_check =
            !have_same_shape(source, place, shapes) || filled.chain([place]).any(|it| may_be_out_of_bounds(it, shapes));
        require(!needs_check || !self.current.may_abort(first..slots.write), Obstacle::Guarded)?;
        let mut hoist = Hoist::new(function, self.live, replacement.buffer, *anchor);
        hoist.add_value(replacement.value).ok_or(Obstacle::NotAvailable)?;
        writes.iter().try_for_each(|write| hoist.add_write(write)).ok_or(Obstacle::Dependence)?;
        Ok(Preparation { hoisted: hoist.finish(), writes, opener })
    }

    /// The op that starts the live range, if it reads the destination's place and can write over it.
    fn opener_in_place(&mut self, function: &Body, proposal: &Proposal<'a>) -> Option<OpId> {
        let op = function.op(proposal.range.overwriter.filter(|&op| op == proposal.anchor)?);
        let source = function.value(proposal.replaced.value);
        let output = op.operands().position(|operand| is_same_place(operand, source))?;
        let works_in_place = names(op, function.value(proposal.replacement.value), output)
            && self.current.has_one_access(proposal.replaced.buffer, self.live.slots(op.id()).range())
            && self.check_overwritable(op, output, &proposal.replacement).is_ok();
        works_in_place.then_some(op.id())
    }
}
