//! Tenure's passes, which make programs need less memory.
//!
//! No pass names an op. Each asks the interfaces of `tenure-core`, and so works on any dialect that answers them.

pub mod allocation_liveness;
pub mod byte_size;
pub mod inspect;
pub mod solver;

use tenure_core::pass::PassRegistry;

/// A registry with every pass of this crate.
pub fn registry() -> PassRegistry {
    PassRegistry::default()
        .with(&allocation_liveness::INFO)
        .with(&inspect::MEMORY_EFFECTS)
        .with(&inspect::BUFFER_ALIASES)
        .with(&inspect::LIVE_INTERVALS)
}
