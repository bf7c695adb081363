//! Grows a chain of steps that can share one loop, backwards from its last step.
//!
//! The loop has a clock. When it shows `x`, a member has run its units below `rate * x + lead`, so each iteration runs
//! exactly once and nothing is computed twice. A step between the members either stays before the loop, or is deferred
//! until after it. So steps only move down, and only past those that don't depend on them.
//!
//! In each dependence of a later member on a step that joins, both must sweep the same lines of one buffer at the same
//! speed, and the earlier step gets the least lead that keeps all that it has yet to touch ahead of all that the later
//! one has touched. So every element sees its accesses in the order that it did before. A step on which no member
//! depends can join at any pace, which is how a chain comes to have many sinks.
//!
//! Members with equal loops and paces form a [`Run`]. The argument also holds within a tick, at any time when the
//! members concerned have run whole units. So a run may go in finer slices than the clock, and runs in a row whose
//! rates have a common factor may take turns that often.

use num_integer::{div_ceil, gcd};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Front, INDEX_LIMIT, Pace, Slicing, Sweep};
use crate::memory::{Obstacle, Polynomial, Sequence, Touch};

/// A search makes thousands of chains, and few get longer than this.
const USUAL_LENGTH: usize = 14;

/// A step in the loop.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    /// The step and its loop that is cut.
    pub slicing: &'a Slicing,
    /// Its place in [`Chain::runs`].
    pub run: usize,
}

/// Members that go through their loops together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'a> {
    /// The pace of all.
    pub pace: Pace,
    /// Their [`Slicing::extent`].
    pub extent: i64,
    /// Their [`Slicing::count`].
    pub count: Option<&'a Polynomial>,
    /// Their [`Slicing::unit`].
    pub unit: i64,
}

/// The permit for the next step to join a chain.
pub struct Admission<'a> {
    slicing: &'a Slicing,
    /// The pace that dependences demand, or else one that keeps up with other readers of its inputs.
    pace: Option<Pace>,
    /// The earliest run in the loop with a member that depends on it.
    dependent: Option<usize>,
}

/// Why a step can't join a chain.
#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    /// The reason.
    pub obstacle: Obstacle,
    /// A factor for the rates of all members that would have let it keep pace.
    pub wanted_factor: Option<i64>,
}

impl Admission<'_> {
    /// Whether a buffer that the step shares with a member sets its pace.
    pub fn has_pace(&self) -> bool {
        self.pace.is_some()
    }

    /// Lets the step go at `rate`, unless it [has a pace](Self::has_pace).
    #[must_use]
    pub fn or_at(self, rate: i64) -> Self {
        Self { pace: self.pace.or(Some(Pace { rate: rate.clamp(1, INDEX_LIMIT), lead: 0 })), ..self }
    }
}

/// What the steps so far do with one class of buffers.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// The earliest run in the loop that touches it, and that writes it.
    touching_run: Option<usize>,
    writing_run: Option<usize>,
    /// `None` unless all members that touch it sweep it alike.
    front: Option<Front>,
    touched_before: bool,
    written_before: bool,
    touched_after: bool,
    /// Whether it is an own buffer that may yet turn out to need only its front.
    is_open: bool,
}

impl Usage {
    /// The earliest run that depends on such an access.
    fn dependent(&self, writes: bool) -> Option<usize> {
        if writes { self.touching_run } else { self.writing_run }
    }

    /// Whether a step before the loop depends on such an access.
    fn holds_back(&self, writes: bool) -> bool {
        if writes { self.touched_before } else { self.written_before }
    }
}

/// The permit to run some steps of a block in one loop, in the place of the last.
pub struct Chain<'a> {
    block: &'a Sequence,
    start: usize,
    end: usize,
    can_copy_slices: bool,
    members: Vec<Member<'a>>,
    runs: Vec<Run<'a>>,
    deferred: Vec<usize>,
    usage: FxHashMap<usize, Usage>,
    open: usize,
}

