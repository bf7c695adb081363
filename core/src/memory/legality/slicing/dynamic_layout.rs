//! The [`Layout`] of a view whose type doesn't tell it, found by following the views from the buffer.

use smallvec::SmallVec;

use super::{Digit, ELEMENT_LIMIT, INDEX_LIMIT, Layout};
use crate::interfaces::ViewKind;
use crate::ir::ValueRef;
use crate::memory::aliases::view_chain;
use crate::memory::{Polynomial, Sample, Shapes, regrouping};

/// What a [`Digit`] is whatever the dynamic sizes are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Symbolic {
    pub extent: Polynomial,
    pub size: Polynomial,
    /// Its period, and its stride without the constant factor, unless both are numbers. Where two digits agree in these,
    /// all their positions are multiples of one polynomial, so that they compare as they do at the sample.
    pub lines: Option<[Polynomial; 2]>,
}

/// A digit while the views are followed. Its extent is not 1.
struct Axis {
    dimension: Option<usize>,
    extent: Polynomial,
    offset: i64,
    size: Polynomial,
    step: i64,
}

impl Axis {
    fn whole((dimension, size): (usize, &Polynomial)) -> Option<Self> {
        let axis = || Self { dimension: Some(dimension), extent: size.clone(), offset: 0, size: size.clone(), step: 1 };
        (size.as_constant() != Some(1)).then(axis)
    }
}

/// The layout of `view` in `frame`, whose elements are taken to be in row-major order.
pub(super) fn follow_views(
    frame: ValueRef<'_>,
    view: ValueRef<'_>,
    shapes: &Shapes,
    sample: &Sample,
) -> Option<Layout> {
    let chain: SmallVec<[_; 4]> = view_chain(view).collect();
    let mut axes: Vec<_> = shapes.of(frame).iter().enumerate().filter_map(Axis::whole).collect();
    for pair in chain[..=chain.iter().position(|&each| each == frame)?].windows(2).rev() {
        axes = through(axes, pair[1], pair[0], shapes)?;
    }
    let number = |size: &Polynomial| {
        let (factor, rest) = size.factored();
        let number = factor.checked_mul(sample.value(shapes, &rest).max(1));
        number.filter(|number| (1..=ELEMENT_LIMIT).contains(number) && shapes.can_compute(view.body(), size))
    };
    let (mut digits, mut stride) = (SmallVec::<[Digit; 5]>::new(), Polynomial::from(1));
    for Axis { dimension, extent, offset, size, step } in axes.into_iter().rev() {
        let period = stride.times(&extent).filter(|period| number(period).is_some())?;
        let lines = period.as_constant().is_none().then(|| [period.clone(), stride.factored().1]);
        digits.push(Digit {
            dimensions: dimension.into_iter().collect(),
            stride: number(&stride)?,
            extent: number(&extent)?,
            offset,
            size: number(&size)?,
            step,
            symbolic: Some(Box::new(Symbolic { extent, size, lines })),
        });
        stride = period;
    }
    digits.reverse();
    Some(Layout::with_units(digits, view.ty().rank()?))
}

/// The axes of `view`, from those of its `source`.
fn through(mut axes: Vec<Axis>, source: ValueRef<'_>, view: ValueRef<'_>, shapes: &Shapes) -> Option<Vec<Axis>> {
    let (from, to) = (shapes.of(source), shapes.of(view));
    let small = |size| shapes.size(view.body(), size).as_constant().filter(|number| (0..INDEX_LIMIT).contains(number));
    match view.view_kind().filter(|_| view.ty().rank().is_some())? {
        ViewKind::Same => (from == to).then_some(())?,
        ViewKind::Transpose(order) => {
            axes.iter_mut().for_each(|axis| axis.dimension = order.iter().position(|&it| Some(it) == axis.dimension));
        }
        ViewKind::Slice { window, dropped } => {
            for (dimension, span) in window.iter().enumerate() {
                let (offset, size) = (small(span.offset)?, shapes.size(view.body(), span.size));
                let Some(axis) = axes.iter_mut().find(|axis| axis.dimension == Some(dimension)) else {
                    (offset == 0 && size == 1.into()).then_some(())?;
                    continue;
                };
                let step = small(span.stride).filter(|&step| step > 0)?;
                axis.offset = Some(axis.offset + offset * axis.step).filter(|&offset| offset < INDEX_LIMIT)?;
                (axis.size, axis.step) = (size, Some(axis.step * step).filter(|&step| step < INDEX_LIMIT)?);
            }
            let kept = |old: usize| (!dropped.contains(&old)).then(|| old - dropped.partition_point(|&it| it < old));
            axes.iter_mut().for_each(|axis| axis.dimension = axis.dimension.and_then(kept));
        }
        ViewKind::Reshape => return reshaped(axes, &from, &to),
        ViewKind::Reinterpret => return None,
    }
    Some(axes)
}

/// Dimensions can be merged or split only if they are whole, and follow each other in memory.
fn reshaped(axes: Vec<Axis>, from: &[Polynomial], to: &[Polynomial]) -> Option<Vec<Axis>> {
    let (groups, mut reshaped, mut axes) = (regrouping(from, to)?, Vec::new(), axes.into_iter());
    let is_long = |size: &Polynomial| size.as_constant() != Some(1);
    while let Some(first) = axes.next() {
        let Some(dimension) = first.dimension.filter(|_| is_long(&first.size)) else {
            reshaped.push(Axis { dimension: None, ..first });
            continue;
        };
        let group = groups.merged.iter().position(|group| group.contains(&dimension))?;
        let old: SmallVec<[_; 4]> = groups.merged[group].clone().filter(|&at| is_long(&from[at])).collect();
        let new: SmallVec<[_; 4]> = groups.split[group].clone().filter(|&at| is_long(&to[at])).collect();
        if let ([_], &[new]) = (&old[..], &new[..]) {
            reshaped.push(Axis { dimension: Some(new), ..first });
            continue;
        }
        let mut merged = std::iter::once(first).chain(axes.by_ref());
        let is_whole = |axis: Axis, at| {
            axis.dimension == Some(at) && (axis.offset, axis.step) == (0, 1) && axis.size == axis.extent
        };
        old.iter().all(|&at| merged.next().is_some_and(|axis| is_whole(axis, at))).then_some(())?;
        reshaped.extend(new.iter().filter_map(|&at| Axis::whole((at, &to[at]))));
    }
    Some(reshaped)
}
