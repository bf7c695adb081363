//! Whether a step may be cut into strips, each of which computes for itself all that it needs.
//!
//! Only the last step writes what outlasts the strips, and each of its iterations runs once. The others write
//! *inner* buffers, which nothing else touches, from inputs that no member changes. So a strip can have inner buffers of
//! its own, and run just those iterations of their writers that touch what it reads. Where two strips need the same
//! elements, as they do in a halo, both compute them.

use std::ops::Range;

use num_integer::{div_ceil, div_floor, lcm};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Slicer, Slicing, Sweep};
use crate::ir::Body;
use crate::memory::legality::order::is_repeatable;
use crate::memory::{Obstacle, Sequence, Step, Touch, require};

/// The most steps that strips may span.
const SPAN_LIMIT: usize = 256;

/// The permit to run some steps of a block strip by strip, in the place of the last.
pub struct Strips<'a> {
    block: &'a Sequence,
    /// Last first.
    members: Vec<Slicing>,
    /// The places of the inner buffers in [`Sequence::owned`].
    buffers: Vec<usize>,
}

/// What one strip runs and needs.
#[non_exhaustive]
pub struct Strip {
    /// For each member, its units; perhaps none.
    pub units: Vec<Range<i64>>,
    /// For each inner buffer that it touches, the part of each line. All strides divide both ends.
    pub parts: FxHashMap<usize, Range<i64>>,
}

/// What the steps after the next one do.
#[derive(Default)]
struct Later {
    /// For each own buffer that members touch, the length of its lines, if they all sweep the same.
    periods: FxHashMap<usize, Option<i64>>,
    /// The accesses that no member may have: those on which the last step or one that stays depends.
    forbidden: FxHashSet<(usize, bool)>,
}

impl Later {
    fn add_member(&mut self, block: &Sequence, slicing: &Slicing) {
        for (touch, sweep) in block.steps[slicing.step].touches.iter().zip(&slicing.sweeps) {
            let Some(owned) = touch.owned else { continue };
            let period = period_in(block, owned, sweep);
            self.periods.entry(owned).and_modify(|known| *known = known.filter(|_| *known == period)).or_insert(period);
        }
    }

    fn forbid(&mut self, accesses: impl Iterator<Item = (usize, bool)>) {
        self.forbidden.extend(accesses.flat_map(|(class, writes)| [(class, true), (class, !writes)]));
    }
}

fn period_in(block: &Sequence, owned: usize, sweep: &Option<Sweep>) -> Option<i64> {
    sweep.filter(|sweep| sweep.frame == block.owned[owned].root).map(|sweep| sweep.period)
}

fn is_static(function: &Body, block: &Sequence, step: &Step) -> bool {
    let values = |touch: &Touch| [touch.value, touch.owned.map_or(touch.value, |owned| block.owned[owned].root)];
    step.touches.iter().flat_map(values).all(|value| function.value(value).ty().has_static_shape())
}

