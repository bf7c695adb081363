//! `@FILE`, which stands for the arguments in that file.

use std::ffi::OsString;
use std::path::Path;

use super::OptError;
use crate::input::read_input;

/// Files may name other files, and so themselves.
const MOST_FILES: usize = 256;

/// Replaces each `@FILE` after the tool's name. As in LLVM's tools, one that names no file is left as it is.
pub(super) fn expand(mut arguments: Vec<OsString>) -> Result<Vec<OsString>, OptError> {
    let (mut position, mut files) = (1, 0);
    while let Some(argument) = arguments.get(position) {
        let Some(path) = argument.to_str().and_then(|text| text.strip_prefix('@')).filter(|it| Path::new(it).exists())
        else {
            position += 1;
            continue;
        };
        let (name, bytes) = read_input(Path::new(path))?;
        let refuse = |problem| OptError::ResponseFile { name: name.clone(), problem };
        files += 1;
        if files > MOST_FILES {
            return Err(refuse("it names itself, or too many other files"));
        }
        let text = str::from_utf8(&bytes).map_err(|_| refuse("it is not UTF-8 text"))?;
        let words = shlex::split(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"));
        let words = words.ok_or_else(|| refuse("a quotation is not closed"))?;
        arguments.splice(position..=position, words.into_iter().map(OsString::from));
    }
    Ok(arguments)
}
