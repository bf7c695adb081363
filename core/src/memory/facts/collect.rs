//! Gathers the buffers of a function and their accesses, in one sweep.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    AccessKind, Buffer, BufferAccess, Class, Footprint, Interval, LiveIntervals, Position, SHARED, Slots, Timeline,
};
use crate::interfaces::{Effect, EffectKind, Extent, Loop, Resource, Target, ViewKind};
use crate::ir::{Body, Ident, MemRefType, OpRef, Table, ValueRef};
use crate::memory::contents::{intervals, sweeping_nest};
use crate::memory::footprints::Placement;
use crate::memory::{Access, BufferFlow, Escape, Origin, Summaries};

pub(super) fn collect(function: &Body, flow: &BufferFlow, summaries: &Summaries) -> LiveIntervals {
    let live = LiveIntervals {
        timeline: Timeline::new(function, summaries),
        buffers: Vec::new(),
        names: Table::sized(None, function.value_capacity()),
        placements: Vec::new(),
        classes: vec![Class::default()],
        exits: Vec::new(),
        stack_resets: Vec::new(),
    };
    let mut collector =
        Collector { live, function, flow, summaries, exits: Vec::new(), parallel_loops: Vec::new(), named: Vec::new() };
    flow.origins().for_each(|(root, _)| _ = collector.name(function.value(root)));
    for position in 1..collector.live.timeline.end() {
        let op = collector.live.timeline.op_at(position);
        if collector.live.timeline.slots(op).read == position {
            collector.visit(function.op(op));
        }
    }
    collector.form_classes();
    collector.finish()
}

struct Collector<'a> {
    live: LiveIntervals,
    function: &'a Body,
    flow: &'a BufferFlow,
    summaries: &'a Summaries,
    exits: Vec<OpRef<'a>>,
    parallel_loops: Vec<Slots>,
    /// Which operands of the current op are accounted for.
    named: Vec<bool>,
}

fn kinds(access: Access) -> impl Iterator<Item = AccessKind> {
    let all = [(access.read, AccessKind::Read), (access.write, AccessKind::Write), (access.free, AccessKind::Free)];
    all.into_iter().filter_map(|(happens, kind)| happens.then_some(kind))
}

fn size_of_buffer(value: ValueRef<'_>) -> Option<u64> {
    value.ty().is_memref().then(|| value.ty().byte_size()).flatten()
}

