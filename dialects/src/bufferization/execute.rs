//! Runs the `bufferization` ops.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use tenure_core::exec::{Buffer, DialectState, Execute, FaultKind, Machine, Run, Storage};
use tenure_core::prelude::*;

use super::{AllocTensor, Dealloc, MaterializeInDestination, ToBuffer, ToTensor};

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "bufferization.clone" => clone,
        "bufferization.dealloc" => dealloc,
        "bufferization.alloc_tensor" => alloc_tensor,
        "bufferization.to_tensor" => to_tensor,
        "bufferization.to_buffer" => to_buffer,
        "bufferization.materialize_in_destination" => materialize,
        "bufferization.dealloc_tensor" => |_, _| Ok(()),
        _ => return None,
    })
}

fn alloc_tensor<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (this, ty) = (AllocTensor::wrap(op), op.result(0).ty());
    let buffer = match this.copy() {
        Some(source) => machine.copy_tensor(source)?,
        None => machine.allocate_tensor(ty, &machine.sizes(ty.shape().unwrap_or_default(), this.dynamic_sizes())?)?,
    };
    machine.set_tensor(op.result(0), buffer, true);
    Ok(())
}

/// A `restrict` op, where it stands, and the buffer that it last named.
type Promise = (OpId, Location, Rc<Buffer>);

/// The memory that `restrict` ops have named, by function and by the address of the allocation.
#[derive(Default)]
struct Restricted(FxHashMap<(Option<Ident>, u64), Vec<Promise>>);

impl DialectState for Restricted {}

/// `op` promises that no other such op of its function names any of `buffer`.
fn restrict(machine: &mut Machine<'_>, op: OpRef<'_>, buffer: &Rc<Buffer>) -> Run {
    let key = (op.body().root().symbol_name(), buffer.allocation.address());
    let named = machine.state::<Restricted>().0.entry(key).or_default();
    named.retain(|other| other.0 != op.id());
    if let Some(other) = named.iter().find(|other| other.2.overlaps(buffer)) {
        let fault = FaultKind::Undefined.because("two 'restrict' ops name the same memory");
        return Err(fault.with_note(other.1, "the other one is here"));
    }
    named.push((op.id(), op.location(), buffer.clone()));
    let work = named.len() as u64;
    machine.spend(work)
}

fn to_tensor<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (this, buffer) = (ToTensor::wrap(op), machine.buffer(op.operand(0))?);
    if this.restrict().is_some() {
        restrict(machine, op, &buffer)?;
    }
    machine.set_tensor(op.result(0), buffer, this.writable().is_some());
    Ok(())
}

/// Unless it is `read_only`, the op counts as a write of the tensor.
fn to_buffer<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (tensor, is_read_only) = (op.operand(0), ToBuffer::wrap(op).read_only().is_some());
    let buffer = if is_read_only { machine.buffer(tensor)? } else { machine.destination(op, tensor)? };
    let buffer = if buffer.check_type(op.result(0).ty()).is_ok() { buffer } else { machine.copy_tensor(tensor)? };
    machine.set_view(op.result(0), Buffer { is_read_only, ..Buffer::clone(&buffer) })
}

fn materialize<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = MaterializeInDestination::wrap(op);
    let target =
        if this.result().is_some() { machine.destination(op, this.dest())? } else { machine.buffer(this.dest())? };
    if this.restrict().is_some() {
        restrict(machine, op, &target)?;
    }
    machine.copy(&*machine.buffer(this.source())?, &target)?;
    this.result().inspect(|&result| machine.set_tensor(result, target, true));
    Ok(())
}

fn clone<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, ty) = (machine.buffer(op.operand(0))?, op.result(0).ty());
    let ranked =
        if ty.rank().is_some() { ty } else { Type::memref(&vec![DYNAMIC; source.sizes.len()], source.element.ty) };
    let copy = machine.allocate(Storage::Heap, ranked, &source.sizes, None)?;
    machine.copy(&source, &copy)?;
    machine.set_view(op.result(0), copy)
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
