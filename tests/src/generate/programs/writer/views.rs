//! Views of every kind.

use super::Writer;
use crate::generate::programs::buffer_ops::{Entry, Span, slab_spans, stated};
use crate::generate::programs::view::{Layout, View};

impl Writer {
    pub(super) fn maybe_hidden(&mut self, value: i64) -> String {
        if self.chance(self.style().dynamic) { self.hidden(value) } else { self.index(value) }
    }

    /// `value` for a list of numbers and values, and what a type can say of it.
    fn mixed(&mut self, value: i64) -> Entry {
        match self.chance(self.style().dynamic / 2) {
            true => (if self.chance(70) { self.hidden(value) } else { self.index(value) }, None),
            false => stated(value),
        }
    }

    pub(super) fn slice(&mut self, source: &View, spans: &[Span]) -> View {
        let parts: Vec<_> =
            spans.iter().map(|span| [span.first, span.size, span.step].map(|n| self.mixed(n))).collect();
        self.text.subview(source, &spans.iter().map(|span| span.size).collect::<Vec<_>>(), &parts, None)
    }

    /// The indices `span` of the dimension `at`, and all of the others.
    pub(super) fn strided_slab(&mut self, source: &View, at: usize, span: Span) -> View {
        self.slice(source, &slab_spans(source, at, span))
    }

    pub(super) fn slab(&mut self, source: &View, at: usize, first: i64, size: i64) -> View {
        self.strided_slab(source, at, Span { first, size, step: 1 })
    }

    /// The elements whose index in the dimension `at` is `position`.
    pub(super) fn row(&mut self, source: &View, at: usize, position: Entry) -> View {
        let mut shape = source.shape.clone();
        shape[at] = 1;
        let mut parts: Vec<_> = shape.iter().map(|&size| [0, size, 1].map(stated)).collect();
        parts[at][0] = position;
        let dropped = self.chance(70).then_some(at);
        self.text.subview(source, &shape, &parts, dropped)
    }

    /// `size` of `whole` indices.
    pub(super) fn any_span(&mut self, whole: i64, size: i64) -> Span {
        let step = if 2 * size - 1 <= whole && self.chance(30) { 2 } else { 1 };
        Span { first: self.random.i64(0..whole - (size - 1) * step), size, step }
    }

    pub(super) fn any_slice(&mut self, source: &View, shape: &[i64]) -> View {
        let spans: Vec<_> = source.shape.iter().zip(shape).map(|(&whole, &size)| self.any_span(whole, size)).collect();
        self.slice(source, &spans)
    }

    pub(super) fn any_part(&mut self, source: &View) -> View {
        let shape: Vec<_> =
            source.shape.iter().map(|&size| if self.chance(50) { size } else { self.random.i64(1..=size) }).collect();
        self.any_slice(source, &shape)
    }

    /// A part of `source` that has one index of its first dimension, which it drops.
    fn thinner_part(&mut self, source: &View) -> View {
        let sizes =
            source.shape.iter().enumerate().map(|(at, &size)| if at == 0 { 1 } else { self.random.i64(1..=size) });
        let shape: Vec<_> = sizes.collect();
        let spans = source.shape.iter().zip(&shape).map(|(&whole, &size)| self.any_span(whole, size));
        let parts: Vec<_> = spans.map(|span| [span.first, span.size, span.step].map(stated)).collect();
        self.text.subview(source, &shape, &parts, (source.rank() > 0).then_some(0))
    }

    /// `source`, with the type of `like`.
    pub(super) fn cast(&mut self, source: &View, like: &View) -> View {
        let name = define!(self, "memref.cast {} to {}", source.typed(), like.ty());
        View { name, roots: source.roots, is_writable: source.is_writable, ..like.clone() }
    }

    /// `source`, cast if need be so that its type hides just the `dynamic` sizes.
    pub(super) fn hiding(&mut self, source: &View, dynamic: Vec<bool>) -> View {
        if source.dynamic == dynamic { source.clone() } else { self.cast(source, &View { dynamic, ..source.clone() }) }
    }

