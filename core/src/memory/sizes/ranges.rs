//! Bounds on polynomials, and what they prove.
//!
//! Sums and products are exact whatever wraps around. Comparisons, quotients and conversions are exact only on numbers
//! that don't, so there arithmetic on sizes is taken not to overflow if it wouldn't for dimensions of up to 2^30, or a
//! quarter of all values of a narrower `index`. Nothing else is assumed of a dimension than that it is not negative.

use super::shapes::{Facts, Unknown};
use super::{Polynomial, Shapes};
use crate::ir::{Body, Type};

/// Stands for "no bound", and stays so in all arithmetic.
const INFINITE: i128 = 1 << 100;

/// The least and the greatest value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub const ANY: Self = Self { low: -INFINITE, high: INFINITE };

    fn new(low: i128, high: i128) -> Self {
        let clamp = |end: i128| if end.unsigned_abs() > 1 << 90 { end.signum() * INFINITE } else { end };
        Self { low: clamp(low).min(1 << 90), high: clamp(high).max(-1 << 90) }
    }

    fn times(self, other: Self) -> Self {
        let corners = [self.low, self.high].map(|end| [other.low, other.high].map(|by| end.saturating_mul(by)));
        let corners = corners.as_flattened().iter().copied();
        Self::new(corners.clone().fold(i128::MAX, i128::min), corners.fold(i128::MIN, i128::max))
    }

    /// Over a positive `divisor`, rounded down.
    pub fn over(self, divisor: i64) -> Self {
        let divided = |end: i128| if end.abs() == INFINITE { end } else { end.div_euclid(divisor.into()) };
        Self { low: divided(self.low), high: divided(self.high) }
    }

    /// The greatest value, if there is one.
    pub fn bound(self) -> Option<i64> {
        self.high.try_into().ok()
    }
}

fn index_width(function: &Body) -> u32 {
    function.index_width().unwrap_or(64).clamp(8, 64)
}

impl Facts {
    pub const NONE: Self = Self { range: Range::ANY, magnitude: None, formula: None };

    pub fn of_dimension(function: &Body, bound: Option<i64>) -> Self {
        let usual = 1 << (index_width(function) - 2).min(30);
        let range = Range { low: 0, high: bound.map_or(INFINITE, i128::from) };
        Self { range, magnitude: Some(bound.map_or(usual, |bound| bound.max(0).into())), formula: None }
    }
}

impl Shapes {
    /// How far from 0 `number` is taken to get; `None` if it may be any integer.
    pub(super) fn magnitude(&self, number: &Polynomial) -> Option<i128> {
        let symbols = self.symbols.borrow();
        number.terms().try_fold(0i128, |sum, (factors, coefficient)| {
            let mut sizes = factors.iter().map(|symbol| symbols[symbol.0 as usize].magnitude);
            sum.checked_add(sizes.try_fold(i128::from(coefficient).abs(), |all, size| all.checked_mul(size?))?)
        })
    }

    pub(super) fn range(&self, number: &Polynomial) -> Range {
        if number.as_symbol().is_none() && self.magnitude(number).is_none() {
            return Range::ANY;
        }
        let symbols = self.symbols.borrow();
        number.terms().fold(Range::new(0, 0), |sum, (factors, coefficient)| {
            let alone = Range::new(coefficient.into(), coefficient.into());
            let term = factors.iter().fold(alone, |all, symbol| all.times(symbols[symbol.0 as usize].range));
            Range::new(sum.low + term.low, sum.high + term.high)
        })
    }

    /// Whether an integer of type `ty` that holds `number` has not wrapped around.
    pub(crate) fn fits(&self, function: &Body, number: &Polynomial, ty: Type) -> bool {
        let Range { low, high } = self.range(number);
        let is_within = |width: u32| -1 << (width - 1) <= low && high < 1 << (width - 1);
        let is_taken_to = |width: u32| self.magnitude(number).is_some_and(|size| size < 1 << (width - 1));
        match ty.bit_width() {
            _ if ty.is_index() => is_taken_to(index_width(function)),
            Some(64) => is_taken_to(64),
            Some(1) => 0 <= low && high <= 1,
            width => width.is_some_and(|width| (2..64).contains(&width) && is_within(width)),
        }
    }

    /// The most that `size` can be, if anything bounds it.
    pub fn bound(&self, size: &Polynomial) -> Option<u64> {
        self.range(size).bound().map(|bound| bound.max(0) as u64)
    }

    /// Whether `index` is surely one of a dimension of `size`.
    pub(crate) fn is_index_of(&self, index: &Polynomial, size: &Polynomial) -> bool {
        self.is_nonnegative(index) && index.plus(&1.into()).is_some_and(|end| self.is_at_most(&end, size))
    }

    /// Whether `low` is surely no more than `high`.
    pub fn is_at_most(&self, low: &Polynomial, high: &Polynomial) -> bool {
        high.minus(low).is_some_and(|room| self.is_nonnegative(&room))
    }

    pub(super) fn is_nonnegative(&self, number: &Polynomial) -> bool {
        self.range(number).low >= 0 || self.without_quotient(number).is_some_and(|it| self.is_nonnegative(&it))
    }

    /// A polynomial without the last quotient in `number`, which is negative wherever `number` is. That is what shows
    /// that the windows of a strided convolution fit its input.
    fn without_quotient(&self, number: &Polynomial) -> Option<Polynomial> {
        let symbol = number.symbols().filter(|&it| matches!(self.unknown(it), Unknown::Quotient(..))).max()?;
        let Unknown::Quotient(dividend, divisor) = self.unknown(symbol) else { return None };
        let mut terms = number.terms().filter(|(factors, _)| factors.contains(&symbol));
        let (_, weight) = terms.next().filter(|(factors, _)| factors.len() == 1)?;
        let rest = number.minus(&Polynomial::from(symbol).times(&weight.into())?)?;
        // The divisor times the quotient lies between the dividend less `divisor - 1` and the dividend.
        let multiple = dividend.minus(&(if weight > 0 { divisor - 1 } else { 0 }).into())?;
        rest.times(&divisor.into())?.plus(&multiple.times(&weight.into())?)?.plus(&(divisor - 1).into())
    }
}
