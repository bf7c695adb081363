//! When each buffer is allocated, when it holds something, and what may touch it in between.
//!
//! | Question | Answer |
//! |---|---|
//! | Where is an op, and what can run between two? | [`Timeline`] |
//! | What is done to a buffer, and when are its contents live? | [`Buffer`] |
//! | Which elements does an access touch? | [`Footprint`] |
//! | May anything touch a buffer in some stretch? | [`LiveIntervals::may_access`] |
//! | How many bytes are allocated? | [`Pressure`] |
//!
//! Buffers that may share memory form a class, and a question about one is answered for its class. A select or a block
//! argument joins all that flows into it. Arguments that are neither `llvm.noalias` nor donated, mutable globals,
//! captured buffers and those of unknown origin are one class, which every unknown op touches. That keeps the size linear.
//!
//! A use inside a region that may run later, a graph region or an unreachable block makes a buffer non-exclusive. An
//! unknown op other than a call may free any stack buffer, as `llvm.intr.stackrestore` does. Unknown code may unwind to
//! the caller, so it counts as a read of every argument, even one with `llvm.noalias`. A call may do anything if it is
//! indirect, or if its callee has an `llvm.linkage`, or has no body and promises nothing. A function or region with an
//! unknown terminator may give any escaped memory as its result.
//!
//! An op that may synchronize reads and writes all that other threads can reach: arguments, globals, escaped buffers,
//! the outer buffers of a parallel loop, and a kernel's buffers in any memory space but the default and a private one.
//! An op that uses the stack is never moved or made again, and equals no op across a reset of the stack.

mod accumulators;
mod allocations;
mod arguments;
mod behaviour;
mod buffer;
mod classes;
mod collect;

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

pub use accumulators::Accumulation;
pub use allocations::*;
pub use arguments::is_donated;
pub use behaviour::{Behaviour, Behaviours};
pub use buffer::{AccessKind, Buffer, BufferAccess, Interval};

use super::footprints::Placement;
use super::{
    Access, BufferFlow, Claim, Footprint, Position, Pressure, Sample, Shapes, Slots, Summaries, Timeline, Usage,
};
use crate::ir::{Body, OpId, Table, ValueId, ValueRef};

/// The class of all memory that can be reached from outside the function.
const SHARED: usize = 0;

/// The positions at which any of the buffers that may share some memory is touched, in order.
#[derive(Default)]
struct Class {
    reads: SmallVec<[Position; 4]>,
    writes: SmallVec<[Position; 4]>,
    frees: SmallVec<[Position; 4]>,
    /// Whether the caller sees the contents afterwards.
    outlives: bool,
    /// Whether any of them is on the stack.
    on_stack: bool,
}

impl Class {
    fn record(&mut self, kind: AccessKind, position: Position) {
        match kind {
            AccessKind::Read => self.reads.push(position),
            AccessKind::Write => self.writes.push(position),
            AccessKind::Free => self.frees.push(position),
            AccessKind::Inspect => {}
        }
    }

    fn sort(&mut self) {
        [&mut self.reads, &mut self.writes, &mut self.frees].into_iter().for_each(|list| list.sort_unstable());
    }
}

impl AccessKind {
    fn slot(self, slots: Slots) -> Position {
        if matches!(self, Self::Write | Self::Free) { slots.write } else { slots.read }
    }
}

/// The lives of one function's buffers.
pub struct LiveIntervals {
    flow: Rc<BufferFlow>,
    timeline: Timeline,
    buffers: Vec<Buffer>,
    /// For each value, the indices of its buffer and of its placement.
    names: Table<ValueId, Option<(u32, u32)>>,
    placements: Vec<Placement>,
    classes: Vec<Class>,
    /// Where all that the caller can see may be read: the function is left, may be by unwinding, or synchronizes.
    exits: Vec<Position>,
    /// The ops that may save or restore the stack pointer, and so end any stack buffer.
    stack_resets: Vec<Position>,
    /// The ops past which other threads may have written any argument, even one that aliases nothing in this one.
    synchronizations: Vec<Position>,
    usage: Usage,
    shapes: Shapes,
}

impl LiveIntervals {
    /// Analyses `function`, whose calls are explained by `summaries`.
    pub fn new(function: &Body, flow: Rc<BufferFlow>, summaries: &Summaries) -> Self {
        let mut live = collect::collect(function, flow, summaries);
        live.usage = Usage::new(function, &live, summaries);
        for (claim, index) in live.usage.claims().iter().filter_map(|claim| Some((claim, claim.buffer()?))) {
            live.buffers[index].allocated = claim.positions.clone();
        }
        live
    }

    /// Like [`LiveIntervals::new`], for a function that has no cache of analyses.
    pub fn alone(function: &Body, summaries: &Summaries) -> Self {
        Self::new(function, Rc::new(BufferFlow::alone(function, summaries)), summaries)
    }

    /// Which values may refer to which buffers.
    #[inline]
    pub fn flow(&self) -> &BufferFlow {
        &self.flow
    }

    /// What `op`, which must have been there when the analysis was made, may do.
    #[inline]
    pub fn behaviour(&self, op: OpId) -> Behaviour {
        self.flow.behaviours.of(op)
    }

    /// All the memory that the function takes.
    pub fn usage(&self) -> &Usage {
        &self.usage
    }

    /// The sizes of the buffers.
    pub fn shapes(&self) -> &Shapes {
        &self.shapes
    }

