//! Runs a nest of loops on many points at once: a structured op, or counting loops around straight-line code.
//!
//! A *place* is an element whose position is linear in the loops' indices, and an *output* is a place that the body
//! writes. The loops are split into *outer* ones, along which every output moves, and *inner* ones, along which none
//! does. If two outer points write different elements, and no output overlaps anything else that the body accesses,
//! then the outer points are independent and may run in any order. So a chunk of them runs together: each value of the
//! body is a column with a lane for each point, and the inner loops run in their own order around it, which keeps
//! every sum's order.
//!
//! All places are checked before the first access, and all that is read must be defined. Whatever fails a condition runs
//! point by point, which also reports the fault. So does a chunk in which a value turns out undefined, or a computed
//! index out of bounds: it has stored nothing by then.

mod chunk;
mod plan;
mod walk;

use std::cell::Cell;

use self::chunk::Chunk;
use self::plan::Plan;
pub(super) use self::plan::Planner;
pub(super) use self::walk::Ramp;
use super::{Indices, Machine, Points, Run};
use crate::ir::BlockRef;

/// Below this many points, planning a batch costs more than it saves.
const LEAST_POINTS: u64 = 32;

/// How many lanes of one op count as a step.
const LANES_PER_STEP: usize = 64;

/// A nest of loops that may run in batches.
pub(super) trait Batched<'a> {
    /// The innermost body.
    fn body(&self) -> BlockRef<'a>;

    /// The number of iterations of each loop.
    fn extents(&self) -> &[i64];

    /// Whether the loop at `position` must be watched for races, which an outer loop can't have.
    fn is_parallel(&self, _position: usize) -> bool {
        false
    }

    /// Tells `planner` what happens at each point before the body.
    fn enter(&self, planner: &mut Planner<'_, '_>) -> Option<()>;

    /// Tells it what happens after the body.
    fn leave(&self, _planner: &mut Planner<'_, '_>) -> Option<()> {
        Some(())
    }

    /// Runs one point in the general way.
    fn run_point(&self, machine: &mut Machine<'a>, point: &[i64]) -> Run;
}

/// Runs one op in batches each time that it runs, until that fails once. So failed planning is paid for only once.
#[derive(Default)]
pub(super) struct Batcher {
    has_failed: Cell<bool>,
}

fn point_count(extents: &[i64]) -> u64 {
    extents.iter().fold(1, |count, &extent| count.saturating_mul(extent.max(0) as u64))
}

impl Batcher {
    /// Whether it is worth trying. A batch neither shows its values nor notes its accesses.
    pub fn may_run(&self, machine: &Machine<'_>) -> bool {
        !self.has_failed.get() && machine.observer.is_none() && machine.watches.is_empty()
    }

    /// Runs `nest`, unless it gives `false`: then it has done nothing.
    pub fn run<'a>(&self, machine: &mut Machine<'a>, nest: &impl Batched<'a>) -> Run<bool> {
        if !self.may_run(machine) || point_count(nest.extents()) < LEAST_POINTS {
            return Ok(false);
        }
        let code = machine.code.clone();
        let steps = code.steps(nest.body(), machine)?;
        let plan = || {
            let mut planner = Planner::new(&machine.frame, nest.extents());
            nest.enter(&mut planner)?;
            steps.iter().try_for_each(|step| planner.add(step.shortcut.as_ref()?))?;
            nest.leave(&mut planner)?;
            planner.finish()
        };
        let has_no_race =
            |plan: &Plan<'_>| (0..plan.inner.len()).all(|at| plan.inner[at] == 1 || !nest.is_parallel(at));
        match plan().filter(has_no_race) {
            Some(plan) => run_chunks(machine, nest, plan)?,
            None => self.has_failed.set(true),
        }
        Ok(!self.has_failed.get())
    }
}

fn run_chunks<'a>(machine: &mut Machine<'a>, nest: &impl Batched<'a>, plan: Plan<'_>) -> Run {
    let (inner, columns) = (plan.inner.clone(), plan.sources.len());
    let outer: Indices = nest.extents().iter().zip(&inner).map(|(extent, inner)| extent / inner).collect();
    let (mut chunk, mut points) = (Chunk::new(plan, point_count(&outer)), Points::new(&outer));
    while chunk.take(&mut points) {
        let work = (chunk.points().len() * columns).div_ceil(LANES_PER_STEP) as u64;
        machine.spend(work.saturating_mul(point_count(&inner)))?;
        if chunk.run().is_some() {
            continue;
        }
        for outer in chunk.points() {
            let mut points = Points::new(&inner);
            while let Some(inner) = points.advance() {
                let point: Indices = outer.iter().zip(inner).map(|(outer, inner)| outer + inner).collect();
                nest.run_point(machine, &point)?;
            }
        }
    }
    Ok(())
}
