//! The state of a run, and the ways in which an op reads and changes it.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::memory::Memory;
use super::pause::Pause;
use super::races::Watch;
use super::step::Code;
use super::tasks::Task;
use super::tensor::Tensor;
use super::threads::Group;
use super::value::{NEVER_WRITTEN, Taint};
use super::{
    Buffer, DialectState, Fault, FaultKind, Indices, Kernel, Observer, Options, Run, Scalar, Undefined, Value,
    ValueVec, sign_extend,
};
use crate::interfaces::Size;
use crate::ir::{BlockRef, EntityId, Ident, Location, Module, OpRef, SymbolTable, Type, ValueId, ValueRef, Values};

/// The values of the function that is running.
#[derive(Clone, Default)]
pub struct Frame(pub(super) Vec<Value>);

impl Frame {
    /// What `value` was last set to.
    #[inline]
    pub fn get(&self, value: ValueId) -> &Value {
        &self.0[value.index()]
    }

    /// What it counts against the memory limit.
    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    /// The bits of `value`, if it is a defined scalar.
    #[inline]
    pub(super) fn bits(&self, value: ValueId) -> Option<u64> {
        if let Value::Scalar(scalar) = self.get(value) { scalar.is_defined().then_some(scalar.bits) } else { None }
    }

    #[inline]
    pub(super) fn set(&mut self, value: ValueId, to: Value) {
        self.0[value.index()] = to;
    }

    #[inline]
    pub(super) fn set_bits(&mut self, value: ValueId, bits: u64) {
        match &mut self.0[value.index()] {
            // Most of the time there is nothing to drop.
            Value::Scalar(scalar) => *scalar = Scalar::new(bits),
            other => *other = Scalar::new(bits).into(),
        }
    }
}

/// How an undefined value came about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Read,
    Poison,
}

