//! Conversions between element types.

use tenure_core::prelude::*;

use super::lanes::{FASTMATH_CLAUSE, OVERFLOW_CLAUSE, ROUNDING_CLAUSES, lanewise, verify_same_shape};
use super::{FASTMATH_FLAGS, OVERFLOW, OVERFLOW_FLAGS, ROUNDING_MODE, RoundingMode, laws};
use crate::families::families;

const INDEX_CASTABLE: TypeRule = TypeRule::new("signless-integer-like or memref of signless-integer", |ty| {
    types::INTEGER_LIKE.accepts(without_memref(ty))
});

const BITCASTABLE: TypeRule =
    TypeRule::new("signless-integer-or-float-like or memref of signless-integer or float", |ty| {
        types::FIXED_INTEGER_LIKE.accepts(without_memref(ty)) || types::FLOAT_LIKE.accepts(without_memref(ty))
    });

families! {
    {
        operands { input: one(FIXED_INTEGER_LIKE) }
        results { result: one(FIXED_INTEGER_LIKE) }
    } => |op| cast(op, "").verify(verify_widens), {
        /// Widens an integer with zeros.
        ExtUI = "arith.extui" => |op| op.unsigned(Arithmetic::Convert).with(promises_sign).pattern(laws::extend_once);
        /// Widens an integer with its sign bit.
        ExtSI = "arith.extsi" => |op| op.signed(Arithmetic::Convert).pattern(laws::extend_once);
    }

    {
        operands { input: one(FIXED_INTEGER_LIKE) }
        results { result: one(FIXED_INTEGER_LIKE) }
        properties { overflowFlags: default(OVERFLOW_FLAGS, OVERFLOW.attr(0)) }
    } => |op| cast(op, OVERFLOW_CLAUSE).verify(verify_narrows), {
        /// Keeps the low bits of an integer.
        TruncI = "arith.trunci" => |op| op.signed(Arithmetic::Convert).fold(laws::truncated_extension);
    }

    {
        operands { input: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: optional(FASTMATH_FLAGS) }
    } => |op| cast(op, FASTMATH_CLAUSE).verify(verify_widens), {
        /// Converts a float to a wider format.
        ExtF = "arith.extf";
    }

    {
        operands { input: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { roundingmode: optional(ROUNDING_MODE) as RoundingMode, fastmath: optional(FASTMATH_FLAGS) }
    } => |op| cast(op, ROUNDING_CLAUSES), {
        /// Rounds a float to a narrower format.
        TruncF = "arith.truncf" => |op| op.verify(verify_narrows);
        /// Rounds a float to another format of the same width.
        ConvertF = "arith.convertf" => |op| op.since_24().verify(verify_bitcast).verify(verify_changes);
    }

    {
        operands { input: one(FLOAT_LIKE), scale: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { fastmath: optional(FASTMATH_FLAGS) }
    } => |op| scaling_cast(op, FASTMATH_CLAUSE).verify(verify_widens), {
        /// Converts a float to a wider format, and multiplies it by the power of two in `scale`.
        ScalingExtF = "arith.scaling_extf";
    }

    {
        operands { input: one(FLOAT_LIKE), scale: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        properties { roundingmode: optional(ROUNDING_MODE) as RoundingMode, fastmath: optional(FASTMATH_FLAGS) }
    } => |op| scaling_cast(op, ROUNDING_CLAUSES).verify(verify_narrows), {
        /// Divides a float by the power of two in `scale`, and rounds it to a narrower format.
        ScalingTruncF = "arith.scaling_truncf";
    }

    {
        operands { input: one(FIXED_INTEGER_LIKE) }
        results { result: one(FLOAT_LIKE) }
    } => |op| cast(op, ""), {
        /// Rounds an unsigned integer to a float.
        UIToFP = "arith.uitofp" => promises_sign;
        /// Rounds a signed integer to a float.
        SIToFP = "arith.sitofp";
    }

    {
        operands { input: one(FLOAT_LIKE) }
        results { result: one(FIXED_INTEGER_LIKE) }
    } => |op| cast(op, ""), {
        /// Rounds a float towards zero, to an unsigned integer.
        FPToUI = "arith.fptoui";
        /// Rounds a float towards zero, to a signed integer.
        FPToSI = "arith.fptosi";
    }

    {
        operands { input: one(INDEX_CASTABLE) }
        results { result: one(INDEX_CASTABLE) }
    } => |op| cast(op, "").with(reinterprets_buffers).verify(verify_index_cast), {
        /// Converts between `index` and a signed integer.
        IndexCast = "arith.index_cast" => |op| op.signed(Arithmetic::Convert).fold(laws::index_round_trip);
        /// Converts between `index` and an unsigned integer.
        IndexCastUI = "arith.index_castui" => |op| op
            .unsigned(Arithmetic::Convert)
            .with(promises_sign)
            .fold(laws::index_round_trip);
    }

    {
        operands { input: one(BITCASTABLE) }
        results { result: one(BITCASTABLE) }
    } => |op| cast(op, "").with(reinterprets_buffers).verify(verify_bitcast), {
        /// Reads the same bits as another type.
        Bitcast = "arith.bitcast" => |op| op.fold(laws::already_of_type).fold(laws::applied_twice);
    }
}

fn cast(op: Declaration, clauses: &str) -> Declaration {
    op.with(lanewise).format(cast_format(clauses)).verify(verify_same_shape).verify(verify_tensor_sizes)
}

fn cast_format(clauses: &str) -> String {
    format!("$input {clauses} attr-dict `:` type($input) `to` type($result)")
}

/// With `nneg`, an operand whose highest bit is set gives poison.
fn promises_sign(op: Declaration) -> Declaration {
    op.property_since_24("nonNeg", Presence::Optional, attrs::UNIT).format(cast_format("(`nneg` $nonNeg^)?"))
}

fn scaling_cast(op: Declaration, clauses: &str) -> Declaration {
    op.with(lanewise)
        .format(format!("$input `,` $scale {clauses} attr-dict `:` type($input) `,` type($scale) `to` type($result)"))
        .verify(verify_tensor_sizes)
}

/// A cast that takes a memref copies nothing, so its result still refers to the same allocation.
fn reinterprets_buffers(op: Declaration) -> Declaration {
    op.view("input", "result", |_| ViewKind::Reinterpret)
}

/// The element of a ranked memref of scalars, and any other type as it is.
fn without_memref(ty: Type) -> Type {
    ty.as_memref().and(ty.element_type()).filter(|element| element.is_scalar()).unwrap_or(ty)
}

/// The element types that `op` converts from and to.
fn elements(op: OpRef<'_>) -> (Type, Type) {
    (op.operand(0).ty().element_or_self(), op.result(0).ty().element_or_self())
}

fn verify_tensor_sizes(op: OpRef<'_>) -> Verdict {
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    ensure!(from.is_tensor() == to.is_tensor(), "casts between a tensor and something else: '{from}' to '{to}'");
    ensure!(!from.is_tensor() || from.shape() == to.shape(), "input and output must have the same tensor dimensions");
    Ok(())
}

fn verify_widens(op: OpRef<'_>) -> Verdict {
    let (from, to) = elements(op);
    ensure!(to.bit_width() > from.bit_width(), "result type '{to}' must be wider than operand type '{from}'");
    Ok(())
}

fn verify_narrows(op: OpRef<'_>) -> Verdict {
    let (from, to) = elements(op);
    ensure!(to.bit_width() < from.bit_width(), "result type '{to}' must be shorter than operand type '{from}'");
    Ok(())
}

pub(crate) fn verify_index_cast(op: OpRef<'_>) -> Verdict {
    let (from, to) = elements(op);
    ensure!(from.is_index() != to.is_index(), "must cast between 'index' and an integer, not '{from}' to '{to}'");
    Ok(())
}

fn verify_bitcast(op: OpRef<'_>) -> Verdict {
    let (from, to) = elements(op);
    ensure!(from.bit_width() == to.bit_width(), "operand type '{from}' and result type '{to}' differ in width");
    Ok(())
}

fn verify_changes(op: OpRef<'_>) -> Verdict {
    let (from, to) = elements(op);
    ensure!(from != to, "must convert '{from}' to another format");
    Ok(())
}
