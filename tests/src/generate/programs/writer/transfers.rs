//! Fills, copies, and the ways in which memory escapes.

use super::Writer;
use crate::generate::programs::buffer_ops::{Span, identity};
use crate::generate::programs::view::View;

impl Writer {
    pub(super) fn fill(&mut self, target: &View) {
        let (value, ty) = (self.scalar_of(target.element), target.element);
        match self.random.u8(..10) {
            0 => {
                self.open_nest(target.rank(), &[], &[identity(target)]);
                self.text.close_nest(&value, ty);
            }
            1 => emit!(
                self,
                "linalg.map {} ({}: {ty}) {{\nlinalg.yield {value} : {ty}\n}}",
                self.operands(&[], &[target]),
                self.text.name()
            ),
            _ => emit!(self, "linalg.fill ins({value} : {ty}) {}", self.operands(&[], &[target])),
        }
    }

    pub(super) fn any_fill(&mut self) {
        let like = self.any_source();
        let target =
            if like.is_writable && self.random.bool() { like } else { self.target(like.element, &like.shape, &[]) };
        self.fill(&target);
        self.offer(&target);
    }

    pub(super) fn copy(&mut self, source: &View, target: &View) {
        let operands = self.operands(&[source], &[target]);
        let is_strided = source.layout.is_some() || target.layout.is_some();
        match self.random.u8(..10) {
            _ if source.element != target.element => emit!(self, "linalg.copy {operands}"),
            _ if is_strided && !self.style().has_strided_copies => emit!(self, "linalg.copy {operands}"),
            0 | 1 => emit!(self, "linalg.copy {operands}"),
            2 => {
                let names = self.open_nest(source.rank(), &[identity(source)], &[identity(target)]);
                self.text.close_nest(&names[0], source.element);
            }
            _ => self.text.copy(source, target),
        }
    }

    /// Copies `source`, or now and then computes from it.
    pub(super) fn transfer(&mut self, source: &View, target: &View) {
        if self.chance(70) {
            self.copy(source, target)
        } else {
            self.compute(std::slice::from_ref(source), target, false)
        }
    }

    /// Offers a copy of `source` in a new buffer.
    pub(super) fn snapshot(&mut self, source: &View) -> View {
        // Threads would have a copy in workgroup memory in common.
        let space = if source.space.contains("workgroup") { "" } else { source.space };
        let copy = self.allocate_as(&View { space, ..View::dense(source.element, &source.shape) });
        self.copy(source, &copy);
        self.offer(&copy);
        copy
    }

    /// Copies a buffer, and then changes one of the two, so that they can't be one piece of memory for long.
    pub(super) fn diverging_copy(&mut self) {
        let source = self.any_writable();
        let copy = self.snapshot(&source);
        self.interrupt();
        let [changed, other] = if self.random.bool() { [&source, &copy] } else { [&copy, &source] };
        match self.random.u8(..3) {
            0 => self.fill(changed),
            1 => self.compute(std::slice::from_ref(changed), changed, false),
            _ => {
                let indices = self.any_indices(changed);
                self.store(changed, &indices);
            }
        }
        if self.random.bool() {
            self.observe(other);
        }
        self.offer(&copy);
    }

    pub(super) fn any_copy(&mut self) {
        let mut source = self.any_source();
        if self.chance(25) {
            source = self.view_of(&source);
        }
        // A float may not fit an integer, so only integers are converted.
        let element = if source.element != "f32" && self.chance(20) { self.any_element() } else { source.element };
        let target = if source.is_writable && self.chance(4) {
            source.clone()
        } else {
            self.target(element, &source.shape, &[&source])
        };
        self.copy(&source, &target);
        self.offer(&target);
    }

    /// Computes or copies into a temporary, and copies that to memory that the source may overlap.
    pub(super) fn through_temporary(&mut self) {
        let target = self.any_writable();
        let target = if self.chance(30) { self.view_of(&target) } else { target };
        let source = self.source(target.element, &target.shape, &[]);
        let temporary = self.allocate(target.element, &target.shape);
        if self.chance(35) {
            self.copy(&source, &temporary)
        } else {
            self.produce(&source, &temporary)
        }
        let is_shared = self.chance(40);
        if is_shared {
            self.offer(&temporary);
        }
        self.interrupt();
        if self.chance(25) {
            let view = self.view_of(&temporary);
            self.compute(&[], &view, true);
        }
        self.copy(&temporary, &target);
        self.offer(&target);
    }

