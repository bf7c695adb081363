//! The logic that passes make.

use tenure_core::prelude::*;

use super::{AndI, Constant, OrI, XOrI};

pub(super) struct Logic;

impl LogicBuilder for Logic {
    fn and(&self, rewriter: &mut Rewriter<'_>, left: ValueId, right: ValueId) -> ValueId {
        rewriter.insert_value(AndI::build(left, right))
    }

    fn or(&self, rewriter: &mut Rewriter<'_>, left: ValueId, right: ValueId) -> ValueId {
        rewriter.insert_value(OrI::build(left, right))
    }

    fn not(&self, rewriter: &mut Rewriter<'_>, value: ValueId) -> ValueId {
        let always = rewriter.insert_value(Constant::of(Attr::TRUE));
        rewriter.insert_value(XOrI::build(value, always))
    }
}