/// Finds the representative of `node` in a union-find forest.
fn leader(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

impl<'a> Collector<'a> {
    /// The buffer and the placement of `value`, which becomes a buffer if it is not known as a view.
    fn name(&mut self, value: ValueRef<'_>) -> (usize, usize) {
        if let Some((buffer, placement)) = self.live.names[value.id()] {
            return (buffer as usize, placement as usize);
        }
        let (origin, index) = (self.flow.origin(value.id()), self.live.buffers.len());
        let allocation = value.defining_op().filter(|_| matches!(origin, Some(Origin::Allocation(_) | Origin::Call)));
        let bytes = size_of_buffer(value).map(|own| own.max(allocation.map_or(0, |op| self.bytes_kept(op, value))));
        self.live.buffers.push(Buffer {
            index,
            root: value.id(),
            origin,
            allocation: allocation.map(OpRef::id),
            bytes,
            alignment: allocation.and_then(OpRef::alignment),
            memory_space: value.ty().memory_space(),
            escape: self.flow.escape(value.id()),
            views: SmallVec::new(),
            accesses: Vec::new(),
            intervals: SmallVec::new(),
            allocated: 0..0,
            exclusive: allocation.is_some_and(|op| !self.live.timeline.is_erratic(op.id())),
            reinterpreted: false,
            constant: matches!(origin, Some(Origin::Global(name)) if self.summaries.is_constant(name)),
            class: SHARED,
        });
        (index, self.place(value, index, Placement::of_root(value.ty())))
    }

    /// The size of the largest operand that `allocation` may give back as `result`, as a reallocation that shrinks does.
    fn bytes_kept(&self, allocation: OpRef<'_>, result: ValueRef<'_>) -> u64 {
        let sources = allocation.aliases().filter(|alias| alias.result == result);
        let sizes = sources.map(|alias| allocation.operand(alias.operand)).filter_map(|source| {
            let named = self.live.names[source.id()].and_then(|(buffer, _)| self.live.buffers[buffer as usize].bytes);
            named.or_else(|| size_of_buffer(source))
        });
        sizes.max().unwrap_or(0)
    }

    fn place(&mut self, value: ValueRef<'_>, buffer: usize, placement: Placement) -> usize {
        self.live.names[value.id()] = Some((buffer as u32, self.live.placements.len() as u32));
        self.live.placements.push(placement);
        self.live.placements.len() - 1
    }

    fn visit(&mut self, op: OpRef<'a>) {
        self.named.clear();
        self.named.resize(op.operands().len(), false);
        match op.effects() {
            Some(effects) => effects.iter().for_each(|effect| self.add_effect(op, effect)),
            None => self.add_call(op),
        }
        self.add_views(op);
        if op.regions().len() != 0 && op.interface::<Loop>().is_some_and(|each| each.parallel) {
            self.parallel_loops.push(self.live.timeline.slots(op.id()));
        }
        let is_exit = op.next().is_none() && op.successors().len() == 0 && op.parent() == Some(self.function.root());
        self.exits.extend(is_exit.then_some(op));
        for (index, value) in op.operands().enumerate().filter(|(_, value)| value.ty().may_hold_buffer()) {
            if is_exit || !self.named[index] {
                let kind = if is_exit { AccessKind::Read } else { AccessKind::Inspect };
                self.add(op, value, Some(index), kind).certain = true;
            }
        }
    }

    /// Records that `op` may do `kind` to all of `value`.
    fn add(
        &mut self,
        op: OpRef<'_>,
        value: ValueRef<'_>,
        operand: Option<usize>,
        kind: AccessKind,
    ) -> &mut BufferAccess {
        let (buffer, placement) = self.name(value);
        operand.into_iter().for_each(|index| self.named[index] = true);
        let buffer = &mut self.live.buffers[buffer];
        // Such a promise counts on where the allocator happens to put the buffer, and no other place need keep it.
        buffer.reinterpreted |=
            buffer.allocation.is_some() && buffer.alignment.is_none() && operand.is_some() && op.promises_alignment();
        let (op, value) = (op.id(), value.id());
        let (position, footprint) =
            (kind.slot(self.live.timeline.slots(op)), &self.live.placements[placement].footprint);
        buffer.exclusive &= !self.live.timeline.is_erratic(op);
        let footprint = footprint.clone();
        buffer.accesses.push(BufferAccess {
            op,
            position,
            value,
            operand,
            kind,
            certain: false,
            footprint,
            overwrites: None,
        });
        buffer.accesses.last_mut().expect("one was just added")
    }

    fn add_shared(&mut self, op: OpRef<'_>, access: Access) {
        let slots = self.live.timeline.slots(op.id());
        kinds(access).for_each(|kind| self.live.classes[SHARED].record(kind, kind.slot(slots)));
    }

    fn add_effect(&mut self, op: OpRef<'_>, effect: &Effect) {
        let Some(kind) = kinds(effect.kind.into()).next().filter(|_| effect.resource != Resource::Outside) else {
            return;
        };
        let Some(value) = effect.value(op) else { return self.add_shared(op, effect.kind.into()) };
        let operand = if let Target::Operand(index) = effect.target { Some(index) } else { None };
        let (buffer, placement) = self.name(value);
        let (root, placement) = (self.function.value(self.live.buffers[buffer].root), &self.live.placements[placement]);
        let window = operand.filter(|_| effect.extent == Extent::Known).and_then(|index| op.accessed_window(index));
        let footprint = match (effect.extent, &window) {
            (Extent::Whole, _) => placement.footprint.clone(),
            (_, Some(window)) => placement.select(window, root, value),
            (_, None) => placement.footprint.part(),
        };
        let overwrites = match (&footprint, window) {
            _ if effect.kind != EffectKind::Write || !effect.certain => None,
            (Footprint::Whole, _) => Some(op.id()),
            (_, Some(window)) if placement.footprint == Footprint::Whole && !self.live.timeline.is_erratic(op.id()) => {
                sweeping_nest(op, &window, value, &self.live.timeline)
            }
            _ => None,
        };
        let access = self.add(op, value, operand, kind);
        (access.certain, access.footprint, access.overwrites) = (effect.certain, footprint, overwrites);
    }

    /// An op that declares no effects does what the summary of its callee says, or else anything.
    fn add_call(&mut self, op: OpRef<'a>) {
        self.live.stack_resets.extend(op.call().is_none().then(|| self.live.timeline.slots(op.id()).read));
        let callee = self.summaries.callee(op).zip(op.call());
        // Unknown code may unwind to the caller, which then sees even the arguments that alias nothing.
        let may_unwind = callee.as_ref().is_none_or(|(callee, _)| callee.observable && callee.others == Access::ALL);
        self.exits.extend(may_unwind.then_some(op));
        self.add_shared(op, callee.as_ref().map_or(Access::ALL, |(callee, _)| callee.others));
        for (index, value) in op.operands().enumerate().filter(|(_, value)| value.ty().may_hold_buffer()) {
            let summary = callee
                .as_ref()
                .and_then(|(callee, call)| callee.arguments.get(index.checked_sub(call.arguments.start)?));
            let reinterpreted = summary.is_none_or(|summary| summary.reinterpreted);
            let (buffer, _) = self.name(value);
            self.live.buffers[buffer].reinterpreted |= reinterpreted;
            for kind in kinds(summary.map_or(Access::ALL, |summary| summary.access)) {
                let access = self.add(op, value, Some(index), kind);
                access.footprint = if reinterpreted { Footprint::Anywhere } else { access.footprint.part() };
            }
        }
        // A buffer that the callee made arrives with contents.
        for result in op.results() {
            if self.flow.origin(result.id()) == Some(Origin::Call) {
                self.add(op, result, None, AccessKind::Write);
            }
        }
    }

    fn add_views(&mut self, op: OpRef<'_>) {
        for alias in op.aliases() {
            let (source, view) = (op.operand(alias.operand), alias.result);
            // Where a use may come before its definition, the view may already count as a buffer of its own.
            let Some(kind) = alias.kind().filter(|_| source.ty().may_hold_buffer()) else { continue };
            let (index, placement) = self.name(source);
            if self.live.names[view.id()].is_some() {
                continue;
            }
            self.named[alias.operand] = true;
            let buffer = &mut self.live.buffers[index];
            buffer.views.push(view.id());
            buffer.reinterpreted |= kind == ViewKind::Reinterpret;
            buffer.exclusive &= !self.live.timeline.is_erratic(op.id());
            let root = self.function.value(buffer.root);
            let placement = self.live.placements[placement].through(&kind, root, source, view.ty());
            self.place(view, index, placement);
        }
    }

    /// Whether memory that the function doesn't name may be `buffer`'s too.
    fn is_shared(&self, buffer: &Buffer) -> bool {
        buffer.escape == Escape::Captured
            || match buffer.origin {
                Some(Origin::Argument(at)) => self.function.root().argument_attribute(at, "llvm.noalias").is_none(),
                Some(Origin::Global(_)) => !buffer.constant,
                Some(Origin::Unknown) => true,
                Some(Origin::Allocation(_) | Origin::Call) | None => false,
            }
    }

    /// For each position, where the innermost parallel loop around it starts that holds an unknown op, or else 0.
    /// Empty if there is no such loop.
    fn synchronised_since(&self) -> Vec<Position> {
        let unknown = &self.live.stack_resets;
        let holds_unknown = |slots: &Slots| {
            unknown.get(unknown.partition_point(|&each| each < slots.read)).is_some_and(|&next| slots.contains(next))
        };
        let mut loops = self.parallel_loops.iter().copied().filter(holds_unknown).peekable();
        let end = if loops.peek().is_some() { self.live.timeline.end() } else { 0 };
        let mut open: Vec<Slots> = Vec::new();
        let innermost = |position| {
            while open.pop_if(|slots| slots.write < position).is_some() {}
            open.extend(loops.next_if(|slots| slots.read == position));
            open.last().map_or(0, |slots| slots.read)
        };
        (0..end).map(innermost).collect()
    }

    /// Whether iterations of a parallel loop have `buffer` in common and may wait for each other, as at a barrier.
    /// The op that waits then stands for all that the other iterations do to it.
    fn is_shared_by_iterations(&self, buffer: &Buffer, synchronised_since: &[Position]) -> bool {
        if synchronised_since.is_empty() || buffer.constant {
            return false;
        }
        let birth = buffer.allocation.map_or(0, |op| self.live.timeline.slots(op).read);
        buffer.accesses.iter().any(|access| synchronised_since[access.position as usize] > birth)
    }

    /// Joins the buffers that may share memory. Buffer `i` is node `i + 1`, and node 0 is all shared memory.
    fn form_classes(&mut self) {
        let mut links = Vec::new();
        let mut globals: FxHashMap<Ident, usize> = FxHashMap::default();
        let (since, mut index) = (self.synchronised_since(), 0);
        while let Some(buffer) = self.live.buffers.get(index) {
            let is_shared = self.is_shared(buffer) || self.is_shared_by_iterations(buffer, &since);
            links.extend(is_shared.then_some((SHARED, index + 1)));
            if let Some(Origin::Global(name)) = buffer.origin {
                links.push((*globals.entry(name).or_insert(index + 1), index + 1));
            }
            let flow = self.flow;
            let targets: SmallVec<[_; 8]> = buffer.values().flat_map(|value| flow.targets(value)).collect();
            for &target in targets {
                let (other, _) = self.name(self.function.value(target));
                // A value that flows back into itself stands for its earlier instances.
                let is_root = self.live.buffers[other].root == target;
                links.extend((other != index || is_root).then_some((index + 1, other + 1)));
            }
            index += 1;
        }
        let mut parents: Vec<usize> = (0..=index).collect();
        for (left, right) in links {
            for node in [left, right].into_iter().filter(|&node| node != SHARED) {
                self.live.buffers[node - 1].exclusive = false;
            }
            let (left, right) = (leader(&mut parents, left), leader(&mut parents, right));
            parents[left.max(right)] = left.min(right);
        }
        self.live.classes.resize_with(index + 1, Class::default);
        self.live.buffers.iter_mut().for_each(|buffer| buffer.class = leader(&mut parents, buffer.index + 1));
    }

    fn finish(self) -> LiveIntervals {
        let LiveIntervals { timeline, mut buffers, names, placements, mut classes, stack_resets, .. } = self.live;
        for buffer in &mut buffers {
            buffer.accesses.sort_by_key(|access| access.position);
            buffer.accesses.iter().for_each(|access| classes[buffer.class].record(access.kind, access.position));
            classes[buffer.class].outlives |= matches!(buffer.origin, Some(Origin::Argument(_)));
            classes[buffer.class].on_stack |= buffer.origin == Some(Origin::Allocation(Resource::Stack));
        }
        classes[SHARED].outlives = true;
        classes.iter_mut().for_each(Class::sort);
        let mut exits: Vec<_> = self.exits.iter().map(|exit| timeline.slots(exit.id()).read).collect();
        exits.sort_unstable();

        for buffer in &mut buffers {
            if buffer.reinterpreted && !is_whole_allocation(buffer, self.function) {
                // The bytes between and beyond its elements can be seen, and no write of the elements covers them.
                buffer.accesses.iter_mut().for_each(|access| access.overwrites = None);
            }
            let birth = buffer.allocation.map(|op| timeline.slots(op));
            buffer.intervals = match birth.filter(|_| buffer.exclusive) {
                Some(birth) => intervals(buffer, birth.read, self.function, &timeline),
                None => [Interval { start: 0, end: timeline.end() - 1, overwriter: None }].into(),
            };
            if let Some(birth) = birth {
                buffer.allocated = allocated(buffer, birth.read, &classes[buffer.class], &timeline);
                // Memory that is kept passes from the source to the result, and must not count twice.
                if buffer.bytes > size_of_buffer(self.function.value(buffer.root))
                    && buffer.allocated.start == birth.read
                {
                    buffer.allocated.start = buffer.allocated.end.min(birth.write + 1);
                }
            }
        }
        LiveIntervals { timeline, buffers, names, placements, classes, exits, stack_resets }
    }
}

/// Whether the elements of `buffer` are all the bytes behind it. One from elsewhere may be a view of something larger.
fn is_whole_allocation(buffer: &Buffer, function: &Body) -> bool {
    let is_dense = function.value(buffer.root).ty().as_memref().is_some_and(MemRefType::has_identity_layout);
    is_dense && matches!(buffer.origin, Some(Origin::Allocation(_)))
}

/// A buffer that is not surely freed by name lasts until the last free of anything that it may be.
fn allocated(buffer: &Buffer, birth: Position, class: &Class, timeline: &Timeline) -> Range<Position> {
    if buffer.origin == Some(Origin::Allocation(Resource::Stack)) {
        return 0..timeline.end();
    }
    let by_name =
        buffer.accesses_of(AccessKind::Free).next_back().filter(|free| free.certain).map(|free| free.position);
    let last_free = by_name.or(class.frees.last().copied()).filter(|&free| free > birth && !buffer.is_returned());
    let end = last_free.map(|free| timeline.outermost_loop(free, birth).map_or(free, |cycle| *cycle.end()) + 1);
    birth..end.unwrap_or(timeline.end())
}
