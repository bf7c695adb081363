//! Two lines between which an integer in a payload stays as one loop goes on, by interval arithmetic.
//!
//! The other loops, those inside the payload too, count with their whole range. A clamp only tilts a line.

use std::cell::Cell;

use num_integer::{gcd, lcm};

use super::INDEX_LIMIT;
use crate::interfaces::{Arithmetic, MappedValues, Reading, Rounding};
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, BlockRef, OpRef, ValueRef, with_stack};
use crate::memory::{Polynomial, Shapes};

/// The most values and nodes of maps that are looked at for one index.
const STEP_LIMIT: usize = 256;

/// `factor * j + offset`, where `j` counts the loop's iterations in groups of [`Courses::divisor`].
#[derive(Clone, PartialEq)]
pub(super) struct Line {
    pub factor: i64,
    pub offset: Polynomial,
}

/// The lines that a value is at least and at most, as far as they are known.
#[derive(Clone, Default)]
pub(super) struct Course {
    pub low: Option<Line>,
    pub high: Option<Line>,
}

impl Line {
    fn level(offset: impl Into<Polynomial>) -> Self {
        Self { factor: 0, offset: offset.into() }
    }

    fn new(factor: i64, offset: Polynomial) -> Option<Self> {
        let is_small = |number: i64| number.unsigned_abs() < (INDEX_LIMIT as u64) << 6;
        (is_small(factor) && offset.terms().all(|term| is_small(term.1))).then_some(Self { factor, offset })
    }

    fn plus(&self, other: &Self) -> Option<Self> {
        Self::new(self.factor + other.factor, self.offset.plus(&other.offset)?)
    }

    fn times(&self, number: i64) -> Option<Self> {
        Self::new(self.factor.checked_mul(number)?, self.offset.times(&number.into())?)
    }
}

impl Course {
    fn exactly(line: Option<Line>) -> Self {
        Self { low: line.clone(), high: line }
    }

    pub fn number(number: i64) -> Self {
        Self::exactly(Line::new(0, number.into()))
    }

    fn as_number(&self) -> Option<i64> {
        self.low.as_ref().filter(|low| low.factor == 0 && self.low == self.high)?.offset.as_constant()
    }

    pub fn plus(&self, other: &Self) -> Self {
        let sum = |one: &Option<Line>, other: &Option<Line>| one.as_ref()?.plus(other.as_ref()?);
        Self { low: sum(&self.low, &other.low), high: sum(&self.high, &other.high) }
    }

    pub fn times(&self, number: i64) -> Self {
        let [low, high] = [&self.low, &self.high].map(|line| line.as_ref()?.times(number));
        if number < 0 { Self { low: high, high: low } } else { Self { low, high } }
    }

    fn product(&self, other: &Self) -> Self {
        let by_number = |one: &Self, other: &Self| Some(one.times(other.as_number()?));
        by_number(self, other).or_else(|| by_number(other, self)).unwrap_or_default()
    }
}

/// The courses of the values in one payload.
pub(super) struct Courses<'b, 'a> {
    op: OpRef<'a>,
    shapes: &'b Shapes,
    /// How many iterations each loop has.
    lengths: &'b [Polynomial],
    /// The loop that goes on; with `None`, all lines are level.
    position: Option<usize>,
    divisor: i64,
    /// A multiple of the divisor with which a quotient would have had a course.
    pub wanted_divisor: Cell<i64>,
    fuel: Cell<usize>,
}

impl<'b, 'a> Courses<'b, 'a> {
    pub fn new(
        op: OpRef<'a>,
        shapes: &'b Shapes,
        lengths: &'b [Polynomial],
        position: Option<usize>,
        divisor: i64,
    ) -> Self {
        Self { op, shapes, lengths, position, divisor, wanted_divisor: divisor.into(), fuel: STEP_LIMIT.into() }
    }

    fn step(&self, find: impl FnOnce() -> Option<Course>) -> Course {
        let Some(fuel) = self.fuel.get().checked_sub(1) else { return Course::default() };
        self.fuel.set(fuel);
        with_stack(find).unwrap_or_default()
    }

