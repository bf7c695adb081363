//! `cf.switch`.

use tenure_core::prelude::*;

const INTEGER: TypeRule = TypeRule::new("integer", Type::is_integer);

const INTEGER_ELEMENTS: AttrRule = AttrRule::new("integer elements attribute", |attr| {
    attr.as_dense().is_some_and(|values| !values.holds_strings() && values.ty().element_or_self().is_integer())
});

ops! {
    /// Goes to the block of the first case that equals an integer, or else to a default block.
    Switch = "cf.switch" {
        operands { flag: one(INTEGER), default_operands: many(ANY), case_operands: many(ANY) }
        properties {
            case_values: optional(INTEGER_ELEMENTS),
            case_operand_segments: required(DENSE_I32S) as &'static [i64],
        }
        successors { default_dest: one, case_dests: many }
    } => |op| op
        .syntax(parse, print)
        .verify(verify)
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
    draft.operands("flag").push(parser.operand()?);
    parser.expect(":")?;
    let (position, ty) = (parser.position(), parser.ty()?);
    if !ty.is_integer() {
        return Err(parser.error_at(position, format!("expected an integer type, but got '{ty}'")));
    }
    draft.types("flag").push(ty);
    [",", "[", "default"].into_iter().try_for_each(|token| parser.expect(token))?;
    parse_target(parser, draft, "default_operands")?;
    let (mut values, mut counts) = (Vec::new(), Vec::new());
    while parser.eat(",") {
        values.push(parse_case(parser, ty)?);
        counts.push(parse_target(parser, draft, "case_operands")? as i64);
    }
    parser.expect("]")?;
    if !values.is_empty() {
        let elements = DenseElements::from_values(Type::vector(&[values.len() as i64], ty), &values);
        let elements = elements.ok_or_else(|| parser.error_at(position, format!("cannot hold cases of '{ty}'")))?;
        draft.set("case_values", elements.into());
    }
    draft.set("case_operand_segments", Attr::i32_array(&counts));
    parser.attr_dict(draft)
}

/// Reads a case's integer, which wraps around to the width of `ty`.
fn parse_case(parser: &mut OpParser<'_>, ty: Type) -> PResult<Attr> {
    let position = parser.position();
    let value = parser.attr_of_type(Type::integer(ty.bit_width().unwrap_or(0).max(64)))?.as_big_int();
    value.map(|value| Attr::big_int(&value, ty)).ok_or_else(|| parser.error_at(position, "expected an integer"))
}

/// Reads `: ^block(values : types)`, and gives the number of values.
fn parse_target(parser: &mut OpParser<'_>, draft: &mut Draft, group: &str) -> PResult<usize> {
    parser.expect(":")?;
    draft.op.successors.push(parser.successor()?);
    if !parser.eat("(") {
        return Ok(0);
    }
    let (position, operands) = (parser.position(), parser.operands()?);
    parser.expect(":")?;
    let types = parser.type_list()?;
    if types.len() != operands.len() {
        return Err(
            parser.error_at(position, format!("{} operands present, but expected {}", operands.len(), types.len()))
        );
    }
    draft.operands(group).extend_from_slice(&operands);
    draft.types(group).extend(types);
    parser.expect(")").map(|()| operands.len())
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let switch = Switch::wrap(op);
    printer.text(" ").value(switch.flag()).text(" : ").ty(switch.flag().ty()).text(", [");
    print_target(printer.newline().text("  default"), switch.default_dest(), switch.default_operands());
    let mut rest = switch.case_operands();
    for ((value, block), &count) in switch.cases().zip(switch.case_dests()).zip(switch.case_operand_segments()) {
        print_case(printer.text(",").newline().text("  "), value);
        print_target(printer, block, rest.slice(..count as usize));
        rest = rest.slice(count as usize..);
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

fn print_target(printer: &mut OpPrinter<'_>, block: BlockRef<'_>, values: Values<'_>) {
    printer.text(": ").successor(block);
    if !values.is_empty() {
        printer.text("(").values(values).text(" : ").types(values.types()).text(")");
    }
}

fn verify(op: OpRef<'_>) -> Verdict {
    let switch = Switch::wrap(op);
    let (counts, cases) = (switch.case_operand_segments(), switch.case_dests().len());
    ensure!(
        crate::common::divides_operands(counts, cases, switch.case_operands()),
        "'case_operand_segments' must divide the case operands among the {cases} cases"
    );
    let values = switch.case_values().and_then(Attr::as_dense);
    let given = values.map_or(0, DenseElements::len);
    ensure!(given == cases as u64, "has {given} case values, but {cases} case destinations");
    let flag = switch.flag().ty();
    let case = values.map_or(flag, |values| values.ty().element_or_self());
    ensure!(flag == case, "'flag' type ('{flag}') should match case value type ('{case}')");
    Ok(())
}
