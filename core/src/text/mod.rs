//! MLIR's text form, read and printed as `mlir-opt` does.

mod parse;
mod print;
mod source;
mod syntax;

pub use crate::ir::Resources;
pub use parse::{ItemLookup, MAX_NESTING, NoDialects, PResult, Parser};
pub use print::{PrintOptions, Writer};
pub use source::{Source, render};
pub use syntax::is_bare_identifier;
