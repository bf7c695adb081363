//! The `math` dialect: the functions of a maths library, on scalars and lane by lane on vectors and tensors.

mod execute;

use tenure_core::prelude::*;

use crate::arith::index_width;
use crate::arith::lanes::{
    FASTMATH_CLAUSE, bool_lanes, lanewise, may_trap, one_type, rounds, uniform, verify_same_shape,
};
use crate::arith::{FASTMATH, FASTMATH_FLAGS};
use crate::families::families;

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("math").computes(|op, position| index_width::kernel(op, position, execute::kernel)).ops(OPS)
}

families! {
    {
        operands { operand: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Clears the sign of a float.
        AbsF = "math.absf";
        /// Rounds up to a whole number.
        Ceil = "math.ceil";
        /// Rounds down to a whole number.
        Floor = "math.floor";
        /// Rounds to the nearest whole number, with ties away from zero.
        Round = "math.round";
        /// Rounds to the nearest whole number, with ties to the even one.
        RoundEven = "math.roundeven";
        /// Rounds towards zero to a whole number.
        Trunc = "math.trunc";
        /// Gives the square root.
        Sqrt = "math.sqrt";
        /// Gives one over the square root.
        Rsqrt = "math.rsqrt";
        /// Gives the cube root.
        Cbrt = "math.cbrt" => Declaration::costly;
        /// Gives `e^x`.
        Exp = "math.exp" => Declaration::costly;
        /// Gives `2^x`.
        Exp2 = "math.exp2" => Declaration::costly;
        /// Gives `e^x - 1`.
        ExpM1 = "math.expm1" => Declaration::costly;
        /// Gives the logarithm to base e.
        Log = "math.log" => Declaration::costly;
        /// Gives the logarithm to base 2.
        Log2 = "math.log2" => Declaration::costly;
        /// Gives the logarithm to base 10.
        Log10 = "math.log10" => Declaration::costly;
        /// Gives the logarithm of `1 + x` to base e.
        Log1p = "math.log1p" => Declaration::costly;
        /// Gives the sine.
        Sin = "math.sin" => Declaration::costly;
        /// Gives the cosine.
        Cos = "math.cos" => Declaration::costly;
        /// Gives the tangent.
        Tan = "math.tan" => Declaration::costly;
        /// Gives the angle with this sine.
        Asin = "math.asin" => Declaration::costly;
        /// Gives the angle with this cosine.
        Acos = "math.acos" => Declaration::costly;
        /// Gives the angle with this tangent.
        Atan = "math.atan" => Declaration::costly;
        /// Gives the hyperbolic sine.
        Sinh = "math.sinh" => Declaration::costly;
        /// Gives the hyperbolic cosine.
        Cosh = "math.cosh" => Declaration::costly;
        /// Gives the hyperbolic tangent.
        Tanh = "math.tanh" => Declaration::costly;
        /// Inverts the hyperbolic sine.
        Asinh = "math.asinh" => Declaration::costly;
        /// Inverts the hyperbolic cosine.
        Acosh = "math.acosh" => Declaration::costly;
        /// Inverts the hyperbolic tangent.
        Atanh = "math.atanh" => Declaration::costly;
        /// Gives the error function.
        Erf = "math.erf" => Declaration::costly;
        /// Gives one minus the error function.
        Erfc = "math.erfc" => Declaration::costly;
    }

    {
        operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Gives the angle of the point with y = `lhs` and x = `rhs`.
        Atan2 = "math.atan2" => Declaration::costly;
        /// Gives `lhs` with the sign of `rhs`.
        CopySign = "math.copysign";
        /// Raises a float to a float power.
        PowF = "math.powf" => Declaration::costly;
    }

    {
        operands { a: one(FLOAT_LIKE), b: one(FLOAT_LIKE), c: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Gives `a * b + c`, rounded once.
        Fma = "math.fma" => rounds;
    }

    {
        operands { operand: one(FLOAT_LIKE) }
        results { sin: one(FLOAT_LIKE), cos: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => |op| op.with(uniform(FASTMATH_CLAUSE)).named_results(), {
        /// Gives the sine and the cosine.
        Sincos = "math.sincos" => Declaration::costly;
    }

    {
        operands { value: one(FLOAT_LIKE), min: one(FLOAT_LIKE), max: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => clamp, {
        /// Moves a float into a range.
        ClampF = "math.clampf";
    }

    {
        operands { lhs: one(FLOAT_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => integer_power, {
        /// Raises a float to a signed integer power.
        FPowI = "math.fpowi";
    }

    {
        operands { operand: one(FLOAT_LIKE) }
        results { result: one(BOOL_LIKE) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => classification, {
        /// Tests for neither an infinity nor a NaN.
        IsFinite = "math.isfinite";
        /// Tests for an infinity.
        IsInf = "math.isinf";
        /// Tests for a NaN.
        IsNaN = "math.isnan";
        /// Tests for a finite float that is neither zero nor subnormal.
        IsNormal = "math.isnormal";
    }

    {
        operands { operand: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
    } => uniform(""), {
        /// Gives the magnitude of a signed integer.
        AbsI = "math.absi";
        /// Counts the zeros above the highest set bit.
        CountLeadingZeros = "math.ctlz";
        /// Counts the zeros below the lowest set bit.
        CountTrailingZeros = "math.cttz";
        /// Counts the set bits.
        CtPop = "math.ctpop";
    }

    {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(INTEGER_LIKE) }
    } => uniform(""), {
        /// Raises a signed integer to a signed power. A negative power of zero divides by zero.
        IPowI = "math.ipowi" => may_trap;
    }
}

fn clamp(op: Declaration) -> Declaration {
    op.with(lanewise)
        .with(one_type)
        .format(format!("$value `to` ` ` `[` $min `,` $max `]` {FASTMATH_CLAUSE} attr-dict `:` type($result)"))
}

fn integer_power(op: Declaration) -> Declaration {
    op.with(lanewise)
        .format(format!("$lhs `,` $rhs {FASTMATH_CLAUSE} attr-dict `:` type($lhs) `,` type($rhs)"))
        .same_type(&["lhs", "result"])
        .verify(verify_same_shape)
}

fn classification(op: Declaration) -> Declaration {
    op.with(lanewise)
        .format(format!("$operand since-24({FASTMATH_CLAUSE}) attr-dict `:` type($operand)"))
        .derive_type("result", "operand", bool_lanes)
}
