//! Whether a change is safe. Each question gives a permit, which only this module can make, or an [`Obstacle`].

mod obstacle;
mod order;
mod rebuild;
mod scratch;
mod slicing;

pub use obstacle::Obstacle;
pub(crate) use obstacle::require;
pub use order::*;
pub use rebuild::{can_rebuild, rebuild_nest};
pub use scratch::try_out;
pub use slicing::*;
