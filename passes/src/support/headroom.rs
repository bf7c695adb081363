//! Whether one buffer may stay allocated for longer so that another goes.
//!
//! The peak doesn't rise if, wherever more is allocated than before, that is no more than there used to be at some
//! *reference* position which runs too. Sizes are multiples of a *unit*: one byte, or the product of some dynamic
//! sizes. Each unit is compared by itself, so the answer holds whatever the sizes turn out to be. An allocation or
//! free that can't be counted, a call among them, must not lie between the two positions; then it weighs the same on
//! both.

use std::collections::BTreeSet;
use std::ops::Range;

use tenure_core::ir::{Body, DYNAMIC, OpId, ValueList};
use tenure_core::memory::{AccessKind, Buffer, LiveIntervals, Position, Pressure};

use super::allocations::sole_free;

/// How many different units are counted.
const MOST_UNITS: usize = 6;

/// How much a change may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    /// No position gets higher than the one that is relieved, so no later gain is forfeited.
    Local,
    /// Also give users a layout that makes them slower, if that relieves the peak.
    Peak,
    /// Also use any room below the function's peak.
    Slack,
}

/// A buffer that is to be allocated for longer.
pub(crate) struct Growth {
    /// Its index.
    pub host: usize,
    /// The positions that it gains before those that it has.
    pub earlier: Range<Position>,
    /// Those that it gains after them.
    pub later: Range<Position>,
    /// The index of a buffer that goes in return, and where that is allocated.
    pub released: Option<(usize, Range<Position>)>,
    /// Whether the two are equally large.
    pub is_same_size: bool,
    /// An op at which the released buffer is allocated, and which runs whenever the gained positions do.
    pub link: OpId,
}

/// A size, as a multiple of the unit with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Weight {
    pub unit: usize,
    pub bytes: u64,
}

/// What is allocated where, kept up to date as buffers grow and go.
pub(crate) struct Headroom<'a> {
    live: &'a LiveIntervals,
    /// For each buffer, whether it is allocated exactly where the analysis says.
    is_exact: Vec<bool>,
    weights: Vec<Option<Weight>>,
    /// By unit.
    pressures: Vec<Pressure>,
    /// Where something is allocated or freed that has no weight, or may be.
    uncounted: BTreeSet<Position>,
}

/// The dynamic sizes of `buffer`, and the bytes by which their product is multiplied.
fn size(function: &Body, buffer: &Buffer) -> Option<(ValueList, u64)> {
    let ty = function.value(buffer.root).ty().as_memref().filter(|ty| ty.has_identity_layout())?;
    let mut fixed = ty.shape.iter().filter(|&&size| size != DYNAMIC);
    let mut sizes = ValueList::new();
    if buffer.bytes.is_none() {
        sizes = function.op(buffer.allocation?).operands().ids();
        sizes.sort_unstable();
    }
    (sizes.len() + fixed.clone().count() == ty.shape.len()).then_some(())?;
    Some((sizes, fixed.try_fold(ty.element.byte_size()?, |bytes, &size| bytes.checked_mul(size.unsigned_abs()))?))
}

impl<'a> Headroom<'a> {
    pub fn new(function: &Body, live: &'a LiveIntervals) -> Self {
        let timeline = live.timeline();
        let entry = function.root().region(0).entry();
        let is_exact = |buffer: &Buffer| {
            let lasts = || buffer.frees().next().is_none() && function.value(buffer.root).block() == entry;
            buffer.exclusive && buffer.is_on_heap() && (sole_free(function, buffer).is_some() || lasts())
        };
        let is_exact: Vec<_> = live.buffers().iter().map(is_exact).collect();
        let mut units = vec![ValueList::new()];
        let mut weigh = |buffer: &Buffer| {
            let (sizes, bytes) = is_exact[buffer.index].then(|| size(function, buffer))??;
            if units.len() < MOST_UNITS && !units.contains(&sizes) {
                units.push(sizes.clone());
            }
            Some(Weight { unit: units.iter().position(|unit| *unit == sizes)?, bytes })
        };
        let weights: Vec<_> = live.buffers().iter().map(&mut weigh).collect();

        let weighed = || live.buffers().iter().zip(&weights);
        let pressure = |unit| {
            let own = weighed().filter_map(|(buffer, weight)| Some((buffer, weight.filter(|each| each.unit == unit)?)));
            Pressure::new(timeline.end(), own.map(|(buffer, weight)| (buffer.allocated.clone(), weight.bytes)))
        };
        let unknown = function.root().walk().skip(1).filter(|op| !op.has_known_effects());
        let mut uncounted: Vec<_> = unknown.map(|op| live.slots(op.id()).read).collect();
        for (buffer, _) in weighed().filter(|(_, weight)| weight.is_none()) {
            uncounted.extend(buffer.allocation.map(|op| live.slots(op).read));
            uncounted.extend(buffer.accesses_of(AccessKind::Free).map(|free| free.position));
        }
        let pressures = (0..units.len()).map(pressure).collect();
        Self { live, is_exact, weights, pressures, uncounted: uncounted.into_iter().collect() }
    }

