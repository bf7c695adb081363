//! Whether a loop that allocates its next state in each round can do with buffers that are allocated once.
//!
//! If the old state is dead where the new one is first written, or the op between the two can work in place, one buffer
//! serves for both. Otherwise two take turns. Either way the loop needs a first buffer that is its own to write.

mod state;

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::state::{Start, State};
use crate::interfaces::{BufferBuilder, Builders, Size};
use crate::ir::{Body, DYNAMIC, OpId, OpRef, Place, Rewriter, Type, ValueId, ValueList};
use crate::memory::aliases::Passing;
use crate::memory::{
    AccessKind, Buffer, BufferAccess, LiveIntervals, MemorySpace, Obstacle, Position, Pressure, require,
};

/// How much a change to a loop's state may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StateRoom {
    /// No buffer lives longer than it did.
    None,
    /// Buffers may live through a round, if that takes no more than some op of each round did.
    InRound,
    /// Likewise, even if the loop may have no round at all.
    Always,
}

/// A permit to carry one state in buffers that are allocated once.
pub struct FixedState {
    around: OpId,
    initial: usize,
    start: Start,
    allocation: OpId,
    exit: OpId,
    old: ValueId,
    frees: Vec<OpId>,
    /// Whether two buffers take turns.
    pub swaps: bool,
}

/// The states that the loops of a function carry.
pub struct CarriedStates<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    senders: FxHashMap<ValueId, Vec<&'a Passing>>,
    /// With what the permits so far add.
    pressures: FxHashMap<MemorySpace, Option<Pressure>>,
    /// The most that an op in the block of a round takes, by its exit.
    limits: FxHashMap<(OpId, MemorySpace), u64>,
}

fn touches_contents(access: &&BufferAccess) -> bool {
    matches!(access.kind, AccessKind::Read | AccessKind::Write)
}

impl<'a> CarriedStates<'a> {
    /// `None` if the function passes no buffer on.
    pub fn new(function: &'a Body, live: &'a LiveIntervals) -> Option<Self> {
        let mut senders = FxHashMap::<_, Vec<_>>::default();
        live.flow().passings.iter().for_each(|passing| senders.entry(passing.receiver).or_default().push(passing));
        let (pressures, limits) = Default::default();
        (!senders.is_empty()).then_some(Self { function, live, senders, pressures, limits })
    }

    /// Whether `new`, which each round of a loop allocates and passes to the next, need not be. Later answers allow for
    /// the permit.
    pub fn can_fix(&mut self, new: &'a Buffer, room: StateRoom) -> Result<FixedState, Obstacle> {
        let (function, live) = (self.function, self.live);
        let state = State::of(function, live, new, |value| self.senders.get(&value).cloned().unwrap_or_default())?;
        let (start, exit) = (state.start(live)?, state.block.last().ok_or(Obstacle::ControlFlow)?);
        let first = new.accesses.iter().find(touches_contents).ok_or(Obstacle::NothingToDo)?;
        let last = state.old.accesses.iter().rfind(touches_contents);
        let mut swaps = false;
        if !last.is_some_and(|last| last.op == first.op && self.works_in_place(&state, function.op(first.op))) {
            require(room > StateRoom::None && start != Start::Freed, Obstacle::RaisesPeak)?;
            require(function.value(new.root).ty().has_static_shape(), Obstacle::DynamicSize)?;
            let writer = function.op(first.op).ancestor_in(state.block).ok_or(Obstacle::TooCostly)?;
            swaps = last.is_some_and(|last| last.position >= live.slots(writer.id()).read);
            let is_run = state.least_rounds() > 0 || room == StateRoom::Always;
            require(is_run || (!swaps && start == Start::Own), Obstacle::RaisesPeak)?;
            let (all, old, new) = (live.slots(state.around.id()), &state.old.allocated, &new.allocated);
            let round = live.slots(exit.id()).read;
            let added = match swaps {
                true => [all.read + 1..new.start, old.end.min(round)..round, round + 1..all.write],
                false => [old.end.max(all.read + 1)..new.start, 0..0, 0..0],
            };
            self.make_room(&state, exit, added)?;
        }
        let (around, initial, frees) = (state.around.id(), state.initial, state.frees().map(OpRef::id).collect());
        let allocation = new.allocation.ok_or(Obstacle::NotPlainlyAllocated)?;
        Ok(FixedState { around, initial, start, allocation, exit: exit.id(), old: state.old.root, frees, swaps })
    }

