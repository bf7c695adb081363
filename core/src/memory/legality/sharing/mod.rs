//! Whether buffers can do with less memory of their own: a slice of it, another's, or a stretch of an arena.

mod arena;
mod arena_source;
mod donation;
mod reservation;
mod reuse;
mod shrink;

pub use arena::ArenaSurvey;
pub use arena_source::{ArenaKey, ArenaSource};
pub use donation::*;
pub use reservation::Reservation;
pub use reuse::{Share, Sharer, Sharing, SharingGroup, SharingKind, SharingSize};
pub use shrink::{Shrink, can_shrink};
