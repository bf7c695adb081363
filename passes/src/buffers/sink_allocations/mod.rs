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
//! There are three steps: `split` buffers between their intervals, `sink` allocations and views to their first
//! use, and move buffers into the `loops` where that lowers the peak. None makes a buffer live anywhere new.

mod loops;
mod sink;
mod split;

use tenure_core::interfaces::Resource;
use tenure_core::ir::{Body, OpId, OpRef, Place, Rewriter};
use tenure_core::memory::{AccessKind, Buffer, LiveIntervals, Slots};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::support::allocations::allocated_resource;
use crate::support::nesting::ancestor_in;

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

/// How many regions or dominators are climbed, and how many views are followed, which keeps the pass linear.
const MOST_LEVELS: usize = 64;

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
            counts.split += split::run(function, context);
            counts.into_loops += loops::run(function, context);
            sink::run(function, context, &mut counts);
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

/// Whether `op` does nothing but give another name to a buffer or a global. An unranked one takes stack memory.
fn only_names(op: OpRef<'_>) -> bool {
    let is_simple = op.results().len() == 1 && op.regions().len() == 0 && op.next().is_some();
    is_simple
        && !op.result(0).ty().is_unranked_memref()
        && (op.result(0).view_source().is_some() || op.addressed_global().is_some())
        && op.is_effect_free()
}

/// Whether a size of what `op` gives is asked for. It may serve as an affine symbol only as long as `op` stays in its
/// region.
fn is_measured(op: OpRef<'_>) -> bool {
    op.result(0).uses().any(|each| !each.user.results().is_empty() && each.user.inspects(each.index))
}

/// Whether `buffer` is on the heap, all its accesses are known, and it is freed only by ops that can be moved.
fn has_plain_life(buffer: &Buffer, function: &Body) -> bool {
    let is_plain = |free: OpRef<'_>| {
        free.operands().len() == 1
            && free.next().is_some()
            && free.plain_free().is_some_and(|it| it.id() == buffer.root)
    };
    buffer.exclusive
        && buffer.allocation.and_then(|op| allocated_resource(function.op(op))) == Some(Resource::Heap)
        && buffer.frees().all(|free| is_plain(function.op(free)))
}

/// The ops that name `buffer`, views included, other than to free it.
fn users<'a>(buffer: &'a Buffer, function: &'a Body) -> impl Iterator<Item = OpRef<'a>> + Clone {
    let accesses = buffer.accesses.iter().filter(|access| access.kind != AccessKind::Free);
    let views = buffer.views.iter().filter_map(|&view| function.value(view).defining_op());
    accesses.map(|access| function.op(access.op)).chain(views)
}

/// A buffer that is only needed from the op `first` to the op `last` of one block, and is freed outside them.
struct Confinement {
    first: OpId,
    last: OpId,
    frees: Vec<OpId>,
}

impl Confinement {
    fn new(buffer: &Buffer, first: OpRef<'_>, last_user: OpRef<'_>, live: &LiveIntervals) -> Option<Self> {
        let last = ancestor_in(first.block()?, last_user).filter(|last| last.next().is_some())?;
        let stretch = Slots { read: live.slots(first.id()).read, write: live.slots(last.id()).write };
        let frees: Vec<_> = buffer.frees().collect();
        let is_freed_outside = !frees.is_empty() && frees.iter().all(|&free| !stretch.contains(live.slots(free).read));
        (is_freed_outside && !buffer.is_returned()).then(|| Self { first: first.id(), last: last.id(), frees })
    }

    /// Leaves one free, right after the last use.
    fn move_frees(&self, function: &mut Rewriter<'_>) {
        function.move_op(self.frees[0], Place::After(self.last));
        function.erase_all(&self.frees[1..]);
    }
}