    pub fn of(&self, value: ValueRef<'a>) -> Course {
        let course = self.step(|| {
            let holder = value.block().and_then(BlockRef::parent).filter(|_| value.ty().is_integer_or_index())?;
            if value.constant_int().is_some() || holder.ancestors().all(|it| it != self.op) {
                return Some(Course::exactly(Line::new(0, self.shapes.integer(value))));
            }
            value.defining_op().map_or_else(|| self.of_counter(holder, value), |op| self.of_result(op))
        });
        // The lines hold for what the value would be if it never wrapped around.
        let width = value.ty().bit_width().unwrap_or(if self.op.body().has_narrow_index() { 32 } else { 64 });
        let fits = |line: &Option<Line>| {
            let ends =
                line.as_ref().and_then(|line| Some([line.offset.as_constant()?, self.at_end(line)?.as_constant()?]));
            width > 1 && ends.is_some_and(|ends| ends.iter().all(|end| end.unsigned_abs() < 1 << (width.min(64) - 1)))
        };
        if value.ty().is_index() || (fits(&course.low) && fits(&course.high)) { course } else { Course::default() }
    }

    /// The induction variable `value` of a loop in the payload.
    fn of_counter(&self, op: OpRef<'a>, value: ValueRef<'a>) -> Option<Course> {
        let counters = op.counters().filter(|_| value.argument_of() == op.region(0).entry())?;
        let counter = counters.get(value.index())?;
        let (lower, upper) = (self.of_map(&counter.lower, -1), self.of_map(&counter.upper, 1));
        let high = upper.high.and_then(|end| end.plus(&Line::level(-1)));
        // It stops short of the end, unless the steps come out even.
        let last = || {
            let first = lower.low.as_ref().filter(|_| lower.low == lower.high)?;
            let room = Course::exactly(high.as_ref()?.plus(&first.times(-1)?)).as_number()?;
            first.plus(&Line::level(room - room.rem_euclid(counter.step)))
        };
        Some(Course { high: last().or_else(|| high.clone()), low: lower.low.clone() })
    }

    fn of_result(&self, op: OpRef<'a>) -> Option<Course> {
        if let Some(position) = op.loop_index() {
            let (factor, count) = match Some(position) == self.position {
                true => (self.divisor, self.divisor.into()),
                false => (0, self.lengths.get(position)?.clone()),
            };
            let (low, high) = (Line::new(factor, 0.into()), Line::new(factor, count.minus(&1.into())?));
            return (op.parent() == Some(self.op)).then_some(Course { low, high });
        }
        let (arithmetic, reading) = op.arithmetic()?;
        let any = |index| self.of(op.operand(index));
        let natural = |index| Some(any(index)).filter(|course| self.is_natural(course));
        let read = |index| if reading == Reading::Signed { Some(any(index)) } else { natural(index) };
        let mapped = |map: &AffineMap| MappedValues { map: map.clone(), inputs: op.operands().ids() };
        Some(match arithmetic {
            Arithmetic::Add => any(0).plus(&any(1)),
            Arithmetic::Subtract => any(0).plus(&any(1).times(-1)),
            Arithmetic::Multiply => any(0).product(&any(1)),
            Arithmetic::Divide(Rounding::Down) => self.divided(AffineOp::FloorDiv, &read(0)?, &any(1))?,
            Arithmetic::Divide(Rounding::TowardZero) => self.divided(AffineOp::FloorDiv, &natural(0)?, &any(1))?,
            Arithmetic::Divide(Rounding::Up) => self.divided(AffineOp::CeilDiv, &read(0)?, &any(1))?,
            Arithmetic::Minimum => self.extreme(read(0)?, read(1)?, 1),
            Arithmetic::Maximum => self.extreme(read(0)?, read(1)?, -1),
            Arithmetic::Convert => read(0)?,
            Arithmetic::Select => self.of_choice(op),
            Arithmetic::LeastOf(map) => self.of_map(&mapped(map), 1),
            Arithmetic::GreatestOf(map) => self.of_map(&mapped(map), -1),
            Arithmetic::Compare(_) | Arithmetic::Dimension => return None,
        })
    }

    /// A choice between the two sides of a comparison is their least or greatest. Any other is between the two.
    fn of_choice(&self, op: OpRef<'a>) -> Course {
        let [then, otherwise] = [1, 2].map(|index| op.operand(index));
        let sign = || {
            let test = op.operand(0).defining_op()?;
            let (Arithmetic::Compare(order), Reading::Signed) = test.arithmetic()? else { return None };
            let sides = [test.operand(0), test.operand(1)];
            let is_straight = Some(sides == [then, otherwise]).filter(|&it| it || sides == [otherwise, then])?;
            (order.less != order.greater).then_some(if order.less == is_straight { 1 } else { -1 })
        };
        let (one, other) = (self.of(then), self.of(otherwise));
        match sign() {
            Some(sign) => self.extreme(one, other, sign),
            None => {
                Course { low: self.extreme(one.clone(), other.clone(), 1).low, high: self.extreme(one, other, -1).high }
            }
        }
    }

