//! How large buffers are, where that depends on sizes that are known only at run time.
//!
//! | Question | Module |
//! |---|---|
//! | What is a size, in terms of the dynamic dimensions? | `polynomial`, `shapes`, `integers` |
//! | Which of the arguments' dimensions are equal, or bounded? | `premises` |
//! | Is one size at most another, whatever they turn out to be? | `ranges` |
//! | How large is it for one choice of the dimensions? | `sample` |
//! | How is it computed, or shown to a user? | `spelling` |
//! | How many bytes are that? | `bytes` |

mod bytes;
mod integers;
mod polynomial;
mod premises;
mod ranges;
mod sample;
mod shapes;
mod spelling;

pub use bytes::{Bytes, padding};
pub use polynomial::{Polynomial, Symbol};
pub use premises::assert_max_shapes;
pub(crate) use premises::last_premise;
pub use sample::Sample;
pub use shapes::{Shape, Shapes, regrouping};
