//! Whether the readers of a concatenation can read one of its pieces where that was copied from.
//!
//! Each reader is cut along the loop that goes through the pieces, into a part for what lies before the piece, one for
//! the piece and one for the rest. Those run in order, so sums keep their bits.

use std::ops::Range;

use super::dynamic_layout::follow_views;
use super::{Indexing, Layout, Slicer, Slicing};
use crate::interfaces::{Size, ViewKind};
use crate::ir::{ValueId, ValueRef};
use crate::memory::aliases::view_chain;
use crate::memory::{Obstacle, Polynomial, Sequence, Shapes, Touch, require};

/// The most steps that a concatenation may have.
const STEP_LIMIT: usize = 16;

/// The permit to do without the copy into one piece of a buffer.
#[non_exhaustive]
pub struct Borrowing {
    /// The copy's step.
    pub copy: usize,
    /// What it reads.
    pub source: ValueId,
    /// The buffer's dimension along which the pieces lie.
    pub axis: usize,
    /// The piece's indices in it.
    pub indices: Range<Polynomial>,
    /// The steps that read the buffer.
    pub readers: Vec<PieceReader>,
}

/// A step that reads a concatenation.
#[non_exhaustive]
pub struct PieceReader {
    /// Its loop along the pieces, which is the very index of each operand that it moves through.
    pub slicing: Slicing,
    /// The place of the buffer among its touches.
    pub touch: usize,
    /// That of its view, whose digits are whole dimensions of the buffer, or have one index.
    pub layout: Layout,
}

/// The dimension and the indices in it that `view` is confined to, if it is whole in all others.
fn piece(view: ValueRef<'_>, root: ValueRef<'_>, shapes: &Shapes) -> Option<(usize, Range<Polynomial>)> {
    let slice = view_chain(view).find(|each| each.view_source() == Some(root))?;
    let (ViewKind::Slice { window, .. }, shape) = (slice.view_kind()?, shapes.of(root)) else { return None };
    let mut found = None;
    for (dimension, span) in window.iter().enumerate() {
        let [start, size] = [span.offset, span.size].map(|it| shapes.size(root.body(), it));
        (span.stride.resolved(root.body()) == Size::Static(1)).then_some(())?;
        if start != 0.into() || size != shape[dimension] {
            found.replace((dimension, start.clone()..start.plus(&size)?)).is_none().then_some(())?;
        }
    }
    found
}

impl Slicer<'_> {
    /// Whether the buffer at `owned` can do without what the step `copy` copies into it.
    pub fn can_borrow(&mut self, block: &Sequence, owned: usize, copy: usize) -> Result<Borrowing, Obstacle> {
        let (function, live, buffer) = (self.function, self.live, &block.owned[owned]);
        let (op, root, shapes) = (function.op(block.steps[copy].op), function.value(buffer.root), live.shapes());
        let ends = op.as_copy().filter(|_| !block.steps[copy].is_fixed()).ok_or(Obstacle::NothingToDo)?;
        let (source, target) = (op.operand(ends.source), op.operand(ends.target));
        let is_direct = target.view_source() == Some(root) && source.ty().rank() == root.ty().rank();
        let (axis, indices) = piece(target, root, shapes).filter(|_| is_direct).ok_or(Obstacle::NothingToDo)?;
        require(buffer.free.is_some(), Obstacle::Returned)?;
        require(buffer.steps.len() <= STEP_LIMIT, Obstacle::TooCostly)?;
        let is_local = (op.copies_locally() || op.def().is_structured()) && buffer.is_on_host;
        require(is_local && source.ty().memory_space() == root.ty().memory_space(), Obstacle::OtherAllocator)?;
        let sizes =
            [shapes.of(source).to_vec(), shapes.of(root).to_vec(), vec![indices.start.clone(), indices.end.clone()]];
        require(sizes.iter().flatten().all(|size| shapes.can_compute(function, size)), Obstacle::DynamicShape)?;
        require(source.ty().as_memref().is_some_and(|ty| ty.strides_and_offset().is_some()), Obstacle::Layout)?;
        let origin = live.buffer_of(source.id()).filter(|it| it.index != buffer.buffer).ok_or(Obstacle::Dependence)?;

        let is_apart = |touch: &Touch| {
            piece(function.value(touch.value), root, shapes).is_some_and(|(along, other)| {
                along == axis
                    && (shapes.is_at_most(&other.end, &indices.start) || shapes.is_at_most(&indices.end, &other.start))
            })
        };
        let mut readers = Vec::new();
        for &step in buffer.steps.iter().filter(|&&step| step > copy) {
            let touches = block.steps[step].touches.iter().enumerate();
            let mut inside = touches.filter(|(_, touch)| touch.owned == Some(owned) && !is_apart(touch));
            let Some((at, touch)) = inside.next() else { continue };
            require(
                inside.next().is_none() && !touch.writes && touch.user == block.steps[step].op,
                Obstacle::Dependence,
            )?;
            let meanwhile = live.may_access(origin, live.slots(op.id()).write..live.slots(touch.user).write + 1);
            require(!meanwhile.write && !meanwhile.free, Obstacle::InputChanged)?;
            readers.push(self.piece_reader(block, (step, at), root, axis).ok_or(Obstacle::NeededWhole)?);
        }
        Ok(Borrowing { copy, source: source.id(), axis, indices, readers })
    }

    fn piece_reader(
        &mut self,
        block: &Sequence,
        (step, touch): (usize, usize),
        root: ValueRef<'_>,
        axis: usize,
    ) -> Option<PieceReader> {
        let (shapes, touches) = (self.live.shapes(), &block.steps[step].touches);
        let layout = follow_views(root, self.function.value(touches[touch].value), shapes, &block.sample)?;
        let (shape, long) = (shapes.of(root), layout.digits.iter().filter(|digit| digit.stride != 0));
        let dimensions = (0..shape.len()).filter(|&at| shape[at] != 1.into());
        let is_whole = long
            .clone()
            .all(|it| (it.offset, it.step, it.dimensions.len()) == (0, 1, 1) && it.exact_size() == it.exact_extent());
        (is_whole && long.clone().map(|it| it.exact_extent()).eq(dimensions.clone().map(|at| shape[at].clone())))
            .then_some(())?;
        let along = dimensions.zip(long).find(|&(at, _)| at == axis)?.1.dimensions[0];
        let is_plain = |(indexing, touch): (&Option<Indexing>, &Touch)| {
            touch.user != block.steps[step].op || indexing.is_none_or(|it| it == Indexing::identity(it.dimension))
        };
        let slicing = self.can_slice(block, step).ok()?.into_iter().find(|slicing| {
            let is_along = slicing.indexings[touch].is_some_and(|indexing| indexing.dimension == along);
            is_along && slicing.unit == 1 && slicing.indexings.iter().zip(touches).all(is_plain)
        });
        Some(PieceReader { slicing: slicing?, touch, layout })
    }
}
