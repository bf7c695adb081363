//! Runs the ops whose interfaces say all that they do.

use super::access::decode;
use super::tensor::Tensor;
use super::{Buffer, Execute, FaultKind, Machine, Points, Run, Scalar, Storage, Value, truncate};
use crate::define::Traits;
use crate::interfaces::{EffectKind, Execution, Resource, Span, Target, ViewKind};
use crate::ir::{AttrKind, OpRef, ValueRef};

pub(super) fn executor(op: OpRef<'_>) -> Option<Execute> {
    if op.call().is_some() {
        return Some(call);
    }
    if op.plain_free().is_some() {
        return Some(free);
    }
    if op.as_copy().is_some() {
        return Some(copy);
    }
    if op.as_fill().is_some() {
        return Some(fill);
    }
    if op.hazards().execution == Some(Execution::Later) {
        return Some(|machine, op| machine.defer(op));
    }
    let (effects, results) = (op.effects()?, op.results().len());
    match effects[..] {
        [] if op.has(Traits::TERMINATOR) => match op.successors().len() {
            // The op around it takes the operands.
            0 => Some(|_, _| Ok(())),
            1 => Some(|machine, op| machine.branch(op, 0)),
            _ => None,
        },
        _ if results != 1 || op.regions().len() != 0 => None,
        [] if op.loop_index().is_some() => Some(loop_index),
        [] if op.addressed_global().is_some() => Some(address_of),
        [] => match op.result(0).view_kind()? {
            ViewKind::Reinterpret => None,
            ViewKind::Reshape if !op.result(0).ty().has_static_shape() => None,
            _ => Some(view),
        },
        [effect] if (effect.kind, effect.target) == (EffectKind::Allocate, Target::Result(0)) => {
            op.result(0).ty().has_static_shape().then_some(allocate)
        }
        _ => None,
    }
}

pub(super) fn constant(machine: &mut Machine<'_>, op: OpRef<'_>) -> Run<Value> {
    let (value, ty) = (op.constant().expect("the op is a constant"), op.result(0).ty());
    if let Some(bits) = value.scalar_bits() {
        return Ok(Scalar::new(bits).into());
    }
    if let (AttrKind::SymbolRef(_), Some(name)) = (value.kind(), value.as_ident()) {
        return Ok(Value::Symbol(name));
    }
    if ty.is_tensor() {
        let buffer = machine.allocate_tensor(ty, ty.shape().unwrap_or_default())?;
        let (mut bytes, size, mut starts) = (buffer.allocation.bytes_mut(), buffer.element.lane_size(), 0..);
        machine.for_each_element(value, |number| {
            bytes.set_scalar(starts.next().unwrap_or(0) * size, size, Scalar::new(decode(number)));
        })?;
        return Ok(Tensor::constant(buffer.clone()).into());
    }
    let (Some(width), Some(count)) = (ty.lane_width(), ty.element_count()) else {
        return Err(FaultKind::Unsupported.because(format!("a constant of type '{ty}' is not supported")));
    };
    machine.reserve(count * size_of::<Scalar>() as u64)?;
    let mut lanes = Vec::with_capacity(count as usize);
    machine.for_each_element(value, |bytes| lanes.push(Scalar::new(truncate(decode(bytes), width))))?;
    Ok(lanes.into())
}

fn call<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let call = op.call().expect("the op is a call");
    let name = match (call.callee, op.operands().first().map(|callee| machine.get(callee))) {
        (Some(name), _) | (None, Some(&Value::Symbol(name))) => name,
        (None, Some(Value::Scalar(scalar))) if !scalar.is_defined() => {
            return Err(machine.undefined(scalar.taint, "a branch"));
        }
        _ => return Err(FaultKind::Unsupported.because("the callee is not known")),
    };
    let arguments = op.operands().slice(call.arguments);
    let declared = machine.symbols.get(name).filter(|function| !function.is_defined_function());
    if let Some(outcome) = declared.and_then(|function| machine.call_promised(op, function, arguments)) {
        return outcome;
    }
    let arguments = machine.get_all(arguments);
    let (results, _) = machine.call_to_exit(name, arguments)?;
    machine.set_all(op.results(), results);
    Ok(())
}

