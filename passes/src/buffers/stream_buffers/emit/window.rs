//! The small buffer that stands in for one of which a loop needs only the front.
//!
//! Position `p` of a line is at `p - origin` in the window's line, and the origin moves with the loop. After each
//! round, the halo moves to the start of the line, where the next round expects it.

use smallvec::SmallVec;
use tenure_core::interfaces::{Size, Span, ViewKind};
use tenure_core::ir::{AffineExpr, Body, MemRefType, OpId, Place, Type, ValueId};
use tenure_core::memory::{Digit, Layout, Owned, Touch};

use super::build::{Build, MovedLoad};
use super::slice::Slice;

/// What a window moves with.
#[derive(Clone, Copy)]
pub(super) enum Driver {
    /// The time.
    Clock { level: u32 },
    /// The first unit of a slice, less the lead of its run.
    Unit { lead: i64 },
}

/// Where a window starts in each line: at `speed * driver + base`.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub driver: Driver,
    pub speed: i64,
    pub base: i64,
}

/// How to make windows for one buffer, in the shape that suits its first use.
pub(super) struct Shape {
    root: ValueId,
    free: OpId,
    layout: Layout,
    dimension: usize,
}

pub(super) struct Window {
    buffer: ValueId,
    free: OpId,
    /// The type of the buffer that it stands for.
    whole: Type,
    /// Of its lines.
    length: i64,
    origin: Origin,
}

impl Shape {
    /// For `owned`, whose first step sweeps `view` along `dimension`.
    pub fn new(function: &Body, owned: &Owned, (view, dimension): (ValueId, usize)) -> Self {
        let layout = layout(function.value(owned.root).ty(), function.value(view).ty());
        Self { root: owned.root, free: owned.free.expect("a buffer that shrinks is not returned"), layout, dimension }
    }

    fn ty(&self, function: &Body, length: i64) -> Type {
        let whole = function.value(self.root).ty().as_memref().expect("an own buffer is a memref");
        MemRefType { shape: shape(&self.layout, self.dimension, length).into(), ..whole.clone() }.into()
    }

    /// Whether the buffer's own allocator can make a window with lines of `length`.
    pub fn can_allocate(&self, build: &mut Build<'_, '_>, length: i64) -> bool {
        build.can_allocate_like(self.root, self.free, self.ty(build.function, length))
    }

    pub fn allocate(&self, build: &mut Build<'_, '_>, length: i64, origin: Origin) -> Window {
        let (buffer, free) = build.allocate_like(self.root, self.free, self.ty(build.function, length));
        Window { buffer, free, whole: build.function.value(self.root).ty(), length, origin }
    }
}

impl Window {
    /// Frees it at the rewriter's place.
    pub fn free(self, build: &mut Build<'_, '_>) {
        let place = build.function.place().expect("the loop is being made");
        if place != Place::After(self.free) {
            build.function.move_op(self.free, place);
            build.function.at(Place::After(self.free));
        }
    }

    /// Where in the window the first index of a view lies along `digit`, which is swept.
    fn start_of(&self, digit: &Digit, slice: &Slice) -> AffineExpr {
        let clock = match self.origin.driver {
            Driver::Clock { level } => slice.time(level),
            Driver::Unit { lead } => slice.first - lead,
        };
        clock * -(self.origin.speed / digit.stride) + (digit.offset - self.origin.base / digit.stride)
    }

    /// What stands for `size` indices from `first` on, along `dimension` of `view`.
    pub fn view(
        &self,
        build: &mut Build<'_, '_>,
        view: ValueId,
        dimension: usize,
        (first, size): (AffineExpr, i64),
        slice: &Slice,
    ) -> ValueId {
        let ty = build.function.value(view).ty();
        let (layout, mut sizes) = (layout(self.whole, ty), ty.shape().unwrap_or_default().to_vec());
        let digit = &layout.digits[layout.place_of(dimension)];
        let inner = digit.size / std::mem::replace(&mut sizes[dimension], size);
        let offset = build.apply(first * (inner * digit.step) + self.start_of(digit, slice), &slice.inputs);
        let span = Span { offset, size: Size::Static(size * inner), stride: Size::Static(digit.step) };
        self.view_of(build, &layout, dimension, span, &sizes)
    }

