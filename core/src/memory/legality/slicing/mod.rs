//! Whether steps may be cut into slices that share a loop.
//!
//! | Question | Module |
//! |---|---|
//! | Which indices of a buffer does one iteration of a loop need? | `indexing`; in a payload `inner`, `course` and `tables` |
//! | Where in the buffer do those lie? | `layout`, `dynamic_layout` |
//! | Along which loops can one step be cut? | `slicer`, `nest`, `probe` |
//! | Which steps can share a loop, and how far ahead must each run? | `chain`, `front` |
//! | Can a reader take the pieces of a buffer from where they come from? | `concatenation` |
//! | Which steps can run in strips that share nothing? | `strips` |
//! | Why does a buffer stay whole? | `shrinking` |

mod chain;
mod concatenation;
mod course;
mod dynamic_layout;
mod front;
mod indexing;
mod inner;
mod layout;
mod nest;
mod probe;
mod shrinking;
mod slicer;
mod strips;
mod tables;

pub use chain::{Admission, Chain, Member, Refusal, Run};
pub use concatenation::{Borrowing, PieceReader};
pub use front::{Front, Pace};
pub use indexing::Indexing;
pub(super) use indexing::bounds;
pub use layout::{Digit, Layout};
pub use probe::{loosest, means_the_same};
pub use slicer::{Slicer, Slicing, Sweep};
pub use strips::{Strip, Strips};
pub(super) use tables::Tables;

/// Longer loops and larger coefficients are not sliced, nor are larger buffers. That keeps all arithmetic on positions
/// far from overflow.
pub(super) const INDEX_LIMIT: i64 = 1 << 24;
const ELEMENT_LIMIT: i64 = 1 << 34;
