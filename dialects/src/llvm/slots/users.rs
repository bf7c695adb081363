//! What the ops of the dialect do with the address of a slot.

use std::ops::Range;

use tenure_core::prelude::*;

use super::layout::DataLayout;
use super::{Address, bits};
use crate::llvm::attributes::{first_bit, fragment};
use crate::llvm::debug::{DbgDeclare, DbgValue};
use crate::llvm::memory::{GetElementPtr, is_ordered};
use crate::llvm::transfers::is_volatile;
use crate::llvm::types;
use crate::llvm::values::{Zero, constant_int};

/// An op that always has one role, and no span.
pub(in crate::llvm) struct Role(pub(in crate::llvm) SlotUse);

impl SlotUser for Role {
    fn role(&self, _: OpRef<'_>, _: usize) -> Option<SlotUse> {
        Some(self.0)
    }
}

/// A load or a store.
pub(in crate::llvm) struct Access;

impl SlotUser for Access {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        let role = if op.results().is_empty() { SlotUse::Store(0) } else { SlotUse::Load };
        (operand + 1 == op.operands().len() && !is_ordered(op)).then_some(role)
    }

    fn span(&self, op: OpRef<'_>, platform: &Platform) -> Option<Range<i64>> {
        let layout = DataLayout::of(platform)?.layout(op.results().first().unwrap_or(op.operand(0)).ty())?;
        layout.kept.filter(|&bytes| bytes > 0).map(|bytes| 0..bytes)
    }
}

/// A cast, if it is one of a pointer.
pub(in crate::llvm) struct SameAddress;

impl SlotUser for SameAddress {
    fn role(&self, op: OpRef<'_>, _: usize) -> Option<SlotUse> {
        [op.operand(0), op.result(0)].iter().all(|value| types::is_pointer(value.ty())).then_some(SlotUse::Offset)
    }

    fn span(&self, _: OpRef<'_>, _: &Platform) -> Option<Range<i64>> {
        Some(0..0)
    }
}

/// A `getelementptr`.
pub(in crate::llvm) struct Indexing;

impl SlotUser for Indexing {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        (operand == 0 && op.result(0).ty() == op.operand(0).ty()).then_some(SlotUse::Offset)
    }

    fn span(&self, op: OpRef<'_>, platform: &Platform) -> Option<Range<i64>> {
        let this = GetElementPtr::wrap(op);
        let indices = this.constant_indices()?;
        if indices.iter().all(|&index| index == 0) {
            return Some(0..0);
        }
        let (data, mut ty) = (DataLayout::of(platform)?, this.elem_type());
        let mut offset = indices[0].checked_mul(data.layout(ty)?.size)?;
        for &index in &indices[1..] {
            let (start, member) = data.layout(ty)?.member(index)?;
            (offset, ty) = (offset.checked_add(start)?, member);
        }
        // Further off, the pointer might wrap around.
        let bits = data.layout(op.result(0).ty()).map_or(32, |pointer| 8 * pointer.size.clamp(1, 4));
        (offset.unsigned_abs() < 1 << (bits - 1)).then_some(offset..offset)
    }
}

/// The bytes that a copy or a fill covers.
fn run(op: OpRef<'_>) -> Option<Range<i64>> {
    let length = op.operands().get(2).map_or_else(|| op.property("len")?.as_int(), constant_int)?;
    (length >= 0).then_some(0..length)
}

/// A `memcpy` or a `memmove`.
pub(in crate::llvm) struct Copying;

impl SlotUser for Copying {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        [SlotUse::Overwrite, SlotUse::CopyFrom].get(operand).copied().filter(|_| !is_volatile(op))
    }

    fn span(&self, op: OpRef<'_>, _: &Platform) -> Option<Range<i64>> {
        run(op)
    }

    fn can_split(&self, _: OpRef<'_>, _: Type) -> bool {
        true
    }

    fn split(&self, rewriter: &mut Rewriter<'_>, op: OpId, part: SplitPart<'_>) {
        let (op, other) = (rewriter.op(op), 1 - part.operand);
        let promised = op.argument_attribute(other, "llvm.align").and_then(Attr::as_int).filter(|&bytes| bytes > 0);
        let base = Address { pointer: op.operand(other).id(), alignment: 1 << promised.unwrap_or(1).trailing_zeros() };
        let (outside, inside) =
            (base.advanced(rewriter, part.piece.span.start - part.origin), Address::of(part.piece, part.address));
        let (from, to) = if part.operand == 0 { (outside, inside) } else { (inside, outside) };
        let value = from.load(rewriter, part.piece.ty);
        to.store(rewriter, value);
    }
}

/// A `memset`.
pub(in crate::llvm) struct Filling;

impl SlotUser for Filling {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        (operand == 0 && !is_volatile(op)).then_some(SlotUse::Overwrite)
    }

    fn span(&self, op: OpRef<'_>, _: &Platform) -> Option<Range<i64>> {
        run(op)
    }

    fn can_split(&self, op: OpRef<'_>, ty: Type) -> bool {
        bits::width(ty).is_some() || constant_int(op.operand(1)) == Some(0)
    }

    fn split(&self, rewriter: &mut Rewriter<'_>, op: OpId, part: SplitPart<'_>) {
        let (byte, ty) = (rewriter.op(op).operand(1).id(), part.piece.ty);
        let value = match bits::width(ty) {
            Some(width) => {
                let pattern = bits::repeated(rewriter, byte, width);
                bits::cast(rewriter, pattern, ty, width)
            }
            None => rewriter.insert_value(Zero::build().result(ty)),
        };
        Address::of(part.piece, part.address).store(rewriter, value);
    }
}

/// A `dbg.declare`.
pub(in crate::llvm) struct Declaring;

fn declared_bit(op: OpRef<'_>) -> Option<i64> {
    first_bit(op.property("locationExpr")?)
}

/// An op of the kind `def` that says of `operand` what the declaration `op` says of its own.
fn restated(op: OpRef<'_>, def: &'static OpDef, operand: ValueId) -> NewOp {
    NewOp { def, operands: [operand].into_iter().collect(), ..NewOp::like(op) }
}

impl SlotUser for Declaring {
    fn role(&self, op: OpRef<'_>, _: usize) -> Option<SlotUse> {
        declared_bit(op).map(|_| SlotUse::Declare)
    }

    fn promote(&self, rewriter: &mut Rewriter<'_>, op: OpId, value: ValueId) -> ValueId {
        rewriter.insert(restated(rewriter.op(op), DbgValue::def(), value));
        value
    }

    fn can_split(&self, _: OpRef<'_>, _: Type) -> bool {
        true
    }

    fn split(&self, rewriter: &mut Rewriter<'_>, op: OpId, part: SplitPart<'_>) {
        let (old, span) = (rewriter.op(op), &part.piece.span);
        let mut new = restated(old, DbgDeclare::def(), part.address);
        // LLVM refuses a fragment that is the whole variable.
        if let Some(first) = declared_bit(old).filter(|_| *span != (0..part.length)) {
            new.set("locationExpr", Some(fragment(first + 8 * span.start, 8 * (span.end - span.start))));
        }
        rewriter.insert(new);
    }
}
