//! The intrinsics on vectors and matrices. Those that touch memory declare no effects, so they may do anything.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::fastmath;
use super::math::like_a_call;
use super::types::{LANES, MASK, POINTER, POINTERS, VALUE};
use super::values::nullary;
use crate::families::families;

families! {
    { operands { vector: one(LANES) } results { result: one(VALUE) } } => reduction, {
        /// Adds the lanes.
        ReduceAdd = "llvm.intr.vector.reduce.add";
        /// Multiplies the lanes.
        ReduceMul = "llvm.intr.vector.reduce.mul";
        /// Keeps the bits set in all lanes.
        ReduceAnd = "llvm.intr.vector.reduce.and";
        /// Keeps the bits set in any lane.
        ReduceOr = "llvm.intr.vector.reduce.or";
        /// Keeps the bits set in an odd number of lanes.
        ReduceXor = "llvm.intr.vector.reduce.xor";
        /// Gives the greatest signed lane.
        ReduceSMax = "llvm.intr.vector.reduce.smax";
        /// Gives the least signed lane.
        ReduceSMin = "llvm.intr.vector.reduce.smin";
        /// Gives the greatest unsigned lane.
        ReduceUMax = "llvm.intr.vector.reduce.umax";
        /// Gives the least unsigned lane.
        ReduceUMin = "llvm.intr.vector.reduce.umin";
    }

    { operands { vector: one(LANES) } results { result: one(VALUE) } } => |op| op.with(reduction).with(fastmath).with(like_a_call), {
        /// Gives the greatest lane, and ignores NaNs.
        ReduceFMax = "llvm.intr.vector.reduce.fmax";
        /// Gives the least lane, and ignores NaNs.
        ReduceFMin = "llvm.intr.vector.reduce.fmin";
        /// Gives the greatest lane, or a NaN.
        ReduceFMaximum = "llvm.intr.vector.reduce.fmaximum";
        /// Gives the least lane, or a NaN.
        ReduceFMinimum = "llvm.intr.vector.reduce.fminimum";
    }

    { operands { start: one(VALUE), vector: one(LANES) } results { result: one(VALUE) } } => |op| op.with(reduction).with(fastmath).same_type(&["start", "result"]), {
        /// Adds the lanes to a float.
        ReduceFAdd = "llvm.intr.vector.reduce.fadd";
        /// Multiplies a float by the lanes.
        ReduceFMul = "llvm.intr.vector.reduce.fmul";
    }

    { results { result: one(VALUE) } } => |op| op.open().pure(), {
        /// Gives the factor in the length of scalable vectors.
        VScale = "llvm.intr.vscale";
        /// Gives a vector whose lanes count from 0.
        StepVector = "llvm.intr.stepvector" => nullary;
    }

    { operands { first: one(LANES), second: one(LANES) } results { result: one(LANES) } } => |op| op.open().pure(), {
        /// Takes lanes from two vectors in turn.
        Interleave = "llvm.intr.vector.interleave2" => |op| op.same_type(&["first", "second"]);
        /// Replaces a run of lanes.
        VectorInsert = "llvm.intr.vector.insert" => |op| op
            .property("pos", Presence::Required, attrs::I64)
            .format("$second `,` $first `[` $pos `]` attr-dict `:` type($second) `into` type($result)")
            .same_type(&["first", "result"]);
        /// Multiplies matrices.
        MatrixMultiply = "llvm.intr.matrix.multiply" => |op| op
            .with(integers(&["lhs_rows", "lhs_columns", "rhs_columns"]))
            .format("$first `,` $second attr-dict `:` `(` type($first) `,` type($second) `)` `->` type($result)");
    }

    { operands { vector: one(LANES) } results { result: one(VALUE) } } => |op| op.open().pure(), {
        /// Gives the even lanes and the odd ones.
        Deinterleave = "llvm.intr.vector.deinterleave2";
        /// Takes a run of lanes.
        VectorExtract = "llvm.intr.vector.extract" => |op| op
            .property("pos", Presence::Required, attrs::I64)
            .format("$vector `[` $pos `]` attr-dict `:` type($result) `from` type($vector)");
        /// Transposes a matrix.
        MatrixTranspose = "llvm.intr.matrix.transpose" => |op| op
            .with(integers(&["rows", "columns"]))
            .format("$vector attr-dict `:` type($vector) `into` type($result)");
    }

    { operands { base: one(SIGNLESS_INTEGER), end: one(SIGNLESS_INTEGER) } results { result: one(MASK) } } => Declaration::pure, {
        /// Marks the lanes that lie before an end.
        ActiveLanes = "llvm.intr.get.active.lane.mask" => |op| op
            .written("$base `,` $end attr-dict `:` type($base) `,` type($end) `to` type($result)");
    }

    {
        operands { address: one(POINTERS), mask: one(MASK), others: optional(LANES) }
        results { result: one(LANES) }
    } => |op| op.with(integers(&["alignment"])).written("operands attr-dict `:` functional-type(operands, results)"), {
        /// Reads the lanes that a mask marks.
        MaskedLoad = "llvm.intr.masked.load" => |op| op.optional(attrs::UNIT, &["nontemporal"]);
        /// Reads each marked lane from its own address.
        Gather = "llvm.intr.masked.gather";
    }

    { operands { value: one(LANES), address: one(POINTERS), mask: one(MASK) } } => |op| op
        .with(integers(&["alignment"]))
        .written("$value `,` $address `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($address)"), {
        /// Writes the lanes that a mask marks.
        MaskedStore = "llvm.intr.masked.store";
        /// Writes each marked lane to its own address.
        Scatter = "llvm.intr.masked.scatter";
    }

    { operands { address: one(POINTER), stride: one(SIGNLESS_INTEGER) } results { result: one(LANES) } } => matrix_access, {
        /// Reads a matrix column by column.
        MatrixLoad = "llvm.intr.matrix.column.major.load" => |op| op.written(
            "$address `,` `<` `stride` `=` $stride `>` attr-dict
             `:` type($result) `from` type($address) `stride` type($stride)",
        );
    }

    { operands { matrix: one(LANES), address: one(POINTER), stride: one(SIGNLESS_INTEGER) } } => matrix_access, {
        /// Writes a matrix column by column.
        MatrixStore = "llvm.intr.matrix.column.major.store" => |op| op.written(
            "$matrix `,` $address `,` `<` `stride` `=` $stride `>` attr-dict
             `:` type($matrix) `to` type($address) `stride` type($stride)",
        );
    }
}

fn reduction(op: Declaration) -> Declaration {
    op.open().derive_type("result", "vector", Type::element_type).pure()
}

/// Adds properties that are each an `i32`.
pub(super) fn integers(names: &'static [&'static str]) -> impl FnOnce(Declaration) -> Declaration {
    move |op| names.iter().fold(op, |op, name| op.property(name, Presence::Required, attrs::I32))
}

fn matrix_access(op: Declaration) -> Declaration {
    op.property("isVolatile", Presence::Required, attrs::BOOL).with(integers(&["rows", "columns"]))
}
