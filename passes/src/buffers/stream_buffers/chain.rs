//! Grows a chain of steps that can share one loop, backwards from its last step.
//!
//! The loop has a clock. When it shows `x`, a member has run its iterations below `rate * x + lead`, so each iteration
//! runs exactly once and nothing is computed twice. A step between the members that can't join stays before the loop.
//!
//! Two steps conflict if they may touch the same memory and one of them writes. A step joins only if it has no
//! conflict with a later step that stays, since it is going to pass that. In each conflict with a later member, both
//! must sweep the same lines of one buffer at the same speed, and the earlier step gets the least lead that keeps all
//! that it has yet to touch ahead of all that the later one has touched. So every element sees its accesses in the
//! order that it did before.

use num_integer::{div_ceil, gcd, lcm};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::slicing::{INDEX_LIMIT, Slicing, Sweep};
use crate::support::sequence::{Sequence, Touch};

/// How many steps a chain can span, which keeps the search linear.
const SPAN_LIMIT: usize = 256;

/// A block with the ways to cut each of its steps.
pub(super) struct Sliceable {
    pub sequence: Sequence,
    pub slicings: Vec<Vec<Slicing>>,
}

/// The last step of a chain and how it is cut, which decides the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seed {
    pub step: usize,
    pub slicing: usize,
    pub rate: i64,
}

/// How far a member's loop has got when the clock shows `x`: to `rate * x + lead`, within `0..extent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pace {
    pub rate: i64,
    pub lead: i64,
    pub extent: i64,
}

/// A step in the loop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub step: usize,
    pub slicing: usize,
    pub pace: Pace,
}

/// The stretch of a buffer's lines that members work on. At time `x`, each end has moved by `speed * x`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Front {
    buffer: usize,
    pub period: i64,
    pub speed: i64,
    /// A multiple of the strides of all sweeps, and a divisor of the speed.
    granule: i64,
    /// No member is going to touch anything below.
    tail: i64,
    /// No member has touched anything from here on.
    head: i64,
    /// Nor written anything from here on, if any writes.
    written: Option<i64>,
}

impl Front {
    /// Where the elements that must be kept start, at time 0.
    pub fn base(&self) -> i64 {
        self.tail.div_euclid(self.granule) * self.granule
    }

    /// How many elements of each line must be kept from one round of the loop to the next.
    pub fn halo(&self) -> i64 {
        (div_ceil(self.head, self.granule) * self.granule - self.base()).max(0)
    }
}

/// What the steps so far do with one class of buffers.
#[derive(Clone, Copy, Default)]
struct Usage {
    by_members: bool,
    written_by_members: bool,
    /// `None` unless all members that touch it sweep it alike.
    front: Option<Front>,
    by_others: bool,
    written_by_others: bool,
    /// Whether it is an own buffer that may yet turn out to need only its front.
    is_open: bool,
}

/// The bytes that a function holds during a chain's loop, for rounds of `n` ticks: `fixed + per_tick * n`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bytes {
    pub fixed: u64,
    pub per_tick: u64,
    /// How many of the fixed bytes are moved after each round.
    pub halo: u64,
}

pub(super) struct Chain<'a> {
    block: &'a Sliceable,
    seed: Seed,
    /// The earliest step that has been looked at.
    pub start: usize,
    /// Last step first.
    pub members: Vec<Member>,
    /// The own buffers that only members touch, and that need only their front.
    pub windows: Vec<(usize, Front)>,
    pub bytes: Bytes,
    /// The fewest ticks that a round should have.
    pub least_ticks: i64,
    /// A factor for the seed's rate that would have let another step join.
    pub wanted_factor: Option<i64>,
    /// The steps that stay before the loop, each with its new pressure.
    others: Vec<(usize, u64)>,
    usage: FxHashMap<usize, Usage>,
    open: usize,
}

