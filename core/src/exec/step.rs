//! Runs blocks, regions and functions. How to run an op is worked out once, when it is first needed.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::loops::Loops;
use super::pause::Position;
use super::shortcut::Shortcut;
use super::structured::Nest;
use super::{Execute, FaultKind, Frame, Kernel, Machine, Run, Scalar, Storage, Value, ValueVec, generic};
use crate::define::Traits;
use crate::ir::{BlockRef, EntityId, Ident, OpRef, RegionRef, Type, TypeKind, with_stack};

const MAX_CALL_DEPTH: usize = 10_000;
const MAX_LANES: u64 = 1 << 16;

/// The steps of each block of one function.
#[derive(Default)]
pub(super) struct Code<'a>(Vec<OnceCell<Box<[Step<'a>]>>>);

impl<'a> Code<'a> {
    #[inline]
    pub fn steps(&self, block: BlockRef<'a>, machine: &Machine<'_>) -> Run<&[Step<'a>]> {
        let unknown = || FaultKind::Unsupported.because("the region belongs to another function");
        let is_local = |shortcut: &Shortcut<'_>| {
            machine.options.devices.is_empty() || !matches!(shortcut, Shortcut::Load(_) | Shortcut::Store(_))
        };
        let shortcut = |op| if machine.observer.is_some() { None } else { Shortcut::of(op).filter(is_local) };
        let decode = || block.ops().map(|op| Step { op, shortcut: shortcut(op), action: OnceCell::new() }).collect();
        Ok(self.0.get(block.id().index()).ok_or_else(unknown)?.get_or_init(decode))
    }
}

pub(super) struct Step<'a> {
    op: OpRef<'a>,
    pub shortcut: Option<Shortcut<'a>>,
    action: OnceCell<Action<'a>>,
}

/// The general way to run an op.
enum Action<'a> {
    Execute(Execute),
    /// A loop that runs by its function unless it can run in batches.
    Loops(Box<Loops<'a>>, Execute),
    /// A constant, which is decoded when it first runs.
    Constant(OnceCell<Value>),
    /// A kernel for each result.
    Compute(SmallVec<[Kernel; 1]>),
    Structured(Box<Nest<'a>>),
    UnsupportedType(Type),
    /// An op that doesn't say what it computes.
    Opaque,
}

fn is_supported(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Tensor(tensor) => {
            tensor.encoding.is_none() && tensor.element.is_scalar() && is_supported(tensor.element)
        }
        &TypeKind::UnrankedTensor(element) => element.is_scalar() && is_supported(element),
        TypeKind::Complex(_) => false,
        TypeKind::Integer { .. } | TypeKind::Float(_) => ty.lane_width().is_some(),
        TypeKind::Vector(vector) => {
            !vector.is_scalable() && ty.lane_width().is_some() && ty.element_count().is_some_and(|n| n <= MAX_LANES)
        }
        _ => true,
    }
}

/// Fails for a type whose values the machine can't hold.
pub(super) fn check_supported(ty: Type) -> Run {
    if is_supported(ty) {
        return Ok(());
    }
    Err(FaultKind::Unsupported.because(format!("values of type '{ty}' are not supported")))
}

impl<'a> Action<'a> {
    fn of(op: OpRef<'a>) -> Self {
        if let Some(ty) = op.results().types().find(|&ty| !is_supported(ty)) {
            return Self::UnsupportedType(ty);
        }
        if let Some(execute) = op.executor() {
            return Loops::of(op).map_or(Self::Execute(execute), |loops| Self::Loops(Box::new(loops), execute));
        }
        if op.constant().is_some() {
            return Self::Constant(OnceCell::new());
        }
        let kernels: Option<SmallVec<_>> = (0..op.results().len()).map(|index| op.kernel(index)).collect();
        match (kernels, op.structured()) {
            (Some(kernels), _) if !kernels.is_empty() => Self::Compute(kernels),
            (_, Some(structured)) => Self::Structured(Box::new(Nest::new(structured))),
            _ => generic::executor(op).map_or(Self::Opaque, Self::Execute),
        }
    }
}

