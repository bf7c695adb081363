//! From when to when a chain's clock runs.

use indexmap::IndexSet;
use num_integer::{div_ceil, gcd};
use tenure_core::interfaces::Size;
use tenure_core::ir::{AffineExpr, AffineOp};
use tenure_core::memory::{Pace, Polynomial, Run, Shapes};

use super::build::Build;

pub(super) struct Clock {
    /// How far it goes in one round.
    pub ticks: i64,
    /// When the first round starts.
    pub start: i64,
    /// When the last round with a run of static length ends.
    static_end: Option<i64>,
    /// When the other runs end, each as a fraction.
    dynamic_ends: IndexSet<(Polynomial, i64)>,
}

/// The time at which the round with `unit` starts.
pub(super) fn round_of(pace: Pace, unit: i64, ticks: i64) -> i64 {
    (unit - pace.lead).div_euclid(pace.rate * ticks) * ticks
}

impl Clock {
    pub fn new(runs: &[Run<'_>], ticks: i64) -> Option<Self> {
        let start = runs.iter().map(|run| round_of(run.pace, 0, ticks)).min()?;
        let mut clock = Self { ticks, start, static_end: None, dynamic_ends: IndexSet::new() };
        for run in runs {
            if let Some(count) = run.count {
                let units = count.minus(&run.pace.lead.into())?;
                let common = gcd(units.factored().0, run.pace.rate);
                clock.dynamic_ends.insert((units.over(&common.into())?, run.pace.rate / common));
            } else {
                clock.static_end =
                    clock.static_end.max(Some(round_of(run.pace, (run.extent - 1) / run.unit, ticks) + ticks));
            }
        }
        Some(clock)
    }

    /// The lower bound, upper bound and step of the loop.
    pub fn bounds(&self, build: &mut Build<'_, '_>) -> [Size; 3] {
        let inputs: Vec<_> = self.dynamic_ends.iter().filter_map(|(units, _)| build.size(units).as_dynamic()).collect();
        let end = |(at, &(_, rate)): (u32, &(_, i64))| {
            AffineExpr::binary(AffineOp::CeilDiv, AffineExpr::dim(at), rate.into())
        };
        let ends: Vec<_> =
            (0..).zip(&self.dynamic_ends).map(end).chain(self.static_end.map(AffineExpr::from)).collect();
        [self.start.into(), build.maximum(&ends, &inputs), self.ticks.into()]
    }

    /// Whether `run` surely has a full share of units in every round, so that it needs no condition.
    pub fn is_filled_by(&self, run: &Run<'_>, shapes: &Shapes) -> bool {
        let Pace { rate, lead } = run.pace;
        let lasts = || match run.count {
            None => {
                Some(self.dynamic_ends.is_empty() && rate * self.static_end? + lead <= div_ceil(run.extent, run.unit))
            }
            Some(count) => {
                let end = count.minus(&lead.into())?.over(&(rate * self.ticks).into())?.times(&self.ticks.into())?;
                let is_over = |(units, rate): &(_, i64)| {
                    end.times(&(*rate).into()).is_some_and(|it| shapes.is_at_most(units, &it))
                };
                Some(self.static_end.is_none() && self.dynamic_ends.iter().all(is_over))
            }
        };
        rate * self.start + lead >= 0 && lasts() == Some(true)
    }
}
