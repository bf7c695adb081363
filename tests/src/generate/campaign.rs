//! Checks many programs against many pipelines.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use rayon::prelude::*;

use super::{Checker, Failure, Program};

/// Pipelines that users run, other than each pass with its defaults.
const PIPELINES: &[&str] =
    &["optimize-memory{stream=false}", "optimize-memory,plan-memory", "plan-memory{arena=global}"];

/// What to try on each program.
pub struct Campaign {
    /// The pipelines that run on the program as it is generated.
    pub pipelines: Vec<Vec<String>>,
    /// The passes of which random orders are drawn.
    pub shuffled: Vec<String>,
    /// No more programs are started once this many have failed.
    pub most_failures: usize,
}

/// What came of a [`Campaign`].
#[derive(Default)]
pub struct Summary {
    /// How many programs were checked.
    pub programs: u64,
    /// How many of them each of the campaign's pipelines changed.
    pub changed: Vec<u64>,
    /// The first failure of each seed that has one, not yet shrunk.
    pub failures: Vec<(u64, Failure)>,
}

impl Summary {
    fn merge(mut self, other: Self) -> Self {
        self.programs += other.programs;
        self.changed.resize(self.changed.len().max(other.changed.len()), 0);
        self.changed.iter_mut().zip(other.changed).for_each(|(sum, more)| *sum += more);
        self.failures.extend(other.failures);
        self
    }
}

impl Campaign {
    /// Every pass of `checker` alone, the usual pipelines, and random orders.
    pub fn of_everything(checker: &Checker) -> Self {
        let names = checker.passes.passes().iter().map(|info| info.name);
        let pipelines = names
            .clone()
            .chain(PIPELINES.iter().copied())
            .map(|passes| passes.split(',').map(str::to_owned).collect())
            .collect();
        let shuffled = names.filter(|name| !name.starts_with("print-")).map(str::to_owned).collect();
        Self { pipelines, shuffled, most_failures: 1 }
    }

    /// Checks the programs of `seeds`, on all cores.
    pub fn run(&self, checker: &Checker, seeds: Range<u64>) -> Summary {
        let failed = AtomicUsize::new(0);
        let check = |seed| {
            let mut summary = Summary { programs: 1, changed: vec![0; self.pipelines.len()], failures: Vec::new() };
            if let Err(failure) = self.check_seed(checker, seed, &mut summary.changed) {
                failed.fetch_add(1, Ordering::Relaxed);
                summary.failures.push((seed, *failure));
            }
            summary
        };
        let seeds = seeds.into_par_iter().filter(|_| failed.load(Ordering::Relaxed) < self.most_failures);
        seeds.map(check).reduce(Summary::default, Summary::merge)
    }

    fn check_seed(&self, checker: &Checker, seed: u64, changed: &mut [u64]) -> Result<(), Box<Failure>> {
        let Program { text, inputs } = Program::new(seed);
        let failure = |text: &str, passes: &[String], problem| {
            Box::new(Failure {
                program: Program { text: text.to_owned(), inputs: inputs.clone() },
                passes: passes.to_vec(),
                problem,
            })
        };
        let mut subject = checker.load(&text, &inputs).map_err(|problem| failure(&text, &[], problem))?;
        for (passes, changed) in self.pipelines.iter().zip(changed) {
            let after = checker.apply(&subject, passes, &inputs).map_err(|problem| failure(&text, passes, problem))?;
            *changed += u64::from(after.is_some());
        }
        // A random order runs in stages, each held to the one before: a pass can't hide behind another's gain, and
        // the passes of one stage share their cached analyses.
        let (mut random, mut order) = (Rng::with_seed(!seed), self.shuffled.clone());
        random.shuffle(&mut order);
        for passes in order.chunks(random.usize(1..=5)) {
            let after =
                checker.apply(&subject, passes, &inputs).map_err(|problem| failure(&subject.text, passes, problem))?;
            subject = after.unwrap_or(subject);
        }
        Ok(())
    }
}
