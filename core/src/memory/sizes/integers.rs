//! The integers that a function computes, as polynomials. A condition is 0 or 1.

use smallvec::SmallVec;

use super::ranges::Range;
use super::shapes::{Facts, Formula, Unknown};
use super::{Polynomial, Shapes};
use crate::interfaces::{Arithmetic, Comparison, Reading, Rounding};
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, OpRef, Type, ValueRef};

const EQUAL: Comparison = Comparison { less: false, equal: true, greater: false };

/// What an op computes.
enum Outcome {
    Is(Polynomial),
    Follows(Formula),
}

use Outcome::{Follows, Is};

impl Shapes {
    /// The number that the integer `value` holds, unless that has wrapped around.
    pub fn integer(&self, value: ValueRef<'_>) -> Polynomial {
        if let Some(number) = value.constant_int().filter(|_| value.ty().bit_width().is_none_or(|width| width <= 64)) {
            return Polynomial::from(if value.ty() == Type::I1 { number & 1 } else { number });
        }
        if let Some(known) = self.integers.borrow().get(&value.id()) {
            return known.clone();
        }
        let op = value.defining_op().filter(|op| op.results().len() == 1 && value.ty().is_integer_or_index());
        let number = match self.deeper(|| self.outcome(op?)) {
            Some(Is(number)) => number,
            Some(Follows(formula)) => self.symbol(Unknown::Value(value.id()), self.facts_of(formula)),
            None => self.symbol(Unknown::Value(value.id()), Facts::NONE),
        };
        self.integers.borrow_mut().insert(value.id(), number.clone());
        number
    }

    fn outcome(&self, op: OpRef<'_>) -> Option<Outcome> {
        let ((arithmetic, reading), ty) = (op.arithmetic()?, op.result(0).ty());
        let any = |index| op.operands().get(index).map(|operand| self.integer(operand));
        let exact = |index| {
            let (number, ty) = (any(index)?, op.operand(index).ty());
            let has_sign = if reading == Reading::Signed { ty != Type::I1 } else { self.is_nonnegative(&number) };
            (has_sign && self.fits(op.body(), &number, ty)).then_some(number)
        };
        Some(match arithmetic {
            Arithmetic::Add => Is(any(0)?.plus(&any(1)?)?),
            Arithmetic::Subtract => Is(any(0)?.minus(&any(1)?)?),
            Arithmetic::Multiply => Is(any(0)?.times(&any(1)?)?),
            Arithmetic::Divide(rounding) => self.divide(exact(0)?, exact(1)?, rounding)?,
            Arithmetic::Minimum => self.extreme(vec![exact(0)?, exact(1)?], true),
            Arithmetic::Maximum => self.extreme(vec![exact(0)?, exact(1)?], false),
            Arithmetic::Convert => match exact(0).filter(|number| self.fits(op.body(), number, ty))? {
                // A size is in terms of indices, so that it can be computed again.
                number if ty.is_index() && !self.can_compute(op.body(), &number) => {
                    Follows(Formula::Least(vec![number]))
                }
                number => Is(number),
            },
            Arithmetic::Compare(comparison) if any(0)? == any(1)? => Is(i64::from(comparison.equal).into()),
            Arithmetic::Compare(comparison) => self.compare(comparison, exact(0)?.minus(&exact(1)?)?)?,
            Arithmetic::Select => self.select(op, [any(0)?, any(1)?, any(2)?])?,
            Arithmetic::LeastOf(map) => self.extreme(self.results(op, map)?, true),
            Arithmetic::GreatestOf(map) => self.extreme(self.results(op, map)?, false),
            Arithmetic::Dimension => {
                Is(self.of(op.operand(0)).get(usize::try_from(any(1)?.as_constant()?).ok()?)?.clone())
            }
        })
    }

    fn divide(&self, dividend: Polynomial, divisor: Polynomial, rounding: Rounding) -> Option<Outcome> {
        // Where the divisor is 0, the program is undefined.
        if let Some(quotient) = dividend.over(&divisor) {
            return Some(Is(quotient));
        }
        Some(match (divisor.as_constant().filter(|&divisor| divisor > 0), rounding) {
            (Some(divisor), Rounding::Up) => Is(self.quotient(&dividend.plus(&(divisor - 1).into())?, divisor)?),
            (Some(divisor), _) if rounding == Rounding::Down || self.is_nonnegative(&dividend) => {
                Is(self.quotient(&dividend, divisor)?)
            }
            _ => Follows(Formula::Ratio(dividend, divisor)),
        })
    }

    /// `dividend` over the positive `divisor`, rounded down.
    pub fn quotient(&self, dividend: &Polynomial, divisor: i64) -> Option<Polynomial> {
        let split =
            |part: fn(i64, i64) -> i64| Polynomial::sum_of(dividend.terms().map(|it| (it.0, part(it.1, divisor))));
        let (whole, rest) = (split(i64::div_euclid)?, split(i64::rem_euclid)?);
        if rest.as_constant().is_some() {
            return Some(whole);
        }
        let magnitude = Some(self.magnitude(&rest)? / i128::from(divisor) + 1);
        let facts = Facts { range: self.range(&rest).over(divisor), magnitude, formula: None };
        whole.plus(&self.symbol(Unknown::Quotient(rest, divisor), facts))
    }

    fn extreme(&self, choices: Vec<Polynomial>, is_least: bool) -> Outcome {
        let beats = |one, other| {
            one == other || if is_least { self.is_at_most(one, other) } else { self.is_at_most(other, one) }
        };
        let are_exact = choices.len() == 1 || choices.iter().all(|choice| self.magnitude(choice).is_some());
        match choices.iter().find(|&one| are_exact && choices.iter().all(|other| beats(one, other))) {
            Some(best) => Is(best.clone()),
            None => Follows(if is_least { Formula::Least(choices) } else { Formula::Greatest(choices) }),
        }
    }

