//! Constant tensors and vectors.
//!
//! Each value has one form, so that equal constants get equal handles: a splat holds one element, a constant that
//! MLIR prints in hexadecimal holds a slice of its source, and any other holds its bytes.

use std::borrow::Cow;

use num_bigint::{BigInt, Sign};

use super::blob::repeats;
use super::weights::Weights;
use super::{Attr, AttrKind, Blob, Ident, Type, TypeKind};

/// MLIR prints a constant with more elements than this in hexadecimal.
pub(crate) const MOST_LISTED_ELEMENTS: u64 = 100;

/// The contents of a `dense<...>` attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseElements {
    ty: Type,
    splat: bool,
    data: Data,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Data {
    Bytes(Box<[u8]>),
    Large(Weights),
    Strings(Box<[Ident]>),
}

/// The contents of a `sparse<...>` attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SparseElements {
    /// A shaped type.
    pub ty: Type,
    /// Dense `i64` elements: the coordinates of each value.
    pub indices: Attr,
    /// Dense elements of rank 1. Every other element is zero.
    pub values: Attr,
}

/// The bytes that one number takes in a constant: its bits, rounded up. `None` if the type is not numeric.
pub(crate) fn dense_element_size(element: Type) -> Option<usize> {
    match element.kind() {
        TypeKind::Index => Some(8),
        TypeKind::Complex(part) => Some(2 * dense_element_size(*part)?),
        _ => element.bit_width().map(|width| width.div_ceil(8) as usize),
    }
}

impl DenseElements {
    /// Numbers of the shaped type `ty`, little-endian, each of [`dense_element_size`] bytes.
    ///
    /// `None` unless the bytes are those of one element or of all.
    pub(crate) fn from_bytes(ty: Type, mut bytes: Vec<u8>) -> Option<Self> {
        let size = Self::checked_element_size(ty, bytes.len())?;
        let splat = repeats(&bytes, size);
        if splat {
            bytes.truncate(size);
        }
        let data = if !splat && Self::is_large(ty) {
            Data::Large(Weights::new(Blob::new(bytes)))
        } else {
            Data::Bytes(bytes.into())
        };
        Some(Self { ty, splat, data })
    }

    /// As [`DenseElements::from_bytes`], but a large constant is neither copied nor decoded.
    pub(crate) fn from_blob(ty: Type, blob: Blob) -> Option<Self> {
        let size = Self::checked_element_size(ty, blob.len())?;
        if blob.repeats(size) {
            Self::from_bytes(ty, blob.slice(0..size).bytes().into())
        } else if Self::is_large(ty) {
            Some(Self { ty, splat: false, data: Data::Large(Weights::new(blob)) })
        } else {
            Self::from_bytes(ty, blob.bytes().into())
        }
    }

    /// The inverse of [`DenseElements::packed`].
    pub(crate) fn from_packed(ty: Type, blob: Blob) -> Option<Self> {
        if ty.element_or_self().bit_width() != Some(1) {
            return Self::from_blob(ty, blob);
        }
        let packed = blob.bytes();
        let count = match packed[..] {
            [0 | 0xFF] => 1,
            _ => ty.element_count().filter(|count| count.div_ceil(8) == packed.len() as u64)? as usize,
        };
        Self::from_bytes(ty, (0..count).map(|bit| packed[bit / 8] >> (bit % 8) & 1).collect())
    }

