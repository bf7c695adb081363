//! The pressure that results from a chain, kept up to date while it grows.
//!
//! It starts from the model's pressure at the chain's last step. Each own buffer that the loop or a deferred step
//! touches lasts until there, but isn't needed before the loop if it is born in it, and may shrink to a window.

use std::ops::Range;

use tenure_core::memory::{Front, Gauge, Owned, Step};

use super::profile::Profile;

/// Where in a round a window without a halo exists.
#[derive(Clone, Debug)]
pub(in crate::buffers::stream_buffers) struct Lifetime {
    /// Places among the chain's runs.
    pub runs: Range<usize>,
    /// Places among the members of the run, if there is only one.
    pub(super) members: Range<usize>,
}

/// The windows that come and go within a round, by their bytes for each tick.
#[derive(Default)]
pub(super) struct Transients {
    by_run: Profile,
    by_member: Vec<Profile>,
    sum: u64,
}

impl Transients {
    pub fn add(&mut self, lifetime: &Lifetime, mut bytes: u64) {
        self.sum += bytes;
        if lifetime.runs.len() == 1 {
            self.by_member.resize_with(self.by_member.len().max(lifetime.runs.end), Profile::default);
            let run = &mut self.by_member[lifetime.runs.start];
            let before = run.peak();
            run.add(lifetime.members.clone(), bytes as i64);
            bytes = run.peak() - before;
        }
        self.by_run.add(lifetime.runs.clone(), bytes as i64);
    }

    pub fn peak(&self) -> u64 {
        self.by_run.peak()
    }
}

/// What a chain needs by one gauge. During its loop that is `fixed + n * per_tick()`, for rounds of `n` ticks.
pub(super) struct Demand {
    gauge: Gauge,
    pub fixed: u64,
    /// How many of the fixed bytes are moved after each round.
    pub halo: u64,
    /// The bytes for each tick of the windows with halos.
    pub sliding: u64,
    transients: Transients,
    /// The bytes that deferred steps allocate.
    deferred: u64,
    /// The pressure at the steps that stay before the loop, last first.
    before: Profile,
    /// The highest pressure at any of the chain's steps as they are now.
    unstreamed: u64,
}

impl Demand {
    pub fn new(gauge: Gauge, last: &Step) -> Self {
        let (transients, before) = Default::default();
        let fixed = last.pressure(gauge);
        Self { gauge, fixed, halo: 0, sliding: 0, transients, deferred: 0, before, unstreamed: fixed }
    }

    pub fn per_tick(&self) -> u64 {
        self.sliding + self.transients.peak()
    }

    /// The same if all windows last for the whole loop.
    pub fn per_tick_if_kept(&self) -> u64 {
        self.sliding + self.transients.sum
    }

    /// The highest pressure before and after the loop.
    pub fn outside(&self) -> u64 {
        self.before.peak().max(self.fixed + self.deferred)
    }

    /// The longest rounds with which the pressure gets no higher than it is now.
    pub fn most_ticks(&self, per_tick: u64) -> u64 {
        let room = (self.outside() <= self.unstreamed).then(|| self.unstreamed - self.fixed);
        room.map_or(0, |room| room.checked_div(per_tick).unwrap_or(u64::MAX))
    }

    /// Takes in one more step, wherever it goes.
    pub fn span(&mut self, step: &Step) {
        self.unstreamed = self.unstreamed.max(step.pressure(self.gauge));
    }

    pub fn stay(&mut self, step: &Step) {
        let position = self.before.len();
        self.before.add(position..position + 1, step.pressure(self.gauge) as i64);
    }

    /// Keeps a buffer until the loop. It died ahead of the first `outlived` steps that stay.
    pub fn prolong(&mut self, owned: &Owned, outlived: usize) {
        let weight = owned.weight(self.gauge);
        self.fixed += weight;
        self.before.add(0..outlived.min(self.before.len()), weight as i64);
    }

    /// A buffer is born in the loop or after it.
    pub fn postpone(&mut self, owned: &Owned) {
        self.before.add(0..self.before.len(), -(owned.weight(self.gauge) as i64));
    }

    /// A buffer is born after the loop.
    pub fn defer(&mut self, owned: &Owned) {
        self.fixed -= owned.weight(self.gauge);
        self.deferred += owned.weight(self.gauge);
    }

    /// A buffer gives way to a window.
    pub fn shrink(&mut self, owned: &Owned, front: &Front, lifetime: &Lifetime) {
        if !owned.counts_in(self.gauge) {
            return;
        }
        self.fixed -= owned.weight(self.gauge);
        // At small sizes one round may well take more than the whole did.
        if self.gauge.is_check() {
            return;
        }
        let [halo, per_tick] = [front.halo(), front.speed].map(|elements| across_lines(owned, front, elements));
        if halo == 0 {
            self.transients.add(lifetime, per_tick + owned.padding);
        } else {
            self.fixed += halo + owned.padding;
            self.halo += halo;
            self.sliding += per_tick;
        }
    }
}

/// The bytes of so many `elements` in each line.
pub(super) fn across_lines(owned: &Owned, front: &Front, elements: i64) -> u64 {
    owned.bytes / front.period as u64 * elements as u64
}
