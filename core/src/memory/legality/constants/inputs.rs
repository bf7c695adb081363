//! An input of a nest that is a view of a constant, and can be stored with its dimensions in another order.
//!
//! The nest's map changes to match, so each point gets the element that it did.

use super::moves::reordered;
use super::{RecipeId, Recipes};
use crate::interfaces::{NewNest, StructuredBuilder};
use crate::ir::{AffineMap, OpId, OpRef, Place, Rewriter, ValueId};
use crate::memory::aliases::view_chain;
use crate::memory::edits::erase_unused_views;
use crate::memory::{LiveIntervals, Obstacle, Origin, can_rebuild, rebuild_nest, require};

/// A permit to give one nest a constant in place of an input.
pub struct ConstantInput {
    /// What that holds.
    pub recipe: RecipeId,
    /// The alignment that the old constant had.
    pub alignment: Option<u64>,
    pub(super) op: OpId,
    pub(super) operand: usize,
    /// The old dimension that becomes the last.
    dimension: usize,
}

impl ConstantInput {
    /// Whether the input of `op` at `operand` can be stored so that the loop at `position` goes through neighbours.
    pub fn new(
        live: &LiveIntervals,
        recipes: &mut Recipes,
        op: OpRef<'_>,
        (operand, position): (usize, usize),
    ) -> Result<Self, Obstacle> {
        let (nest, view) = (can_rebuild(op)?, op.operand(operand));
        require(nest.inputs.contains(&operand) && op.shows_payload(), Obstacle::NotRebuildable)?;
        let Some(Origin::Global(name)) = live.buffer_of(view.id()).and_then(|buffer| buffer.origin) else {
            return Err(Obstacle::InputChanged);
        };
        let contents = recipes.of_global(name).ok_or(Obstacle::InputChanged)?;
        require(recipes.ty(contents).element_type() == view.ty().element_type(), Obstacle::Layout)?;
        // Any other map may leave most of the elements unread.
        let map = Some(nest.maps[operand]).filter(|map| map.is_projected_permutation(true)).ok_or(Obstacle::Layout)?;
        let dimension = map.results.iter().position(|index| index.uses_dim(position as u32));
        let dimension = dimension.ok_or(Obstacle::NothingToDo)?;
        let (ty, elements) = reordered(view, contents, dimension).ok_or(Obstacle::Layout)?;
        let recipe = recipes.add(ty, vec![elements]).ok_or(Obstacle::TooCostly)?;
        Ok(Self { recipe, alignment: recipes.alignment(contents), op: op.id(), operand, dimension })
    }

    /// The nest. It is made anew, so this permit comes after any other that concerns it.
    pub fn op(&self) -> OpId {
        self.op
    }

    /// Has the nest read `constant`, which holds the recipe.
    pub fn apply(&self, function: &mut Rewriter<'_>, builder: &dyn StructuredBuilder, constant: ValueId) {
        let op = function.op(self.op);
        let nest = op.structured().expect("it has a permit");
        let (mut operands, region, iterators) = (op.operands().ids(), op.region(0).id(), nest.iterators);
        let old = std::mem::replace(&mut operands[self.operand], constant);
        let mut maps: Vec<AffineMap> = nest.maps.iter().copied().cloned().collect();
        maps[self.operand].results[self.dimension..].rotate_left(1);
        let (inputs, outputs) = operands.split_at(nest.inputs.end);
        let new = NewNest { inputs, outputs, maps: &maps, iterators, payload: function.take_region(region) };
        rebuild_nest(function.at(Place::Before(self.op)), builder, self.op, new);
        function.erase(self.op);
        let root = view_chain(function.value(old)).last().map_or(old, |root| root.id());
        erase_unused_views(function, old);
        let address = function.has_value(root).then(|| function.value(root).defining_op()).flatten();
        if let Some(address) = address.filter(|op| op.is_trivially_dead()).map(OpRef::id) {
            function.erase(address);
        }
    }
}
