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
//! Only a read by an op that stays counts, so chains and cycles of buffers that feed each other go at once. That is
//! right for a buffer whose accesses are all known. A writer that does anything else stays, and so does its buffer. A
//! buffer that only lends its shape, as a pooling window does, stays but loses its writers.

use tenure_core::interfaces::{Effect, EffectKind, Resource};
use tenure_core::ir::{Body, OpId, OpRef, Rewriter};
use tenure_core::memory::{AccessKind, LiveIntervals};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::support::needed::Needed;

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
        let dead = dead_ops(function, &live);
        if !dead.is_empty() {
            function.erase_all(&dead);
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

/// Whether all that `op` does is to make names for buffers, or to change buffers whose readers are all known.
fn is_optional(op: OpRef<'_>, live: &LiveIntervals) -> bool {
    let Some(effects) = op.effects() else { return false };
    let is_private = |effect: &Effect| {
        let buffer = effect.value(op).and_then(|value| live.buffer_of(value.id()));
        effect.resource != Resource::Outside && buffer.is_some_and(|buffer| buffer.exclusive)
    };
    let mut changes =
        effects.iter().filter(|e| e.kind != EffectKind::Read || e.resource == Resource::Outside).peekable();
    match changes.peek() {
        Some(_) => changes.all(is_private),
        None => op.aliases().any(|alias| alias.is_view()) || op.addressed_global().is_some(),
    }
}

fn dead_ops(function: &Body, live: &LiveIntervals) -> Vec<OpId> {
    let mut needed = Needed::new(function, live.timeline(), |op| is_optional(op, live));
    let mut is_read = vec![false; live.buffers().len()];
    while let Some(op) = needed.visit() {
        let slot = live.slots(op.id()).read;
        for buffer in op.operands().filter_map(|value| live.buffer_of(value.id())).filter(|buffer| buffer.exclusive) {
            let reads = || buffer.accesses_in(slot..slot + 1).iter().any(|access| access.kind == AccessKind::Read);
            if !is_read[buffer.index] && reads() {
                is_read[buffer.index] = true;
                buffer.accesses_of(AccessKind::Write).for_each(|write| needed.need(function.op(write.op)));
            }
        }
        let allocated = op.results().filter_map(|value| live.buffer_of(value.id()));
        for buffer in allocated.filter(|buffer| buffer.allocation == Some(op.id())) {
            buffer.frees().for_each(|free| needed.need(function.op(free)));
        }
    }
    needed.rest()
}
