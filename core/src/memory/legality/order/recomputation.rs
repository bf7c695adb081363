//! Whether a buffer may be freed between two of its readers, and computed again for the second.
//!
//! The steps that make its contents write nothing else, and what they write depends only on what they read. If nothing
//! changes their inputs before the later reader, running them again on a new buffer gives the same bits.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Owned, Sequence, Step, Touch};
use crate::ir::{Body, Mapping, Place, Rewriter};
use crate::memory::{AccessKind, LiveIntervals, Obstacle};

/// The most views that a buffer may have, since each part of its life gets its own.
const VIEW_LIMIT: usize = 8;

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

/// The permit to follow a [`Recipe`] again, for one reader and those after it.
#[derive(Clone, Copy)]
pub struct Recomputation<'a> {
    recipe: Recipe<'a>,
    /// The reader's place among the buffer's steps.
    reader: usize,
}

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
        let is_output = |touch: &Touch| touch.owned == Some(owned);
        let writes = |&at: &usize| writes(&block.steps[own.steps[at]], owned);
        let first_reader = (0..reader.min(own.steps.len())).rfind(writes).map_or(0, |writer| writer + 1);
        let last_reader = (first_reader..own.steps.len()).find(writes).unwrap_or(own.steps.len() - 1);
        let is_repeatable = |step: &Step| {
            let op = function.op(step.op);
            !step.is_fixed()
                && !step.order.may_stop
                && step.touches.iter().all(|touch| !touch.writes || is_output(touch))
                && (op.indexed().is_some() || op.as_copy().is_some() || op.as_fill().is_some())
                && !op.has_implementation()
        };
        let (buffer, home) = (&live.buffers()[own.buffer], function.op(block.steps[0].op).block());
        let is_plain = || {
            own.free.is_some()
                && buffer.views.len() <= VIEW_LIMIT
                && buffer.views.iter().all(|&view| function.value(view).block() == home)
                && buffer.accesses_of(AccessKind::Inspect).next().is_none()
        };
        let recipe = Self { block, live, owned, first_reader, last_reader };
        let is_good = (1..=STEP_LIMIT).contains(&first_reader) && first_reader < last_reader && is_plain();
        if is_good && recipe.steps().all(is_repeatable) { Ok(recipe) } else { Err(Obstacle::NotRepeatable) }
    }

    /// The buffer's place in [`Sequence::owned`].
    pub fn owned(&self) -> usize {
        self.owned
    }

    fn buffer(&self) -> &'a Owned {
        &self.block.owned[self.owned]
    }

    /// The steps that would run again.
    pub fn steps(&self) -> impl Iterator<Item = &'a Step> + use<'a> {
        let Self { block, owned, .. } = *self;
        let steps = self.buffer().steps[..self.first_reader].iter().map(move |&step| &block.steps[step]);
        steps.filter(move |step| writes(step, owned))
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
        let later = self.block.steps[self.buffer().steps[reader]].op;
        let is_unchanged = |writer: &Step, input: &Touch| {
            let access = self.live.may_access_between(&self.live.buffers()[input.buffer], writer.op, later);
            input.owned == Some(self.owned) || (!access.write && (!access.free || input.owned.is_some()))
        };
        let are_unchanged = self.steps().all(|writer| writer.touches.iter().all(|input| is_unchanged(writer, input)));
        if are_unchanged { Ok(Recomputation { recipe: *self, reader }) } else { Err(Obstacle::InputChanged) }
    }
}

/// Whether `step` may write the buffer at `owned`. One that touches very many counts as doing so.
fn writes(step: &Step, owned: usize) -> bool {
    step.touches.len() > TOUCH_LIMIT || step.touches.iter().any(|touch| touch.writes && touch.owned == Some(owned))
}

impl<'a> Recomputation<'a> {
    /// What is repeated.
    pub fn recipe(&self) -> &Recipe<'a> {
        &self.recipe
    }

    /// The steps between the previous reader and this one, during which the buffer need not exist.
    pub fn gap(&self) -> Range<usize> {
        let steps = &self.recipe.buffer().steps;
        steps[self.reader - 1] + 1..steps[self.reader]
    }

    /// Gives the readers after each of `recomputations` a buffer of their own. A buffer that the recipe of another reads
    /// stays as it is.
    pub fn apply_all(function: &mut Rewriter<'_>, mut recomputations: Vec<Self>) {
        let inputs =
            |it: &Self| it.recipe.inputs().map(|input| it.recipe.block.owned[input].buffer).collect::<Vec<_>>();
        let inputs: FxHashSet<_> = recomputations.iter().flat_map(inputs).collect();
        recomputations.retain(|it| !inputs.contains(&it.recipe.buffer().buffer));
        recomputations.sort_by_key(|it| (it.recipe.buffer().buffer, it.reader));
        for all in recomputations.chunk_by(|one, next| one.recipe.buffer().buffer == next.recipe.buffer().buffer) {
            let has_one_recipe = all.iter().all(|it| it.recipe.first_reader == all[0].recipe.first_reader);
            assert!(has_one_recipe, "one buffer's recomputations are of the same contents");
            let ends = all[1..].iter().map(|it| it.reader).chain([all[0].recipe.buffer().steps.len()]);
            all.iter().zip(ends).for_each(|(recomputation, end)| recomputation.apply(function, end));
        }
    }

    /// Serves the buffer's steps up to the place `end`.
    fn apply(&self, function: &mut Rewriter<'_>, end: usize) {
        let (Recipe { block, live, first_reader, .. }, owned) = (self.recipe, self.recipe.buffer());
        let (buffer, mut mapping) = (&live.buffers()[owned.buffer], Mapping::default());
        let mut definitions = buffer.definitions(function).into_iter().peekable();
        let op_of = |place: usize| block.steps[owned.steps[place]].op;
        for reader in self.reader..end {
            // A view may depend on values that are computed only between two readers.
            function.at(Place::Before(op_of(reader)));
            while let Some(op) = definitions.next_if(|&op| live.slots(op).read < live.slots(op_of(reader)).read) {
                function.clone_op(op, &mut mapping);
            }
            if reader == self.reader {
                self.recipe.steps().for_each(|writer| _ = function.clone_op(writer.op, &mut mapping));
                let writers = owned.steps[..first_reader]
                    .iter()
                    .copied()
                    .filter(|&step| writes(&block.steps[step], self.recipe.owned));
                block.keep_until(function, writers, op_of(reader));
            }
            for access in buffer.accesses_in(live.slots(op_of(reader)).range()) {
                let operand = access.operand.expect("a step names a buffer as an operand");
                function.set_operand(access.op, operand, mapping.value(access.value));
            }
        }
        let free = owned.free.expect("a buffer with a recipe is freed");
        function.at(Place::After(op_of(end - 1))).clone_op(free, &mut mapping);
    }
}
