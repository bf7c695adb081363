//! Bounds on the dynamic sizes of a function's arguments.

use crate::ir::{Attr, AttrKind, DYNAMIC, OpRef, Type};

/// On an argument: the most that each of its sizes may be, as in `array<i64: 1, 4096>`, with [`NO_BOUND`] for any size.
pub const MAX_SHAPE_ATTRIBUTE: &str = "tenure.max_shape";

/// In a [bound](MAX_SHAPE_ATTRIBUTE), a dimension that may have any size.
pub const NO_BOUND: i64 = -1;

/// The largest bound. It fits an `index` of 32 bits.
const LARGEST_BOUND: i64 = i32::MAX as i64;

/// Why some sizes are no bound for an argument.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's text explains it")]
pub enum MaxShapeError {
    #[error("it must be a list of sizes, as in array<i64: 1, 4096>")]
    NotSizes,
    #[error("'{0}' is no ranked memref or tensor")]
    NoShape(Type),
    #[error("it has {given} sizes, but '{ty}' has {rank}")]
    Rank { given: usize, ty: Type, rank: usize },
    #[error("it gives {bound} for dimension {dimension}, which is always {size} in '{ty}'")]
    Contradicts { bound: i64, dimension: usize, size: i64, ty: Type },
    #[error("{0} is no size from 0 to {LARGEST_BOUND}")]
    OutOfRange(i64),
}

/// The sizes in `attribute`, if they can bound an argument of type `ty`.
pub fn check_max_shape(attribute: Attr, ty: Type) -> Result<&'static [i64], MaxShapeError> {
    let AttrKind::DenseArray { element: Type::I64, values: bounds } = attribute.kind() else {
        return Err(MaxShapeError::NotSizes);
    };
    let shape = ty.shape().filter(|_| ty.is_memref() || ty.is_tensor()).ok_or(MaxShapeError::NoShape(ty))?;
    if bounds.len() != shape.len() {
        return Err(MaxShapeError::Rank { given: bounds.len(), ty, rank: shape.len() });
    }
    for (dimension, (&bound, &size)) in bounds.iter().zip(shape).enumerate().filter(|(_, it)| *it.0 != NO_BOUND) {
        if size != DYNAMIC && size != bound {
            return Err(MaxShapeError::Contradicts { bound, dimension, size, ty });
        }
        if size == DYNAMIC && !(0..=LARGEST_BOUND).contains(&bound) {
            return Err(MaxShapeError::OutOfRange(bound));
        }
    }
    Ok(bounds)
}

impl OpRef<'_> {
    /// The [bound](MAX_SHAPE_ATTRIBUTE) on one size of an argument of this function.
    pub fn max_size(self, argument: usize, dimension: usize) -> Option<i64> {
        let attribute = self.argument_attribute(argument, MAX_SHAPE_ATTRIBUTE)?;
        let bounds = check_max_shape(attribute, self.region(0).arguments().get(argument)?.ty()).ok()?;
        bounds.get(dimension).copied().filter(|&bound| bound != NO_BOUND)
    }
}
