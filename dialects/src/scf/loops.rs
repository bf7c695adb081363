//! The sequential loops.

use smallvec::smallvec;
use tenure_core::prelude::*;

use super::Yield;
use crate::common::regions::{self, Arguments, Ranges, verify_same_types};

ops! {
    /// Counts from a lower bound to below an upper one, carrying values from each iteration to the next.
    For = "scf.for" {
        operands {
            lower: one(SIGNLESS_INTEGER_OR_INDEX),
            upper: one(SIGNLESS_INTEGER_OR_INDEX),
            step: one(SIGNLESS_INTEGER_OR_INDEX),
            initial: many(ANY),
        }
        results { results: many(ANY) }
        properties { unsignedCmp: optional(UNIT) }
        regions { region: one(OneBlock) }
    } => |op| regions::sequential_loop(op, for_range)
        .implement(MakeLoop { can_stand_for: |op| !For::wrap(op).is_unsigned(), make: super::nests::make_for })
        .syntax(parse_for, print_for)
        .same_type(&["lower", "upper", "step"])
        .implicit_terminator(Yield::def)
        .verify(|op| regions::verify_sequential_loop(op, op.operand(0).ty(), For::wrap(op).initial()));

    /// Runs its first region, and for as long as that says so, its second and then the first again.
    While = "scf.while" {
        operands { initial: many(ANY) }
        results { results: many(ANY) }
        regions { before: one(OneBlock), after: one(OneBlock) }
    } => |op| op
        .syntax(parse_while, print_while)
        // It may never end.
        .traits(Traits::MAY_TRAP)
        .verify(verify_while)
        .implement(Loop { parallel: false, bounds: |_| None })
        .implement(Carrier::Loop)
        .region_flow(while_edges)
        .channels(super::simplify::WHILE_CHANNELS)
        .pattern(crate::common::inlining::run_until_test);

    /// Hands values to the second region of an `scf.while` if the condition holds, and else to its results.
    Condition = "scf.condition" {
        operands { condition: one(I1), inputs: many(ANY) }
    } => |op| op
        .format("`(` $condition `)` attr-dict ($inputs^ `:` type($inputs))?")
        .traits(Traits::TERMINATOR)
        .inside(&["scf.while"])
        .pure();
}

impl<'a> For<'a> {
    /// The counter.
    pub(crate) fn induction_variable(self) -> ValueRef<'a> {
        self.region().arguments().at(0)
    }

    /// The arguments of the body that hold the carried values.
    pub fn carried(self) -> Values<'a> {
        self.region().arguments().slice(1..)
    }

    /// Whether the counter is compared with the upper bound as an unsigned number.
    pub(crate) fn is_unsigned(self) -> bool {
        self.unsignedCmp().is_some()
    }
}

/// [`Bounds`] speak of signed numbers that don't wrap, so a loop that counts otherwise has none.
fn for_range(op: OpRef<'_>) -> Option<Ranges> {
    let op = For::wrap(op);
    let range = Bounds { lower: op.lower().into(), upper: op.upper().into(), step: op.step().into() };
    let width = op.lower().ty().bit_width().or(op.lower().body().index_width()).unwrap_or(64);
    let is_natural = |size: Size| size.as_static().is_some_and(|number| number >= 0);
    let is_signed = !op.is_unsigned() || [range.lower, range.upper, range.step].into_iter().all(is_natural);
    if !(2..=64).contains(&width) || !is_signed {
        return None;
    }
    let end = || {
        Some(
            i128::from(range.lower.as_static()?)
                + i128::from(range.step.as_static()?) * i128::from(range.trip_count()?),
        )
    };
    end().is_none_or(|end| end < 1 << (width - 1)).then(|| smallvec![range])
}