    /// The least of the results for the `sign` 1, and the greatest for -1.
    fn of_map(&self, MappedValues { map, inputs }: &MappedValues, sign: i64) -> Course {
        let inputs: Vec<_> = inputs.iter().map(|&input| self.of(self.op.body().value(input))).collect();
        let results = map.results.iter().map(|&result| self.of_expression(result, inputs.split_at(map.dims as usize)));
        results.reduce(|one, other| self.extreme(one, other, sign)).unwrap_or_default()
    }

    fn of_expression(&self, expression: AffineExpr, inputs: (&[Course], &[Course])) -> Course {
        self.step(|| match expression.kind() {
            AffineExprKind::Dim(position) => inputs.0.get(position as usize).cloned(),
            AffineExprKind::Symbol(position) => inputs.1.get(position as usize).cloned(),
            AffineExprKind::Constant(number) => Some(Course::number(number)),
            AffineExprKind::Binary(op, left, right) => {
                let [left, right] = [left, right].map(|side| self.of_expression(side, inputs));
                match op {
                    AffineOp::Add => Some(left.plus(&right)),
                    AffineOp::Mul => Some(left.product(&right)),
                    _ => self.divided(op, &left, &right),
                }
            }
        })
    }

    fn divided(&self, op: AffineOp, dividend: &Course, divisor: &Course) -> Option<Course> {
        let divisor = divisor.as_number().filter(|&divisor| divisor > 0)?;
        if op == AffineOp::Mod {
            return Some(Course { low: Some(Line::level(0)), high: Some(Line::level(divisor - 1)) });
        }
        let quotient = |line: &Option<Line>| {
            let line = line.as_ref()?;
            if line.factor % divisor != 0 {
                let wanted = self.divisor * (divisor / gcd(line.factor, divisor));
                self.wanted_divisor.set(lcm(self.wanted_divisor.get(), wanted.min(INDEX_LIMIT)).min(INDEX_LIMIT));
                return None;
            }
            let offset = line.offset.plus(&(if op == AffineOp::CeilDiv { divisor - 1 } else { 0 }).into())?;
            Line::new(line.factor / divisor, self.shapes.quotient(&offset, divisor)?)
        };
        Some(Course { low: quotient(&dividend.low), high: quotient(&dividend.high) })
    }

    /// The lesser of the two for the `sign` 1, and the greater for -1.
    fn extreme(&self, one: Course, other: Course, sign: i64) -> Course {
        let (one, other) = (one.times(sign), other.times(sign));
        // Either upper line will do, and one that moves tells more.
        let high = match (one.high, other.high) {
            (Some(one), Some(other)) if one.factor == other.factor => {
                let is_better = self.shapes.is_at_most(&other.offset, &one.offset)
                    || (one.offset.as_constant().is_none() && other.offset.as_constant().is_some());
                Some(if is_better { other } else { one })
            }
            (one, other) => one.into_iter().chain(other).max_by_key(|line| line.factor.abs()),
        };
        let low = one.low.zip(other.low).and_then(|(one, other)| {
            let (steep, flat) = if one.factor.abs() >= other.factor.abs() { (one, other) } else { (other, one) };
            // A line is below another all along if it is at both ends.
            let gap = flat.plus(&steep.times(-1)?)?;
            let drop = if gap.factor < 0 { self.at_end(&gap)? } else { gap.offset };
            match self.shapes.is_at_most(&0.into(), &drop) {
                true => Some(steep),
                false => steep.plus(&Line::level(drop.clone())).filter(|_| self.shapes.is_at_most(&drop, &0.into())),
            }
        });
        Course { low, high }.times(sign)
    }

    /// Where `line` is in the last iteration.
    fn at_end(&self, line: &Line) -> Option<Polynomial> {
        let Some(position) = self.position else { return Some(line.offset.clone()) };
        let last = self.shapes.quotient(&self.lengths[position].minus(&1.into())?, self.divisor)?;
        last.times(&line.factor.into())?.plus(&line.offset)
    }

    fn is_natural(&self, course: &Course) -> bool {
        course.low.as_ref().is_some_and(|low| low.factor >= 0 && self.shapes.is_at_most(&0.into(), &low.offset))
    }
}
