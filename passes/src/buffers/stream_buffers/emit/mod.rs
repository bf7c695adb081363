//! Replaces the members of a chain by their loop.

mod build;
mod pieces;
mod window;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use tenure_core::interfaces::{Size, Span};
use tenure_core::ir::{AffineExpr, OpId, Place, ValueId};
use tenure_core::memory::{Indexing, LiveIntervals, Pace, Run, Slicing, Touch};

pub(super) use self::build::Build;
use self::build::MovedLoad;
use self::pieces::{Piece, pieces};
use self::window::{Origin, Shape, Window};
use super::plan::{Growth, Rounds, Shrunk};

/// What streaming one chain did.
pub(super) struct Streamed {
    pub steps: usize,
    pub buffers: usize,
}

/// One slice of a run, in expressions of `inputs`.
struct Slice {
    inputs: SmallVec<[ValueId; 2]>,
    /// What the clock shows.
    time: AffineExpr,
    /// The first unit.
    first: AffineExpr,
    iterations: i64,
    /// The views that have been made for it.
    views: FxHashMap<(ValueId, Indexing), ValueId>,
}

/// A run with all that belongs to it.
struct Stage<'a> {
    run: Run,
    /// In order.
    members: Vec<&'a Slicing>,
    pieces: SmallVec<[Piece; 3]>,
    /// Of the windows that several runs share within a round, those that it is the first and the last to use.
    opens: Vec<usize>,
    closes: Vec<usize>,
}

struct Emitter<'a> {
    growth: &'a Growth<'a>,
    rounds: Rounds,
    /// The times at which the first and the last round start.
    times: [i64; 2],
    /// The buffers that shrink, by their places.
    shrunk: IndexMap<usize, (&'a Shrunk, Shape), FxBuildHasher>,
    /// The windows that are allocated at the rewriter's place.
    windows: FxHashMap<usize, Window>,
}

/// Makes the loop of a chain. Leaves it alone if an allocator can't make a window.
pub(super) fn stream(
    build: &mut Build<'_, '_>,
    growth: &Growth<'_>,
    rounds: Rounds,
    live: &LiveIntervals,
) -> Option<Streamed> {
    let (chain, sequence) = (&growth.chain, &growth.block.sequence);
    let (stages, ticks) = (stages(growth, rounds), rounds.ticks);
    let rounds_of =
        |it: &Stage<'_>| [0, (it.run.extent - 1) / it.run.unit].map(|unit| round_of(it.run.pace, unit, ticks));
    let times = stages.iter().map(rounds_of).reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])])?;
    let shape = |shrunk: &Shrunk| {
        let owned = &sequence.owned[shrunk.owned];
        let stage = &stages[shrunk.lifetime.runs.clone()];
        let first = stage
            .iter()
            .find_map(|it| it.members.binary_search_by_key(&owned.first(), |it| it.step).ok().map(|at| it.members[at]));
        let mut touches = sequence.steps[owned.first()].touches.iter().zip(&first?.indexings);
        let (touch, indexing) = touches.find(|(touch, _)| touch.owned == Some(shrunk.owned))?;
        Some(Shape::new(build.function, owned, touch.value, indexing.as_ref()?.dimension))
    };
    let shrunk =
        growth.windows.iter().map(|it| (it.owned, (it, shape(it).expect("its first step sweeps it")))).collect();
    let mut emitter = Emitter { growth, rounds, times, shrunk, windows: FxHashMap::default() };

    build.function.at(Place::Before(sequence.steps[chain.members()[0].slicing.step].op));
    if !emitter.can_allocate(build, &stages) {
        return None;
    }
    let lasting: Vec<_> =
        growth.windows.iter().filter(|it| scope(it, rounds) == Scope::Loop).map(|it| it.owned).collect();
    lasting.iter().for_each(|&owned| emitter.open(build, owned));
    let repeat = build.repeat([times[0], times[1] + ticks, ticks].map(Size::Static), |build, time| {
        stages.iter().rev().for_each(|stage| emitter.stage(build, stage, time));
        lasting.iter().for_each(|owned| emitter.windows[owned].shift(build, emitter.shrunk[owned].0.front.halo()));
    });
    lasting.iter().for_each(|&owned| emitter.close(build, owned));
    emitter.retire(build, repeat, live);
    Some(Streamed { steps: chain.members().len(), buffers: growth.windows.len() })
}

/// The time at which the round with `unit` starts.
fn round_of(pace: Pace, unit: i64, ticks: i64) -> i64 {
    (unit - pace.lead).div_euclid(pace.rate * ticks) * ticks
}

