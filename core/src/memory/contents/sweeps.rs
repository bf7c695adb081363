//! Finds nests of loops that write every element of a buffer, a few at a time.
//!
//! The write must run in every iteration of each loop around it. Each of those either runs at least once, or steps
//! through a whole dimension, in which case it is only empty if the buffer is.
//!
//! A nest has up to 16 loops, which count from zero, and a dynamic bound must be the value that sized the allocation.
//! The loops may be ops, or blocks that test `i < n` and add a constant.

use smallvec::SmallVec;

use crate::interfaces::{Bounds, Loop, Size, Span};
use crate::ir::{BlockRef, OpId, OpRef, ValueRef};
use crate::memory::regions::DEEPEST_NEST;
use crate::memory::{Behaviour, Timeline};

/// How many loops around a write are looked at, and how many blocks in a row, which keeps the analysis linear.
const MOST_STEPS: usize = 16;

/// The nest directly around `op` in which `window` surely passes over every element of `buffer`: its outermost op or,
/// if that loop is made of blocks, the branch into it.
pub(crate) fn sweeping_nest(op: OpRef<'_>, window: &[Span], buffer: ValueRef<'_>, timeline: &Timeline) -> Option<OpId> {
    let resolved = window.iter().map(|&span| Span { offset: span.offset.resolved(op.body()), ..span });
    let dimensions = resolved.zip(buffer.extents()).map(|(span, extent)| Some((span, extent?)));
    let mut open = dimensions.collect::<Option<SmallVec<[(Span, Size); 4]>>>()?;
    open.retain(|&mut (span, size)| span != Span { offset: Size::Static(0), size, stride: Size::Static(1) });
    let mut nest = Nest { entry: op, last: op.block()? };
    for _ in 0..MOST_STEPS {
        let counters;
        (nest, counters) = nest.in_region_loop().or_else(|| nest.in_block_loop(timeline))?;
        for (variable, bounds) in counters {
            let [lower, upper, step] = [bounds.lower, bounds.upper, bounds.step].map(|each| each.resolved(op.body()));
            let moves_with_loop = Span { offset: Size::Dynamic(variable.id()), size: step, stride: Size::Static(1) };
            let divides = |step| step == 1 || upper.as_static().is_some_and(|upper| step > 0 && upper % step == 0);
            let tiles = lower == Size::Static(0) && step.as_static().is_some_and(divides);
            match open.iter().position(|&dimension| tiles && dimension == (moves_with_loop, upper)) {
                Some(dimension) => _ = open.swap_remove(dimension),
                None => _ = Bounds { lower, upper, step }.trip_count().filter(|&trips| trips > 0)?,
            }
        }
        if open.is_empty() {
            return Some(nest.entry.id());
        }
    }
    None
}

/// The write, with the loops around it that have been accounted for.
#[derive(Clone, Copy)]
struct Nest<'a> {
    entry: OpRef<'a>,
    /// The block that control is in afterwards.
    last: BlockRef<'a>,
}

/// The induction variables of one loop.
type Counters<'a> = SmallVec<[(ValueRef<'a>, Bounds); 2]>;

impl<'a> Nest<'a> {
    fn in_region_loop(self) -> Option<(Self, Counters<'a>)> {
        let body = self.entry.parent_region().filter(|region| region.index() == 0)?.single_block()?;
        let op = self.entry.parent()?;
        let counters = body.arguments().zip((op.interface::<Loop>()?.bounds)(op)?).collect();
        Some((Self { entry: op, last: op.block()? }, counters))
    }

    /// A header that tests `variable < upper`, and a body without choices that ends by passing `variable + step` back.
    fn in_block_loop(self, timeline: &Timeline) -> Option<(Self, Counters<'a>)> {
        let body = self.entry.body();
        let only_predecessor = |block: BlockRef<'a>| match timeline.predecessors(block.id()) {
            &[only] => Some(body.block(only)),
            _ => None,
        };
        let jump_target =
            |block: BlockRef<'a>| block.last().filter(|op| op.successors().len() == 1)?.successors().next();
        let mut upwards = std::iter::successors(self.entry.block(), |&block| only_predecessor(block)).take(MOST_STEPS);
        let top = upwards.find(|&block| only_predecessor(block).and_then(jump_target).is_none())?;
        let header = only_predecessor(top)?;
        let mut downwards = std::iter::successors(Some(self.last), |&block| jump_target(block)).take(MOST_STEPS);
        let latch = downwards.find(|&block| jump_target(block) == Some(header))?;
        let preheader = match *timeline.predecessors(header.id()) {
            [one, other] => body.block(if one == latch.id() { other } else { one }),
            _ => return None,
        };

        let test = header.last().filter(|test| test.successors().len() == 2 && test.successor(0) == top)?;
        let (variable, upper) = test.branch_condition()?.as_less_than()?;
        let passed = |block: BlockRef<'a>| {
            let jump =
                block.last().filter(|_| jump_target(block).is_some() && variable.argument_of() == Some(header))?;
            jump.operands().slice(jump.successor_operands(0)?).get(variable.index())
        };
        let (left, right) = passed(latch)?.as_sum()?;
        let step = [(left, right), (right, left)].into_iter().find(|pair| pair.0 == variable)?.1;
        let lower = passed(preheader)?.constant_int().filter(|&lower| lower >= 0)?;
        let bounds = Bounds { lower: Size::Static(lower), upper: upper.into(), step: step.into() };
        Some((Self { entry: preheader.last()?, last: test.successor(1) }, [(variable, bounds)].into_iter().collect()))
    }
}

/// Whether `nest`, in which `writer` overwrites a buffer, is only loops around that write, which reads no memory.
pub(crate) fn is_fill_nest(nest: OpRef<'_>, writer: OpRef<'_>) -> bool {
    let is_frame = |op: OpRef<'_>| {
        let is_loop = op.interface::<Loop>().is_some() && writer.ancestors().take(DEEPEST_NEST).any(|each| each == op);
        op.results().is_empty() && op.behaviour().is_empty() && (is_loop || op.next().is_none())
    };
    let buffers = writer.operands().filter(|operand| operand.ty().may_hold_buffer()).count();
    let only_writes = buffers == 1 && writer.results().is_empty() && writer.behaviour() == Behaviour::WRITES;
    only_writes
        && nest.interface::<Loop>().is_some()
        && nest.walk().all(|op| op == writer || is_frame(op) || op.constant().is_some())
}
