//! Whether one buffer may stay allocated for longer, or be aligned more, so that another goes.
//!
//! The [peak](super::Usage) is a bound, and keeping it would still let a call take more than it did. So changes are
//! held to more: wherever more is allocated than before, that is no more than there used to be at some *reference*
//! position which runs too. Sizes that are multiples of one polynomial are compared by themselves in each memory space, so the
//! answer holds whatever the sizes turn out to be. An allocation or free that can't be counted exactly, a call among
//! them, must not lie between the two positions; then it weighs the same on both.

use std::collections::BTreeSet;
use std::ops::Range;

use smallvec::SmallVec;

use super::{MemorySpace, Pressure};
use crate::ir::{Body, OpId, OpRef};
use crate::memory::{AccessKind, Behaviour, Buffer, Bytes, LiveIntervals, Polynomial, Position, sole_free};

/// How many axes are counted.
const MOST_AXES: usize = 12;

/// Which memory a change may use up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// No position gets higher than the one that is relieved, so no later gain is forfeited.
    Local,
    /// Any room below the function's peak.
    BelowPeak,
}

/// A buffer that is to take more memory.
#[derive(Clone)]
pub(crate) struct Growth {
    /// Its index.
    pub buffer: usize,
    /// Where it is allocated.
    pub allocated: Range<Position>,
    /// Where it is to be, which includes that.
    pub extended: Range<Position>,
    /// The padding that it is to have, which is no less than it has.
    pub padding: u64,
    /// The index of a buffer that goes in return, and where that is allocated.
    pub released: Option<(usize, Range<Position>)>,
    /// Whether the elements of the two take equally many bytes.
    pub is_same_size: bool,
    /// An op at which the released buffer is allocated, and which runs whenever the gained positions do.
    pub reference: OpId,
}

/// What some bytes are multiplied by, and where they lie.
#[derive(PartialEq, Eq)]
struct Axis {
    space: MemorySpace,
    factor: Polynomial,
    /// The op that has one instance for each of its threads.
    threads: Option<OpId>,
}

/// The size of a buffer's elements, as a multiple of the axis with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Weight {
    pub axis: usize,
    pub bytes: u64,
    /// The axis of its padding.
    padding_axis: usize,
}

/// What is allocated where, kept up to date as buffers grow and go.
pub(crate) struct Headroom<'a> {
    live: &'a LiveIntervals,
    /// For each buffer, whether it is allocated exactly where its claim says.
    is_exact: Vec<bool>,
    weights: Vec<Option<Weight>>,
    paddings: Vec<u64>,
    /// By axis.
    pressures: Vec<Pressure>,
    /// Where something is allocated or freed that has no weight, or may be.
    uncounted: BTreeSet<Position>,
}

fn weigh(function: &Body, live: &LiveIntervals, buffer: &Buffer, axes: &mut Vec<Axis>) -> Option<Weight> {
    let root = function.value(buffer.root);
    let (bytes, factor) = match Bytes::of(root, live.shapes()) {
        Bytes::Static(bytes) => (bytes, Polynomial::from(1)),
        bytes => bytes.polynomial().map(|it| it.factored()).map(|(bytes, factor)| (bytes as u64, factor))?,
    };
    let in_loop = |op: &OpRef<'_>| live.timeline().outermost_loop(live.slots(op.id()).read, 0).is_some();
    let threads = root.defining_op().filter(in_loop).and_then(|op| op.ancestors().find(|each| each.is_concurrent()));
    let mut index = |factor: Polynomial| {
        let axis = Axis { space: buffer.memory_space, factor, threads: threads.map(OpRef::id) };
        let index = axes.iter().position(|known| *known == axis).unwrap_or(axes.len());
        axes.extend((index == axes.len() && index < MOST_AXES).then_some(axis));
        (index < MOST_AXES).then_some(index)
    };
    Some(Weight { axis: index(factor)?, bytes, padding_axis: index(1.into())? })
}

impl<'a> Headroom<'a> {
    pub fn new(function: &Body, live: &'a LiveIntervals) -> Self {
        let (buffers, entry) = (live.buffers(), function.root().region(0).entry());
        let is_exact = |buffer: &Buffer| {
            let lasts = || buffer.frees().next().is_none() && function.value(buffer.root).block() == entry;
            buffer.exclusive && buffer.is_on_heap() && (sole_free(function, buffer).is_some() || lasts())
        };
        let is_exact: Vec<_> = buffers.iter().map(is_exact).collect();
        let mut axes = Vec::new();
        let weights =
            buffers.iter().map(|it| is_exact[it.index].then(|| weigh(function, live, it, &mut axes))?).collect();
        let paddings = buffers.iter().map(|buffer| buffer.padding).collect();
        let mut this = Self { live, is_exact, weights, paddings, pressures: Vec::new(), uncounted: BTreeSet::new() };

        let pressure = |axis| {
            let bytes = |buffer: &Buffer| (buffer.allocated.clone(), this.bytes(buffer.index, buffer.padding, axis));
            Pressure::new(live.timeline().end(), buffers.iter().map(bytes))
        };
        this.pressures = (0..axes.len()).map(pressure).collect();
        let mut uncounted = Vec::new();
        if live.flow().behaviours.all().contains(Behaviour::UNDECLARED) {
            let is_unknown = |&at: &Position| live.behaviour(live.timeline().op_at(at)).contains(Behaviour::UNDECLARED);
            uncounted.extend((1..live.timeline().end() - 1).filter(is_unknown));
        }
        for buffer in buffers.iter().filter(|buffer| this.weights[buffer.index].is_none()) {
            uncounted.extend(buffer.allocation.map(|op| live.slots(op).read));
            uncounted.extend(buffer.accesses_of(AccessKind::Free).map(|free| free.position));
        }
        this.uncounted = uncounted.into_iter().collect();
        this
    }

