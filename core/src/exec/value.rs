//! What SSA values hold while a program runs.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Buffer, Machine, Run};
use crate::ir::Ident;

/// Why bits are undefined: [`DEFINED`], [`NEVER_WRITTEN`], or else a position in the machine's list of origins.
pub(super) type Taint = u8;
pub(super) const DEFINED: Taint = 0;
pub(super) const NEVER_WRITTEN: Taint = Taint::MAX;

/// An integer, index or float of up to 64 bits, which may be undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    /// Its bits, extended with zeros.
    pub bits: u64,
    pub(super) taint: Taint,
}

impl Scalar {
    /// A defined scalar.
    #[inline]
    pub const fn new(bits: u64) -> Self {
        Self { bits, taint: DEFINED }
    }

    /// Whether it is neither uninitialised nor poison.
    #[inline]
    pub fn is_defined(self) -> bool {
        self.taint == DEFINED
    }

    /// The same bits, undefined if `other` is too.
    #[inline]
    #[must_use]
    pub fn depending_on(self, other: Self) -> Self {
        Self { bits: self.bits, taint: self.taint.max(other.taint) }
    }
}

/// A value of a dialect's own type. It can be passed around, and kept in memory.
pub trait DialectValue: Any + Debug {
    /// Called when the entry function returns the value. It gives up what the caller would now own, so that this is no
    /// leak, and gives the text by which the value is shown and compared.
    fn returned(&self, _machine: &mut Machine<'_>) -> Run<String> {
        Ok(format!("{self:?}"))
    }
}

/// What an SSA value holds. Cloning one is cheap.
#[derive(Clone, Debug)]
pub enum Value {
    /// A number. An undefined one also stands for an undefined value of any type but a vector.
    Scalar(Scalar),
    /// The lanes of a vector, in row-major order.
    Vector(Rc<[Scalar]>),
    /// A memref.
    Buffer(Rc<Buffer>),
    /// A function, by name.
    Symbol(Ident),
    /// A value of a dialect's own type.
    Dialect(Rc<dyn DialectValue>),
}

/// A few values.
pub type ValueVec = SmallVec<[Value; 4]>;

impl Value {
    /// The lanes of a vector, or a scalar as one lane. Other values have none.
    #[inline]
    pub fn lanes(&self) -> &[Scalar] {
        match self {
            Self::Scalar(scalar) => std::slice::from_ref(scalar),
            Self::Vector(lanes) => lanes,
            _ => &[],
        }
    }

    /// The dialect's value, if it is a `T`.
    pub fn downcast<T: DialectValue>(&self) -> Option<&T> {
        let Self::Dialect(value) = self else { return None };
        (&**value as &dyn Any).downcast_ref()
    }
}

impl From<Scalar> for Value {
    #[inline]
    fn from(scalar: Scalar) -> Self {
        Self::Scalar(scalar)
    }
}

impl From<i64> for Value {
    /// An `index` or an `i64`.
    #[inline]
    fn from(number: i64) -> Self {
        Scalar::new(number as u64).into()
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Scalar::new(truth.into()).into()
    }
}

impl From<Vec<Scalar>> for Value {
    fn from(lanes: Vec<Scalar>) -> Self {
        Self::Vector(lanes.into())
    }
}

impl From<Buffer> for Value {
    fn from(buffer: Buffer) -> Self {
        Self::Buffer(Rc::new(buffer))
    }
}
