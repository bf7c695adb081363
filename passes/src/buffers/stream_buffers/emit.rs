//! Replaces the members of a chain by their loop.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::interfaces::{Size, Span};
use tenure_core::ir::{AffineExpr, OpId, Place, ValueId};
use tenure_core::memory::LiveIntervals;

use super::build::Build;
use super::chain::{Chain, Member, Pace, Sliceable};
use super::layout::Layout;
use super::search::Choice;
use super::slicing::{Indexing, layout_of};
use super::window::Window;
use crate::support::allocations::definitions;
use crate::support::sequence::Touch;

/// What streaming one chain did.
pub(super) struct Streamed {
    pub steps: usize,
    pub buffers: usize,
}

/// The iterations of a member in one round, as expressions in `inputs`, of which the first is the time.
struct Part {
    inputs: SmallVec<[ValueId; 3]>,
    first: AffineExpr,
    count: AffineExpr,
}

struct Emitter<'a> {
    block: &'a Sliceable,
    live: &'a LiveIntervals,
    /// By the place of the own buffer that each replaces.
    windows: indexmap::IndexMap<usize, Window>,
    ticks: i64,
    /// The times at which the first and the last round start.
    rounds: [i64; 2],
}

pub(super) fn stream(build: &mut Build<'_, '_>, block: &Sliceable, choice: Choice, live: &LiveIntervals) -> Streamed {
    let mut chain = Chain::new(block, choice.seed);
    while chain.start > choice.start && chain.grow() {}
    let (ticks, sequence) = (choice.ticks, &block.sequence);
    let members: Vec<_> = chain.members.iter().rev().copied().collect();
    let round_of = |pace: Pace, iteration: i64| (iteration - pace.lead).div_euclid(pace.rate * ticks) * ticks;
    let first = members.iter().map(|member| round_of(member.pace, 0)).min().unwrap_or(0);
    let last = members.iter().map(|member| round_of(member.pace, member.pace.extent - 1)).max().unwrap_or(0);
    let mut emitter = Emitter { block, live, windows: indexmap::IndexMap::new(), ticks, rounds: [first, last] };

    let seed = sequence.steps[choice.seed.step].op;
    build.function.at(Place::Before(seed));
    let fronts: FxHashMap<_, _> = chain.windows.iter().copied().collect();
    for (touch, indexing) in members.iter().flat_map(|&member| touches(block, member)) {
        if let Some((owned, indexing)) = touch.owned.zip(indexing)
            && let Some(&front) = fronts.get(&owned).filter(|front| Window::length(front, ticks) < front.period)
            && !emitter.windows.contains_key(&owned)
        {
            let (root, layout) = (live.buffers()[touch.buffer].root, emitter.layout(build, touch));
            let free = sequence.owned[owned].free.expect("a buffer that shrinks is not returned");
            let window = Window::allocate(build, (root, free), front, ticks, (&layout, indexing.dimension));
            emitter.windows.insert(owned, window);
        }
    }
    build.function.at(Place::Before(seed));
    let repeat = build.repeat([first, last + ticks, ticks].map(Size::Static), |build, time| {
        members.chunk_by(|one, next| one.pace == next.pace).for_each(|run| emitter.run(build, run, time));
        emitter.windows.values().for_each(|window| window.shift(build));
    });
    emitter.windows.values().for_each(|window| _ = build.function.move_op(window.free, Place::After(repeat)));
    emitter.retire(build, &members, repeat);
    Streamed { steps: members.len(), buffers: emitter.windows.len() }
}

fn touches(block: &Sliceable, member: Member) -> impl Iterator<Item = (&Touch, Option<Indexing>)> {
    let indexings = &block.slicings[member.step][member.slicing].indexings;
    block.sequence.steps[member.step].touches.iter().zip(indexings.iter().copied())
}

