//! Lets a pass work on plain loop nests: they are structured ops while it runs, and loops again afterwards.
//!
//! If the pass then changes nothing of what the function does with memory, it runs on the function as it was written.

use tenure_core::interfaces::MakeLoop;
use tenure_core::ir::{BlockId, BlockRef, Body, Diagnostic, OpId, OpRef, Rewriter, ValueId, ValueRef};
use tenure_core::memory::{LiveIntervals, NestedUse, Raised, Raising, can_raise};
use tenure_core::pass::{Pass, PassContext, PassResult};

use crate::scalar::mem2reg;
use crate::simplify::canonicalize::Canonicalize;
use crate::simplify::cse::Cse;

/// Nests that lie deeper are left alone. Each level looks at all ops below it, so this keeps the work linear.
const DEPTH_LIMIT: usize = 10;

/// A pass on functions that sees nests as structured ops.
pub(crate) struct OnNests<P>(pub P);

impl<P: Pass> Pass for OnNests<P> {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        on_nests(function, context, |function, context| self.0.run_on_function(function, context))
    }
}

/// Runs `work` with the nests of `function` as structured ops.
pub(crate) fn on_nests(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    work: impl Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult,
) -> PassResult {
    if !function.root().walk().any(|op| op.regions().len() != 0 && op.interface::<MakeLoop>().is_some()) {
        return work(function, context);
    }
    let permits = worth_raising(function, &context.analysis(function));
    if permits.is_empty() {
        return work(function, context);
    }
    let written = Body::clone(function);
    context.attempt(true, |context| with_raised(function, context, &permits, &work).transpose()).unwrap_or_else(|| {
        function.restore(written);
        // The first run has noted what is in the way, and knew more of the nests.
        context.attempt(false, |context| Some(work(function, context))).unwrap_or(Ok(()))
    })
}

/// Gives `None` if the function is to be as it was.
fn with_raised(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    permits: &[Raising],
    work: impl Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult,
) -> Result<Option<()>, Box<Diagnostic>> {
    let tidy = |function: &mut Rewriter<'_>| {
        Canonicalize::ONCE.run_on_function(function, context)?;
        Cse.run_on_function(function, context)
    };
    let Some(mut raised) = Raised::new(function, context.builders(), permits) else { return Ok(None) };
    tidy(function)?;
    let before = traffic(function);
    work(function, context)?;
    if traffic(function) == before {
        return Ok(None);
    }
    let live = context.analysis::<LiveIntervals>(function);
    raised.lower(function, live.shapes());
    tidy(function)?;
    raised.restyle(function);
    mem2reg::promote_all(function, context);
    tidy(function)?;
    context.count("nests-read", permits.len());
    Ok(raised.is_undone(function).then_some(()))
}

/// The ops that read or write, in order, with each buffer that they name and the block in which that is made.
fn traffic(function: &Body) -> Vec<(OpId, ValueId, Option<BlockId>)> {
    let ops = function.root().walk().filter(|op| !op.behaviour().is_pure() && op.plain_free().is_none());
    let buffers = ops.flat_map(|op| op.operands().filter(|it| it.ty().is_memref()).map(move |it| (op.id(), it)));
    let entry = |(op, view)| {
        let root =
            std::iter::successors(Some(view), |view: &ValueRef<'_>| view.view_source()).take(32).last().unwrap_or(view);
        (op, root.id(), root.block().map(BlockRef::id))
    };
    buffers.map(entry).collect()
}

/// The nests that use the function's own buffers, and those between them.
fn worth_raising(function: &Body, live: &LiveIntervals) -> Vec<Raising> {
    let mut permits = Vec::new();
    choose_in(function.root(), live, 0, &mut permits);
    permits
}

fn choose_in(holder: OpRef<'_>, live: &LiveIntervals, depth: usize, permits: &mut Vec<Raising>) {
    let is_own = |used: &NestedUse| live.buffers()[used.buffer].is_on_heap();
    // What raising and lowering leave over is tidied only where ops may come and go.
    let is_open = |op: &OpRef<'_>| op.has_open_regions() && !op.def().is_structured();
    for block in holder.local_regions().flat_map(|region| region.blocks()).filter(|_| depth < DEPTH_LIMIT) {
        let mut found = Vec::new();
        for op in block.ops().filter(is_open) {
            match can_raise(op, live) {
                Ok(permit) if !permit.has_inner_loops || goes_through_most(&permit, live) => found.push(permit),
                _ => choose_in(op, live, depth + 1, permits),
            }
        }
        let uses_own = |permit: &Raising| permit.uses.iter().any(is_own);
        let span = found.iter().position(uses_own).zip(found.iter().rposition(uses_own));
        permits.extend(span.map(|(first, last)| found.drain(first..=last)).into_iter().flatten());
    }
}

/// Whether the outer loops move through more of the own buffers than they fill anew in each iteration. A loop over time
/// steps doesn't, and there the nests inside it are the ones to read.
fn goes_through_most(permit: &Raising, live: &LiveIntervals) -> bool {
    let bytes = |counts: fn(&NestedUse) -> bool| -> u128 {
        let buffers = permit.uses.iter().filter(|used| counts(used)).map(|used| &live.buffers()[used.buffer]);
        buffers.filter(|buffer| buffer.is_on_heap()).map(|buffer| u128::from(buffer.bytes.unwrap_or(u64::MAX))).sum()
    };
    bytes(|used| used.moves) >= bytes(|used| used.is_written && !used.moves)
}
