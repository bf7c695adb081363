//! Replaces the members of a chain by their loop.
//!
//! | Job | Module |
//! |---|---|
//! | From when to when the loop runs | `clock` |
//! | Which clock each run goes by | `stages` |
//! | Slices of static sizes | `pieces` |
//! | One slice of one step | `slice` |
//! | The buffers that shrink | `window` |
//! | Strips, which need no loop | `strips` |
//! | Making ops | `build` |

mod build;
mod clock;
mod pieces;
mod slice;
mod stages;
mod strips;
mod window;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use tenure_core::interfaces::Size;
use tenure_core::ir::{AffineExpr, Location, OpId, Place, ValueId};
use tenure_core::memory::{Front, LiveIntervals};

pub(super) use self::build::Build;
use self::clock::{Clock, round_of};
use self::pieces::Piece;
use self::slice::{Slice, Windows};
use self::stages::{Scope, Stage, stages};
pub(crate) use self::strips::cut_into_strips;
use self::window::{Driver, Origin, Shape};
use super::plan::{Growth, Rounds, Shrunk};
use crate::findings::Site;

/// What streaming one chain did.
pub(super) struct Streamed {
    pub steps: usize,
    pub buffers: usize,
    /// Its first and its last op, and the location of its loop.
    pub ends: [Site; 2],
    pub location: Location,
}

/// All that is needed to make the windows of one buffer.
struct Blueprint {
    shape: Shape,
    front: Front,
    scope: Scope,
    /// That of the clock that it moves with.
    level: u32,
    /// The last run that uses it.
    run: usize,
}

struct Emitter<'a> {
    growth: &'a Growth<'a>,
    clock: Clock,
    /// The counters of the loops around the rewriter's place, outermost first, each with its level.
    clocks: SmallVec<[(u32, ValueId); 4]>,
    /// By the places of the buffers that shrink.
    blueprints: IndexMap<usize, Blueprint, FxBuildHasher>,
    windows: Windows,
}

/// Makes the loop of a chain. Leaves it alone if an allocator can't make a window.
pub(super) fn stream(
    build: &mut Build<'_, '_>,
    growth: &Growth<'_>,
    rounds: Rounds,
    live: &LiveIntervals,
) -> Option<Streamed> {
    let (chain, sequence) = (&growth.chain, &growth.block.sequence);
    let (clock, mut uses) = (Clock::new(chain.runs(), rounds.ticks)?, FxHashMap::<_, Vec<_>>::default());
    for member in chain.members().iter().rev() {
        for (touch, indexing) in sequence.steps[member.slicing.step].touches.iter().zip(&member.slicing.indexings) {
            if let Some((owned, indexing)) = touch.owned.zip(*indexing) {
                uses.entry(owned).or_default().push((touch.value, indexing.dimension));
            }
        }
    }
    let mut blueprint = |shrunk: &Shrunk| Blueprint {
        shape: Shape::new(build, sequence, shrunk.owned, uses.remove(&shrunk.owned).expect("each member sweeps it")),
        front: shrunk.front,
        scope: Scope::of(shrunk, rounds),
        level: if rounds.are_split { growth.level(shrunk.lifetime.runs.clone()) } else { 0 },
        run: shrunk.lifetime.runs.start,
    };
    let blueprints = growth.windows.iter().rev().map(|shrunk| (shrunk.owned, blueprint(shrunk))).collect();
    let mut emitter = Emitter { growth, clock, clocks: SmallVec::new(), blueprints, windows: Windows::default() };
    let stages = stages(growth, rounds);

    build.start_before(sequence.steps[chain.members()[0].slicing.step].op);
    if !emitter.can_allocate(build, &stages) {
        return None;
    }
    let lasting: Vec<_> = emitter.blueprints.iter().filter(|it| it.1.scope == Scope::Loop).map(|it| *it.0).collect();
    lasting.iter().for_each(|&owned| emitter.open(build, owned, 0));
    let bounds = emitter.clock.bounds(build);
    let repeat = build.repeat(bounds, |build, time| emitter.round(build, &stages, 0, time));
    lasting.iter().for_each(|&owned| emitter.close(build, owned));
    let site = |member: usize| build.function.op(sequence.steps[chain.members()[member].slicing.step].op).into();
    let (ends, location) = ([chain.members().len() - 1, 0].map(site), build.function.op(repeat).location());
    emitter.retire(build, repeat, live);
    Some(Streamed { steps: chain.members().len(), buffers: growth.windows.len(), ends, location })
}

