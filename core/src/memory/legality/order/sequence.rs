//! A block as a sequence of [steps](Step).
//!
//! Views, arithmetic and the allocations and frees of the block's [own](Owned) buffers are no steps. An own buffer is
//! taken to exist from its first step to its last, and [`tighten`] makes that true.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Step;
use crate::interfaces::Allocator;
use crate::ir::{BlockRef, Body, OpId, Place, Rewriter, ValueId};
use crate::memory::{Behaviour, Buffer, Duration, LiveIntervals, MemorySpace, Pressure};

/// Blocks nested deeper are left alone. Each level looks at all ops below it, so this keeps the work linear.
const DEPTH_LIMIT: usize = 12;

/// A function with a higher peak is left alone, so that sums of sizes can't overflow.
const PEAK_LIMIT: u64 = 1 << 40;

/// So is one with more memory spaces, since each is weighed at each step.
const SPACE_LIMIT: usize = 16;

/// The memory that a pressure counts: all of it, or one of the spaces of a function that uses several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge(pub(super) usize);

impl Gauge {
    /// All memory spaces together.
    pub const TOTAL: Self = Self(0);
}

/// A statically sized heap buffer whose whole life is in one block, under no other names than its views.
#[derive(Clone, Debug)]
pub struct Owned {
    /// Its [index](Buffer::index).
    pub buffer: usize,
    /// Its [root](Buffer::root).
    pub root: ValueId,
    /// The size of its elements, in all threads that have one.
    pub bytes: u64,
    /// What its alignment may add to that.
    pub padding: u64,
    /// `None` if the last step returns it.
    pub free: Option<OpId>,
    /// The steps that touch it, in order; at least one.
    pub steps: SmallVec<[usize; 4]>,
    /// Whether ordinary ops can address it.
    pub is_on_host: bool,
    space: Gauge,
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
        gauge == Gauge::TOTAL || gauge == self.space
    }

    /// What it adds to the pressure by `gauge`.
    #[inline]
    pub fn weight(&self, gauge: Gauge) -> u64 {
        if self.counts_in(gauge) { self.bytes + self.padding } else { 0 }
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
}

/// The blocks of a function that own a buffer.
pub struct Sequences {
    /// The blocks.
    pub blocks: Vec<Sequence>,
    /// The highest pressure in all other blocks.
    pub elsewhere: u64,
}

impl Sequences {
    /// The blocks of `function`, whose buffers `live` knows.
    pub fn new(function: &Body, live: &LiveIntervals) -> Self {
        let mut blocks = Sequence::all(function, live);
        let pressures = weigh(&mut blocks, live);
        let total = &pressures[Gauge::TOTAL.0];
        if total.peak().bytes > PEAK_LIMIT || pressures.len() > 1 + SPACE_LIMIT {
            return Self { blocks: Vec::new(), elsewhere: total.peak().bytes };
        }
        for step in blocks.iter_mut().flat_map(|block| &mut block.steps) {
            step.pressures = pressures.iter().map(|pressure| pressure.at(live.slots(step.op).read)).collect();
        }
        let block_of = |op: OpId| function.op(op).block().map(BlockRef::id);
        let owning: FxHashSet<_> = blocks.iter().map(|block| block_of(block.steps[0].op)).collect();
        let starts = live.usage().claims().iter().map(|claim| claim.positions.start);
        let others =
            starts.filter(|&it| it < live.timeline().end() && !owning.contains(&block_of(live.timeline().op_at(it))));
        Self { elsewhere: others.map(|start| total.at(start)).max().unwrap_or(0), blocks }
    }

    /// The function's peak once all blocks are [tightened](tighten).
    pub fn peak(&self) -> u64 {
        self.blocks.iter().map(Sequence::peak).fold(self.elsewhere, u64::max)
    }
}

/// The function's pressure by each [`Gauge`] once `blocks` are [tightened](tighten). Weighs their buffers too.
fn weigh(blocks: &mut [Sequence], live: &LiveIntervals) -> Vec<Pressure> {
    let (spaces, mut claims) = (live.usage().spaces(), live.usage().claims().to_vec());
    let mut claim_of = vec![None; live.buffers().len()];
    for (place, claim) in claims.iter().enumerate() {
        claim.buffer().into_iter().for_each(|buffer| claim_of[buffer] = Some(place));
    }
    let all_bounded = claims.iter().all(|claim| claim.unbounded.is_none());
    for Sequence { steps, owned, is_bounded } in blocks {
        *is_bounded = all_bounded;
        for owned in owned {
            let claim = &mut claims[claim_of[owned.buffer].expect("an allocation has a claim")];
            let [first, last] = [owned.first(), owned.last()].map(|step| live.slots(steps[step].op));
            if claim.duration == Duration::Temporary {
                claim.positions = first.read..last.write + 1;
            }
            owned.bytes = owned.bytes.saturating_mul(claim.instances).min(claim.bytes);
            owned.padding = claim.bytes - owned.bytes;
            owned.space = Gauge(1 + spaces.iter().take(SPACE_LIMIT).take_while(|&&space| space != claim.space).count());
        }
    }
    let pressure = |space: Option<&MemorySpace>| {
        let chosen = claims.iter().filter(|claim| space.is_none_or(|&space| claim.space == space));
        Pressure::new(live.timeline().end(), chosen.map(|claim| (claim.positions.clone(), claim.bytes)))
    };
    std::iter::once(None)
        .chain(spaces.iter().filter(|_| spaces.len() > 1).map(Some))
        .take(2 + SPACE_LIMIT)
        .map(pressure)
        .collect()
}

/// The block that may own `buffer`.
fn owning_block<'a>(function: &'a Body, live: &LiveIntervals, buffer: &Buffer) -> Option<BlockRef<'a>> {
    let allocation = function.op(buffer.allocation.filter(|_| buffer.is_tracked() && buffer.is_on_heap())?);
    let block = allocation.block()?;
    let is_alone = allocation.operands().is_empty()
        && (allocation.results().len(), allocation.regions().len()) == (1, 0)
        && live.behaviour(allocation.id()) == Behaviour::ALLOCATES
        && !buffer.shared_by_threads;
    let is_plain = buffer.bytes.is_some() && function.value(buffer.root).ty().as_memref()?.has_identity_layout();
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
    fn all(function: &Body, live: &LiveIntervals) -> Vec<Self> {
        let mut by_block: IndexMap<_, Vec<&Buffer>, FxBuildHasher> = IndexMap::default();
        for buffer in live.buffers() {
            if let Some(block) = owning_block(function, live, buffer) {
                by_block.entry(block.id()).or_default().push(buffer);
            }
        }
        by_block.iter().map(|(&block, buffers)| Self::new(function.block(block), buffers, live)).collect()
    }

    fn new(block: BlockRef<'_>, buffers: &[&Buffer], live: &LiveIntervals) -> Self {
        let own = |buffer: &&Buffer| Owned {
            buffer: buffer.index,
            root: buffer.root,
            bytes: buffer.bytes.unwrap_or_default(),
            padding: buffer.padding,
            free: buffer.frees().next(),
            steps: SmallVec::new(),
            is_on_host: buffer.allocator == Allocator::Host,
            space: Gauge::TOTAL,
        };
        let mut sequence = Self { steps: Vec::new(), owned: buffers.iter().map(own).collect(), is_bounded: false };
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

    /// [`Gauge::TOTAL`], and then one for each memory space if there are several.
    pub fn gauges(&self) -> impl ExactSizeIterator<Item = Gauge> + use<> {
        (0..self.steps[0].pressures.len()).map(Gauge)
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
