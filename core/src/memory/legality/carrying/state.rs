//! Finds the state that a loop carries in a new buffer from each round to the next.

use smallvec::SmallVec;

use crate::interfaces::{Carrier, Deallocator, EffectKind, Loop, ViewKind};
use crate::ir::{BlockRef, Body, OpRef, ValueId, ValueRef};
use crate::memory::aliases::Passing;
use crate::memory::{AccessKind, Buffer, Escape, LiveIntervals, Obstacle, only_allocates, require};

/// How many writes in a loop are told apart from those of its initial buffer.
const MOST_WRITES: usize = 4096;

/// One variable of a loop, which has no other name while the loop runs.
pub(super) struct State<'a> {
    pub around: OpRef<'a>,
    /// The position of its initial value among the loop's operands.
    pub initial: usize,
    /// What each round allocates and passes on, and the block in which it does.
    pub new: &'a Buffer,
    pub block: BlockRef<'a>,
    /// The argument of that block.
    pub old: &'a Buffer,
    /// The arguments of all regions.
    pub arguments: SmallVec<[&'a Buffer; 2]>,
}

/// Whose the buffer is that a loop starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// It is like those that the rounds make, and is of no use to anything else.
    Own,
    /// It must be copied, and stays.
    Borrowed,
    /// It must be copied, and is then freed, as the first round would have done.
    Freed,
}

/// The values that take on the memory of `buffer` other than as a view.
fn receivers<'a>(live: &'a LiveIntervals, buffer: &'a Buffer) -> impl Iterator<Item = ValueId> + 'a {
    let flow = live.flow();
    buffer
        .values()
        .flat_map(|it| flow.targets(it))
        .copied()
        .filter(|&it| it == buffer.root || flow.base(it) != buffer.root)
}

impl<'a> State<'a> {
    /// The state that `new` is the next value of. `senders` gives what is passed to a value.
    pub fn of(
        function: &'a Body,
        live: &'a LiveIntervals,
        new: &'a Buffer,
        senders: impl Fn(ValueId) -> Vec<&'a Passing>,
    ) -> Result<Self, Obstacle> {
        let allocation = function.op(new.allocation.filter(|_| new.is_on_heap()).ok_or(Obstacle::NothingToDo)?);
        let (block, around) = allocation.block().zip(allocation.parent()).ok_or(Obstacle::NothingToDo)?;
        let mut members: SmallVec<[ValueId; 4]> = receivers(live, new).take(4).collect();
        require(around.interface() == Some(&Carrier::Loop) && !members.is_empty(), Obstacle::NothingToDo)?;
        let is_plain = only_allocates(allocation) && allocation.interface() == Some(&Deallocator::Standard);
        let is_dense = function.value(new.root).ty().as_memref().is_some_and(|ty| ty.has_identity_layout());
        require(is_plain && is_dense && new.frees().next().is_none(), Obstacle::NotPlainlyAllocated)?;
        require(new.escape != Escape::Captured, Obstacle::Captured)?;
        require(!new.shared_by_threads, Obstacle::SharedByThreads)?;
        require(!live.timeline().is_unordered(allocation.id()), Obstacle::Unordered(allocation.id()))?;

        let (mut arguments, mut next) = (SmallVec::<[&Buffer; 2]>::new(), 0);
        while let Some(&member) = members.get(next) {
            let (value, buffer) = (function.value(member), live.buffer_of(member).ok_or(Obstacle::OtherNames)?);
            let is_argument = value
                .argument_of()
                .is_some_and(|it| it.parent() == Some(around) && it.next().is_none() && it.is_entry());
            let is_alone = members[..next].iter().all(|&other| function.value(other).block() != value.block());
            let is_own = is_argument || value.defining_op() == Some(around);
            require(is_own && is_alone && buffer.origin.is_none(), Obstacle::OtherNames)?;
            if is_argument {
                let more: SmallVec<[_; 4]> =
                    receivers(live, buffer).take(4).filter(|it| !members.contains(it)).collect();
                members.extend(more);
                arguments.push(buffer);
            }
            next += 1;
        }
        // Nothing else is passed to any of them, and the block passes on the new buffer.
        let mut initial = None;
        for passing in members.iter().flat_map(|&member| senders(member)) {
            let (sender, is_entry) = (function.op(passing.op), passing.op == around.id());
            let sent = sender.operand(passing.operand);
            let is_expected = match sender.block() == Some(block) {
                true => sent.id() == new.root,
                false => is_entry || (members.contains(&sent.id()) && sent.argument_of() == sender.block()),
            };
            require(is_expected, Obstacle::OtherNames)?;
            initial = initial.or(is_entry.then_some(passing.operand));
        }
        let old = arguments.iter().copied().find(|it| function.value(it.root).argument_of() == Some(block));
        let (initial, old) = initial.zip(old).ok_or(Obstacle::OtherNames)?;
        let state = Self { around, initial, new, block, old, arguments };
        let unplain = state.frees().find(|free| free.plain_free().is_none());
        unplain.map_or(Ok(state), |free| Err(Obstacle::FreedBy(free.id())))
    }

