//! Questions about views as the IR has them now.

use crate::define::Traits;
use crate::interfaces::{IndexedAccess, Size, Span, ViewKind};
use crate::ir::{AffineExpr, AffineMap, DYNAMIC, OpRef, Type, ValueRef};
use crate::memory::{Polynomial, Shapes, regrouping};

/// The longest chain of views that is followed, which keeps passes linear.
pub(crate) const LONGEST_CHAIN: usize = 32;

/// The source of `view` and their relation, if the view's op does nothing else, and so may be made again anywhere.
pub(crate) fn plain_view(view: ValueRef<'_>) -> Option<(ValueRef<'_>, ViewKind)> {
    let source = view.view_source()?;
    let op = view.defining_op().filter(|op| op.results().len() == 1 && op.regions().len() == 0)?;
    op.behaviour().is_empty().then_some((source, view.view_kind()?))
}

/// Whether `user` takes a size from its operand at `index` that may serve as an affine symbol only because of what
/// defines that operand, and where.
pub(crate) fn needs_definition(user: OpRef<'_>, index: usize) -> bool {
    let is_nested = || user.parent().is_some_and(|parent| !parent.has(Traits::AFFINE_SCOPE));
    !user.results().is_empty() && is_nested() && user.inspects(index)
}

/// `value` and the values that it is a view of, nearest first, as far as chains are followed.
pub(crate) fn view_chain(value: ValueRef<'_>) -> impl Iterator<Item = ValueRef<'_>> {
    std::iter::successors(Some(value), |view| view.view_source()).take(LONGEST_CHAIN)
}

/// Whether the two are surely the same elements at the same indices.
pub(crate) fn is_same_place(left: ValueRef<'_>, right: ValueRef<'_>) -> bool {
    let global = |value: ValueRef<'_>| value.defining_op()?.addressed_global();
    let is_same_root = |left, right| left == right || global(left).is_some_and(|name| global(right) == Some(name));
    // Asking a view for its kind takes long, and most pairs are views of different buffers.
    let roots = [left, right].map(|value| view_chain(value).last().filter(|root| root.view_source().is_none()));
    if let [Some(left), Some(right)] = roots
        && !is_same_root(left, right)
    {
        return false;
    }
    let is_cast = |value: &ValueRef<'_>| value.view_kind() == Some(ViewKind::Same);
    for (left, right) in
        view_chain(left).filter(|each| !is_cast(each)).zip(view_chain(right).filter(|each| !is_cast(each)))
    {
        if is_same_root(left, right) {
            return true;
        }
        let kind = left.view_kind();
        let is_determined = match kind {
            None | Some(ViewKind::Reinterpret) => false,
            Some(ViewKind::Reshape) => {
                left.ty().has_static_shape() || have_same_shape(left, right, &Shapes::without_premises())
            }
            Some(_) => true,
        };
        if !is_determined || left.ty().shape() != right.ty().shape() || kind != right.view_kind() {
            return false;
        }
    }
    false
}

/// The indices in `target` of each element of `view`, if both are static reshapes and transpositions of one value.
pub(crate) fn indices_in(target: ValueRef<'_>, view: ValueRef<'_>) -> Option<AffineMap> {
    let is_whole = |it: &ValueRef<'_>| matches!(it.view_kind(), Some(ViewKind::Reshape | ViewKind::Transpose(_)));
    let [base, other] = [target, view].map(|value| view_chain(value).find(|it| !is_whole(it)));
    // For each dimension, its stride and the distance that it spans.
    let spans = |value: ValueRef<'_>| {
        let memref = value.ty().as_memref().filter(|_| has_injective_layout(value.ty()))?;
        let span = |(&size, stride): (&i64, i64)| match size {
            1 => Some((1, 1)),
            _ => Some((stride, stride.checked_mul(size)?)).filter(|_| size > 1 && stride > 0),
        };
        memref.shape.iter().zip(memref.strides_and_offset()?.0).map(span).collect::<Option<Vec<_>>>()
    };
    let (targets, sources) = is_same_place(base?, other?).then(|| spans(target).zip(spans(view)))??;
    let index = |&(stride, span): &(i64, i64)| {
        let (mut index, mut size) = (AffineExpr::constant(0), 1);
        for (dimension, &(own_stride, own_span)) in (0..).zip(&sources) {
            let (low, high) = (stride.max(own_stride), span.min(own_span));
            if low < high {
                let pairs = [(low, stride), (low, own_stride), (high, low), (span, high), (own_span, high)];
                pairs.iter().all(|(whole, part)| whole % part == 0).then_some(())?;
                let digit = AffineExpr::dim(dimension).floor_div(low / own_stride);
                index = index + if high < own_span { digit.modulo(high / low) } else { digit } * (low / stride);
                size *= high / low;
            }
        }
        (size == span / stride).then_some(index)
    };
    let indices = targets.iter().map(index).collect::<Option<Vec<_>>>()?;
    Some(AffineMap::new(sources.len() as u32, 0, indices))
}

/// How many elements `view` starts after `root`, if it is made from that with static strides.
pub(crate) fn offset_in(root: ValueRef<'_>, view: ValueRef<'_>, shapes: &Shapes) -> Option<Polynomial> {
    let mut offset = Polynomial::from(0);
    for each in view_chain(view) {
        if each == root {
            return Some(offset);
        }
        let kind = each.view_kind().filter(|kind| *kind != ViewKind::Reinterpret && !each.assumes_layout())?;
        let ViewKind::Slice { window, .. } = kind else { continue };
        let (strides, _) = each.view_source()?.ty().as_memref()?.strides_and_offset()?;
        for (span, stride) in window.iter().zip(strides) {
            (stride != DYNAMIC).then_some(())?;
            offset = offset.plus(&shapes.size(view.body(), span.offset).times(&stride.into())?)?;
        }
    }
    None
}

