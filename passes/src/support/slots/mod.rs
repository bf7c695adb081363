//! What the scalar passes share. A *slot* is an allocation whose address is only used by ops that say what they do.

pub(crate) mod census;
mod frontier;
pub(crate) mod merges;
pub(crate) mod scopes;
pub(crate) mod slot;
pub(crate) mod traversal;
pub(crate) mod variable;
