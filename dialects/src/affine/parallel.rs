//! The parallel loop.

use tenure_core::prelude::*;

use super::maps::{AppliedMap, InlineInputs};
use super::{Roles, Yield};
use crate::arith::{ATOMIC_RMW_KIND, AtomicRMWKind};
use crate::common::regions::{self, Ranges};

const REDUCTIONS: AttrRule =
    AttrRule::new("Reduction ops", |attr| attrs::is_array_of(attr, |kind| ATOMIC_RMW_KIND.accepts(kind)));

const GROUPS: AttrRule = AttrRule::new("32-bit signless integer elements attribute", |attr| {
    attr.as_dense().is_some_and(|dense| dense.ty().element_type() == Some(Type::I32) && !dense.holds_strings())
});

ops! {
    /// Runs its body once for each point of a grid, in any order, and reduces the values that the iterations yield.
    Parallel = "affine.parallel" {
        operands { inputs: many(INDEX) }
        results { results: many(ANY) }
        properties {
            lowerBoundsMap: required(AFFINE_MAP) as &'static AffineMap,
            lowerBoundsGroups: required(GROUPS),
            upperBoundsMap: required(AFFINE_MAP) as &'static AffineMap,
            upperBoundsGroups: required(GROUPS),
            steps: required(I64S) as &'static [Attr],
            reductions: required(REDUCTIONS) as &'static [Attr],
        }
        regions { region: one(OneBlock) }
    } => |op| regions::parallel_loop(op, ranges)
        .implement(MappedBounds(super::nests::parallel_counters))
        .implement(MakeLoop { can_stand_for: |_| true, make: super::nests::make_parallel })
        .syntax(parse, print)
        .generic_when(|op| Parallel::wrap(op).lower().repeats_result_group() || Parallel::wrap(op).upper().repeats_result_group())
        .implicit_terminator(Yield::def)
        .verify(verify)
        .verify_with(|op, roles: &mut Roles| {
            roles.verify_map(Parallel::wrap(op).lower())?;
            roles.verify_map(Parallel::wrap(op).upper())
        });
}

impl<'a> Parallel<'a> {
    /// The map that holds all lower bounds.
    pub(super) fn lower(self) -> AppliedMap<'a> {
        let map = self.lowerBoundsMap();
        AppliedMap { map, operands: self.inputs().slice(..map.input_count()) }
    }

    /// The map that holds all upper bounds.
    pub(super) fn upper(self) -> AppliedMap<'a> {
        AppliedMap { map: self.upperBoundsMap(), operands: self.inputs().slice(self.lowerBoundsMap().input_count()..) }
    }

    /// For each induction variable, the results of [`Parallel::lower`] whose greatest is its lower bound.
    pub(crate) fn lower_groups(self) -> impl Iterator<Item = &'static [AffineExpr]> + use<> {
        groups(self.lowerBoundsMap(), self.lowerBoundsGroups())
    }

    /// For each induction variable, the results of [`Parallel::upper`] whose least is its upper bound.
    pub(crate) fn upper_groups(self) -> impl Iterator<Item = &'static [AffineExpr]> + use<> {
        groups(self.upperBoundsMap(), self.upperBoundsGroups())
    }

    /// The step of each induction variable.
    pub(crate) fn step_sizes(self) -> impl Iterator<Item = i64> + use<> {
        self.steps().iter().filter_map(|step| step.as_int())
    }

    /// For each result, the way in which its values combine.
    pub(crate) fn reduction_kinds(self) -> impl Iterator<Item = AtomicRMWKind> + use<> {
        self.reductions().iter().filter_map(|&kind| AtomicRMWKind::from_attr(kind))
    }
}

