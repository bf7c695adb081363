//! Searches longer for a plan that fits a capacity, and says what is in the way if there is none.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use tenure_core::ir::{Body, Diagnostic, OpId};
use tenure_core::memory::{Claim, LiveIntervals, MemorySpace};
use tenure_core::pass::PassResult;

use super::layout::{Layout, Pool};
use crate::limits::{ByteSize, Sizes, space_name};
use crate::solver::{self, Options, SolveError};

/// A plan that must fit is worth some seconds of search.
const STEPS_TO_FIT: u64 = 25 * Options::QUICK_STEPS;

/// The most buffers that an error lists one by one.
const LISTED: usize = 20;

/// Whether `layout` surely keeps the capacities as it is.
pub(super) fn has_room(capacities: &Sizes, layout: &Layout, live: &LiveIntervals) -> bool {
    let moving: FxHashSet<_> = layout.all_pools().flat_map(|pool| &pool.tenants).map(|tenant| tenant.op).collect();
    layout.all_pools().map(|pool| pool.arena.allocator.memory_space).all(|space| {
        let arenas = layout.all_pools().map(|pool| &pool.arena).filter(|arena| arena.allocator.memory_space == space);
        let all = arenas
            .fold(outside(live, space, &moving), |all, it| all.saturating_add(it.size).saturating_add(it.alignment));
        capacities.of(space).is_none_or(|capacity| all <= capacity.0)
    })
}

/// The peak in `space` of all but the buffers whose allocations are `moving`.
fn outside(live: &LiveIntervals, space: MemorySpace, moving: &FxHashSet<OpId>) -> u64 {
    let moves = |claim: &Claim| {
        claim.buffer().and_then(|it| live.buffers()[it].allocation).is_some_and(|op| moving.contains(&op))
    };
    live.usage().pressure(|claim| claim.space == space && !moves(claim)).peak().bytes
}

/// Makes the pools of each memory space fit its capacity, if it can with room for what stays outside them. It fails only
/// if they alone are too large; the whole is checked once the pipeline has run.
pub(super) fn fit(capacities: &Sizes, pools: &mut [Pool], function: &Body, live: &LiveIntervals) -> PassResult {
    let moving: FxHashSet<_> = pools.iter().flat_map(|pool| &pool.tenants).map(|tenant| tenant.op).collect();
    let mut spaces: IndexMap<_, Vec<&mut Pool>> = IndexMap::new();
    pools.iter_mut().for_each(|pool| spaces.entry(pool.arena.allocator.memory_space).or_default().push(pool));
    for (space, mut pools) in spaces {
        let Some(capacity) = capacities.of(space) else { continue };
        let total = pools.iter().fold(0u64, |total, pool| total.saturating_add(pool.arena.size));
        let outside = outside(live, space, &moving);
        let padded = |pools: &[&mut Pool]| {
            pools
                .iter()
                .filter(|pool| pool.arena.is_padded)
                .fold(outside, |sum, pool| sum.saturating_add(pool.arena.alignment))
        };
        if total.saturating_add(padded(&pools)) > capacity.0 {
            pools.iter_mut().for_each(|pool| pool.arena.is_padded = pool.arena.needs_padding);
        }
        let outside = padded(&pools);
        let largest = pools.iter_mut().max_by_key(|pool| pool.arena.size).expect("a space has a pool");
        let others = total - largest.arena.size;
        let mut shrink = |beside: u64| match capacity.0.checked_sub(others.saturating_add(beside)) {
            Some(room) if largest.arena.size <= room => Ok(()),
            None => Err(None),
            capacity => largest.solve(&Options { capacity, steps: STEPS_TO_FIT, ..Options::default() }).map_err(Some),
        };
        let verdict = match shrink(outside).or_else(|_| shrink(0)) {
            Ok(()) => continue,
            Err(Some(SolveError::BudgetSpent { .. })) => "; a plan that fits may exist, but the search found none",
            Err(_) => "",
        };
        let name = function.root().symbol_name().map_or("", |name| name.as_str()).escape_debug();
        let needs = format!("@{name} needs {} in memory space {}", ByteSize(total), space_name(space));
        let error =
            Diagnostic::error(function.root().location(), format!("{needs}, but the capacity is {capacity}{verdict}"));
        return Err(Box::new(pools.iter().fold(error, |error, pool| with_peak(error, pool, function))));
    }
    Ok(())
}

/// Adds the buffers that are live at the peak of `pool`, largest first.
fn with_peak(mut error: Diagnostic, pool: &Pool, function: &Body) -> Diagnostic {
    let peak = solver::peak(&pool.blocks);
    let mut live: Vec<_> = pool.tenants.iter().zip(&pool.blocks).collect();
    live.retain(|(_, block)| block.lifetime.contains(&peak.time));
    live.sort_by_key(|(_, block)| Reverse(block.size));
    error.message += &format!("; {} are live at the peak", ByteSize(peak.bytes));
    for (tenant, block) in live.iter().take(LISTED) {
        let what = if tenant.of_callee.is_some() { "the callee's arena".to_owned() } else { tenant.ty.to_string() };
        let note = format!("live at the peak: {what}, {}", ByteSize(block.size));
        error = error.with_note(function.op(tenant.op).location(), note);
    }
    if let Some(rest) = live.get(LISTED..).filter(|rest| !rest.is_empty()) {
        let bytes = ByteSize(rest.iter().map(|(_, block)| block.size).sum());
        error = error.with_note(function.root().location(), format!("and {} smaller ones, {bytes} in all", rest.len()));
    }
    error
}
