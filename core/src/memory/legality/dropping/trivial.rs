//! Whether an op is a copy of a buffer onto itself, or a view that is its source under the same type.

use crate::interfaces::{Size, Span, ViewKind};
use crate::ir::{OpId, OpRef, Rewriter, ValueId, ValueRef};
use crate::memory::aliases::{is_self_copy, needs_definition, plain_view};
use crate::memory::edits::erase_unused_views;
use crate::memory::{Obstacle, require};

/// A permit to erase an op that changes nothing.
pub struct NoOp {
    op: OpId,
    /// What its result is, if it has one.
    result: Option<ValueId>,
}

impl NoOp {
    /// Erases the op, and the views that only it used.
    pub fn apply(self, function: &mut Rewriter<'_>) {
        let operands = function.op(self.op).operands().ids();
        function.replace_op(self.op, self.result.as_slice());
        operands
            .into_iter()
            .filter(|_| self.result.is_none())
            .for_each(|operand| erase_unused_views(function, operand));
    }
}

/// Whether `op` changes nothing.
pub fn can_drop_no_op(op: OpRef<'_>) -> Result<NoOp, Obstacle> {
    let result = op.results().first().and_then(identical_source).map(ValueRef::id);
    let is_no_op = result.is_some() || (op.results().is_empty() && is_self_copy(op) && op.stands_alone());
    require(is_no_op, Obstacle::OtherEffects).map(|()| NoOp { op: op.id(), result })
}

fn identical_source(view: ValueRef<'_>) -> Option<ValueRef<'_>> {
    view.view_source().filter(|source| source.ty() == view.ty() && *source != view)?;
    let (source, kind) = plain_view(view)?;
    let is_identity = match kind {
        ViewKind::Same => true,
        ViewKind::Reshape => view.ty().has_static_shape(),
        ViewKind::Transpose(order) => order.iter().copied().eq(0..order.len()),
        ViewKind::Slice { window, .. } => {
            let is_full = |(span, &size): (&Span, &i64)| *span == Span::contiguous(Size::Static(0), size);
            window.iter().zip(view.ty().shape()?).all(is_full)
        }
        ViewKind::Reinterpret => false,
    };
    let is_needed = || view.uses().any(|each| needs_definition(each.user, each.index));
    (is_identity && !is_needed()).then_some(source)
}
