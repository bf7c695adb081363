//! Composing and folding the maps of `affine.apply`, `affine.min` and `affine.max`, and deciding `affine.if`.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use tenure_core::prelude::*;

use super::index::applied;
use super::roles::is_counter;
use super::{AppliedMap, Apply, If, Max, Min, Role, Roles};
use crate::common::inlining::run_region;

/// A map with more nodes is not composed into its users. A chain could otherwise double in size at each step.
const MOST_COMPOSED_NODES: usize = 32;

/// The op's value, if that is a constant or one of its operands.
pub(super) fn fold_map(op: OpRef<'_>) -> Option<Folded> {
    let applied = applied(op);
    if applied.overflows(op.body()) {
        return None;
    }
    applied.extreme(&applied.map.results, if op.is::<Max>() { i64::max } else { i64::min }).map(Folded::from)
}

fn is_small(expr: AffineExpr) -> bool {
    let mut nodes = 0;
    !expr.any(&mut |_| {
        nodes += 1;
        nodes > MOST_COMPOSED_NODES
    })
}

/// Whether a map with `expr` can be read back: of a product one factor, and any divisor, holds no dimension.
pub(super) fn is_well_formed(expr: AffineExpr) -> bool {
    !expr.any(&mut |part| match part.kind() {
        AffineExprKind::Binary(AffineOp::Add, ..) => false,
        AffineExprKind::Binary(AffineOp::Mul, left, right) => !left.is_symbolic() && !right.is_symbolic(),
        AffineExprKind::Binary(_, _, divisor) => !divisor.is_symbolic(),
        AffineExprKind::Constant(number) => number == i64::MIN,
        _ => false,
    })
}

/// The operands of a map in the making, each once.
#[derive(Default)]
pub(super) struct Inputs {
    dims: IndexSet<ValueId, FxBuildHasher>,
    symbols: IndexSet<ValueId, FxBuildHasher>,
}

impl Inputs {
    pub fn add(&mut self, value: ValueId, is_symbol: bool) -> AffineExpr {
        if is_symbol {
            AffineExpr::symbol(self.symbols.insert_full(value).0 as u32)
        } else {
            AffineExpr::dim(self.dims.insert_full(value).0 as u32)
        }
    }

    /// The results of `applied` over these inputs, with constants in place. With `compose`, so are the maps that
    /// give its operands. What stood for a symbol stays symbolic, unless it is a loop's counter.
    fn express(&mut self, applied: AppliedMap<'_>, as_symbols: bool, compose: bool) -> Vec<AffineExpr> {
        let dims = applied.map.dims as usize;
        let leaves = applied.operands.enumerate().map(|(index, value)| {
            let is_symbol = as_symbols || index >= dims;
            let producer = value.defining_op().filter(|op| compose && op.is::<Apply>()).map(self::applied);
            match (value.constant_int(), producer.filter(|producer| is_small(producer.map.results[0]))) {
                (Some(number), _) => AffineExpr::constant(number),
                (_, Some(producer)) => self.express(producer, is_symbol, false)[0],
                _ => self.add(value.id(), is_symbol && !is_counter(value)),
            }
        });
        let leaves: Vec<_> = leaves.collect();
        applied.map.results.iter().map(|result| result.replace(&leaves[..dims], &leaves[dims..])).collect()
    }

    /// The map with `results`, and its operands, without the inputs that it doesn't use.
    pub fn finish(self, results: &[AffineExpr]) -> (AffineMap, ValueList) {
        let mut leaves = rustc_hash::FxHashSet::default();
        for result in results {
            result.any(&mut |part| {
                leaves.insert(part);
                false
            });
        }
        let mut used = Self::default();
        let mut renumber = |values: &IndexSet<_, _>, leaf: fn(u32) -> AffineExpr, is_symbol| -> Vec<_> {
            let each = (0..).map(leaf).zip(values);
            each.map(|(old, &value)| if leaves.contains(&old) { used.add(value, is_symbol) } else { old }).collect()
        };
        let dims = renumber(&self.dims, AffineExpr::dim, false);
        let symbols = renumber(&self.symbols, AffineExpr::symbol, true);
        let results = results.iter().map(|result| result.replace(&dims, &symbols));
        let map = AffineMap::new(used.dims.len() as u32, used.symbols.len() as u32, results);
        (map, used.dims.into_iter().chain(used.symbols).collect())
    }
}

