//! Divides the loop of a run into stretches whose slices all have one size, so that every op has static shapes.

use std::ops::Range;

use num_integer::{div_ceil, gcd};
use smallvec::{SmallVec, smallvec};
use tenure_core::memory::Run;

/// Units of a run that go in equal slices, none of which lies in two rounds.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub units: Range<i64>,
    /// How many units a slice has.
    pub step: i64,
    /// How many iterations those are.
    pub iterations: i64,
}

/// The pieces of `run`, for rounds of `ticks`. Each needs its own copy of the run's ops, so there is only one if slices
/// of at least `least` iterations can do that.
pub(super) fn pieces(run: &Run, ticks: i64, least: i64) -> SmallVec<[Piece; 3]> {
    let (length, units) = (run.pace.rate * ticks, div_ceil(run.extent, run.unit));
    let piece = |units: Range<i64>, step: i64| {
        let iterations = (step * run.unit).min(run.extent - units.start * run.unit);
        Piece { units, step, iterations }
    };
    // Rounds may cut short the first slice and the last.
    let head = run.pace.lead.rem_euclid(length).min(units);
    let tail = head + (run.extent / run.unit - head).max(0) / length * length;
    let stretches = [(0..head, head), (head..tail, length), (tail..units, units - tail)];
    let pieces: SmallVec<_> = stretches.into_iter().filter(|it| !it.0.is_empty()).map(|it| piece(it.0, it.1)).collect();
    let common = gcd(length, gcd(head, units));
    let is_even = run.extent % run.unit == 0 && common * run.unit >= least;
    if pieces.len() > 1 && is_even { smallvec![piece(0..units, common)] } else { pieces }
}
