//! Carries a layout out.

use tenure_core::interfaces::{AssertionBuilder, BufferBuilder, Builders, GlobalBuilder, Size};
use tenure_core::ir::{Attr, BlockRef, Body, Ident, NewOp, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::memory::ARENA_ATTRIBUTE;

use super::layout::{Layout, Pool};
use super::offsets;
use super::options::Storage;
use super::record::record;

/// Where one arena comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Alloc,
    Global(&'static dyn GlobalBuilder, Ident),
    Argument,
    /// An argument of a dynamic size, which the function of this name gives.
    SizedArgument(Ident),
}

impl Source {
    pub fn storage(self) -> Storage {
        match self {
            Self::Alloc => Storage::Alloc,
            Self::Global(..) => Storage::Global,
            Self::Argument | Self::SizedArgument(_) => Storage::Argument,
        }
    }

    pub fn size_function(self) -> Option<Ident> {
        if let Self::SizedArgument(name) = self { Some(name) } else { None }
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
    let (mut passed, mut replaced) = (Vec::new(), Vec::new());
    for (pool, source) in layout.all_pools().zip(sources.iter().map(Some).chain([None])) {
        let entry = function.root().region(0).entry().expect("the function has a body");
        let (start, location) = (place_for(pool, entry), function.root().location());
        function.at(start).located(location);
        let dynamic = pool.arena.is_dynamic.then(|| offsets::compute(function, builders, layout.live.shapes(), pool));
        let size = dynamic.as_ref().map_or(Size::Static(pool.arena.size as i64), |it| Size::Dynamic(it.1));
        let arena = make_arena(function, (pool, size), source.copied(), builders, buffers);
        for (index, tenant) in pool.tenants.iter().enumerate() {
            function.at(Place::Before(tenant.op));
            let offset = dynamic.as_ref().map_or(Size::Static(tenant.offset as i64), |it| Size::Dynamic(it.0[index]));
            let offset = builders.index(function, offset).expect("the pass checked for it");
            let view = buffers.view_bytes(function, arena, offset, tenant.ty);
            match tenant.of_callee {
                Some(index) => passed.push((index, tenant.op, view)),
                None => replaced.push((tenant.op, view)),
            }
        }
    }
    for (allocation, view) in replaced {
        let maker = function.value(view).defining_op().expect("an op makes a view").id();
        function.set_sizes(maker, &function.op(allocation).operands().ids());
        function.replace_op(allocation, &[view]);
    }
    passed.sort_by_key(|&(index, ..)| index);
    passed.into_iter().for_each(|(_, call, view)| function.add_call_argument(call, view));
    let arenas = layout.sourced_pools().zip(sources).map(|(pool, &source)| (pool.arena.clone(), source));
    record(function, &arenas.collect::<Vec<_>>(), layout.stack.as_ref().map(|pool| pool.arena.size));
}

/// A dynamic arena comes as late as can be, after the assertions on the sizes that it is made of.
fn place_for(pool: &Pool, entry: BlockRef<'_>) -> Place {
    let Some(last) = entry.last().filter(|_| pool.arena.is_dynamic) else { return Place::Start(entry.id()) };
    let holders = pool.tenants.iter().filter_map(|tenant| entry.ancestor_of(last.body().op(tenant.op)));
    Place::Before(holders.fold(last, |first, op| if op.is_before(first) { op } else { first }).id())
}

/// Makes an arena of `size` at the rewriter's place. One that has no `source` is on the stack.
fn make_arena(
    function: &mut Rewriter<'_>,
    (pool, size): (&Pool, Size),
    source: Option<Source>,
    builders: &Builders,
    buffers: &dyn BufferBuilder,
) -> ValueId {
    let (allocator, exits) = (&pool.arena.allocator, Vec::from_iter(function.root().region(0).exits().map(OpRef::id)));
    let ty = allocator.arena_type(size.as_static().map(|size| size as u64));
    let arena = match source {
        None => buffers.allocate_on_stack(function, ty, pool.arena.alignment),
        Some(Source::Argument | Source::SizedArgument(_)) => {
            let arena =
                function.add_function_argument(ty, Attr::dictionary([(Ident::new(ARENA_ATTRIBUTE), Attr::UNIT)]));
            if let Some((needed, assertions)) = size.as_dynamic().zip(builders.get::<dyn AssertionBuilder>()) {
                let first = builders.index(function, Size::Static(0)).expect("the pass checked for it");
                let given = buffers.size_of(function, arena, first);
                assertions.at_most(function, needed, given, "the arena is too small for these arguments");
            }
            return arena;
        }
        Some(Source::Global(builder, name)) => builder.address(function, name, ty),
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

/// A function called `name` that takes the arguments of `function`, which has an exit and is not planned yet, and gives the
/// size of the dynamic `pool`. It reads only their shapes.
pub(super) fn size_function(function: &Body, name: Ident, layout: &Layout, pool: &Pool, builders: &Builders) -> Body {
    let mut copy = function.clone();
    let (region, sizer) = (function.root().region(0), &mut Rewriter::new(&mut copy));
    let (entry, exit) =
        region.entry().zip(region.exits().find(|exit| !exit.is_dead_end())).expect("the function has an exit");
    let first = entry.first().expect("a block has a terminator").id();
    let size = offsets::compute(sizer.at(Place::Before(first)), builders, layout.live.shapes(), pool).1;
    sizer.insert(NewOp::new(exit.def()).group([size]));
    sizer.erase_all(&region.ops().map(OpRef::id).collect::<Vec<_>>());
    sizer.erase_blocks(&region.blocks().skip(1).map(BlockRef::id).collect::<Vec<_>>());
    let (root, inputs) = (function.root().id(), entry.arguments().type_list());
    sizer.set_attr(root, "sym_name", Attr::string(name.as_str()));
    sizer.set_attr(root, "function_type", Attr::of_type(Type::function(&inputs, &[Type::INDEX])));
    ["arg_attrs", "res_attrs"].into_iter().for_each(|list| sizer.set_attr(root, list, None));
    record(sizer, &[], None);
    copy
}
