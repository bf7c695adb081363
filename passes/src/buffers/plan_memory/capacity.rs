//! The limit on each memory space, and the error when a plan exceeds it.

use std::cmp::Reverse;
use std::str::FromStr;

use indexmap::IndexMap;
use tenure_core::ir::{Attr, Body, Diagnostic};
use tenure_core::pass::PassResult;

use super::layout::Pool;
use super::record::recorded_arenas;
use crate::solver::{self, Options, SolveError};
use crate::support::byte_size::{ByteSize, ByteSizeError};

/// A plan that must fit is worth some seconds of search.
const STEPS_TO_FIT: u64 = 25 * Options::QUICK_STEPS;

/// The most buffers that an error lists one by one.
const LISTED: usize = 20;

/// Limits in bytes, as in `512KiB` for every memory space, or `1MiB,1:64KiB` with another for space 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Capacities {
    general: Option<ByteSize>,
    by_space: Vec<(String, ByteSize)>,
}

impl FromStr for Capacities {
    type Err = ByteSizeError;

    fn from_str(text: &str) -> Result<Self, ByteSizeError> {
        let mut capacities = Self::default();
        for item in text.split(',') {
            match item.rsplit_once(':') {
                Some((space, size)) => capacities.by_space.push((space.trim().to_owned(), size.parse()?)),
                None => capacities.general = Some(item.parse()?),
            }
        }
        Ok(capacities)
    }
}

/// A memory space as users name it: `0` for the default, a bare number or string, or else the attribute's text.
fn space_name(space: Option<Attr>) -> String {
    let Some(space) = space else { return "0".to_owned() };
    let bare = space.as_int().map(|number| number.to_string()).or(space.as_str().map(str::to_owned));
    bare.unwrap_or_else(|| space.to_string())
}

impl Capacities {
    fn of(&self, space: Option<Attr>) -> Option<ByteSize> {
        let name = space_name(space);
        self.by_space.iter().rfind(|(each, _)| *each == name).map(|&(_, size)| size).or(self.general)
    }

    /// Makes the pools of each memory space fit together, by a longer search if need be.
    pub(super) fn fit(&self, pools: &mut [Pool], function: &Body) -> PassResult {
        let mut spaces: IndexMap<_, Vec<&mut Pool>> = IndexMap::new();
        pools.iter_mut().for_each(|pool| spaces.entry(pool.arena.allocator.memory_space).or_default().push(pool));
        for (space, mut pools) in spaces {
            let total = pools.iter().fold(0u64, |total, pool| total.saturating_add(pool.arena.size));
            let Some(capacity) = self.of(space).filter(|capacity| total > capacity.0) else { continue };
            let largest = pools.iter_mut().max_by_key(|pool| pool.arena.size).expect("a space has a pool");
            let room = capacity.0.checked_sub(total - largest.arena.size);
            let outcome =
                room.map(|_| largest.solve(&Options { capacity: room, steps: STEPS_TO_FIT, ..Options::default() }));
            let verdict = match outcome {
                Some(Ok(())) => continue,
                Some(Err(SolveError::BudgetSpent { .. })) => "; a plan that fits may exist, but the search found none",
                _ => "",
            };
            let error = exceeded(function, space, total, capacity, verdict);
            return Err(Box::new(pools.iter().fold(error, |error, pool| with_peak(error, pool, function))));
        }
        Ok(())
    }

    /// Holds the arenas that `function` already has to the limits.
    pub(super) fn check_recorded(&self, function: &Body) -> PassResult {
        let mut totals: IndexMap<_, u64> = IndexMap::new();
        for (space, size) in recorded_arenas(function.root()) {
            let total = totals.entry(space).or_default();
            *total = total.saturating_add(size);
        }
        let mut excesses = totals.into_iter().filter_map(|(space, total)| {
            let capacity = self.of(space).filter(|capacity| total > capacity.0)?;
            Some(exceeded(function, space, total, capacity, "; it was planned by an earlier run"))
        });
        excesses.next().map_or(Ok(()), |error| Err(Box::new(error)))
    }
}

fn exceeded(function: &Body, space: Option<Attr>, total: u64, capacity: ByteSize, verdict: &str) -> Diagnostic {
    let (root, space) = (function.root(), space_name(space));
    let name = root.symbol_name().map_or("", |name| name.as_str());
    let needs = format!("@{name} needs {} in memory space {space}", ByteSize(total));
    Diagnostic::error(root.location(), format!("{needs}, but the capacity is {capacity}{verdict}"))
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
