//! Identities of arithmetic that hold bit for bit, here and in `index`. Constants stand on the right of an op that
//! commutes by the time that these matter.

use tenure_core::prelude::*;

use super::{CmpI, CmpIPredicate, Constant, OVERFLOW};

/// A number that each type of its kind has.
#[derive(Clone, Copy)]
pub(crate) enum Number {
    /// An integer, wrapped to the width of the type.
    Int(i64),
    /// A float. The two zeros differ.
    Float(f64),
}

/// What holds of an op with two operands and a result of one type.
#[derive(Clone, Copy)]
pub(crate) enum Law {
    /// `x op number` is `x`.
    Neutral(Number),
    /// `x op first` is `second`.
    Gives(Number, Number),
    /// `x op x` is `x`.
    Idempotent,
    /// `x op x` is zero.
    Cancels,
    /// `(x other y) op y` is `x`.
    Undoes(fn() -> &'static OpDef),
}

use Law::{Cancels, Gives, Idempotent, Neutral};
use Number::{Float, Int};

pub(crate) const RIGHT_ZERO: &[Law] = &[Neutral(Int(0))];
pub(crate) const PRODUCT: &[Law] = &[Neutral(Int(1)), Gives(Int(0), Int(0))];
pub(crate) const QUOTIENT: &[Law] = &[Neutral(Int(1))];
pub(crate) const REMAINDER: &[Law] = &[Gives(Int(1), Int(0))];
pub(crate) const AND: &[Law] = &[Neutral(Int(-1)), Gives(Int(0), Int(0)), Idempotent];
pub(crate) const OR: &[Law] = &[Neutral(Int(0)), Gives(Int(-1), Int(-1)), Idempotent];
pub(crate) const SELF_INVERSE: &[Law] = &[Neutral(Int(0)), Cancels];
pub(crate) const EXTREME: &[Law] = &[Idempotent];
// Adding a positive zero would turn a negative one positive.
pub(crate) const FLOAT_SUM: &[Law] = &[Neutral(Float(-0.0))];
pub(crate) const FLOAT_DIFFERENCE: &[Law] = &[Neutral(Float(0.0))];
pub(crate) const FLOAT_SCALING: &[Law] = &[Neutral(Float(1.0))];

/// The number in each lane of `value`, if it is a constant with one number throughout.
fn uniform(value: ValueRef<'_>) -> Option<Attr> {
    let constant = value.constant()?;
    if value.ty().is_shaped() { constant.as_splat() } else { Some(constant) }
}

/// The constant of type `ty` with `lane` throughout.
fn spread(lane: Attr, ty: Type) -> Option<Folded> {
    if ty.is_shaped() { ty.has_static_shape().then(|| Attr::splat(ty, lane).into()) } else { Some(lane.into()) }
}

impl Number {
    /// `None` for a float that the type lacks, as some small ones lack a negative zero.
    fn of_type(self, ty: Type) -> Option<Attr> {
        match self {
            Int(number) => Some(Attr::int(number, ty)),
            Float(number) => {
                Some(Attr::float(number, ty)).filter(|attr| attr.as_f64().map(f64::to_bits) == Some(number.to_bits()))
            }
        }
    }
}

impl Law {
    fn apply(self, op: OpRef<'_>) -> Option<Folded> {
        let (left, right, ty) = (op.operand(0), op.operand(1), op.result(0).ty());
        let is_right =
            |number: Number| uniform(right).is_some_and(|own| Some(own) == number.of_type(ty.element_or_self()));
        match self {
            Neutral(number) if is_right(number) => Some(left.into()),
            Gives(first, second) if is_right(first) => spread(second.of_type(ty.element_or_self())?, ty),
            Idempotent if left == right => Some(left.into()),
            Cancels if left == right => spread(Attr::int(0, ty.element_or_self()), ty),
            Law::Undoes(other) => {
                let inner = left.defining_op().filter(|inner| std::ptr::eq(inner.def(), other()))?;
                let swapped = inner.has(Traits::COMMUTATIVE) && inner.operand(0) == right;
                (inner.operand(1) == right || swapped).then(|| inner.operand(usize::from(swapped)).into())
            }
            _ => None,
        }
    }
}

/// Folds the op by `laws`.
pub(crate) fn obeys(laws: &'static [Law]) -> impl FnOnce(Declaration) -> Declaration {
    move |op| op.fold(move |op| laws.iter().find_map(|law| law.apply(op)).filter(|_| super::lanes::rounds_as_usual(op)))
}

/// `(x op a) op b` becomes `x op (a op b)` for constants, on an associative op that makes no promise not to wrap.
pub(crate) fn gather_constants(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let outer = rewriter.op(op);
    let inner = outer.operand(0).defining_op().filter(|inner| std::ptr::eq(inner.def(), outer.def()))?;
    let wraps = |op: OpRef<'_>| op.property("overflowFlags").is_none_or(|flags| flags == OVERFLOW.attr(0));
    if !wraps(inner) || !wraps(outer) {
        return None;
    }
    let gathered = outer.evaluate(&[inner.operand(1).constant()?, outer.operand(1).constant()?])?[0];
    let variable = inner.operand(0).id();
    let gathered = rewriter.insert_value(Constant::of(gathered));
    rewriter.set_operands(op, &[variable, gathered]);
    Some(())
}

/// For an op that is its own inverse wherever the types come back to where they were.
pub(crate) fn applied_twice(op: OpRef<'_>) -> Option<Folded> {
    let inner = op.operand(0).defining_op().filter(|inner| std::ptr::eq(inner.def(), op.def()))?;
    Some(inner.operand(0).into())
}

/// For a cast that changes nothing if its operand already has the result's type.
pub(crate) fn already_of_type(op: OpRef<'_>) -> Option<Folded> {
    (op.operand(0).ty() == op.result(0).ty()).then(|| op.operand(0).into())
}

/// A cast to or from `index` and back loses nothing if the type between is at least as wide, on every target.
pub(crate) fn index_round_trip(op: OpRef<'_>) -> Option<Folded> {
    let [least, most] = super::index_width::possible_widths(op);
    let width = |value: ValueRef<'_>, index_width| value.ty().element_or_self().bit_width().unwrap_or(index_width);
    applied_twice(op).filter(|_| width(op.operand(0), least) >= width(op.result(0), most))
}

/// Truncating a widened integer to its first width gives it back.
pub(super) fn truncated_extension(op: OpRef<'_>) -> Option<Folded> {
    let inner = op.operand(0).defining_op().filter(|inner| inner.is::<super::ExtSI>() || inner.is::<super::ExtUI>())?;
    Some(inner.operand(0).into())
}

/// Widening twice in the same way is widening once.
pub(super) fn extend_once(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let Folded::Value(narrowest) = applied_twice(rewriter.op(op))? else { return None };
    // A promise about the sign of the widened value says nothing of the narrowest.
    let promise = rewriter.op(op).operand(0).defining_op()?.property("nonNeg");
    rewriter.set_attr(op, "nonNeg", promise);
    rewriter.set_operand(op, 0, narrowest);
    Some(())
}

/// An integer compares with itself as zero does.
pub(crate) fn compared_with_itself(op: OpRef<'_>) -> Option<Folded> {
    let left = Some(op.operand(0)).filter(|&left| left == op.operand(1))?;
    let zero = Attr::int(0, left.ty().element_or_self());
    spread(op.evaluate(&[zero, zero])?[0], op.result(0).ty())
}

/// Turns a comparison round so that its constant is on the right.
pub(super) fn compare_with_constant(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    use CmpIPredicate::*;
    let compare = CmpI::wrap(rewriter.op(op));
    compare.lhs().constant().filter(|_| compare.rhs().constant().is_none())?;
    let mirrored = match compare.predicate() {
        same @ (Eq | Ne) => same,
        Slt => Sgt,
        Sle => Sge,
        Sgt => Slt,
        Sge => Sle,
        Ult => Ugt,
        Ule => Uge,
        Ugt => Ult,
        Uge => Ule,
    };
    let operands = [compare.rhs().id(), compare.lhs().id()];
    rewriter.set_operands(op, &operands);
    rewriter.set_attr(op, "predicate", mirrored.attr());
    Some(())
}

/// A choice whose condition is known, or makes no difference, or is itself the answer.
pub(super) fn decided_choice(op: OpRef<'_>) -> Option<Folded> {
    let [condition, if_true, if_false] = [0, 1, 2].map(|index| op.operand(index));
    match uniform(condition) {
        Some(Attr::TRUE) => Some(if_true.into()),
        Some(Attr::FALSE) => Some(if_false.into()),
        _ if if_true == if_false => Some(if_true.into()),
        _ => (uniform(if_true)? == Attr::TRUE && uniform(if_false)? == Attr::FALSE).then(|| condition.into()),
    }
}
