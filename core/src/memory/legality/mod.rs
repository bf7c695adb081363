//! Whether a change is safe. Each question gives a permit, which only this module can make, or an [`Obstacle`].

mod obstacle;
mod rebuild;

pub use obstacle::Obstacle;
pub(crate) use obstacle::require;
pub use rebuild::{can_rebuild, rebuild_nest};
