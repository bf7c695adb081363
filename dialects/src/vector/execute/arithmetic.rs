//! Reductions and products. Each starts from its accumulator, and takes the lanes in row-major order.

use tenure_core::exec::{Execute, FaultKind, Indices, Kernel, Machine, Points, Run, Scalar, Value};
use tenure_core::prelude::*;

use super::{lane_at, outer_mask, shape_of};
use crate::arith::kernels::{binary_op, format_of, fused_multiply_add};
use crate::vector::{CombiningKind, Contract, KIND, MultiReduction, OuterProduct, Reduction, Scan};

pub(super) fn find(name: &str) -> Option<Execute> {
    Some(match name {
        "reduction" => |machine, op| reduce(machine, op, Reduction::wrap(op).kind(), &[0]),
        "multi_reduction" => |machine, op| {
            let this = MultiReduction::wrap(op);
            reduce(machine, op, this.kind(), this.reduction_dims())
        },
        "contract" => contract,
        "outerproduct" => outer_product,
        "scan" => scan,
        _ => return None,
    })
}

/// Combines lanes like those of `value`.
fn combiner(kind: CombiningKind, value: ValueRef<'_>) -> Run<Kernel> {
    let (word, ty) = (KIND.word(kind as u64).unwrap_or_default(), value.ty().element_or_self());
    let kernel =
        binary_op(word, ty).or_else(|| binary_op(&format!("{word}{}", if ty.is_float() { 'f' } else { 'i' }), ty));
    kernel.ok_or_else(|| FaultKind::Unsupported.because(format!("'{word}' can't combine values of type '{ty}'")))
}

/// The mask's lane at `lane`; on if there is no mask.
fn switch(mask: &Option<Value>, lane: usize) -> Scalar {
    mask.as_ref().map_or(Scalar::new(1), |mask| mask.lanes()[lane])
}

/// The first operand is the source, and a second the accumulator.
fn reduce(machine: &mut Machine<'_>, op: OpRef<'_>, kind: CombiningKind, reduced: &[i64]) -> Run {
    let (kernel, mask, source) =
        (combiner(kind, op.result(0))?, outer_mask(machine, op), machine.get(op.operand(0)).clone());
    let start = |acc| machine.get(acc).lanes().iter().copied().map(Some).collect();
    let mut totals: Vec<Option<Scalar>> = op.operands().get(1).map_or(vec![None], start);
    let mut points = Points::new(shape_of(op.operand(0)));
    machine.spend(source.lanes().len() as u64)?;
    for (lane, &part) in source.lanes().iter().enumerate() {
        let point = points.advance().expect("each lane has a point");
        let kept = (0..).zip(point).filter(|(at, _)| !reduced.contains(at)).map(|(_, &index)| index);
        let (total, switch) = (&mut totals[lane_at(shape_of(op.result(0)), kept)], switch(&mask, lane));
        if switch.bits != 0 || !switch.is_defined() {
            let part = part.depending_on(switch);
            *total = Some(total.map_or(Ok(part), |total| machine.compute(&kernel, &[total, part]))?);
        }
    }
    let identity = kind.as_atomic(op.result(0).ty().is_float()).identity(op.result(0).ty());
    machine.set_lanes(op.result(0), &totals.into_iter().map(|total| total.unwrap_or(identity)).collect::<Vec<_>>());
    Ok(())
}

fn contract<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Contract::wrap(op);
    if this.lhs().ty().element_or_self() != this.acc().ty().element_or_self() {
        return Err(FaultKind::Unsupported.because("a contraction that widens its operands is not supported"));
    }
    let (multiply, combine) = (combiner(CombiningKind::Mul, this.acc())?, combiner(this.kind(), this.acc())?);
    let mut extents = Indices::from_elem(1, this.iterator_types().len());
    // For each operand, how many lanes one step of each iterator moves on.
    let mut steps = [(); 3].map(|()| Indices::from_elem(0, extents.len()));
    for ((map, shape), steps) in this.maps().zip(op.operands().map(shape_of)).zip(&mut steps) {
        for ((index, &size), stride) in map.results.iter().zip(shape).zip(row_major_strides(shape)) {
            let position = index.as_dim().expect("the op is verified") as usize;
            (extents[position], steps[position]) = (size, stride);
        }
    }
    machine.spend(extents.iter().fold(1, |count: u64, &extent| count.saturating_mul(extent as u64)))?;
    let (values, mask, last) = (machine.get_all(op.operands()), outer_mask(machine, op), extents.len() - 1);
    let (lhs, rhs, mut totals) = (values[0].lanes(), values[1].lanes(), values[2].lanes().to_vec());
    let (mut rows, mut position) = (Points::new(&extents[..last]), 0);
    let row_steps = steps.each_ref().map(|steps| steps[last] as usize);
    while let Some(row) = rows.advance() {
        let starts = steps.each_ref().map(|steps| (0..last).map(|at| row[at] * steps[at]).sum::<i64>() as usize);
        for index in 0..extents[last] as usize {
            let lane = |operand: usize| starts[operand] + index * row_steps[operand];
            let (total, switch) = (&mut totals[lane(2)], switch(&mask, position + index));
            if switch.bits != 0 {
                let product = machine.compute(&multiply, &[lhs[lane(0)], rhs[lane(1)]])?;
                *total = machine.compute(&combine, &[*total, product])?;
            }
            *total = total.depending_on(switch);
        }
        position += extents[last] as usize;
    }
    machine.set_lanes(op.result(0), &totals);
    Ok(())
}

