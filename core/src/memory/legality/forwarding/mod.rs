//! Whether what is known of memory can stand in for reading it.

mod fills;
mod loads;
mod places;
mod results;
mod zones;

pub use fills::{Fills, LateFill, Refill};
pub use loads::{Forward, can_forward_loads, is_plain_load};
pub use results::{Reuse, Reuses};
