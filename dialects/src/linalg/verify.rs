//! The checks that the ops of the dialect share.

use tenure_core::prelude::*;

use super::{INPUTS, OUTPUTS};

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

/// Checks what the dialect asks of a structured op beyond what [`Structured`] does.
pub(super) fn structured(op: OpRef<'_>) -> Verdict {
    destinations(op)?;
    operand_kinds(op)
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
