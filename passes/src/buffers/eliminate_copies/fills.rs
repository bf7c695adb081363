//! Turns a copy, transposition or broadcast of a filled buffer into a fill.
//!
//! If a fill dominates the op, covers what it reads, and nothing that may write the buffer can run in between, then
//! every element that the op moves is the fill's value. A fill then moves down to the next op that names its buffer, so
//! that a template whose last user accumulates into it need not be there before.

use rustc_hash::FxHashMap;
use tenure_core::interfaces::StructuredBuilder;
use tenure_core::ir::{Body, Mapping, OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use tenure_core::memory::{AccessKind, Buffer, Footprint, LiveIntervals, Position};
use tenure_core::pass::PassContext;

use crate::support::allocations::{erase_buffer, is_erasable, ordered_writes};
use crate::support::nesting::{ancestor_in, is_fill_nest};
use crate::support::views::{erase_unused_views, is_same_place};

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

struct Filled<'a> {
    /// The op that filled it when the analysis was made.
    by: OpId,
    footprint: &'a Footprint,
    filler: Filler,
}

/// The buffer that `op` moves elements from, and the position of the operand that it moves them to.
fn moves(op: OpRef<'_>) -> Option<(ValueId, usize)> {
    let copy = op.as_copy().map(|copy| (copy.source, copy.target));
    let (source, target) = copy.or_else(|| op.as_rearrangement().map(|moved| (moved.source, moved.target)))?;
    op.results().is_empty().then(|| (op.operand(source).id(), target))
}

/// Gives how many ops became fills.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let live = context.analysis::<LiveIntervals>(function);
    let mut filled: FxHashMap<usize, Filled<'_>> = FxHashMap::default();
    let (mut sources, mut fills, mut work) = (Vec::new(), Vec::new(), Vec::new());
    for (buffer, write) in ordered_writes(&live).into_iter().filter(|(_, write)| write.certain) {
        let Some((op, operand)) = function.has_op(write.op).then(|| function.op(write.op)).zip(write.operand) else {
            continue;
        };
        let (mut by, writer) = (write.op, (write.op, operand));
        let nest = write.overwrites.filter(|&nest| nest != write.op && is_fill_nest(function.op(nest), op));
        let may_be_aligned = buffer.allocation.is_none() || buffer.alignment.is_some() || buffer.reinterpreted;
        let filler = if let Some(fill) = op.as_fill() {
            Some(Filler { op: by, writer, value: op.def().is_structured().then(|| fill.value.id()), may_be_aligned })
        } else if let Some(nest) = nest {
            by = nest;
            Some(Filler { op: nest, writer, value: None, may_be_aligned })
        } else {
            moves(op).and_then(|(read, target)| {
                let source = live.buffer_of(read)?;
                let known = filled.get(&source.index).filter(|known| {
                    let between = live.may_access_between(source, known.by, write.op);
                    live.timeline().dominates(known.by, write.position)
                        && known.footprint.covers(live.footprint_of(read))
                        && !between.write
                })?;
                let filler = replace(function, context, write.op, target, known.filler)?;
                sources.push((source, read));
                Some(filler)
            })
        };
        match filler {
            Some(filler) => fills.push((buffer, live.slots(by).write, filler.op)),
            None => work.push(write.position),
        }
        filled.extend(
            filler.map(|filler| (buffer.index, Filled { by, footprint: live.footprint_of(write.value), filler })),
        );
    }
    for (buffer, position, fill) in fills.into_iter().filter(|(buffer, ..)| buffer.exclusive) {
        let next_work = work.get(work.partition_point(|&each| each < position));
        let user = next_user(function, buffer, position, fill);
        if let Some(user) = user.filter(|&user| next_work.is_some_and(|&work| work < live.slots(user).read)) {
            function.move_op(fill, Place::Before(user));
        }
    }
    sources.iter().for_each(|&(_, read)| erase_unused_views(function, read));
    let count = sources.len();
    sources.sort_by_key(|(source, _)| source.index);
    sources.dedup_by_key(|(source, _)| source.index);
    sources.into_iter().for_each(|(source, _)| erase_if_only_filled(function, source));
    count
}

/// The op in the block of `fill` that holds the first use of `buffer` after `position`, where `fill` ends.
fn next_user(function: &Body, buffer: &Buffer, position: Position, fill: OpId) -> Option<OpId> {
    let mut later = buffer.accesses_in(position + 1..Position::MAX).iter();
    let next = later.find(|access| access.kind != AccessKind::Read || function.has_op(access.op))?;
    let user = (function.has_op(next.op) && next.kind != AccessKind::Free).then(|| function.op(next.op))?;
    let fill = Some(function.op(fill)).filter(|fill| fill.results().is_empty())?;
    ancestor_in(fill.block()?, user).map(OpRef::id)
}

/// Replaces `op` by something that fills its operand at `target` as `filler` did.
fn replace(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    op: OpId,
    target: usize,
    filler: Filler,
) -> Option<Filler> {
    let target = function.op(op).operand(target).id();
    function.at(Place::Before(op));
    let builder = context.builder::<dyn StructuredBuilder>().zip(filler.value);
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
