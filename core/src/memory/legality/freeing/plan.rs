//! Ends one owner's life on every path: with a free, or by passing its allocation on.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::life::Life;
use super::owners::takes_flags;
use super::{Free, MissingFrees, Spot, Transfer};
use crate::define::Traits;
use crate::ir::{BlockRef, OpRef, Place, ValueId};

/// How many values are followed back from an heir.
const MOST_TIES: usize = 256;

impl MissingFrees<'_> {
    pub(super) fn plan(&mut self, life: &Life<'_>) {
        let (mut pending, mut seen) = (vec![life.home], FxHashSet::default());
        while let Some(block) = pending.pop() {
            let (last, exit) = (life.last.get(&block.id()).copied().flatten(), block.terminator());
            match (last, exit.filter(|exit| exit.successors().len() != 0)) {
                (_, Some(branch)) if last == exit || life.live_out.contains(&block.id()) => {
                    let live = branch.successors().filter(|next| life.live_in.contains(&next.id()));
                    pending.extend(live.filter(|next| seen.insert(next.id())));
                    self.leave_branch(life, branch);
                }
                (None, _) => {
                    let definition = life.owner.defining_op().filter(|_| block == life.home);
                    self.free(
                        life,
                        Spot::At(definition.map_or(Place::Start(block.id()), |op| Place::After(op.id()))),
                        &[],
                    );
                }
                (Some(op), _) if life.divided.contains(&op.id()) => {
                    pending.extend(op.regions().filter_map(|region| region.entry()).filter(|it| seen.insert(it.id())));
                    let empty = op.regions().filter(|it| it.is_empty() && op.def().implicit_terminator().is_some());
                    empty.for_each(|region| self.free(life, Spot::Empty(region.id()), &[]));
                }
                (Some(op), _) if last == exit || life.ends.contains(&op.id()) => {
                    let passed = life.passed.get(&op.id()).map_or(&[][..], |all| all);
                    self.pass_on(life, op, passed, Some(Spot::At(Place::Before(op.id()))));
                }
                (Some(op), _) => self.free(life, Spot::At(Place::After(op.id())), &[]),
            }
        }
    }

    fn free(&mut self, life: &Life<'_>, spot: Spot, heirs: &[ValueId]) {
        let (owner, heirs) = (life.owner.id(), heirs.into());
        let deallocator = self.owners.deallocator(owner).expect("only owners have lives");
        self.frees.push(Free { owner, deallocator, spot, heirs });
    }

    /// Ends the life on each edge of `branch` beyond which the owner isn't needed.
    fn leave_branch(&mut self, life: &Life<'_>, branch: OpRef<'_>) {
        let timeline = self.owners.live.timeline();
        let all = life.passed.get(&branch.id()).map_or(&[][..], |all| all);
        let edges = branch.successors().zip(branch.all_successor_operands()).enumerate();
        for (index, (next, operands)) in edges.filter(|(_, (next, _))| !life.live_in.contains(&next.id())) {
            let is_only_way = |next: BlockRef<'_>| timeline.predecessors(next.id()).len() == 1;
            let spot = match branch.successors().len() {
                1 if branch.behaviour().is_pure() => Some(Spot::At(Place::Before(branch.id()))),
                _ if is_only_way(next) => Some(Spot::At(Place::Start(next.id()))),
                _ => branch.can_split_edges().then_some(Spot::Edge(branch.id(), index)),
            };
            let operands = operands.unwrap_or_default();
            let passed: SmallVec<[usize; 2]> = all.iter().copied().filter(|at| operands.contains(at)).collect();
            match spot {
                Some(spot) if passed.is_empty() => self.free(life, spot, &[]),
                _ => self.pass_on(life, branch, &passed, spot),
            }
        }
    }

    /// Ends the life at `op`, whose operands at `passed` are all the names that go on. A free would be at `spot`.
    fn pass_on(&mut self, life: &Life<'_>, op: OpRef<'_>, passed: &[usize], spot: Option<Spot>) {
        let (flow, owner) = (self.owners.live.flow(), life.owner.id());
        let holder = |index: usize| flow.base(op.operand(index).id());
        let own = passed.iter().copied().find(|&index| holder(index) == owner);
        let is_return = op.successors().len() == 0 && op.next().is_none() && op.parent() == Some(op.body().root());
        match (own, passed, spot) {
            (Some(_), ..) if is_return => {}
            (Some(index), ..) => self.move_with_siblings(owner, op, index, passed),
            (None, [_, ..], Some(spot)) if is_return => {
                let heirs: SmallVec<[_; 2]> = passed.iter().map(|&index| holder(index)).collect();
                if heirs.iter().all(|&heir| self.tie(life, heir)) {
                    self.free(life, spot, &heirs);
                }
            }
            (None, &[index], Some(spot))
                if self.owners.can_transfer(owner, op, index) && self.tie(life, holder(index)) =>
            {
                self.transfers.entry((op.id(), index)).or_default().push(Transfer { owner, heir: Some(holder(index)) });
                self.free(life, spot, &[holder(index)]);
            }
            _ => {}
        }
    }

    /// Moves `owner` with the operand at `index`. What receives the others of `passed` borrows from what receives that,
    /// which is only possible while its life is still to be found.
    fn move_with_siblings(&mut self, owner: ValueId, op: OpRef<'_>, index: usize, passed: &[usize]) {
        let receivers = self.owners.passings(op.id(), index);
        let is_in_time = passed.len() == 1 || receivers.iter().all(|it| !self.planned.contains(&it.receiver));
        if !is_in_time || !self.owners.can_transfer(owner, op, index) {
            return;
        }
        for own in receivers {
            let others =
                passed.iter().filter(|&&other| other != index).flat_map(|&it| self.owners.passings(op.id(), it));
            let beside: Vec<_> = others.filter(|other| other.way == own.way).map(|other| other.receiver).collect();
            if !beside.is_empty() {
                self.siblings.entry(own.receiver).or_default().extend(beside);
            }
        }
        self.transfers.entry((op.id(), index)).or_default().push(Transfer { owner, heir: None });
    }

    /// Whether an `i1` can say if `heir` is the owner's allocation: only selects and receivers lie between the two.
    fn tie(&mut self, life: &Life<'_>, heir: ValueId) -> bool {
        let (flow, owner, function) = (self.owners.live.flow(), life.owner.id(), life.owner.body());
        let (mut pending, mut found) = (vec![heir], FxHashSet::default());
        while let Some(holder) = pending.pop() {
            if holder == owner || !life.names.contains(&holder) || !found.insert(holder) {
                continue;
            }
            let value = function.value(holder);
            let is_traceable = match self.owners.is_receiver(holder) {
                true => takes_flags(value) && !life.siblings.contains(&holder),
                false => value.defining_op().is_some_and(|op| op.has(Traits::ELEMENTWISE)),
            };
            if !is_traceable || flow.origin(holder).is_some() || found.len() > MOST_TIES {
                return false;
            }
            pending.extend(flow.sources(holder).iter().map(|&source| flow.base(source)));
        }
        self.ties.extend(found.into_iter().map(|holder| (holder, owner)));
        true
    }
}
