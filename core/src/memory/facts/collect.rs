//! Gathers the buffers of a function and their accesses, in one sweep.

use std::rc::Rc;

use smallvec::SmallVec;

use super::classes::form_classes;
use super::{AccessKind, Behaviour, Behaviours, Buffer, BufferAccess, Class, Interval, LiveIntervals, SHARED};
use crate::interfaces::{Effect, EffectKind, Extent, Resource, Target, ViewKind};
use crate::ir::{Body, MemRefType, OpRef, Table, ValueId, ValueRef};
use crate::memory::contents::{intervals, sweeping_nest};
use crate::memory::footprints::Placement;
use crate::memory::{
    Access, BufferFlow, Footprint, Origin, Position, Shapes, Slots, Summaries, Timeline, Usage, padding,
};

pub(super) fn collect(function: &Body, flow: Rc<BufferFlow>, summaries: &Summaries) -> LiveIntervals {
    let roots = flow.origins().count();
    let live = LiveIntervals {
        flow: flow.clone(),
        timeline: Timeline::new(function, flow.behaviours.jumps_back()),
        buffers: Vec::with_capacity(roots),
        names: Table::sized(None, function.value_capacity()),
        placements: Vec::with_capacity(2 * roots),
        classes: vec![Class::default()],
        exits: Vec::new(),
        stack_resets: Vec::new(),
        synchronizations: Vec::new(),
        usage: Usage::default(),
        shapes: Shapes::default(),
    };
    let (threaded, waits, named) = Default::default();
    let mut collector =
        Collector { live, function, flow: &flow, behaviours: &flow.behaviours, summaries, threaded, waits, named };
    flow.origins().for_each(|(root, _)| _ = collector.name(function.value(root)));
    // An exit reads all that the caller sees, even if it names nothing.
    let exits = function.root().local_regions().flat_map(|region| region.blocks()).filter_map(|block| block.last());
    let inert_exits = exits.map(OpRef::id).filter(|&op| flow.behaviours.is_inert(op));
    let mut ops: Vec<_> = flow.behaviours.active().iter().map(|&(op, _)| op).chain(inert_exits).collect();
    ops.sort_by_key(|&op| collector.live.timeline.slots(op).read);
    ops.into_iter().for_each(|op| collector.visit(function.op(op)));
    collector.name_receivers();
    form_classes(&mut collector.live, function, &collector.threaded, &collector.waits);
    collector.finish()
}

struct Collector<'a> {
    live: LiveIntervals,
    function: &'a Body,
    flow: &'a BufferFlow,
    behaviours: &'a Behaviours,
    summaries: &'a Summaries,
    /// The ops whose regions run on several threads, in order.
    threaded: Vec<Slots>,
    /// The ops that may wait for another thread, in order.
    waits: Vec<Position>,
    /// Which operands of the current op are accounted for.
    named: Vec<bool>,
}

fn kinds(access: Access) -> impl Iterator<Item = AccessKind> {
    let all = [(access.read, AccessKind::Read), (access.write, AccessKind::Write), (access.free, AccessKind::Free)];
    all.into_iter().filter_map(|(happens, kind)| happens.then_some(kind))
}

impl<'a> Collector<'a> {
    /// The buffer and the placement of `value`, which becomes a buffer if it is not known as a view.
    fn name(&mut self, value: ValueRef<'_>) -> (usize, usize) {
        if let Some((buffer, placement)) = self.live.names[value.id()] {
            return (buffer as usize, placement as usize);
        }
        let (origin, index) = (self.flow.origin(value.id()), self.live.buffers.len());
        let allocation = value.defining_op().filter(|_| matches!(origin, Some(Origin::Allocation(_) | Origin::Call)));
        let (ty, alignment) = (value.ty(), allocation.and_then(OpRef::alignment));
        self.live.buffers.push(Buffer {
            index,
            root: value.id(),
            origin,
            allocation: allocation.map(OpRef::id),
            bytes: ty.is_memref().then(|| value.byte_size()).flatten(),
            padding: if origin == Some(Origin::Allocation(Resource::Heap)) { padding(ty, alignment) } else { 0 },
            allocator: self.flow.allocator(value.id()),
            alignment,
            memory_space: value.ty().memory_space(),
            escape: self.flow.escape(value.id()),
            views: SmallVec::new(),
            accesses: Vec::new(),
            intervals: SmallVec::new(),
            allocated: 0..0,
            exclusive: allocation.is_some_and(|op| !self.live.timeline.is_unordered(op.id())),
            reinterpreted: false,
            shared_by_threads: false,
            receives_tensor: false,
            constant: matches!(origin, Some(Origin::Global(name)) if self.summaries.is_constant(name)),
            class: SHARED,
        });
        (index, self.place(value, index, Placement::of_root(value.ty())))
    }

    fn place(&mut self, value: ValueRef<'_>, buffer: usize, placement: Placement) -> usize {
        self.live.names[value.id()] = Some((buffer as u32, self.live.placements.len() as u32));
        self.live.placements.push(placement);
        self.live.placements.len() - 1
    }