fn allocate<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let is_on_stack = op.effects().is_some_and(|effects| effects[0].resource == Resource::Stack);
    let (storage, ty) = (if is_on_stack { Storage::Stack } else { Storage::Heap }, op.result(0).ty());
    let alignment = op.alignment().map(|alignment| alignment as i64);
    let buffer = machine.allocate(storage, ty, ty.shape().unwrap_or_default(), alignment)?;
    machine.set(op.result(0), buffer);
    Ok(())
}

fn free<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let buffer = machine.buffer(op.plain_free().expect("the op frees"))?;
    machine.free(&buffer.allocation)
}

fn copy<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let copy = op.as_copy().expect("the op copies");
    machine.copy(&*machine.buffer(op.operand(copy.source))?, &*machine.buffer(op.operand(copy.target))?)
}

fn fill<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let fill = op.as_fill().expect("the op fills");
    machine.fill(op.operand(fill.target), fill.value)
}

impl Machine<'_> {
    /// Sets each element of the buffer `target` to `value`.
    pub fn fill(&mut self, target: ValueRef<'_>, value: ValueRef<'_>) -> Run {
        let (value, target) = (self.get(value).clone(), self.buffer(target)?);
        self.spend(target.element_count())?;
        let mut points = Points::new(&target.sizes);
        while let Some(point) = points.advance() {
            self.store(&target, point, &value)?;
        }
        Ok(())
    }
}

fn loop_index<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let index = op.loop_index().and_then(|position| machine.point.get(position).copied());
    machine.set(op.result(0), index.ok_or_else(|| FaultKind::Undefined.because("there is no such loop"))?);
    Ok(())
}

fn address_of<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let buffer = machine.global(op.addressed_global().expect("the op addresses a global"))?;
    machine.set(op.result(0), Value::Buffer(buffer));
    Ok(())
}

fn view<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let result = op.result(0);
    let (source, kind) = result.view_source().zip(result.view_kind()).expect("the result is a view");
    let source = machine.buffer(source)?;
    let view = match kind {
        ViewKind::Slice { window, dropped } => machine.slice(op, &source, &window, &dropped)?,
        ViewKind::Reshape => source.reshaped(result.ty().shape().unwrap_or_default())?,
        ViewKind::Transpose(order) => Buffer {
            sizes: order.iter().map(|&at| source.sizes[at]).collect(),
            strides: order.iter().map(|&at| source.strides[at]).collect(),
            ..Buffer::clone(&source)
        },
        ViewKind::Same | ViewKind::Reinterpret => Buffer::clone(&source),
    };
    machine.set_view(result, view)
}

impl Machine<'_> {
    /// The view of `source` that has the elements of `window`, which belongs to `op`, without the `dropped` dimensions.
    pub fn slice(&self, op: OpRef<'_>, source: &Buffer, window: &[Span], dropped: &[usize]) -> Run<Buffer> {
        let mut view = Buffer { sizes: Default::default(), strides: Default::default(), ..source.clone() };
        for (at, span) in window.iter().enumerate() {
            let number = |size| self.size(op, size, "an address");
            let (offset, size, stride) = (number(span.offset)?, number(span.size)?, number(span.stride)?);
            let last = offset.saturating_add(size.saturating_sub(1).saturating_mul(stride));
            view.is_stray |= ![offset, last].iter().all(|index| (0..source.sizes[at]).contains(index));
            view.offset = view.offset.wrapping_add(offset.wrapping_mul(source.strides[at]));
            if !dropped.contains(&at) {
                view.sizes.push(size);
                view.strides.push(stride.wrapping_mul(source.strides[at]));
            }
        }
        Ok(view)
    }
}
