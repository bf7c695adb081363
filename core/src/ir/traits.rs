//! Yes-or-no facts about an op.

use std::ops::BitOr;

/// A set of facts that hold for every instance of an op. The verifier checks those that it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(u32);

impl Traits {
    /// Ends a block.
    pub const TERMINATOR: Self = Self(1);
    /// Its regions use no value from outside. With no operands or results, it has a [`Body`](crate::ir::Body) of its own.
    pub const ISOLATED: Self = Self(1 << 1);
    /// The blocks of its regions need no terminator.
    pub const NO_TERMINATOR: Self = Self(1 << 2);
    /// In its regions a value may be used before it is defined.
    pub const GRAPH_REGIONS: Self = Self(1 << 3);
    /// Is named by its `sym_name` property, and hidden if its `sym_visibility` is `private`.
    pub const SYMBOL: Self = Self(1 << 4);
    /// The symbols directly inside it have different names, and references inside it mean those.
    pub const SYMBOL_TABLE: Self = Self(1 << 5);
    /// A symbol whose first region, unless empty, runs when it is called, with the call's arguments.
    pub const FUNCTION: Self = Self(1 << 6);
    /// Its first two operands may be swapped.
    pub const COMMUTATIVE: Self = Self(1 << 7);
    /// Stack memory that is allocated inside it lasts until control leaves its region.
    pub const STACK_SCOPE: Self = Self(1 << 8);
    /// Values defined directly in its regions may serve as affine symbols.
    pub const AFFINE_SCOPE: Self = Self(1 << 9);
    /// Works lane by lane: its vector or tensor operands and results all have one shape.
    pub const ELEMENTWISE: Self = Self(1 << 10);
    /// Is undefined for some operands, as a division is, so it must not run where it did not before.
    pub const MAY_TRAP: Self = Self(1 << 11);
    /// The entry blocks of its regions have no arguments.
    pub const NO_REGION_ARGUMENTS: Self = Self(1 << 12);
    /// Names its block, whose address may be taken. That block stays, and is not joined to the one before it.
    pub const LABEL: Self = Self(1 << 13);

    /// Whether all of `other` are in this set.
    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Traits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
