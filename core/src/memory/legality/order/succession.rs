//! Whether an op that works in place on one input may do so on an older one instead.
//!
//! `add(%skip, %new) into %new` becomes `add(%skip, %new) into %skip` if it is the last to use `%skip`, which then
//! takes over all later steps of `%new`. The two are alike, so every pressure stays. But a loop that starts after
//! `%skip` is made and ends before the sum is used up has one whole buffer in place of two.

use rustc_hash::FxHashMap;

use super::Sequence;
use super::renaming::{Renaming, can_rename};
use crate::ir::{Body, Mapping, Place, Rewriter};
use crate::memory::{LiveIntervals, Obstacle, require};

/// The permit for one own buffer to take over from another, at its own last step.
pub struct Succession {
    /// Places in [`Sequence::owned`].
    older: usize,
    newer: usize,
    /// The position of the operand that the step writes.
    output: usize,
}

impl Succession {
    /// Whether the buffer at `older` may get the result of its last step, in place of a buffer that is born later.
    pub fn new(function: &Body, live: &LiveIntervals, block: &Sequence, older: usize) -> Result<Self, Obstacle> {
        let (old, step) = (&block.owned[older], &block.steps[block.owned[older].last()]);
        let mut outputs = step.touches.iter().filter(|touch| touch.writes);
        let output = outputs.next().filter(|_| outputs.next().is_none()).ok_or(Obstacle::NothingToDo)?;
        let newer = output.owned.ok_or(Obstacle::NothingToDo)?;
        let (new, op) = (&block.owned[newer], function.op(step.op));
        require(old.first() < new.first() && new.first() < old.last(), Obstacle::NothingToDo)?;
        require(op.def().is_structured() && !step.is_fixed() && !op.has_implementation(), Obstacle::NotRebuildable)?;

        let allocation = |root| function.value(root).defining_op().map(|op| (op.name(), op.attributes()));
        let are_alike = function.value(old.root).ty() == function.value(new.root).ty();
        require(are_alike && allocation(old.root) == allocation(new.root), Obstacle::OtherAllocator)?;
        let mut inputs = step.touches.iter().filter(|touch| touch.owned == Some(older));
        let may_overwrite = output.value == new.root
            && output.user == step.op
            && inputs
                .all(|it| it.value == old.root && it.user == step.op && op.can_overwrite(it.operand, output.operand));
        require(may_overwrite, Obstacle::Dependence)?;
        let are_plain = [older, newer].into_iter().all(|owned| can_rename(function, live, block, owned));
        require(are_plain, Obstacle::NotPlainlyAllocated).map(|()| Self { older, newer, output: output.operand })
    }

    /// Carries out `successions`, which are of `block`. A buffer gives way only once.
    pub fn apply_all(function: &mut Rewriter<'_>, live: &LiveIntervals, block: &Sequence, mut successions: Vec<Self>) {
        successions.sort_by_key(|it| block.owned[it.older].last());
        // For each buffer that has given way, the one that holds its contents by now.
        let mut holders = FxHashMap::default();
        for Self { older, newer, output } in successions {
            if holders.contains_key(&newer) {
                continue;
            }
            let (at, holder) = (block.owned[older].last(), holders.get(&older).copied().unwrap_or(older));
            let (old, new, mut mapping) = (&block.owned[holder], &block.owned[newer], Mapping::default());
            mapping.map(new.root, old.root);
            function.set_operand(block.steps[at].op, output, old.root);
            let mut renaming = Renaming::new(function, live, block, newer).of_views();
            let last = renaming.rename(function, at + 1..usize::MAX, &mut mapping).unwrap_or(block.steps[at].op);
            let [old_free, new_free] = [old, new].map(|it| it.free.expect("a buffer that can be renamed is freed"));
            if function.op(old_free).is_before(function.op(last)) {
                function.move_op(old_free, Place::After(last));
            }
            let mut unused = live.buffers()[new.buffer].definitions(function);
            unused.retain(|&view| live.slots(view).read > live.slots(block.steps[at].op).read);
            function.erase_all(&unused);
            function.move_op(new_free, Place::After(block.steps[at].op));
            holders.insert(newer, holder);
        }
    }
}
