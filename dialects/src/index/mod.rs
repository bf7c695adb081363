//! The `index` dialect: arithmetic on integers as wide as the target's pointers.

mod execute;

use tenure_core::interfaces::Arithmetic::{Divide, Maximum, Minimum, Multiply, Subtract};
use tenure_core::interfaces::Rounding::{Down, TowardZero, Up};
use tenure_core::prelude::*;

use crate::arith::index_width;
use crate::arith::lanes::{commutes, may_trap};
use crate::arith::laws::{self, obeys};
use crate::arith::{CmpIPredicate, verify_index_cast};
use crate::families::families;

/// `#index<cmp_predicate eq>`. Its one parameter is the attribute of a [`CmpIPredicate`].
pub static PREDICATE: ItemDef = ItemDef::new("index.cmp_predicate", parse_predicate, print_predicate);

const INTEGER_OR_INDEX: TypeRule = TypeRule::new("integer or index", Type::is_integer_or_index);

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("index")
        .computes(|op, position| index_width::kernel(op, position, execute::kernel))
        .attr(&PREDICATE)
        .ops(OPS)
}

families! {
    {
        operands { lhs: one(INDEX), rhs: one(INDEX) }
        results { result: one(INDEX) }
    } => |op| op.format("$lhs `,` $rhs attr-dict").pure(), {
        /// Adds, wrapping around.
        Add = "index.add" => |op| op.adds().with(commutes).with(obeys(laws::RIGHT_ZERO));
        /// Subtracts, wrapping around.
        Sub = "index.sub" => |op| op.signed(Subtract).with(obeys(laws::SELF_INVERSE));
        /// Multiplies, wrapping around.
        Mul = "index.mul" => |op| op.signed(Multiply).with(commutes).with(obeys(laws::PRODUCT));
        /// Divides as signed, rounding towards zero.
        DivS = "index.divs" => |op| op.signed(Divide(TowardZero)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides as unsigned, rounding down.
        DivU = "index.divu" => |op| op.unsigned(Divide(Down)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides as signed, rounding up.
        CeilDivS = "index.ceildivs" => |op| op.signed(Divide(Up)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides as unsigned, rounding up.
        CeilDivU = "index.ceildivu" => |op| op.unsigned(Divide(Up)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Divides as signed, rounding down.
        FloorDivS = "index.floordivs" => |op| op.signed(Divide(Down)).with(may_trap).with(obeys(laws::QUOTIENT));
        /// Gives the remainder of a signed division, with the sign of `lhs`.
        RemS = "index.rems" => |op| op.with(may_trap).with(obeys(laws::REMAINDER));
        /// Gives the remainder of an unsigned division.
        RemU = "index.remu" => |op| op.with(may_trap).with(obeys(laws::REMAINDER));
        /// Gives the larger, as signed.
        MaxS = "index.maxs" => |op| op.signed(Maximum).with(commutes).with(obeys(laws::EXTREME));
        /// Gives the larger, as unsigned.
        MaxU = "index.maxu" => |op| op.unsigned(Maximum).with(commutes).with(obeys(laws::OR));
        /// Gives the smaller, as signed.
        MinS = "index.mins" => |op| op.signed(Minimum).with(commutes).with(obeys(laws::EXTREME));
        /// Gives the smaller, as unsigned.
        MinU = "index.minu" => |op| op.unsigned(Minimum).with(commutes).with(obeys(laws::AND));
        /// Shifts left.
        Shl = "index.shl" => |op| op.with(obeys(laws::RIGHT_ZERO));
        /// Shifts right, filling with the sign bit.
        ShrS = "index.shrs" => |op| op.with(obeys(laws::RIGHT_ZERO));
        /// Shifts right, filling with zeros.
        ShrU = "index.shru" => |op| op.with(obeys(laws::RIGHT_ZERO));
        /// Keeps the bits that are set in both.
        And = "index.and" => |op| op.with(commutes).with(obeys(laws::AND));
        /// Keeps the bits that are set in either.
        Or = "index.or" => |op| op.with(commutes).with(obeys(laws::OR));
        /// Keeps the bits that are set in just one.
        XOr = "index.xor" => |op| op.with(commutes).with(obeys(laws::SELF_INVERSE));
    }

    {
        operands { input: one(INTEGER_OR_INDEX) }
        results { output: one(INTEGER_OR_INDEX) }
    } => |op| op.format("$input attr-dict `:` type($input) `to` type($output)").verify(verify_index_cast).pure(), {
        /// Converts between `index` and an integer, widening with the sign bit.
        CastS = "index.casts" => |op| op.signed(Arithmetic::Convert);
        /// Converts between `index` and an integer, widening with zeros.
        CastU = "index.castu" => |op| op.unsigned(Arithmetic::Convert);
    }

    {
        operands { lhs: one(INDEX), rhs: one(INDEX) }
        results { result: one(I1) }
        properties { pred: required(AttrRule::item(&PREDICATE)) }
    } => |op| op.format("`` $pred `(` $lhs `,` $rhs `)` attr-dict").pure(), {
        /// Compares.
        Cmp = "index.cmp" => |op| op
            .arithmetic(|op| Cmp::wrap(op).predicate().arithmetic())
            .fold(laws::compared_with_itself);
    }

    { results { result: one(INDEX) } } => |op| op.format("attr-dict").pure(), {
        /// Gives the number of bits in an `index`.
        SizeOf = "index.sizeof";
    }

    { results { result: one(INDEX) } properties { value: required(INDEX) as i64 } } => constant, {
        /// Gives a number.
        Constant = "index.constant" => |op| op
            .name_values(|op, name| name(op.result(0), &format!("idx{}", Constant::wrap(op).value())));
    }

    { results { result: one(I1) } properties { value: required(BOOL) as bool } } => constant, {
        /// Gives `true` or `false`.
        BoolConstant = "index.bool.constant" => |op| op
            .name_values(|op, name| name(op.result(0), if BoolConstant::wrap(op).value() { "true" } else { "false" }));
    }
}

impl Cmp<'_> {
    /// How the operands are compared.
    pub fn predicate(self) -> CmpIPredicate {
        let predicate = PREDICATE.params_of(self.pred()).and_then(predicate_of);
        predicate.expect("the op's properties are verified")
    }
}

fn constant(op: Declaration) -> Declaration {
    op.format("attr-dict $value").constant("value")
}

fn predicate_of(params: &[Attr]) -> Option<CmpIPredicate> {
    CmpIPredicate::from_attr(*params.first()?)
}

fn parse_predicate(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    match CmpIPredicate::WORDS.iter().position(|word| parser.eat(word)) {
        Some(number) => Ok(vec![CmpIPredicate::ALL[number].attr()]),
        None => Err(parser.error(format!("expected one of: {}", CmpIPredicate::WORDS.join(", ")))),
    }
}

fn print_predicate(writer: &mut Writer<'_>, params: &[Attr]) {
    if let Some(predicate) = predicate_of(params) {
        writer.text(" ").text(predicate.word());
    }
}
