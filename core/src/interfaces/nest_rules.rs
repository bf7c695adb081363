//! That an op which is a nest of loops has maps that fit its operands, and a payload that fits both.

use smallvec::{SmallVec, smallvec};

use super::{IndexedAccess, LoopExtents, Structured};
use crate::define::Verdict;
use crate::ensure;
use crate::ir::{DYNAMIC, OpRef, Type};

const NO_MAPS: &str = "has no valid indexing maps";

pub(super) fn check_indexed(op: OpRef<'_>) -> Verdict {
    let ranked = op.operands().types().all(|ty| ty.as_memref().is_some() || !(ty.may_hold_buffer() || ty.is_tensor()));
    ensure!(ranked, "can only loop over ranked memrefs");
    let access = op.indexed().ok_or(NO_MAPS)?;
    indexing_maps(&access)?;
    bounds(&access)
}

pub(super) fn check_structured(op: OpRef<'_>) -> Verdict {
    let nest = op.structured().ok_or(NO_MAPS)?;
    ensure!(
        op.operands().types().all(|ty| !ty.is_shaped() || ty.rank().is_some()),
        "can only loop over ranked operands"
    );
    indexing_maps(&nest)?;
    bounds(&nest)?;
    payload(&nest)
}

fn indexing_maps(nest: &IndexedAccess<'_>) -> Verdict {
    let (operands, loops) = (nest.op.operands().len(), nest.iterators.len());
    ensure!(nest.maps.len() == operands, "has {} indexing maps for {operands} operands", nest.maps.len());
    for (operand, map) in nest.maps.iter().enumerate() {
        let (rank, results) = (nest.shape(operand).len(), map.results.len());
        ensure!(map.symbols == 0, "unexpected symbols in indexing map #{operand}");
        ensure!(map.dims as usize == loops, "has {loops} loops, but indexing map #{operand} takes {}", map.dims);
        ensure!(rank == results, "operand #{operand} has rank {rank}, but its indexing map has {results} results");
    }
    Ok(())
}

/// Checks that each loop has an extent and, if all are static, that the first and the last point are in bounds.
fn bounds(nest: &IndexedAccess<'_>) -> Verdict {
    let mut extents: LoopExtents = smallvec![None; nest.iterators.len()];
    nest.loop_sources().for_each(|source| _ = extents[source.position].get_or_insert(source.size));
    if let Some(position) = extents.iter().position(Option::is_none) {
        return Err(format!("has no extent for loop #{position}: no operand dimension is indexed by it alone"));
    }
    if extents.contains(&Some(DYNAMIC)) {
        return Ok(());
    }
    let last: SmallVec<[i64; 8]> = extents.iter().flatten().map(|extent| extent - 1).collect();
    let first: SmallVec<[i64; 8]> = smallvec![0; last.len()];
    for (operand, map) in nest.maps.iter().enumerate() {
        for (at, (index, &size)) in map.results.iter().zip(nest.shape(operand)).enumerate() {
            let alone = index.as_dim().map(|position| last[position as usize]);
            if size == DYNAMIC || size == 0 || alone == Some(size - 1) {
                continue;
            }
            let place = || format!("dimension #{at} of operand #{operand}");
            if let Some(end) = alone {
                return Err(format!("{} has size {size}, but its loop has {} iterations", place(), end + 1));
            }
            let ends = index.evaluate(&first, &[]).zip(index.evaluate(&last, &[]));
            let (start, end) = ends.ok_or_else(|| format!("has no valid index for {}", place()))?;
            for reached in [start, end] {
                ensure!((0..size).contains(&reached), "reaches index {reached} in {}, of size {size}", place());
            }
        }
    }
    Ok(())
}

fn payload(nest: &Structured<'_>) -> Verdict {
    let (operands, arguments) = (nest.op.operands(), nest.payload.arguments());
    let count = operands.len();
    let element_of = |ty: Type| if ty.is_vector() { ty } else { ty.element_or_self() };
    ensure!(arguments.len() == count, "has {count} operands, but its payload has {} arguments", arguments.len());
    for (index, (argument, element)) in arguments.types().zip(operands.types().map(element_of)).enumerate() {
        ensure!(argument == element, "payload argument #{index} has type '{argument}', but should have '{element}'");
    }
    let yielded = nest.payload.last().ok_or("has an empty payload")?.operands();
    ensure!(yielded.len() == nest.outputs.len(), "yields {} values for {} outputs", yielded.len(), nest.outputs.len());
    for (value, element) in yielded.types().zip(arguments.slice(nest.outputs.clone()).types()) {
        ensure!(value == element, "yields '{value}' for an output with elements of type '{element}'");
    }
    Ok(())
}
