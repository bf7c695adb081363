//! The floating-point formats, and conversion between their bits and `f64`.

use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

/// How a format spends its bit patterns on values that are not finite.
#[derive(Clone, Copy, PartialEq)]
enum Special {
    /// The top exponent holds the infinities and NaNs.
    Ieee,
    /// No infinity; NaN has every exponent and fraction bit set.
    NanAllOnes,
    /// No infinity and no negative zero, whose pattern is NaN.
    NanNegativeZero,
    /// Every pattern is a number.
    Finite,
}

struct Format {
    name: &'static str,
    width: u32,
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    special: Special,
}

macro_rules! float_kinds {
    ($($kind:ident $name:literal $width:literal $exponent:literal $fraction:literal $bias:literal $special:ident;)*) => {
        /// A floating-point format.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum FloatKind {
            $(#[doc = concat!("`", $name, "`")] $kind,)*
        }

        impl FloatKind {
            /// Every format.
            pub const ALL: &[FloatKind] = &[$(Self::$kind),*];

            /// The format whose type is spelt `name`.
            pub(crate) fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$kind),)*
                    _ => None,
                }
            }

            fn format(self) -> &'static Format {
                match self {
                    $(Self::$kind => &Format {
                        name: $name,
                        width: $width,
                        exponent_bits: $exponent,
                        fraction_bits: $fraction,
                        bias: $bias,
                        special: Special::$special,
                    },)*
                }
            }
        }
    };
}

float_kinds! {
    // Kind, name, width, exponent bits, fraction bits, bias, special values.
    F4E2M1FN      "f4E2M1FN"      4   2  1   1     Finite;
    F6E2M3FN      "f6E2M3FN"      6   2  3   1     Finite;
    F6E3M2FN      "f6E3M2FN"      6   3  2   3     Finite;
    F8E3M4        "f8E3M4"        8   3  4   3     Ieee;
    F8E4M3        "f8E4M3"        8   4  3   7     Ieee;
    F8E4M3FN      "f8E4M3FN"      8   4  3   7     NanAllOnes;
    F8E4M3FNUZ    "f8E4M3FNUZ"    8   4  3   8     NanNegativeZero;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" 8   4  3   11    NanNegativeZero;
    F8E5M2        "f8E5M2"        8   5  2   15    Ieee;
    F8E5M2FNUZ    "f8E5M2FNUZ"    8   5  2   16    NanNegativeZero;
    F8E5M3FNU     "f8E5M3FNU"     8   5  3   15    NanAllOnes;
    F8E8M0FNU     "f8E8M0FNU"     8   8  0   127   NanAllOnes;
    BF16          "bf16"          16  8  7   127   Ieee;
    F16           "f16"           16  5  10  15    Ieee;
    TF32          "tf32"          19  8  10  127   Ieee;
    F32           "f32"           32  8  23  127   Ieee;
    F64           "f64"           64  11 52  1023  Ieee;
    F80           "f80"           80  15 63  16383 Ieee;
    F128          "f128"          128 15 112 16383 Ieee;
}

impl FloatKind {
    /// How the type is spelt.
    pub fn name(self) -> &'static str {
        self.format().name
    }

    /// The number of bits in a value.
    pub fn width(self) -> u32 {
        self.format().width
    }

    /// The number of significant bits, the leading one included.
    pub fn precision(self) -> u32 {
        self.format().fraction_bits + 1
    }

    /// The bits of the value nearest to `value`, ties to even.
    pub fn encode(self, value: f64) -> u128 {
        let double = || Double::from_bits(value.to_bits().into());
        match self {
            Self::F32 => (value as f32).to_bits().into(),
            Self::F64 => value.to_bits().into(),
            Self::F80 => FloatConvert::<X87DoubleExtended>::convert(double(), &mut false).value.to_bits(),
            Self::F128 => FloatConvert::<Quad>::convert(double(), &mut false).value.to_bits(),
            _ => self.format().encode_narrow(value).into(),
        }
    }

    /// The value of `bits`: exact, except that `f80` and `f128` are rounded.
    pub fn decode(self, bits: u128) -> f64 {
        let from_double = |double: Double| f64::from_bits(double.to_bits() as u64);
        match self {
            Self::F32 => f32::from_bits(bits as u32).into(),
            Self::F64 => f64::from_bits(bits as u64),
            Self::F80 => from_double(X87DoubleExtended::from_bits(bits).convert(&mut false).value),
            Self::F128 => from_double(Quad::from_bits(bits).convert(&mut false).value),
            _ => self.format().decode_narrow(bits as u32),
        }
    }
}

/// Formats narrower than `f32`, for which `f64` arithmetic on powers of two is exact.
impl Format {
    fn magnitude_mask(&self) -> u32 {
        (1 << (self.exponent_bits + self.fraction_bits)) - 1
    }

    /// The sign bit, or 0 in an unsigned format.
    fn sign_bit(&self) -> u32 {
        (self.magnitude_mask() + 1) & ((1 << self.width) - 1)
    }

    fn infinity(&self) -> u32 {
        self.magnitude_mask() >> self.fraction_bits << self.fraction_bits
    }

    /// A format with no fraction has neither zero nor subnormals: its lowest exponent is an ordinary one.
    fn lowest_normal_field(&self) -> i32 {
        i32::from(self.fraction_bits > 0)
    }

    fn encode_narrow(&self, value: f64) -> u32 {
        let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
        let all_ones = self.magnitude_mask();
        let (largest, overflow, nan) = match self.special {
            Special::Ieee => {
                let quiet = 1 << (self.fraction_bits - 1);
                (self.infinity() - 1, sign | self.infinity(), sign | self.infinity() | quiet)
            }
            Special::NanAllOnes => (all_ones - 1, sign | all_ones, sign | all_ones),
            Special::NanNegativeZero => (all_ones, self.sign_bit(), self.sign_bit()),
            Special::Finite => (all_ones, sign | all_ones, 0),
        };
        if value.is_nan() || (value < 0.0 && self.sign_bit() == 0) {
            return nan;
        }
        let exponent = (value.abs().to_bits() >> 52) as i32 - 1023;
        let field = (exponent + self.bias).max(self.lowest_normal_field());
        if field >= 1 << self.exponent_bits {
            return overflow;
        }
        let steps = (value.abs() * 2f64.powi(self.fraction_bits as i32 + self.bias - field)).round_ties_even();
        // A significand that rounds up to the next power of two carries into the exponent field.
        let magnitude = (((field - 1) << self.fraction_bits) + steps as i32).max(0) as u32;
        match magnitude {
            0 if self.special == Special::NanNegativeZero => 0,
            _ if magnitude > largest => overflow,
            _ => sign | magnitude,
        }
    }

    fn decode_narrow(&self, bits: u32) -> f64 {
        let magnitude = bits & self.magnitude_mask();
        let negative = bits & self.sign_bit() != 0;
        let value = match self.special {
            Special::Ieee if magnitude == self.infinity() => f64::INFINITY,
            Special::Ieee if magnitude > self.infinity() => f64::NAN,
            Special::NanAllOnes if magnitude == self.magnitude_mask() => f64::NAN,
            Special::NanNegativeZero if negative && magnitude == 0 => f64::NAN,
            _ => {
                let field = ((magnitude >> self.fraction_bits) as i32).max(self.lowest_normal_field());
                let steps = magnitude as i32 - ((field - 1) << self.fraction_bits);
                f64::from(steps) * 2f64.powi(field - self.bias - self.fraction_bits as i32)
            }
        };
        if negative { -value } else { value }
    }
}
