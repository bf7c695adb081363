//! One choice of the dynamic sizes, at which peaks are numbers and so can be compared.

use std::cell::RefCell;

use super::shapes::{Formula, Unknown};
use super::{Polynomial, Shapes, Symbol};

/// A value for each symbol of one [`Shapes`].
#[derive(Clone, Debug)]
pub struct Sample {
    /// That of a size which nothing decides.
    size: i64,
    /// Whether one that has a bound is that large instead.
    takes_bounds: bool,
    /// If there is one, all others are 1.
    only: Option<Symbol>,
    values: RefCell<Vec<i64>>,
}

impl Sample {
    /// Each size is at its bound, or else `size`.
    pub fn at_bounds(size: i64) -> Self {
        Self { size, takes_bounds: true, only: None, values: RefCell::default() }
    }

    /// Each size is `size`, or its bound if that is less.
    pub fn all(size: i64) -> Self {
        Self { takes_bounds: false, ..Self::at_bounds(size) }
    }

    /// The same for `symbol`, while all others are 1.
    pub(crate) fn only(&self, symbol: Symbol) -> Self {
        Self { only: Some(symbol), values: RefCell::default(), ..*self }
    }

    /// The value of `number`.
    pub fn value(&self, shapes: &Shapes, number: &Polynomial) -> i64 {
        let mut values = self.values.borrow_mut();
        // A symbol follows only from earlier ones.
        for index in values.len() as u32..number.symbols().map(|symbol| symbol.0 + 1).max().unwrap_or(0) {
            let value = self.next(shapes, Symbol(index), &values);
            values.push(value);
        }
        number.evaluate(|symbol| values[symbol.0 as usize])
    }

    /// The product of `sizes`, with each at least 1.
    pub fn volume(&self, shapes: &Shapes, sizes: &[Polynomial]) -> u64 {
        let size = |size: &Polynomial| size.as_constant().unwrap_or_else(|| self.value(shapes, size).max(1));
        sizes.iter().fold(1, |product, each| product.saturating_mul(size(each).max(0) as u64))
    }

    fn next(&self, shapes: &Shapes, symbol: Symbol, earlier: &[i64]) -> i64 {
        let (facts, value) = (shapes.facts(symbol), |it: &Polynomial| it.evaluate(|symbol| earlier[symbol.0 as usize]));
        match (shapes.unknown(symbol), facts.formula.filter(|_| facts.magnitude.is_some())) {
            (Unknown::Quotient(dividend, divisor), _) => value(&dividend).div_euclid(divisor),
            (_, Some(Formula::Least(all))) => all.iter().map(value).min().unwrap_or(0),
            (_, Some(Formula::Greatest(all))) => all.iter().map(value).max().unwrap_or(0),
            (_, Some(Formula::Ratio(dividend, divisor))) => value(&dividend).checked_div(value(&divisor)).unwrap_or(0),
            (_, Some(Formula::Choice([condition, then, otherwise]))) => {
                value(if value(&condition) == 0 { &otherwise } else { &then })
            }
            (_, Some(Formula::Test(comparison, difference))) => i64::from(
                [comparison.less, comparison.equal, comparison.greater][(value(&difference).signum() + 1) as usize],
            ),
            (_, None) => match facts.range.bound() {
                bound if self.only.is_some_and(|only| only != symbol) => bound.unwrap_or(1).min(1),
                Some(bound) if self.takes_bounds => bound,
                bound => self.size.min(bound.unwrap_or(i64::MAX)),
            },
        }
    }
}

impl Shapes {
    /// The symbols so far that follow from no others.
    pub(crate) fn free_symbols(&self) -> Vec<Symbol> {
        let symbols = self.symbols.borrow();
        let free = (0..).zip(symbols.iter()).filter(|(_, (unknown, facts))| {
            !matches!(unknown, Unknown::Quotient(..)) && (facts.formula.is_none() || facts.magnitude.is_none())
        });
        free.map(|(index, _)| Symbol(index)).collect()
    }
}
