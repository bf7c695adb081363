//! Comparing values, and choosing between them.

use tenure_core::bufferize::Bufferizer;
use tenure_core::prelude::*;

use super::lanes::{FASTMATH_CLAUSE, bool_lanes, lanewise};
use super::{CMPF_PREDICATE, CMPI_PREDICATE, CmpFPredicate, CmpIPredicate, FASTMATH, FASTMATH_FLAGS, laws};

ops! {
    /// Compares integers.
    CmpI = "arith.cmpi" {
        operands { lhs: one(INTEGER_LIKE), rhs: one(INTEGER_LIKE) }
        results { result: one(BOOL_LIKE) }
        properties { predicate: required(CMPI_PREDICATE) as CmpIPredicate }
    } => |op| comparison(op, "")
        .less_than_when(|op| matches!(CmpI::wrap(op).predicate(), CmpIPredicate::Slt | CmpIPredicate::Ult))
        .arithmetic(|op| CmpI::wrap(op).predicate().arithmetic())
        .fold(laws::compared_with_itself)
        .pattern(laws::compare_with_constant);

    /// Compares floats.
    CmpF = "arith.cmpf" {
        operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
        results { result: one(BOOL_LIKE) }
        properties {
            predicate: required(CMPF_PREDICATE) as CmpFPredicate,
            fastmath: default(FASTMATH_FLAGS, FASTMATH.attr(0)),
        }
    } => |op| comparison(op, FASTMATH_CLAUSE);

    /// Gives one of two values, as a whole or lane by lane.
    Select = "arith.select" {
        operands { condition: one(BOOL_LIKE), true_value: one(ANY), false_value: one(ANY) }
        results { result: one(ANY) }
    } => |op| op
        .traits(Traits::ELEMENTWISE)
        .bufferizes(bufferize_select)
        .format("$condition `,` $true_value `,` $false_value attr-dict `:` custom<SelectTypes>($condition, $result)")
        .directive(Directive { name: "SelectTypes", parse: parse_select_types, print: print_select_types })
        .same_type(&["result", "true_value", "false_value"])
        .verify(verify_select)
        .selects(&["true_value", "false_value"], "result")
        .signed(Arithmetic::Select)
        .fold(laws::decided_choice);
}

impl CmpIPredicate {
    /// The comparison that it stands for.
    pub(crate) fn arithmetic(self) -> (Arithmetic, Reading) {
        use CmpIPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
        let comparison = Comparison {
            less: matches!(self, Ne | Slt | Sle | Ult | Ule),
            equal: matches!(self, Eq | Sle | Sge | Ule | Uge),
            greater: matches!(self, Ne | Sgt | Sge | Ugt | Uge),
        };
        let reading = if matches!(self, Ult | Ule | Ugt | Uge) { Reading::Unsigned } else { Reading::Signed };
        (Arithmetic::Compare(comparison), reading)
    }
}

fn comparison(op: Declaration, clause: &str) -> Declaration {
    op.with(lanewise)
        .format(format!("$predicate `,` $lhs `,` $rhs {clause} attr-dict `:` type($lhs)"))
        .same_type(&["lhs", "rhs"])
        .derive_type("result", "lhs", bool_lanes)
}

/// Reads the result's type, after the condition's unless that is `i1`.
fn parse_select_types(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    let first = parser.ty()?;
    let (condition, result) = if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) };
    draft.types(slots[0]).push(condition);
    draft.types(slots[1]).push(result);
    Ok(())
}

fn print_select_types(printer: &mut OpPrinter<'_>, op: OpRef<'_>, _: &[Slot]) {
    let condition = Some(op.operand(0).ty()).filter(|&ty| ty != Type::I1);
    printer.types(condition.into_iter().chain(op.results().types()));
}

/// A choice between whole tensors is one between their buffers.
fn bufferize_select(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let (operands, result) = (tensors.op(id).operands().ids(), tensors.op(id).result(0).id());
    if tensors.type_of(operands[0]) != Type::I1 {
        return crate::common::bufferize::lanewise(tensors, id);
    }
    let [chosen, other] = [operands[1], operands[2]].map(|tensor| {
        tensors.expose(tensor);
        tensors.plain_buffer(tensor)
    });
    let buffer = tensors.insert_value(Select::build(operands[0], chosen, other));
    tensors.define_foreign(result, buffer, false);
    Some(())
}

fn verify_select(op: OpRef<'_>) -> Verdict {
    let (condition, result) = (op.operand(0).ty(), op.result(0).ty());
    ensure!(
        condition == Type::I1 || Some(condition) == bool_lanes(result),
        "condition must be 'i1' or have the shape of the result '{result}', but got '{condition}'"
    );
    Ok(())
}
