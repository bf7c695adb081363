//! Whether a buffer may be freed between two of its readers, and computed again for the second.
//!
//! The steps that make its contents write nothing else, and what they write depends only on what they read. If nothing
//! changes their inputs before the later reader, running them again on a new buffer gives the same bits. The same holds
//! for a [`Cone`] of buffers that are made from each other, if all steps that wrote them run again in their order.

use std::ops::Range;

use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::renaming::{Renaming, can_rename};
use super::{Owned, Sequence, Step, Touch};
use crate::ir::{Body, Mapping, Place, Rewriter};
use crate::memory::{LiveIntervals, Obstacle, require};

/// The most touches of one step that are looked through for each buffer.
const TOUCH_LIMIT: usize = 256;

/// The most steps that may touch a buffer until its contents are made.
const STEP_LIMIT: usize = 12;

/// The steps that have made some contents of an own buffer, which the following ones read.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    block: &'a Sequence,
    live: &'a LiveIntervals,
    owned: usize,
    /// The place among the buffer's steps after the last that writes these contents.
    first_reader: usize,
    /// The place of the next that writes it, or else of the last.
    last_reader: usize,
}

/// Some own buffers that are all to be made again right before one step, from the others.
#[derive(Clone)]
pub struct Cone<'a> {
    block: &'a Sequence,
    live: &'a LiveIntervals,
    /// The step.
    at: usize,
    buffers: SmallVec<[usize; 2]>,
    /// All earlier steps that write them, in order.
    writers: SmallVec<[usize; 4]>,
}

/// The permit to make a [`Cone`] again, for its step and those after it.
#[derive(Clone)]
pub struct Recomputation<'a>(Cone<'a>);

impl<'a> Recipe<'a> {
    /// The recipe of what the buffer at `owned` holds before the step at the place `reader` among its own, if that
    /// gives the same bits each time.
    pub fn new(
        function: &Body,
        live: &'a LiveIntervals,
        block: &'a Sequence,
        owned: usize,
        reader: usize,
    ) -> Result<Self, Obstacle> {
        let own = &block.owned[owned];
        let writes = |&at: &usize| writes(&block.steps[own.steps[at]], owned);
        let first_reader = (0..reader.min(own.steps.len())).rfind(writes).map_or(0, |writer| writer + 1);
        let last_reader = (first_reader..own.steps.len()).find(writes).unwrap_or(own.steps.len() - 1);
        let recipe = Self { block, live, owned, first_reader, last_reader };
        let is_good = (1..=STEP_LIMIT).contains(&first_reader)
            && first_reader < last_reader
            && can_rename(function, live, block, owned)
            && recipe.steps().all(|step| is_repeatable(function, step, owned));
        require(is_good, Obstacle::NotRepeatable).map(|()| recipe)
    }

    /// The buffer's place in [`Sequence::owned`].
    pub fn owned(&self) -> usize {
        self.owned
    }

    fn writers(&self) -> impl Iterator<Item = usize> + use<'a> {
        let Self { block, owned, first_reader, .. } = *self;
        block.owned[owned].steps[..first_reader].iter().copied().filter(move |&step| writes(&block.steps[step], owned))
    }

    /// The steps that would run again.
    pub fn steps(&self) -> impl Iterator<Item = &'a Step> + use<'a> {
        let block = self.block;
        self.writers().map(move |step| &block.steps[step])
    }

    /// The other own buffers that they read. A recomputation keeps these alive.
    pub fn inputs(&self) -> impl Iterator<Item = usize> + use<'a> {
        let output = self.owned;
        self.steps().flat_map(Step::owned).map(|(owned, _)| owned).filter(move |&owned| owned != output)
    }

    /// The places among the buffer's steps of those that use the contents, but for the first.
    pub fn later_readers(&self) -> Range<usize> {
        self.first_reader + 1..self.last_reader + 1
    }

    /// Whether the contents may be made again for one of the [later readers](Self::later_readers).
    pub fn can_repeat(&self, reader: usize) -> Result<Recomputation<'a>, Obstacle> {
        assert!(self.later_readers().contains(&reader), "the step reads what the recipe makes");
        let Self { block, live, owned, .. } = *self;
        let at = block.owned[owned].steps[reader];
        Cone { block, live, at, buffers: smallvec![owned], writers: self.writers().collect() }.can_repeat()
    }
}

/// Whether `step` may write the buffer at `owned`. One that touches very many counts as doing so.
fn writes(step: &Step, owned: usize) -> bool {
    step.touches.len() > TOUCH_LIMIT || step.touches.iter().any(|touch| touch.writes && touch.owned == Some(owned))
}

/// Whether `step` writes only the buffer at `owned`, and the same bits whenever it reads the same.
pub(crate) fn is_repeatable(function: &Body, step: &Step, owned: usize) -> bool {
    let op = function.op(step.op);
    !step.is_fixed()
        && !step.order.may_stop
        && step.touches.len() <= TOUCH_LIMIT
        && step.touches.iter().all(|touch| !touch.writes || touch.owned == Some(owned))
        && (op.indexed().is_some() || op.as_copy().is_some() || op.as_fill().is_some())
        && !op.has_implementation()
}

impl<'a> Cone<'a> {
    /// No buffers yet, before the step `at`.
    pub fn new(live: &'a LiveIntervals, block: &'a Sequence, at: usize) -> Self {
        Self { block, live, at, buffers: SmallVec::new(), writers: SmallVec::new() }
    }

