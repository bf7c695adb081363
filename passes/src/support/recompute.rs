//! Frees a cheap value between two of its readers, and computes it again for the second.
//!
//! The buffer is written by one step only, which sets every element, reads none of them and writes nothing else. If
//! nothing writes that step's inputs or frees them before the later reader, running it again gives the same bits.

use std::cmp::Reverse;
use std::ops::Range;

use tenure_core::ir::{Body, Mapping, Place, Rewriter};
use tenure_core::memory::{AccessKind, LiveIntervals, Position, Pressure};

use super::allocations::definitions;
use super::sequence::{Owned, Sequence, Sequences};

/// The most ops that a cheap value may take for each element.
const PAYLOAD_LIMIT: usize = 16;

/// The most views that a buffer may have, since each part of its life gets its own.
const VIEW_LIMIT: usize = 8;

/// The steps between two readers of a cheap value.
struct Gap {
    owned: usize,
    /// The later reader's place among the buffer's steps.
    reader: usize,
    steps: Range<Position>,
    bytes: u64,
}

/// Closes the gaps that it takes to bring the pressure down to `goal`, or as near as they can. Gives how many.
pub(crate) fn run(function: &mut Rewriter<'_>, live: &LiveIntervals, sequences: &Sequences, goal: u64) -> usize {
    let gaps: Vec<_> = sequences.blocks.iter().map(|block| gaps(function, live, block)).collect();
    let lowest = sequences.blocks.iter().zip(&gaps).map(|(block, gaps)| {
        let mut pressure = pressure_by_step(block);
        gaps.iter().for_each(|gap| pressure.remove(gap.steps.clone(), gap.bytes));
        pressure.peak().bytes
    });
    let goal = lowest.fold(goal, u64::max);

    let mut count = 0;
    for (block, mut gaps) in sequences.blocks.iter().zip(gaps) {
        let mut pressure = pressure_by_step(block);
        gaps.sort_by_key(|gap| Reverse(gap.bytes));
        gaps.retain(|gap| {
            let is_needed = pressure.max(gap.steps.clone()) > goal;
            if is_needed {
                pressure.remove(gap.steps.clone(), gap.bytes);
            }
            is_needed
        });
        count += gaps.len();
        // The sort was stable, so each buffer's gaps are still together and in order.
        split_all(function, live, block, &gaps);
    }
    count
}

/// Whether `block` keeps a cheap value of at least `bytes` between two readers.
pub(crate) fn has_gaps(function: &Body, live: &LiveIntervals, block: &Sequence, bytes: u64) -> bool {
    gaps(function, live, block).iter().any(|gap| gap.bytes >= bytes)
}

/// Computes each such value again for each reader, whatever the pressure.
pub(crate) fn close_gaps(function: &mut Rewriter<'_>, live: &LiveIntervals, block: &Sequence, bytes: u64) {
    let mut gaps = gaps(function, live, block);
    gaps.retain(|gap| gap.bytes >= bytes);
    split_all(function, live, block, &gaps);
}

fn split_all(function: &mut Rewriter<'_>, live: &LiveIntervals, block: &Sequence, gaps: &[Gap]) {
    gaps.chunk_by(|one, next| one.owned == next.owned).for_each(|gaps| split(function, live, block, gaps));
}

fn pressure_by_step(block: &Sequence) -> Pressure {
    Pressure::new(block.steps.len() as Position, (0..).zip(&block.steps).map(|(at, step)| (at..at + 1, step.pressure)))
}

fn gaps(function: &Body, live: &LiveIntervals, block: &Sequence) -> Vec<Gap> {
    let mut gaps = Vec::new();
    let cheap: Vec<_> = block.owned.iter().map(|owned| is_cheap(function, live, block, owned)).collect();
    for (index, owned) in block.owned.iter().enumerate().filter(|&(index, _)| cheap[index]) {
        let writer = &block.steps[owned.first()];
        // An input must outlast the reader, and a cheap one may not once it is split itself.
        let lasts = |input: usize, reader: usize| !cheap[input] && block.owned[input].last() >= reader;
        // After the writer itself there is nothing to gain that moving it would not.
        for reader in 2..owned.steps.len() {
            let (earlier, later) = (owned.steps[reader - 1], owned.steps[reader]);
            let mut inputs = writer.touches.iter().filter(|touch| touch.owned != Some(index));
            let are_unchanged = inputs.all(|input| {
                let access = live.may_access_between(&live.buffers()[input.buffer], writer.op, block.steps[later].op);
                !access.write && !access.free && input.owned.is_none_or(|input| lasts(input, later))
            });
            if earlier + 1 < later && are_unchanged {
                gaps.push(Gap { owned: index, reader, steps: earlier as u32 + 1..later as u32, bytes: owned.bytes });
            }
        }
    }
    gaps
}

fn is_cheap(function: &Body, live: &LiveIntervals, block: &Sequence, owned: &Owned) -> bool {
    let (buffer, step) = (&live.buffers()[owned.buffer], &block.steps[owned.first()]);
    let op = function.op(step.op);
    let is_quick = match op.structured() {
        Some(nest) => nest.outputs.clone().all(|at| nest.covers_once(at)) && op.walk().nth(PAYLOAD_LIMIT).is_none(),
        None => op.as_fill().is_some() || op.as_copy().is_some(),
    };
    let is_beside = |view| function.value(view).block() == op.block();
    is_quick
        && !step.is_wall
        && op.results().is_empty()
        && owned.free.is_some()
        && buffer.views.len() <= VIEW_LIMIT
        && buffer.views.iter().copied().all(is_beside)
        && step.touches.iter().all(|touch| touch.writes == (touch.buffer == owned.buffer))
        && buffer.accesses_of(AccessKind::Write).all(|write| write.op == step.op && write.overwrites.is_some())
        && buffer.accesses_in(live.slots(step.op).range()).len() == 1
        && buffer.accesses_of(AccessKind::Inspect).next().is_none()
}

/// Gives the readers after each of one buffer's `gaps` a buffer of their own.
fn split(function: &mut Rewriter<'_>, live: &LiveIntervals, block: &Sequence, gaps: &[Gap]) {
    let owned = &block.owned[gaps[0].owned];
    let (buffer, free) = (&live.buffers()[owned.buffer], owned.free.expect("a cheap buffer is freed"));
    let definitions = definitions(function, buffer);
    let step = |reader: usize| block.steps[owned.steps[reader]].op;
    let ends = gaps[1..].iter().map(|gap| gap.reader).chain([owned.steps.len()]);
    for (readers, mut mapping) in gaps.iter().zip(ends).map(|(gap, end)| (gap.reader..end, Mapping::default())) {
        let mut definitions = definitions.iter().copied().peekable();
        for reader in readers.clone() {
            // A view may depend on values that are computed only between two readers.
            function.at(Place::Before(step(reader)));
            while let Some(op) = definitions.next_if(|&op| live.slots(op).read < live.slots(step(reader)).read) {
                function.clone_op(op, &mut mapping);
            }
            if reader == readers.start {
                function.clone_op(step(0), &mut mapping);
            }
            for access in buffer.accesses_in(live.slots(step(reader)).range()) {
                let operand = access.operand.expect("a read is of an operand");
                function.set_operand(access.op, operand, mapping.value(access.value));
            }
        }
        function.at(Place::After(step(readers.end - 1))).clone_op(free, &mut mapping);
    }
}
