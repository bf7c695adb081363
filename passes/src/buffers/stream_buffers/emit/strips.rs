//! Replaces some steps by their strips, one after the other. Each inner buffer gives way to windows that don't move.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::ir::{Place, Rewriter};
use tenure_core::memory::{LiveIntervals, Strips};
use tenure_core::pass::PassContext;

use super::build::Build;
use super::slice::{Slice, Windows};
use super::window::{Driver, Origin, Shape};

/// Makes `count` of `strips`, unless the dialects lack a builder.
pub(crate) fn cut_into_strips(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    live: &LiveIntervals,
    strips: &Strips<'_>,
    count: i64,
) {
    let Some(build) = &mut Build::new(function, context.builders(), live.shapes()) else { return };
    let (block, members) = (strips.block(), strips.members());
    let last = block.steps[members[0].step].op;
    for strip in strips.cut(count) {
        let mut windows = Windows::default();
        for (member, units) in members.iter().zip(&strip.units).rev().filter(|(_, units)| !units.is_empty()) {
            let step = &block.steps[member.step];
            let location = build.function.op(step.op).location();
            build.function.at(Place::Before(last)).located(location);
            for (touch, indexing) in step.touches.iter().zip(&member.indexings) {
                let Some(owned) = touch.owned.filter(|owned| !windows.contains_key(owned)) else { continue };
                let Some((part, indexing)) = strip.parts.get(&owned).zip(*indexing) else { continue };
                let shape = Shape::new(build, block, owned, vec![(touch.value, indexing.dimension)]);
                let origin = Origin { driver: Driver::Unit { lead: 0 }, speed: 0, base: part.start };
                windows.insert(owned, shape.allocate(build, part.end - part.start, origin));
            }
            let (first, iterations) = (units.start.into(), member.iterations(units));
            Slice { inputs: SmallVec::new(), times: SmallVec::new(), first, iterations, views: FxHashMap::default() }
                .make(build, step, member, &windows);
        }
        strips.buffers().iter().filter_map(|owned| windows.remove(owned)).for_each(|window| window.free(build));
    }
    block.keep_until(function, members.iter().map(|member| member.step), last);
    let mut doomed: Vec<_> = members.iter().map(|member| block.steps[member.step].op).collect();
    for owned in strips.buffers().iter().map(|&owned| &block.owned[owned]) {
        doomed.extend(live.buffers()[owned.buffer].definitions(function));
        doomed.extend(owned.free);
    }
    function.erase_all(&doomed);
}
