//! The loops of a nest as passes read and make them, and the affine form of the loops and accesses that they add.

use smallvec::smallvec;
use tenure_core::prelude::*;

use super::index::applied;
use super::parallel::group_sizes;
use super::simplify::{Inputs, is_well_formed};
use super::{
    Access, AppliedMap, Apply, For, Load, Max, Min, Parallel, Role, Roles, Store, VectorLoad, VectorStore, Yield,
};
use crate::{memref, scf};

/// Some of the `results` of `applied`.
fn part(applied: AppliedMap<'_>, results: &[AffineExpr]) -> MappedValues {
    let map = AffineMap::new(applied.map.dims, applied.map.symbols, results.iter().copied());
    MappedValues { map, inputs: applied.operands.ids() }
}

fn whole(applied: AppliedMap<'_>) -> MappedValues {
    part(applied, &applied.map.results)
}

pub(super) fn counter(op: OpRef<'_>) -> Counters {
    let op = For::wrap(op);
    smallvec![Counter { lower: whole(op.lower()), upper: whole(op.upper()), step: op.step() }]
}

pub(super) fn parallel_counters(op: OpRef<'_>) -> Counters {
    let op = Parallel::wrap(op);
    let counter =
        |((lower, upper), step)| Counter { lower: part(op.lower(), lower), upper: part(op.upper(), upper), step };
    op.lower_groups().zip(op.upper_groups()).zip(op.step_sizes()).map(counter).collect()
}

/// A map that gives `sizes`, with a symbol for each that is dynamic.
fn in_symbols(sizes: &[Size]) -> MappedValues {
    let mut inputs = Inputs::default();
    let result = |size: &Size| match *size {
        Size::Static(number) => number.into(),
        Size::Dynamic(value) => inputs.add(value, true),
    };
    let results: Vec<_> = sizes.iter().map(result).collect();
    let (map, inputs) = inputs.finish(&results);
    MappedValues { map, inputs }
}

fn new_for(lower: MappedValues, upper: MappedValues, step: i64) -> NewOp {
    For::build(&lower.inputs, &upper.inputs, &[])
        .with("lowerBoundMap", Attr::affine_map(lower.map))
        .with("upperBoundMap", Attr::affine_map(upper.map))
        .with("step", Attr::index(step))
}

pub(super) fn make_for(rewriter: &mut Rewriter<'_>, NewLoop { extents, .. }: NewLoop<'_>) -> OpId {
    rewriter.insert_loop(new_for(Size::Static(0).into(), in_symbols(extents), 1), 1, Yield::build(&[]))
}

pub(super) fn make_parallel(rewriter: &mut Rewriter<'_>, NewLoop { extents, .. }: NewLoop<'_>) -> OpId {
    let (count, upper) = (extents.len(), in_symbols(extents));
    let groups = group_sizes(&vec![Attr::int(1, Type::I32); count]);
    let op = Parallel::build(&upper.inputs)
        .with("lowerBoundsMap", Attr::affine_map(AffineMap::new(0, 0, vec![0.into(); count])))
        .with("lowerBoundsGroups", groups)
        .with("upperBoundsMap", Attr::affine_map(upper.map))
        .with("upperBoundsGroups", groups)
        .with("steps", Attr::array(&vec![Attr::i64(1); count]))
        .with("reductions", Attr::array(&[]));
    rewriter.insert_loop(op, count, Yield::build(&[]))
}

pub(super) struct AffineStyle;

impl NestStyle for AffineStyle {
    fn owns(&self, kind: &OpDef) -> bool {
        std::ptr::eq(kind, For::def()) || std::ptr::eq(kind, Parallel::def())
    }

    fn restyle(&self, rewriter: &mut Rewriter<'_>, ops: &[OpId]) {
        // A loop changes the roles only of values that come later, so none that is known goes stale.
        let mut roles = Roles::default();
        for &op in ops {
            if rewriter.has_op(op) && restyle_loop(rewriter.at(Place::Before(op)), op, &mut roles).is_none() {
                restyle_access(rewriter, op, &mut roles);
            }
        }
    }
}

