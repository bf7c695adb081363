//! Tensors that lie in buffers, and buffers that tensors lie in.

use super::Writer;
use crate::generate::programs::view::View;

/// A tensor, with a buffer of its shape.
struct Tensor {
    name: String,
    like: View,
}

impl Writer {
    fn static_view(&mut self) -> View {
        self.source_where(2, |view| view.is_writable && view.is_static() && view.space.is_empty())
    }

    /// `restrict`, unless such an op of this function may name the same memory.
    fn restrict(&mut self, view: &View) -> &'static str {
        let is_taken = self.function.restricted & view.roots != 0;
        self.function.restricted |= view.roots;
        if is_taken { "" } else { "restrict" }
    }

    fn extract(&mut self, tensor: &Tensor) {
        let (Tensor { name, like }, indices) = (tensor, self.any_indices(&tensor.like));
        let value = define!(self, "tensor.extract {name}[{indices}] : {}", like.tensor_type());
        let value = self.convert(&value, like.element, "i32");
        self.keep(value);
    }

    /// A tensor that differs from `old`, and may take its memory.
    fn update(&mut self, old: Tensor) -> Tensor {
        let (Tensor { name, like }, ty) = (&old, old.like.tensor_type());
        let name = if self.random.bool() {
            define!(self, "linalg.add ins({name}, {name} : {ty}, {ty}) outs({name} : {ty}) -> {ty}")
        } else {
            let (value, indices) = (self.scalar_of(like.element), self.any_indices(like));
            define!(self, "tensor.insert {value} into {name}[{indices}] : {ty}")
        };
        Tensor { name, ..old }
    }

    fn new_tensor(&mut self, like: &View) -> Tensor {
        let (op, ty) = (self.one_of(&["tensor.empty", "bufferization.alloc_tensor"]), like.tensor_type());
        let (empty, value) = (define!(self, "{op}() : {ty}"), self.scalar_of(like.element));
        let name = define!(self, "linalg.fill ins({value} : {}) outs({empty} : {ty}) -> {ty}", like.element);
        self.update(Tensor { name, like: like.clone() })
    }

    /// Uses a buffer as a tensor. Its next contents are computed, or its old ones saved, while the tensor is in use.
    pub(super) fn tensor_of_buffer(&mut self) {
        let (buffer, is_writable) = (self.static_view(), self.random.bool());
        let flags = format!("{} {}", self.restrict(&buffer), if is_writable { "writable" } else { "" });
        let name =
            define!(self, "bufferization.to_tensor {buffer} {flags} : {} to {}", buffer.ty(), buffer.tensor_type());
        let (mut tensor, other) = (Tensor { name, like: buffer.clone() }, self.allocate(buffer.element, &buffer.shape));
        if self.random.bool() {
            self.copy(&buffer, &other);
        } else {
            // With nothing in the pool, no payload writes the buffer on the side.
            let pool = std::mem::take(&mut self.function.pool);
            self.compute(&[], &other, false);
            self.function.pool = pool;
        }
        if self.chance(60) {
            tensor = self.update(tensor);
        }
        self.beside_others(&buffer, Self::interrupt);
        self.extract(&tensor);
        // Whether an update was made in place is not for the program to know, so it reads the buffer no more.
        if self.random.bool() {
            self.copy(&other, &buffer);
        } else {
            self.observe(&other);
            self.fill(&buffer);
        }
        self.offer(&buffer);
    }

    /// Saves a tensor's memory before the tensor is updated.
    pub(super) fn buffer_of_tensor(&mut self) {
        let like = self.any_type();
        let like = View { roots: self.new_root(), is_writable: false, ..View::dense(like.element, &like.shape) };
        let tensor = self.new_tensor(&like);
        let buffer = like.named(define!(
            self,
            "bufferization.to_buffer {} read_only : {} to {}",
            tensor.name,
            like.tensor_type(),
            like.ty()
        ));
        self.snapshot(&buffer);
        let updated = self.update(tensor);
        self.extract(&updated);
    }

    /// A task that yields what a callee makes of a tensor, which is updated meanwhile. Such a task stays on tensors.
    pub(super) fn yielding_task(&mut self) {
        let like = self.any_type();
        let like = View::dense(like.element, &like.shape);
        let (tensor, ty, symbol) =
            (self.new_tensor(&like), like.tensor_type(), format!("@update{}", self.text.number()));
        self.in_callee(|this| {
            let result = this.update(Tensor { name: "%old".into(), like: like.clone() });
            let parameters = format!("%zero: index, %bits: i32, %sink: memref<i32>, %old: {ty}");
            this.finish_function(&format!("private {symbol}"), &parameters, &[(result.name, ty.clone())]);
        });
        let ([token, future], sink) = ([(); 2].map(|()| self.text.name()), self.function.sink.clone());
        emit!(self, "{token}, {future} = async.execute -> !async.value<{ty}> {{");
        let types = format!("(index, i32, memref<i32>, {ty}) -> {ty}");
        let result = define!(self, "func.call {symbol}(%zero, %bits, {sink}, {}) : {types}", tensor.name);
        emit!(self, "async.yield {result} : {ty}\n}}");
        let updated = self.update(tensor);
        let name = define!(self, "async.await {future} : !async.value<{ty}>");
        self.extract(&updated);
        self.extract(&Tensor { name, like });
    }

    /// Puts tensors into buffers, one after the other.
    pub(super) fn materialize(&mut self) {
        let like = self.static_view();
        for _ in 0..self.random.u8(1..3) {
            let (tensor, dense) = (self.new_tensor(&like), View::dense(like.element, &like.shape));
            let target = if self.chance(70) { self.allocate_as(&dense) } else { like.clone() };
            let (flag, types) = (self.restrict(&target), format!("({}, {}) -> ()", like.tensor_type(), target.ty()));
            emit!(
                self,
                "bufferization.materialize_in_destination {} in {flag} writable {target} : {types}",
                tensor.name
            );
            self.observe(&target);
            self.offer(&target);
        }
    }
}
