//! The IR, its text form, op definitions, interfaces, analyses and the pass manager of Tenure.
//!
//! From the bottom up: [`ir`] holds programs, [`text`] reads and prints them, [`define`] declares ops and
//! dialects, [`interfaces`] is what an op tells passes about itself, [`analysis`] derives facts from that,
//! [`rewrite`] simplifies a program, [`verify`] checks one, [`exec`] runs one, and [`pass`] runs transformations.

pub mod analysis;
pub mod define;
pub mod exec;
pub mod interfaces;
pub mod ir;
pub mod memory;
pub mod pass;
pub mod rewrite;
pub mod text;
pub mod verify;

/// All that a dialect's source file needs.
pub mod prelude {
    pub use crate::define::*;
    pub use crate::interfaces::*;
    pub use crate::ir::*;
    pub use crate::text::{Draft, OpParser, OpPrinter, Operand, OperandList, PResult, Parser, RegionArgument};
    pub use crate::text::{RegionStyle, Writer};
    pub use crate::{ensure, ops};
}
