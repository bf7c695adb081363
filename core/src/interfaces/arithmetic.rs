//! Integer arithmetic, as far as it takes to follow how a program computes the sizes of its buffers.

use std::ops::Range;

use smallvec::SmallVec;

use super::Size;
use crate::define::Declaration;
use crate::ir::{AffineMap, OpRef};

/// Which way a quotient is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// Towards minus infinity.
    Down,
    /// Towards plus infinity.
    Up,
    /// Towards zero.
    TowardZero,
}

/// Whether a comparison holds, for each order that its operands may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// If the first is less than the second.
    pub less: bool,
    /// If they are equal.
    pub equal: bool,
    /// If the first is greater.
    pub greater: bool,
}

/// What an op computes from its operands, if they are scalars. Results wrap around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    /// The sum of two.
    Add,
    /// The first less the second.
    Subtract,
    /// The product of two.
    Multiply,
    /// The first over the second.
    Divide(Rounding),
    /// The lesser of two.
    Minimum,
    /// The greater of two.
    Maximum,
    /// The one operand, in another type.
    Convert,
    /// Whether two compare so.
    Compare(Comparison),
    /// The second operand if the first is true, and else the third.
    Select,
    /// The least of the map's results, which may be just one.
    LeastOf(&'static AffineMap),
    /// The greatest of them.
    GreatestOf(&'static AffineMap),
    /// The size of the first operand, a memref, in the dimension that the second gives.
    Dimension,
}

/// How an op reads the bits of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// As signed, or in a way that gives the same.
    Signed,
    /// As unsigned.
    Unsigned,
}

/// For each dimension of a view, the dimensions of its source that it merges.
pub type MergedDimensions = SmallVec<[Range<usize>; 4]>;

enum Computes {
    Always(Arithmetic, Reading),
    ByOp(fn(OpRef<'_>) -> (Arithmetic, Reading)),
}

struct GivesSizes(fn(OpRef<'_>, usize) -> Option<Size>);

struct Merges(fn(OpRef<'_>) -> Option<MergedDimensions>);

/// The operand group of a reshape's list of sizes.
struct ShapedBy(usize);

impl Declaration {
    /// The op's one result is `arithmetic` on its operands, read as signed.
    pub fn signed(self, arithmetic: Arithmetic) -> Self {
        self.implement(Computes::Always(arithmetic, Reading::Signed))
    }

    /// The same, read as unsigned.
    pub fn unsigned(self, arithmetic: Arithmetic) -> Self {
        self.implement(Computes::Always(arithmetic, Reading::Unsigned))
    }

    /// Like [`Declaration::signed`], where the op's properties decide.
    pub fn arithmetic(self, describe: fn(OpRef<'_>) -> (Arithmetic, Reading)) -> Self {
        self.implement(Computes::ByOp(describe))
    }

    /// Where `size` answers, that is the size of the op's one result in the given dimension.
    pub fn gives_sizes(self, size: fn(OpRef<'_>, usize) -> Option<Size>) -> Self {
        self.implement(GivesSizes(size))
    }

    /// The op is a reshape that merges these dimensions of its source.
    pub fn merges_dimensions(self, groups: fn(OpRef<'_>) -> Option<MergedDimensions>) -> Self {
        self.implement(Merges(groups))
    }

    /// The op is a reshape whose sizes are the elements of the operand `sizes`, and it does nothing but read those.
    pub fn shaped_by(mut self, sizes: &str) -> Self {
        let group = ShapedBy(self.resolve_operands(sizes));
        self.implement(group)
    }
}

impl OpRef<'_> {
    /// What the op computes, if it says.
    pub(crate) fn arithmetic(self) -> Option<(Arithmetic, Reading)> {
        Some(match *self.interface::<Computes>()? {
            Computes::Always(arithmetic, reading) => (arithmetic, reading),
            Computes::ByOp(describe) => describe(self),
        })
    }

    /// The size that the op [gives](Declaration::gives_sizes) its result in `dimension`.
    pub(super) fn given_size(self, dimension: usize) -> Option<Size> {
        (self.interface::<GivesSizes>()?.0)(self, dimension)
    }

    /// The dimensions that the op [merges](Declaration::merges_dimensions).
    pub(crate) fn merged_dimensions(self) -> Option<MergedDimensions> {
        (self.interface::<Merges>()?.0)(self)
    }

    /// The position of the operand that the op is [shaped by](Declaration::shaped_by).
    pub(crate) fn shape_operand(self) -> Option<usize> {
        self.operand_range(self.interface::<ShapedBy>()?.0).next()
    }
}
