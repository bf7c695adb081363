//! When the ops of a block may run: in another order, or once more.

mod recomputation;
mod reordering;
mod sequence;
mod step;

pub use recomputation::{Recipe, Recomputation};
pub use reordering::{Dependences, Reordering};
pub use sequence::{Gauge, Owned, Sequence, Sequences, tighten};
pub use step::{Step, Touch};