    /// The numbers as a file has them: one-bit elements go eight to a byte, lowest first, and a splat of such fills one
    /// byte. `None` for strings.
    pub(crate) fn packed(&self) -> Option<Blob> {
        match &self.data {
            Data::Bytes(bits) if self.ty.element_or_self().bit_width() == Some(1) => {
                let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit & 1);
                let bits = if self.splat { &[bits[0]; 8] } else { &bits[..] };
                Some(Blob::new(bits.chunks(8).map(pack).collect::<Vec<u8>>()))
            }
            Data::Bytes(bytes) => Some(Blob::new(bytes.clone())),
            Data::Large(weights) => Some(Blob::clone(&weights.hold())),
            Data::Strings(_) => None,
        }
    }

    /// One value, or one for each element: integers, floats, arrays of two for complex numbers, or else strings.
    ///
    /// `None` if their number or their types do not fit `ty`.
    pub fn from_values(ty: Type, values: &[Attr]) -> Option<Self> {
        let element = ty.element_type()?;
        if dense_element_size(element).is_none() {
            return Self::from_strings(ty, values.iter().map(|value| value.as_ident()).collect::<Option<_>>()?);
        }
        let mut bytes = Vec::new();
        values.iter().try_for_each(|&value| encode_element(value, element, &mut bytes))?;
        Self::from_bytes(ty, bytes)
    }

    /// One string, or one for each element.
    pub(crate) fn from_strings(ty: Type, mut strings: Vec<Ident>) -> Option<Self> {
        if strings.len() != 1 && Some(strings.len() as u64) != ty.element_count() {
            return None;
        }
        let splat = repeats(&strings, 1);
        if splat {
            strings.truncate(1);
        }
        Some(Self { ty, splat, data: Data::Strings(strings.into()) })
    }

    fn checked_element_size(ty: Type, length: usize) -> Option<usize> {
        let size = dense_element_size(ty.element_type()?)?;
        (length == size || Some(length as u64) == ty.element_count()?.checked_mul(size as u64)).then_some(size)
    }

    /// One-bit elements are not, because their text packs eight to a byte.
    fn is_large(ty: Type) -> bool {
        ty.element_count() > Some(MOST_LISTED_ELEMENTS) && ty.element_or_self().bit_width() != Some(1)
    }

    /// The shaped type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Whether every element is the same, so that only one is stored.
    pub fn is_splat(&self) -> bool {
        self.splat
    }

    /// The number of elements, or `u64::MAX` for a splat whose size overflows.
    pub fn len(&self) -> u64 {
        self.ty.element_count().unwrap_or(u64::MAX)
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The stored numbers, little-endian: only one for a splat. `None` for strings.
    pub fn bytes(&self) -> Option<Cow<'_, [u8]>> {
        match &self.data {
            Data::Bytes(bytes) => Some(Cow::Borrowed(bytes)),
            Data::Large(weights) => Some(Cow::Owned(weights.hold().bytes().into())),
            Data::Strings(_) => None,
        }
    }

    pub(super) fn weights(&self) -> Option<&Weights> {
        if let Data::Large(weights) = &self.data { Some(weights) } else { None }
    }

    pub(super) fn weights_mut(&mut self) -> Option<&mut Weights> {
        if let Data::Large(weights) = &mut self.data { Some(weights) } else { None }
    }

    /// Whether the elements are strings.
    pub fn holds_strings(&self) -> bool {
        matches!(self.data, Data::Strings(_))
    }

    /// The element at a row-major position below [`DenseElements::len`]. A complex number is an array of two.
    pub fn get(&self, position: u64) -> Attr {
        let position = if self.splat { 0 } else { position as usize };
        let element = self.ty.element_or_self();
        let size = dense_element_size(element).unwrap_or(0);
        let range = position * size..(position + 1) * size;
        match &self.data {
            Data::Bytes(bytes) => decode_element(&bytes[range], element),
            Data::Large(weights) => decode_element(&weights.hold().slice(range).bytes(), element),
            Data::Strings(strings) => Attr::ident(strings[position]),
        }
    }

    /// Every element, in row-major order. Check [`DenseElements::len`] before collecting: a splat can be huge.
    pub fn iter(&self) -> impl Iterator<Item = Attr> + '_ {
        (0..self.len()).map(|position| self.get(position))
    }
}

