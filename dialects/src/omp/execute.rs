//! Runs teams of threads. They take the iterations of a loop in turn, so that neighbours race if they can.

use tenure_core::exec::{FaultKind, Machine, Run, Scalar, truncate};
use tenure_core::prelude::*;

use super::{LoopNest, Parallel, has_variables};
use crate::common::execute::{Counter, count_points, point_at};

/// The size of a team that doesn't ask for one.
const THREADS: u64 = 4;

fn check_clauses(op: OpRef<'_>) -> Run {
    if has_variables(op) {
        Err(FaultKind::Unsupported.because("private and reduction variables are not supported"))
    } else {
        Ok(())
    }
}

pub(super) fn parallel<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = check_clauses(op).map(|()| Parallel::wrap(op))?;
    let asked = this.num_threads().map(|count| machine.integer(count, "a branch")).transpose()?;
    let is_parallel = this.if_expr().map_or(Ok(true), |condition| machine.condition(condition))?;
    let count = if is_parallel { asked.map_or(THREADS, |count| count.max(1) as u64) } else { 1 };
    machine.run_threads(count, |machine, _| machine.run_round(this.region(), 0, []).map(drop))
}

pub(super) fn share_work<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    check_clauses(op)?;
    if !machine.resumes_here() {
        machine.run_round(op.region(0), 0, [])?;
    }
    if op.property("nowait").is_some() { Ok(()) } else { machine.barrier() }
}

pub(super) fn run_own_iterations<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = LoopNest::wrap(op);
    let counter = |((lower, upper), step)| {
        let bound = |value| machine.integer(value, "a branch").map(i128::from);
        Counter::new(bound(lower)?, bound(upper)? + i128::from(this.loop_inclusive().is_some()), bound(step)?)
    };
    let counters = this.lower().zip(this.upper()).zip(this.step()).map(counter).collect::<Run<Vec<_>>>()?;
    let ((thread, threads), width) = (machine.thread(), op.operand(0).ty().lane_width().unwrap_or(64));
    for number in (machine.first_round().max(thread)..count_points(&counters)).step_by(threads as usize) {
        let point =
            point_at(&counters, number).into_iter().map(|index| Scalar::new(truncate(index as u64, width)).into());
        machine.run_round(this.region(), number, point)?;
    }
    Ok(())
}
