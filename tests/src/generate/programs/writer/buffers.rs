//! Allocations, frees and globals.

use std::ops::Range;

use super::Writer;
use crate::generate::programs::text::list;
use crate::generate::programs::view::{OUTSIDE, View};

impl Writer {
    pub(super) fn any_size(&mut self) -> i64 {
        self.one_of(&self.taste.sizes.clone())
    }

    pub(super) fn any_element(&mut self) -> &'static str {
        if self.chance(self.style().other_element) { self.one_of(&["f32", "i64", "i16", "i32"]) } else { "i32" }
    }

    /// A dense type, some of whose sizes may be dynamic.
    pub(super) fn type_for(&mut self, element: &'static str, shape: &[i64]) -> View {
        let dynamic = shape.iter().map(|_| self.chance(self.style().dynamic)).collect();
        View { dynamic, ..View::dense(element, shape) }
    }

    pub(super) fn any_type(&mut self) -> View {
        let mut shape: Vec<_> = (0..self.one_of(self.taste.ranks)).map(|_| self.any_size()).collect();
        shape.iter_mut().skip(1).rev().skip(1).for_each(|size| *size = (*size).min(4));
        let element = self.any_element();
        self.type_for(element, &shape)
    }

    /// The text of an op that allocates a buffer of the type of `like`.
    fn allocation(&mut self, op: &str, like: &View) -> String {
        let sizes = list((0..like.rank()).filter(|&at| like.dynamic[at]).map(|at| self.hidden(like.shape[at])));
        // Bytes may be viewed as larger numbers.
        let is_aligned = like.element == "i8" || self.chance(self.style().aligned);
        let alignment =
            if is_aligned { format!("{{alignment = {}}}", self.one_of(&[16, 64, 64, 64, 512])) } else { String::new() };
        format!("memref.{op}({sizes}) {alignment} : {}", like.ty())
    }

    /// A heap buffer of the type of `like`, which the caller has to free.
    pub(super) fn allocate_unowned(&mut self, like: &View) -> View {
        let name = define!(self, "{}", self.allocation("alloc", like));
        View { name, roots: self.new_root(), is_writable: true, ..like.clone() }
    }

    /// A buffer that lives to the end of the scope at least. It may be allocated much earlier than it is needed.
    pub(super) fn allocate_as(&mut self, like: &View) -> View {
        let buffer = View { name: self.text.name(), roots: self.new_root(), is_writable: true, ..like.clone() };
        let (mut level, is_on_stack) = (self.function.scopes.len() - 1, self.chance(self.style().on_stack));
        let line = format!("{buffer} = {}\n", self.allocation(if is_on_stack { "alloca" } else { "alloc" }, like));
        if self.chance(30) {
            while level > 0 && !self.function.scopes[level].is_parallel && self.chance(50) {
                level -= 1;
            }
            self.text.lines[self.function.scopes[level].top] += &line;
        } else {
            self.text.lines.push(line);
        }
        self.function.scopes[level].owned.extend((!is_on_stack).then(|| buffer.clone()));
        buffer
    }

    /// Unwritten memory of this shape: a new buffer or, now and then, a part of one.
    pub(super) fn allocate(&mut self, element: &'static str, shape: &[i64]) -> View {
        let is_part = self.chance(5) && shape.iter().product::<i64>() <= self.style().largest;
        let larger: Vec<_> = shape.iter().map(|size| size + i64::from(is_part)).collect();
        let space = if self.chance(self.style().other_space) { self.one_of(&[", 1", ", 1", ", 2"]) } else { "" };
        let like = View { space, ..self.type_for(element, &larger) };
        let buffer = self.allocate_as(&like);
        if is_part { self.any_slice(&buffer, shape) } else { buffer }
    }

    /// Written memory of this shape that overlaps none of `others`.
    pub(super) fn source(&mut self, element: &'static str, shape: &[i64], others: &[&View]) -> View {
        self.existing(element, shape, |view| !others.iter().any(|other| view.may_overlap(other))).unwrap_or_else(|| {
            let buffer = self.allocate(element, shape);
            self.initialise(&buffer);
            buffer
        })
    }

    /// Any written memory that `fits`, which must hold of a new buffer of the given `rank`.
    pub(super) fn source_where(&mut self, rank: usize, fits: impl Fn(&View) -> bool) -> View {
        self.pick(fits).unwrap_or_else(|| {
            let shape: Vec<_> = (0..rank).map(|_| self.any_size().clamp(2, 3)).collect();
            let buffer = self.allocate_as(&View::dense("i32", &shape));
            self.initialise(&buffer);
            buffer
        })
    }

    /// Written memory of one of these `ranks`, from which a larger buffer may be made.
    pub(super) fn small_source(&mut self, ranks: Range<usize>) -> View {
        let largest = self.style().largest;
        self.source_where(2, |view| ranks.contains(&view.rank()) && view.count() <= largest)
    }

    pub(super) fn any_source(&mut self) -> View {
        self.source_where(2, |_| true)
    }

    pub(super) fn any_writable(&mut self) -> View {
        self.source_where(2, |view| view.is_writable)
    }

    /// Memory to overwrite, new or used, that overlaps none of `others`.
    pub(super) fn target(&mut self, element: &'static str, shape: &[i64], others: &[&View]) -> View {
        let is_free = |view: &View| view.is_writable && !others.iter().any(|other| view.may_overlap(other));
        let used = if self.chance(self.style().reused) { self.existing(element, shape, is_free) } else { None };
        used.unwrap_or_else(|| self.allocate(element, shape))
    }

    /// A view in the pool that has this shape, or a slice of a larger one.
    pub(super) fn existing(&mut self, element: &str, shape: &[i64], fits: impl Fn(&View) -> bool) -> Option<View> {
        let is_exact = self.chance(70);
        let holds =
            |view: &View| view.rank() == shape.len() && view.shape.iter().zip(shape).all(|(has, needs)| has >= needs);
        let found = self
            .pick(|view| view.element == element && fits(view) && holds(view) && (!is_exact || view.shape == shape))?;
        Some(if found.shape == shape { found } else { self.any_slice(&found, shape) })
    }

    /// Writes all of `buffer` without reading other memory, and offers it.
    pub(super) fn initialise(&mut self, buffer: &View) {
        if self.chance(35) {
            self.fill(buffer)
        } else {
            self.compute(&[], buffer, false)
        }
        self.offer(buffer);
    }

    /// Takes a buffer's views out of the pool. What it holds is most often observed, unless something has read it.
    pub(super) fn retire(&mut self, buffer: &View) {
        let odds = if self.function.unread & buffer.roots == 0 { self.style().observed_again } else { 85 };
        let whole = self.pick(|view| view.name == buffer.name).filter(|_| self.chance(80));
        if let Some(view) = whole.or_else(|| self.pick(|view| view.may_overlap(buffer))).filter(|_| self.chance(odds)) {
            self.observe(&view);
        }
        self.function.pool.retain(|view| !view.may_overlap(buffer));
    }

    /// Takes from the scope a buffer that is wholly written, and from the pool all its views.
    pub(super) fn take_owned(&mut self) -> Option<View> {
        let owned = self.function.scope().owned.clone();
        let buffer = self.pick(|view| owned.iter().any(|each| each.name == view.name))?;
        self.function.scope().owned.retain(|each| each.name != buffer.name);
        self.function.pool.retain(|view| !view.may_overlap(&buffer));
        Some(buffer)
    }

    /// A buffer to return. A large one is summed up first, or nothing could lower the peak.
    pub(super) fn take_result(&mut self) -> Option<View> {
        if self.function.pool.last().is_some_and(|newest| newest.count() > 64) {
            self.reduce();
        }
        self.take_owned()
    }

    pub(super) fn own(&mut self, buffer: &View) {
        self.function.scope().owned.push(buffer.clone());
        self.offer(buffer);
    }

    /// Whether to leave out the next free.
    pub(super) fn forgets_free(&mut self) -> bool {
        let forgets = self.style().forgotten > 0 && self.chance(self.style().forgotten);
        self.may_leak |= forgets;
        forgets
    }

    pub(super) fn free(&mut self, buffer: &View) {
        if self.forgets_free() {
            return;
        }
        let free = format!("memref.dealloc {}", buffer.typed());
        match self.random.u8(..80) {
            0 => emit!(self, "scf.if {} {{\n{free}\n}} else {{\n{free}\n}}", self.condition()),
            1 => {
                let (first, always) = (self.condition(), self.constant(1, "i1"));
                let second = define!(self, "arith.xori {first}, {always} : i1");
                for condition in [first, second] {
                    emit!(self, "bufferization.dealloc ({}) if ({condition})", buffer.typed());
                }
            }
            2 => {
                let cast = self.cast(buffer, &View { dynamic: vec![true; buffer.rank()], ..buffer.clone() });
                emit!(self, "memref.dealloc {}", cast.typed());
            }
            _ => emit!(self, "{free}"),
        }
    }

    pub(super) fn early_free(&mut self) {
        let count = self.function.scope().owned.len();
        if count > 0 {
            let buffer = self.function.scope().owned.remove(self.random.usize(..count));
            self.retire(&buffer);
            self.free(&buffer);
        }
    }

    /// Frees all that the scope owns but for the newest buffer, as a compiler does between two layers.
    pub(super) fn free_older(&mut self) {
        let newest = self.function.pool.last().map_or(0, |view| view.roots);
        let older: Vec<_> = self.function.scope().owned.extract_if(.., |buffer| buffer.roots & newest == 0).collect();
        older.iter().for_each(|buffer| self.retire(buffer));
        older.iter().for_each(|buffer| self.free(buffer));
    }

    /// Computes a buffer that is never freed.
    pub(super) fn leak(&mut self) {
        let source = self.any_source();
        let buffer = self.allocate_unowned(&View::dense(source.element, &source.shape));
        self.produce(&source, &buffer);
        self.observe(&buffer);
        self.may_leak = true;
    }

    /// Makes another value the one through which a buffer is freed.
    pub(super) fn change_owner(&mut self) {
        let Some(old) = self.take_owned() else { return };
        let ty = old.ty();
        if old.rank() == 1 && self.chance(60) {
            let old = if self.chance(40) { self.prefix(&old) } else { old };
            let ty = old.ty();
            let grown = View { roots: old.roots, space: old.space, ..View::dense(old.element, &[self.any_size()]) };
            let grown = grown.named(define!(self, "memref.realloc {old} : {ty} to {}", grown.ty()));
            if grown.count() > old.count() {
                let tail = self.slab(&grown, 0, old.count(), grown.count() - old.count());
                self.fill(&tail);
            }
            self.own(&grown);
        } else if self.chance(30) {
            let clone = old.named(define!(self, "bufferization.clone {old} : {ty} to {ty}"));
            // Neither may be written from here on, since a clone may share its source's memory.
            self.function.scope().owned.extend([old, clone.clone()]);
            self.observe(&clone);
        } else {
            let (other, condition) = (self.allocate_unowned(&old), self.condition());
            self.compute(std::slice::from_ref(&old), &other, false);
            for [first, second] in [[&old, &other], [&other, &old]] {
                let name = define!(self, "arith.select {condition}, {first}, {second} : {ty}");
                self.own(&View { name, roots: old.roots | other.roots, ..old.clone() });
            }
        }
    }

    /// The first few elements of a dense row, under a type that may be reallocated.
    fn prefix(&mut self, row: &View) -> View {
        let size = self.random.i64(1..=row.count());
        let view = View { shape: vec![size], dynamic: vec![false], ..row.clone() };
        let place = format!("offset: [0], sizes: [{size}], strides: [1]");
        view.named(define!(self, "memref.reinterpret_cast {row} to {place} : {} to {}", row.ty(), view.ty()))
    }

    /// Typed views of one buffer of bytes, which may overlap.
    pub(super) fn byte_views(&mut self) {
        let shape = self.any_type().shape;
        let like = self.type_for("i32", &shape);
        let bytes = self.allocate_as(&View::dense("i8", &[8 * like.count()]));
        for _ in 0..2 {
            let shift = self.random.i64(0..=like.count()) * 4;
            let shift = self.maybe_hidden(shift);
            let sizes = list((0..like.rank()).filter(|&at| like.dynamic[at]).map(|at| self.hidden(shape[at])));
            let name = define!(self, "memref.view {bytes}[{shift}][{sizes}] : {} to {}", bytes.ty(), like.ty());
            self.initialise(&View { name, roots: bytes.roots, ..like.clone() });
            self.interrupt();
        }
    }

    pub(super) fn any_global(&mut self) {
        if self.globals.is_empty() || self.chance(40) {
            self.declare_global();
        }
        let global = self.globals[self.random.usize(..self.globals.len())].clone();
        if global.roots != OUTSIDE || !self.function.is_concurrent {
            let name = define!(self, "memref.get_global {}", global.typed());
            self.offer(&global.named(name));
        }
    }

    fn declare_global(&mut self) {
        let largest = self.style().largest;
        let like = self.pick(|view| view.count() <= largest).unwrap_or_else(|| self.any_type());
        let mut global = View::dense(like.element, &like.shape).named(format!("@global{}", self.text.number()));
        let kind = self.one_of(&["\"private\" constant", "\"private\"", "\"private\"", ""]);
        global.is_writable = !kind.ends_with("constant") && self.chance(60);
        global.roots = if global.is_writable { OUTSIDE } else { self.new_root() };
        let shape = if self.chance(25) { &[][..] } else { &like.shape };
        let elements = self.literal(shape, if like.element == "f32" { ".0" } else { "" });
        self.symbols.push(format!("memref.global {kind} {} = dense<{elements}>", global.typed()));
        self.globals.push(global);
    }

    /// Nested lists of small numbers.
    pub(super) fn literal(&mut self, shape: &[i64], fraction: &str) -> String {
        match shape {
            [] => format!("{}{fraction}", self.random.u8(..100)),
            [size, rest @ ..] => format!("[{}]", list((0..*size).map(|_| self.literal(rest, fraction)))),
        }
    }
}
