//! The sequential loop, the conditional, and the terminator.

use smallvec::smallvec;
use tenure_core::prelude::*;

use super::Roles;
use super::maps::{self, AppliedMap};
use crate::common::regions::{self, Arguments, Ranges};

const INTEGER_SET: AttrRule = AttrRule::new("IntegerSet attribute", |attr| attr.as_integer_set().is_some());

ops! {
    /// Counts from the greatest result of one map to below the least of another, carrying values along.
    For = "affine.for" {
        operands { lower_inputs: many(INDEX), upper_inputs: many(INDEX), initial: many(ANY) }
        results { results: many(ANY) }
        properties {
            lowerBoundMap: required(AFFINE_MAP) as &'static AffineMap,
            upperBoundMap: required(AFFINE_MAP) as &'static AffineMap,
            step: required(INDEX) as i64,
        }
        regions { region: one(OneBlock) }
    } => |op| regions::sequential_loop(op, for_range)
        .implement(MappedBounds(super::nests::counter))
        .implement(MakeLoop { can_stand_for: |_| true, make: super::nests::make_for })
        .syntax(parse_for, print_for)
        .implicit_terminator(Yield::def)
        .verify(verify_for)
        .verify_with(|op, roles: &mut Roles| {
            roles.verify_map(For::wrap(op).lower())?;
            roles.verify_map(For::wrap(op).upper())
        });

    /// Runs its first region if the operands lie in an integer set, and else its second, which may be empty.
    If = "affine.if" {
        operands { inputs: many(INDEX) }
        results { results: many(ANY) }
        properties { condition: required(INTEGER_SET) as &'static IntegerSet }
        regions { then_region: one(OneBlock), else_region: one(AtMostOneBlock) }
    } => |op| op
        .syntax(parse_if, print_if)
        .traits(Traits::NO_REGION_ARGUMENTS)
        .implicit_terminator(Yield::def)
        .verify(verify_if)
        .verify_with(|op, roles: &mut Roles| roles.verify(op.operands(), If::wrap(op).condition().dims as usize))
        .may_trap_unless(|op| If::wrap(op).condition().constraints.iter().all(|each| maps::is_total(each.expr)))
        .implement(Carrier::Choice)
        .region_flow(regions::choice_edges)
        .channels(&[Channel::YIELDED])
        .pattern(super::simplify::take_known_branch);

    /// Leaves a region, and hands values to the op that owns it.
    Yield = "affine.yield" {
        operands { inputs: many(ANY) }
    } => |op| op
        .format("attr-dict ($inputs^ `:` type($inputs))?")
        .traits(Traits::TERMINATOR)
        .inside(&["affine.for", "affine.if", "affine.parallel"])
        .pure();
}

impl<'a> For<'a> {
    /// The map whose greatest result is the lower bound.
    pub(super) fn lower(self) -> AppliedMap<'a> {
        AppliedMap { map: self.lowerBoundMap(), operands: self.lower_inputs() }
    }

    /// The map whose least result is the upper bound.
    pub(super) fn upper(self) -> AppliedMap<'a> {
        AppliedMap { map: self.upperBoundMap(), operands: self.upper_inputs() }
    }

    /// The counter.
    pub(crate) fn induction_variable(self) -> ValueRef<'a> {
        self.region().arguments().at(0)
    }

    /// The arguments of the body that hold the carried values.
    pub fn carried(self) -> Values<'a> {
        self.region().arguments().slice(1..)
    }
}

fn for_range(op: OpRef<'_>) -> Option<Ranges> {
    let op = For::wrap(op);
    let lower = op.lower().extreme(&op.lowerBoundMap().results, i64::max)?;
    let upper = op.upper().extreme(&op.upperBoundMap().results, i64::min)?;
    Some(smallvec![Bounds { lower, upper, step: Size::Static(op.step()) }])
}

/// The word before each bound of an `affine.for`, and the one that a map with several results needs. The operand
/// groups and the properties are in the same order.
const BOUND_WORDS: [(&str, &str); 2] = [("=", "max"), ("to", "min")];

