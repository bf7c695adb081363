//! Removes copies, transpositions and broadcasts, and the buffers between which they move data.
//!
//! ```mlir
//! %a = memref.alloc()                     %padded = memref.alloc()
//! produce(%a)                             fill(%padded)
//! %padded = memref.alloc()         =>     %inner = memref.subview %padded
//! fill(%padded)                           produce(%inner)
//! %inner = memref.subview %padded
//! memref.copy %a, %inner
//! ```
//!
//! The steps are: remove `trivial` copies and views, turn copies of `fills` into fills, `shrink` buffers of
//! which only a slice is in use, and merge the two ends of a copy, transposition or broadcast.

mod fills;
mod shrink;
mod trivial;

use tenure_core::ir::Rewriter;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::support::headroom::Effort;
use crate::support::merging::{Links, sweep};

/// `--eliminate-copies`.
pub static INFO: PassInfo = PassInfo {
    name: "eliminate-copies",
    summary: "Remove copies, transpositions and broadcasts, where the peak allows it",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(EliminateCopies)),
};

/// One removal may enable another that the same sweep has passed. So many sweeps are made for each effort.
const MOST_ROUNDS: usize = 3;

struct EliminateCopies;

impl Pass for EliminateCopies {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        for effort in [Effort::Local, Effort::Peak, Effort::Slack] {
            for _ in 0..MOST_ROUNDS {
                let before = function.revision();
                simplify(function, context);
                sweep(function, context, Links::Copies, effort);
                if function.revision() == before {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// The steps that cost no memory anywhere.
pub(crate) fn simplify(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let (copies, views) = trivial::run(function);
    context.count("self-copies-removed", copies);
    context.count("identity-views-removed", views);
    context.count("copies-made-fills", fills::run(function, context));
    context.count("buffers-shrunk", shrink::run(function, context));
}
