//! Arithmetic on floats.

use super::lanes::{FASTMATH_CLAUSE, commutes, uniform};
use super::{FASTMATH, FASTMATH_FLAGS};
use crate::families::families;

families! {
    {
        operands { operand: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Flips the sign.
        NegF = "arith.negf";
    }

    {
        operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Adds.
        AddF = "arith.addf" => commutes;
        /// Subtracts.
        SubF = "arith.subf";
        /// Multiplies.
        MulF = "arith.mulf" => commutes;
        /// Divides.
        DivF = "arith.divf";
        /// Gives the remainder of a division, with the sign of `lhs`.
        RemF = "arith.remf";
        /// Gives the larger, or NaN if either is one.
        MaximumF = "arith.maximumf" => commutes;
        /// Gives the smaller, or NaN if either is one.
        MinimumF = "arith.minimumf" => commutes;
        /// Gives the larger, passing over a NaN.
        MaxNumF = "arith.maxnumf" => commutes;
        /// Gives the smaller, passing over a NaN.
        MinNumF = "arith.minnumf" => commutes;
    }
}