/// Reads a number, a symbol, or a map with its operands.
fn parse_bound(parser: &mut OpParser<'_>, chooser: &str, operands: &mut OperandList) -> PResult<Attr> {
    let (position, chooses) = (parser.position(), parser.eat(chooser));
    if parser.peek() == b'%' {
        operands.push(parser.operand()?);
        return Ok(Attr::affine_map(AffineMap::new(0, 1, [AffineExpr::symbol(0)])));
    }
    let attr = parser.attr_of_type(Type::INDEX)?;
    if let Some(number) = attr.as_int() {
        return Ok(Attr::affine_map(AffineMap::constant(number)));
    }
    let map =
        attr.as_affine_map().ok_or_else(|| parser.error_at(position, "expected a number, a value or an affine map"))?;
    if map.results.len() > 1 && !chooses {
        return Err(parser.error_at(position, format!("a bound with several results requires the prefix '{chooser}'")));
    }
    *operands = maps::parse_inputs(parser, map.dims, map.symbols)?;
    Ok(attr)
}

fn print_bound(printer: &mut OpPrinter<'_>, chooser: &str, attr: Attr, operands: Values<'_>) {
    let map = attr.as_affine_map().expect("the op is verified");
    match (map.dims, map.symbols, map.results.len(), map.results[0].kind()) {
        (0, 0, 1, AffineExprKind::Constant(number)) => _ = printer.int(number),
        (0, 1, 1, AffineExprKind::Symbol(_)) => _ = printer.values(operands),
        (dims, _, count, _) => {
            if count > 1 {
                printer.text(chooser).text(" ");
            }
            maps::print_inputs(printer.attr(attr), operands, dims);
        }
    }
}

fn parse_for(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let mut arguments: Arguments<'_> = smallvec![regions::parse_argument(parser)?];
    for (index, (word, chooser)) in BOUND_WORDS.into_iter().enumerate() {
        parser.expect(word)?;
        let map = parse_bound(parser, chooser, draft.operands(Slot::Operands(index)))?;
        draft.set(Slot::Property(index), map);
    }
    let position = parser.position();
    let step = if parser.eat("step") { parser.attr_of_type(Type::INDEX)? } else { Attr::index(1) };
    if step.as_int().is_none_or(|step| step < 0) {
        return Err(parser.error_at(position, "expected the step to be a positive integer"));
    }
    draft.set("step", step);
    regions::parse_carried(parser, draft, "iter_args", "initial", &mut arguments)?;
    regions::parse_body(parser, draft, &arguments, Yield::def())?;
    parser.attr_dict(draft)
}

fn print_for(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = For::wrap(op);
    printer.text(" ").value(this.induction_variable()).argument_location(this.induction_variable());
    for (index, (word, chooser)) in BOUND_WORDS.into_iter().enumerate() {
        let map = Slot::Property(index).attr(op).expect("the op is verified");
        print_bound(printer.text(" ").text(word).text(" "), chooser, map, Slot::Operands(index).values(op));
    }
    if this.step() != 1 {
        printer.text(" step ").int(this.step());
    }
    regions::print_assignments(printer, " iter_args", this.carried(), this.initial());
    regions::print_result_types(printer, op);
    regions::print_body(printer, op, 0);
    printer.attr_dict(op, &["lowerBoundMap", "upperBoundMap", "step"]);
}

fn verify_for(op: OpRef<'_>) -> Verdict {
    let this = For::wrap(op);
    for (what, bound) in [("the lower bound map", this.lower()), ("the upper bound map", this.upper())] {
        ensure!(!bound.map.results.is_empty(), "expected {what} to have at least one result");
        bound.verify(what)?;
    }
    ensure!(this.step() >= 0, "expected the step to be a positive integer");
    regions::verify_sequential_loop(op, Type::INDEX, this.initial())
}

fn parse_if(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let (position, attr) = (parser.position(), parser.attr()?);
    let set = attr.as_integer_set().ok_or_else(|| parser.error_at(position, "expected an integer set"))?;
    draft.set("condition", attr);
    *draft.operands("inputs") = maps::parse_inputs(parser, set.dims, set.symbols)?;
    regions::parse_branches(parser, draft, Yield::def())
}

fn print_if(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    printer.text(" ").attr(Slot::Property(0).attr(op).expect("the op is verified"));
    maps::print_inputs(printer, op.operands(), If::wrap(op).condition().dims);
    regions::print_branches(printer.optional_arrow_types(op.results()), op);
    printer.attr_dict(op, &["condition"]);
}

fn verify_if(op: OpRef<'_>) -> Verdict {
    let (inputs, operands) = (If::wrap(op).condition().input_count(), op.operands().len());
    ensure!(inputs == operands, "has {operands} operands for its set, which has {inputs} dimensions and symbols");
    regions::verify_branches(op)
}
