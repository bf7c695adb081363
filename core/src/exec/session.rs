//! One run from start to end: make the inputs, call the function, and collect what it leaves behind.

use std::rc::Rc;

use indexmap::IndexMap;

use super::inputs::{global_type, is_mutable_global};
use super::tensor::Tensor;
use super::value::{DEFINED, NEVER_WRITTEN, Taint};
use super::{
    Buffer, Contents, Datum, FaultKind, FinalGlobal, Leak, Machine, Observer, Options, Outcome, Owner, Points, Run,
    Storage, Value, ValueVec,
};
use crate::interfaces::{DONATED_ATTRIBUTE, RESULT_ATTRIBUTE, RETURNED_ATTRIBUTE};
use crate::ir::{Diagnostic, Ident, Module, OpRef, Type};

/// Runs a function of `module`, which must be valid.
pub fn run(module: &Module, options: &Options) -> Outcome {
    Machine::new(module, options, None).run_entry()
}

/// Like [`run`], but shows `observer` the values of each op.
pub fn run_observed(module: &Module, options: &Options, observer: &mut dyn Observer) -> Outcome {
    Machine::new(module, options, Some(observer)).run_entry()
}

impl<'a> Machine<'a> {
    fn run_entry(mut self) -> Outcome {
        let root = self.module.body.root();
        let outcome = self
            .call_entry()
            .unwrap_or_else(|fault| Outcome { fault: Some(fault.at(root.location())), ..Outcome::default() });
        let mut usage = self.memory.usage;
        usage.add_static(&self.module.body);
        let static_bytes = usage.peaks.iter().flat_map(|peak| [peak.globals, peak.static_stack]);
        Outcome {
            heap_peak: usage.heap_peak,
            static_bytes: static_bytes.fold(0, u64::saturating_add),
            spaces: usage.peaks,
            aligned_results: self.aligned_results,
            allocations: self.memory.heap_allocations,
            steps: self.steps,
            work: self.work,
            output: self.output,
            ..outcome
        }
    }

    fn call_entry(&mut self) -> Run<Outcome> {
        let name = Ident::new(&self.options.entry);
        let arguments = self.make_arguments(self.function(name)?.arguments())?;
        let (results, exit) = match self.options.threads {
            0 | 1 => self.call_to_exit(name, arguments.clone())?,
            threads => self.call_kernel(name, &arguments, threads)?,
        };
        self.finish_tasks()?;
        self.location = exit.location();
        self.collect(exit, &results, &arguments).map_err(|fault| fault.at(exit.location()))
    }

    /// Gives what the first thread returns.
    fn call_kernel(&mut self, name: Ident, arguments: &[Value], threads: u64) -> Run<(ValueVec, OpRef<'a>)> {
        let mut first = None;
        self.location = self.function(name)?.body().root().location();
        self.run_threads(threads, |machine, thread| {
            let returned = machine.call_to_exit(name, arguments.into())?;
            first = first.take().or((thread == 0).then_some(returned));
            Ok(())
        })?;
        Ok(first.expect("every thread has ended"))
    }

    fn collect(&mut self, exit: OpRef<'a>, results: &[Value], arguments: &[Value]) -> Run<Outcome> {
        let mut outcome = Outcome::default();
        for (position, ty) in exit.operands().types().enumerate() {
            outcome.results.push(self.result(position, ty, results, arguments)?);
        }
        self.collect_arguments(exit.body().root(), arguments, &mut outcome)?;
        let symbols = self.module.body.root().regions().flat_map(|region| region.ops());
        for op in symbols.filter(|&op| is_mutable_global(op)) {
            let holds_numbers = global_type(op).is_some_and(|ty| ty.element_or_self().lane_width().is_some());
            if let Some(name) = op.symbol_name().filter(|_| holds_numbers) {
                let buffer = self.global(name)?;
                let contents = self.contents(&buffer)?.0;
                outcome.globals.push(FinalGlobal { name, is_visible: !op.is_private(), contents });
            }
        }
        for result in results {
            if let Value::Buffer(buffer) = result {
                self.memory.heap.remove(&buffer.allocation.serial);
            }
        }
        outcome.leaks = self.leaks();
        Ok(outcome)
    }

