//! Floating-point numbers.
//!
//! MLIR tries three spellings in turn: six significant digits, if they read back as the same bits; as many digits as
//! any value of the format needs, if that text has a decimal point; and the bit pattern in hexadecimal.

use std::fmt::Display;

use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};

use super::Writer;
use crate::ir::{FloatKind, Type};

impl Writer<'_> {
    pub(super) fn float(&mut self, bits: u128, ty: Type) -> &mut Self {
        let kind = ty.as_float().expect("a float attribute has a float type");
        let decimal = match kind {
            FloatKind::F80 => wide_decimal::<X87DoubleExtended>(bits, kind),
            FloatKind::F128 => wide_decimal::<Quad>(bits, kind),
            _ => {
                let value = Double::from_bits(kind.decode(bits).to_bits().into());
                let reads_back = |text: &str| text.parse().is_ok_and(|parsed| kind.encode(parsed) == bits);
                value.is_finite().then(|| decimal(value, kind, reads_back)).flatten()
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
    (value.is_finite() && kind.encode(kind.decode(bits)) == bits).then(|| decimal(value, kind, reads_back))?
}

fn decimal(value: impl Display, kind: FloatKind, reads_back: impl Fn(&str) -> bool) -> Option<String> {
    // To `rustc_apfloat`, a width of 0 asks for an exponent, and `#` for trailing zeros.
    let short = format!("{value:#width$.6}", width = 0);
    if reads_back(&short) {
        return Some(short);
    }
    // 59/196 is just under log10(2).
    let digits = 2 + kind.precision() as usize * 59 / 196;
    Some(format!("{value:.digits$}")).filter(|text| text.contains('.'))
}
