//! Whether a change is safe. Each question gives a permit, which only this module can make, or an [`Obstacle`].

mod carrying;
mod constants;
mod dropping;
mod forwarding;
mod freeing;
mod globals;
mod merging;
mod moving;
mod nests;
mod obstacle;
mod order;
mod rebuild;
mod results;
mod shapes;
mod sharing;
mod slicing;
mod slots;

pub use carrying::*;
pub use constants::*;
pub use dropping::*;
pub use forwarding::*;
pub use freeing::*;
pub use globals::*;
pub use merging::*;
pub use moving::*;
pub use nests::*;
pub use obstacle::Obstacle;
pub(crate) use obstacle::require;
pub use order::*;
pub(crate) use rebuild::can_rebuild;
pub use rebuild::rebuild_nest;
pub use results::*;
pub use shapes::*;
pub use sharing::*;
pub use slicing::*;
pub use slots::*;