/// What a window is allocated for.
#[derive(PartialEq, Eq)]
enum Scope {
    Loop,
    Round,
    /// One slice of one run.
    Slice,
}

fn scope(shrunk: &Shrunk, rounds: Rounds) -> Scope {
    match shrunk.lifetime.runs.len() {
        _ if rounds.keeps_windows || shrunk.front.halo() > 0 => Scope::Loop,
        1 => Scope::Slice,
        _ => Scope::Round,
    }
}

/// One for each run, last first.
fn stages<'a>(growth: &Growth<'a>, rounds: Rounds) -> Vec<Stage<'a>> {
    let ticks = rounds.ticks;
    let stage =
        |&run| Stage { run, members: Vec::new(), pieces: SmallVec::new(), opens: Vec::new(), closes: Vec::new() };
    let mut stages: Vec<_> = growth.chain.runs().iter().map(stage).collect();
    growth.chain.members().iter().rev().for_each(|member| stages[member.run].members.push(member.slicing));
    // Halos leave few runs in step with the rounds, and their rows are much work each. Without halos, a remainder
    // is no reason for slices that are much shorter than planned.
    let has_halos = growth.windows.iter().any(|shrunk| shrunk.front.halo() > 0);
    for stage in &mut stages {
        let planned = if has_halos { 1 } else { stage.run.pace.rate * ticks * stage.run.unit / 4 + 1 };
        let least = stage.members.iter().map(|slicing| growth.block.least(slicing)).fold(planned, i64::max);
        stage.pieces = pieces(&stage.run, ticks, least);
    }
    for shrunk in growth.windows.iter().filter(|shrunk| scope(shrunk, rounds) == Scope::Round) {
        stages[shrunk.lifetime.runs.end - 1].opens.push(shrunk.owned);
        stages[shrunk.lifetime.runs.start].closes.push(shrunk.owned);
    }
    stages
}

