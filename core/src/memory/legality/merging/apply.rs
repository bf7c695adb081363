//! Carries merges out.

use super::{Change, Merge, Merger, Proposal, TransferKind};
use crate::ir::{Attr, OpId, Place, Rewriter};
use crate::memory::Buffer;
use crate::memory::aliases::is_self_copy;
use crate::memory::edits::{avoid_runtime_call, erase_buffer, erase_unused_views};

impl<'a> Merger<'a> {
    /// Makes the change that `merge` permits, and keeps the facts current.
    pub fn apply(&mut self, function: &mut Rewriter<'_>, merge: Merge<'a>) {
        let Merge { proposal, extension, change, preparation } = merge;
        let Proposal { transfer, replaced, replacement, range, anchor, .. } = proposal;
        let (first, opener) = (self.live.slots(anchor).read, preparation.as_ref().and_then(|it| it.opener));
        if let Some(preparation) = preparation {
            preparation.hoisted.apply(function);
            self.current.hoist(replacement.buffer, &preparation.writes, first);
        }
        if let Some((allocation, property, bytes)) = extension.alignment {
            function.set_attr(allocation, property, Attr::i64(bytes as i64));
        }
        match change {
            Change::Relocate(plan, copies) => {
                let memory = match &transfer.kind {
                    TransferKind::Transposition(view) => {
                        self.views.view(function.at(Place::Before(anchor)), replacement.value, view, &[])
                    }
                    _ => Some(replacement.value),
                };
                plan.apply(function, memory.expect("the view was planned"), anchor);
                self.strided_copies.extend(copies);
            }
            Change::Reindex(uses, readers) => {
                uses.into_iter().for_each(|(op, index)| function.set_operand(op, index, replacement.value));
                self.readers.extend(readers);
            }
        }
        if let Some((free, last)) = extension.later_free {
            function.move_op(free, Place::After(last));
        }
        self.current.replace(replaced.buffer, &range, replacement.buffer, first);
        self.current.grow(replacement.buffer, &extension.growth);
        if transfer.kind != TransferKind::InPlace {
            self.erase_copy(function, transfer.op, replacement.buffer);
        }
        if extension.growth.released.is_some() {
            erase_buffer(function, replaced.buffer.root);
        }
        if let Some(op) = opener.filter(|&op| is_self_copy(function.op(op))) {
            self.erase_copy(function, op, replacement.buffer);
        }
    }

    /// Makes the ops anew that the merges have left in the wrong form.
    pub fn finish(self, function: &mut Rewriter<'_>) {
        let Some(nests) = self.nests else { return };
        self.readers.rebuild(function, nests);
        for id in self.strided_copies {
            if function.has_op(id) {
                avoid_runtime_call(function, nests, id);
            }
        }
    }

    /// Erases a copy of `buffer` onto itself.
    fn erase_copy(&mut self, function: &mut Rewriter<'_>, copy: OpId, buffer: &'a Buffer) {
        let operands = function.op(copy).operands().ids();
        // A copy may name other buffers too, such as a channel. Its view of `buffer` may be too deep to be located.
        let named: Vec<_> = operands.iter().filter_map(|&each| self.current.locate(function.value(each))).collect();
        named.iter().map(|end| end.buffer).chain([buffer]).for_each(|buffer| self.current.forget(buffer, copy));
        function.erase(copy);
        operands.into_iter().for_each(|operand| erase_unused_views(function, operand));
    }
}
