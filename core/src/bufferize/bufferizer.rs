//! What the rule of an op works with.

use std::ops::{Deref, DerefMut};

use rustc_hash::{FxHashMap, FxHashSet};

use super::homes::{Homes, Rights};
use super::symbols::{Constants, Signatures};
use super::{Bufferized, buffer_type};
use crate::interfaces::{BufferBuilder, Builders, GlobalBuilder, Size, StructuredBuilder, TensorBuilder, ViewKind};
use crate::ir::{BlockId, DYNAMIC, MemRefType, OpId, OpRef, Rewriter, Type, ValueId, ValueList};

/// A buffer is little larger than another if it adds at most one part in this many.
const MARGIN: u64 = 8;

/// The builders without which nothing can be bufferized.
#[derive(Clone, Copy)]
pub(super) struct Tools<'a> {
    pub all: &'a Builders,
    pub buffers: &'static dyn BufferBuilder,
    pub globals: &'static dyn GlobalBuilder,
    pub tensors: &'static dyn TensorBuilder,
    /// Whether to prepare for streaming.
    pub fuses: bool,
}

impl<'a> Tools<'a> {
    pub fn new(all: &'a Builders, fuses: bool) -> Option<Self> {
        Some(Self { all, buffers: all.get()?, globals: all.get()?, tensors: all.get()?, fuses })
    }
}

/// Whether an op needs what its destination holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// It reads some elements, or leaves some as they are.
    Kept,
    /// It writes every element, and reads none.
    Overwritten,
}

/// Converts the ops of one function. It dereferences to the function's [`Rewriter`], whose place is right before the
/// op that is being converted.
///
/// The buffer of a tensor has its shape and element type, and may have any strided layout and memory space.
pub struct Bufferizer<'r, 'a> {
    function: Rewriter<'r>,
    pub(super) tools: Tools<'a>,
    pub(super) signatures: &'a Signatures,
    pub(super) constants: &'a mut Constants,
    pub(super) outcome: &'a mut Bufferized,
    pub(super) homes: Homes,
    /// The op that is being converted.
    pub(super) current: OpId,
    /// The ops to erase in the end.
    pub(super) replaced: Vec<OpId>,
    /// The ops that make buffers which may turn out not to be needed.
    pub(super) tentative: Vec<OpId>,
    /// The destinations that are memory of the program's own.
    offered: FxHashSet<ValueId>,
    /// The results of choices that some branch doesn't hand its memory over to.
    pub(super) borrowing: FxHashSet<ValueId>,
    /// The kinds of op that a warning has named.
    pub(super) named: FxHashSet<&'static str>,
    /// For each task, the op that is sure to wait for it. They are found when the first is met.
    pub(super) waits: Option<FxHashMap<OpId, OpId>>,
}

impl<'r> Deref for Bufferizer<'r, '_> {
    type Target = Rewriter<'r>;

    fn deref(&self) -> &Self::Target {
        &self.function
    }
}

impl DerefMut for Bufferizer<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.function
    }
}

/// Getting buffers.
impl<'r, 'a> Bufferizer<'r, 'a> {
    pub(super) fn new(
        function: Rewriter<'r>,
        tools: Tools<'a>,
        signatures: &'a Signatures,
        constants: &'a mut Constants,
        outcome: &'a mut Bufferized,
    ) -> Self {
        let (homes, replaced, tentative, offered, borrowing, named, waits) = Default::default();
        let current = function.root().id();
        Self {
            function,
            tools,
            signatures,
            constants,
            outcome,
            homes,
            current,
            replaced,
            tentative,
            offered,
            borrowing,
            named,
            waits,
        }
    }

