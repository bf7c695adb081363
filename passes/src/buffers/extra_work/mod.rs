//! Trades arithmetic for memory: computes values again instead of keeping them.
//!
//! | What is computed again | Module |
//! |---|---|
//! | The layers of a forward pass, for the backward pass | `checkpoints` |
//! | A tensor that waits for its statistics | `statistics` |
//! | The halos of strips of columns | `strips` |
//!
//! Whether that pays shows only after scheduling and streaming, so each way is tried out with those. For the
//! report, `curve` tries more than is allowed.

mod checkpoints;
mod curve;
mod statistics;
mod strips;
mod work;

use std::rc::Rc;
use std::str::FromStr;

use tenure_core::ir::{Attr, Body, Diagnostic, OpRef, Rewriter, Severity};
use tenure_core::memory::{Sequences, has_unbounded_sizes};
use tenure_core::pass::{Notes, Pass, PassContext, PassOption, PassResult};

use self::work::Accounts;
use super::dead_allocations::EliminateDeadAllocations;
use super::stream_buffers::{PRECISION, Slices};
use super::succession;
use crate::limits::ByteSize;

pub(super) const EXTRA_WORK: PassOption = PassOption {
    name: "extra-work",
    default: "",
    help: "Let arithmetic grow by this share, such as 30%, to lower the peak; with a budget, 50% if not given",
};

/// With a goal, the shares that are tried before the whole: so many eighths of it.
const EIGHTHS: [u64; 5] = [1, 2, 3, 4, 6];

/// On a function: the work that has been added to it, per mille.
const RECORD: &str = "tenure.extra_work_per_mille";

/// The most by which the work of `function` has grown, in percent.
pub(crate) fn recorded(function: OpRef<'_>) -> Option<f64> {
    Some(function.attribute(RECORD)?.as_int()? as f64 / 10.0)
}

/// A share of a function's arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ExtraWork {
    percent: u16,
}

#[derive(Debug, thiserror::Error)]
#[error("expected a whole number of percent, such as 30%")]
pub(super) struct NoPercentage;

impl FromStr for ExtraWork {
    type Err = NoPercentage;

    fn from_str(text: &str) -> Result<Self, NoPercentage> {
        Ok(Self { percent: text.strip_suffix('%').and_then(|number| number.parse().ok()).ok_or(NoPercentage)? })
    }
}

impl ExtraWork {
    /// What may be spent on a goal unless the user says otherwise.
    pub fn by_default(goal: Option<ByteSize>) -> Self {
        Self { percent: if goal.is_some() { 50 } else { 0 } }
    }

    /// Notes for the report what other shares would gain. With a `goal`, that is no advice.
    pub fn note_curve(
        self,
        function: &Body,
        context: &PassContext<'_>,
        (goal, slices): (Option<ByteSize>, Option<Slices>),
        restructure: &Restructure<'_>,
    ) {
        if !has_unbounded_sizes(&context.analysis(function)) {
            curve::note(
                function,
                context,
                (goal.is_none().then_some(u64::from(self.percent) * 10), slices),
                restructure,
            );
        }
    }

    /// Runs `restructure` after the least extra work that meets `goal`, or else that gives the lowest peak. `slices`
    /// are those that it streams in, if it does.
    pub fn spend(
        self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        (goal, slices): (Option<ByteSize>, Option<Slices>),
        restructure: &Restructure<'_>,
    ) -> PassResult {
        if self.percent == 0 {
            return restructure(function, context);
        }
        let search = Search::new(function, context, slices, restructure)?;
        let (goal, most) = (goal.map_or(0, |goal| goal.0), u64::from(self.percent) * 10);
        let mut best = search.plain.clone();
        if best.peak > goal {
            search.run(function, context, (most, goal > 0), |attempt| {
                if attempt.is_better_than(&best, goal) {
                    best = attempt;
                }
                // Once the goal is met, only less work is better.
                if best.peak <= goal { best.per_mille - 1 } else { most }
            })?;
        }
        if let Some(start) = best.start {
            // Attempts take no notes.
            function.restore(start);
            restructure(function, context)?;
        } else {
            function.restore(best.body);
            best.statistics.into_iter().for_each(|(statistic, amount)| context.count(statistic, amount));
        }
        if best.per_mille > 0 {
            let earlier = recorded(function.root()).unwrap_or(0.0);
            let (root, percent) = (function.root().id(), best.per_mille as f64 / 10.0);
            let in_all = (earlier + percent + earlier * percent / 100.0) * 10.0;
            function.set_attr(root, RECORD, Attr::i64(in_all.round() as i64));
            let message = format!("this function does up to {percent:.1}% more work, for a lower peak");
            context.emit(Diagnostic::new(Severity::Remark, function.root().location(), message));
        }
        Ok(())
    }
}

