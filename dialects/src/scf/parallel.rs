//! The parallel loops, and the ops that combine what their iterations compute.

use tenure_core::prelude::*;

use crate::common::mixed::{self, ROUND, Sizes};
use crate::common::regions::{self, Ranges, sequence_edges, verify_loop_arguments, verify_same_types};
use crate::tensor::ParallelInsertSlice;

/// Which attributes map a loop to a device is up to their dialects, which are not among ours.
const DEVICE_MAPPING: AttrRule = AttrRule::new("Device Mapping array attribute", |attr| {
    attrs::is_array_of(attr, |item| matches!(item.kind(), AttrKind::Dialect(_) | AttrKind::Opaque(_)))
});

ops! {
    /// Runs its body once for each point of a grid, in any order, and reduces the values of the iterations.
    Parallel = "scf.parallel" {
        operands { lower: many(INDEX), upper: many(INDEX), step: many(INDEX), initial: many(ANY) }
        results { results: many(ANY) }
        regions { region: one(OneBlock) }
    } => |op| regions::parallel_loop(op, |op| Parallel::wrap(op).signed_ranges())
        .property_since_24("unsignedCmp", Presence::Optional, attrs::UNIT)
        .implement(MakeLoop { can_stand_for: |op| !Parallel::wrap(op).is_unsigned() && op.attribute("mapping").is_none(), make: super::nests::make_parallel })
        .syntax(parse_parallel, print_parallel)
        .implicit_terminator(Reduce::def)
        .verify(verify_parallel);

    /// Ends an iteration of an `scf.parallel`. Each value has a region that says how two such values combine.
    Reduce = "scf.reduce" {
        operands { inputs: many(ANY) }
        regions { reductions: many(OneBlock) }
    } => |op| op
        .format("(`(` $inputs^ `:` type($inputs) `)`)? $reductions attr-dict")
        .traits(Traits::TERMINATOR)
        .inside(&["scf.parallel"])
        .verify(verify_reduce)
        .region_flow(sequence_edges);

    /// Gives the combination of the two arguments of a region of `scf.reduce`.
    ReduceReturn = "scf.reduce.return" {
        operands { input: one(ANY) }
    } => |op| op
        .format("$input attr-dict `:` type($input)")
        .traits(Traits::TERMINATOR)
        .inside(&["scf.reduce"])
        .pure();

    /// Runs its body once for each point of a grid, in any order. The iterations fill parts of shared tensors.
    Forall = "scf.forall" {
        operands { lower: many(INDEX), upper: many(INDEX), step: many(INDEX), outputs: many(TENSOR) }
        results { results: many(ANY) }
        properties {
            staticLowerBound: required(DENSE_I64S) as &'static [i64],
            staticUpperBound: required(DENSE_I64S) as &'static [i64],
            staticStep: required(DENSE_I64S) as &'static [i64],
            mapping: optional(DEVICE_MAPPING) as &'static [Attr],
        }
        regions { region: one(OneBlock) }
    } => |op| regions::parallel_loop(op, |op| Some(Forall::wrap(op).ranges()))
        .implement(MakeLoop { can_stand_for: |op| op.property("mapping").is_none(), make: super::nests::make_forall })
        .syntax(parse_forall, print_forall)
        .implicit_terminator(InParallel::def)
        .verify(verify_forall)
        .bufferizes(super::bufferize::forall);

    /// Ends an iteration of an `scf.forall`, and holds the ops that write its part of the shared tensors.
    InParallel = "scf.forall.in_parallel" {
        regions { region: one(OneBlock) }
    } => |op| op
        .format("$region attr-dict")
        .traits(Traits::TERMINATOR | Traits::NO_TERMINATOR | Traits::GRAPH_REGIONS | Traits::NO_REGION_ARGUMENTS)
        .inside(&["scf.forall"])
        .verify(verify_in_parallel)
        .region_flow(sequence_edges)
        .bufferizes(super::bufferize::in_parallel);
}

/// The word before each list of bounds, in the order of the operand groups.
const BOUND_WORDS: [&str; 3] = ["=", "to", "step"];

