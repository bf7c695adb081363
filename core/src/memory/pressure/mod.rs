//! How much memory is taken.

mod tree;

pub use tree::{Peak, Pressure};
