//! Arithmetic on integers. Their types have no sign: each op says how it reads the bits.

use tenure_core::prelude::*;

use super::lanes::{OVERFLOW_CLAUSE, commutes, lanewise, may_trap, uniform};
use super::{OVERFLOW, OVERFLOW_FLAGS};
use crate::families::families;

families! {
    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
        properties { overflowFlags: default(OVERFLOW_FLAGS, OVERFLOW.attr(0)) }
    } => uniform(OVERFLOW_CLAUSE), {
        /// Adds, wrapping around.
        AddI = "arith.addi" => |op| op.with(commutes).adds();
        /// Subtracts, wrapping around.
        SubI = "arith.subi";
        /// Multiplies, wrapping around.
        MulI = "arith.muli" => |op| op.with(commutes).name_values(name_scalable_size);
        /// Shifts left. A shift by the width or more gives poison.
        ShLI = "arith.shli";
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
        properties { isExact: optional(UNIT) }
    } => uniform("(`exact` $isExact^)?"), {
        /// Divides unsigned integers, rounding down.
        DivUI = "arith.divui" => may_trap;
        /// Divides signed integers, rounding towards zero.
        DivSI = "arith.divsi" => may_trap;
        /// Shifts right, filling with zeros.
        ShRUI = "arith.shrui";
        /// Shifts right, filling with the sign bit.
        ShRSI = "arith.shrsi";
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
    } => uniform(""), {
        /// Divides unsigned integers, rounding up.
        CeilDivUI = "arith.ceildivui" => may_trap;
        /// Divides signed integers, rounding up.
        CeilDivSI = "arith.ceildivsi" => may_trap;
        /// Divides signed integers, rounding down.
        FloorDivSI = "arith.floordivsi" => may_trap;
        /// Gives the remainder of an unsigned division.
        RemUI = "arith.remui" => may_trap;
        /// Gives the remainder of a signed division, with the sign of `lhs`.
        RemSI = "arith.remsi" => may_trap;
        /// Keeps the bits that are set in both.
        AndI = "arith.andi" => commutes;
        /// Keeps the bits that are set in either.
        OrI = "arith.ori" => commutes;
        /// Keeps the bits that are set in just one.
        XOrI = "arith.xori" => commutes;
        /// Gives the larger of two signed integers.
        MaxSI = "arith.maxsi" => commutes;
        /// Gives the larger of two unsigned integers.
        MaxUI = "arith.maxui" => commutes;
        /// Gives the smaller of two signed integers.
        MinSI = "arith.minsi" => commutes;
        /// Gives the smaller of two unsigned integers.
        MinUI = "arith.minui" => commutes;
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
