//! Constants, comparisons and choices.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{fastmath, one_of};
use super::globals::string_type;
use super::types::{self, Aggregate, BOOLS, FLOATS, INTEGERS, POINTERS, TOKEN, VALUE};

const INTEGER_PREDICATE: AttrRule =
    one_of("integer comparison", &["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]);

#[rustfmt::skip]
const FLOAT_PREDICATE: AttrRule = one_of("float comparison", &[
    "_false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "_true",
]);

const COMPARABLE: TypeRule =
    TypeRule::new("integer, pointer or a vector of those", |ty| INTEGERS.accepts(ty) || POINTERS.accepts(ty));

ops! {
    /// Gives a constant, whose attribute may have another type.
    Constant = "llvm.mlir.constant" {
        results { result: one(VALUE) }
        properties { value: required(ANY) }
    } => |op| op.written("`(` $value `)` attr-dict `:` type($result)").verify(verify_constant).pure();

    /// Gives arbitrary bits.
    Undef = "llvm.mlir.undef" { results { result: one(VALUE) } } => nullary;

    /// Gives a value that nothing may depend on.
    Poison = "llvm.mlir.poison" { results { result: one(VALUE) } } => nullary;

    /// Gives a value whose bits are all zero.
    Zero = "llvm.mlir.zero" { results { result: one(VALUE) } } => nullary;

    /// Gives the empty token.
    NoToken = "llvm.mlir.none" { results { result: one(TOKEN) } } => nullary;

    /// Gives its operand, with some fixed bits in the place of poison and of arbitrary ones.
    Freeze = "llvm.freeze" {
        operands { input: one(VALUE) }
        results { result: one(VALUE) }
    } => |op| op.written("$input attr-dict `:` type($input)").same_type(&["input", "result"]).pure();

    /// Compares integers or pointers.
    ICmp = "llvm.icmp" {
        operands { lhs: one(COMPARABLE), rhs: one(COMPARABLE) }
        results { result: one(BOOLS) }
        properties { predicate: required(INTEGER_PREDICATE) }
    } => comparison;

    /// Compares floats.
    FCmp = "llvm.fcmp" {
        operands { lhs: one(FLOATS), rhs: one(FLOATS) }
        results { result: one(BOOLS) }
        properties { predicate: required(FLOAT_PREDICATE) }
    } => |op| op.with(fastmath).with(comparison);

    /// Picks one of two values.
    Select = "llvm.select" {
        operands { condition: one(BOOLS), if_true: one(VALUE), if_false: one(VALUE) }
        results { result: one(VALUE) }
    } => |op| op
        .with(fastmath)
        .written("$condition `,` $if_true `,` $if_false attr-dict `:` type($condition) `,` type($result)")
        .same_type(&["if_true", "if_false", "result"])
        .pure();
}

pub(super) fn nullary(op: Declaration) -> Declaration {
    op.written("attr-dict `:` type($result)").pure()
}

fn comparison(op: Declaration) -> Declaration {
    let quoted = Directive {
        name: "Quoted",
        parse: |parser, draft, slots| {
            let syntax = draft.op.def.properties()[0].rule.syntax;
            parser.attr_as(syntax).map(|predicate| draft.set(slots[0], predicate))
        },
        print: |printer, op, _| _ = printer.string(super::attributes::word_of(op, "predicate")),
    };
    op.directive(quoted)
        .written("custom<Quoted>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)")
        .same_type(&["lhs", "rhs"])
        .derive_type("result", "lhs", |ty| Some(if ty.is_vector() { ty.with_element(Type::I1) } else { Type::I1 }))
        .pure()
}

/// How many scalars an array or a vector has at any depth, and their type.
fn scalars(mut ty: Type) -> (Option<u64>, Type) {
    let mut total = Some(1_u64);
    while let Some(Aggregate::Array { count, element }) = types::aggregate(ty) {
        (total, ty) = (total.and_then(|total| total.checked_mul(count as u64)), element);
    }
    let lanes = ty.as_vector().map_or(1, |vector| vector.shape[0] as u64);
    (total.and_then(|total| total.checked_mul(lanes)), types::lane(ty))
}

fn verify_constant(op: OpRef<'_>) -> Verdict {
    let (value, ty) = (Constant::wrap(op).value(), op.result(0).ty());
    let holds = |own: Type, ty: Type| match own.is_float() {
        true => ty == own || (ty.is_integer() && ty.bit_width() == own.bit_width()),
        false => !own.is_integer_or_index() || ty.is_integer(),
    };
    let fits = match (value.kind(), value.ty(), types::aggregate(ty)) {
        (AttrKind::String { .. }, ..) => string_type(value) == Some(ty),
        (AttrKind::Array(items), _, Some(Aggregate::Struct { members, .. })) => items.len() == members.len(),
        (AttrKind::Array(items), _, Some(Aggregate::Array { count, .. })) => items.len() as i64 == count,
        (_, Some(own), _) if value.is_elements() => {
            let (count, scalar) = scalars(ty);
            let is_scalable = ty.as_vector().is_some_and(VectorType::is_scalable);
            scalar != ty && holds(own.element_or_self(), scalar) && (is_scalable || own.element_count() == count)
        }
        (_, own, _) => own.is_some_and(|own| own.is_scalar() && holds(own, ty)),
    };
    ensure!(fits, "has a value that does not fit the type '{ty}'");
    Ok(())
}

/// The signed value of a constant integer of this dialect or another, unless its type would wrap it.
pub(super) fn constant_int(value: ValueRef<'_>) -> Option<i64> {
    let op = value.defining_op()?;
    let number = op.cast().map(Constant::value).or_else(|| op.constant())?.as_int()?;
    let spare = 64_u32.saturating_sub(value.ty().bit_width().filter(|&width| width > 0)?);
    (number << spare >> spare == number).then_some(number)
}

/// Makes a constant of the attribute's own type.
pub(super) fn constant(rewriter: &mut Rewriter<'_>, value: Attr) -> ValueId {
    rewriter.insert_value(Constant::build().with("value", value).results(value.ty()))
}
