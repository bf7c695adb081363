//! The checks that the ops of the dialect share.

use smallvec::{SmallVec, smallvec};
use tenure_core::prelude::*;

use super::{INPUTS, OUTPUTS, element_of};

/// Checks that there is one result for each tensor among the outputs, of the same type.
pub(super) fn destinations(op: OpRef<'_>) -> Verdict {
    let outputs = OUTPUTS.values(op).types();
    if let Some(ty) = outputs.clone().find(|ty| !ty.is_tensor() && !ty.is_memref()) {
        return Err(format!("expected each output to be a tensor or a memref, but got '{ty}'"));
    }
    let tensors = outputs.filter(|ty| ty.is_tensor());
    let (results, count) = (op.results(), tensors.clone().count());
    ensure!(results.len() == count, "has {} results, but {count} tensors among its outputs", results.len());
    for (result, output) in results.types().zip(tensors) {
        ensure!(result == output, "has a result of type '{result}' for an output of type '{output}'");
    }
    Ok(())
}

/// Checks that there are `inputs` inputs and one output.
pub(super) fn arity(op: OpRef<'_>, inputs: usize) -> Verdict {
    let found = (INPUTS.values(op).len(), OUTPUTS.values(op).len());
    ensure!(found == (inputs, 1), "takes {inputs} inputs and 1 output, but has {} and {}", found.0, found.1);
    Ok(())
}

/// A shape as messages show it: `[4, ?]`.
pub(super) fn describe(shape: &[i64]) -> String {
    let sizes = shape.iter().map(|&size| if size == DYNAMIC { "?".to_owned() } else { size.to_string() });
    format!("[{}]", sizes.collect::<Vec<_>>().join(", "))
}

/// Checks all that [`Structured`] promises.
pub(super) fn structured(op: OpRef<'_>) -> Verdict {
    destinations(op)?;
    operand_kinds(op)?;
    let nest = op.structured().ok_or("has no valid indexing maps")?;
    indexing_maps(&nest)?;
    bounds(&nest)?;
    payload(&nest)
}

fn operand_kinds(op: OpRef<'_>) -> Verdict {
    let (mut tensors, mut memrefs) = (false, false);
    for ty in op.operands().types().filter(|ty| ty.is_tensor() || ty.is_memref()) {
        ensure!(ty.shape().is_some(), "cannot loop over the unranked '{ty}'");
        *if ty.is_tensor() { &mut tensors } else { &mut memrefs } = true;
    }
    ensure!(tensors != memrefs || op.operands().is_empty(), "expected to have pure tensor or buffer semantics");
    Ok(())
}

fn indexing_maps(nest: &Structured<'_>) -> Verdict {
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
fn bounds(nest: &Structured<'_>) -> Verdict {
    let mut extents: LoopExtents = smallvec![None; nest.iterators.len()];
    nest.loop_sources().for_each(|(position, _, _, size)| _ = extents[position].get_or_insert(size));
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
