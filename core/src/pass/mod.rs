//! Passes, and the pass manager that runs pipelines of them.

mod context;
mod info;
mod manager;
mod notes;
mod pipeline;
mod report;

pub use context::{Message, PassContext};
pub use info::{Pass, PassInfo, PassOption, PassOptions, PassRegistry, PassResult, Scope};
pub use manager::{Dump, Outcome, PassManager};
pub use notes::Notes;
pub use pipeline::{Pipeline, PipelineError};

pub use crate::ir::{disable_threads, enable_threads};