    /// The size of the buffer with this index, if it is counted.
    pub fn weight(&self, buffer: usize) -> Option<Weight> {
        self.weights[buffer]
    }

    /// The padding that the buffer with this index has by now.
    pub fn padding(&self, buffer: usize) -> u64 {
        self.paddings[buffer]
    }

    /// What `buffer` adds to `axis`, if it has `padding`.
    fn bytes(&self, buffer: usize, padding: u64, axis: usize) -> u64 {
        let on = |own: usize, bytes: u64| if own == axis { bytes } else { 0 };
        self.weights[buffer].map_or(0, |it| on(it.axis, it.bytes).saturating_add(on(it.padding_axis, padding)))
    }

    /// The stretches in which `growth` adds something, each with whether the buffer was there before.
    fn stretches(&self, growth: &Growth) -> SmallVec<[(Range<Position>, bool); 3]> {
        let (old, new) = (&growth.allocated, &growth.extended);
        let mut all =
            SmallVec::from_buf([(new.start..old.start, false), (old.end..new.end, false), (old.clone(), true)]);
        let adds_padding = growth.padding > self.padding(growth.buffer);
        all.retain(|&mut (ref positions, was_there)| positions.start < positions.end && (!was_there || adds_padding));
        all
    }

    fn added(&self, growth: &Growth, was_there: bool, axis: usize) -> u64 {
        let before = if was_there { self.bytes(growth.buffer, self.padding(growth.buffer), axis) } else { 0 };
        self.bytes(growth.buffer, growth.padding, axis) - before
    }

    /// Whether `growth` leaves the peak of every memory space no higher.
    pub fn allows(&self, function: &Body, growth: &Growth, room: Room) -> bool {
        let takes_place_of_released = |positions: &Range<Position>, was_there: bool| {
            growth.released.as_ref().is_some_and(|(released, allocated)| {
                let is_covered = allocated.start <= positions.start && positions.end <= allocated.end;
                let weights = self.weights[growth.buffer].zip(self.weights[*released]);
                let is_smaller = weights.is_some_and(|(own, other)| own.axis == other.axis && own.bytes <= other.bytes);
                let is_no_larger =
                    (was_there || growth.is_same_size || is_smaller) && growth.padding <= self.padding(*released);
                is_covered && is_no_larger && self.is_exact[*released]
            })
        };
        let at_peak = || {
            let position = self.pressures[self.weights[growth.buffer]?.axis].peak().position;
            let op = Some(self.live.timeline().op_at(position)).filter(|&op| function.has_op(op))?;
            let blocks = [function.op(growth.reference).block(), function.root().region(0).entry()];
            (room == Room::BelowPeak && blocks.contains(&function.op(op).block())).then_some(position)
        };
        self.stretches(growth).into_iter().all(|(positions, was_there)| {
            let stays_below = |reference| self.stays_below(growth, &positions, was_there, reference);
            takes_place_of_released(&positions, was_there)
                || stays_below(self.live.slots(growth.reference).read)
                || at_peak().is_some_and(stays_below)
        })
    }

    /// Whether no more will be allocated at `positions` than is now at `reference`.
    fn stays_below(&self, growth: &Growth, positions: &Range<Position>, was_there: bool, reference: Position) -> bool {
        let between = positions.start.min(reference)..positions.end.max(reference + 1);
        self.weights[growth.buffer].is_some()
            && self.uncounted.range(between).next().is_none()
            && self.pressures.iter().enumerate().all(|(axis, pressure)| {
                let rest = self.max_without_released(growth, axis, positions);
                rest.saturating_add(self.added(growth, was_there, axis)) <= pressure.at(reference)
            })
    }

    fn max_without_released(&self, growth: &Growth, axis: usize, positions: &Range<Position>) -> u64 {
        let pressure = &self.pressures[axis];
        let Some((released, allocated)) = &growth.released else { return pressure.max(positions.clone()) };
        let [from, to] = [allocated.start, allocated.end].map(|edge| edge.clamp(positions.start, positions.end));
        let outside = pressure.max(positions.start..from).max(pressure.max(to..positions.end));
        outside.max(pressure.max(from..to).saturating_sub(self.bytes(*released, self.padding(*released), axis)))
    }

    /// Whether `growth` relieves a position that is as high as any.
    pub fn lowers_peak(&self, growth: &Growth) -> bool {
        let released = growth.released.as_ref().and_then(|(released, at)| Some((self.weights[*released]?, at)));
        released.is_some_and(|(weight, allocated)| {
            let pressure = &self.pressures[weight.axis];
            // Where the one takes the other's place, nothing is gained.
            let end = if growth.extended.end > growth.allocated.end { growth.allocated.end } else { allocated.end };
            pressure.max(allocated.start..end) == pressure.peak().bytes
        })
    }

    /// Counts `growth` as done.
    pub fn spend(&mut self, growth: &Growth) {
        let stretches = self.stretches(growth);
        if self.weights[growth.buffer].is_none() {
            self.uncounted.extend(stretches.iter().flat_map(|(positions, _)| [positions.start, positions.end - 1]));
        }
        for axis in 0..self.pressures.len() {
            for (positions, was_there) in &stretches {
                let added = self.added(growth, *was_there, axis);
                self.pressures[axis].add(positions.clone(), added);
            }
            if let Some((released, allocated)) = &growth.released {
                let bytes = self.bytes(*released, self.padding(*released), axis);
                self.pressures[axis].remove(allocated.clone(), bytes);
            }
        }
        self.paddings[growth.buffer] = growth.padding;
    }
}
