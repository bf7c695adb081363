//! Which buffers hold only elements of constants, so that they can be constants themselves.
//!
//! A live range qualifies if one block first overwrites it and perhaps writes parts again, all before the first read,
//! and each of those writes only moves elements: of a constant global, of another such range, or one constant value.
//! No arithmetic is done, so the bits are those that any machine would get.
//!
//! | Job | Module |
//! |---|---|
//! | Where one op takes each element from | `moves` |
//! | The contents, as what they are made of, and then as data | `recipes` |
//! | A constant that a nest had better read in another order | `inputs` |

mod inputs;
mod moves;
mod recipes;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::inputs::ConstantInput;
use self::moves::Mover;
pub use self::recipes::{RecipeId, Recipes};
use crate::interfaces::{Allocator, BufferBuilder};
use crate::ir::{Body, Ident, OpId, OpRef, Place, Rewriter, ValueId};
use crate::memory::aliases::{plain_view, view_chain};
use crate::memory::edits::{Operand, Relocation, erase_buffer, erase_unused_views};
use crate::memory::{
    AccessKind, Buffer, BufferAccess, Escape, Interval, LiveIntervals, Obstacle, Origin, is_erasable, require,
};

/// A permit to replace one live range with a constant. All that are applied must be so together, each along with those
/// that it is made from.
pub struct ConstantRange {
    /// What it holds.
    pub recipe: RecipeId,
    /// The alignment that its readers may count on.
    pub alignment: Option<u64>,
    root: ValueId,
    writers: Vec<OpId>,
    /// The reads, but for those that write another such range.
    reads: Vec<Operand>,
}

/// What one function does with constants.
#[derive(Default)]
pub struct ConstantRanges {
    /// Each after those that it is made from.
    pub ranges: Vec<ConstantRange>,
    /// The constants that nests can read in another order.
    pub inputs: Vec<ConstantInput>,
    /// The globals that it needs even once all those are folded.
    pub still_needed: Vec<Ident>,
}

/// What `malloc` gives unasked.
const USUAL_ALIGNMENT: u64 = 16;

struct Finder<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    builder: &'static dyn BufferBuilder,
    /// By the index of the buffer, and the start of the range.
    known: FxHashMap<(usize, u32), RecipeId>,
}

impl ConstantRanges {
    /// Those of `function`, beside its `inputs`. Their contents are added to `recipes`.
    pub fn new(
        function: &Body,
        live: &LiveIntervals,
        builder: &'static dyn BufferBuilder,
        recipes: &mut Recipes,
        inputs: Vec<ConstantInput>,
    ) -> Self {
        let is_ordinary = |buffer: &&Buffer| {
            let is_plain = buffer.allocation.is_some_and(|op| function.op(op).attributes().is_empty());
            buffer.check_replaceable().is_ok()
                && is_plain
                && buffer.allocator == Allocator::Host
                && !buffer.receives_tensor
        };
        let ranges =
            live.buffers().iter().filter(is_ordinary).flat_map(|it| it.intervals.iter().map(move |range| (it, range)));
        let with_last_write = |(buffer, range): (&'_ Buffer, &'_ Interval)| {
            let last = buffer.accesses_in(range.range()).iter().rfind(|access| access.kind == AccessKind::Write)?;
            Some(last.position)
        };
        let mut ranges: Vec<_> = ranges.filter_map(|each| Some((with_last_write(each)?, each))).collect();
        ranges.sort_by_key(|&(position, _)| position);
        let (mut finder, mut found) =
            (Finder { function, live, builder, known: FxHashMap::default() }, Self { inputs, ..Self::default() });
        found
            .ranges
            .extend(ranges.into_iter().filter_map(|(_, (buffer, range))| finder.can_fold(buffer, range, recipes).ok()));

        let writers: FxHashSet<_> = found.ranges.iter().flat_map(|range| &range.writers).copied().collect();
        found.ranges.iter_mut().for_each(|range| range.reads.retain(|(op, _)| !writers.contains(op)));
        let replaced: FxHashSet<_> = found.inputs.iter().map(|input| (input.op, Some(input.operand))).collect();
        let is_moved = |access: &BufferAccess| {
            replaced.contains(&(access.op, access.operand))
                || writers.contains(&access.op)
                || function.op(access.op).parent().is_some_and(|op| writers.contains(&op.id()))
        };
        for buffer in live.buffers() {
            if let Some(Origin::Global(name)) = buffer.origin {
                found.still_needed.extend(
                    (buffer.escape != Escape::No
                        || buffer.accesses.is_empty()
                        || !buffer.accesses.iter().all(is_moved))
                    .then_some(name),
                );
            }
        }
        found
    }
}

