//! Passes that lower the peak of a function's buffers. [`optimize_memory`] runs the others, but for [`plan_memory`].

pub mod allocation_liveness;
pub mod bufferize;
pub mod dead_allocations;
pub mod dead_stores;
mod donation;
pub mod eliminate_copies;
pub(crate) mod extra_work;
pub mod fold_constants;
pub mod hoist_allocations;
pub mod insert_deallocations;
mod merging;
mod nests;
pub mod optimize_memory;
pub mod plan_memory;
pub mod results;
pub(crate) mod run_time;
pub mod schedule;
pub mod share_buffers;
pub mod sink_allocations;
pub mod stream_buffers;
mod succession;
mod trials;
