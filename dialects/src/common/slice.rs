//! Ops that take offsets, sizes and strides: slices of tensors and views of buffers.
//!
//! Such an op has the operands `offsets`, `sizes` and `strides` and the properties `static_offsets`, `static_sizes`
//! and `static_strides`, which pair up as [mixed lists](super::mixed).

use smallvec::SmallVec;
use tenure_core::prelude::*;

use super::mixed::{self, Sizes};

/// Positions of dimensions, in rising order.
pub(crate) type Dimensions = SmallVec<[usize; 4]>;

/// The piece of an assembly format for `[offsets] [sizes] [strides]`, right after an operand.
pub(crate) const LISTS: &str = "`` custom<DynamicIndexList>($offsets, $static_offsets) \
    custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides)";

/// One mixed list of an op.
#[derive(Clone, Copy)]
pub(crate) struct List<'a> {
    /// The values of the dynamic items.
    pub values: Values<'a>,
    /// One entry for each item.
    pub statics: &'static [i64],
}

impl<'a> List<'a> {
    fn of(op: OpRef<'a>, values: &str, statics: &str) -> Self {
        Self { values: op.values(values), statics: op.property(statics).and_then(Attr::as_ints).unwrap_or_default() }
    }

    /// The items, static wherever a constant op defines the value.
    pub fn resolved(self) -> Sizes {
        self.items().collect()
    }

    fn items(self) -> impl Iterator<Item = Size> {
        mixed::items(self.values, self.statics, Size::from)
    }
}

/// The three lists of an op.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'a> {
    /// Where the slice starts.
    pub offsets: List<'a>,
    /// How many elements it takes along each dimension.
    pub sizes: List<'a>,
    /// The steps between them.
    pub strides: List<'a>,
}

impl<'a> Slice<'a> {
    /// The lists of `op`, which must have them.
    pub fn of(op: OpRef<'a>) -> Self {
        Self {
            offsets: List::of(op, "offsets", "static_offsets"),
            sizes: List::of(op, "sizes", "static_sizes"),
            strides: List::of(op, "strides", "static_strides"),
        }
    }

    /// The elements that a verified slice takes.
    pub fn window(self) -> Window {
        let [offsets, sizes, strides] = [self.offsets, self.sizes, self.strides].map(List::items);
        let mut window = Window::new();
        for ((offset, size), stride) in offsets.zip(sizes).zip(strides) {
            window.push(Span { offset, size, stride });
        }
        window
    }

    /// Checks that there are `offsets` offsets and `rank` sizes and strides, and that no offset or size is negative.
    pub fn verify_lists(self, offsets: usize, rank: usize) -> Verdict {
        for (what, length, list) in [("offset", offsets, self.offsets), ("size", rank, self.sizes)] {
            mixed::verify(what, length, list.values, list.statics)?;
            if let Some(number) = list.statics.iter().find(|&&number| number < 0 && number != DYNAMIC) {
                return Err(format!("expected {what}s to be non-negative, but got {number}"));
            }
        }
        mixed::verify("stride", rank, self.strides.values, self.strides.statics)
    }

    /// Checks that this is a slice of `whole` whose type can be `part`.
    pub fn verify(self, whole: Type, part: Type) -> Verdict {
        let (shape, part_shape) = (super::shapes::shape_of(whole), super::shapes::shape_of(part));
        self.verify_lists(shape.len(), shape.len())?;
        ensure!(part_shape.len() <= shape.len(), "expected the slice's rank to be at most that of '{whole}'");
        ensure!(
            dropped_dimensions(self.sizes.statics, part_shape).is_some(),
            "expected the slice's type to be '{}' or a rank-reduced version (mismatch of sizes)",
            whole.with_shape(self.sizes.statics)
        );
        super::shapes::verify_same_element(whole, part)?;
        shape.iter().enumerate().try_for_each(|(dimension, &extent)| self.verify_in_bounds(dimension, extent))
    }

    fn verify_in_bounds(self, dimension: usize, extent: i64) -> Verdict {
        let [offset, size, stride] = [self.offsets, self.sizes, self.strides].map(|list| list.statics[dimension]);
        if extent == DYNAMIC || offset == DYNAMIC {
            return Ok(());
        }
        ensure!(offset < extent, "offset {dimension} is out-of-bounds: {offset} >= {extent}");
        if size != DYNAMIC && stride != DYNAMIC {
            let last = i128::from(offset) + i128::from(size - 1) * i128::from(stride);
            ensure!(last < extent.into(), "slice along dimension {dimension} runs out-of-bounds: {last} >= {extent}");
        }
        Ok(())
    }
}

/// Describes a new op that takes `window`. `op` must have its other operands, and none of the three lists yet.
pub(crate) fn with_window(op: NewOp, window: &[Span]) -> NewOp {
    let add = |op: NewOp, name, item: fn(&Span) -> Size| {
        let (values, statics) = mixed::split(window.iter().map(item));
        op.group(values).with(name, Attr::i64_array(&statics))
    };
    let op = add(op, "static_offsets", |span| span.offset);
    let op = add(op, "static_sizes", |span| span.size);
    add(op, "static_strides", |span| span.stride)
}

/// The dimensions of size one that `full` must lose to become `reduced`, if there is a way.
pub(crate) fn dropped_dimensions(full: &[i64], reduced: &[i64]) -> Option<Dimensions> {
    dropped_where(full, reduced.len(), |from, to| full[from] == reduced[to])
}

/// The dimensions of size one that `full` must lose so that the others pair up with `rank` dimensions, in order.
///
/// Taking the first partner that `matches` loses nothing: two dimensions that match the same one are alike.
pub(crate) fn dropped_where(full: &[i64], rank: usize, matches: impl Fn(usize, usize) -> bool) -> Option<Dimensions> {
    let (mut dropped, mut kept) = (Dimensions::new(), 0);
    for (dimension, &size) in full.iter().enumerate() {
        if kept < rank && matches(dimension, kept) {
            kept += 1;
        } else if size == 1 {
            dropped.push(dimension);
        } else {
            return None;
        }
    }
    (kept == rank).then_some(dropped)
}
