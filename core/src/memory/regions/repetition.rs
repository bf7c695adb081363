//! How often an op may run.

use rustc_hash::FxHashMap;

use super::{DEEPEST_NEST, Timeline};
use crate::define::Traits;
use crate::interfaces::{Execution, Loop};
use crate::ir::{BlockId, OpId, OpRef, with_stack};

/// The most times that something happens; or else the op whose regions, or loops of blocks, make that unknown.
pub type Count = Result<u64, OpId>;

/// How often the ops of one block may run. Every branch counts as taken.
#[derive(Clone, Copy, Debug)]
pub struct Repetition {
    /// In one call of the function.
    pub in_all: Count,
    /// Likewise, if a loop of unknown length runs once. That is no bound, and serves only to estimate time.
    pub known: u64,
    /// At the same time.
    pub at_once: Count,
    /// Before what they put on the stack is released. A loop releases nothing once it is lowered, whatever its traits.
    pub on_stack: Count,
}

impl Repetition {
    const ONCE: Self = Self { in_all: Ok(1), known: 1, at_once: Ok(1), on_stack: Ok(1) };
}

fn times(left: Count, right: Count) -> Count {
    Ok(left?.saturating_mul(right?))
}

/// The most times that a region of `op` runs each time that the op does.
fn trips(op: OpRef<'_>) -> Count {
    let of_loop = |each: &Loop| (each.bounds)(op)?.iter().try_fold(1u64, |all, it| all.checked_mul(it.trip_count()?));
    let of_nest = || {
        let extents = op.structured()?.loop_extents();
        extents.into_iter().try_fold(1u64, |all, extent| all.checked_mul(extent?.unsigned_abs()))
    };
    match op.execution() {
        Execution::Once | Execution::Maybe => Ok(1),
        Execution::Repeatedly | Execution::Concurrently => op.interface().map_or_else(of_nest, of_loop).ok_or(op.id()),
        Execution::Later | Execution::Unknown => Err(op.id()),
    }
}

/// The repetitions of a function's blocks, each worked out when it is first asked for.
pub struct Repetitions<'a> {
    timeline: &'a Timeline,
    known: FxHashMap<BlockId, Repetition>,
}

impl<'a> Repetitions<'a> {
    /// For the function that has this timeline.
    pub fn new(timeline: &'a Timeline) -> Self {
        Self { timeline, known: FxHashMap::default() }
    }

    /// Whether every call of the function that returns has run `op`.
    pub(crate) fn surely_runs(&mut self, op: OpRef<'_>) -> bool {
        let runs_with_parent = |op: OpRef<'_>| {
            op.block().and_then(|block| block.region()?.single_block()).is_some()
                && op.parent().is_some_and(|parent| {
                    parent.block().is_none()
                        || parent.execution() == Execution::Repeatedly && parent.interface::<Loop>().is_some()
                })
        };
        let mut around = op.ancestors().take_while(|each| each.block().is_some()).enumerate();
        around.all(|(depth, each)| depth < DEEPEST_NEST && runs_with_parent(each))
            && self.of(op).in_all.is_ok_and(|count| count > 0)
    }

    /// How often `op` may run.
    pub fn of(&mut self, op: OpRef<'_>) -> Repetition {
        let Some((block, parent)) = op.block().zip(op.parent()) else {
            let calls = if self.timeline.jumps_back() { Err(op.id()) } else { Ok(1) };
            return Repetition { in_all: calls, on_stack: calls, ..Repetition::ONCE };
        };
        if let Some(&known) = self.known.get(&block.id()) {
            return known;
        }
        let (outer, trips) = (with_stack(|| self.of(parent)), trips(parent));
        let [position, start] = [op, parent].map(|each| self.timeline.slots(each.id()).read);
        let in_cycle = self.timeline.outermost_loop(position, start + 1).map_or(Ok(1), |_| Err(parent.id()));
        let at_once = if parent.is_concurrent() { times(outer.at_once, trips) } else { outer.at_once };
        let releases_stack =
            parent.block().is_some() && parent.has(Traits::STACK_SCOPE) && parent.interface::<Loop>().is_none();
        let on_stack = if releases_stack { at_once } else { times(outer.on_stack, trips) };
        let own = Repetition {
            in_all: times(times(outer.in_all, trips), in_cycle),
            known: outer.known.saturating_mul(trips.unwrap_or(1)),
            at_once,
            on_stack: times(on_stack, in_cycle),
        };
        self.known.insert(block.id(), own);
        own
    }
}
