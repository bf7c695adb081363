//! How the loops of a structured op move through a buffer that its payload names: in a load, a store, a vector access,
//! or a slice that other ops then work on.

use smallvec::SmallVec;

use super::course::{Course, Courses, Line};
use super::probe::loosest;
use super::tables::Tables;
use super::{INDEX_LIMIT, Indexing};
use crate::interfaces::{Size, SlotUse, Span, Structured, ViewKind, Window};
use crate::ir::{AffineMap, OpRef, ValueRef};
use crate::memory::aliases::plain_view;
use crate::memory::{LiveIntervals, Polynomial, Shapes};

/// How many slices of slices are followed.
const DEPTH_LIMIT: usize = 4;

/// The loops that move through a buffer, each with the way in which it does.
pub(super) type Indexings = SmallVec<[(usize, Indexing); 2]>;

pub(super) struct Payload<'a> {
    op: OpRef<'a>,
    shapes: &'a Shapes,
    lengths: Vec<Polynomial>,
    tables: Tables<'a>,
}

impl<'a> Payload<'a> {
    pub fn new(nest: Structured<'a>, lengths: Vec<Polynomial>, live: &'a LiveIntervals) -> Self {
        Self { op: nest.op, shapes: live.shapes(), lengths, tables: Tables::new(nest, Some(live)) }
    }

    /// For the operand of `user` at `operand`. There are none unless a window could take that operand's place.
    pub fn indexings(&mut self, user: OpRef<'a>, operand: usize) -> Indexings {
        let mut indexings = Indexings::new();
        for (dimension, span) in self.window(user, operand).into_iter().flatten().enumerate() {
            let Size::Dynamic(index) = span.offset else { continue };
            let (before, mut wanted) = (indexings.len(), SmallVec::<[_; 2]>::new());
            for position in 0..self.lengths.len() {
                let (indexing, divisor) = self.indexing(span, dimension, position, 1);
                indexings.extend(indexing.map(|indexing| (position, indexing)));
                wanted.extend((divisor > 1 && divisor < INDEX_LIMIT).then_some((position, divisor)));
            }
            if indexings.len() > before {
                continue;
            }
            let table = (span.size == Size::Static(1)).then(|| self.tables.of(user.body().value(index))).flatten();
            match table.and_then(|table| Some((table.position?, Indexing::of_table(&table.entries, dimension)?))) {
                Some(indexing) => indexings.push(indexing),
                None => indexings.extend(wanted.into_iter().filter_map(|(position, divisor)| {
                    Some((position, self.indexing(span, dimension, position, divisor).0?))
                })),
            }
        }
        // The tightest comes first.
        indexings.sort_by_key(|(_, it)| (it.end - it.start) / it.factor);
        indexings
    }

    /// Also gives a divisor that is worth another try.
    fn indexing(&self, span: Span, dimension: usize, position: usize, divisor: i64) -> (Option<Indexing>, i64) {
        let courses = Courses::new(self.op, self.shapes, &self.lengths, Some(position), divisor);
        let indexing = self.reach(&courses, span).and_then(|[low, high]| {
            let (factor, start, end) = (low.factor, low.offset.as_constant()?, high.offset.as_constant()? + 1);
            let is_small = [factor, start, end].iter().all(|number| number.abs() < INDEX_LIMIT);
            (factor > 0 && factor == high.factor && start < end && is_small).then_some(Indexing {
                dimension,
                factor,
                divisor,
                start,
                end,
            })
        });
        (indexing, courses.wanted_divisor.get())
    }

