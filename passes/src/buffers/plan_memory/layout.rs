//! Sorts buffers into arenas, and has the solver place them.

use std::ops::Range;
use std::rc::Rc;

use indexmap::IndexMap;
use tenure_core::analysis::Analyses;
use tenure_core::interfaces::BufferBuilder;
use tenure_core::ir::{Body, Diagnostic, OpId, OpRef, Type};
use tenure_core::memory::{
    ArenaKey, ArenaSource, ArenaSurvey, Buffer, Bytes, Lifetimes, LiveIntervals, Obstacle, Polynomial, Position,
    Reservation, large_sample,
};

use super::accumulators;
use super::options::Storage;
use crate::solver;

/// What `malloc` gives unasked, and so the least for an arena and for a buffer that is seen under other types.
const MALLOC_ALIGNMENT: u64 = 16;

/// Dynamic sizes are planned as no larger than this, which keeps their sums far from overflow.
const LARGEST_SAMPLE: u64 = 1 << 40;

/// What an arena is, to the function that has it and to its callers.
#[derive(Clone)]
pub(super) struct Arena {
    pub allocator: ArenaSource,
    /// If it is dynamic, this is at the sizes that it was planned for.
    pub size: u64,
    pub is_dynamic: bool,
    pub alignment: u64,
    /// Whether its allocation asks for that alignment, which takes padding.
    pub is_padded: bool,
    /// Whether it must. If none of its buffers did, it may count on its allocator as they did.
    pub needs_padding: bool,
}

/// One stretch of an arena.
pub(super) struct Tenant {
    /// The allocation that it replaces or, if it is a callee's arena, the call.
    pub op: OpId,
    pub ty: Type,
    /// If it is a callee's arena, which of them.
    pub of_callee: Option<usize>,
    pub offset: u64,
    /// Its bytes, in an arena of dynamic size.
    pub dynamic_bytes: Option<Polynomial>,
}

/// An arena and what it holds.
pub(super) struct Pool {
    pub arena: Arena,
    pub tenants: Vec<Tenant>,
    /// The same tenants, for the solver.
    pub blocks: Vec<solver::Buffer>,
}

impl Pool {
    pub fn solve(&mut self, options: &solver::Options) -> Result<(), solver::SolveError> {
        let plan = solver::solve(&self.blocks, options)?;
        self.arena.size = plan.size;
        self.tenants.iter_mut().zip(plan.offsets).for_each(|(tenant, offset)| tenant.offset = offset);
        Ok(())
    }
}

/// The plan for one function.
pub(super) struct Layout {
    pub pools: Vec<Pool>,
    /// The arenas of dynamic size, which come after those.
    pub dynamic: Vec<Pool>,
    pub live: Rc<LiveIntervals>,
    /// The arena for [sums](accumulators), on the stack.
    pub stack: Option<Pool>,
    /// The frees that go.
    pub frees: Vec<OpId>,
    /// How many buffers stay as they are.
    pub left: usize,
    /// The allocation of the first of those that is on the heap, and why it stays.
    pub first_on_heap: Option<(OpId, Obstacle)>,
}

