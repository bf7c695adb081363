//! Runs the buffer passes in a good order, until they find nothing more.
//!
//! Changes that can forfeit no other come first. Those that spend something, be it run time or room below the peak,
//! wait until the peak is as low as the others get it. No step raises the peak but the last, whose panels stay below
//! what the function had at first.

use tenure_core::ir::{Body, Diagnostic, Rewriter};
use tenure_core::memory::{LiveIntervals, StateRoom};
use tenure_core::pass::{Notes, Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

use crate::buffers::allocation_liveness::OptimizeAllocationLiveness;
use crate::buffers::bufferize::Bufferize;
use crate::buffers::dead_allocations::EliminateDeadAllocations;
use crate::buffers::dead_stores::EliminateDeadStores;
use crate::buffers::donation::DONATE;
use crate::buffers::extra_work::{EXTRA_WORK, ExtraWork};
use crate::buffers::fold_constants::FoldConstants;
use crate::buffers::hoist_allocations::{fix_states, hoist_stack, most_room};
use crate::buffers::insert_deallocations::{insert_frees, resolve_frees};
use crate::buffers::merging::{Effort, Transfers, sweep_until};
use crate::buffers::nests::on_nests;
use crate::buffers::results::{Convention, RESULTS};
use crate::buffers::run_time::{Deadline, Kernel, SLOWDOWN, Slowdown, interchange};
use crate::buffers::schedule::ScheduleForMemory;
use crate::buffers::sink_allocations::SinkAllocations;
use crate::buffers::stream_buffers::{LEAST_SLICE, SLICE_MULTIPLE, Slices, StreamBuffers, read_in_pieces};
use crate::buffers::{donation, eliminate_copies, plan_memory, share_buffers, succession, trials};
use crate::limits::{ByteSize, Limit};
use crate::scalar;
use crate::simplify::canonicalize::Canonicalize;
use crate::simplify::constant_globals::MarkConstantGlobals;
use crate::simplify::cse::Cse;
use crate::simplify::shapes::SimplifyShapes;

/// `--optimize-memory`.
pub static INFO: PassInfo = PassInfo {
    name: "optimize-memory",
    summary: "Run all passes that lower the peak, to a fixed point",
    scope: Scope::Both,
    options: &[
        PassOption { name: "bufferize", default: "true", help: "First turn tensors into buffers" },
        PassOption { name: "stream", default: "true", help: "Also run chains of ops a slice at a time" },
        PassOption {
            name: "budget",
            default: "",
            help: "Restructure only until the peak is this, such as 2MiB, or fail",
        },
        EXTRA_WORK,
        SLOWDOWN,
        LEAST_SLICE,
        SLICE_MULTIPLE,
        PassOption { name: "fold-constants", default: "true", help: "Rearrange constants at compile time" },
        PassOption { name: "interchange", default: "true", help: "Reorder the loops of float sums for vector units" },
        RESULTS,
        DONATE,
    ],
    create: |options| {
        Ok(Box::new(OptimizeMemory {
            bufferize: options.get("bufferize")?,
            stream: options.get("stream")?,
            budget: options.optional("budget")?.map(Limit::Budget),
            extra_work: options.optional(EXTRA_WORK.name)?,
            slowdown: options.get(SLOWDOWN.name)?,
            slices: Slices::new(options)?,
            folds_constants: options.get("fold-constants")?,
            interchanges: options.get("interchange")?,
            convention: Convention::new(options)?,
        }))
    },
};

/// A limit on the rounds at one effort, for programs in which each round enables just one more change.
const MOST_ROUNDS: usize = 8;

struct OptimizeMemory {
    /// Whether to turn tensors into buffers.
    bufferize: bool,
    /// Whether to stream.
    stream: bool,
    /// The peak that each function must keep.
    budget: Option<Limit>,
    extra_work: Option<ExtraWork>,
    slowdown: Slowdown,
    slices: Slices,
    folds_constants: bool,
    interchanges: bool,
    convention: Convention,
}

impl OptimizeMemory {
    /// The peak that is low enough. There is none if more is yet to come on top of it: a caller's memory, or what an
    /// arena holds for longer. Nor if memory spaces have budgets of their own, since passes weigh their sum.
    fn goal(&self, function: &Rewriter<'_>, context: &PassContext<'_>) -> Option<ByteSize> {
        let goal = self.budget.as_ref()?.sizes().sole()?;
        let is_called = context.analyses().summaries().is_called(function.root());
        (!is_called && !context.pipeline_has(&plan_memory::INFO)).then_some(goal)
    }

    /// A peak that keeps the budget whatever is yet to come, unless the user has asked for extra work anyway. An arena
    /// may hold as much as the peak all the time, beside the results and its sums.
    fn surely_enough(&self, function: &Rewriter<'_>, context: &PassContext<'_>) -> Option<u64> {
        let is_called = context.analyses().summaries().is_called(function.root());
        let budget = self.budget.as_ref().filter(|_| !is_called && self.extra_work.is_none())?.sizes().sole()?;
        Some(self.goal(function, context).map_or(budget.0 / 3, |goal| goal.0))
    }
}

impl Pass for OptimizeMemory {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        self.convention.donate(module)?;
        if self.bufferize {
            Bufferize { fuses: self.stream }.run_on_module(module, context)?;
        }
        self.convention.pass_results(module, context)?;
        MarkConstantGlobals.run_on_module(module, context)?;
        if self.folds_constants { FoldConstants.run_on_module(module, context) } else { Ok(()) }
    }

    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        self.convention.check_applied(function)?;
        let original =
            (context.wanted_notes() == Notes::Trials && self.budget.is_none()).then(|| Body::clone(function));
        self.optimize(function, context, self.slowdown)?;
        if let Some(original) = original {
            trials::run([&original, function], context, |function, context| {
                self.optimize(function, context, self.slowdown)
            });
            if Deadline::new(function, context, self.slowdown).is_some() {
                trials::run_slower([&original, function], context, |function, context| {
                    self.optimize(function, context, Slowdown::ANY)
                });
            }
        }
        Ok(())
    }

    fn weighs_callees(&self) -> bool {
        self.budget.is_some()
    }

    fn final_check(&self) -> Option<&dyn Pass> {
        Some(self.budget.as_ref()?)
    }
}

