//! The ops that make lanes or move them about.

use tenure_core::exec::{Execute, Indices, Machine, Points, Run, Scalar, Value};
use tenure_core::prelude::*;

use super::{lane_at, shape_of};
use crate::arith::kernels::width_of;
use crate::vector::slices::integers;
use crate::vector::{ConstantMask, Extract, ExtractStridedSlice, Insert, InsertStridedSlice, Shuffle, Transpose};

pub(super) fn find(name: &str) -> Option<Execute> {
    Some(match name {
        "extract" => extract,
        "insert" => insert,
        "to_elements" => |machine, op| {
            let source = machine.get(op.operand(0)).clone();
            machine.set_all(op.results(), source.lanes().iter().map(|&lane| lane.into()));
            Ok(())
        },
        "from_elements" => {
            |machine, op| generate(machine, op.result(0), |machine, lane, _| machine.scalar(op.operand(lane)))
        }
        "step" => |machine, op| {
            let width = width_of(op.result(0)).unwrap_or(64);
            generate(machine, op.result(0), |_, lane, _| Scalar::new(tenure_core::exec::truncate(lane as u64, width)))
        },
        "constant_mask" => |machine, op| mask(machine, op, ConstantMask::wrap(op).mask_dim_sizes(), Scalar::new(0)),
        "create_mask" => |machine, op| {
            let bounds: Vec<_> = op.operands().map(|bound| machine.scalar(bound)).collect();
            let all = bounds.iter().fold(Scalar::new(0), |all, &bound| all.depending_on(bound));
            mask(machine, op, &bounds.iter().map(|bound| bound.bits as i64).collect::<Indices>(), all)
        },
        "shape_cast" => |machine, op| pick(machine, op, 0, |lane, _| lane),
        "broadcast" => |machine, op| {
            let shape = shape_of(op.operand(0));
            pick(machine, op, 0, |_, point| {
                lane_at(shape, point[point.len() - shape.len()..].iter().zip(shape).map(|(index, size)| index % size))
            })
        },
        "transpose" => transpose,
        "bitcast" => bitcast,
        "shuffle" => shuffle,
        "interleave" => |machine, op| {
            generate(machine, op.result(0), |machine, lane, _| machine.get(op.operand(lane % 2)).lanes()[lane / 2])
        },
        "deinterleave" => |machine, op| (0..2).try_for_each(|half| pick(machine, op, half, |lane, _| 2 * lane + half)),
        "extract_strided_slice" => |machine, op| {
            let (shape, offsets) = (shape_of(op.operand(0)), integers(ExtractStridedSlice::wrap(op).offsets()));
            let shifted = |(at, index): (usize, &i64)| index + offsets.get(at).unwrap_or(&0);
            pick(machine, op, 0, |_, point| lane_at(shape, point.iter().enumerate().map(shifted)))
        },
        "insert_strided_slice" => insert_strided_slice,
        _ => return None,
    })
}

