//! How many bytes a buffer takes once it is lowered, as a polynomial in its dynamic sizes.

use smallvec::SmallVec;

use crate::interfaces::Size;
use crate::ir::{Body, DYNAMIC, MemRefType, Type, ValueList, ValueRef};

/// A number of bytes times the product of some dynamic sizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// The number.
    pub bytes: u64,
    /// The values that hold the sizes, in rising order. A constant term has none.
    pub factors: ValueList,
}

/// An amount of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bytes {
    /// The sum of these terms, whose factors differ.
    Polynomial(SmallVec<[Term; 2]>),
    /// It depends on sizes that no value is known to hold.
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
    /// Exactly so many.
    pub fn constant(bytes: u64) -> Self {
        Self::Polynomial(SmallVec::from_iter([Term { bytes, factors: ValueList::new() }]))
    }

    /// The bytes from the start of the allocation behind `buffer` to the end of its last element.
    pub fn of(buffer: ValueRef<'_>) -> Self {
        if buffer.ty().has_static_shape() || buffer.ty().as_memref().is_none_or(|ty| !ty.has_identity_layout()) {
            return Self::of_type(buffer.ty(), buffer.body());
        }
        let Some(mut bytes) = element_bytes(buffer.ty(), buffer.body()) else { return Self::Unknown };
        let mut factors = ValueList::new();
        for extent in buffer.extents() {
            match extent {
                Some(Size::Static(size)) => match bytes.checked_mul(size.unsigned_abs()) {
                    Some(more) => bytes = more,
                    None => return Self::TooLarge,
                },
                Some(Size::Dynamic(size)) => factors.push(size),
                None => return Self::Dynamic,
            }
        }
        factors.sort_unstable();
        Self::Polynomial(SmallVec::from_iter([Term { bytes, factors }]))
    }

    /// Like [`Bytes::of`], by a type that is used in `body`.
    pub fn of_type(ty: Type, body: &Body) -> Self {
        let sized = ty.as_memref().and_then(|memref| Some((memref, element_bytes(ty, body)?)));
        match (sized, ty.byte_size_in(body)) {
            (None, _) if ty.is_unranked_memref() => Self::Dynamic,
            (None, _) => Self::Unknown,
            _ if !ty.has_static_shape() => Self::Dynamic,
            (_, None) => Self::TooLarge,
            (Some((memref, _)), Some(dense)) if dense == 0 || memref.has_identity_layout() => Self::constant(dense),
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
        spanned.map_or(Self::TooLarge, |spanned| Self::constant(spanned.max(dense)))
    }

    /// These bytes and `more`.
    #[must_use]
    pub fn plus(mut self, more: u64) -> Self {
        if let (Self::Polynomial(terms), 1..) = (&mut self, more) {
            match terms.iter_mut().find(|term| term.factors.is_empty()) {
                Some(constant) => constant.bytes = constant.bytes.saturating_add(more),
                None => terms.push(Term { bytes: more, factors: ValueList::new() }),
            }
        }
        self
    }

    /// The number, if it depends on no size.
    pub fn as_constant(&self) -> Option<u64> {
        let Self::Polynomial(terms) = self else { return None };
        terms.iter().try_fold(0, |sum, term| term.factors.is_empty().then_some(sum + term.bytes))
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