    fn collect_arguments(&mut self, function: OpRef<'a>, arguments: &[Value], outcome: &mut Outcome) -> Run {
        let number = |position, name| usize::try_from(function.argument_attribute(position, name)?.as_int()?).ok();
        let mut received = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            let buffer = if let Value::Buffer(buffer) = argument { Some(buffer) } else { None };
            let Some(buffer) = buffer.or(argument.downcast::<Tensor>().map(|tensor| &tensor.buffer)) else { continue };
            if let Some(result) = number(position, RESULT_ATTRIBUTE) {
                received.push((result, self.defined_contents(buffer, &format!("result {result}"))?));
            } else if function.argument_attribute(position, DONATED_ATTRIBUTE).is_none() {
                outcome.arguments.push((position, self.defined_contents(buffer, &format!("argument {position}"))?));
                continue;
            }
            let returned = number(position, RETURNED_ATTRIBUTE).and_then(|result| outcome.results.get_mut(result));
            if let Some(Datum::Buffer(_, owner)) =
                returned.filter(|it| matches!(it, Datum::Buffer(_, Owner::Argument(at)) if *at == position))
            {
                *owner = Owner::Supplied;
            }
            outcome.given_up.push(position);
        }
        received.sort_by_key(|&(result, _)| result);
        for (result, contents) in received {
            outcome.results.insert(result.min(outcome.results.len()), Datum::Buffer(contents, Owner::Supplied));
        }
        Ok(())
    }

    fn result(&mut self, position: usize, ty: Type, results: &[Value], arguments: &[Value]) -> Run<Datum> {
        let purpose = format!("result {position}");
        if let Some(tensor) = results[position].downcast::<Tensor>() {
            return Ok(Datum::Buffer(self.defined_contents(&tensor.buffer, &purpose)?, Owner::Caller));
        }
        Ok(match &results[position] {
            Value::Buffer(buffer) => {
                let shares = |other: &Value| matches!(other, Value::Buffer(other) if Rc::ptr_eq(&other.allocation, &buffer.allocation));
                let owner = match (arguments.iter().position(shares), results[..position].iter().position(shares)) {
                    (Some(argument), _) => Owner::Argument(argument),
                    _ if matches!(buffer.allocation.storage, Storage::Global | Storage::Constant) => Owner::Global,
                    (_, earlier) => earlier.map_or(Owner::Caller, Owner::Result),
                };
                buffer.allocation.check_live()?;
                Datum::Buffer(self.defined_contents(buffer, &purpose)?, owner)
            }
            Value::Symbol(name) => Datum::Other(format!("@{name}")),
            Value::Dialect(value) => Datum::Other(value.returned(self)?),
            numbers => {
                let mut contents = empty_contents(&[], ty, ty.lane_width().unwrap_or(64));
                for &lane in numbers.lanes() {
                    contents.bytes.extend_from_slice(&self.defined(lane, &purpose)?.to_le_bytes()[..contents.size]);
                }
                Datum::Numbers(contents)
            }
        })
    }

    fn defined_contents(&mut self, buffer: &Buffer, what: &str) -> Run<Contents> {
        let (contents, taint) = self.contents(buffer)?;
        let Some(first) = contents.undefined.minimum() else { return Ok(contents) };
        if taint != NEVER_WRITTEN {
            return Err(self.undefined(taint, &format!("element {first} of {what}")));
        }
        let fault = FaultKind::Uninitialised.because(format!("element {first} of {what} is never written"));
        Err(fault.with_note(buffer.allocation.made, "allocated here"))
    }

    /// What the buffer holds, and the taint of its first undefined number.
    fn contents(&mut self, buffer: &Buffer) -> Run<(Contents, Taint)> {
        let element = buffer.element;
        if element.width == 0 {
            return Err(FaultKind::Unsupported.because(format!("a buffer of '{}' can't be shown", element.ty)));
        }
        buffer.check_whole(false)?;
        self.reserve(buffer.element_count().saturating_mul(element.size))?;
        let width = if element.is_narrow_index { 64 } else { element.width };
        let (mut contents, mut first_taint) = (empty_contents(&buffer.sizes, element.ty, width), DEFINED);
        let (bytes, mut points, size) = (buffer.allocation.bytes(), Points::new(&buffer.sizes), contents.size);
        let offsets: Vec<_> = element.lane_offsets().collect();
        while let Some(point) = points.advance() {
            for start in offsets.iter().map(|offset| buffer.position(point) as usize + offset) {
                let lane = bytes.scalar(start..start + element.lane_size());
                if !lane.is_defined() {
                    first_taint = if first_taint == DEFINED { lane.taint } else { first_taint };
                    contents.undefined.grow_and_insert(contents.bytes.len() / size);
                }
                contents.bytes.extend_from_slice(&element.number(lane.bits).to_le_bytes()[..size]);
            }
        }
        Ok((contents, first_taint))
    }

    fn leaks(&self) -> Vec<Leak> {
        let mut places = IndexMap::<_, (u64, u64)>::new();
        for allocation in self.memory.heap.values() {
            let (bytes, count) = places.entry(allocation.made).or_default();
            (*bytes, *count) = (bytes.saturating_add(allocation.charge), *count + 1);
        }
        let buffers = places.into_iter().map(|(location, (bytes, count))| {
            let buffers = if count == 1 { "1 buffer".into() } else { format!("{count} buffers") };
            let message = format!("leak: {bytes} bytes in {buffers} allocated here are never freed");
            Leak { bytes, count, diagnostic: Diagnostic::error(location, message) }
        });
        buffers.chain(self.states.iter().flat_map(|state| state.leaks())).collect()
    }
}

/// Contents of the shape `outer`, whose elements have the scalar or vector type `element`, with no numbers yet.
fn empty_contents(outer: &[i64], element: Type, width: u32) -> Contents {
    let (shape, size) = ([outer, element.shape().unwrap_or_default()].concat(), width.div_ceil(8).next_power_of_two());
    Contents {
        ty: element.element_or_self(),
        shape,
        size: size as usize,
        bytes: Vec::new(),
        undefined: Default::default(),
    }
}
