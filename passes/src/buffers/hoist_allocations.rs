//! Allocates once what a loop would allocate in each round: buffers on the stack, and the state that it carries.
//!
//! ```mlir
//! %last = scf.for iter_args(%old = %first) {
//!   %new = memref.alloc()                            scf.for {
//!   memref.copy %old, %new                   =>        update(%first)
//!   update(%new)                                     }
//!   memref.dealloc %old
//!   scf.yield %new
//! }
//! ```
//!
//! - A stack buffer stays if it outlasts its round, and leaves no parallel loop or `memref.alloca_scope`.
//! - A state must have no other name in the loop. If its first value isn't the loop's to write, that is copied once,
//!   which is done only for a loop that surely runs twice.
//! - Buffers come to live through a whole round only if that takes no more than some op of the round did.

use tenure_core::ir::Rewriter;
use tenure_core::memory::{CarriedStates, FixedState, LiveIntervals, StateRoom, can_hoist_from_stack};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::buffers::plan_memory;
use crate::simplify::canonicalize::Canonicalize;

/// `--hoist-allocations`.
pub static INFO: PassInfo = PassInfo {
    name: "hoist-allocations",
    summary: "Allocate stack buffers and carried state once, outside their loops",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(HoistAllocations)),
};

/// A loop's state may be what an inner or an earlier loop has left. So many of those are followed.
const MOST_ROUNDS: usize = 4;

struct HoistAllocations;

impl Pass for HoistAllocations {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        hoist_stack(function, context);
        fix_states(function, context, most_room(context))
    }
}

/// What a state may cost once nothing else can lower the peak. An arena takes its buffers whether or not a loop runs.
pub(crate) fn most_room(context: &PassContext<'_>) -> StateRoom {
    if context.pipeline_has(&plan_memory::INFO) { StateRoom::Always } else { StateRoom::InRound }
}

pub(crate) fn hoist_stack(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let live = context.analysis::<LiveIntervals>(function);
    let hoist = |buffer| can_hoist_from_stack(function, &live, context.builders(), buffer).ok();
    let hoists: Vec<_> = live.buffers().iter().filter_map(hoist).collect();
    context.count("stack-buffers-hoisted", hoists.len());
    hoists.into_iter().for_each(|hoist| hoist.apply(function));
}

pub(crate) fn fix_states(function: &mut Rewriter<'_>, context: &PassContext<'_>, room: StateRoom) -> PassResult {
    for _ in 0..MOST_ROUNDS {
        let live = context.analysis::<LiveIntervals>(function);
        let Some(mut states) = CarriedStates::new(function, &live) else { break };
        let fixed: Vec<_> = live.buffers().iter().filter_map(|buffer| states.can_fix(buffer, room).ok()).collect();
        let swapping = fixed.iter().filter(|state| state.swaps).count();
        context.count("states-updated-in-place", fixed.len() - swapping);
        context.count("states-swapped", swapping);
        if fixed.is_empty() {
            break;
        }
        FixedState::apply_all(function, context.builders(), fixed);
        // A loop that passes on what it is given need not carry it.
        Canonicalize::default().run_on_function(function, context)?;
    }
    Ok(())
}
