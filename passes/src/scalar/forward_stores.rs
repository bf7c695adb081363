//! Replaces a load by the value that an earlier store or load of the same place had.
//!
//! ```mlir
//! memref.store %a, %buffer[%i]
//! %x = memref.load %buffer[%i]     =>     memref.store %a, %buffer[%i]
//! use(%x)                                 use(%a)
//! ```
//!
//! Two accesses are apart if they are in different allocations, in an allocation and an argument, or at disjoint
//! constant offsets from one address. Calls can't change an allocation whose address stays in the function. Afterwards,
//! unused loads and unused ops without effects are erased.

use tenure_core::define::Traits;
use tenure_core::ir::{OpRef, Rewriter};
use tenure_core::memory::{can_forward_loads, is_plain_load};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};
use tenure_core::rewrite::erase_unused;

use super::census;

/// `--forward-stores`.
pub static INFO: PassInfo = PassInfo {
    name: "forward-stores",
    summary: "Replace loads by the values that earlier stores or loads of the same place had",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(ForwardStores)),
};

struct ForwardStores;

impl Pass for ForwardStores {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        census::around(function, context, forward_all);
        Ok(())
    }
}

pub(super) fn forward_all(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    if function.root().walk().any(is_plain_load) {
        let (live, dominance) = (context.analysis(function), context.analysis(function));
        let verdicts = can_forward_loads(function, &live, &dominance, context.analyses().summaries());
        verdicts.into_iter().flatten().for_each(|forward| forward.apply(function));
    }
    let unused =
        function.root().walk().filter(|op| !op.results().is_empty() && op.is_unused()).map(OpRef::id).collect();
    erase_unused(function, unused, only_gives_results);
}

/// Whether `op` only computes or loads its results.
fn only_gives_results(op: OpRef<'_>) -> bool {
    let is_leaf = !op.results().is_empty() && op.regions().len() == 0 && !op.has(Traits::TERMINATOR);
    is_leaf && (op.behaviour().is_pure() || is_plain_load(op))
}
