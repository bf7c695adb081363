//! Stack slots, and the accesses to them.

use std::rc::Rc;

use tenure_core::exec::{Allocation, DialectValue, Element, FaultKind, Machine, Run, Scalar, Storage, Value};
use tenure_core::prelude::*;

use super::values::{ARBITRARY, assemble, members};
use crate::llvm::memory::{Alloca, GetElementPtr};
use crate::llvm::slots::{DataLayout, Layout, some_platform};
use crate::llvm::types;

/// An address in a slot.
#[derive(Clone, Debug)]
struct Pointer {
    slot: Rc<Allocation>,
    /// The alignment that the slot asked for.
    alignment: i64,
    offset: i64,
}

impl DialectValue for Pointer {}

impl Pointer {
    fn of(machine: &Machine<'_>, value: ValueRef<'_>) -> Run<Self> {
        let pointer = machine.get(value).downcast().cloned();
        pointer.ok_or_else(|| FaultKind::Undefined.because("the pointer points into no 'llvm.alloca'"))
    }

    fn advanced(&self, bytes: i64) -> Self {
        Self { offset: self.offset.wrapping_add(bytes), ..self.clone() }
    }

    fn member(&self, ty: Type, index: i64) -> Run<(Self, Type)> {
        let member = layout(ty)?.member(index);
        let (start, ty) = member.ok_or_else(|| FaultKind::Unsupported.because(format!("'{ty}' can't be indexed")))?;
        Ok((self.advanced(start), ty))
    }

    fn load(&self, machine: &mut Machine<'_>, ty: Type, body: &Body) -> Run<Value> {
        match types::aggregate(ty) {
            Some(all) => {
                assemble(machine, all, |machine, index, part| self.member(ty, index)?.0.load(machine, part, body))
            }
            None => machine.read(&self.slot, self.offset, element(ty, body)?),
        }
    }

    fn store(&self, machine: &mut Machine<'_>, value: &Value, ty: Type, body: &Body) -> Run {
        if types::aggregate(ty).is_none() {
            return machine.write(&self.slot, self.offset, element(ty, body)?, value);
        }
        members(value)?.iter().zip(0..).try_for_each(|(member, index)| {
            let (address, ty) = self.member(ty, index)?;
            with_stack(|| address.store(machine, member, ty, body))
        })
    }

    fn fill(&self, machine: &mut Machine<'_>, byte: Scalar, length: u64, body: &Body) -> Run {
        machine.spend(length)?;
        let element = Element::of(Type::I8, body)?;
        (0..length as i64)
            .try_for_each(|at| machine.write(&self.slot, self.offset.wrapping_add(at), element, &byte.into()))
    }
}

fn layout(ty: Type) -> Run<Rc<Layout>> {
    let layout = DataLayout::of(&some_platform()).and_then(|data| data.layout(ty));
    layout.ok_or_else(|| FaultKind::Unsupported.because(format!("the layout of '{ty}' is not known")))
}

/// The machine would touch the padding after a number of an odd size.
fn element(ty: Type, body: &Body) -> Run<Element> {
    if ty != Type::I1 && !layout(ty)?.is_dense() {
        return Err(FaultKind::Unsupported.because(format!("slots can't hold values of type '{ty}'")));
    }
    Element::of(ty, body)
}

fn unsigned(machine: &Machine<'_>, value: ValueRef<'_>) -> Run<u64> {
    machine.defined(machine.scalar(value), "a size")
}

pub(super) fn alloca<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (this, count) = (Alloca::wrap(op), unsigned(machine, op.operand(0))?);
    let layout = layout(this.elem_type())?;
    let size = count.saturating_mul(layout.size as u64);
    let alignment = this.alignment().as_int().filter(|&bytes| bytes > 0).unwrap_or(layout.alignment());
    let pointer = Pointer { slot: machine.allocate_bytes(Storage::Stack, size, None)?, alignment, offset: 0 };
    pointer.fill(machine, Scalar::new(ARBITRARY & 0xFF), size, op.body())?;
    machine.set(op.result(0), Value::Dialect(Rc::new(pointer)));
    Ok(())
}

pub(super) fn element_address<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = GetElementPtr::wrap(op);
    let (mut pointer, mut ty) = (Pointer::of(machine, this.base())?, types::array(0, this.elem_type()));
    for index in this.all_indices() {
        let index = index.or_else(|value| machine.integer(value, "an address"))?;
        (pointer, ty) = pointer.member(ty, index)?;
    }
    machine.set(op.result(0), Value::Dialect(Rc::new(pointer)));
    Ok(())
}

pub(super) fn access<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (pointer, value) = (Pointer::of(machine, op.value("address"))?, op.value("value"));
    let promised = op.property("alignment").and_then(Attr::as_int).filter(|&bytes| bytes > 0);
    let alignment = promised.unwrap_or(layout(value.ty())?.alignment());
    if (pointer.alignment | pointer.offset) % alignment != 0 {
        return Err(FaultKind::Undefined.because(format!("the address is not aligned to {alignment} bytes")));
    }
    if op.results().is_empty() {
        return pointer.store(machine, &machine.get(value).clone(), value.ty(), op.body());
    }
    pointer.load(machine, value.ty(), op.body()).map(|loaded| machine.set(value, loaded))
}

fn length(machine: &Machine<'_>, op: OpRef<'_>) -> Run<u64> {
    let fixed = || op.property("len").and_then(Attr::scalar_bits).unwrap_or(u64::MAX);
    op.operands().get(2).map_or_else(|| Ok(fixed()), |length| unsigned(machine, length))
}

pub(super) fn copy<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (target, source) = (Pointer::of(machine, op.operand(0))?, Pointer::of(machine, op.operand(1))?);
    machine.copy_bytes((&source.slot, source.offset), (&target.slot, target.offset), length(machine, op)?)
}

pub(super) fn fill<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (byte, length) = (machine.scalar(op.operand(1)), length(machine, op)?);
    Pointer::of(machine, op.operand(0))?.fill(machine, byte, length, op.body())
}
