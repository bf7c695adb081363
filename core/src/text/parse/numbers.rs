//! Integer and floating-point literals.

use num_bigint::{BigInt, BigUint, Sign};

use super::{PResult, Parser};
use crate::ir::{Attr, FloatKind, Signedness, Type, push_number};

/// Converting decimal digits takes quadratic time, so a longer literal must be written in hexadecimal.
const MOST_DECIMAL_DIGITS: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Decimal,
    Hex,
    Float,
}

/// A number as it was written. What it means depends on a type, which comes after it.
#[derive(Clone, Copy)]
pub(super) struct Literal<'s> {
    pub(super) form: Form,
    negative: bool,
    /// Without the sign and the `0x`.
    digits: &'s str,
    position: usize,
}

/// An integer that fits its type.
enum Integer {
    Small(i128),
    Big(BigInt),
}

impl Literal<'_> {
    fn radix(self) -> u32 {
        if self.form == Form::Hex { 16 } else { 10 }
    }

    fn magnitude(self) -> Option<u64> {
        u64::from_str_radix(self.digits, self.radix()).ok()
    }
}

impl<'s> Parser<'s> {
    /// Takes a number, with its sign, if one is next.
    pub(super) fn optional_literal(&mut self) -> PResult<Option<Literal<'s>>> {
        let negative = self.eat("-");
        let position = self.pos;
        if !self.peek().is_ascii_digit() {
            return if negative { Err(self.expected("constant integer or floating point value")) } else { Ok(None) };
        }
        let digits_end = |start| self.run_end(start, |byte| byte.is_ascii_digit());
        let (mut form, mut start, mut end) = (Form::Decimal, position, digits_end(position));
        if self.text[start..].starts_with(b"0x") && self.byte(start + 2).is_ascii_hexdigit() {
            (form, start, end) = (Form::Hex, start + 2, self.run_end(start + 2, |byte| byte.is_ascii_hexdigit()));
        } else if self.byte(end) == b'.' {
            (form, end) = (Form::Float, digits_end(end + 1));
            let exponent = end + if matches!(self.byte(end + 1), b'+' | b'-') { 2 } else { 1 };
            if matches!(self.byte(end), b'e' | b'E') && self.byte(exponent).is_ascii_digit() {
                end = digits_end(exponent);
            }
        }
        self.rewind(end);
        Ok(Some(Literal { form, negative, digits: self.ascii(start, end), position }))
    }

    /// Takes an integer, decimal or hexadecimal and perhaps negative, if one is next.
    pub fn optional_integer(&mut self) -> PResult<Option<i64>> {
        let start = self.pos;
        let Some(literal) = self.optional_literal()?.filter(|literal| literal.form != Form::Float) else {
            self.pos = start;
            return Ok(None);
        };
        let sign = if literal.negative { -1 } else { 1 };
        let value = literal.magnitude().and_then(|magnitude| i64::try_from(sign * i128::from(magnitude)).ok());
        value.map(Some).ok_or_else(|| self.error_at(start, "integer value too large"))
    }

    /// Takes an integer, decimal or hexadecimal and perhaps negative.
    pub fn integer(&mut self) -> PResult<i64> {
        self.optional_integer()?.ok_or_else(|| self.error("expected integer value"))
    }

    /// Takes an integer with no sign that fits in `T`. An error says that `what` was expected.
    pub fn unsigned<T: TryFrom<u64>>(&mut self, what: &str) -> PResult<T> {
        let start = self.pos;
        let literal = self.optional_literal()?.filter(|literal| literal.form != Form::Float && !literal.negative);
        let value = literal.and_then(Literal::magnitude).and_then(|magnitude| T::try_from(magnitude).ok());
        value.ok_or_else(|| self.error_at(start, format!("expected {what}")))
    }

    /// The attribute of type `ty` that a literal stands for.
    pub(super) fn number_attr(&self, literal: Literal, ty: Type) -> PResult<Attr> {
        if let Some(kind) = ty.as_float() {
            return Ok(Attr::float_bits(self.float_value(literal, kind)?, ty));
        }
        Ok(match self.integer_value(literal, ty)? {
            Integer::Small(value) if let Ok(value) = i64::try_from(value) => Attr::int(value, ty),
            Integer::Small(value) => Attr::big_int(&value.into(), ty),
            Integer::Big(value) => Attr::big_int(&value, ty),
        })
    }

    /// Appends the bytes of a literal of type `ty`, and interns nothing.
    pub(super) fn push_literal(&self, literal: Literal, ty: Type, bytes: &mut Vec<u8>) -> PResult<()> {
        if let Some(kind) = ty.as_float() {
            push_number(&self.float_value(literal, kind)?.to_le_bytes(), false, ty, bytes);
            return Ok(());
        }
        match self.integer_value(literal, ty)? {
            Integer::Small(value) => push_number(&value.to_le_bytes(), literal.negative, ty, bytes),
            Integer::Big(value) => push_number(&value.to_signed_bytes_le(), literal.negative, ty, bytes),
        }
        Ok(())
    }

    fn float_value(&self, literal: Literal, kind: FloatKind) -> PResult<u128> {
        let fail = |message| self.error_at(literal.position, message);
        match literal.form {
            // As in MLIR, a literal of any format is first rounded to `f64`.
            Form::Float => {
                let value: f64 = literal.digits.parse().map_err(|_| fail("invalid floating point literal"))?;
                Ok(kind.encode(if literal.negative { -value } else { value }))
            }
            Form::Decimal => {
                let error = fail("unexpected decimal integer literal for a floating point value");
                let location = error.location;
                Err(Box::new(error.with_note(location, "add a trailing dot to make the literal a float")))
            }
            Form::Hex if literal.negative => Err(fail("hexadecimal float literal should not have a leading minus")),
            Form::Hex => u128::from_str_radix(literal.digits, 16)
                .ok()
                .filter(|bits| u128::BITS - bits.leading_zeros() <= kind.width())
                .ok_or_else(|| fail("hexadecimal float constant out of range for type")),
        }
    }

    fn integer_value(&self, literal: Literal, ty: Type) -> PResult<Integer> {
        let fail = |message: &str| self.error_at(literal.position, message);
        if literal.form == Form::Float {
            return Err(fail("floating point value not valid for specified type"));
        }
        let signedness = if ty.is_index() { Some(Signedness::Signed) } else { ty.signedness() };
        let signedness = signedness.ok_or_else(|| fail("integer literal not valid for specified type"))?;
        if literal.negative && signedness == Signedness::Unsigned {
            return Err(fail("negative integer literal not valid for unsigned integer type"));
        }

        // `bits` counts those of the magnitude, or for a negative number those of its one's complement.
        let (value, bits) = if let Some(magnitude) = literal.magnitude() {
            let value = if literal.negative { -i128::from(magnitude) } else { i128::from(magnitude) };
            let counted = if literal.negative { magnitude.checked_sub(1) } else { Some(magnitude) };
            (Integer::Small(value), counted.map(|counted| u64::from(u64::BITS - counted.leading_zeros())))
        } else if literal.form == Form::Decimal && literal.digits.len() > MOST_DECIMAL_DIGITS {
            return Err(fail(&format!("decimal literal has more than {MOST_DECIMAL_DIGITS} digits; use hexadecimal")));
        } else {
            let magnitude = BigUint::parse_bytes(literal.digits.as_bytes(), literal.radix()).unwrap_or_default();
            let (sign, bits) = if literal.negative {
                (Sign::Minus, (&magnitude - 1u32).bits())
            } else {
                (Sign::Plus, magnitude.bits())
            };
            (Integer::Big(BigInt::from_biguint(sign, magnitude)), Some(bits))
        };
        let width = u64::from(ty.bit_width().unwrap_or(64));
        let sign_bits = u64::from(literal.negative || (signedness == Signedness::Signed && width > 0));
        match bits {
            Some(bits) if bits + sign_bits <= width => Ok(value),
            _ => Err(fail("integer constant out of range for attribute")),
        }
    }
}
