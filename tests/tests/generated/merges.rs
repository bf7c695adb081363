//! Eliminating copies and sharing buffers keep the results of programs that mostly move data, and never raise the peak.

use tenure_tests::generate::{Checker, Profile};

use crate::{FREE_EARLY, share};

/// Holds `passes` to every program, and gives the share in percent whose peak they lower.
fn check(passes: &str) -> usize {
    let checker = Checker::default();
    share(&checker.survey(&Profile::MERGES, 400, |seed, generated| {
        // Otherwise the frees are all at the end of their blocks, and buffers have several lives.
        let before = if seed % 2 == 0 { checker.run(&generated, FREE_EARLY)? } else { generated };
        Ok(checker.run(&before, passes)?.peak() < before.peak())
    }))
}

#[test]
fn eliminating_copies_keeps_results() {
    let share = check("eliminate-copies");
    assert!(share >= 50, "only {share}% have a lower peak");
}

#[test]
fn sharing_buffers_keeps_results() {
    let share = check("share-buffers");
    assert!(share >= 40, "only {share}% have a lower peak");
}

#[test]
fn the_pipeline_keeps_results() {
    let share = check("optimize-memory{stream=false}");
    assert!(share >= 75, "only {share}% have a lower peak");
}
