//! The intrinsics that copy and fill runs of bytes.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::parameter_attributes;
use super::memory::access;
use super::slots::{Copying, Filling};
use super::types::POINTER;

const BYTE: TypeRule = TypeRule::exactly("8-bit signless integer", Type::I8);
const LENGTH: AttrRule = AttrRule::new("integer attribute", |attr| attr.ty().is_some_and(Type::is_integer));

ops! {
    /// Copies bytes between runs that don't overlap.
    Memcpy = "llvm.intr.memcpy" {
        operands { target: one(POINTER), source: one(POINTER), length: one(SIGNLESS_INTEGER) }
    } => copy;

    /// Copies bytes between runs that may overlap.
    Memmove = "llvm.intr.memmove" {
        operands { target: one(POINTER), source: one(POINTER), length: one(SIGNLESS_INTEGER) }
    } => copy;

    /// Copies a fixed number of bytes without calling a function.
    MemcpyInline = "llvm.intr.memcpy.inline" {
        operands { target: one(POINTER), source: one(POINTER) }
        properties { len: required(LENGTH) }
    } => copy;

    /// Sets each byte of a run.
    Memset = "llvm.intr.memset" {
        operands { target: one(POINTER), byte: one(BYTE), length: one(SIGNLESS_INTEGER) }
    } => |op| op.with(transfer).uses_slots(&Filling);

    /// Sets a fixed number of bytes without calling a function.
    MemsetInline = "llvm.intr.memset.inline" {
        operands { target: one(POINTER), byte: one(BYTE) }
        properties { len: required(LENGTH) }
    } => |op| op.with(transfer).uses_slots(&Filling);
}

pub(super) fn is_volatile(op: OpRef<'_>) -> bool {
    op.property("isVolatile") != Some(Attr::FALSE)
}

fn transfer(op: Declaration) -> Declaration {
    access(op.open().property("isVolatile", Presence::Required, attrs::BOOL), is_volatile)
        .with(parameter_attributes)
        .may_write("target")
}

fn copy(op: Declaration) -> Declaration {
    op.reads("source", Extent::Part).with(transfer).uses_slots(&Copying)
}
