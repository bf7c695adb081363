//! Reads a tool's input.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use rayon::prelude::*;
use tenure_core::pass::threads_allowed;
use tenure_core::text::Source;

/// A file of several times this many bytes is read in such parts, side by side.
const PART_SIZE: usize = 4 << 20;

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
        read_file(path)
    };
    match read {
        Ok(text) if text.starts_with(b"ML\xEFR") => Err(InputError::Bytecode(name)),
        Ok(text) => Ok(Source::new(&name, text)),
        Err(source) => Err(InputError::Io { name, source }),
    }
}

/// Most of the time on a file of weights goes to the page faults of reading it, which threads can share.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let size = usize::try_from(fs::metadata(path)?.len()).unwrap_or(usize::MAX);
    if size < 2 * PART_SIZE || !threads_allowed() {
        return fs::read(path);
    }
    // Zeroed memory comes with its pages untouched, but asking for too much of it would abort.
    Vec::<u8>::new().try_reserve_exact(size)?;
    let mut text = vec![0; size];
    text.par_chunks_mut(PART_SIZE).enumerate().try_for_each(|(index, part)| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((index * PART_SIZE) as u64))?;
        file.read_exact(part)
    })?;
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_read_in_parts_comes_back_whole() {
        let text: Vec<u8> = (0..2 * PART_SIZE + 17).map(|index| (index % 251) as u8).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &text).unwrap();
        assert!(read_source(file.path()).unwrap().text == text);
    }
}
