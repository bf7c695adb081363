//! The one model of run time, and how much of it `--optimize-memory` may spend on memory.
//!
//! | Job | Module |
//! |---|---|
//! | The cycles of one nest, by its strides and sizes | `kernel` |
//! | Whether plain loops would jump through memory | `strides` |
//! | What a merge costs the sums that it gives other strides | `merges` |
//! | Reading an input a panel at a time, where it was made a strided view | `packing` |
//! | An order of loops in which additions don't wait for each other | `interchange` |
//!
//! A function gets a [`Deadline`] from its time before any change. Each step that can cost time asks what is left of
//! it, so what one step saves, another may spend.
//!
//! Streaming always has a quarter of the allowed share, and any share but `0%` is at least 32,768 cycles.

pub(super) mod interchange;
mod kernel;
mod merges;
mod packing;
mod strides;

use std::str::FromStr;

use tenure_core::ir::{Attr, Body, Diagnostic, OpRef, Rewriter, Severity};
use tenure_core::memory::{LiveIntervals, Repetitions};
use tenure_core::pass::{PassContext, PassOption};

pub(super) use self::kernel::Kernel;
pub(super) use self::strides::adds_scattered_accesses;

pub(super) const SLOWDOWN: PassOption = PassOption {
    name: "slowdown",
    default: "10%",
    help: "Give up memory rather than run slower by more than this share, or any; a budget overrides it",
};

/// On a function: by how many percent a budget has made it slower, where that is more than was allowed.
const SLOWDOWN_ATTRIBUTE: &str = "tenure.slowdown";

/// An estimate of time.
pub(super) type Cycles = f64;

/// So few cycles may be spent at any share but none: a function that small is no one's bottleneck.
const NEGLIGIBLE: Cycles = 32_768.0;

/// See [`Deadline::for_slices`].
const RESERVED_SHARE: f64 = 0.25;

/// The value of the option `slowdown`, as a share.
#[derive(Clone, Copy)]
pub(super) struct Slowdown(f64);

#[derive(Debug, thiserror::Error)]
#[error("expected a whole number of percent, such as 10%, or any")]
pub(super) struct NoSlowdown;

impl Slowdown {
    pub const ANY: Self = Self(f64::INFINITY);
}

impl FromStr for Slowdown {
    type Err = NoSlowdown;

    fn from_str(text: &str) -> Result<Self, NoSlowdown> {
        let percent = text.strip_suffix('%').and_then(|number| number.parse::<u16>().ok()).map(f64::from);
        Ok(Self(percent.or((text == "any").then_some(f64::INFINITY)).ok_or(NoSlowdown)? / 100.0))
    }
}

/// The time that a function may take once it is optimised.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    /// What it took at first.
    before: Cycles,
    cycles: Cycles,
    /// A peak that every run had at first, and so one up to which panels may go.
    ceiling: u64,
    /// Whether a budget comes first.
    pub(super) gives_way: bool,
}

/// What a step may add to a function's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub cycles: Cycles,
    /// Whether an input that is gathered can count as packed.
    pub packs: bool,
    /// Whether large ops can count as cut into slices that the caches hold.
    is_sliced: bool,
}

impl Allowance {
    pub const ANY: Self = Self { cycles: Cycles::INFINITY, packs: false, is_sliced: false };

    /// The kernel of `op`, with the packing that is to come.
    pub(super) fn kernel(self, kernel: Kernel, live: &LiveIntervals, op: OpRef<'_>) -> Kernel {
        if self.packs { kernel.with_packing(live, op) } else { kernel }
    }

    /// The time of all runs of `op` in one call.
    fn cycles_of(self, live: &LiveIntervals, repetitions: &mut Repetitions<'_>, op: OpRef<'_>) -> Cycles {
        let of_nest = |kernel| Some(self.kernel(kernel, live, op)).map(|it| [it.cycles(), it.cache_misses()]);
        let Some([cycles, misses]) = Kernel::of(op).and_then(of_nest).or_else(|| kernel::transfer(op)) else {
            return 0.0;
        };
        (cycles + if self.is_sliced { 0.0 } else { misses }) * count(repetitions, op)
    }

    /// The time of a call of `function`, without its callees.
    fn estimate(self, function: &Body, live: &LiveIntervals) -> Cycles {
        let mut repetitions = Repetitions::new(live.timeline());
        let works = function.root().walk().filter(|op| op.results().is_empty() && !op.operands().is_empty());
        works.map(|op| self.cycles_of(live, &mut repetitions, op)).sum()
    }
}

