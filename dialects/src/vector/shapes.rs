//! The type rules and shape arithmetic that vector ops share.

use smallvec::SmallVec;
use tenure_core::prelude::*;

fn vector_where(ty: Type, test: fn(&VectorType) -> bool) -> bool {
    ty.as_vector().is_some_and(test)
}

pub(super) const ND_VECTOR: TypeRule =
    TypeRule::new("vector of rank 1 or more", |ty| vector_where(ty, |vector| !vector.shape.is_empty()));
pub(super) const FIXED_VECTOR: TypeRule =
    TypeRule::new("fixed-length vector", |ty| vector_where(ty, |vector| !vector.is_scalable()));
pub(super) const ROW: TypeRule = TypeRule::new("vector of rank 1", |ty| ty.is_vector() && ty.rank() == Some(1));
pub(super) const SCALABLE_ROW: TypeRule =
    TypeRule::new("scalable vector of rank 1", |ty| vector_where(ty, |vector| *vector.scalable == [true]));
pub(super) const ANY_MASK: TypeRule =
    TypeRule::new("vector of i1 values", |ty| vector_where(ty, |vector| vector.element == Type::I1));
pub(super) const MASK: TypeRule =
    TypeRule::new("vector of i1 values of rank 1 or more", |ty| ANY_MASK.accepts(ty) && ND_VECTOR.accepts(ty));

/// One dimension of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dim {
    pub size: i64,
    pub scalable: bool,
}

impl Dim {
    pub const fn fixed(size: i64) -> Self {
        Self { size, scalable: false }
    }
}

pub(super) type Dims = SmallVec<[Dim; 4]>;

/// The dimensions of a vector. Any other type has none.
pub(super) fn dims(ty: Type) -> Dims {
    let pairs = ty.as_vector().into_iter().flat_map(|vector| vector.shape.iter().zip(&vector.scalable));
    pairs.map(|(&size, &scalable)| Dim { size, scalable }).collect()
}

/// The sizes of a vector's dimensions. Any other type has none.
pub(super) fn sizes(ty: Type) -> &'static [i64] {
    ty.as_vector().map_or(&[], |vector| &vector.shape)
}

pub(super) fn vector_of(dims: &[Dim], element: Type) -> Type {
    let (shape, scalable): (SmallVec<[i64; 4]>, SmallVec<[bool; 4]>) =
        dims.iter().map(|dim| (dim.size, dim.scalable)).unzip();
    Type::scalable_vector(&shape, &scalable, element)
}

/// A vector, or with no dimensions just its element.
pub(super) fn vector_or_scalar(dims: &[Dim], element: Type) -> Type {
    if dims.is_empty() { element } else { vector_of(dims, element) }
}

/// The bits in the innermost dimension of a vector, or in a scalar.
pub(super) fn row_bits(ty: Type) -> Option<i128> {
    let element = ty.as_vector().map_or(ty, |vector| vector.element);
    let width = if element.is_index() { 64 } else { element.bit_width()? };
    Some(i128::from(width) * i128::from(sizes(ty).last().copied().unwrap_or(1)))
}

pub(super) fn expect_type(what: &str, actual: Type, expected: Type) -> Verdict {
    ensure!(actual == expected, "expected {what} to have type '{expected}', but it has '{actual}'");
    Ok(())
}

/// Declares that two operands or results have one element type.
pub(super) fn same_element(left: &'static str, right: &'static str) -> impl FnOnce(Declaration) -> Declaration {
    move |declaration| {
        let slots = [left, right].map(|name| declaration.so_far().slot(name));
        declaration.verify(move |op| {
            let [first, second] = slots.map(|slot| slot.values(op).at(0).ty().element_or_self());
            ensure!(first == second, "requires '{left}' and '{right}' to have the same element type");
            Ok(())
        })
    }
}

/// Turns a check of a typed wrapper into one that a declaration takes.
macro_rules! typed {
    ($wrapper:ident::$method:ident) => {
        |op| $wrapper::wrap(op).$method()
    };
}
pub(super) use typed;
