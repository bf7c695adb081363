//! The arguments of the entry function, and the first contents of globals.

use std::rc::Rc;

use super::access::decode;
use super::buffer::Layout;
use super::step::check_supported;
use super::tensor::Tensor;
use super::{
    Allocation, Buffer, Element, FaultKind, Home, Indices, Machine, Run, Scalar, Storage, Value, ValueVec, truncate,
};
use crate::interfaces::{ARENA_ATTRIBUTE, DONATED_ATTRIBUTE, Global, RESULT_ATTRIBUTE};
use crate::ir::{Attr, AttrKind, DYNAMIC, Ident, OpRef, Type, ValueRef, Values, dense_element_size};

/// The caller is taken to give whatever alignment a program assumes of its arguments.
const ARGUMENT_ALIGNMENT: u64 = 4096;

/// Seeded numbers, from Knuth's 64-bit linear congruential generator.
struct Numbers {
    state: u64,
    /// The range of floats.
    low: f64,
    high: f64,
    integer_bound: u64,
}

impl Numbers {
    fn next(&mut self, ty: Type) -> Scalar {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let float = || self.low + (self.high - self.low) * (self.state >> 11) as f64 / (1u64 << 53) as f64;
        let integer = || ((u128::from(self.state) * u128::from(self.integer_bound)) >> 64) as u64;
        Scalar::new(match ty.as_float() {
            Some(kind) => kind.encode(float()) as u64,
            None => truncate(integer(), ty.lane_width().unwrap_or(64)),
        })
    }

    /// Fills the whole allocation with numbers of the type of `element`'s lanes.
    fn fill(&mut self, allocation: &Allocation, element: Element) {
        let (mut bytes, size, ty) = (allocation.bytes_mut(), element.lane_size(), element.ty.element_or_self());
        (0..allocation.size as usize / size).for_each(|at| bytes.set_scalar(at * size, size, self.next(ty)));
    }
}

pub(super) fn is_mutable_global(op: OpRef<'_>) -> bool {
    op.interface::<Global>().is_some_and(|global| op.property(global.constant_flag).is_none())
}

/// The memref type of a global.
pub(super) fn global_type(global: OpRef<'_>) -> Option<Type> {
    global.properties().find_map(|(_, value)| value.as_type().filter(|ty| ty.is_memref()))
}

