//! Whether a buffer is known to hold one value, so that a copy, transposition or broadcast of it can be a fill.
//!
//! If a fill dominates an op, covers what it reads, and nothing that may write the buffer can run in between, then
//! every element that the op reads is the fill's value.

use rustc_hash::FxHashMap;

use crate::interfaces::{Builders, StructuredBuilder};
use crate::ir::{Body, Mapping, OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use crate::memory::aliases::is_same_place;
use crate::memory::contents::is_fill_nest;
use crate::memory::edits::{erase_buffer, erase_unused_views};
use crate::memory::legality::merging::check_one_allocator;
use crate::memory::{
    AccessKind, Behaviour, Buffer, BufferAccess, LiveIntervals, Obstacle, Position, is_erasable, ordered_writes,
    require,
};

/// How a buffer came to hold one value.
#[derive(Clone, Copy)]
struct Filler {
    /// A fill, or a nest of loops around one.
    op: OpId,
    /// The op that names the buffer, and the position of that operand.
    writer: (OpId, usize),
    /// The value, if a structured op may write it instead.
    value: Option<ValueId>,
    /// Whether the writer may count on more alignment than its elements have.
    may_be_aligned: bool,
}

/// A write that gives all that it names one value.
#[derive(Clone, Copy)]
struct Filled<'a> {
    buffer: &'a Buffer,
    write: &'a BufferAccess,
    /// The op that did so when the analysis was made: the writer, or a nest around it.
    by: OpId,
    filler: Filler,
}

/// A permit to replace an op that moves elements by a fill.
pub struct Refill<'a> {
    source: &'a Buffer,
    read: ValueId,
    /// What the op's own write comes to.
    filled: Filled<'a>,
}

/// A permit to move a fill down to the next op that names its buffer.
#[non_exhaustive]
pub struct LateFill {
    /// The fill.
    pub fill: OpId,
    /// That op.
    pub user: OpId,
}

/// The fills of one function, kept current as moves of filled buffers become fills too.
pub struct Fills<'a> {
    live: &'a LiveIntervals,
    /// By the index of the buffer, in order.
    filled: FxHashMap<usize, Vec<Filled<'a>>>,
    /// The writes that are no fills, in order.
    others: Vec<(&'a Buffer, &'a BufferAccess)>,
    /// The buffers that are no longer read by some op, each with the view that it named.
    sources: Vec<(&'a Buffer, ValueId)>,
}

/// The buffer that `op` moves elements from.
fn moved_from(op: OpRef<'_>) -> Option<ValueId> {
    let source = op.as_copy().map(|copy| copy.source).or_else(|| op.as_rearrangement().map(|moved| moved.source))?;
    op.results().is_empty().then(|| op.operand(source).id())
}

impl<'a> Fills<'a> {
    /// Those of `function`.
    pub fn new(function: &Body, live: &'a LiveIntervals) -> Self {
        let mut fills = Self { live, filled: FxHashMap::default(), others: Vec::new(), sources: Vec::new() };
        for (buffer, write) in ordered_writes(live).into_iter().filter(|(_, write)| write.certain) {
            let (op, Some(operand)) = (function.op(write.op), write.operand) else { continue };
            let fill = op.as_fill().filter(|_| live.behaviour(write.op) == Behaviour::WRITES);
            let nest = || write.overwrites.filter(|&nest| nest != write.op && is_fill_nest(function.op(nest), op));
            let Some(by) = fill.map(|_| write.op).or_else(nest) else {
                fills.others.push((buffer, write));
                continue;
            };
            let value = fill.filter(|_| op.def().is_structured()).map(|fill| fill.value.id());
            let may_be_aligned = buffer.allocation.is_none() || buffer.alignment.is_some() || buffer.reinterpreted;
            let filler = Filler { op: by, writer: (write.op, operand), value, may_be_aligned };
            fills.filled.entry(buffer.index).or_default().push(Filled { buffer, write, by, filler });
        }
        fills
    }

