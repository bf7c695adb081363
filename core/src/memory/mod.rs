//! The memory model: all that is known of a function's memory, and whether a change to it is safe.

mod aliases;
mod calls;
mod contents;
mod edits;
mod facts;
mod footprints;
mod legality;
mod pressure;
mod regions;
mod sizes;

pub use aliases::*;
pub use calls::*;
pub use contents::Lifetimes;
pub use facts::*;
pub use footprints::Footprint;
pub use legality::*;
pub use pressure::*;
pub use regions::*;
pub use sizes::{Bytes, Term, padding};
