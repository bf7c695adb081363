//! Ops that run one of their regions once, and the terminator that they share with the sequential loops.

use tenure_core::prelude::*;

use super::simplify;
use crate::common::regions::{self, choice_edges, verify_same_types};

ops! {
    /// Leaves a region, and hands values to the op that owns it.
    Yield = "scf.yield" {
        operands { inputs: many(ANY) }
    } => |op| op
        .format("attr-dict ($inputs^ `:` type($inputs))?")
        .traits(Traits::TERMINATOR)
        .inside(&["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"])
        .pure();

    /// Runs its first region if the condition holds, and else its second, which may be empty.
    If = "scf.if" {
        operands { condition: one(I1) }
        results { results: many(ANY) }
        regions { then_region: one(OneBlock), else_region: one(AtMostOneBlock) }
    } => |op| op
        .syntax(parse_if, print_if)
        .traits(Traits::NO_REGION_ARGUMENTS)
        .implicit_terminator(Yield::def)
        .verify(regions::verify_branches)
        .implement(Carrier::Choice)
        .region_flow(choice_edges)
        .enters_on("condition")
        .channels(&[Channel::YIELDED])
        .pattern(simplify::take_known_branch)
        .pattern(simplify::drop_empty_else);

    /// Runs the region of the case that equals an index, or else the default region.
    IndexSwitch = "scf.index_switch" {
        operands { selector: one(INDEX) }
        results { results: many(ANY) }
        properties { cases: required(DENSE_I64S) as &'static [i64] }
        regions { default_region: one(OneBlock), case_regions: many(OneBlock) }
    } => |op| op
        .syntax(parse_switch, print_switch)
        .traits(Traits::NO_REGION_ARGUMENTS)
        .implicit_terminator(Yield::def)
        .verify(verify_switch)
        .implement(Carrier::Choice)
        .region_flow(choice_edges)
        .channels(&[Channel::YIELDED])
        .pattern(simplify::take_known_case);

    /// Runs a region that may have several blocks.
    ExecuteRegion = "scf.execute_region" {
        results { results: many(ANY) }
        properties { no_inline: optional(UNIT) }
        regions { region: one(AnyBlocks) }
    } => |op| op
        .syntax(parse_execute_region, print_execute_region)
        .traits(Traits::NO_REGION_ARGUMENTS)
        .verify(verify_execute_region)
        .implement(Carrier::Choice)
        .region_flow(choice_edges)
        .channels(&[Channel::YIELDED])
        .pattern(simplify::run_in_place);
}

fn parse_if(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("condition").push(parser.operand()?);
    regions::parse_branches(parser, draft, Yield::def())
}

fn print_if(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    regions::print_result_types(printer.text(" ").value(op.operand(0)), op);
    regions::print_branches(printer, op);
    printer.attr_dict(op, &[]);
}

fn parse_switch(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("selector").push(parser.operand()?);
    parser.attr_dict(draft)?;
    if parser.eat("->") {
        *draft.types("results") = parser.type_list()?;
    }
    let mut cases = Vec::new();
    while parser.eat("case") {
        cases.push(parser.integer()?);
        draft.op.regions.push(parser.region(&[])?);
    }
    draft.set("cases", Attr::i64_array(&cases));
    parser.expect("default")?;
    regions::parse_body(parser, draft, &[], Yield::def())?;
    // The default is written last, but is the first region.
    draft.op.regions.rotate_right(1);
    Ok(())
}

fn print_switch(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let switch = IndexSwitch::wrap(op);
    printer.text(" ").value(switch.selector()).attr_dict(op, &["cases"]);
    if !op.results().is_empty() {
        printer.text(" -> ").types(op.results().types());
    }
    printer.text(" ");
    for (&case, region) in switch.cases().iter().zip(switch.case_regions()) {
        printer.newline().text("case ").int(case).text(" ").region(region, RegionStyle::FULL);
    }
    let default = switch.default_region();
    printer.newline().text("default ").region(default, RegionStyle::for_format(default));
}

fn verify_switch(op: OpRef<'_>) -> Verdict {
    let switch = IndexSwitch::wrap(op);
    let (mut cases, count) = (switch.cases().to_vec(), switch.case_regions().len());
    ensure!(cases.len() == count, "has {count} case regions but {} case values", cases.len());
    cases.sort_unstable();
    if let Some(pair) = cases.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(format!("has duplicate case value: {}", pair[0]));
    }
    regions::verify_yields(op)
}

fn parse_execute_region(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    *draft.types("results") = parser.optional_arrow_types()?;
    if parser.eat("no_inline") {
        draft.set("no_inline", Attr::UNIT);
    }
    draft.op.regions.push(parser.region(&[])?);
    parser.attr_dict(draft)
}

fn print_execute_region(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let flag = if ExecuteRegion::wrap(op).no_inline().is_some() { " no_inline " } else { " " };
    printer.optional_arrow_types(op.results()).text(flag).region(op.region(0), RegionStyle::FULL);
    printer.attr_dict(op, &["no_inline"]);
}

fn verify_execute_region(op: OpRef<'_>) -> Verdict {
    ensure!(!op.region(0).is_empty(), "region needs to have at least one block");
    let mut yields = op.region(0).exits().filter(|exit| exit.is::<Yield>());
    yields.try_for_each(|exit| verify_same_types(("yielded values", exit.operands()), ("results", op.results())))
}