    /// Whether `op`, the last to touch the old state and the first to touch the new, would do the same if they were one.
    fn works_in_place(&self, state: &State<'_>, op: OpRef<'_>) -> bool {
        let slots = self.live.slots(op.id());
        let [old, new] = [state.old, state.new].map(|buffer| buffer.accesses_in(slots.range()));
        let [write @ BufferAccess { kind: AccessKind::Write, operand: Some(output), .. }] = new else { return false };
        let is_in_step = |read: &BufferAccess| {
            let is_copy = |input| op.as_copy().is_some_and(|copy| (copy.source, copy.target) == (input, *output));
            let is_whole = read.op == op.id() && read.kind == AccessKind::Read && read.value == state.old.root;
            is_whole && read.operand.is_some_and(|input| is_copy(input) || op.can_overwrite(input, *output))
        };
        op.block() == Some(state.block) && write.value == state.new.root && old.iter().all(is_in_step)
    }

    /// Counts one more buffer of the state's size at `added`, unless some position then takes more than a round did.
    fn make_room(&mut self, state: &State<'_>, exit: OpRef<'_>, added: [Range<Position>; 3]) -> Result<(), Obstacle> {
        let (live, space) = (self.live, state.new.memory_space);
        let bytes = state.new.bytes.ok_or(Obstacle::DynamicSize)?.saturating_add(state.new.padding);
        let pressure = self.pressures.entry(space).or_insert_with(|| {
            let is_bounded =
                live.usage().claims().iter().all(|claim| claim.space != space || claim.unbounded.is_none());
            is_bounded.then(|| live.usage().pressure(|claim| claim.space == space))
        });
        let pressure = pressure.as_mut().ok_or(Obstacle::DynamicSize)?;
        let at = |op: OpRef<'_>| pressure.at(live.slots(op.id()).read);
        let limit =
            *self.limits.entry((exit.id(), space)).or_insert_with(|| state.block.ops().map(at).max().unwrap_or(0));
        let added = added.into_iter().filter(|positions| !positions.is_empty());
        require(added.clone().all(|it| pressure.max(it).saturating_add(bytes) <= limit), Obstacle::RaisesPeak)?;
        added.for_each(|positions| pressure.add(positions, bytes));
        Ok(())
    }
}

impl FixedState {
    /// Makes the changes.
    pub fn apply_all(function: &mut Rewriter<'_>, builders: &Builders, states: Vec<Self>) {
        let Some(builder) = builders.get::<dyn BufferBuilder>() else { return };
        let mut swapping = IndexMap::<OpId, Vec<Self>, FxBuildHasher>::default();
        for state in states {
            function.erase_all(&state.frees);
            let initial = function.op(state.around).operand(state.initial).id();
            if state.start != Start::Own {
                let own = state.allocate_like(function, builders, builder, initial);
                builder.copy(function, initial, own);
                if state.start == Start::Freed {
                    builder.free(function, initial);
                }
                function.set_operand(state.around, state.initial, own);
            }
            match state.swaps {
                true => swapping.entry(state.around).or_default().push(state),
                false => function.replace_op(state.allocation, &[state.old]),
            }
        }
        for (around, states) in swapping {
            let types: Vec<Type> = states.iter().map(|state| function.value(state.old).ty()).collect();
            let spare = |function: &Body, exit: OpId, position: usize| {
                let arguments = function.op(exit).block().expect("an exit is in a block").arguments();
                arguments.at(arguments.len() - states.len() + position).id()
            };
            let new = function.carry_more(around, &types, |function, sender, position| match &states[position] {
                state if sender == around => state.allocate_like(function, builders, builder, state.old),
                state if sender == state.exit => state.old,
                _ => spare(function, sender, position),
            });
            let results = function.op(new).results().ids();
            for (position, state) in states.iter().enumerate() {
                function.replace_op(state.allocation, &[spare(function, state.exit, position)]);
                builder.free(function.at(Place::After(new)), results[results.len() - states.len() + position]);
            }
        }
    }

    /// A buffer right before the loop that is like those of its rounds, with the dynamic sizes of `like`.
    fn allocate_like(
        &self,
        function: &mut Rewriter<'_>,
        builders: &Builders,
        builder: &dyn BufferBuilder,
        like: ValueId,
    ) -> ValueId {
        let (ty, alignment) = (function.value(like).ty(), function.op(self.allocation).alignment());
        function.at(Place::Before(self.around));
        let dynamic = (0..).zip(ty.shape().unwrap_or_default()).filter(|&(_, &size)| size == DYNAMIC);
        let size = |(dimension, _)| {
            let dimension = builders.index(function, Size::Static(dimension)).expect("a dialect has constants");
            builder.size_of(function, like, dimension)
        };
        let sizes: ValueList = dynamic.map(size).collect();
        builder.allocate(function, ty, &sizes, alignment)
    }
}