/// The properties that go with those groups in an `scf.forall`.
pub(super) const STATIC_BOUNDS: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

fn zip_ranges([lower, upper, step]: [Sizes; 3]) -> Ranges {
    lower.into_iter().zip(upper).zip(step).map(|((lower, upper), step)| Bounds { lower, upper, step }).collect()
}

impl Parallel<'_> {
    /// Whether the bounds and steps are read as unsigned.
    pub(crate) fn is_unsigned(self) -> bool {
        self.property("unsignedCmp").is_some()
    }

    /// The ranges, if they mean the same when they are read as signed, which is how passes read them.
    fn signed_ranges(self) -> Option<Ranges> {
        let is_natural = |value: ValueRef<'_>| value.constant_int() >= Some(0);
        let mut bounds = self.lower().chain(self.upper()).chain(self.step());
        (!self.is_unsigned() || bounds.all(is_natural)).then(|| self.ranges())
    }

    /// The range of each induction variable.
    pub(crate) fn ranges(self) -> Ranges {
        zip_ranges([self.lower(), self.upper(), self.step()].map(|values| values.map(Size::from).collect()))
    }
}

impl<'a> Forall<'a> {
    /// The number of induction variables.
    pub fn rank(self) -> usize {
        self.staticLowerBound().len()
    }

    /// The arguments of the body that stand for the shared tensors.
    pub fn shared(self) -> Values<'a> {
        self.region().arguments().slice(self.rank()..)
    }

    /// The range of each induction variable.
    pub(crate) fn ranges(self) -> Ranges {
        zip_ranges(self.lists().map(|(values, statics)| mixed::join_resolved(values, statics)))
    }

    fn lists(self) -> [(Values<'a>, &'static [i64]); 3] {
        [
            (self.lower(), self.staticLowerBound()),
            (self.upper(), self.staticUpperBound()),
            (self.step(), self.staticStep()),
        ]
    }
}

fn parse_parallel(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.eat("unsigned") {
        draft.set("unsignedCmp", Attr::UNIT);
    }
    let variables = regions::parse_induction_variables(parser)?;
    for (group, word) in BOUND_WORDS.into_iter().enumerate() {
        parser.expect(word)?;
        *draft.operands(Slot::Operands(group)) = parser.operands_in("(", ")")?;
    }
    if parser.eat("init") {
        *draft.operands("initial") = parser.operands_in("(", ")")?;
    }
    let types = parser.optional_arrow_types()?;
    draft.types("initial").clone_from(&types);
    *draft.types("results") = types;
    regions::parse_body(parser, draft, &variables, Reduce::def())?;
    parser.attr_dict(draft)
}

fn print_parallel(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = Parallel::wrap(op);
    printer.text(if this.is_unsigned() { " unsigned (" } else { " (" });
    printer.values(this.region().arguments()).text(") = (").values(this.lower());
    printer.text(") to (").values(this.upper()).text(") step (").values(this.step()).text(")");
    if !this.initial().is_empty() {
        printer.text(" init (").values(this.initial()).text(")");
    }
    printer.optional_arrow_types(op.results()).text(" ");
    printer.region(this.region(), RegionStyle::without_arguments(true)).attr_dict(op, &["unsignedCmp"]);
}

fn verify_parallel(op: OpRef<'_>) -> Verdict {
    let this = Parallel::wrap(op);
    let rank = this.step().len();
    ensure!(rank > 0, "needs at least one lower bound, upper bound and step");
    ensure!(
        this.lower().len() == rank && this.upper().len() == rank,
        "expects the same number of lower bounds, upper bounds and steps"
    );
    let is_positive = |step: ValueRef<'_>| step.constant_int().is_none_or(|step| step > 0);
    ensure!(this.step().all(is_positive), "constant step operand must be positive");
    verify_loop_arguments(op, rank, Type::INDEX, this.initial().slice(..0))?;
    verify_same_types(("initial values", this.initial()), ("results", op.results()))?;
    regions::verify_yields(op)
}

