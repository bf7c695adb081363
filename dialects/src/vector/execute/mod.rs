//! Runs the `vector` ops, on vectors of a fixed size.

mod access;
mod arithmetic;
mod lanes;

use tenure_core::exec::{Contents, Execute, FaultKind, Kernel, Machine, Run, Scalar, Value};
use tenure_core::prelude::*;

use super::shapes::sizes;
use super::{Mask, PUNCTUATION, Print, enclosing_mask};
use crate::arith::kernels::{format_of, fused_multiply_add};

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    match op.name().strip_prefix("vector.")? {
        "mask" => Some(mask),
        "print" => Some(print),
        name => access::find(name).or_else(|| arithmetic::find(name)).or_else(|| lanes::find(name)),
    }
}

pub(super) fn kernel(op: OpRef<'_>, _: usize) -> Option<Kernel> {
    if op.name() == "vector.fma" { format_of(op.result(0)).map(fused_multiply_add) } else { None }
}

/// The sizes of a vector; none for a scalar.
fn shape_of(value: ValueRef<'_>) -> &'static [i64] {
    sizes(value.ty())
}

/// The row-major position in `shape` of the lane, or the first of the lanes, at `indices`.
fn lane_at(shape: &[i64], indices: impl IntoIterator<Item = i64>) -> usize {
    let padded = indices.into_iter().chain(std::iter::repeat(0));
    shape.iter().zip(padded).fold(0, |position, (size, index)| position * size + index) as usize
}

/// The mask of the `vector.mask` around `op`.
fn outer_mask(machine: &Machine<'_>, op: OpRef<'_>) -> Option<Value> {
    Some(machine.get(enclosing_mask(op)?.mask()).clone())
}

/// What the `vector.mask` around `op` gives in the lanes that it turns off.
fn outer_passthru(machine: &Machine<'_>, op: OpRef<'_>) -> Option<Value> {
    Some(machine.get(enclosing_mask(op)?.passthru()?).clone())
}

/// The op inside applies the mask. With none, the mask chooses between what is yielded and the passthru value.
fn mask<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Mask::wrap(op);
    machine.run_for_results(op, op.region(0))?;
    let Some(passthru) = this.passthru().filter(|_| this.masked_op().is_none()) else { return Ok(()) };
    if !op.results().types().eq([passthru.ty()]) || shape_of(passthru) != shape_of(this.mask()) {
        return Err(FaultKind::Unsupported.because("the mask, the passthru value and the result don't fit together"));
    }
    let [switches, on, off] = [this.mask(), op.result(0), passthru].map(|value| machine.get(value).lanes());
    let choose =
        |(lane, &switch): (usize, &Scalar)| (if switch.bits != 0 { on } else { off })[lane].depending_on(switch);
    machine.set(op.result(0), switches.iter().enumerate().map(choose).collect::<Vec<_>>());
    Ok(())
}

fn spell(machine: &Machine<'_>, lanes: &[Scalar], shape: &[i64], ty: Type) -> Run<String> {
    let Some((&rows, inner)) = shape.split_first() else {
        return Ok(Contents::spell(Some(machine.defined(lanes[0], "the printed text")?), ty));
    };
    let rows = lanes.chunks(lanes.len() / rows as usize).map(|row| with_stack(|| spell(machine, row, inner, ty)));
    Ok(format!("( {} )", rows.collect::<Run<Vec<_>>>()?.join(", ")))
}

fn print<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let this = Print::wrap(op);
    if let Some(text) = this.stringLiteral().and_then(Attr::as_str) {
        return machine.print(text);
    }
    if let Some(source) = this.source() {
        machine.print(&spell(
            machine,
            machine.get(source).lanes(),
            shape_of(source),
            source.ty().element_or_self(),
        )?)?;
    }
    machine.print(match PUNCTUATION.value_of(this.punctuation()).and_then(|value| PUNCTUATION.word(value)) {
        Some("newline") => "\n",
        Some("comma") => ", ",
        Some("open") => "( ",
        Some("close") => " )",
        _ => "",
    })
}
