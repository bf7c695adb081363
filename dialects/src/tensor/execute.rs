//! Runs the `tensor` ops. A slice or a reshape stays where its source lies, if it can.

use std::rc::Rc;

use tenure_core::exec::{Buffer, Execute, FaultKind, Indices, Machine, Points, Run, Value, sign_extend};
use tenure_core::prelude::*;

use super::{Concat, ExpandShape, Pad};
use crate::common::execute::dim;
use crate::common::shapes::shape_of;
use crate::common::slice::{Slice, dropped_dimensions};
use crate::common::{mixed, reassociation};

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name().strip_prefix("tensor.")? {
        "empty" => |machine, op| allocate(machine, op, 0).map(drop),
        "splat" => splat,
        "from_elements" => from_elements,
        "generate" => generate,
        "pad" => pad,
        "concat" => concat,
        "extract" => extract,
        "insert" => insert,
        "gather" => gather,
        "scatter" => scatter,
        "dim" => dim,
        "rank" => |machine, op| {
            machine.set(op.result(0), machine.buffer(op.operand(0))?.sizes.len() as i64);
            Ok(())
        },
        "cast" => |machine, op| reshape_to(machine, op, &machine.buffer(op.operand(0))?.sizes),
        "bitcast" => |machine, op| {
            let source = machine.buffer(op.operand(0))?;
            machine.make_tensor(op.result(0), &source.sizes, |machine, point| machine.load(&source, point))
        },
        "reshape" => reshape,
        "expand_shape" => expand_shape,
        "collapse_shape" => collapse_shape,
        "extract_slice" => |machine, op| {
            let view = slice(machine, op, &*machine.buffer(op.operand(0))?, op.result(0).ty())?;
            machine.set_tensor(op.result(0), Rc::new(view), false);
            Ok(())
        },
        "insert_slice" => insert_slice,
        // The loop around it does its work.
        "parallel_insert_slice" => |_, _| Ok(()),
        _ => return None,
    })
}

/// Sets the result to a new tensor, whose dynamic sizes are the operands from `first` on.
fn allocate(machine: &mut Machine<'_>, op: OpRef<'_>, first: usize) -> Run<Rc<Buffer>> {
    let ty = op.result(0).ty();
    let buffer = machine.allocate_tensor(ty, &machine.sizes(shape_of(ty), op.operands().slice(first..))?)?;
    machine.set_tensor(op.result(0), buffer.clone(), true);
    Ok(buffer)
}

fn splat<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let sizes = machine.sizes(shape_of(op.result(0).ty()), op.operands().slice(1..))?;
    machine.make_tensor(op.result(0), &sizes, |machine, _| Ok(machine.get(op.operand(0)).clone()))
}

fn from_elements<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let mut elements = machine.get_all(op.operands()).into_iter();
    machine
        .make_tensor(op.result(0), shape_of(op.result(0).ty()), |_, _| Ok(elements.next().expect("the op is verified")))
}

/// What the op's region gives for `point`.
fn computed<'a>(machine: &mut Machine<'a>, op: OpRef<'a>, point: &[i64]) -> Run<Value> {
    let exit = machine.run_region(op.region(0), point.iter().map(|&index| index.into()))?;
    Ok(machine.get(exit.operand(0)).clone())
}

fn generate<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let sizes = machine.sizes(shape_of(op.result(0).ty()), op.operands())?;
    machine.make_tensor(op.result(0), &sizes, |machine, point| computed(machine, op, point))
}

fn numbers(machine: &Machine<'_>, op: OpRef<'_>, values: Values<'_>, statics: &[i64]) -> Run<Indices> {
    mixed::join(values, statics).into_iter().map(|size| machine.size(op, size, "an address")).collect()
}

fn pad<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (this, source) = (Pad::wrap(op), machine.buffer(op.operand(0))?);
    let low = numbers(machine, op, this.low(), this.static_low())?;
    let high = numbers(machine, op, this.high(), this.static_high())?;
    let padded = |at: usize| source.sizes[at].saturating_add(low[at]).saturating_add(high[at]);
    machine.make_tensor(op.result(0), &(0..low.len()).map(padded).collect::<Indices>(), |machine, point| {
        let inner: Indices = point.iter().zip(&low).map(|(index, &low)| index.saturating_sub(low)).collect();
        match inner.iter().zip(&source.sizes).all(|(index, &size)| (0..size).contains(index)) {
            true => machine.load(&source, &inner),
            false => computed(machine, op, point),
        }
    })
}

fn concat<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let joined = Concat::wrap(op).dim() as usize;
    let inputs = op.operands().map(|input| machine.buffer(input)).collect::<Run<Vec<_>>>()?;
    let mut sizes = inputs[0].sizes.clone();
    sizes[joined] = inputs.iter().fold(0, |sum, input| sum.saturating_add(input.sizes[joined]));
    let whole = machine.allocate_tensor(op.result(0).ty(), &sizes)?;
    let mut piece = Buffer::clone(&whole);
    for input in inputs {
        piece.sizes[joined] = input.sizes[joined];
        machine.copy(&input, &piece)?;
        piece.offset += input.sizes[joined] * whole.strides[joined];
    }
    machine.set_tensor(op.result(0), whole, true);
    Ok(())
}

fn extract<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.buffer(op.operand(0))?, machine.indices(op.operands().slice(1..))?);
    let value = machine.load(&buffer, &indices)?;
    machine.set(op.result(0), value);
    Ok(())
}

fn insert<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.destination(op, op.operand(1))?, machine.indices(op.operands().slice(2..))?);
    machine.store(&buffer, &indices, &machine.get(op.operand(0)).clone())?;
    machine.set_tensor(op.result(0), buffer, true);
    Ok(())
}

