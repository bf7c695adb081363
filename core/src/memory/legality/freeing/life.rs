//! How long one owner lives: for as long as it or one of its borrowers is used.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::MissingFrees;
use crate::interfaces::Carrier;
use crate::ir::{BlockId, BlockRef, Dominance, OpId, OpRef, Use, ValueId, ValueRef};
use crate::memory::Buffer;
use crate::memory::aliases::Passing;

/// How many uses and edges the searches for all owners of a function may look at together, and how many each may besides.
pub(super) const SHARED_STEPS: usize = 1 << 22;
const OWN_STEPS: usize = 256;

pub(super) struct Life<'a> {
    pub owner: ValueRef<'a>,
    pub home: BlockRef<'a>,
    /// The owner, its borrowers, and their views.
    pub names: FxHashSet<ValueId>,
    /// The borrowers that are received beside a name, and so aren't made from one.
    pub siblings: FxHashSet<ValueId>,
    /// For each block that uses a name, at any depth, the last op that does.
    pub last: FxHashMap<BlockId, Option<OpRef<'a>>>,
    pub live_in: FxHashSet<BlockId>,
    pub live_out: FxHashSet<BlockId>,
    /// The positions of the names among the operands of each terminator and each loop.
    pub passed: FxHashMap<OpId, SmallVec<[usize; 2]>>,
    /// The ops that end the life in the middle of a block: the program's own frees, and loops that it moves into.
    pub ends: FxHashSet<OpId>,
    /// The choices that hold an end or a move, so that each of their branches needs one.
    pub divided: FxHashSet<OpId>,
    /// The ops whose regions use a name.
    holders: FxHashSet<OpId>,
}

struct Search<'a, 's> {
    life: Life<'a>,
    missing: &'s MissingFrees<'s>,
    dominance: &'s Dominance,
    pending: Vec<ValueId>,
    /// The uses that pass the owner itself to a value in its scope, and may yet be moves.
    moves: Vec<Use<'a>>,
    frees: Vec<OpRef<'a>>,
    steps: usize,
}

impl<'a> Life<'a> {
    /// `None` if the owner is best left alone. `shared` is what is left of [`SHARED_STEPS`].
    pub fn new(
        owner: ValueRef<'a>,
        missing: &MissingFrees<'_>,
        dominance: &Dominance,
        shared: &mut usize,
    ) -> Option<Self> {
        let (names, siblings, last, live_in, live_out, passed, ends, divided, holders) = Default::default();
        let life = Self {
            owner,
            home: owner.block()?,
            names,
            siblings,
            last,
            live_in,
            live_out,
            passed,
            ends,
            divided,
            holders,
        };
        let (pending, steps) = (vec![owner.id()], *shared + OWN_STEPS);
        let mut search = Search { life, missing, dominance, pending, moves: Vec::new(), frees: Vec::new(), steps };
        let outcome = search.run();
        *shared = search.steps.min(*shared);
        outcome.map(|()| search.life)
    }

    /// Whether nothing is used after `op` or, if it is a branch, after it has gone to `successor`.
    fn is_final(&self, op: OpRef<'a>, successor: Option<BlockRef<'a>>) -> bool {
        for each in op.ancestors() {
            let Some(block) = each.block() else { break };
            let goes_on = match successor.filter(|_| each == op) {
                Some(next) => self.live_in.contains(&next.id()),
                None => self.live_out.contains(&block.id()),
            };
            if goes_on || self.last.get(&block.id()) != Some(&Some(each)) {
                return false;
            }
            if block.region() == self.home.region() {
                return true;
            }
            if each.parent().is_none_or(|parent| parent.interface() != Some(&Carrier::Choice)) {
                return false;
            }
        }
        false
    }
}

