//! Lists the claims of one function.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::callees::CallUsage;
use super::ownership::{Ends, Ownership};
use super::{Amounts, Claim, Duration, MemorySpace, Owner, Unbounded, Usage, is_arena};
use crate::interfaces::Resource;
use crate::ir::{Body, OpId, OpRef};
use crate::memory::{
    Behaviour, Buffer, Bytes, Count, LiveIntervals, Origin, Position, Repetitions, Summaries, padding,
};

/// The size of one instance.
type Size = Result<u64, Unbounded>;

/// An allocation that a buffer may hold.
#[derive(Clone, Copy)]
struct Holding {
    buffer: usize,
    space: MemorySpace,
    size: Size,
}

struct Lister<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    summaries: &'a Summaries,
    repetitions: Repetitions<'a>,
    usage: Usage,
}

impl Usage {
    pub(in crate::memory) fn new(function: &Body, live: &LiveIntervals, summaries: &Summaries) -> Self {
        let usage = Self { end: live.timeline().end(), ..Self::default() };
        let mut lister = Lister { function, live, summaries, repetitions: Repetitions::new(live.timeline()), usage };
        lister.add_heap();
        lister.add_stack_and_statics();
        lister.add_ops();
        lister.usage
    }
}

impl<'a> Lister<'a> {
    /// Adds a claim for `count` instances. If that is unknown, `why` makes the reason from the op that repeats.
    fn add(&mut self, claim: Claim, size: Size, count: Count, why: fn(OpId) -> Unbounded) {
        let instances = count.unwrap_or(1).max(1);
        let unbounded = size.err().or(count.err().filter(|_| size != Ok(0)).map(why));
        let buffer = claim.buffer().map(|buffer| &self.live.buffers()[buffer]);
        let is_own = |it: &&Buffer| matches!(it.origin, Some(Origin::Allocation(_))) && self.reallocated(it).is_none();
        let varying = buffer.filter(|it| it.bytes.is_none() && count.is_ok()).filter(is_own).and_then(|buffer| {
            let bytes = Bytes::of(self.function.value(buffer.root), self.live.shapes());
            matches!(bytes, Bytes::PerElement(..)).then_some((bytes, buffer.padding))
        });
        self.usage.claims.push(Claim {
            bytes: size.unwrap_or(0).saturating_mul(instances),
            instances,
            unbounded,
            varying,
            ..claim
        });
    }

    /// A claim that lasts for the whole call, and has no bytes yet.
    fn claim(&self, owner: Owner, duration: Duration, space: MemorySpace) -> Claim {
        Claim {
            owner,
            duration,
            space,
            positions: 0..self.usage.end,
            bytes: 0,
            instances: 1,
            unbounded: None,
            varying: None,
        }
    }

    /// Adds a claim for what is made at `start` by or before `op`, and may never be freed.
    fn add_leak(&mut self, owner: Owner, space: MemorySpace, size: Size, op: OpRef<'_>, start: Position) {
        let start = self.live.timeline().outermost_loop(start, 0).map_or(start, |cycle| *cycle.start());
        let claim = Claim { positions: start..self.usage.end, ..self.claim(owner, Duration::Leaked, space) };
        let count = self.repetitions.of(op).in_all;
        self.add(claim, size, count, Unbounded::Leaks);
    }

