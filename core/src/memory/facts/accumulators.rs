//! Which buffers ops sum into, and what else those ops read.
//!
//! A back end keeps a running sum in a register only if it knows that the sum's memory is none of the inputs.

use smallvec::SmallVec;

use super::{AccessKind, LiveIntervals};
use crate::interfaces::IteratorKind;
use crate::ir::Body;
use crate::memory::Repetitions;

/// An op that updates the same elements of a buffer again and again.
pub struct Accumulation {
    /// The index of that buffer.
    pub buffer: usize,
    /// Those of the other buffers that it reads.
    pub inputs: SmallVec<[usize; 2]>,
    /// How many updates it makes in one call of the function; `u64::MAX` if nothing tells.
    pub updates: u64,
}

impl LiveIntervals {
    /// The accumulations of `function` into buffers that it allocates.
    pub fn accumulations(&self, function: &Body) -> Vec<Accumulation> {
        let (mut found, mut repetitions) = (Vec::new(), Repetitions::new(&self.timeline));
        for buffer in self.buffers.iter().filter(|buffer| buffer.allocation.is_some()) {
            for nest in buffer.accesses_of(AccessKind::Write).filter_map(|write| function.op(write.op).structured()) {
                let extents = nest.loop_extents();
                let repeats = |(kind, extent): (&_, &_)| *kind == IteratorKind::Reduction && *extent != Some(1);
                if nest.iterators.iter().zip(&extents).any(repeats) {
                    let read = nest.inputs.clone().filter(|&input| nest.reads(input));
                    let inputs = read.filter_map(|input| Some(self.buffer_of(nest.op.operand(input).id())?.index));
                    let times = |all: u64, extent: Option<i64>| all.checked_mul(extent?.unsigned_abs());
                    let updates =
                        repetitions.of(nest.op).in_all.ok().and_then(|all| extents.into_iter().try_fold(all, times));
                    found.push(Accumulation {
                        buffer: buffer.index,
                        inputs: inputs.collect(),
                        updates: updates.unwrap_or(u64::MAX),
                    });
                }
            }
        }
        found
    }
}
