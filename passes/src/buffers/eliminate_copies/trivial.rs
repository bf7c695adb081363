//! Removes copies of a buffer onto itself, and views that are their source under the same type.

use tenure_core::interfaces::{Size, Span, ViewKind};
use tenure_core::ir::{OpRef, Rewriter, ValueRef};

use crate::support::views::{erase_unused_views, is_self_copy, needs_definition, plain_view};

/// Gives how many copies and how many views went.
pub(super) fn run(function: &mut Rewriter<'_>) -> (usize, usize) {
    let (mut copies, mut views) = (0, 0);
    let names_buffer = |op: &OpRef<'_>| op.operands().any(|operand| operand.ty().may_hold_buffer());
    for id in function.root().walk().filter(names_buffer).map(OpRef::id).collect::<Vec<_>>() {
        let Some(op) = function.has_op(id).then(|| function.op(id)) else { continue };
        if let Some(source) = op.results().first().and_then(identical_source) {
            let source = source.id();
            function.replace_op(id, &[source]);
            views += 1;
        } else if op.results().is_empty() && is_self_copy(op) {
            let operands = op.operands().ids();
            function.erase(id);
            operands.into_iter().for_each(|operand| erase_unused_views(function, operand));
            copies += 1;
        }
    }
    (copies, views)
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
