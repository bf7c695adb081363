//! When the ops of a block may run: in another order, or once more.

mod recomputation;
mod renaming;
mod reordering;
mod sequence;
mod step;
mod succession;

pub use recomputation::{Cone, Recipe, Recomputation};
pub use reordering::{Dependences, Reordering};
pub use sequence::{Gauge, Owned, Sequence, Sequences, tighten};
pub use step::{Step, Touch};
pub use succession::Succession;
