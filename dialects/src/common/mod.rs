//! What several dialects have in common.

pub(crate) mod bufferize;
pub(crate) mod execute;
pub(crate) mod inlining;
pub(crate) mod mixed;
pub(crate) mod prefetch;
pub mod reassociation;
pub(crate) mod regions;
pub(crate) mod shapes;
pub(crate) mod slice;
pub(crate) mod successors;

use tenure_core::prelude::*;

/// The piece of an assembly format with which MLIR 24 writes the property `alignment` of most ops.
pub(crate) const ALIGNMENT_CLAUSE: &str = "since-24((`alignment` `=` $alignment^)?)";

/// The syntax of an op that gives its source another type.
pub(crate) const CONVERSION: &str = "$source attr-dict `:` type($source) `to` type($result)";

/// The syntax of a terminator that passes on its `operands`.
pub(crate) const RETURN: &str = "attr-dict ($operands^ `:` type($operands))?";

/// A reference to a symbol, which may lie in a nested table.
pub(crate) const SYMBOL: AttrRule = AttrRule::new("symbol reference attribute", |attr| attr.as_symbol_ref().is_some());

/// An effect that may touch any memory whose address has escaped.
pub(crate) const fn maybe_anywhere(kind: EffectKind) -> Effect {
    Effect::new(kind, Target::Anything, Extent::Part).maybe()
}

/// Whether `counts` divide `operands` among this many successors.
pub(crate) fn divides_operands(counts: &[i64], successors: usize, operands: Values<'_>) -> bool {
    counts.len() == successors
        && counts.iter().all(|&count| count >= 0)
        && counts.iter().sum::<i64>() == operands.len() as i64
}