impl SparseElements {
    /// A constant of the statically shaped type `ty`, or why `indices` and `values` make none.
    pub(crate) fn checked(ty: Type, indices: Attr, values: Attr) -> Result<Attr, String> {
        let shape = ty.shape().unwrap_or_default();
        let coordinates = indices.as_dense().filter(|dense| dense.ty().element_or_self() == Type::I64);
        let numbers = values.as_dense().filter(|dense| dense.ty().element_type() == ty.element_type());
        let (coordinates, numbers) = coordinates.zip(numbers).ok_or("a sparse constant has parts of the wrong type")?;
        let shape_of = |dense: &DenseElements| dense.ty().shape().unwrap_or_default();
        Self::check_shapes(shape, shape_of(coordinates), shape_of(numbers))?;
        let inside = |(index, size): (Attr, &i64)| index.as_int().is_some_and(|index| (0..*size).contains(&index));
        let different = if coordinates.is_splat() { shape.len() } else { usize::MAX };
        match coordinates.iter().take(different).zip(shape.iter().cycle()).position(|pair| !inside(pair)) {
            Some(at) => Err(format!("sparse index #{} is not contained within the value shape", at / shape.len())),
            None => Ok(Attr::new(AttrKind::SparseElements(Self { ty, indices, values }))),
        }
    }

    /// Checks that there is one value for each row of indices, and one index in a row for each dimension of `shape`.
    pub(crate) fn check_shapes(shape: &[i64], indices: &[i64], values: &[i64]) -> Result<(), String> {
        let rank = shape.len() as i64;
        if matches!(*values, [count] if indices == [count, rank] || (indices == [count] && rank == 1)) {
            return Ok(());
        }
        let shapes = format!("indices of shape {indices:?} and values of shape {values:?}");
        Err(format!("{shapes} do not fit a sparse constant of shape {shape:?}"))
    }
}

impl From<DenseElements> for Attr {
    fn from(dense: DenseElements) -> Self {
        Attr::new(AttrKind::DenseElements(dense))
    }
}

impl Attr {
    /// The constant of the shaped type `ty` whose every element is `value`, which has its element type.
    pub fn splat(ty: Type, value: Attr) -> Self {
        DenseElements::from_values(ty, &[value]).expect("a splat's value has the element type").into()
    }
}

/// Appends the bytes of `value`; `None` if it is not a number of type `ty`.
pub(crate) fn encode_element(value: Attr, ty: Type, bytes: &mut Vec<u8>) -> Option<()> {
    match (value.kind(), ty.kind()) {
        (AttrKind::Array(parts), TypeKind::Complex(part)) if parts.len() == 2 => {
            return parts.iter().try_for_each(|&value| encode_element(value, *part, bytes));
        }
        _ if value.ty() != Some(ty) => return None,
        (AttrKind::Float { bits, .. }, _) => push_number(&bits.to_le_bytes(), false, ty, bytes),
        (AttrKind::Integer { value, .. }, _) => push_number(&value.to_le_bytes(), *value < 0, ty, bytes),
        (AttrKind::WideInteger { value, .. }, _) => {
            push_number(&value.to_signed_bytes_le(), value.sign() == Sign::Minus, ty, bytes);
        }
        _ => return None,
    }
    Some(())
}

/// Appends a little-endian two's complement number, extended or cut to the width of the scalar type `ty`.
pub(crate) fn push_number(number: &[u8], negative: bool, ty: Type, bytes: &mut Vec<u8>) {
    let width = ty.bit_width().unwrap_or(64);
    let end = bytes.len() + width.div_ceil(8) as usize;
    bytes.extend_from_slice(number);
    bytes.resize(end, if negative { 0xFF } else { 0 });
    if !width.is_multiple_of(8) {
        bytes[end - 1] &= (1 << (width % 8)) - 1;
    }
}

/// The number of type `ty` that `bytes` hold, which are [`dense_element_size`] long. A complex one is an array of two.
pub(crate) fn decode_element(bytes: &[u8], ty: Type) -> Attr {
    let low_bits = || bytes.iter().rev().fold(0u128, |bits, &byte| bits << 8 | u128::from(byte));
    match ty.kind() {
        TypeKind::Complex(part) => {
            let (real, imaginary) = bytes.split_at(bytes.len() / 2);
            Attr::array(&[decode_element(real, *part), decode_element(imaginary, *part)])
        }
        TypeKind::Float(kind) => Attr::float_bits(low_bits() & (u128::MAX >> (128 - kind.width())), ty),
        _ if bytes.len() <= 8 => Attr::int(low_bits() as i64, ty),
        _ => Attr::big_int(&BigInt::from_bytes_le(Sign::Plus, bytes), ty),
    }
}
