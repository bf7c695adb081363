//! Moves an input that holds one constant throughout to the right of a commutative structured op.
//!
//! The order of the inputs shows only in which payload survives if two NaNs meet, so the constant must surely be no
//! NaN. A buffer counts from its fill to the next op of the block that may write it.

use rustc_hash::FxHashMap;
use tenure_core::define::Traits;
use tenure_core::interfaces::{EffectKind, Resource};
use tenure_core::ir::{Attr, OpRef, Rewriter, ValueId, ValueRef};

use crate::support::allocations::allocated_resource;
use crate::support::views::view_chain;

/// Gives how many ops changed.
pub(super) fn move_right(function: &mut Rewriter<'_>) -> usize {
    let mut swaps = Vec::new();
    let blocks = function.root().walk().flat_map(OpRef::local_regions).flat_map(|region| region.blocks());
    for block in blocks.filter(|block| block.ops().any(commutes)) {
        let mut filled = Filled::default();
        for op in block.ops() {
            if commutes(op) && filled.holds(op.operand(0)) && !filled.holds(op.operand(1)) {
                swaps.push((op.id(), op.operand(0).id(), op.operand(1).id()));
            }
            filled.step_over(op);
        }
    }
    for &(op, left, right) in &swaps {
        function.set_operand(op, 0, right);
        function.set_operand(op, 1, left);
    }
    swaps.len()
}

/// Whether `op` indexes its first two inputs alike, and only gives their elements to one commutative op.
fn commutes(op: OpRef<'_>) -> bool {
    let check = || {
        let nest = op.structured().filter(|nest| nest.inputs.len() >= 2 && nest.maps[0] == nest.maps[1])?;
        let (left, right) = (nest.argument(0)?.single_use()?, nest.argument(1)?.single_use()?);
        let alike = op.operand(0).ty().element_or_self() == op.operand(1).ty().element_or_self()
            && nest.maps[0].is_projected_permutation(false);
        Some(alike && left.user == right.user && left.index + right.index == 1 && left.user.has(Traits::COMMUTATIVE))
    };
    check() == Some(true)
}

/// The new allocation that `buffer` surely is, or is a view of.
fn allocation_of(buffer: ValueRef<'_>) -> Option<ValueId> {
    let root = view_chain(buffer).last()?;
    allocated_resource(root.defining_op()?).map(|_| root.id())
}

/// The buffers that hold a constant at some point of a block.
#[derive(Default)]
struct Filled {
    /// For an allocation, the view of it that is filled.
    allocations: FxHashMap<ValueId, ValueId>,
    /// A filled buffer that may alias anything.
    other: Option<ValueId>,
}

impl Filled {
    fn holds(&self, value: ValueRef<'_>) -> bool {
        let id = value.id();
        value.constant().is_some_and(|constant| !constant.is_elements() || constant.as_splat().is_some())
            && value.constant().is_some_and(Attr::is_nan_free)
            || self.other == Some(id)
            || allocation_of(value).and_then(|allocation| self.allocations.get(&allocation)) == Some(&id)
    }

    fn step_over(&mut self, op: OpRef<'_>) {
        let is_quiet = |inner: OpRef<'_>| inner.regions().len() == 0 && inner.is_effect_free();
        let Some(effects) = op.effects().filter(|_| op.regions().flat_map(|region| region.ops()).all(is_quiet)) else {
            return self.forget(None);
        };
        for effect in effects.iter().filter(|effect| effect.kind == EffectKind::Write) {
            if effect.resource != Resource::Outside {
                self.forget(effect.value(op).and_then(allocation_of));
            }
        }
        if let Some(fill) = op.as_fill().filter(|fill| fill.value.constant().is_some_and(Attr::is_nan_free)) {
            let target = op.operand(fill.target);
            match allocation_of(target) {
                Some(allocation) => _ = self.allocations.insert(allocation, target.id()),
                None => self.other = Some(target.id()),
            }
        }
    }

    /// Accounts for a write to `allocation`, or else to any memory.
    fn forget(&mut self, allocation: Option<ValueId>) {
        self.other = None;
        match allocation {
            Some(allocation) => _ = self.allocations.remove(&allocation),
            None => self.allocations = FxHashMap::default(),
        }
    }
}
