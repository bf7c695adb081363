//! When two ops compute the same from the same memory, and a hash that agrees with that.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use tenure_core::define::Traits;
use tenure_core::ir::{OpId, OpRef, RegionRef, ValueId, ValueList, with_stack};

/// The operands, with those of a commutative op in a fixed order. Floats keep theirs, which decides between NaNs.
fn operands(op: OpRef<'_>) -> ValueList {
    let mut operands = op.operands().ids();
    let is_integer = || op.operand(0).ty().element_or_self().is_integer_or_index();
    if op.has(Traits::COMMUTATIVE) && operands.len() >= 2 && is_integer() {
        operands[..2].sort_unstable();
    }
    operands
}

/// Hashes of ops with regions that leave out all values, so that each is worked out once however deep it lies.
#[derive(Default)]
pub(super) struct Shapes(FxHashMap<OpId, u64>);

impl Shapes {
    /// A hash that equal ops share.
    pub fn hash(&mut self, op: OpRef<'_>) -> u64 {
        let mut hasher = FxHasher::default();
        (self.shape(op), operands(op), op.loop_index().and(op.parent()).map(OpRef::id)).hash(&mut hasher);
        let used_inside = op.local_regions().flat_map(RegionRef::ops).flat_map(OpRef::operands);
        for value in used_inside.filter(|value| value.block().and_then(|block| block.parent()) != Some(op)) {
            value.id().hash(&mut hasher);
        }
        hasher.finish()
    }

    fn shape(&mut self, op: OpRef<'_>) -> u64 {
        let has_regions = op.regions().len() != 0;
        if has_regions && let Some(&known) = self.0.get(&op.id()) {
            return known;
        }
        let mut hasher = FxHasher::default();
        (std::ptr::from_ref(op.def()), op.property_slots(), op.attribute_dictionary()).hash(&mut hasher);
        op.results().types().for_each(|ty| ty.hash(&mut hasher));
        if has_regions {
            for inner in op.local_regions().flat_map(RegionRef::ops) {
                with_stack(|| self.shape(inner)).hash(&mut hasher);
            }
            self.0.insert(op.id(), hasher.finish());
        }
        hasher.finish()
    }
}

/// Whether the two ops differ only in their locations and in the names of the values that they define.
pub(super) fn are_equal(left: OpRef<'_>, right: OpRef<'_>) -> bool {
    operands(left) == operands(right)
        && (left.loop_index().is_none() || left.parent() == right.parent())
        && Partners::default().match_but_for_operands(left, right)
}

/// For each value inside the left op, the one in its place in the right op.
#[derive(Default)]
struct Partners(FxHashMap<ValueId, ValueId>);

impl Partners {
    fn match_but_for_operands(&mut self, left: OpRef<'_>, right: OpRef<'_>) -> bool {
        std::ptr::eq(left.def(), right.def())
            && left.property_slots() == right.property_slots()
            && left.attribute_dictionary() == right.attribute_dictionary()
            && left.results().types().eq(right.results().types())
            && left.nested_body().is_none()
            && left.regions().len() == right.regions().len()
            && left.regions().zip(right.regions()).all(|(left, right)| with_stack(|| self.match_regions(left, right)))
    }

    fn match_regions(&mut self, left: RegionRef<'_>, right: RegionRef<'_>) -> bool {
        let Some((left, right)) = left.single_block().zip(right.single_block()) else {
            return left.is_empty() && right.is_empty();
        };
        if !left.arguments().types().eq(right.arguments().types()) || left.ops().count() != right.ops().count() {
            return false;
        }
        self.0.extend(left.arguments().ids().into_iter().zip(right.arguments().ids()));
        left.ops().zip(right.ops()).all(|(left, right)| {
            let partners = left.operands().map(|value| self.0.get(&value.id()).copied().unwrap_or(value.id()));
            let matches = partners.eq(right.operands().ids()) && self.match_but_for_operands(left, right);
            self.0.extend(left.results().ids().into_iter().zip(right.results().ids()));
            matches
        })
    }
}
