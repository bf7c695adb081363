//! Trades arithmetic for memory: frees a value between two of its readers, and computes it again for the second.
//!
//! Whether that pays shows only after scheduling and streaming, so each share of extra work is tried out with those.

mod checkpoints;
mod work;

use std::str::FromStr;

use tenure_core::ir::{Body, Diagnostic, Rewriter, Severity};
use tenure_core::memory::Sequences;
use tenure_core::pass::{PassContext, PassOption, PassResult};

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
        let original = Body::clone(function);
        let mut best = Attempt::new(function, context, 0, &restructure)?;
        let goal = goal.map_or(0, |goal| goal.0);
        for eighths in EIGHTHS.into_iter().filter(|_| goal > 0).chain([8]) {
            if best.peak <= goal {
                break;
            }
            let kept = Body::clone(function);
            function.restore(original.clone());
            let spent = checkpoints::run(function, context, u64::from(self.percent) * 10 * eighths / 8);
            let attempt = (spent > 0).then(|| Attempt::new(function, context, spent, &restructure)).transpose()?;
            match attempt.filter(|it| it.peak <= goal.max(best.peak - best.peak.div_ceil(PRECISION))) {
                Some(better) => best = better,
                None => function.restore(kept),
            }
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

/// How a function came out with some extra work.
struct Attempt {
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
        result.map(|()| Self { per_mille, peak: context.analysis::<Sequences>(function).peak(), statistics })
    }
}
