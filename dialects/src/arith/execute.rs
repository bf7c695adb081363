//! What the `arith` ops compute. Fast-math flags are liberties, and none is taken.

use tenure_core::exec::{Execute, FaultKind, Kernel, Machine, Run, Scalar, Undefined, Value, sign_extend, truncate};
use tenure_core::prelude::*;

use super::index_width::Widths;
use super::kernels::{self, Promises, encode, format_of, poison_if};
use super::{AtomicRMWKind, CmpF, CmpI, OVERFLOW};

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    (op.name() == "arith.select").then_some(select)
}

/// Unlike a kernel, it takes values of any type, and an undefined one that is not chosen does no harm.
fn select<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    if op.operand(0).ty().is_tensor() {
        let choose = |lanes: &[Scalar]| lanes[if lanes[0].bits != 0 { 1 } else { 2 }].depending_on(lanes[0]);
        return machine.map_tensors(op, op.result(0), |_, lanes| Ok(choose(lanes)));
    }
    let [conditions, yes, no] = [0, 1, 2].map(|index| machine.get(op.operand(index)));
    let choose = |lane: usize| {
        let condition = *conditions.lanes().get(lane).unwrap_or(&conditions.lanes()[0]);
        (if condition.bits != 0 { yes } else { no }).lanes()[lane].depending_on(condition)
    };
    let chosen = match (conditions, yes) {
        (&Value::Scalar(condition), _) if condition.is_defined() => {
            (if condition.bits != 0 { yes } else { no }).clone()
        }
        (_, Value::Vector(lanes)) => Value::Vector((0..lanes.len()).map(choose).collect()),
        _ => conditions.clone(),
    };
    machine.set(op.result(0), chosen);
    Ok(())
}

fn promises(op: OpRef<'_>) -> Promises {
    let flags = op.property("overflowFlags").and_then(|flags| OVERFLOW.value_of(flags)).unwrap_or(0);
    let has = |word| OVERFLOW.value_named(word).is_some_and(|flag| flags & flag != 0);
    Promises { no_signed_wrap: has("nsw"), no_unsigned_wrap: has("nuw"), exact: op.property("isExact").is_some() }
}

pub(super) fn kernel(op: OpRef<'_>, index: usize, widths: Widths) -> Option<Kernel> {
    let (name, input, result) = (op.name().strip_prefix("arith.")?, op.operands().first()?, op.result(index));
    let (from, to) = (widths.of(input)?, widths.of(result)?);
    let number = move |bits, is_signed| if is_signed { sign_extend(bits, from).into() } else { i128::from(bits) };
    let never_negative = op.property("nonNeg").is_some();
    Some(match name {
        _ if !super::lanes::rounds_as_usual(op) => return None,
        "extui" | "index_castui" if never_negative => {
            Kernel::new(move |a, _, _| poison_if(sign_extend(a, from) < 0, truncate(a, to)))
        }
        "select" => Kernel::new(|condition, yes, no| Ok(if condition != 0 { yes } else { no })),
        "cmpi" => kernels::compare_integers(CmpI::wrap(op).predicate(), from),
        "cmpf" => kernels::compare_floats(CmpF::wrap(op).predicate(), format_of(input)?),
        "extui" | "index_castui" | "bitcast" => kernels::resize(from, to, false),
        "extsi" | "index_cast" => kernels::resize(from, to, true),
        "trunci" => {
            let promises = promises(op);
            Kernel::new(move |a, _, _| {
                let wraps_signed = promises.no_signed_wrap && sign_extend(a, to) != sign_extend(a, from);
                poison_if(wraps_signed || (promises.no_unsigned_wrap && truncate(a, to) != a), truncate(a, to))
            })
        }
        "extf" | "truncf" | "convertf" => {
            let (source, target) = (format_of(input)?, format_of(result)?);
            Kernel::new(move |a, _, _| Ok(encode(target, source.decode(a.into()))))
        }
        "sitofp" | "uitofp" => {
            let (target, is_signed) = (format_of(result)?, name == "sitofp");
            Kernel::new(move |a, _, _| {
                poison_if(never_negative && sign_extend(a, from) < 0, integer_to_float(number(a, is_signed), target))
            })
        }
        "fptosi" | "fptoui" => float_to_integer(format_of(input)?, to, name == "fptosi"),
        "addui_extended" => Kernel::new(move |a, b, _| Ok(half(i128::from(a) + i128::from(b), index, from))),
        "subui_extended" => {
            Kernel::new(move |a, b, _| Ok(truncate(half(i128::from(a) - i128::from(b), index, from), to)))
        }
        "mulsi_extended" | "mului_extended" => {
            let is_signed = name == "mulsi_extended";
            Kernel::new(move |a, b, _| Ok(half(number(a, is_signed).wrapping_mul(number(b, is_signed)), index, from)))
        }
        _ => match format_of(result) {
            Some(kind) => kernels::float_op(name, kind)?,
            None => kernels::integer_op(name, to, promises(op))?,
        },
    })
}

/// The low `width` bits for an `index` of 0, and the next as many for 1.
fn half(number: i128, index: usize, width: u32) -> u64 {
    truncate((number >> (index as u32 * width)) as u64, width)
}

fn integer_to_float(number: i128, target: FloatKind) -> u64 {
    // Folding the bits that `f64` lacks into one that it has keeps the second rounding from going the wrong way.
    let size = number.unsigned_abs();
    let is_cut = target != FloatKind::F64 && size >> 53 != 0 && size & 0x7FF != 0;
    let size = if is_cut { size & !0x7FF | 0x800 } else { size } as f64;
    encode(target, if number < 0 { -size } else { size })
}

fn float_to_integer(source: FloatKind, width: u32, is_signed: bool) -> Kernel {
    let count = 2f64.powi(width as i32);
    let range = if is_signed { -count / 2.0..count / 2.0 } else { 0.0..count };
    Kernel::new(move |a, _, _| {
        let whole = source.decode(a.into()).trunc();
        if range.contains(&whole) { Ok(truncate(whole as i128 as u64, width)) } else { Err(Undefined::Poison) }
    })
}

impl AtomicRMWKind {
    /// Combines the old value, of the scalar type `ty`, with the new one.
    pub(crate) fn kernel(self, ty: Type) -> Run<Kernel> {
        let word = self.word();
        let kernel = match self {
            Self::Assign => Some(Kernel::new(|_, new, _| Ok(new))),
            Self::MaxS | Self::MaxU | Self::MinS | Self::MinU => kernels::binary_op(&format!("{word}i"), ty),
            _ => kernels::binary_op(word, ty),
        };
        kernel.ok_or_else(|| FaultKind::Unsupported.because(format!("'{word}' can't combine values of type '{ty}'")))
    }

    /// The value of the scalar type `ty` that leaves any other as it is.
    pub(crate) fn identity(self, ty: Type) -> Scalar {
        let ones = truncate(u64::MAX, ty.lane_width().unwrap_or(64));
        let float = |number| ty.as_float().map_or(0, |kind| encode(kind, number));
        Scalar::new(match self {
            Self::AddF | Self::AddI | Self::OrI | Self::XOrI | Self::MaxU | Self::Assign => 0,
            Self::AndI | Self::MinU => ones,
            Self::MulI => 1,
            Self::MinS => ones >> 1,
            Self::MaxS => ones ^ (ones >> 1),
            Self::MulF => float(1.0),
            Self::MaximumF => float(f64::NEG_INFINITY),
            Self::MinimumF => float(f64::INFINITY),
            Self::MaxNumF | Self::MinNumF => float(f64::NAN),
        })
    }
}
