//! Moving vectors to and from memory. A lane that is masked off touches nothing.

use tenure_core::exec::{Buffer, Element, Execute, FaultKind, Indices, Machine, Points, Run, Value, sign_extend};
use tenure_core::prelude::*;

use super::{lane_at, outer_mask, outer_passthru, shape_of};
use crate::arith::kernels::width_of;
use crate::common::execute::{box_indices, read_box, write_box};
use crate::vector::footprint::lanes_match;
use crate::vector::{Scatter, Transfer, TransferRead};

pub(super) fn find(name: &str) -> Option<Execute> {
    Some(match name {
        "load" => |machine, op| {
            let (buffer, start) = origin(machine, op, "indices")?;
            let value = read_box(machine, &buffer, &start, op.result(0).ty())?;
            machine.set(op.result(0), value);
            Ok(())
        },
        "store" => |machine, op| {
            let (buffer, start) = origin(machine, op, "indices")?;
            write_box(machine, &buffer, &start, op.operand(0))
        },
        "maskedload" | "maskedstore" => |machine, op| masked(machine, op, false),
        "expandload" | "compressstore" => |machine, op| masked(machine, op, true),
        "gather" | "scatter" => indexed,
        "transfer_read" => transfer_read,
        "transfer_write" => transfer_write,
        "type_cast" => |machine, op| {
            let (source, ty) = (machine.buffer(op.operand(0))?, op.result(0).ty());
            let (shape, element) = (ty.shape().unwrap_or_default(), Element::of(ty.element_or_self(), op.body())?);
            let view = Buffer::dense(source.allocation.clone(), source.position(&[]), shape, element);
            machine.set(op.result(0), view);
            Ok(())
        },
        _ => return None,
    })
}

/// The buffer, and the indices of the first lane.
fn origin(machine: &Machine<'_>, op: OpRef<'_>, indices: &str) -> Run<(std::rc::Rc<Buffer>, Indices)> {
    let (buffer, start) = (machine.buffer(op.value("base"))?, machine.indices(op.values(indices))?);
    crate::memref::check_promise(&buffer, &start, op.property("alignment").and_then(Attr::as_int))?;
    Ok((buffer, start))
}

/// Whether all of `masks` are on at `lane`.
fn is_on(machine: &Machine<'_>, masks: &[Value], lane: usize) -> Run<bool> {
    masks.iter().try_fold(true, |is_on, mask| Ok(is_on && machine.defined(mask.lanes()[lane], "an address")? != 0))
}

/// The op's own mask, and that of a `vector.mask` around it.
fn masks(machine: &Machine<'_>, op: OpRef<'_>) -> Vec<Value> {
    machine.get_all(op.values("mask")).into_iter().chain(outer_mask(machine, op)).collect()
}

/// The vector that a masked op stores, or that fills the lanes that it doesn't load.
fn data(op: OpRef<'_>) -> ValueRef<'_> {
    op.operand(op.operands().len() - 1)
}

/// If the lanes are `packed`, those that are on lie side by side in memory.
fn masked(machine: &mut Machine<'_>, op: OpRef<'_>, packed: bool) -> Run {
    let ((buffer, start), masks) = (origin(machine, op, "indices")?, masks(machine, op));
    let (places, mut lanes) =
        (box_indices(&buffer, &start, shape_of(data(op)))?, machine.get(data(op)).lanes().to_vec());
    let mut taken = 0;
    for (position, lane) in lanes.iter_mut().enumerate().take(masks[0].lanes().len()) {
        if is_on(machine, &masks, position)? {
            let indices = &places[if packed { taken } else { position }];
            match op.results().is_empty() {
                true => machine.store(&buffer, indices, &(*lane).into())?,
                false => *lane = machine.load(&buffer, indices)?.lanes()[0],
            }
            taken += 1;
        }
    }
    op.results().for_each(|result| machine.set_lanes(result, &lanes));
    machine.spend(lanes.len() as u64)
}

/// Each lane lies a number of elements from the origin, which may take it into another row.
fn indexed<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (base, is_scatter) = (op.value("base"), op.is::<Scatter>());
    let buffer = if is_scatter { machine.written_buffer(op, base)? } else { read_as_rows(machine, base)? };
    let start = machine.indices(op.values("offsets"))?;
    let (masks, distances) = (masks(machine, op), machine.get(op.value("indices")).clone());
    let (width, mut lanes) = (width_of(op.value("indices")).unwrap_or(64), machine.get(data(op)).lanes().to_vec());
    let step = buffer.strides.last().unwrap_or(&1).saturating_mul(buffer.element.size as i64);
    for (position, lane) in lanes.iter_mut().enumerate() {
        if is_on(machine, &masks, position)? {
            let distance = sign_extend(machine.defined(distances.lanes()[position], "an address")?, width);
            let byte = buffer.position(&start).saturating_add(distance.saturating_mul(step));
            match is_scatter {
                true => machine.write(&buffer.allocation, byte, buffer.element, &(*lane).into())?,
                false => *lane = machine.read(&buffer.allocation, byte, buffer.element)?.lanes()[0],
            }
        }
    }
    op.results().filter(|_| !is_scatter).for_each(|result| machine.set_lanes(result, &lanes));
    machine.spend(lanes.len() as u64)
}

