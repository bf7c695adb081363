//! Lets buffers share memory: ops work in place, results are computed where they are wanted, and buffers whose lives
//! don't meet have one allocation.
//!
//! ```mlir
//! %a = memref.alloc()                   %b = memref.alloc()
//! produce(%a)                           produce(%b)
//! %b = memref.alloc()            =>     linalg.exp ins(%b) outs(%b)
//! linalg.exp ins(%a) outs(%b)
//! memref.dealloc %a
//! ```
//!
//! The first two are merges; for the third see `reuse`.

mod reuse;

use tenure_core::ir::Rewriter;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::support::headroom::Effort;
use crate::support::merging::{Links, sweep};

/// `--share-buffers`.
pub static INFO: PassInfo = PassInfo {
    name: "share-buffers",
    summary: "Work in place, and give buffers with disjoint lives one allocation",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(ShareBuffers)),
};

struct ShareBuffers;

impl Pass for ShareBuffers {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        sweep(function, context, Links::InPlace, Effort::Local);
        sweep(function, context, Links::InPlace, Effort::Slack);
        reuse_allocations(function, context, Effort::Slack);
        Ok(())
    }
}

/// Gives buffers whose lives don't meet one allocation.
pub(crate) fn reuse_allocations(function: &mut Rewriter<'_>, context: &PassContext<'_>, effort: Effort) {
    context.count("allocations-shared", reuse::run(function, context, effort));
}
