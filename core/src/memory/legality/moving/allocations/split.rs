//! Whether the intervals of a buffer can have allocations of their own.
//!
//! A cut lies before an op in the allocation's region. It runs at most once for each allocation, dominates every
//! later use and every free, and no interval crosses it. So the buffer can be freed there and a new one allocated, which
//! takes over the later uses and the frees. Views that cross a cut are made again.

use rustc_hash::FxHashMap;

use super::{MOST_LEVELS, check_plain_life, only_names, users};
use crate::interfaces::{BufferBuilder, Builders};
use crate::ir::{Body, Mapping, OpId, OpRef, Place, Rewriter, ValueId};
use crate::memory::{Buffer, LiveIntervals, Obstacle, Position, require};

struct Cut {
    /// The op that the new buffer is allocated before.
    op: OpId,
    position: Position,
    /// Where the old one is freed.
    free: Place,
}

/// An operand that has to name another piece. Piece `i + 1` starts at cut `i`.
struct Renaming {
    op: OpId,
    operand: usize,
    piece: usize,
}

/// How the pieces but the last are freed.
#[derive(Clone, Copy)]
enum Freeing {
    Like(OpId),
    Built(&'static dyn BufferBuilder),
}

/// A permit to free a buffer between its intervals, and allocate it again.
pub struct Split<'a> {
    buffer: &'a Buffer,
    freeing: Freeing,
    cuts: Vec<Cut>,
    renamings: Vec<Renaming>,
}

/// Whether `buffer` can be split.
pub fn can_split<'a>(
    function: &Body,
    live: &LiveIntervals,
    builders: &Builders,
    buffer: &'a Buffer,
) -> Result<Split<'a>, Obstacle> {
    require(buffer.intervals.len() >= 2, Obstacle::NothingToDo)?;
    require(!buffer.reinterpreted, Obstacle::Reinterpreted)?;
    check_plain_life(buffer, function)?;
    // A buffer that is returned has no free to copy, and the builder's may only suit its own allocations.
    let suits = |builder: &&dyn BufferBuilder| {
        buffer.is_returned() && buffer.allocation.is_some_and(|op| builder.can_free(function.op(op)))
    };
    let freeing = buffer.frees().next().map(Freeing::Like).or_else(|| builders.get().filter(suits).map(Freeing::Built));
    let freeing = freeing.ok_or(Obstacle::NoAllocation)?;
    let cuts = find_cuts(buffer, function, live).filter(|cuts| !cuts.is_empty()).ok_or(Obstacle::ControlFlow)?;
    let is_remakeable = |&view: &ValueId| {
        let mut chain = std::iter::successors(Some(function.value(view)), |value| value.view_source());
        function.value(view).defining_op().is_some_and(only_names) && chain.nth(MOST_LEVELS).is_none()
    };
    require(buffer.views.iter().all(is_remakeable), Obstacle::Layout)?;

    let piece = |op: OpRef<'_>| cuts.partition_point(|cut| cut.position <= live.slots(op.id()).read);
    let mut renamings = Vec::new();
    for value in buffer.values().map(|value| function.value(value)) {
        let own = value.defining_op().map(piece);
        let uses =
            value.uses().map(|each| Renaming { op: each.user.id(), operand: each.index, piece: piece(each.user) });
        renamings.extend(uses.filter(|renaming| Some(renaming.piece) != own));
    }
    renamings.sort_by_key(|renaming| (live.slots(renaming.op).read, renaming.operand));
    Ok(Split { buffer, freeing, cuts, renamings })
}

