//! Makes and frees an arena with the ops that made and freed its buffers, whose memory may not be `malloc`'s.

use crate::interfaces::{BufferBuilder, Size};
use crate::ir::{Attr, Body, DYNAMIC, NewOp, OpRef, Rewriter, Type, ValueId, ValueRef};
use crate::verify::keeps_own_rules;
use smallvec::SmallVec;

use crate::memory::aliases::view_chain;
use crate::memory::edits::try_out;
use crate::memory::{Buffer, MemorySpace, bytes_type};

/// What buffers have in common if one arena can hold them: their op, its properties and attributes, and their memory
/// space.
pub type ArenaKey = (&'static str, SmallVec<[Option<Attr>; 6]>, Option<Attr>, MemorySpace);

/// Where an arena's memory comes from.
#[derive(Clone)]
pub struct ArenaSource {
    builder: &'static dyn BufferBuilder,
    /// The allocating op, without its alignment.
    allocate: NewOp,
    alignment_property: Option<&'static str>,
    free: Option<NewOp>,
    /// The op that takes a buffer to another memory space in order to be freed, and that space.
    cast: Option<(NewOp, MemorySpace)>,
    /// The memory space.
    pub memory_space: MemorySpace,
    /// The discardable attributes of the allocating op, which may say where the memory must lie.
    attributes: Option<Attr>,
    is_ordinary: bool,
}

/// The same op with no operands, results or discardable attributes.
fn blank(op: OpRef<'_>) -> NewOp {
    let mut blank = NewOp::like(op);
    op.attributes().iter().for_each(|(name, _)| blank.set(name.as_str(), None));
    blank.operands.clear();
    blank.result_types.clear();
    blank.location = None;
    blank
}

impl ArenaSource {
    /// The source of `allocation`, which has one result.
    pub(super) fn of(allocation: OpRef<'_>, builder: &'static dyn BufferBuilder) -> Self {
        let (mut allocate, alignment_property) = (blank(allocation), allocation.alignment_property());
        alignment_property.into_iter().for_each(|name| allocate.set(name, None));
        allocation.attributes().iter().for_each(|&(name, value)| allocate.set(name.as_str(), Some(value)));
        // How many sizes are dynamic makes no difference to the kind of memory.
        allocate.set("operandSegmentSizes", None);
        let attributes = allocation.attribute_dictionary();
        let (memory_space, is_ordinary) = (allocation.result(0).ty().memory_space(), builder.can_free(allocation));
        Self { builder, allocate, alignment_property, free: None, cast: None, memory_space, attributes, is_ordinary }
    }

    /// Whether a global is the same kind of memory.
    pub fn can_be_global(&self) -> bool {
        self.is_ordinary && self.attributes.is_none()
    }

    /// Whether the type of an argument would tell a caller which kind of memory to pass.
    pub fn can_be_argument(&self) -> bool {
        (self.is_ordinary || self.memory_space.is_some()) && self.attributes.is_none()
    }

    /// What tells it from other sources.
    pub fn key(&self) -> ArenaKey {
        (self.allocate.def.name(), self.allocate.properties.clone(), self.attributes, self.memory_space)
    }

    /// Notes that the plain free `op` is given one of this source's buffers. An arena is freed as its buffers were,
    /// since a free may not lower in every memory space.
    pub(super) fn learn_free(&mut self, op: OpRef<'_>) {
        let Some(freed) = op.operands().first().filter(|_| self.free.is_none() && op.operands().len() == 1) else {
            return;
        };
        let space = freed.ty().memory_space();
        let casts = |view: &ValueRef<'_>| {
            view.view_source().is_some_and(|source| source.ty().memory_space() == self.memory_space)
        };
        let cast = view_chain(freed)
            .find(casts)
            .filter(|view| view.ty().memory_space() == space)
            .and_then(ValueRef::defining_op);
        self.cast =
            cast.filter(|op| space != self.memory_space && op.operands().len() == 1).map(|op| (blank(op), space));
        self.free = (space == self.memory_space || self.cast.is_some()).then(|| blank(op));
    }

    /// The source of `buffer`, if its ops also take the static type `ty`.
    pub(in crate::memory::legality) fn taking(
        function: &Body,
        buffer: &Buffer,
        ty: Type,
        builder: &'static dyn BufferBuilder,
    ) -> Option<Self> {
        let allocation = function.op(buffer.allocation?);
        let mut source = Self::of(allocation, builder);
        buffer.frees().for_each(|free| source.learn_free(function.op(free)));
        let is_plain = allocation.operands().is_empty() && source.cast.is_none();
        (source.is_ordinary || (is_plain && source.can_make(function, ty))).then_some(source)
    }

    /// Whether the ops are known and take bytes.
    pub(super) fn can_make_arena(&self, function: &Body) -> bool {
        self.can_make(function, self.arena_type(64))
    }

    /// Whether they take `ty`. They are tried in an empty copy of `function`.
    fn can_make(&self, function: &Body, ty: Type) -> bool {
        let trial = |scratch: &mut Rewriter<'_>| {
            let arena = self.allocate_as(scratch, ty, Some(64));
            self.free(scratch, arena);
            scratch.root().region(0).ops().all(keeps_own_rules)
        };
        self.is_ordinary || (self.free.is_some() && try_out(function, trial))
    }

    /// The type of an arena of `size` bytes, or with `None` of a dynamic number.
    pub fn arena_type(&self, size: impl Into<Option<u64>>) -> Type {
        let ty = bytes_type(0, self.memory_space);
        ty.with_shape(&[size.into().map_or(DYNAMIC, |size| size as i64)])
    }

    /// Allocates an arena at the rewriter's place.
    pub fn allocate(&self, rewriter: &mut Rewriter<'_>, size: Size, alignment: Option<u64>) -> ValueId {
        let arena = self.allocate_as(rewriter, self.arena_type(size.as_static().map(|size| size as u64)), alignment);
        let op = rewriter.value(arena).defining_op().expect("an op made the arena").id();
        rewriter.set_sizes(op, size.as_dynamic().as_slice());
        arena
    }

    /// Allocates a buffer of type `ty` there.
    pub(in crate::memory::legality) fn allocate_as(
        &self,
        rewriter: &mut Rewriter<'_>,
        ty: Type,
        alignment: Option<u64>,
    ) -> ValueId {
        let mut op = self.allocate.clone().result(ty);
        self.alignment_property
            .into_iter()
            .for_each(|name| op.set(name, alignment.map(|bytes| Attr::i64(bytes as i64))));
        rewriter.insert_value(op)
    }

    /// Frees one there.
    pub fn free(&self, rewriter: &mut Rewriter<'_>, mut arena: ValueId) {
        let Some(mut free) = self.free.clone().filter(|_| !self.is_ordinary || self.memory_space.is_some()) else {
            self.builder.free(rewriter, arena);
            return;
        };
        if let Some((mut cast, space)) = self.cast.clone() {
            cast.operands.push(arena);
            let shape = rewriter.value(arena).ty().shape().unwrap_or_default();
            arena = rewriter.insert_value(cast.result(bytes_type(0, space).with_shape(shape)));
        }
        free.operands.push(arena);
        rewriter.insert(free);
    }
}
