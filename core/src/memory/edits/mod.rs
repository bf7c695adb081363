//! How permits are carried out, and how the facts follow while a sweep makes many changes from one analysis.

mod copies;
mod current;
mod erase;
mod relocation;
mod scratch;

pub use copies::avoid_runtime_call;
pub(super) use current::{Current, CurrentAccess, LiveRange, Location};
pub(super) use erase::{erase_buffer, erase_unused_views};
pub(super) use relocation::{Operand, Relocation};
pub(super) use scratch::try_out;
