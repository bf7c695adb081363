//! Which buffers can move into an arena, and what keeps each of the others out.
//!
//! A buffer can if every access to it is known, it has one instance at a time, and all that may free it can be erased.
//! A free can be erased if it does nothing else, and all that it may be given moves too.

use rustc_hash::FxHashMap;
use tenure_core::interfaces::{BufferBuilder, Resource};
use tenure_core::ir::{Body, OpId, OpRef, Table, ValueId};
use tenure_core::memory::{AccessKind, Buffer, BufferAccess, BufferFlow, Escape, LiveIntervals, Origin};

use super::allocator::Allocator;
use super::lifetimes::{Inherited, Lifetimes, inherit};
use crate::support::allocations::only_allocates;

/// Why a buffer stays an allocation of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Returned,
    Captured,
    DynamicSize,
    /// Its elements have no known size, or its layout is not the identity.
    NotBytes,
    OnStack,
    /// A call makes it, or an op that does more than allocate.
    NotPlainlyAllocated,
    /// It is made inside this op, whose regions may run side by side.
    Concurrent(OpId),
    /// This op names it at a time that positions don't tell.
    Erratic(OpId),
    Carried,
    /// This op may free it, and can't be erased.
    FreedBy(OpId),
    /// This op frees either it or a buffer that stays.
    FreedWithOther(OpId),
    /// This op passes it on together with another buffer, and may promise that they are separate allocations.
    ViewedWithOther(OpId),
    /// Its dialect can't be asked for an arena, or not to free one.
    NoArena,
}

/// The verdict on each buffer that a function allocates.
pub(crate) struct Survey {
    obstacles: Inherited<Obstacle>,
    /// The allocator of each buffer that has no obstacle.
    allocators: Table<ValueId, Option<usize>>,
    distinct: Vec<Allocator>,
    /// The frees of those buffers.
    pub(super) frees: Vec<OpId>,
}

impl Survey {
    pub fn new(
        function: &Body,
        flow: &BufferFlow,
        live: &LiveIntervals,
        lifetimes: &Lifetimes<'_>,
        builder: &'static dyn BufferBuilder,
    ) -> Self {
        let accesses = || live.buffers().iter().flat_map(|buffer| &buffer.accesses);
        let in_use = accesses().filter_map(|access| Some((access_obstacle(access, function, live)?, access.value)));
        let views = live.buffers().iter().flat_map(|buffer| &buffer.views).filter_map(|&view| {
            let op = function.value(view).defining_op().filter(|op| op.passes_on_several())?;
            Some((Obstacle::ViewedWithOther(op.id()), view))
        });
        let inherited = inherit(flow, in_use.chain(views));
        let frees: Vec<_> = accesses().filter(|access| access.kind == AccessKind::Free).collect();
        let freed_by = inherit(flow, frees.iter().map(|free| (free.op, free.value)));

        let mut survey =
            Self { obstacles: Table::default(), allocators: Table::default(), distinct: Vec::new(), frees: Vec::new() };
        let mut known = FxHashMap::default();
        let mut movable = Vec::new();
        for buffer in live.buffers() {
            let Some(maker) = buffer.allocation.map(|op| function.op(op)) else { continue };
            survey.obstacles[buffer.root] = own_obstacle(buffer, maker, live, lifetimes).or(inherited[buffer.root]);
            if survey.obstacles[buffer.root].is_none() {
                let allocator = Allocator::of(maker, builder);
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
                survey.obstacles[root] = Some(Obstacle::NoArena);
            }
        }
        survey.settle_frees(flow, &frees);
        survey
    }

    /// What keeps the buffer `root` out of an arena.
    pub fn obstacle(&self, root: ValueId) -> Option<Obstacle> {
        self.obstacles[root]
    }

    /// The allocator of `root`, if that can move into an arena.
    pub(super) fn allocator(&self, root: ValueId) -> Option<&Allocator> {
        self.allocators[root].map(|index| &self.distinct[index])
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
    if live.timeline().is_unordered(access.op) {
        return Some(Obstacle::Erratic(access.op));
    }
    if op.passes_on_several() {
        return Some(Obstacle::ViewedWithOther(access.op));
    }
    (access.kind == AccessKind::Free && op.plain_free().is_none()).then_some(Obstacle::FreedBy(access.op))
}

fn own_obstacle(
    buffer: &Buffer,
    maker: OpRef<'_>,
    live: &LiveIntervals,
    lifetimes: &Lifetimes<'_>,
) -> Option<Obstacle> {
    let ty = maker.body().value(buffer.root).ty();
    let is_plain = maker.operands().is_empty() && only_allocates(maker);
    Some(match buffer.escape {
        Escape::Returned => Obstacle::Returned,
        _ if buffer.origin == Some(Origin::Allocation(Resource::Stack)) => Obstacle::OnStack,
        Escape::Captured => Obstacle::Captured,
        _ if ty.is_memref() && !ty.has_static_shape() => Obstacle::DynamicSize,
        _ if buffer.bytes.is_none() || !ty.as_memref().is_some_and(|ty| ty.has_identity_layout()) => Obstacle::NotBytes,
        _ if !buffer.is_on_heap() || !is_plain => Obstacle::NotPlainlyAllocated,
        _ if live.timeline().is_unordered(maker.id()) => Obstacle::Erratic(maker.id()),
        _ if lifetimes.is_carried(buffer.root, maker.id()) => Obstacle::Carried,
        _ => Obstacle::Concurrent(lifetimes.concurrent_at(live.slots(maker.id()).read)?),
    })
}
