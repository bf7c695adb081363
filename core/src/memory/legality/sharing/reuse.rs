//! Whether buffers whose lives don't meet can have one allocation.
//!
//! The buffers of a group are allocated and freed in one block, and each is last used by an op of that block before
//! the one in which the next is first used. A new allocation promises no contents, so it may as well be memory that
//! another has done with. The first of a group is its largest, and stays allocated until the last is done.

use std::ops::Range;

use super::ArenaSource;
use crate::interfaces::{BufferBuilder, Builders, Size, ViewKind};
use crate::ir::{Attr, BlockId, Body, OpId, OpRef, Place, Rewriter, Type};
use crate::memory::aliases::needs_definition;
use crate::memory::pressure::{Growth, Headroom, Weight};
use crate::memory::{
    AccessKind, Buffer, BufferAccess, LiveIntervals, MemorySpace, Obstacle, Position, Room, bytes_type, only_allocates,
    require, sole_free,
};

/// What buffers must have in common to share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SharingKind {
    block: BlockId,
    allocator: &'static str,
    memory_space: MemorySpace,
}

/// A size. Those of buffers that may share compare as their bytes do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SharingSize(Weight);

/// A buffer that may share.
pub struct Sharer<'a> {
    /// Its kind.
    pub kind: SharingKind,
    /// Its size.
    pub size: SharingSize,
    /// From the op of its block that first uses it to the one that last does.
    pub used: Range<Position>,
    buffer: &'a Buffer,
    allocation: OpId,
    free: OpId,
    /// Whether its allocator can give plain bytes instead.
    can_be_bytes: bool,
}

/// Buffers that take turns in the memory of the first.
pub struct SharingGroup<'a> {
    members: Vec<Sharer<'a>>,
    allocated: Range<Position>,
    /// The member whose free comes last.
    last_freed: usize,
}

/// A permit for a buffer to join a group.
pub struct Share(Growth);

/// Forms the groups of one function, and keeps the pressure current.
pub struct Sharing<'a> {
    live: &'a LiveIntervals,
    headroom: Headroom<'a>,
    builder: &'static dyn BufferBuilder,
}

impl<'a> Sharing<'a> {
    /// For the function that `live` is about; `None` if no dialect makes views.
    pub fn new(function: &Body, live: &'a LiveIntervals, builders: &Builders) -> Option<Self> {
        Some(Self { live, builder: builders.get()?, headroom: Headroom::new(function, live) })
    }

