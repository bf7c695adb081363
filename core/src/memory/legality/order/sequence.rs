//! A block as a sequence of [steps](Step).
//!
//! Views, arithmetic and the allocations and frees of the block's [own](Owned) buffers are no steps. An own buffer is
//! taken to exist from its first step to its last, and [`tighten`] makes that true.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Gauge, Step};
use crate::interfaces::Allocator;
use crate::ir::{BlockRef, Body, OpId, Place, Rewriter, ValueId};
use crate::memory::{Behaviour, Buffer, Bytes, LiveIntervals, Sample};

/// Blocks nested deeper are left alone. Each level looks at all ops below it, so this keeps the work linear.
const DEPTH_LIMIT: usize = 12;

/// A heap buffer whose whole life is in one block, under no other names than its views.
#[derive(Clone, Debug)]
pub struct Owned {
    /// Its [index](Buffer::index).
    pub buffer: usize,
    /// Its [root](Buffer::root).
    pub root: ValueId,
    /// The size of its elements at the [sample](Sequence::sample), in all threads that have one.
    pub bytes: u64,
    /// The size of one of them.
    pub element_bytes: u64,
    /// What its alignment may add to that.
    pub padding: u64,
    /// `None` if the last step returns it.
    pub free: Option<OpId>,
    /// The steps that touch it, in order; at least one.
    pub steps: SmallVec<[usize; 4]>,
    /// Whether ordinary ops can address it.
    pub is_on_host: bool,
    pub(super) space: Gauge,
    /// Its weight by each gauge that is a [check](Gauge::is_check); none if it is the same in all.
    pub(super) checks: Vec<u64>,
}

impl Owned {
    /// The first step that touches it.
    #[inline]
    pub fn first(&self) -> usize {
        self.steps[0]
    }

    /// The last step that touches it.
    #[inline]
    pub fn last(&self) -> usize {
        self.steps[self.steps.len() - 1]
    }

    /// Whether it is part of the pressure by `gauge`.
    #[inline]
    pub fn counts_in(&self, gauge: Gauge) -> bool {
        gauge == Gauge::TOTAL || gauge == self.space || gauge.is_check()
    }

    /// What it adds to the pressure by `gauge`.
    #[inline]
    pub fn weight(&self, gauge: Gauge) -> u64 {
        let checked = gauge.check.and_then(|check| self.checks.get(check).copied());
        checked.unwrap_or(if self.counts_in(gauge) { self.bytes + self.padding } else { 0 })
    }
}

/// One block.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sequence {
    /// Its steps, of which the last is its last op.
    pub steps: Vec<Step>,
    /// Its own buffers.
    pub owned: Vec<Owned>,
    /// Whether the pressures count all that the function may take.
    pub is_bounded: bool,
    /// The dynamic sizes for which the pressures are given.
    pub sample: Rc<Sample>,
    /// How many of the gauges are no checks.
    pub(super) measures: usize,
}

/// The block that may own `buffer`.
fn owning_block<'a>(function: &'a Body, live: &LiveIntervals, buffer: &Buffer) -> Option<BlockRef<'a>> {
    let allocation = function.op(buffer.allocation.filter(|_| buffer.is_tracked() && buffer.is_on_heap())?);
    let block = allocation.block()?;
    let is_alone = allocation.takes_only_sizes()
        && (allocation.results().len(), allocation.regions().len()) == (1, 0)
        && live.behaviour(allocation.id()) == Behaviour::ALLOCATES
        && !buffer.shared_by_threads;
    let root = function.value(buffer.root);
    let is_sized = buffer.bytes.is_some() || matches!(Bytes::of(root, live.shapes()), Bytes::PerElement(..));
    let is_plain = is_sized && root.ty().as_memref()?.has_identity_layout();
    let last = function.op(buffer.accesses.last()?.op);
    let ends_here = last.block() == Some(block)
        && match buffer.frees().count() {
            0 => buffer.is_returned() && last.next().is_none(),
            1 => last.plain_free().is_some_and(|freed| freed.id() == buffer.root) && buffer.accesses.len() > 1,
            _ => false,
        };
    // Views move with the allocation, so they must depend on no other buffer.
    let is_movable = |&view: &ValueId| {
        function.value(view).defining_op().is_some_and(|op| {
            live.behaviour(op.id()).is_empty()
                && (op.results().len(), op.regions().len()) == (1, 0)
                && op.operands().types().filter(|ty| ty.may_hold_buffer()).count() == 1
                && live.slots(op.id()).read < live.slots(last.id()).read
        })
    };
    let is_shallow = allocation.ancestors().nth(DEPTH_LIMIT).is_none();
    (is_alone && is_plain && ends_here && is_shallow && buffer.views.iter().all(is_movable)).then_some(block)
}