impl<'a> Machine<'a> {
    /// Runs `region`, which is not empty, until control leaves it. Gives the last op that ran, from whose operands the
    /// caller takes what the region yields.
    pub fn run_region(&mut self, region: RegionRef<'a>, arguments: impl IntoIterator<Item = Value>) -> Run<OpRef<'a>> {
        self.run_round(region, 0, arguments).inspect_err(|_| self.paused.wait = None)
    }

    /// Like [`Machine::run_region`], but a thread may wait in the region. The op around it then runs again, and must
    /// come straight back here, with the same region and the `round` that [`Machine::first_round`] gives.
    pub fn run_round(
        &mut self,
        region: RegionRef<'a>,
        round: u64,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Run<OpRef<'a>> {
        let start = match self.paused.continuation.regions.pop() {
            Some(position) => position,
            None => {
                let block = region.entry().ok_or_else(|| FaultKind::Unsupported.because("the region is empty"))?;
                self.set_all(block.arguments(), arguments);
                Position { block, step: 0, round, stack: self.stack_mark() }
            }
        };
        let location = self.location;
        let exit = with_stack(|| self.run_from(&start))?;
        if self.stack_mark() != start.stack {
            self.leave_scope(region, start.stack, exit);
        }
        self.location = location;
        Ok(exit)
    }

    /// Runs a region that has no arguments, unless it is empty, and sets `op`'s results to what it yields. It does so
    /// [as a round](Machine::run_round), so `op` must have changed nothing before.
    pub fn run_for_results(&mut self, op: OpRef<'a>, region: RegionRef<'a>) -> Run {
        if !region.is_empty() {
            let exit = self.run_round(region, 0, [])?;
            self.set_all(op.results(), self.get_all(exit.operands()));
        }
        Ok(())
    }

    /// Makes the branch `op` go to its successor at `index`, with the operands that it declares for it.
    pub fn branch(&mut self, op: OpRef<'a>, index: usize) -> Run {
        let unknown = || FaultKind::Unsupported.because("the op doesn't say what it passes to its successor");
        let operands = op.operands().slice(op.successor_operands(index).ok_or_else(unknown)?);
        (self.jump, self.passed) = (Some(op.successor(index)), self.get_all(operands));
        Ok(())
    }

    /// Calls the function `name`, and gives its results.
    pub fn call(&mut self, name: Ident, arguments: ValueVec) -> Run<ValueVec> {
        Ok(self.call_to_exit(name, arguments).inspect_err(|_| self.paused.wait = None)?.0)
    }

    /// The body of the function `name`.
    pub fn function(&self, name: Ident) -> Run<RegionRef<'a>> {
        let function = self.symbols.get(name).filter(|op| op.has(Traits::FUNCTION));
        let function =
            function.ok_or_else(|| FaultKind::Unsupported.because(format!("there is no function @{name}")))?;
        let body = function.regions().next().filter(|region| !region.is_empty());
        body.ok_or_else(|| FaultKind::Unsupported.because(format!("the function @{name} has no body")))
    }

    /// Like [`Machine::call`], but a thread may wait in the callee. Also gives the op that returned.
    pub fn call_to_exit(&mut self, name: Ident, arguments: ValueVec) -> Run<(ValueVec, OpRef<'a>)> {
        let region = self.function(name)?;
        if self.call_depth == MAX_CALL_DEPTH {
            return Err(FaultKind::StepLimit.because(format!("calls nest more than {MAX_CALL_DEPTH} deep")));
        }
        let (blocks, values) = (region.body().block_capacity(), region.body().value_capacity());
        let (frame, made) = match self.paused.continuation.callees.pop() {
            Some(callee) => callee,
            None => {
                self.reserve((values * size_of::<Value>()) as u64)?;
                self.spend(values as u64 / 16)?;
                (Frame(vec![Scalar::new(0).into(); values]), self.memory.made)
            }
        };
        let unprepared = || Rc::new(Code((0..blocks).map(|_| OnceCell::new()).collect()));
        let code = std::mem::replace(&mut self.code, self.functions.entry(name).or_insert_with(unprepared).clone());
        let caller = std::mem::replace(&mut self.frame, frame);
        self.call_depth += 1;
        let returned = self.run_round(region, 0, arguments).map(|exit| (self.get_all(exit.operands()), exit));
        (self.code, self.call_depth) = (code, self.call_depth - 1);
        let frame = std::mem::replace(&mut self.frame, caller);
        let bytes = frame.bytes();
        let (mut results, exit) = returned.inspect_err(|_| self.paused.continuation.callees.push((frame, made)))?;
        self.release(bytes);
        for (position, result) in results.iter_mut().enumerate() {
            self.copy_descriptor(result, exit)?;
            let Value::Buffer(buffer) = result else { continue };
            let new = Some(&buffer.allocation).filter(|it| it.storage == Storage::Heap && it.serial > made);
            if new.is_some_and(|it| it.charge > it.size) && !self.aligned_results.contains(&(name, position)) {
                self.aligned_results.push((name, position));
            }
        }
        Ok((results, exit))
    }

