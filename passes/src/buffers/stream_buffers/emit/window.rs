//! The small buffer that stands in for one of which a loop needs only the front.
//!
//! Position `p` of a line is at `p - origin` in the window's line, and the origin moves with the loop. After each
//! round, the halo moves to the start of the line, where the next round expects it.

use std::cmp::Reverse;
use std::rc::Rc;

use smallvec::SmallVec;
use tenure_core::interfaces::{Size, Span, ViewKind};
use tenure_core::ir::{AffineExpr, OpId, Place, ValueId};
use tenure_core::memory::{Digit, Layout, Polynomial, Sample, Sequence, Touch};

use super::build::{Build, MovedLoad, typed};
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

/// The buffer that windows stand for.
#[derive(Clone)]
struct Whole {
    root: ValueId,
    sample: Rc<Sample>,
}

/// How to make windows for one buffer, in the shape that suits one of its uses.
pub(super) struct Shape {
    whole: Whole,
    free: OpId,
    /// Each view that is used, with the dimension of it that is swept. The shape is that of the first.
    uses: Vec<(ValueId, usize)>,
}

pub(super) struct Window {
    buffer: ValueId,
    free: OpId,
    whole: Whole,
    shape: Vec<Polynomial>,
    /// The dimension of that which is swept, and how many elements of a line lie between two of its indices.
    swept: (usize, i64),
    /// Of its lines.
    length: i64,
    origin: Origin,
}

impl Whole {
    fn layout(&self, build: &Build<'_, '_>, view: ValueId) -> Layout {
        let layout =
            Layout::of(build.function.value(self.root), build.function.value(view), build.shapes, &self.sample);
        layout.expect("each view of a buffer that shrinks has a layout")
    }
}

impl Shape {
    /// For the buffer at `owned`. `uses` are as in the field, with that of its first step first.
    pub fn new(build: &Build<'_, '_>, block: &Sequence, owned: usize, mut uses: Vec<(ValueId, usize)>) -> Self {
        let (root, free) =
            (block.owned[owned].root, block.owned[owned].free.expect("a buffer that shrinks is not returned"));
        let whole = Whole { root, sample: block.sample.clone() };
        if build.function.value(root).ty().has_static_shape() {
            uses.truncate(1);
        } else {
            // Dynamic dimensions can be merged, but not always split.
            let is_dynamic = |digit: &&Digit| digit.exact_extent().as_constant().is_none();
            uses.sort_by_cached_key(|it| Reverse(whole.layout(build, it.0).digits.iter().filter(is_dynamic).count()));
        }
        Self { whole, free, uses }
    }

    fn sizes(&self, build: &Build<'_, '_>, (view, dimension): (ValueId, usize), length: i64) -> Vec<Polynomial> {
        shape(&self.whole.layout(build, view), dimension, length)
    }

    /// Whether a window with lines of `length` can be seen in the shape of each use.
    pub fn can_view(&self, build: &Build<'_, '_>, length: i64) -> bool {
        self.uses[1..].iter().all(|&used| {
            let [own, other] = [self.uses[0], used].map(|used| self.sizes(build, used, length));
            build.can_reshape(build.function.value(self.whole.root).ty().with_shape(&typed(&own)), &own, &other)
        })
    }

    /// Whether the buffer's own allocator can make such a window.
    pub fn can_allocate(&self, build: &mut Build<'_, '_>, length: i64) -> bool {
        build.can_allocate_like(self.whole.root, self.free, &self.sizes(build, self.uses[0], length))
    }

    pub fn allocate(&self, build: &mut Build<'_, '_>, length: i64, origin: Origin) -> Window {
        let (view, dimension) = self.uses[0];
        let layout = self.whole.layout(build, view);
        let (shape, place) = (shape(&layout, dimension, length), layout.place_of(dimension));
        let (buffer, free) = build.allocate_like(self.whole.root, self.free, &shape);
        Window {
            buffer,
            free,
            whole: self.whole.clone(),
            shape,
            swept: (place, layout.digits[place].stride),
            length,
            origin,
        }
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
        let layout = self.whole.layout(build, view);
        let digit = &layout.digits[layout.place_of(dimension)];
        let inner = digit.inner_size(build.function.value(view).ty().shape().unwrap_or_default());
        let offset = build.apply(first * (inner * digit.step) + self.start_of(digit, slice), &slice.inputs);
        let span = Span { offset, size: Size::Static(size * inner), stride: Size::Static(digit.step) };
        self.view_of(build, (view, &layout), (dimension, size), span)
    }

