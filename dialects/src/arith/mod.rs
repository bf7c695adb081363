//! The `arith` dialect.

use tenure_core::prelude::*;

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("arith")
}
