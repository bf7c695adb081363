//! Carries a layout out.

use tenure_core::interfaces::{BufferBuilder, Builders, GlobalBuilder, Size};
use tenure_core::ir::{Attr, Ident, OpId, Place, Rewriter, ValueId};
use tenure_core::memory::ARENA_ATTRIBUTE;

use super::layout::{Layout, Pool};
use super::options::Storage;
use super::record::record;

/// Where one arena comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Alloc,
    Global(&'static dyn GlobalBuilder, Ident),
    Argument,
}

impl Source {
    fn storage(self) -> Storage {
        match self {
            Self::Alloc => Storage::Alloc,
            Self::Global(..) => Storage::Global,
            Self::Argument => Storage::Argument,
        }
    }
}

/// Gives `function` the arenas of `layout`, one from each of `sources`, and moves their tenants in.
pub(super) fn apply(
    function: &mut Rewriter<'_>,
    layout: &Layout,
    sources: &[Source],
    builders: &Builders,
    buffers: &dyn BufferBuilder,
) {
    function.erase_all(&layout.frees);
    let mut passed = Vec::new();
    for (pool, source) in layout.all_pools().zip(sources.iter().map(Some).chain([None])) {
        let arena = make_arena(function, pool, source.copied(), buffers);
        for tenant in &pool.tenants {
            function.at(Place::Before(tenant.op));
            let offset = builders.index(function, Size::Static(tenant.offset as i64)).expect("the pass checked for it");
            let view = buffers.view_bytes(function, arena, offset, tenant.ty);
            match tenant.of_callee {
                Some(index) => passed.push((index, tenant.op, view)),
                None => function.replace_op(tenant.op, &[view]),
            }
        }
    }
    passed.sort_by_key(|&(index, ..)| index);
    passed.into_iter().for_each(|(_, call, view)| function.add_call_argument(call, view));
    let arenas = layout.pools.iter().zip(sources).map(|(pool, source)| (pool.arena.clone(), source.storage()));
    record(function, &arenas.collect::<Vec<_>>(), layout.stack.as_ref().map(|pool| pool.arena.size));
}

/// One that has no `source` is on the stack.
fn make_arena(
    function: &mut Rewriter<'_>,
    pool: &Pool,
    source: Option<Source>,
    buffers: &dyn BufferBuilder,
) -> ValueId {
    let (allocator, size) = (&pool.arena.allocator, pool.arena.size);
    let (region, location) = (function.root().region(0), function.root().location());
    let entry = region.entry().expect("the function has a body").id();
    let exits: Vec<OpId> = region.exits().map(|exit| exit.id()).collect();
    function.at(Place::Start(entry)).located(location);
    let arena = match source {
        None => buffers.allocate_on_stack(function, allocator.arena_type(size), pool.arena.alignment),
        Some(Source::Argument) => {
            let attributes = Attr::dictionary([(Ident::new(ARENA_ATTRIBUTE), Attr::UNIT)]);
            return function.add_function_argument(allocator.arena_type(size), attributes);
        }
        Some(Source::Global(builder, name)) => builder.address(function, name, allocator.arena_type(size)),
        Some(Source::Alloc) => {
            let arena = allocator.allocate(function, size, pool.arena.is_padded.then_some(pool.arena.alignment));
            exits.into_iter().for_each(|exit| allocator.free(function.at(Place::Before(exit)), arena));
            arena
        }
    };
    let op = function.value(arena).defining_op().expect("an op made the arena").id();
    function.set_attr(op, ARENA_ATTRIBUTE, Attr::UNIT);
    arena
}
