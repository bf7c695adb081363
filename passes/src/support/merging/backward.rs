//! Computes what a link reads in the place that it writes.
//!
//! The link overwrites that place, so what the place holds just before is of no use to anyone after. If the guest's
//! whole life lies in the link's block, the link runs whenever the guest is written, and if nothing touches the place
//! from the start of that life to the link, nobody sees the place being used for it. Two things may touch it:
//!
//! - Writes that depend on no memory, such as the fill of a padded buffer's border. They move ahead of the guest.
//! - The op that starts the guest's life may read the place, if it can work in place.
//!
//! The guest may outlive a copy, as long as neither it nor the place is written again meanwhile.

use tenure_core::interfaces::ViewKind;
use tenure_core::ir::{Body, OpId, Rewriter};
use tenure_core::memory::AccessKind;

use super::hoist::Hoist;
use super::links::{Link, LinkKind, Links};
use super::merger::{End, Merger, Proposal};
use crate::support::nesting::crosses_parallel_loop;
use crate::support::views::{have_same_shape, is_injective, is_same_place, is_self_copy, may_be_out_of_bounds};

impl<'a> Merger<'a> {
    pub(super) fn merge_backward(&mut self, function: &mut Rewriter<'_>, link: &Link) -> Option<()> {
        let [guest, host] = &self.ends(function, link)?;
        let is_wanted = match link.kind {
            LinkKind::Copy => self.links != Links::InPlace || !host.buffer.exclusive || host.buffer.is_returned(),
            LinkKind::Transposition(_) | LinkKind::Broadcast(_) => false,
            LinkKind::InPlace => true,
        };
        let (op, slots) = (function.op(link.op), self.live.slots(link.op));
        let life = is_wanted.then(|| self.movable_life(guest, slots.read))??;

        let block = op.block()?;
        let inside = self.live.slots(block.parent()?.id()).read + 1..self.live.slots(block.last()?.id()).read;
        if !inside.contains(&life.start) || !inside.contains(&life.end) || life.start >= slots.read {
            return None;
        }
        let anchor = block.ancestor_of(self.op_at(function, life.start)?)?.id();
        let outlives = life.end > slots.read;
        let until = if outlives { self.end_of_op_at(life.end) } else { slots.write };
        if life.last_write >= slots.read || (outlives && link.kind != LinkKind::Copy) {
            return None;
        }
        let proposal = Proposal { link, guest, host, life, anchor, until };
        let lease = self.lease(function, &proposal)?;

        let (source, place) = (function.value(guest.value), function.value(host.value));
        let first = self.live.slots(anchor).read;
        let is_safe = is_injective(source)
            && is_injective(place)
            && !crosses_parallel_loop(self.live, op, place)
            && self.can_write_over(op, link.output, guest)
            && self.only_writes(function, link, host)
            && !self.ledger.touches(function, host, slots.write + 1..until + 1, AccessKind::Write);
        is_safe.then_some(())?;

        let opener = self.opener_in_place(function, &proposal);
        let start = opener.map_or(first, |op| self.live.slots(op).write);
        let mut hoist = Hoist::new(function, self.live, host.buffer, anchor);
        // What an earlier merge has moved to just before the link has the link's own position.
        let writes = self.ledger.up_to_last_touch(function, host, start..slots.read + 1)?;
        (writes.is_empty() || opener.is_none()).then_some(())?;
        // A check in between may be what keeps the early writes in bounds.
        let filled = writes.iter().filter_map(|(_, entry)| Some(function.op(entry.op).operand(entry.operand?)));
        let needs_check = !have_same_shape(source, place) || filled.chain([place]).any(may_be_out_of_bounds);
        (!needs_check || !self.ledger.may_abort(function, first..slots.write)).then_some(())?;
        hoist.add_value(host.value)?;
        writes.iter().try_for_each(|(_, entry)| hoist.add_write(entry))?;
        let hoisted = hoist.finish();
        let plan = self.relocation(function, &proposal, &ViewKind::Same)?;

        hoisted.apply(function);
        self.ledger.hoist(host.buffer, &writes, first);
        self.commit(function, &proposal, lease, plan);
        if let Some(op) = opener.filter(|&op| is_self_copy(function.op(op))) {
            self.erase_copy(function, op, host.buffer);
        }
        Some(())
    }

    /// Whether the link does nothing to `place` but write its output there.
    fn only_writes(&mut self, function: &Body, link: &Link, place: &End<'a>) -> bool {
        let op = function.op(link.op);
        self.can_write_over(op, link.output, place) && !self.names(op.id(), function, place, link.output)
    }

    /// Whether an operand of `op` other than the one at `except` is `place`.
    fn names(&self, op: OpId, function: &Body, place: &End<'a>, except: usize) -> bool {
        let place = function.value(place.value);
        function.op(op).operands().enumerate().any(|(index, operand)| index != except && is_same_place(operand, place))
    }

    /// The op that starts the guest's life, if it reads the host's place and can write over it.
    fn opener_in_place(&mut self, function: &Body, proposal: &Proposal<'a, '_>) -> Option<OpId> {
        let op = function.op(proposal.life.overwriter.filter(|&op| op == proposal.anchor)?);
        let guest = function.value(proposal.guest.value);
        let output = op.operands().position(|operand| is_same_place(operand, guest))?;
        let reads_place = self.names(op.id(), function, proposal.host, output);
        let slots = self.live.slots(op.id());
        let is_only_use = self.ledger.count_accesses(proposal.guest.buffer, slots.range()) == 1;
        (reads_place && is_only_use && self.can_write_over(op, output, proposal.host)).then_some(op.id())
    }
}