impl<'a> Chain<'a> {
    pub fn new(block: &'a Sliceable, seed: Seed) -> Self {
        let mut chain = Self {
            block,
            seed,
            start: seed.step,
            members: Vec::new(),
            windows: Vec::new(),
            bytes: Bytes { fixed: block.sequence.steps[seed.step].pressure, ..Bytes::default() },
            least_ticks: 1,
            wanted_factor: None,
            others: Vec::new(),
            usage: FxHashMap::default(),
            open: 0,
        };
        let pace = Pace { rate: seed.rate, lead: 0, extent: block.slicings[seed.step][seed.slicing].extent };
        chain.join(Member { step: seed.step, slicing: seed.slicing, pace });
        chain
    }

    /// The highest pressure at a step that stays before the loop.
    pub fn peak_of_others(&self) -> u64 {
        self.others.iter().map(|&(_, pressure)| pressure).max().unwrap_or(0)
    }

    /// Takes in one more step, unless no further buffer can shrink.
    pub fn grow(&mut self) -> bool {
        let is_over = self.open == 0 || self.start == 0 || self.seed.step - self.start == SPAN_LIMIT;
        if is_over || self.block.sequence.steps[self.start - 1].is_wall {
            return false;
        }
        self.start -= 1;
        let step = &self.block.sequence.steps[self.start];
        let usages: SmallVec<[_; 8]> = step.touches.iter().map(|touch| self.usage.get(&touch.class).copied()).collect();
        let is_held_back = step.touches.iter().zip(&usages).any(|(touch, usage)| {
            usage.is_some_and(|usage| usage.written_by_others || (touch.writes && usage.by_others))
        });
        let slicings = if is_held_back { &[][..] } else { &self.block.slicings[self.start] };
        let mut paces = slicings.iter().map(|slicing| self.pace(&step.touches, &usages, slicing)).enumerate();
        match paces.find_map(|(slicing, pace)| Some((slicing, pace?))) {
            Some((slicing, pace)) => self.join(Member { step: self.start, slicing, pace }),
            None => self.leave_out(),
        }
        true
    }

    /// The pace at which a step can join, if it can and has a buffer in common with a member.
    fn pace(&mut self, touches: &[Touch], usages: &[Option<Usage>], slicing: &Slicing) -> Option<Pace> {
        // Each is a rate and a lead: the one that conflicts demand, and one that keeps up with other readers.
        let (mut needed, mut fitting) = (None::<(i64, i64)>, None);
        for ((touch, usage), &sweep) in touches.iter().zip(usages).zip(&slicing.sweeps) {
            let Some(usage) = usage.filter(|usage| usage.by_members) else { continue };
            let alike = usage.front.zip(sweep).filter(|(front, sweep)| front.has_lines_of(touch, sweep));
            let lead_to = |position: i64, sweep: Sweep| div_ceil(position - sweep.low, sweep.speed);
            if touch.writes || usage.written_by_members {
                let (front, sweep) = alike?;
                if front.speed % sweep.speed != 0 {
                    self.wanted_factor.get_or_insert(sweep.speed / gcd(front.speed, sweep.speed));
                    return None;
                }
                let reached = if touch.writes { front.head } else { front.written? };
                let (rate, lead) = (front.speed / sweep.speed, lead_to(reached, sweep));
                let (known_rate, known_lead) = needed.unwrap_or((rate, lead));
                needed = Some((Some(rate).filter(|&rate| rate == known_rate)?, lead.max(known_lead)));
            } else if let Some((front, sweep)) =
                alike.filter(|(it, sweep)| usage.is_open && it.speed % sweep.speed == 0)
            {
                fitting = Some((front.speed / sweep.speed, lead_to(front.tail, sweep)));
            }
        }
        let (rate, lead) = needed.or(fitting)?;
        (rate < INDEX_LIMIT && lead.abs() < INDEX_LIMIT).then_some(Pace { rate, lead, extent: slicing.extent })
    }