    /// The ops that surely write, and were no fills at first, in order.
    pub fn other_writers(&self) -> Vec<OpId> {
        self.others.iter().map(|(_, write)| write.op).collect()
    }

    /// The fill whose value is in all of `value` when `reader` starts.
    fn reaching(&self, value: ValueId, reader: OpId) -> Result<Filled<'a>, Obstacle> {
        let (live, position) = (self.live, self.live.slots(reader).read);
        let all =
            live.buffer_of(value).and_then(|buffer| self.filled.get(&buffer.index)).ok_or(Obstacle::NothingToDo)?;
        let last =
            *all[..all.partition_point(|it| it.write.position < position)].last().ok_or(Obstacle::NothingToDo)?;
        require(live.timeline().dominates(last.by, position), Obstacle::ControlFlow)?;
        require(live.footprint_of(last.write.value).covers(live.footprint_of(value)), Obstacle::NothingToDo)?;
        require(!live.may_access_between(last.buffer, last.by, reader).write, Obstacle::Dependence).map(|()| last)
    }

    /// The value that every element of `buffer` has when `reader` starts, if one fill tells.
    pub fn value_in<'f>(&self, buffer: ValueRef<'f>, reader: OpId) -> Option<ValueRef<'f>> {
        let fill = self.reaching(buffer.id(), reader).ok()?.filler.op;
        Some(buffer.body().op(fill).as_fill()?.value)
    }

    /// Whether the op at `index` among the [other writers](Fills::other_writers) can be a fill. Ask in rising order.
    pub fn can_refill(&self, function: &Body, index: usize) -> Result<Refill<'a>, Obstacle> {
        let (buffer, write) = self.others[index];
        let op = function.has_op(write.op).then(|| function.op(write.op)).ok_or(Obstacle::NothingToDo)?;
        let read = moved_from(op).ok_or(Obstacle::NothingToDo)?;
        let Filled { buffer: source, filler, .. } = self.reaching(read, write.op)?;
        require(self.live.behaviour(write.op) == Behaviour::READS | Behaviour::WRITES, Obstacle::OtherEffects)?;
        check_one_allocator(op, [source, buffer])?;
        // Any other copy may stand in a kernel, or write memory that the device can't reach.
        require(op.is_command() || !function.op(filler.writer.0).is_command(), Obstacle::OtherAllocator)?;
        Ok(Refill { source, read, filled: Filled { buffer, write, by: write.op, filler } })
    }

    /// Makes the fill, and gives whether there is a way to.
    pub fn refill(&mut self, function: &mut Rewriter<'_>, builders: &Builders, refill: Refill<'a>) -> bool {
        let Refill { source, read, filled } = refill;
        let made =
            filled.write.operand.and_then(|target| replace(function, builders, filled.by, target, filled.filler));
        let Some(filler) = made else { return false };
        let all = self.filled.entry(filled.buffer.index).or_default();
        all.insert(all.partition_point(|it| it.write.position < filled.write.position), Filled { filler, ..filled });
        self.sources.push((source, read));
        true
    }

    /// Each fill that can move down, in order, with the position at which it ends now.
    pub fn can_delay(&self, function: &Body) -> Vec<(Position, LateFill)> {
        let late = |filled: &Filled<'_>| {
            let position = self.live.slots(filled.by).write;
            let mut later = filled.buffer.accesses_in(position + 1..Position::MAX).iter();
            let next = later.find(|access| access.kind != AccessKind::Read || function.has_op(access.op))?;
            let user = (function.has_op(next.op) && next.kind != AccessKind::Free).then(|| function.op(next.op))?;
            let fill = Some(function.op(filled.filler.op)).filter(|fill| fill.results().is_empty())?;
            Some((position, LateFill { fill: fill.id(), user: user.ancestor_in(fill.block()?)?.id() }))
        };
        let mut all: Vec<_> =
            self.filled.values().flatten().filter(|it| it.buffer.exclusive).filter_map(late).collect();
        all.sort_unstable_by_key(|&(position, _)| position);
        all
    }

    /// Erases the buffers that are only filled by now.
    pub fn finish(mut self, function: &mut Rewriter<'_>) {
        self.sources.iter().for_each(|&(_, read)| erase_unused_views(function, read));
        self.sources.sort_by_key(|(source, _)| source.index);
        self.sources.dedup_by_key(|(source, _)| source.index);
        self.sources.into_iter().for_each(|(source, _)| erase_if_only_filled(function, source));
    }
}