impl Layout {
    /// Plans `function`. A call must pass the arenas that `needs` gives for it. Sums may take `most_stack` bytes.
    pub fn new<'c>(
        function: &Body,
        analyses: &Analyses<'_>,
        builder: &'static dyn BufferBuilder,
        needs: impl Fn(OpRef<'_>) -> &'c [Arena],
        (storage, most_stack): (Storage, u64),
    ) -> Result<Self, Box<Diagnostic>> {
        let live = analyses.get::<LiveIntervals>(function);
        let lifetimes = Lifetimes::new(function, &live);
        let survey = ArenaSurvey::new(function, &live, &lifetimes, builder);
        let (mut pools, mut left) = (Pools::default(), 0);
        let sample = std::cell::LazyCell::new(|| large_sample(&live));
        let room =
            |index: usize| survey.can_plan(&live.buffers()[index]).ok().zip(survey.reservation(&live.buffers()[index]));
        let add = |pools: &mut Pools, index: usize| {
            let (buffer, (allocator, room)) = (&live.buffers()[index], room(index)?);
            let (op, root) = (buffer.allocation?, function.value(buffer.root));
            let (size, dynamic_bytes) = match room {
                Reservation::Fixed(size) => (*size, None),
                Reservation::OnEntry(bytes) => {
                    let large = Bytes::of(root, live.shapes()).at(live.shapes(), &sample).unwrap_or(0);
                    (large.clamp(1, LARGEST_SAMPLE), Some(bytes.clone()))
                }
            };
            let block = block(lifetimes.of(buffer.root, op), size, alignment(buffer, root.ty()));
            let tenant = Tenant { op, ty: root.ty(), of_callee: None, offset: 0, dynamic_bytes };
            pools.add(allocator, tenant, block, buffer.padding > 0);
            Some(())
        };
        let may_move = |index| {
            let is_small = |room: &Reservation| matches!(*room, Reservation::Fixed(size) if size <= most_stack);
            room(index)
                .is_some_and(|(from, room)| from.can_be_global() && from.memory_space.is_none() && is_small(room))
        };
        let is_planned = |index| room(index).is_some();
        let mut sums = accumulators::choose(function, &live, may_move, is_planned, storage == Storage::Alloc);
        let stack = loop {
            let mut stack = Pools::default();
            sums.iter().for_each(|&index| _ = add(&mut stack, index));
            let Some(mut pool) = stack.0.into_values().next() else { break None };
            if pool.solve(&solver::Options::default()).is_ok() && pool.arena.size <= most_stack {
                break Some(pool);
            }
            sums.truncate(sums.len() * 3 / 4);
        };
        sums.sort_unstable();
        for buffer in
            live.buffers().iter().filter(|it| it.allocation.is_some() && sums.binary_search(&it.index).is_err())
        {
            left += usize::from(add(&mut pools, buffer.index).is_none());
        }
        for call in function.root().walk() {
            for (index, Arena { allocator, size, alignment, needs_padding, .. }) in needs(call).iter().enumerate() {
                let tenant = Tenant {
                    op: call.id(),
                    ty: allocator.arena_type(*size),
                    of_callee: Some(index),
                    offset: 0,
                    dynamic_bytes: None,
                };
                pools.add(allocator, tenant, block(live.slots(call.id()).range(), *size, *alignment), *needs_padding);
            }
        }
        let mut pools: Vec<_> = pools.0.into_values().collect();
        for pool in &mut pools {
            let failed = |error| Box::new(function.root().error(format!("can't be planned: {error}")));
            pool.solve(&solver::Options::default()).map_err(failed)?;
        }
        let mut on_heap = live.buffers().iter().filter(|buffer| buffer.is_on_heap());
        let first_on_heap = on_heap.find_map(|buffer| buffer.allocation.zip(survey.can_plan(buffer).err()));
        let (dynamic, pools) = pools.into_iter().partition(|pool| pool.arena.is_dynamic);
        Ok(Self { pools, dynamic, live: live.clone(), stack, frees: survey.into_frees(), left, first_on_heap })
    }

    /// The pools that need a source, in order.
    pub fn sourced_pools(&self) -> impl Iterator<Item = &Pool> {
        self.pools.iter().chain(&self.dynamic)
    }

    /// Those, and then the one on the stack.
    pub fn all_pools(&self) -> impl Iterator<Item = &Pool> {
        self.sourced_pools().chain(&self.stack)
    }
}

#[derive(Default)]
struct Pools(IndexMap<(ArenaKey, bool), Pool>);

impl Pools {
    fn add(&mut self, allocator: &ArenaSource, tenant: Tenant, block: solver::Buffer, needs_padding: bool) {
        let is_dynamic = tenant.dynamic_bytes.is_some();
        let pool = self.0.entry((allocator.key(), is_dynamic)).or_insert_with(|| Pool {
            arena: Arena {
                allocator: allocator.clone(),
                size: 0,
                is_dynamic,
                alignment: MALLOC_ALIGNMENT,
                is_padded: true,
                needs_padding: false,
            },
            tenants: Vec::new(),
            blocks: Vec::new(),
        });
        pool.arena.alignment = pool.arena.alignment.max(block.alignment);
        pool.arena.needs_padding |= needs_padding;
        pool.tenants.push(tenant);
        pool.blocks.push(block);
    }
}

/// A buffer for the solver.
pub(crate) fn block(lifetime: Range<Position>, size: u64, alignment: u64) -> solver::Buffer {
    solver::Buffer::new(lifetime.start.into()..lifetime.end.into(), size).aligned(alignment)
}

/// What `buffer` asks for, and at least what its elements need.
fn alignment(buffer: &Buffer, ty: Type) -> u64 {
    let element = ty.element_or_self();
    // A vector of several dimensions is an array of its rows.
    let row = element.as_vector().and_then(|vector| Some(Type::vector(&[*vector.shape.last()?], vector.element)));
    let natural = 1 << row.unwrap_or(element).byte_size().unwrap_or(1).max(1).trailing_zeros();
    let is_seen_otherwise = buffer.reinterpreted || !buffer.exclusive;
    let assumed = if is_seen_otherwise { MALLOC_ALIGNMENT } else { 1 };
    buffer.alignment.unwrap_or(1).next_power_of_two().max(natural).max(assumed)
}
