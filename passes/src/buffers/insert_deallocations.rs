//! Frees what a function leaks, and frees by name what it would compare addresses for.
//!
//! ```mlir
//! %a = memref.alloc()                       %a = memref.alloc()
//! %r = scf.if %p {                          %r, %owned = scf.if %p {
//!   %b = memref.alloc()                       %b = memref.alloc()
//!   copy(%a, %b)                              copy(%a, %b)
//!   scf.yield %b                     =>       memref.dealloc %a
//! } else {                                    scf.yield %b, %true
//!   scf.yield %argument                     } else {
//! }                                           memref.dealloc %a
//! read(%r)                                    scf.yield %argument, %false
//!                                           }
//!                                           read(%r)
//!                                           scf.if %owned { memref.dealloc %r }
//! ```

use tenure_core::ir::{Dominance, Rewriter};
use tenure_core::memory::{Inserted, LiveIntervals, can_insert_frees, can_resolve_frees};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

/// `--insert-deallocations`.
pub static INFO: PassInfo = PassInfo {
    name: "insert-deallocations",
    summary: "Free each buffer that nothing frees, right after its last use",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(InsertDeallocations)),
};

struct InsertDeallocations;

impl Pass for InsertDeallocations {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        resolve_frees(function, context);
        insert_frees(function, context);
        Ok(())
    }
}

/// Turns frees that compare addresses into plain or guarded ones, as far as aliases are known.
pub(crate) fn resolve_frees(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let live = context.analysis::<LiveIntervals>(function);
    let resolve = |op| can_resolve_frees(function.op(op), &live, context.builders()).ok();
    let known: Vec<_> = live.guarded_frees(function).into_iter().filter_map(resolve).collect();
    context.count("frees-resolved", known.into_iter().map(|each| each.apply(function, context.builders())).sum());
}

pub(crate) fn insert_frees(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let (live, summaries) = (context.analysis::<LiveIntervals>(function), context.analyses().summaries());
    let missing =
        can_insert_frees(function, &live, summaries, context.builders(), || context.analysis::<Dominance>(function));
    let Inserted { frees, guarded, flags } =
        missing.map(|it| it.apply(function, context.builders())).unwrap_or_default();
    context.count("frees-inserted", frees);
    context.count("frees-guarded", guarded);
    context.count("ownership-flags", flags);
}
