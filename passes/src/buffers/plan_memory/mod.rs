//! Puts a function's buffers into one arena for each memory space.
//!
//! ```mlir
//! %a = memref.alloc() : memref<8xf32>         %arena = memref.alloc() : memref<32xi8>
//! use(%a)                                     %a = memref.view %arena[%c0][] : ... to memref<8xf32>
//! memref.dealloc %a                           use(%a)
//! %b = memref.alloc() : memref<4xi64>    =>   %b = memref.view %arena[%c0][] : ... to memref<4xi64>
//! use(%b)                                     use(%b)
//! memref.dealloc %b                           memref.dealloc %arena
//! ```
//!
//! A view has its buffer's type and alignment, and counts as the start of an allocation, so no user can tell them
//! apart unless it takes the address. Buffers share bytes only if their lifetimes are apart, which the solver checks.
//!
//! The solver places buffers of dynamic size for large sizes. At any other, each starts where the highest below it
//! ends.
//!
//! A buffer that is accessed with an `alignment` which it did not ask for lies at a multiple of 16, as `malloc`'s
//! addresses do. An arena in another memory space is freed as its buffers were, or else through a cast to the default
//! space, which is how LLVM 22 can lower it.

mod accumulators;
mod capacity;
mod layout;
mod module;
mod offsets;
mod options;
mod record;
mod rewrite;
mod standalone;

use tenure_core::analysis::Analyses;
use tenure_core::interfaces::{BufferBuilder, ConstantBuilder, IndexBuilder};
use tenure_core::ir::{Body, Diagnostic, OpRef, Rewriter};
use tenure_core::memory::assert_max_shapes;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

pub(crate) use self::layout::block;
use self::layout::{Arena, Layout};
use self::options::Storage;
pub use self::record::{ArenaRecord, Record};
use self::rewrite::Source;
use crate::limits::{ByteSize, Limit};

/// `--plan-memory`.
pub static INFO: PassInfo = PassInfo {
    name: "plan-memory",
    summary: "Put buffers into one arena for each memory space, and those of unbounded size into a second",
    scope: Scope::Both,
    options: &[
        PassOption { name: "arena", default: "alloc", help: "Where arenas come from: alloc, global or argument" },
        PassOption {
            name: "capacity",
            default: "",
            help: "Fail if a memory space needs more than this, as in 512KiB, or 1MiB,1:64KiB with space 1 apart",
        },
        PassOption {
            name: "stack",
            default: "16KiB",
            help: "Let sums take this much of a function's stack, where a back end can tell them from their inputs",
        },
    ],
    create: |options| {
        let capacity = options.optional("capacity")?.map(Limit::Capacity);
        Ok(Box::new(PlanMemory { storage: options.get("arena")?, capacity, stack: options.get("stack")? }))
    },
};

struct PlanMemory {
    /// Where arenas come from.
    storage: Storage,
    /// How much memory each space has.
    capacity: Option<Limit>,
    /// The most that moves to the stack of one function.
    stack: ByteSize,
}

impl Pass for PlanMemory {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        if self.storage == Storage::Alloc { Ok(()) } else { module::plan(self, module, context) }
    }

    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        if self.storage == Storage::Alloc {
            assert_max_shapes(function, context.builders());
            if let Some(layout) = self.lay_out(function, context.analyses(), context, |_| &[])? {
                Self::carry_out(function, &layout, &vec![Source::Alloc; layout.sourced_pools().count()], context);
            }
        } else if !record::was_visited(function.root()) {
            let message = format!("can't run 'plan-memory' with arena={}, which needs a module", self.storage.name());
            return Err(Box::new(function.root().error(message)));
        }
        Ok(())
    }

    fn weighs_callees(&self) -> bool {
        self.capacity.is_some()
    }

    fn final_check(&self) -> Option<&dyn Pass> {
        Some(self.capacity.as_ref()?)
    }
}

impl PlanMemory {
    /// A layout that fits the capacities; `None` for a function that has its arenas already.
    fn lay_out<'c>(
        &self,
        function: &Body,
        analyses: &Analyses<'_>,
        context: &PassContext<'_>,
        needs: impl Fn(OpRef<'_>) -> &'c [Arena],
    ) -> Result<Option<Layout>, Box<Diagnostic>> {
        if record::is_planned(function.root()) {
            return Ok(None);
        }
        let builder = context.builder::<dyn ConstantBuilder>().and(context.builder::<dyn BufferBuilder>());
        let builder = builder.ok_or_else(|| function.root().error("can't be planned: no dialect makes views"))?;
        // In a recursion nothing bounds the number of frames.
        let stack = if analyses.summaries().is_recursive(function.root()) { 0 } else { self.stack.0 };
        let mut layout = Layout::new(function, analyses, builder, &needs, (self.storage, stack))?;
        if !layout.dynamic.is_empty() && context.builder::<dyn IndexBuilder>().is_none() {
            return Err(Box::new(function.root().error("can't be planned: no dialect computes offsets")));
        }
        if let Some(limit) = &self.capacity {
            let live = analyses.get(function);
            // One arena packs more tightly than two, and a capacity comes before speed.
            if layout.stack.is_some() && !capacity::has_room(limit.sizes(), &layout, &live) {
                layout = Layout::new(function, analyses, builder, &needs, (self.storage, 0))?;
            }
            if layout.stack.is_none() {
                capacity::fit(limit.sizes(), &mut layout.pools, function, &live)?;
            }
        }
        Ok(Some(layout))
    }

    fn carry_out(function: &mut Rewriter<'_>, layout: &Layout, sources: &[Source], context: &PassContext<'_>) {
        let builder = context.builder::<dyn BufferBuilder>().expect("the layout was made with it");
        rewrite::apply(function, layout, sources, context.builders(), builder);
        context.count("buffers-planned", layout.all_pools().map(|pool| pool.tenants.len()).sum());
        context.count("stack-bytes", layout.stack.as_ref().map_or(0, |pool| pool.arena.size as usize));
        context.count("buffers-left", layout.left);
        context.count(
            "arena-bytes",
            layout.pools.iter().map(|pool| pool.arena.size as usize).fold(0, usize::saturating_add),
        );
    }
}