    /// The size of the buffer with this index, if it is counted.
    pub fn weight(&self, buffer: usize) -> Option<Weight> {
        self.weights[buffer]
    }

    /// Whether `growth` leaves the peak no higher.
    pub fn allows(&self, function: &Body, growth: &Growth, effort: Effort) -> bool {
        let is_free = |gained: &Range<Position>| {
            gained.is_empty()
                || growth.released.as_ref().is_some_and(|(guest, allocated)| {
                    let is_covered = allocated.start <= gained.start && gained.end <= allocated.end;
                    is_covered && growth.is_same_size && self.is_exact[*guest]
                })
        };
        let at_link = self.live.slots(growth.link).read;
        let at_peak = || {
            let position = self.pressures[self.weights[growth.host]?.unit].peak().position;
            let op = Some(self.live.timeline().op_at(position)).filter(|&op| function.has_op(op))?;
            let blocks = [function.op(growth.link).block(), function.root().region(0).entry()];
            (effort == Effort::Slack && blocks.contains(&function.op(op).block())).then_some(position)
        };
        [&growth.earlier, &growth.later].into_iter().all(|gained| {
            is_free(gained)
                || self.stays_below(growth, gained, at_link)
                || at_peak().is_some_and(|peak| self.stays_below(growth, gained, peak))
        })
    }

    /// Whether no more will be allocated at `gained` than is now at `reference`.
    fn stays_below(&self, growth: &Growth, gained: &Range<Position>, reference: Position) -> bool {
        let Some(host) = self.weights[growth.host] else { return false };
        let between = gained.start.min(reference)..gained.end.max(reference + 1);
        self.uncounted.range(between).next().is_none()
            && self.pressures.iter().enumerate().all(|(unit, pressure)| {
                let added = if unit == host.unit { host.bytes } else { 0 };
                self.max_without_guest(growth, unit, gained).saturating_add(added) <= pressure.at(reference)
            })
    }

    fn max_without_guest(&self, growth: &Growth, unit: usize, positions: &Range<Position>) -> u64 {
        let pressure = &self.pressures[unit];
        let Some((guest, allocated)) = self.released(growth).filter(|(guest, _)| guest.unit == unit) else {
            return pressure.max(positions.clone());
        };
        let [from, to] = [allocated.start, allocated.end].map(|edge| edge.clamp(positions.start, positions.end));
        let outside = pressure.max(positions.start..from).max(pressure.max(to..positions.end));
        outside.max(pressure.max(from..to).saturating_sub(guest.bytes))
    }

    fn released(&self, growth: &Growth) -> Option<(Weight, Range<Position>)> {
        growth.released.as_ref().and_then(|(guest, allocated)| Some((self.weights[*guest]?, allocated.clone())))
    }

    /// Whether `growth` relieves a position that is as high as any.
    pub fn lowers_peak(&self, growth: &Growth) -> bool {
        self.released(growth).is_some_and(|(guest, allocated)| {
            let pressure = &self.pressures[guest.unit];
            // Where the host takes the guest's place, nothing is gained.
            let end = if growth.later.is_empty() { allocated.end } else { growth.later.start };
            pressure.max(allocated.start..end) == pressure.peak().bytes
        })
    }

    /// Counts `growth` as done.
    pub fn spend(&mut self, growth: &Growth) {
        for gained in [&growth.earlier, &growth.later].into_iter().filter(|gained| !gained.is_empty()) {
            match self.weights[growth.host] {
                Some(host) => self.pressures[host.unit].add(gained.clone(), host.bytes),
                None => self.uncounted.extend([gained.start, gained.end - 1]),
            }
        }
        if let Some((guest, allocated)) = self.released(growth) {
            self.pressures[guest.unit].remove(allocated, guest.bytes);
        }
    }
}
