//! What the `math` ops compute.
//!
//! Transcendental functions are Rust's `libm` in `f64`, rounded to the op's type. That gives the same bits on every host
//! and, for a narrower type, nearly always the nearest number. A target's own `f32` functions need not.

use tenure_core::exec::{Kernel, Undefined, sign_extend, truncate};
use tenure_core::prelude::*;

use crate::arith::index_width::Widths;
use crate::arith::kernels::{self, encode, float, float_test, format_of, with_sign};

pub(super) fn kernel(op: OpRef<'_>, index: usize, widths: Widths) -> Option<Kernel> {
    let (name, input) = (op.name().strip_prefix("math.")?, op.operands().first()?);
    let Some(kind) = format_of(input) else { return integer_op(name, widths.of(input)?) };
    let rounded = move |number| kind.decode(kind.encode(number));
    let unary = |function: fn(f64) -> f64| float(kind, move |a, _, _| function(a));
    Some(match name {
        "absf" => with_sign(kind, |_, _| false),
        "copysign" => with_sign(kind, |_, other| other),
        "ceil" => unary(f64::ceil),
        "floor" => unary(f64::floor),
        "round" => unary(f64::round),
        "roundeven" => unary(f64::round_ties_even),
        "trunc" => unary(f64::trunc),
        "sqrt" => unary(f64::sqrt),
        "fma" if !crate::arith::lanes::rounds_as_usual(op) => return None,
        "fma" => kernels::fused_multiply_add(kind),
        "isfinite" => float_test(kind, |a, _| a.is_finite()),
        "isinf" => float_test(kind, |a, _| a.is_infinite()),
        "isnan" => float_test(kind, |a, _| a.is_nan()),
        "isnormal" => {
            let least = kernels::least_normal(kind);
            float_test(kind, move |a, _| a.is_finite() && a.abs() >= least)
        }
        "clampf" => float(kind, |a, low, high| {
            if a < low {
                low
            } else if a > high {
                high
            } else {
                a
            }
        })
        .approximate(),
        "rsqrt" => float(kind, move |a, _, _| 1.0 / rounded(a.sqrt())).approximate(),
        "atan2" => float(kind, |a, b, _| libm::atan2(a, b)).approximate(),
        "powf" => float(kind, |a, b, _| libm::pow(a, b)).approximate(),
        "sincos" => unary([libm::sin, libm::cos][index]).approximate(),
        "fpowi" => {
            let width = widths.of(op.operand(1))?;
            let kernel = Kernel::new(move |a, b, _| {
                let exponent = sign_extend(b, width);
                let result = power(1.0, kind.decode(a.into()), exponent.unsigned_abs(), |a, b| rounded(a * b));
                Ok(encode(kind, if exponent < 0 { 1.0 / result } else { result }))
            });
            kernel.approximate()
        }
        _ => unary(transcendental(name)?).approximate(),
    })
}

fn transcendental(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "cbrt" => libm::cbrt,
        "exp" => libm::exp,
        "exp2" => libm::exp2,
        "expm1" => libm::expm1,
        "log" => libm::log,
        "log2" => libm::log2,
        "log10" => libm::log10,
        "log1p" => libm::log1p,
        "sin" => libm::sin,
        "cos" => libm::cos,
        "tan" => libm::tan,
        "asin" => libm::asin,
        "acos" => libm::acos,
        "atan" => libm::atan,
        "sinh" => libm::sinh,
        "cosh" => libm::cosh,
        "tanh" => libm::tanh,
        "asinh" => libm::asinh,
        "acosh" => libm::acosh,
        "atanh" => libm::atanh,
        "erf" => libm::erf,
        "erfc" => libm::erfc,
        _ => return None,
    })
}

/// `base` to the power `exponent`, by repeated squaring.
fn power<T: Copy>(one: T, mut base: T, mut exponent: u64, multiply: impl Fn(T, T) -> T) -> T {
    let mut result = one;
    while exponent != 0 {
        if exponent & 1 != 0 {
            result = multiply(result, base);
        }
        (base, exponent) = (multiply(base, base), exponent >> 1);
    }
    result
}

fn integer_op(name: &str, width: u32) -> Option<Kernel> {
    Some(match name {
        "absi" => Kernel::new(move |a, _, _| Ok(truncate(sign_extend(a, width).unsigned_abs(), width))),
        "ctlz" => Kernel::new(move |a, _, _| Ok((a.leading_zeros() - (64 - width)).into())),
        "cttz" => Kernel::new(move |a, _, _| Ok(a.trailing_zeros().min(width).into())),
        "ctpop" => Kernel::new(|a, _, _| Ok(a.count_ones().into())),
        "ipowi" => Kernel::new(move |a, b, _| match (sign_extend(a, width), sign_extend(b, width)) {
            (0, ..0) => Err(Undefined::Trap("zero to a negative power")),
            (..=-2 | 2.., ..0) => Ok(0),
            (_, exponent) => Ok(truncate(power(1, a, exponent.unsigned_abs(), u64::wrapping_mul), width)),
        }),
        _ => return None,
    })
}
