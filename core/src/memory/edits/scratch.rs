//! A place to see whether new ops are valid, without changing the function.

use crate::ir::{Body, NewOp, Place, Rewriter};

/// Runs `trial` in the one block of an empty function that is otherwise like `function`.
pub(crate) fn try_out<R>(function: &Body, trial: impl FnOnce(&mut Rewriter<'_>) -> R) -> R {
    let mut scratch = Body::new(NewOp::like(function.root()));
    let mut rewriter = Rewriter::new(&mut scratch);
    let region = rewriter.root().region(0).id();
    let block = rewriter.append_block(region, []);
    trial(rewriter.at(Place::End(block)))
}
