//! Trades arithmetic for memory: frees a value between two of its readers, and computes it again for the second.
//!
//! Whether that pays shows only after scheduling and streaming, so each share of extra work is tried out with those.

mod checkpoints;
mod statistics;
mod work;

use std::str::FromStr;

use tenure_core::ir::{Body, Diagnostic, Rewriter, Severity};
use tenure_core::memory::Sequences;
use tenure_core::pass::{PassContext, PassOption, PassResult};

use self::work::Accounts;
use super::stream_buffers::PRECISION;
use crate::limits::ByteSize;

pub(super) const EXTRA_WORK: PassOption = PassOption {
    name: "extra-work",
    default: "",
    help: "Let arithmetic grow by this share, such as 30%, to lower the peak; with a budget, 50% if not given",
};

/// With a goal, the shares that are tried before the whole: so many eighths of it.
const EIGHTHS: [u64; 5] = [1, 2, 3, 4, 6];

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

    /// Runs `restructure` after the least extra work that meets `goal`, or else that gives the lowest peak.
    pub fn spend(
        self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        goal: Option<ByteSize>,
        restructure: impl Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult,
    ) -> PassResult {
        if self.percent == 0 {
            return restructure(function, context);
        }
        let (original, sequences) = (Body::clone(function), context.analysis::<Sequences>(function));
        let mut best = Attempt::new(function, context, 0, &restructure)?;
        let (goal, most) = (goal.map_or(0, |goal| goal.0), u64::from(self.percent) * 10);
        if best.peak > goal {
            function.restore(original.clone());
            let shares = EIGHTHS.into_iter().filter(|_| goal > 0).chain([8]);
            let checkpoints = shares.map(|eighths| Way::Checkpoints(most * eighths / 8));
            let levels = statistics::levels(function, context, best.peak).into_iter().map(Way::Statistics);
            let mut is_affordable = true;
            for way in checkpoints.chain(levels) {
                // Once the goal is met, only less work is better.
                let most = if best.peak <= goal { best.per_mille - 1 } else { most };
                function.restore(original.clone());
                let spent = match way {
                    Way::Checkpoints(share) if best.peak > goal => {
                        let mut accounts = Accounts::new(function, &sequences, share);
                        checkpoints::run(function, context, &mut accounts);
                        accounts.spent()
                    }
                    Way::Statistics(level) if is_affordable => {
                        let mut accounts = Accounts::new(function, &sequences, most);
                        is_affordable = statistics::run(function, context, level, &mut accounts);
                        if is_affordable { accounts.spent() } else { 0 }
                    }
                    _ => 0,
                };
                if spent > 0 {
                    let attempt = Attempt::new(function, context, spent, &restructure)?;
                    best = if attempt.is_better_than(&best, goal) { attempt } else { best };
                }
            }
            function.restore(best.body);
        }
        best.statistics.into_iter().for_each(|(statistic, amount)| context.count(statistic, amount));
        if best.per_mille > 0 {
            let share = format!("{}.{}%", best.per_mille / 10, best.per_mille % 10);
            let message = format!("this function does up to {share} more work, for a lower peak");
            context.emit(Diagnostic::new(Severity::Remark, function.root().location(), message));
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
}

/// How a function came out with some extra work.
struct Attempt {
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
        restructure: impl Fn(&mut Rewriter<'_>, &PassContext<'_>) -> PassResult,
    ) -> Result<Self, Box<Diagnostic>> {
        let (result, statistics) = context.tentatively(|context| restructure(function, context));
        result?;
        let peak = context.analysis::<Sequences>(function).peak();
        Ok(Self { body: Body::clone(function), per_mille, peak, statistics })
    }

    fn is_better_than(&self, other: &Self, goal: u64) -> bool {
        let worthwhile = if self.per_mille > other.per_mille { other.peak.div_ceil(PRECISION) } else { 0 };
        self.peak <= goal || (other.peak > goal && self.peak + worthwhile <= other.peak)
    }
}
