//! Facts derived from the IR and the interfaces of its ops.

mod cfg;
mod dominance;
mod symbols;

pub use cfg::Cfg;
pub use dominance::{Dominance, DominatorTree};
pub use symbols::{SymbolTable, Symbols};
