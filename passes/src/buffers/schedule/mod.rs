//! Lowers the peak by changing when values are computed: it reorders independent ops, and
//! computes cheap values again instead of keeping them.
//!
//! ```mlir
//! mask(%m)                 mask(%m)
//! use(%m)                  use(%m)
//! work(%large)       =>    work(%large)       // %m is not allocated here
//! use(%m)                  mask(%m2)
//!                          use(%m2)
//! ```
//!
//! Each of the two finds the lowest peak that it can reach, and changes only what is above that.

pub(super) mod recompute;
mod reorder;

use tenure_core::ir::Rewriter;
use tenure_core::memory::{LiveIntervals, Sequences, tighten};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

use super::run_time::Cycles;
use crate::limits::ByteSize;

/// The option of a pass that lowers the peak only as far as it is asked to.
pub(super) const GOAL: PassOption =
    PassOption { name: "goal", default: "", help: "Stop at this peak, such as 2MiB, instead of the lowest" };

/// `--schedule-for-memory`.
pub static INFO: PassInfo = PassInfo {
    name: "schedule-for-memory",
    summary: "Reorder independent ops and recompute cheap values where that lowers the peak",
    scope: Scope::Functions,
    options: &[GOAL],
    create: |options| Ok(Box::new(super::nests::OnNests(ScheduleForMemory { goal: options.optional("goal")? }))),
};

pub(crate) struct ScheduleForMemory {
    /// A peak that is low enough.
    pub goal: Option<ByteSize>,
}

/// Changes the blocks to bring their pressure down to a goal, or as near as it can, and counts its changes.
type Stage<'a> = &'a mut dyn FnMut(&mut Rewriter<'_>, &LiveIntervals, &Sequences, u64) -> usize;

impl Pass for ScheduleForMemory {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        self.run_within(function, context, Cycles::INFINITY);
        Ok(())
    }
}

impl ScheduleForMemory {
    /// Adds at most the time that is `left`, and gives what is left then.
    pub(super) fn run_within(
        &self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        mut left: Cycles,
    ) -> Cycles {
        let recompute: Stage<'_> =
            &mut |function, live, sequences, goal| recompute::run(function, live, sequences, goal, &mut left);
        let stages: [(_, Stage<'_>); 2] = [("values-recomputed", recompute), ("ops-reordered", &mut reorder::run)];
        for (statistic, stage) in stages {
            let live = context.analysis::<LiveIntervals>(function);
            let sequences = context.analysis::<Sequences>(function);
            let changes =
                stage(function, &live, &sequences, self.goal.map_or(0, |goal| goal.0).max(sequences.elsewhere));
            if changes > 0 {
                tighten(function, &context.analysis(function));
            }
            context.count(statistic, changes);
        }
        left
    }
}