/// Replaces `op` by something that fills its operand at `target` as `filler` did.
fn replace(
    function: &mut Rewriter<'_>,
    builders: &Builders,
    op: OpId,
    target: usize,
    filler: Filler,
) -> Option<Filler> {
    let target = function.op(op).operand(target).id();
    function.at(Place::Before(op));
    let builder = builders.get::<dyn StructuredBuilder>().zip(filler.value);
    let filler = match builder.and_then(|(builder, value)| builder.fill(function, value, target)) {
        Some(fill) => Filler { op: fill, writer: (fill, function.op(fill).as_fill()?.target), ..filler },
        None => repeat(function, op, filler, target)?,
    };
    function.erase(op);
    Some(filler)
}

/// Puts a copy of `filler` that writes `target` at the current place. A program of plain loops gets no op of another kind.
fn repeat(function: &mut Rewriter<'_>, op: OpId, filler: Filler, target: ValueId) -> Option<Filler> {
    let (writer, operand) = (function.op(filler.writer.0), filler.writer.1);
    let (old, new) = (writer.operand(operand), function.value(target).ty());
    let is_alike = old.ty().shape() == new.shape() && old.ty().memory_space() == new.memory_space();
    let fits = is_alike && ((old.ty() == new && !filler.may_be_aligned) || writer.accepts_layout(operand, new));
    // What a nest stores may depend on the indices, which only a copy of the same view keeps.
    let op = function.op(op);
    let keeps_indices = || op.as_copy().is_some_and(|copy| is_same_place(op.operand(copy.source), old));
    (fits && (filler.op == writer.id() || keeps_indices())).then_some(())?;

    let (mut mapping, place) = (Mapping::default(), function.op(filler.op).walk().position(|each| each == writer)?);
    mapping.map(old.id(), target);
    let clone = function.clone_op(filler.op, &mut mapping);
    Some(Filler { op: clone, writer: (function.op(clone).walk().nth(place)?.id(), operand), ..filler })
}

/// Erases `buffer` if all that is left of its users are fills and frees.
fn erase_if_only_filled(function: &mut Rewriter<'_>, buffer: &Buffer) {
    if !buffer.exclusive || !is_erasable(function, buffer) {
        return;
    }
    let Some(nests) = only_fills(function, buffer) else { return };
    function.erase_all(&nests);
    erase_buffer(function, buffer.root);
}

/// The nests of loops that fill `buffer`, if it is only filled, viewed and freed.
fn only_fills(function: &Body, buffer: &Buffer) -> Option<Vec<OpId>> {
    let nests: FxHashMap<_, _> = buffer.accesses.iter().filter_map(|each| Some((each.op, each.overwrites?))).collect();
    let mut found = Vec::new();
    for value in buffer.values().filter(|&value| function.has_value(value)) {
        for user in function.value(value).users() {
            let is_view = user.results().first().and_then(ValueRef::view_source).map(ValueRef::id) == Some(value);
            let fills_it = user.as_fill().is_some_and(|fill| user.operand(fill.target).id() == value);
            if !is_view && user.plain_free().is_none() && !(fills_it && user.results().is_empty()) {
                found.push(
                    *nests
                        .get(&user.id())
                        .filter(|&&nest| nest != user.id() && is_fill_nest(function.op(nest), user))?,
                );
            }
        }
    }
    Some(found)
}
