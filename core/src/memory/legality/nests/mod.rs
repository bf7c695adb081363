//! Reads a nest of plain loops as a structured op, so that all that is known of those holds for it too.
//!
//! The outer loops become the op's, and the rest of the nest its payload. A structured op runs its points in order, so
//! that alone changes nothing. A load or store then becomes an operand if it runs at every point, has affine indices,
//! and nothing else in the nest can tell that it moves to the start or the end of the payload. Any other stays where it
//! is, and [slicing](super::Slicer) bounds its indices.
//!
//! | Job | Module |
//! |---|---|
//! | Which loops become the op's | `band` |
//! | An index in terms of those loops | `subscripts` |
//! | Which accesses become operands | `elements` |
//! | The permit, and making the op | `raising` |
//! | Making loops of it again | `lowering` |

mod band;
mod elements;
mod lowering;
mod raising;
mod subscripts;

pub use lowering::Raised;
pub use raising::{NestedUse, Raising, can_raise};

use crate::interfaces::{
    BufferBuilder, Builders, ElementBuilder, IndexBuilder, LoopBuilder, PoisonBuilder, Size, StructuredBuilder,
};
use crate::ir::{AffineExpr, AffineMap, Rewriter, ValueId};

/// The builders that it takes to go from nests to structured ops and back.
#[derive(Clone, Copy)]
struct Tools<'a> {
    builders: &'a Builders,
    buffers: &'static dyn BufferBuilder,
    elements: &'static dyn ElementBuilder,
    indices: &'static dyn IndexBuilder,
    loops: &'static dyn LoopBuilder,
    nests: &'static dyn StructuredBuilder,
    poison: &'static dyn PoisonBuilder,
}

impl<'a> Tools<'a> {
    fn new(builders: &'a Builders) -> Option<Self> {
        let (buffers, elements, indices) = (builders.get()?, builders.get()?, builders.get()?);
        let (loops, nests, poison) = (builders.get()?, builders.get()?, builders.get()?);
        Some(Self { builders, buffers, elements, indices, loops, nests, poison })
    }

    fn value(&self, function: &mut Rewriter<'_>, size: Size) -> ValueId {
        self.builders.index(function, size).expect("a dialect that makes loops has constants for their bounds")
    }

    /// `expression`, whose dimensions are `inputs`.
    fn apply(&self, function: &mut Rewriter<'_>, expression: AffineExpr, inputs: &[ValueId]) -> Size {
        let count = inputs.len() as u32;
        let expression = expression.simplified(count, 0);
        match (expression.as_constant(), expression.as_dim()) {
            (Some(number), _) => Size::Static(number),
            (_, Some(input)) => Size::Dynamic(inputs[input as usize]),
            _ => Size::Dynamic(self.indices.minimum(function, AffineMap::new(count, 0, [expression]), inputs)),
        }
    }

    /// The size of `buffer` in `dimension`.
    fn size_of(&self, function: &mut Rewriter<'_>, buffer: ValueId, dimension: usize) -> Size {
        function.value(buffer).extents()[dimension].unwrap_or_else(|| {
            let dimension = self.value(function, Size::Static(dimension as i64));
            Size::Dynamic(self.buffers.size_of(function, buffer, dimension))
        })
    }
}
