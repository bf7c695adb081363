//! Makes and frees an arena with the ops that made and freed its buffers, whose memory may not be `malloc`'s.

use smallvec::SmallVec;
use tenure_core::interfaces::BufferBuilder;
use tenure_core::ir::{Attr, Body, NewOp, OpRef, Rewriter, Type, ValueId};
use tenure_core::memory::try_out;
use tenure_core::verify::keeps_own_rules;

use crate::support::allocations::bytes_type;

/// What buffers have in common if one arena can hold them: their op, its properties and their memory space.
pub(super) type AllocatorKey = (&'static str, SmallVec<[Option<Attr>; 6]>, Option<Attr>);

/// One source of memory.
#[derive(Clone)]
pub(super) struct Allocator {
    builder: &'static dyn BufferBuilder,
    /// The allocating op, without its alignment.
    allocate: NewOp,
    alignment_property: Option<&'static str>,
    free: Option<NewOp>,
    pub memory_space: Option<Attr>,
    /// Whether its memory is of the ordinary kind, which a global could stand in for.
    pub is_ordinary: bool,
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

impl Allocator {
    /// The allocator of `allocation`, which has one result and no operands.
    pub fn of(allocation: OpRef<'_>, builder: &'static dyn BufferBuilder) -> Self {
        let (mut allocate, alignment_property) = (blank(allocation), allocation.alignment_property());
        alignment_property.into_iter().for_each(|name| allocate.set(name, None));
        let (memory_space, is_ordinary) = (allocation.result(0).ty().memory_space(), builder.can_free(allocation));
        Self { builder, allocate, alignment_property, free: None, memory_space, is_ordinary }
    }

    pub fn key(&self) -> AllocatorKey {
        (self.allocate.def.name(), self.allocate.properties.clone(), self.memory_space)
    }

    /// Notes that the plain free `op` is given one of this allocator's buffers.
    pub fn learn_free(&mut self, op: OpRef<'_>) {
        if self.free.is_none() && !self.is_ordinary && op.operands().len() == 1 {
            self.free = Some(blank(op));
        }
    }

    /// Whether the ops are known and take bytes. They are tried in an empty copy of `function`.
    pub fn can_make_arena(&self, function: &Body) -> bool {
        if self.is_ordinary || self.free.is_none() {
            return self.is_ordinary;
        }
        try_out(function, |scratch| {
            let arena = self.allocate(scratch, 64, 64);
            self.free(scratch, arena);
            scratch.root().region(0).ops().all(keeps_own_rules)
        })
    }

    /// The type of an arena of `size` bytes.
    pub fn arena_type(&self, size: u64) -> Type {
        bytes_type(size, self.memory_space)
    }

    pub fn allocate(&self, rewriter: &mut Rewriter<'_>, size: u64, alignment: u64) -> ValueId {
        let mut op = self.allocate.clone().result(self.arena_type(size));
        self.alignment_property.into_iter().for_each(|name| op.set(name, Some(Attr::i64(alignment as i64))));
        rewriter.insert_value(op)
    }

    pub fn free(&self, rewriter: &mut Rewriter<'_>, arena: ValueId) {
        match self.free.clone() {
            Some(mut op) => {
                op.operands.push(arena);
                rewriter.insert(op)
            }
            None => self.builder.free(rewriter, arena),
        };
    }
}
