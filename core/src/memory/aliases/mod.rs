//! Which allocations a value may refer to.
//!
//! The result is a graph over values: an edge says that its target may refer to the memory of its source, through a
//! view, a select, a block argument, a region's result or a call. Values that bring memory in are its *roots*. Two
//! values may alias if they share a root, or if both have roots that can be reached from outside. Keeping the graph,
//! rather than a set of roots for each value, keeps its size linear.
//!
//! Whatever an op doesn't explain counts against it. A buffer operand that it doesn't say it accesses, passes on or
//! inspects is captured, as is a buffer used in a region that may run later; a buffer result of unknown origin may be any
//! escaped memory, its own op's operands included. Where the work that captures a buffer is known to end, that is
//! noted as a [`Loan`].

mod build;
mod edges;
mod views;

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use self::edges::Edges;
pub(crate) use self::views::*;
use super::regions::Completion;
use super::{Behaviours, Summaries};
use crate::interfaces::{Allocator, Resource};
use crate::ir::{Body, Ident, OpId, Table, ValueId};

/// Where the memory of a root comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The value's op allocates it.
    Allocation(Resource),
    /// A function that was called allocated it, and kept no reference to it.
    Call,
    /// The function's argument at this position. It may alias other arguments and globals.
    Argument(usize),
    /// This global.
    Global(Ident),
    /// Any argument, global or captured buffer: it was loaded, or came from an op that doesn't say.
    Unknown,
}

/// How far a buffer gets from the ops that name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Escape {
    /// Nowhere.
    #[default]
    No,
    /// The function returns it.
    Returned,
    /// Its address is stored or given to unknown code, so any op that touches escaped memory may touch it.
    Captured,
}

/// An operand that becomes the argument of a block, or a result of the op around its region.
#[derive(Clone, Debug)]
pub(super) struct Passing {
    pub op: OpId,
    pub operand: usize,
    /// All the operands that are passed along with it.
    pub group: Range<usize>,
    pub receiver: ValueId,
    /// The way by which control then leaves `op`, and how many there are: successors, or edges between regions.
    pub way: usize,
    pub ways: usize,
}

/// A buffer that is used by work which goes on after its op. The buffer is captured, but only until that has ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loan {
    pub value: ValueId,
    /// The op that starts the work, on the thread that has the buffer.
    pub start: OpId,
    /// Whether the work may go on after that of `start` itself, as that in a group may.
    pub outlasts_start: bool,
    pub completion: Completion,
}

/// The flow of buffers through one function.
pub struct BufferFlow {
    forward: Edges,
    backward: Edges,
    origins: Table<ValueId, Option<Origin>>,
    roots: Vec<ValueId>,
    /// For a value that is a chain of views of another, the start of that chain.
    bases: Table<ValueId, Option<ValueId>>,
    escapes: Table<ValueId, Escape>,
    touches_escaped: Table<OpId, bool>,
    allocators: Table<ValueId, Allocator>,
    /// If there are loans, the escapes without them, and without those that the function waits for.
    apart_from_loans: Table<ValueId, Escape>,
    apart_from_awaited: Table<ValueId, Escape>,
    pub(super) loans: Vec<Loan>,
    pub(super) passings: Vec<Passing>,
    pub(super) behaviours: Rc<Behaviours>,
}

impl BufferFlow {
    /// Analyses `function`, whose calls are explained by `summaries`.
    pub fn new(function: &Body, behaviours: Rc<Behaviours>, summaries: &Summaries) -> Self {
        build::build(function, behaviours, summaries)
    }

    /// Like [`BufferFlow::new`], for a function that has no cache of analyses.
    pub(super) fn alone(function: &Body, summaries: &Summaries) -> Self {
        Self::new(function, Rc::new(Behaviours::new(function, summaries)), summaries)
    }

    /// The kind of memory that `value` refers to. What comes from outside the module is taken to be the host's.
    #[inline]
    pub fn allocator(&self, value: ValueId) -> Allocator {
        self.allocators[value]
    }

    /// Where `value`'s memory comes from, if it is a root.
    #[inline]
    pub fn origin(&self, value: ValueId) -> Option<Origin> {
        self.origins[value]
    }

    /// All roots, each with its origin, in written order.
    pub fn origins(&self) -> impl Iterator<Item = (ValueId, Origin)> {
        self.roots.iter().filter_map(|&root| Some((root, self.origins[root]?)))
    }

    /// The value that `value` is surely a view of, through any number of views; itself if it is no view.
    #[inline]
    pub fn base(&self, value: ValueId) -> ValueId {
        self.bases[value].unwrap_or(value)
    }

    /// The values that may directly take on `value`'s memory.
    #[inline]
    pub fn targets(&self, value: ValueId) -> &[ValueId] {
        self.forward.of(value)
    }

    /// The values whose memory `value` may directly take on.
    #[inline]
    pub fn sources(&self, value: ValueId) -> &[ValueId] {
        self.backward.of(value)
    }

    /// `value` and all that may take on its memory, unless those are more than `limit`.
    pub fn aliases_within(&self, value: ValueId, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        self.forward.closure([value], limit)
    }

    /// The roots that `values` may refer to. Takes time by the number of values between those and these.
    pub fn roots(&self, values: impl IntoIterator<Item = ValueId>) -> SmallVec<[ValueId; 4]> {
        self.find_roots(values, usize::MAX).unwrap_or_default()
    }

    /// Like [`BufferFlow::roots`], but gives up past `limit` values.
    pub(crate) fn roots_within(&self, value: ValueId, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        self.find_roots([value], limit)
    }

    fn find_roots(&self, values: impl IntoIterator<Item = ValueId>, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        let mut found = self.backward.closure(values.into_iter().map(|value| self.base(value)), limit)?;
        found.retain(|&mut each| self.origins[each].is_some());
        Some(found)
    }

    /// Calls `mark` on `value` and on all that may take on its memory, but not beyond one for which it gives `false`.
    /// With marks that last from call to call, any number of calls take linear time together.
    pub(crate) fn flood_forward(&self, value: ValueId, mark: impl FnMut(ValueId) -> bool) {
        self.forward.flood(value, mark);
    }

    /// Like [`BufferFlow::flood_forward`], towards the roots.
    pub(crate) fn flood_backward(&self, value: ValueId, mark: impl FnMut(ValueId) -> bool) {
        self.backward.flood(value, mark);
    }

    /// How far `value`'s memory gets through it and the values that take it on. For a root, that is all there is.
    #[inline]
    pub fn escape(&self, value: ValueId) -> Escape {
        self.escapes[value]
    }

    /// Whether `value` is captured, and not just by [loans](Loan).
    #[inline]
    pub(super) fn is_kept(&self, value: ValueId) -> bool {
        (if self.loans.is_empty() { &self.escapes } else { &self.apart_from_loans })[value] == Escape::Captured
    }

    /// How far `value` gets, leaving aside the [loans](Loan) that the function waits for.
    pub(super) fn escape_after_waits(&self, value: ValueId) -> Escape {
        (if self.loans.is_empty() { &self.escapes } else { &self.apart_from_awaited })[value]
    }

    /// Whether `op` itself may touch captured buffers that are none of its operands, or observe their addresses.
    /// The users of a value with an [`Origin::Unknown`] root may do so too, through that value.
    #[inline]
    pub(crate) fn touches_escaped(&self, op: OpId) -> bool {
        self.touches_escaped[op]
    }
}