    /// The ops in the loop that free the state.
    pub fn frees(&self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        let function = self.around.body();
        self.arguments.clone().into_iter().flat_map(Buffer::frees).map(|free| function.op(free))
    }

    /// How many rounds run at least.
    pub fn least_rounds(&self) -> u64 {
        let ranges = self.around.interface::<Loop>().and_then(|it| (it.bounds)(self.around));
        ranges.and_then(|ranges| ranges.first()?.trip_count()).unwrap_or(0)
    }

    /// How the loop can get a first buffer that is its own.
    pub fn start(&self, live: &LiveIntervals) -> Result<Start, Obstacle> {
        let (function, initial) = (self.around.body(), self.around.operand(self.initial));
        let buffer = live.buffer_of(initial.id()).ok_or(Obstacle::OtherNames)?;
        let allocation = buffer.allocation.filter(|_| buffer.is_on_heap()).map(|op| function.op(op));
        let is_alike = allocation.is_some_and(|op| {
            only_allocates(op) && op.interface() == Some(&Deallocator::Standard) && op.block() == self.around.block()
        });
        let is_spent = buffer.accesses_in(live.slots(self.around.id()).read..live.timeline().end()).len() == 1
            && buffer.frees().next().is_none()
            && receivers(live, buffer)
                .all(|it| function.value(it).defining_op() == Some(self.around) || self.is_argument(it));
        let is_private = buffer.escape != Escape::Captured && !buffer.shared_by_threads;
        if is_alike && is_spent && is_private && buffer.root == initial.id() && buffer.alignment == self.new.alignment {
            return Ok(Start::Own);
        }
        // From the second round on, the loop has held a buffer of its own throughout, and its result is one.
        require(self.least_rounds() >= 2, Obstacle::RaisesPeak)?;
        require(buffer.allocator == self.new.allocator, Obstacle::OtherAllocator)?;
        require(!self.old.reinterpreted || self.only_freed_as_bytes(), Obstacle::Reinterpreted)?;
        require(self.is_unchanged(live, buffer), Obstacle::Dependence)?;
        let mut in_first_round = self.frees().filter(|&free| !self.is_skipped_at_first(free));
        match (in_first_round.next(), in_first_round.next()) {
            (None, _) => Ok(Start::Borrowed),
            (Some(free), None) if free.block() == Some(self.block) => Ok(Start::Freed),
            (Some(free), _) => Err(Obstacle::FreedWithOther(free.id())),
        }
    }

    fn is_argument(&self, value: ValueId) -> bool {
        self.arguments.iter().any(|argument| argument.root == value)
    }

    /// Whether the views that depend on where the old buffer lies only serve to free it.
    fn only_freed_as_bytes(&self) -> bool {
        let function = self.around.body();
        let is_plain = |view: ValueRef<'_>| view.view_kind() != Some(ViewKind::Reinterpret);
        let is_only_freed = |view: ValueRef<'_>| {
            view.defining_op()
                .is_some_and(|op| op.results().flat_map(ValueRef::users).all(|it| it.plain_free().is_some()))
        };
        self.old.views.iter().map(|&view| function.value(view)).all(|view| is_plain(view) || is_only_freed(view))
    }

    /// Whether all that the loop may write of what may be `initial` are buffers that it allocates itself.
    fn is_unchanged(&self, live: &LiveIntervals, initial: &Buffer) -> bool {
        let (function, slots) = (self.around.body(), live.slots(self.around.id()));
        let is_inner = |value: ValueRef<'_>| {
            let allocation = live
                .buffer_of(value.id())
                .filter(|it| live.flow().sources(it.root).is_empty())
                .and_then(|it| it.allocation);
            allocation.is_some_and(|op| slots.contains(live.slots(op).read))
        };
        let writes_inner = |position| {
            let op = function.op(live.timeline().op_at(position));
            let effects = live.flow().behaviours.effects(op.id()).filter(|_| !live.behaviour(op.id()).others().write);
            let is_harmless = |value: ValueRef<'_>| {
                is_inner(value) || live.buffer_of(value.id()).is_some_and(|it| !live.may_alias(it, initial))
            };
            effects.is_some_and(|all| {
                all.iter().filter(|it| it.kind == EffectKind::Write).filter_map(|it| it.value(op)).all(is_harmless)
            })
        };
        let next = |from| live.first_access(initial, AccessKind::Write, from..slots.write);
        let mut writes = std::iter::successors(next(slots.read), |&last| next(last + 1));
        self.old.accesses_of(AccessKind::Write).next().is_none()
            && writes.by_ref().take(MOST_WRITES).all(writes_inner)
            && writes.next().is_none()
    }

    /// Whether `free` is guarded by a flag that the loop carries, and that starts as false.
    fn is_skipped_at_first(&self, free: OpRef<'a>) -> bool {
        let guard = free.parent().filter(|_| free.parent_region().is_some_and(|region| region.index() == 0));
        let flag = guard.and_then(OpRef::entry_condition).filter(|flag| flag.argument_of() == Some(self.block));
        let old = self.around.body().value(self.old.root).index();
        let first = flag.and_then(|flag| self.around.operands().get((self.initial + flag.index()).checked_sub(old)?));
        first.is_some_and(|first| first.constant_int() == Some(0))
    }
}