    /// Copies between two parts of a buffer: straight if they share no element, and else through a temporary.
    pub(super) fn within_one_buffer(&mut self) {
        let buffer = self.source_where(2, |view| view.is_writable && view.rank() > 0);
        let at = self.random.usize(..buffer.rank());
        let size = self.random.i64(1..=buffer.shape[at]);
        let spans = [(); 2].map(|()| self.any_span(buffer.shape[at], size));
        let [from, to] = spans.map(|span| self.strided_slab(&buffer, at, span));
        let [read, mut written] = spans.map(|span| (0..size).map(move |index| span.first + index * span.step));
        if written.any(|index| read.clone().any(|other| other == index)) {
            let temporary = self.allocate(from.element, &from.shape);
            if self.random.bool() {
                self.copy(&from, &temporary)
            } else {
                self.produce(&from, &temporary)
            }
            if self.random.bool() { self.copy(&temporary, &to) } else { self.produce(&temporary, &to) }
        } else {
            self.copy(&from, &to);
        }
        self.offer(&buffer);
    }

    /// Writes that together cover a buffer, or nearly.
    pub(super) fn partial_overwrites(&mut self) {
        let buffer = self.source_where(2, |view| view.is_writable && view.rank() > 0);
        let at = self.random.usize(..buffer.rank());
        let whole = buffer.shape[at];
        if self.random.bool() {
            self.initialise(&buffer);
        }
        let (cut, slip) = (self.random.i64(0..whole), self.one_of(&[0, 0, 1]));
        let spans = match self.random.u8(..3) {
            0 => [Span { first: 0, size: cut, step: 1 }, Span { first: cut + slip, size: whole - cut - slip, step: 1 }],
            1 => {
                [Span { first: 0, size: (whole + 1) / 2, step: 2 }, Span { first: 1 - slip, size: whole / 2, step: 2 }]
            }
            _ => [cut + 1, whole - cut].map(|size| self.any_span(whole, size)),
        };
        for span in spans.into_iter().filter(|span| span.size > 0) {
            if span.step == 2 && buffer.is_static() && self.chance(30) {
                let (source, mut output) = (self.strided_slab(&buffer, at, span), identity(&buffer));
                let source = self.source(source.element, &source.shape, &[&buffer]);
                output.1[at] = format!("d{at} * 2 + {}", span.first);
                self.nest(buffer.rank(), &[identity(&source)], &[output], false);
            } else {
                let part = self.strided_slab(&buffer, at, span);
                if self.random.bool() { self.fill(&part) } else { self.compute(&[], &part, false) }
            }
            self.interrupt();
        }
        self.offer(&buffer);
    }

    /// Puts a view in memory, itself or through a callee, and takes it out again.
    pub(super) fn escape(&mut self) {
        let view = self.any_source();
        let (ty, holder) = (view.ty(), format!("memref<{}>", view.ty()));
        let op = self.one_of(&["alloca", "alloca", "alloc"]);
        let cell = define!(self, "memref.{op}() : {holder}");
        if self.chance(30) {
            let callee = format!("@capture{}", self.text.number());
            let body = format!("memref.store %view, %cell[] : {holder}\nreturn");
            self.symbols.push(format!("func.func private {callee}(%view: {ty}, %cell: {holder}) {{\n{body}\n}}"));
            emit!(self, "func.call {callee}({view}, {cell}) : ({ty}, {holder}) -> ()");
        } else {
            emit!(self, "memref.store {view}, {cell}[] : {holder}");
        }
        self.interrupt();
        let name = define!(self, "memref.load {cell}[] : {holder}");
        if op == "alloc" {
            emit!(self, "memref.dealloc {cell} : {holder}");
        }
        self.offer(&view.named(name));
    }
}
