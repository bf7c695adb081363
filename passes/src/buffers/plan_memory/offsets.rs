//! The offsets in an arena whose buffers have dynamic sizes, as ops that compute them on entry.
//!
//! The solver has placed the buffers for one choice of large sizes. That fixes which lies above which, and at any other
//! sizes each starts where the highest of those below it ends.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use tenure_core::interfaces::{Builders, IndexBuilder, Size};
use tenure_core::ir::{AffineExpr, AffineMap, AffineOp, Rewriter, ValueId};
use tenure_core::memory::{Polynomial, Shapes};

use super::layout::Pool;

/// Computes, at the rewriter's place, the offset of each tenant of `pool` and the size of the whole.
pub(super) fn compute(
    function: &mut Rewriter<'_>,
    builders: &Builders,
    shapes: &Shapes,
    pool: &Pool,
) -> (Vec<ValueId>, ValueId) {
    let indices = builders.get::<dyn IndexBuilder>().expect("the pass checked for it");
    let value = |function: &mut Rewriter<'_>, size| builders.index(function, size).expect("the pass checked for it");
    let zero = value(function, Size::Static(0));
    let highest = |function: &mut Rewriter<'_>, ends: IndexSet<ValueId>| match *Vec::from_iter(ends) {
        [] => zero,
        [end] => end,
        ref ends => indices.maximum(function, AffineMap::identity(ends.len() as u32), ends),
    };
    let mut order: Vec<_> = (0..pool.tenants.len()).collect();
    order.sort_by_key(|&index| pool.tenants[index].offset);
    let (mut offsets, mut sizes) = (vec![zero; order.len()], FxHashMap::<&Polynomial, ValueId>::default());
    // From each time on, where the highest buffer so far ends.
    let mut skyline = BTreeMap::from([(0, None)]);
    for index in order {
        let bytes = pool.tenants[index].dynamic_bytes.as_ref().expect("the pool is dynamic");
        let size = *sizes.entry(bytes).or_insert_with(|| {
            let bytes = shapes.compute(function, builders, bytes).expect("the model gave this reservation");
            let (bytes, alignment) = (value(function, bytes), pool.arena.alignment as i64);
            // A buffer that this call doesn't allocate may have a negative size.
            let aligned = AffineExpr::binary(AffineOp::CeilDiv, AffineExpr::dim(0), alignment.into()) * alignment;
            indices.maximum(function, AffineMap::new(1, 0, [aligned, 0.into()]), &[bytes])
        });
        let lifetime = pool.blocks[index].lifetime.clone();
        for time in [lifetime.start, lifetime.end] {
            skyline.insert(time, skyline.range(..=time).next_back().and_then(|top| *top.1));
        }
        let below = skyline.extract_if(lifetime.clone(), |_, _| true).filter_map(|top| top.1).collect();
        offsets[index] = highest(function, below);
        let sum = AffineMap::new(2, 0, [AffineExpr::dim(0) + AffineExpr::dim(1)]);
        let end = if offsets[index] == zero { size } else { indices.minimum(function, sum, &[offsets[index], size]) };
        // One that is never live has no bytes in common with any, wherever it lies.
        skyline.extend((!lifetime.is_empty()).then_some((lifetime.start, Some(end))));
    }
    let size = highest(function, skyline.into_values().flatten().collect());
    (offsets, size)
}
