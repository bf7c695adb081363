//! Whether the loops that index a nest's output may run in another order.
//!
//! Different points of those loops update different elements, and read nothing that any point writes. So as long as the
//! loops that sum keep their order among themselves, each element gets its updates in the old order, and keeps its bits.

use smallvec::SmallVec;

use super::{Obstacle, can_rebuild, rebuild_nest, require};
use crate::interfaces::{Allocator, Iterators, NewNest, StructuredBuilder};
use crate::ir::{AffineExpr, OpId, OpRef, Place, Rewriter};
use crate::memory::LiveIntervals;
use crate::memory::aliases::is_injective;

/// The permit to interchange the loops of a nest. It holds until the op is made anew, or its operands come to overlap.
pub struct Interchange {
    op: OpId,
}

/// Whether the points of `op` that write different elements are independent.
pub fn can_interchange(live: &LiveIntervals, op: OpRef<'_>) -> Result<Interchange, Obstacle> {
    let nest = can_rebuild(op)?;
    let is_plain = |inner: OpRef<'_>| inner.loop_index().is_none() && inner.behaviour().is_pure();
    require(!op.is_positional() && op.walk().skip(1).all(is_plain), Obstacle::OtherEffects)?;
    require(nest.outputs.len() == 1, Obstacle::NothingToDo)?;
    require(!live.timeline().is_unordered(op.id()), Obstacle::Unordered(op.id()))?;
    let output = op.operand(nest.outputs.start);
    require(nest.maps[nest.outputs.start].is_projected_permutation(true), Obstacle::Overlapping)?;
    require(is_injective(output), Obstacle::Overlapping)?;
    for (index, value) in op.operands().enumerate().filter(|(_, value)| !value.ty().is_scalar()) {
        require(value.ty().as_memref().is_some_and(|ty| ty.memory_space.is_none()), Obstacle::Layout)?;
        let buffer = live.buffer_of(value.id()).ok_or(Obstacle::TooCostly)?;
        require(buffer.allocator == Allocator::Host, Obstacle::OtherAllocator)?;
        require(index == nest.outputs.start || !live.may_overlap(value.id(), output.id()), Obstacle::Dependence)?;
    }
    Ok(Interchange { op: op.id() })
}

impl Interchange {
    /// The nest.
    pub fn op(&self) -> OpId {
        self.op
    }

    /// Makes the loop at `position` the innermost.
    ///
    /// # Panics
    /// If that loop doesn't index the output.
    pub fn sink(self, function: &mut Rewriter<'_>, builder: &dyn StructuredBuilder, position: usize) {
        let op = function.op(self.op);
        let nest = op.structured().expect("it has a permit");
        assert!(nest.maps[nest.outputs.start].uses_dim(position as u32), "sums keep their order");
        let count = nest.iterators.len();
        let mut iterators: Iterators = nest.iterators.clone();
        iterators[position..].rotate_left(1);
        let mut renamed: SmallVec<[_; 8]> = (0..count as u32).map(AffineExpr::dim).collect();
        renamed[position..].rotate_right(1);
        let maps: Vec<_> = nest.maps.iter().map(|map| map.replace(&renamed, &[], count as u32, 0)).collect();
        let (operands, region, location) = (op.operands().ids(), op.region(0).id(), op.location());
        let (inputs, outputs) = operands.split_at(nest.inputs.end);
        let new =
            NewNest { inputs, outputs, maps: &maps, iterators: &iterators, payload: function.take_region(region) };
        rebuild_nest(function.at(Place::Before(self.op)).located(location), builder, self.op, new);
        function.erase(self.op);
    }
}
