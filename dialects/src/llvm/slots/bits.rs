//! Makes the ops that move bits between values.

use num_bigint::BigInt;
use tenure_core::prelude::*;

use crate::llvm::arithmetic::{And, LShr, Or, Shl};
use crate::llvm::casts::{Bitcast, IntToPtr, PtrToInt, Trunc, ZExt};
use crate::llvm::types;
use crate::llvm::values::{Constant, Freeze, Undef, Zero, constant, constant_int};

/// Wider values are not taken apart, since back ends compute slowly on them.
const WIDEST: u32 = 1024;

/// How many ops are searched for a source of poison.
const DEEPEST: usize = 8;

/// The bits of a number or a vector of numbers, if they fill whole bytes.
pub(super) fn width(ty: Type) -> Option<u32> {
    let lanes =
        ty.as_vector().map_or(Some(1), |vector| u32::try_from(vector.shape[0]).ok().filter(|_| !vector.is_scalable()));
    let each = types::lane(ty).bit_width().filter(|bits| bits % 8 == 0 && types::VALUE.accepts(ty))?;
    each.checked_mul(lanes?).filter(|bits| (8..=WIDEST).contains(bits))
}

/// The `width` bits of `value` as a `ty`.
pub(super) fn cast(rewriter: &mut Rewriter<'_>, value: ValueId, ty: Type, width: u32) -> ValueId {
    let (own, integer) = (rewriter.value(value).ty(), Type::integer(width));
    if own == ty {
        value
    } else if let Some(earlier) = rewriter.value(value).defining_op().and_then(OpRef::cast::<Bitcast>)
        && earlier.source().ty() == ty
    {
        earlier.source().id()
    } else if types::is_pointer(own) {
        let address = rewriter.insert_value(PtrToInt::build(value).result(integer));
        cast(rewriter, address, ty, width)
    } else if types::is_pointer(ty) {
        let address = cast(rewriter, value, integer, width);
        rewriter.insert_value(IntToPtr::build(address).result(ty))
    } else {
        rewriter.insert_value(Bitcast::build(value).result(ty))
    }
}

/// `value` without poison.
pub(super) fn frozen(rewriter: &mut Rewriter<'_>, value: ValueId) -> ValueId {
    if has_no_poison(rewriter.value(value), DEEPEST) { value } else { rewriter.insert_value(Freeze::build(value)) }
}

/// It knows constants, and the ops that this module makes.
fn has_no_poison(value: ValueRef<'_>, depth: usize) -> bool {
    let Some(op) = value.defining_op().filter(|_| depth > 0) else { return false };
    if op.is::<Undef>() || op.is::<Zero>() || op.is::<Freeze>() || op.is::<Constant>() {
        return types::aggregate(value.ty()).is_none();
    }
    let is_in_range = |shift| (0..i64::from(value.ty().bit_width().unwrap_or(0))).contains(&shift);
    let is_shift = op.is::<Shl>() && constant_int(op.operand(1)).is_some_and(is_in_range);
    let promises_nothing = op.property_slots().iter().flatten().all(|flags| flags.as_int() == Some(0));
    (is_shift || op.is::<And>() || op.is::<Or>() || op.is::<ZExt>() || op.is::<Bitcast>())
        && promises_nothing
        && op.operands().all(|operand| has_no_poison(operand, depth - 1))
}

fn shifted(rewriter: &mut Rewriter<'_>, build: fn(ValueId, ValueId) -> NewOp, value: ValueId, shift: u32) -> ValueId {
    if shift == 0 {
        return value;
    }
    let shift = constant(rewriter, Attr::int(shift.into(), rewriter.value(value).ty()));
    rewriter.insert_value(build(value, shift))
}

/// The `width` bits of the integer `all` above its lowest `shift`.
pub(super) fn field(rewriter: &mut Rewriter<'_>, all: ValueId, width: u32, shift: u32) -> ValueId {
    let lowered = shifted(rewriter, LShr::build, all, shift);
    rewriter.insert_value(Trunc::build(lowered).result(Type::integer(width)))
}

/// The integer `all`, with the `width` bits of `field` above its lowest `shift`.
pub(super) fn with_field(rewriter: &mut Rewriter<'_>, all: ValueId, field: ValueId, width: u32, shift: u32) -> ValueId {
    let ty = rewriter.value(all).ty();
    let wide = rewriter.insert_value(ZExt::build(field).result(ty));
    let raised = shifted(rewriter, Shl::build, wide, shift);
    let mask = constant(rewriter, Attr::big_int(&!(((BigInt::from(1) << width) - 1_u32) << shift), ty));
    let rest = rewriter.insert_value(And::build(all, mask));
    rewriter.insert_value(Or::build(rest, raised))
}

/// The integer of `width` bits whose every byte is `byte`.
pub(super) fn repeated(rewriter: &mut Rewriter<'_>, byte: ValueId, width: u32) -> ValueId {
    let ty = Type::integer(width);
    if width == 8 {
        return byte;
    }
    if let Some(known) = constant_int(rewriter.value(byte)) {
        let pattern = BigInt::from_signed_bytes_le(&vec![known as u8; width as usize / 8]);
        return constant(rewriter, Attr::big_int(&pattern, ty));
    }
    let (mut pattern, mut filled) = (rewriter.insert_value(ZExt::build(byte).result(ty)), 8);
    while filled < width {
        let raised = shifted(rewriter, Shl::build, pattern, filled);
        (pattern, filled) = (rewriter.insert_value(Or::build(pattern, raised)), 2 * filled);
    }
    pattern
}