fn outer_product<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (kind, result) = (OuterProduct::wrap(op).kind(), op.result(0));
    let (multiply, combine) = (combiner(CombiningKind::Mul, result)?, combiner(kind, result)?);
    let fused = format_of(result).filter(|_| kind == CombiningKind::Add).map(fused_multiply_add);
    let (values, mask, mut lanes) = (machine.get_all(op.operands()), outer_mask(machine, op), Vec::new());
    for (&a, &b) in values[0].lanes().iter().flat_map(|a| values[1].lanes().iter().map(move |b| (a, b))) {
        let (product, switch) = (machine.compute(&multiply, &[a, b])?, switch(&mask, lanes.len()));
        let lane = match (values.get(2).map(|acc| acc.lanes()[lanes.len()]), &fused) {
            (None, _) => product,
            (Some(acc), _) if switch.bits == 0 => acc,
            (Some(acc), Some(fused)) => machine.compute(fused, &[a, b, acc])?,
            (Some(acc), None) => machine.compute(&combine, &[acc, product])?,
        };
        lanes.push(lane.depending_on(switch));
    }
    machine.set_lanes(result, &lanes);
    machine.spend(lanes.len() as u64)
}

/// Only an exclusive scan starts from the initial value. The second result is the last step of the first.
fn scan<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Scan::wrap(op);
    let (kernel, shape, along) =
        (combiner(this.kind(), this.source())?, shape_of(this.source()), this.reduction_dim() as usize);
    let (length, step) = (shape[along] as usize, shape[along + 1..].iter().product::<i64>() as usize);
    let (values, mut lanes, mut last) = (machine.get_all(op.operands()), Vec::new(), Vec::new());
    let source = values[0].lanes();
    for lane in 0..source.len() {
        let index = lane / step % length;
        lanes.push(match (index, this.inclusive()) {
            (0, true) => source[lane],
            (0, false) => values[1].lanes()[lane / (step * length) * step + lane % step],
            (_, true) => machine.compute(&kernel, &[lanes[lane - step], source[lane]])?,
            (_, false) => machine.compute(&kernel, &[lanes[lane - step], source[lane - step]])?,
        });
        last.extend((index + 1 == length).then_some(lanes[lane]));
    }
    machine.set_lanes(op.result(0), &lanes);
    machine.set_lanes(op.result(1), &last);
    machine.spend(lanes.len() as u64)
}

impl CombiningKind {
    fn as_atomic(self, is_float: bool) -> crate::arith::AtomicRMWKind {
        use crate::arith::AtomicRMWKind as Atomic;
        match self {
            Self::Add if is_float => Atomic::AddF,
            Self::Mul if is_float => Atomic::MulF,
            Self::Add => Atomic::AddI,
            Self::Mul => Atomic::MulI,
            Self::MinUI => Atomic::MinU,
            Self::MinSI => Atomic::MinS,
            Self::MinNumF => Atomic::MinNumF,
            Self::MaxUI => Atomic::MaxU,
            Self::MaxSI => Atomic::MaxS,
            Self::MaxNumF => Atomic::MaxNumF,
            Self::And => Atomic::AndI,
            Self::Or => Atomic::OrI,
            Self::Xor => Atomic::XOrI,
            Self::MinimumF => Atomic::MinimumF,
            Self::MaximumF => Atomic::MaximumF,
        }
    }
}
