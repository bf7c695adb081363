//! Canonicalization and CSE keep the results of generated programs that are full of things to simplify.

use tenure_tests::generate::{Checker, Profile};

use crate::share_left;

/// Holds `passes` to every program, and gives the share of ops in percent that are left.
fn check(passes: &str) -> usize {
    let checker = Checker::default();
    share_left(&checker.survey(&Profile::SIMPLIFY, 200, |_, before| {
        Ok((before.count_ops(|_| true), checker.run(&before, passes)?.count_ops(|_| true)))
    }))
}

#[test]
fn canonicalization_keeps_results() {
    let left = check("canonicalize{test-convergence=true}");
    assert!(left <= 60, "{left}% of the ops are left");
}

#[test]
fn cse_keeps_results() {
    let left = check("cse");
    assert!(left <= 90, "{left}% of the ops are left");
}
