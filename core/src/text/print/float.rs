//! Floating-point numbers.
//!
//! MLIR tries three spellings in turn: six significant digits, if they read back as the same bits; as many digits as
//! any value of the format needs, if that text has a decimal point; and the bit pattern in hexadecimal.

use std::fmt::Display;

use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};

use super::Writer;
use super::decimal::{Decimal, digits_in};
use crate::ir::FloatKind;

const SHORT_PRECISION: usize = 6;

impl Writer<'_> {
    pub(super) fn float(&mut self, bits: u128, kind: FloatKind) -> &mut Self {
        let decimal = match kind {
            FloatKind::F80 => wide_decimal::<X87DoubleExtended>(bits, kind),
            FloatKind::F128 => wide_decimal::<Quad>(bits, kind),
            _ => {
                let value = kind.decode(bits);
                let reads_back = |text: &str| text.parse().is_ok_and(|parsed| kind.encode(parsed) == bits);
                let (long, quick) = (Double::from_bits(value.to_bits().into()), |digits| Decimal::of(value, digits));
                value.is_finite().then(|| decimal(long, quick, kind, reads_back)).flatten()
            }
        };
        match decimal {
            Some(text) => self.text(&text),
            None => self.display(format_args!("0x{bits:X}")),
        }
    }
}

/// MLIR reads a decimal literal through `f64`, yet prints one for any value. Here a value that would not come back
/// keeps its bits instead.
fn wide_decimal<F: Float>(bits: u128, kind: FloatKind) -> Option<String> {
    let value = F::from_bits(bits);
    let reads_back = |text: &str| text.parse::<F>().is_ok_and(|parsed| parsed.to_bits() == bits);
    (value.is_finite() && kind.encode(kind.decode(bits)) == bits).then(|| decimal(value, |_| None, kind, reads_back))?
}

/// `quick` gives so many of the digits of `value`, where it can.
fn decimal(
    value: impl Display,
    quick: impl Fn(usize) -> Option<Decimal>,
    kind: FloatKind,
    reads_back: impl Fn(&str) -> bool,
) -> Option<String> {
    let mut text = String::with_capacity(32);
    match quick(SHORT_PRECISION) {
        Some(decimal) => decimal.write_padded(&mut text),
        // To `rustc_apfloat`, a width of 0 asks for an exponent, and `#` for trailing zeros.
        None => text = format!("{value:#width$.SHORT_PRECISION$}", width = 0),
    }
    if reads_back(&text) {
        return Some(text);
    }
    text.clear();
    let precision = 2 + digits_in(kind.precision()) as usize;
    match quick(precision) {
        Some(decimal) => decimal.write_shortest(&mut text),
        None => text = format!("{value:.precision$}"),
    }
    text.contains('.').then_some(text)
}
