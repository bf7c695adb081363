//! The loops and conditionals that passes make.

use tenure_core::prelude::*;

use super::{For, If, Yield};

pub(super) struct ScfBuilder;

impl LoopBuilder for ScfBuilder {
    fn sequential(&self, rewriter: &mut Rewriter<'_>, lower: ValueId, upper: ValueId, step: ValueId) -> OpId {
        rewriter.insert_loop(For::build(lower, upper, step, &[]), 1, Yield::build(&[]))
    }
}

impl ConditionalBuilder for ScfBuilder {
    fn when(&self, rewriter: &mut Rewriter<'_>, condition: ValueId) -> Place {
        let op = rewriter.insert(If::build(condition));
        let (place, region) = (rewriter.place().expect("an op was just inserted"), rewriter.op(op).region(0).id());
        let block = rewriter.ensure_block(region);
        rewriter.at(place);
        Place::Start(block)
    }
}