impl Emitter<'_> {
    /// Where a window starts, and the length of its lines. One for a single slice holds so many `units`.
    fn extent_of(&self, blueprint: &Blueprint, units: i64) -> (Origin, i64) {
        let (front, pace) = (blueprint.front, self.growth.chain.runs()[blueprint.run].pace);
        let (driver, speed, steps) = match blueprint.scope {
            Scope::Slice => (Driver::Unit { lead: pace.lead }, front.speed / pace.rate, units),
            _ => (Driver::Clock { level: blueprint.level }, front.speed >> blueprint.level, self.clock.ticks),
        };
        (Origin { driver, speed, base: front.base() }, speed * steps + front.halo())
    }

    /// An allocator other than the host's may take only some shapes, and no other can stand in for it.
    fn can_allocate(&self, build: &mut Build<'_, '_>, stages: &[Stage<'_>]) -> bool {
        self.blueprints.iter().all(|(&owned, blueprint)| {
            let mut lengths = stages[blueprint.run].pieces.iter().map(|piece| self.extent_of(blueprint, piece.step).1);
            let (shape, is_on_host) = (&blueprint.shape, self.growth.block.sequence.owned[owned].is_on_host);
            lengths.all(|length| shape.can_view(build, length) && (is_on_host || shape.can_allocate(build, length)))
        })
    }

    fn open(&mut self, build: &mut Build<'_, '_>, owned: usize, units: i64) {
        let (origin, length) = self.extent_of(&self.blueprints[&owned], units);
        self.windows.insert(owned, self.blueprints[&owned].shape.allocate(build, length, origin));
    }

    fn close(&mut self, build: &mut Build<'_, '_>, owned: usize) {
        self.windows.remove(&owned).expect("the window is allocated").free(build);
    }

    /// Those of `buffers` whose windows have this `scope`, and move with the clock of `level`.
    fn among<'b>(&self, buffers: impl Iterator<Item = &'b usize>, scope: Scope, level: u32) -> Vec<usize> {
        buffers
            .copied()
            .filter(|owned| (self.blueprints[owned].scope, self.blueprints[owned].level) == (scope, level))
            .collect()
    }

    /// One round of `stages` by the clock of `level`, which shows `time`. Faster ones in a row get a loop of their own.
    fn round(&mut self, build: &mut Build<'_, '_>, stages: &[Stage<'_>], level: u32, time: ValueId) {
        self.clocks.push((level, time));
        for group in stages.chunk_by(|one, next| one.level.min(next.level) > level).rev() {
            for owned in self.among(group.iter().flat_map(|stage| &stage.opens), Scope::Round, level) {
                self.open(build, owned, 0);
            }
            match group.iter().map(|stage| stage.level).min().filter(|&inner| inner > level) {
                Some(inner) => {
                    let count = 1 << (inner - level);
                    let [lower, upper] = [0, count].map(|it| build.apply(AffineExpr::dim(0) * count + it, &[time]));
                    build.repeat([lower, upper, Size::Static(1)], |build, time| self.round(build, group, inner, time));
                }
                None => self.stage(build, &group[0]),
            }
            for owned in self.among(group.iter().flat_map(|stage| &stage.closes), Scope::Round, level) {
                self.close(build, owned);
            }
        }
        for owned in self.among(stages.iter().flat_map(|stage| &stage.closes), Scope::Loop, level) {
            self.windows[&owned].shift(build, self.blueprints[&owned].front.halo());
        }
        self.clocks.pop();
    }

    /// One round of one run, by the innermost clock.
    fn stage(&mut self, build: &mut Build<'_, '_>, stage: &Stage<'_>) {
        let (pace, inputs): (_, SmallVec<_>) = (stage.pace, self.clocks.iter().map(|clock| clock.1).collect());
        let (length, start) =
            (pace.rate * self.clock.ticks, AffineExpr::dim(inputs.len() as u32 - 1) * pace.rate + pace.lead);
        let is_always_due = stage.pieces.len() == 1 && self.clock.is_filled_by(&stage.run, build.shapes);
        for piece in &stage.pieces {
            let Piece { step, iterations, .. } = *piece;
            let times = (0..).zip(&self.clocks).map(|(at, clock)| (clock.0, AffineExpr::dim(at))).collect();
            let mut slice =
                Slice { inputs: inputs.clone(), times, first: start, iterations, views: FxHashMap::default() };
            if step == length && is_always_due {
                self.slice(build, stage, step, slice);
                continue;
            }
            // This loop may run once or not at all, and so serve as a condition.
            let count = stage.run.count.and_then(|count| build.size(count).as_dynamic());
            let known: SmallVec<[_; 4]> = inputs.iter().copied().chain(count).collect();
            let with = |own: AffineExpr, limits: &[AffineExpr]| {
                let limits = limits.iter().map(|limit| limit.replace(&[], &[AffineExpr::dim(inputs.len() as u32)]));
                std::iter::once(own).chain(limits).collect::<SmallVec<[_; 3]>>()
            };
            let lower = build.maximum(&with(start, &piece.starts), &known);
            let upper = build.minimum(&with(start + length, &piece.ends), &known);
            build.repeat([lower, upper, Size::Static(step)], |build, unit| {
                if let [Some(first), Some(end)] = piece.units()
                    && first + step == end
                {
                    let time = round_of(pace, first, self.clock.ticks);
                    slice.times.iter_mut().for_each(|it| it.1 = (time >> (stage.level - it.0)).into());
                    slice.first = first.into();
                } else if step != length {
                    slice.first = AffineExpr::dim(inputs.len() as u32);
                    slice.inputs.push(unit);
                }
                self.slice(build, stage, step, slice);
            });
        }
    }

    /// The members of a run, for a slice of so many `units`.
    fn slice(&mut self, build: &mut Build<'_, '_>, stage: &Stage<'_>, units: i64, mut slice: Slice) {
        let sequence = &self.growth.block.sequence;
        for member in &stage.members {
            let step = &sequence.steps[member.step];
            let location = build.function.op(step.op).location();
            build.function.located(location);
            let is_local = |owned: &usize| self.blueprints.get(owned).is_some_and(|it| it.scope == Scope::Slice);
            let local: SmallVec<[_; 4]> = step.owned().map(|(owned, _)| owned).filter(is_local).collect();
            for &owned in local.iter().filter(|&&owned| sequence.owned[owned].first() == member.step) {
                self.open(build, owned, units);
            }
            slice.make(build, step, member, &self.windows);
            for &owned in local.iter().filter(|&&owned| sequence.owned[owned].last() == member.step) {
                self.close(build, owned);
            }
        }
    }

    /// Erases the members and the buffers that have windows now, and puts the deferred steps after the loop.
    fn retire(&self, build: &mut Build<'_, '_>, repeat: OpId, live: &LiveIntervals) {
        let (function, sequence, chain) = (&mut *build.function, &self.growth.block.sequence, &self.growth.chain);
        let members = || chain.members().iter().map(|member| member.slicing.step);
        let mut doomed: Vec<_> = members().map(|step| sequence.steps[step].op).collect();
        let (last, mut latest) = (doomed[0], repeat);
        for &step in chain.deferred().iter().rev() {
            latest = sequence.steps[step].op;
            function.move_op(latest, Place::Before(last));
        }
        for owned in self.blueprints.keys().map(|&owned| &sequence.owned[owned]) {
            // The views inside a member go with it.
            let definitions = live.buffers()[owned.buffer].definitions(function).into_iter();
            doomed.extend(definitions.filter(|&op| function.op(op).block() == function.op(last).block()));
            doomed.extend(owned.free);
        }
        function.erase_all(&doomed);
        sequence.keep_until(function, members().chain(chain.deferred().iter().copied()), latest);
    }
}
