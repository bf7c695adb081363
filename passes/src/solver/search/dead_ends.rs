//! Remembers states that have no solution, so that another order of the same moves does not explore them again.
//!
//! A state is known by a 64-bit fingerprint of the sections that its refutation looked at. A collision could only
//! hide a plan, never make a wrong one.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::skyline::Skyline;

/// Keeps the table at a few megabytes.
const MAX_ENTRIES: usize = 100_000;

#[derive(Default)]
pub(super) struct DeadEnds {
    /// From the fingerprint of a valley to the sections around it that failed, and their fingerprint.
    by_valley: FxHashMap<u64, (Range<usize>, u64)>,
}

impl DeadEnds {
    /// Records that the present state of the sections `cause`, which include `valley`, has no solution.
    pub fn record(&mut self, skyline: &mut Skyline, valley: Range<usize>, cause: Range<usize>) {
        if self.by_valley.len() >= MAX_ENTRIES {
            self.by_valley.clear();
        }
        self.by_valley.insert(skyline.fingerprint(valley), (cause.clone(), skyline.fingerprint(cause)));
    }

    /// The sections around `valley` whose present state is known to have no solution.
    pub fn find(&self, skyline: &mut Skyline, valley: Range<usize>) -> Option<Range<usize>> {
        let (cause, fingerprint) = self.by_valley.get(&skyline.fingerprint(valley))?;
        (skyline.fingerprint(cause.clone()) == *fingerprint).then(|| cause.clone())
    }
}
