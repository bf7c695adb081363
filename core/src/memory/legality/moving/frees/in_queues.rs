//! Frees that wait for a token and give one, as those in a device's queue of work do.
//!
//! A queue is a run of such ops in one block, each of which alone waits for the one before. A free can go right behind
//! the last user of its buffer, in that op's queue, if all other work on the buffer is ahead in the same queue or has
//! been waited for by then.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::last_use::MOST_ALIASES;
use super::{Action, FreeMove, Frees, Spot, is_owned};
use crate::ir::{OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use crate::memory::aliases::Loan;
use crate::memory::{Behaviour, Obstacle, require};

/// A free in a queue.
#[derive(Clone, Copy)]
pub struct QueuedFree<'a> {
    op: OpRef<'a>,
    buffer: ValueRef<'a>,
    /// The nearest op before it that is no such free.
    follows: Option<OpRef<'a>>,
}

/// The queues of a function.
pub struct Queues<'f, 'a> {
    frees: &'f Frees<'a>,
    queued: Vec<QueuedFree<'a>>,
    /// For each op in a queue, the first of that queue.
    heads: FxHashMap<OpId, OpId>,
    loans: FxHashMap<ValueId, SmallVec<[&'a Loan; 2]>>,
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

impl<'a> Frees<'a> {
    /// The function's queues.
    pub fn queues(&self) -> Queues<'_, 'a> {
        let mut queues =
            Queues { frees: self, queued: Vec::new(), heads: Default::default(), loans: Default::default() };
        if self.flow.loans.is_empty() || self.flow.behaviours.jumps_back() {
            return queues;
        }
        self.flow.loans.iter().for_each(|loan| queues.loans.entry(loan.value).or_default().push(loan));
        for op in self.function.root().walk().filter(|op| op.is_asynchronous()) {
            let token = only(op.awaited()).filter(|token| token.single_use().is_some());
            let ahead = token.and_then(ValueRef::defining_op).filter(|ahead| ahead.block() == op.block());
            let head =
                ahead.filter(|ahead| only(ahead.tokens()) == token).and_then(|ahead| queues.heads.get(&ahead.id()));
            queues.heads.insert(op.id(), head.copied().unwrap_or(op.id()));
            if let Some(buffer) = op.queued_free() {
                let earlier = queues.queued.last().filter(|earlier| Some(earlier.op) == op.previous());
                let follows = earlier.map_or(op.previous(), |earlier| earlier.follows);
                queues.queued.push(QueuedFree { op, buffer, follows });
            }
        }
        queues
    }
}

impl<'a> Queues<'_, 'a> {
    /// The frees in them, in written order.
    pub fn frees(&self) -> &[QueuedFree<'a>] {
        &self.queued
    }

    /// Whether `free` can move up to right behind the last use of its buffer.
    pub fn can_move_up(&self, free: &QueuedFree<'a>) -> Result<FreeMove, Obstacle> {
        let Frees { function, flow, .. } = *self.frees;
        let (root, position) = (flow.base(free.buffer.id()), |op: OpId| self.frees.position(op));
        require(is_owned(flow, root) && flow.sources(root).is_empty(), Obstacle::OtherNames)?;
        require(!flow.is_kept(root), Obstacle::Captured)?;
        // Threads that have the buffer in common may protect it with any op between its last use and its free.
        require(function.value(root).block() == free.op.block(), Obstacle::Dependence)?;
        let aliases = flow.aliases_within(root, MOST_ALIASES).ok_or(Obstacle::OtherNames)?;
        let users = aliases.iter().flat_map(|&alias| function.value(alias).users()).filter(|&user| user != free.op);
        let last = users.max_by_key(|user| position(user.id())).ok_or(Obstacle::NothingToDo)?;
        require(Some(last) != free.follows, Obstacle::NothingToDo)?;

        let is_ahead = last.block() == free.op.block() && position(last.id()) < position(free.op.id());
        require(is_ahead && !flow.behaviours.of(last.id()).contains(Behaviour::FREES), Obstacle::Dependence)?;
        let token = only(last.tokens()).filter(|token| token.ty() == free.op.result(0).ty());
        let token = token.ok_or(Obstacle::Dependence)?.id();
        let is_done = |loan: &&Loan| {
            let is_in_queue = self.heads.get(&loan.start) == self.heads.get(&last.id()) && !loan.outlasts_start;
            let has_ended = loan.completion.wait.is_some_and(|wait| position(wait) < position(last.id()));
            loan.start == free.op.id() || is_in_queue || has_ended
        };
        require(aliases.iter().filter_map(|alias| self.loans.get(alias)).flatten().all(is_done), Obstacle::Captured)?;
        let placement = (Spot::At(Place::After(last.id())), Action::Requeue(free.op.id(), token));
        Ok(FreeMove { birth: self.frees.birth(free.buffer), placements: vec![placement], replaced: Vec::new() })
    }
}

/// Takes `free` out of its queue, and puts it into that of `token`, right behind the op that gives it.
pub(super) fn requeue(function: &mut Rewriter<'_>, free: OpId, token: ValueId) {
    let (op, ahead) = (function.op(free), function.value(token).defining_op().expect("an op gives the token").id());
    let (own, awaited) = (op.result(0).id(), only(op.awaited()).expect("a queued free waits for one token").id());
    let operand = op.operands().position(|operand| operand.id() == awaited).expect("the token is an operand");
    function.replace_uses(own, awaited);
    function.replace_uses(token, own);
    function.set_operand(free, operand, token);
    function.move_op(free, Place::After(ahead));
}
