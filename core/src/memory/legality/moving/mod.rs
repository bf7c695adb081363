//! Whether frees can move up, and allocations down.

mod allocations;
mod frees;

pub use allocations::*;
pub use frees::*;
