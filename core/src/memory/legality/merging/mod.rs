//! Whether the two ends of a [`Transfer`] can be one piece of memory. A copy then goes; another op works in place.
//!
//! | Direction | Replaced | Example |
//! |---|---|---|
//! | [`backward`] | the source | a producer writes straight into the slice that it was copied to |
//! | [`forward`] | the destination | readers of a copy read its source; a result takes its dying input's place |
//!
//! What is replaced is one live range of a buffer that only this function reaches. A [`Merger`] answers many questions
//! from one analysis, and keeps the facts current as its permits are applied.

mod apply;
mod backward;
mod broadcast;
mod extension;
mod forward;
mod hoist;
mod repeats;
mod transfers;

use std::cell::OnceCell;

use self::backward::Preparation;
use self::broadcast::Readers;
use self::extension::Extension;
pub use self::repeats::{Repeats, can_drop_repeats};
pub use self::transfers::{Transfer, TransferKind};
use crate::interfaces::{Allocator, BufferBuilder, Builders, StructuredBuilder};
use crate::ir::{Body, OpId, OpRef, Type, ValueId, ValueRef};
use crate::memory::aliases::{is_injective, is_same_place, view_chain};
use crate::memory::edits::{Current, LiveRange, Location, Operand, Relocation};
use crate::memory::regions::DEEPEST_NEST;
use crate::memory::{Behaviour, Buffer, LiveIntervals, Obstacle, Position, Room, require};

/// Which end of a transfer gives way to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The source is computed in the destination.
    Backward,
    /// The destination's users get the source.
    Forward,
}

/// A merge that keeps the program's meaning, if the replacement can be allocated for long enough.
struct Proposal<'a> {
    transfer: Transfer,
    replaced: Location<'a>,
    replacement: Location<'a>,
    range: LiveRange,
    /// The op of the transfer's block before which the replacement must be ready.
    anchor: OpId,
    /// The last position at which it is needed.
    until: Position,
}

/// How the users of a live range come by the replacement.
enum Change {
    /// Through views of it. The copies listed then become loops.
    Relocate(Relocation, Vec<OpId>),
    /// These operands become it, and their ops get other indexing maps.
    Reindex(Vec<Operand>, Readers),
}

/// A permit to merge the ends of a transfer. It holds until the function changes.
pub struct Merge<'a> {
    proposal: Proposal<'a>,
    extension: Extension,
    change: Change,
    preparation: Option<Preparation>,
}

impl Merge<'_> {
    /// The value that is replaced.
    pub fn replaced(&self) -> ValueId {
        self.proposal.replaced.value
    }

    /// Each operand that gets a view of the other end, as its op, its position and its new type.
    pub fn new_types(&self) -> impl Iterator<Item = (OpId, usize, Type)> {
        let plan = if let Change::Relocate(plan, _) = &self.change { Some(plan) } else { None };
        plan.into_iter().flat_map(Relocation::uses).map(|((op, index), ty)| (op, index, ty))
    }
}

/// Merges buffers of one function. Call [`Merger::finish`] after the last.
pub struct Merger<'a> {
    live: &'a LiveIntervals,
    current: Current<'a>,
    views: &'static dyn BufferBuilder,
    nests: Option<&'static dyn StructuredBuilder>,
    /// The ops that are made anew in the end, because the facts know them by their ids.
    readers: Readers,
    strided_copies: Vec<OpId>,
    lowering: OnceCell<Lowering>,
}

/// What the function needs in order to be lowered, and so may come to need more of.
#[derive(Clone, Copy)]
struct Lowering {
    calls_runtime: bool,
    has_nests: bool,
}

/// Fails unless `transfer` joins memory of one kind, so that what works on one end can work on the other.
pub(super) fn check_one_allocator(transfer: OpRef<'_>, ends: [&Buffer; 2]) -> Result<(), Obstacle> {
    // Memory from elsewhere is only presumed to be the host's, and a dialect's own copy speaks against that.
    let is_presumed = ends.iter().any(|end| end.allocation.is_none());
    let may_be_foreign = is_presumed && !transfer.copies_locally() && transfer.as_copy().is_some();
    let is_same = ends[0].allocator == ends[1].allocator && ends[0].allocator != Allocator::Unknown;
    require(is_same && !may_be_foreign, Obstacle::OtherAllocator)
}

