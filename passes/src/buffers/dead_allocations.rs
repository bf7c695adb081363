//! Removes unused views, and buffers that are never read, with their writers and frees.
//!
//! ```mlir
//! %a = memref.alloc()
//! %b = memref.alloc()
//! fill(%a)
//! memref.copy %a, %b        =>     fill(%out)
//! fill(%out)
//! memref.dealloc %a
//! memref.dealloc %b
//! ```
//!
//! Buffers that only feed each other go together, and so does the code that only fed them.
//!
//! - A buffer that only lends its shape, as a pooling window does, stays and loses its writers.
//! - A call, or a writer that does anything else such as `cf.assert`, keeps its buffer. `--eliminate-dead-stores` can
//!   take the output from a structured op, so run it first.
//! - A buffer that is captured, or that flows into a select or a block argument, stays.

use tenure_core::ir::{OpId, Rewriter};
use tenure_core::memory::{AccessKind, LiveIntervals, can_drop_buffers};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

/// `--eliminate-dead-allocations`.
pub static INFO: PassInfo = PassInfo {
    name: "eliminate-dead-allocations",
    summary: "Remove unused views, and buffers that are never read with their writers and frees",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(EliminateDeadAllocations)),
};

pub(crate) struct EliminateDeadAllocations;

impl Pass for EliminateDeadAllocations {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let live = context.analysis::<LiveIntervals>(function);
        if let Ok(unread) = can_drop_buffers(function, &live) {
            unread.apply(function);
        }

        let is_gone = |op: &OpId| !function.has_op(*op);
        let buffers = || live.buffers().iter();
        let views = buffers().flat_map(|buffer| &buffer.views).filter(|&&view| !function.has_value(view));
        let writers = buffers().flat_map(|buffer| buffer.accesses_of(AccessKind::Write)).map(|write| write.op);
        context.count("allocations-removed", buffers().filter_map(|buffer| buffer.allocation).filter(is_gone).count());
        context.count("views-removed", views.count());
        context.count("writes-removed", writers.filter(is_gone).count());
        Ok(())
    }
}