/// Runs ops. An [`Execute`](super::Execute) function is given one.
pub struct Machine<'a> {
    pub(super) module: &'a Module,
    pub(super) options: &'a Options,
    pub(super) symbols: SymbolTable<'a>,
    pub(super) observer: Option<&'a mut dyn Observer>,
    pub(super) frame: Frame,
    pub(super) code: Rc<Code<'a>>,
    pub(super) functions: FxHashMap<Ident, Rc<Code<'a>>>,
    pub(super) call_depth: usize,
    /// Where the op that is running stands.
    pub(super) location: Location,
    /// Where the branch that has just run goes.
    pub(super) jump: Option<BlockRef<'a>>,
    /// The arguments of that block, unless they are set already.
    pub(super) passed: ValueVec,
    /// The current point of the innermost structured op.
    pub(super) point: Indices,
    pub(super) steps: u64,
    pub(super) work: u64,
    pub(super) memory: Memory,
    pub(super) globals: FxHashMap<Ident, Rc<Buffer>>,
    /// The values in memory that are not numbers. Memory holds their positions here, counted from 1.
    pub(super) handles: Vec<Value>,
    /// The accesses of the parallel loops that are running, and of the tasks that are pending.
    pub(super) watches: Vec<Watch>,
    pub(super) watches_begun: u64,
    pub(super) group: Option<Group>,
    pub(super) paused: Pause<'a>,
    /// The tasks that are pending, by the ids of their watches.
    pub(super) tasks: BTreeMap<u64, Task<'a>>,
    pub(super) running_tasks: Vec<u64>,
    /// How many atomic updates have changed memory.
    pub(super) updates: u64,
    /// How many polls of the running thread have changed nothing, since the last update that did.
    pub(super) idle_updates: u32,
    /// The position in [`Options::devices`] of the device on which the op runs.
    pub(super) device: Option<usize>,
    /// The same for the kernel that is running, if any is.
    pub(super) kernel_device: Option<usize>,
    /// The modules of kernels that have been entered, and are not now.
    pub(super) modules: FxHashMap<Ident, super::devices::Names<'a>>,
    pub(super) aligned_results: Vec<(Ident, usize)>,
    pub(super) is_atomic: bool,
    pub(super) output: String,
    pub(super) states: Vec<Box<dyn DialectState>>,
    origins: Vec<(Location, Cause)>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(module: &'a Module, options: &'a Options, observer: Option<&'a mut dyn Observer>) -> Self {
        Self {
            module,
            options,
            symbols: SymbolTable::new(module.body.root()),
            observer,
            frame: Frame::default(),
            code: Rc::default(),
            functions: FxHashMap::default(),
            call_depth: 0,
            location: module.body.root().location(),
            jump: None,
            passed: ValueVec::new(),
            point: Indices::new(),
            steps: 0,
            work: 0,
            memory: Memory::default(),
            globals: FxHashMap::default(),
            handles: Vec::new(),
            watches: Vec::new(),
            watches_begun: 0,
            group: None,
            paused: Pause::default(),
            tasks: BTreeMap::new(),
            running_tasks: Vec::new(),
            updates: 0,
            idle_updates: 0,
            device: None,
            kernel_device: None,
            modules: FxHashMap::default(),
            aligned_results: Vec::new(),
            is_atomic: false,
            output: String::new(),
            states: Vec::new(),
            origins: Vec::new(),
        }
    }

    /// What `value` holds.
    #[inline]
    pub fn get(&self, value: ValueRef<'_>) -> &Value {
        self.frame.get(value.id())
    }

    /// What each of `values` holds.
    pub fn get_all(&self, values: Values<'_>) -> ValueVec {
        values.map(|value| self.get(value).clone()).collect()
    }

    /// Sets a result or a block argument.
    #[inline]
    pub fn set(&mut self, value: ValueRef<'_>, to: impl Into<Value>) {
        self.frame.set(value.id(), to.into());
    }

    /// Sets each of `values`.
    pub fn set_all(&mut self, values: Values<'_>, to: impl IntoIterator<Item = Value>) {
        values.zip(to).for_each(|(value, to)| self.set(value, to));
    }

    /// Sets a scalar to its one lane, or a vector to its lanes.
    pub fn set_lanes(&mut self, value: ValueRef<'_>, lanes: &[Scalar]) {
        self.set(value, if value.ty().is_vector() { Value::Vector(lanes.into()) } else { lanes[0].into() });
    }

    /// The number that `value` holds, defined or not.
    ///
    /// # Panics
    /// If it is no scalar.
    #[inline]
    pub fn scalar(&self, value: ValueRef<'_>) -> Scalar {
        self.get(value).lanes()[0]
    }

    /// The bits of `scalar`, which must be defined because `purpose` depends on it: "a branch", say.
    #[inline]
    pub fn defined(&self, scalar: Scalar, purpose: &str) -> Run<u64> {
        if scalar.is_defined() { Ok(scalar.bits) } else { Err(self.undefined(scalar.taint, purpose)) }
    }

    /// The signed integer that `value` holds, which must be defined because `purpose` depends on it.
    #[inline]
    pub fn integer(&self, value: ValueRef<'_>, purpose: &str) -> Run<i64> {
        let (bits, ty) = (self.defined(self.scalar(value), purpose)?, value.ty());
        Ok(if ty == Type::INDEX { bits as i64 } else { sign_extend(bits, ty.lane_width().unwrap_or(64)) })
    }

    /// The condition that decides a branch.
    #[inline]
    pub fn condition(&self, value: ValueRef<'_>) -> Run<bool> {
        Ok(self.defined(self.scalar(value), "a branch")? != 0)
    }

    /// Indices, sizes or strides, which must be defined.
    #[inline]
    pub fn indices(&self, values: Values<'_>) -> Run<Indices> {
        let mut indices = Indices::new();
        for value in values {
            indices.push(self.integer(value, "an address")?);
        }
        Ok(indices)
    }

    /// The number that `size`, which belongs to `op`, stands for. It must be defined, as `purpose` depends on it.
    pub fn size(&self, op: OpRef<'_>, size: Size, purpose: &str) -> Run<i64> {
        match size {
            Size::Static(number) => Ok(number),
            Size::Dynamic(value) => self.integer(op.body().value(value), purpose),
        }
    }

    /// The memref that `value` holds, or in which its tensor lies. It must be defined.
    #[inline]
    pub fn buffer(&self, value: ValueRef<'_>) -> Run<Rc<Buffer>> {
        match self.get(value) {
            Value::Buffer(buffer) => {
                buffer.descriptor.as_ref().map_or(Ok(()), |descriptor| descriptor.check_live())?;
                Ok(buffer.clone())
            }
            Value::Scalar(scalar) if !scalar.is_defined() => Err(self.undefined(scalar.taint, "an address")),
            other => other.downcast::<Tensor>().map(|tensor| tensor.buffer.clone()).ok_or_else(|| {
                FaultKind::Unsupported.because(format!("a value of type '{}' is no buffer", value.ty()))
            }),
        }
    }

    /// A poison scalar that comes from the op that is running.
    pub fn poison(&mut self) -> Scalar {
        Scalar { bits: 0, taint: self.taint(Cause::Poison) }
    }

    /// A poison value of type `ty` that comes from the op that is running.
    pub fn poison_of(&mut self, ty: Type) -> Value {
        let lane = self.poison();
        if ty.is_vector() { vec![lane; ty.element_count().unwrap_or(0) as usize].into() } else { lane.into() }
    }

    /// Applies `kernel` to up to three operands. The result is undefined if one of them is.
    #[inline]
    pub fn compute(&mut self, kernel: &Kernel, operands: &[Scalar]) -> Run<Scalar> {
        let (mut bits, mut result) = ([0; 3], Scalar::new(0));
        for (at, &operand) in operands.iter().enumerate().take(bits.len()) {
            (bits[at], result) = (operand.bits, result.depending_on(operand));
        }
        if !result.is_defined() {
            return Ok(result);
        }
        match kernel.apply(bits) {
            Ok(bits) => Ok(Scalar::new(bits)),
            Err(Undefined::Poison) => Ok(self.poison()),
            Err(Undefined::Trap(why)) => Err(FaultKind::Undefined.because(why)),
        }
    }

    /// Counts `steps` against the limit. Each op counts one by itself; one that does much more work says so.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Run {
        self.steps = self.steps.saturating_add(steps);
        let limit = self.options.max_steps;
        if self.steps > limit {
            return Err(FaultKind::StepLimit.because(format!("the run needs more than {limit} steps")));
        }
        Ok(())
    }

    /// Adds to what the program has printed.
    pub fn print(&mut self, text: &str) -> Run {
        self.reserve(text.len() as u64)?;
        self.output.push_str(text);
        Ok(())
    }

    /// A dialect's own state, which starts as the default.
    pub fn state<T: DialectState + Default>(&mut self) -> &mut T {
        let position = self.states.iter().position(|state| (&**state as &dyn Any).is::<T>()).unwrap_or_else(|| {
            self.states.push(Box::new(T::default()));
            self.states.len() - 1
        });
        (&mut *self.states[position] as &mut dyn Any).downcast_mut().expect("the state was found by its type")
    }

    /// The taint of a value that the op that is running makes undefined. Once the taints run out, they name no place.
    pub(super) fn taint(&mut self, cause: Cause) -> Taint {
        let origin = (self.location, cause);
        let position = self.origins.iter().rposition(|&known| known == origin).unwrap_or(self.origins.len());
        if position == self.origins.len() && position + 2 < NEVER_WRITTEN.into() {
            self.origins.push(origin);
        }
        position as Taint + 1
    }

    #[cold]
    pub(super) fn undefined(&self, taint: Taint, purpose: &str) -> Box<Fault> {
        let fault = |what| FaultKind::Uninitialised.because(format!("{purpose} depends on {what}"));
        match self.origins.get(usize::from(taint) - 1) {
            Some(&(location, Cause::Read)) => fault("uninitialised memory").with_note(location, "which is read here"),
            Some(&(location, Cause::Poison)) => fault("poison").with_note(location, "which comes from here"),
            None => fault("uninitialised memory or poison"),
        }
    }
}
