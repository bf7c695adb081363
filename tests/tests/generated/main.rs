//! The passes keep what generated programs do. `check-passes` makes longer runs; see docs/testing.md.

mod chains;
mod extra_work;
mod merges;
mod notes;
mod products;
mod simplify;
mod slots;
mod tensors;
mod training;

use tenure_core::ir::{OpRef, Place, Rewriter};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassRegistry, PassResult, Scope};
use tenure_tests::generate::{Campaign, Checker, Problem, Profile};

/// What gives each buffer its shortest life, and changes nothing else.
const FREE_EARLY: &str = "sink-allocations,optimize-allocation-liveness";

/// The share of `flags` that are set, in percent.
fn share(flags: &[bool]) -> usize {
    flags.iter().filter(|&&flag| flag).count() * 100 / flags.len()
}

/// The sum of the second counts, in percent of that of the first.
fn share_left(counts: &[(usize, usize)]) -> usize {
    counts.iter().map(|each| each.1).sum::<usize>() * 100 / counts.iter().map(|each| each.0).sum::<usize>()
}

/// The least share of the programs, in percent, that a pipeline must change. A new pass is held to the last line.
fn least_share(passes: &str) -> u64 {
    match passes {
        _ if passes.starts_with("print-") => 0,
        // Few programs have a private global, a chain of elements, or ops that are worth reordering.
        "fold-constants" => 1,
        "mark-constant-globals" | "coalesce-vectors" | "schedule-for-memory" => 3,
        // Nor do most have tensors, leaks, or allocations that a loop need not repeat.
        "bufferize,insert-deallocations" | "insert-deallocations" | "hoist-allocations" => 5,
        "sroa" => 9,
        "share-buffers" => 10,
        _ => 20,
    }
}

/// Holds every pass and pipeline to `count` programs, and gives the share in percent that each pipeline changes.
fn check_everything(profile: &'static Profile, count: u64) -> Vec<(String, u64)> {
    let checker = Checker::default();
    let campaign = Campaign::of_everything(&checker, profile);
    let summary = campaign.run(&checker, 0..count);
    if let Some((seed, failure)) = summary.failures.into_iter().next() {
        panic!("seed {seed} of {} fails:\n{}", profile.name, checker.shrink(failure));
    }
    let shares = summary.changed.iter().map(|(ran, changed)| 100 * changed / ran);
    campaign.pipelines.iter().map(|passes| passes.join(",")).zip(shares).collect()
}

#[test]
fn passes_keep_behaviour_and_change_many_programs() {
    for (passes, share) in check_everything(&Profile::MIXED, 400) {
        assert!(share >= least_share(&passes), "{passes} changes only {share}% of the programs");
    }
}

#[test]
fn passes_keep_the_behaviour_of_programs_that_are_meant_for_others() {
    for profile in Profile::ALL.into_iter().filter(|profile| profile.name != Profile::MIXED.name) {
        let shares = check_everything(profile, 20);
        assert!(shares.iter().any(|&(_, share)| share == 100), "{}: {shares:?}", profile.name);
    }
}

/// A wrong pass.
struct DropStores;

impl Pass for DropStores {
    fn run_on_function(&self, function: &mut Rewriter<'_>, _: &PassContext<'_>) -> PassResult {
        let stores: Vec<_> = function.root().walk().filter(|op| op.name() == "memref.store").map(OpRef::id).collect();
        function.erase_all(&stores);
        Ok(())
    }
}

static DROP_STORES: PassInfo = PassInfo {
    name: "drop-stores",
    summary: "Erase every store",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(DropStores)),
};

#[test]
fn a_wrong_pass_is_caught_and_its_program_shrinks() {
    let checker = Checker::new(PassRegistry::default().with(&DROP_STORES));
    let campaign = Campaign {
        profile: &Profile::MIXED,
        pipelines: vec![vec![DROP_STORES.name.into()]],
        shuffled: Vec::new(),
        is_sampled: false,
        most_failures: 99,
    };
    let failures = campaign.run(&checker, 0..8).failures;
    assert!(failures.len() >= 3, "only {} of 8 programs show the fault", failures.len());
    let (mut before, mut after) = (0, 0);
    for (_, failure) in failures.into_iter().take(3) {
        before += failure.program.text.lines().count();
        let small = checker.shrink(failure);
        assert!(matches!(checker.check(&small.program, &small.passes), Err(Problem::Behaviour(_))), "{small}");
        after += small.program.text.lines().count();
    }
    assert!(4 * after < before, "{before} lines only shrink to {after}");
}

/// A wrong pass, under the name of one that may take a round of slices more.
struct FreeLate;

impl Pass for FreeLate {
    fn run_on_function(&self, function: &mut Rewriter<'_>, _: &PassContext<'_>) -> PassResult {
        let frees = function.root().walk().filter(|op| op.name() == "memref.dealloc");
        let moves: Vec<_> = frees.filter_map(|op| Some((op.id(), op.block()?.terminator()?.id()))).collect();
        moves.into_iter().for_each(|(free, end)| _ = function.move_op(free, Place::Before(end)));
        Ok(())
    }
}

static FREE_LATE: PassInfo = PassInfo {
    name: "stream-buffers",
    summary: "Free each buffer at the end of its block",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(FreeLate)),
};

#[test]
fn a_higher_peak_is_caught_where_sizes_are_dynamic() {
    let (checker, passes) = (Checker::new(PassRegistry::default().with(&FREE_LATE)), [FREE_LATE.name.to_owned()]);
    let rises = |&seed: &u64| matches!(checker.check(&Profile::DYNAMIC.program(seed), &passes), Err(Problem::Peak(..)));
    let count = (0..8).filter(rises).count();
    assert!(count >= 3, "only {count} of 8 programs show the fault");
}
