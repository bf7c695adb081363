//! The part of a buffer that the members of a [chain](super::Chain) are at.

use num_integer::{div_ceil, lcm};

use super::Sweep;
use crate::ir::ValueId;

/// How far a member's loop has got when the clock shows `x`: to [unit](super::Slicing::unit) `rate * x + lead`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    /// How many units it runs in one tick.
    pub rate: i64,
    /// How many it is ahead.
    pub lead: i64,
}

/// The stretch of a buffer's lines that members work on. At time `x`, each end has moved by `speed * x`.
#[derive(Clone, Copy, Debug)]
pub struct Front {
    pub(super) frame: ValueId,
    /// The length of a line.
    pub period: i64,
    lines: usize,
    /// How many elements of each line go by in one tick.
    pub speed: i64,
    /// A multiple of the strides of all sweeps, and a divisor of the speed.
    granule: i64,
    /// No member is going to touch anything below.
    pub(super) tail: i64,
    /// No member has touched anything from here on.
    pub(super) head: i64,
    /// Nor written anything from here on, if any writes.
    pub(super) written: Option<i64>,
}

impl Front {
    pub(super) fn new(sweep: Sweep, pace: Pace, writes: bool) -> Self {
        let head = sweep.speed * (pace.lead - 1) + sweep.high;
        Self {
            frame: sweep.frame,
            period: sweep.period,
            lines: sweep.lines,
            speed: sweep.speed * pace.rate,
            granule: sweep.stride,
            tail: sweep.speed * pace.lead + sweep.low,
            head,
            written: writes.then_some(head),
        }
    }

    /// Where the elements that must be kept start, at time 0.
    pub fn base(&self) -> i64 {
        self.tail.div_euclid(self.granule) * self.granule
    }

    /// How many elements of each line must be kept from one round of the loop to the next.
    pub fn halo(&self) -> i64 {
        (div_ceil(self.head, self.granule) * self.granule - self.base()).max(0)
    }

    pub(super) fn has_lines_of(&self, sweep: &Sweep) -> bool {
        (self.frame, self.lines, self.period) == (sweep.frame, sweep.lines, sweep.period)
    }

    pub(super) fn merge(self, other: Self) -> Option<Self> {
        let key = |front: &Self| (front.frame, front.lines, front.period, front.speed);
        (key(&self) == key(&other)).then(|| Self {
            granule: lcm(self.granule, other.granule),
            tail: self.tail.min(other.tail),
            head: self.head.max(other.head),
            written: self.written.max(other.written),
            ..self
        })
    }
}