    fn visit(&mut self, op: OpRef<'a>) {
        let (behaviour, slots) = (self.behaviours.of(op.id()), self.live.timeline.slots(op.id()));
        let is_exit = op.next().is_none() && op.successors().len() == 0 && op.parent() == Some(self.function.root());
        if is_exit || !behaviour.is_empty() {
            self.add_unnamed(behaviour, slots, is_exit);
        }
        self.threaded.extend(op.has_threads().then_some(slots));
        self.named.clear();
        self.named.resize(op.operands().len(), false);
        match self.behaviours.effects(op.id()) {
            Some(effects) => effects.iter().for_each(|effect| self.add_effect(op, effect)),
            None => self.add_call(op),
        }
        if op.declares_aliases() {
            self.add_views(op);
        }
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
        buffer.receives_tensor |= self.behaviours.of(op).contains(Behaviour::READS_TENSORS);
        let (position, footprint) =
            (kind.slot(self.live.timeline.slots(op)), &self.live.placements[placement].footprint);
        buffer.exclusive &= !self.live.timeline.is_unordered(op);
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

    /// Records what the op at `slots` may do to memory that it doesn't name.
    fn add_unnamed(&mut self, behaviour: Behaviour, slots: Slots, is_exit: bool) {
        let at = |flags: Behaviour| behaviour.intersects(flags).then_some(slots.read);
        kinds(behaviour.others()).for_each(|kind| self.live.classes[SHARED].record(kind, kind.slot(slots)));
        self.live.exits.extend(at(Behaviour::UNWINDS | Behaviour::SYNCHRONIZES).or(is_exit.then_some(slots.read)));
        self.live.stack_resets.extend(at(Behaviour::RESETS_STACK));
        self.live.synchronizations.extend(at(Behaviour::SYNCHRONIZES));
        self.waits.extend(at(Behaviour::MAY_SYNCHRONIZE));
    }

    fn add_effect(&mut self, op: OpRef<'_>, effect: &Effect) {
        let Some(kind) = kinds(effect.kind.into()).next().filter(|_| effect.resource != Resource::Outside) else {
            return;
        };
        let Some(value) = effect.value(op) else { return };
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
            (_, Some(window))
                if placement.footprint == Footprint::Whole && !self.live.timeline.is_unordered(op.id()) =>
            {
                sweeping_nest(op, &window, value, &self.live.timeline)
            }
            _ => None,
        };
        let access = self.add(op, value, operand, kind);
        (access.certain, access.footprint, access.overwrites) = (effect.certain, footprint, overwrites);
    }

    /// An op that declares no effects does what the summary of its callee says, or else anything.
    fn add_call(&mut self, op: OpRef<'a>) {
        let callee = self.summaries.callee(op).zip(op.call());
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
            buffer.exclusive &= !self.live.timeline.is_unordered(op.id());
            let root = self.function.value(buffer.root);
            let placement = self.live.placements[placement].through(&kind, root, source, view.ty());
            self.place(view, index, placement);
        }
    }

    /// Makes a buffer of each value that stands for others, even if nothing uses it.
    fn name_receivers(&mut self) {
        let (flow, mut index) = (self.flow, 0);
        while let Some(buffer) = self.live.buffers.get(index) {
            let targets: SmallVec<[&ValueId; 8]> = buffer.values().flat_map(|value| flow.targets(value)).collect();
            targets.into_iter().for_each(|&target| _ = self.name(self.function.value(target)));
            index += 1;
        }
    }

    fn finish(mut self) -> LiveIntervals {
        let LiveIntervals { timeline, buffers, classes, .. } = &mut self.live;
        for buffer in buffers.iter_mut() {
            buffer.accesses.sort_by_key(|access| access.position);
            buffer.accesses.iter().for_each(|access| classes[buffer.class].record(access.kind, access.position));
            classes[buffer.class].outlives |= matches!(buffer.origin, Some(Origin::Argument(_)));
            classes[buffer.class].on_stack |= buffer.origin == Some(Origin::Allocation(Resource::Stack));
        }
        classes[SHARED].outlives = true;
        classes.iter_mut().for_each(Class::sort);

        for buffer in buffers.iter_mut() {
            if buffer.reinterpreted && !is_whole_allocation(buffer, self.function) {
                // The bytes between and beyond its elements can be seen, and no write of the elements covers them.
                buffer.accesses.iter_mut().for_each(|access| access.overwrites = None);
            }
            let birth = buffer.allocation.map(|op| timeline.slots(op));
            buffer.intervals = match birth.filter(|_| buffer.exclusive) {
                Some(birth) => intervals(buffer, birth.read, self.function, timeline),
                None => [Interval { start: 0, end: timeline.end() - 1, overwriter: None }].into(),
            };
        }
        self.live
    }
}

/// Whether the elements of `buffer` are all the bytes behind it. One from elsewhere may be a view of something larger.
fn is_whole_allocation(buffer: &Buffer, function: &Body) -> bool {
    let is_dense = function.value(buffer.root).ty().as_memref().is_some_and(MemRefType::has_identity_layout);
    is_dense && matches!(buffer.origin, Some(Origin::Allocation(_)))
}
