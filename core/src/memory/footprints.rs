//! Which elements of a buffer an access touches, followed through chains of views.
//!
//! A footprint is composed through slices, transposes, casts and reshapes that only add or drop unit dimensions. A
//! slice of any other reshape counts as some part of what was reshaped.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::interfaces::{Size, Span, ViewKind, Window};
use crate::ir::{Body, DYNAMIC, Type, ValueRef};

/// Elements of a [`Buffer`](super::Buffer), in the coordinates of its root.
///
/// A dimension that is taken in full, and whose length no value holds, has the root itself as its size. Comparisons
/// take a dynamic number to be the same on both sides, as it is unless its definition runs between the accesses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Footprint {
    /// Every element.
    Whole,
    /// Every element of the window.
    Exactly(Rc<[Span]>),
    /// Some elements of the window.
    Within(Rc<[Span]>),
    /// Some elements.
    Part,
    /// Any bytes of the allocation behind the root, even ones that the root doesn't cover.
    Anywhere,
}

impl Footprint {
    /// Whether each element of `other`, a footprint in the same buffer, is surely one of these.
    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (_, Self::Anywhere) => false,
            (Self::Whole, _) => true,
            (Self::Exactly(outer), Self::Exactly(inner) | Self::Within(inner)) => {
                outer.iter().zip(inner.iter()).all(|(&outer, &inner)| span_covers(outer, inner))
            }
            _ => false,
        }
    }

    /// Whether `other`, a footprint in the same buffer, surely shares no element with this one.
    pub fn disjoint(&self, other: &Self) -> bool {
        let windows = self.window().zip(other.window());
        windows.is_some_and(|(left, right)| left.iter().zip(right).any(|(&left, &right)| spans_disjoint(left, right)))
    }

    /// The window that holds the elements, if one is known that is not the whole buffer.
    pub fn window(&self) -> Option<&[Span]> {
        if let Self::Exactly(window) | Self::Within(window) = self { Some(window) } else { None }
    }

    /// Whether it is the same elements each time: no offset, size or stride is dynamic.
    pub fn is_static(&self) -> bool {
        let mut numbers = self.window().into_iter().flatten().flat_map(|span| [span.offset, span.size, span.stride]);
        numbers.all(|number| number.as_static().is_some())
    }

    /// A footprint that holds these elements but for those of `other`, in a root of `shape`; `None` if none is left.
    /// It is smaller than this one only if `other` cuts a whole end off it.
    pub fn without(&self, other: &Self, shape: &[i64]) -> Option<Self> {
        if other.covers(self) {
            return None;
        }
        let mut window: Window = match (self, other) {
            (Self::Exactly(window) | Self::Within(window), Self::Exactly(_)) => Window::from(&window[..]),
            (Self::Whole | Self::Part, Self::Exactly(_)) if !shape.contains(&DYNAMIC) => {
                shape.iter().map(|&size| Span::contiguous(Size::Static(0), size)).collect()
            }
            _ => return Some(self.clone()),
        };
        let mut uncovered = window.iter_mut().zip(other.window()?).filter(|(span, cut)| !span_covers(**cut, **span));
        let (span, &cut) = uncovered.next()?;
        match trimmed(*span, cut).filter(|_| uncovered.next().is_none()) {
            Some(rest) => *span = rest,
            None => return Some(self.clone()),
        }
        Some(Self::Within(window[..].into()))
    }

    /// Some of these elements.
    #[must_use]
    pub(crate) fn part(&self) -> Self {
        match self {
            Self::Whole => Self::Part,
            Self::Exactly(window) => Self::Within(window.clone()),
            inexact => inexact.clone(),
        }
    }
}

/// The first index, the last and the step, if they are known and rise.
fn progression(span: Span) -> Option<(i64, i64, i64)> {
    let (first, size) = (span.offset.as_static()?, span.size.as_static()?);
    let step = if size == 1 { 1 } else { span.stride.as_static()? };
    let rises = first >= 0 && size > 0 && step > 0;
    rises.then(|| Some((first, first.checked_add((size - 1).checked_mul(step)?)?, step)))?
}

