//! LLVM's instructions on numbers.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{Flags, fastmath};
use super::types::{FLOATS, INTEGERS};
use crate::families::families;

families! {
    { operands { lhs: one(INTEGERS), rhs: one(INTEGERS) } results { result: one(INTEGERS) } } => binary, {
        /// Adds integers.
        Add = "llvm.add" => wrapping;
        /// Subtracts integers.
        Sub = "llvm.sub" => wrapping;
        /// Multiplies integers.
        Mul = "llvm.mul" => wrapping;
        /// Shifts left.
        Shl = "llvm.shl" => wrapping;
        /// Shifts right, filling with zeros.
        LShr = "llvm.lshr" => exact;
        /// Shifts right, filling with the sign.
        AShr = "llvm.ashr" => exact;
        /// Divides signed integers.
        SDiv = "llvm.sdiv" => |op| op.with(exact).traits(Traits::MAY_TRAP);
        /// Divides unsigned integers.
        UDiv = "llvm.udiv" => |op| op.with(exact).traits(Traits::MAY_TRAP);
        /// Gives a signed remainder.
        SRem = "llvm.srem" => |op| op.traits(Traits::MAY_TRAP);
        /// Gives an unsigned remainder.
        URem = "llvm.urem" => |op| op.traits(Traits::MAY_TRAP);
        /// Keeps the bits set in both.
        And = "llvm.and";
        /// Keeps the bits set in either.
        Or = "llvm.or" => |op| op
            .optional(attrs::UNIT, &["isDisjoint"])
            .format("(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($result)");
        /// Keeps the bits that differ.
        Xor = "llvm.xor";
    }

    { operands { lhs: one(FLOATS), rhs: one(FLOATS) } results { result: one(FLOATS) } } => |op| op.with(fastmath).with(binary), {
        /// Adds floats.
        FAdd = "llvm.fadd";
        /// Subtracts floats.
        FSub = "llvm.fsub";
        /// Multiplies floats.
        FMul = "llvm.fmul";
        /// Divides floats.
        FDiv = "llvm.fdiv";
        /// Gives the remainder of floats.
        FRem = "llvm.frem";
    }

    { operands { input: one(FLOATS) } results { result: one(FLOATS) } } => fastmath, {
        /// Negates a float.
        FNeg = "llvm.fneg" => |op| op.written("$input attr-dict `:` type($result)").same_type(&["input", "result"]).pure();
    }
}

fn binary(op: Declaration) -> Declaration {
    op.written("$lhs `,` $rhs attr-dict `:` type($result)").same_type(&["lhs", "rhs", "result"]).pure()
}

fn exact(op: Declaration) -> Declaration {
    op.optional(attrs::UNIT, &["isExact"]).format("(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($result)")
}

fn wrapping(op: Declaration) -> Declaration {
    op.with(overflow_flags).format("$lhs `,` $rhs (custom<Overflow>($overflowFlags)^)? attr-dict `:` type($result)")
}

/// Adds the property `overflowFlags`, and the directive `Overflow` for it.
pub(super) fn overflow_flags(op: Declaration) -> Declaration {
    const FLAGS: Flags = Flags { words: &[("none", 0), ("nsw", 1), ("nuw", 2)], separator: ", " };
    const RULE: AttrRule = AttrRule::new("overflow flags", |flags| matches!(flags.as_int(), Some(0..4)));
    op.property("overflowFlags", Presence::Default(Attr::int(0, Type::I32)), RULE.written_as(attrs::I32.syntax))
        .stored("overflowFlags", Stored::Number)
        .directive(Directive {
            name: "Overflow",
            parse: |parser, draft, slots| {
                if parser.eat("overflow") {
                    draft.set(slots[0], parser.expect("<").and_then(|()| FLAGS.parse(parser))?);
                    parser.expect(">")?;
                }
                Ok(())
            },
            print: |printer, op, slots| {
                FLAGS.print(printer.text("overflow<"), slots[0].attr(op));
                printer.text(">");
            },
        })
}
