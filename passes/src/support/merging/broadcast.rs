//! Lets the readers of a broadcast, or of any other rearrangement, read its source through their indexing maps.
//!
//! This is a [forward](super::forward) merge of a guest that is never written again. No view can stand for it, so
//! every reader must be a structured op.

use indexmap::map::{Entry, IndexMap};
use rustc_hash::FxBuildHasher;
use tenure_core::interfaces::{IteratorKind, NewNest, Structured, StructuredBuilder};
use tenure_core::ir::{AffineMap, OpId, OpRef, Place, Rewriter};
use tenure_core::memory::AccessKind;

use super::links::{Link, LinkKind};
use super::merger::{Merger, Proposal};
use crate::support::views::{is_injective, is_same_place};

/// What an op is to become. The op can't be asked once it has a new operand, from whose rank it may derive its loops.
#[derive(Clone)]
struct Reader {
    maps: Vec<AffineMap>,
    iterators: Vec<IteratorKind>,
    inputs: usize,
}

impl Reader {
    fn of(op: OpRef<'_>) -> Option<Self> {
        let nest = op.structured().filter(can_rebuild)?;
        let maps = nest.maps.iter().copied().cloned().collect();
        Some(Self { maps, iterators: nest.iterators.to_vec(), inputs: nest.inputs.end })
    }
}

/// The ops whose operands have already been replaced.
#[derive(Default)]
pub(super) struct Readers(IndexMap<OpId, Reader, FxBuildHasher>);

impl Readers {
    /// Replaces each op by one with its new maps.
    pub fn rebuild(self, function: &mut Rewriter<'_>, builder: &dyn StructuredBuilder) {
        for (op, Reader { maps, iterators, inputs }) in self.0 {
            let (operands, region) = (function.op(op).operands().ids(), function.op(op).region(0).id());
            let payload = function.take_region(region);
            let (inputs, outputs) = operands.split_at(inputs);
            builder.nest(
                function.at(Place::Before(op)),
                NewNest { inputs, outputs, maps: &maps, iterators: &iterators, payload },
            );
            function.erase(op);
        }
    }
}

fn can_rebuild(nest: &Structured<'_>) -> bool {
    nest.op.results().is_empty() && nest.payload.arguments().len() == nest.maps.len()
}

/// Whether each loop still takes its extent from some operand.
fn sizes_every_loop(maps: &[AffineMap]) -> bool {
    let is_sized = |position| maps.iter().flat_map(|map| &map.results).any(|index| index.as_dim() == Some(position));
    maps.first().is_none_or(|map| (0..map.dims).all(is_sized))
}

impl Merger<'_> {
    pub(super) fn fold_broadcast(
        &mut self,
        function: &mut Rewriter<'_>,
        link: &Link,
        readers: &mut Readers,
    ) -> Option<()> {
        let LinkKind::Broadcast(map) = &link.kind else { return None };
        // Other indices could make the extent of a loop, or the bounds that the verifier derives, differ.
        (map.is_projected_permutation(true) && !readers.0.contains_key(&link.op)).then_some(())?;
        let [host, guest] = &self.ends(function, link)?;
        let (slots, (life, until)) = (self.live.slots(link.op), self.life_after(link, guest)?);
        let is_safe = life.last_write == slots.write
            && function.value(guest.value).ty().memory_space() == function.value(host.value).ty().memory_space()
            && is_injective(function.value(guest.value))
            && !self.ledger.touches(function, host, slots.write..until + 1, AccessKind::Write);
        let proposal = is_safe.then_some(Proposal { link, guest, host, life, anchor: link.op, until })?;
        let lease = self.lease(function, &proposal)?;

        let mut uses = self.ledger.try_uses(guest.buffer, &life)?;
        uses.retain(|&(op, _)| op != link.op);
        let mut changed = Readers::default();
        for &(op, index) in &uses {
            let reader = match changed.0.entry(op) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(readers.0.get(&op).cloned().or_else(|| Reader::of(function.op(op)))?),
            };
            (index < reader.inputs && is_same_place(function.op(op).operand(index), function.value(guest.value)))
                .then_some(())?;
            reader.maps[index] = map.compose(&reader.maps[index]);
        }
        changed.0.values().all(|reader| sizes_every_loop(&reader.maps)).then_some(())?;

        readers.0.extend(changed.0);
        uses.into_iter().for_each(|(op, index)| function.set_operand(op, index, host.value));
        self.settle(function, &proposal, lease);
        Some(())
    }
}