fn span_covers(outer: Span, inner: Span) -> bool {
    if let (Some((start, end, step)), Some((first, last, stride))) = (progression(outer), progression(inner)) {
        return start <= first && last <= end && (first - start) % step == 0 && (first == last || stride % step == 0);
    }
    let is_prefix = outer.size.as_static().zip(inner.size.as_static()).is_some_and(|(outer, inner)| inner <= outer);
    outer == inner || (is_prefix && outer.offset == inner.offset && outer.stride == inner.stride)
}

/// What is left of consecutive indices when `cut` takes one of their ends, but not both.
fn trimmed(span: Span, cut: Span) -> Option<Span> {
    let ((first, last, 1), (start, end, 1)) = (progression(span)?, progression(cut)?) else { return None };
    let (first, last) = match ((start..=end).contains(&first), (start..=end).contains(&last)) {
        (true, false) => (end + 1, last),
        (false, true) => (first, start - 1),
        _ => return None,
    };
    Some(Span::contiguous(Size::Static(first), last - first + 1))
}

fn spans_disjoint(left: Span, right: Span) -> bool {
    let (Some(left), Some(right)) = (progression(left), progression(right)) else { return false };
    // A single index fits any step.
    let step = |(first, last, step): (i64, i64, i64)| if first == last { 0 } else { step };
    let divisor = num_integer::gcd(step(left), step(right));
    left.1 < right.0 || right.1 < left.0 || (divisor != 0 && (left.0 - right.0) % divisor != 0)
}

/// The indices that `inner` picks among those of `outer`, if that can be said without new arithmetic.
fn compose(outer: Span, inner: Span) -> Option<Span> {
    let product = |left: Size, right: Size| match (left, right) {
        (Size::Static(0), _) | (_, Size::Static(0)) => Some(Size::Static(0)),
        (Size::Static(1), other) | (other, Size::Static(1)) => Some(other),
        _ => left.as_static()?.checked_mul(right.as_static()?).map(Size::Static),
    };
    let offset = match (outer.offset, product(inner.offset, outer.stride)?) {
        (Size::Static(0), other) | (other, Size::Static(0)) => other,
        (left, right) => Size::Static(left.as_static()?.checked_add(right.as_static()?)?),
    };
    let stride = if inner.size == Size::Static(1) { inner.size } else { product(inner.stride, outer.stride)? };
    Some(Span { offset, size: inner.size, stride })
}

/// For each dimension of a view, the root's that it runs along; `None` for one of length one that a reshape added.
type Axes = SmallVec<[Option<u32>; 6]>;

/// Where the elements of a view lie in its root.
#[derive(Clone, Debug)]
pub(super) struct Placement {
    pub footprint: Footprint,
    /// `None` if the view's indices can't be put in the root's terms.
    axes: Option<Axes>,
}

impl Placement {
    /// Under a layout of its own, different indices of a root may be one element, so it gets no windows.
    pub(crate) fn of_root(ty: Type) -> Self {
        let dense = ty.as_memref().filter(|memref| memref.has_identity_layout());
        Self { footprint: Footprint::Whole, axes: dense.map(|ty| (0..ty.shape.len() as u32).map(Some).collect()) }
    }

    /// The placement of `view`, which is a view of `source`, a value with this placement.
    pub fn through(&self, kind: &ViewKind, root: ValueRef<'_>, source: ValueRef<'_>, view: Type) -> Self {
        let footprint = self.footprint.clone();
        match kind {
            ViewKind::Same => self.clone(),
            ViewKind::Reinterpret => Self { footprint: Footprint::Anywhere, axes: None },
            ViewKind::Reshape => Self { footprint, axes: self.reshaped_axes(source.ty(), view) },
            ViewKind::Transpose(order) => {
                let axes = self.axes.as_ref().and_then(|axes| order.iter().map(|&at| axes.get(at).copied()).collect());
                Self { footprint, axes }
            }
            ViewKind::Slice { window, dropped } => {
                let footprint = self.select(window, root, source);
                let kept =
                    |axes: &Axes| (0..axes.len()).filter(|at| !dropped.contains(at)).map(|at| axes[at]).collect();
                let is_exact = matches!(footprint, Footprint::Whole | Footprint::Exactly(_));
                Self { footprint, axes: self.axes.as_ref().filter(|_| is_exact).map(kept) }
            }
        }
    }

