//! Where a view's elements lie in its buffer, in a form that doesn't depend on the views and reshapes in between.

use num_integer::gcd;
use smallvec::{SmallVec, smallvec};

use super::ELEMENT_LIMIT;
use super::dynamic_layout::{Symbolic, follow_views};
use crate::ir::{DYNAMIC, Type, ValueRef, row_major_strides};
use crate::memory::{Polynomial, Sample, Shapes};

/// One dimension of the reshaped buffer in a [`Layout`]. Numbers that depend on dynamic sizes are those at a sample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digit {
    /// The view's dimensions that run along it, outermost first. Several do if the view splits it.
    pub dimensions: SmallVec<[usize; 2]>,
    /// How many elements of the buffer lie between two of its indices.
    pub stride: i64,
    /// How many indices it has.
    pub extent: i64,
    /// The first index in the view.
    pub offset: i64,
    /// How many indices are in the view.
    pub size: i64,
    /// How far apart those are.
    pub step: i64,
    pub(super) symbolic: Option<Box<Symbolic>>,
}

/// A view as a strided box in some reshape of its row-major buffer, with the dimensions split and in any order. No two
/// of such a view's elements are the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The dimensions of the reshape, outermost first. One for which the view has a single index and no position
    /// that matters has extent 1 and stride 0.
    pub digits: SmallVec<[Digit; 5]>,
}

impl Digit {
    /// The digit in lines of `period` elements for `size` elements that are `distance` apart, from `offset` on.
    fn new(dimensions: SmallVec<[usize; 2]>, period: i64, offset: i64, size: i64, distance: i64) -> Option<Self> {
        let stride = Some(gcd(period, distance)).filter(|_| (1..=ELEMENT_LIMIT).contains(&distance))?;
        let (extent, offset, step) = (period / stride, offset % period / stride, distance / stride);
        ((size - 1).checked_mul(step)? < extent - offset).then_some(Self {
            dimensions,
            stride,
            extent,
            offset,
            size,
            step,
            symbolic: None,
        })
    }

    /// The length of the lines that it runs along.
    pub fn period(&self) -> i64 {
        self.stride * self.extent
    }

    /// [`Digit::extent`], whatever the dynamic sizes are.
    pub fn exact_extent(&self) -> Polynomial {
        self.symbolic.as_ref().map_or(self.extent.into(), |symbolic| symbolic.extent.clone())
    }

    /// Likewise [`Digit::size`].
    pub fn exact_size(&self) -> Polynomial {
        self.symbolic.as_ref().map_or(self.size.into(), |symbolic| symbolic.size.clone())
    }

    /// How many of its indices in the view, which has `shape`, go with one index of its outermost dimension.
    pub fn inner_size(&self, shape: &[i64]) -> i64 {
        self.dimensions.iter().skip(1).map(|&dimension| shape[dimension]).product()
    }
}

impl Layout {
    /// The layout of `view`, which is reached from the buffer `root` without reinterpreting it.
    pub fn of(root: ValueRef<'_>, view: ValueRef<'_>, shapes: &Shapes, sample: &Sample) -> Option<Self> {
        if root.ty().has_static_shape() && view.ty().has_static_shape() {
            return Self::of_types(root.ty(), view.ty());
        }
        root.ty().as_memref().filter(|ty| ty.has_identity_layout() && ty.memory_space == view.ty().memory_space())?;
        follow_views(root, view, shapes, sample)
    }

    /// The same where the types are static, and so tell all.
    pub(super) fn of_types(root: Type, view: Type) -> Option<Self> {
        let total = i64::try_from(root.element_count()?).ok().filter(|total| (1..=ELEMENT_LIMIT).contains(total))?;
        let (root, view) = (root.as_memref().filter(|root| root.has_identity_layout())?, view.as_memref()?);
        if root.memory_space != view.memory_space {
            return None;
        }
        let (strides, offset) = view.strides_and_offset()?;
        if !(0..total).contains(&offset) || view.shape.iter().any(|&size| size == DYNAMIC || size < 1) {
            return None;
        }

        // The stride of a dimension with one index is arbitrary, unless it was cut from a longer one.
        let root_strides = row_major_strides(&root.shape);
        let mut placed: SmallVec<[usize; 5]> = (0..strides.len()).filter(|&at| view.shape[at] > 1).collect();
        for at in (0..strides.len()).filter(|&at| view.shape[at] == 1) {
            let was_cut = root_strides.iter().zip(&root.shape).any(|(&step, &size)| step == strides[at] && size > 1);
            if was_cut && placed.iter().all(|&other| strides[other] != strides[at]) {
                placed.push(at);
            }
        }
        placed.sort_by_key(|&at| std::cmp::Reverse(strides[at]));

        let mut digits = SmallVec::<[Digit; 5]>::new();
        for &at in &placed {
            let (size, distance) = (view.shape[at], strides[at]);
            let period = digits.last().map_or(total, |outer| outer.stride);
            let digit = Digit::new(smallvec![at], period, offset, size, distance).or_else(|| {
                // It may go on where the previous dimension leaves off, across what would be the end of a line.
                let outer =
                    digits.pop().filter(|outer| size.checked_mul(distance) == Some(outer.stride * outer.step))?;
                let dimensions = outer.dimensions.iter().copied().chain([at]).collect();
                Digit::new(dimensions, outer.period(), offset, outer.size.checked_mul(size)?, distance)
            });
            digits.push(digit?);
        }
        let rest = digits.last().map_or(total, |innermost| innermost.stride);
        if rest != 1 || digits.is_empty() {
            digits.push(Digit::new(SmallVec::new(), rest, offset, 1, 1)?);
        }
        Some(Self::with_units(digits, strides.len()))
    }

    /// Adds a digit for each dimension of a view of `rank` that has none, and so has a single index.
    pub(super) fn with_units(mut digits: SmallVec<[Digit; 5]>, rank: usize) -> Self {
        for at in 0..rank {
            if digits.iter().all(|digit| !digit.dimensions.contains(&at)) {
                let previous = digits.iter().position(|digit| at > 0 && digit.dimensions.contains(&(at - 1)));
                let unit = Digit {
                    dimensions: smallvec![at],
                    stride: 0,
                    extent: 1,
                    offset: 0,
                    size: 1,
                    step: 1,
                    symbolic: None,
                };
                digits.insert(previous.map_or(0, |previous| previous + 1), unit);
            }
        }
        Self { digits }
    }

    /// For each dimension of the view, its place among them in the order of the digits.
    pub fn places(&self) -> SmallVec<[usize; 4]> {
        let order = || self.digits.iter().flat_map(|digit| &digit.dimensions);
        (0..order().count()).filter_map(|at| order().position(|&other| other == at)).collect()
    }

    /// The place in [`Layout::digits`] of the view's `dimension`.
    pub fn place_of(&self, dimension: usize) -> usize {
        self.digits.iter().position(|digit| digit.dimensions.contains(&dimension)).expect("each dimension has a digit")
    }
}
