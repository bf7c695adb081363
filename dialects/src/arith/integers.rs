//! Arithmetic on integers. Their types have no sign: each op says how it reads the bits.

use tenure_core::interfaces::Arithmetic::{Divide, Maximum, Minimum, Multiply, Subtract};
use tenure_core::interfaces::Rounding::{Down, TowardZero, Up};
use tenure_core::prelude::*;

use super::lanes::{OVERFLOW_CLAUSE, commutes, lanewise, may_trap, uniform};
use super::laws::{self, Law, obeys};
use super::{OVERFLOW, OVERFLOW_FLAGS};
use crate::families::families;

families! {
    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
        properties { overflowFlags: default(OVERFLOW_FLAGS, OVERFLOW.attr(0)) }
    } => uniform(OVERFLOW_CLAUSE), {
        /// Adds, wrapping around.
        AddI = "arith.addi" => |op| op
            .with(commutes).adds()
            .with(obeys(laws::RIGHT_ZERO))
            .with(obeys(&[Law::Undoes(SubI::def)]))
            .pattern(laws::gather_constants);
        /// Subtracts, wrapping around.
        SubI = "arith.subi" => |op| op
            .signed(Subtract)
            .with(obeys(laws::SELF_INVERSE))
            .with(obeys(&[Law::Undoes(AddI::def)]));
        /// Multiplies, wrapping around.
        MulI = "arith.muli" => |op| op
            .signed(Multiply)
            .with(commutes).name_values(name_scalable_size)
            .with(obeys(laws::PRODUCT))
            .pattern(laws::gather_constants);
        /// Shifts left. A shift by the width or more gives poison.
        ShLI = "arith.shli" => |op| op.with(obeys(laws::RIGHT_ZERO));
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
        properties { isExact: optional(UNIT) }
    } => uniform("(`exact` $isExact^)?"), {
        /// Divides unsigned integers, rounding down.
        DivUI = "arith.divui" => |op| op.unsigned(Divide(Down)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides signed integers, rounding towards zero.
        DivSI = "arith.divsi" => |op| op.signed(Divide(TowardZero)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Shifts right, filling with zeros.
        ShRUI = "arith.shrui" => |op| op.with(obeys(laws::RIGHT_ZERO));
        /// Shifts right, filling with the sign bit.
        ShRSI = "arith.shrsi" => |op| op.with(obeys(laws::RIGHT_ZERO));
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
    } => uniform(""), {
        /// Divides unsigned integers, rounding up.
        CeilDivUI = "arith.ceildivui" => |op| op.unsigned(Divide(Up)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides signed integers, rounding up.
        CeilDivSI = "arith.ceildivsi" => |op| op.signed(Divide(Up)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides signed integers, rounding down.
        FloorDivSI = "arith.floordivsi" => |op| op.signed(Divide(Down)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Gives the remainder of an unsigned division.
        RemUI = "arith.remui" => |op| op.with(may_trap).with(obeys(laws::REMAINDER));
        /// Gives the remainder of a signed division, with the sign of `lhs`.
        RemSI = "arith.remsi" => |op| op.with(may_trap).with(obeys(laws::REMAINDER));
        /// Keeps the bits that are set in both.
        AndI = "arith.andi" => |op| op.with(commutes).with(obeys(laws::AND)).pattern(laws::gather_constants);
        /// Keeps the bits that are set in either.
        OrI = "arith.ori" => |op| op.with(commutes).with(obeys(laws::OR)).pattern(laws::gather_constants);
        /// Keeps the bits that are set in just one.
        XOrI = "arith.xori" => |op| op
            .with(commutes)
            .with(obeys(laws::SELF_INVERSE))
            .with(obeys(&[Law::Undoes(XOrI::def)]))
            .pattern(laws::gather_constants);
        /// Gives the larger of two signed integers.
        MaxSI = "arith.maxsi" => |op| op.signed(Maximum).with(commutes).with(obeys(laws::EXTREME));
        /// Gives the larger of two unsigned integers.
        MaxUI = "arith.maxui" => |op| op.unsigned(Maximum).with(commutes).with(obeys(laws::OR));
        /// Gives the smaller of two signed integers.
        MinSI = "arith.minsi" => |op| op.signed(Minimum).with(commutes).with(obeys(laws::EXTREME));
        /// Gives the smaller of two unsigned integers.
        MinUI = "arith.minui" => |op| op.unsigned(Minimum).with(commutes).with(obeys(laws::AND));
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { low: one(INTEGER_LIKE), high: one(INTEGER_LIKE) }
    } => |op| op.with(uniform("")).with(commutes).named_results(), {
        /// Gives both halves of a signed product.
        MulSIExtended = "arith.mulsi_extended";
        /// Gives both halves of an unsigned product.
        MulUIExtended = "arith.mului_extended";
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { sum: one(INTEGER_LIKE), overflow: one(BOOL_LIKE) }
    } => lanewise, {
        /// Gives an unsigned sum and its carry.
        AddUIExtended = "arith.addui_extended" => |op| op
            .format("$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")
            .same_type(&["lhs", "rhs", "sum"])
            .with(commutes)
            .named_results();
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { diff: one(INTEGER_LIKE), borrow: one(BOOL_LIKE) }
    } => lanewise, {
        /// Gives an unsigned difference and its borrow.
        SubUIExtended = "arith.subui_extended" => |op| op
            .since_24()
            .format("$lhs `,` $rhs attr-dict `:` type($diff) `,` type($borrow)")
            .same_type(&["lhs", "rhs", "diff"])
            .named_results();
    }
}

/// Calls the product of a constant and the hardware's vector scale `%c4_vscale`.
fn name_scalable_size(op: OpRef<'_>, name: &mut dyn FnMut(ValueRef<'_>, &str)) {
    let (lhs, rhs) = (op.operand(0), op.operand(1));
    let is_scale = |value: ValueRef<'_>| value.defining_op().is_some_and(|op| op.name() == "vector.vscale");
    let factor = |constant: ValueRef<'_>, scale| constant.constant_int().filter(|_| is_scale(scale));
    if let Some(factor) = factor(lhs, rhs).or_else(|| factor(rhs, lhs)) {
        name(op.result(0), &format!("c{factor}_vscale"));
    }
}
