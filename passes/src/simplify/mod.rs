//! Passes that make a program simpler, so that the others find more to do.

pub mod canonicalize;
pub mod coalesce_vectors;
pub mod constant_globals;
pub mod cse;
pub mod shapes;