    fn compare(&self, comparison: Comparison, difference: Polynomial) -> Option<Outcome> {
        let is_at_least = |number: i64| self.is_at_most(&number.into(), &difference);
        let is_at_most = |number: i64| self.is_at_most(&difference, &number.into());
        let orders = [
            (!is_at_least(0), comparison.less),
            (!is_at_least(1) && !is_at_most(-1), comparison.equal),
            (!is_at_most(0), comparison.greater),
        ];
        let mut answers = orders.into_iter().filter(|&(may_be, _)| may_be).map(|(_, holds)| holds);
        let first = answers.next()?;
        let is_decided = answers.all(|holds| holds == first);
        Some(if is_decided { Is(i64::from(first).into()) } else { Follows(Formula::Test(comparison, difference)) })
    }

    /// The comparison with 0 that `condition` is.
    pub(super) fn test(&self, condition: &Polynomial) -> Option<(Comparison, Polynomial)> {
        let Formula::Test(comparison, difference) = self.facts(condition.as_symbol()?).formula? else { return None };
        Some((comparison, difference))
    }

    fn select(&self, op: OpRef<'_>, [condition, then, otherwise]: [Polynomial; 3]) -> Option<Outcome> {
        match condition.as_constant() {
            Some(holds) => return Some(Is(if holds & 1 == 1 { then } else { otherwise })),
            None if then == otherwise => return Some(Is(then)),
            None => {}
        }
        let (comparison, difference) = self.test(&condition)?;
        // A broadcast takes index 0 of a dimension of size 1, which is all that a loop of that length has anyway.
        let last_index = || {
            let index = op.operand(2).defining_op()?;
            self.of_loops(&index.parent()?.indexed()?)?.get(index.loop_index()?)?.minus(&1.into())
        };
        if comparison == EQUAL && then == 0.into() && last_index().as_ref() == Some(&difference) {
            return Some(Is(otherwise));
        }
        let ty = op.result(0).ty();
        (self.fits(op.body(), &then, ty) && self.fits(op.body(), &otherwise, ty)).then_some(())?;
        let is_ordering = comparison.less != comparison.greater;
        Some(match (then.minus(&otherwise)? == difference, otherwise.minus(&then)? == difference) {
            (true, _) if is_ordering => self.extreme(vec![then, otherwise], comparison.less),
            (_, true) if is_ordering => self.extreme(vec![then, otherwise], comparison.greater),
            _ => Follows(Formula::Choice([condition, then, otherwise])),
        })
    }

    fn results(&self, op: OpRef<'_>, map: &AffineMap) -> Option<Vec<Polynomial>> {
        let inputs: SmallVec<[_; 4]> = op.operands().map(|operand| self.integer(operand)).collect();
        let (dims, symbols) = inputs.split_at_checked(map.dims as usize)?;
        let results = map.results.iter().map(|&result| self.expression(result, dims, symbols));
        results.collect::<Option<Vec<_>>>().filter(|results| !results.is_empty())
    }

    /// `expression` for these inputs.
    pub(crate) fn expression(
        &self,
        expression: AffineExpr,
        dims: &[Polynomial],
        symbols: &[Polynomial],
    ) -> Option<Polynomial> {
        let (op, left, right) = match expression.kind() {
            AffineExprKind::Dim(position) => return dims.get(position as usize).cloned(),
            AffineExprKind::Symbol(position) => return symbols.get(position as usize).cloned(),
            AffineExprKind::Constant(number) => return Some(number.into()),
            AffineExprKind::Binary(op, left, right) => (op, left, right),
        };
        let side = |side| self.deeper(|| self.expression(side, dims, symbols));
        let (left, right) = (side(left)?, side(right)?);
        let divisor = right.as_constant().filter(|&divisor| divisor > 0);
        match op {
            AffineOp::Add => left.plus(&right),
            AffineOp::Mul => left.times(&right),
            AffineOp::FloorDiv => self.quotient(&left, divisor?),
            AffineOp::CeilDiv => self.quotient(&left.plus(&(divisor? - 1).into())?, divisor?),
            AffineOp::Mod => left.minus(&self.quotient(&left, divisor?)?.times(&right)?),
        }
    }

    fn facts_of(&self, formula: Formula) -> Facts {
        let combined = |all: &[Polynomial], low: fn(i128, i128) -> i128, high: fn(i128, i128) -> i128| {
            let ranges = all.iter().map(|each| self.range(each));
            let range =
                ranges.reduce(|one, other| Range { low: low(one.low, other.low), high: high(one.high, other.high) });
            (range.unwrap_or(Range::ANY), all.iter().try_fold(0, |most, each| Some(self.magnitude(each)?.max(most))))
        };
        let (range, magnitude) = match &formula {
            Formula::Least(all) => combined(all, i128::min, i128::min),
            Formula::Greatest(all) => combined(all, i128::max, i128::max),
            Formula::Choice(all) => combined(&all[1..], i128::min, i128::max),
            Formula::Test(..) => (Range { low: 0, high: 1 }, Some(1)),
            Formula::Ratio(dividend, divisor) => {
                let (Range { low, high }, by) = (self.range(dividend), self.range(divisor));
                let range = Range { low: low.min(0), high: high.max(0) };
                let range = match divisor.as_constant().filter(|&divisor| divisor > 0) {
                    // Only a quotient that is rounded towards zero has a constant divisor here.
                    Some(divisor) => range.over(divisor),
                    None if by.low >= 0 => range,
                    None => Range::ANY,
                };
                (range, self.magnitude(dividend))
            }
        };
        Facts { range, magnitude, formula: Some(formula) }
    }
}
