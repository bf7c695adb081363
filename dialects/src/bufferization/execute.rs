//! Runs the `bufferization` ops that work on memrefs alone.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use tenure_core::exec::{Buffer, Execute, Machine, Run, Storage};
use tenure_core::prelude::*;

use super::Dealloc;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "bufferization.clone" => clone,
        "bufferization.dealloc" => dealloc,
        _ => return None,
    })
}

fn clone<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, ty) = (machine.buffer(op.operand(0))?, op.result(0).ty());
    let ranked =
        if ty.rank().is_some() { ty } else { Type::memref(&vec![DYNAMIC; source.sizes.len()], source.element.ty) };
    let copy = machine.allocate(Storage::Heap, ranked, &source.sizes, None)?;
    machine.copy(&source, &copy)?;
    machine.set(op.result(0), copy);
    Ok(())
}

/// Buffers are told apart by their base addresses, as in MLIR's lowering.
fn dealloc<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Dealloc::wrap(op);
    let retained = this.retained().map(|value| Ok(machine.buffer(value)?.base_address())).collect::<Run<Vec<_>>>()?;
    let mut owned: Vec<Rc<Buffer>> = Vec::new();
    for (memref, condition) in this.memrefs().zip(this.conditions()) {
        if machine.condition(condition)? {
            owned.push(machine.buffer(memref)?);
        }
    }
    // For several buffers, the lowering keeps tables of addresses and flags on the heap meanwhile.
    if this.memrefs().len() > 1 {
        let tables =
            machine.allocate_bytes(Storage::Heap, (10 * this.memrefs().len() + 9 * retained.len()) as u64, None)?;
        machine.free(&tables)?;
    }
    let addresses: FxHashSet<_> = owned.iter().map(|buffer| buffer.base_address()).collect();
    machine.set_all(op.results(), retained.iter().map(|address| addresses.contains(address).into()));
    let mut spared: FxHashSet<_> = retained.into_iter().collect();
    owned
        .iter()
        .filter(|buffer| spared.insert(buffer.base_address()))
        .try_for_each(|buffer| machine.free(&buffer.allocation))
}
