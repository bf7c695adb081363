//! The types of views, worked out from the type of their source.
//!
//! Each function gives `None` if the source has no strided layout, or if the view can't be described by strides.

use std::ops::Range;

use tenure_core::prelude::*;

use crate::common::reassociation::collapsed_shape;
use crate::common::shapes::may_be_equal;
use crate::common::slice::{Dimensions, dropped_where};

/// Whether the layout, taken as an affine map, is the identity. Of the strided ones only `strided<[1]>` is.
pub fn is_identity(memref: &MemRefType) -> bool {
    memref.layout.is_none_or(
        |layout| matches!(layout.kind(), AttrKind::StridedLayout { offset: 0, strides } if strides[..] == [1]),
    )
}

fn strided(source: &MemRefType, shape: &[i64], offset: i64, strides: &[i64]) -> MemRefType {
    MemRefType { shape: shape.into(), layout: Some(Attr::strided(offset, strides)), ..*source }
}

/// The type of a slice that keeps all dimensions. The lists have one entry, perhaps [`DYNAMIC`], for each.
pub fn subview(source: &MemRefType, offsets: &[i64], sizes: &[i64], steps: &[i64]) -> Option<MemRefType> {
    let (strides, start) = source.presumed_strides_and_offset()?;
    let scaled = |(&count, &stride): (&i64, &i64)| dynamic_mul(count, stride);
    let offset = offsets.iter().zip(&strides).map(scaled).fold(start, dynamic_add);
    Some(strided(source, sizes, offset, &steps.iter().zip(&strides).map(scaled).collect::<Strides>()))
}

/// The dimensions of size one that `full` must lose to have the sizes, strides and offset of `reduced`.
pub(crate) fn dropped_dimensions(full: &MemRefType, reduced: &MemRefType) -> Option<Dimensions> {
    let ((strides, offset), (kept_strides, kept_offset)) =
        (full.presumed_strides_and_offset()?, reduced.presumed_strides_and_offset()?);
    let matches = |from: usize, to: usize| full.shape[from] == reduced.shape[to] && strides[from] == kept_strides[to];
    dropped_where(&full.shape, reduced.shape.len(), matches).filter(|_| offset == kept_offset)
}

/// The type whose dimension `i` is dimension `order[i]` of `source`.
pub fn transposed(source: &MemRefType, order: &[usize]) -> Option<MemRefType> {
    let (strides, offset) = source.presumed_strides_and_offset()?;
    let permuted = |list: &[i64]| order.iter().map(|&from| list[from]).collect::<Strides>();
    Some(strided(source, &permuted(&source.shape), offset, &permuted(&strides)))
}

/// The type that splits each dimension of `source` into one of the `groups` of `shape`.
pub fn expanded(source: &MemRefType, shape: &[i64], groups: &[Range<usize>]) -> Option<MemRefType> {
    if is_identity(source) {
        return Some(MemRefType { shape: shape.into(), layout: None, ..*source });
    }
    let (source_strides, offset) = source.presumed_strides_and_offset()?;
    let mut strides = Strides::from_elem(1, shape.len());
    for (group, mut stride) in groups.iter().zip(source_strides) {
        for dimension in group.clone().rev() {
            strides[dimension] = stride;
            stride = dynamic_mul(stride, shape[dimension]);
        }
    }
    Some(strided(source, shape, offset, &strides))
}

/// The type that merges each of the `groups` of `source`. Where a size or stride is dynamic, the elements of a group
/// are taken to be evenly spaced, as the op requires.
pub fn collapsed(source: &MemRefType, groups: &[Range<usize>]) -> Option<MemRefType> {
    let shape = collapsed_shape(&source.shape, groups);
    if is_identity(source) {
        return Some(MemRefType { shape: shape[..].into(), layout: None, ..*source });
    }
    let (strides, offset) = source.presumed_strides_and_offset()?;
    let merged = |group: &Range<usize>| merged_stride(&source.shape[group.clone()], &strides[group.clone()]);
    Some(strided(source, &shape, offset, &groups.iter().map(merged).collect::<Option<Strides>>()?))
}

/// The step between the elements of neighbouring dimensions, unless it is known to vary.
fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    // The stride of a dimension of size one means nothing, and a dynamic size may turn out to be one.
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let step = if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { strides[innermost] };
    let mut span = step;
    for outer in (0..sizes.len() - 1).rev() {
        span = dynamic_mul(span, sizes[outer + 1]);
        if sizes[outer] != 1 && !may_be_equal(span, strides[outer]) {
            return None;
        }
    }
    Some(step)
}
