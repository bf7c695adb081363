//! Which buffers can move into an arena, and what keeps each of the others out.
//!
//! A buffer can if every access to it is known, it has one instance at a time, and all that may free it can be erased.
//! A free can be erased if it does nothing else, and all that it may be given moves too.

use crate::interfaces::BufferBuilder;
use crate::ir::{Body, OpId, OpRef, Table, ValueId};
use crate::memory::{AccessKind, Buffer, BufferAccess, BufferFlow, Escape, LiveIntervals};
use rustc_hash::FxHashMap;

use super::reservation::Reservations;
use super::{ArenaSource, Reservation};
use crate::memory::contents::{Inherited, inherit};
use crate::memory::{Lifetimes, Obstacle, only_allocates, require};

/// The verdict on each buffer that a function allocates.
pub struct ArenaSurvey {
    obstacles: Inherited<Obstacle>,
    /// The allocator of each buffer that has no obstacle.
    allocators: Table<ValueId, Option<usize>>,
    distinct: Vec<ArenaSource>,
    reservations: FxHashMap<ValueId, Reservation>,
    /// The frees of those buffers.
    frees: Vec<OpId>,
}

impl ArenaSurvey {
    /// For `function`.
    pub fn new(
        function: &Body,
        live: &LiveIntervals,
        lifetimes: &Lifetimes<'_>,
        builder: &'static dyn BufferBuilder,
    ) -> Self {
        let flow = live.flow();
        let accesses = || live.buffers().iter().flat_map(|buffer| &buffer.accesses);
        let in_use = accesses().filter_map(|access| Some((access_obstacle(access, function, live)?, access.value)));
        let views = live.buffers().iter().flat_map(|buffer| &buffer.views).filter_map(|&view| {
            let op = function.value(view).defining_op().filter(|op| op.passes_on_several())?;
            Some((Obstacle::ViewedWithOther(op.id()), view))
        });
        let inherited = inherit(flow, in_use.chain(views));
        let frees: Vec<_> = accesses().filter(|access| access.kind == AccessKind::Free).collect();
        let freed_by = inherit(flow, frees.iter().map(|free| (free.op, free.value)));

        let mut survey = Self {
            obstacles: Table::default(),
            allocators: Table::default(),
            distinct: Vec::new(),
            reservations: FxHashMap::default(),
            frees: Vec::new(),
        };
        let mut known = FxHashMap::default();
        let (mut movable, reservations) = (Vec::new(), Reservations::new(function, live));
        for buffer in live.buffers() {
            let Some(maker) = buffer.allocation.map(|op| function.op(op)) else { continue };
            let room = reservations.of(buffer, maker).and_then(|room| {
                // Only an ordinary allocation is known to take a dynamic number of bytes.
                require(matches!(room, Reservation::Fixed(_)) || builder.can_free(maker), Obstacle::NoAllocation)
                    .map(|()| room)
            });
            survey.obstacles[buffer.root] =
                own_obstacle(buffer, maker, room.as_ref().err(), live, lifetimes).or(inherited[buffer.root]);
            if let (None, Ok(room)) = (survey.obstacles[buffer.root], room) {
                survey.reservations.insert(buffer.root, room);
                let allocator = ArenaSource::of(maker, builder);
                let index = *known.entry(allocator.key()).or_insert(survey.distinct.len());
                survey.distinct.extend((index == survey.distinct.len()).then_some(allocator));
                freed_by[buffer.root].into_iter().for_each(|free| survey.distinct[index].learn_free(function.op(free)));
                movable.push((buffer.root, index));
            }
        }
        let works: Vec<_> = survey.distinct.iter().map(|allocator| allocator.can_make_arena(function)).collect();
        for (root, index) in movable {
            if works[index] {
                survey.allocators[root] = Some(index);
            } else {
                survey.obstacles[root] = Some(Obstacle::NoAllocation);
            }
        }
        survey.settle_frees(flow, &frees);
        survey
    }