    pub(super) fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        self.random.shuffle(&mut order);
        order
    }

    fn transpose(&mut self, source: &View) -> View {
        let order = self.permutation(source.rank());
        self.text.transpose(source, &order)
    }

    /// Splits the dimension `at`, with `outer` indices in the first part.
    pub(super) fn expand(&mut self, source: &View, at: usize, outer: i64) -> View {
        let dynamic = (0..source.rank()).filter(|&dim| source.dynamic[dim]);
        let values = dynamic.map(|dim| self.hidden(if dim == at { outer } else { source.shape[dim] })).collect();
        self.text.expand(source, at, outer, values)
    }

    /// A run of the elements of a dense buffer, counted from its start whichever slice it is taken through.
    fn reinterpret(&mut self, source: &View) -> View {
        let size = self.random.i64(1..=source.count());
        let Span { first, step, .. } = self.any_span(source.count(), size);
        let through = if self.chance(50) { self.any_part(source) } else { source.clone() };
        let layout = Some(Layout { strides: vec![Some(step)], offset: Some(first) });
        let view = View { shape: vec![size], dynamic: vec![false], layout, ..source.clone() };
        let place = format!("offset: [{first}], sizes: [{size}], strides: [{step}]");
        view.named(define!(self, "memref.reinterpret_cast {through} to {place} : {} to {}", through.ty(), view.ty()))
    }

    /// A dense buffer as one row, through a shape that is itself in memory.
    fn reshape(&mut self, source: &View) -> View {
        let (count, zero) = (self.index(source.count()), self.index(0));
        let shape = define!(self, "memref.alloca() : memref<1xindex>");
        emit!(self, "memref.store {count}, {shape}[{zero}] : memref<1xindex>");
        let view = View { shape: vec![source.count()], dynamic: vec![self.random.bool()], ..source.clone() };
        let name =
            define!(self, "memref.reshape {source}({shape}) : ({}, memref<1xindex>) -> {}", source.ty(), view.ty());
        emit!(self, "memref.store {zero}, {shape}[{zero}] : memref<1xindex>");
        view.named(name)
    }

    /// Some view of all the elements of `source`.
    pub(super) fn whole_view(&mut self, source: &View) -> View {
        let (rank, at) = (source.rank(), self.random.usize(..source.rank().max(1)));
        match self.random.u8(..12) {
            0..=2 if rank > 1 => self.transpose(source),
            3..=5 if rank > 1 => self.text.collapse(source, at.min(rank - 2)).unwrap_or_else(|| source.clone()),
            0..=7 if (1..4).contains(&rank) => {
                let outer = (1..=self.random.i64(1..=source.shape[at])).rfind(|factor| source.shape[at] % factor == 0);
                self.expand(source, at, outer.unwrap_or(1))
            }
            8 => self.cast(source, &source.with_any_layout()),
            9 => {
                let dynamic = (0..rank).map(|_| self.random.bool()).collect();
                self.cast(source, &View { dynamic, ..source.clone() })
            }
            10 if source.layout.is_none() => self.reshape(source),
            _ => self.any_slice(source, &source.shape),
        }
    }

    pub(super) fn view_of(&mut self, source: &View) -> View {
        match self.random.u8(..22) {
            0..=6 => self.any_part(source),
            7 | 8 if source.rank() > 0 => {
                let at = self.random.usize(..source.rank());
                let position = self.random.i64(0..source.shape[at]);
                let position = self.mixed(position);
                self.row(source, at, position)
            }
            9 if source.layout.is_none() => self.reinterpret(source),
            10 if source.layout.is_none() => {
                source.named(define!(self, "memref.assume_alignment {source}, 1 : {}", source.ty()))
            }
            11 => self.through_unranked(source),
            12 | 13 => self.thinner_part(source),
            _ => self.whole_view(source),
        }
    }

    pub(super) fn any_view(&mut self) {
        let source = self.any_source();
        let view = self.view_of(&source);
        self.offer(&view);
    }

    /// Two views of one type. Each has the roots of both, and so stands for either.
    pub(super) fn alternatives(&mut self) -> [View; 2] {
        let first = self.any_source();
        let second = self.source(first.element, &first.shape, &[]);
        let mut pair = [first.clone(), if second.space == first.space { second } else { first }];
        if pair[0].ty() != pair[1].ty() {
            let common = pair[0].with_any_layout();
            pair = pair.map(|view| self.cast(&view, &common));
        }
        let (roots, is_writable) = (pair[0].roots | pair[1].roots, pair[0].is_writable && pair[1].is_writable);
        pair.map(|view| View { roots, is_writable, ..view })
    }

    pub(super) fn select(&mut self) {
        let ([first, second], condition) = (self.alternatives(), self.condition());
        let name = define!(self, "arith.select {condition}, {first}, {}", second.typed());
        self.offer(&first.named(name));
    }
}
