//! Tensors, which lie in buffers as one-shot bufferization would put them.
//!
//! A tensor that is made from a buffer stays in it, and so sees later writes to it. An op overwrites its destination
//! in place if that is writable and nothing reads it afterwards, and else works on a copy. Memory that only tensors
//! need counts towards no peak.

use std::rc::Rc;

use super::{Buffer, DialectValue, Machine, Run, Storage, Value};
use crate::define::Traits;
use crate::ir::{DYNAMIC, OpRef, Type, ValueId, ValueRef};

/// The value of a tensor.
#[derive(Debug)]
pub(super) struct Tensor {
    pub buffer: Rc<Buffer>,
    /// The value whose last user may overwrite it, with the depth of the call that it belongs to. A value to which a
    /// branch, a loop or a call passes the tensor is a second name for it, whose users may not.
    owner: Option<(ValueId, usize)>,
}

impl DialectValue for Tensor {}

/// Whether all other users of `tensor` have run when `op` does, and have given it no second name.
fn is_last_user(op: OpRef<'_>, tensor: ValueRef<'_>) -> bool {
    let Some(block) = op.block().filter(|&block| tensor.block() == Some(block)) else { return false };
    tensor.users().filter(|&user| user != op).all(|user| {
        let passes_on = user.has(Traits::TERMINATOR) || user.results().types().any(Type::is_tensor);
        (user.def().is_structured() || !passes_on) && block.ancestor_of(user).is_some_and(|user| user.is_before(op))
    })
}

impl Machine<'_> {
    /// Sets `result` to a tensor that lies in `buffer`, and which later ops may overwrite there if it `is_writable`.
    pub fn set_tensor(&mut self, result: ValueRef<'_>, buffer: Rc<Buffer>, is_writable: bool) {
        let owner = is_writable.then_some((result.id(), self.call_depth));
        self.set(result, Value::Dialect(Rc::new(Tensor { buffer, owner })));
    }

    /// Uninitialised memory for a tensor of type `ty`, which has the shape `sizes`.
    pub fn allocate_tensor(&mut self, ty: Type, sizes: &[i64]) -> Run<Rc<Buffer>> {
        let ty = Type::memref(&vec![DYNAMIC; sizes.len()], ty.element_or_self());
        Ok(Rc::new(self.allocate(Storage::Tensor, ty, sizes, None)?))
    }

    /// New memory with the contents of the tensor `source`.
    pub fn copy_tensor(&mut self, source: ValueRef<'_>) -> Run<Rc<Buffer>> {
        let buffer = self.buffer(source)?;
        let copy = self.allocate_tensor(source.ty(), &buffer.sizes)?;
        self.copy(&buffer, &copy)?;
        Ok(copy)
    }

    /// Memory with the contents of `tensor`, which `op` may overwrite.
    pub fn destination(&mut self, op: OpRef<'_>, tensor: ValueRef<'_>) -> Run<Rc<Buffer>> {
        let own = self.get(tensor).downcast::<Tensor>().filter(|it| it.owner == Some((tensor.id(), self.call_depth)));
        match own.filter(|_| is_last_user(op, tensor)).map(|own| own.buffer.clone()) {
            Some(buffer) => Ok(buffer),
            None => self.copy_tensor(tensor),
        }
    }
}

impl From<Tensor> for Value {
    fn from(tensor: Tensor) -> Self {
        Self::Dialect(Rc::new(tensor))
    }
}

impl Tensor {
    /// One that no op may overwrite.
    pub fn constant(buffer: Rc<Buffer>) -> Self {
        Self { buffer, owner: None }
    }
}