    fn join(&mut self, member: Member) {
        let (sequence, slicing) = (&self.block.sequence, &self.block.slicings[member.step][member.slicing]);
        let touches = &sequence.steps[member.step].touches;
        self.members.push(member);
        self.least_ticks = self.least_ticks.max(div_ceil(slicing.least, member.pace.rate));
        for (touch, sweep) in touches.iter().zip(&slicing.sweeps) {
            let usage = self.usage.entry(touch.class).or_default();
            let own = sweep.map(|sweep| Front::new(touch, sweep, member.pace));
            let is_new = !std::mem::replace(&mut usage.by_members, true);
            usage.front = if is_new { own } else { usage.front.zip(own).and_then(|(all, own)| all.merge(own)) };
            usage.written_by_members |= touch.writes;
            let Some(owned) = touch.owned.map(|owned| &sequence.owned[owned]) else { continue };
            let is_open = usage.front.is_some() && !usage.by_others && owned.last() <= self.seed.step;
            self.open = self.open + usize::from(is_open) - usize::from(std::mem::replace(&mut usage.is_open, is_open));
            if is_new && owned.last() < self.seed.step {
                // It now lasts until the loop.
                self.bytes.fixed += owned.bytes;
                self.others.iter_mut().filter(|other| other.0 > owned.last()).for_each(|other| other.1 += owned.bytes);
            }
        }
        for (at, touch) in touches.iter().enumerate() {
            let is_born = |&owned: &usize| sequence.owned[owned].first() == member.step;
            if let Some(owned) = touch.owned.filter(is_born)
                && touches[..at].iter().all(|earlier| earlier.owned != touch.owned)
            {
                self.close(owned, touch.class);
            }
        }
    }

    /// Accounts for an own buffer whose first step has joined, so that it isn't needed before the loop.
    fn close(&mut self, owned: usize, class: usize) {
        let (bytes, usage) = (self.block.sequence.owned[owned].bytes, self.usage.entry(class).or_default());
        if !usage.by_others {
            self.others.iter_mut().for_each(|other| other.1 -= bytes);
        }
        let Some(front) = usage.front.filter(|_| std::mem::take(&mut usage.is_open)) else { return };
        self.open -= 1;
        if front.speed + front.halo() < front.period {
            let across_lines = |elements: i64| bytes / front.period as u64 * elements as u64;
            self.bytes.fixed -= bytes - across_lines(front.halo());
            self.bytes.halo += across_lines(front.halo());
            self.bytes.per_tick += across_lines(front.speed);
            self.windows.push((owned, front));
        }
    }

    fn leave_out(&mut self) {
        let step = &self.block.sequence.steps[self.start];
        self.others.push((self.start, step.pressure));
        for touch in &step.touches {
            let usage = self.usage.entry(touch.class).or_default();
            usage.by_others = true;
            usage.written_by_others |= touch.writes;
            self.open -= usize::from(std::mem::take(&mut usage.is_open));
        }
    }
}

impl Front {
    fn new(touch: &Touch, sweep: Sweep, pace: Pace) -> Self {
        let head = sweep.speed * (pace.lead - 1) + sweep.high;
        Self {
            buffer: touch.buffer,
            period: sweep.period,
            speed: sweep.speed * pace.rate,
            granule: sweep.stride,
            tail: sweep.speed * pace.lead + sweep.low,
            head,
            written: touch.writes.then_some(head),
        }
    }

    fn has_lines_of(&self, touch: &Touch, sweep: &Sweep) -> bool {
        (self.buffer, self.period) == (touch.buffer, sweep.period)
    }

    fn merge(self, other: Self) -> Option<Self> {
        ((self.buffer, self.period, self.speed) == (other.buffer, other.period, other.speed)).then(|| Self {
            granule: lcm(self.granule, other.granule),
            tail: self.tail.min(other.tail),
            head: self.head.max(other.head),
            written: self.written.max(other.written),
            ..self
        })
    }
}