fn parse_for(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.eat("unsigned") {
        draft.set("unsignedCmp", Attr::UNIT);
    }
    let mut arguments: Arguments<'_> = smallvec![parser.argument()?];
    for (group, word) in ["=", "to", "step"].into_iter().enumerate() {
        parser.expect(word)?;
        draft.operands(Slot::Operands(group)).push(parser.operand()?);
    }
    regions::parse_carried(parser, draft, "iter_args", "initial", &mut arguments)?;
    if parser.eat(":") {
        arguments[0].ty = parser.ty()?;
    }
    (0..3).for_each(|group| draft.types(Slot::Operands(group)).push(arguments[0].ty));
    regions::parse_body(parser, draft, &arguments, Yield::def())?;
    parser.attr_dict(draft)
}

fn print_for(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = For::wrap(op);
    printer.text(if this.is_unsigned() { " unsigned " } else { " " }).value(this.induction_variable());
    printer.text(" = ").value(this.lower()).text(" to ").value(this.upper()).text(" step ").value(this.step());
    regions::print_assignments(printer, " iter_args", this.carried(), this.initial());
    regions::print_result_types(printer, op);
    if !this.lower().ty().is_index() {
        printer.text("  : ").ty(this.lower().ty());
    }
    regions::print_body(printer, op, 0);
    printer.attr_dict(op, &["unsignedCmp"]);
}

fn parse_while(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let mut arguments = Arguments::new();
    if parser.peek() == b'(' {
        *draft.operands("initial") = regions::parse_assignments(parser, &mut arguments)?;
    }
    parser.expect(":")?;
    let (position, signature) = (parser.position(), parser.function_type()?);
    if signature.inputs.len() != arguments.len() {
        let message = format!("expected {} input types, got {}", arguments.len(), signature.inputs.len());
        return Err(parser.error_at(position, message));
    }
    arguments.iter_mut().zip(signature.inputs.iter()).for_each(|(argument, &ty)| argument.ty = ty);
    draft.types("initial").extend_from_slice(&signature.inputs);
    draft.types("results").extend_from_slice(&signature.results);
    draft.op.regions.push(parser.region(&arguments)?);
    parser.expect("do")?;
    draft.op.regions.push(parser.region(&[])?);
    parser.attr_dict_with_keyword(draft)
}

fn print_while(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = While::wrap(op);
    regions::print_assignments(printer, " ", this.before().arguments(), this.initial());
    printer.text(" : ").functional_type(this.initial(), op.results());
    printer.text(" ").region(this.before(), RegionStyle::without_arguments(true));
    printer.text(" do ").region(this.after(), RegionStyle::FULL).attr_dict_with_keyword(op, &[]);
}

fn verify_while(op: OpRef<'_>) -> Verdict {
    let this = While::wrap(op);
    let last = |index| op.region(index).entry().and_then(BlockRef::last);
    let Some(condition) = last(0).and_then(OpRef::cast::<Condition>) else {
        return Err("expects the 'before' region to terminate with 'scf.condition'".into());
    };
    let Some(repeat) = last(1).and_then(OpRef::cast::<Yield>) else {
        return Err("expects the 'after' region to terminate with 'scf.yield'".into());
    };
    let (before, passed) = (("'before' arguments", this.before().arguments()), ("passed values", condition.inputs()));
    verify_same_types(("initial values", this.initial()), before)?;
    verify_same_types(("yielded values", repeat.inputs()), before)?;
    verify_same_types(passed, ("'after' arguments", this.after().arguments()))?;
    verify_same_types(passed, ("results", op.results()))
}

fn while_edges(op: OpRef<'_>) -> RegionEdges {
    let (parent, before, after) = (FlowPoint::Parent, FlowPoint::Region(0), FlowPoint::Region(1));
    let (carried, passed) = (op.operands().len(), op.results().len());
    smallvec![
        RegionEdge::new(parent, before, carried),
        RegionEdge::new(before, parent, passed).starting_at(1, 0),
        RegionEdge::new(before, after, passed).starting_at(1, 0),
        RegionEdge::new(after, before, carried),
    ]
}
