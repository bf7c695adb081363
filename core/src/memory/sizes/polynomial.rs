//! Polynomials with integer coefficients, of a bounded size.

use std::cmp::Reverse;

use num_integer::gcd;
use smallvec::SmallVec;

/// Arithmetic that would give more terms, or more factors in one, gives nothing.
const MOST_TERMS: usize = 32;
const MOST_FACTORS: usize = 6;

/// A number that is known only at run time. It means something only to the [`Shapes`](super::Shapes) that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub(super) u32);

/// Symbols that are multiplied, in rising order.
type Factors = SmallVec<[Symbol; 4]>;

/// A sum of products of [symbols](Symbol). Equal polynomials are spelt alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Polynomial {
    /// Highest degree first. No coefficient is 0.
    terms: SmallVec<[(Factors, i64); 1]>,
}

impl From<i64> for Polynomial {
    fn from(number: i64) -> Self {
        Self { terms: (number != 0).then(|| (Factors::new(), number)).into_iter().collect() }
    }
}

impl From<Symbol> for Polynomial {
    fn from(symbol: Symbol) -> Self {
        Self { terms: SmallVec::from_buf([(Factors::from_iter([symbol]), 1)]) }
    }
}

impl Polynomial {
    /// The sum of `terms`.
    pub(crate) fn sum_of<F: AsRef<[Symbol]>>(terms: impl IntoIterator<Item = (F, i64)>) -> Option<Self> {
        let mut all: SmallVec<[_; 4]> = terms.into_iter().map(|it| (Factors::from(it.0.as_ref()), it.1)).collect();
        all.iter_mut().for_each(|term| term.0.sort_unstable());
        all.sort_unstable_by(|one, other| (Reverse(one.0.len()), &one.0).cmp(&(Reverse(other.0.len()), &other.0)));
        let mut terms = SmallVec::new();
        for alike in all.chunk_by(|one, other| one.0 == other.0) {
            let coefficient = alike.iter().try_fold(0i64, |sum, term| sum.checked_add(term.1))?;
            // Without the least number, every coefficient can be negated.
            coefficient.checked_neg().filter(|_| alike[0].0.len() <= MOST_FACTORS)?;
            terms.extend((coefficient != 0).then(|| (alike[0].0.clone(), coefficient)));
        }
        (terms.len() <= MOST_TERMS).then_some(Self { terms })
    }

    /// The factors and the coefficient of each term, highest degree first.
    pub fn terms(&self) -> impl Iterator<Item = (&[Symbol], i64)> + Clone {
        self.terms.iter().map(|(factors, coefficient)| (&factors[..], *coefficient))
    }

    /// Each symbol that it depends on, perhaps several times.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.terms().flat_map(|(factors, _)| factors.iter().copied())
    }

    /// The number, if it depends on no symbol.
    pub fn as_constant(&self) -> Option<i64> {
        match &self.terms[..] {
            [] => Some(0),
            [(factors, number)] if factors.is_empty() => Some(*number),
            _ => None,
        }
    }

    /// The symbol, if it is just that.
    pub fn as_symbol(&self) -> Option<Symbol> {
        if let [(factors, 1)] = &self.terms[..] { (factors.len() == 1).then(|| factors[0]) } else { None }
    }

    /// The sum.
    pub fn plus(&self, other: &Self) -> Option<Self> {
        Self::sum_of(self.terms().chain(other.terms()))
    }

    /// The difference.
    pub fn minus(&self, other: &Self) -> Option<Self> {
        self.plus(&other.times(&Self::from(-1))?)
    }

    /// The product.
    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut terms = SmallVec::<[_; 4]>::new();
        for ((left, one), (right, another)) in self.terms().flat_map(|it| other.terms().map(move |more| (it, more))) {
            terms.push((left.iter().chain(right).copied().collect::<Factors>(), one.checked_mul(another)?));
        }
        Self::sum_of(terms)
    }

    /// The product of all `factors`.
    pub fn product<'a>(factors: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        factors.into_iter().try_fold(Self::from(1), |product, factor| product.times(factor))
    }

    /// What `divisor` must be multiplied by to give this, if there is such a polynomial.
    pub fn over(&self, divisor: &Self) -> Option<Self> {
        let ((leading, coefficient), mut rest, mut quotient) = (divisor.terms().next()?, self.clone(), Self::default());
        while let Some((mut factors, number)) = rest.terms.first().cloned() {
            for symbol in leading {
                factors.remove(factors.iter().position(|factor| factor == symbol)?);
            }
            let term =
                Self::sum_of([(factors, (number.checked_rem(coefficient)? == 0).then(|| number / coefficient)?)])?;
            (rest, quotient) = (rest.minus(&term.times(divisor)?)?, quotient.plus(&term)?);
        }
        Some(quotient)
    }

    /// The greatest number that divides all coefficients, and what is left without it. That number is 0 for 0.
    pub fn factored(&self) -> (i64, Self) {
        let common = self.terms().fold(0, |common, term| gcd(common, term.1.checked_abs().unwrap_or(1)));
        (common, Self { terms: self.terms.iter().map(|term| (term.0.clone(), term.1 / common)).collect() })
    }

    /// Its value where each symbol has the one that `value_of` gives. It stops at the ends of `i64`.
    pub(super) fn evaluate(&self, value_of: impl Fn(Symbol) -> i64) -> i64 {
        let term = |(factors, coefficient): (&[Symbol], i64)| {
            factors.iter().fold(coefficient, |product, &symbol| product.saturating_mul(value_of(symbol)))
        };
        self.terms().map(term).fold(0, i64::saturating_add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_the_values() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut polynomial = || {
            let mut term = || ((0..random.usize(0..3)).map(|_| Symbol(random.u32(0..3))).collect(), random.i64(-4..5));
            Polynomial::sum_of::<Factors>([term(), term(), term()]).unwrap()
        };
        let value = |polynomial: &Polynomial| polynomial.evaluate(|symbol| [7, -3, 11][symbol.0 as usize]);
        for _ in 0..2000 {
            let (left, right) = (polynomial(), polynomial());
            let product = left.times(&right).unwrap();
            assert_eq!(value(&left.minus(&right).unwrap()), value(&left) - value(&right));
            assert_eq!(value(&product), value(&left) * value(&right));
            assert_eq!(product.over(&right), (right != Polynomial::default()).then(|| left.clone()));
            let (common, rest) = left.factored();
            assert_eq!(rest.times(&common.into()), Some(left));
        }
    }
}
