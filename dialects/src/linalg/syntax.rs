//! The pieces of syntax that the structured ops share.

use tenure_core::prelude::*;

use super::{INPUTS, OUTPUTS, payload};

/// Reads `<{properties}> {attributes} ins(...) outs(...)`, each of which may be absent.
#[inline]
pub(super) fn parse_operands(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.peek() == b'<' {
        parser.property_dict(draft)?;
    }
    parser.attr_dict(draft)?;
    for (keyword, group) in [("ins", INPUTS), ("outs", OUTPUTS)] {
        if parser.eat(keyword) {
            parser.expect("(")?;
            let (position, operands) = (parser.position(), parser.operands()?);
            parser.expect(":")?;
            let types = parser.type_list()?;
            if operands.len() != types.len() {
                return Err(parser.error_at(position, format!("{} operands but {} types", operands.len(), types.len())));
            }
            parser.expect(")")?;
            (*draft.operands(group), *draft.types(group)) = (operands, types);
        }
    }
    Ok(())
}

/// Prints ` ins(...) outs(...)`, without a group that is empty.
#[inline]
pub(super) fn print_operands(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    for (open, group) in [(" ins(", INPUTS), (" outs(", OUTPUTS)] {
        let values = group.values(op);
        if !values.is_empty() {
            printer.text(open).values(values).text(" : ").types(values.types()).text(")");
        }
    }
}

/// Reads `-> types`, if it is there.
#[inline]
pub(super) fn parse_results(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.eat("->") {
        *draft.types(Slot::Results(0)) = parser.result_types()?;
    }
    Ok(())
}

/// The types of the operands that have been read.
#[inline]
pub(super) fn operand_types(draft: &mut Draft) -> TypeList {
    let mut types = TypeList::from_slice(draft.types(INPUTS));
    types.extend_from_slice(draft.types(OUTPUTS));
    types
}

/// Gives the op the payload that its custom form leaves out.
pub(super) fn imply_payload(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let types = operand_types(draft);
    payload::add(&mut parser.rewriter(), &mut draft.op, &types)
        .map_err(|error| parser.error_at(draft.position(), format!("custom op '{}' {error}", draft.op.def.name())))
}

/// Reads the form of a named op: `{attributes} ins(...) outs(...) -> types`.
pub(super) fn parse_named(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    parse_operands(parser, draft)?;
    parser.attr_dict(draft)?;
    parse_results(parser, draft)?;
    imply_payload(parser, draft)
}

/// Prints the form of a named op, without the properties in `written`.
pub(super) fn print_named(printer: &mut OpPrinter<'_>, op: OpRef<'_>, written: &[&str]) {
    printer.attr_dict(op, written);
    print_operands(printer, op);
    printer.optional_arrow_types(op.results());
}

/// Reads `indexing_maps = [...]`, if it is there.
pub(super) fn parse_maps(parser: &mut OpParser<'_>) -> PResult<Option<Attr>> {
    if !parser.eat("indexing_maps") {
        return Ok(None);
    }
    parser.expect("=")?;
    parser.attr().map(Some)
}

/// Prints ` indexing_maps = [...]`, unless they are `default`, and then the form of a named op.
pub(super) fn print_with_maps(printer: &mut OpPrinter<'_>, op: OpRef<'_>, default: Option<Attr>) {
    if let Some(maps) = op.property("indexing_maps").filter(|&maps| Some(maps) != default) {
        printer.text(" indexing_maps = ").attr(maps);
    }
    print_named(printer, op, &["indexing_maps", "kind"]);
}

/// Reads `ins(...) outs(...) list = [...] {attributes}`, where the outputs imply the results.
pub(super) fn parse_with_list(parser: &mut OpParser<'_>, draft: &mut Draft, list: Option<&str>) -> PResult<()> {
    parse_operands(parser, draft)?;
    let tensors = draft.types(OUTPUTS).iter().copied().filter(|ty| ty.as_tensor().is_some()).collect();
    *draft.types(Slot::Results(0)) = tensors;
    if let Some(name) = list {
        parser.expect(name)?;
        parser.expect("=")?;
        draft.set(name, Attr::i64_array(&parser.integers()?));
    }
    parser.attr_dict(draft)
}

/// Prints what [`parse_with_list`] reads.
pub(super) fn print_with_list(printer: &mut OpPrinter<'_>, op: OpRef<'_>, list: Option<&str>) {
    print_operands(printer, op);
    if let Some(name) = list {
        let values = op.property(name).and_then(Attr::as_ints).unwrap_or_default();
        printer.text(" ").text(name).text(" = ").integers(values).text(" ");
    }
    printer.attr_dict(op, list.as_slice());
}

/// Names the payload's arguments `in` and `output`, and the first result `result`.
pub(super) fn name_payload(op: Declaration, output: &'static str, result: Option<&'static str>) -> Declaration {
    op.name_values(move |op, set| {
        if let Some((value, name)) = op.results().first().zip(result) {
            set(value, name);
        }
        let inputs = INPUTS.values(op).len();
        for (index, argument) in op.region(0).arguments().enumerate() {
            set(argument, if index < inputs { "in" } else { output });
        }
    })
}
