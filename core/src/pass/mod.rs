//! Passes and the pass manager.

mod threads;

pub use threads::{disable_threads, worth_threads};
