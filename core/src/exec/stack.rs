//! The stack, as MLIR's lowering to LLVM uses it.
//!
//! A buffer on it may be used until its scope ends, and a loop's body is a scope. But the lowering gives the bytes back
//! only when a function returns, at the end of a scope that is no loop, and when a saved stack is restored. So a loop
//! makes the stack grow. An unranked memref points to a descriptor on the stack, which lasts as long as its bytes.

use std::rc::Rc;

use super::usage::Use;
use super::{Allocation, Buffer, DialectValue, FaultKind, Machine, Run, Storage, Value};
use crate::define::Traits;
use crate::interfaces::Loop;
use crate::ir::{Location, OpRef, RegionRef, ValueRef};

/// Bytes that have been taken from the stack.
struct Taken {
    space: usize,
    bytes: u64,
    descriptor: Option<Rc<Allocation>>,
}

/// The stack of one thread.
#[derive(Default)]
pub(super) struct Stack {
    /// The buffers that may be used.
    buffers: Vec<Rc<Allocation>>,
    taken: Vec<Taken>,
}

impl Stack {
    pub fn extend(&mut self, top: Self) {
        self.buffers.extend(top.buffers);
        self.taken.extend(top.taken);
    }
}

/// A height of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackMark {
    buffers: usize,
    taken: usize,
}

impl DialectValue for StackMark {}

impl Machine<'_> {
    /// The height of the stack now.
    #[inline]
    pub fn stack_mark(&self) -> StackMark {
        StackMark { buffers: self.memory.stack.buffers.len(), taken: self.memory.stack.taken.len() }
    }

    /// Gives back all that the stack has gained since `mark`.
    pub fn restore_stack(&mut self, mark: StackMark, location: Location) {
        self.end_buffers(mark, location);
        while self.memory.stack.taken.len() > mark.taken
            && let Some(Taken { space, bytes, descriptor }) = self.memory.stack.taken.pop()
        {
            self.memory.usage.remove(space, if descriptor.is_some() { Use::Descriptors } else { Use::Stack }, bytes);
            descriptor.inspect(|descriptor| self.end_life(descriptor, location));
        }
    }

    fn end_buffers(&mut self, mark: StackMark, location: Location) {
        while self.memory.stack.buffers.len() > mark.buffers
            && let Some(buffer) = self.memory.stack.buffers.pop()
        {
            self.end_life(&buffer, location);
        }
    }

    /// Control leaves `region`, which it entered at `mark`, through `exit`.
    pub(super) fn leave_scope(&mut self, region: RegionRef<'_>, mark: StackMark, exit: OpRef<'_>) {
        match region.parent().filter(|op| op.has(Traits::STACK_SCOPE)) {
            Some(op) if op.interface::<Loop>().is_some() => self.end_buffers(mark, exit.location()),
            Some(_) => self.restore_stack(mark, exit.location()),
            None => {}
        }
    }

    /// Puts a new buffer or descriptor on the stack.
    pub(super) fn push(&mut self, allocation: &Rc<Allocation>) -> Run {
        let (space, bytes) = (allocation.space, allocation.size);
        let descriptor = (allocation.storage == Storage::Descriptor).then(|| allocation.clone());
        self.memory.usage.add(space, if descriptor.is_some() { Use::Descriptors } else { Use::Stack }, bytes);
        self.memory.stack.buffers.extend(descriptor.is_none().then(|| allocation.clone()));
        self.memory.stack.taken.extend((bytes > 0).then_some(Taken { space, bytes, descriptor }));
        let limit = self.options.max_stack;
        if self.memory.usage.stack_bytes() > limit {
            return Err(FaultKind::StackOverflow.because(format!("the stack grows past {limit} bytes")));
        }
        Ok(())
    }

    /// Sets `result` to `view`, which must be what its type says. An unranked memref gets a new descriptor.
    pub fn set_view(&mut self, result: ValueRef<'_>, mut view: Buffer) -> Run {
        view.check_type(result.ty())?;
        view.descriptor = result.ty().is_unranked_memref().then(|| self.describe(&view)).transpose()?;
        self.set(result, view);
        Ok(())
    }

    fn describe(&mut self, buffer: &Buffer) -> Run<Rc<Allocation>> {
        self.allocate_bytes(Storage::Descriptor, 24 + 16 * buffer.sizes.len() as u64, None)
    }

    /// Copies the descriptor of `result`, if it has one, from the stack of the callee that left through `exit`.
    pub(super) fn copy_descriptor(&mut self, result: &mut Value, exit: OpRef<'_>) -> Run {
        let Value::Buffer(buffer) = result else { return Ok(()) };
        let Some(descriptor) = &buffer.descriptor else { return Ok(()) };
        if descriptor.freed.get() != Some(exit.location()) {
            descriptor.check_live().map_err(|fault| fault.at(exit.location()))?;
        }
        *result = Buffer { descriptor: Some(self.describe(buffer)?), ..Buffer::clone(buffer) }.into();
        Ok(())
    }
}
