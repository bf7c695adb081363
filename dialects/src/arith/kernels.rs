//! Makes [`Kernel`]s from functions on numbers, for every dialect that has arithmetic.

use tenure_core::exec::{Kernel, Undefined, sign_extend, truncate};
use tenure_core::prelude::*;

use super::{CmpFPredicate, CmpIPredicate};

/// The bits in each lane of `value`, which has a kernel's types.
pub(crate) fn width_of(value: ValueRef<'_>) -> Option<u32> {
    value.ty().element_or_self().lane_width()
}

/// The format of each lane of `value`.
pub(crate) fn format_of(value: ValueRef<'_>) -> Option<FloatKind> {
    value.ty().element_or_self().as_float()
}

pub(crate) fn encode(kind: FloatKind, number: f64) -> u64 {
    kind.encode(number) as u64
}

fn single(bits: u64) -> f64 {
    f32::from_bits(bits as u32).into()
}

/// A function of floats, computed in `f64` and then rounded. For the basic operations that gives the same bits as
/// rounding once, because `f64` has over twice the precision of every narrower format.
pub(crate) fn float(kind: FloatKind, function: impl Fn(f64, f64, f64) -> f64 + 'static) -> Kernel {
    if kind == FloatKind::F32 {
        return Kernel::new(move |a, b, c| Ok((function(single(a), single(b), single(c)) as f32).to_bits().into()));
    }
    let decode = move |bits: u64| kind.decode(bits.into());
    Kernel::new(move |a, b, c| Ok(encode(kind, function(decode(a), decode(b), decode(c)))))
}

/// A test of one or two floats.
pub(crate) fn float_test(kind: FloatKind, test: impl Fn(f64, f64) -> bool + 'static) -> Kernel {
    if kind == FloatKind::F32 {
        return Kernel::new(move |a, b, _| Ok(test(single(a), single(b)).into()));
    }
    Kernel::new(move |a, b, _| Ok(test(kind.decode(a.into()), kind.decode(b.into())).into()))
}

/// Gives the first operand the sign that `is_negative` chooses from the signs of the two, and keeps a NaN's payload.
pub(crate) fn with_sign(kind: FloatKind, is_negative: fn(bool, bool) -> bool) -> Kernel {
    if !matches!(kind, FloatKind::F16 | FloatKind::BF16 | FloatKind::F32 | FloatKind::F64) {
        return float(
            kind,
            move |a, b, _| {
                if is_negative(a.is_sign_negative(), b.is_sign_negative()) { -a.abs() } else { a.abs() }
            },
        );
    }
    let sign = 1 << (kind.width() - 1);
    Kernel::new(move |a, b, _| Ok(if is_negative(a & sign != 0, b & sign != 0) { a | sign } else { a & !sign }))
}

/// The larger of two floats, where 0 is larger than -0; NaN if either is.
fn maximum(a: f64, b: f64) -> f64 {
    if a.is_nan() || (a > b) || (a == b && a.is_sign_positive()) { a } else { b }
}

/// Like [`maximum`], but a NaN loses to any number.
fn maximum_number(a: f64, b: f64) -> f64 {
    match (a.is_nan(), b.is_nan()) {
        (true, _) => b,
        (_, true) => a,
        _ => maximum(a, b),
    }
}

/// The least positive number that is not subnormal.
pub(crate) fn least_normal(kind: FloatKind) -> f64 {
    kind.decode(1 << (kind.precision() - 1))
}

/// The float op that `arith` calls `name`.
pub(crate) fn float_op(name: &str, kind: FloatKind) -> Option<Kernel> {
    Some(match name {
        "negf" => with_sign(kind, |own, _| !own),
        "addf" => float(kind, |a, b, _| a + b),
        "subf" => float(kind, |a, b, _| a - b),
        "mulf" => float(kind, |a, b, _| a * b),
        "divf" => float(kind, |a, b, _| a / b),
        "remf" => float(kind, |a, b, _| a % b),
        "maximumf" => float(kind, |a, b, _| maximum(a, b)),
        "minimumf" => float(kind, |a, b, _| -maximum(-a, -b)),
        "maxnumf" | "maximumnumf" => float(kind, |a, b, _| maximum_number(a, b)),
        "minnumf" | "minimumnumf" => float(kind, |a, b, _| -maximum_number(-a, -b)),
        "flush_denormals" => {
            let least = least_normal(kind);
            float(kind, move |a, _, _| if a.abs() < least { 0f64.copysign(a) } else { a })
        }
        _ => return None,
    })
}

/// `a * b + c`, rounded once.
pub(crate) fn fused_multiply_add(kind: FloatKind) -> Kernel {
    match kind {
        FloatKind::F32 => float(kind, |a, b, c| libm::fmaf(a as f32, b as f32, c as f32).into()),
        FloatKind::F64 => float(kind, libm::fma),
        _ => float(kind, libm::fma).approximate(),
    }
}

/// What an integer op promises of its operands. If they break it, the result is poison.
#[derive(Clone, Copy, Default)]
pub(crate) struct Promises {
    pub no_signed_wrap: bool,
    pub no_unsigned_wrap: bool,
    pub exact: bool,
}

pub(crate) fn poison_if(is_poison: bool, bits: u64) -> Result<u64, Undefined> {
    if is_poison { Err(Undefined::Poison) } else { Ok(bits) }
}

