//! Subviews of everything, of casts, of other subviews, and with constant operands.

use tenure_core::prelude::*;

use super::{before_cast, may_describe_same, replace_view, replace_with_cast};
use crate::arith::{AddI, Constant, MulI};
use crate::common::slice::{Dimensions, Slice};
use crate::memref::{Dim, Subview, builder, ranked};

pub(in crate::memref) fn simplify_subview(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let (source, window) = (view.operand(0), Slice::of(view).window());
    let dropped = Subview::wrap(view).dropped_dimensions();
    if dropped.is_empty() && window.iter().enumerate().all(|(dimension, span)| spans_all(span, source, dimension)) {
        let source = source.id();
        return replace_view(rewriter, op, source);
    }
    let has_constants = view.operands().any(|value| value.constant_int().is_some());
    let simpler = before_cast(source).or(has_constants.then_some(source)).map(ValueRef::id);
    merge(rewriter, op, &window, &dropped).or_else(|| {
        let new = describe(rewriter.op(op), simpler?, &window, &dropped)?;
        replace(rewriter, op, new);
        Some(())
    })
}

fn spans_all(span: &Span, source: ValueRef<'_>, dimension: usize) -> bool {
    let is_full = match span.size {
        Size::Static(size) => size != DYNAMIC && size == ranked(source).shape[dimension],
        Size::Dynamic(size) => source
            .body()
            .value(size)
            .defining_op()
            .and_then(OpRef::cast::<Dim>)
            .is_some_and(|dim| dim.source() == source && dim.index().constant_int() == Some(dimension as i64)),
    };
    is_full && span.offset == Size::Static(0) && span.stride == Size::Static(1)
}

/// Whether the verifier accepts `span` along a dimension of `extent`. Values may be anything in code that never runs.
fn is_in_bounds(span: &Span, extent: i64) -> bool {
    let [offset, size, stride] = [span.offset, span.size, span.stride].map(|number| number.as_static().map(i128::from));
    let reach = size.zip(stride).map_or(0, |(size, stride)| (size - 1).max(0) * stride);
    [offset, size].into_iter().flatten().all(|number| number >= 0)
        && stride.is_none_or(|stride| stride > 0)
        && (extent == DYNAMIC || offset.is_none_or(|offset| offset + reach < extent.into()))
}

/// A subview of `source` that can stand for `op`, if there is a valid one.
fn describe(op: OpRef<'_>, source: ValueId, window: &[Span], dropped: &[usize]) -> Option<NewOp> {
    let memref = ranked(op.body().value(source));
    if !window.iter().zip(&memref.shape).all(|(span, &extent)| is_in_bounds(span, extent)) {
        return None;
    }
    let new = builder::with_source(builder::subview(memref, window, dropped)?, source).with_attributes_of(op);
    may_describe_same(new.result_types[0], op.result(0).ty()).then_some(new)
}

fn replace(rewriter: &mut Rewriter<'_>, op: OpId, new: NewOp) {
    let buffer = rewriter.insert_value(new);
    replace_with_cast(rewriter, op, buffer);
}

/// `start + count * step`, which has yet to be computed, as the offset along a dimension.
struct Offset {
    dimension: usize,
    start: Size,
    count: Size,
    step: i64,
}

impl Offset {
    /// The offset, if it takes no new op.
    fn as_size(&self) -> Option<Size> {
        match (self.start, self.count, self.step) {
            (start, Size::Static(0), _) => Some(start),
            (Size::Static(0), count, 1) => Some(count),
            (Size::Static(start), Size::Static(count), step) => {
                count.checked_mul(step)?.checked_add(start).map(Size::Static)
            }
            _ => None,
        }
    }

    /// Leaves products by one and sums of constants to the folds of `arith`.
    fn compute(&self, rewriter: &mut Rewriter<'_>) -> ValueId {
        let [start, count, step] = [self.start, self.count, Size::Static(self.step)].map(|size| match size {
            Size::Static(number) => rewriter.insert_value(Constant::of(Attr::index(number))),
            Size::Dynamic(value) => value,
        });
        let distance = rewriter.insert_value(MulI::build(count, step));
        rewriter.insert_value(AddI::build(start, distance))
    }
}

/// Takes `window` straight from the source of the subview that it is a window of.
fn merge(rewriter: &mut Rewriter<'_>, op: OpId, window: &[Span], dropped: &[usize]) -> Option<()> {
    let first = rewriter.op(op).operand(0).defining_op().filter(|first| first.is::<Subview>())?;
    let (mut merged, first_dropped) = (Slice::of(first).window(), Subview::wrap(first).dropped_dimensions());
    let kept: Dimensions = (0..merged.len()).filter(|dimension| !first_dropped.contains(dimension)).collect();
    let mut pending = Vec::new();
    for (&dimension, span) in kept.iter().zip(window) {
        let step = merged[dimension].stride.as_static()?;
        let stride = match span.stride {
            Size::Static(own) => Size::Static(own.checked_mul(step)?),
            own => Some(own).filter(|_| step == 1)?,
        };
        let offset = Offset { dimension, start: merged[dimension].offset, count: span.offset, step };
        // Until all is known to fit, any value stands for an offset that is still to be computed.
        let stand_in = offset.start.as_dynamic().or(offset.count.as_dynamic()).map(Size::Dynamic);
        merged[dimension] = Span { offset: offset.as_size().or(stand_in)?, size: span.size, stride };
        pending.extend(offset.as_size().is_none().then_some(offset));
    }
    let mut all_dropped: Dimensions = dropped.iter().map(|&dimension| kept[dimension]).chain(first_dropped).collect();
    all_dropped.sort_unstable();
    let source = first.operand(0).id();
    describe(rewriter.op(op), source, &merged, &all_dropped)?;
    for offset in pending {
        merged[offset.dimension].offset = Size::Dynamic(offset.compute(rewriter));
    }
    let new = describe(rewriter.op(op), source, &merged, &all_dropped).expect("only values have changed");
    replace(rewriter, op, new);
    Some(())
}
