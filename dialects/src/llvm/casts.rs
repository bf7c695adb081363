//! Conversions between types.

use tenure_core::prelude::*;

use super::Open;
use super::arithmetic::overflow_flags;
use super::attributes::DEREFERENCEABLE;
use super::slots::SameAddress;
use super::types::{self, FLOATS, INTEGERS, NON_AGGREGATE, POINTERS};
use crate::common::CONVERSION;
use crate::families::families;

families! {
    { operands { source: one(INTEGERS) } results { result: one(INTEGERS) } } => cast, {
        /// Widens an integer with zeros.
        ZExt = "llvm.zext" => |op| op.with(non_negative).verify(verify_widening);
        /// Widens an integer with its sign.
        SExt = "llvm.sext" => |op| op.verify(verify_widening);
        /// Narrows an integer.
        Trunc = "llvm.trunc" => |op| op
            .with(overflow_flags)
            .format("$source (custom<Overflow>($overflowFlags)^)? attr-dict `:` type($source) `to` type($result)");
    }

    { operands { source: one(FLOATS) } results { result: one(FLOATS) } } => cast, {
        /// Widens a float.
        FpExt = "llvm.fpext";
        /// Narrows a float.
        FpTrunc = "llvm.fptrunc";
    }

    { operands { source: one(INTEGERS) } results { result: one(FLOATS) } } => cast, {
        /// Converts a signed integer to a float.
        SiToFp = "llvm.sitofp";
        /// Converts an unsigned integer to a float.
        UiToFp = "llvm.uitofp" => non_negative;
    }

    { operands { source: one(FLOATS) } results { result: one(INTEGERS) } } => cast, {
        /// Converts a float to a signed integer.
        FpToSi = "llvm.fptosi";
        /// Converts a float to an unsigned integer.
        FpToUi = "llvm.fptoui";
    }

    { operands { source: one(POINTERS) } results { result: one(INTEGERS) } } => cast, {
        /// Gives a pointer's address.
        PtrToInt = "llvm.ptrtoint";
    }

    { operands { source: one(INTEGERS) } results { result: one(POINTERS) } } => cast, {
        /// Makes a pointer from an address.
        IntToPtr = "llvm.inttoptr" => |op| op.optional(AttrRule::item(&DEREFERENCEABLE), &["dereferenceable"]).format(
            "$source (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($source) `to` type($result)",
        );
    }

    { operands { source: one(POINTERS) } results { result: one(POINTERS) } } => cast, {
        /// Points to the same memory from another address space.
        AddrSpaceCast = "llvm.addrspacecast" => |op| op.uses_slots(&SameAddress);
    }

    { operands { source: one(NON_AGGREGATE) } results { result: one(NON_AGGREGATE) } } => cast, {
        /// Gives bits another type.
        Bitcast = "llvm.bitcast" => |op| op.verify(verify_bitcast).uses_slots(&SameAddress);
    }
}

fn cast(op: Declaration) -> Declaration {
    op.written(CONVERSION).pure()
}

fn non_negative(op: Declaration) -> Declaration {
    op.optional(attrs::UNIT, &["nonNeg"]).format(format!("(`nneg` $nonNeg^)? {CONVERSION}"))
}

fn verify_widening(op: OpRef<'_>) -> Verdict {
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    ensure!(from.shape() == to.shape(), "must keep the number of lanes");
    ensure!(types::lane(from).bit_width() < types::lane(to).bit_width(), "must give a wider integer than '{from}'");
    Ok(())
}

fn verify_bitcast(op: OpRef<'_>) -> Verdict {
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    let [source, result] =
        [from, to].map(|ty| types::address_space(types::lane(ty)).map(|space| (space, ty.is_vector())));
    ensure!(source == result, "can only cast pointers from and to pointers of the same address space and shape");
    Ok(())
}
