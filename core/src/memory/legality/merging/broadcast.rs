//! Lets the readers of a broadcast, or of any other rearrangement, read its source through their indexing maps.
//!
//! This is a [forward](super::forward) merge of a destination that is never written again. No view can stand for it,
//! so every reader must be a structured op. It may see the destination reshaped or transposed: where that merges a
//! repeated dimension with another, as the heads that share their keys do, its map gets a `floordiv` or a `mod`.

use indexmap::map::{Entry, IndexMap};
use rustc_hash::FxBuildHasher;

use super::{Change, Direction, Merge, Merger, Proposal, Transfer};
use crate::interfaces::{IteratorKind, NewNest, StructuredBuilder};
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, Body, OpId, OpRef, Place, Rewriter, ValueRef};
use crate::memory::aliases::{indices_in, is_injective, is_same_place};
use crate::memory::{Obstacle, Room, can_rebuild, rebuild_nest, require};

/// What an op is to become. The op can't be asked once it has a new operand, from whose rank it may derive its loops.
#[derive(Clone)]
pub(super) struct Reader {
    pub maps: Vec<AffineMap>,
    iterators: Vec<IteratorKind>,
    inputs: usize,
}

impl Reader {
    fn of(op: OpRef<'_>) -> Result<Self, Obstacle> {
        let nest = can_rebuild(op)?;
        let maps = nest.maps.iter().copied().cloned().collect();
        Ok(Self { maps, iterators: nest.iterators.to_vec(), inputs: nest.inputs.end })
    }

    /// Lets the input at `index` of `op`, which is `old` or a view of it, be a buffer whose indices `map` gives for those
    /// of `old`.
    pub fn read_through(
        &mut self,
        op: OpRef<'_>,
        index: usize,
        old: ValueRef<'_>,
        map: &AffineMap,
    ) -> Result<(), Obstacle> {
        require(index < self.inputs, Obstacle::Layout)?;
        let (operand, own) = (op.operand(index), &self.maps[index]);
        let view =
            if is_same_place(operand, old) { Some(AffineMap::identity(map.dims)) } else { indices_in(old, operand) };
        self.maps[index] = view.and_then(|view| through(map, &view, own)).ok_or(Obstacle::Layout)?;
        Ok(())
    }
}

/// The ops whose operands have already been replaced.
#[derive(Default)]
pub(super) struct Readers(IndexMap<OpId, Reader, FxBuildHasher>);

impl Readers {
    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// What `op` is to become, starting from what it is in `earlier`, if it is there.
    pub fn entry(&mut self, op: OpRef<'_>, earlier: Option<&Self>) -> Result<&mut Reader, Obstacle> {
        Ok(match self.0.entry(op.id()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(earlier.and_then(|it| it.0.get(&op.id())).cloned().map_or_else(|| Reader::of(op), Ok)?)
            }
        })
    }

    /// Fails unless each loop of each op still has an extent.
    pub fn check_sized(&self) -> Result<(), Obstacle> {
        require(self.0.values().all(|reader| sizes_every_loop(&reader.maps)), Obstacle::NotRebuildable)
    }

    pub fn contains(&self, op: OpId) -> bool {
        self.0.contains_key(&op)
    }

    /// Replaces each op by one with its new maps.
    pub(crate) fn rebuild(self, function: &mut Rewriter<'_>, builder: &dyn StructuredBuilder) {
        for (op, Reader { maps, iterators, inputs }) in self.0 {
            let (operands, region) = (function.op(op).operands().ids(), function.op(op).region(0).id());
            let payload = function.take_region(region);
            let (inputs, outputs) = operands.split_at(inputs);
            rebuild_nest(
                function.at(Place::Before(op)),
                builder,
                op,
                NewNest { inputs, outputs, maps: &maps, iterators: &iterators, payload },
            );
            function.erase(op);
        }
    }
}

/// Whether each loop still takes its extent from some operand.
fn sizes_every_loop(maps: &[AffineMap]) -> bool {
    let is_sized = |position| maps.iter().flat_map(|map| &map.results).any(|index| index.as_dim() == Some(position));
    maps.first().is_none_or(|map| (0..map.dims).all(is_sized))
}

/// Whether `index` is 0, a loop's index, or a quotient or remainder of one. Its bounds then follow from the first and
/// the last iteration, and so are those that the verifier derives.
fn is_simple(index: AffineExpr) -> bool {
    match index.kind() {
        AffineExprKind::Binary(op, left, _) => matches!(op, AffineOp::FloorDiv | AffineOp::Mod) && is_simple(left),
        _ => index.as_dim().is_some() || index.as_constant() == Some(0),
    }
}

/// `map` for a reader that sees its destination through `view`. Only a loop that selects a whole matrix is divided,
/// since a back end vectorises along the two innermost dimensions.
fn through(map: &AffineMap, view: &AffineMap, reader: &AffineMap) -> Option<AffineMap> {
    let seen = map.compose(view);
    let is_outer = |index: AffineExpr| (view.dims.saturating_sub(2)..view.dims).all(|inner| !index.uses_dim(inner));
    let composed = seen.compose(reader);
    let mut indices = seen.results.iter().zip(&composed.results);
    let fits = indices.all(|(&seen, &index)| seen.as_dim().is_some() || (is_outer(seen) && is_simple(index)));
    fits.then_some(composed)
}

impl<'a> Merger<'a> {
    pub(super) fn can_fold_broadcast(
        &mut self,
        function: &Body,
        transfer: &Transfer,
        map: &AffineMap,
        room: Room,
    ) -> Result<Merge<'a>, Obstacle> {
        // Other indices could make the extent of a loop, or the bounds that the verifier derives, differ.
        require(map.is_projected_permutation(true) && self.nests.is_some(), Obstacle::NotRebuildable)?;
        let (replaced, replacement) = self.ends(function, transfer, Direction::Forward)?;
        let (slots, (range, until)) = (self.live.slots(transfer.op), self.range_after(transfer, &replaced)?);
        let [old, new] = [&replaced, &replacement].map(|end| function.value(end.value));
        require(range.last_write == slots.write, Obstacle::Dependence)?;
        require(old.ty().memory_space() == new.ty().memory_space(), Obstacle::OtherAllocator)?;
        require(is_injective(old), Obstacle::Overlapping)?;
        self.current.check_unwritten(function, &replacement, slots.write..until + 1)?;
        let proposal =
            Proposal { transfer: transfer.clone(), replaced, replacement, range, anchor: transfer.op, until };
        let extension = self.extension(function, &proposal, room)?;

        let mut uses = self.current.try_uses(proposal.replaced.buffer, &range)?;
        uses.retain(|&(op, _)| op != transfer.op);
        let mut changed = Readers::default();
        for &(op, index) in &uses {
            changed.entry(function.op(op), Some(&self.readers))?.read_through(function.op(op), index, old, map)?;
        }
        changed.check_sized()?;
        Ok(Merge { proposal, extension, change: Change::Reindex(uses, changed), preparation: None })
    }
}
