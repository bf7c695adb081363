//! Runs the `scf` ops.

use tenure_core::exec::{Execute, Machine, Run};
use tenure_core::prelude::*;

use super::{For, Forall, IndexSwitch, Parallel};
use crate::common::execute::{Counter, run_parallel, run_sequential};
use crate::tensor::put_slice;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "scf.if" => {
            |machine, op| machine.run_for_results(op, op.region(usize::from(!machine.condition(op.operand(0))?)))
        }
        "scf.execute_region" => |machine, op| machine.run_for_results(op, op.region(0)),
        "scf.index_switch" => index_switch,
        "scf.for" => for_loop,
        "scf.while" => while_loop,
        "scf.parallel" => parallel,
        "scf.forall" => forall,
        _ => return None,
    })
}

fn index_switch<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let selector = machine.integer(op.operand(0), "a branch")?;
    let case = IndexSwitch::wrap(op).cases().iter().position(|&case| case == selector);
    machine.run_for_results(op, op.region(case.map_or(0, |case| case + 1)))
}

fn for_loop<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = For::wrap(op);
    let bound = |value| match this.is_unsigned() {
        true => machine.defined(machine.scalar(value), "a branch").map(i128::from),
        false => machine.integer(value, "a branch").map(i128::from),
    };
    let counter = Counter::new(bound(this.lower())?, bound(this.upper())?, bound(this.step())?)?;
    run_sequential(machine, op, counter, this.initial())
}

fn while_loop<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    // A round is the position of the region that runs.
    let (mut carried, mut region) = (machine.get_all(op.operands()), machine.first_round() as usize);
    loop {
        let exit = machine.run_round(op.region(region), region as u64, carried)?;
        carried = machine.get_all(exit.operands().slice(1 - region..));
        if region == 0 && !machine.condition(exit.operand(0)).map_err(|fault| fault.at(exit.location()))? {
            machine.set_all(op.results(), carried);
            return Ok(());
        }
        region = 1 - region;
    }
}

fn counters(machine: &Machine<'_>, op: OpRef<'_>, ranges: &[Bounds]) -> Run<Vec<Counter>> {
    let is_unsigned = op.cast::<Parallel>().is_some_and(Parallel::is_unsigned);
    let widen = |bound: i64| if is_unsigned { i128::from(bound as u64) } else { i128::from(bound) };
    let bound = |size| machine.size(op, size, "a branch").map(widen);
    ranges.iter().map(|range| Counter::new(bound(range.lower)?, bound(range.upper)?, bound(range.step)?)).collect()
}

fn parallel<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Parallel::wrap(op);
    let mut totals = machine.get_all(this.initial());
    run_parallel(machine, op, &counters(machine, op, &this.ranges())?, |machine, reduce| {
        for ((total, part), region) in totals.iter_mut().zip(reduce.operands()).zip(reduce.regions()) {
            let exit = machine.run_region(region, [total.clone(), machine.get(part).clone()])?;
            *total = machine.get(exit.operand(0)).clone();
        }
        Ok(())
    })?;
    machine.set_all(op.results(), totals);
    Ok(())
}

/// Each iteration sees the shared tensors as they were before the loop, and puts its slices into copies of them.
fn forall<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Forall::wrap(op);
    let results = this.outputs().map(|output| machine.copy_tensor(output)).collect::<Run<Vec<_>>>()?;
    machine.set_all(this.shared(), machine.get_all(this.outputs()));
    run_parallel(machine, op, &counters(machine, op, &this.ranges())?, |machine, exit| {
        let mut updates = exit.regions().flat_map(RegionRef::ops);
        updates.try_for_each(|update| put_slice(machine, update, &results[update.operand(1).index() - this.rank()]))
    })?;
    op.results().zip(results).for_each(|(result, buffer)| machine.set_tensor(result, buffer, true));
    Ok(())
}
