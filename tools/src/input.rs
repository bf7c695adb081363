//! Reads a tool's input.

use std::io::{self, Read};
use std::path::Path;

use tenure_core::text::Source;

/// An input could not be read.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// The system refused.
    #[error("cannot read '{name}': {source}")]
    Io {
        /// The file's name.
        name: String,
        /// Why.
        source: io::Error,
    },
    /// It is MLIR's binary form.
    #[error("'{0}' is MLIR bytecode; turn it into text first, with `mlir-opt {0} -o text.mlir`")]
    Bytecode(String),
}

/// Reads the MLIR text at `path`; `-` is standard input.
pub fn read_source(path: &Path) -> Result<Source, InputError> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "<stdin>".to_owned() } else { path.display().to_string() };
    let read = if is_stdin {
        let mut text = Vec::new();
        io::stdin().lock().read_to_end(&mut text).map(|_| text)
    } else {
        std::fs::read(path)
    };
    match read {
        Ok(text) if text.starts_with(b"ML\xEFR") => Err(InputError::Bytecode(name)),
        Ok(text) => Ok(Source::new(&name, text)),
        Err(source) => Err(InputError::Io { name, source }),
    }
}