    /// Whether `buffer` may share with any other.
    pub fn sharer(&self, function: &Body, buffer: &'a Buffer) -> Result<Sharer<'a>, Obstacle> {
        buffer.check_replaceable()?;
        let allocation = buffer.allocation.map(|op| function.op(op)).filter(|&op| only_allocates(op));
        let (allocation, weight) =
            allocation.zip(self.headroom.weight(buffer.index)).ok_or(Obstacle::NotPlainlyAllocated)?;
        let free = sole_free(function, buffer).filter(|&free| function.op(free).operand(0).id() == buffer.root);
        let free = free.filter(|_| buffer.frees().count() == 1).ok_or(Obstacle::ControlFlow)?;
        let mut uses = buffer.accesses.iter().filter(|access| access.kind != AccessKind::Free);
        let can_change =
            |access: &BufferAccess| !access.operand.is_some_and(|at| needs_definition(function.op(access.op), at));
        require(uses.clone().all(can_change), Obstacle::AffineSymbol)?;
        let block = allocation.block().ok_or(Obstacle::NothingToDo)?;
        let in_block =
            |access: &BufferAccess| function.op(access.op).ancestor_in(block).map(|op| self.live.slots(op.id()));
        let first = uses.next().and_then(in_block).ok_or(Obstacle::NothingToDo)?;
        let last = uses.next_back().map_or(Some(first), in_block).ok_or(Obstacle::TooCostly)?;
        let kind = SharingKind { block: block.id(), allocator: allocation.name(), memory_space: buffer.memory_space };
        Ok(Sharer {
            kind,
            size: SharingSize(weight),
            used: first.read..last.write + 1,
            buffer,
            allocation: allocation.id(),
            free,
            can_be_bytes: self.builder.can_free(allocation)
                || ArenaSource::taking(function, buffer, bytes_type(weight.bytes, buffer.memory_space), self.builder)
                    .is_some(),
        })
    }

    /// Whether `next` can join `group` within `room`. Only with `as_bytes` may their types differ.
    pub fn can_share(
        &self,
        function: &Body,
        group: &SharingGroup<'a>,
        next: &Sharer<'a>,
        room: Room,
        as_bytes: bool,
    ) -> Result<Share, Obstacle> {
        let (first, last) = (&group.members[0], &group.members[group.members.len() - 1]);
        require(first.kind == next.kind, Obstacle::OtherAllocator)?;
        require(last.used.end <= next.used.start, Obstacle::StillRead)?;
        let can_view_bytes = as_bytes && first.can_be_bytes;
        let is_large_enough = first.size.0.axis == next.size.0.axis && first.size.0.bytes >= next.size.0.bytes;
        require(is_large_enough && can_hold(function, first, next, can_view_bytes), Obstacle::Layout)?;
        let growth = Growth {
            buffer: first.buffer.index,
            allocated: group.allocated.clone(),
            extended: group.allocated.start..group.allocated.end.max(next.buffer.allocated.end),
            padding: self.headroom.padding(first.buffer.index).max(next.buffer.padding),
            released: Some((next.buffer.index, next.buffer.allocated.clone())),
            is_same_size: first.size == next.size,
            reference: next.free,
        };
        require(self.headroom.allows(function, &growth, room), Obstacle::RaisesPeak).map(|()| Share(growth))
    }

    /// Adds `next` to `group`, as `share` permits. The function changes only when the group is [applied](Sharing::apply).
    pub fn join(&mut self, group: &mut SharingGroup<'a>, next: Sharer<'a>, Share(growth): Share) {
        self.headroom.spend(&growth);
        if growth.extended.end > group.allocated.end {
            (group.allocated, group.last_freed) = (growth.extended, group.members.len());
        }
        group.members.push(next);
    }

    /// Gives the members of `group` one allocation, and gives how many went.
    pub fn apply(&self, function: &mut Rewriter<'_>, builders: &Builders, group: &SharingGroup<'a>) -> usize {
        if group.members.len() > 1 {
            group.apply(function, builders, self.builder);
        }
        group.members.len() - 1
    }
}

/// Whether `next` can be the memory of `first`, a reshape of it, or a view of its bytes.
fn can_hold(function: &Body, first: &Sharer<'_>, next: &Sharer<'_>, can_view_bytes: bool) -> bool {
    let [first_op, next_op] = [first, next].map(|member| function.op(member.allocation));
    let [outer, inner] = [first_op, next_op].map(|op| op.result(0).ty());
    let settings = |op| OpRef::properties(op).filter(move |(name, _)| Some(name.as_str()) != op.alignment_property());
    let is_plain = |ty: Type| ty.has_static_shape() && ty.element_type().is_some_and(Type::is_scalar);
    let is_same = outer == inner && first_op.operands().ids() == next_op.operands().ids();
    // Whatever views `next` stands after its allocation, so `first` must be there by then.
    first.buffer.allocated.start < next.buffer.allocated.start
        && (is_same || (can_view_bytes && is_plain(outer) && is_plain(inner) && first_op.attributes().is_empty()))
        && first_op.attribute_dictionary() == next_op.attribute_dictionary()
        && settings(first_op).eq(settings(next_op))
}

impl<'a> SharingGroup<'a> {
    /// A group of one.
    pub fn new(first: Sharer<'a>) -> Self {
        Self { allocated: first.buffer.allocated.clone(), members: vec![first], last_freed: 0 }
    }

    /// Its first member, whose memory all have.
    pub fn first(&self) -> &Sharer<'a> {
        &self.members[0]
    }

    fn apply(&self, function: &mut Rewriter<'_>, builders: &Builders, builder: &'static dyn BufferBuilder) {
        let first = &self.members[0];
        let ty = |function: &Body, member: &Sharer<'_>| function.value(member.buffer.root).ty();
        let outer = ty(function, first);
        let alignment = self.members.iter().filter_map(|member| member.buffer.alignment).max();
        let is_reshape = |inner: Type| {
            let shape = inner.shape().unwrap_or_default();
            inner == outer || builder.view_type(outer, &ViewKind::Reshape, shape) == Some(inner)
        };
        let keeps_type = self.members.iter().all(|member| is_reshape(ty(function, member)));
        let memory = if keeps_type {
            if let Some(property) = function.op(first.allocation).alignment_property() {
                function.set_attr(first.allocation, property, alignment.map(|bytes| Attr::i64(bytes as i64)));
            }
            first.buffer.root
        } else {
            let source = ArenaSource::of(function.op(first.allocation), builder);
            source.allocate(
                function.at(Place::Before(first.allocation)),
                Size::Static(first.size.0.bytes as i64),
                alignment,
            )
        };
        for (index, member) in self.members.iter().enumerate() {
            match index == self.last_freed {
                true => function.set_operand(member.free, 0, memory),
                false => function.erase(member.free),
            }
            if member.buffer.root != memory {
                let inner = ty(function, member);
                function.at(Place::Before(member.allocation));
                let view = match keeps_type {
                    true if inner == outer => Some(memory),
                    true => builder.view(function, memory, &ViewKind::Reshape, inner.shape().unwrap_or_default()),
                    false => builders
                        .index(function, Size::Static(0))
                        .map(|start| builder.view_bytes(function, memory, start, inner)),
                };
                function.replace_op(member.allocation, &[view.expect("the view is known to exist")]);
            }
        }
    }
}