/// Cuts the results of `map` into runs of the lengths in `sizes`. It ends early at a length that does not fit.
fn groups(map: &'static AffineMap, sizes: Attr) -> impl Iterator<Item = &'static [AffineExpr]> {
    let mut rest = &map.results[..];
    sizes
        .as_dense()
        .into_iter()
        .flat_map(DenseElements::iter)
        .map_while(move |size| rest.split_off(..usize::try_from(size.as_int()?).ok().filter(|&size| size > 0)?))
}

fn ranges(op: OpRef<'_>) -> Option<Ranges> {
    let op = Parallel::wrap(op);
    let range = |((lower, upper), step)| {
        let (lower, upper) = (op.lower().extreme(lower, i64::max)?, op.upper().extreme(upper, i64::min)?);
        Some(Bounds { lower, upper, step: Size::Static(step) })
    };
    op.lower_groups().zip(op.upper_groups()).zip(op.step_sizes()).map(range).collect()
}

/// Reads `(0, chooser(%i, 4))` into the properties `map` and `groups`.
fn parse_bounds(parser: &mut OpParser<'_>, draft: &mut Draft, chooser: &str, map: &str, groups: &str) -> PResult<()> {
    let (mut all, mut results, mut sizes) = (InlineInputs::default(), Vec::new(), Vec::new());
    parser.expect("(")?;
    parser.list_until(")", |parser| {
        let mut own = InlineInputs::default();
        let mut group =
            if parser.eat(chooser) { own.parse_list(parser, "(", ")")? } else { vec![own.parse_expr(parser)?] };
        all.absorb(&own, &mut group);
        sizes.push(Attr::int(group.len() as i64, Type::I32));
        results.append(&mut group);
        Ok(())
    })?;
    let bounds = all.finish(parser, results, draft.operands("inputs"))?;
    draft.set(map, bounds);
    draft.set(groups, group_sizes(&sizes));
    Ok(())
}

/// The property that says how many results of a map each induction variable has.
pub(super) fn group_sizes(sizes: &[Attr]) -> Attr {
    let sizes = DenseElements::from_values(Type::tensor(&[sizes.len() as i64], Type::I32), sizes);
    Attr::new(AttrKind::DenseElements(sizes.expect("the type fits the sizes")))
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let variables = regions::parse_induction_variables(parser)?;
    parser.expect("=")?;
    parse_bounds(parser, draft, "max", "lowerBoundsMap", "lowerBoundsGroups")?;
    parser.expect("to")?;
    parse_bounds(parser, draft, "min", "upperBoundsMap", "upperBoundsGroups")?;
    let position = parser.position();
    let steps: Option<Vec<_>> = if parser.eat("step") {
        InlineInputs::default()
            .parse_list(parser, "(", ")")?
            .iter()
            .map(|step| step.as_constant().map(Attr::i64))
            .collect()
    } else {
        Some(vec![Attr::i64(1); variables.len()])
    };
    draft
        .set("steps", Attr::array(&steps.ok_or_else(|| parser.error_at(position, "steps must be constant integers"))?));
    let mut kinds = Vec::new();
    if parser.eat("reduce") {
        parser.expect("(")?;
        parser.list_until(")", |parser| match parser.peek() {
            b'"' => parser.attr_as(ATOMIC_RMW_KIND.syntax).map(|kind| kinds.push(kind)),
            _ => Err(parser.expected("the name of a reduction, in quotes")),
        })?;
    }
    draft.set("reductions", Attr::array(&kinds));
    *draft.types("results") = parser.optional_arrow_types()?;
    regions::parse_body(parser, draft, &variables, Yield::def())?;
    parser.attr_dict(draft)
}

fn print_bounds(
    printer: &mut OpPrinter<'_>,
    chooser: &str,
    bounds: AppliedMap<'_>,
    groups: impl Iterator<Item = &'static [AffineExpr]>,
) {
    printer.list(groups, |printer, group| {
        let [chooser, open, close] = if group.len() == 1 { [""; 3] } else { [chooser, "(", ")"] };
        bounds.print_inline(printer.text(chooser).text(open), group);
        printer.text(close)
    });
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = Parallel::wrap(op);
    printer.text(" (").values(this.region().arguments());
    print_bounds(printer.text(") = ("), "max", this.lower(), this.lower_groups());
    print_bounds(printer.text(") to ("), "min", this.upper(), this.upper_groups());
    printer.text(")");
    if this.step_sizes().any(|step| step != 1) {
        printer.text(" step (").list(this.step_sizes(), OpPrinter::int).text(")");
    }
    if !op.results().is_empty() {
        printer.text(" reduce (").list(this.reduction_kinds().map(AtomicRMWKind::word), |printer, name| {
            printer.text("\"").text(name).text("\"")
        });
        regions::print_result_types(printer.text(")"), op);
    }
    regions::print_body(printer, op, 0);
    printer.entries(op.attributes(), " {");
}

fn verify(op: OpRef<'_>) -> Verdict {
    let this = Parallel::wrap(op);
    let rank = this.steps().len();
    regions::verify_loop_arguments(op, rank, Type::INDEX, op.operands().slice(..0))?;
    let sides = [("lower", this.lower(), this.lowerBoundsGroups()), ("upper", this.upper(), this.upperBoundsGroups())];
    for (side, bounds, sizes) in sides {
        let count = sizes.as_dense().map_or(0, DenseElements::len);
        ensure!(count == rank as u64, "has {count} {side} bounds but {rank} induction variables");
        ensure!(
            groups(bounds.map, sizes).count() == rank
                && groups(bounds.map, sizes).map(<[_]>::len).sum::<usize>() == bounds.map.results.len(),
            "expects the results of its {side} bounds map to divide into its groups, at least one to each"
        );
        bounds.verify("a map of bounds")?;
    }
    ensure!(this.reductions().len() == op.results().len(), "a reduction must be specified for each output");
    for (kind, ty) in this.reduction_kinds().zip(op.results().types()) {
        ensure!(can_reduce(kind, ty), "cannot reduce '{ty}' with \"{}\"", kind.word());
    }
    regions::verify_yields(op)
}

/// The pairs that `mlir-opt` accepts. It wants explicit signs for the integer extremes, and has no use for some kinds.
fn can_reduce(kind: AtomicRMWKind, ty: Type) -> bool {
    use AtomicRMWKind::*;
    match kind {
        Assign => true,
        AddF | MulF | MaximumF | MinimumF => ty.is_float(),
        AddI | MulI | AndI | OrI => ty.is_integer(),
        MaxS | MinS => ty.signedness() == Some(Signedness::Signed),
        MaxU | MinU => ty.signedness() == Some(Signedness::Unsigned),
        MaxNumF | MinNumF | XOrI => false,
    }
}