impl<'a> Machine<'a> {
    fn numbers(&self, stream: u64, (low, high): (f64, f64), integer_bound: u64) -> Numbers {
        let state = stream.wrapping_add(self.options.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        Numbers { state, low, high, integer_bound }
    }

    fn argument_numbers(&self, position: usize) -> Numbers {
        self.numbers(position as u64 + 1, (-1.0, 1.0), self.options.integer_bound)
    }

    /// Numbers that keep a model finite: vectors are positive, as variances must be, matrices keep activations near 1,
    /// and indices are 0.
    fn weight_numbers(&self, name: Ident, shape: &[i64]) -> Numbers {
        let inner = shape.iter().filter(|&&size| size != 1).skip(1).map(|&size| size as f64).reduce(|a, b| a * b);
        // Ten digits, so that a harness which spells the range out in IR can make the same weights.
        let scale = |fan_in: f64| format!("{:.9e}", (3.0 / fan_in).sqrt()).parse().unwrap_or(1.0f64);
        let range = inner.map(scale).map_or((0.5, 1.5), |scale| (-scale, scale));
        self.numbers(crc32fast::hash(name.as_str().as_bytes()).into(), range, 1)
    }

    /// Gives `take` the bytes of each element of a constant, in row-major order.
    pub(super) fn for_each_element(&self, constant: Attr, mut take: impl FnMut(&[u8])) -> Run {
        let unsupported = || FaultKind::Unsupported.because("only dense constants of numbers are supported");
        let ty = constant.ty().ok_or_else(unsupported)?;
        let (count, size) = ty.element_count().zip(dense_element_size(ty.element_or_self())).ok_or_else(unsupported)?;
        let resources = &self.module.resources;
        let dense = match *constant.kind() {
            AttrKind::DenseElements(ref dense) => Some(dense),
            AttrKind::DenseResource { name, .. } if resources.blob(name).is_none() => {
                let mut numbers = self.weight_numbers(name, ty.shape().unwrap_or_default());
                (0..count).for_each(|_| take(&numbers.next(ty.element_or_self()).bits.to_le_bytes()[..size]));
                return Ok(());
            }
            AttrKind::DenseResource { name, .. } => {
                let misfit = || FaultKind::Unsupported.because(format!("the resource '{name}' doesn't fit '{ty}'"));
                Some(&resources.elements(name, ty).ok_or_else(misfit)?)
            }
            _ => None,
        };
        let bytes = dense.and_then(|dense| dense.bytes()).ok_or_else(unsupported)?;
        bytes.chunks_exact(size).cycle().take(count as usize).for_each(take);
        Ok(())
    }

    /// The buffer of the global `name`, which is made on first use.
    pub fn global(&mut self, name: Ident) -> Run<Rc<Buffer>> {
        if let Some(buffer) = self.globals.get(&name) {
            return Ok(buffer.clone());
        }
        let found = self.symbols.get(name).and_then(|op| Some((op, op.interface::<Global>()?, global_type(op)?)));
        let (op, global, ty) =
            found.ok_or_else(|| FaultKind::Unsupported.because(format!("there is no global @{name}")))?;
        let storage = if op.property(global.constant_flag).is_some() { Storage::Constant } else { Storage::Global };
        let alignment = op.property("alignment").and_then(Attr::as_int);
        let user = std::mem::replace(&mut self.location, op.location());
        let buffer = Rc::new(self.allocate(storage, ty, ty.shape().unwrap_or_default(), alignment)?);
        self.location = user;
        match op.property(global.initial_value) {
            Some(Attr::UNIT) => {}
            Some(constant) => {
                let (mut points, mut bytes) = (super::Points::new(&buffer.sizes), buffer.allocation.bytes_mut());
                self.for_each_element(constant, |element| {
                    let start = points.advance().map_or(0, |point| buffer.position(point)) as usize;
                    bytes.set_scalar(start, buffer.element.lane_size(), Scalar::new(decode(element)));
                })?;
            }
            // Another module defines it.
            None if buffer.element.width == 0 => {}
            None => self.weight_numbers(name, &buffer.sizes).fill(&buffer.allocation, buffer.element),
        }
        self.globals.insert(name, buffer.clone());
        Ok(buffer)
    }

    fn argument_layout(&self, argument: ValueRef<'_>) -> Run<Layout> {
        let (position, ty) = (argument.index(), argument.ty());
        let unsupported = |why: &str| FaultKind::Unsupported.because(format!("argument {position} is a '{ty}', {why}"));
        let stated = ty.shape().ok_or_else(|| unsupported("which has no rank"))?;
        let fits = |given: &&Vec<i64>| {
            given.len() == stated.len()
                && given.iter().zip(stated).all(|(&size, &stated)| [size, DYNAMIC].contains(&stated))
        };
        let result = argument.body().root().argument_attribute(position, RESULT_ATTRIBUTE).and_then(Attr::as_int);
        let of_result = || self.options.result_shapes.get(usize::try_from(result?).ok()?).filter(fits);
        let sizes: Indices = match self.options.shapes.get(position).filter(fits).or_else(of_result) {
            Some(given) => given[..].into(),
            None if ty.has_static_shape() => stated.into(),
            None => return Err(unsupported("and no shape that fits it is given")),
        };
        let layout = Layout::new(
            if ty.is_tensor() { Type::memref(&sizes, ty.element_or_self()) } else { ty },
            &sizes,
            &self.module.body,
        )?;
        if layout.element.width == 0 { Err(unsupported("which holds no numbers")) } else { Ok(layout) }
    }

    fn number_argument(&self, argument: ValueRef<'_>) -> Run<Value> {
        let (position, ty) = (argument.index(), argument.ty());
        check_supported(ty)?;
        let unsupported = || FaultKind::Unsupported.because(format!("there are no inputs of type '{ty}'"));
        let (width, mut numbers) = (ty.lane_width().ok_or_else(unsupported)?, self.argument_numbers(position));
        if ty.is_vector() {
            let lanes = (0..ty.element_count().unwrap_or(0)).map(|_| numbers.next(ty.element_or_self()));
            return Ok(Value::Vector(lanes.collect()));
        }
        let given = self.options.scalars.iter().find(|given| given.0 == position).map(|&(_, number)| {
            ty.as_float().map_or(truncate(number as u64, width), |kind| kind.encode(number as f64) as u64)
        });
        Ok(given.map_or_else(|| numbers.next(ty), Scalar::new).into())
    }

    /// Seeded values for the arguments of the entry function.
    pub(super) fn make_arguments(&mut self, arguments: Values<'a>) -> Run<ValueVec> {
        let shared = &self.options.shared;
        let is_buffer = |position| arguments.get(position).is_some_and(|argument| argument.ty().is_memref());
        let has_memory = |position| is_buffer(position) && shared.iter().all(|each| each.argument != position);
        for each in shared {
            if !is_buffer(each.argument) || matches!(each.home, Home::Argument(host) if !has_memory(host)) {
                let message =
                    format!("argument {} must be a memref, and alias one with memory of its own", each.argument);
                return Err(FaultKind::Unsupported.because(message));
            }
        }
        let is_scalar = |position| arguments.get(position).is_some_and(|argument| argument.ty().is_scalar());
        if let Some((position, _)) = self.options.scalars.iter().find(|given| !is_scalar(given.0)) {
            return Err(FaultKind::Unsupported.because(format!("there is no scalar argument {position}")));
        }
        let mut values = ValueVec::from_elem(false.into(), arguments.len());
        for argument in arguments {
            self.location = argument.location();
            self.make_argument(argument, arguments, &mut values).map_err(|fault| fault.at(argument.location()))?;
        }
        Ok(values)
    }

    /// Makes `argument`, and the others that lie in its memory.
    fn make_argument(&mut self, argument: ValueRef<'a>, all: Values<'a>, values: &mut [Value]) -> Run {
        let (position, shared) = (argument.index(), &self.options.shared);
        if !argument.ty().is_memref() && !argument.ty().is_tensor() {
            values[position] = self.number_argument(argument)?;
            return Ok(());
        }
        let layout = self.argument_layout(argument)?;
        let start = |layout: &Layout, offset: u64| offset.saturating_mul(layout.element.size);
        if let Some(guest) = shared.iter().find(|each| each.argument == position) {
            if let Home::Global(name) = guest.home {
                let (allocation, start) = (self.global(name)?.allocation.clone(), start(&layout, guest.offset));
                if allocation.storage != Storage::Global || start.saturating_add(layout.bytes) > allocation.size {
                    return Err(FaultKind::Unsupported.because(format!("@{name} is constant or too small to alias")));
                }
                values[position] = layout.place(allocation, start as i64).into();
            }
            return Ok(());
        }
        let element = layout.element;
        let mut tenants = vec![(position, 0, layout)];
        for guest in shared.iter().filter(|each| each.home == Home::Argument(position)) {
            let layout = self.argument_layout(all.at(guest.argument))?;
            tenants.push((guest.argument, start(&layout, guest.offset), layout));
        }
        let size = tenants.iter().map(|(_, start, layout)| start.saturating_add(layout.bytes)).max().unwrap_or(0);
        let size = size.checked_next_multiple_of(element.size).unwrap_or(size);
        let allocation = self.allocate_bytes(Storage::Argument, size, Some(ARGUMENT_ALIGNMENT))?;
        // What only receives a result holds nothing yet.
        let has = |name| argument.body().root().argument_attribute(position, name).is_some();
        // A caller knows from its memory space whose memory an arena is to be.
        if has(ARENA_ATTRIBUTE) && argument.ty().memory_space().is_some() {
            allocation.share_with_host();
        }
        if !has(RESULT_ATTRIBUTE) || has(DONATED_ATTRIBUTE) {
            self.argument_numbers(position).fill(&allocation, element);
        }
        for (position, start, layout) in tenants {
            let buffer = layout.place(allocation.clone(), start as i64);
            values[position] =
                if argument.ty().is_tensor() { Tensor::constant(buffer.into()).into() } else { buffer.into() };
        }
        Ok(())
    }
}