    /// Indices survive a reshape that only adds and removes dimensions of length one.
    fn reshaped_axes(&self, source: Type, view: Type) -> Option<Axes> {
        let mut long = source.shape()?.iter().zip(self.axes.as_ref()?).filter(|(size, _)| **size != 1);
        let axis = |&size: &i64| match size {
            1 => Some(None),
            _ => long.next().filter(|(from, _)| **from == size && size != DYNAMIC).map(|(_, &axis)| axis),
        };
        let axes = view.shape()?.iter().map(axis).collect::<Option<Axes>>()?;
        long.next().is_none().then_some(axes)
    }

    /// The elements of `window`, which is given in the coordinates of `view`, a value with this placement.
    pub fn select(&self, window: &[Span], root: ValueRef<'_>, view: ValueRef<'_>) -> Footprint {
        let mut window = Window::from_slice(window);
        window.iter_mut().for_each(|span| *span = resolved(*span, root.body()));
        if is_full(&window, view) {
            return self.footprint.clone();
        }
        let Some(axes) = self.axes.as_ref().filter(|axes| axes.len() == window.len()) else {
            return self.footprint.part();
        };
        let full = |extent: Option<Size>| full_span(extent.unwrap_or(Size::Dynamic(root.id())));
        let whole = || root.extents().into_iter().map(full).collect();
        let mut spans: Window = self.footprint.window().map_or_else(whole, Window::from);
        let mut is_exact = true;
        for (axis, &inner) in axes.iter().zip(&window) {
            match axis.map(|axis| &mut spans[axis as usize]) {
                Some(outer) => match compose(*outer, inner) {
                    Some(composed) => *outer = composed,
                    None => is_exact = false,
                },
                None => is_exact &= inner.size == Size::Static(1),
            }
        }
        match is_exact {
            true if is_full(&spans, root) => Footprint::Whole,
            true => Footprint::Exactly(spans[..].into()),
            false => Footprint::Within(spans[..].into()),
        }
    }
}

fn resolved(span: Span, body: &Body) -> Span {
    Span { offset: span.offset.resolved(body), size: span.size.resolved(body), stride: span.stride.resolved(body) }
}

fn full_span(size: Size) -> Span {
    Span { offset: Size::Static(0), size, stride: Size::Static(1) }
}

fn is_full(window: &[Span], buffer: ValueRef<'_>) -> bool {
    let spans = |(&span, extent): (&Span, Option<Size>)| extent.map(full_span) == Some(span);
    let starts_at_zero = window.iter().all(|span| span.offset == Size::Static(0));
    let may_fit = |(span, &size): (&Span, &i64)| size == DYNAMIC || span.size == Size::Static(size);
    let shape = buffer.ty().shape().filter(|shape| starts_at_zero && shape.len() == window.len());
    shape.is_some_and(|shape| window.iter().zip(shape).all(may_fit)) && window.iter().zip(buffer.extents()).all(spans)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn indices(span: Span) -> Vec<i64> {
        let [offset, size, stride] = [span.offset, span.size, span.stride].map(|each| each.as_static().unwrap());
        (0..size).map(|index| offset + index * stride).collect()
    }

    #[test]
    fn spans_agree_with_their_indices() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut span = || {
            let [offset, size, stride] = [0..6, 1..6, 1..4].map(|range| Size::Static(random.i64(range)));
            Span { offset, size, stride }
        };
        let mut apart = 0;
        for _ in 0..5000 {
            let (left, right) = (span(), span());
            let [these, those] = [left, right].map(|span| BTreeSet::from_iter(indices(span)));
            assert_eq!(span_covers(left, right), these.is_superset(&those), "{left:?} {right:?}");
            assert!(!spans_disjoint(left, right) || these.is_disjoint(&those), "{left:?} {right:?}");
            if let Some(rest) = trimmed(left, right) {
                assert_eq!(BTreeSet::from_iter(indices(rest)), &these - &those);
            }
            apart += usize::from(spans_disjoint(left, right));
            let long = indices(Span { size: Size::Static(32), ..left });
            let picked: Vec<_> = indices(right).into_iter().map(|index| long[index as usize]).collect();
            assert_eq!(indices(compose(left, right).unwrap()), picked);
        }
        assert!(apart > 1000);
    }
}
