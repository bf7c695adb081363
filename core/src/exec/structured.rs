//! Runs any structured op, point by point in the order of its loops, unless it can run in [batches](super::batch).

use std::rc::Rc;

use smallvec::SmallVec;

use super::batch::{Batched, Batcher, Planner, Ramp};
use super::{Buffer, FaultKind, Indices, Machine, Points, Run, Value, ValueVec};
use crate::interfaces::{IndexedAccess, LoopSource, Structured};
use crate::ir::BlockRef;

/// The buffer of each operand that is one.
type Buffers = SmallVec<[Option<Rc<Buffer>>; 4]>;

/// A structured op that is ready to run.
pub(super) struct Nest<'a> {
    structured: Structured<'a>,
    /// For each operand, whether the payload uses its element.
    reads: SmallVec<[bool; 8]>,
    /// The ops of one point; one if it only moves an element.
    cost: u64,
    batcher: Batcher,
}

impl<'a> Nest<'a> {
    pub fn new(structured: Structured<'a>) -> Self {
        let reads = (0..structured.maps.len()).map(|operand| structured.reads(operand)).collect();
        let cost = structured.payload.ops().filter(|op| op.next().is_some() && op.constant().is_none()).count();
        Self { structured, reads, cost: cost.max(1) as u64, batcher: Batcher::default() }
    }

    pub fn run(&self, machine: &mut Machine<'a>) -> Run {
        let (op, outputs) = (self.structured.op, self.structured.outputs.clone());
        let buffers = (0..outputs.end).map(|position| self.buffer(machine, position)).collect::<Run<Buffers>>()?;
        let running = Running { nest: self, extents: self.extents(&buffers)?, buffers };
        let work = running.extents.iter().fold(self.cost, |work, &extent| work.saturating_mul(extent.max(0) as u64));
        machine.work = machine.work.saturating_add(work);
        if !self.batcher.run(machine, &running)? {
            let mut points = Points::new(&running.extents);
            while let Some(point) = points.advance() {
                running.run_point(machine, point)?;
            }
        }
        let tensors = outputs.filter(|&position| op.operand(position).ty().is_tensor());
        for (result, buffer) in op.results().zip(tensors.filter_map(|position| running.buffers[position].clone())) {
            machine.set_tensor(result, buffer, true);
        }
        Ok(())
    }

    /// The memory in which the op finds the operand at `position`, unless that is its own element.
    fn buffer(&self, machine: &mut Machine<'a>, position: usize) -> Run<Option<Rc<Buffer>>> {
        let IndexedAccess { op, outputs, maps, .. } = &self.structured.access;
        let operand = op.operand(position);
        if !operand.ty().is_tensor() || !outputs.contains(&position) {
            return (operand.ty().is_memref() || operand.ty().is_tensor()).then(|| machine.buffer(operand)).transpose();
        }
        // The op may overwrite a tensor that it reads only element by element.
        let may_share = |other: usize| {
            !outputs.contains(&other) && maps[other] == maps[position] && self.structured.covers_once(position)
        };
        let mut others = (0..outputs.end).filter(|&other| other != position && op.operand(other) == operand);
        Ok(Some(if others.all(may_share) {
            machine.destination(*op, operand)?
        } else {
            machine.copy_tensor(operand)?
        }))
    }

    fn extents(&self, buffers: &Buffers) -> Run<Indices> {
        let mut extents = SmallVec::<[_; 8]>::from_elem(None, self.structured.iterators.len());
        for LoopSource { position, operand, dimension, .. } in self.structured.loop_sources() {
            let Some(buffer) = &buffers[operand] else { continue };
            let size = buffer.sizes[dimension];
            let extent = *extents[position].get_or_insert(size);
            if extent != size {
                let message = format!(
                    "loop {position} runs {extent} times over dimension {dimension} of operand {operand}, of size {size}"
                );
                return Err(FaultKind::OutOfBounds.because(message));
            }
        }
        let extents: Option<_> = extents.into_iter().collect();
        extents.ok_or_else(|| FaultKind::Unsupported.because("no operand gives the extent of a loop"))
    }

    fn indices(&self, operand: usize, point: &[i64]) -> Run<Indices> {
        let indices = self.structured.maps[operand].evaluate(point, &[]);
        indices.ok_or_else(|| FaultKind::Undefined.because("an indexing map overflows or divides by zero"))
    }
}

/// A structured op with the buffers that it has this time.
struct Running<'n, 'a> {
    nest: &'n Nest<'a>,
    buffers: Buffers,
    extents: Indices,
}

impl Running<'_, '_> {
    /// The indices of an operand, if they are linear.
    fn subscripts(&self, operand: usize) -> Option<Vec<Ramp>> {
        let map = self.nest.structured.maps[operand];
        let forms = map.results.iter().map(|index| index.linear_form(map.dims, 0));
        forms.map(|form| form.and_then(|form| Ramp::new(form.constant, form.dims, &self.extents))).collect()
    }
}

impl<'a> Batched<'a> for Running<'_, 'a> {
    fn body(&self) -> BlockRef<'a> {
        self.nest.structured.payload
    }

    fn extents(&self) -> &[i64] {
        &self.extents
    }

    fn enter(&self, planner: &mut Planner<'_, '_>) -> Option<()> {
        let structured = &self.nest.structured;
        for operand in (0..self.buffers.len()).filter(|&operand| self.nest.reads[operand]) {
            let argument = structured.argument(operand)?.id();
            match &self.buffers[operand] {
                Some(buffer) => planner.load(argument, buffer, &self.subscripts(operand)?)?,
                None => planner.equate(argument, structured.op.operand(operand).id())?,
            }
        }
        Some(())
    }

    fn leave(&self, planner: &mut Planner<'_, '_>) -> Option<()> {
        let structured = &self.nest.structured;
        structured.outputs.clone().try_for_each(|operand| {
            planner.store(
                structured.yielded(operand)?.id(),
                self.buffers[operand].as_ref()?,
                &self.subscripts(operand)?,
            )
        })
    }

    fn run_point(&self, machine: &mut Machine<'a>, point: &[i64]) -> Run {
        let Self { nest, buffers, .. } = self;
        let Structured { access: IndexedAccess { op, outputs, .. }, payload } = &nest.structured;
        let mut elements = ValueVec::new();
        for (operand, buffer) in buffers.iter().enumerate().take(payload.arguments().len()) {
            elements.push(match buffer {
                Some(buffer) if nest.reads[operand] => machine.load(buffer, &nest.indices(operand, point)?)?,
                Some(_) => Value::from(false),
                None => machine.get(op.operand(operand)).clone(),
            });
        }
        let outer = std::mem::replace(&mut machine.point, point.into());
        let exit = machine.run_region(op.region(0), elements)?;
        machine.point = outer;
        for (operand, yielded) in outputs.clone().zip(exit.operands()) {
            if let Some(buffer) = &buffers[operand] {
                let value = machine.get(yielded).clone();
                machine.store(buffer, &nest.indices(operand, point)?, &value)?;
            }
        }
        Ok(())
    }
}
