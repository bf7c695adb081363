//! Facts derived from the IR and the interfaces of its ops.

mod buffer_flow;
mod cache;
mod call_graph;
mod cfg;
mod dominance;
mod live_intervals;
mod summaries;
mod symbols;
mod value_liveness;
mod variable_reuse;

pub use buffer_flow::{BufferFlow, Escape, Origin};
pub use cache::{Analyses, Analysis};
pub use call_graph::CallGraph;
pub use cfg::Cfg;
pub use dominance::{Dominance, DominatorTree};
pub use live_intervals::{
    AccessKind, Buffer, BufferAccess, Footprint, Interval, LiveIntervals, Peak, Position, Pressure, Slots, Timeline,
};
pub use summaries::{Access, ArgumentSummary, FunctionSummary, ResultSummary, Summaries};
pub(crate) use symbols::SymbolTable;
pub use symbols::Symbols;
pub use value_liveness::{Handover, ValueLiveness};
pub use variable_reuse::{Lane, LiveBytes, ReuseOptions, Storage, Variable, VariableReuse};
