//! Holds the passes to generated programs.
//!
//! A [`Profile`] and a seed give a valid, well-defined program. A [`Checker`] runs it in the interpreter before and
//! after passes, and knows nothing of how they work. [`Checker::shrink`] makes a failure small. A [`Campaign`] tries
//! many pipelines on each program, [`Checker::survey`] lets a test measure what one does, and [`main`] is the command
//! for long runs.

mod campaign;
mod check;
mod command;
mod programs;
mod promises;
mod shrink;
mod survey;

pub use campaign::{Campaign, Summary};
pub use check::{Checker, Failure, Subject, Verdict};
pub use command::main;
pub use programs::{Profile, Program};
pub use promises::Problem;