impl Sequence {
    /// The blocks that own a buffer, still without the pressure of their steps.
    pub(super) fn all(function: &Body, live: &LiveIntervals) -> Vec<Self> {
        let mut by_block: IndexMap<_, Vec<&Buffer>, FxBuildHasher> = IndexMap::default();
        for buffer in live.buffers() {
            if let Some(block) = owning_block(function, live, buffer) {
                by_block.entry(block.id()).or_default().push(buffer);
            }
        }
        by_block.iter().map(|(&block, buffers)| Self::new(function, function.block(block), buffers, live)).collect()
    }

    fn new(function: &Body, block: BlockRef<'_>, buffers: &[&Buffer], live: &LiveIntervals) -> Self {
        let own = |buffer: &&Buffer| Owned {
            buffer: buffer.index,
            root: buffer.root,
            bytes: buffer.bytes.unwrap_or_default(),
            element_bytes: function.value(buffer.root).ty().with_shape(&[]).byte_size().unwrap_or_default(),
            padding: buffer.padding,
            free: buffer.frees().next(),
            steps: SmallVec::new(),
            is_on_host: buffer.allocator == Allocator::Host,
            space: Gauge::TOTAL,
            checks: Vec::new(),
        };
        let (owned, sample) = (buffers.iter().map(own).collect(), Rc::new(Sample::all(1)));
        let mut sequence = Self { steps: Vec::new(), owned, is_bounded: false, sample, measures: 1 };
        let places: FxHashMap<_, _> = buffers.iter().enumerate().map(|(place, it)| (it.index, place)).collect();
        let ends: FxHashSet<_> = buffers.iter().flat_map(|it| it.allocation.into_iter().chain(it.frees())).collect();
        // The assertions that could still move down past an op that is no step.
        let mut assertions: Vec<usize> = Vec::new();
        for op in block.ops().filter(|op| !ends.contains(&op.id())) {
            let (mut step, index) = (Step::new(op, live, &places), sequence.steps.len());
            if step.touches.is_empty() && !step.order.is_barrier && !step.order.may_stop {
                if step.order.is_guarded && op.aliases().next().is_none() {
                    assertions.drain(..).for_each(|at| sequence.steps[at].order.is_barrier = true);
                }
                continue;
            }
            // What is known of the sizes may rest on it.
            step.order.is_barrier |= op.is_assertion() && live.shapes().relies_on(op.body(), op.id());
            if step.order.is_barrier {
                assertions.clear();
            } else if step.order.may_stop {
                assertions.push(index);
            }
            for touch in &mut step.touches {
                let steps = touch.owned.map(|owned| &mut sequence.owned[owned].steps);
                if let Some(steps) = steps.filter(|steps| steps.last() != Some(&index)) {
                    steps.push(index);
                    touch.is_first = true;
                }
            }
            sequence.steps.push(step);
        }
        sequence
    }

    /// [`Gauge::TOTAL`], then one for each memory space if there are several, and then the checks.
    pub fn gauges(&self) -> impl ExactSizeIterator<Item = Gauge> + use<> {
        let measures = self.measures;
        (0..self.steps[0].pressures.len()).map(move |place| Gauge { place, check: place.checked_sub(measures) })
    }

    /// Whether the function uses only one memory space.
    pub fn has_one_space(&self) -> bool {
        self.measures == 1
    }

    /// The highest pressure at any step, in all spaces together.
    pub fn peak(&self) -> u64 {
        self.steps.iter().map(|step| step.pressure(Gauge::TOTAL)).max().unwrap_or(0)
    }

    /// Keeps the own buffers that `steps` touch until `op` has run, if they are still there.
    pub fn keep_until(&self, function: &mut Rewriter<'_>, steps: impl Iterator<Item = usize>, op: OpId) {
        let touched = steps.flat_map(|step| &self.steps[step].touches);
        for free in touched.filter_map(|touch| self.owned[touch.owned?].free) {
            if function.has_op(free) && function.op(free).is_before(function.op(op)) {
                function.move_op(free, Place::After(op));
            }
        }
    }
}

/// Moves each own buffer's allocation down to its first step, with the views in between, and its free up to its last.
/// Views after that are unused, and go.
pub fn tighten(function: &mut Rewriter<'_>, live: &LiveIntervals) {
    for block in Sequence::all(function, live) {
        for owned in &block.owned {
            let [first, last] = [owned.first(), owned.last()].map(|step| block.steps[step].op);
            let definitions = live.buffers()[owned.buffer].definitions(function);
            let position = |op| live.slots(op).read;
            for &op in definitions.iter().filter(|&&op| position(op) < position(first)) {
                function.move_op(op, Place::Before(first));
            }
            let unused: Vec<_> = definitions.into_iter().filter(|&op| position(op) > live.slots(last).write).collect();
            function.erase_all(&unused);
            if let Some(free) = owned.free {
                function.move_op(free, Place::After(last));
            }
        }
    }
}
