//! Arithmetic on indices.

use tenure_core::prelude::*;

use super::maps::{self, AppliedMap};
use super::{Role, Roles, simplify};
use crate::common::mixed::{self, ROUND};

/// A flag that the generic form shows as `false` when it is not set.
const FLAG: AttrRule =
    AttrRule::new("unit or bool attribute", |attr| matches!(attr, Attr::UNIT | Attr::TRUE | Attr::FALSE));

const INDICES: TypeRule = TypeRule::new("index or vector of index values", |ty| {
    ty.is_index() || (ty.is_vector() && ty.element_or_self().is_index())
});

ops! {
    /// Gives the one result of an affine map.
    Apply = "affine.apply" {
        operands { inputs: many(INDEX) }
        results { value: one(INDEX) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| of_map(op).applies_map("map").verify(verify_apply).verify_with(verify_apply_symbols)
        .arithmetic(least)
        .restate_with(simplify::restate_symbols)
        .fold(simplify::fold_map)
        .pattern(simplify::compose_map);

    /// Gives the least result of an affine map.
    Min = "affine.min" {
        operands { inputs: many(INDEX) }
        results { value: one(INDEX) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| op.with(of_map).arithmetic(least).fold(simplify::fold_map).pattern(simplify::compose_map);

    /// Gives the greatest result of an affine map.
    Max = "affine.max" {
        operands { inputs: many(INDEX) }
        results { value: one(INDEX) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| op.with(of_map).arithmetic(greatest).fold(simplify::fold_map).pattern(simplify::compose_map);

    /// Splits a row-major position into one index for each dimension. The outermost size may be left out.
    DelinearizeIndex = "affine.delinearize_index" {
        operands { linear_index: one(INDICES), dynamic_basis: many(INDEX) }
        results { multi_index: many(INDICES) }
        properties { static_basis: required(DENSE_I64S) as &'static [i64] }
    } => |op| op
        .directive(BASIS)
        .format("$linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)")
        .with(over_lanes)
        .verify(verify_delinearize)
        .may_trap_unless(|op| DelinearizeIndex::wrap(op).dynamic_basis().all(|size| size.constant_int() > Some(0)))
        .pure();

    /// Joins one index for each dimension into a row-major position. The outermost size may be left out.
    LinearizeIndex = "affine.linearize_index" {
        operands { multi_index: many(INDICES), dynamic_basis: many(INDEX) }
        results { linear_index: one(INDICES) }
        properties {
            static_basis: required(DENSE_I64S) as &'static [i64],
            disjoint: default(FLAG, Attr::FALSE),
        }
    } => |op| op
        .syntax(parse_linearize, print_linearize)
        .with(over_lanes)
        .stored("disjoint", Stored::Flag)
        .verify(verify_linearize)
        .pure();
}

/// The position and the indices have one type, which since MLIR 24 may be a vector.
fn over_lanes(op: Declaration) -> Declaration {
    op.same_type(&["linear_index", "multi_index"])
        .since_24_if(|op| op.results().types().any(Type::is_vector).then_some("vectors of indices here"))
}

/// `custom<Basis>($values, $statics)`: `(4, %n)`.
const BASIS: Directive = Directive {
    name: "Basis",
    parse: |parser, draft, slots| mixed::parse_into(parser, draft, slots[0], slots[1], ROUND),
    print: |printer, op, slots| {
        mixed::print(printer, slots[0].values(op), DelinearizeIndex::wrap(op).static_basis(), ROUND)
    },
};

impl LinearizeIndex<'_> {
    /// Whether each index is promised to lie within its dimension.
    pub(crate) fn is_disjoint(self) -> bool {
        self.disjoint() != Attr::FALSE
    }
}

/// The map of an `affine.apply`, `affine.min` or `affine.max`, which declare the same parts.
pub(super) fn applied(op: OpRef<'_>) -> AppliedMap<'_> {
    AppliedMap { map: Apply::wrap(op).map(), operands: op.operands() }
}

fn least(op: OpRef<'_>) -> (Arithmetic, Reading) {
    (Arithmetic::LeastOf(applied(op).map), Reading::Signed)
}

fn greatest(op: OpRef<'_>) -> (Arithmetic, Reading) {
    (Arithmetic::GreatestOf(applied(op).map), Reading::Signed)
}

fn of_map(op: Declaration) -> Declaration {
    op.syntax(parse_applied, print_applied)
        .verify(verify_applied)
        .may_trap_unless(|op| applied(op).map.results.iter().all(|&result| maps::is_total(result)))
        .pure()
}

fn parse_applied(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let (position, attr) = (parser.position(), parser.attr()?);
    let map = attr.as_affine_map().ok_or_else(|| parser.error_at(position, "expected an affine map"))?;
    draft.set("map", attr);
    *draft.operands("inputs") = maps::parse_inputs(parser, map.dims, map.symbols)?;
    parser.attr_dict(draft)
}

fn print_applied(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    printer.text(" ").attr(Slot::Property(0).attr(op).expect("the op is verified"));
    maps::print_inputs(printer, op.operands(), applied(op).map.dims);
    printer.attr_dict(op, &["map"]);
}

fn verify_applied(op: OpRef<'_>) -> Verdict {
    ensure!(!applied(op).map.results.is_empty(), "expects its map to have at least one result");
    applied(op).verify("its map")
}

fn verify_apply(op: OpRef<'_>) -> Verdict {
    ensure!(applied(op).map.results.len() == 1, "mapping must produce one value");
    Ok(())
}

/// Any index may be an operand, but a loop's counter must not pass for a symbol.
fn verify_apply_symbols(op: OpRef<'_>, roles: &mut Roles) -> Verdict {
    ensure!(
        applied(op).symbols().all(|symbol| roles.of(symbol) != Role::Dimension),
        "dimensional operand cannot be used as a symbol"
    );
    Ok(())
}

fn verify_basis(indices: Values<'_>, values: Values<'_>, statics: &[i64]) -> Verdict {
    let (count, sizes) = (indices.len(), statics.len());
    ensure!(count == sizes || count == sizes + 1, "has {count} indices, but its basis needs {sizes} or one more");
    mixed::verify("basis", sizes, values, statics)
}

fn verify_delinearize(op: OpRef<'_>) -> Verdict {
    let op = DelinearizeIndex::wrap(op);
    let is_positive = |&size: &i64| size > 0 || size == DYNAMIC;
    ensure!(op.static_basis().iter().all(is_positive), "no basis element may be statically non-positive");
    verify_basis(op.multi_index(), op.dynamic_basis(), op.static_basis())
}

fn verify_linearize(op: OpRef<'_>) -> Verdict {
    let op = LinearizeIndex::wrap(op);
    verify_basis(op.multi_index(), op.dynamic_basis(), op.static_basis())
}

fn parse_linearize(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.eat("disjoint") {
        draft.set("disjoint", Attr::UNIT);
    }
    *draft.operands("multi_index") = parser.operands_in("[", "]")?;
    parser.expect("by")?;
    mixed::parse_into(parser, draft, "dynamic_basis", "static_basis", ROUND)?;
    parser.attr_dict(draft)?;
    draft.types("linear_index").push(parser.colon_type()?);
    Ok(())
}

fn print_linearize(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = LinearizeIndex::wrap(op);
    printer.text(if this.is_disjoint() { " disjoint [" } else { " [" }).values(this.multi_index()).text("] by ");
    mixed::print(printer, this.dynamic_basis(), this.static_basis(), ROUND);
    printer.attr_dict(op, &["static_basis", "disjoint"]).text(" : ").ty(this.linear_index().ty());
}
