//! What a function can know of the functions that it calls.

mod call_graph;
mod declared;
mod external;
mod mentions;
mod summaries;

pub use call_graph::CallGraph;
pub(super) use declared::Declared;
pub use mentions::Mentions;
pub use summaries::{Access, ArgumentSummary, FunctionSummary, Release, ResultSummary, Summaries};
