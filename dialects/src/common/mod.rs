//! What several dialects have in common.

pub mod execute;
pub mod inlining;
pub mod mixed;
pub mod reassociation;
pub mod regions;
pub mod shapes;
pub mod slice;

/// The piece of an assembly format with which MLIR 24 writes the property `alignment` of most ops.
pub(crate) const ALIGNMENT_CLAUSE: &str = "since-24((`alignment` `=` $alignment^)?)";
