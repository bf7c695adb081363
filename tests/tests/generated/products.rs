//! Sums that read their weights a panel at a time, or in another order of loops, keep their bits and the old peak.

use tenure_core::interfaces::IteratorKind::{Parallel, Reduction};
use tenure_core::ir::OpRef;
use tenure_tests::generate::{Checker, Profile, Subject};

use crate::share;

/// How many ops copy between two transposed views, as those that fill a panel do.
fn panels(subject: &Subject) -> usize {
    let is_transposed = |op: OpRef<'_>| op.name() == "memref.transpose";
    let fills_panel = |op: &OpRef<'_>| op.as_copy().is_some() && op.operand(1).defining_op().is_some_and(is_transposed);
    subject.module.body.nested_bodies().flat_map(|body| body.root().walk()).filter(fills_panel).count()
}

#[test]
fn packing_keeps_results() {
    let checker = Checker::default();
    let share = share(&checker.survey(&Profile::PRODUCTS, 60, |_, before| {
        let heedless = checker.run(&before, "optimize-memory{slowdown=any}")?;
        Ok(panels(&checker.run(&before, "optimize-memory{slowdown=0%}")?) > panels(&heedless))
    }));
    assert!(share >= 10, "only {share}% were packed");
}

/// How many nests sum outside their innermost loop.
fn interchanged(subject: &Subject) -> usize {
    let ends_parallel = |kinds: &[_]| kinds.contains(&Reduction) && kinds.last() == Some(&Parallel);
    let ops = subject.module.body.nested_bodies().flat_map(|body| body.root().walk());
    ops.filter(|op| op.structured().is_some_and(|nest| ends_parallel(nest.iterators))).count()
}

#[test]
fn interchanging_keeps_results() {
    let checker = Checker::default();
    let share = share(&checker.survey(&Profile::PRODUCTS, 30, |_, before| {
        let kept = checker.run(&before, "optimize-memory{interchange=false}")?;
        Ok(interchanged(&checker.run(&before, "optimize-memory")?) > interchanged(&kept))
    }));
    assert!(share >= 10, "only {share}% were interchanged");
}

#[test]
fn transposing_gathered_constants_keeps_results() {
    let checker = Checker::default();
    let is_folded = |op: OpRef<'_>| op.symbol_name().is_some_and(|name| name.as_str().ends_with("_folded"));
    let share = share(&checker.survey(&Profile::PRODUCTS, 60, |_, before| {
        Ok(checker.run(&before, "fold-constants")?.module.body.root().walk().any(is_folded))
    }));
    assert!(share >= 5, "only {share}% were transposed");
}
