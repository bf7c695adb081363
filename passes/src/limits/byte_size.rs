//! Amounts of memory as users write them in options.

use std::fmt;
use std::str::FromStr;

/// A number of bytes, written as `4096`, `512KiB`, `1.5 MiB` or `1MB`. Units may be in any letter case.
///
/// ```
/// use tenure_passes::ByteSize;
///
/// assert_eq!("2MiB".parse(), Ok(ByteSize(2 << 20)));
/// assert_eq!(ByteSize(1536).to_string(), "1536 bytes (1.50 KiB)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ByteSize(pub u64);

/// Why some text is no [`ByteSize`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ByteSizeError {
    /// It doesn't start with a plain decimal number.
    #[error("expected a size such as 4096, 512KiB or 1.5MB")]
    NoNumber,
    /// What follows the number is no unit.
    #[error("unknown unit '{0}'; the units are B, KiB, MiB, GiB, kB, MB and GB")]
    UnknownUnit(String),
    /// It doesn't fit in 64 bits.
    #[error("the size is too large")]
    TooLarge,
}

const BINARY_UNITS: [(&str, u64); 3] = [("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)];
const DECIMAL_UNITS: [(&str, u64); 5] = [("GB", 1_000_000_000), ("MB", 1_000_000), ("kB", 1000), ("B", 1), ("", 1)];

impl FromStr for ByteSize {
    type Err = ByteSizeError;

    /// A fraction of a byte is dropped, since sizes serve as limits.
    fn from_str(text: &str) -> Result<Self, ByteSizeError> {
        let text = text.trim();
        let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if whole.is_empty() || fraction.contains('.') {
            return Err(ByteSizeError::NoNumber);
        }
        let unit = unit.trim_start();
        let known = BINARY_UNITS.iter().chain(&DECIMAL_UNITS).find(|(name, _)| name.eq_ignore_ascii_case(unit));
        let &(_, factor) = known.ok_or_else(|| ByteSizeError::UnknownUnit(unit.to_owned()))?;
        let part = fraction.bytes().rev().fold(0, |part, digit| (part + u64::from(digit - b'0') * factor) / 10);
        let bytes = whole.parse::<u64>().ok().and_then(|whole| whole.checked_mul(factor)?.checked_add(part));
        bytes.map(Self).ok_or(ByteSizeError::TooLarge)
    }
}

impl ByteSize {
    /// In the largest unit that it fills, as in `1.50 MiB`.
    pub fn rounded(self) -> String {
        match BINARY_UNITS.iter().find(|&&(_, factor)| self.0 >= factor) {
            Some(&(name, factor)) => format!("{:.2} {name}", self.0 as f64 / factor as f64),
            None => format!("{} bytes", self.0),
        }
    }
}

impl fmt::Display for ByteSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} bytes", self.0)?;
        if self.0 >= 1 << 10 { write!(out, " ({})", self.rounded()) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_unit() {
        let sizes = [("0", 0), ("7B", 7), ("512KiB", 524_288), ("1MB", 1_000_000), (" 1.5 mib", 1_572_864)];
        for (text, bytes) in sizes.into_iter().chain([("2.8MB", 2_800_000), ("0.0019kB", 1), ("3GiB", 3 << 30)]) {
            assert_eq!(text.parse(), Ok(ByteSize(bytes)), "{text}");
        }
    }

    #[test]
    fn says_what_is_wrong() {
        for text in ["", "MiB", "-1", "1.2.3", ".5MB"] {
            assert_eq!(text.parse::<ByteSize>(), Err(ByteSizeError::NoNumber), "{text}");
        }
        assert_eq!("2M".parse::<ByteSize>(), Err(ByteSizeError::UnknownUnit("M".into())));
        assert_eq!("99999999999GiB".parse::<ByteSize>(), Err(ByteSizeError::TooLarge));
    }
}
