//! A block as a sequence of steps that touch buffers, for passes that change when those steps run.
//!
//! Views, arithmetic and the allocations and frees of the block's [own](Owned) buffers are no steps. An own buffer is
//! taken to exist from its first step to its last, and [`tighten`] makes that true.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tenure_core::analysis::{Analyses, Analysis};
use tenure_core::interfaces::EffectKind;
use tenure_core::ir::{BlockRef, Body, OpId, OpRef, Place, Rewriter, ValueId};
use tenure_core::memory::{AccessKind, Buffer, LiveIntervals, Pressure};
use tenure_core::pass::PassOption;

use super::allocations::{definitions, only_allocates};
use super::views::plain_view;
use crate::limits::ByteSize;

/// Blocks nested deeper are left alone. Each level looks at all ops below it, so this keeps the work linear.
const DEPTH_LIMIT: usize = 8;

/// A function with a higher peak is left alone, so that sums of sizes can't overflow.
const PEAK_LIMIT: u64 = 1 << 40;

/// The option of a pass that lowers the peak only as far as it is asked to.
pub(crate) const GOAL: PassOption =
    PassOption { name: "goal", default: "", help: "Stop at this peak, such as 2MiB, instead of the lowest" };

/// A step's use of a buffer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    /// The root or view that is named.
    pub value: ValueId,
    /// Its position among the step's operands; `None` if it is named inside a region.
    pub operand: Option<usize>,
    /// The [index](Buffer::index) of its buffer.
    pub buffer: usize,
    /// The [class](Buffer::class) of its buffer.
    pub class: usize,
    /// The buffer's place in [`Sequence::owned`].
    pub owned: Option<usize>,
    pub writes: bool,
}

/// An op that touches memory.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub op: OpId,
    pub touches: SmallVec<[Touch; 4]>,
    /// Whether it does more than its touches say, so that no step may pass it: it ends the block, can be seen from
    /// outside, or allocates or frees what the block doesn't own. Between two walls, only own buffers come and go.
    pub is_wall: bool,
    /// The function's statically sized bytes while it runs, without what is allocated inside it.
    pub pressure: u64,
}

/// A statically sized heap buffer whose whole life is in one block, under no other names than its views.
#[derive(Clone, Debug)]
pub(crate) struct Owned {
    /// Its [index](Buffer::index).
    pub buffer: usize,
    pub bytes: u64,
    pub allocation: OpId,
    /// `None` if the last step returns it.
    pub free: Option<OpId>,
    /// The steps that touch it, in order; at least one.
    pub steps: SmallVec<[usize; 4]>,
}

impl Owned {
    pub fn first(&self) -> usize {
        self.steps[0]
    }

    pub fn last(&self) -> usize {
        self.steps[self.steps.len() - 1]
    }
}

/// One block.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sequence {
    pub steps: Vec<Step>,
    pub owned: Vec<Owned>,
}

/// The blocks of a function that own a buffer.
pub(crate) struct Sequences {
    pub blocks: Vec<Sequence>,
    /// The highest pressure in all other blocks.
    pub elsewhere: u64,
}

impl Analysis for Sequences {
    fn compute(function: &Body, analyses: &Analyses<'_>) -> Self {
        let live = analyses.get::<LiveIntervals>(function);
        let mut blocks = Sequence::all(function, &live);
        let pressure = tightened_pressure(&blocks, &live);
        if pressure.peak().bytes > PEAK_LIMIT {
            return Self { blocks: Vec::new(), elsewhere: pressure.peak().bytes };
        }
        for step in blocks.iter_mut().flat_map(|block| &mut block.steps) {
            step.pressure = pressure.at(live.slots(step.op).read);
        }
        let block_of = |op: OpId| function.op(op).block().map(BlockRef::id);
        let owning: FxHashSet<_> = blocks.iter().map(|block| block_of(block.steps[0].op)).collect();
        let allocations = live.buffers().iter().filter_map(|buffer| buffer.allocation);
        let others = allocations.filter(|&op| !owning.contains(&block_of(op)));
        Self { elsewhere: others.map(|op| pressure.at(live.slots(op).read)).max().unwrap_or(0), blocks }
    }
}

/// The function's pressure once `blocks` are [tightened](tighten).
fn tightened_pressure(blocks: &[Sequence], live: &LiveIntervals) -> Pressure {
    let mut allocated: Vec<_> = live.buffers().iter().map(|buffer| buffer.allocated.clone()).collect();
    for block in blocks {
        for owned in &block.owned {
            let [first, last] = [owned.first(), owned.last()].map(|step| live.slots(block.steps[step].op));
            allocated[owned.buffer] = first.read..last.write + 1;
        }
    }
    let sized = allocated.into_iter().zip(live.buffers()).filter_map(|(range, buffer)| Some((range, buffer.bytes?)));
    Pressure::new(live.timeline().end(), sized)
}

