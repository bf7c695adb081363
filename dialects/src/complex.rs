//! The `complex` dialect: arithmetic on complex numbers.

use tenure_core::prelude::*;

use crate::arith::lanes::{FASTMATH_CLAUSE, uniform};
use crate::arith::{FASTMATH, FASTMATH_FLAGS};
use crate::families::families;

const COMPLEX: TypeRule =
    TypeRule::new("complex type with floating-point elements", |ty| part_type(ty).is_some_and(Type::is_float));
const ANY_COMPLEX: TypeRule = TypeRule::new("complex type", |ty| part_type(ty).is_some());
const FLOAT: TypeRule = TypeRule::new("floating-point", Type::is_float);

/// The dialect. It is open for `#complex.number`, which stays text.
pub fn dialect() -> Dialect {
    Dialect::new("complex").ops(OPS).open()
}

/// The type of the real and the imaginary part of `ty`, if that is a complex type.
pub(crate) fn part_type(ty: Type) -> Option<Type> {
    if let TypeKind::Complex(part) = *ty.kind() { Some(part) } else { None }
}

families! {
    {
        operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
        results { result: one(COMPLEX) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Adds two numbers.
        Add = "complex.add";
        /// Subtracts the second number from the first.
        Sub = "complex.sub";
        /// Multiplies two numbers.
        Mul = "complex.mul";
        /// Divides the first number by the second.
        Div = "complex.div";
        /// Raises the first number to the power of the second.
        Pow = "complex.pow";
        /// The arc tangent of the first number over the second.
        Atan2 = "complex.atan2";
    }

    {
        operands { complex: one(COMPLEX) }
        results { result: one(COMPLEX) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => uniform(FASTMATH_CLAUSE), {
        /// Negates both parts.
        Neg = "complex.neg" => |op| op.fold(undone);
        /// Negates the imaginary part.
        Conj = "complex.conj" => |op| op.fold(undone);
        /// The number over its absolute value.
        Sign = "complex.sign";
        /// The square root.
        Sqrt = "complex.sqrt";
        /// One over the square root.
        Rsqrt = "complex.rsqrt";
        /// e to the power of the number.
        Exp = "complex.exp";
        /// The same, less one.
        Expm1 = "complex.expm1";
        /// The natural logarithm.
        Log = "complex.log";
        /// The natural logarithm of one more than the number.
        Log1p = "complex.log1p";
        /// The sine.
        Sin = "complex.sin";
        /// The cosine.
        Cos = "complex.cos";
        /// The tangent.
        Tan = "complex.tan";
        /// The hyperbolic tangent.
        Tanh = "complex.tanh";
    }

    {
        operands { complex: one(COMPLEX) }
        results { result: one(FLOAT) }
        properties { fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)) }
    } => |op| op
        .format(format!("$complex {FASTMATH_CLAUSE} attr-dict `:` type($complex)"))
        .derive_type("result", "complex", part_type)
        .pure(), {
        /// The real part.
        Re = "complex.re" => |op| op.fold(|op| created_from(op, 0));
        /// The imaginary part.
        Im = "complex.im" => |op| op.fold(|op| created_from(op, 1));
        /// The distance from zero.
        Abs = "complex.abs";
        /// The angle to the real axis.
        Angle = "complex.angle";
    }

    {
        operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
        results { result: one(I1) }
    } => |op| op.format("$lhs `,` $rhs attr-dict `:` type($lhs)").same_type(&["lhs", "rhs"]).pure(), {
        /// Whether both parts are equal.
        Equal = "complex.eq";
        /// Whether either part differs.
        NotEqual = "complex.neq";
    }

    {
        operands { lhs: one(COMPLEX), rhs: one(SIGNLESS_INTEGER) }
        results { result: one(COMPLEX) }
        properties { fastmath: optional(FASTMATH_FLAGS) }
    } => Declaration::pure, {
        /// Raises a number to the power of a signed integer.
        Powi = "complex.powi" => |op| op
            .format(format!("$lhs `,` $rhs {FASTMATH_CLAUSE} attr-dict `:` type($result) `,` type($rhs)"))
            .same_type(&["lhs", "result"]);
    }

    {
        operands { real: one(FLOAT), imaginary: one(FLOAT) }
        results { complex: one(COMPLEX) }
    } => Declaration::pure, {
        /// Makes a number from its parts.
        Create = "complex.create" => |op| op
            .format("$real `,` $imaginary attr-dict `:` type($complex)")
            .derive_type("real", "complex", part_type)
            .derive_type("imaginary", "complex", part_type)
            .fold(taken_apart);
    }

    {
        results { complex: one(ANY_COMPLEX) }
        properties { value: required(ARRAY) as &'static [Attr] }
    } => Declaration::pure, {
        /// Gives the number with these two parts.
        Constant = "complex.constant" => |op| op
            .format("$value attr-dict `:` type($complex)")
            .result_name("cst")
            .verify(verify_constant);
    }

    {
        operands { source: one(ANY) }
        results { result: one(ANY) }
    } => Declaration::pure, {
        /// Reads the bits of a complex number as a scalar, or the reverse.
        Bitcast = "complex.bitcast" => |op| op.format(crate::common::CONVERSION).verify(verify_bitcast);
    }
}

/// The number to which the op has been applied twice.
fn undone(op: OpRef<'_>) -> Option<Folded> {
    op.operand(0).defining_op().filter(|first| first.name() == op.name()).map(|first| first.operand(0).into())
}

fn created_from(op: OpRef<'_>, part: usize) -> Option<Folded> {
    Some(op.operand(0).defining_op()?.cast::<Create>()?.operand(part).into())
}

fn taken_apart(op: OpRef<'_>) -> Option<Folded> {
    let real = op.operand(0).defining_op()?.cast::<Re>()?.complex();
    (op.operand(1).defining_op()?.cast::<Im>()?.complex() == real).then(|| real.into())
}

fn verify_constant(op: OpRef<'_>) -> Verdict {
    let (parts, ty) = (Constant::wrap(op).value(), op.result(0).ty());
    ensure!(parts.len() == 2, "requires 'value' to hold two numbers, the real and the imaginary part");
    ensure!(parts.iter().all(|part| part.ty() == part_type(ty)), "requires parts of the element type of '{ty}'");
    Ok(())
}

fn verify_bitcast(op: OpRef<'_>) -> Verdict {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    let bits = |ty: Type| match part_type(ty) {
        Some(part) => part.bit_width().map(|width| 2 * width),
        None => ty.bit_width().filter(|_| ty.is_integer() || ty.is_float()),
    };
    let is_one_complex = part_type(source).is_some() != part_type(result).is_some();
    ensure!(source == result || is_one_complex, "requires that either its operand or its result be complex");
    let is_same_width = bits(source).is_some() && bits(source) == bits(result);
    ensure!(source == result || is_same_width, "requires numbers of one width, but got '{source}' and '{result}'");
    Ok(())
}
