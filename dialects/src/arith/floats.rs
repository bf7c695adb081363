//! Arithmetic on floats.

use super::lanes::{FASTMATH_CLAUSE, commutes, rounds, uniform};
use super::laws::{self, obeys};
use super::{FASTMATH, FASTMATH_FLAGS};
use crate::families::families;

families! {
    {
        operands { operand: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Flips the sign.
        NegF = "arith.negf" => |op| op.fold(laws::applied_twice);
        /// Turns a subnormal number into the zero of its sign.
        FlushDenormals = "arith.flush_denormals" => |op| op.since_24();
    }

    {
        operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Adds.
        AddF = "arith.addf" => |op| op.with(rounds).with(commutes).with(obeys(laws::FLOAT_SUM));
        /// Subtracts.
        SubF = "arith.subf" => |op| op.with(rounds).with(obeys(laws::FLOAT_DIFFERENCE));
        /// Multiplies.
        MulF = "arith.mulf" => |op| op.with(rounds).with(commutes).with(obeys(laws::FLOAT_SCALING));
        /// Divides.
        DivF = "arith.divf" => |op| op.with(rounds).with(obeys(laws::FLOAT_SCALING));
        /// Gives the remainder of a division, with the sign of `lhs`.
        RemF = "arith.remf";
        /// Gives the larger, or NaN if either is one.
        MaximumF = "arith.maximumf" => |op| op.with(commutes).with(obeys(laws::EXTREME));
        /// Gives the smaller, or NaN if either is one.
        MinimumF = "arith.minimumf" => |op| op.with(commutes).with(obeys(laws::EXTREME));
        /// Gives the larger, passing over a NaN. Of two zeros it gives either, so their order may show.
        MaxNumF = "arith.maxnumf" => |op| op.with(obeys(laws::EXTREME));
        /// Gives the smaller, passing over a NaN. Of two zeros it gives either, so their order may show.
        MinNumF = "arith.minnumf" => |op| op.with(obeys(laws::EXTREME));
        /// Gives the larger, passing over a NaN. A positive zero is larger than a negative one.
        MaximumNumF = "arith.maximumnumf" => |op| op.since_24().with(commutes);
        /// Gives the smaller, passing over a NaN. A negative zero is smaller than a positive one.
        MinimumNumF = "arith.minimumnumf" => |op| op.since_24().with(commutes);
    }
}
