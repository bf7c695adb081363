//! The scalar passes keep the results of generated programs that use slots in any graph of blocks and nest of regions.

use tenure_core::ir::{OpRef, ValueRef};
use tenure_tests::generate::{Checker, Profile};

use crate::share_left;

/// Holds `passes` to every program, and gives the number of ops that `count` before and after, for each.
fn check(passes: &str, counts: fn(OpRef<'_>) -> bool) -> Vec<(usize, usize)> {
    let checker = Checker::default();
    checker.survey(&Profile::SLOTS, 300, |_, before| {
        Ok((before.count_ops(counts), checker.run(&before, passes)?.count_ops(counts)))
    })
}

/// Whether `op` makes a slot that is loaded and stored at constant indices, and nothing else.
fn is_plain_slot(op: OpRef<'_>) -> bool {
    let is_fixed =
        |index: ValueRef<'_>| !index.ty().is_index() || index.defining_op().and_then(OpRef::constant).is_some();
    let is_plain = |user: OpRef<'_>| match user.name() {
        "memref.load" => user.operands().all(is_fixed),
        "memref.store" => user.operands().all(is_fixed) && user.operand(0) != op.result(0),
        _ => false,
    };
    op.name() == "memref.alloca" && op.result(0).users().all(is_plain)
}

fn assert_none_left(counts: &[(usize, usize)]) {
    assert!(counts.iter().map(|counts| counts.0).sum::<usize>() >= counts.len() / 2, "there are few such slots");
    assert_eq!(counts.iter().position(|counts| counts.1 > 0), None, "the program of this seed keeps a slot");
}

#[test]
fn promotion_leaves_no_scalar_slot() {
    assert_none_left(&check("mem2reg", |op| is_plain_slot(op) && op.result(0).ty().rank() == Some(0)));
}

#[test]
fn splitting_leaves_no_array_of_constant_indices() {
    assert_none_left(&check("sroa,mem2reg,forward-stores", is_plain_slot));
}

#[test]
fn forwarding_keeps_results() {
    let left = share_left(&check("forward-stores", |op| op.name() == "memref.load"));
    assert!(left < 90, "{left}% of the loads are left");
}

#[test]
fn slots_of_bytes_keep_their_contents() {
    let (checker, is_slot) = (Checker::default(), |op: OpRef<'_>| op.name() == "llvm.alloca");
    for (passes, most) in [("mem2reg", 80), ("sroa,mem2reg,forward-stores", 60)] {
        let left = share_left(&checker.survey(&Profile::RAW_SLOTS, 200, |_, before| {
            Ok((before.count_ops(is_slot), checker.run(&before, passes)?.count_ops(is_slot)))
        }));
        assert!(left < most, "{passes} leaves {left}% of the slots");
    }
}
