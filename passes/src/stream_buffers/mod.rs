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
//! results keep their bits. [`slicing`] argues that for one op and [`chain`] for several. [`search`] picks the chains,
//! and [`emit`] makes their loops, with a [`window`] for each buffer that shrinks.

mod build;
mod chain;
mod emit;
mod layout;
mod probe;
mod search;
mod slicing;
mod window;

use tenure_core::analysis::LiveIntervals;
use tenure_core::ir::Rewriter;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use self::build::Build;
use self::chain::Sliceable;
use self::probe::Probe;
use self::search::Search;
use crate::byte_size::ByteSize;
use crate::sequence::{GOAL, Sequences, tighten};

/// `--stream-buffers`.
pub static INFO: PassInfo = PassInfo {
    name: "stream-buffers",
    summary: "Run chains of ops a slice at a time, and shrink the buffers between them",
    scope: Scope::Functions,
    options: &[GOAL],
    create: |options| Ok(Box::new(StreamBuffers { goal: options.optional("goal")? })),
};

/// The pass.
#[derive(Default)]
pub struct StreamBuffers {
    /// A peak that is low enough.
    pub goal: Option<ByteSize>,
}

impl Pass for StreamBuffers {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let streamed = self.stream(function, context).unwrap_or_default();
        if !streamed.is_empty() {
            tighten(function, &context.analysis(function));
        }
        context.count("loops made", streamed.len());
        context.count("ops sliced", streamed.iter().map(|chain| chain.steps).sum());
        context.count("buffers shrunk", streamed.iter().map(|chain| chain.buffers).sum());
        Ok(())
    }
}

impl StreamBuffers {
    fn stream(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> Option<Vec<emit::Streamed>> {
        function.root().walk().find(|op| op.plain_free().is_some())?;
        let live = context.analysis::<LiveIntervals>(function);
        let sequences = Sequences::new(function, &live);
        let mut probe = Probe::default();
        let searches: Vec<_> = (sequences.blocks.iter())
            .map(|sequence| {
                let slicings =
                    sequence.steps.iter().map(|step| slicing::slicings(step, function, &live, &mut probe)).collect();
                Search::new(Sliceable { sequence, slicings })
            })
            .collect();
        let goal = sequences.floor(self.goal);
        let plans = search::choose(&searches, sequences.peak(), goal)?;

        let mut build = Build::new(function, context.builders())?;
        let choices =
            searches.iter().zip(plans).flat_map(|(search, plan)| plan.into_iter().map(move |it| (search, it)));
        Some(choices.map(|(search, choice)| emit::stream(&mut build, &search.block, choice, &live)).collect())
    }
}
