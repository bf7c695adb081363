//! Finds the ops across which buffers may be merged.

use smallvec::SmallVec;
use tenure_core::interfaces::{Rearrangement, ViewKind};
use tenure_core::ir::{AffineMap, Body, OpId, OpRef};

/// Which ops count as links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Links {
    /// Copies, transpositions and broadcasts.
    Copies,
    /// Ops that work in place, and copies into memory that the caller sees.
    InPlace,
    /// Both kinds.
    All,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum LinkKind {
    Copy,
    /// The output is this view of the input.
    Transposition(Box<ViewKind>),
    /// The input's indices, given the output's.
    Broadcast(AffineMap),
    InPlace,
}

/// An op, and the positions of the operands that it reads and writes.
pub(super) struct Link {
    pub op: OpId,
    pub input: usize,
    pub output: usize,
    pub kind: LinkKind,
}

pub(super) fn find_links(function: &Body, wanted: Links) -> Vec<Link> {
    let mut links = Vec::new();
    for op in function.root().walk().filter(|op| op.operands().len() >= 2 && op.results().is_empty()) {
        let mut add = |input, output, kind| links.push(Link { op: op.id(), input, output, kind });
        if let Some(copy) = op.as_copy() {
            add(copy.source, copy.target, LinkKind::Copy);
        } else if let Some(moved) = op.as_rearrangement().filter(|_| wanted != Links::InPlace) {
            let kind = match transposition(op, &moved) {
                Some(view) => LinkKind::Transposition(Box::new(view)),
                None => LinkKind::Broadcast(moved.map),
            };
            add(moved.source, moved.target, kind);
        } else if wanted != Links::Copies && op.may_work_in_place() {
            in_place_pairs(op).into_iter().for_each(|(input, output)| add(input, output, LinkKind::InPlace));
        }
    }
    links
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
