//! What tests use to measure the work of passes on the programs of one profile.

use rayon::prelude::*;
use tenure_core::ir::OpRef;

use super::campaign::split_passes;
use super::{Checker, Profile, Subject, Verdict};

impl Checker {
    /// Gives what `measure` finds for each seed below `count`, or below the number in `TENURE_PROGRAMS`.
    ///
    /// # Panics
    ///
    /// If a program fails, with the failure shrunk.
    pub fn survey<T: Send>(
        &self,
        profile: &Profile,
        count: u64,
        measure: impl Fn(u64, Subject) -> Verdict<T> + Sync,
    ) -> Vec<T> {
        let count =
            std::env::var("TENURE_PROGRAMS").map_or(count, |count| count.parse().expect("TENURE_PROGRAMS is a number"));
        let measure_seed = |seed| {
            let measured = self.load(&profile.program(seed)).and_then(|subject| measure(seed, subject));
            measured.map_err(|failure| (seed, failure))
        };
        let all: Result<_, _> = (0..count).into_par_iter().map(measure_seed).collect();
        all.unwrap_or_else(|(seed, failure)| panic!("seed {seed} fails:\n{}", self.shrink(*failure)))
    }

    /// What `passes`, with commas between them, make of `before`, once it is checked that they keep their promises.
    pub fn run(&self, before: &Subject, passes: &str) -> Verdict<Subject> {
        Ok(self.apply(before, &split_passes(passes))?.unwrap_or_else(|| before.clone()))
    }
}

impl Subject {
    /// The highest peak of its runs, in bytes.
    pub fn peak(&self) -> u64 {
        self.outcomes.iter().map(|outcome| outcome.peak()).max().unwrap_or(0)
    }

    /// Whether any of its runs leaks.
    pub fn leaks(&self) -> bool {
        self.outcomes.iter().any(|outcome| !outcome.leaks.is_empty())
    }

    /// How many ops its functions have that `counts`.
    pub fn count_ops(&self, counts: impl Fn(OpRef<'_>) -> bool) -> usize {
        self.module.body.nested_bodies().flat_map(|body| body.root().walk()).filter(|&op| counts(op)).count()
    }
}
