//! Checks many programs against many pipelines.

use std::ops::Range;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use rayon::prelude::*;
use regex::{Captures, Regex};

use super::{Checker, Failure, Profile, Program, Subject, Verdict};

/// The pass that most users run.
const USUAL: &str = "optimize-memory";

/// A pass that, like upstream's, is for programs that free nothing yet. In any other it makes leaks.
const BEFORE_FREES: &str = "buffer-results-to-out-params";

/// The pass that gives tensors memory, and the same with the one that frees that. Alone it would leak.
const BUFFERIZE: &str = "bufferize";
const BUFFERIZE_AND_FREE: &str = "bufferize,insert-deallocations";

/// Pipelines that users run, other than each pass with its defaults.
const PIPELINES: &[&str] = &[
    "optimize-memory{stream=false}",
    "optimize-memory{bufferize=false}",
    "optimize-memory{extra-work=100%}",
    "optimize-memory{slowdown=0%}",
    "optimize-memory{budget=75%}",
    "optimize-memory{budget=40%}",
    "stream-buffers{goal=60%}",
    "stream-buffers{slice-multiple=2}",
    "stream-buffers{least-slice=2}",
    "optimize-memory,plan-memory",
    "optimize-memory{budget=100%},plan-memory",
    "plan-memory{capacity=100%}",
    "plan-memory{arena=global}",
    "plan-memory{arena=argument}",
    "optimize-memory{results=arguments}",
    "optimize-memory{results=arguments},plan-memory{arena=global}",
];

pub(super) fn split_passes(passes: &str) -> Vec<String> {
    passes.split(',').map(str::to_owned).collect()
}

fn split_all(passes: &[String]) -> Vec<String> {
    passes.iter().flat_map(|each| split_passes(each)).collect()
}

/// The pass with which `pass` starts to turn tensors into buffers, if it does.
pub(super) fn bufferization_in(pass: &str) -> Option<String> {
    if pass.starts_with(USUAL) && !pass.contains("bufferize=false") {
        return Some(format!("{BUFFERIZE}{{fuse={}}}", !pass.contains("stream=false")));
    }
    pass.starts_with(BUFFERIZE).then(|| pass.to_owned())
}

/// Whether `passes` give tensors memory that they never free.
pub(super) fn leaks_by_design(passes: &[String]) -> bool {
    passes.iter().any(|pass| pass.starts_with(BUFFERIZE)) && !passes.join(",").contains(BUFFERIZE_AND_FREE)
}

/// `passes`, with that share of `peak` in place of each size that is a percentage.
pub(super) fn with_sizes(passes: &[String], peak: u64) -> Vec<String> {
    static PERCENTAGE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("(budget|goal|capacity)=([0-9]{1,3})%").expect("the pattern is valid"));
    let bytes = |found: &Captures<'_>| {
        format!("{}={}", &found[1], peak * found[2].parse::<u64>().expect("it has digits") / 100)
    };
    passes.iter().map(|pass| PERCENTAGE.replace_all(pass, bytes).into_owned()).collect()
}

/// What to try on each program.
pub struct Campaign {
    /// Where the programs come from.
    pub profile: &'static Profile,
    /// The pipelines that run on the program as it is generated. A size such as `budget=40%` is a share of its peak.
    pub pipelines: Vec<Vec<String>>,
    /// The passes of which random orders are drawn.
    pub shuffled: Vec<String>,
    /// Whether a program is short, runs on only one of its inputs unless their sizes differ, and gets only the first pipeline and one more:
    /// another of the pipelines, or a few shuffled passes.
    pub is_sampled: bool,
    /// No more programs are started once this many have failed.
    pub most_failures: usize,
}

/// What came of a [`Campaign`].
#[derive(Default)]
pub struct Summary {
    /// How many programs were checked.
    pub programs: u64,
    /// For each of the campaign's pipelines, how many programs it ran on, and how many it changed.
    pub changed: Vec<(u64, u64)>,
    /// The first failure of each seed that has one, not yet shrunk.
    pub failures: Vec<(u64, Failure)>,
}

