//! The loops that passes make.

use tenure_core::prelude::*;

use super::{For, Yield};

pub(super) struct ScfBuilder;

impl LoopBuilder for ScfBuilder {
    fn sequential(&self, rewriter: &mut Rewriter<'_>, lower: ValueId, upper: ValueId, step: ValueId) -> OpId {
        let op = rewriter.insert(For::build(lower, upper, step, &[]));
        let (place, region) = (rewriter.place().expect("an op was just inserted"), rewriter.op(op).region(0).id());
        let body = rewriter.append_block(region, [Type::INDEX]);
        rewriter.at(Place::End(body)).insert(Yield::build(&[]));
        rewriter.at(place);
        op
    }
}
