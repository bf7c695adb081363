//! Turns a reshape that reads its sizes from a buffer into a plain view, which can move and be looked through.

use rustc_hash::FxHashMap;

use crate::interfaces::{BufferBuilder, Builders, Size, SlotUse, ViewKind};
use crate::ir::{DYNAMIC, OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use crate::memory::{Polynomial, Shapes, only_allocates, regrouping};

/// What a buffer of sizes holds, and the last op that writes it.
type List = (Vec<Polynomial>, OpId);

/// The buffers of sizes that have been looked at.
#[derive(Default)]
pub(super) struct ListedSizes(FxHashMap<ValueId, Option<List>>);

/// What `list` holds, if its own block stores each element once, and all else only takes sizes from it or frees it.
fn contents(list: ValueRef<'_>, shapes: &Shapes) -> Option<List> {
    let allocation = list.defining_op().filter(|&op| only_allocates(op))?;
    let length = usize::try_from(*list.ty().shape()?.first()?).ok().filter(|&length| length <= 64)?;
    let (mut sizes, mut last) = (vec![None; length], allocation);
    for used in list.uses().filter(|it| it.user.shape_operand() != Some(it.index) && it.user.plain_free().is_none()) {
        let (operand, SlotUse::Store(stored)) = used.user.first_slot_use()? else { return None };
        let index = used.user.accessed_window(operand)?.first()?.offset.resolved(list.body()).as_static()?;
        let (value, slot) = (used.user.operand(stored), sizes.get_mut(usize::try_from(index).ok()?)?);
        let size = Some(shapes.integer(value))
            .filter(|size| value.ty().is_index() || shapes.fits(list.body(), size, value.ty()));
        (operand == used.index && used.user.block() == allocation.block() && slot.replace(size?).is_none())
            .then_some(())?;
        last = if last.is_before(used.user) { used.user } else { last };
    }
    Some((sizes.into_iter().collect::<Option<_>>()?, last.id()))
}

impl ListedSizes {
    /// Replaces the reshape `id`, if its sizes are known to be a regrouping of its source's.
    pub fn inline(
        &mut self,
        function: &mut Rewriter<'_>,
        builders: &Builders,
        shapes: &Shapes,
        id: OpId,
    ) -> Option<()> {
        let op = function.op(id);
        let (list, view) = (op.operand(op.shape_operand()?), op.result(0));
        let (sizes, last) = self.0.entry(list.id()).or_insert_with(|| contents(list, shapes)).as_ref()?;
        let is_written = |op: OpRef<'_>| function.op(*last).is_before(op);
        function.op(*last).block()?.ancestor_of(op).filter(|&op| is_written(op))?;
        let (source, shape) =
            (view.view_source().filter(|_| view.view_kind() == Some(ViewKind::Reshape))?, view.ty().shape()?);
        let agrees = |(&typed, size): (&i64, &Polynomial)| match typed {
            DYNAMIC => shapes.can_compute(function, size),
            typed => size.as_constant() == Some(typed),
        };
        let groups = regrouping(&shapes.of(source), sizes)
            .filter(|_| shape.len() == sizes.len() && shape.iter().zip(sizes).all(agrees))?;
        let buffers = builders.get::<dyn BufferBuilder>()?;
        buffers.regrouped_type(source.ty(), &groups, shape).filter(|&ty| ty == view.ty())?;

        let source = source.id();
        function.at(Place::Before(id));
        let mut given = Vec::new();
        for (&typed, size) in shape.iter().zip(sizes) {
            let size = shapes.compute(function, builders, size)?;
            given.push(Some(if typed == DYNAMIC { Size::Dynamic(builders.index(function, size)?) } else { size }));
        }
        let plain = buffers.regroup(function, source, &groups, &given)?;
        function.replace_op(id, &[plain]);
        Some(())
    }
}
