//! What several passes share. Nothing here is a pass, or depends on one.
//!
//! | Job | Modules |
//! |---|---|
//! | Questions about the IR as it is now | [`views`], [`allocations`], [`nesting`] |
//! | Removing code | [`needed`], [`unused`] |
//! | Giving a buffer's users other memory | [`merging`] decides, [`headroom`] guards the peak, [`relocation`] rewrites |
//! | Taking scalars out of memory | [`slots`] |
//! | Looking at a whole module | [`mentions`] |

pub(crate) mod allocations;
pub(crate) mod headroom;
pub(crate) mod mentions;
pub(crate) mod merging;
pub(crate) mod needed;
pub(crate) mod nesting;
pub(crate) mod relocation;
pub(crate) mod slots;
pub(crate) mod unused;
pub(crate) mod views;
