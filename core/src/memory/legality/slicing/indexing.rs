//! Bounds on the indices that the iterations of one loop use, as a line through them.
//!
//! For an indexing map they come from interval arithmetic. For a load in a payload the index is computed for each
//! iteration, since models make it with rounding and clamping in floats. An index that depends on data has no bounds,
//! which takes nothing from the other dimensions.

use num_integer::{gcd, lcm};

use super::INDEX_LIMIT;
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, Attr, with_stack};

/// How a loop indexes one dimension of a view: with `j = i / divisor`, iteration `i` stays in
/// `factor * j + start..factor * j + end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Indexing {
    /// The view's dimension.
    pub dimension: usize,
    /// How far the indices move in `divisor` iterations.
    pub factor: i64,
    /// How many iterations go together.
    pub divisor: i64,
    /// 0 for an operand, so that its map fits a slice that starts there.
    pub start: i64,
    /// Where the indices of the first iterations end.
    pub end: i64,
}

impl Indexing {
    /// Where the indices of the first `iterations` end.
    pub fn reach(&self, iterations: i64) -> i64 {
        (iterations - 1) / self.divisor * self.factor + self.end
    }

    /// How the loop at `position` indexes an operand through `map`, if it moves through it at all, and the number of
    /// iterations after which the map repeats. `None` if no slice of the operand can follow the loop. `extent` gives the
    /// length of each loop that has a static one.
    pub(super) fn of_map(
        map: &AffineMap,
        extent: impl Fn(usize) -> Option<i64>,
        position: usize,
    ) -> Option<(Option<Self>, i64)> {
        let (mut moving, mut period) = (None, 1);
        for (dimension, &index) in map.results.iter().enumerate().filter(|(_, it)| it.uses_dim(position as u32)) {
            let (divisor, factor) = drift(index, position)?;
            period = small(lcm(period, divisor))?;
            if factor == 0 {
                continue;
            }
            let length = |at: usize| if at == position { Some(divisor) } else { extent(at) };
            let (lowest, highest) = bounds(index, &length)?;
            let indexing = Self { dimension, factor, divisor, start: 0, end: highest + 1 };
            if factor < 0 || lowest < 0 || moving.replace(indexing).is_some() {
                return None;
            }
        }
        Some((moving, period))
    }

    /// For a `dimension` whose index is that of the loop.
    pub(super) fn identity(dimension: usize) -> Self {
        Self { dimension, factor: 1, divisor: 1, start: 0, end: 1 }
    }

    /// For a `dimension` that has these `indices`, one for each iteration.
    pub(super) fn of_table(indices: &[Attr], dimension: usize) -> Option<Self> {
        let table: Vec<_> = indices.iter().map(|index| small(index.as_int()?)).collect::<Option<_>>()?;
        let extent = table.len() as i64;
        // Any line gives true bounds. The one nearest to the slope gives tight ones.
        let (rise, run) = (Some(table[table.len() - 1] - table[0]).filter(|&rise| rise > 0)?, extent - 1);
        let nearest = |above: i64, below: i64| ((2 * above + below) / (2 * below)).max(1);
        let factor = nearest(rise, run);
        let divisor = if rise < run { nearest(extent, rise + 1) } else { 1 };
        let offsets = (0..).zip(&table).map(|(iteration, index)| index - iteration / divisor * factor);
        let (start, end) = (offsets.clone().min()?, offsets.max()? + 1);
        Some(Self { dimension, factor, divisor, start, end })
    }
}

fn small(number: i64) -> Option<i64> {
    (number.unsigned_abs() < INDEX_LIMIT as u64).then_some(number)
}

/// `(n, f)` such that `index` grows by `f` whenever the loop at `position` goes on by `n`.
fn drift(index: AffineExpr, position: usize) -> Option<(i64, i64)> {
    let AffineExprKind::Binary(op, left, right) = index.kind() else {
        return Some((1, i64::from(index.as_dim() == Some(position as u32))));
    };
    let (period, growth) = with_stack(|| drift(left, position))?;
    let (period, growth) = match op {
        AffineOp::Add => {
            let (other_period, other_growth) = with_stack(|| drift(right, position))?;
            let both = lcm(period, other_period);
            (both, both / period * growth + both / other_period * other_growth)
        }
        AffineOp::Mul => (period, growth * small(right.as_constant()?)?),
        AffineOp::FloorDiv | AffineOp::CeilDiv | AffineOp::Mod => {
            let divisor = small(right.as_constant().filter(|&divisor| divisor > 0)?)?;
            let common = gcd(growth, divisor);
            (period * (divisor / common), if op == AffineOp::Mod { 0 } else { growth / common })
        }
    };
    small(period).zip(small(growth))
}

/// The least and the greatest value of `index`, where each loop runs from 0 to its `length`.
pub(crate) fn bounds(index: AffineExpr, length: &dyn Fn(usize) -> Option<i64>) -> Option<(i64, i64)> {
    let (lowest, highest) = match index.kind() {
        AffineExprKind::Dim(position) => (0, length(position as usize)? - 1),
        AffineExprKind::Constant(number) => (number, number),
        AffineExprKind::Symbol(_) => return None,
        AffineExprKind::Binary(op, left, right) => {
            let (left, right) = with_stack(|| bounds(left, length).zip(bounds(right, length)))?;
            if op != AffineOp::Add && right.0 != right.1 {
                return None;
            }
            let ends = (op.evaluate(left.0, right.0)?, op.evaluate(left.1, right.1)?);
            let wraps = op == AffineOp::Mod && ends.1 - ends.0 != left.1 - left.0;
            if wraps { (0, right.0 - 1) } else { (ends.0.min(ends.1), ends.0.max(ends.1)) }
        }
    };
    small(lowest).zip(small(highest))
}
