//! Passes that keep scalars out of memory, and what they share.

mod census;
pub mod forward_stores;
mod frontier;
pub mod mem2reg;
mod merges;
mod scopes;
mod slot;
pub mod sroa;
mod traversal;