/// Drops the results that equal another or, being constant, lose to another.
fn drop_redundant(results: Vec<AffineExpr>, op: OpRef<'_>) -> Vec<AffineExpr> {
    let constants = results.iter().filter_map(|result| result.as_constant());
    let best = if op.is::<Min>() { constants.min() } else { constants.max() };
    let kept = results.into_iter().filter(|result| result.as_constant().is_none_or(|own| Some(own) == best));
    kept.collect::<IndexSet<_, FxBuildHasher>>().into_iter().collect()
}

/// Takes constants and the maps of `affine.apply` operands into the op's map, and drops repeated and unused operands.
pub(super) fn compose_map(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let (view, mut inputs) = (rewriter.op(op), Inputs::default());
    let old = applied(view);
    let results = inputs.express(old, false, true);
    let producers = view.operands().filter_map(ValueRef::defining_op).filter(|op| op.is::<Apply>());
    if producers.chain([view]).any(|op| applied(op).overflows(view.body())) {
        return None;
    }
    let (dims, symbols) = (inputs.dims.len() as u32, inputs.symbols.len() as u32);
    let results = drop_redundant(results.into_iter().map(|result| result.simplified(dims, symbols)).collect(), view);
    let (map, operands) = inputs.finish(&results);
    if (map == *old.map && operands == old.operands.ids()) || !map.results.iter().copied().all(is_well_formed) {
        return None;
    }
    let is_too_wide = |part: AffineExpr| part.as_constant().is_some_and(|number| !view.body().index_holds(number));
    if map.results.iter().any(|result| result.any(&mut { is_too_wide })) {
        return None;
    }
    rewriter.set_attr(op, "map", Attr::affine_map(map));
    rewriter.set_operands(op, &operands);
    Some(())
}

/// A symbol of an `affine.apply` that has turned out to follow a loop's counter becomes a dimension. Where the map
/// doesn't allow that, the op becomes the `affine.min` of its one result, which takes any index as a symbol.
pub(super) fn restate_symbols(rewriter: &mut Rewriter<'_>, op: OpId, roles: &mut Roles) {
    let (view, mut inputs) = (rewriter.op(op), Inputs::default());
    let old = applied(view);
    if old.symbols().all(|symbol| roles.of(symbol) != Role::Dimension) {
        return;
    }
    let dims: Vec<_> = old.dims().map(|value| inputs.add(value.id(), false)).collect();
    let symbols: Vec<_> =
        old.symbols().map(|value| inputs.add(value.id(), roles.of(value) != Role::Dimension)).collect();
    let (map, operands) = inputs.finish(&[old.map.results[0].replace(&dims, &symbols)]);
    if is_well_formed(map.results[0]) {
        rewriter.set_attr(op, "map", Attr::affine_map(map));
        rewriter.set_operands(op, &operands);
    } else {
        let least = rewriter.insert_value(NewOp { def: Min::def(), ..NewOp::like(view) });
        rewriter.replace_op(op, &[least]);
    }
}

pub(super) fn take_known_branch(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let (set, point) = (If::wrap(view).condition(), view.operands().map(ValueRef::constant_int));
    let point: Vec<i64> = point.collect::<Option<_>>()?;
    let (dims, symbols) = point.split_at(set.dims as usize);
    let is_too_wide =
        |part: AffineExpr| part.evaluate(dims, symbols).is_some_and(|number| !view.body().index_holds(number));
    if view.body().has_narrow_index() && set.constraints.iter().any(|each| each.expr.any(&mut { is_too_wide })) {
        return None;
    }
    let holds = set.contains(dims, symbols)?;
    run_region(rewriter, op, usize::from(!holds))
}
