//! Lets the readers of a concatenation read a large piece where it is, if that is memory which stays anyway.
//!
//! ```mlir
//! copy %cache to %keys[0, %past]             copy %key to %keys[%past, 1]
//! copy %key to %keys[%past, 1]        =>     score(%query, %cache) into %scores[0, %past]
//! score(%query, %keys) into %scores          score(%query, %keys[%past, 1]) into %scores[%past, 1]
//! ```
//!
//! What is left in use of the buffer is one slice, to which it then shrinks.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tenure_core::interfaces::{Span, ViewKind};
use tenure_core::ir::{OpRef, Rewriter, ValueId, ValueRef};
use tenure_core::memory::{
    Borrowing, Gauge, Layout, LiveIntervals, PieceReader, Polynomial, Sequence, Sequences, Slicer,
};
use tenure_core::pass::PassContext;

use super::emit::Build;

/// A buffer must take one part in this many of its block's peak, and the piece all but one part in this many of it.
const SHARE: u64 = 8;

/// Gives whether it changed anything.
pub(in crate::buffers) fn read_in_pieces(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> bool {
    let live = context.analysis::<LiveIntervals>(function);
    let is_into_piece = |op: OpRef<'_>| {
        let Some([source, target]) = op.as_copy().map(|copy| [copy.source, copy.target].map(|it| op.operand(it)))
        else {
            return false;
        };
        let is_cut_once = |root: ValueRef<'_>| {
            let sizes = root.extents().into_iter().zip(target.extents());
            sizes.filter(|(whole, part)| whole != part).count() == 1
        };
        target.view_source().is_some_and(is_cut_once) && live.buffer_of(source.id()).is_some_and(|it| !it.exclusive)
    };
    let copies: FxHashSet<_> = function.root().walk().filter(|&op| is_into_piece(op)).map(|op| op.id()).collect();
    if copies.is_empty() {
        return false;
    }
    let (sequences, mut slicer) = (context.analysis::<Sequences>(function), Slicer::new(function, &live, 1));
    let mut chosen = Vec::new();
    for block in &sequences.blocks {
        let (peak, mut taken) = (block.peak(), FxHashSet::default());
        for (place, owned) in block.owned.iter().enumerate().filter(|it| it.1.weight(Gauge::TOTAL) >= peak / SHARE) {
            let is_large = |it: &Borrowing| {
                let whole = &live.shapes().of(function.value(owned.root))[it.axis];
                let [start, end, whole] =
                    [&it.indices.start, &it.indices.end, whole].map(|it| block.sample.value(live.shapes(), it));
                end.saturating_sub(start) >= whole - whole / SHARE as i64
            };
            let copies = owned.steps.iter().filter(|&&step| copies.contains(&block.steps[step].op));
            let found = copies.filter_map(|&step| slicer.can_borrow(block, place, step).ok()).find(is_large);
            // A step is cut for one buffer at a time.
            let steps =
                |it: &Borrowing| it.readers.iter().map(|it| it.slicing.step).chain([it.copy]).collect::<Vec<_>>();
            if let Some(borrowing) = found.filter(|it| steps(it).iter().all(|step| !taken.contains(step))) {
                taken.extend(steps(&borrowing));
                chosen.push((block, owned.root, borrowing));
            }
        }
    }
    let Some(mut build) = Build::new(function, context.builders(), live.shapes()) else { return false };
    let done = chosen.iter().filter_map(|(block, root, borrowing)| apply(&mut build, block, *root, borrowing)).count();
    context.count("pieces-read-in-place", done);
    done > 0
}

fn apply(build: &mut Build<'_, '_>, block: &Sequence, root: ValueId, borrowing: &Borrowing) -> Option<()> {
    let Borrowing { source, axis, indices, .. } = borrowing;
    let (source, whole) = (build.function.value(*source), build.shapes.of(build.function.value(root)));
    let (ty, source, own) = (source.ty(), source.id(), build.shapes.of(source));
    let ends = [&Polynomial::default(), &indices.start, &indices.end, &whole[*axis]];
    let parts =
        ends.windows(2).map(|pair| Some((pair[0].clone(), pair[1].minus(pair[0])?))).collect::<Option<Vec<_>>>()?;
    let can_view = |reader: &PieceReader| build.can_reshape(ty, &own, &in_memory_order(&reader.layout, &whole, &own));
    borrowing.readers.iter().all(can_view).then_some(())?;
    for reader in &borrowing.readers {
        let step = &block.steps[reader.slicing.step];
        build.start_before(step.op);
        let location = build.function.op(step.op).location();
        build.function.located(location);
        for (index, (start, size)) in parts.iter().enumerate().filter(|it| it.1.1 != 0.into()) {
            let (mut operands, offset) = (build.function.op(step.op).operands().ids(), build.size(start));
            let part_of = |build: &mut Build<'_, '_>, buffer: ValueId, dimension: usize| {
                let mut shape = build.shapes.of(build.function.value(buffer)).to_vec();
                shape[dimension] = size.clone();
                let mut spans = build.spans(&shape);
                spans[dimension] = Span { offset, ..spans[dimension] };
                (build.slice(buffer, &spans, SmallVec::new()), shape)
            };
            for (at, (touch, indexing)) in step.touches.iter().zip(&reader.slicing.indexings).enumerate() {
                let Some(indexing) = indexing.filter(|_| touch.user == step.op) else { continue };
                operands[touch.operand] = if at == reader.touch {
                    let (piece, shape) = if index == 1 { (source, own.to_vec()) } else { part_of(build, root, *axis) };
                    let reshaped = build.reshape(piece, &shape, &in_memory_order(&reader.layout, &whole, &shape));
                    build.view(reshaped, &ViewKind::Transpose(reader.layout.places()), &[])
                } else {
                    part_of(build, touch.value, indexing.dimension).0
                };
            }
            build.step(step.op, &operands, (reader.slicing.position, |_: &mut Build<'_, '_>| offset), &[]);
        }
        build.function.erase(step.op);
    }
    build.function.erase(block.steps[borrowing.copy].op);
    Some(())
}

/// The shape of `piece`, a part of a buffer of shape `whole`, with the dimensions of one index that `layout` has.
fn in_memory_order(layout: &Layout, whole: &[Polynomial], piece: &[Polynomial]) -> Vec<Polynomial> {
    let mut long = piece.iter().zip(whole).filter(|(_, size)| **size != 1.into()).map(|(size, _)| size.clone());
    layout.digits.iter().map(|digit| (digit.stride != 0).then(|| long.next()).flatten().unwrap_or(1.into())).collect()
}
