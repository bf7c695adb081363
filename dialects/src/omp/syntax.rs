//! The custom forms of teams and their loops.

use tenure_core::prelude::*;

use super::{LoopNest, Parallel, REDUCTION};
use crate::common::regions::{self, Arguments};

pub(super) fn parse_clauses(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let is_team = std::ptr::eq(draft.op.def, Parallel::def());
    loop {
        if is_team && draft.operands("if_expr").is_empty() && parser.eat("if") {
            *draft.operands("if_expr") = parser.operands_in("(", ")")?;
        } else if is_team && draft.operands("num_threads").is_empty() && parser.eat("num_threads") {
            parser.expect("(")?;
            draft.operands("num_threads").push(parser.operand()?);
            draft.types("num_threads").push(parser.colon_type()?);
            parser.expect(")")?;
        } else if !is_team && draft.get("nowait").is_none() && parser.eat("nowait") {
            draft.set("nowait", Attr::UNIT);
        } else {
            break;
        }
    }
    let arguments = if parser.eat("reduction") { parse_reductions(parser, draft)? } else { Arguments::new() };
    if let Some(clause) = parser.peek_keyword() {
        return Err(parser.error(format!("the clause '{clause}' is read only in generic form")));
    }
    draft.op.regions.push(parser.region(&arguments)?);
    parser.attr_dict(draft)
}

/// Reads `(byref @sum %variable -> %share, ... : types)`.
fn parse_reductions<'s>(parser: &mut OpParser<'s>, draft: &mut Draft) -> PResult<Arguments<'s>> {
    let (mut arguments, mut flags, mut names) = (Arguments::new(), Vec::new(), Vec::new());
    parser.expect("(")?;
    parser.list_until(":", |parser| {
        flags.push(i64::from(parser.eat("byref")));
        names.push(parser.attr()?);
        draft.operands("reduction_vars").push(parser.operand()?);
        parser.expect("->")?;
        parser.argument().map(|argument| arguments.push(argument))
    })?;
    let types = parser.type_list()?;
    arguments.iter_mut().zip(&types).for_each(|(argument, &ty)| argument.ty = ty);
    *draft.types("reduction_vars") = types;
    draft.set("reduction_byref", Attr::int_array(flags, Type::I1));
    draft.set("reduction_syms", Attr::array(&names));
    parser.expect(")").map(|()| arguments)
}

pub(super) fn print_clauses(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    if let Some(team) = op.cast::<Parallel>() {
        if let Some(condition) = team.if_expr() {
            printer.text(" if(").value(condition).text(")");
        }
        if let Some(count) = team.num_threads() {
            printer.text(" num_threads(").value(count).text(" : ").ty(count.ty()).text(")");
        }
    } else if op.property("nowait").is_some() {
        printer.text(" nowait");
    }
    let variables = op.values("reduction_vars");
    if let Some(names) = op.property("reduction_syms").and_then(Attr::as_array).filter(|_| !variables.is_empty()) {
        let flags = op.property("reduction_byref").and_then(Attr::as_ints).unwrap_or_default();
        printer.text(" reduction(").list(
            variables.zip(op.region(0).arguments()).zip(0..),
            |printer, ((outer, share), at)| {
                printer.text(if flags.get(at).is_some_and(|&flag| flag != 0) { "byref " } else { "" });
                printer.attr(names[at]).text(" ").value(outer).text(" -> ").value(share)
            },
        );
        printer.text(" : ").types(variables.types()).text(")");
    }
    printer.text(" ").region(op.region(0), RegionStyle::without_arguments(true));
    printer.attr_dict(op, &["nowait", REDUCTION[1], REDUCTION[2]]);
}

pub(super) fn parse_nest(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let (mut variables, ty) = (regions::parse_induction_variables(parser)?, parser.colon_type()?);
    variables.iter_mut().for_each(|variable| variable.ty = ty);
    for (group, word) in [("lower", "="), ("upper", "to"), ("step", "step")] {
        if group == "step" && parser.eat("inclusive") {
            draft.set("loop_inclusive", Attr::UNIT);
        }
        parser.expect(word)?;
        *draft.operands(group) = parser.operands_in("(", ")")?;
        *draft.types(group) = variables.iter().map(|_| ty).collect();
    }
    if parser.eat("collapse") {
        parser.expect("(")?;
        Some(parser.integer()?)
            .filter(|&count| count != 1)
            .inspect(|&count| draft.set("collapse_num_loops", Attr::i64(count)));
        parser.expect(")")?;
    }
    if parser.eat("tiles") {
        let mut sizes = Vec::new();
        parser.expect("(")?;
        parser.list_until(")", |parser| parser.integer().map(|size| sizes.push(size)))?;
        draft.set("tile_sizes", Attr::i64_array(&sizes));
    }
    draft.op.regions.push(parser.region(&variables)?);
    parser.attr_dict(draft)
}

pub(super) fn print_nest(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = LoopNest::wrap(op);
    printer.text(" (").values(this.region().arguments()).text(") : ").ty(op.operand(0).ty());
    printer.text(" = (").values(this.lower()).text(") to (").values(this.upper());
    printer.text(if this.loop_inclusive().is_some() { ") inclusive step (" } else { ") step (" });
    printer.values(this.step()).text(")");
    if this.collapse_num_loops() > 1 {
        printer.text(" collapse(").int(this.collapse_num_loops()).text(")");
    }
    if let Some(sizes) = this.tile_sizes() {
        printer.text(" tiles(").list(sizes.iter().copied(), OpPrinter::int).text(")");
    }
    printer.text(" ").region(this.region(), RegionStyle::without_arguments(true));
    printer.attr_dict(op, &["collapse_num_loops", "loop_inclusive", "tile_sizes"]);
}