    /// The builders that the dialects offer.
    pub fn builders(&self) -> &'a Builders {
        self.tools.all
    }

    /// The type of `value`.
    pub fn type_of(&self, value: ValueId) -> Type {
        self.value(value).ty()
    }

    pub(super) fn plain_type(&self, tensor: ValueId) -> Type {
        buffer_type(self.type_of(tensor)).expect("only tensors that a buffer can hold are converted")
    }

    /// The buffer in which `tensor` lies, which must not be written.
    pub fn buffer(&mut self, tensor: ValueId) -> ValueId {
        match self.homes.of(tensor) {
            Some(location) => location.buffer,
            None => {
                let ty = self.plain_type(tensor);
                let buffer = self.tools.tensors.to_buffer(&mut self.function, tensor, ty);
                self.note_tentative(buffer)
            }
        }
    }

    /// Like [`Bufferizer::buffer`], but of the tensor's own [`buffer_type`]. That may take a copy.
    pub fn plain_buffer(&mut self, tensor: ValueId) -> ValueId {
        let (buffer, ty) = (self.buffer(tensor), self.plain_type(tensor));
        if self.type_of(buffer) == ty { buffer } else { self.copy_as(tensor, ty) }
    }

    /// A buffer with the shape of `tensor` that the op may write: the tensor's own if nothing needs that afterwards.
    pub fn destination(&mut self, tensor: ValueId, contents: Contents) -> ValueId {
        let buffer = self.buffer(tensor);
        match (self.rights(tensor), contents) {
            (Rights::Write, _) => {
                self.offered.insert(buffer);
                buffer
            }
            (Rights::Own, Contents::Kept) => buffer,
            (_, Contents::Kept) => self.copy_of(tensor),
            (_, Contents::Overwritten) => self.allocate_like(buffer, self.dense_type(buffer)),
        }
    }

    pub(super) fn rights(&self, tensor: ValueId) -> Rights {
        // A new buffer lives no longer than it must.
        let is_undefined = self.homes.of(tensor).is_some_and(|location| location.is_undefined);
        if is_undefined { Rights::Read } else { self.homes.rights(self.op(self.current), self.value(tensor)) }
    }

    /// A new buffer with the contents of `tensor`, in the same memory space.
    pub fn copy_of(&mut self, tensor: ValueId) -> ValueId {
        let buffer = self.buffer(tensor);
        self.copy_as(tensor, self.dense_type(buffer))
    }

    /// A new buffer of type `ty`, which has the identity layout, with the contents of `tensor`.
    pub fn copy_as(&mut self, tensor: ValueId, ty: Type) -> ValueId {
        let source = self.buffer(tensor);
        if ty.is_unranked_memref() {
            self.outcome.copies += 1;
            let view = self.value(source);
            let ranked =
                view.view_source().filter(|it| it.ty().rank().is_some() && view.view_kind() == Some(ViewKind::Same));
            if let Some(ranked) = ranked.map(|it| it.id()).filter(|_| view.ty() == ty) {
                let copy = self.allocate_like(ranked, self.dense_type(ranked));
                self.copy(ranked, copy);
                if let Some(cast) = self.tools.buffers.cast(&mut self.function, copy, ty) {
                    return cast;
                }
            }
            return self.tools.tensors.clone_unranked(&mut self.function, source);
        }
        let copy = self.allocate_like(source, ty);
        if !self.homes.of(tensor).is_some_and(|location| location.is_undefined) {
            self.outcome.copies += 1;
            self.copy(source, copy);
        }
        copy
    }

    fn dense_type(&self, buffer: ValueId) -> Type {
        let ty = self.type_of(buffer);
        ty.as_memref()
            .filter(|ty| ty.layout.is_some())
            .map_or(ty, |ty| MemRefType { layout: None, ..ty.clone() }.into())
    }

    /// A new buffer for a ranked tensor or memref of type `ty`. `size` is asked for each dynamic dimension.
    pub fn allocate(&mut self, ty: Type, mut size: impl FnMut(&mut Self, usize) -> Size) -> ValueId {
        let dynamic = ty.shape().unwrap_or_default().iter().enumerate().filter(|&(_, &size)| size == DYNAMIC);
        let given = |(dimension, _)| {
            let size = size(self, dimension);
            self.index(size)
        };
        let sizes: ValueList = dynamic.map(given).collect();
        self.tools.buffers.allocate(&mut self.function, buffer_type(ty).unwrap_or(ty), &sizes, None)
    }

    /// Likewise, with the sizes of the buffer `like`.
    pub fn allocate_like(&mut self, like: ValueId, ty: Type) -> ValueId {
        self.allocate(ty, |this, dimension| this.size(like, dimension))
    }

    /// The size of one dimension of a ranked buffer: the very value that it was allocated with, if it was.
    pub fn size(&mut self, buffer: ValueId, dimension: usize) -> Size {
        self.value(buffer).extents()[dimension].unwrap_or_else(|| {
            let position = self.index(Size::Static(dimension as i64));
            Size::Dynamic(self.tools.buffers.size_of(&mut self.function, buffer, position))
        })
    }

    /// `size` as an `index` value.
    pub fn index(&mut self, size: Size) -> ValueId {
        self.tools.all.index(&mut self.function, size).expect("a dialect offers constants of type 'index'")
    }

    /// Copies between two buffers of one shape, in a way that needs no run-time library if there is one.
    pub fn copy(&mut self, source: ValueId, target: ValueId) {
        let is_strided = |buffer| self.type_of(buffer).as_memref().is_some_and(|ty| !ty.is_contiguous());
        let loops = self.tools.all.get::<dyn StructuredBuilder>().filter(|_| is_strided(source) || is_strided(target));
        if loops.and_then(|loops| loops.copy(&mut self.function, source, target)).is_none() {
            self.tools.buffers.copy(&mut self.function, source, target);
        }
    }

    pub(super) fn note_tentative(&mut self, buffer: ValueId) -> ValueId {
        self.tentative.extend(self.function.value(buffer).defining_op().map(OpRef::id));
        buffer
    }
}

