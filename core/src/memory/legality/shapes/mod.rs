//! Changes that follow from what [`Shapes`](crate::memory::Shapes) knows. They undo the detours by which an exporter
//! says, for any sizes, what it says directly for static ones.

mod assertions;
mod loads;
mod reshapes;
mod sizes;

pub use assertions::hoist_shape_assertions;
pub use loads::{LoadsAsInputs, can_make_inputs};
pub use sizes::{Simplified, simplify_sizes};
