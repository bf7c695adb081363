//! Reads a tool's input.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use bytes::Bytes;
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use memmap2::MmapMut;
use rayon::prelude::*;
use tenure_core::define::Registry;
use tenure_core::ir::threads_allowed;
use tenure_core::text::{Source, render};

use crate::arguments::option;

/// A file of several times this many bytes is read in such parts, side by side.
const PART_SIZE: usize = 4 << 20;

/// An input could not be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum InputError {
    /// The system refused.
    #[error("cannot read '{name}': {source}")]
    Io {
        /// The file's name.
        name: String,
        /// Why.
        source: io::Error,
    },
    /// A `.dialect` file has a mistake.
    #[error("cannot load the dialect:\n{0}")]
    Dialect(String),
}

/// Reads `path`, where `-` is standard input. Gives the name that messages call it by, and its bytes.
pub(crate) fn read_input(path: &Path) -> Result<(String, Bytes), InputError> {
    let (name, read) = if path == Path::new("-") {
        let mut bytes = Vec::new();
        ("<stdin>".to_owned(), io::stdin().lock().read_to_end(&mut bytes).map(|_| bytes.into()))
    } else {
        (path.display().to_string(), read_file(path))
    };
    match read {
        Ok(bytes) => Ok((name, bytes)),
        Err(source) => Err(InputError::Io { name, source }),
    }
}

/// Reads the MLIR text or bytecode at `path`; `-` is standard input.
pub(crate) fn read_source(path: &Path) -> Result<Source, InputError> {
    let (name, text) = read_input(path)?;
    Ok(Source::new(&name, text))
}

/// The flag `--load-dialect`.
pub(crate) fn load_dialect_flag() -> Arg {
    let flag = option("load-dialect", "FILE", "Add the dialect that a .dialect file declares");
    flag.action(ArgAction::Append).value_parser(value_parser!(PathBuf))
}

/// The files that [`load_dialect_flag`] was given.
pub(crate) fn dialect_files(matches: &ArgMatches) -> Vec<PathBuf> {
    matches.get_many("load-dialect").into_iter().flatten().cloned().collect()
}

/// Adds to `registry` the dialects that these files declare.
pub(crate) fn load_dialects(paths: &[PathBuf], registry: &mut Registry) -> Result<(), InputError> {
    for path in paths {
        let source = read_source(path)?;
        registry
            .load_dialect(&source)
            .map_err(|error| InputError::Dialect(render(&error, &source).trim_end().to_owned()))?;
    }
    Ok(())
}

/// Most of the time on a file of weights goes to the page faults of reading it, which huge pages make few, and
/// which threads can share.
fn read_file(path: &Path) -> io::Result<Bytes> {
    let size = usize::try_from(fs::metadata(path)?.len()).unwrap_or(usize::MAX);
    if size < 2 * PART_SIZE || !threads_allowed() {
        return fs::read(path).map(Bytes::from);
    }
    let mut text = MmapMut::map_anon(size)?;
    // A system without huge pages refuses, and then serves small ones.
    #[cfg(target_os = "linux")]
    let _ = text.advise(memmap2::Advice::HugePage);
    text.par_chunks_mut(PART_SIZE).enumerate().try_for_each(|(index, part)| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((index * PART_SIZE) as u64))?;
        file.read_exact(part)
    })?;
    Ok(Bytes::from_owner(text))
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