impl<'a> Search<'a, '_> {
    fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.map(drop)
    }

    /// Every pass starts out as a move. One that isn't the last use makes a borrower, whose uses may undo more moves.
    fn run(&mut self) -> Option<()> {
        let first = self.life.owner.defining_op().or(self.life.home.first())?;
        self.missing.owners.live.timeline().is_ordered_in_task(first.id()).then_some(())?;
        while !self.pending.is_empty() {
            while let Some(value) = self.pending.pop() {
                if self.life.names.insert(value) {
                    self.add_name(self.life.owner.body().value(value))?;
                }
            }
            self.spend(self.moves.len())?;
            let mut groups = FxHashSet::default();
            for each in std::mem::take(&mut self.moves) {
                let passing = self.missing.owners.passings(each.user.id(), each.index)[0];
                let successor = (each.user.successors().len() != 0).then(|| each.user.successor(passing.way));
                let is_first = groups.insert((passing.op, passing.group.start));
                if is_first && !self.life.holders.contains(&passing.op) && self.life.is_final(each.user, successor) {
                    self.moves.push(each);
                } else {
                    self.lend(each)?;
                }
            }
        }
        // A use after a free is on another path in a way that only the program knows.
        self.frees.iter().all(|&free| self.life.is_final(free, None)).then_some(())?;
        for end in self.moves.iter().map(|each| each.user).chain(self.frees.iter().copied()) {
            self.life.ends.insert(end.id());
            let around = end.ancestors().take_while(|op| op.parent_region() != self.life.home.region());
            self.life.divided.extend(around.filter_map(OpRef::parent).map(OpRef::id));
        }
        Some(())
    }

    fn add_name(&mut self, name: ValueRef<'a>) -> Option<()> {
        let owners = &self.missing.owners;
        let (flow, owner) = (owners.live.flow(), self.life.owner.id());
        for free in
            owners.live.buffer_of(name.id()).filter(|it| it.root == name.id()).into_iter().flat_map(Buffer::frees)
        {
            // Where the program frees what it was passed, it keeps track of the owner in a way of its own.
            let free = name.body().op(free);
            (name.id() == owner && !owners.is_receiver(owner) && free.plain_free().is_some()).then_some(())?;
            self.frees.push(free);
        }
        let made_from =
            flow.targets(name.id()).iter().filter(|&&it| !owners.is_receiver(it) && !owners.is_allocated(it));
        self.pending.extend(made_from);
        for &sibling in self.missing.siblings.get(&name.id()).into_iter().flatten() {
            self.life.siblings.insert(sibling);
            self.pending.push(sibling);
        }
        for &wait in owners.waits(name.id()) {
            self.note_use(name.body().op(wait))?;
        }
        for each @ Use { user, index } in name.uses() {
            owners.live.timeline().is_ordered_in_task(user.id()).then_some(())?;
            self.note_use(user)?;
            let passings = owners.passings(user.id(), index);
            if user.next().is_none() || !passings.is_empty() {
                self.life.passed.entry(user.id()).or_default().push(index);
            }
            if passings.first().is_some_and(|passing| self.stays_in_scope(user, passing)) {
                match flow.base(name.id()) == owner && owners.can_transfer(owner, user, index) {
                    true => self.moves.push(each),
                    false => self.lend(each)?,
                }
            }
        }
        Some(())
    }

    /// Whether the owner can still be named, and is the same instance, where `passing` leads.
    fn stays_in_scope(&self, user: OpRef<'a>, passing: &Passing) -> bool {
        let home = self.life.home;
        if user.next().is_some() || user.parent_region() != home.region() {
            return true;
        }
        let successor = (user.successors().len() != 0).then(|| user.successor(passing.way));
        successor.is_some_and(|next| next != home && self.dominance.block_dominates(home, next))
    }

    fn lend(&mut self, Use { user, index }: Use<'a>) -> Option<()> {
        for passing in self.missing.owners.passings(user.id(), index) {
            self.pending.push(passing.receiver);
            if user.successors().len() != 0 {
                self.note_block(user.successor(passing.way))?;
            }
        }
        Some(())
    }

    fn note_use(&mut self, user: OpRef<'a>) -> Option<()> {
        for op in user.ancestors() {
            let block = op.block()?;
            self.note_block(block)?;
            let last = self.life.last.entry(block.id()).or_default();
            let was_used = last.is_some();
            *last = last.filter(|&last| op.is_before(last)).or(Some(op));
            if was_used || block.region() == self.life.home.region() {
                break;
            }
            self.life.holders.insert(op.parent()?.id());
        }
        Some(())
    }

    /// Makes the owner live on every path to `block`.
    fn note_block(&mut self, block: BlockRef<'a>) -> Option<()> {
        self.spend(1)?;
        let timeline = self.missing.owners.live.timeline();
        let mut pending = SmallVec::<[BlockId; 8]>::from_iter((!block.is_entry()).then_some(block.id()));
        while let Some(block) = pending.pop() {
            if block != self.life.home.id() && self.life.live_in.insert(block) {
                for &before in timeline.predecessors(block) {
                    self.spend(self.life.owner.body().block(before).last()?.successors().len())?;
                    self.life.live_out.insert(before);
                    pending.push(before);
                }
            }
        }
        Some(())
    }
}