    fn callee(&self, op: OpRef<'_>) -> Option<&'a CallUsage> {
        self.summaries.usages.as_ref()?.of(op.call()?.callee?)
    }

    /// What `buffer` may be a new heap allocation of. An op that doesn't say where its result comes from may make it.
    fn allocation(&self, buffer: &Buffer, all: &mut Vec<Holding>) {
        let (root, space) = (self.function.value(buffer.root), buffer.memory_space);
        let Some(op) = root.defining_op() else { return };
        let mut hold = |space, size| all.push(Holding { buffer: buffer.index, space, size });
        let is_unexplained = || root.ty().is_memref() && self.live.behaviour(op.id()).contains(Behaviour::UNDECLARED);
        match (buffer.origin, self.callee(op)) {
            (Some(Origin::Allocation(Resource::Heap)), _) => {
                hold(space, Unbounded::check(root, self.live.shapes(), buffer.padding))
            }
            (_, Some(callee)) => {
                let returned = callee.returned.iter().filter(|returned| returned.0 == root.index());
                returned.for_each(|&(_, space, bytes)| hold(space, Ok(bytes)));
            }
            (Some(origin @ (Origin::Call | Origin::Unknown)), None) if origin == Origin::Call || is_unexplained() => {
                let alignment = op.attribute("alignment").and_then(|bytes| u64::try_from(bytes.as_int()?).ok());
                hold(space, Unbounded::check(root, self.live.shapes(), padding(root.ty(), alignment)));
            }
            _ => {}
        }
    }

    fn add_heap(&mut self) {
        let (buffers, mut holdings) = (self.live.buffers(), Vec::new());
        buffers.iter().for_each(|buffer| self.allocation(buffer, &mut holdings));
        if holdings.is_empty() {
            return;
        }
        let mut ownership = Ownership::new(self.function, self.live);
        let mut ends: Vec<Option<Option<Ends>>> = buffers.iter().map(|_| None).collect();
        for holding in &holdings {
            ends[holding.buffer] = ownership.ends_by_name(&buffers[holding.buffer]).map(Some);
        }
        let kept = self.kept_by_reallocations(&holdings);
        if !kept.is_empty() || holdings.iter().any(|holding| ends[holding.buffer].is_none()) {
            ownership.follow(holdings.iter().map(|it| it.buffer).filter(|&buffer| ends[buffer].is_none()));
            holdings = spread(holdings, |buffer| {
                let holder = &buffers[buffer];
                let settle = || ownership.ends_by_name(holder).or_else(|| ownership.ends_with_handovers(holder));
                let receivers = ends[buffer].get_or_insert_with(settle).iter().flat_map(|ends| &ends.receivers);
                receivers.chain(kept.get(&buffer).into_iter().flatten()).copied().collect()
            });
        }
        for holding in holdings {
            self.add_holding(holding, ends[holding.buffer].as_ref().and_then(Option::as_ref));
        }
    }

    /// For each buffer, those that a reallocation makes of it. One that shrinks may keep all of its memory.
    fn kept_by_reallocations(&self, holdings: &[Holding]) -> FxHashMap<usize, Vec<usize>> {
        let mut kept: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for result in holdings.iter().map(|holding| &self.live.buffers()[holding.buffer]) {
            self.reallocated(result)
                .into_iter()
                .for_each(|source| kept.entry(source.index).or_default().push(result.index));
        }
        kept
    }

    /// The buffer whose memory the op that makes `result` either frees or gives back.
    fn reallocated(&self, result: &Buffer) -> Option<&'a Buffer> {
        result.allocation.filter(|&op| result.is_on_heap() && self.live.behaviour(op).contains(Behaviour::FREES))?;
        self.live.buffer_of(*self.live.flow().sources(result.root).first()?)
    }

    fn add_holding(&mut self, Holding { buffer, space, size }: Holding, ends: Option<&Ends>) {
        let (owner, buffer) = (Owner::Buffer(buffer), &self.live.buffers()[buffer]);
        let root = self.function.value(buffer.root);
        let Some(op) = root.defining_op().or_else(|| root.block()?.first()) else { return };
        let slots = self.live.slots(op.id());
        // It goes by the size of the view that it is given, which may be less than that of its buffer.
        let shrinks = |source: &Buffer| {
            let given =
                self.live.flow().sources(buffer.root).first().and_then(|&it| self.function.value(it).byte_size());
            [given, source.bytes].into_iter().all(|old| old.zip(buffer.bytes).is_some_and(|(old, new)| new <= old))
        };
        let start = match self.reallocated(buffer) {
            Some(source) if shrinks(source) && source.origin.is_some() => slots.write + 1,
            None if buffer.origin.is_none() && root.defining_op().is_some() => slots.write,
            _ => slots.read,
        };
        let Some(ends) = ends else { return self.add_leak(owner, space, size, op, start.min(self.usage.end - 1)) };
        // A path to an end may go round a loop that starts later, or to a block that is written after it.
        let cycle = self.live.timeline().outermost_loop(ends.until.max(1) - 1, slots.read.max(start.saturating_sub(1)));
        let until = cycle.map_or(ends.until, |cycle| cycle.end() + 1).max(start + 1);
        let until = if ends.results.is_empty() { until } else { self.usage.end };
        let claim = Claim { positions: start..until, ..self.claim(owner, Duration::Temporary, space) };
        let count = self.repetitions.of(op).at_once;
        self.add(claim, size, count, Unbounded::Threads);
        self.usage.returned.extend(ends.results.iter().map(|&result| (result, space, size.unwrap_or(0))));
    }

    fn add_stack_and_statics(&mut self) {
        let (declared, mut named) = (&self.summaries.declared, (FxHashSet::default(), Amounts::default()));
        for buffer in self.live.buffers() {
            let (root, owner, space) =
                (self.function.value(buffer.root), Owner::Buffer(buffer.index), buffer.memory_space);
            let (duration, count) = match (buffer.origin, root.defining_op()) {
                (Some(Origin::Allocation(Resource::Stack)), Some(op)) => {
                    (Duration::Frame, self.repetitions.of(op).on_stack)
                }
                (Some(Origin::Global(name)), _) if !buffer.constant && named.0.insert(name) => {
                    named.1.add(space, declared.variables.get(&name).copied().unwrap_or(0));
                    (Duration::Static, Ok(1))
                }
                (Some(Origin::Argument(_)), _) if is_arena(root) => (Duration::Static, Ok(1)),
                _ => continue,
            };
            self.add(
                self.claim(owner, duration, space),
                Unbounded::check(root, self.live.shapes(), 0),
                count,
                Unbounded::StackGrows,
            );
        }
        for (space, all) in declared.variable_bytes.iter().filter(|&(space, all)| all > named.1.of(space)) {
            let claim = self.claim(Owner::OtherGlobals, Duration::Static, space);
            self.usage.claims.push(Claim { bytes: all - named.1.of(space), ..claim });
        }
    }

