//! Sums each residual connection into the buffer that it skips with, so that streaming can shrink the other.

use tenure_core::ir::Rewriter;
use tenure_core::memory::{LiveIntervals, Sequences, Succession};
use tenure_core::pass::PassContext;

pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    let (live, sequences) = (context.analysis::<LiveIntervals>(function), context.analysis::<Sequences>(function));
    for block in &sequences.blocks {
        let permits = (0..block.owned.len()).filter_map(|older| Succession::new(function, &live, block, older).ok());
        let permits = permits.collect();
        Succession::apply_all(function, &live, block, permits);
    }
}
