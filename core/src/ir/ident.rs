//! Interned names and strings.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU32;

use super::intern::Interner;

static IDENTS: Interner<Box<str>> = Interner::new();

/// MLIR's strings are bytes. A byte that is no part of valid UTF-8 is held as this private-use code point plus the byte.
const RAW_BYTE_BASE: u32 = 0x10_FF00;
/// The first byte of the UTF-8 form of every such code point.
const RAW_BYTE_LEAD: u8 = 0xF4;

/// An interned string.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ident(NonZeroU32);

impl Ident {
    /// The first of `NAME_suffix`, `NAME_suffix_1` and so on that is not taken. `count` is how many were tried before.
    #[must_use]
    pub fn derived(self, suffix: &str, count: &mut u32, is_taken: impl Fn(Self) -> bool) -> Self {
        loop {
            let number = if *count == 0 { String::new() } else { format!("_{count}") };
            let name = Self::new(&format!("{self}_{suffix}{number}"));
            *count += 1;
            if !is_taken(name) {
                return name;
            }
        }
    }

    /// Interns `text`.
    pub fn new(text: &str) -> Self {
        Self(IDENTS.intern(text, |known, text| **known == **text, Box::from))
    }

    /// The text.
    #[inline]
    pub fn as_str(self) -> &'static str {
        IDENTS.get(self.0)
    }
}

/// Holds any bytes in a string without loss.
pub(crate) fn bytes_as_text(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes)
        && !bytes.contains(&RAW_BYTE_LEAD)
    {
        return Cow::Borrowed(text);
    }
    let raw = |byte: &u8| char::from_u32(RAW_BYTE_BASE + u32::from(*byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if u32::from(character) < RAW_BYTE_BASE {
                text.push(character);
            } else {
                text.extend(character.encode_utf8(&mut [0; 4]).as_bytes().iter().filter_map(raw));
            }
        }
        text.extend(chunk.invalid().iter().filter_map(raw));
    }
    Cow::Owned(text)
}

/// The bytes that the text of a string stands for, which need not be UTF-8.
pub fn text_as_bytes(text: &str) -> Cow<'_, [u8]> {
    if !text.as_bytes().contains(&RAW_BYTE_LEAD) {
        return Cow::Borrowed(text.as_bytes());
    }
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        match u32::from(character).checked_sub(RAW_BYTE_BASE) {
            Some(byte) => bytes.push(byte as u8),
            None => bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    Cow::Owned(bytes)
}

impl From<&str> for Ident {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Ident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Ident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