impl<'a> Merger<'a> {
    /// For the function that `live` is about; `None` if no dialect makes views.
    pub fn new(function: &Body, live: &'a LiveIntervals, builders: &Builders) -> Option<Self> {
        let (views, nests) = (builders.get()?, builders.get());
        let (readers, strided_copies, lowering) = Default::default();
        Some(Self { live, current: Current::new(function, live), views, nests, readers, strided_copies, lowering })
    }

    /// Whether the ends of `transfer` can be merged in `direction`, within `room`. Broadcasts must come after all others.
    pub fn can_merge(
        &mut self,
        function: &Body,
        transfer: &Transfer,
        direction: Direction,
        room: Room,
    ) -> Result<Merge<'a>, Obstacle> {
        require(function.has_op(transfer.op) && !self.readers.contains(transfer.op), Obstacle::NothingToDo)?;
        require(!self.live.timeline().is_unordered(transfer.op), Obstacle::Unordered(transfer.op))?;
        let behaviour = self.live.behaviour(transfer.op);
        require(!behaviour.contains(Behaviour::USES_STACK), Obstacle::UsesStack)?;
        let only_moves = (Behaviour::READS | Behaviour::WRITES).contains(behaviour);
        require(only_moves || transfer.kind == TransferKind::InPlace, Obstacle::OtherEffects)?;
        match (direction, &transfer.kind) {
            (Direction::Backward, _) => self.can_merge_backward(function, transfer, room),
            (Direction::Forward, TransferKind::Broadcast(map)) => {
                self.can_fold_broadcast(function, transfer, map, room)
            }
            (Direction::Forward, _) => self.can_merge_forward(function, transfer, room),
        }
    }

    /// Whether `merge` frees memory at a position that is as high as any.
    pub fn lowers_peak(&self, merge: &Merge<'a>) -> bool {
        self.current.headroom.lowers_peak(&merge.extension.growth)
    }

    /// The buffer that `transfer` writes by now, unless it is gone.
    pub fn destination(&self, function: &Body, transfer: &Transfer) -> Option<&'a Buffer> {
        let op = function.has_op(transfer.op).then(|| function.op(transfer.op))?;
        Some(self.current.locate(op.operand(transfer.destination))?.buffer)
    }

    /// Whether `transfer` is the last to need what its source holds.
    pub fn source_dies(&mut self, function: &Body, transfer: &Transfer) -> bool {
        let source = self.current.locate(function.op(transfer.op).operand(transfer.source));
        source.is_some_and(|it| self.current.check_dies(function, it.buffer, self.live.slots(transfer.op).read).is_ok())
    }

    /// The end that is replaced, and its replacement.
    fn ends(
        &self,
        function: &Body,
        transfer: &Transfer,
        direction: Direction,
    ) -> Result<(Location<'a>, Location<'a>), Obstacle> {
        let op = function.op(transfer.op);
        let locate = |index| self.current.locate(op.operand(index)).ok_or(Obstacle::TooCostly);
        let (source, destination) = (locate(transfer.source)?, locate(transfer.destination)?);
        require(source.buffer.index != destination.buffer.index, Obstacle::NothingToDo)?;
        check_one_allocator(op, [source.buffer, destination.buffer])?;
        Ok(if direction == Direction::Backward { (source, destination) } else { (destination, source) })
    }

    /// The live range of `end` at `position`, if it may move.
    fn movable_range(&mut self, end: &Location<'a>, position: Position) -> Result<LiveRange, Obstacle> {
        end.buffer.check_replaceable()?;
        let range = self.current.range_at(end.buffer, position).ok_or(Obstacle::NothingToDo)?;
        require(range.may_move(), Obstacle::TooCostly).map(|()| range)
    }

    /// The op that had `position`, unless it is gone.
    fn op_at<'f>(&self, function: &'f Body, position: Position) -> Option<OpRef<'f>> {
        Some(self.live.timeline().op_at(position)).filter(|&op| function.has_op(op)).map(|op| function.op(op))
    }

    /// The last position of the op that is running at `position`. A structured op writes while its payload runs.
    fn end_of_op_at(&self, position: Position) -> Position {
        let write = |position| self.live.slots(self.live.timeline().op_at(position)).write;
        let end = write(position);
        if end + 1 < self.live.timeline().end() && write(end + 1) == end + 1 { end + 1 } else { end }
    }

    /// Fails unless each index of `place` is an element of its own, which no other thread around `op` has too.
    fn check_private(&self, op: OpRef<'_>, place: ValueRef<'_>) -> Result<(), Obstacle> {
        require(is_injective(place), Obstacle::Overlapping)?;
        if self.live.timeline().outermost_loop(self.live.slots(op.id()).read, 0).is_none() {
            return Ok(());
        }
        let varying = view_chain(place)
            .find(|view| view.view_source().is_none() || view.defining_op().is_some_and(|op| op.operands().len() > 1));
        let home = varying.and_then(ValueRef::block).and_then(|block| block.parent());
        let mut around = op.ancestors().skip(1).take_while(|&each| Some(each) != home).enumerate();
        require(!around.any(|(depth, each)| depth == DEEPEST_NEST || each.is_concurrent()), Obstacle::SharedByThreads)
    }

    /// Fails unless `op` could write its operand at `output` into `place` without disturbing what it reads or writes
    /// there. If `output` is `place`, and `place` is not among its inputs, this asks whether nothing else touches it.
    fn check_overwritable(&mut self, op: OpRef<'_>, output: usize, place: &Location<'a>) -> Result<(), Obstacle> {
        let (value, is_copy) = (op.body().value(place.value), op.as_copy().is_some());
        let is_harmless = |(index, operand): (usize, ValueRef<'_>)| {
            let is_apart = |other: Location<'_>| match other.buffer.index == place.buffer.index {
                true => other.footprint.disjoint(&place.footprint),
                false => !self.live.may_alias(other.buffer, place.buffer),
            };
            index == output
                || !operand.ty().may_hold_buffer()
                || self.current.locate(operand).is_some_and(is_apart)
                || (is_same_place(operand, value) && (is_copy || op.can_overwrite(index, output)))
        };
        require(op.operands().enumerate().all(is_harmless), Obstacle::Dependence)?;
        let names_all_it_touches = (Behaviour::READS | Behaviour::WRITES | Behaviour::FREES | Behaviour::MAY_BE_ATOMIC)
            .contains(self.live.behaviour(op.id()));
        require(place.buffer.exclusive || names_all_it_touches, Obstacle::OtherEffects)?;
        let slots = self.live.slots(op.id());
        self.current.check_untouched(op.body(), place, slots.read + 1..slots.write)
    }

    /// Completes a proposal by giving the users of its live range views of the replacement.
    fn relocate(
        &mut self,
        function: &Body,
        proposal: Proposal<'a>,
        extension: Extension,
        room: Room,
    ) -> Result<Merge<'a>, Obstacle> {
        let Proposal { transfer, replaced, replacement, range, .. } = &proposal;
        let mut uses = self.current.try_uses(replaced.buffer, range)?;
        uses.retain(|&(op, _)| op != transfer.op || transfer.kind == TransferKind::InPlace);
        let ty = match (function.value(replacement.value).ty(), &transfer.kind) {
            (ty, TransferKind::Transposition(view)) => self.views.view_type(ty, view, &[]),
            (ty, _) => Some(ty),
        };
        let plan = ty.and_then(|ty| Relocation::plan(self.views, function.value(replaced.value), ty, uses));
        let plan = plan.ok_or(Obstacle::Layout)?;
        let extension = self.align(function, &proposal, &plan, extension, room)?;
        let copies = self.copies_to_make_loops(function, &plan)?;
        Ok(Merge { proposal, extension, change: Change::Relocate(plan, copies), preparation: None })
    }

    /// The copies that `plan` would make call a run-time library, in a function that does without so far.
    fn copies_to_make_loops(&self, function: &Body, plan: &Relocation) -> Result<Vec<OpId>, Obstacle> {
        let copies = plan.new_runtime_calls(function);
        let Some(&first) = copies.first() else { return Ok(copies) };
        // No copy has been changed in this way yet.
        let lowering = *self.lowering.get_or_init(|| Lowering {
            calls_runtime: function.root().walk().any(|op| op.calls_runtime_with(op.operands().types())),
            has_nests: self.nests.is_some() && function.root().walk().any(|op| op.def().is_structured()),
        });
        if lowering.calls_runtime {
            return Ok(Vec::new());
        }
        let has_scalars = function.op(first).operand(0).ty().element_type().is_some_and(Type::is_scalar);
        require(lowering.has_nests && has_scalars, Obstacle::NeedsRuntime).map(|()| copies)
    }
}