    /// Adds what ops take that no buffer names.
    fn add_ops(&mut self) {
        let behaviours = &self.live.flow().behaviours;
        if let Some(op) = behaviours.first_tensor() {
            self.add_at(self.function.op(op), None, Err(Unbounded::Tensor));
        }
        behaviours.scratch().iter().for_each(|&(op, bytes)| self.add_at(self.function.op(op), None, Ok(bytes)));
        let weighs_calls = self.summaries.usages.is_some() && behaviours.all().contains(Behaviour::UNDECLARED);
        if !weighs_calls && !behaviours.all().contains(Behaviour::USES_STACK) {
            return;
        }
        let (mut frames, mut callees) = (Amounts::default(), FxHashSet::default());
        for op in self.function.root().walk().skip(1) {
            self.add_descriptor(op);
            let Some(call) = op.call().filter(|_| weighs_calls) else { continue };
            match self.callee(op) {
                Some(callee) => {
                    self.add_call(op, callee);
                    let stack = callee.stack.iter().filter(|_| !callees.contains(&call.callee));
                    stack.for_each(|(space, bytes)| frames.add(space, bytes));
                    callees.insert(call.callee);
                }
                None if self.summaries.launches_allocations(op) => {
                    self.add_at(op, None, Err(Unbounded::Threads(op.id())))
                }
                None if self.summaries.calls_external(op) || op.launched_kernel().is_some() => {}
                None => self.add_at(op, None, Err(Unbounded::UnknownCallee)),
            }
        }
        for (space, bytes) in frames.iter() {
            let most = self.summaries.usages.as_ref().map_or(bytes, |usages| usages.frames.of(space));
            self.usage
                .claims
                .push(Claim { bytes: bytes.min(most), ..self.claim(Owner::CalleeFrames, Duration::Frame, space) });
        }
    }

    /// Adds a claim for as long as `op` runs.
    fn add_at(&mut self, op: OpRef<'_>, space: MemorySpace, size: Size) {
        let claim = self.claim(Owner::Op(op.id()), Duration::Temporary, space);
        let count = self.repetitions.of(op).at_once;
        self.add(Claim { positions: self.live.slots(op.id()).range(), ..claim }, size, count, Unbounded::Threads);
    }

    fn add_call(&mut self, op: OpRef<'_>, callee: &CallUsage) {
        let (owner, start) = (Owner::Op(op.id()), self.live.slots(op.id()).read);
        let mut lasting = callee.leaked.clone();
        callee.leaked.iter().for_each(|(space, bytes)| self.add_leak(owner, space, Ok(bytes), op, start));
        // The results and the leaks have claims of their own, which start with the call.
        for &(result, space, bytes) in &callee.returned {
            let is_claimed = op.results().get(result).is_some_and(|it| self.live.buffer_of(it.id()).is_some());
            lasting.add(space, if is_claimed { bytes } else { 0 });
        }
        let mut passing = Amounts::default();
        callee.heap.iter().for_each(|(space, bytes)| passing.add(space, bytes.saturating_sub(lasting.of(space))));
        if self.repetitions.of(op).at_once != Ok(1) {
            callee.stack.iter().for_each(|(space, bytes)| passing.add(space, bytes));
        }
        passing.iter().for_each(|(space, bytes)| self.add_at(op, space, Ok(bytes)));
        callee.unbounded.iter().for_each(|&(space, why)| self.add_at(op, space, Err(why)));
    }

    /// A descriptor is part of the frame, like a spilled value, unless a loop makes a new one each time.
    fn add_descriptor(&mut self, op: OpRef<'_>) {
        let makes_one = op.regions().len() == 0 && op.results().types().any(|ty| ty.is_unranked_memref());
        let count = if makes_one { self.repetitions.of(op).on_stack } else { Ok(1) };
        if count != Ok(1) {
            // Two pointers, an offset, and a size and a stride for each dimension, in a slot of whole 16 bytes.
            let rank = op.operands().first().filter(|_| op.call().is_none()).and_then(|source| source.ty().rank());
            let size = rank.map(|rank| 16 * (2 + rank as u64)).ok_or(Unbounded::UnknownSize);
            self.add(self.claim(Owner::Op(op.id()), Duration::Frame, None), size, count, Unbounded::StackGrows);
        }
    }
}

/// What each buffer may hold, if each of `allocations` may go wherever `receivers` leads: the largest, in each space.
fn spread(mut allocations: Vec<Holding>, mut receivers: impl FnMut(usize) -> Vec<usize>) -> Vec<Holding> {
    allocations.sort_by_key(|holding| Reverse(holding.size.unwrap_or(u64::MAX)));
    let (mut seen, mut holdings) = (FxHashSet::default(), Vec::new());
    for allocation in allocations {
        let mut pending = vec![allocation.buffer];
        while let Some(buffer) = pending.pop() {
            if seen.insert((buffer, allocation.space)) {
                holdings.push(Holding { buffer, ..allocation });
                pending.extend(receivers(buffer));
            }
        }
    }
    holdings.sort_by_key(|holding| holding.buffer);
    holdings
}
