//! Runs `linalg.pack` and `linalg.unpack` on tensors. The structured ops need nothing of their own.

use tenure_core::exec::{Execute, FaultKind, Indices, Machine, Run};
use tenure_core::prelude::*;

use super::Pack;
use super::pack::lists;
use crate::common::mixed;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    match op.name() {
        _ if op.results().is_empty() => None,
        "linalg.pack" => Some(pack),
        "linalg.unpack" => Some(unpack),
        _ => None,
    }
}

fn tiles(machine: &Machine<'_>, op: OpRef<'_>) -> Run<Indices> {
    let tile = |size| match machine.size(op, size, "an address")? {
        tile @ 1.. => Ok(tile),
        tile => Err(FaultKind::Undefined.because(format!("a tile has the size {tile}"))),
    };
    mixed::join(op.values("inner_tiles"), lists(op)[1]).into_iter().map(tile).collect()
}

fn pack<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, sizes) = (machine.buffer(op.operand(0))?, machine.buffer(op.operand(1))?.sizes.clone());
    let ([tiled, _, order], tiles) = (lists(op), tiles(machine, op)?);
    machine.make_tensor(op.result(0), &sizes, |machine, point| {
        let (outer, inner) = point.split_at(source.sizes.len());
        let mut indices = Indices::from_slice(outer);
        order.iter().zip(outer).for_each(|(&dimension, &index)| indices[dimension as usize] = index);
        for ((&dimension, &tile), &index) in tiled.iter().zip(&tiles).zip(inner) {
            indices[dimension as usize] = indices[dimension as usize].saturating_mul(tile).saturating_add(index);
        }
        let is_past = indices.iter().zip(&source.sizes).any(|(index, size)| index >= size);
        match Pack::wrap(op).padding_value().filter(|_| is_past) {
            Some(padding) => Ok(machine.get(padding).clone()),
            None => machine.load(&source, &indices),
        }
    })
}

fn unpack<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, sizes) = (machine.buffer(op.operand(0))?, machine.buffer(op.operand(1))?.sizes.clone());
    let ([tiled, _, order], tiles) = (lists(op), tiles(machine, op)?);
    machine.make_tensor(op.result(0), &sizes, |machine, point| {
        let mut outer = Indices::from_slice(point);
        tiled.iter().zip(&tiles).for_each(|(&dimension, tile)| outer[dimension as usize] /= tile);
        let mut indices = if order.is_empty() { outer } else { order.iter().map(|&at| outer[at as usize]).collect() };
        indices.extend(tiled.iter().zip(&tiles).map(|(&dimension, tile)| point[dimension as usize] % tile));
        machine.load(&source, &indices)
    })
}