    /// Whether `buffer` can move into an arena, and where that arena must come from. All that can must move together.
    pub fn can_plan(&self, buffer: &Buffer) -> Result<&ArenaSource, Obstacle> {
        let source = self.allocators[buffer.root].map(|index| &self.distinct[index]);
        source.ok_or(self.obstacles[buffer.root].unwrap_or(Obstacle::NotPlainlyAllocated))
    }

    /// How much of the arena a buffer that can move needs.
    pub fn reservation(&self, buffer: &Buffer) -> Option<&Reservation> {
        self.allocators[buffer.root].and(self.reservations.get(&buffer.root))
    }

    /// The frees of those buffers, which go with the move.
    pub fn into_frees(self) -> Vec<OpId> {
        self.frees
    }

    /// A free that may be given a buffer that stays must stay, and so must all else that it may be given.
    fn settle_frees(&mut self, flow: &BufferFlow, frees: &[&BufferAccess]) {
        let mut free_of: Table<ValueId, Option<OpId>> = Table::default();
        frees.iter().for_each(|free| free_of[free.value] = Some(free.op));
        let roots = flow.origins().map(|(root, _)| root);
        let mut staying: Vec<_> = roots.filter(|&root| self.allocators[root].is_none()).collect();
        let (mut may_stay, mut pinned) = (Table::<ValueId, bool>::default(), Table::<ValueId, bool>::default());
        while let Some(root) = staying.pop() {
            let mut kept = Vec::new();
            flow.flood_forward(root, |value| {
                let is_new = !std::mem::replace(&mut may_stay[value], true);
                kept.extend(free_of[value].filter(|_| is_new).map(|free| (free, value)));
                is_new
            });
            for (free, freed) in kept {
                flow.flood_backward(freed, |value| {
                    if self.allocators[value].take().is_some() {
                        self.obstacles[value] = Some(Obstacle::FreedWithOther(free));
                        staying.push(value);
                    }
                    !std::mem::replace(&mut pinned[value], true)
                });
            }
        }
        let moving = flow.origins().map(|(root, _)| root).filter(|&root| self.allocators[root].is_some());
        let mut moves = Table::<ValueId, bool>::default();
        moving.for_each(|root| flow.flood_forward(root, |value| !std::mem::replace(&mut moves[value], true)));
        self.frees = frees.iter().filter(|free| moves[free.value]).map(|free| free.op).collect();
    }
}

fn access_obstacle(access: &BufferAccess, function: &Body, live: &LiveIntervals) -> Option<Obstacle> {
    let op = function.op(access.op);
    // A task's access lends the buffer until a wait, or else keeps it out of the arena by capturing it.
    let is_lent = || live.flow().escape(access.value) == Escape::Captured && !live.timeline().jumps_back();
    if live.timeline().is_unordered(access.op) && !is_lent() {
        return Some(Obstacle::Unordered(access.op));
    }
    if op.passes_on_several() {
        return Some(Obstacle::ViewedWithOther(access.op));
    }
    (access.kind == AccessKind::Free && op.plain_free().is_none()).then_some(Obstacle::FreedBy(access.op))
}

fn own_obstacle(
    buffer: &Buffer,
    maker: OpRef<'_>,
    lacks_room: Option<&Obstacle>,
    live: &LiveIntervals,
    lifetimes: &Lifetimes<'_>,
) -> Option<Obstacle> {
    let is_plain = maker.takes_only_sizes() && only_allocates(maker);
    Some(match live.flow().escape_after_waits(buffer.root) {
        Escape::Returned => Obstacle::Returned,
        _ if buffer.is_on_stack() => Obstacle::OnStack,
        Escape::Captured => Obstacle::Captured,
        _ if buffer.shared_by_threads => Obstacle::SharedByThreads,
        _ if lacks_room.is_some() => *lacks_room?,
        _ if !buffer.is_on_heap() || !is_plain => Obstacle::NotPlainlyAllocated,
        _ if live.timeline().is_unordered(maker.id()) => Obstacle::Unordered(maker.id()),
        _ if lifetimes.is_carried(buffer.root, maker.id()) => Obstacle::Carried,
        _ => Obstacle::Concurrent(lifetimes.concurrent_at(live.slots(maker.id()).read)?),
    })
}
