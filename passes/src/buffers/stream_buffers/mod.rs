//! Runs chains of producers and consumers one slice at a time, so that the buffers between them are never whole.
//!
//! ```mlir
//! %wide = memref.alloc() : 96x112x112        scf.for %c = 0 to 96 step 4 {
//! expand(%x, %w) into %wide            =>      %wide = memref.alloc() : 4x112x112
//! pool(%wide) into %y                          expand(%x, %w[%c, 4]) into %wide
//! memref.dealloc %wide                         pool(%wide) into %y[%c, 4]
//!                                              memref.dealloc %wide
//!                                            }
//! ```
//!
//! The memory model says which steps may share a loop. `plan` picks the chains, and `emit` makes their loops. The
//! body of such a loop is a block like any other, so chains nest by streaming again.
//!
//! An op between the members of a chain that can't be cut stays before the loop, as the one that makes attention's keys
//! does, or goes after it if no member needs its result. If anything is streamed, the allocations and frees of static
//! buffers also move next to their first and last uses.
//!
//! A load follows a loop if its index comes from constants and that loop's index, perhaps through buffers of indices.
//! An index that depends on data needs all of its own dimension, and no more. An assertion may run earlier or later,
//! but never in another order with a write that can be seen from outside, or with an op that it may guard. An op that
//! is kept only for its assertion gets a loop of its own, so the output that nothing reads is never whole.
//!
//! Where the peak needs it, the pass goes further:
//!
//! - A window without a halo is allocated in the loop, so it exists only from its first use in a round to its last.
//! - Ops ahead of a stride of 2 take turns in an inner loop, so their windows hold a halo and one step, whatever
//!   strides follow.
//! - The loop's body is streamed along another loop, so a row of 32-bit sums in an int8 network shrinks to a few
//!   columns.
//! - A mask or broadcast that several chains read is made again in each, so it is never whole.
//! - With dynamic sizes, what grows with them is streamed first. Once a batch is cut, the rest is a static program.

mod concatenations;
mod emit;
mod findings;
mod plan;

use tenure_core::analysis::Analyses;
use tenure_core::ir::{Body, Rewriter};
use tenure_core::memory::{Claim, LiveIntervals, Recomputation, Sample, Shapes, has_unbounded_sizes, tighten};
use tenure_core::pass::{
    Notes, Pass, PassContext, PassInfo, PassOption, PassOptions, PassResult, PipelineError, Scope,
};

pub(super) use self::concatenations::read_in_pieces;
pub(super) use self::emit::cut_into_strips;
use self::emit::{Build, Streamed};
pub(super) use self::plan::PRECISION;
use self::plan::{Aim, Nesting, Outcome, Plan, Rounds, Scale};
use super::run_time::Allowance;
use super::schedule::{GOAL, recompute};
use crate::findings::Fact;
use crate::limits::ByteSize;

/// `--stream-buffers`.
pub static INFO: PassInfo = PassInfo {
    name: "stream-buffers",
    summary: "Run chains of ops a slice at a time, and shrink the buffers between them",
    scope: Scope::Functions,
    options: &[GOAL, LEAST_SLICE, SLICE_MULTIPLE],
    create: |options| {
        Ok(Box::new(super::nests::OnNests(StreamBuffers {
            goal: options.optional(GOAL.name)?,
            slices: Slices::new(options)?,
        })))
    },
};

pub(crate) const LEAST_SLICE: PassOption =
    PassOption { name: "least-slice", default: "1", help: "Cut no loop into slices of fewer iterations than this" };

pub(crate) const SLICE_MULTIPLE: PassOption =
    PassOption { name: "slice-multiple", default: "1", help: "Cut loops only at multiples of this many iterations" };

/// The ways to try for chains to lie in one another: how to choose the outer ones, and what to try inside those.
#[derive(Clone, Copy)]
struct Depth(&'static [(Nesting, Depth)]);

impl Depth {
    const FLAT: Self = Self(&[]);
    const TWO: Self = Self(&[(Nesting::WithinRuns, Self::FLAT)]);
    /// A loop over a small batch goes through ops of all shapes, and leaves in its body all that a batch of one has.
    const FULL: Self =
        Self(&[(Nesting::WithinRuns, Self::FLAT), (Nesting::AcrossRuns, Self(&[(Nesting::AcrossRuns, Self::FLAT)]))]);
}

/// Where temporaries grow by this many bytes up to dynamic sizes of `MODEST_SIZE`, a constant as small is left alone.
const NEGLIGIBLE_BYTES: u64 = 64 << 10;
const MODEST_SIZE: i64 = 64;

/// What a back end asks of slices. A remainder may be shorter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slices {
    pub least: u16,
    pub multiple: u16,
    /// The time that sums may lose by being cut.
    pub allowance: Allowance,
}

impl Slices {
    pub fn new(options: &PassOptions) -> Result<Self, PipelineError> {
        Ok(Self {
            least: options.get(LEAST_SLICE.name)?,
            multiple: options.get(SLICE_MULTIPLE.name)?,
            allowance: Allowance::ANY,
        })
    }
}

pub(crate) struct StreamBuffers {
    /// A peak that is low enough.
    pub goal: Option<ByteSize>,
    pub slices: Slices,
}

