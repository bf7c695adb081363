//! Tenure's passes, which make programs need less memory.
//!
//! No pass names an op. Each asks the interfaces of `tenure-core`, and so works on any dialect that answers them.

pub mod allocation_liveness;
mod budget;
pub mod byte_size;
pub mod canonicalize;
pub mod coalesce_vectors;
pub mod constant_globals;
pub mod cse;
pub mod dead_allocations;
pub mod dead_stores;
pub mod eliminate_copies;
pub mod inspect;
pub mod memory_report;
mod mentions;
mod merging;
mod needed;
pub mod optimize_memory;
pub mod plan_memory;
pub mod relocation;
pub mod scalar;
pub mod schedule;
mod sequence;
pub mod share_buffers;
pub mod sink_allocations;
pub mod solver;
pub mod stream_buffers;

use tenure_core::pass::PassRegistry;

/// A registry with every pass of this crate.
pub fn registry() -> PassRegistry {
    PassRegistry::default()
        .with(&allocation_liveness::INFO)
        .with(&sink_allocations::INFO)
        .with(&dead_allocations::INFO)
        .with(&dead_stores::INFO)
        .with(&schedule::INFO)
        .with(&eliminate_copies::INFO)
        .with(&share_buffers::INFO)
        .with(&optimize_memory::INFO)
        .with(&stream_buffers::INFO)
        .with(&plan_memory::INFO)
        .with(&canonicalize::INFO)
        .with(&cse::INFO)
        .with(&coalesce_vectors::INFO)
        .with(&constant_globals::INFO)
        .with(&scalar::sroa::INFO)
        .with(&scalar::mem2reg::INFO)
        .with(&scalar::forward_stores::INFO)
        .with(&inspect::MEMORY_EFFECTS)
        .with(&inspect::BUFFER_ALIASES)
        .with(&inspect::LIVE_INTERVALS)
        .with(&inspect::VARIABLE_REUSE)
}
