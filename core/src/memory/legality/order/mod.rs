//! When the ops of a block may run: in another order, or once more.

mod recomputation;
mod renaming;
mod reordering;
mod sequence;
mod step;
mod succession;
mod weighing;

pub(crate) use recomputation::is_repeatable;
pub use recomputation::{Cone, Recipe, Recomputation};
pub use reordering::{Dependences, Reordering};
pub use sequence::{Owned, Sequence, tighten};
pub(crate) use step::ONLY_ACCESSES;
pub use step::{Step, Touch};
pub use succession::Succession;
pub use weighing::{Gauge, Sequences, has_unbounded_sizes, large_sample};