    /// The positions of the ops.
    #[inline]
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Short for [`Timeline::slots`].
    #[inline]
    pub fn slots(&self, op: OpId) -> Slots {
        self.timeline.slots(op)
    }

    /// All buffers: those with an origin in written order, and then those that stand for others.
    pub fn buffers(&self) -> &[Buffer] {
        &self.buffers
    }

    /// The buffer that `value` is the root or a view of.
    #[inline]
    pub fn buffer_of(&self, value: ValueId) -> Option<&Buffer> {
        self.names[value].map(|(buffer, _)| &self.buffers[buffer as usize])
    }

    /// The elements of its buffer that `value` stands for.
    pub(crate) fn footprint_of(&self, value: ValueId) -> &Footprint {
        self.names[value].map_or(&Footprint::Anywhere, |(_, placement)| &self.placements[placement as usize].footprint)
    }

    /// The buffer of `value` and its elements there, where `value` may be a view that was made since the analysis,
    /// at most `depth` views away from a value that it knows.
    pub(crate) fn locate(&self, value: ValueRef<'_>, depth: usize) -> Option<(&Buffer, Footprint)> {
        let chain = std::iter::successors(Some(value), |view| view.view_source()).take(depth + 1);
        let (new, (buffer, placement)) = chain.enumerate().find_map(|(at, each)| Some((at, self.names[each.id()]?)))?;
        let (buffer, mut placement) = (&self.buffers[buffer as usize], self.placements[placement as usize].clone());
        let views: Vec<_> = std::iter::successors(Some(value), |view| view.view_source()).take(new).collect();
        for view in views.into_iter().rev() {
            let root = value.body().value(buffer.root);
            placement = placement.through(&view.view_kind()?, root, view.view_source()?, view.ty());
        }
        Some((buffer, placement.footprint))
    }

    /// Whether a write to one of the buffers may change the other.
    pub(crate) fn may_alias(&self, left: &Buffer, right: &Buffer) -> bool {
        left.class == right.class
    }

    /// Whether a write through one of the values may change what the other holds. Views of one buffer may be apart.
    pub fn may_overlap(&self, left: ValueId, right: ValueId) -> bool {
        match (self.buffer_of(left), self.buffer_of(right)) {
            (Some(one), Some(other)) if one.index != other.index => self.may_alias(one, other),
            _ => !self.footprint_of(left).disjoint(self.footprint_of(right)),
        }
    }

    /// The first of `positions` at which anything, under any name, may do `kind` to `buffer`; in logarithmic time.
    /// Leaving the function reads all that the caller can see, and an unknown op may free what is on the stack.
    pub fn first_access(&self, buffer: &Buffer, kind: AccessKind, positions: Range<Position>) -> Option<Position> {
        let first = |list: &[Position]| {
            list.get(list.partition_point(|&each| each < positions.start)).copied().filter(|&each| each < positions.end)
        };
        let either =
            |own, others, apply: bool| first(own).into_iter().chain(apply.then(|| first(others)).flatten()).min();
        let class = &self.classes[buffer.class];
        match kind {
            AccessKind::Read => either(&class.reads, &self.exits, class.outlives),
            AccessKind::Write if !buffer.constant => either(&class.writes, &self.synchronizations, class.outlives),
            AccessKind::Free if !buffer.constant => either(&class.frees, &self.stack_resets, class.on_stack),
            _ => None,
        }
    }

    /// How many reads at `positions` may be of `buffer`. If it has as many of its own there, no other name is read.
    pub(crate) fn read_count(&self, buffer: &Buffer, positions: Range<Position>) -> usize {
        let before = |list: &[Position], end| list.partition_point(|&each| each < end);
        let count = |list| before(list, positions.end).saturating_sub(before(list, positions.start));
        let class = &self.classes[buffer.class];
        count(&class.reads) + if class.outlives { count(&self.exits) } else { 0 }
    }

    /// Those of `positions` at which the stack may be reset.
    pub(crate) fn stack_resets_in(&self, positions: Range<Position>) -> &[Position] {
        let before = |end| self.stack_resets.partition_point(|&each| each < end);
        &self.stack_resets[before(positions.start)..before(positions.end)]
    }

    /// What anything at `positions` may do to `buffer`, under any name; in logarithmic time.
    pub fn may_access(&self, buffer: &Buffer, positions: Range<Position>) -> Access {
        let may = |kind| self.first_access(buffer, kind, positions.clone()).is_some();
        Access { read: may(AccessKind::Read), write: may(AccessKind::Write), free: may(AccessKind::Free) }
    }

    /// What may be done to `buffer` [between](Timeline::between) two ops, neither of which counts.
    pub(crate) fn may_access_between(&self, buffer: &Buffer, from: OpId, to: OpId) -> Access {
        self.may_access(buffer, self.timeline.between(from, to))
    }

    /// The bytes that are taken at each position, in all memory spaces, for the caller to keep and change. Short for
    /// [`Usage::pressure`].
    pub fn pressure(&self) -> Pressure {
        self.usage.pressure(|_| true)
    }

    /// The same for the `chosen` claims, and for the dynamic sizes of `sample`.
    pub fn pressure_at(&self, sample: &Sample, chosen: impl Fn(&Claim) -> bool) -> Pressure {
        let claims = self.usage.claims().iter().filter(|claim| chosen(claim));
        Pressure::new(self.timeline.end(), claims.map(|it| (it.positions.clone(), it.bytes_at(&self.shapes, sample))))
    }
}
