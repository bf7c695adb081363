//! Tensors that are passed on: to blocks, through regions, to callees and back.
//!
//! The value that receives one becomes a buffer with the identity layout. Those of loops, of blocks and of calls are
//! given an allocation of their own, so they can be updated in place and freed without a flag. The result of a choice
//! may instead borrow a buffer from around it, which saves copying what is only read.

use std::iter::successors;
use std::mem::replace;

use rustc_hash::FxHashSet;

use super::homes::Rights;
use super::{Bufferizer, Contents, buffer_type};
use crate::define::Traits;
use crate::interfaces::Carrier;
use crate::ir::{BlockId, OpId, OpRef, ValueId, ValueList};

/// A value that has become a buffer, after the one that stands for its tensor until its users are converted.
type Received = (ValueId, ValueId);

impl Bufferizer<'_, '_> {
    /// Turns those of `values` that are tensors into buffers.
    fn retype(&mut self, values: ValueList) -> Vec<Received> {
        let convert = |value| {
            let (old, new) = (self.type_of(value), buffer_type(self.type_of(value))?);
            let tensor = self.placeholder(old);
            self.replace_uses(value, tensor);
            self.set_type(value, new);
            Some((tensor, value))
        };
        values.into_iter().filter_map(convert).collect()
    }

    fn receive_in(&mut self, block: BlockId, rights: impl Fn(usize) -> Rights) {
        for (tensor, buffer) in self.retype(self.block(block).arguments().ids()) {
            self.settle(tensor, buffer, rights(self.value(buffer).index()), Some(block));
        }
    }

    pub(super) fn receive_arguments(&mut self) {
        let (root, signatures) = (self.root(), self.signatures);
        if let Some((entry, signature)) = root.region(0).entry().zip(signatures.of(root.symbol_name())) {
            self.receive_in(entry.id(), |index| if signature.is_written[index] { Rights::Write } else { Rights::Read });
        }
    }

    /// Converts the arguments of those of `blocks` whose predecessors will all be converted.
    pub(super) fn receive_from_branches(&mut self, blocks: &[(BlockId, bool)]) {
        let mut obscure = FxHashSet::default();
        for (branch, is_reachable) in blocks.iter().filter_map(|&(block, it)| Some((self.block(block).last()?, it))) {
            let edges = branch.successors().zip(branch.all_successor_operands());
            obscure.extend(edges.filter(|edge| !is_reachable || edge.1.is_none()).map(|edge| edge.0.id()));
        }
        for &(block, _) in
            blocks[1..].iter().filter(|&&(block, is_reachable)| is_reachable && !obscure.contains(&block))
        {
            self.receive_in(block, |_| Rights::Own);
        }
    }

    /// Says where the results of the current op lie, once its regions are converted.
    pub(super) fn receive_results(&mut self, results: &[Received]) {
        for &(tensor, buffer) in results {
            let rights = if self.borrowing.contains(&buffer) { Rights::Read } else { Rights::Own };
            self.settle(tensor, buffer, rights, self.current_block());
        }
    }

    /// Converts what `id` only passes on. Gives its new results, if it is a call or carries values through regions.
    pub(super) fn pass_on(&mut self, id: OpId) -> Option<Vec<Received>> {
        let op = self.op(id);
        if op.call().is_some() {
            return self.call(id);
        }
        let is_carrier = op.interface::<Carrier>().is_some();
        let entries: Vec<_> = op.local_regions().filter_map(|region| region.entry()).map(|block| block.id()).collect();
        let results = is_carrier.then(|| {
            entries.into_iter().for_each(|entry| self.receive_in(entry, |_| Rights::Own));
            self.retype(self.op(id).results().ids())
        });
        let mut has_lent_choice = false;
        for (index, borrower) in self.passed_by(self.op(id)) {
            let tensor = self.op(id).operand(index).id();
            if buffer_type(self.type_of(tensor)).is_some() {
                // An allocation that left under two names which only may be it could never be freed.
                let borrower = borrower.filter(|_| !self.is_chosen(tensor) || !replace(&mut has_lent_choice, true));
                let buffer = self.hand_over(tensor, borrower);
                self.homes.release(tensor);
                self.set_operand(id, index, buffer);
            }
        }
        results
    }

