//! MLIR's text form.

use std::fmt;

use crate::ir::{AffineExpr, Attr, Diagnostic, Type};

/// The result of reading something.
pub type PResult<T> = Result<T, Box<Diagnostic>>;

/// Reads text.
pub struct Parser<'s>(pub &'s str);

/// Prints text.
pub struct Writer<'o>(pub &'o str);

macro_rules! show_kind {
    ($($handle:ty),*) => {$(
        impl fmt::Debug for $handle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:?}", self.kind())
            }
        }
        impl fmt::Display for $handle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(self, f)
            }
        }
    )*};
}
show_kind!(Type, Attr, AffineExpr);