impl Finder<'_> {
    fn can_fold(
        &mut self,
        buffer: &Buffer,
        range: &Interval,
        recipes: &mut Recipes,
    ) -> Result<ConstantRange, Obstacle> {
        let (function, accesses) = (self.function, buffer.accesses_in(range.range()));
        let of_kind = |kind| accesses.iter().filter(move |access| access.kind == kind);
        let first = function.op(range.overwriter.ok_or(Obstacle::StillRead)?);
        let (mut moves, mut writers) = (Vec::new(), Vec::new());
        for write in of_kind(AccessKind::Write) {
            let op = function.op(write.op);
            require(op.block() == first.block() && (op == first || !writers.is_empty()), Obstacle::ControlFlow)?;
            let mover = Mover::of(op, self.live.behaviour(write.op)).ok_or(Obstacle::OtherEffects)?;
            let source = mover
                .source()
                .map(|source| self.contents(source.id(), write.op, recipes).ok_or(Obstacle::InputChanged));
            moves.push(mover.elements(source.transpose()?).ok_or(Obstacle::Layout)?);
            writers.push(write.op);
        }
        let last = *writers.last().ok_or(Obstacle::NothingToDo)?;
        require(
            of_kind(AccessKind::Read).all(|read| self.live.timeline().dominates(last, read.position)),
            Obstacle::Dependence,
        )?;
        require(of_kind(AccessKind::Free).next().is_none(), Obstacle::FreedMeanwhile)?;
        require(buffer.frees().all(|free| function.op(free).plain_free().is_some()), Obstacle::NotPlainlyAllocated)?;
        let reads = of_kind(AccessKind::Read).map(|read| Some((read.op, read.operand?))).collect::<Option<Vec<_>>>();
        let (reads, root) = (reads.ok_or(Obstacle::NotPlainlyAllocated)?, function.value(buffer.root));
        let plan = Relocation::plan(self.builder, root, root.ty(), reads.iter().copied()).ok_or(Obstacle::Layout)?;
        let alignment = buffer.alignment.or(plan.needs_alignment().then_some(USUAL_ALIGNMENT));
        let recipe = recipes.add(root.ty(), moves).ok_or(Obstacle::TooCostly)?;
        self.known.insert((buffer.index, range.start), recipe);
        Ok(ConstantRange { recipe, alignment, root: buffer.root, writers, reads })
    }

    /// What the buffer behind `value` holds when `reader` runs, if that is known.
    fn contents(&self, value: ValueId, reader: OpId, recipes: &Recipes) -> Option<RecipeId> {
        let buffer = self.live.buffer_of(value)?;
        if let Some(Origin::Global(name)) = buffer.origin {
            return recipes.of_global(name);
        }
        // A payload reads between its op's two slots.
        let slots = self.live.slots(reader);
        let read = buffer.accesses_in(slots.range()).iter().find(|access| access.kind == AccessKind::Read)?;
        self.known.get(&(buffer.index, buffer.interval_at(read.position)?.start)).copied()
    }
}

impl ConstantRange {
    /// Whether anything reads it but the ops that write other such ranges.
    pub fn is_needed(&self) -> bool {
        !self.reads.is_empty()
    }

    /// Gives the readers of `ranges` the constants that `address` makes the buffers of, and erases what is left unused.
    pub fn apply_all(
        function: &mut Rewriter<'_>,
        live: &LiveIntervals,
        builder: &'static dyn BufferBuilder,
        ranges: &[Self],
        mut address: impl FnMut(&mut Rewriter<'_>, &Self) -> ValueId,
    ) {
        for range in ranges.iter().filter(|range| range.is_needed()) {
            let (root, last) = (function.value(range.root), *range.writers.last().expect("something writes it"));
            let plan = Relocation::plan(builder, root, root.ty(), range.reads.iter().copied()).expect("it was planned");
            let location = function.op(last).location();
            let constant = address(function.at(Place::Before(last)).located(location), range);
            plan.apply(function, constant, last);
        }
        let writers: Vec<_> = ranges.iter().flat_map(|range| &range.writers).copied().collect();
        let operands = writers.iter().flat_map(|&op| function.op(op).walk()).flat_map(|op| op.operands());
        let buffers = operands.filter(|value| value.ty().is_memref());
        let named: Vec<_> = buffers.map(|value| (value.id(), view_chain(value).last().unwrap_or(value).id())).collect();
        function.erase_all(&writers);
        named.iter().for_each(|&(value, _)| erase_unused_views(function, value));
        let mut roots: Vec<_> = named.into_iter().map(|(_, root)| root).collect();
        roots.sort_unstable();
        roots.dedup();
        for buffer in roots.into_iter().filter_map(|root| live.buffer_of(root).filter(|it| it.root == root)) {
            if is_idle(function, buffer) && (buffer.constant || is_erasable(function, buffer)) {
                erase_buffer(function, buffer.root);
            }
        }
    }
}

/// Whether `buffer` is still there, but is only viewed and freed.
fn is_idle(function: &Body, buffer: &Buffer) -> bool {
    let only_views = |op: OpRef<'_>| op.results().len() == 1 && plain_view(op.result(0)).is_some();
    let values = buffer.values().filter(|&value| function.has_value(value));
    function.has_value(buffer.root)
        && values.flat_map(|value| function.value(value).users()).all(|op| op.plain_free().is_some() || only_views(op))
}
