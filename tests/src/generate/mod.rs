//! Holds the passes to generated programs.
//!
//! [`Program::new`] makes a valid, well-defined program from a seed. A [`Checker`] runs it in the interpreter before and
//! after passes, and knows nothing of how they work. [`Checker::shrink`] makes a failure small, and [`main`] is the
//! command for long runs.

mod campaign;
mod check;
mod command;
mod program;
mod shrink;

pub use campaign::{Campaign, Summary};
pub use check::{Checker, Failure, Problem};
pub use command::main;
pub use program::Program;