    /// Lets the load of `touch`, which is swept along `dimension`, see all of the window.
    pub fn move_load(&self, build: &mut Build<'_, '_>, touch: &Touch, dimension: usize, slice: &Slice) -> MovedLoad {
        let layout = self.whole.layout(build, touch.value);
        let digit = &layout.digits[layout.place_of(dimension)];
        let size = self.length / digit.stride;
        let view = self.view_of(build, (touch.value, &layout), (dimension, size), Span::contiguous(0, size));
        let shift = build.apply(self.start_of(digit, slice), &slice.inputs);
        MovedLoad { op: touch.user, operand: touch.operand, view, dimension, shift }
    }

    /// What stands for `view` with `size` indices in `dimension`, which are `span` along its digit.
    fn view_of(
        &self,
        build: &mut Build<'_, '_>,
        (view, layout): (ValueId, &Layout),
        (dimension, size): (usize, i64),
        span: Span,
    ) -> ValueId {
        let digits = &layout.digits;
        let reshaped = build.reshape(self.buffer, &self.shape, &shape(layout, dimension, self.length));
        let span_of = |it: &Digit| match it.dimensions.contains(&dimension) {
            true => span,
            false => Span { offset: it.offset.into(), size: build.size(&it.exact_size()), stride: it.step.into() },
        };
        let spans: Vec<_> = digits.iter().map(span_of).collect();
        let dropped = (0..digits.len()).filter(|&at| digits[at].dimensions.is_empty()).collect();
        let mut sliced = build.slice(reshaped, &spans, dropped);

        // Only static digits have several dimensions.
        if digits.iter().any(|digit| digit.dimensions.len() > 1) {
            let sizes = build.function.value(view).ty().shape().unwrap_or_default();
            let order = digits.iter().flat_map(|digit| &digit.dimensions);
            let split: Vec<_> = order.map(|&at| if at == dimension { size } else { sizes[at] }).collect();
            sliced = build.view(sliced, &ViewKind::Reshape, &split);
        }
        let transposed = build.view(sliced, &ViewKind::Transpose(layout.places()), &[]);
        if transposed == sliced || build.function.value(transposed).ty().has_static_shape() {
            return transposed;
        }
        // In a loop, the size of a slice can bound an affine loop, but not that of a transposition.
        let mut sizes = build.shapes.of(build.function.value(view)).to_vec();
        sizes[dimension] = size.into();
        let spans = build.spans(&sizes);
        build.slice(transposed, &spans, SmallVec::new())
    }

    /// Moves the last `halo` elements of each line to its start, in pieces that don't overlap their targets.
    pub fn shift(&self, build: &mut Build<'_, '_>, halo: i64) {
        if halo == 0 {
            return;
        }
        // A static window is seen as its lines, so that the copy's innermost loop is as long as can be.
        let (shape, (swept, stride)) = match build.function.value(self.buffer).ty().element_count() {
            Some(elements) => (vec![(elements as i64 / self.length).into(), self.length.into()], (1, 1)),
            None => (self.shape.clone(), self.swept),
        };
        let (lines, spans) = (build.reshape(self.buffer, &self.shape, &shape), build.spans(&shape));
        let (halo, advance) = (halo / stride, (self.length - halo) / stride);
        let copy = |build: &mut Build<'_, '_>, source: Size, target: Size, length| {
            let [source, target] = [source, target].map(|offset| {
                let mut spans = spans.clone();
                spans[swept] = Span::contiguous(offset, length);
                build.slice(lines, &spans, SmallVec::new())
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

/// The reshape that `layout` speaks of, with lines of `length` elements along `dimension`.
fn shape(layout: &Layout, dimension: usize, length: i64) -> Vec<Polynomial> {
    let size =
        |it: &Digit| if it.dimensions.contains(&dimension) { (length / it.stride).into() } else { it.exact_extent() };
    layout.digits.iter().map(size).collect()
}
