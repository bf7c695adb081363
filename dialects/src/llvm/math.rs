//! The intrinsics that compute on numbers.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::fastmath;
use super::types::{AGGREGATE, BOOLS, FLOATS, INTEGERS};
use crate::families::families;

families! {
    { operands { a: one(FLOATS) } results { result: one(FLOATS) } } => on_floats, {
        /// Clears a float's sign.
        FAbs = "llvm.intr.fabs";
        /// Rounds down.
        Floor = "llvm.intr.floor";
        /// Rounds up.
        Ceil = "llvm.intr.ceil";
        /// Rounds towards zero.
        FTrunc = "llvm.intr.trunc";
        /// Rounds to the nearest integer, and halves away from zero.
        Round = "llvm.intr.round";
        /// Rounds to the nearest integer, and halves to the even one.
        RoundEven = "llvm.intr.roundeven";
        /// Rounds in the current mode.
        Rint = "llvm.intr.rint";
        /// Rounds in the current mode, and raises no exception.
        NearbyInt = "llvm.intr.nearbyint";
        /// Takes a square root.
        Sqrt = "llvm.intr.sqrt";
        /// Raises e to a power.
        Exp = "llvm.intr.exp";
        /// Raises 2 to a power.
        Exp2 = "llvm.intr.exp2";
        /// Raises 10 to a power.
        Exp10 = "llvm.intr.exp10";
        /// Takes the natural logarithm.
        Log = "llvm.intr.log";
        /// Takes the logarithm to the base 2.
        Log2 = "llvm.intr.log2";
        /// Takes the logarithm to the base 10.
        Log10 = "llvm.intr.log10";
        /// Takes the sine.
        Sin = "llvm.intr.sin";
        /// Takes the cosine.
        Cos = "llvm.intr.cos";
        /// Takes the tangent.
        Tan = "llvm.intr.tan";
        /// Takes the inverse sine.
        ASin = "llvm.intr.asin";
        /// Takes the inverse cosine.
        ACos = "llvm.intr.acos";
        /// Takes the inverse tangent.
        ATan = "llvm.intr.atan";
        /// Takes the hyperbolic sine.
        Sinh = "llvm.intr.sinh";
        /// Takes the hyperbolic cosine.
        Cosh = "llvm.intr.cosh";
        /// Takes the hyperbolic tangent.
        Tanh = "llvm.intr.tanh";
    }

    { operands { a: one(FLOATS), b: one(FLOATS) } results { result: one(FLOATS) } } => on_floats, {
        /// Gives the angle of a point.
        ATan2 = "llvm.intr.atan2";
        /// Gives one float the sign of another.
        CopySign = "llvm.intr.copysign";
        /// Gives the greater float, and ignores a NaN.
        MaxNum = "llvm.intr.maxnum";
        /// Gives the lesser float, and ignores a NaN.
        MinNum = "llvm.intr.minnum";
        /// Gives the greater float, or a NaN.
        Maximum = "llvm.intr.maximum";
        /// Gives the lesser float, or a NaN.
        Minimum = "llvm.intr.minimum";
        /// Raises a float to a power.
        Pow = "llvm.intr.pow";
    }

    { operands { a: one(FLOATS), b: one(FLOATS), c: one(FLOATS) } results { result: one(FLOATS) } } => on_floats, {
        /// Multiplies and adds, with one rounding.
        Fma = "llvm.intr.fma";
        /// Multiplies and adds, with one rounding or two.
        FMulAdd = "llvm.intr.fmuladd";
    }

    { operands { a: one(FLOATS), power: one(SIGNLESS_INTEGER) } results { result: one(FLOATS) } } => |op| op.with(fastmath).with(like_a_call), {
        /// Raises a float to an integer power.
        PowI = "llvm.intr.powi";
        /// Multiplies a float by a power of two.
        LdExp = "llvm.intr.ldexp";
    }

    { operands { a: one(FLOATS) } results { result: one(AGGREGATE) } } => |op| op.with(fastmath).with(like_a_call), {
        /// Splits a float into a fraction and an exponent.
        FrExp = "llvm.intr.frexp";
        /// Takes the sine and the cosine.
        SinCos = "llvm.intr.sincos";
    }

    { operands { a: one(FLOATS) } results { result: one(INTEGERS) } } => like_a_call, {
        /// Rounds to a `long`, and halves away from zero.
        LRound = "llvm.intr.lround";
        /// Rounds to a `long long`, and halves away from zero.
        LLRound = "llvm.intr.llround";
        /// Rounds to a `long` in the current mode.
        LRint = "llvm.intr.lrint";
        /// Rounds to a `long long` in the current mode.
        LLRint = "llvm.intr.llrint";
    }

    { operands { a: one(FLOATS) } results { result: one(BOOLS) } } => |op| op.open().pure(), {
        /// Tells whether a float is of some classes.
        IsFpClass = "llvm.intr.is.fpclass" => |op| op.property("bit", Presence::Required, attrs::I32);
    }

    { operands { a: one(INTEGERS) } results { result: one(INTEGERS) } } => uniform, {
        /// Reverses the bits.
        BitReverse = "llvm.intr.bitreverse" => like_a_call;
        /// Reverses the bytes.
        ByteSwap = "llvm.intr.bswap" => like_a_call;
        /// Counts the bits that are set.
        CtPop = "llvm.intr.ctpop" => like_a_call;
        /// Counts the leading zeros.
        Ctlz = "llvm.intr.ctlz" => poison_if("is_zero_poison");
        /// Counts the trailing zeros.
        Cttz = "llvm.intr.cttz" => poison_if("is_zero_poison");
        /// Gives an integer's magnitude.
        Abs = "llvm.intr.abs" => poison_if("is_int_min_poison");
    }

    { operands { a: one(INTEGERS), b: one(INTEGERS) } results { result: one(INTEGERS) } } => |op| op.with(uniform).with(like_a_call), {
        /// Gives the greater signed integer.
        SMax = "llvm.intr.smax";
        /// Gives the lesser signed integer.
        SMin = "llvm.intr.smin";
        /// Gives the greater unsigned integer.
        UMax = "llvm.intr.umax";
        /// Gives the lesser unsigned integer.
        UMin = "llvm.intr.umin";
        /// Adds signed integers, and saturates.
        SAddSat = "llvm.intr.sadd.sat";
        /// Adds unsigned integers, and saturates.
        UAddSat = "llvm.intr.uadd.sat";
        /// Subtracts signed integers, and saturates.
        SSubSat = "llvm.intr.ssub.sat";
        /// Subtracts unsigned integers, and saturates.
        USubSat = "llvm.intr.usub.sat";
        /// Shifts a signed integer left, and saturates.
        SShlSat = "llvm.intr.sshl.sat";
        /// Shifts an unsigned integer left, and saturates.
        UShlSat = "llvm.intr.ushl.sat";
    }

    { operands { a: one(INTEGERS), b: one(INTEGERS), c: one(INTEGERS) } results { result: one(INTEGERS) } } => |op| op.with(uniform).with(like_a_call), {
        /// Shifts two integers left as one, and gives the upper.
        FShl = "llvm.intr.fshl";
        /// Shifts two integers right as one, and gives the lower.
        FShr = "llvm.intr.fshr";
    }

    { operands { a: one(INTEGERS), b: one(INTEGERS) } results { result: one(INTEGERS) } } => |op| op.same_type(&["a", "b"]).with(like_a_call), {
        /// Gives -1, 0 or 1 for the order of signed integers.
        SCmp = "llvm.intr.scmp";
        /// Gives -1, 0 or 1 for the order of unsigned integers.
        UCmp = "llvm.intr.ucmp";
    }

    { operands { a: one(INTEGERS), b: one(INTEGERS) } results { result: one(AGGREGATE) } } => |op| op.open().same_type(&["a", "b"]).pure(), {
        /// Adds signed integers, and tells of overflow.
        SAddOverflow = "llvm.intr.sadd.with.overflow";
        /// Adds unsigned integers, and tells of overflow.
        UAddOverflow = "llvm.intr.uadd.with.overflow";
        /// Subtracts signed integers, and tells of overflow.
        SSubOverflow = "llvm.intr.ssub.with.overflow";
        /// Subtracts unsigned integers, and tells of overflow.
        USubOverflow = "llvm.intr.usub.with.overflow";
        /// Multiplies signed integers, and tells of overflow.
        SMulOverflow = "llvm.intr.smul.with.overflow";
        /// Multiplies unsigned integers, and tells of overflow.
        UMulOverflow = "llvm.intr.umul.with.overflow";
    }
}

/// An op with no effects that is written `(operands) : (types) -> type`.
pub(super) fn like_a_call(op: Declaration) -> Declaration {
    op.written("`(` operands `)` attr-dict `:` functional-type(operands, results)").pure()
}

/// An op with no effects whose operands and result have one type.
fn uniform(op: Declaration) -> Declaration {
    let names: Vec<_> = op.so_far().operands().iter().map(|group| group.name).chain(["result"]).collect();
    op.open().same_type(&names).pure()
}

fn on_floats(op: Declaration) -> Declaration {
    op.with(fastmath).with(uniform).with(like_a_call)
}

fn poison_if(flag: &'static str) -> impl FnOnce(Declaration) -> Declaration {
    move |op| op.property(flag, Presence::Required, attrs::BOOL)
}
