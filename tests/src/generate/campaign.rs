//! Checks many programs against many pipelines.

use std::ops::Range;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use rayon::prelude::*;
use regex::{Captures, Regex};

use super::{Checker, Failure, Generator, Subject, Verdict};

/// Pipelines that users run, other than each pass with its defaults.
const PIPELINES: &[&str] = &[
    "optimize-memory{stream=false}",
    "optimize-memory{budget=75%}",
    "optimize-memory{budget=40%}",
    "stream-buffers{goal=60%}",
    "optimize-memory,plan-memory",
    "plan-memory{arena=global}",
    "plan-memory{arena=argument}",
];

pub(super) fn split_passes(passes: &str) -> Vec<String> {
    passes.split(',').map(str::to_owned).collect()
}

/// `passes`, with that share of `peak` in place of each percentage.
pub(super) fn with_sizes(passes: &[String], peak: u64) -> Vec<String> {
    static PERCENTAGE: LazyLock<Regex> = LazyLock::new(|| Regex::new("=([0-9]{1,3})%").expect("the pattern is valid"));
    let bytes = |found: &Captures<'_>| format!("={}", peak * found[1].parse::<u64>().expect("it has digits") / 100);
    passes.iter().map(|pass| PERCENTAGE.replace_all(pass, bytes).into_owned()).collect()
}

/// What to try on each program.
pub struct Campaign {
    /// Where the programs come from.
    pub generator: Generator,
    /// The pipelines that run on the program as it is generated. A size such as `budget=40%` is a share of its peak.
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
    pub fn of_everything(checker: &Checker, generator: Generator) -> Self {
        let names = checker.passes.passes().iter().map(|info| info.name);
        let pipelines = names.clone().chain(PIPELINES.iter().copied()).map(split_passes).collect();
        let shuffled = names.filter(|name| !name.starts_with("print-")).map(str::to_owned).collect();
        Self { generator, pipelines, shuffled, most_failures: 1 }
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

    fn check_seed(&self, checker: &Checker, seed: u64, changed: &mut [u64]) -> Verdict<()> {
        let apply = |subject: &Subject, passes| checker.apply(subject, &with_sizes(passes, subject.peak()));
        let mut subject = checker.load(&self.generator.program(seed))?;
        for (passes, changed) in self.pipelines.iter().zip(changed) {
            *changed += u64::from(apply(&subject, passes)?.is_some());
        }
        // A random order runs in stages, each held to the one before: a pass can't hide behind another's gain, and
        // the passes of one stage share their cached analyses.
        let (mut random, mut order) = (Rng::with_seed(!seed), self.shuffled.clone());
        random.shuffle(&mut order);
        for passes in order.chunks(random.usize(1..=5)) {
            subject = apply(&subject, passes)?.unwrap_or(subject);
        }
        Ok(())
    }
}
