//! MLIR's text form, read and printed as `mlir-opt` does.

mod format;
mod op_parser;
mod op_printer;
mod parse;
mod print;
mod source;
mod syntax;

pub use crate::ir::Resources;
pub use format::Directive;
pub(crate) use format::Format;
pub(crate) use op_parser::top_body;
pub use op_parser::{Draft, OpParser, Operand, OperandList, ParseOptions, Part, RegionArgument, parse_module};
pub use op_printer::{OpPrinter, RegionStyle, ValueNames, print_body, print_module};
pub(crate) use parse::MOST_EXPANDED_BYTES;
pub use parse::{ItemLookup, MAX_NESTING, NoDialects, PResult, Parser};
pub use print::{PrintOptions, Writer};
pub(crate) use source::BYTECODE_MAGIC;
pub use source::{Source, render};
pub use syntax::is_bare_identifier;
pub(crate) use syntax::{Entity, for_each_part};
