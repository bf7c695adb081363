//! Tensors that go where their last use can't be seen: to ops that stay on tensors, and to tasks.
//!
//! A buffer that went there could never be freed. So it is a copy that goes, and the other side takes the contents
//! into memory of its own and frees the copy at once.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::Bufferizer;
use super::homes::Rights;
use crate::interfaces::Execution;
use crate::ir::{OpId, OpRef, Place, Type, ValueId};
use crate::memory::{sure_waits, view_chain};

impl Bufferizer<'_, '_> {
    /// Whether `tensor` can be copied, and lies in memory that this module may have to free.
    fn needs_copy(&self, tensor: ValueId) -> bool {
        let Some(location) = self.homes.of(tensor).filter(|_| self.type_of(tensor).rank().is_some()) else {
            return false;
        };
        let root = view_chain(self.value(location.buffer)).last().expect("a chain starts with its value");
        let is_public_input = root.argument_of().is_some_and(|block| Some(block) == self.root().region(0).entry())
            && self.signatures.of(self.root().symbol_name()).is_some_and(|own| !own.is_called);
        !is_public_input && root.defining_op().and_then(OpRef::addressed_global).is_none()
    }

    /// A tensor of type `ty` with the contents of the allocation `buffer`, which is then freed.
    fn leave(&mut self, buffer: ValueId, ty: Type) -> ValueId {
        let (tensors, buffers) = (self.tools.tensors, self.tools.buffers);
        let lying_there = tensors.to_tensor(self, buffer, ty);
        let tensor = tensors.copy_tensor(self, lying_there);
        buffers.free(self, buffer);
        tensor
    }

    /// Makes the tensors that `user` takes from buffers anew, before `outermost`.
    pub(super) fn fence(&mut self, user: OpId, made: &mut FxHashMap<ValueId, ValueId>, outermost: OpId) {
        for (index, tensor) in self.op(user).operands().ids().into_iter().enumerate() {
            let Some(location) = self.homes.of(tensor) else { continue };
            let new = || {
                let (ty, builder) = (self.type_of(tensor), self.tools.tensors);
                self.at(Place::Before(outermost));
                if self.needs_copy(tensor) {
                    let copy = self.copy_of(tensor);
                    return self.leave(copy, ty);
                }
                self.homes.pin(tensor);
                builder.to_tensor(self, location.buffer, ty)
            };
            let new = *made.entry(tensor).or_insert_with(new);
            self.homes.release(tensor);
            self.set_operand(user, index, new);
        }
    }

    /// Mends a call among ops that stay on tensors, if its callee has come to take buffers.
    pub(super) fn call_from_tensors(&mut self, id: OpId) -> bool {
        self.at(Place::Before(id));
        let Some(results) = self.call(id) else { return false };
        let builder = self.tools.tensors;
        let is_ordered = self.op(id).ancestors().skip(1).all(|op| op.execution() != Execution::Unknown);
        self.at(Place::After(id));
        for (tensor, buffer) in results {
            let ty = self.type_of(tensor);
            let new = if is_ordered && ty.rank().is_some() {
                self.leave(buffer, ty)
            } else {
                builder.to_tensor(self, buffer, ty)
            };
            self.replace_uses(tensor, new);
        }
        true
    }

    /// If `id` is a task, sees to it that the tensors which it takes from around it stay as they are until it has run.
    pub(super) fn lend_to_task(&mut self, id: OpId) {
        if !self.op(id).is_task() {
            return;
        }
        let waits = self.waits.take().unwrap_or_else(|| sure_waits(self.root()));
        let wait = self.waits.insert(waits).get(&id).copied();
        // Those that are made inside have no home yet.
        let operands = self.op(id).walk().flat_map(OpRef::operands).map(|operand| operand.id());
        let used: IndexSet<_> = operands.filter(|&operand| self.homes.of(operand).is_some()).collect();
        for tensor in used {
            let ends_in_scope = wait.is_some_and(|wait| self.homes.encloses(tensor, self.op(wait)));
            if !ends_in_scope && self.op(id).hazards().runs_once && self.needs_copy(tensor) {
                self.give_to_task(id, tensor);
            } else {
                self.homes.pin(tensor);
            }
        }
    }

    fn give_to_task(&mut self, task: OpId, tensor: ValueId) {
        let entry = self.op(task).region(0).entry().expect("it has a use of the tensor").id();
        self.at(Place::Before(task));
        let (given, buffers) = (self.copy_of(tensor), self.tools.buffers);
        self.at(Place::Start(entry));
        let (given_type, ty) = (self.type_of(given), self.type_of(tensor));
        let own = self.allocate_like(given, given_type);
        self.copy(given, own);
        buffers.free(self, given);
        let inside = self.op(task).walk().flat_map(|op| op.operands().enumerate().map(move |it| (op.id(), it)));
        let uses: Vec<_> = inside.filter(|(_, it)| it.1.id() == tensor).map(|(op, it)| (op, it.0)).collect();
        let new = self.placeholder(ty);
        for (user, index) in uses {
            self.homes.release(tensor);
            self.set_operand(user, index, new);
        }
        self.settle(new, own, Rights::Own, Some(entry));
    }
}
