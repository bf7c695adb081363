//! Where each tensor lies, and who may write there.
//!
//! A tensor and its views have one *home*, which counts the uses of them that are not converted yet. Ops are converted
//! in the order in which they run, so one that is the only such use, and runs once for each time that the home is made,
//! is the last to need the contents. A home that has a name which isn't counted is *pinned*, and is never written.

use std::iter::successors;

use smallvec::SmallVec;

use crate::interfaces::Carrier;
use crate::ir::{BlockId, Body, OpId, OpRef, RegionRef, Table, ValueId, ValueRef};

/// How many uses of a tensor, and how many ops around each, are looked at to see that they are in other branches.
const MOST_USES: usize = 16;
const DEEPEST: usize = 16;

/// What the last user of a tensor may do with its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rights {
    Read,
    /// Write it. The program has offered the memory for that.
    Write,
    /// Write it or hand it on. It is all of an allocation that bufferization has made.
    Own,
}

#[derive(Clone, Copy)]
pub(super) struct Location {
    pub buffer: ValueId,
    pub rights: Rights,
    /// Whether nothing has been written, so that any new buffer would do as well.
    pub is_undefined: bool,
    home: usize,
}

struct Home {
    block: Option<BlockId>,
    pending: usize,
    is_pinned: bool,
}

#[derive(Default)]
pub(super) struct Homes {
    locations: Table<ValueId, Option<Location>>,
    homes: Vec<Home>,
    converted: Table<OpId, bool>,
}

impl Homes {
    /// Where `tensor` lies, unless it is still made as a tensor.
    pub fn of(&self, tensor: ValueId) -> Option<Location> {
        self.locations[tensor]
    }

    /// Gives `tensor` a home of its own, which is made in `block`.
    pub fn settle(&mut self, tensor: ValueRef<'_>, buffer: ValueId, rights: Rights, block: Option<BlockId>) {
        self.locations[tensor.id()] = Some(Location { buffer, rights, is_undefined: false, home: self.homes.len() });
        self.homes.push(Home { block, pending: tensor.uses().count(), is_pinned: false });
    }

    /// Lets `view` share the home of `source`.
    pub fn share(&mut self, view: ValueRef<'_>, buffer: ValueId, source: Location, rights: Rights) {
        self.locations[view.id()] = Some(Location { buffer, rights, ..source });
        self.homes[source.home].pending += view.uses().count();
    }

    /// Lets `tensor` lie in `view`, in the home of `holder`, from `op` on. That is only done if it frees the old home,
    /// and if all that are still to use it are nests in the same block, which take any layout.
    pub fn move_in(&mut self, op: OpRef<'_>, tensor: ValueRef<'_>, view: ValueId, holder: ValueId) {
        let Some((old, new)) = self.of(tensor.id()).zip(self.of(holder)) else { return };
        let home = &self.homes[old.home];
        if old.rights != Rights::Own || old.is_undefined || home.is_pinned || !(2..=MOST_USES).contains(&home.pending) {
            return;
        }
        let is_near = |user: &OpRef<'_>| *user == op || (user.def().is_structured() && user.block() == op.block());
        let count = tensor.users().filter(|user| !self.converted[user.id()]).filter(is_near).count();
        if count == home.pending && home.block == op.block().map(|block| block.id()) {
            self.homes[old.home].pending = 0;
            self.homes[new.home].pending += count;
            self.locations[tensor.id()] = Some(Location { buffer: view, rights: Rights::Read, ..new });
        }
    }

    pub fn mark_undefined(&mut self, tensor: ValueId) {
        self.locations[tensor].iter_mut().for_each(|location| location.is_undefined = true);
    }

    pub fn pin(&mut self, tensor: ValueId) {
        self.of(tensor).into_iter().for_each(|location| self.homes[location.home].is_pinned = true);
    }

    /// Notes that one use of `tensor` is gone.
    pub fn release(&mut self, tensor: ValueId) {
        self.of(tensor).into_iter().for_each(|location| self.homes[location.home].pending -= 1);
    }

    /// Undoes [`Homes::release`].
    pub fn retain(&mut self, tensor: ValueId) {
        self.of(tensor).into_iter().for_each(|location| self.homes[location.home].pending += 1);
    }

    /// Notes that `op`, with all that is left in it, is converted.
    pub fn retire(&mut self, op: OpRef<'_>) {
        for each in op.walk() {
            self.converted[each.id()] = true;
            each.operands().filter(|value| value.ty().is_tensor()).for_each(|value| self.release(value.id()));
        }
    }

    /// Whether the memory of `tensor` comes from `region` itself, and not from around it.
    pub fn is_local_to(&self, tensor: ValueId, region: Option<RegionRef<'_>>, body: &Body) -> bool {
        let block = self.of(tensor).and_then(|location| self.homes[location.home].block);
        block.is_none_or(|block| body.block(block).region() == region)
    }

    /// Whether `op` is in the block in which the memory of `tensor` is made, at any depth.
    pub fn encloses(&self, tensor: ValueId, op: OpRef<'_>) -> bool {
        let block = self.of(tensor).and_then(|location| self.homes[location.home].block);
        block.is_some_and(|block| op.body().block(block).ancestor_of(op).is_some())
    }

    /// What `op`, which uses `tensor`, may do with its buffer.
    pub fn rights(&self, op: OpRef<'_>, tensor: ValueRef<'_>) -> Rights {
        let Some(Location { rights, home, .. }) = self.of(tensor.id()) else { return Rights::Read };
        let home = &self.homes[home];
        let is_last = match op.block().map(|block| block.id()) == home.block {
            true => home.pending == 1,
            false => rights == Rights::Own && self.is_last_in_branch(op, tensor, home),
        };
        if is_last && !home.is_pinned { rights } else { Rights::Read }
    }

    /// Whether only choices lie between `home` and `op`, and all other uses are in the branches that aren't taken.
    fn is_last_in_branch(&self, op: OpRef<'_>, tensor: ValueRef<'_>, home: &Home) -> bool {
        let regions_around = |op| successors(Some(op), |op: &OpRef<'_>| op.parent()).take(DEEPEST);
        let mut path = SmallVec::<[RegionRef<'_>; 4]>::new();
        for each in regions_around(op).take_while(|each| each.block().map(|block| block.id()) != home.block) {
            let is_choice = each.parent().is_some_and(|parent| parent.interface() == Some(&Carrier::Choice));
            match each.parent_region().filter(|region| is_choice && region.single_block().is_some()) {
                Some(region) if path.len() + 1 < DEEPEST => path.push(region),
                _ => return false,
            }
        }
        let is_elsewhere = |user: OpRef<'_>| {
            let mut regions = user.ancestors().take(DEEPEST).filter_map(OpRef::parent_region);
            regions.any(|other| path.iter().any(|own| *own != other && own.parent() == other.parent()))
        };
        let others = tensor.users().take(MOST_USES).filter(|user| !self.converted[user.id()] && is_elsewhere(*user));
        others.count() + 1 == home.pending
    }
}