impl<'a> Chain<'a> {
    /// An empty chain whose [next](Self::next) step is `last`. `can_copy_slices` is the [slicer](super::Slicer)'s word.
    pub fn new(block: &'a Sequence, last: usize, can_copy_slices: bool) -> Self {
        let (members, runs, deferred) = (Vec::with_capacity(USUAL_LENGTH), Vec::new(), Vec::new());
        let usage = FxHashMap::with_capacity_and_hasher(USUAL_LENGTH, FxBuildHasher);
        Self { block, start: last + 1, end: last, can_copy_slices, members, runs, deferred, usage, open: 0 }
    }

    /// The members, last step first.
    pub fn members(&self) -> &[Member<'a>] {
        &self.members
    }

    /// The runs, last first. In each round one comes after the other, with its members in their order in the block.
    pub fn runs(&self) -> &[Run<'a>] {
        &self.runs
    }

    /// The steps that go after the loop, last first.
    pub fn deferred(&self) -> &[usize] {
        &self.deferred
    }

    /// The step before those that have their places, unless nothing may pass it.
    pub fn next(&self) -> Option<usize> {
        self.start.checked_sub(1).filter(|&step| !self.block.steps[step].order.is_barrier)
    }

    /// Whether some buffer may come to need only a [window](Self::window) if the chain grows.
    pub fn is_open(&self) -> bool {
        self.open > 0
    }

