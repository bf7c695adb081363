//! Runs any structured op, point by point in the order of its loops, unless [`Batch`] can do the same faster.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::batch::Batch;
use super::{Buffer, FaultKind, Indices, Machine, Points, Run, Value, ValueVec};
use crate::interfaces::{IndexedAccess, LoopSource, Structured};

/// Below this many points, preparing a batch costs more than it saves.
const LEAST_BATCHED_POINTS: i64 = 32;

/// The buffer of each operand that is one.
pub(super) type Buffers = SmallVec<[Option<Rc<Buffer>>; 4]>;

/// A structured op that is ready to run.
pub(super) struct Nest<'a> {
    pub structured: Structured<'a>,
    /// For each operand, whether the payload uses its element.
    pub reads: SmallVec<[bool; 8]>,
    batch: OnceCell<Option<Batch>>,
}

impl<'a> Nest<'a> {
    pub fn new(structured: Structured<'a>) -> Self {
        let reads = (0..structured.maps.len()).map(|operand| structured.reads(operand)).collect();
        Self { structured, reads, batch: OnceCell::new() }
    }

    pub fn run(&self, machine: &mut Machine<'a>) -> Run {
        let operands = self.structured.op.operands();
        let buffers = operands.map(|operand| operand.ty().is_memref().then(|| machine.buffer(operand)).transpose());
        let buffers = buffers.collect::<Run<Buffers>>()?;
        let extents = self.extents(&buffers)?;
        let count = extents.iter().fold(1i64, |count, &extent| count.saturating_mul(extent.max(0)));
        // A batch neither shows its values nor notes its accesses.
        if count >= LEAST_BATCHED_POINTS
            && machine.observer.is_none()
            && machine.parallel.is_empty()
            && let Some(batch) = self.batch.get_or_init(|| Batch::compile(&self.structured))
            && batch.run(machine, self, &buffers, &extents)?
        {
            return Ok(());
        }
        let mut points = Points::new(&extents);
        while let Some(point) = points.advance() {
            self.run_point(machine, &buffers, point)?;
        }
        Ok(())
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

    pub fn run_point(&self, machine: &mut Machine<'a>, buffers: &Buffers, point: &[i64]) -> Run {
        let Structured { access: IndexedAccess { op, outputs, .. }, payload } = &self.structured;
        let mut elements = ValueVec::new();
        for (operand, buffer) in buffers.iter().enumerate().take(payload.arguments().len()) {
            elements.push(match buffer {
                Some(buffer) if self.reads[operand] => machine.load(buffer, &self.indices(operand, point)?)?,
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
                machine.store(buffer, &self.indices(operand, point)?, &value)?;
            }
        }
        Ok(())
    }
}
