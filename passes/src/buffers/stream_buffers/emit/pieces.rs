//! Divides the loop of a run into stretches whose slices all have one size, so that every op has static shapes.

use num_integer::{div_ceil, gcd};
use smallvec::{SmallVec, smallvec};
use tenure_core::ir::{AffineExpr, AffineOp};
use tenure_core::memory::Run;

/// Units of a run that go in equal slices, none of which lies in two rounds.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// It starts at the greatest of these. The first symbol in them is the run's dynamic number of units.
    pub starts: SmallVec<[AffineExpr; 2]>,
    /// It ends at the least of these.
    pub ends: SmallVec<[AffineExpr; 2]>,
    /// How many units a slice has.
    pub step: i64,
    /// How many iterations those are.
    pub iterations: i64,
}

impl Piece {
    /// Its first unit and its end, if they are static.
    pub fn units(&self) -> [Option<i64>; 2] {
        [&self.starts, &self.ends].map(|all| all[0].as_constant().filter(|_| all.len() == 1))
    }
}

/// The pieces of `run`, for rounds of `ticks`. Each needs its own copy of the run's ops, so there is only one if slices
/// of at least `least` iterations can do that.
pub(super) fn pieces(run: &Run<'_>, ticks: i64, least: i64) -> SmallVec<[Piece; 3]> {
    let length = run.pace.rate * ticks;
    match run.count {
        Some(count) => dynamic_pieces(run, length, count.factored().0, least),
        None => static_pieces(run, length, least),
    }
}

fn static_pieces(run: &Run<'_>, length: i64, least: i64) -> SmallVec<[Piece; 3]> {
    let units = div_ceil(run.extent, run.unit);
    let piece = |(start, end, step): (i64, i64, i64)| {
        let iterations = (step * run.unit).min(run.extent - start * run.unit);
        Piece { starts: smallvec![start.into()], ends: smallvec![end.into()], step, iterations }
    };
    // Rounds may cut short the first slice and the last.
    let head = run.pace.lead.rem_euclid(length).min(units);
    let tail = head + (run.extent / run.unit - head).max(0) / length * length;
    let stretches = [(0, head, head), (head, tail, length), (tail, units, units - tail)];
    let pieces: SmallVec<_> = stretches.into_iter().filter(|it| it.0 < it.1).map(piece).collect();
    let common = gcd(length, gcd(head, units));
    let is_even = run.extent % run.unit == 0 && common * run.unit >= least;
    if pieces.len() > 1 && is_even { smallvec![piece((0, units, common))] } else { pieces }
}

/// A round that is cut short goes in the longest slices that always fit. `divisor` divides the number of units.
fn dynamic_pieces(run: &Run<'_>, length: i64, divisor: i64, least: i64) -> SmallVec<[Piece; 3]> {
    let piece = |starts: &[AffineExpr], ends: &[AffineExpr], step: i64| Piece {
        starts: starts.into(),
        ends: ends.into(),
        step,
        iterations: step * run.unit,
    };
    let (head, units) = (run.pace.lead.rem_euclid(length), AffineExpr::symbol(0));
    let common = gcd(length, gcd(head, divisor));
    if common == length || common * run.unit >= least {
        return smallvec![piece(&[0.into()], &[units], common)];
    }
    let tail = AffineExpr::binary(AffineOp::FloorDiv, units - head, length.into()) * length + head;
    let first = (head > 0).then(|| piece(&[0.into()], &[head.into(), units], common));
    first
        .into_iter()
        .chain([piece(&[head.into()], &[tail], length), piece(&[head.into(), tail], &[units], common)])
        .collect()
}
