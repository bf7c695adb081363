//! The IR, its text form, op definitions, interfaces, analyses and the pass manager of Tenure.
//!
//! From the bottom up: [`ir`] holds programs, [`define`] declares ops and dialects, [`interfaces`] is what an op tells
//! passes about itself, [`text`] and [`bytecode`] read and write programs, [`verify`] checks one, [`rewrite`] simplifies
//! one, [`exec`] runs one, [`memory`] and [`analysis`] derive facts, [`bufferize`] turns tensors into buffers, and
//! [`pass`] runs transformations. `tests/layers.rs` holds that order.

pub mod analysis;
pub mod bufferize;
pub mod bytecode;
pub mod define;
mod dialect_file;
pub mod exec;
pub mod interfaces;
pub mod ir;
pub mod memory;
pub mod pass;
pub mod rewrite;
pub mod text;
pub mod verify;

/// Reads a file of text or of bytecode. The result has yet to be [verified](verify::verify).
pub fn read_module(
    source: &text::Source,
    registry: &define::Registry,
    options: &text::ParseOptions,
) -> text::PResult<ir::Module> {
    let read = if source.is_bytecode() { bytecode::decode } else { text::parse_module };
    read(source, registry, options)
}

/// All that a dialect's source file needs.
pub mod prelude {
    pub use crate::define::*;
    pub use crate::interfaces::*;
    pub use crate::ir::*;
    pub use crate::text::{Directive, Draft, OpParser, OpPrinter, Operand, OperandList, PResult, Parser};
    pub use crate::text::{RegionArgument, RegionStyle, Writer};
    pub use crate::{ensure, ops};
}
