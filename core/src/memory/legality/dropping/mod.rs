//! Whether writes and buffers can be dropped.
//!
//! A write is dead if on every path from it each of its elements is overwritten or freed before anything may read it;
//! see [`search`]. Removing it lets older contents through only to reads that would have seen it, and there are none,
//! so any number of dead writes can go together. An op goes if dead writes are all that it does. If it does more, and
//! is a structured op, it loses those outputs; see [`outputs`].

mod buffers;
mod needed;
mod outputs;
mod search;
mod trivial;

use smallvec::SmallVec;

pub use self::buffers::{UnreadBuffers, can_drop_buffers};
use self::needed::{Needed, only_reads};
use self::outputs::Narrowing;
use self::search::{Scratch, Search};
pub use self::trivial::{NoOp, can_drop_no_op};
use crate::define::Traits;
use crate::interfaces::{Builders, EffectKind, Target};
use crate::ir::{Body, OpId, OpRef, Rewriter, Table};
use crate::memory::{AccessKind, Behaviour, LiveIntervals, Obstacle, ordered_writes, require};

/// A permit to drop the dead writes of one op.
pub struct DeadWrite {
    op: OpId,
    /// `None` if the whole op goes.
    narrowing: Option<Narrowing>,
}

/// The dead writes of one function, gathered so that they go together.
pub struct DeadWrites<'a> {
    live: &'a LiveIntervals,
    /// The writers that go, and the ops inside them. Their reads no longer count.
    removed: Table<OpId, bool>,
    writers: usize,
    narrowings: Vec<Narrowing>,
    scratch: Scratch,
}

impl<'a> DeadWrites<'a> {
    /// None yet, in the function that `live` is about.
    pub fn new(live: &'a LiveIntervals) -> Self {
        Self { live, removed: Table::default(), writers: 0, narrowings: Vec::new(), scratch: Scratch::default() }
    }

    /// The ops that write, in order.
    pub fn writers(&self) -> Vec<OpId> {
        let mut ops: Vec<_> = ordered_writes(self.live).into_iter().map(|(_, write)| write.op).collect();
        ops.dedup();
        ops
    }

    /// Whether `op`, one of the [writers](DeadWrites::writers), can go or lose some outputs.
    pub fn can_drop(&mut self, op: OpRef<'_>) -> Result<DeadWrite, Obstacle> {
        let (live, slot) = (self.live, self.live.slots(op.id()).write);
        require(!live.behaviour(op.id()).contains(Behaviour::UNDECLARED), Obstacle::OtherEffects)?;
        let mut dead: SmallVec<[usize; 2]> = SmallVec::new();
        for (index, value) in op.operands().enumerate() {
            let Some(buffer) = live.buffer_of(value.id()) else { continue };
            let own = buffer.accesses_in(slot..slot + 1).iter();
            let mut writes = own.filter(|it| it.kind == AccessKind::Write && it.operand == Some(index)).peekable();
            let is_written = writes.peek().is_some();
            let mut search =
                |write| Search::new(op.body(), live, &self.removed, buffer, write, &mut self.scratch).finds_no_read();
            dead.extend((is_written && writes.all(&mut search)).then_some(index));
        }
        require(!dead.is_empty(), Obstacle::StillRead)?;
        let narrowing = (!self.does_nothing_else(op, &dead)).then(|| Narrowing::new(op, &dead, live)).transpose()?;
        Ok(DeadWrite { op: op.id(), narrowing })
    }

    /// Whether `op` only reads, apart from writing the operands at `dead`.
    fn does_nothing_else(&self, op: OpRef<'_>, dead: &[usize]) -> bool {
        let live = self.live;
        let mut writes =
            live.flow().behaviours.effects(op.id()).into_iter().flatten().filter(|it| it.kind == EffectKind::Write);
        op.is_unused()
            && !op.has(Traits::TERMINATOR)
            && (live.behaviour(op.id()) - Behaviour::WRITES).is_passive()
            && writes.all(|write| matches!(write.target, Target::Operand(index) if dead.contains(&index)))
            && op
                .walk()
                .skip(1)
                .all(|it| only_reads(it, live.behaviour(it.id())) && !live.timeline().is_unordered(it.id()))
    }

    /// Counts `write` as gone, for the questions that follow.
    pub fn accept(&mut self, function: &Body, write: DeadWrite) {
        match write.narrowing {
            Some(narrowing) => self.narrowings.push(narrowing),
            None => {
                function.op(write.op).walk().for_each(|each| self.removed[each.id()] = true);
                self.writers += 1;
            }
        }
    }

    /// Drops all that were accepted, with what only served them. Gives how many ops and how many outputs went.
    pub fn apply(self, function: &mut Rewriter<'_>, builders: &Builders) -> (usize, usize) {
        if self.writers > 0 {
            let dead = Needed::new(function, self.live, |op| self.removed[op.id()]).rest();
            function.erase_all(&dead);
        }
        let narrow = |builder| self.narrowings.iter().map(|each| each.apply(function, builder)).sum();
        (self.writers, builders.get().map_or(0, narrow))
    }
}