    fn run_from(&mut self, start: &Position<'a>) -> Run<OpRef<'a>> {
        let (code, mut block, mut first) = (self.code.clone(), start.block, start.step);
        loop {
            let steps = code.steps(block, self)?;
            if let Some(observer) = self.observer.as_mut().filter(|_| first == 0) {
                observer.enter(block, &self.frame);
            }
            let mut rest = steps[std::mem::take(&mut first)..].iter();
            while let Some(step) = rest.next() {
                let shortcut = step.shortcut.as_ref().filter(|_| self.steps < self.options.max_steps);
                if shortcut.and_then(|shortcut| shortcut.take(self)).is_some() {
                    self.steps += 1;
                } else if let Err(fault) = self.step(step) {
                    let position = Position { block, step: steps.len() - rest.len() - 1, ..*start };
                    self.paused.continuation.regions.push(position);
                    return Err(fault.at(step.op.location()));
                }
            }
            let Some(next) = self.jump.take() else {
                return Ok(steps.last().ok_or_else(|| FaultKind::Unsupported.because("the block is empty"))?.op);
            };
            if !self.passed.is_empty() {
                let arguments = std::mem::take(&mut self.passed);
                self.set_all(next.arguments(), arguments);
            }
            block = next;
        }
    }

    #[inline(never)]
    fn step(&mut self, step: &Step<'a>) -> Run {
        let op = step.op;
        self.location = op.location();
        self.spend(1)?;
        if let Some(observer) = &mut self.observer {
            observer.before(op, &self.frame);
        }
        if !self.options.devices.is_empty() {
            self.enter_device(op)?;
        }
        match step.action.get_or_init(|| Action::of(op)) {
            Action::Execute(execute) => execute(self, op)?,
            Action::Loops(loops, execute) => {
                if !loops.run_in_batches(self)? {
                    execute(self, op)?;
                }
            }
            Action::Constant(known) => {
                let value = match known.get() {
                    Some(value) => value,
                    None => {
                        let value = generic::constant(self, op)?;
                        known.get_or_init(|| value)
                    }
                };
                self.set(op.result(0), value.clone());
            }
            Action::Compute(kernels) => self.compute_results(op, kernels)?,
            Action::Structured(nest) => nest.run(self)?,
            Action::UnsupportedType(ty) => check_supported(*ty)?,
            Action::Opaque if self.is_wait(op) => self.await_operands(op)?,
            Action::Opaque => self.run_opaque(op)?,
        }
        if let Some(observer) = &mut self.observer {
            observer.after(op, &self.frame);
        }
        Ok(())
    }

    #[inline]
    fn compute_results(&mut self, op: OpRef<'a>, kernels: &[Kernel]) -> Run {
        for (result, kernel) in op.results().zip(kernels) {
            if result.ty().is_tensor() {
                self.map_tensors(op, result, |machine, elements| machine.compute(kernel, elements))?;
                continue;
            }
            let (mut scalars, mut has_vectors) = ([Scalar::new(0); 3], false);
            for (slot, operand) in scalars.iter_mut().zip(op.operands()) {
                match self.get(operand) {
                    Value::Scalar(scalar) => *slot = *scalar,
                    _ => has_vectors = true,
                }
            }
            let value =
                if has_vectors { self.compute_lanes(op, kernel)? } else { self.compute(kernel, &scalars)?.into() };
            self.set(result, value);
        }
        Ok(())
    }

    /// A scalar operand counts for every lane.
    fn compute_lanes(&mut self, op: OpRef<'a>, kernel: &Kernel) -> Run<Value> {
        let operands = self.get_all(op.operands());
        let count = operands.iter().map(|operand| operand.lanes().len()).max().unwrap_or(0);
        self.spend(count as u64 / 4)?;
        let mut lanes = Vec::with_capacity(count);
        for lane in 0..count {
            let mut scalars = [Scalar::new(0); 3];
            for (slot, operand) in scalars.iter_mut().zip(&operands) {
                *slot = *operand.lanes().get(lane).unwrap_or(&operand.lanes()[0]);
            }
            lanes.push(self.compute(kernel, &scalars)?);
        }
        Ok(lanes.into())
    }
}
