//! Where the ops that only move lanes take each lane from, and the slices that passes make.

use tenure_core::interfaces::{LaneBuilder, LaneMove, LaneMoves};
use tenure_core::prelude::*;

use super::shapes::sizes;
use super::{Extract, ExtractStridedSlice, Insert, InsertStridedSlice, Shuffle};

fn lanes(value: ValueRef<'_>) -> u32 {
    value.ty().element_count().filter(|_| value.ty().is_vector()).unwrap_or(1) as u32
}

/// The moves of an op with one result, given the operand and the lane that each of its lanes comes from.
fn runs(sources: impl IntoIterator<Item = (usize, u32)>) -> LaneMoves {
    let mut moves = LaneMoves::new();
    for (to, (operand, from)) in (0..).zip(sources) {
        match moves.last_mut() {
            Some(run) if run.operand == operand && run.from + run.count == from => run.count += 1,
            _ => moves.push(LaneMove { operand, from, result: 0, to, count: 1 }),
        }
    }
    moves
}

/// The lanes of `whole` in the box at `offsets` whose trailing dimensions are `part`. Offsets that are left out are
/// zero. A negative one, which is dynamic or poison, names no lanes.
fn lanes_of_box(whole: Type, offsets: impl IntoIterator<Item = i64>, part: &[i64]) -> Option<Vec<u32>> {
    let (shape, mut offsets, mut lanes) = (sizes(whole), offsets.into_iter(), vec![0]);
    for (dimension, &size) in shape.iter().enumerate() {
        let start = u32::try_from(offsets.next().unwrap_or(0)).ok()?;
        let length = (dimension + part.len()).checked_sub(shape.len()).map_or(1, |index| part[index] as u32);
        lanes =
            lanes.iter().flat_map(|outer| (start..start + length).map(move |at| outer * size as u32 + at)).collect();
    }
    Some(lanes)
}

fn lanes_at(whole: Type, position: &[i64]) -> Option<Vec<u32>> {
    lanes_of_box(whole, position.iter().copied(), &sizes(whole)[position.len()..])
}

fn lanes_of_slice(whole: Type, offsets: &[Attr], part: Type) -> Option<Vec<u32>> {
    lanes_of_box(whole, offsets.iter().filter_map(|offset| offset.as_int()), sizes(part))
}

fn taking(lanes: Vec<u32>) -> LaneMoves {
    runs(lanes.into_iter().map(|lane| (0, lane)))
}

/// The second operand, with the first in the lanes `replaced`.
fn replacing(op: OpRef<'_>, replaced: Vec<u32>) -> LaneMoves {
    let mut sources: Vec<_> = (0..lanes(op.result(0))).map(|lane| (1, lane)).collect();
    (0..).zip(replaced).for_each(|(from, to)| sources[to as usize] = (0, from));
    runs(sources)
}

pub(super) fn extract(op: OpRef<'_>) -> Option<LaneMoves> {
    lanes_at(op.operand(0).ty(), Extract::wrap(op).static_position()).map(taking)
}

pub(super) fn insert(op: OpRef<'_>) -> Option<LaneMoves> {
    let (whole, position) = (op.result(0).ty(), Insert::wrap(op).static_position());
    // Like MLIR's, the verifier checks only the rank of the part.
    let fits = sizes(op.operand(0).ty()) == &sizes(whole)[position.len()..];
    Some(replacing(op, lanes_at(whole, position).filter(|_| fits)?))
}

pub(super) fn extract_slice(op: OpRef<'_>) -> Option<LaneMoves> {
    lanes_of_slice(op.operand(0).ty(), ExtractStridedSlice::wrap(op).offsets(), op.result(0).ty()).map(taking)
}

pub(super) fn insert_slice(op: OpRef<'_>) -> Option<LaneMoves> {
    Some(replacing(op, lanes_of_slice(op.result(0).ty(), InsertStridedSlice::wrap(op).offsets(), op.operand(0).ty())?))
}

pub(super) fn to_elements(op: OpRef<'_>) -> Option<LaneMoves> {
    let lane = |result| LaneMove { operand: 0, from: result as u32, result, to: 0, count: 1 };
    Some((0..op.results().len()).map(lane).collect())
}

/// The operands laid end to end.
pub(super) fn concatenation(op: OpRef<'_>) -> Option<LaneMoves> {
    Some(runs(operand_lanes(op)))
}

fn operand_lanes(op: OpRef<'_>) -> impl Iterator<Item = (usize, u32)> {
    op.operands().enumerate().flat_map(|(operand, value)| (0..lanes(value)).map(move |lane| (operand, lane)))
}

pub(super) fn shuffle(op: OpRef<'_>) -> Option<LaneMoves> {
    let (mask, all) = (Shuffle::wrap(op).mask(), operand_lanes(op).collect::<Vec<_>>());
    let width = lanes(op.result(0)) as usize / mask.len();
    let entries: Option<Vec<_>> = mask.iter().map(|&entry| all.chunks(width).nth(entry.try_into().ok()?)).collect();
    Some(runs(entries?.concat()))
}

pub(super) struct VectorBuilder;

fn one(number: u32) -> Attr {
    Attr::array(&[Attr::i64(number.into())])
}

impl LaneBuilder for VectorBuilder {
    fn slice(&self, rewriter: &mut Rewriter<'_>, source: ValueId, offset: u32, count: u32) -> ValueId {
        let ty = rewriter.value(source).ty().with_shape(&[count.into()]);
        let op = NewOp::new(ExtractStridedSlice::def()).operand(source).result(ty);
        rewriter.insert_value(op.with("offsets", one(offset)).with("sizes", one(count)).with("strides", one(1)))
    }

    fn insert(&self, rewriter: &mut Rewriter<'_>, part: ValueId, whole: ValueId, offset: u32) -> ValueId {
        let start = |def| NewOp::new(def).operand(part).operand(whole).result(rewriter.value(whole).ty());
        let op = if rewriter.value(part).ty().is_vector() {
            start(InsertStridedSlice::def()).with("offsets", one(offset)).with("strides", one(1))
        } else {
            start(Insert::def()).group([]).with("static_position", Attr::i64_array(&[offset.into()]))
        };
        rewriter.insert_value(op)
    }
}
