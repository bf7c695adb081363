//! Leaves what a transfer writes in the place that it reads.
//!
//! The transfer starts a live range of its destination and dominates the rest of it. The two hold the same from a copy
//! on, and stay alike if neither is written until that range ends. Or else the source's contents die at the transfer and
//! nothing touches its place during that range, so that the place is free. A transposition is a copy from a view.

use super::{Direction, Merge, Merger, Proposal, Transfer, TransferKind};
use crate::ir::Body;
use crate::memory::aliases::is_injective;
use crate::memory::edits::{LiveRange, Location};
use crate::memory::{Obstacle, Position, Room, require};

impl<'a> Merger<'a> {
    /// The live range of `destination` that `transfer` starts, if it may move, and the last position that needs it.
    pub(super) fn range_after(
        &mut self,
        transfer: &Transfer,
        destination: &Location<'a>,
    ) -> Result<(LiveRange, Position), Obstacle> {
        let slots = self.live.slots(transfer.op);
        let range = self.movable_range(destination, slots.write)?;
        require(range.overwriter == Some(transfer.op), Obstacle::StillRead)?;
        let is_dominated = range.end == slots.write || self.live.timeline().dominates(transfer.op, range.end);
        require(is_dominated, Obstacle::ControlFlow)?;
        require(self.current.has_one_access(destination.buffer, slots.range()), Obstacle::Dependence)?;
        Ok((range, if range.end == slots.write { range.end } else { self.end_of_op_at(range.end) }))
    }

    pub(super) fn can_merge_forward(
        &mut self,
        function: &Body,
        transfer: &Transfer,
        room: Room,
    ) -> Result<Merge<'a>, Obstacle> {
        let (replaced, replacement) = self.ends(function, transfer, Direction::Forward)?;
        let (op, slots) = (function.op(transfer.op), self.live.slots(transfer.op));
        let (range, until) = self.range_after(transfer, &replaced)?;
        let rest = slots.write..until + 1;
        if transfer.kind != TransferKind::InPlace && range.last_write == slots.write {
            self.current.check_unwritten(function, &replacement, rest)?;
        } else {
            self.current.check_dies(function, replacement.buffer, slots.read)?;
            self.check_private(op, function.value(replacement.value))?;
            if transfer.kind == TransferKind::InPlace {
                self.check_overwritable(op, transfer.destination, &replacement)?;
            }
            self.current.check_untouched(function, &replacement, rest)?;
        }
        require(is_injective(function.value(replaced.value)), Obstacle::Overlapping)?;
        let proposal =
            Proposal { transfer: transfer.clone(), replaced, replacement, range, anchor: transfer.op, until };
        let extension = self.extension(function, &proposal, room)?;
        self.relocate(function, proposal, extension, room)
    }
}
