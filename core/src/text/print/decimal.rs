//! The leading decimal digits of a float, as MLIR finds and spells them, without long arithmetic.
//!
//! MLIR does not round correctly. It writes the value as an exact integer times a power of ten, cuts off as many digits
//! as the integer's length in bits suggests, and only then rounds half up. `rustc_apfloat` does the same on long
//! integers, which takes a microsecond. Weights are rarely so large or small that 128 bits won't do.

use std::f64::consts::LOG2_10;

/// A number other than zero, whose magnitude is `digits` times ten to the `exponent`. The last digit is not 0.
pub(super) struct Decimal {
    negative: bool,
    digits: u64,
    exponent: i32,
    precision: usize,
}

/// Plain notation may add this many zeros.
const MOST_PADDING: i32 = 3;

/// The digits that `bits` bits are sure to hold; 59/196 is just under log10(2).
pub(super) const fn digits_in(bits: u32) -> u32 {
    bits * 59 / 196
}

impl Decimal {
    /// At most `precision` digits, which must be at most 17. `None` for zero, and where 128 bits are too few.
    pub fn of(value: f64, precision: usize) -> Option<Self> {
        let bits = value.is_normal().then(|| value.abs().to_bits())?;
        let significand = bits & ((1 << 52) - 1) | 1 << 52;
        let zeros = significand.trailing_zeros();
        let (odd, twos) = (u128::from(significand >> zeros), (bits >> 52) as i32 - 1075 + zeros as i32);

        // The exact integer is `odd * 2^twos`, or for a fraction `odd * 5^fives` over `10^fives`.
        let fives = twos.min(0).unsigned_abs();
        let length = if twos >= 0 { odd.ilog2() + 1 + twos as u32 } else { bit_length(odd, fives)? };
        let cut = digits_in(length.saturating_sub((precision as u32 * 196).div_ceil(59)));
        let kept = match fives.checked_sub(cut) {
            _ if twos >= 0 => odd.checked_mul(1u128.checked_shl(twos as u32)?)? / 10u128.pow(cut),
            Some(left) => odd.checked_mul(5u128.checked_pow(left)?)?.checked_shr(cut)?,
            None => (odd / 5u128.pow(cut - fives)) >> cut,
        };

        let (mut digits, mut exponent) = (u64::try_from(kept).ok()?, cut as i32 - fives as i32);
        if let Some(excess) = digits.ilog10().checked_sub(precision as u32) {
            digits = (digits / 10u64.pow(excess) + 5) / 10;
            exponent += excess as i32 + 1;
        }
        while digits.is_multiple_of(10) {
            (digits, exponent) = (digits / 10, exponent + 1);
        }
        Some(Self { negative: value < 0.0, digits, exponent, precision })
    }

    /// Appends `1.250000e-03`, with as many digits after the point as the precision.
    pub fn write_padded(&self, out: &mut String) {
        let power = self.write_significand(out, self.precision);
        out.push_str(if power < 0 { "e-" } else { "e+" });
        out.push_str(if power.abs() < 10 { "0" } else { "" });
        out.push_str(itoa::Buffer::new().format(power.abs()));
    }

    /// Appends `12.5`, `0.00125` or `1250`, or `1.25E-5` where that would take too many zeros.
    pub fn write_shortest(&self, out: &mut String) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits);
        let whole = digits.len() as i32 + self.exponent;
        let zeros = |count: i32| &"000"[..count as usize];
        let sign = if self.negative { "-" } else { "" };
        if self.exponent > MOST_PADDING || whole > self.precision as i32 || whole <= -MOST_PADDING {
            let power = self.write_significand(out, 1);
            out.extend([if power < 0 { "E" } else { "E+" }, buffer.format(power)]);
        } else if self.exponent >= 0 {
            out.extend([sign, digits, zeros(self.exponent)]);
        } else if whole > 0 {
            out.extend([sign, &digits[..whole as usize], ".", &digits[whole as usize..]]);
        } else {
            out.extend([sign, "0.", zeros(-whole), digits]);
        }
    }

    /// Appends `1.25`, with at least `places` digits after the point, and gives the power of ten that goes with it.
    fn write_significand(&self, out: &mut String, places: usize) -> i32 {
        let mut buffer = itoa::Buffer::new();
        let (first, rest) = buffer.format(self.digits).split_at(1);
        out.extend([if self.negative { "-" } else { "" }, first, ".", rest]);
        out.extend(std::iter::repeat_n('0', places.saturating_sub(rest.len())));
        self.exponent + rest.len() as i32
    }
}

/// The bits in `odd * 5^fives`, unless that is too near a power of two for logarithms to tell.
fn bit_length(odd: u128, fives: u32) -> Option<u32> {
    let logarithm = (odd as f64).log2() + f64::from(fives) * (LOG2_10 - 1.0);
    ((logarithm - logarithm.round()).abs() > 1e-9).then_some(logarithm as u32 + 1)
}

#[cfg(test)]
mod tests {
    use rustc_apfloat::Float;
    use rustc_apfloat::ieee::Double;

    use super::*;

    #[test]
    fn agrees_with_long_arithmetic() {
        let (mut random, mut compared) = (fastrand::Rng::with_seed(5), 0);
        for round in 0..60_000 {
            let value = match round % 4 {
                0 => f32::from_bits(random.u32(..)).into(),
                1 => f32::from_bits(random.u32(..) << 16).into(),
                2 => f64::from(random.i32(-2000..2000)) * 10f64.powi(random.i32(-9..22)),
                _ => (random.f64() - 0.5) * 10f64.powi(random.i32(-14..40)),
            };
            let precision = if round % 3 == 0 { 6 } else { random.usize(2..=17) };
            let Some(decimal) = Decimal::of(value, precision) else { continue };
            let (long, mut padded, mut shortest) =
                (Double::from_bits(value.to_bits().into()), String::new(), String::new());
            decimal.write_padded(&mut padded);
            decimal.write_shortest(&mut shortest);
            assert_eq!(padded, format!("{long:#width$.precision$}", width = 0), "{value:e}");
            assert_eq!(shortest, format!("{long:.precision$}"), "{value:e}");
            compared += 1;
        }
        assert!(compared > 45_000, "only {compared} values took the short way");
    }
}
