//! Which elements of a buffer a vector access touches.
//!
//! An exact window lets passes drop earlier writes, so one is given only if every lane stands for one element and
//! every lane surely lies inside the buffer. Anything else touches some part of it, and may write nothing.

use tenure_core::prelude::*;

use super::shapes::sizes;
use crate::common::shapes::lanes_fill_bytes;

/// Whether `vector` is made of whole values of the type `element`, rather than of their bits under another type.
pub(super) fn lanes_match(vector: Type, element: Type) -> bool {
    vector.element_or_self() == element.element_or_self() && sizes(vector).ends_with(sizes(element))
}

/// The elements from `indices` on, when each lane surely reaches memory.
pub(super) struct Footprint<'a> {
    shape: &'static [i64],
    indices: Values<'a>,
    window: Window,
}

impl<'a> Footprint<'a> {
    /// The one element at `indices`, if the lanes of `vector` match up with the elements of `base`.
    pub fn start(base: Type, indices: Values<'a>, vector: Type) -> Option<Self> {
        let (memref, lanes) = (base.as_memref()?, vector.as_vector()?);
        let fixed = !lanes.is_scalable() && !memref.element.as_vector().is_some_and(VectorType::is_scalable);
        (lanes_fill_bytes(lanes) && lanes_match(vector, memref.element) && fixed).then(|| Self {
            shape: &memref.shape,
            indices,
            window: indices.map(|index| Span::contiguous(index, 1)).collect(),
        })
    }

    /// Extends it to `size` elements along `dim`, if they are `promised` or can be shown to lie inside the buffer.
    pub fn extend(&mut self, dim: usize, size: i64, promised: bool) -> Option<()> {
        let (index, limit) = (self.indices.get(dim)?, *self.shape.get(dim)?);
        let end = index.constant_int().filter(|&start| start >= 0).and_then(|start| start.checked_add(size));
        self.window[dim].size = Size::Static(size);
        (promised || (limit != DYNAMIC && end.is_some_and(|end| end <= limit))).then_some(())
    }

    pub fn into_window(self) -> Window {
        self.window
    }

    fn extent(&self) -> Extent {
        let from_origin = self.indices.into_iter().all(|index| index.constant_int() == Some(0));
        let to_end = self.window.iter().zip(self.shape).all(|(span, &size)| span.size == Size::Static(size));
        if from_origin && to_end { Extent::Whole } else { Extent::Known }
    }
}

/// Declares that an op reads or writes its operand `base`, if that is a buffer, as `footprint` says.
pub(super) fn accesses(
    kind: EffectKind,
    footprint: fn(OpRef<'_>) -> Option<Footprint<'_>>,
) -> impl FnOnce(Declaration) -> Declaration {
    move |mut declaration| {
        let group = declaration.resolve_operands("base");
        let compute = move |op: OpRef<'_>, effects: &mut Effects| {
            let base = op.operand_range(group).start;
            if op.operand(base).ty().is_memref() {
                let extent = footprint(op).map_or(Extent::Part, |footprint| footprint.extent());
                let effect = Effect::new(kind, Target::Operand(base), extent);
                effects.push(if extent == Extent::Part { effect.maybe() } else { effect });
            }
        };
        declaration
            .unordered()
            .effects(compute)
            .implement(Accesses(footprint))
            .accessed_window(window)
            .traits(Traits::MAY_TRAP)
    }
}

struct Accesses(fn(OpRef<'_>) -> Option<Footprint<'_>>);

fn window(op: OpRef<'_>, operand: usize) -> Option<Window> {
    let footprint = op.interface::<Accesses>().filter(|_| op.operand(operand).ty().is_memref())?;
    (footprint.0)(op).map(Footprint::into_window)
}

pub(super) fn check_index_count(base: Type, indices: Values<'_>) -> Verdict {
    let rank = base.rank().ok_or_else(|| format!("expected a ranked memref or tensor, but got '{base}'"))?;
    ensure!(indices.len() == rank, "requires {rank} indices, but got {}", indices.len());
    Ok(())
}