impl Emitter<'_> {
    fn layout(&self, build: &Build<'_, '_>, touch: &Touch) -> Layout {
        layout_of(touch, build.function, self.live).expect("a view that is swept has a layout")
    }

    /// One round of members that have the same pace.
    fn run(&self, build: &mut Build<'_, '_>, members: &[Member], time: ValueId) {
        let Pace { rate, lead, extent } = members[0].pace;
        let (length, start) = (rate * self.ticks, AffineExpr::dim(0) * rate + lead);
        let [earliest, latest] = self.rounds.map(|time| rate * time + lead);
        let (cut_at_start, cut_at_end) = (lead % length != 0, (extent - lead) % length != 0);

        let mut part = Part { inputs: SmallVec::from_elem(time, 1), first: start, count: length.into() };
        let mut name = |build: &mut Build<'_, '_>, size| {
            let value = build.value(size);
            part.inputs.push(value);
            AffineExpr::dim(part.inputs.len() as u32 - 1)
        };
        let is_ever_idle = earliest + length <= 0 || latest >= extent;
        let lower = (cut_at_start || is_ever_idle).then(|| build.maximum(&[start, 0.into()], &[time]));
        let upper = (cut_at_end || is_ever_idle).then(|| build.minimum(&[start + length, extent.into()], &[time]));
        let first = lower.filter(|_| cut_at_start).map_or(start, |lower| name(build, lower));
        let end = upper.filter(|_| cut_at_end).map_or(start + length, |upper| name(build, upper));
        (part.first, part.count) = if extent == 1 { (0.into(), 1.into()) } else { (first, end - first) };

        let emit = |build: &mut Build<'_, '_>| {
            let mut slices = FxHashMap::default();
            members.iter().for_each(|&member| self.member(build, member, &part, &mut slices));
        };
        match lower.zip(upper).filter(|_| is_ever_idle) {
            // This runs once, or not at all.
            Some((lower, upper)) => _ = build.repeat([lower, upper, Size::Static(length)], |build, _| emit(build)),
            None => emit(build),
        }
    }

    fn member(
        &self,
        build: &mut Build<'_, '_>,
        member: Member,
        part: &Part,
        slices: &mut FxHashMap<(ValueId, Indexing), ValueId>,
    ) {
        let op = self.block.sequence.steps[member.step].op;
        let mut operands = build.function.op(op).operands().ids();
        let location = build.function.op(op).location();
        build.function.located(location);
        for (touch, indexing) in touches(self.block, member) {
            if let Some((operand, indexing)) = touch.operand.zip(indexing) {
                let slice = slices.entry((touch.value, indexing));
                operands[operand] = *slice.or_insert_with(|| self.slice(build, touch, indexing, part));
            }
        }
        let position = self.block.slicings[member.step][member.slicing].position;
        build.step(op, &operands, position, |build| {
            let first = build.apply(part.first, &part.inputs);
            build.value(first)
        });
    }

    /// What `part` uses of an operand. It starts where the loop's term of the index does, so the map still fits.
    fn slice(&self, build: &mut Build<'_, '_>, touch: &Touch, indexing: Indexing, part: &Part) -> ValueId {
        let first = part.first * indexing.factor;
        let size = build.apply((part.count - 1) * indexing.factor + indexing.end, &part.inputs);
        if let Some(window) = touch.owned.and_then(|owned| self.windows.get(&owned)) {
            let layout = self.layout(build, touch);
            return window.slice(build, (&layout, indexing.dimension), first, &part.inputs, size);
        }
        let shape = build.function.value(touch.value).ty().shape().unwrap_or_default();
        let mut window: Vec<_> = shape.iter().map(|&size| Span::contiguous(0, size)).collect();
        window[indexing.dimension] = Span { offset: build.apply(first, &part.inputs), size, stride: Size::Static(1) };
        build.slice(touch.value, &window, SmallVec::new())
    }

    /// Erases the members and the buffers that have windows now, and keeps the members' other buffers for `repeat`.
    fn retire(&self, build: &mut Build<'_, '_>, members: &[Member], repeat: OpId) {
        let (function, sequence) = (&mut *build.function, &self.block.sequence);
        let mut doomed: Vec<_> = members.iter().map(|member| sequence.steps[member.step].op).collect();
        for owned in self.windows.keys().map(|&owned| &sequence.owned[owned]) {
            doomed.extend(definitions(function, &self.live.buffers()[owned.buffer]));
            doomed.extend(owned.free);
        }
        function.erase_all(&doomed);
        sequence.keep_until(function, members.iter().map(|member| member.step), repeat);
    }
}
