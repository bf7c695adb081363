//! `cf.switch`.

use tenure_core::prelude::*;

use crate::common::successors::{CASE_VALUES, Cases, parse_successor, print_successor, segments, verify_cases};

const INTEGER: TypeRule = TypeRule::new("integer", Type::is_integer);

ops! {
    /// Goes to the block of the first case that equals an integer, or else to a default block.
    Switch = "cf.switch" {
        operands { flag: one(INTEGER), default_operands: many(ANY), case_operands: many(ANY) }
        properties {
            case_values: optional(CASE_VALUES),
            case_operand_segments: required(DENSE_I32S) as &'static [i64],
        }
        successors { default_dest: one, case_dests: many }
    } => |op| op
        .syntax(parse, print)
        .verify(verify_cases)
        .implement(super::JUMP)
        .branches_with("default_operands", None)
        .branches_with("case_operands", Some("case_operand_segments"))
        .pattern(super::simplify::take_known_case)
        .pattern(super::simplify::take_only_edge);
}

impl Switch<'_> {
    /// The integer of each case, in the order of [`Switch::case_dests`].
    pub fn cases(self) -> impl Iterator<Item = Attr> + use<> {
        self.case_values().and_then(Attr::as_dense).into_iter().flat_map(DenseElements::iter)
    }
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let mut cases = Cases::start(parser, draft)?;
    [",", "[", "default", ":"].into_iter().try_for_each(|token| parser.expect(token))?;
    parse_successor(parser, draft, "default_operands")?;
    while parser.eat(",") {
        cases.read(parser, draft)?;
    }
    parser.expect("]")?;
    cases.finish(parser, draft)
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let switch = Switch::wrap(op);
    printer.text(" ").value(switch.flag()).text(" : ").ty(switch.flag().ty()).text(", [");
    print_successor(printer.newline().text("  default: "), switch.default_dest(), switch.default_operands());
    let targets = switch.case_dests().zip(segments(switch.case_operands(), switch.case_operand_segments()));
    for (value, (block, operands)) in switch.cases().zip(targets) {
        print_case(printer.text(",").newline().text("  "), value);
        print_successor(printer.text(": "), block, operands);
    }
    if switch.case_values().is_some() {
        printer.newline();
    }
    printer.text("]").attr_dict(op, &["case_values", "case_operand_segments"]);
}

/// Prints the bits as an unsigned number, as `mlir-opt` does, unless it could not read that number back.
fn print_case(printer: &mut OpPrinter<'_>, value: Attr) {
    match (value.as_int(), value.ty().and_then(Type::bit_width)) {
        (Some(number), Some(width @ ..64)) => _ = printer.int(number & (i64::MAX >> (63 - width))),
        _ => _ = printer.attr_without_type(value),
    }
}
