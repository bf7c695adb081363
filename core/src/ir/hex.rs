//! Binary data kept as the hexadecimal text that it was read from.

use std::fmt;
use std::ops::Range;

use bytes::Bytes;

/// Validated upper-case hexadecimal digits, two for each byte; usually a slice of the source file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hex(Bytes);

/// How many leading bytes `accept` takes. Whole blocks are tested without a branch, which the compiler vectorises.
#[inline]
fn run_length(text: &[u8], accept: impl Fn(u8) -> bool) -> usize {
    const BLOCK: usize = 128;
    let blocks = text.as_chunks::<BLOCK>().0.iter();
    let whole =
        blocks.take_while(|block| block.iter().fold(0, |bad, &byte| bad | u8::from(!accept(byte))) == 0).count();
    whole * BLOCK + text[whole * BLOCK..].iter().take_while(|&&byte| accept(byte)).count()
}

impl Hex {
    /// Takes the run of digits at the start of `text`; `None` if their number is odd.
    ///
    /// Nothing is copied unless a digit is in lower case.
    pub(crate) fn from_leading_digits(text: &Bytes) -> Option<Self> {
        let upper = run_length(text, |byte| (byte.wrapping_sub(b'0') < 10) | (byte.wrapping_sub(b'A') < 6));
        let lower = run_length(&text[upper..], |byte| byte.is_ascii_hexdigit());
        let digits = if lower == 0 { text.slice(..upper) } else { text[..upper + lower].to_ascii_uppercase().into() };
        digits.len().is_multiple_of(2).then_some(Self(digits))
    }

    /// Takes `digits`, which must be pairs of valid ones.
    pub(crate) fn from_digits(digits: Vec<u8>) -> Self {
        Self(digits.into())
    }

    /// The digits of `bytes`.
    pub fn encode(bytes: &[u8]) -> Self {
        Self(bytes.iter().flat_map(|&byte| hex_digits(byte)).collect())
    }

    /// The text.
    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The number of bytes that the digits stand for.
    pub fn len(&self) -> usize {
        self.0.len() / 2
    }

    /// Whether there are no digits.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The digits of a range of the bytes.
    pub fn slice(&self, bytes: Range<usize>) -> Self {
        Self(self.0.slice(2 * bytes.start..2 * bytes.end))
    }

    /// The bytes.
    pub fn decode(&self) -> Vec<u8> {
        let nibble = |digit: u8| (digit & 0xF) + 9 * (digit >> 6);
        self.0.as_chunks::<2>().0.iter().map(|&[high, low]| nibble(high) << 4 | nibble(low)).collect()
    }
}

/// The two upper-case digits of a byte.
pub(crate) fn hex_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 0xF].map(|nibble| b"0123456789ABCDEF"[usize::from(nibble)])
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hex({} bytes)", self.len())
    }
}