    /// The lines that the first and the last index of `span` stay within.
    fn reach(&self, courses: &Courses<'_, 'a>, span: Span) -> Option<[Line; 2]> {
        let stride = span.stride.resolved(self.op.body()).as_static().filter(|&stride| stride > 0)?;
        let course = |courses: &Courses<'_, 'a>, size| match size {
            Size::Static(number) => Course::number(number),
            Size::Dynamic(value) => courses.of(self.op.body().value(value)),
        };
        // A tile that is cut short at the end has a size that falls, but it is no larger than the others.
        let (first, most) = (course(courses, span.offset), course(&self.level(), span.size));
        Some([first.low.clone()?, first.plus(&most.plus(&Course::number(-1)).times(stride)).high?])
    }

    fn level(&self) -> Courses<'_, 'a> {
        Courses::new(self.op, self.shapes, &self.lengths, None, 1)
    }

    /// The elements that `user` takes from its operand, if a pass can shift them. The indices of an access follow its buffer.
    fn window(&self, user: OpRef<'a>, operand: usize) -> Option<Window> {
        let buffer = user.operand(operand);
        if let Some(view) = user.results().first().filter(|view| view.view_source() == Some(buffer)) {
            let (_, ViewKind::Slice { window, .. }) = plain_view(view)? else { return None };
            return takes_any_layout(view, DEPTH_LIMIT).then_some(window);
        }
        // A window is as dense as the whole buffer was.
        let is_dense = buffer.view_source().is_none() && !user.promises_alignment() && user.attributes().is_empty();
        let is_plain = (is_dense || user.accepts_layout(operand, loosest(buffer.ty())))
            && (!user.has_shared_check() || self.op.is_raised())
            && user.subscripts().is_none_or(|it| it.map == AffineMap::identity(it.map.dims));
        let indices = user.operands().skip(operand + 1).map(|index| index.id());
        let window = user.accessed_window(operand).or_else(|| self.lanes(user, operand)).filter(|_| is_plain)?;
        let follows =
            |(span, index): (&Span, _)| span.offset == Size::Dynamic(index) || span.offset.as_static().is_some();
        (indices.len() >= window.len() && window.iter().zip(indices).all(follows)).then_some(window)
    }

    /// The elements of a load or store of a vector, if the bounds of the loops show that it runs over the end of no row.
    fn lanes(&self, user: OpRef<'a>, operand: usize) -> Option<Window> {
        let (buffer, value) = match user.first_slot_use().filter(|used| used.0 == operand)?.1 {
            SlotUse::Load => (user.operand(operand), user.result(0)),
            SlotUse::Store(value) => (user.operand(operand), user.operand(value)),
            _ => return None,
        };
        let (element, shape) = (buffer.ty().element_type()?, self.shapes.of(buffer));
        let fills_bytes =
            element.is_index() || element.bit_width().is_some_and(|bits| bits >= 8 && bits.is_power_of_two());
        let lanes = value.ty().as_vector().filter(|it| !it.is_scalable() && it.element == element && fills_bytes)?;
        let sizes = std::iter::repeat_n(&1, shape.len().checked_sub(lanes.shape.len())?).chain(lanes.shape.iter());
        let span = |((index, &size), length): ((ValueRef<'a>, &i64), &Polynomial)| {
            let span = Span::contiguous(Size::Dynamic(index.id()), size);
            let is_inside = |[low, high]: [Line; 2]| {
                self.shapes.is_at_most(&0.into(), &low.offset) && self.shapes.is_index_of(&high.offset, length)
            };
            (size == 1 || self.reach(&self.level(), span).is_some_and(is_inside)).then_some(span)
        };
        user.operands().skip(operand + 1).zip(sizes).zip(shape.iter()).map(span).collect()
    }
}

/// Whether all users of `view` would do the same with other strides, or are slices whose users would.
fn takes_any_layout(view: ValueRef<'_>, depth: usize) -> bool {
    view.uses().all(|used| match used.user.results().first().and_then(|it| Some((it, plain_view(it)?.1))) {
        Some((slice, ViewKind::Slice { .. })) => depth > 0 && takes_any_layout(slice, depth - 1),
        _ => used.user.accepts_layout(used.index, loosest(view.ty())),
    })
}
