//! Allocates each buffer as late as it can be, and lets go of it while its contents are dead.
//!
//! ```mlir
//! %a = memref.alloc()              other()
//! other()                          %a = memref.alloc()
//! fill(%a)                         fill(%a)
//! read(%a)                         read(%a)
//! other()                   =>     memref.dealloc %a
//! fill(%a)                         other()
//! read(%a)                         %b = memref.alloc()
//! memref.dealloc %a                fill(%b)
//!                                  read(%b)
//!                                  memref.dealloc %b
//! ```
//!
//! There are three steps: split buffers between their intervals, move buffers into loops where that lowers the peak,
//! and sink allocations and views to their first use. None makes a buffer live anywhere new.
//!
//! - A buffer that only one branch needs moves into it, with its free.
//! - A cast to or from an unranked memref stays, because it is lowered to memory on the stack. So does a buffer that a
//!   tensor is put into, since bufferization may compute the tensor there.
//! - A buffer of static size moves into a sequential loop op only if each iteration overwrites it first, the loop holds
//!   the function's peak, and the move lowers the peak of the loop.
//! - Stack memory stays in its block, and passes no unknown op, which may save or restore the stack pointer.
//! - A buffer or view whose size is asked for stays in its region, since the size may serve as an affine symbol.

use std::ops::Range;

use indexmap::IndexMap;
use tenure_core::ir::{OpId, Rewriter};
use tenure_core::memory::{LiveIntervals, LoopSink, Position, Pressure, Sinks, Split, can_sink_into_loop, can_split};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

/// `--sink-allocations`.
pub static INFO: PassInfo = PassInfo {
    name: "sink-allocations",
    summary: "Move allocations and views to their first use, and split buffers whose contents die",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(SinkAllocations)),
};

/// A buffer that has moved into a region may be split there, and its pieces may sink further. So many times.
const MOST_ROUNDS: usize = 4;

pub(crate) struct SinkAllocations;

#[derive(Default)]
struct Counts {
    split: usize,
    allocations: usize,
    views: usize,
    into_blocks: usize,
    into_loops: usize,
}

impl Pass for SinkAllocations {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let mut counts = Counts::default();
        for _ in 0..MOST_ROUNDS {
            let entered = counts.into_blocks + counts.into_loops;
            counts.split += split(function, context);
            counts.into_loops += sink_into_loops(function, context);
            sink(function, context, &mut counts);
            if entered == counts.into_blocks + counts.into_loops {
                break;
            }
        }
        context.count("buffers-split", counts.split);
        context.count("allocations-sunk", counts.allocations);
        context.count("views-sunk", counts.views);
        context.count("sunk-into-other-blocks", counts.into_blocks);
        context.count("sunk-into-loops", counts.into_loops);
        Ok(())
    }
}

fn split(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let live = context.analysis::<LiveIntervals>(function);
    let splits: Vec<_> =
        live.buffers().iter().filter_map(|it| can_split(function, &live, context.builders(), it).ok()).collect();
    Split::apply_all(function, &splits)
}

fn sink(function: &mut Rewriter<'_>, context: &PassContext<'_>, counts: &mut Counts) {
    let (live, dominance) = (context.analysis(function), context.analysis(function));
    let mut sinks = Sinks::new(&live, &dominance);
    // From the last to the first, so that each can follow its users.
    for op in sinks.candidates(function).into_iter().rev() {
        if let Ok(sink) = sinks.can_sink(function.op(op)) {
            sinks.accept(sink);
        }
    }
    for sunk in sinks.apply(function) {
        *(if sunk.is_allocation { &mut counts.allocations } else { &mut counts.views }) += 1;
        counts.into_blocks += usize::from(sunk.is_allocation && sunk.left_block);
    }
}

/// An allocation in each iteration costs time, so it has to pay. One buffer alone often doesn't: two that are used in
/// turn only stop overlapping when both move. So all of a loop's are tried together, and then each that makes no
/// difference is taken back. Gives how many moved.
fn sink_into_loops(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let live = context.analysis::<LiveIntervals>(function);
    let mut by_loop: IndexMap<OpId, Vec<LoopSink>> = IndexMap::new();
    for sink in live.buffers().iter().filter_map(|buffer| can_sink_into_loop(function, &live, buffer).ok()) {
        by_loop.entry(sink.around).or_default().push(sink);
    }
    if by_loop.is_empty() {
        return 0;
    }
    let count = |sink: &LoopSink, pressure: &mut Pressure, change: fn(&mut Pressure, Range<Position>, u64)| {
        sink.saved.iter().for_each(|positions| change(pressure, positions.clone(), sink.bytes));
    };
    let (mut pressure, mut chosen) = (live.pressure(), Vec::new());
    let peak = pressure.peak().bytes;
    for (around, mut sinks) in by_loop {
        let inside = live.slots(around).range();
        if pressure.max(inside.clone()) < peak {
            continue;
        }
        sinks.iter().for_each(|sink| count(sink, &mut pressure, Pressure::remove));
        let best = pressure.max(inside.clone());
        sinks.sort_by_key(|sink| sink.bytes);
        for sink in sinks {
            count(&sink, &mut pressure, Pressure::add);
            if pressure.max(inside.clone()) > best {
                count(&sink, &mut pressure, Pressure::remove);
                chosen.push(sink);
            }
        }
    }
    LoopSink::apply_all(function, &chosen);
    chosen.len()
}
