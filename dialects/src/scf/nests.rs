//! The loops of a nest that passes have changed, and its indices in `arith`.

use tenure_core::prelude::*;

use super::parallel::STATIC_BOUNDS;
use super::{For, Forall, InParallel, Parallel, Reduce, Yield};
use crate::affine::{Apply, Max, Min};
use crate::arith::{AddI, CeilDivSI, Constant, FloorDivSI, MaxSI, MinSI, MulI, SubI};
use crate::common::mixed;

fn index(rewriter: &mut Rewriter<'_>, size: impl Into<Size>) -> ValueId {
    match size.into() {
        Size::Static(number) => rewriter.insert_value(Constant::of(Attr::index(number))),
        Size::Dynamic(value) => value,
    }
}

pub(super) fn make_for(rewriter: &mut Rewriter<'_>, NewLoop { extents, .. }: NewLoop<'_>) -> OpId {
    let [lower, upper, step] = [0.into(), extents[0], 1.into()].map(|size| index(rewriter, size));
    rewriter.insert_loop(For::build(lower, upper, step, &[]), 1, Yield::build(&[]))
}

pub(super) fn make_parallel(rewriter: &mut Rewriter<'_>, NewLoop { extents, .. }: NewLoop<'_>) -> OpId {
    let [lower, step] = [0, 1].map(|number| vec![index(rewriter, number); extents.len()]);
    let upper: Vec<_> = extents.iter().map(|&extent| index(rewriter, extent)).collect();
    rewriter.insert_loop(Parallel::build(&lower, &upper, &step, &[]), extents.len(), Reduce::build(&[]))
}

pub(super) fn make_forall(rewriter: &mut Rewriter<'_>, NewLoop { extents, .. }: NewLoop<'_>) -> OpId {
    let ((values, upper), updates) = (mixed::split(extents.iter().copied()), rewriter.create_region());
    rewriter.append_block(updates, []);
    let lists = STATIC_BOUNDS.into_iter().zip([vec![0; extents.len()], upper.to_vec(), vec![1; extents.len()]]);
    let op =
        lists.fold(Forall::build(&[], &values, &[], &[]), |op, (name, list)| op.with(name, Attr::i64_array(&list)));
    rewriter.insert_loop(op, extents.len(), InParallel::build().region(updates))
}

pub(super) struct ScfStyle;

impl NestStyle for ScfStyle {
    fn owns(&self, kind: &OpDef) -> bool {
        [For::def(), Parallel::def(), Forall::def()].into_iter().any(|own| std::ptr::eq(own, kind))
    }

    /// A function that needs no lowering of affine maps otherwise gets none for its indices.
    fn restyle(&self, rewriter: &mut Rewriter<'_>, ops: &[OpId]) {
        let is_map = |op: OpRef<'_>| op.is::<Apply>() || op.is::<Min>() || op.is::<Max>();
        if rewriter.root().walk().any(|op| op.def().is_structured() || (op.has_shared_check() && !is_map(op))) {
            return;
        }
        for &id in ops {
            let op = rewriter.op(id);
            let Some(map) = op.property("map").and_then(Attr::as_affine_map).filter(|_| is_map(op)) else { continue };
            let (inputs, choose) = (op.operands().ids(), if op.is::<Max>() { MaxSI::build } else { MinSI::build });
            rewriter.at(Place::Before(id));
            let results: Vec<_> =
                map.results.iter().map(|&it| compute(rewriter, it, inputs.split_at(map.dims as usize))).collect();
            let value = results.into_iter().reduce(|one, other| rewriter.insert_value(choose(one, other)));
            rewriter.replace_op(id, value.as_slice());
        }
    }
}

/// `expression` for these dimensions and symbols.
fn compute(rewriter: &mut Rewriter<'_>, expression: AffineExpr, inputs: (&[ValueId], &[ValueId])) -> ValueId {
    let (op, [left, right]) = match expression.kind() {
        AffineExprKind::Dim(position) => return inputs.0[position as usize],
        AffineExprKind::Symbol(position) => return inputs.1[position as usize],
        AffineExprKind::Constant(number) => return index(rewriter, number),
        AffineExprKind::Binary(op, left, right) => {
            (op, [left, right].map(|it| with_stack(|| compute(rewriter, it, inputs))))
        }
    };
    let result = match op {
        AffineOp::Add => AddI::build(left, right),
        AffineOp::Mul => MulI::build(left, right),
        AffineOp::FloorDiv => FloorDivSI::build(left, right),
        AffineOp::CeilDiv => CeilDivSI::build(left, right),
        AffineOp::Mod => {
            let quotient = rewriter.insert_value(FloorDivSI::build(left, right));
            SubI::build(left, rewriter.insert_value(MulI::build(quotient, right)))
        }
    };
    rewriter.insert_value(result)
}
