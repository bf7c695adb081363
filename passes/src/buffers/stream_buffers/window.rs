//! The small buffer that stands in for one of which a loop needs only the [front](Front).
//!
//! In the round that starts at time `x`, position `p` of a line is at `p - speed * x - base` in the window's line.
//! After the round, the halo moves to the start of the line, where the next round expects it.

use smallvec::SmallVec;
use tenure_core::interfaces::{Size, Span, ViewKind};
use tenure_core::ir::{AffineExpr, MemRefType, OpId, ValueId};

use super::build::Build;
use super::chain::Front;
use super::layout::Layout;

pub(super) struct Window {
    buffer: ValueId,
    pub free: OpId,
    front: Front,
    /// How far the front moves in one round.
    advance: i64,
}

impl Window {
    /// The length of a window's lines, for rounds of `ticks`.
    pub fn length(front: &Front, ticks: i64) -> i64 {
        front.speed * ticks + front.halo()
    }

    /// Allocates a window for a buffer and its free, in the shape that suits a view with `layout` that is swept along
    /// `dimension`.
    pub fn allocate(
        build: &mut Build<'_, '_>,
        (root, free): (ValueId, OpId),
        front: Front,
        ticks: i64,
        (layout, dimension): (&Layout, usize),
    ) -> Self {
        let whole = build.function.value(root).ty().as_memref().expect("an own buffer is a memref");
        let ty = MemRefType { shape: shape(layout, dimension, Self::length(&front, ticks)).into(), ..whole.clone() };
        let (buffer, free) = build.allocate_like(root, free, ty.into());
        Self { buffer, free, front, advance: front.speed * ticks }
    }

    /// `size` indices along `dimension` of the view with `layout`, from `first` on. That is an expression in
    /// `inputs`, of which the first is the time.
    pub fn slice(
        &self,
        build: &mut Build<'_, '_>,
        (layout, dimension): (&Layout, usize),
        first: AffineExpr,
        inputs: &[ValueId],
        size: Size,
    ) -> ValueId {
        let (axis, digits) = (layout.place_of(dimension), &layout.digits);
        let shape = shape(layout, dimension, self.advance + self.front.halo());
        let reshaped = build.view(self.buffer, &ViewKind::Reshape, &shape);

        let mut window: Vec<_> = digits.iter().map(|digit| Span::contiguous(digit.offset, digit.size)).collect();
        let stride = digits[axis].stride;
        let moved = AffineExpr::dim(0) * (self.front.speed / stride) + self.front.base() / stride;
        let offset = build.apply(first + digits[axis].offset - moved, inputs);
        window[axis] = Span { offset, size, stride: Size::Static(1) };
        let dropped: SmallVec<_> = (0..digits.len()).filter(|&at| digits[at].dimension.is_none()).collect();
        let rank = digits.len() - dropped.len();
        let sliced = build.slice(reshaped, &window, dropped);
        build.view(sliced, &ViewKind::Transpose((0..rank).map(|at| layout.place_of(at)).collect()), &[])
    }

    /// Moves the halo, in pieces that don't overlap their targets.
    pub fn shift(&self, build: &mut Build<'_, '_>) {
        let (halo, advance) = (self.front.halo(), self.advance);
        if halo == 0 {
            return;
        }
        let elements = build.function.value(self.buffer).ty().element_count().expect("a window is static") as i64;
        let count = elements / (advance + halo);
        let lines = build.view(self.buffer, &ViewKind::Reshape, &[count, advance + halo]);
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

/// The reshape that `layout` speaks of, with lines of `length` elements.
fn shape(layout: &Layout, dimension: usize, length: i64) -> Vec<i64> {
    let digits = layout.digits.iter();
    digits.map(|digit| if digit.dimension == Some(dimension) { length / digit.stride } else { digit.extent }).collect()
}
