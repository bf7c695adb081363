//! Where a view's elements lie in its buffer, in a form that doesn't depend on the views and reshapes in between.

use smallvec::SmallVec;
use tenure_core::ir::{DYNAMIC, Type, row_major_strides};

/// Larger buffers are not streamed, which keeps all arithmetic on positions far from overflow.
pub(super) const ELEMENT_LIMIT: i64 = 1 << 34;

/// One dimension of the reshaped buffer in a [`Layout`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Digit {
    /// The view's dimension that runs along it, if any does.
    pub dimension: Option<usize>,
    /// How many elements of the buffer lie between two of its indices.
    pub stride: i64,
    /// How many indices it has.
    pub extent: i64,
    /// The first index in the view.
    pub offset: i64,
    /// How many indices are in the view.
    pub size: i64,
}

/// A view as a box in some reshape of its row-major buffer, with the dimensions in any order. No two of such a view's
/// elements are the same.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The dimensions of the reshape, outermost first. One for which the view has a single index and no position
    /// that matters has extent 1 and stride 0.
    pub digits: SmallVec<[Digit; 5]>,
}

impl Layout {
    /// The layout of a view of type `view`, reached from a buffer of type `root` without reinterpreting it.
    pub fn new(root: Type, view: Type) -> Option<Self> {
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

        let (mut digits, mut period) = (SmallVec::<[Digit; 5]>::new(), total);
        let innermost = placed.last().is_none_or(|&at| strides[at] != 1).then_some((None, 1, 1));
        for (dimension, stride, size) in
            placed.iter().map(|&at| (Some(at), strides[at], view.shape[at])).chain(innermost)
        {
            if stride < 1 || period % stride != 0 || size > (period / stride) - offset % period / stride {
                return None;
            }
            digits.push(Digit { dimension, stride, extent: period / stride, offset: offset % period / stride, size });
            period = stride;
        }
        for at in (0..strides.len()).filter(|at| !placed.contains(at)) {
            let previous = digits.iter().position(|digit| at > 0 && digit.dimension == Some(at - 1));
            let digit = Digit { dimension: Some(at), stride: 0, extent: 1, offset: 0, size: 1 };
            digits.insert(previous.map_or(0, |previous| previous + 1), digit);
        }
        Some(Self { digits })
    }

    /// The place in [`Layout::digits`] of the view's `dimension`.
    pub fn place_of(&self, dimension: usize) -> usize {
        self.digits.iter().position(|digit| digit.dimension == Some(dimension)).expect("each dimension has a digit")
    }
}