impl Sequences {
    /// The pressure below which nothing is gained.
    pub fn floor(&self, goal: Option<ByteSize>) -> u64 {
        goal.map_or(0, |goal| goal.0).max(self.elsewhere)
    }

    /// The function's peak once all blocks are [tightened](tighten).
    pub fn peak(&self) -> u64 {
        self.blocks.iter().map(Sequence::peak).fold(self.elsewhere, u64::max)
    }
}

/// The block that may own `buffer`.
fn owning_block<'a>(function: &'a Body, live: &LiveIntervals, buffer: &Buffer) -> Option<BlockRef<'a>> {
    let allocation = function.op(buffer.allocation.filter(|_| buffer.is_tracked() && buffer.is_on_heap())?);
    let block = allocation.block()?;
    let is_alone = allocation.operands().is_empty() && only_allocates(allocation);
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
            plain_view(function.value(view)).is_some()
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
            bytes: buffer.bytes.unwrap_or_default(),
            allocation: buffer.allocation.expect("an owned buffer is allocated here"),
            free: buffer.frees().next(),
            steps: SmallVec::new(),
        };
        let mut sequence = Self { steps: Vec::new(), owned: buffers.iter().map(own).collect() };
        let places: FxHashMap<_, _> = buffers.iter().enumerate().map(|(place, it)| (it.index, place)).collect();
        let ends: FxHashSet<_> =
            sequence.owned.iter().flat_map(|it| [Some(it.allocation), it.free]).flatten().collect();
        for op in block.ops().filter(|op| !ends.contains(&op.id())) {
            let Some(step) = Step::new(op, live, &places) else { continue };
            let index = sequence.steps.len();
            for owned in step.touches.iter().filter_map(|touch| touch.owned) {
                let steps = &mut sequence.owned[owned].steps;
                if steps.last() != Some(&index) {
                    steps.push(index);
                }
            }
            sequence.steps.push(step);
        }
        sequence
    }

    pub fn peak(&self) -> u64 {
        self.steps.iter().map(|step| step.pressure).max().unwrap_or(0)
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

impl Step {
    fn new(op: OpRef<'_>, live: &LiveIntervals, owned: &FxHashMap<usize, usize>) -> Option<Self> {
        let mut step = Self { op: op.id(), touches: SmallVec::new(), is_wall: op.next().is_none(), pressure: 0 };
        for inner in op.walk() {
            step.is_wall |= inner.effects().is_none_or(|effects| {
                let accesses = |kind| matches!(kind, EffectKind::Read | EffectKind::Write);
                effects.iter().any(|effect| !accesses(effect.kind) || effect.value(inner).is_none())
            });
            for (index, value) in inner.operands().enumerate() {
                let Some(buffer) = live.buffer_of(value.id()) else { continue };
                let slots = live.slots(inner.id());
                let accesses = [slots.read, slots.write].map(|slot| buffer.accesses_in(slot..slot + 1));
                let mut own = accesses.into_iter().flatten().filter(|it| it.operand == Some(index)).peekable();
                if own.peek().is_some() || inner != op {
                    step.touches.push(Touch {
                        value: value.id(),
                        operand: (inner == op).then_some(index),
                        buffer: buffer.index,
                        class: buffer.class,
                        owned: owned.get(&buffer.index).copied(),
                        writes: own.any(|access| matches!(access.kind, AccessKind::Write | AccessKind::Free)),
                    });
                }
            }
        }
        (step.is_wall || !step.touches.is_empty()).then_some(step)
    }
}

/// Moves each own buffer's allocation down to its first step, with the views in between, and its free up to its last.
pub(crate) fn tighten(function: &mut Rewriter<'_>, live: &LiveIntervals) {
    for block in Sequence::all(function, live) {
        for owned in &block.owned {
            let [first, last] = [owned.first(), owned.last()].map(|step| block.steps[step].op);
            let definitions = definitions(function, &live.buffers()[owned.buffer]);
            let position = |op| live.slots(op).read;
            for &op in definitions.iter().filter(|&&op| position(op) < position(first)) {
                function.move_op(op, Place::Before(first));
            }
            if let Some(free) = owned.free {
                function.move_op(free, Place::After(last));
            }
        }
    }
}
