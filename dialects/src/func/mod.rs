//! The `func` dialect: functions, calls and returns.

mod calls;
mod function;
pub(crate) mod signature;

use tenure_core::prelude::*;

pub use self::calls::{Call, CallIndirect, Constant};
pub(crate) use self::function::verify_attributes;
pub(crate) use self::function::{FUNCTION_TYPE, function_like, signature_of, verify_returned, verify_signature};
pub use self::function::{Func, Return};

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("func").ops(function::OPS).ops(calls::OPS)
}

/// Checks that `values` have the types `expected`, which the function `name` has for its `role`s.
pub(crate) fn verify_types(values: Values<'_>, expected: &[Type], role: &str, name: &dyn std::fmt::Display) -> Verdict {
    ensure!(values.len() == expected.len(), "has {} {role}s, but {name} has {}", values.len(), expected.len());
    for (index, (ty, &expected)) in values.types().zip(expected).enumerate() {
        ensure!(ty == expected, "has '{ty}' as {role} #{index}, but {name} has '{expected}'");
    }
    Ok(())
}
