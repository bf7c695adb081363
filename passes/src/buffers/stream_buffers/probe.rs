//! Whether an op accepts slices in place of its operands.
//!
//! An op with a payload can always be made again as a plain nest. Any other op has to serve as it is. It must
//! declare that it takes any layout, and is tried out in a copy of the function, on types that say the least.

use tenure_core::interfaces::{IndexingMaps, Iterators};
use tenure_core::ir::{Attr, Body, DYNAMIC, MemRefType, OpId, OpRef, Rewriter, Type};
use tenure_core::verify::keeps_own_rules;

/// The type that any strided view with the rank and elements of `ty` can be cast to; `ty` if it is no memref.
pub(super) fn loosest(ty: Type) -> Type {
    let Some(memref) = ty.as_memref() else { return ty };
    let unknown = vec![DYNAMIC; memref.shape.len()];
    MemRefType { layout: Some(Attr::strided(DYNAMIC, &unknown)), shape: unknown.into(), ..memref.clone() }.into()
}

/// Whether `changed` is valid, and has the loops of `original`.
pub(super) fn means_the_same(changed: OpRef<'_>, original: OpRef<'_>) -> bool {
    fn loops(op: OpRef<'_>) -> Option<(&'static IndexingMaps, &'static Iterators)> {
        op.indexed().map(|access| (access.maps, access.iterators))
    }
    keeps_own_rules(changed) && loops(changed) == loops(original)
}

#[derive(Default)]
pub(super) struct Probe {
    scratch: Option<Body>,
}

impl Probe {
    pub fn accepts_slices(&mut self, function: &Body, op: OpId) -> bool {
        let original = function.op(op);
        if original.def().is_structured() {
            return true;
        }
        let mut scratch = Rewriter::new(self.scratch.get_or_insert_with(|| function.clone()));
        for (index, ty) in original.operands().types().enumerate().filter(|(_, ty)| ty.is_memref()) {
            if !original.accepts_layout(index, loosest(ty)) {
                return false;
            }
            let stand_in = scratch.placeholder(loosest(ty));
            scratch.set_operand(op, index, stand_in);
        }
        original.regions().len() == 0 && means_the_same(scratch.op(op), original)
    }
}