fn restyle_loop(rewriter: &mut Rewriter<'_>, id: OpId, roles: &mut Roles) -> Option<()> {
    let op = rewriter.op(id);
    let is_plain = |op: scf::For<'_>| !op.is_unsigned() && op.lower().ty().is_index() && op.attributes().is_empty();
    (op.results().is_empty() && (op.is::<For>() || op.cast().is_some_and(is_plain))).then_some(())?;
    let Counter { lower, upper, step } = op.counters()?.pop()?;
    let mut bound = |bound: MappedValues, chooser: &OpDef| {
        let is_value = bound.inputs.len() == 1
            && [AffineExpr::dim(0), AffineExpr::symbol(0)].iter().any(|it| *bound.map.results == [*it]);
        let choice = is_value.then(|| op.body().value(bound.inputs[0]).defining_op()).flatten();
        let choice = choice.filter(|choice| std::ptr::eq(choice.def(), chooser));
        by_roles(op.body(), choice.map_or(bound, |choice| whole(applied(choice))), roles)
    };
    let new = new_for(bound(lower, Max::def())?, bound(upper, Min::def())?, step).with_attributes_of(op);
    let (region, exit) = (op.region(0).id(), op.region(0).entry()?.last()?.id());
    let region = rewriter.take_region(region);
    rewriter.insert(new.region(region));
    rewriter.at(Place::Before(exit)).insert(Yield::build(&[]));
    rewriter.erase_all(&[exit, id]);
    Some(())
}

fn restyle_access(rewriter: &mut Rewriter<'_>, id: OpId, roles: &mut Roles) -> Option<()> {
    let op = rewriter.op(id);
    if op.is::<Load>() || op.is::<Store>() || op.is::<VectorLoad>() || op.is::<VectorStore>() {
        let subscripts = by_roles(op.body(), whole(Access::of(op).subscripts), roles)?;
        rewriter.set_subscripts(id, subscripts);
        return Some(());
    }
    let is_plain = op.attributes().is_empty() && op.property_slots().iter().all(Option::is_none);
    let buffer = [op.is::<memref::Load>(), op.is::<memref::Store>()].iter().position(|&it| it && is_plain)?;
    let (operands, inputs) = (op.operands().ids(), op.operands().slice(buffer + 1..).ids());
    let MappedValues { map, inputs } =
        by_roles(op.body(), MappedValues { map: AffineMap::identity(inputs.len() as u32), inputs }, roles)?;
    let new = match op.results().first() {
        Some(element) => Load::build(operands[0], &inputs).result(element.ty()),
        None => Store::build(operands[0], operands[1], &inputs),
    };
    let new = rewriter.insert(new.with("map", Attr::affine_map(map)));
    let results = rewriter.op(new).results().ids();
    rewriter.replace_op(id, &results);
    Some(())
}

/// The same results, with constants and the maps that give the inputs in place, if the inputs then have roles.
fn by_roles(body: &Body, mapped: MappedValues, roles: &mut Roles) -> Option<MappedValues> {
    let mut inputs = Inputs::default();
    let results = express(body, &mapped, true, roles, &mut inputs)?;
    let (mut map, inputs) = inputs.finish(&results);
    map = AffineMap::new(map.dims, map.symbols, map.results.iter().map(|it| it.simplified(map.dims, map.symbols)));
    map.results.iter().copied().all(is_well_formed).then_some(MappedValues { map, inputs })
}

fn express(
    body: &Body,
    mapped: &MappedValues,
    composes: bool,
    roles: &mut Roles,
    inputs: &mut Inputs,
) -> Option<Vec<AffineExpr>> {
    let leaf = |&input: &ValueId| {
        let value = body.value(input);
        match (value.constant_int(), value.defining_op().filter(|op| composes && op.is::<Apply>()), roles.of(value)) {
            (Some(number), ..) => Some(number.into()),
            (_, Some(apply), Role::Dimension) => Some(express(body, &whole(applied(apply)), false, roles, inputs)?[0]),
            (.., Role::None) => None,
            (.., role) => Some(inputs.add(input, role == Role::Symbol)),
        }
    };
    let leaves = mapped.inputs.iter().map(leaf).collect::<Option<Vec<_>>>()?;
    let (dims, symbols) = leaves.split_at(mapped.map.dims as usize);
    Some(mapped.map.results.iter().map(|result| result.replace(dims, symbols)).collect())
}