/// Saying where results lie. A result that is no tensor is simply replaced.
impl Bufferizer<'_, '_> {
    /// `result` lies in `buffer`, which is new or a [destination](Bufferizer::destination), and nothing else does.
    pub fn define(&mut self, result: ValueId, buffer: ValueId) {
        let rights = if self.offered.contains(&buffer) { Rights::Write } else { Rights::Own };
        self.settle(result, buffer, rights, self.current_block());
    }

    /// Likewise for a new buffer that nothing has written. Ops that write the tensor get a buffer each.
    pub fn define_undefined(&mut self, result: ValueId, buffer: ValueId) {
        self.note_tentative(buffer);
        self.define(result, buffer);
        self.homes.mark_undefined(result);
    }

    /// `result` lies in `view`, which is a view of the [buffer](Bufferizer::buffer) of `source`: of all of it if it
    /// `is_whole`.
    pub fn define_view(&mut self, result: ValueId, view: ValueId, source: ValueId, is_whole: bool) {
        let Some(location) = self.homes.of(source) else { return self.define_foreign(result, view, false) };
        let view = self.with_shape_of(result, view);
        self.note_tentative(view);
        // Working in a slice would keep the rest of the buffer allocated. That is for the memory passes to weigh.
        let rights = if is_whole { location.rights } else { Rights::Read };
        self.homes.share(self.function.value(result), view, location, rights);
    }

    /// `result` lies in `buffer`, which is not bufferization's to hand on. Its last user may write it if it `is_writable`.
    pub fn define_foreign(&mut self, result: ValueId, buffer: ValueId, is_writable: bool) {
        self.settle(result, buffer, if is_writable { Rights::Write } else { Rights::Read }, self.current_block());
    }

    /// The op has copied `tensor` to `view`, which is a part of the buffer of its result `holder`.
    ///
    /// If that is little larger, later nests read the copy, so that one buffer can serve for both. The memory passes
    /// would not dare that, since it takes more for as long as buffers are whole. Streamed, it saves a window.
    pub fn note_copy(&mut self, tensor: ValueId, view: ValueId, holder: ValueId) {
        let [part, whole] = [tensor, holder].map(|each| self.type_of(each).element_count());
        let is_snug = part.zip(whole).is_some_and(|(part, whole)| whole <= part + part / MARGIN);
        if self.tools.fuses && is_snug && self.type_of(view).shape() == self.type_of(tensor).shape() {
            self.homes.move_in(self.function.op(self.current), self.function.value(tensor), view, holder);
        }
    }

    /// The buffer of `tensor`, for an op that gives it a name which may be used at any later time.
    pub fn expose(&mut self, tensor: ValueId) -> ValueId {
        self.homes.pin(tensor);
        self.buffer(tensor)
    }

    pub(super) fn current_block(&self) -> Option<BlockId> {
        self.op(self.current).block().map(|block| block.id())
    }

    pub(super) fn settle(&mut self, tensor: ValueId, buffer: ValueId, rights: Rights, block: Option<BlockId>) {
        let buffer = self.with_shape_of(tensor, buffer);
        self.homes.settle(self.function.value(tensor), buffer, rights, block);
    }

    /// `buffer` under a type that says as much of its sizes as that of `tensor` does.
    fn with_shape_of(&mut self, tensor: ValueId, buffer: ValueId) -> ValueId {
        let own = self.type_of(buffer);
        match (self.type_of(tensor).shape(), own.as_memref()) {
            (Some(shape), Some(own)) if *shape != *own.shape => {
                let ty = MemRefType { shape: shape.into(), ..own.clone() }.into();
                self.tools.buffers.cast(&mut self.function, buffer, ty).unwrap_or(buffer)
            }
            _ => buffer,
        }
    }
}
