//! The scalar passes keep the results of generated programs that use slots in any graph of blocks and nest of regions.

use tenure_tests::generate::{Checker, Generator};

use crate::share_left;

/// Holds `passes` to every program, and gives the number of ops called `name` before and after, for each.
fn check(passes: &str, name: &str) -> Vec<(usize, usize)> {
    let checker = Checker::default();
    checker.survey(Generator::Slots, 300, |_, before| {
        Ok((before.count_ops(|op| op == name), checker.run(&before, passes)?.count_ops(|op| op == name)))
    })
}

#[test]
fn promotion_leaves_only_the_arrays() {
    assert!(check("mem2reg", "memref.alloca").iter().all(|&(_, left)| left <= 2));
}

#[test]
fn splitting_leaves_only_the_array_of_any_index() {
    assert!(check("sroa,mem2reg,forward-stores", "memref.alloca").iter().all(|&(_, left)| left <= 1));
}

#[test]
fn forwarding_keeps_results() {
    let left = share_left(&check("forward-stores", "memref.load"));
    assert!(left < 90, "{left}% of the loads are left");
}