/// How often `op` runs in one call.
pub(super) fn count(repetitions: &mut Repetitions<'_>, op: OpRef<'_>) -> f64 {
    repetitions.of(op).known as f64
}

impl Deadline {
    /// Any time will do.
    pub const NONE: Self = Self { before: 0.0, cycles: Cycles::INFINITY, ceiling: 0, gives_way: true };

    /// For `function` as it is now. There is none if it has no sum, or a nest of dynamic size.
    pub(super) fn new(function: &Body, context: &PassContext<'_>, Slowdown(share): Slowdown) -> Option<Self> {
        let is_static = |op: OpRef<'_>| op.structured().is_none_or(|it| it.loop_extents().iter().all(Option::is_some));
        let ops = || function.root().walk();
        (share.is_finite() && ops().any(|op| Kernel::sum(op).is_some()) && ops().all(is_static)).then(|| {
            let live = context.analysis::<LiveIntervals>(function);
            let before = Allowance::ANY.estimate(function, &live);
            let cycles = before + if share > 0.0 { (before * share).max(NEGLIGIBLE) } else { 0.0 };
            Self { before, cycles, ceiling: live.sure_peak(function), gives_way: false }
        })
    }

    /// This deadline, where a budget comes first.
    pub(super) fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }

    /// What is left of `goal` beside the panels that `function` will need.
    pub(super) fn beside_panels(self, function: &Body, live: &LiveIntervals, goal: u64) -> u64 {
        let gains = |op| Kernel::sum(op).is_some_and(|it| it.with_packing(live, op).gain_by_packing().is_some());
        let packs = !self.gives_way && function.root().walk().any(gains);
        goal.saturating_sub(if packs { packing::room_beside(goal) } else { 0 })
    }

    /// What slices may add to the time of `function`. Part of the share is theirs whatever came before, since the
    /// least loss may buy most of the gain.
    pub(super) fn for_slices(self, function: &Body, live: &LiveIntervals) -> Allowance {
        let left = self.left(Allowance { is_sliced: true, ..self.any() }, function, live);
        Allowance { cycles: left.cycles.max((self.cycles - self.before) * RESERVED_SHARE), ..left }
    }

    /// What `function` may yet add to its time.
    fn left(self, any: Allowance, function: &Body, live: &LiveIntervals) -> Allowance {
        if self.gives_way {
            return any;
        }
        Allowance { cycles: (self.cycles - any.estimate(function, live)).max(0.0), ..any }
    }

    fn any(self) -> Allowance {
        Allowance { packs: self.ceiling > 0, ..Allowance::ANY }
    }

    /// The time that `function` takes, if it is late.
    pub(super) fn missed_with(self, function: &Body, context: &PassContext<'_>) -> Option<Cycles> {
        let estimate = || Allowance::ANY.estimate(function, &context.analysis(function));
        self.cycles.is_finite().then(estimate).filter(|&cycles| cycles > self.cycles)
    }

    /// Packs what `function` gathers, which is late with so many `cycles`, and tells if a budget leaves it late. With a
    /// budget, the peak may rise only to `goal`.
    pub(super) fn meet(
        self,
        function: &mut Rewriter<'_>,
        context: &PassContext<'_>,
        cycles: Cycles,
        goal: Option<u64>,
    ) {
        let live = context.analysis::<LiveIntervals>(function);
        let limit = goal.unwrap_or_else(|| if self.gives_way { live.pressure().peak().bytes } else { u64::MAX });
        let cycles = cycles - packing::pack(function, context, &live, self.ceiling.min(limit));
        if self.gives_way && cycles > self.cycles {
            let (root, percent) = (function.root(), ((cycles / self.before - 1.0) * 100.0).round() as i64);
            let message = format!("to keep its budget, this function may run about {percent}% slower");
            context.emit(Diagnostic::new(Severity::Remark, root.location(), message));
            let root = root.id();
            function.set_attr(root, SLOWDOWN_ATTRIBUTE, Attr::i64(percent));
        }
    }
}

/// By how many percent a budget has made `function` slower, if by more than was allowed.
pub(crate) fn recorded(function: OpRef<'_>) -> Option<u64> {
    u64::try_from(function.attribute(SLOWDOWN_ATTRIBUTE)?.as_int()?).ok()
}
