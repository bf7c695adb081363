//! Binary data, kept in the form that it was read in.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::ops::Range;

use bytes::Bytes;

/// So many bytes are converted to the other form at a time.
const STRETCH: usize = 1 << 12;

/// Bytes, usually as a slice of the source: themselves if that is bytecode, and hexadecimal digits if it is text.
///
/// Two are equal if they stand for the same bytes.
#[derive(Clone)]
pub struct Blob {
    stored: Bytes,
    /// Whether `stored` has two validated upper-case digits for each byte.
    is_text: bool,
}

/// How many leading bytes `accept` takes. Whole blocks are tested without a branch, which the compiler vectorises.
#[inline]
fn run_length(text: &[u8], accept: impl Fn(u8) -> bool) -> usize {
    const BLOCK: usize = 128;
    let blocks = text.as_chunks::<BLOCK>().0.iter();
    let whole =
        blocks.take_while(|block| block.iter().fold(0, |bad, &byte| bad | u8::from(!accept(byte))) == 0).count();
    whole * BLOCK + text[whole * BLOCK..].iter().take_while(|&&byte| accept(byte)).count()
}

impl Blob {
    /// These bytes, which are not copied.
    pub fn new(bytes: impl Into<Bytes>) -> Self {
        Self { stored: bytes.into(), is_text: false }
    }

    /// Takes the run of digits at the start of `text`; `None` if their number is odd.
    ///
    /// Nothing is copied unless a digit is in lower case.
    pub(crate) fn from_leading_digits(text: &Bytes) -> Option<Self> {
        let upper = run_length(text, |byte| (byte.wrapping_sub(b'0') < 10) | (byte.wrapping_sub(b'A') < 6));
        let lower = run_length(&text[upper..], |byte| byte.is_ascii_hexdigit());
        let stored = if lower == 0 { text.slice(..upper) } else { text[..upper + lower].to_ascii_uppercase().into() };
        stored.len().is_multiple_of(2).then_some(Self { stored, is_text: true })
    }

    /// The data that `stored` stands for in the form of this blob. Digits must be pairs of valid ones.
    pub(crate) fn with_stored(&self, stored: Vec<u8>) -> Self {
        Self { stored: stored.into(), is_text: self.is_text }
    }

    /// The same data in the form of `other`.
    pub(crate) fn stored_like(&self, other: &Self) -> Cow<'_, [u8]> {
        match (self.is_text, other.is_text) {
            (false, true) => self.stored.iter().flat_map(|&byte| hex_digits(byte)).collect(),
            (true, false) => self.bytes(),
            _ => Cow::Borrowed(&self.stored),
        }
    }

    /// How many stored bytes stand for one.
    pub(crate) fn scale(&self) -> usize {
        if self.is_text { 2 } else { 1 }
    }

    /// The number of bytes.
    pub fn len(&self) -> usize {
        self.stored.len() / self.scale()
    }

    /// Whether there are no bytes.
    pub fn is_empty(&self) -> bool {
        self.stored.is_empty()
    }

    /// A range of the bytes.
    pub fn slice(&self, bytes: Range<usize>) -> Self {
        Self { stored: self.stored.slice(self.scale() * bytes.start..self.scale() * bytes.end), ..*self }
    }

    /// Whether this is one or more copies of its first `size` bytes.
    pub(crate) fn repeats(&self, size: usize) -> bool {
        repeats(&self.stored, self.scale() * size)
    }

    /// The bytes.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        if self.is_text { self.stored.as_chunks().0.iter().map(byte_of).collect() } else { Cow::Borrowed(&self.stored) }
    }

    /// Gives `take` the bytes in order, in stretches whose lengths don't depend on the form.
    fn for_each_stretch<E>(&self, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        if !self.is_text {
            return self.stored.chunks(STRETCH).try_for_each(take);
        }
        let mut buffer = [0; STRETCH];
        self.stored.as_chunks().0.chunks(STRETCH).try_for_each(|pairs| {
            buffer.iter_mut().zip(pairs).for_each(|(byte, pair)| *byte = byte_of(pair));
            take(&buffer[..pairs.len()])
        })
    }

    /// Writes the bytes.
    pub fn write_bytes(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_text { self.for_each_stretch(|bytes| out.write_all(bytes)) } else { out.write_all(&self.stored) }
    }

    /// Writes two upper-case hexadecimal digits for each byte.
    pub fn write_digits(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_text {
            return out.write_all(&self.stored);
        }
        let mut buffer = [[0; 2]; STRETCH];
        self.for_each_stretch(|bytes| {
            buffer.iter_mut().zip(bytes).for_each(|(pair, &byte)| *pair = hex_digits(byte));
            out.write_all(buffer[..bytes.len()].as_flattened())
        })
    }
}

/// Whether `data` is one or more copies of its first `size` items.
pub(super) fn repeats<T: PartialEq>(data: &[T], size: usize) -> bool {
    data.len() >= size && data[size..] == data[..data.len() - size]
}

/// The two upper-case digits of a byte. Arithmetic is vectorised, where a table would not be.
#[inline]
pub(crate) fn hex_digits(byte: u8) -> [u8; 2] {
    let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'A' - 10 };
    [digit(byte >> 4), digit(byte & 0xF)]
}

#[inline]
fn byte_of(digits: &[u8; 2]) -> u8 {
    let pair = u16::from_le_bytes(*digits);
    let nibbles = (pair & 0x0F0F) + 9 * (pair >> 6 & 0x0101);
    (nibbles << 4 | nibbles >> 8) as u8
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.stored_like(other) == other.stored[..].as_ref()
    }
}

impl Eq for Blob {}

impl Hash for Blob {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Ok(()) = self.for_each_stretch(|bytes| {
            state.write(bytes);
            Ok::<_, std::convert::Infallible>(())
        });
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({} bytes)", self.len())
    }
}
