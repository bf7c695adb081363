//! The peak in terms of the sizes of the function's arguments.

use super::{Claim, Unbounded};
use crate::ir::Body;
use crate::memory::{LiveIntervals, Polynomial};

/// With more rivals for the peak, the last two become one that is as high as both.
const MOST_RIVALS: usize = 3;

impl Claim {
    /// [`Claim::bytes`], whatever the dynamic sizes are.
    pub fn polynomial(&self) -> Option<Polynomial> {
        let number = |number: u64| i64::try_from(number).ok().map(Polynomial::from);
        match &self.varying {
            Some((bytes, padding)) => bytes.polynomial()?.plus(&number(*padding)?)?.times(&number(self.instances)?),
            None => number(self.bytes).filter(|_| self.unbounded != Some(Unbounded::DynamicSize)),
        }
    }
}

/// The polynomial with the greater of the two's coefficients in each term.
fn termwise_max(one: &Polynomial, other: &Polynomial) -> Option<Polynomial> {
    one.plus(&Polynomial::sum_of(other.minus(one)?.terms().filter(|term| term.1 > 0))?)
}

impl LiveIntervals {
    /// The peak as text, such as `max(16 * arg0[1]^2, 768 * arg0[1] + 64)`, if it varies with dynamic sizes and all of
    /// those follow from the arguments.
    pub fn peak_formula(&self, function: &Body) -> Option<String> {
        let claims = self.usage().claims();
        claims.iter().find(|claim| claim.varying.is_some())?;
        let mut changes = Vec::new();
        for claim in claims {
            let bytes = claim.polynomial()?;
            changes.extend([(claim.positions.end, false, bytes.clone()), (claim.positions.start, true, bytes)]);
        }
        changes.sort_by_key(|&(position, is_start, _)| (position, is_start));
        let (mut sum, mut rivals) = (Polynomial::default(), Vec::new());
        let covers = |one: &Polynomial, other: &Polynomial| termwise_max(one, other).as_ref() == Some(one);
        for (_, is_start, bytes) in changes {
            sum = if is_start { sum.plus(&bytes)? } else { sum.minus(&bytes)? };
            if is_start && !rivals.iter().any(|rival| covers(rival, &sum)) {
                rivals.retain(|rival| !covers(&sum, rival));
                let last = if rivals.len() == MOST_RIVALS { rivals.pop()? } else { sum.clone() };
                rivals.push(termwise_max(&last, &sum)?);
            }
        }
        let texts = rivals.iter().map(|rival| self.shapes().describe(function, rival)).collect::<Option<Vec<_>>>()?;
        Some(if let [text] = &texts[..] { text.clone() } else { format!("max({})", texts.join(", ")) })
    }
}