/// An op that wraps around, given as one on numbers that are wide enough not to.
fn wrapping(width: u32, promises: Promises, function: impl Fn(i128, i128) -> i128 + 'static) -> Kernel {
    let signed = move |bits| i128::from(sign_extend(bits, width));
    Kernel::new(move |a, b, _| {
        let unsigned = function(a.into(), b.into());
        let bits = truncate(unsigned as u64, width);
        let wraps_signed = promises.no_signed_wrap && function(signed(a), signed(b)) != signed(bits);
        poison_if(wraps_signed || (promises.no_unsigned_wrap && unsigned != bits.into()), bits)
    })
}

fn division(width: u32, is_signed: bool, exact: bool, function: fn(i128, i128) -> i128) -> Kernel {
    let number = move |bits| if is_signed { sign_extend(bits, width).into() } else { i128::from(bits) };
    Kernel::new(move |a, b, _| match (number(a), number(b)) {
        (_, 0) => Err(Undefined::Trap("division by zero")),
        (a, -1) if a == -1 << (width - 1) => Err(Undefined::Trap("a signed division overflows")),
        (a, b) => poison_if(exact && a % b != 0, truncate(function(a, b) as u64, width)),
    })
}

fn floor_division(a: i128, b: i128) -> i128 {
    if b < 0 { (-a).div_euclid(-b) } else { a.div_euclid(b) }
}

/// The integer op that `arith` calls `name`.
pub(crate) fn integer_op(name: &str, width: u32, promises: Promises) -> Option<Kernel> {
    let (signed, exact) = (move |bits| sign_extend(bits, width), promises.exact);
    let shift_right = |is_signed: bool| {
        Kernel::new(move |a, b, _| {
            poison_if(b >= width.into(), 0)?;
            let bits = if is_signed { truncate((signed(a) >> b) as u64, width) } else { a >> b };
            poison_if(exact && a >> b << b != a, bits)
        })
    };
    Some(match name {
        "addi" => wrapping(width, promises, |a, b| a + b),
        "subi" => wrapping(width, promises, |a, b| a - b),
        "muli" => wrapping(width, promises, i128::wrapping_mul),
        "shli" => Kernel::new(move |a, b, _| {
            poison_if(b >= width.into(), 0)?;
            let bits = truncate(a << b, width);
            let wraps_signed = promises.no_signed_wrap && signed(bits) >> b != signed(a);
            poison_if(wraps_signed || (promises.no_unsigned_wrap && bits >> b != a), bits)
        }),
        "shrui" | "shrsi" => shift_right(name == "shrsi"),
        "divui" | "divsi" => division(width, name == "divsi", exact, |a, b| a / b),
        "remui" | "remsi" => division(width, name == "remsi", false, |a, b| a % b),
        "ceildivui" | "ceildivsi" => division(width, name == "ceildivsi", false, |a, b| -floor_division(-a, b)),
        "floordivsi" => division(width, true, false, floor_division),
        "andi" => Kernel::new(|a, b, _| Ok(a & b)),
        "ori" => Kernel::new(|a, b, _| Ok(a | b)),
        "xori" => Kernel::new(|a, b, _| Ok(a ^ b)),
        "maxui" => Kernel::new(|a, b, _| Ok(a.max(b))),
        "minui" => Kernel::new(|a, b, _| Ok(a.min(b))),
        "maxsi" => Kernel::new(move |a, b, _| Ok(if signed(a) > signed(b) { a } else { b })),
        "minsi" => Kernel::new(move |a, b, _| Ok(if signed(a) < signed(b) { a } else { b })),
        _ => return None,
    })
}

/// The op that `arith` calls `name`, on scalars of type `ty`, with no flags.
pub(crate) fn binary_op(name: &str, ty: Type) -> Option<Kernel> {
    match ty.as_float() {
        Some(kind) => float_op(name, kind),
        None => integer_op(name, ty.lane_width()?, Promises::default()),
    }
}

/// Changes the width of an integer.
pub(crate) fn resize(from: u32, to: u32, is_signed: bool) -> Kernel {
    Kernel::new(move |a, _, _| Ok(truncate(if is_signed { sign_extend(a, from) as u64 } else { a }, to)))
}

pub(crate) fn compare_integers(predicate: CmpIPredicate, width: u32) -> Kernel {
    use CmpIPredicate::*;
    Kernel::new(move |a, b, _| {
        let is_signed = matches!(predicate, Slt | Sle | Sgt | Sge);
        let order = if is_signed { sign_extend(a, width).cmp(&sign_extend(b, width)) } else { a.cmp(&b) };
        Ok(u64::from(match predicate {
            Eq => order.is_eq(),
            Ne => order.is_ne(),
            Slt | Ult => order.is_lt(),
            Sle | Ule => order.is_le(),
            Sgt | Ugt => order.is_gt(),
            Sge | Uge => order.is_ge(),
        }))
    })
}

pub(crate) fn compare_floats(predicate: CmpFPredicate, kind: FloatKind) -> Kernel {
    use CmpFPredicate::*;
    let if_less = matches!(predicate, Olt | Ole | One | Ord | Ult | Ule | Une | True);
    let if_equal = matches!(predicate, Oeq | Oge | Ole | Ord | Ueq | Uge | Ule | True);
    let if_greater = matches!(predicate, Ogt | Oge | One | Ord | Ugt | Uge | Une | True);
    let if_unordered = matches!(predicate, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | True);
    float_test(kind, move |a, b| {
        (if_less & (a < b))
            | (if_equal & (a == b))
            | (if_greater & (a > b))
            | (if_unordered & (a.is_nan() | b.is_nan()))
    })
}