impl<'a> Strips<'a> {
    /// Strips along the loop of `last`, with as many inner buffers as can be among those that are `wanted`.
    pub fn new(
        function: &Body,
        slicer: &mut Slicer<'_>,
        block: &'a Sequence,
        last: Slicing,
        wanted: impl Fn(usize) -> bool,
    ) -> Result<Self, Obstacle> {
        let (end, mut later) = (last.step, Later::default());
        require(!block.steps[end].order.may_stop, Obstacle::Barrier)?;
        require(is_static(function, block, &block.steps[end]), Obstacle::DynamicShape)?;
        later.add_member(block, &last);
        later.forbid(block.steps[end].accesses().filter(|&(_, writes)| writes));
        let may_be_inner = |owned: usize| {
            let buffer = &block.owned[owned];
            wanted(owned) && buffer.last() <= end && buffer.free.is_some() && buffer.is_on_host
        };
        let birth = |at: usize| {
            let inner = block.steps[at].owned().filter(|it| may_be_inner(it.0));
            inner.map(|it| block.owned[it.0].first()).fold(at, usize::min)
        };
        let (mut strips, mut earliest) = (Self { block, members: vec![last], buffers: Vec::new() }, birth(end));
        // The inner buffers that are born still earlier, and how far the strips had got when there last were none.
        let (mut open, mut complete) = (FxHashSet::default(), (1, 0));
        for at in (end.saturating_sub(SPAN_LIMIT)..end).rev() {
            let step = &block.steps[at];
            if at < earliest || step.order.is_barrier {
                break;
            }
            let output = step.touches.iter().find(|touch| touch.writes).and_then(|touch| touch.owned).filter(|&it| {
                may_be_inner(it)
                    && is_repeatable(function, step, it)
                    && is_static(function, block, step)
                    && step.accesses().all(|access| !later.forbidden.contains(&access))
            });
            let keeps_lines = |slicing: &Slicing| {
                step.touches.iter().zip(&slicing.sweeps).all(|(touch, sweep)| {
                    touch.owned.filter(|owned| touch.owned == output || open.contains(owned)).is_none_or(|owned| {
                        period_in(block, owned, sweep).is_some_and(|it| later.periods.get(&owned) == Some(&Some(it)))
                    })
                })
            };
            let slicing = output.and_then(|_| slicer.can_slice(block, at).ok()?.into_iter().find(keeps_lines));
            let Some((output, slicing)) = output.zip(slicing) else {
                if step.owned().any(|(owned, _)| open.contains(&owned)) {
                    break;
                }
                later.forbid(step.accesses());
                continue;
            };
            later.add_member(block, &slicing);
            strips.members.push(slicing);
            strips.buffers.extend(open.insert(output).then_some(output));
            earliest = earliest.min(birth(at));
            open.retain(|&owned| block.owned[owned].first() < at);
            if open.is_empty() {
                complete = (strips.members.len(), strips.buffers.len());
            }
        }
        strips.members.truncate(complete.0);
        strips.buffers.truncate(complete.1);
        require(!strips.buffers.is_empty(), Obstacle::NeededWhole).map(|()| strips)
    }

    /// The block.
    pub fn block(&self) -> &'a Sequence {
        self.block
    }

    /// The steps, last first, each with its loop that is cut.
    pub fn members(&self) -> &[Slicing] {
        &self.members
    }

    /// The places of the inner buffers in [`Sequence::owned`].
    pub fn buffers(&self) -> &[usize] {
        &self.buffers
    }

    /// At most `count` strips of about equal width, which together run each unit of the last step once.
    pub fn cut(&self, count: i64) -> Vec<Strip> {
        let units = self.members[0].units();
        let shares = (0..count).map(|at| at * units / count..(at + 1) * units / count);
        shares.filter(|share| !share.is_empty()).map(|share| self.strip(share)).collect()
    }

    fn strip(&self, share: Range<i64>) -> Strip {
        let (mut strip, mut granules) =
            (Strip { units: Vec::new(), parts: FxHashMap::default() }, FxHashMap::default());
        for member in &self.members {
            let touches = self.block.steps[member.step].touches.iter().zip(&member.sweeps);
            let inner = touches.filter_map(|(touch, sweep)| {
                Some((touch.owned.filter(|owned| self.buffers.contains(owned))?, (*sweep)?, touch.writes))
            });
            let needed = inner.clone().filter(|it| it.2).filter_map(|(owned, sweep, _)| {
                let part = strip.parts.get(&owned)?;
                let first = (div_floor(part.start - sweep.high, sweep.speed) + 1).max(0);
                Some(first..div_ceil(part.end - sweep.low, sweep.speed).min(member.units()))
            });
            let units = match strip.units.is_empty() {
                true => share.clone(),
                false => needed.filter(|units| !units.is_empty()).reduce(hull).unwrap_or(0..0),
            };
            for (owned, sweep, _) in inner.filter(|_| !units.is_empty()) {
                let part = sweep.speed * units.start + sweep.low..sweep.speed * (units.end - 1) + sweep.high;
                let known = strip.parts.get(&owned).cloned().unwrap_or(part.clone());
                strip.parts.insert(owned, hull(known, part));
                let granule = granules.entry(owned).or_insert(1);
                *granule = lcm(*granule, sweep.stride);
            }
            strip.units.push(units);
        }
        for (owned, part) in &mut strip.parts {
            let granule = granules[owned];
            *part = div_floor(part.start, granule) * granule..div_ceil(part.end, granule) * granule;
        }
        strip
    }
}

fn hull(one: Range<i64>, other: Range<i64>) -> Range<i64> {
    one.start.min(other.start)..one.end.max(other.end)
}
