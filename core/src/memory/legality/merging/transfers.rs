//! Finds the ops across which buffers may be merged.

use crate::interfaces::{Rearrangement, ViewKind};
use crate::ir::{AffineMap, OpId, OpRef};
use smallvec::{SmallVec, smallvec};

/// What a [`Transfer`] does.
#[derive(Clone, PartialEq, Eq)]
pub enum TransferKind {
    /// The destination gets the source's elements.
    Copy,
    /// The destination is this view of the source.
    Transposition(Box<ViewKind>),
    /// The source's indices, given the destination's.
    Broadcast(AffineMap),
    /// The op can work in place.
    InPlace,
}

/// An op that reads one buffer and writes all of another, and would do the same if the two were the same elements.
#[derive(Clone)]
#[non_exhaustive]
pub struct Transfer {
    /// The op.
    pub op: OpId,
    /// The position of the operand that it reads.
    pub source: usize,
    /// The position of the operand that it writes.
    pub destination: usize,
    /// What it does.
    pub kind: TransferKind,
}

impl Transfer {
    /// The transfers that `op` is: one if it only moves elements, or else one for each pair that it can work in place on.
    pub fn all_of(op: OpRef<'_>) -> SmallVec<[Self; 2]> {
        let new = |source, destination, kind| Self { op: op.id(), source, destination, kind };
        if op.operands().len() < 2 || !op.results().is_empty() {
            SmallVec::new()
        } else if let Some(copy) = op.as_copy() {
            smallvec![new(copy.source, copy.target, TransferKind::Copy)]
        } else if let Some(moved) = op.as_rearrangement() {
            let view = transposition(op, &moved).map(|view| TransferKind::Transposition(Box::new(view)));
            smallvec![new(moved.source, moved.target, view.unwrap_or(TransferKind::Broadcast(moved.map)))]
        } else if op.may_work_in_place() {
            in_place_pairs(op).into_iter().map(|(input, output)| new(input, output, TransferKind::InPlace)).collect()
        } else {
            SmallVec::new()
        }
    }
}

/// The view of its source that the target of `moved` equals, if it is a transposition.
fn transposition(op: OpRef<'_>, moved: &Rearrangement) -> Option<ViewKind> {
    let inverse = moved.map.is_permutation().then(|| moved.map.inverse_permutation())??;
    let order = inverse.results.iter().map(|index| Some(index.as_dim()? as usize)).collect::<Option<_>>()?;
    op.structured()?.covers(moved.source).then_some(ViewKind::Transpose(order))
}

/// How many operands an op may have for all pairs of them to be tried.
const MOST_OPERANDS: usize = 64;

fn in_place_pairs(op: OpRef<'_>) -> SmallVec<[(usize, usize); 2]> {
    let count = Some(op.operands().len()).filter(|&count| count <= MOST_OPERANDS).unwrap_or(0);
    let outputs = op.structured().map_or(0..count, |nest| nest.outputs.clone());
    let pairs = outputs.flat_map(|output| (0..count).map(move |input| (input, output)));
    pairs
        .filter(|&(input, output)| op.operand(input) != op.operand(output) && op.can_overwrite(input, output))
        .collect()
}
