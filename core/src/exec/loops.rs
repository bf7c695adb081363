//! Finds perfect nests of counting loops, so that they can run in [batches](super::batch).

use super::batch::{Batched, Batcher, Planner, Ramp};
use super::{Indices, Machine, Run};
use crate::interfaces::{Bounds, Loop, Size};
use crate::ir::{BlockRef, OpRef, RegionRef, ValueId};

/// Of a deeper nest only the inner loops run in batches, which bounds the work for each loop.
const MOST_LOOPS: usize = 16;

/// One induction variable.
struct Counter {
    variable: ValueId,
    bounds: Bounds,
    is_parallel: bool,
}

/// Loops that carry no values, each of which holds nothing but the next, and whose bounds come from outside them all.
pub(super) struct Loops<'a> {
    counters: Vec<Counter>,
    innermost: RegionRef<'a>,
    batcher: Batcher,
}

/// The induction variables of `op`, if it is a loop over indices that does nothing but run one block.
fn counters_of(op: OpRef<'_>) -> Option<Vec<Counter>> {
    let kind = op.interface::<Loop>().filter(|_| op.results().is_empty() && op.regions().len() == 1)?;
    let (variables, bounds) = (op.region(0).single_block()?.arguments(), (kind.bounds)(op)?);
    let is_plain = op.effects()?.is_empty() && variables.len() == bounds.len();
    let counters = variables.zip(bounds).map(|(variable, bounds)| {
        variable.ty().is_index().then_some(Counter { variable: variable.id(), bounds, is_parallel: kind.parallel })
    });
    counters.collect::<Option<_>>().filter(|_| is_plain)
}

/// The one op of `region` before a terminator that does nothing.
fn only_op(region: RegionRef<'_>) -> Option<OpRef<'_>> {
    let first = region.entry()?.first()?;
    first.next().filter(|exit| exit.next().is_none() && exit.is_effect_free()).map(|_| first)
}

impl<'a> Loops<'a> {
    /// The nest whose outermost loop is `op`.
    pub fn of(op: OpRef<'a>) -> Option<Self> {
        let (mut counters, mut innermost) = (counters_of(op)?, op.region(0));
        while counters.len() <= MOST_LOOPS
            && let Some((inner, more)) = only_op(innermost).and_then(|inner| Some((inner, counters_of(inner)?)))
        {
            counters.extend(more);
            innermost = inner.region(0);
        }
        let is_outside = |size: Size| counters.iter().all(|counter| size != Size::Dynamic(counter.variable));
        let mut bounds = counters.iter().flat_map(|Counter { bounds, .. }| [bounds.lower, bounds.upper, bounds.step]);
        let is_box = counters.len() <= MOST_LOOPS && bounds.all(is_outside);
        is_box.then(|| Self { counters, innermost, batcher: Batcher::default() })
    }

    /// Runs the loops, unless it gives `false`: then it has done nothing.
    pub fn run_in_batches(&self, machine: &mut Machine<'a>) -> Run<bool> {
        let grid = self.batcher.may_run(machine).then(|| self.grid(machine)).flatten();
        grid.map_or(Ok(false), |grid| self.batcher.run(machine, &grid))
    }

    fn grid(&self, machine: &Machine<'_>) -> Option<Grid<'_, 'a>> {
        let number = |size: Size| size.as_static().or_else(|| Some(machine.frame.bits(size.as_dynamic()?)? as i64));
        let mut grid = Grid { loops: self, firsts: Indices::new(), steps: Indices::new(), extents: Indices::new() };
        for Counter { bounds, .. } in &self.counters {
            let (lower, upper, step) = (number(bounds.lower)?, number(bounds.upper)?, number(bounds.step)?);
            let known = Bounds { lower: lower.into(), upper: upper.into(), step: step.into() };
            grid.firsts.push(lower);
            grid.steps.push(step);
            grid.extents.push(known.trip_count()? as i64);
        }
        Some(grid)
    }
}

/// Loops with the bounds that they have this time.
struct Grid<'l, 'a> {
    loops: &'l Loops<'a>,
    firsts: Indices,
    steps: Indices,
    extents: Indices,
}

impl<'a> Batched<'a> for Grid<'_, 'a> {
    fn body(&self) -> BlockRef<'a> {
        self.loops.innermost.entry().expect("each of the loops has a block")
    }

    fn extents(&self) -> &[i64] {
        &self.extents
    }

    fn is_parallel(&self, position: usize) -> bool {
        self.loops.counters[position].is_parallel
    }

    fn enter(&self, planner: &mut Planner<'_, '_>) -> Option<()> {
        for (at, counter) in self.loops.counters.iter().enumerate() {
            planner.count(counter.variable, Ramp::along(at, self.firsts[at], self.steps[at], &self.extents)?);
        }
        Some(())
    }

    fn run_point(&self, machine: &mut Machine<'a>, point: &[i64]) -> Run {
        for (at, counter) in self.loops.counters.iter().enumerate() {
            machine.frame.set(counter.variable, (self.firsts[at] + self.steps[at] * point[at]).into());
        }
        machine.run_region(self.loops.innermost, []).map(drop)
    }
}