/// The buffer of `base`. The rows of a tensor follow each other, wherever it lies.
fn read_as_rows(machine: &mut Machine<'_>, base: ValueRef<'_>) -> Run<std::rc::Rc<Buffer>> {
    if base.ty().is_tensor() { machine.copy_tensor(base) } else { machine.buffer(base) }
}

/// What a transfer does for one element of its vector.
enum Place {
    At(Indices),
    PastTheEnd,
    MaskedOff,
}

fn places(machine: &mut Machine<'_>, op: OpRef<'_>, buffer: &Buffer) -> Run<Vec<Place>> {
    let transfer = Transfer::of(op).expect("the op is a transfer");
    if !lanes_match(transfer.vector, buffer.element.ty) {
        let message = format!("a transfer of '{}' as '{}' is not supported", buffer.element.ty, transfer.vector);
        return Err(FaultKind::Unsupported.because(message));
    }
    let (start, masks) = (machine.indices(transfer.indices)?, masks(machine, op));
    let shape = &transfer.vector.shape().unwrap_or_default()[..transfer.map.results.len()];
    // The mask has the dimensions that don't repeat an element, in the buffer's order.
    let along = transfer.map.results.iter().enumerate().filter_map(|(at, index)| Some((index.as_dim()? as usize, at)));
    let mut along: Vec<_> = along.collect();
    along.sort_unstable();
    let mask_shape: Indices = along.iter().map(|&(_, at)| shape[at]).collect();
    let (mut points, mut all) = (Points::new(shape), Vec::with_capacity(shape.iter().product::<i64>() as usize));
    while let Some(point) = points.advance() {
        let (mut indices, mut is_past) = (Indices::from_slice(&start), false);
        for &(dimension, at) in &along {
            indices[dimension] = indices[dimension].saturating_add(point[at]);
            is_past |= transfer.in_bounds[at] != Attr::TRUE && indices[dimension] >= buffer.sizes[dimension];
        }
        all.push(match is_on(machine, &masks, lane_at(&mask_shape, along.iter().map(|&(_, at)| point[at])))? {
            false => Place::MaskedOff,
            true if is_past => Place::PastTheEnd,
            true => Place::At(indices),
        });
    }
    machine.spend(all.len() as u64)?;
    Ok(all)
}

fn transfer_read<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, padding) = (machine.buffer(op.operand(0))?, machine.get(TransferRead::wrap(op).padding()).clone());
    let (passthru, mut lanes) = (outer_passthru(machine, op), Vec::new());
    for place in places(machine, op, &buffer)? {
        match (place, &passthru) {
            (Place::At(indices), _) => lanes.extend_from_slice(machine.load(&buffer, &indices)?.lanes()),
            (Place::MaskedOff, Some(passthru)) => {
                lanes.extend(&passthru.lanes()[lanes.len()..][..padding.lanes().len()])
            }
            _ => lanes.extend_from_slice(padding.lanes()),
        }
    }
    machine.set_lanes(op.result(0), &lanes);
    Ok(())
}

fn transfer_write<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (vector, buffer) = (machine.get(op.operand(0)).clone(), machine.written_buffer(op, op.operand(1))?);
    let places = places(machine, op, &buffer)?;
    for (place, lanes) in places.iter().zip(vector.lanes().chunks(vector.lanes().len() / places.len())) {
        if let Place::At(indices) = place {
            let element = if buffer.element.ty.is_vector() { Value::Vector(lanes.into()) } else { lanes[0].into() };
            machine.store(&buffer, indices, &element)?;
        }
    }
    Ok(())
}