impl OptimizeMemory {
    fn optimize(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>, slowdown: Slowdown) -> PassResult {
        // Canonicalizing takes away the jumps by which a loop made of blocks is seen to overwrite a buffer.
        if function.root().region(0).single_block().is_none() {
            SinkAllocations.run_on_function(function, context)?;
        }
        canonicalize(function, context)?;
        SimplifyShapes.run_on_function(function, context)?;
        scalar::simplify(function, context);
        settle_ownership(function, context)?;
        // Sums that are written as plain loops stay plain loops, which no back end tiles.
        let slowdown =
            if function.root().walk().any(|op| Kernel::sum(op).is_some()) { slowdown } else { Slowdown::ANY };
        on_nests(function, context, |function, context| self.lower_peak_in_time(function, context, slowdown))
    }

    fn lower_peak_in_time(
        &self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        slowdown: Slowdown,
    ) -> PassResult {
        let deadline = Deadline::new(function, context, slowdown);
        if self.budget.is_none() {
            return self.lower_peak(function, context, deadline.unwrap_or(Deadline::NONE));
        }
        // A budget costs time only if it can't be kept without.
        if let Some((deadline, enough)) = deadline.zip(self.surely_enough(function, context)) {
            let original = Body::clone(function);
            let (result, statistics) = context.tentatively(|context| self.lower_peak(function, context, deadline));
            result?;
            let fits = context.analysis::<LiveIntervals>(function).pressure().peak().bytes <= enough;
            if fits && context.wanted_notes() == Notes::None {
                statistics.into_iter().for_each(|(statistic, amount)| context.count(statistic, amount));
                return Ok(());
            }
            function.restore(original);
            if fits {
                return self.lower_peak(function, context, deadline);
            }
        }
        self.lower_peak(function, context, deadline.map_or(Deadline::NONE, Deadline::giving_way))
    }