    /// Whether the next step can join with `slicing`.
    pub fn can_join(&self, slicing: &'a Slicing) -> Result<Admission<'a>, Refusal> {
        assert_eq!(Some(slicing.step), self.next(), "steps take their places in order");
        let refusal = Refusal { obstacle: Obstacle::Dependence, wanted_factor: None };
        let (mut needed, mut fitting, mut dependent) = (None::<Pace>, None, None);
        for (at, (class, writes)) in self.block.steps[slicing.step].accesses().enumerate() {
            let Some(usage) = self.usage.get(&class) else { continue };
            if usage.holds_back(writes) {
                return Err(refusal);
            }
            let sweep = slicing.sweeps.get(at).copied().flatten();
            let alike = usage.front.zip(sweep).filter(|(front, sweep)| front.has_lines_of(sweep));
            let pace_to = |position: i64, front: Front, sweep: Sweep| Pace {
                rate: front.speed / sweep.speed,
                lead: div_ceil(position - sweep.low, sweep.speed),
            };
            if let Some(run) = usage.dependent(writes) {
                let (front, sweep) = alike.ok_or(refusal)?;
                if front.speed % sweep.speed != 0 {
                    return Err(Refusal {
                        wanted_factor: Some(sweep.speed / gcd(front.speed, sweep.speed)),
                        ..refusal
                    });
                }
                let pace = pace_to(if writes { front.head } else { front.written.ok_or(refusal)? }, front, sweep);
                let known = needed.unwrap_or(pace);
                needed = Some(Pace { lead: pace.lead.max(known.lead), ..pace }).filter(|_| pace.rate == known.rate);
                needed.ok_or(refusal)?;
                dependent = dependent.max(Some(run));
            } else if let Some((front, sweep)) =
                alike.filter(|(it, sweep)| usage.is_open && it.speed % sweep.speed == 0)
            {
                fitting = Some(pace_to(front.tail, front, sweep));
            }
        }
        let pace = needed.or(fitting);
        let is_small = pace.is_none_or(|pace| pace.rate < INDEX_LIMIT && pace.lead.abs() < INDEX_LIMIT);
        if is_small { Ok(Admission { slicing, pace, dependent }) } else { Err(refusal) }
    }

    /// Puts the next step in the loop, and gives its run.
    pub fn join(&mut self, admission: Admission<'a>) -> usize {
        let Admission { slicing, pace, dependent } = admission;
        let pace = pace.unwrap_or(Pace { rate: 1, lead: 0 });
        assert_eq!(slicing.step, self.advance(), "an admission is for the next step");
        // It may pass the runs that don't depend on it, to be with the first that does.
        let like = Run { pace, extent: slicing.extent, count: slicing.count.as_ref(), unit: slicing.unit };
        let mut choices = [dependent, self.runs.len().checked_sub(1)].into_iter().flatten();
        let run = choices.find(|&run| self.runs[run] == like).unwrap_or_else(|| {
            self.runs.push(like);
            self.runs.len() - 1
        });
        self.members.push(Member { slicing, run });

        let step = &self.block.steps[slicing.step];
        for (at, (class, writes)) in step.accesses().enumerate() {
            let usage = self.usage.entry(class).or_default();
            let own = slicing.sweeps.get(at).copied().flatten().map(|sweep| Front::new(sweep, pace, writes));
            let is_new = usage.touching_run.is_none();
            usage.front = if is_new { own } else { usage.front.zip(own).and_then(|(all, own)| all.merge(own)) };
            usage.touching_run = usage.touching_run.max(Some(run));
            usage.writing_run = usage.writing_run.max(Some(run).filter(|_| writes));
            let Some(owned) = step.touches.get(at).and_then(|touch| touch.owned) else { continue };
            let owned = &self.block.owned[owned];
            let is_inside = !usage.touched_before && !usage.touched_after && owned.last() <= self.end;
            let is_open = is_inside && usage.front.is_some() && owned.first() < slicing.step;
            self.open = self.open + usize::from(is_open) - usize::from(std::mem::replace(&mut usage.is_open, is_open));
        }
        run
    }

    /// Puts the next step after the loop, if it may go there.
    pub fn defer(&mut self) -> Result<(), Obstacle> {
        let step = &self.block.steps[self.next().ok_or(Obstacle::Barrier)?];
        let is_needed = |(class, writes)| {
            self.usage
                .get(&class)
                .is_some_and(|usage: &Usage| usage.holds_back(writes) || usage.dependent(writes).is_some())
        };
        if step.is_fixed() || step.accesses().any(is_needed) {
            return Err(Obstacle::Dependence);
        }
        let step = self.leave_out(|usage, _| usage.touched_after = true);
        self.deferred.push(step);
        Ok(())
    }

    /// Lets the next step stay before the loop, which it always may.
    pub fn stay(&mut self) {
        self.leave_out(|usage, writes| {
            (usage.touched_before, usage.written_before) = (true, usage.written_before || writes)
        });
    }

    fn leave_out(&mut self, record: impl Fn(&mut Usage, bool)) -> usize {
        let step = self.advance();
        for (class, writes) in self.block.steps[step].accesses() {
            let usage = self.usage.entry(class).or_default();
            record(usage, writes);
            self.open -= usize::from(std::mem::take(&mut usage.is_open));
        }
        step
    }

    fn advance(&mut self) -> usize {
        self.start = self.next().expect("there is a next step");
        self.start
    }

    /// Whether all members so far sweep the buffer of `touch` alike.
    pub(super) fn is_swept(&self, touch: &Touch) -> bool {
        self.usage.get(&touch.class).is_some_and(|usage| usage.front.is_some())
    }

    /// The front of the buffer of `touch`, if nothing needs more of it: only members touch it, and all sweep it alike.
    pub fn window(&self, touch: &Touch) -> Option<Front> {
        let (owned, usage) = (&self.block.owned[touch.owned?], self.usage.get(&touch.class)?);
        let is_inside = self.start <= owned.first() && owned.last() <= self.end;
        let front = usage
            .front
            .filter(|it| is_inside && !usage.touched_before && !usage.touched_after && it.frame == owned.root)?;
        // A halo is moved by ordinary ops.
        (front.halo() == 0 || (owned.is_on_host && self.can_copy_slices)).then_some(front)
    }
}
