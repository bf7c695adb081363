//! Runs chains of producers and consumers one slice at a time, so that the buffers between them are never whole.
//!
//! ```mlir
//! %wide = memref.alloc() : 96x112x112        %wide = memref.alloc() : 4x112x112
//! expand(%x, %w) into %wide            =>    scf.for %c = 0 to 96 step 4 {
//! pool(%wide) into %y                          expand(%x, %w[%c, 4]) into %wide
//! memref.dealloc %wide                         pool(%wide) into %y[%c, 4]
//!                                            }
//!                                            memref.dealloc %wide
//! ```
//!
//! Every iteration of every op still runs once, and every element sees the same accesses in the same order, so the
//! results keep their bits. `slicing` argues that for one op and `chain` for several. `search` picks the chains,
//! and `emit` makes their loops, with a `window` for each buffer that shrinks.

mod build;
mod chain;
mod emit;
mod layout;
mod probe;
mod search;
mod slicing;
mod window;

use std::rc::Rc;

use tenure_core::analysis::Analyses;
use tenure_core::ir::{Body, Rewriter};
use tenure_core::memory::LiveIntervals;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use self::build::Build;
use self::chain::Sliceable;
use self::search::{Choice, PRECISION, Search};
use self::slicing::Slicer;
use crate::limits::ByteSize;
use crate::support::recompute;
use crate::support::sequence::{GOAL, Sequence, Sequences, tighten};

/// `--stream-buffers`.
pub static INFO: PassInfo = PassInfo {
    name: "stream-buffers",
    summary: "Run chains of ops a slice at a time, and shrink the buffers between them",
    scope: Scope::Functions,
    options: &[GOAL],
    create: |options| Ok(Box::new(StreamBuffers { goal: options.optional("goal")? })),
};

pub(crate) struct StreamBuffers {
    /// A peak that is low enough.
    pub goal: Option<ByteSize>,
}

impl Pass for StreamBuffers {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let has_frees = function.root().walk().any(|op| op.plain_free().is_some());
        let mut streamed = Vec::new();
        if has_frees && Build::new(function, context.builders()).is_some() {
            let plan = self.plan(function, context);
            let mut build = Build::new(function, context.builders()).expect("the builders are there");
            for (search, choices) in plan.searches.iter().zip(plan.choices) {
                streamed.extend(choices.into_iter().map(|it| emit::stream(&mut build, &search.block, it, &plan.live)));
            }
        }
        if !streamed.is_empty() {
            tighten(function, &context.analysis(function));
        }
        context.count("chains-streamed", streamed.len());
        context.count("ops-sliced", streamed.iter().map(|chain| chain.steps).sum());
        context.count("buffers-shrunk", streamed.iter().map(|chain| chain.buffers).sum());
        Ok(())
    }
}

impl StreamBuffers {
    /// A mask or the like that several chains read stays whole through all of them, unless each makes its own. That
    /// gains nothing with whole ops, so only a trial on a copy of the function can tell.
    fn plan(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> Plan {
        let plan = Plan::new(function, context.analyses(), self.goal);
        let blocks = || plan.searches.iter().map(|search| &search.block.sequence);
        let worthwhile = plan.peak.div_ceil(PRECISION);
        if plan.peak <= plan.goal || !blocks().any(|it| recompute::has_gaps(function, &plan.live, it, worthwhile)) {
            return plan;
        }
        let mut copy = Body::clone(function);
        let analyses = Analyses::new(context.analyses().summaries());
        blocks().for_each(|block| recompute::close_gaps(&mut Rewriter::new(&mut copy), &plan.live, block, worthwhile));
        let trial = Plan::new(&copy, &analyses, self.goal);
        if trial.peak > plan.goal.max(plan.peak - worthwhile) || trial.choices.is_empty() {
            return plan;
        }
        // A copy keeps its ids, so the plan goes with it.
        function.restore(copy);
        trial
    }
}

/// The chains to stream in one function.
struct Plan {
    live: Rc<LiveIntervals>,
    searches: Vec<Search>,
    /// For each search; empty if nothing is gained.
    choices: Vec<Vec<Choice>>,
    goal: u64,
    /// A bound on the peak that results.
    peak: u64,
}

impl Plan {
    fn new(function: &Body, analyses: &Analyses<'_>, goal: Option<ByteSize>) -> Self {
        let (live, sequences) = (analyses.get::<LiveIntervals>(function), analyses.get::<Sequences>(function));
        let (peak, goal, mut slicer) = (sequences.peak(), sequences.floor(goal), Slicer::new(function, &live));
        let search = |sequence: Sequence| {
            let slicings = sequence.steps.iter().map(|step| slicer.slicings(step)).collect();
            Search::new(Sliceable { sequence, slicings })
        };
        let searches: Vec<_> =
            sequences.blocks.iter().filter(|block| block.peak() > goal).cloned().map(search).collect();
        let (peak, choices) = search::choose(&searches, peak, goal).unwrap_or((peak, Vec::new()));
        Self { live, searches, choices, goal, peak }
    }
}
