//! What the loops and conditionals of several dialects share: syntax, checks and control flow.

use smallvec::SmallVec;
use tenure_core::prelude::*;

/// The arguments that an op's own syntax declares for its region.
pub(crate) type Arguments<'s> = SmallVec<[RegionArgument<'s>; 4]>;

/// The range of each induction variable of a loop.
pub(crate) type Ranges = SmallVec<[Bounds; 2]>;

/// Reads `%name`, and a location if one follows.
pub(crate) fn parse_argument<'s>(parser: &mut OpParser<'s>) -> PResult<RegionArgument<'s>> {
    let mut argument = parser.argument()?;
    argument.location = parser.optional_location()?.unwrap_or(argument.location);
    Ok(argument)
}

/// Reads `(%i, %j)`.
pub(crate) fn parse_induction_variables<'s>(parser: &mut OpParser<'s>) -> PResult<Arguments<'s>> {
    let mut variables = Arguments::new();
    parser.expect("(")?;
    parser.list_until(")", |parser| parse_argument(parser).map(|variable| variables.push(variable)))?;
    Ok(variables)
}

/// Reads `(%argument = %initial, ...)`, adds to `arguments`, and returns the initial values.
pub(crate) fn parse_assignments<'s>(parser: &mut OpParser<'s>, arguments: &mut Arguments<'s>) -> PResult<OperandList> {
    let mut initial = OperandList::new();
    parser.expect("(")?;
    parser.list_until(")", |parser| {
        arguments.push(parse_argument(parser)?);
        parser.expect("=")?;
        parser.operand().map(|operand| initial.push(operand))
    })?;
    Ok(initial)
}

/// Reads `keyword(%argument = %initial, ...) -> types`, if it is there, into the operand group `group` and the
/// results, and adds to `arguments`.
pub(crate) fn parse_carried<'s>(
    parser: &mut OpParser<'s>,
    draft: &mut Draft,
    keyword: &str,
    group: &str,
    arguments: &mut Arguments<'s>,
) -> PResult<()> {
    if !parser.eat(keyword) {
        return Ok(());
    }
    let (position, first) = (parser.position(), arguments.len());
    let initial = parse_assignments(parser, arguments)?;
    let types = parser.optional_arrow_types()?;
    if types.len() != initial.len() {
        return Err(parser.error_at(position, "mismatch in number of loop-carried values and defined values"));
    }
    arguments[first..].iter_mut().zip(&types).for_each(|(argument, &ty)| argument.ty = ty);
    *draft.operands(group) = initial;
    draft.types(group).clone_from(&types);
    *draft.types(Slot::AllResults) = types;
    Ok(())
}

/// Prints `prefix(%argument = %initial, ...)`, unless there are no values.
pub(crate) fn print_assignments(printer: &mut OpPrinter<'_>, prefix: &str, arguments: Values<'_>, initial: Values<'_>) {
    if !initial.is_empty() {
        printer.text(prefix).text("(");
        printer.list(arguments.zip(initial), |printer, (name, value)| printer.value(name).text(" = ").value(value));
        printer.text(")");
    }
}

/// Prints ` -> (types)`, unless the op has no results.
pub(crate) fn print_result_types(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    if !op.results().is_empty() {
        printer.text(" -> (").types(op.results().types()).text(")");
    }
}

/// Reads the op's next region, which may leave out its `terminator`.
pub(crate) fn parse_body<'s>(
    parser: &mut OpParser<'s>,
    draft: &mut Draft,
    arguments: &[RegionArgument<'s>],
    terminator: &'static OpDef,
) -> PResult<()> {
    let region = parser.region(arguments)?;
    parser.ensure_terminator(region, terminator, draft);
    draft.op.regions.push(region);
    Ok(())
}

/// Prints a region without its arguments, and without its terminator unless the op has results.
pub(crate) fn print_body(printer: &mut OpPrinter<'_>, op: OpRef<'_>, index: usize) {
    printer.text(" ").region(op.region(index), RegionStyle::without_arguments(!op.results().is_empty()));
}