/// The integer at `indices` of `buffer`.
fn integer_at(machine: &mut Machine<'_>, buffer: &Buffer, indices: &[i64]) -> Run<i64> {
    let element = machine.load(buffer, indices)?.lanes()[0];
    Ok(sign_extend(machine.defined(element, "an address")?, buffer.element.ty.lane_width().unwrap_or(64)))
}

/// Where the element at `point` of a list of slices lies in a tensor of rank `rank`.
fn locate(
    machine: &mut Machine<'_>,
    coordinates: &Buffer,
    dimensions: &[i64],
    rank: usize,
    point: &[i64],
) -> Run<Indices> {
    let (list, within) = point.split_at(coordinates.sizes.len() - 1);
    let mut indices = Indices::from_slice(within);
    for (position, &dimension) in (0..).zip(dimensions) {
        let coordinate = integer_at(machine, coordinates, &[list, &[position]].concat())?;
        if within.len() == rank {
            indices[dimension as usize] = coordinate
        } else {
            indices.insert(dimension as usize, coordinate)
        }
    }
    Ok(indices)
}

fn gather<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, coordinates) = (machine.buffer(op.operand(0))?, machine.buffer(op.operand(1))?);
    let (dimensions, rank) = (super::Gather::wrap(op).gather_dims(), source.sizes.len());
    let list = &coordinates.sizes[..coordinates.sizes.len() - 1];
    let keeps_all = shape_of(op.result(0).ty()).len() == list.len() + rank;
    let size = |(at, &size): (i64, &i64)| if dimensions.contains(&at) { keeps_all.then_some(1) } else { Some(size) };
    let sizes: Indices = list.iter().copied().chain((0..).zip(&source.sizes).filter_map(size)).collect();
    machine.make_tensor(op.result(0), &sizes, |machine, point| {
        let indices = locate(machine, &coordinates, dimensions, rank, point)?;
        machine.load(&source, &indices)
    })
}

fn scatter<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, coordinates) = (machine.buffer(op.operand(0))?, machine.buffer(op.operand(2))?);
    let (target, mut points) = (machine.copy_tensor(op.operand(1))?, Points::new(&source.sizes));
    machine.spend(source.element_count())?;
    while let Some(point) = points.advance() {
        let indices =
            locate(machine, &coordinates, super::Scatter::wrap(op).scatter_dims(), target.sizes.len(), point)?;
        let element = machine.load(&source, point)?;
        machine.store(&target, &indices, &element)?;
    }
    machine.set_tensor(op.result(0), target, true);
    Ok(())
}

/// Sets the result to the elements of the first operand in the shape `sizes`.
fn reshape_to(machine: &mut Machine<'_>, op: OpRef<'_>, sizes: &[i64]) -> Run {
    let (source, ty) = (machine.buffer(op.operand(0))?, op.result(0).ty());
    let fits = |shape: &[i64]| crate::common::shapes::may_all_be_equal(shape, sizes);
    if !ty.shape().is_none_or(fits) {
        return Err(FaultKind::Undefined.because(format!("a tensor of shape {sizes:?} is no '{ty}'")));
    }
    let view = source.reshaped(sizes).or_else(|_| machine.copy_tensor(op.operand(0))?.reshaped(sizes))?;
    machine.set_tensor(op.result(0), Rc::new(view), false);
    Ok(())
}

fn reshape<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let shape = machine.buffer(op.operand(1))?;
    let sizes = (0..shape.sizes[0]).map(|at| integer_at(machine, &shape, &[at])).collect::<Run<Indices>>()?;
    reshape_to(machine, op, &sizes)
}

fn expand_shape<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = ExpandShape::wrap(op);
    let given = numbers(machine, op, this.output_shape(), this.static_output_shape())?;
    let typed = shape_of(this.result().ty()).iter().zip(given);
    reshape_to(
        machine,
        op,
        &typed.map(|(&typed, given)| if typed == DYNAMIC { given } else { typed }).collect::<Indices>(),
    )
}

fn collapse_shape<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let groups = op.property("reassociation").and_then(reassociation::groups).expect("the op is verified");
    reshape_to(machine, op, &reassociation::collapsed_shape(&machine.buffer(op.operand(0))?.sizes, &groups))
}

/// The part of `whole` that the slicing op `op` means, as a tensor of type `part`.
fn slice(machine: &Machine<'_>, op: OpRef<'_>, whole: &Buffer, part: Type) -> Run<Buffer> {
    let slice = Slice::of(op);
    let dropped = dropped_dimensions(slice.sizes.statics, shape_of(part)).expect("the op is verified");
    let view = machine.slice(op, whole, &slice.window(), &dropped)?;
    if view.sizes.iter().any(|&size| size < 0) || (view.is_stray && view.element_count() > 0) {
        return Err(
            FaultKind::OutOfBounds.because(format!("a slice reaches outside a tensor of shape {:?}", whole.sizes))
        );
    }
    Ok(view)
}

/// Copies the first operand of `op` to its slice of `whole`.
pub(crate) fn put_slice(machine: &mut Machine<'_>, op: OpRef<'_>, whole: &Buffer) -> Run {
    let target = slice(machine, op, whole, op.operand(0).ty())?;
    machine.copy(&*machine.buffer(op.operand(0))?, &target)
}

fn insert_slice<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let whole = op.operand(1);
    let buffer = if op.operand(0) == whole { machine.copy_tensor(whole)? } else { machine.destination(op, whole)? };
    put_slice(machine, op, &buffer)?;
    machine.set_tensor(op.result(0), buffer, true);
    Ok(())
}
