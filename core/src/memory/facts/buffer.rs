//! What the analysis knows about one buffer.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Footprint, Position};
use crate::interfaces::{Allocator, Resource};
use crate::ir::{Attr, Body, OpId, ValueId};
use crate::memory::{Escape, Obstacle, Origin, require};

/// What an op does with a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AccessKind {
    /// Depends on the contents. Returning a buffer reads all of it.
    Read,
    /// Changes the contents.
    Write,
    /// Ends the allocation.
    Free,
    /// Names it and leaves the contents alone: looks at its shape, or hands it on other than as a view.
    Inspect,
}

/// One thing that an op does with a buffer, through its root or a view.
#[derive(Clone, Debug)]
pub struct BufferAccess {
    /// The op.
    pub op: OpId,
    /// Its write slot for a write or a free, else its read slot.
    pub position: Position,
    /// The root or view that the op names.
    pub value: ValueId,
    /// The position of that value among the op's operands; `None` for a result.
    pub operand: Option<usize>,
    /// What is done.
    pub kind: AccessKind,
    /// Whether it is done each time the op runs.
    pub certain: bool,
    /// To which elements.
    pub footprint: Footprint,
    /// The op that, by this write, surely writes every element: `op` itself, or a nest of loops around it. A nest
    /// made of blocks is given as the branch into it.
    pub overwrites: Option<OpId>,
}

/// A stretch in which a buffer holds something. No read in it sees what was written outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interval {
    /// The first position. If the contents go round a loop, the interval holds the whole loop.
    pub start: Position,
    /// The last position.
    pub end: Position,
    /// What starts it by [writing every element](BufferAccess::overwrites) and reading none.
    pub overwriter: Option<OpId>,
}

impl Interval {
    /// All its positions.
    pub fn range(&self) -> Range<Position> {
        self.start..self.end + 1
    }
}

/// A value that is no view, with all the views of it.
#[derive(Clone, Debug)]
pub struct Buffer {
    /// Its place in [`LiveIntervals::buffers`](super::LiveIntervals::buffers).
    pub index: usize,
    /// The value.
    pub root: ValueId,
    /// Where its memory comes from; `None` if it stands for other buffers, as a select or a block argument does.
    pub origin: Option<Origin>,
    /// The op that allocates it, which may be a call.
    pub allocation: Option<OpId>,
    /// The size of its elements, if its type tells.
    pub bytes: Option<u64>,
    /// The bytes that its allocation takes besides, to have room to align itself.
    pub padding: u64,
    /// The kind of memory that it is.
    pub allocator: Allocator,
    /// The alignment that its allocation asks for.
    pub alignment: Option<u64>,
    /// Its memory space, unless that is the default.
    pub memory_space: Option<Attr>,
    /// How far it gets.
    pub escape: Escape,
    /// Its views, at any depth, each after its source.
    pub views: SmallVec<[ValueId; 2]>,
    /// Every use of the root and the views that doesn't just make another view, by position.
    pub accesses: Vec<BufferAccess>,
    /// The intervals of its contents, in order and apart. Unless it is [exclusive](Buffer::exclusive), there is one,
    /// which is the whole function.
    pub intervals: SmallVec<[Interval; 1]>,
    /// The positions at which it takes up memory of this function's: those of its [claim](crate::memory::Claim).
    /// Empty if it has none.
    pub allocated: Range<Position>,
    /// Whether [`Buffer::accesses`] are all that ever touch it, and run as their positions say: it is allocated here,
    /// is not captured, and is reached only through views. It may be returned.
    pub exclusive: bool,
    /// Whether a view or a callee depends on how it is laid out, or on where in its allocation it starts.
    pub reinterpreted: bool,
    /// Whether all threads that run its allocation may get the same memory, as those of a GPU's workgroup do.
    pub shared_by_threads: bool,
    /// Whether an op on tensors names it, so that bufferization may have earlier ops work in it.
    pub receives_tensor: bool,
    /// Whether it is a global that nothing writes.
    pub constant: bool,
    /// Buffers that may share memory have the same class.
    pub class: usize,
}

impl Buffer {
    /// Whether it is [exclusive](Buffer::exclusive) and not [reinterpreted](Buffer::reinterpreted), so that any other
    /// memory of its shape could serve.
    pub(crate) fn is_tracked(&self) -> bool {
        self.exclusive && !self.reinterpreted
    }

    /// Whether the function returns it, or a view of it.
    pub fn is_returned(&self) -> bool {
        self.escape == Escape::Returned
    }

    /// Whether an op of this function, other than a call, allocates it on the heap.
    pub fn is_on_heap(&self) -> bool {
        self.origin == Some(Origin::Allocation(Resource::Heap))
    }

    /// Whether it is allocated on the stack.
    pub fn is_on_stack(&self) -> bool {
        self.origin == Some(Origin::Allocation(Resource::Stack))
    }

    /// Fails unless any other memory of its shape could serve: all its uses are known, and it isn't returned.
    pub fn check_replaceable(&self) -> Result<(), Obstacle> {
        require(self.escape != Escape::Captured, Obstacle::Captured)?;
        require(!self.is_returned(), Obstacle::Returned)?;
        require(!self.shared_by_threads, Obstacle::SharedByThreads)?;
        require(self.exclusive, Obstacle::OtherNames)?;
        require(!self.reinterpreted, Obstacle::Reinterpreted)
    }

    /// The root, and then the views.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = ValueId> + Clone {
        std::iter::once(self.root).chain(self.views.iter().copied())
    }

    /// The ops that make it and its views, each after that of its source.
    pub fn definitions(&self, function: &Body) -> Vec<OpId> {
        self.values().filter_map(|value| Some(function.value(value).defining_op()?.id())).collect()
    }

    /// Its accesses of one kind.
    pub fn accesses_of(&self, kind: AccessKind) -> impl DoubleEndedIterator<Item = &BufferAccess> + Clone {
        self.accesses.iter().filter(move |access| access.kind == kind)
    }

    /// The ops that may free it by name.
    pub fn frees(&self) -> impl DoubleEndedIterator<Item = OpId> + Clone {
        self.accesses_of(AccessKind::Free).map(|access| access.op)
    }

    /// Its accesses at `positions`, found in logarithmic time.
    pub fn accesses_in(&self, positions: Range<Position>) -> &[BufferAccess] {
        let rest = &self.accesses[self.accesses.partition_point(|access| access.position < positions.start)..];
        &rest[..rest.partition_point(|access| access.position < positions.end)]
    }

    /// The interval that holds `position`; `None` where the contents are dead.
    pub fn interval_at(&self, position: Position) -> Option<&Interval> {
        let found = self.intervals.get(self.intervals.partition_point(|interval| interval.end < position));
        found.filter(|interval| interval.start <= position)
    }
}
