//! The analyses that a pass can ask for, and the cache that keeps them.

mod cache;
mod value_liveness;
mod variable_reuse;

pub use cache::{Analyses, Analysis};
pub use value_liveness::{Handover, ValueLiveness};
pub use variable_reuse::{Lane, LiveBytes, ReuseOptions, Storage, Variable, VariableReuse};

pub use crate::memory::LiveIntervals;
