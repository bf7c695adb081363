//! Runs the `affine` ops.

use tenure_core::exec::{Execute, FaultKind, Indices, Machine, Run, Scalar, Value};
use tenure_core::prelude::*;

use super::index::applied;
use super::{Access, AppliedMap, DelinearizeIndex, For, If, LinearizeIndex, Parallel};
use crate::common::execute::{Counter, read_box, run_parallel, run_sequential, write_box};

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "affine.load" | "affine.vector_load" => load,
        "affine.store" | "affine.vector_store" => store,
        "affine.prefetch" => |_, _| Ok(()),
        "affine.apply" | "affine.min" => |machine, op| apply(machine, op, i64::min),
        "affine.max" => |machine, op| apply(machine, op, i64::max),
        "affine.for" => for_loop,
        "affine.if" => if_in_set,
        "affine.parallel" => parallel,
        "affine.delinearize_index" | "affine.linearize_index" if op.results().types().any(Type::is_vector) => {
            return None;
        }
        "affine.delinearize_index" => delinearize,
        "affine.linearize_index" => linearize,
        _ => return None,
    })
}

fn defined<T>(value: Option<T>) -> Run<T> {
    value.ok_or_else(|| FaultKind::Undefined.because("an affine expression overflows, or its divisor is not positive"))
}

fn evaluate(machine: &Machine<'_>, applied: AppliedMap<'_>) -> Run<Indices> {
    let inputs = machine.indices(applied.operands)?;
    let (dims, symbols) = inputs.split_at(applied.map.dims as usize);
    defined(applied.map.evaluate(dims, symbols))
}

fn extreme(numbers: impl IntoIterator<Item = i64>, choose: fn(i64, i64) -> i64) -> Run<i64> {
    numbers.into_iter().reduce(choose).ok_or_else(|| FaultKind::Undefined.because("an affine map has no results"))
}

fn load<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let access = Access::of(op);
    let (buffer, indices) = (machine.buffer(access.memref)?, evaluate(machine, access.subscripts)?);
    let value = read_box(machine, &buffer, &indices, op.result(0).ty())?;
    machine.set(op.result(0), value);
    Ok(())
}

fn store<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let access = Access::of(op);
    let (buffer, indices) = (machine.buffer(access.memref)?, evaluate(machine, access.subscripts)?);
    write_box(machine, &buffer, &indices, op.operand(0))
}

/// Runs an op that only does arithmetic on indices: if an operand is undefined, so are the results.
fn compute(machine: &mut Machine<'_>, op: OpRef<'_>, results: impl FnOnce(&Machine<'_>) -> Run<Indices>) -> Run {
    let undefined = op.operands().map(|operand| machine.scalar(operand)).find(|scalar| !scalar.is_defined());
    match undefined {
        Some(scalar) => machine.set_all(op.results(), std::iter::repeat(scalar.into())),
        None => machine.set_all(op.results(), results(machine)?.into_iter().map(Value::from)),
    }
    Ok(())
}

fn apply(machine: &mut Machine<'_>, op: OpRef<'_>, choose: fn(i64, i64) -> i64) -> Run {
    compute(machine, op, |machine| Ok(Indices::from_elem(extreme(evaluate(machine, applied(op))?, choose)?, 1)))
}

fn delinearize<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = DelinearizeIndex::wrap(op);
    compute(machine, op, |machine| {
        let basis = machine.sizes(this.static_basis(), this.dynamic_basis())?;
        let mut indices = Indices::from_elem(machine.integer(this.linear_index(), "an address")?, op.results().len());
        for (at, &size) in (1..indices.len()).rev().zip(basis.iter().rev()) {
            defined((size > 0).then_some(()))?;
            (indices[at - 1], indices[at]) = (indices[at].div_euclid(size), indices[at].rem_euclid(size));
        }
        Ok(indices)
    })
}

fn linearize<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = LinearizeIndex::wrap(op);
    compute(machine, op, |machine| {
        let (basis, indices) =
            (machine.sizes(this.static_basis(), this.dynamic_basis())?, machine.indices(this.multi_index())?);
        // The outermost size may be left out, and doesn't count.
        let sizes = std::iter::once(&0).chain(&basis[basis.len() + 1 - indices.len().max(1)..]);
        let sum =
            indices.iter().zip(sizes).fold(0i64, |sum, (&index, &size)| sum.wrapping_mul(size).wrapping_add(index));
        Ok(Indices::from_elem(sum, 1))
    })
}

fn for_loop<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = For::wrap(op);
    let lower = extreme(evaluate(machine, this.lower())?, i64::max)?;
    let upper = extreme(evaluate(machine, this.upper())?, i64::min)?;
    run_sequential(machine, op, Counter::new(lower, upper, this.step())?, this.initial())
}

fn if_in_set<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let inputs = op.operands().map(|input| machine.integer(input, "a branch")).collect::<Run<Indices>>()?;
    let set = If::wrap(op).condition();
    let (dims, symbols) = inputs.split_at(set.dims as usize);
    machine.run_for_results(op, op.region(usize::from(!defined(set.contains(dims, symbols))?)))
}

fn parallel<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Parallel::wrap(op);
    let (mut lowers, mut uppers) =
        (evaluate(machine, this.lower())?.into_iter(), evaluate(machine, this.upper())?.into_iter());
    let ranges = this.lower_groups().zip(this.upper_groups()).zip(this.step_sizes()).map(|((lower, upper), step)| {
        let lower = extreme(lowers.by_ref().take(lower.len()), i64::max)?;
        Counter::new(lower, extreme(uppers.by_ref().take(upper.len()), i64::min)?, step)
    });
    let counters = ranges.collect::<Run<Vec<_>>>()?;
    let totals = this.reduction_kinds().zip(op.results().types()).map(|(kind, ty)| {
        let lanes = if ty.is_vector() { ty.element_count().unwrap_or(0) as usize } else { 1 };
        Ok((kind.kernel(ty.element_or_self())?, vec![kind.identity(ty.element_or_self()); lanes]))
    });
    let mut totals: Vec<(_, Vec<Scalar>)> = totals.collect::<Run<_>>()?;
    run_parallel(machine, op, &counters, |machine, exit| {
        for ((kernel, total), part) in totals.iter_mut().zip(machine.get_all(exit.operands())) {
            for (total, &part) in total.iter_mut().zip(part.lanes()) {
                *total = machine.compute(kernel, &[*total, part])?;
            }
        }
        Ok(())
    })?;
    op.results().zip(&totals).for_each(|(result, (_, total))| machine.set_lanes(result, total));
    Ok(())
}