/// Sets each lane of `result` from its position and its indices.
fn generate(
    machine: &mut Machine<'_>,
    result: ValueRef<'_>,
    mut lane: impl FnMut(&Machine<'_>, usize, &[i64]) -> Scalar,
) -> Run {
    let (mut points, mut lanes) = (Points::new(shape_of(result)), Vec::new());
    while let Some(point) = points.advance() {
        lanes.push(lane(machine, lanes.len(), point));
    }
    machine.set_lanes(result, &lanes);
    machine.spend(lanes.len() as u64 / 4)
}

/// Sets each lane of a result to the lane of the first operand that `source` names.
fn pick(machine: &mut Machine<'_>, op: OpRef<'_>, result: usize, source: impl Fn(usize, &[i64]) -> usize) -> Run {
    let input = machine.get(op.operand(0)).clone();
    generate(machine, op.result(result), |_, lane, point| input.lanes()[source(lane, point)])
}

/// A mask of rank 0 has one bound.
fn mask(machine: &mut Machine<'_>, op: OpRef<'_>, bounds: &[i64], dependency: Scalar) -> Run {
    generate(machine, op.result(0), |_, _, point| {
        let is_on = bounds.iter().enumerate().all(|(at, bound)| point.get(at).unwrap_or(&0) < bound);
        Scalar::new(is_on.into()).depending_on(dependency)
    })
}

/// The first lane of `vector` at a position, or else the undefined lane that stands for all of the result.
fn position(
    machine: &mut Machine<'_>,
    vector: ValueRef<'_>,
    statics: &[i64],
    dynamic: Values<'_>,
) -> Run<Result<usize, Scalar>> {
    if let Some(undefined) = dynamic.map(|index| machine.scalar(index)).find(|index| !index.is_defined()) {
        return Ok(Err(undefined));
    }
    let (indices, shape) = (machine.sizes(statics, dynamic)?, shape_of(vector));
    let is_inside = indices.iter().zip(shape).all(|(index, &size)| (0..size).contains(index));
    Ok(if is_inside { Ok(lane_at(shape, indices)) } else { Err(machine.poison()) })
}

fn extract<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Extract::wrap(op);
    match position(machine, this.source(), this.static_position(), this.dynamic_position())? {
        Ok(start) => pick(machine, op, 0, |lane, _| start + lane),
        Err(undefined) => generate(machine, op.result(0), |_, _, _| undefined),
    }
}

fn insert<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Insert::wrap(op);
    let start = position(machine, this.dest(), this.static_position(), this.dynamic_position())?;
    let (part, whole) = (machine.get(this.value_to_store()).clone(), machine.get(this.dest()).clone());
    generate(machine, op.result(0), |_, lane, _| match start {
        Ok(start) => *part.lanes().get(lane.wrapping_sub(start)).unwrap_or(&whole.lanes()[lane]),
        Err(undefined) => undefined,
    })
}

fn transpose<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (shape, order) = (shape_of(op.operand(0)), Transpose::wrap(op).permutation());
    let steps: Vec<_> = order.iter().map(|&from| shape[from as usize + 1..].iter().product::<i64>()).collect();
    pick(machine, op, 0, |_, point| point.iter().zip(&steps).map(|(index, step)| index * step).sum::<i64>() as usize)
}

fn bitcast<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let [from, to] = [op.operand(0), op.result(0)].map(|value| width_of(value).unwrap_or(64) as usize);
    let source = machine.get(op.operand(0)).clone();
    generate(machine, op.result(0), |_, lane, _| {
        (0..to).fold(Scalar::new(0), |result, bit| {
            let (input, shift) = (source.lanes()[(lane * to + bit) / from], (lane * to + bit) % from);
            Scalar::new(result.bits | (input.bits >> shift & 1) << bit).depending_on(result).depending_on(input)
        })
    })
}

fn shuffle<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (rows, poison) = (Shuffle::wrap(op).mask(), machine.poison());
    let both = [0, 1].map(|index| machine.get(op.operand(index)).lanes()).concat();
    let length = shape_of(op.result(0))[1..].iter().product::<i64>() as usize;
    generate(machine, op.result(0), |_, lane, _| {
        usize::try_from(rows[lane / length]).map_or(poison, |row| both[row * length + lane % length])
    })
}

fn insert_strided_slice<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = InsertStridedSlice::wrap(op);
    let (shape, offsets) = (shape_of(this.dest()), integers(this.offsets()));
    let (mut lanes, mut points) =
        (machine.get(this.dest()).lanes().to_vec(), Points::new(shape_of(this.value_to_store())));
    for &lane in machine.get(this.value_to_store()).lanes() {
        let point = points.advance().expect("each lane has a point");
        let steps = std::iter::repeat_n(&0, offsets.len() - point.len()).chain(point);
        lanes[lane_at(shape, offsets.iter().zip(steps).map(|(offset, step)| offset + step))] = lane;
    }
    machine.spend(lanes.len() as u64 / 4)?;
    machine.set(op.result(0), Value::from(lanes));
    Ok(())
}
