//! Gives some steps of an own buffer another one, with views of its own.

use std::iter::Peekable;
use std::ops::Range;

use super::{Owned, Sequence};
use crate::ir::{Body, Mapping, OpId, Place, Rewriter};
use crate::memory::{AccessKind, LiveIntervals};

/// The most views that a buffer may have, since each part of its life gets its own.
const VIEW_LIMIT: usize = 8;

/// Whether the buffer at `owned` is freed, and nothing but its steps can tell it from another of its type.
pub(super) fn can_rename(function: &Body, live: &LiveIntervals, block: &Sequence, owned: usize) -> bool {
    let (buffer, home) = (&live.buffers()[block.owned[owned].buffer], function.op(block.steps[0].op).block());
    block.owned[owned].free.is_some()
        && buffer.views.len() <= VIEW_LIMIT
        && buffer.views.iter().all(|&view| function.value(view).block() == home)
        && buffer.accesses_of(AccessKind::Inspect).next().is_none()
}

pub(super) struct Renaming<'a> {
    live: &'a LiveIntervals,
    block: &'a Sequence,
    owned: &'a Owned,
    /// The allocation and the views that have no counterpart yet.
    definitions: Peekable<std::vec::IntoIter<OpId>>,
}

impl<'a> Renaming<'a> {
    pub fn new(function: &Body, live: &'a LiveIntervals, block: &'a Sequence, owned: usize) -> Self {
        let owned = &block.owned[owned];
        let mut definitions = live.buffers()[owned.buffer].definitions(function);
        definitions.sort_by_key(|&op| live.slots(op).read);
        Self { live, block, owned, definitions: definitions.into_iter().peekable() }
    }

    /// Makes no new allocation: the mapping has what stands for the buffer.
    pub fn of_views(mut self) -> Self {
        self.definitions.next();
        self
    }

    /// Copies the definitions that precede `step` to right before it. A view may depend on values that are computed
    /// only between two steps.
    pub fn define_until(&mut self, function: &mut Rewriter<'_>, step: usize, mapping: &mut Mapping) {
        let (live, user) = (self.live, self.block.steps[step].op);
        while let Some(op) = self.definitions.next_if(|&op| live.slots(op).read < live.slots(user).read) {
            function.at(Place::Before(user)).clone_op(op, mapping);
        }
    }

    /// Lets the buffer's steps among `steps` use the counterparts. Gives the last of them.
    pub fn rename(&mut self, function: &mut Rewriter<'_>, steps: Range<usize>, mapping: &mut Mapping) -> Option<OpId> {
        let [first, end] = [steps.start, steps.end].map(|bound| self.owned.steps.partition_point(|&step| step < bound));
        let steps = &self.owned.steps[first..end];
        for &step in steps {
            self.define_until(function, step, mapping);
            let slots = self.live.slots(self.block.steps[step].op).range();
            for access in self.live.buffers()[self.owned.buffer].accesses_in(slots) {
                let operand = access.operand.expect("a step names a buffer as an operand");
                function.set_operand(access.op, operand, mapping.value(access.value));
            }
        }
        steps.last().map(|&step| self.block.steps[step].op)
    }
}
