//! Bounds on the indices that the iterations of one loop use, as a line through them.
//!
//! For an indexing map they come from interval arithmetic. For a load in a payload the index is computed for each
//! iteration, since models make it with rounding and clamping in floats. An index that depends on data has no bounds,
//! which takes nothing from the other dimensions.

use num_integer::{gcd, lcm};
use smallvec::SmallVec;

use super::INDEX_LIMIT;
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, Attr, OpRef, ValueId, ValueRef, with_stack};

/// The most ops that may compute the index of a load, and the most iterations for which they are evaluated.
const FORMULA_LIMIT: usize = 32;
const TABLE_LIMIT: i64 = 4096;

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

    /// How the loop at `position` indexes an operand of `shape` through `map`, if it moves through it at all, and the
    /// number of iterations after which the map repeats. `None` if no slice of the operand can follow the loop.
    pub(super) fn of_map(
        map: &AffineMap,
        shape: &[i64],
        extents: &[i64],
        position: usize,
    ) -> Option<(Option<Self>, i64)> {
        let (mut moving, mut period) = (None, 1);
        for (dimension, &index) in map.results.iter().enumerate().filter(|(_, it)| it.uses_dim(position as u32)) {
            let (divisor, factor) = drift(index, position)?;
            period = small(lcm(period, divisor))?;
            if factor == 0 {
                continue;
            }
            let length = |at: usize| if at == position { divisor } else { extents[at] };
            let (lowest, highest) = bounds(index, &length)?;
            let indexing = Self { dimension, factor, divisor, start: 0, end: highest + 1 };
            let fits = factor > 0 && lowest >= 0 && indexing.reach(extents[position]) <= shape[dimension];
            if !fits || moving.replace(indexing).is_some() {
                return None;
            }
        }
        (extents[position] % period == 0).then_some((moving, period))
    }

    /// How the payload of `nest` makes `index`, for `dimension` of a view, from the index of one of its loops: the
    /// position of that loop, and the bounds.
    pub(super) fn of_load(
        nest: OpRef<'_>,
        extents: &[i64],
        index: ValueRef<'_>,
        dimension: usize,
    ) -> Option<(usize, Self)> {
        let mut formula = Formula { nest, position: None, ops: SmallVec::new() };
        formula.collect(index, 0)?;
        let position = formula.position?;
        if formula.ops.len() == 1 {
            return Some((position, Self { dimension, factor: 1, divisor: 1, start: 0, end: 1 }));
        }
        let extent = Some(extents[position]).filter(|extent| (2..=TABLE_LIMIT).contains(extent))?;
        let table: Vec<_> = (0..extent).map(|iteration| formula.evaluate(iteration)).collect::<Option<_>>()?;
        // Any line gives true bounds. The one nearest to the slope gives tight ones.
        let (rise, run) = (Some(table[table.len() - 1] - table[0]).filter(|&rise| rise > 0)?, extent - 1);
        let nearest = |above: i64, below: i64| ((2 * above + below) / (2 * below)).max(1);
        let factor = nearest(rise, run);
        let divisor = if rise < run { nearest(extent, rise + 1) } else { 1 };
        let offsets = (0..).zip(&table).map(|(iteration, index)| index - iteration / divisor * factor);
        let (start, end) = (offsets.clone().min()?, offsets.max()? + 1);
        Some((position, Self { dimension, factor, divisor, start, end }))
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
fn bounds(index: AffineExpr, length: &dyn Fn(usize) -> i64) -> Option<(i64, i64)> {
    let (lowest, highest) = match index.kind() {
        AffineExprKind::Dim(position) => (0, length(position as usize) - 1),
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

/// The ops that compute a value from constants and the index of one loop.
struct Formula<'a> {
    nest: OpRef<'a>,
    position: Option<usize>,
    /// Each after those of its operands.
    ops: SmallVec<[OpRef<'a>; 16]>,
}

impl<'a> Formula<'a> {
    fn collect(&mut self, value: ValueRef<'a>, depth: usize) -> Option<()> {
        let op = value.defining_op().filter(|op| op.results().len() == 1 && op.regions().len() == 0)?;
        if op.constant().is_some() || self.ops.contains(&op) {
            return Some(());
        }
        if depth.max(self.ops.len()) >= FORMULA_LIMIT {
            return None;
        }
        if let Some(position) = op.loop_index()
            && (op.parent() != Some(self.nest) || *self.position.get_or_insert(position) != position)
        {
            return None;
        }
        op.operands().try_for_each(|operand| self.collect(operand, depth + 1))?;
        self.ops.push(op);
        Some(())
    }

    fn evaluate(&self, iteration: i64) -> Option<i64> {
        let mut known: SmallVec<[(ValueId, Attr); 16]> = SmallVec::new();
        for op in &self.ops {
            let look_up = |value: ValueRef<'_>| {
                known.iter().find(|it| it.0 == value.id()).map(|it| it.1).or_else(|| value.constant())
            };
            let result = match op.loop_index() {
                Some(_) => Attr::index(iteration),
                None => op.evaluate(&op.operands().map(look_up).collect::<Option<SmallVec<[_; 3]>>>()?)?[0],
            };
            // Within 32 bits, the width of `index` makes no difference.
            if op.result(0).ty().is_index() && i32::try_from(result.as_int()?).is_err() {
                return None;
            }
            known.push((op.result(0).id(), result));
        }
        small(known.last()?.1.as_int()?)
    }
}
