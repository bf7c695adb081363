//! Leaves what a link writes in the place that it reads.
//!
//! The link starts the guest's life and dominates the rest of it. The two hold the same from a copy on, and stay alike
//! if neither is written until that life ends. Or else the host's contents die at the link and nothing touches its
//! place during that life, so that the guest may do with the place as it likes. A transposition is a copy from a view.

use tenure_core::interfaces::ViewKind;
use tenure_core::ir::Rewriter;
use tenure_core::memory::{AccessKind, Position};

use super::ledger::Life;
use super::links::{Link, LinkKind, Links};
use super::merger::{End, Merger, Proposal};
use super::strides::adds_scattered_accesses;
use crate::support::headroom::Effort;
use crate::support::nesting::crosses_parallel_loop;
use crate::support::views::is_injective;

impl<'a> Merger<'a> {
    /// The life of `guest` that `link` starts, if it may move, and the last position at which it is needed.
    pub(super) fn life_after(&mut self, link: &Link, guest: &End<'a>) -> Option<(Life, Position)> {
        let slots = self.live.slots(link.op);
        let life = self.movable_life(guest, slots.write).filter(|life| life.overwriter == Some(link.op))?;
        let is_dominated = life.end == slots.write || self.live.timeline().dominates(link.op, life.end);
        (is_dominated && self.ledger.count_accesses(guest.buffer, slots.range()) == 1).then_some(())?;
        Some((life, if life.end == slots.write { life.end } else { self.end_of_op_at(life.end) }))
    }

    pub(super) fn merge_forward(&mut self, function: &mut Rewriter<'_>, link: &Link) -> Option<()> {
        let is_wanted = match link.kind {
            LinkKind::Copy | LinkKind::Transposition(_) => self.links != Links::InPlace,
            LinkKind::Broadcast(_) => false,
            LinkKind::InPlace => true,
        };
        let [host, guest] = &is_wanted.then(|| self.ends(function, link))??;
        let (op, slots) = (function.op(link.op), self.live.slots(link.op));
        let (life, until) = self.life_after(link, guest)?;
        let (place, rest) = (function.value(host.value), slots.write..until + 1);
        let is_safe = if link.kind != LinkKind::InPlace && life.last_write == slots.write {
            !self.ledger.touches(function, host, rest, AccessKind::Write)
        } else {
            host.buffer.exclusive
                && self.ledger.life_at(host.buffer, slots.read).is_some_and(|life| life.end == slots.read)
                && is_injective(place)
                && !crosses_parallel_loop(self.live, op, place)
                && (link.kind != LinkKind::InPlace || self.can_write_over(op, link.output, host))
                && !self.ledger.touches(function, host, rest, AccessKind::Read)
        };
        (is_safe && is_injective(function.value(guest.value))).then_some(())?;

        let proposal = Proposal { link, guest, host, life, anchor: link.op, until };
        let lease = self.lease(function, &proposal)?;
        let view = if let LinkKind::Transposition(view) = &link.kind { &**view } else { &ViewKind::Same };
        let plan = self.relocation(function, &proposal, view)?;
        if *view != ViewKind::Same && adds_scattered_accesses(function, &plan, guest.value) {
            self.ledger.headroom.lowers_peak(&lease.growth).then_some(())?;
            if self.effort < Effort::Peak {
                self.held_back += 1;
                return None;
            }
        }
        self.commit(function, &proposal, lease, plan);
        Some(())
    }
}
