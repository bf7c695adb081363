//! Input text, and diagnostics shown against it.

use std::fmt::Write;

use bytes::Bytes;

use crate::ir::{Diagnostic, Ident};

pub(super) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// What a file of bytecode starts with.
pub(crate) const BYTECODE_MAGIC: &[u8] = b"ML\xEFR";

/// How much of a line is shown on each side of the caret. A line of weights can be many megabytes long.
const CONTEXT: usize = 200;
const TAB_STOP: usize = 8;

/// A file, or a part of one that starts on a new line.
#[derive(Clone, Debug)]
pub struct Source {
    /// The name that locations carry.
    pub name: Ident,
    /// The contents. Large constants stay slices of them.
    pub text: Bytes,
    /// The number of the first line, which is 1 for a whole file.
    pub first_line: u32,
}

impl Source {
    /// A whole file.
    pub fn new(name: &str, text: impl Into<Bytes>) -> Self {
        Self { name: Ident::new(name), text: text.into(), first_line: 1 }
    }

    /// Whether the file is MLIR's bytecode, not text.
    pub fn is_bytecode(&self) -> bool {
        self.text.starts_with(BYTECODE_MAGIC)
    }

    /// The line with this number, without its line ending.
    fn line(&self, number: u32) -> Option<&[u8]> {
        let text = self.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.text);
        let rest = match number.checked_sub(self.first_line)? {
            0 => text,
            above => &text[memchr::memchr_iter(b'\n', text).nth(above as usize - 1)? + 1..],
        };
        let line = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }
}

/// `file:line:col: error: message`, the source line and a caret; then the same for each note.
pub fn render(diagnostic: &Diagnostic, source: &Source) -> String {
    let mut out = format!("{diagnostic}\n");
    if let Some((file, line, column)) = diagnostic.location.file_position()
        && file == source.name
        && !source.is_bytecode()
        && let Some(line) = source.line(line)
    {
        let (before, after) = line.split_at((column as usize).saturating_sub(1).min(line.len()));
        let mut shown = String::from(if before.len() > CONTEXT { "..." } else { "" });
        push_visible(&mut shown, &before[before.len().saturating_sub(CONTEXT)..]);
        let indent = shown.chars().count();
        push_visible(&mut shown, &after[..after.len().min(CONTEXT)]);
        let cut = if after.len() > CONTEXT { "..." } else { "" };
        let _ = writeln!(out, "{shown}{cut}\n{:indent$}^", "");
    }
    out.extend(diagnostic.notes.iter().map(|note| render(note, source)));
    out
}

/// Appends text with its tabs expanded, and with no control character left to act on the terminal.
fn push_visible(shown: &mut String, text: &[u8]) {
    for character in String::from_utf8_lossy(text).chars() {
        match character {
            '\t' => shown.extend(std::iter::repeat_n(' ', TAB_STOP - shown.chars().count() % TAB_STOP)),
            _ if character.is_control() => shown.push(char::REPLACEMENT_CHARACTER),
            _ => shown.push(character),
        }
    }
}
