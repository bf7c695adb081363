//! How reductions combine two values.

use tenure_core::prelude::*;

/// `#vector.kind<add>`, in the order of [`CombiningKind`].
pub static KIND: EnumDef = EnumDef::new(
    "vector.kind",
    &[
        "add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf",
        "maximumf",
    ],
);

/// The function that combines two lanes. Each is named after the `arith` op that computes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum CombiningKind {
    Add,
    Mul,
    MinUI,
    MinSI,
    MinNumF,
    MaxUI,
    MaxSI,
    MaxNumF,
    And,
    Or,
    Xor,
    MinimumF,
    MaximumF,
}

impl CombiningKind {
    /// The attribute that stands for this kind.
    pub fn attr(self) -> Attr {
        KIND.attr(self as u64)
    }

    pub(super) fn check(self, element: Type) -> Verdict {
        let supported = match self {
            Self::Add | Self::Mul => element.is_integer_or_index() || element.is_float(),
            Self::MinNumF | Self::MaxNumF | Self::MinimumF | Self::MaximumF => element.is_float(),
            _ => element.is_integer_or_index(),
        };
        ensure!(supported, "cannot combine '{element}' values with '{}'", KIND.word(self as u64).unwrap_or_default());
        Ok(())
    }
}

impl FromAttr for CombiningKind {
    fn from_attr(attr: Attr) -> Option<Self> {
        use CombiningKind::*;
        let all = [Add, Mul, MinUI, MinSI, MinNumF, MaxUI, MaxSI, MaxNumF, And, Or, Xor, MinimumF, MaximumF];
        all.get(KIND.value_of(attr)? as usize).copied()
    }
}
