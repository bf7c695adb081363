//! Frees each buffer right after its last use.
//!
//! A use of any alias counts, and a use inside a region counts as the region's op. Once a buffer is captured, every
//! op that may touch escaped memory counts too. Only a free that does nothing else moves.
//!
//! ```mlir
//! %a = memref.alloc()              %a = memref.alloc()
//! fill(%a)                         fill(%a)
//! %b = memref.alloc()       =>     memref.dealloc %a
//! fill(%b)                         %b = memref.alloc()
//! memref.dealloc %a                fill(%b)
//! ```

use std::cmp::Reverse;

use tenure_core::ir::Rewriter;
use tenure_core::memory::{BufferFlow, FreeMoves, Frees};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

/// `--optimize-allocation-liveness`.
pub static INFO: PassInfo = PassInfo {
    name: "optimize-allocation-liveness",
    summary: "Free each buffer right after its last use",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(OptimizeAllocationLiveness)),
};

/// How many more frees than before one buffer may get, beside its share of one for each op. Many buffers that are all
/// live at many exits would otherwise make the output quadratic.
const MOST_EXTRA_FREES: usize = 8;

pub(crate) struct OptimizeAllocationLiveness;

impl Pass for OptimizeAllocationLiveness {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let mut moves = FreeMoves::default();
        if function.root().walk().any(|op| op.plain_free().or(op.queued_free()).is_some()) {
            let flow = context.analysis::<BufferFlow>(function);
            let frees = Frees::new(function, &flow);
            let buffers = frees.in_other_blocks();
            let most = MOST_EXTRA_FREES + frees.op_count() / buffers.len().max(1);
            let mut borders = frees.borders(buffers.len(), || context.analysis(function));
            for buffer in &buffers {
                moves.extend(borders.can_move(buffer).ok().filter(|border| border.extra_frees() <= most));
            }
            let in_block = frees.all().iter().filter(|free| !moves.replaces(free));
            let in_block: Vec<_> = in_block.filter_map(|free| frees.can_move_up(free).ok()).collect();
            moves.extend(in_block);
            let queues = frees.queues();
            moves.extend(queues.frees().iter().filter_map(|free| queues.can_move_up(free).ok()));
        }
        // Of the frees in one spot, that of the youngest buffer comes first, as in `mlir-opt`.
        context.count("frees-moved", moves.apply(function, Reverse));
        Ok(())
    }
}