fn verify_reduce(op: OpRef<'_>) -> Verdict {
    let (inputs, count) = (op.operands(), op.regions().len());
    ensure!(inputs.len() == count, "has {} operands but {count} reduction regions", inputs.len());
    for (index, (region, ty)) in op.regions().zip(inputs.types()).enumerate() {
        ensure!(region.arguments().types().eq([ty, ty]), "expects two arguments of type '{ty}' in region #{index}");
        let last = region.entry().and_then(BlockRef::last).and_then(OpRef::cast::<ReduceReturn>);
        ensure!(
            last.is_some_and(|last| last.input().ty() == ty),
            "expects region #{index} to end with an 'scf.reduce.return' of '{ty}'"
        );
    }
    Ok(())
}

fn parse_forall(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let mut arguments = regions::parse_induction_variables(parser)?;
    if parser.eat("in") {
        mixed::parse_into(parser, draft, "upper", "staticUpperBound", ROUND)?;
        for (name, number) in [("staticLowerBound", 0), ("staticStep", 1)] {
            draft.set(name, Attr::int_array(arguments.iter().map(|_| number), Type::I64));
        }
    } else {
        for (group, word) in BOUND_WORDS.into_iter().enumerate() {
            parser.expect(word)?;
            mixed::parse_into(parser, draft, Slot::Operands(group), STATIC_BOUNDS[group], ROUND)?;
        }
    }
    regions::parse_carried(parser, draft, "shared_outs", "outputs", &mut arguments)?;
    let region = parser.region(&arguments)?;
    draft.op.regions.push(region);
    // The implicit terminator has a block of its own, which `ensure_terminator` would not make.
    let block = parser.ensure_block(region);
    let mut rewriter = parser.rewriter();
    if !rewriter.block(block).last().is_some_and(|last| last.has(Traits::TERMINATOR)) {
        let updates = rewriter.create_region();
        rewriter.append_block(updates, []);
        rewriter.at(Place::End(block)).insert(InParallel::build().region(updates).at(draft.location()));
    }
    parser.attr_dict(draft)
}

fn print_forall(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = Forall::wrap(op);
    printer.text(" (").values(this.region().arguments().slice(..this.rank())).text(")");
    if this.ranges().iter().all(|range| range.lower == Size::Static(0) && range.step == Size::Static(1)) {
        mixed::print(printer.text(" in "), this.upper(), this.staticUpperBound(), ROUND);
    } else {
        for (word, (values, statics)) in BOUND_WORDS.into_iter().zip(this.lists()) {
            mixed::print(printer.text(" ").text(word).text(" "), values, statics, ROUND);
        }
    }
    regions::print_assignments(printer, " shared_outs", this.shared(), this.outputs());
    regions::print_result_types(printer, op);
    regions::print_body(printer, op, 0);
    printer.attr_dict(op, &STATIC_BOUNDS);
}

fn verify_forall(op: OpRef<'_>) -> Verdict {
    let this = Forall::wrap(op);
    let rank = this.rank();
    for (what, (values, statics)) in ["lower bound", "upper bound", "step"].into_iter().zip(this.lists()) {
        mixed::verify(what, rank, values, statics)?;
    }
    verify_same_types(("outputs", this.outputs()), ("results", op.results()))?;
    verify_loop_arguments(op, rank, Type::INDEX, this.outputs())?;
    let mapped = this.mapping().unwrap_or_default().len();
    ensure!(mapped == 0 || mapped >= rank, "maps {mapped} of its {rank} dimensions to a device");
    Ok(())
}

fn verify_in_parallel(op: OpRef<'_>) -> Verdict {
    for update in op.region(0).ops() {
        let Some(update) = update.cast::<ParallelInsertSlice>() else {
            return Err(format!("may only hold parallel updates, not '{}'", update.name()));
        };
        // The other arguments of the loop's body are indices, which no destination is.
        let is_shared = update.dest().argument_of().is_some_and(|block| Some(block) == op.block());
        ensure!(is_shared, "may only insert into an output block argument");
    }
    Ok(())
}
