//! Atomic updates and fences.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{ORDERING, one_of, word_of};
use super::memory::access;
use super::types::{self, FLOATS, POINTER, VALUE};

#[rustfmt::skip]
const OPERATION: AttrRule = one_of("atomic operation", &[
    "xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
    "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
]);

ops! {
    /// Combines a value with the one in memory in one step, and gives the old one.
    AtomicRmw = "llvm.atomicrmw" {
        operands { address: one(POINTER), value: one(VALUE) }
        results { old: one(VALUE) }
        properties { bin_op: required(OPERATION), ordering: required(ORDERING) }
    } => |op| op
        .with(update)
        .written(
            "(`volatile` $volatile_^)? $bin_op $address `,` $value (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict
             `:` type($address) `,` type($value)",
        )
        .same_type(&["value", "old"])
        .verify(|op| {
            let (operation, ty) = (word_of(op, "bin_op"), op.operand(1).ty());
            let fits = if operation.starts_with('f') { FLOATS.accepts(ty) } else { operation == "xchg" || ty.is_integer() };
            ensure!(fits, "cannot do '{operation}' on '{ty}'");
            verify_orderings(op, "ordering", &[])
        });

    /// Replaces a value in memory if it is the expected one, and gives the old one and whether it did.
    CmpXchg = "llvm.cmpxchg" {
        operands { address: one(POINTER), expected: one(VALUE), value: one(VALUE) }
        results { outcome: one(VALUE) }
        properties { success_ordering: required(ORDERING), failure_ordering: required(ORDERING), weak: optional(UNIT) }
    } => |op| op
        .with(update)
        .written(
            "(`weak` $weak^)? (`volatile` $volatile_^)? $address `,` $expected `,` $value
             (`syncscope` `(` $syncscope^ `)`)? $success_ordering $failure_ordering attr-dict
             `:` type($address) `,` type($value)",
        )
        .same_type(&["expected", "value"])
        .derive_type("outcome", "value", |ty| Some(types::pair(ty, Type::I1)))
        .verify(|op| {
            verify_type(op.operand(1).ty())?;
            verify_orderings(op, "success_ordering", &[])?;
            verify_orderings(op, "failure_ordering", &["release", "acq_rel"])
        });

    /// Orders the accesses before it and after it.
    Fence = "llvm.fence" {
        properties { ordering: required(ORDERING), syncscope: optional(STRING) }
    } => |op| op
        .written("(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict")
        .verify(|op| verify_orderings(op, "ordering", &["monotonic"]))
        .observable()
        .synchronizes();
}

fn update(op: Declaration) -> Declaration {
    access(op, |_| true)
        .optional(attrs::STRING, &["syncscope"])
        .optional(attrs::I64, &["alignment"])
        .optional(attrs::UNIT, &["volatile_"])
        .reads("address", Extent::Part)
        .may_write("address")
}

fn verify_orderings(op: OpRef<'_>, name: &str, refused: &[&str]) -> Verdict {
    let ordering = word_of(op, name);
    let is_weak = matches!(ordering, "not_atomic" | "unordered");
    ensure!(!is_weak && !refused.contains(&ordering), "cannot have '{ordering}' as its '{name}'");
    Ok(())
}

/// Checks that a `ty` can be accessed atomically.
pub(super) fn verify_type(ty: Type) -> Verdict {
    let has_odd_width = ty.bit_width().is_some_and(|bits| bits < 8 || !bits.is_power_of_two());
    ensure!(types::aggregate(ty).is_none() && !has_odd_width, "cannot access a '{ty}' atomically");
    Ok(())
}
