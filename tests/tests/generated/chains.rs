//! Streaming and scheduling keep the results of generated chains, and never raise their peak.

use tenure_tests::generate::{Checker, Profile};

use crate::{FREE_EARLY, share};

/// Holds `passes` to every program, and gives the share in percent whose peak they lower by more than freeing early.
fn check(passes: &str) -> usize {
    check_profile(&Profile::CHAINS, 500, passes)
}

fn check_profile(profile: &'static Profile, count: u64, passes: &str) -> usize {
    let checker = Checker::default();
    share(&checker.survey(profile, count, |seed, generated| {
        let freed_early = checker.run(&generated, FREE_EARLY)?;
        // The passes must also cope with frees that are all at the end.
        let before = if seed % 2 == 0 { &generated } else { &freed_early };
        Ok(checker.run(before, passes)?.peak() < freed_early.peak())
    }))
}

#[test]
fn streaming_keeps_results() {
    let share = check("stream-buffers");
    assert!(share >= 70, "only {share}% were streamed");
}

#[test]
fn scheduling_keeps_results() {
    let share = check("schedule-for-memory");
    assert!(share >= 5, "only {share}% were rescheduled");
}

#[test]
fn the_pipeline_keeps_results() {
    let share = check("optimize-memory");
    assert!(share >= 70, "only {share}% were improved");
}

#[test]
fn nests_are_streamed() {
    let share = check_profile(&Profile::NESTS, 300, "optimize-memory");
    assert!(share >= 60, "only {share}% were improved");
}

#[test]
fn dynamic_chains_are_streamed() {
    let share = check_profile(&Profile::DYNAMIC, 200, "optimize-memory");
    assert!(share >= 70, "only {share}% were improved");
}