    /// All that comes after the function has been simplified.
    fn lower_peak(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>, deadline: Deadline) -> PassResult {
        eliminate_copies::simplify(function, context);
        tidy(function, context)?;
        if merge(function, context, Effort::Local, deadline)? {
            merge(function, context, Effort::Peak, deadline)?;
        }
        if self.stream && read_in_pieces(function, context) {
            canonicalize(function, context)?;
            eliminate_copies::simplify(function, context);
            tidy(function, context)?;
            merge(function, context, Effort::Local, deadline)?;
        }
        let goal = self.goal(function, context);
        let live = context.analysis::<LiveIntervals>(function);
        let slices = Slices { allowance: deadline.for_slices(function, &live), ..self.slices };
        let streaming_goal = goal.map(|goal| ByteSize(deadline.beside_panels(function, &live, goal.0)));
        drop(live);
        // Work that the user hasn't asked for is spent only until the function itself fits.
        let enough = goal.or_else(|| self.budget.as_ref().filter(|_| self.extra_work.is_none())?.sizes().sole());
        let extra_work = self.extra_work.unwrap_or(ExtraWork::by_default(enough.filter(|_| deadline.gives_way)));
        let terms = (enough, self.stream.then_some(self.slices));
        if context.wanted_notes() == Notes::Trials {
            let lowest = StreamBuffers { goal: None, slices };
            extra_work.note_curve(function, context, terms, &|function, context| {
                self.restructure(function, context, &lowest)
            });
        }
        let streaming = StreamBuffers { goal: streaming_goal, slices };
        extra_work
            .spend(function, context, terms, &|function, context| self.restructure(function, context, &streaming))?;
        merge(function, context, Effort::Slack, deadline)?;
        fix_states(function, context, most_room(context))?;
        donation::reuse_arguments(function, context);
        // Sharing allocations changes neither answer, so all three ask one analysis.
        let sums = if self.interchanges { interchange::candidates(function, context) } else { Vec::new() };
        let late = deadline.missed_with(function, context);
        share_buffers::reuse_allocations(function, context, Effort::Local);
        if let Some(cycles) = late {
            deadline.meet(function, context, cycles, goal.map(|goal| goal.0));
        }
        interchange::apply(function, context, sums);
        // This only tidies the output, so no gain depends on a fixed point.
        Canonicalize::ONCE.run_on_function(function, context)?;
        Cse.run_on_function(function, context)
    }

    fn restructure(
        &self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        streaming: &StreamBuffers,
    ) -> PassResult {
        if self.stream {
            succession::run(function, context);
        }
        let StreamBuffers { goal, mut slices } = *streaming;
        slices.allowance.cycles = ScheduleForMemory { goal }.run_within(function, context, slices.allowance.cycles);
        if self.stream {
            StreamBuffers { goal, slices }.run_on_function(function, context)?;
        }
        Ok(())
    }
}

fn canonicalize(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
    Canonicalize::default().run_on_function(function, context)?;
    Cse.run_on_function(function, context)
}

/// Gives each buffer frees that the other steps can follow. They need the same analysis, so looking costs nothing.
fn settle_ownership(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
    let before = function.revision();
    resolve_frees(function, context);
    if function.revision() != before {
        canonicalize(function, context)?;
    }
    hoist_stack(function, context);
    fix_states(function, context, StateRoom::None)?;
    insert_frees(function, context);
    Ok(())
}

/// Removes what is dead, and makes each buffer live no longer than its contents.
fn tidy(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
    EliminateDeadStores.run_on_function(function, context)?;
    EliminateDeadAllocations.run_on_function(function, context)?;
    SinkAllocations.run_on_function(function, context)?;
    OptimizeAllocationLiveness.run_on_function(function, context)
}

/// Merges buffers until no more can be. Gives whether more may be at [`Effort::Peak`].
fn merge(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    effort: Effort,
    deadline: Deadline,
) -> Result<bool, Box<Diagnostic>> {
    for _ in 0..MOST_ROUNDS {
        let before = function.revision();
        let merged = sweep_until(function, context, Transfers::All, effort, deadline);
        if function.revision() == before {
            return Ok(merged.held_back > 0);
        }
        // By the time that room below the peak is spent, tidying can't lower the peak.
        if effort != Effort::Slack {
            eliminate_copies::simplify(function, context);
            tidy(function, context)?;
        }
    }
    Ok(true)
}
