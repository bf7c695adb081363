//! Whether a buffer can be allocated later: further down, inside a loop, or anew for each interval of its contents.

mod loops;
mod sink;
mod split;
mod stack;

pub use self::loops::{LoopSink, can_sink_into_loop};
pub use self::sink::{Sink, Sinks, Sunk};
pub use self::split::{Split, can_split};
pub use self::stack::{StackHoist, can_hoist_from_stack};
use crate::interfaces::Resource;
use crate::ir::{Body, OpId, OpRef, Place, Rewriter};
use crate::memory::{AccessKind, Buffer, LiveIntervals, Obstacle, Slots, allocated_resource, require};

/// How many regions or dominators are climbed, and how many views are followed, which keeps the pass linear.
const MOST_LEVELS: usize = 64;

/// Whether `op` does nothing but give another name to a buffer or a global.
fn only_names(op: OpRef<'_>) -> bool {
    let is_simple = op.results().len() == 1 && op.regions().len() == 0 && op.next().is_some();
    is_simple && (op.result(0).view_source().is_some() || op.addressed_global().is_some()) && op.behaviour().is_empty()
}

/// Whether a size of what `op` gives is asked for. It may serve as an affine symbol only as long as `op` stays in its
/// region.
fn is_measured(op: OpRef<'_>) -> bool {
    op.result(0).uses().any(|each| !each.user.results().is_empty() && each.user.inspects(each.index))
}

/// Fails unless `buffer` is on the heap, all its accesses are known, and it is freed only by ops that can be moved.
fn check_plain_life(buffer: &Buffer, function: &Body) -> Result<(), Obstacle> {
    let is_plain = |free: OpRef<'_>| {
        free.operands().len() == 1
            && free.next().is_some()
            && free.plain_free().is_some_and(|it| it.id() == buffer.root)
    };
    require(buffer.exclusive, Obstacle::OtherNames)?;
    let resource = buffer.allocation.and_then(|op| allocated_resource(function.op(op)));
    require(resource == Some(Resource::Heap), Obstacle::NotPlainlyAllocated)?;
    buffer.frees().try_for_each(|free| require(is_plain(function.op(free)), Obstacle::FreedBy(free)))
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
        let last = last_user.ancestor_in(first.block()?).filter(|last| last.next().is_some())?;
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
