//! Runs the `memref` ops whose interfaces don't say all that they do.

use std::rc::Rc;

use tenure_core::exec::{Buffer, Element, Execute, Indices, Machine, Run, Storage, Value};
use tenure_core::prelude::*;

use super::{
    Alloc, AssumeAlignment, AtomicRmw, CollapseShape, ExpandShape, Load, Realloc, ReinterpretCast, Store, View,
};
use crate::arith::AtomicRMWKind;
use crate::common::execute::dim;
use crate::common::reassociation;
use crate::gpu::is_workgroup;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "memref.load" => load,
        "memref.store" => store,
        "memref.atomic_rmw" => atomic_rmw,
        "memref.generic_atomic_rmw" => generic_atomic_rmw,
        "memref.prefetch" => |_, _| Ok(()),
        "memref.alloc" => |machine, op| allocate(machine, op, Storage::Heap),
        "memref.alloca" => |machine, op| allocate(machine, op, Storage::Stack),
        "memref.realloc" => realloc,
        "memref.alloca_scope" => |machine, op| machine.run_for_results(op, op.region(0)),
        "memref.reinterpret_cast" => reinterpret_cast,
        "memref.view" => view,
        "memref.assume_alignment" => assume_alignment,
        "memref.distinct_objects" => |machine, op| {
            machine.set_all(op.results(), machine.get_all(op.operands()));
            Ok(())
        },
        "memref.expand_shape" => expand_shape,
        "memref.collapse_shape" => collapse_shape,
        "memref.reshape" => reshape,
        "memref.dim" => dim,
        "memref.rank" => |machine, op| inspect(machine, op, |buffer| buffer.sizes.len() as i64),
        "memref.extract_aligned_pointer_as_index" => {
            |machine, op| inspect(machine, op, |buffer| buffer.base_address() as i64)
        }
        "memref.extract_strided_metadata" => extract_strided_metadata,
        _ => return None,
    })
}

/// Fails unless the element at `indices` has the alignment that an op promises, if it does.
pub(crate) fn check_promise(buffer: &Buffer, indices: &[i64], alignment: Option<i64>) -> Run {
    alignment.map_or(Ok(()), |alignment| buffer.check_alignment(buffer.position(indices), alignment as u64))
}

fn load<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.buffer(op.operand(0))?, machine.indices(op.operands().slice(1..))?);
    let value = machine.load(&buffer, &indices)?;
    machine.set(op.result(0), value);
    check_promise(&buffer, &indices, Load::wrap(op).alignment())
}

fn store<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.buffer(op.operand(1))?, machine.indices(op.operands().slice(2..))?);
    machine.store(&buffer, &indices, &machine.get(op.operand(0)).clone())?;
    check_promise(&buffer, &indices, Store::wrap(op).alignment())
}

fn atomic_rmw<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = AtomicRmw::wrap(op);
    let (buffer, indices) = (machine.buffer(this.memref())?, machine.indices(this.indices())?);
    let (kind, given) = (this.kind(), machine.scalar(this.value()));
    let kernel = kind.kernel(buffer.element.ty)?;
    machine.atomically(op, |machine| {
        let old = machine.load(&buffer, &indices)?.lanes()[0];
        let new = if kind == AtomicRMWKind::Assign { given } else { machine.compute(&kernel, &[old, given])? };
        machine.set(op.result(0), old);
        machine.store(&buffer, &indices, &new.into()).map(|()| new != old)
    })
}

/// Its result is the value that the update replaced, as in MLIR's lowering to a compare-and-swap loop.
fn generic_atomic_rmw<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (buffer, indices) = (machine.buffer(op.operand(0))?, machine.indices(op.operands().slice(1..))?);
    machine.atomically(op, |machine| {
        let old = machine.load(&buffer, &indices)?;
        let exit = machine.run_region(op.region(0), [old.clone()])?;
        let new = machine.get(exit.operand(0)).clone();
        machine.set(op.result(0), old.clone());
        machine.store(&buffer, &indices, &new).map(|()| new.lanes() != old.lanes())
    })
}

/// Sets the op's result to `buffer`, which must be what the result's type says.
fn give(machine: &mut Machine<'_>, op: OpRef<'_>, buffer: Buffer) -> Run {
    machine.set_view(op.result(0), buffer)
}

