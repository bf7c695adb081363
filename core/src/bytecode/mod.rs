//! MLIR's bytecode, read and written.
//!
//! A file is a header and a list of sections: tables of strings, op names, attributes and types, properties and
//! resources, and the ops, which refer to those by number. `docs/formats.md` says what is and is not understood.

mod dialects;
mod format;
mod read;
mod write;

pub use dialects::{AttrEncoding, Word, Words};
pub use format::VERSION;
pub use read::decode;
pub use write::{Bytecode, EncodeOptions, encode};
