//! The intrinsics that copy and fill runs of bytes.

use std::ops::Range;

use tenure_core::prelude::*;

use super::memory::{self, access, is_plain};
use super::values::{self, Mul, ZExt, Zero, constant_int};
use super::{POINTER, setting, slots};

const BYTE: TypeRule = TypeRule::new("8-bit signless integer", |ty| ty == Type::I8);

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
    MemcpyInline = "llvm.intr.memcpy.inline" { operands { target: one(POINTER), source: one(POINTER) } } => copy;

    /// Sets each byte of a run.
    Memset = "llvm.intr.memset" {
        operands { target: one(POINTER), byte: one(BYTE), length: one(SIGNLESS_INTEGER) }
    } => fill;

    /// Sets a fixed number of bytes without calling a function.
    MemsetInline = "llvm.intr.memset.inline" { operands { target: one(POINTER), byte: one(BYTE) } } => fill;
}

fn copy(op: Declaration) -> Declaration {
    op.with(access).reads("source", Extent::Part).may_write("target").uses_slots(&Copying)
}

fn fill(op: Declaration) -> Declaration {
    op.with(access).may_write("target").uses_slots(&Filling)
}

fn bytes(op: OpRef<'_>) -> Option<Range<i64>> {
    let length = op.operands().get(2).map_or_else(|| setting(op, "len")?.as_int(), constant_int)?;
    (length >= 0).then_some(0..length)
}

/// The alignment of the address `offset` bytes after the operand at `operand`.
fn alignment_at(op: OpRef<'_>, operand: usize, offset: i64) -> i64 {
    let promised = || setting(op, "arg_attrs")?.as_array()?.get(operand)?.get("llvm.align")?.as_int();
    1 << (promised().filter(|&bytes| bytes > 0).unwrap_or(1) | offset).trailing_zeros()
}

struct Copying;

impl SlotUser for Copying {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        [SlotUse::Overwrite, SlotUse::CopyFrom].get(operand).copied().filter(|_| is_plain(op))
    }

    fn span(&self, op: OpRef<'_>, _: &Platform) -> Option<Range<i64>> {
        bytes(op)
    }

    fn can_split(&self, _: OpRef<'_>, _: Type) -> bool {
        true
    }

    fn split(&self, rewriter: &mut Rewriter<'_>, op: OpId, part: SplitPart<'_>) {
        let (other, offset) = (1 - part.operand, part.piece.span.start - part.origin);
        let (base, alignment) = (rewriter.op(op).operand(other).id(), alignment_at(rewriter.op(op), other, offset));
        let outside = (memory::advance(rewriter, base, offset), alignment);
        let inside = (part.address, slots::alignment(part.piece));
        let (from, to) = if part.operand == 0 { (outside, inside) } else { (inside, outside) };
        let value = memory::load(rewriter, from.0, part.piece.ty, from.1);
        memory::store(rewriter, value, to.0, to.1);
    }
}

struct Filling;

impl SlotUser for Filling {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        (operand == 0 && is_plain(op)).then_some(SlotUse::Overwrite)
    }

    fn span(&self, op: OpRef<'_>, _: &Platform) -> Option<Range<i64>> {
        bytes(op)
    }

    fn can_split(&self, op: OpRef<'_>, ty: Type) -> bool {
        let is_number = (ty.is_integer() || ty.is_float()) && ty.bit_width().is_some_and(|width| width <= 64);
        is_number || constant_int(op.operand(1)) == Some(0)
    }

    fn split(&self, rewriter: &mut Rewriter<'_>, op: OpId, part: SplitPart<'_>) {
        let (byte, ty) = (rewriter.op(op).operand(1).id(), part.piece.ty);
        let value = if constant_int(rewriter.value(byte)) == Some(0) {
            rewriter.insert_value(Zero::build().result(ty))
        } else {
            let bits = repeated(rewriter, byte, ty.bit_width().expect("the piece is a number"));
            values::bitcast(rewriter, bits, ty)
        };
        memory::store(rewriter, value, part.address, slots::alignment(part.piece));
    }
}

/// The integer of `width` bits whose every byte is `byte`.
fn repeated(rewriter: &mut Rewriter<'_>, byte: ValueId, width: u32) -> ValueId {
    let ty = Type::integer(width);
    let pattern = |byte: u8| i64::from_ne_bytes([byte; 8]) >> (64 - width);
    match constant_int(rewriter.value(byte)) {
        _ if width == 8 => byte,
        Some(known) => values::integer(rewriter, pattern(known as u8), ty),
        None => {
            let (wide, ones) =
                (rewriter.insert_value(ZExt::build(byte).result(ty)), values::integer(rewriter, pattern(1), ty));
            rewriter.insert_value(Mul::build(wide, ones).result(ty))
        }
    }
}
