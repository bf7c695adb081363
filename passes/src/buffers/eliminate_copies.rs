//! Removes copies, transpositions and broadcasts, and the buffers between which they move data.
//!
//! ```mlir
//! %a = memref.alloc()                     %padded = memref.alloc()
//! produce(%a)                             fill(%padded)
//! %padded = memref.alloc()         =>     %inner = memref.subview %padded
//! fill(%padded)                           produce(%inner)
//! %inner = memref.subview %padded
//! memref.copy %a, %inner
//! ```
//!
//! The steps are: remove copies and views that change nothing, turn copies of fills into fills, shrink buffers of
//! which only a slice is in use, and merge the two ends of a copy, transposition or broadcast.
//!
//! - A call gets a cast where the layouts provably agree. Views between a buffer and its users are rebuilt.
//! - A broadcast goes if it is within one memory space and only structured ops read it, also through reshapes and
//!   transposes, unless that would divide one of the two innermost indices.
//! - A buffer shrinks to a slice only if no loop moves that slice.
//! - Dynamic strides in a type don't free a buffer to move if a cast, a collapse or a vector access counts on their
//!   values, here or in a callee.
//! - The buffer that stays takes the other's alignment if the peak has room for the padding and it isn't returned. If
//!   not, all users must take any address. Nothing changes its memory space or its allocator.
//! - A `memref.copy` that becomes strided would call MLIR's run-time library. In a function that needs none so far, it
//!   becomes a `linalg.copy`, or if there is no `linalg` op either, the buffers stay.
//! - To be computed elsewhere, a result must be written and copied in one block, at any depth of it. Nothing may touch
//!   the place in between, and arguments may alias unless they are `llvm.noalias`. An assertion in between forbids it
//!   if the sizes or the position of the place could be what is asserted.
//! - A transposition stays if its readers would take more steps of 32 bytes or more than it does itself, unless it is
//!   allocated at the peak.
//!
//! To see whether the peak allows a change, each memory space is compared by itself, with padding, and dynamic sizes as
//! multiples of the same values. A call in between, or an allocation that can't be compared, forbids the change, unless
//! the two buffers are equally large.

use tenure_core::ir::{OpRef, Place, Rewriter};
use tenure_core::memory::{Fills, LiveIntervals, can_drop_no_op, can_drop_repeats, can_shrink};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::buffers::merging::{Effort, Transfers, sweep};

/// `--eliminate-copies`.
pub static INFO: PassInfo = PassInfo {
    name: "eliminate-copies",
    summary: "Remove copies, transpositions and broadcasts, where the peak allows it",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(super::nests::OnNests(EliminateCopies))),
};

/// One removal may enable another that the same sweep has passed. So many sweeps are made for each effort.
const MOST_ROUNDS: usize = 3;

struct EliminateCopies;

impl Pass for EliminateCopies {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        for effort in [Effort::Local, Effort::Peak, Effort::Slack] {
            for _ in 0..MOST_ROUNDS {
                let before = function.revision();
                simplify(function, context);
                sweep(function, context, Transfers::Copies, effort);
                if function.revision() == before {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// The steps that cost no memory anywhere.
pub(crate) fn simplify(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    remove_no_ops(function, context);
    context.count("copies-made-fills", forward_fills(function, context));
    let (live, mut shrunk) = (context.analysis::<LiveIntervals>(function), 0);
    for buffer in live.buffers() {
        shrunk +=
            can_shrink(function, &live, context.builders(), buffer).map(|shrink| shrink.apply(function)).iter().count();
    }
    drop(live);
    let live = context.analysis::<LiveIntervals>(function);
    for buffer in live.buffers() {
        shrunk += can_drop_repeats(function, context.builders(), buffer).map(|it| it.apply(function)).iter().count();
    }
    context.count("buffers-shrunk", shrunk);
}

fn remove_no_ops(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let (mut copies, mut views) = (0, 0);
    let names_buffer = |op: &OpRef<'_>| op.operands().any(|operand| operand.ty().may_hold_buffer());
    for op in function.root().walk().filter(names_buffer).map(OpRef::id).collect::<Vec<_>>() {
        if let Some(no_op) = function.has_op(op).then(|| can_drop_no_op(function.op(op)).ok()).flatten() {
            *(if function.op(op).results().is_empty() { &mut copies } else { &mut views }) += 1;
            no_op.apply(function);
        }
    }
    context.count("self-copies-removed", copies);
    context.count("identity-views-removed", views);
}

/// Turns moves of filled buffers into fills, and gives how many. A fill then moves down past other work, so that a
/// template whose last user accumulates into it need not be there before.
fn forward_fills(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let live = context.analysis::<LiveIntervals>(function);
    let (mut fills, mut work, mut count) = (Fills::new(function, &live), Vec::new(), 0);
    for (index, writer) in fills.other_writers().into_iter().enumerate() {
        match fills.can_refill(function, index).is_ok_and(|refill| fills.refill(function, context.builders(), refill)) {
            true => count += 1,
            false => work.push(live.slots(writer).write),
        }
    }
    for (position, late) in fills.can_delay(function) {
        let next_work = work.get(work.partition_point(|&each| each < position));
        if next_work.is_some_and(|&work| work < live.slots(late.user).read) {
            function.move_op(late.fill, Place::Before(late.user));
        }
    }
    fills.finish(function);
    count
}
