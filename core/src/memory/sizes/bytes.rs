//! How many bytes a buffer takes once it is lowered.

use super::{Polynomial, Sample, Shape, Shapes};
use crate::ir::{Body, DYNAMIC, MemRefType, Type, ValueRef};

/// An amount of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bytes {
    /// So many.
    Static(u64),
    /// So many for each element of a shape that is not all static.
    PerElement(u64, Shape),
    /// It depends on a layout or a rank that is known only at run time.
    Dynamic,
    /// It is static, but more than any machine addresses.
    TooLarge,
    /// The type doesn't tell, as with another dialect's elements or layout.
    Unknown,
}

/// The size of one element of `ty`. That of a memref in a memref is up to the lowering.
fn element_bytes(ty: Type, body: &Body) -> Option<u64> {
    ty.element_type().filter(|element| !element.is_memref())?.byte_size_in(body)
}

impl Bytes {
    /// The bytes from the start of the allocation behind `buffer` to the end of its last element.
    pub fn of(buffer: ValueRef<'_>, shapes: &Shapes) -> Self {
        if buffer.ty().has_static_shape() || buffer.ty().as_memref().is_none_or(|ty| !ty.has_identity_layout()) {
            return Self::of_type(buffer.ty(), buffer.body());
        }
        element_bytes(buffer.ty(), buffer.body())
            .map_or(Self::Unknown, |bytes| Self::PerElement(bytes, shapes.of(buffer)))
    }

    /// Like [`Bytes::of`], by a type that is used in `body`.
    pub fn of_type(ty: Type, body: &Body) -> Self {
        let sized = ty.as_memref().and_then(|memref| Some((memref, element_bytes(ty, body)?)));
        match (sized, ty.byte_size_in(body)) {
            (None, _) if ty.is_unranked_memref() => Self::Dynamic,
            (None, _) => Self::Unknown,
            _ if !ty.has_static_shape() => Self::Dynamic,
            (_, None) => Self::TooLarge,
            (Some((memref, _)), Some(dense)) if dense == 0 || memref.has_identity_layout() => Self::Static(dense),
            (Some((memref, element)), Some(dense)) => Self::strided(memref, element, dense),
        }
    }

    fn strided(ty: &MemRefType, element: u64, dense: u64) -> Self {
        let Some((strides, offset)) = ty.presumed_strides_and_offset() else { return Self::Unknown };
        if offset == DYNAMIC || strides.contains(&DYNAMIC) {
            return Self::Dynamic;
        }
        let mut steps = strides.iter().zip(&ty.shape).map(|(stride, size)| stride.checked_abs()?.checked_mul(size - 1));
        let last = steps.try_fold(offset.max(0), |last, step| last.checked_add(step?));
        let spanned = last.and_then(|last| (last as u64 + 1).checked_mul(element));
        spanned.map_or(Self::TooLarge, |spanned| Self::Static(spanned.max(dense)))
    }

    /// The most that it can be, if anything bounds it.
    pub fn bound(&self, shapes: &Shapes) -> Option<u64> {
        match self {
            Self::Static(bytes) => Some(*bytes),
            Self::PerElement(bytes, shape) => {
                let most = shape.iter().try_fold(*bytes, |bytes, size| bytes.checked_mul(shapes.bound(size)?));
                most.filter(|&most| i64::try_from(most).is_ok())
            }
            _ => None,
        }
    }

    /// How many it is at `sample`, if the sizes tell.
    pub fn at(&self, shapes: &Shapes, sample: &Sample) -> Option<u64> {
        match self {
            Self::PerElement(bytes, shape) => Some(bytes.saturating_mul(sample.volume(shapes, shape))),
            _ => self.bound(shapes),
        }
    }

    /// How many it is in terms of the dynamic sizes, if they tell.
    pub fn polynomial(&self) -> Option<Polynomial> {
        match self {
            Self::Static(bytes) => Some(i64::try_from(*bytes).ok()?.into()),
            Self::PerElement(bytes, shape) => {
                Polynomial::product(shape.iter())?.times(&i64::try_from(*bytes).ok()?.into())
            }
            _ => None,
        }
    }
}

/// The bytes that a heap allocation of type `ty` takes beside its elements, to have room to align itself. Elements
/// other than signless scalars are aligned to their size, unless the allocation asks for another `alignment`.
pub fn padding(ty: Type, alignment: Option<u64>) -> u64 {
    let natural = |element: Type| element.byte_size().filter(|_| !element.is_scalar() || has_sign(element));
    alignment.or_else(|| natural(ty.as_memref()?.element)).unwrap_or(0)
}

fn has_sign(ty: Type) -> bool {
    ty.is_integer_or_index() && !ty.is_index() && ty.bit_width().is_some_and(|width| ty != Type::integer(width))
}
