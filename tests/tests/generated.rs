//! The passes keep what generated programs do. `check-passes` makes longer runs; see docs/testing.md.

use tenure_core::ir::{OpRef, Rewriter};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassRegistry, PassResult, Scope};
use tenure_tests::generate::{Campaign, Checker, Problem};

/// The least share of the programs, in percent, that a pipeline must change. A new pass is held to the last line.
fn least_share(passes: &str) -> u64 {
    match passes {
        _ if passes.starts_with("print-") => 0,
        // Few programs have a private global, a chain of elements, or ops that are worth reordering.
        "mark-constant-globals" | "coalesce-vectors" | "schedule-for-memory" => 3,
        "sroa" | "share-buffers" => 10,
        _ => 20,
    }
}

#[test]
fn passes_keep_behaviour_and_change_many_programs() {
    let checker = Checker::new(tenure_passes::registry());
    let campaign = Campaign::of_everything(&checker);
    let summary = campaign.run(&checker, 0..400);
    if let Some((seed, failure)) = summary.failures.into_iter().next() {
        panic!("seed {seed} fails:\n{}", checker.shrink(failure));
    }
    for (passes, changed) in campaign.pipelines.iter().map(|passes| passes.join(",")).zip(summary.changed) {
        let share = 100 * changed / summary.programs;
        assert!(share >= least_share(&passes), "{passes} changes only {share}% of the programs");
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
    let campaign = Campaign { pipelines: vec![vec![DROP_STORES.name.into()]], shuffled: Vec::new(), most_failures: 99 };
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
