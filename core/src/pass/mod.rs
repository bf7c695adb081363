//! Passes, and the pass manager that runs pipelines of them.

mod context;
mod info;
mod manager;
mod pipeline;
mod report;
mod threads;

pub use context::{Message, PassContext};
pub use info::{Pass, PassInfo, PassOption, PassOptions, PassRegistry, PassResult, Scope};
pub use manager::{Dump, Outcome, PassManager};
pub use pipeline::{Pipeline, PipelineError};
pub(crate) use threads::map_in_turn;
pub use threads::{disable_threads, map_bodies, threads_allowed, worth_threads};
