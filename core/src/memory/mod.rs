//! The memory model: all that is known of a function's memory, and whether a change to it is safe.

mod aliases;
mod calls;
mod contents;
mod facts;
mod footprints;
mod pressure;
mod regions;

pub use aliases::*;
pub use calls::*;
pub use facts::*;
pub use footprints::Footprint;
pub use pressure::*;
pub use regions::*;