/// Whether `op` copies elements onto themselves.
pub(crate) fn is_self_copy(op: OpRef<'_>) -> bool {
    op.as_copy().is_some_and(|copy| is_same_place(op.operand(copy.source), op.operand(copy.target)))
}

/// Whether the type alone shows that different indices are different elements.
pub(crate) fn has_injective_layout(ty: Type) -> bool {
    let Some(memref) = ty.as_memref().filter(|memref| !memref.has_identity_layout()) else {
        return ty.as_memref().is_some() || !ty.is_memref();
    };
    let Some((strides, _)) = memref.strides_and_offset() else { return false };
    let mut steps: Vec<_> = strides.iter().zip(&memref.shape).filter(|(_, size)| **size != 1).collect();
    steps.sort_unstable();
    // Each stride must clear all that the smaller ones span.
    let mut span = Some(1);
    steps.into_iter().all(|(&stride, &size)| {
        let clears = span.is_some_and(|span| stride >= span);
        span = stride.checked_mul(size).filter(|_| size != DYNAMIC);
        clears
    })
}

/// Whether different indices of `value` are surely different elements.
pub(crate) fn is_injective(value: ValueRef<'_>) -> bool {
    let moves = |stride: Size| stride.resolved(value.body()).as_static().is_some_and(|stride| stride != 0);
    let keeps_apart = |view: ValueRef<'_>| match view.view_kind() {
        Some(ViewKind::Slice { window, .. }) => window.iter().all(|span| moves(span.stride)),
        kind => kind.is_some_and(|kind| kind != ViewKind::Reinterpret),
    };
    let deciding = view_chain(value).find(|&each| has_injective_layout(each.ty()) || !keeps_apart(each));
    deciding.is_some_and(|each| has_injective_layout(each.ty()))
}

/// Whether the sizes don't show that `value` lies within the memory that it is a view of.
pub(crate) fn may_be_out_of_bounds(value: ValueRef<'_>, shapes: &Shapes) -> bool {
    let fits = |span: &Span, length: &Polynomial| {
        let [first, size, stride] = [span.offset, span.size, span.stride].map(|it| shapes.size(value.body(), it));
        let last = size.minus(&1.into())?.times(&stride)?.plus(&first)?;
        let is_inside = |index: &Polynomial| shapes.is_index_of(index, length);
        // A slice of dynamic size may be empty, and then may start at the end.
        let is_dense = stride == 1.into() && shapes.is_at_most(&0.into(), &first);
        Some(is_inside(&first) && is_inside(&last) || is_dense && shapes.is_at_most(&first.plus(&size)?, length))
    };
    view_chain(value).any(|view| {
        let Some((source, kind)) = view.view_source().zip(view.view_kind()) else {
            // A choice among buffers may be any view.
            return view.defining_op().is_some_and(|op| op.aliases().next().is_some());
        };
        let is_static = source.ty().has_static_shape() && view.ty().has_static_shape();
        match kind {
            ViewKind::Slice { window, .. } => {
                !window.iter().zip(shapes.of(source).iter()).all(|(span, length)| fits(span, length) == Some(true))
            }
            ViewKind::Same => !(is_static || have_same_shape(source, view, shapes)) || view.assumes_layout(),
            ViewKind::Reshape => {
                !(is_static || regrouping(&shapes.of(source), &shapes.of(view)).is_some()) || view.assumes_layout()
            }
            ViewKind::Transpose(_) => false,
            ViewKind::Reinterpret => true,
        }
    })
}

/// Whether the two surely have the same sizes.
pub(crate) fn have_same_shape(left: ValueRef<'_>, right: ValueRef<'_>, shapes: &Shapes) -> bool {
    left.ty().rank().is_some() && left.ty().rank() == right.ty().rank() && shapes.of(left) == shapes.of(right)
}

/// Whether the sizes show that `op`, a copy, a fill or an op with loops, stays within its operand at `operand`.
pub(crate) fn stays_in_bounds(op: OpRef<'_>, operand: usize, shapes: &Shapes) -> bool {
    let in_loops = |nest: IndexedAccess<'_>| {
        let (loops, shape) = (shapes.of_loops(&nest)?, shapes.of(op.operand(operand)));
        let lasts = loops.iter().map(|extent| extent.minus(&1.into())).collect::<Option<Vec<_>>>()?;
        let fits = |(&index, size): (&AffineExpr, &Polynomial)| {
            let form = index.linear_form(loops.len() as u32, 0)?;
            let end = shapes.expression(index, &lasts, &[])?.plus(&1.into())?;
            Some(form.constant >= 0 && form.dims.iter().all(|&factor| factor >= 0) && shapes.is_at_most(&end, size))
        };
        Some(nest.maps[operand].results.iter().zip(shape.iter()).all(|each| fits(each) == Some(true)))
    };
    let in_copy =
        || Some(op.as_copy().is_some_and(|it| have_same_shape(op.operand(it.source), op.operand(it.target), shapes)));
    let fits = op.as_fill().is_some() || op.indexed().map_or_else(in_copy, in_loops) == Some(true);
    fits && !may_be_out_of_bounds(op.operand(operand), shapes)
}