impl Emitter<'_> {
    /// An allocator other than the host's may take only some shapes, and no other can stand in for it.
    fn can_allocate(&self, build: &mut Build<'_, '_>, stages: &[Stage<'_>]) -> bool {
        let mut foreign = self.shrunk.values().filter(|it| !self.growth.block.sequence.owned[it.0.owned].is_on_host);
        foreign.all(|(shrunk, shape)| {
            let (stage, speed) = (&stages[shrunk.lifetime.runs.start], shrunk.front.speed);
            let length = |piece: &Piece| {
                if scope(shrunk, self.rounds) == Scope::Slice {
                    speed / stage.run.pace.rate * piece.step
                } else {
                    speed * self.rounds.ticks
                }
            };
            stage.pieces.iter().all(|piece| shape.can_allocate(build, length(piece)))
        })
    }

    /// Allocates a window that moves with the clock.
    fn open(&mut self, build: &mut Build<'_, '_>, owned: usize) {
        let (Shrunk { front, .. }, shape) = &self.shrunk[&owned];
        let origin = Origin { lead: None, speed: front.speed, base: front.base() };
        self.windows.insert(owned, shape.allocate(build, front.speed * self.rounds.ticks + front.halo(), origin));
    }

    fn close(&mut self, build: &mut Build<'_, '_>, owned: usize) {
        self.windows.remove(&owned).expect("the window is allocated").free(build);
    }

    /// One round of one run.
    fn stage(&mut self, build: &mut Build<'_, '_>, stage: &Stage<'_>, time: ValueId) {
        stage.opens.iter().for_each(|&owned| self.open(build, owned));
        let pace = stage.run.pace;
        let (length, start) = (pace.rate * self.rounds.ticks, AffineExpr::dim(0) * pace.rate + pace.lead);
        let [earliest, latest] = self.times.map(|time| pace.rate * time + pace.lead);
        for piece in &stage.pieces {
            let Piece { ref units, step, iterations } = *piece;
            let views = FxHashMap::default();
            let mut slice = Slice {
                inputs: SmallVec::from_elem(time, 1),
                time: AffineExpr::dim(0),
                first: start,
                iterations,
                views,
            };
            if step == length && units.start <= earliest && latest + length <= units.end {
                self.slice(build, stage, step, slice);
                continue;
            }
            // This loop may run once or not at all, and so serve as a condition.
            let lower = build.maximum(&[start, units.start.into()], &[time]);
            let upper = build.minimum(&[start + length, units.end.into()], &[time]);
            build.repeat([lower, upper, Size::Static(step)], |build, unit| {
                if units.start + step == units.end {
                    (slice.time, slice.first) =
                        (round_of(pace, units.start, self.rounds.ticks).into(), units.start.into());
                } else if step != length {
                    slice.inputs.push(unit);
                    slice.first = AffineExpr::dim(1);
                }
                self.slice(build, stage, step, slice);
            });
        }
        stage.closes.iter().for_each(|&owned| self.close(build, owned));
    }

    /// The members of a run, for a slice of so many `units`.
    fn slice(&mut self, build: &mut Build<'_, '_>, stage: &Stage<'_>, units: i64, mut slice: Slice) {
        let (sequence, pace) = (&self.growth.block.sequence, stage.run.pace);
        for member in &stage.members {
            let step = &sequence.steps[member.step];
            let location = build.function.op(step.op).location();
            build.function.located(location);
            let owned = step.owned().map(|(owned, _)| owned);
            let local: SmallVec<[_; 4]> = owned
                .filter(|owned| self.shrunk.get(owned).is_some_and(|it| scope(it.0, self.rounds) == Scope::Slice))
                .collect();
            for &owned in local.iter().filter(|&&owned| sequence.owned[owned].first() == member.step) {
                let (Shrunk { front, .. }, shape) = &self.shrunk[&owned];
                let origin = Origin { lead: Some(pace.lead), speed: front.speed / pace.rate, base: front.base() };
                self.windows.insert(owned, shape.allocate(build, origin.speed * units, origin));
            }
            self.member(build, member, &mut slice);
            for &owned in local.iter().filter(|&&owned| sequence.owned[owned].last() == member.step) {
                self.close(build, owned);
            }
        }
    }

    fn member(&self, build: &mut Build<'_, '_>, slicing: &Slicing, slice: &mut Slice) {
        let step = &self.growth.block.sequence.steps[slicing.step];
        let (mut operands, mut loads) = (build.function.op(step.op).operands().ids(), Vec::<MovedLoad>::new());
        for (touch, &indexing) in step.touches.iter().zip(&slicing.indexings) {
            let Some(indexing) = indexing else { continue };
            if touch.user != step.op {
                loads
                    .extend(self.window(touch).map(|window| window.move_load(build, touch, indexing.dimension, slice)));
            } else if let Some(&view) = slice.views.get(&(touch.value, indexing)) {
                operands[touch.operand] = view;
            } else {
                operands[touch.operand] = self.view(build, touch, indexing, slicing.unit, slice);
                slice.views.insert((touch.value, indexing), operands[touch.operand]);
            }
        }
        let first = |build: &mut Build<'_, '_>| build.apply(slice.first * slicing.unit, &slice.inputs);
        build.step(step.op, &operands, (slicing.position, first), &loads);
    }

    fn window(&self, touch: &Touch) -> Option<&Window> {
        self.windows.get(&touch.owned?)
    }

    /// What `slice` uses of an operand. It starts where the loop's term of the index does, so the map still fits.
    fn view(&self, build: &mut Build<'_, '_>, touch: &Touch, indexing: Indexing, unit: i64, slice: &Slice) -> ValueId {
        let (first, size) =
            (slice.first * (unit / indexing.divisor * indexing.factor), indexing.reach(slice.iterations));
        if let Some(window) = self.window(touch) {
            return window.view(build, touch.value, indexing.dimension, (first, size), slice);
        }
        let shape = build.function.value(touch.value).ty().shape().unwrap_or_default();
        let mut spans: Vec<_> = shape.iter().map(|&size| Span::contiguous(0, size)).collect();
        spans[indexing.dimension] = Span::contiguous(build.apply(first, &slice.inputs), size);
        build.slice(touch.value, &spans, SmallVec::new())
    }

    /// Erases the members and the buffers that have windows now, and puts the deferred steps at the rewriter's place.
    fn retire(&self, build: &mut Build<'_, '_>, repeat: OpId, live: &LiveIntervals) {
        let (function, sequence, chain) = (&mut *build.function, &self.growth.block.sequence, &self.growth.chain);
        let members = || chain.members().iter().map(|member| member.slicing.step);
        let mut doomed: Vec<_> = members().map(|step| sequence.steps[step].op).collect();
        let (last, mut latest) = (doomed[0], repeat);
        for &step in chain.deferred().iter().rev() {
            latest = sequence.steps[step].op;
            function.move_op(latest, Place::Before(last));
        }
        for owned in self.shrunk.keys().map(|&owned| &sequence.owned[owned]) {
            doomed.extend(live.buffers()[owned.buffer].definitions(function));
            doomed.extend(owned.free);
        }
        function.erase_all(&doomed);
        sequence.keep_until(function, members().chain(chain.deferred().iter().copied()), latest);
    }
}
