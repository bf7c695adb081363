//! What a merge costs the sums that it gives other strides.

use indexmap::IndexMap;
use smallvec::SmallVec;
use tenure_core::ir::{Body, OpId};
use tenure_core::memory::{LiveIntervals, Merge, Repetitions, Transfer, TransferKind};

use super::{Allowance, Cycles, Deadline, Kernel, count};

/// The time that the merges of one sweep may yet add.
pub(in crate::buffers) struct Pace<'a> {
    deadline: Deadline,
    live: &'a LiveIntervals,
    repetitions: Repetitions<'a>,
    /// It is worked out when the first merge costs anything.
    left: Option<Cycles>,
}

impl Deadline {
    /// For a sweep over the function that `live` is about.
    pub(in crate::buffers) fn pace(self, live: &LiveIntervals) -> Pace<'_> {
        Pace { deadline: self, live, repetitions: Repetitions::new(live.timeline()), left: None }
    }
}

impl Pace<'_> {
    /// Whether `merge` would leave a sum to gather what `transfer` has laid out for it, and lose time by that.
    pub fn needs_packing(&mut self, function: &Body, merge: &Merge<'_>, transfer: &Transfer) -> bool {
        self.added(Allowance::ANY, function, merge, transfer) > 0.0
    }

    /// Takes the time that merging the ends of `transfer` adds, if so much is left.
    pub fn pay_for(&mut self, function: &Body, merge: &Merge<'_>, transfer: &Transfer) -> bool {
        let added = self.added(self.deadline.any(), function, merge, transfer);
        if added <= 0.0 {
            return true;
        }
        let left = self.left.get_or_insert_with(|| self.deadline.left(self.deadline.any(), function, self.live).cycles);
        (added <= *left).then(|| *left -= added).is_some()
    }

    fn added(&mut self, way: Allowance, function: &Body, merge: &Merge<'_>, transfer: &Transfer) -> Cycles {
        if self.deadline.gives_way {
            return 0.0;
        }
        let mut changes = IndexMap::<OpId, SmallVec<[_; 2]>>::new();
        for (user, index, ty) in merge.new_types().filter(|it| function.op(it.0).operand(it.1).ty() != it.2) {
            changes.entry(user).or_default().push((index, ty));
        }
        let mut added = 0.0;
        for (user, types) in changes {
            let op = function.op(user);
            let type_of = |index| types.iter().find(|it| it.0 == index).map_or(op.operand(index).ty(), |it| it.1);
            let old = Kernel::sum(op);
            let Some(kernels) = old.and_then(|old| Some([old, Kernel::new(op, type_of)?])) else { continue };
            let [old, new] = kernels.map(|kernel| way.kernel(kernel, self.live, op).cycles());
            added += (new - old) * count(&mut self.repetitions, op);
        }
        if added > 0.0 && transfer.kind != TransferKind::InPlace {
            added -= way.cycles_of(self.live, &mut self.repetitions, function.op(transfer.op));
        }
        added
    }
}
