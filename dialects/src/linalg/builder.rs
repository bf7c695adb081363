//! The structured ops that passes make.

use tenure_core::prelude::*;

use super::{Fill, Generic, Index, Yield, with_payload};

pub(super) struct LinalgBuilder;

impl StructuredBuilder for LinalgBuilder {
    fn fill(&self, rewriter: &mut Rewriter<'_>, value: ValueId, target: ValueId) -> Option<OpId> {
        rewriter.value(target).ty().as_memref().filter(|_| rewriter.value(value).ty().is_scalar())?;
        let fill = with_payload(rewriter, Fill::build(&[value], &[target])).ok()?;
        Some(rewriter.insert(fill))
    }

    fn copy(&self, rewriter: &mut Rewriter<'_>, source: ValueId, target: ValueId) -> Option<OpId> {
        rewriter.value(target).ty().as_memref().filter(|memref| memref.element.is_scalar())?;
        let copy = with_payload(rewriter, super::Copy::build(&[source], &[target])).ok()?;
        Some(rewriter.insert(copy))
    }

    fn nest(&self, rewriter: &mut Rewriter<'_>, nest: NewNest<'_>) -> OpId {
        let maps: Vec<_> = nest.maps.iter().cloned().map(Attr::affine_map).collect();
        let generic = Generic::build(nest.inputs, nest.outputs)
            .results(nest.outputs.iter().map(|&output| rewriter.value(output).ty()).filter(|ty| ty.is_tensor()))
            .with("indexing_maps", Attr::array(&maps))
            .with("iterator_types", Generic::iterator_types_attr(nest.iterators));
        let generic = rewriter.insert(generic.region(nest.payload));

        // A payload that comes from another dialect's op has that dialect's terminator and indices.
        let place = rewriter.place();
        let is_foreign = |op: &OpRef<'_>| {
            (op.next().is_none() && !op.is::<Yield>()) || (op.loop_index().is_some() && !op.is::<Index>())
        };
        for id in rewriter.region(nest.payload).ops().filter(is_foreign).map(OpRef::id).collect::<Vec<_>>() {
            let (position, yielded) = (rewriter.op(id).loop_index(), rewriter.op(id).operands().ids());
            rewriter.at(Place::Before(id));
            let index = position.map(|position| self.loop_index(rewriter, position));
            if index.is_none() {
                rewriter.insert(Yield::build(&yielded));
            }
            rewriter.replace_op(id, index.as_slice());
        }
        rewriter.at(place.expect("an op was just inserted"));
        generic
    }

    fn loop_index(&self, rewriter: &mut Rewriter<'_>, position: usize) -> ValueId {
        rewriter.insert_value(Index::build().with("dim", Attr::i64(position as i64)))
    }
}
