//! The arithmetic on indices that passes make.

use tenure_core::prelude::*;

use super::{Apply, Max, Min};

pub(super) struct AffineBuilder;

impl IndexBuilder for AffineBuilder {
    fn minimum(&self, rewriter: &mut Rewriter<'_>, map: AffineMap, inputs: &[ValueId]) -> ValueId {
        insert(rewriter, Min::build(inputs), map)
    }

    fn maximum(&self, rewriter: &mut Rewriter<'_>, map: AffineMap, inputs: &[ValueId]) -> ValueId {
        insert(rewriter, Max::build(inputs), map)
    }
}

fn insert(rewriter: &mut Rewriter<'_>, choice: NewOp, map: AffineMap) -> ValueId {
    let op = if map.results.len() == 1 { Apply::build(&choice.operands) } else { choice };
    rewriter.insert_value(op.with("map", Attr::affine_map(map)))
}
