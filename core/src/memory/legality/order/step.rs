//! One op of a block, with what ties it to the others.
//!
//! Two steps depend on each other if they may touch the same memory and one of them writes. A failing assertion stops
//! the program, so it also keeps its order with all that could be told from outside, or that it may be there to guard.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Gauge;
use crate::ir::{OpId, OpRef, ValueId};
use crate::memory::aliases::{plain_view, stays_in_bounds};
use crate::memory::{AccessKind, Behaviour, LiveIntervals};

/// All that an op may do which its touches tell. An atomic among threads also counts as synchronizing.
pub(crate) const ONLY_ACCESSES: Behaviour = Behaviour::READS.union(Behaviour::WRITES).union(Behaviour::MAY_BE_ATOMIC);

/// Stands for "the program still runs" among the classes of buffers: assertions write it, and what they guard reads it.
const RUNNING: usize = usize::MAX;

/// The class of a buffer that is not the block's own, where a raised nest needs only its shape. Nothing writes it.
const ONLY_SHAPE: usize = usize::MAX - 1;

/// A step's use of a buffer.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// The root or view that is named.
    pub value: ValueId,
    /// The op that names it: the step's own, or one inside that.
    pub user: OpId,
    /// Its position among the operands of that op.
    pub operand: usize,
    /// The buffer's place in [`Sequence::owned`](super::Sequence::owned).
    pub owned: Option<usize>,
    /// Whether the step may change it.
    pub writes: bool,
    pub(crate) buffer: usize,
    pub(crate) class: usize,
    /// Whether it is the step's first of an own buffer.
    pub(super) is_first: bool,
}

/// What, beside its touches, keeps a step in its place.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Order {
    /// It does more than its touches say: it ends the block, can be seen from outside, synchronizes, uses the stack
    /// or tensors, or allocates or frees what the block doesn't own. Between two barriers, only own buffers come and go.
    pub is_barrier: bool,
    /// It holds an assertion.
    pub may_stop: bool,
    /// It writes what others can see, or is undefined for some values.
    pub is_guarded: bool,
}

/// An op that touches memory.
#[derive(Clone, Debug)]
pub struct Step {
    /// The op.
    pub op: OpId,
    /// Each time that it, or an op inside it, names a buffer.
    pub touches: SmallVec<[Touch; 4]>,
    pub(crate) order: Order,
    /// Views and arithmetic may use its results, and they don't move.
    pub(crate) has_results: bool,
    /// By [`Gauge`].
    pub(super) pressures: SmallVec<[u64; 1]>,
}

impl Step {
    /// `owned` gives the place of each own buffer by its index.
    pub(crate) fn new(op: OpRef<'_>, live: &LiveIntervals, owned: &FxHashMap<usize, usize>) -> Self {
        let mut order = Order { is_barrier: op.next().is_none(), ..Order::default() };
        let (mut touches, is_raised) = (SmallVec::<[Touch; 4]>::new(), op.is_raised());
        let mut makers = FxHashMap::<ValueId, usize>::default();
        for inner in op.walk() {
            if inner.is_assertion() {
                order.may_stop = true;
            } else {
                order.is_barrier |= !ONLY_ACCESSES.contains(live.behaviour(inner.id()));
            }
            order.is_guarded |= inner.may_trap() && inner.loop_index().is_none() && inner.as_copy().is_none();
            for (operand, value) in inner.operands().enumerate() {
                let Some(buffer) = live.buffer_of(value.id()) else { continue };
                let slots = live.slots(inner.id());
                let accesses = [slots.read, slots.write].map(|slot| buffer.accesses_in(slot..slot + 1));
                let mut own = accesses.into_iter().flatten().filter(|it| it.operand == Some(operand)).peekable();
                if own.peek().is_some() || inner != op {
                    let writes = own.any(|access| matches!(access.kind, AccessKind::Write | AccessKind::Free));
                    let has_fixed_layout = value.ty().as_memref().is_some_and(|memref| memref.has_fixed_layout());
                    let is_in_bounds = match (has_fixed_layout, value.ty().has_static_shape()) {
                        (_, false) => {
                            inner == op && value.ty().rank().is_some() && stays_in_bounds(op, operand, live.shapes())
                        }
                        (is_fixed, true) => is_fixed,
                    };
                    order.is_guarded |= !is_in_bounds || (writes && !buffer.exclusive);
                    let owned = owned.get(&buffer.index).copied();
                    let is_lender = is_raised && inner == op && owned.is_none() && op.inspects(operand);
                    let class = if is_lender { ONLY_SHAPE } else { buffer.class };
                    // In a raised nest, the op that makes a view stands for all that is done with it.
                    let maker = makers.get(&value.id()).copied();
                    let view = inner
                        .results()
                        .first()
                        .filter(|&it| is_raised && plain_view(it).is_some_and(|it| it.0 == value));
                    makers.extend(view.map(|view| (view.id(), maker.unwrap_or(touches.len()))));
                    if let Some(maker) = maker {
                        touches[maker].writes |= writes;
                        continue;
                    }
                    let (value, user, buffer) = (value.id(), inner.id(), buffer.index);
                    touches.push(Touch { value, user, operand, owned, writes, buffer, class, is_first: false });
                }
            }
        }
        // A loop may never end.
        order.is_guarded |= op.regions().len() != 0 && !op.def().is_structured();
        Self { op: op.id(), touches, order, has_results: !op.results().is_empty(), pressures: SmallVec::new() }
    }

    /// The function's bytes while the step runs, without what is allocated inside it.
    #[inline]
    pub fn pressure(&self, gauge: Gauge) -> u64 {
        self.pressures[gauge.place]
    }

    /// Whether the step must stay where it is, whatever the others touch.
    pub fn is_fixed(&self) -> bool {
        self.order.is_barrier || self.has_results
    }

    /// The own buffers that it touches, each once and with its first touch.
    pub fn owned(&self) -> impl Iterator<Item = (usize, &Touch)> {
        self.touches.iter().filter(|touch| touch.is_first).filter_map(|touch| Some((touch.owned?, touch)))
    }

    /// The class of each touch and whether it is written, and then likewise its tie to assertions, if it has one.
    pub(crate) fn accesses(&self) -> impl Iterator<Item = (usize, bool)> {
        let running = (self.order.may_stop || self.order.is_guarded).then_some((RUNNING, self.order.may_stop));
        self.touches.iter().map(|touch| (touch.class, touch.writes)).chain(running)
    }
}