fn result_shape(op: OpRef<'_>) -> &'static [i64] {
    op.result(0).ty().shape().unwrap_or_default()
}

/// `memref.alloca` has the parts of `memref.alloc`.
fn allocate<'a>(machine: &mut Machine<'a>, op: OpRef<'a>, storage: Storage) -> Run {
    let this = Alloc::wrap(op);
    let sizes = machine.sizes(result_shape(op), this.dynamic_sizes())?;
    let buffer = machine.allocate(storage, op.result(0).ty(), &sizes, this.alignment())?;
    let is_common = storage == Storage::Heap && op.result(0).ty().memory_space().is_some_and(is_workgroup);
    let buffer = if is_common { machine.share(op, buffer) } else { buffer.into() };
    machine.set(op.result(0), buffer);
    Ok(())
}

/// Like MLIR's expansion, it moves the buffer only if it grows.
fn realloc<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, sizes) = (machine.buffer(op.operand(0))?, machine.sizes(result_shape(op), op.operands().slice(1..))?);
    source.allocation.check_live()?;
    if sizes[0] <= source.sizes[0] {
        return give(machine, op, Buffer { sizes, ..Buffer::clone(&source) });
    }
    let grown = machine.allocate(Storage::Heap, op.result(0).ty(), &sizes, Realloc::wrap(op).alignment())?;
    machine.copy(&source, &Buffer { sizes: source.sizes.clone(), ..grown.clone() })?;
    machine.free(&source.allocation)?;
    give(machine, op, grown)
}

fn reinterpret_cast<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = ReinterpretCast::wrap(op);
    let view = Buffer {
        offset: machine.sizes(this.static_offsets(), this.offsets())?[0],
        sizes: machine.sizes(this.static_sizes(), this.sizes())?,
        strides: machine.sizes(this.static_strides(), this.strides())?,
        is_stray: false,
        ..Buffer::clone(&*machine.buffer(this.source())?)
    };
    give(machine, op, view)
}

fn view<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = View::wrap(op);
    let (source, shift) = (machine.buffer(this.source())?, machine.integer(this.byte_shift(), "an address")?);
    let (sizes, element) =
        (machine.sizes(result_shape(op), this.sizes())?, Element::of(op.result(0).ty().element_or_self(), op.body())?);
    let view = Buffer::dense(source.allocation.clone(), source.position(&[shift]), &sizes, element);
    give(machine, op, Buffer { is_read_only: source.is_read_only, ..view })
}

fn assume_alignment<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let buffer = machine.buffer(op.operand(0))?;
    check_promise(&buffer, &[], Some(AssumeAlignment::wrap(op).alignment()))?;
    machine.set(op.result(0), Value::Buffer(buffer));
    Ok(())
}

fn expand_shape<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = ExpandShape::wrap(op);
    let sizes = machine.sizes(this.static_output_shape(), this.output_shape())?;
    give(machine, op, machine.buffer(this.source())?.reshaped(&sizes)?)
}

fn collapse_shape<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let source = machine.buffer(op.operand(0))?;
    let groups = reassociation::groups(CollapseShape::wrap(op).reassociation()).expect("the op is verified");
    give(machine, op, source.reshaped(&reassociation::collapsed_shape(&source.sizes, &groups))?)
}

fn reshape<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (source, shape, mut sizes) = (machine.buffer(op.operand(0))?, machine.buffer(op.operand(1))?, Indices::new());
    for dimension in 0..shape.sizes[0] {
        let size = machine.load(&shape, &[dimension])?.lanes()[0];
        sizes.push(machine.defined(size, "an address")? as i64);
    }
    give(machine, op, source.reshaped(&sizes)?)
}

fn inspect(machine: &mut Machine<'_>, op: OpRef<'_>, measure: fn(Rc<Buffer>) -> i64) -> Run {
    machine.set(op.result(0), measure(machine.buffer(op.operand(0))?));
    Ok(())
}

fn extract_strided_metadata<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let buffer = machine.buffer(op.operand(0))?;
    machine.set(op.result(0), Buffer::dense(buffer.allocation.clone(), buffer.base, &[], buffer.element));
    let numbers = std::iter::once(&buffer.offset).chain(&buffer.sizes).chain(&buffer.strides);
    machine.set_all(op.results().slice(1..), numbers.map(|&number| number.into()));
    Ok(())
}
