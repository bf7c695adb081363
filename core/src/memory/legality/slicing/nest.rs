//! An op with indexing maps, a copy or a fill, as loops.

use smallvec::SmallVec;

use super::{INDEX_LIMIT, Indexing};
use crate::interfaces::IndexingMaps;
use crate::ir::{AffineMap, Attr, DYNAMIC, OpRef};
use crate::memory::{Obstacle, Polynomial, Sample, Shape, Shapes, require};

pub(super) struct Nest<'a> {
    op: OpRef<'a>,
    shapes: &'a Shapes,
    /// How many iterations each loop has. For a dynamic one that is at the sample, and at least 2: it may repeat.
    pub extents: SmallVec<[i64; 8]>,
    /// The same whatever the sizes are, if any is dynamic.
    lengths: Option<Shape>,
    pub maps: IndexingMaps,
}

impl<'a> Nest<'a> {
    pub fn new(op: OpRef<'a>, shapes: &'a Shapes, sample: &Sample) -> Result<Self, Obstacle> {
        let (extents, lengths, maps): (Option<SmallVec<_>>, _, _) = if let Some(nest) = op.indexed() {
            let extents: Option<_> = nest.loop_extents().into_iter().collect();
            let lengths = extents.is_none().then(|| shapes.of_loops(&nest)).flatten();
            (extents, lengths, nest.maps.clone())
        } else {
            let target = op.as_copy().map(|copy| copy.target).or_else(|| Some(op.as_fill()?.target));
            let target = op.operand(target.ok_or(Obstacle::NoLoops)?);
            let shape = target.ty().shape().ok_or(Obstacle::NoLoops)?;
            let identity = Attr::affine_map(AffineMap::identity(shape.len() as u32)).as_affine_map();
            let lengths = shape.contains(&DYNAMIC).then(|| shapes.of(target));
            (lengths.is_none().then(|| shape.into()), lengths, op.operands().flat_map(|_| identity).collect())
        };
        let sampled = |length: &Polynomial| {
            length.as_constant().unwrap_or_else(|| sample.value(shapes, length).clamp(2, INDEX_LIMIT - 1))
        };
        let extents = extents.or_else(|| Some(lengths.as_ref()?.iter().map(sampled).collect()));
        let is_small = |extents: &SmallVec<_>| extents.iter().all(|extent| (1..INDEX_LIMIT).contains(extent));
        let extents = extents.filter(is_small).ok_or(Obstacle::DynamicShape)?;
        let mut dynamic = op.operands().filter(|it| it.ty().is_memref() && !it.ty().has_static_shape());
        let can_compute = dynamic.all(|it| shapes.of(it).iter().all(|size| shapes.can_compute(op.body(), size)));
        require(can_compute, Obstacle::DynamicShape).map(|()| Self { op, shapes, extents, lengths, maps })
    }

    /// The number of iterations of the loop at `position`, if it is dynamic.
    pub fn length(&self, position: usize) -> Option<&Polynomial> {
        Some(&self.lengths.as_ref()?[position]).filter(|length| length.as_constant().is_none())
    }

    /// That of each loop.
    pub fn lengths(&self) -> Vec<Polynomial> {
        self.lengths.as_ref().map_or_else(|| self.extents.iter().map(|&it| it.into()).collect(), |it| it.to_vec())
    }

    /// A number that surely divides the number of iterations.
    pub fn divisor(&self, position: usize) -> i64 {
        self.length(position).map_or(self.extents[position], |length| length.factored().0)
    }

    /// Whether the iterations that touch one element of the output at `operand` keep their order.
    pub fn keeps_order(&self, operand: usize, position: usize) -> bool {
        let selects = |at: usize| self.maps[operand].results.iter().any(|index| index.as_dim() == Some(at as u32));
        selects(position) || (0..position).all(|at| self.extents[at] == 1 || selects(at))
    }

    /// [`Indexing::of_map`] for the operand at `operand`, if its slices surely lie within it.
    pub fn indexing(&self, operand: usize, position: usize) -> Option<(Option<Indexing>, i64)> {
        let extent = |at: usize| self.length(at).is_none().then(|| self.extents[at]);
        let (indexing, period) = Indexing::of_map(self.maps[operand], extent, position)?;
        let fits = indexing.is_none_or(|indexing| self.fits(operand, position, indexing) == Some(true));
        (fits && self.divisor(position) % period == 0).then_some((indexing, period))
    }

    fn fits(&self, operand: usize, position: usize, indexing: Indexing) -> Option<bool> {
        let (buffer, map) = (self.op.operand(operand), self.maps[operand]);
        let (size, index) = (buffer.ty().shape()?[indexing.dimension], map.results[indexing.dimension]);
        if size != DYNAMIC && self.length(position).is_none() {
            return Some(indexing.reach(self.extents[position]) <= size);
        }
        // The op itself goes that far, unless another loop is empty.
        let others_run = (0..self.extents.len()).all(|at| at == position || self.length(at).is_none());
        if index.as_dim().is_some() || others_run && index.linear_form(map.dims, 0).is_some() {
            return Some(true);
        }
        let length = self.length(position).cloned().unwrap_or(self.extents[position].into());
        let steps = length.over(&indexing.divisor.into())?.minus(&1.into())?;
        let reach = steps.times(&indexing.factor.into())?.plus(&indexing.end.into())?;
        Some(self.shapes.is_at_most(&reach, &self.shapes.of(buffer)[indexing.dimension]))
    }
}