/// Reads `-> types { ... } else { ... } {attributes}`, of which only the first region is required.
pub(crate) fn parse_branches(parser: &mut OpParser<'_>, draft: &mut Draft, terminator: &'static OpDef) -> PResult<()> {
    *draft.types(Slot::AllResults) = parser.optional_arrow_types()?;
    parse_body(parser, draft, &[], terminator)?;
    if parser.eat("else") {
        parse_body(parser, draft, &[], terminator)?;
    }
    parser.attr_dict(draft)
}

/// Prints `{ ... } else { ... }`.
pub(crate) fn print_branches(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    print_body(printer, op, 0);
    if !op.region(1).is_empty() {
        print_body(printer.text(" else"), op, 1);
    }
}

/// Checks that two lists of values, each with its description, have the same types.
pub(crate) fn verify_same_types((left, lefts): (&str, Values<'_>), (right, rights): (&str, Values<'_>)) -> Verdict {
    ensure!(lefts.len() == rights.len(), "has {} {left} but {} {right}", lefts.len(), rights.len());
    for (index, (one, other)) in lefts.types().zip(rights.types()).enumerate() {
        ensure!(one == other, "has '{one}' at position {index} of its {left}, but '{other}' in its {right}");
    }
    Ok(())
}

/// The operands of the op that ends `region`.
pub(crate) fn yielded(region: RegionRef<'_>) -> Option<Values<'_>> {
    Some(region.last()?.last()?.operands())
}

/// Checks that each region that has a block yields the op's result types.
pub(crate) fn verify_yields(op: OpRef<'_>) -> Verdict {
    let check = |values| verify_same_types(("yielded values", values), ("results", op.results()));
    op.regions().filter_map(yielded).try_for_each(check)
}

/// Checks an op with a `then` region and an `else` region that may be empty.
pub(crate) fn verify_branches(op: OpRef<'_>) -> Verdict {
    ensure!(op.results().is_empty() || !op.region(1).is_empty(), "must have an else block if defining values");
    verify_yields(op)
}

/// Checks that the body's arguments are `count` induction variables of type `ty`, and then match `carried`.
pub(crate) fn verify_loop_arguments(op: OpRef<'_>, count: usize, ty: Type, carried: Values<'_>) -> Verdict {
    let arguments = op.region(0).arguments();
    let expected = count + carried.len();
    ensure!(arguments.len() == expected, "expects its body to have {expected} arguments, not {}", arguments.len());
    ensure!(arguments.slice(..count).types().all(|own| own == ty), "expects induction variables of type '{ty}'");
    verify_same_types(("initial values", carried), ("carried arguments", arguments.slice(count..)))
}

/// Checks a sequential loop with one induction variable. It does not rely on the edges, which may be fewer.
pub(crate) fn verify_sequential_loop(op: OpRef<'_>, counter: Type, initial: Values<'_>) -> Verdict {
    verify_same_types(("initial values", initial), ("results", op.results()))?;
    verify_loop_arguments(op, 1, counter, initial)?;
    verify_yields(op)
}

/// The edges of an op that runs exactly one of its regions, or none if it chooses an empty one.
pub(crate) fn choice_edges(op: OpRef<'_>) -> RegionEdges {
    let mut edges = RegionEdges::new();
    for (index, region) in op.regions().enumerate() {
        if region.is_empty() {
            edges.push(RegionEdge::new(FlowPoint::Parent, FlowPoint::Parent, 0));
        } else {
            edges.push(RegionEdge::new(FlowPoint::Parent, FlowPoint::Region(index), 0));
            edges.push(RegionEdge::new(FlowPoint::Region(index), FlowPoint::Parent, op.results().len()));
        }
    }
    edges
}

/// Which numbers of iterations a loop may have.
#[derive(Clone, Copy)]
struct Trips {
    none: bool,
    some: bool,
    several: bool,
}

impl Trips {
    const UNKNOWN: Self = Self { none: true, some: true, several: true };
    const ONCE: Self = Self { none: false, some: true, several: false };
    const NEVER: Self = Self { none: true, some: false, several: false };

    fn of(range: &Bounds) -> Self {
        match (range.lower, range.upper) {
            (Size::Static(lower), Size::Static(upper)) if lower < upper => {
                let second = range.step.as_static().and_then(|step| lower.checked_add(step));
                Self { several: second.is_none_or(|second| second < upper), ..Self::ONCE }
            }
            (Size::Static(_), Size::Static(_)) => Self::NEVER,
            (lower, upper) if lower == upper => Self::NEVER,
            _ => Self::UNKNOWN,
        }
    }

    fn times(self, other: Self) -> Self {
        let some = self.some && other.some;
        Self { none: self.none || other.none, some, several: some && (self.several || other.several) }
    }
}

/// The edges that `ranges` leave possible, for a loop that carries its last `carried` operands through the last
/// arguments of its body to its results.
fn loop_edges(op: OpRef<'_>, ranges: Option<Ranges>, carried: usize) -> RegionEdges {
    let trips = ranges.map_or(Trips::UNKNOWN, |ranges| ranges.iter().map(Trips::of).fold(Trips::ONCE, Trips::times));
    // Buffers that no edge passes on would count as escaped, and so never be freed.
    let trips = if !trips.some && op.results().types().any(Type::is_memref) { Trips::UNKNOWN } else { trips };
    let (initial, argument) = (op.operands().len() - carried, op.region(0).arguments().len() - carried);
    let (parent, body) = (FlowPoint::Parent, FlowPoint::Region(0));
    let all = [
        (trips.none, RegionEdge::new(parent, parent, carried).starting_at(initial, 0)),
        (trips.some, RegionEdge::new(parent, body, carried).starting_at(initial, argument)),
        (trips.several, RegionEdge::new(body, body, carried).starting_at(0, argument)),
        (trips.some, RegionEdge::new(body, parent, carried)),
    ];
    all.into_iter().filter_map(|(possible, edge)| possible.then_some(edge)).collect()
}

fn ranges_of(op: OpRef<'_>) -> Option<Ranges> {
    (op.interface::<Loop>()?.bounds)(op)
}

/// Declares a loop whose iterations run in order, each handing its yielded values to the next.
pub(crate) fn sequential_loop(op: Declaration, bounds: fn(OpRef<'_>) -> Option<Ranges>) -> Declaration {
    op.traits(Traits::STACK_SCOPE)
        .implement(Loop { parallel: false, bounds })
        .implement(Carrier::Loop)
        .channels(&[Channel::CARRIED])
        .pattern(super::inlining::take_invariant_results)
        .pattern(super::inlining::unroll_trivial_loop)
        .region_flow(|op| loop_edges(op, ranges_of(op), op.results().len()))
        .may_trap_unless(has_positive_steps)
}

/// Declares a loop whose iterations run in any order. Its results combine the values of all iterations, so they are
/// no copy of any one value, and the edges pass nothing on.
pub(crate) fn parallel_loop(op: Declaration, bounds: fn(OpRef<'_>) -> Option<Ranges>) -> Declaration {
    op.traits(Traits::STACK_SCOPE)
        .implement(Loop { parallel: true, bounds })
        .pattern(super::inlining::unroll_trivial_loop)
        .region_flow(|op| loop_edges(op, ranges_of(op), 0))
        .may_trap_unless(has_positive_steps)
}

fn has_positive_steps(op: OpRef<'_>) -> bool {
    ranges_of(op).is_some_and(|ranges| ranges.iter().all(|range| range.step.as_static().is_some_and(|step| step > 0)))
}

/// The edges of an op that runs each of its regions once, in order, and passes nothing on.
pub(crate) fn sequence_edges(op: OpRef<'_>) -> RegionEdges {
    let (mut edges, mut from) = (RegionEdges::new(), FlowPoint::Parent);
    for to in (0..op.regions().len()).map(FlowPoint::Region).chain([FlowPoint::Parent]) {
        edges.push(RegionEdge::new(std::mem::replace(&mut from, to), to, 0));
    }
    edges
}
