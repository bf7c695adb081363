//! What the ops that work lane by lane have in common, here and in `math`.

use tenure_core::prelude::*;

use crate::common::shapes::may_all_be_equal;

/// The piece of an assembly format for a `fastmath` property.
pub(crate) const FASTMATH_CLAUSE: &str = "(`fastmath` `` $fastmath^)?";

/// The same after a `roundingmode` property.
pub(crate) const ROUNDING_CLAUSES: &str = "($roundingmode^)? (`fastmath` `` $fastmath^)?";

/// The piece of an assembly format for an `overflowFlags` property.
pub(crate) const OVERFLOW_CLAUSE: &str = "(`overflow` `` $overflowFlags^)?";

/// The op computes each lane from the same lane of its operands, and has no effects.
pub(crate) fn lanewise(op: Declaration) -> Declaration {
    op.traits(Traits::ELEMENTWISE).bufferizes(crate::common::bufferize::lanewise).pure()
}

/// All operands and results have one type.
pub(crate) fn one_type(op: Declaration) -> Declaration {
    let groups = op.so_far().operands().iter().chain(op.so_far().results().iter());
    let names: Vec<_> = groups.map(|group| group.name).collect();
    op.same_type(&names)
}

/// A lanewise op of one type, written as its operands, `clause`, its attributes and that type.
pub(crate) fn uniform(clause: &'static str) -> impl FnOnce(Declaration) -> Declaration {
    move |op| uniform_format(op.with(lanewise).with(one_type), clause)
}

fn uniform_format(op: Declaration, clause: &str) -> Declaration {
    let operands: Vec<_> = op.so_far().operands().iter().map(|group| format!("${}", group.name)).collect();
    op.format(format!("{} {clause} attr-dict `:` type({})", operands.join(" `,` "), operands[0]))
}

/// Gives a [`uniform`] op on floats the rounding mode that MLIR 24 has.
pub(crate) fn rounds(op: Declaration) -> Declaration {
    uniform_format(op.property_since_24("roundingmode", Presence::Optional, super::ROUNDING_MODE), ROUNDING_CLAUSES)
}

/// Whether the op rounds to the nearest, with ties to even. The kernels and the laws hold for no other mode.
pub(crate) fn rounds_as_usual(op: OpRef<'_>) -> bool {
    op.property("roundingmode").is_none_or(|mode| mode == super::RoundingMode::ToNearestEven.attr())
}

/// Swapping the operands changes nothing.
pub(crate) fn commutes(op: Declaration) -> Declaration {
    op.traits(Traits::COMMUTATIVE)
}

/// The op is undefined for some operands, such as a zero divisor, but never if the second is positive.
pub(crate) fn may_trap(op: Declaration) -> Declaration {
    // `true` reads as 1, but is -1 to a signed op.
    op.may_trap_unless(|op| op.operand(1).ty() != Type::I1 && op.operand(1).constant_int() > Some(0))
}

/// The type with an `i1` for each lane of `ty`.
pub(crate) fn bool_lanes(ty: Type) -> Option<Type> {
    Some(if ty.is_shaped() { ty.with_element(Type::I1) } else { Type::I1 })
}

/// Checks that the operands and results are all scalars, or all have shapes that can be equal at run time.
pub(crate) fn verify_same_shape(op: OpRef<'_>) -> Verdict {
    let first = op.operand(0).ty();
    let fits = |ty: Type| match (first.shape(), ty.shape()) {
        (Some(left), Some(right)) => may_all_be_equal(left, right),
        _ => first.is_shaped() == ty.is_shaped(),
    };
    let all_fit = op.operands().types().chain(op.results().types()).all(fits);
    ensure!(all_fit, "requires the same shape for all operands and results");
    Ok(())
}