impl Pass for StreamBuffers {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let has_frees = function.root().walk().any(|op| op.plain_free().is_some());
        let mut streamed = Vec::new();
        if has_frees && Build::new(function, context.builders(), &Shapes::default()).is_some() {
            let goal = self.goal.map_or(0, |goal| goal.0);
            streamed = match has_unbounded_sizes(&context.analysis(function)) {
                true => self.stream_by_terms(function, context, goal),
                false => {
                    self.stream_at(function, context, Aim { goal, scale: Scale::Large, nests: false }, Depth::FULL)
                }
            };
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
    /// What grows with sizes that have no bound goes first, and then what doesn't: once a batch is cut, the rest is a
    /// static program.
    fn stream_by_terms(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>, goal: u64) -> Vec<Streamed> {
        let mut streamed =
            self.stream_at(function, context, Aim { goal, scale: Scale::Large, nests: true }, Depth::FLAT);
        let temporaries = |function: &Body, size: i64| {
            let live = context.analysis::<LiveIntervals>(function);
            let is_temporary = |claim: &Claim| claim.buffer().is_some_and(|it| !live.buffers()[it].is_returned());
            live.pressure_at(&Sample::all(size), is_temporary).peak().bytes
        };
        if !streamed.is_empty() && temporaries(function, MODEST_SIZE) / 2 > temporaries(function, 1) {
            streamed.extend(self.stream_at(
                function,
                context,
                Aim { goal, scale: Scale::Large, nests: false },
                Depth::FLAT,
            ));
        }
        let growth = temporaries(function, MODEST_SIZE).saturating_sub(temporaries(function, 1));
        let aim = Aim { goal: goal.max(growth.min(NEGLIGIBLE_BYTES)), scale: Scale::Least, nests: false };
        streamed.extend(self.stream_at(function, context, aim, Depth::TWO));
        streamed
    }

    fn stream_at(
        &self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        aim: Aim,
        depth: Depth,
    ) -> Vec<Streamed> {
        let plan = self.plan_with_recomputations(function, context, aim);
        let before = (context.wanted_notes() >= Notes::Findings).then(|| Body::clone(function));
        let (peak, streamed) = self.stream(function, context, &plan, depth, aim);
        if let Some(before) = before {
            let found = findings::of([&before, function], &plan, self.slices, (peak, &streamed));
            Fact::Streaming(found).note(function, context);
        }
        streamed
    }

    /// A mask or the like that several chains read stays whole through all of them, unless each makes its own. That
    /// gains nothing with whole ops, so only a trial on a copy of the function can tell.
    fn plan_with_recomputations(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>, aim: Aim) -> Plan {
        let plan = Plan::new(function, context.analyses(), aim, self.slices);
        if plan.flat.peak <= plan.goal {
            return plan;
        }
        let worthwhile = plan.flat.peak.div_ceil(PRECISION);
        let mut slices = self.slices;
        let left = &mut slices.allowance.cycles;
        let cheap = |block| recompute::for_each_reader(function, &plan.live, block, worthwhile, left);
        let recomputations: Vec<_> = plan.blocks().flat_map(cheap).collect();
        if recomputations.is_empty() {
            return plan;
        }
        let mut copy = Body::clone(function);
        Recomputation::apply_all(&mut Rewriter::new(&mut copy), recomputations);
        let trial = Plan::new(&copy, &Analyses::new(context.analyses().summaries()), aim, slices);
        if trial.flat.peak > plan.goal.max(plan.flat.peak - worthwhile) || trial.flat.choices.is_empty() {
            return plan;
        }
        // A copy keeps its ids, so the plan goes with it.
        function.restore(copy);
        trial
    }

    /// Carries out `plan` with chains in one another up to `depth`. Gives a bound on the peak, and the chains.
    fn stream(
        &self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        plan: &Plan,
        depth: Depth,
        aim: Aim,
    ) -> (u64, Vec<Streamed>) {
        let emit = |function: &mut Rewriter<'_>, outcome: &Outcome| {
            let mut build =
                Build::new(function, context.builders(), plan.live.shapes()).expect("the builders are there");
            let chains = plan.chains(outcome).filter_map(|(chain, rounds)| {
                let rounds = Rounds { keeps_windows: rounds.keeps_windows && !aim.nests, ..rounds };
                emit::stream(&mut build, &chain, rounds, &plan.live)
            });
            chains.collect::<Vec<_>>()
        };
        // What inner chains will save is only an estimate until the outer ones are there.
        let mut best: Option<(u64, Vec<Streamed>, Body)> = None;
        for &(nesting, inside) in depth.0 {
            let known = best.as_ref().map_or(plan.flat.peak, |best| best.0);
            let Some(outer) = plan.with_nesting(nesting, known) else { continue };
            let before = Body::clone(function);
            let mut streamed = emit(function, &outer);
            let mut rest = Self { ..*self };
            rest.slices.allowance.cycles = (self.slices.allowance.cycles - outer.loss()).max(0.0);
            let inner = Plan::new(function, context.analyses(), Aim { goal: outer.peak, ..aim }, rest.slices);
            let (peak, nested) = rest.stream(function, context, &inner, inside, aim);
            if plan.is_improvement(peak, known) {
                streamed.extend(nested);
                best = Some((peak, streamed, Body::clone(function)));
            }
            function.restore(before);
        }
        let Some((peak, streamed, body)) = best else { return (plan.flat.peak, emit(function, &plan.flat)) };
        function.restore(body);
        (peak, streamed)
    }
}
