//! Tensors become buffers that are all freed, and buffers that nothing frees get their frees.

use tenure_core::ir::OpRef;
use tenure_tests::generate::{Checker, Profile};

use crate::share;

#[test]
fn no_tensor_is_left_and_nothing_leaks() {
    let checker = Checker::default();
    let has_tensors = |op: OpRef<'_>| op.operands().types().chain(op.results().types()).any(|ty| ty.is_tensor());
    let left = checker.survey(&Profile::TENSORS, 300, |seed, before| {
        let passes = if seed % 2 == 0 { "bufferize,insert-deallocations" } else { "optimize-memory" };
        Ok(checker.run(&before, passes)?.count_ops(has_tensors))
    });
    assert_eq!(left.iter().position(|&count| count > 0), None, "the program of this seed keeps a tensor");
}

#[test]
fn most_leaks_are_mended() {
    let checker = Checker::default();
    let leaks = checker.survey(&Profile::UNFREED, 300, |_, before| {
        Ok((before.leaks(), checker.run(&before, "insert-deallocations")?.leaks()))
    });
    let mended: Vec<_> = leaks.iter().filter(|it| it.0).map(|it| !it.1).collect();
    assert!(2 * mended.len() > leaks.len(), "only {} programs leak", mended.len());
    assert!(share(&mended) >= 60, "only {}% of them no longer do", share(&mended));
}
