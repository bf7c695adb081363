//! The parts of execution that dialects share: loops, and boxes of elements in a buffer.

use tenure_core::exec::{Buffer, FaultKind, Indices, Machine, Points, Run, Scalar, Value, truncate};
use tenure_core::prelude::*;

/// The values that one induction variable takes.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    first: i64,
    step: i64,
    count: i64,
}

impl Counter {
    /// From `lower`, in steps, while below `upper`.
    pub fn new(lower: impl Into<i128>, upper: impl Into<i128>, step: impl Into<i128>) -> Run<Self> {
        let (lower, upper, step) = (lower.into(), upper.into(), step.into());
        if step <= 0 && lower < upper {
            return Err(FaultKind::Undefined.because(format!("a loop has the step {step}")));
        }
        let count = if lower < upper { (upper - lower - 1) / step + 1 } else { 0 };
        Ok(Self { first: lower as i64, step: step as i64, count: count.try_into().unwrap_or(i64::MAX) })
    }

    fn at(self, iteration: i64) -> i64 {
        self.first.wrapping_add(self.step.wrapping_mul(iteration))
    }
}

/// Runs a loop whose region takes the induction variable and then what the last iteration yielded.
pub(crate) fn run_sequential<'a>(
    machine: &mut Machine<'a>,
    op: OpRef<'a>,
    counter: Counter,
    initial: Values<'a>,
) -> Run {
    let (region, mut carried) = (op.region(0), machine.get_all(initial));
    let width = region.arguments().at(0).ty().lane_width().unwrap_or(64);
    for iteration in machine.first_round() as i64..counter.count {
        let variable = Scalar::new(truncate(counter.at(iteration) as u64, width));
        let exit = machine.run_round(region, iteration as u64, std::iter::once(variable.into()).chain(carried))?;
        carried = machine.get_all(exit.operands());
    }
    machine.set_all(op.results(), carried);
    Ok(())
}

/// Runs the iterations of a parallel loop as threads, numbered in row-major order. `reduce` is given each one's exit.
pub(crate) fn run_parallel<'a>(
    machine: &mut Machine<'a>,
    op: OpRef<'a>,
    counters: &[Counter],
    mut reduce: impl FnMut(&mut Machine<'a>, OpRef<'a>) -> Run,
) -> Run {
    machine.run_threads(count_points(counters), |machine, number| {
        let exit = machine.run_round(op.region(0), 0, point_at(counters, number).into_iter().map(Value::from))?;
        reduce(machine, exit)
    })
}

/// How many points a grid has.
pub(crate) fn count_points(counters: &[Counter]) -> u64 {
    counters.iter().fold(1, |count: u64, counter| count.saturating_mul(counter.count as u64))
}

/// The point of a grid that has this `number` in row-major order.
pub(crate) fn point_at(counters: &[Counter], mut number: u64) -> Indices {
    let mut point = Indices::new();
    for counter in counters.iter().rev() {
        point.push(counter.at((number % counter.count as u64) as i64));
        number /= counter.count as u64;
    }
    point.reverse();
    point
}

/// The indices of each lane of a vector of `shape` that lies along the last dimensions of a buffer, from `start`.
pub(crate) fn box_indices(buffer: &Buffer, start: &[i64], shape: &[i64]) -> Run<Vec<Indices>> {
    let excess = shape.len().saturating_sub(start.len());
    if buffer.element.ty.is_vector() || shape[..excess].iter().any(|&size| size != 1) {
        return Err(FaultKind::Unsupported.because("the vector's dimensions are not the buffer's"));
    }
    let (mut points, mut all) = (Points::new(shape), Vec::new());
    while let Some(point) = points.advance() {
        let mut indices = Indices::from_slice(start);
        indices.iter_mut().rev().zip(point.iter().rev()).for_each(|(index, &step)| *index = index.saturating_add(step));
        all.push(indices);
    }
    Ok(all)
}

/// Reads a value of type `ty` at `start`: one element, or else a vector of those along the last dimensions.
pub(crate) fn read_box(machine: &mut Machine<'_>, buffer: &Buffer, start: &[i64], ty: Type) -> Run<Value> {
    if ty == buffer.element.ty {
        return machine.load(buffer, start);
    }
    let places = box_indices(buffer, start, ty.shape().unwrap_or_default())?;
    machine.spend(places.len() as u64)?;
    Ok(places.iter().map(|indices| Ok(machine.load(buffer, indices)?.lanes()[0])).collect::<Run<Vec<_>>>()?.into())
}

/// Writes `value` where [`read_box`] would read it.
pub(crate) fn write_box(machine: &mut Machine<'_>, buffer: &Buffer, start: &[i64], value: ValueRef<'_>) -> Run {
    let (ty, value) = (value.ty(), machine.get(value).clone());
    if ty == buffer.element.ty {
        return machine.store(buffer, start, &value);
    }
    let places = box_indices(buffer, start, ty.shape().unwrap_or_default())?;
    machine.spend(places.len() as u64)?;
    places.iter().zip(value.lanes()).try_for_each(|(indices, &lane)| machine.store(buffer, indices, &lane.into()))
}

/// Runs an op that gives the size of one dimension of a memref or a tensor.
pub(crate) fn dim<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, index) = (machine.buffer(op.operand(0))?, machine.integer(op.operand(1), "an address")?);
    let missing =
        || FaultKind::OutOfBounds.because(format!("dimension {index} of a buffer of shape {:?}", buffer.sizes));
    machine.set(op.result(0), *buffer.sizes.get(index as usize).ok_or_else(missing)?);
    Ok(())
}
