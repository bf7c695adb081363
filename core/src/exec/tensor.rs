//! Tensors, which lie in buffers as one-shot bufferization would put them.
//!
//! A tensor that is made from a buffer stays in it, and so sees later writes to it. An op overwrites its destination
//! in place if that is writable and nothing reads it afterwards, and else works on a copy. Memory that only tensors
//! need counts towards no peak.

use std::rc::Rc;

use smallvec::SmallVec;

use super::{Buffer, DialectValue, FaultKind, Machine, Points, Run, Scalar, Storage, Value};
use crate::define::Traits;
use crate::ir::{Body, DYNAMIC, OpRef, Type, ValueId, ValueRef};

/// The value of a tensor.
#[derive(Debug)]
pub(super) struct Tensor {
    pub buffer: Rc<Buffer>,
    /// The value whose last user may overwrite it. A value to which a branch, a loop or a call passes the tensor is a
    /// second name for it, whose users may not.
    owner: Option<Name>,
}

impl DialectValue for Tensor {}

/// A value with its function, since each function numbers its values anew.
type Name = (*const Body, ValueId);

fn name_of(value: ValueRef<'_>) -> Name {
    (std::ptr::from_ref(value.body()), value.id())
}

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
        let owner = is_writable.then(|| name_of(result));
        self.set(result, Value::Dialect(Rc::new(Tensor { buffer, owner })));
    }

    /// Uninitialised memory for a tensor of type `ty`, which has the shape `sizes`.
    pub fn allocate_tensor(&mut self, ty: Type, sizes: &[i64]) -> Run<Rc<Buffer>> {
        let ty = Type::memref(&vec![DYNAMIC; sizes.len()], ty.element_or_self());
        Ok(Rc::new(self.allocate(Storage::Tensor, ty, sizes, None)?))
    }

    /// Sets `result` to a new tensor of the shape `sizes`, with what `element` gives for each point in row-major order.
    pub fn make_tensor(
        &mut self,
        result: ValueRef<'_>,
        sizes: &[i64],
        mut element: impl FnMut(&mut Self, &[i64]) -> Run<Value>,
    ) -> Run {
        let (buffer, mut points) = (self.allocate_tensor(result.ty(), sizes)?, Points::new(sizes));
        self.spend(buffer.element_count())?;
        while let Some(point) = points.advance() {
            let value = element(self, point)?;
            self.store(&buffer, point, &value)?;
        }
        self.set_tensor(result, buffer, true);
        Ok(())
    }

    /// Sets `result` to what `lane` makes of the elements of `op`'s operands at each point. A scalar counts for all.
    pub fn map_tensors(
        &mut self,
        op: OpRef<'_>,
        result: ValueRef<'_>,
        mut lane: impl FnMut(&mut Self, &[Scalar]) -> Run<Scalar>,
    ) -> Run {
        let buffer = |value: ValueRef<'_>| value.ty().is_tensor().then(|| self.buffer(value)).transpose();
        let buffers = op.operands().map(buffer).collect::<Run<Vec<_>>>()?;
        let mut shapes = buffers.iter().flatten().map(|buffer| &buffer.sizes);
        let sizes = shapes.next().cloned().unwrap_or_default();
        if let Some(other) = shapes.find(|&other| *other != sizes) {
            return Err(FaultKind::OutOfBounds.because(format!("the operands have the shapes {sizes:?} and {other:?}")));
        }
        self.make_tensor(result, &sizes, |machine, point| {
            let element = |(buffer, operand): (&Option<Rc<Buffer>>, _)| match buffer {
                Some(buffer) => Ok(machine.load(buffer, point)?.lanes()[0]),
                None => Ok(machine.scalar(operand)),
            };
            let elements = buffers.iter().zip(op.operands()).map(element).collect::<Run<SmallVec<[_; 3]>>>()?;
            Ok(lane(machine, &elements)?.into())
        })
    }

    /// New memory with the contents of the tensor `source`.
    pub fn copy_tensor(&mut self, source: ValueRef<'_>) -> Run<Rc<Buffer>> {
        let buffer = self.buffer(source)?;
        let copy = self.allocate_tensor(source.ty(), &buffer.sizes)?;
        self.copy(&buffer, &copy)?;
        Ok(copy)
    }

    /// The memory that `op` writes through its operand `base`: the memref, or else that of the op's one result.
    pub fn written_buffer(&mut self, op: OpRef<'_>, base: ValueRef<'_>) -> Run<Rc<Buffer>> {
        if !base.ty().is_tensor() {
            return self.buffer(base);
        }
        let buffer = self.destination(op, base)?;
        op.results().for_each(|result| self.set_tensor(result, buffer.clone(), true));
        Ok(buffer)
    }

    /// Memory with the contents of `tensor`, which `op` may overwrite.
    pub fn destination(&mut self, op: OpRef<'_>, tensor: ValueRef<'_>) -> Run<Rc<Buffer>> {
        let own = self.get(tensor).downcast::<Tensor>().filter(|it| it.owner == Some(name_of(tensor)));
        // An earlier user may be in a task, or have started one, that is still to run.
        let may_be_pending = || !self.tasks.is_empty() && tensor.users().any(|user| user != op);
        match own.filter(|_| is_last_user(op, tensor) && !may_be_pending()).map(|own| own.buffer.clone()) {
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