    /// Takes in the buffer at `owned`, if all that has written it gives the same bits each time.
    pub fn add(&mut self, function: &Body, owned: usize) -> Result<(), Obstacle> {
        let (block, steps) = (self.block, &self.block.owned[owned].steps);
        let earlier = &steps[..steps.partition_point(|&step| step < self.at)];
        let writers = earlier.iter().copied().filter(|&step| writes(&block.steps[step], owned));
        let is_good = (1..=STEP_LIMIT).contains(&earlier.len())
            && !self.buffers.contains(&owned)
            && can_rename(function, self.live, block, owned)
            && writers.clone().all(|step| is_repeatable(function, &block.steps[step], owned));
        require(is_good, Obstacle::NotRepeatable)?;
        self.buffers.push(owned);
        self.writers.extend(writers);
        self.writers.sort_unstable();
        Ok(())
    }

    /// The places of its buffers in [`Sequence::owned`].
    pub fn buffers(&self) -> &[usize] {
        &self.buffers
    }

    /// The steps that would run again.
    pub fn steps(&self) -> impl Iterator<Item = &'a Step> {
        self.writers.iter().map(|&step| &self.block.steps[step])
    }

    /// The other own buffers that they read, some more than once. A recomputation keeps these alive.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.steps().flat_map(Step::owned).map(|(owned, _)| owned).filter(|owned| !self.buffers.contains(owned))
    }

    /// Whether all else that its steps read is still the same.
    pub fn can_repeat(self) -> Result<Recomputation<'a>, Obstacle> {
        let later = self.block.steps[self.at].op;
        let is_unchanged = |writer: &Step, input: &Touch| {
            let access = self.live.may_access_between(&self.live.buffers()[input.buffer], writer.op, later);
            input.owned.is_some_and(|owned| self.buffers.contains(&owned))
                || (!access.write && (!access.free || input.owned.is_some()))
        };
        let are_unchanged = self.steps().all(|writer| writer.touches.iter().all(|input| is_unchanged(writer, input)));
        require(!self.buffers.is_empty(), Obstacle::NothingToDo)?;
        require(are_unchanged, Obstacle::InputChanged).map(|()| Recomputation(self))
    }
}

impl<'a> Recomputation<'a> {
    /// What is repeated.
    pub fn cone(&self) -> &Cone<'a> {
        &self.0
    }

    /// The first of the cone's buffers, which for a [`Recipe`] is the only one.
    pub fn buffer(&self) -> &'a Owned {
        &self.0.block.owned[self.0.buffers[0]]
    }

    /// The steps since that buffer's previous one, during which it need not exist.
    pub fn gap(&self) -> Range<usize> {
        let steps = &self.buffer().steps;
        steps[steps.partition_point(|&step| step < self.0.at) - 1] + 1..self.0.at
    }

    /// Gives the steps from each of `recomputations` on buffers of their own. A buffer that the cone of another reads
    /// stays as it is. Two may have a buffer in common only if they are of one [`Recipe`].
    pub fn apply_all(function: &mut Rewriter<'_>, mut recomputations: Vec<Self>) {
        let index = |it: &Self, owned: usize| it.0.block.owned[owned].buffer;
        let inputs: FxHashSet<_> = recomputations.iter().flat_map(|it| it.0.inputs().map(|at| index(it, at))).collect();
        recomputations.retain(|it| it.0.buffers.iter().all(|&owned| !inputs.contains(&index(it, owned))));
        recomputations.sort_by_key(|it| (it.buffer().buffer, it.0.at));
        let mut seen = FxHashSet::default();
        for all in recomputations.chunk_by(|one, next| one.buffer().buffer == next.buffer().buffer) {
            let is_alone = all[0].0.buffers.iter().all(|&owned| seen.insert(index(&all[0], owned)));
            let has_one_recipe = all.iter().all(|it| it.0.writers == all[0].0.writers);
            assert!(is_alone && has_one_recipe, "one buffer's recomputations are of the same contents");
            let ends = all[1..].iter().map(|it| it.0.at).chain([usize::MAX]);
            all.iter().zip(ends).for_each(|(recomputation, end)| recomputation.apply(function, end));
        }
    }

    /// Serves the steps before `end`.
    fn apply(&self, function: &mut Rewriter<'_>, end: usize) {
        let (Cone { block, live, at, buffers, .. }, mut mapping) = (&self.0, Mapping::default());
        let mut renamings: Vec<_> = buffers.iter().map(|&owned| Renaming::new(function, live, block, owned)).collect();
        renamings.iter_mut().for_each(|renaming| renaming.define_until(function, *at, &mut mapping));
        let mut last = None;
        for writer in self.0.steps() {
            last = Some(function.at(Place::Before(block.steps[*at].op)).clone_op(writer.op, &mut mapping));
        }
        block.keep_until(function, self.0.writers.iter().copied(), block.steps[*at].op);
        for (mut renaming, &owned) in renamings.into_iter().zip(buffers) {
            let served = renaming.rename(function, *at..end, &mut mapping);
            let place = served.or(last).map_or(Place::Before(block.steps[*at].op), Place::After);
            let free = block.owned[owned].free.expect("a buffer that can be renamed is freed");
            function.at(place).clone_op(free, &mut mapping);
        }
    }
}
