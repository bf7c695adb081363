//! Whether an op accepts slices in place of its operands.
//!
//! An op with a payload can always be made again as a plain nest. Any other op has to serve as it is. It must
//! declare that it takes any layout, and is tried out alone in an empty function, on types that say the least.

use crate::interfaces::{IndexingMaps, Iterators};
use crate::ir::{Attr, DYNAMIC, MemRefType, NewOp, OpRef, Type};
use crate::memory::edits::try_out;
use crate::verify::keeps_own_rules;

/// The type that any strided view with the rank and elements of `ty` can be cast to; `ty` if it is no memref.
pub fn loosest(ty: Type) -> Type {
    let Some(memref) = ty.as_memref() else { return ty };
    let unknown = vec![DYNAMIC; memref.shape.len()];
    MemRefType { layout: Some(Attr::strided(DYNAMIC, &unknown)), shape: unknown.into(), ..memref.clone() }.into()
}

/// Whether `changed` is valid, and has the loops of `original`.
pub fn means_the_same(changed: OpRef<'_>, original: OpRef<'_>) -> bool {
    fn loops(op: OpRef<'_>) -> Option<(&'static IndexingMaps, &'static Iterators)> {
        op.indexed().map(|access| (access.maps, access.iterators))
    }
    keeps_own_rules(changed) && loops(changed) == loops(original)
}

/// Whether slices can take the place of the operands of `op`.
pub(super) fn accepts_slices(op: OpRef<'_>) -> bool {
    if op.def().is_structured() {
        return true;
    }
    let takes_any = |(index, ty): (usize, Type)| !ty.is_memref() || op.accepts_layout(index, loosest(ty));
    op.regions().len() == 0
        && op.operands().types().enumerate().all(takes_any)
        && try_out(op.body(), |scratch| {
            let operands = op.operands().types().map(|ty| scratch.placeholder(loosest(ty))).collect();
            let trial = scratch.insert(NewOp { operands, ..NewOp::like(op) });
            means_the_same(scratch.op(trial), op)
        })
}
