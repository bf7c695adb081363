//! Chains of reshapes, of transposes and of reinterpretations.

use tenure_core::prelude::*;

use super::{before_cast, may_describe_same, ranked_source, replace_view, replace_with_cast};
use crate::common::reassociation::{self, Groups};
use crate::common::slice::{Dimensions, Slice};
use crate::memref::{Cast, CollapseShape, ExpandShape, ReinterpretCast, Transpose, builder, layout, ranked};

/// Any static reshape takes at most two ops, so a chain of three can always be shortened.
const LONGEST_CHAIN: usize = 3;

fn reshape_of(value: ValueRef<'_>) -> Option<OpRef<'_>> {
    value.defining_op().filter(|op| op.is::<ExpandShape>() || op.is::<CollapseShape>())
}

fn groups_of(op: OpRef<'_>) -> Option<Groups> {
    reassociation::groups(op.property("reassociation")?)
}

/// Replaces `op` with `steps` from `source`, unless they end in a type that contradicts its own.
fn replace_with_steps(rewriter: &mut Rewriter<'_>, op: OpId, source: ValueId, mut steps: Vec<NewOp>) -> Option<()> {
    let ty = steps.last().map_or(rewriter.value(source).ty(), |step| step.result_types[0]);
    if let Some(last) = steps.last_mut() {
        last.attributes = rewriter.op(op).attribute_dictionary();
    }
    may_describe_same(ty, rewriter.op(op).result(0).ty()).then(|| {
        let buffer =
            steps.into_iter().fold(source, |source, step| rewriter.insert_value(builder::with_source(step, source)));
        replace_with_cast(rewriter, op, buffer);
    })
}

pub(in crate::memref) fn merge_reshapes(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let (source, steps) = shorter_static_chain(view).or_else(|| by_groups(view))?;
    let source = source.id();
    replace_with_steps(rewriter, op, source, steps)
}

fn shorter_static_chain(op: OpRef<'_>) -> Option<(ValueRef<'_>, Vec<NewOp>)> {
    let sources = std::iter::successors(Some(op.operand(0)), |&value| {
        before_cast(value).or_else(|| reshape_of(value).map(|reshape| reshape.operand(0)))
    });
    (1..=LONGEST_CHAIN).zip(sources).find_map(|(length, source)| {
        let steps = builder::steps(source.ty(), &ViewKind::Reshape, &ranked(op.result(0)).shape)?;
        (steps.len() < length).then_some((source, steps))
    })
}

/// What can be told from the groups alone, whatever the sizes.
fn by_groups(op: OpRef<'_>) -> Option<(ValueRef<'_>, Vec<NewOp>)> {
    let (source, groups) = (op.operand(0), groups_of(op)?);
    if source.ty().rank() == op.result(0).ty().rank() {
        return Some((source, Vec::new()));
    }
    let collapse = |source: ValueRef<'_>, groups: &Groups| {
        let new = NewOp::new(CollapseShape::def()).with("reassociation", reassociation::to_attr(groups));
        Some(vec![new.result(layout::collapsed(ranked(source), groups)?.into())])
    };
    if let Some(source) = before_cast(source).filter(|_| op.is::<CollapseShape>()) {
        return Some((source, collapse(source, &groups)?));
    }
    let first = reshape_of(source)?;
    let (start, first_groups) = (first.operand(0), groups_of(first)?);
    if op.is::<CollapseShape>() && first.is::<CollapseShape>() {
        let joined = groups.iter().map(|group| first_groups[group.start].start..first_groups[group.end - 1].end);
        return Some((start, collapse(start, &joined.collect())?));
    }
    // Splitting a size again gives the same parts only if all but one of them are static, and none is zero.
    let shape = &ranked(start).shape;
    let is_determined =
        |group: &std::ops::Range<usize>| shape[group.clone()].iter().filter(|&&size| size <= 0).count() <= 1;
    let undoes = op.name() != first.name()
        && groups == first_groups
        && *shape == ranked(op.result(0)).shape
        && (op.is::<CollapseShape>() || groups.iter().all(is_determined));
    undoes.then(|| (start, Vec::new()))
}

pub(in crate::memref) fn merge_transposes(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let transpose = Transpose::wrap(rewriter.op(op));
    let (source, order) = (transpose.source(), transpose.order());
    let (source, order) = match source.defining_op().and_then(OpRef::cast::<Transpose>) {
        Some(first) => {
            (first.source(), order.iter().map(|&dimension| first.order()[dimension]).collect::<Dimensions>())
        }
        None if order.is_sorted() => (source, order),
        None => (before_cast(source)?, order),
    };
    let (source, steps) = (source.id(), builder::steps(source.ty(), &ViewKind::Transpose(order), &[])?);
    replace_with_steps(rewriter, op, source, steps)
}

/// A reinterpretation takes only the allocation from its source, which a cast or another one doesn't change.
pub(in crate::memref) fn reinterpret_source(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let (source, slice) = (view.operand(0), Slice::of(view));
    let is_static = super::numbers(source.ty()).is_some_and(|numbers| {
        !numbers.contains(&DYNAMIC)
            && numbers == [slice.offsets.statics, slice.sizes.statics, slice.strides.statics].concat()
    });
    if is_static {
        let source = source.id();
        return replace_view(rewriter, op, source);
    }
    let earlier = source.defining_op().filter(|op| op.is::<Cast>() || op.is::<ReinterpretCast>())?;
    let earlier = ranked_source(earlier)?.id();
    rewriter.set_operand(op, 0, earlier);
    Some(())
}