    /// The operands of `op` that go to a buffer, each with that if it is the result of a choice. The edges between
    /// regions don't tell, since they leave out those that are never taken.
    fn passed_by(&self, op: OpRef<'_>) -> Vec<(usize, Option<ValueId>)> {
        let count = op.operands().len();
        let is_exit =
            op.next().is_none() && op.successors().len() == 0 && op.def().is_registered() && !op.is_dead_end();
        let owner = op.parent().filter(|_| is_exit);
        let carrier = owner.and_then(|owner| owner.interface::<Carrier>());
        if let Some(choice) = owner.filter(|_| carrier == Some(&Carrier::Choice)) {
            let first = count.saturating_sub(choice.results().len());
            return (first..count).zip(choice.results().map(|result| Some(result.id()))).collect();
        }
        let returns =
            owner.is_some_and(|owner| owner == self.root() && self.signatures.of(owner.symbol_name()).is_some());
        if returns || carrier.is_some() || op.interface() == Some(&Carrier::Loop) {
            return (0..count).map(|index| (index, None)).collect();
        }
        let edges = op.successors().zip(op.all_successor_operands());
        let pairs = edges.flat_map(|(successor, operands)| operands.unwrap_or_default().zip(successor.arguments()));
        pairs.filter(|pair| pair.1.ty().is_memref()).map(|(index, _)| (index, None)).collect()
    }

    /// Whether only the run decides in which buffer `tensor` lies.
    fn is_chosen(&self, tensor: ValueId) -> bool {
        let buffer = self.homes.of(tensor).map(|location| self.value(location.buffer));
        successors(buffer, |view| view.view_source()).last().is_some_and(|whole| {
            self.borrowing.contains(&whole.id()) || whole.defining_op().is_some_and(|op| op.has(Traits::ELEMENTWISE))
        })
    }

    /// An allocation with the contents of `tensor` that nothing else refers to; or else, for a `borrower`, any buffer
    /// that outlives the region.
    fn hand_over(&mut self, tensor: ValueId, borrower: Option<ValueId>) -> ValueId {
        let (buffer, ty) = (self.buffer(tensor), self.plain_type(tensor));
        let is_plain = self.type_of(buffer) == ty;
        if is_plain && self.rights(tensor) == Rights::Own {
            return buffer;
        }
        let is_outer = is_plain && !self.homes.is_local_to(tensor, self.op(self.current).parent_region(), self);
        let Some(borrower) = borrower.filter(|_| is_outer) else { return self.copy_as(tensor, ty) };
        self.borrowing.insert(borrower);
        self.expose(tensor)
    }

    pub(super) fn call(&mut self, id: OpId) -> Option<Vec<Received>> {
        let (call, signatures) = (self.op(id).call()?, self.signatures);
        let signature = signatures.of(call.callee)?;
        let mut passed = Vec::new();
        for (index, &is_written) in call.arguments.zip(&signature.is_written) {
            let tensor = self.op(id).operand(index).id();
            let Some(ty) = buffer_type(self.type_of(tensor)) else { continue };
            let buffer = self.buffer(tensor);
            let buffer = match is_written && self.type_of(buffer) == ty {
                true => self.destination(tensor, Contents::Kept),
                false => self.plain_buffer(tensor),
            };
            passed.push((index, tensor, buffer));
        }
        for (index, tensor, buffer) in passed {
            if signature.lends_arguments {
                self.homes.pin(tensor);
            }
            self.homes.release(tensor);
            self.set_operand(id, index, buffer);
        }
        Some(self.retype(self.op(id).results().ids()))
    }
}