/// Schedules and streams a function.
type Restructure<'a> = dyn Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult + 'a;

/// Tries the ways to spend work on one function.
struct Search<'a> {
    original: Body,
    sequences: Rc<Sequences>,
    /// What it comes to without extra work.
    plain: Attempt,
    slices: Option<Slices>,
    restructure: &'a Restructure<'a>,
}

impl<'a> Search<'a> {
    fn new(
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        slices: Option<Slices>,
        restructure: &'a Restructure<'a>,
    ) -> Result<Self, Box<Diagnostic>> {
        let (original, sequences) = (Body::clone(function), context.analysis::<Sequences>(function));
        Ok(Self { original, sequences, plain: Attempt::new(function, context, 0, restructure)?, slices, restructure })
    }

    /// Shows `judge` each attempt that takes up to `most` per mille, or then up to what that has last answered.
    fn run(
        &self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        (mut most, is_gradual): (u64, bool),
        mut judge: impl FnMut(Attempt) -> u64,
    ) -> PassResult {
        function.restore(self.original.clone());
        let shares = EIGHTHS.into_iter().filter(|_| is_gradual).chain([8]).map(|eighths| most * eighths / 8);
        let ladders: [Vec<_>; 3] = [
            shares.map(Way::Checkpoints).collect(),
            statistics::levels(function, context, self.plain.peak).into_iter().map(Way::Statistics).collect(),
            self.slices.iter().flat_map(|&slices| strips::COUNTS.map(|count| Way::Strips(count, slices))).collect(),
        ];
        // Each way on a ladder takes more work than the one before, unless there is no more to spend it on.
        for ladder in ladders {
            let mut last = 0;
            for way in ladder {
                function.restore(self.original.clone());
                let is_limited_by_share = matches!(way, Way::Checkpoints(_));
                let Some(spent) = way.take(function, context, self, most) else { break };
                if spent > if is_limited_by_share { last } else { 0 } {
                    // A buffer that is made again may leave behind writes that nothing reads.
                    context.tentatively(|context| EliminateDeadAllocations.run_on_function(function, context)).0?;
                    most = judge(Attempt::new(function, context, spent, self.restructure)?);
                    last = spent;
                }
            }
        }
        Ok(())
    }
}

/// A way to spend work.
enum Way {
    /// On [`checkpoints`], up to this share per mille.
    Checkpoints(u64),
    /// On passes for [`statistics`], until no more than so many bytes wait for one.
    Statistics(u64),
    /// On the halos of so many [`strips`].
    Strips(i64, Slices),
}

impl Way {
    /// Gives the share that it has spent, unless it takes more than `most`.
    fn take(
        self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        Search { sequences, plain, .. }: &Search<'_>,
        most: u64,
    ) -> Option<u64> {
        let share = if let Self::Checkpoints(share) = self { share } else { most };
        let mut accounts = (share <= most).then(|| Accounts::new(function, sequences, share))?;
        let is_paid = match self {
            Self::Checkpoints(_) => {
                checkpoints::run(function, context, &mut accounts);
                true
            }
            Self::Statistics(level) => statistics::run(function, context, level, &mut accounts),
            Self::Strips(count, slices) => {
                // As it was before streaming, so that the same buffers shrink.
                succession::run(function, context);
                strips::run(function, context, plain, (count, slices), &mut accounts)
            }
        };
        is_paid.then(|| accounts.spent())
    }
}

/// How a function came out with some extra work.
#[derive(Clone)]
struct Attempt {
    /// The function before it was restructured, if notes are wanted.
    start: Option<Body>,
    body: Body,
    per_mille: u64,
    peak: u64,
    statistics: Vec<(&'static str, usize)>,
}

impl Attempt {
    fn new(
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        per_mille: u64,
        restructure: &Restructure<'_>,
    ) -> Result<Self, Box<Diagnostic>> {
        let start = (context.wanted_notes() >= Notes::Findings).then(|| Body::clone(function));
        let (result, statistics) = context.tentatively(|context| restructure(function, context));
        result?;
        let peak = context.analysis::<Sequences>(function).peak();
        Ok(Self { start, body: Body::clone(function), per_mille, peak, statistics })
    }

    fn is_better_than(&self, other: &Self, goal: u64) -> bool {
        let worthwhile = if self.per_mille > other.per_mille { other.peak.div_ceil(PRECISION) } else { 0 };
        self.peak <= goal || (other.peak > goal && self.peak + worthwhile <= other.peak)
    }
}
