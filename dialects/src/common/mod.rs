//! What several dialects have in common.

pub mod execute;
pub mod inlining;
pub mod mixed;
pub mod reassociation;
pub mod regions;
pub mod shapes;
pub mod slice;