    /// Lets the load of `touch`, which is swept along `dimension`, see all of the window.
    pub fn move_load(&self, build: &mut Build<'_, '_>, touch: &Touch, dimension: usize, slice: &Slice) -> MovedLoad {
        let ty = build.function.value(touch.value).ty();
        let (layout, mut sizes) = (layout(self.whole, ty), ty.shape().unwrap_or_default().to_vec());
        let digit = &layout.digits[layout.place_of(dimension)];
        sizes[dimension] = self.length / digit.stride;
        let view = self.view_of(build, &layout, dimension, Span::contiguous(0, sizes[dimension]), &sizes);
        let shift = build.apply(self.start_of(digit, slice), &slice.inputs);
        MovedLoad { op: touch.user, operand: touch.operand, view, dimension, shift }
    }

    /// The view with `layout` and `sizes`, but for having `span` along the digit of `dimension`.
    fn view_of(
        &self,
        build: &mut Build<'_, '_>,
        layout: &Layout,
        dimension: usize,
        span: Span,
        sizes: &[i64],
    ) -> ValueId {
        let digits = &layout.digits;
        let reshaped = build.view(self.buffer, &ViewKind::Reshape, &shape(layout, dimension, self.length));
        let whole = |it: &Digit| Span { stride: Size::Static(it.step), ..Span::contiguous(it.offset, it.size) };
        let mut spans: Vec<_> = digits.iter().map(whole).collect();
        spans[layout.place_of(dimension)] = span;
        let dropped = (0..digits.len()).filter(|&at| digits[at].dimensions.is_empty()).collect();
        let sliced = build.slice(reshaped, &spans, dropped);

        let order: Vec<_> = digits.iter().flat_map(|digit| digit.dimensions.iter().copied()).collect();
        let split = build.view(sliced, &ViewKind::Reshape, &order.iter().map(|&at| sizes[at]).collect::<Vec<_>>());
        let places = (0..order.len()).filter_map(|at| order.iter().position(|&other| other == at));
        build.view(split, &ViewKind::Transpose(places.collect()), &[])
    }

    /// Moves the last `halo` elements of each line to its start, in pieces that don't overlap their targets.
    pub fn shift(&self, build: &mut Build<'_, '_>, halo: i64) {
        if halo == 0 {
            return;
        }
        let elements = build.function.value(self.buffer).ty().element_count().expect("a window is static") as i64;
        let (count, advance) = (elements / self.length, self.length - halo);
        let lines = build.view(self.buffer, &ViewKind::Reshape, &[count, self.length]);
        let copy = |build: &mut Build<'_, '_>, source: Size, target: Size, length| {
            let [source, target] = [source, target].map(|offset| {
                build.slice(lines, &[Span::contiguous(0, count), Span::contiguous(offset, length)], SmallVec::new())
            });
            build.copy(source, target);
        };
        let in_loop = if halo > 2 * advance { halo / advance * advance } else { 0 };
        if in_loop > 0 {
            build.repeat([0, in_loop, advance].map(Size::Static), |build, target| {
                let source = build.apply(AffineExpr::dim(0) + advance, &[target]);
                copy(build, source, Size::Dynamic(target), advance);
            });
        }
        for target in (in_loop..halo).step_by(advance as usize) {
            copy(build, Size::Static(target + advance), Size::Static(target), advance.min(halo - target));
        }
    }
}

fn layout(whole: Type, view: Type) -> Layout {
    Layout::new(whole, view).expect("each view of a buffer that shrinks has a layout")
}

/// The reshape that `layout` speaks of, with lines of `length` elements along `dimension`.
fn shape(layout: &Layout, dimension: usize, length: i64) -> Vec<i64> {
    let size = |digit: &Digit| if digit.dimensions.contains(&dimension) { length / digit.stride } else { digit.extent };
    layout.digits.iter().map(size).collect()
}
