//! Whether a change is safe. Each question gives a permit, which only this module can make, or an [`Obstacle`].

mod dropping;
mod forwarding;
mod globals;
mod merging;
mod moving;
mod obstacle;
mod order;
mod rebuild;
mod slicing;
mod sharing;
mod slots;

pub use obstacle::Obstacle;
pub(crate) use obstacle::require;
pub use order::*;
pub use rebuild::{can_rebuild, rebuild_nest};
pub use slicing::*;
pub use dropping::*;
pub use forwarding::*;
pub use globals::*;
pub use merging::*;
pub use moving::*;
pub use sharing::*;
pub use slots::*;
