//! Tenure's passes, which make programs need less memory.
//!
//! No pass names an op. Each holds a policy, and asks [the memory model](tenure_core::memory) for a permit before it
//! changes anything, so it works on any dialect that describes its ops.
//!
//! | Module | Holds |
//! |---|---|
//! | [`buffers`], [`scalar`], [`simplify`], [`inspect`] | The passes, one in each module |
//! | `limits` | Budgets and capacities, and their check |
//! | [`solver`] | Offsets in an arena, for `--plan-memory` and `plan-tool` |
//! | `findings`, [`memory_report`] | What passes note, and the facts behind `--memory-report` |

pub mod buffers;
mod findings;
pub mod inspect;
mod limits;
pub mod memory_report;
pub mod scalar;
pub mod simplify;
pub mod solver;

use tenure_core::pass::PassRegistry;

pub use self::limits::{ByteSize, ByteSizeError, MaxShape, NoMaxShape};

/// A registry with every pass of this crate.
pub fn registry() -> PassRegistry {
    PassRegistry::default()
        .with(&buffers::bufferize::INFO)
        .with(&buffers::insert_deallocations::INFO)
        .with(&buffers::hoist_allocations::INFO)
        .with(&buffers::allocation_liveness::INFO)
        .with(&buffers::sink_allocations::INFO)
        .with(&buffers::dead_allocations::INFO)
        .with(&buffers::dead_stores::INFO)
        .with(&buffers::schedule::INFO)
        .with(&buffers::eliminate_copies::INFO)
        .with(&buffers::share_buffers::INFO)
        .with(&buffers::optimize_memory::INFO)
        .with(&buffers::stream_buffers::INFO)
        .with(&buffers::plan_memory::INFO)
        .with(&buffers::fold_constants::INFO)
        .with(&buffers::results::INFO)
        .with(&simplify::canonicalize::INFO)
        .with(&simplify::cse::INFO)
        .with(&simplify::shapes::INFO)
        .with(&simplify::coalesce_vectors::INFO)
        .with(&simplify::constant_globals::INFO)
        .with(&scalar::sroa::INFO)
        .with(&scalar::mem2reg::INFO)
        .with(&scalar::forward_stores::INFO)
        .with(&inspect::MEMORY_EFFECTS)
        .with(&inspect::BUFFER_ALIASES)
        .with(&inspect::LIVE_INTERVALS)
        .with(&inspect::VARIABLE_REUSE)
}