impl Split<'_> {
    /// Makes the splits, and gives how many allocations were added.
    pub fn apply_all(function: &mut Rewriter<'_>, splits: &[Self]) -> usize {
        splits.iter().for_each(|split| split.apply(function));
        // Only now, because another buffer's free may have been put next to one of them.
        for &view in splits.iter().flat_map(|split| split.buffer.views.iter().rev()) {
            if let Some(op) = function.value(view).defining_op().filter(|op| op.is_unused()).map(OpRef::id) {
                function.erase(op);
            }
        }
        splits.iter().map(|split| split.cuts.len()).sum()
    }

    fn apply(&self, function: &mut Rewriter<'_>) {
        let mut pieces = Pieces { cuts: &self.cuts, names: FxHashMap::default() };
        let mut old = self.buffer.root;
        for (index, cut) in self.cuts.iter().enumerate() {
            match self.freeing {
                Freeing::Like(free) => {
                    let copy = function.at(cut.free).clone_op(free, &mut Mapping::default());
                    function.set_operand(copy, 0, old);
                }
                Freeing::Built(builder) => _ = builder.free(function.at(cut.free), old),
            }
            old = pieces.name(self.buffer.root, index + 1, function);
        }
        // All are found first, because views are copied by following their operands as they were.
        let name = |each: &Renaming| pieces.name(function.op(each.op).operand(each.operand).id(), each.piece, function);
        let names: Vec<_> = self.renamings.iter().map(name).collect();
        self.renamings.iter().zip(names).for_each(|(each, name)| function.set_operand(each.op, each.operand, name));
    }
}

fn find_cuts(buffer: &Buffer, function: &Body, live: &LiveIntervals) -> Option<Vec<Cut>> {
    let (timeline, allocation) = (live.timeline(), function.op(buffer.allocation?));
    let birth = live.slots(allocation.id()).read;
    let mut uses: Vec<Position> = users(buffer, function).map(|user| live.slots(user.id()).read).collect();
    uses.sort_unstable();
    let mut frees = buffer.frees().map(|free| live.slots(free).read);
    let first_free = frees.clone().next();
    let last = frees.next_back().max(uses.last().copied())?;

    let cut_before = |overwriter: OpId, dead_from: Position| {
        let mut around = function.op(overwriter).ancestors().take(MOST_LEVELS);
        let op = around.find(|op| op.parent_region() == allocation.parent_region())?;
        let slots = live.slots(op.id());
        let is_sound = dead_from < slots.read
            && first_free.is_none_or(|free| free > slots.read)
            && timeline.outermost_loop(slots.read, birth).is_none()
            && (slots.contains(last) || timeline.dominates(op.id(), last));
        let previous = *uses[..uses.partition_point(|&each| each < slots.read)].last().filter(|_| is_sound)?;
        let block = op.block()?;
        let last_user = function.op(timeline.op_at(previous)).ancestor_in(block);
        let free = last_user.map_or(Place::Start(block.id()), |user| Place::After(user.id()));
        let is_in_block = previous >= live.slots(block.first()?.id()).read;
        // A user that is nested too deep to be found is passed by freeing as late as can be.
        let free = if is_in_block && last_user.is_none() { Place::After(op.previous()?.id()) } else { free };
        Some(Cut { op: op.id(), position: slots.read, free })
    };
    Some(buffer.intervals.windows(2).filter_map(|pair| cut_before(pair[1].overwriter?, pair[0].end)).collect())
}

/// The copies of a root and its views.
struct Pieces<'a> {
    cuts: &'a [Cut],
    names: FxHashMap<(ValueId, usize), ValueId>,
}

impl Pieces<'_> {
    /// What stands for `value`, which is defined in an earlier piece, in `piece`.
    fn name(&mut self, value: ValueId, piece: usize, function: &mut Rewriter<'_>) -> ValueId {
        if let Some(&name) = self.names.get(&(value, piece)) {
            return name;
        }
        let mut mapping = Mapping::default();
        if let Some(source) = function.value(value).view_source().map(|source| source.id()) {
            mapping.map(source, self.name(source, piece, function));
        }
        let op = function.value(value).defining_op().expect("an op makes each allocation and view").id();
        function.at(Place::Before(self.cuts[piece - 1].op)).clone_op(op, &mut mapping);
        *self.names.entry((value, piece)).or_insert(mapping.value(value))
    }
}
