//! The ops that end a block or name one.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{BLOCK_ADDRESS, BLOCK_TAG, LOOP};
use super::function::Func;
use super::types::{POINTER, VALUE};
use crate::common::divides_operands;
use crate::common::successors::{CASE_VALUES, Cases, parse_successor, print_successor, segments, verify_cases};

const JUMP: MakeJump = MakeJump(|dest, operands| Br::build(operands).successor(dest));

ops! {
    /// Ends a block whose end control never reaches.
    Unreachable = "llvm.unreachable" {} => |op| op
        .written("attr-dict")
        .traits(Traits::TERMINATOR | Traits::MAY_TRAP)
        .observable()
        .unordered();

    /// Goes to a block.
    Br = "llvm.br" {
        operands { dest_operands: many(VALUE) }
        properties { loop_annotation: optional(AttrRule::item(&LOOP)) }
        successors { dest: one }
    } => |op| op
        .written("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")
        .implement(JUMP)
        .branches_with("dest_operands", None);

    /// Goes to one of two blocks.
    CondBr = "llvm.cond_br" {
        operands { condition: one(I1), true_operands: many(VALUE), false_operands: many(VALUE) }
        properties { branch_weights: optional(DENSE_I32S), loop_annotation: optional(AttrRule::item(&LOOP)) }
        successors { true_dest: one, false_dest: one }
    } => |op| op
        .written(
            "$condition (`weights` `(` $branch_weights^ `)`)? `,`
             $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
             $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict",
        )
        .verify(verify_weights)
        .implement(JUMP)
        .branches_with("true_operands", None)
        .branches_with("false_operands", None);

    /// Goes to the block of the case that equals an integer, or else to the default block.
    Switch = "llvm.switch" {
        operands { flag: one(SIGNLESS_INTEGER), default_operands: many(ANY), case_operands: many(ANY) }
        properties {
            case_values: optional(CASE_VALUES),
            case_operand_segments: required(DENSE_I32S) as &'static [i64],
            branch_weights: optional(DENSE_I32S),
        }
        successors { default_dest: one, case_dests: many }
    } => |op| op
        .open()
        .syntax(parse_switch, print_switch)
        .verify(verify_cases)
        .verify(verify_weights)
        .implement(JUMP)
        .branches_with("default_operands", None)
        .branches_with("case_operands", Some("case_operand_segments"));

    /// Names its block, so that the address can be taken.
    BlockTag = "llvm.blocktag" {
        properties { tag: required(AttrRule::item(&BLOCK_TAG)) }
    } => |op| op.written("$tag attr-dict").traits(Traits::LABEL);

    /// Gives the address of the block with a tag.
    BlockAddress = "llvm.blockaddress" {
        results { result: one(POINTER) }
        properties { block_addr: required(AttrRule::item(&BLOCK_ADDRESS)) }
    } => |op| op.written("$block_addr attr-dict `:` type($result)").verify_symbols(verify_block_address).pure();

    /// Goes to the block at an address. Its edges can't be split, since the address names the block.
    IndirectBr = "llvm.indirectbr" {
        operands { address: one(POINTER), dest_operands: many(ANY) }
        properties { indbr_operand_segments: required(DENSE_I32S) as &'static [i64] }
        successors { dests: many }
    } => |op| op
        .directive(Directive { name: "Targets", parse: parse_targets, print: print_targets })
        .written(
            "$address `:` type($address) `,` custom<Targets>($dests, $dest_operands, $indbr_operand_segments) attr-dict",
        )
        .verify(verify_targets)
        .branches_with("dest_operands", Some("indbr_operand_segments"));

    /// Gives the exception that has arrived, and lists those that this block takes.
    LandingPad = "llvm.landingpad" {
        operands { clauses: many(VALUE) }
        results { result: one(VALUE) }
        properties { cleanup: optional(UNIT) }
    } => |op| op.open().syntax(parse_landing_pad, print_landing_pad).verify(verify_landing_pad);

    /// Passes an exception on to the caller.
    Resume = "llvm.resume" {
        operands { value: one(VALUE) }
    } => |op| op.written("$value attr-dict `:` type($value)").traits(Traits::TERMINATOR);
}

pub(super) fn verify_weights(op: OpRef<'_>) -> Verdict {
    let weights = op.property("branch_weights").and_then(Attr::as_ints).map_or(0, <[_]>::len);
    let successors = op.successors().len();
    ensure!(weights == 0 || weights == successors, "has {weights} branch weights for {successors} successors");
    Ok(())
}

fn parse_switch(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let mut cases = Cases::start(parser, draft)?;
    parser.expect(",")?;
    parse_successor(parser, draft, "default_operands")?;
    parser.expect("[")?;
    parser.list_until("]", |parser| cases.read(parser, draft))?;
    cases.finish(parser, draft)
}

fn print_switch(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let switch = Switch::wrap(op);
    printer.text(" ").value(switch.flag()).text(" : ").ty(switch.flag().ty()).text(", ");
    print_successor(printer, switch.default_dest(), switch.default_operands());
    printer.text(" [");
    let values = switch.case_values().and_then(Attr::as_dense).into_iter().flat_map(DenseElements::iter);
    let targets = switch.case_dests().zip(segments(switch.case_operands(), switch.case_operand_segments()));
    for (position, (value, (block, operands))) in values.zip(targets).enumerate() {
        printer.text(if position > 0 { "," } else { "" }).newline().text("  ");
        match value.as_bool() {
            Some(is_set) => _ = printer.int(-i64::from(is_set)),
            None => _ = printer.attr_without_type(value),
        }
        print_successor(printer.text(": "), block, operands);
    }
    printer.newline().text("]").attr_dict(op, &["case_values", "case_operand_segments"]);
}

fn parse_targets(parser: &mut OpParser<'_>, draft: &mut Draft, _: &[Slot]) -> PResult<()> {
    let mut counts = Vec::new();
    parser.expect("[")?;
    parser.list_until("]", |parser| parse_successor(parser, draft, "dest_operands").map(|count| counts.push(count)))?;
    draft.set("indbr_operand_segments", Attr::i32_array(&counts));
    Ok(())
}

fn print_targets(printer: &mut OpPrinter<'_>, op: OpRef<'_>, _: &[Slot]) {
    let branch = IndirectBr::wrap(op);
    printer.text("[");
    let targets = branch.dests().zip(segments(branch.dest_operands(), branch.indbr_operand_segments()));
    for (position, (block, operands)) in targets.enumerate() {
        print_successor(printer.text(if position > 0 { "," } else { "" }).newline(), block, operands);
    }
    if op.successors().len() > 0 {
        printer.newline();
    }
    printer.text("]");
}

fn verify_targets(op: OpRef<'_>) -> Verdict {
    let branch = IndirectBr::wrap(op);
    ensure!(
        divides_operands(branch.indbr_operand_segments(), branch.dests().len(), branch.dest_operands()),
        "has operand segments that don't add up to its {} successor operands",
        branch.dest_operands().len()
    );
    Ok(())
}

fn verify_block_address(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let name = BLOCK_ADDRESS.params_of(BlockAddress::wrap(op).block_addr()).map_or(Attr::UNIT, |fields| fields[0]);
    ensure!(symbols.lookup(name).is_some_and(OpRef::is::<Func>), "'{name}' does not reference an 'llvm.func'");
    Ok(())
}

fn parse_landing_pad(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.eat("cleanup") {
        draft.set("cleanup", Attr::UNIT);
    }
    while parser.eat("(") {
        if !parser.eat("filter") {
            parser.expect("catch")?;
        }
        draft.operands("clauses").push(parser.operand()?);
        draft.types("clauses").push(parser.colon_type()?);
        parser.expect(")")?;
    }
    parser.attr_dict(draft)?;
    parser.colon_type().map(|ty| draft.types("result").push(ty))
}

fn print_landing_pad(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    printer.text(if LandingPad::wrap(op).cleanup().is_some() { " cleanup " } else { " " });
    for clause in op.operands() {
        let is_filter = matches!(super::types::aggregate(clause.ty()), Some(super::types::Aggregate::Array { .. }));
        printer.text(if is_filter { "(filter " } else { "(catch " });
        printer.value(clause).text(" : ").ty(clause.ty()).text(") ");
    }
    printer.attr_dict(op, &["cleanup"]).text(": ").ty(op.result(0).ty());
}

fn verify_landing_pad(op: OpRef<'_>) -> Verdict {
    let function = op.ancestors().find_map(OpRef::cast::<Func>);
    ensure!(function.is_none_or(|it| it.personality().is_some()), "needs to be in a function with a personality");
    ensure!(LandingPad::wrap(op).cleanup().is_some() || !op.operands().is_empty(), "needs a clause or 'cleanup'");
    Ok(())
}
