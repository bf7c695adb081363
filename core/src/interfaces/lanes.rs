//! Ops that only move the lanes of vectors: extractions, insertions, gatherings and slices.
//!
//! Lanes are counted in row-major order, and a scalar is one lane.

use smallvec::SmallVec;

use crate::define::Declaration;
use crate::ir::{OpRef, Rewriter, Type, ValueId};

/// The most lanes that a value may have for [`OpRef::lane_moves`] to describe an op on it.
pub const MAX_MOVED_LANES: u32 = 256;

/// A run of lanes that an op copies from an operand to a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaneMove {
    /// The position of the operand.
    pub operand: usize,
    /// The run's first lane in the operand.
    pub from: u32,
    /// The position of the result.
    pub result: usize,
    /// The run's first lane in the result.
    pub to: u32,
    /// How many lanes the run has.
    pub count: u32,
}

/// All moves of one op.
pub type LaneMoves = SmallVec<[LaneMove; 3]>;

struct MovesLanes(fn(OpRef<'_>) -> Option<LaneMoves>);

/// Makes ops on vectors of one dimension and a fixed size.
pub trait LaneBuilder: Sync {
    /// The vector of the `count` lanes of `source` from `offset` on.
    fn slice(&self, rewriter: &mut Rewriter<'_>, source: ValueId, offset: u32, count: u32) -> ValueId;

    /// `whole` with the scalar or vector `part` in its lanes from `offset` on.
    fn insert(&self, rewriter: &mut Rewriter<'_>, part: ValueId, whole: ValueId, offset: u32) -> ValueId;
}

impl Type {
    /// The lanes of a scalar, or of a vector of a fixed size with at most [`MAX_MOVED_LANES`].
    pub fn movable_lanes(self) -> Option<u32> {
        let Some(vector) = self.as_vector() else { return self.is_scalar().then_some(1) };
        let count = self.element_count().filter(|&count| count <= MAX_MOVED_LANES.into() && !vector.is_scalable())?;
        Some(count as u32)
    }
}

impl Declaration {
    /// Where `moves` answers, the op does nothing but those moves, which set each lane of each result exactly once.
    /// It is asked only if all operands and results have [`Type::movable_lanes`].
    pub fn moves_lanes(self, moves: fn(OpRef<'_>) -> Option<LaneMoves>) -> Self {
        self.implement(MovesLanes(moves))
    }
}

impl OpRef<'_> {
    /// Where each lane of each result comes from, if the op only moves lanes to and from known positions.
    pub fn lane_moves(self) -> Option<LaneMoves> {
        let moves = self.interface::<MovesLanes>()?.0;
        let fits = self.operands().types().chain(self.results().types()).all(|ty| ty.movable_lanes().is_some());
        if fits { moves(self) } else { None }
    }
}