impl Summary {
    fn merge(mut self, other: Self) -> Self {
        self.programs += other.programs;
        self.changed.resize(self.changed.len().max(other.changed.len()), (0, 0));
        self.changed.iter_mut().zip(other.changed).for_each(|(sum, more)| *sum = (sum.0 + more.0, sum.1 + more.1));
        self.failures.extend(other.failures);
        self
    }
}

impl Campaign {
    /// Every pass of `checker` alone, the usual pipelines, and random orders.
    pub fn of_everything(checker: &Checker, profile: &'static Profile) -> Self {
        let names = checker.passes.passes().iter().map(|info| info.name).filter(|&name| name != BEFORE_FREES);
        let names = names.map(|name| if name == BUFFERIZE { BUFFERIZE_AND_FREE } else { name });
        let others = names.clone().filter(|&name| name != USUAL).chain(PIPELINES.iter().copied());
        let pipelines = [USUAL].into_iter().chain(others).map(split_passes).collect();
        let shuffled = names.filter(|name| !name.starts_with("print-")).map(str::to_owned).collect();
        Self { profile, pipelines, shuffled, is_sampled: false, most_failures: 1 }
    }

    /// The program for `seed`.
    pub fn program(&self, seed: u64) -> Program {
        if !self.is_sampled {
            return self.profile.program(seed);
        }
        let mut program = self.profile.short_program(seed);
        if program.inputs.iter().all(|input| input.shapes == program.inputs[0].shapes) {
            program.inputs = vec![program.inputs.swap_remove(Rng::with_seed(seed ^ 1).usize(..program.inputs.len()))];
        }
        program
    }

    /// Checks the programs of `seeds`, on all cores.
    pub fn run(&self, checker: &Checker, seeds: Range<u64>) -> Summary {
        let failed = AtomicUsize::new(0);
        let check = |seed| {
            let mut summary =
                Summary { programs: 1, changed: vec![(0, 0); self.pipelines.len()], failures: Vec::new() };
            if let Err(failure) = self.check_seed(checker, seed, &mut summary.changed) {
                failed.fetch_add(1, Ordering::Relaxed);
                summary.failures.push((seed, *failure));
            }
            summary
        };
        let seeds = seeds.into_par_iter().filter(|_| failed.load(Ordering::Relaxed) < self.most_failures);
        seeds.map(check).reduce(Summary::default, Summary::merge)
    }

    fn check_seed(&self, checker: &Checker, seed: u64, changed: &mut [(u64, u64)]) -> Verdict<()> {
        let apply = |subject: &Subject, passes| checker.apply(subject, &with_sizes(&split_all(passes), subject.peak()));
        let (mut subject, mut random) = (checker.load(&self.program(seed))?, Rng::with_seed(!seed));
        // A draw past the pipelines stands for a random order, and the first for the report.
        let drawn = self.is_sampled.then(|| random.usize(..=self.pipelines.len() * 5 / 4));
        if drawn.is_none_or(|drawn| drawn == 0) {
            apply(&subject, &[])?;
        }
        for (position, (passes, counts)) in self.pipelines.iter().zip(changed).enumerate() {
            if position == 0 || drawn.is_none_or(|drawn| drawn == position) {
                *counts = (1, apply(&subject, passes)?.is_some().into());
            }
        }
        // A random order runs in stages, each held to the one before: a pass can't hide behind another's gain, and
        // the passes of one stage share their cached analyses.
        let mut order = self.shuffled.clone();
        random.shuffle(&mut order);
        let stages = drawn.map_or(usize::MAX, |drawn| usize::from(drawn >= self.pipelines.len()));
        for passes in order.chunks(random.usize(1..=5)).take(stages) {
            subject = apply(&subject, passes)?.unwrap_or(subject);
        }
        Ok(())
    }
}
