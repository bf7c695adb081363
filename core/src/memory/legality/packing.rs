//! Whether a nest can read an input from a small dense *panel*, into which one tile after another is copied.
//!
//! The loops that index the input are cut into tiles. Each element of the output still gets its updates in the old
//! order: of the loops that sum, those before the one that is cut in part have tiles of one iteration, and those after
//! it stay whole.

use smallvec::SmallVec;

use super::{Obstacle, can_interchange, can_rebuild, require};
use crate::interfaces::{
    Allocator, Bounds, BufferBuilder, Builders, LoopBuilder, Size, Span, StructuredBuilder, ViewKind,
};
use crate::ir::{AffineExpr, Body, OpId, OpRef, Place, Rewriter, Type, ValueId};
use crate::memory::{AccessKind, LiveIntervals, Pressure, Repetitions};

/// The permit to pack one input of a nest. It holds until that op changes.
pub struct Packing {
    op: OpId,
    operand: usize,
    extents: SmallVec<[i64; 8]>,
    /// For each loop, how many iterations a tile has.
    tile: SmallVec<[i64; 8]>,
    /// The loops that index the input and repeat: that of its last such dimension, then those that sum, last first,
    /// and then the others.
    order: SmallVec<[usize; 8]>,
}

/// Whether `op` can read its input at `operand` from a panel.
pub fn can_pack(live: &LiveIntervals, op: OpRef<'_>, operand: usize) -> Result<Packing, Obstacle> {
    let nest = can_rebuild(op)?;
    let extents = nest.loop_extents().into_iter().map(|extent| extent.filter(|&extent| extent > 0));
    let extents: SmallVec<[_; 8]> = extents.collect::<Option<_>>().ok_or(Obstacle::DynamicShape)?;
    require(nest.inputs.contains(&operand), Obstacle::NothingToDo)?;
    can_interchange(live, op)?;
    for (index, ty) in op.operands().types().enumerate().filter(|(_, ty)| !ty.is_scalar()) {
        let is_strided = ty.as_memref().is_some_and(|ty| ty.element.is_scalar() && ty.strides_and_offset().is_some());
        let is_direct = nest.maps[index].is_projected_permutation(true) && ty.has_static_shape();
        require(is_direct && is_strided, Obstacle::Layout)?;
    }
    let sums = |position: &usize| !nest.maps[nest.outputs.start].uses_dim(*position as u32);
    let repeating = || (0..extents.len()).rev().filter(|&position| extents[position] > 1);
    let indexes = |position: &usize| nest.maps[operand].uses_dim(*position as u32);
    require(repeating().filter(sums).all(|position| indexes(&position)), Obstacle::IterationOrder)?;
    let loops = nest.maps[operand].results.iter().filter_map(|index| Some(index.as_dim()? as usize));
    let last = loops.rev().find(|&position| extents[position] > 1).filter(|last| !sums(last));
    let last = last.ok_or(Obstacle::NothingToDo)?;
    let others = repeating().filter(|position| indexes(position) && !sums(position) && *position != last);
    let order = std::iter::once(last).chain(repeating().filter(sums)).chain(others).collect();
    Ok(Packing { op: op.id(), operand, tile: extents.clone(), extents, order })
}

impl Packing {
    /// The loop along which a panel's elements are neighbours.
    pub fn along(&self) -> usize {
        self.order[0]
    }

    /// Chooses the largest tiles that divide their loops, for a panel of at most `elements`. It is at most `width` long
    /// [along](Self::along) its rows, unless that would leave less than a quarter of it. Gives its elements.
    pub fn fit(&mut self, width: i64, elements: i64) -> Option<i64> {
        let divisor = |extent: i64, most: i64| (1..=most.min(extent)).rev().find(|size| extent % size == 0);
        let (first, whole) = (self.along(), self.extents[self.along()]);
        self.tile[first] = divisor(whole, width).filter(|&size| 4 * size >= width).unwrap_or(whole);
        let (mut taken, mut is_full) = (self.tile[first], false);
        for &position in &self.order[1..] {
            let room = elements / taken;
            self.tile[position] = divisor(self.extents[position], if is_full { room.min(1) } else { room })?;
            is_full |= self.tile[position] < self.extents[position];
            taken *= self.tile[position];
        }
        (taken <= elements).then_some(taken)
    }

    /// Puts the nest into loops over its tiles. Gives `false`, and changes nothing, if a builder is missing.
    pub fn apply(self, function: &mut Rewriter<'_>, builders: &Builders) -> bool {
        let both = builders.get::<dyn BufferBuilder>().zip(builders.get::<dyn StructuredBuilder>());
        let Some((views, nests)) = both.filter(|_| builders.get::<dyn LoopBuilder>().is_some()) else { return false };
        let op = function.op(self.op);
        let (maps, operands) = (op.structured().expect("it has a permit").maps, op.operands().ids());
        let (location, element) = (op.location(), op.operand(self.operand).ty().element_or_self());
        let old_shapes: Vec<_> = op.operands().types().map(Type::shape).collect();
        function.at(Place::Before(self.op)).located(location);
        if builders.index(function, Size::Static(0)).is_none() {
            return false;
        }
        let window = |operand: usize, starts: &[Size]| -> SmallVec<[Span; 4]> {
            let span = |(index, &size): (&AffineExpr, &i64)| match index.as_dim() {
                Some(position) => Span::contiguous(starts[position as usize], self.tile[position as usize]),
                None => Span::contiguous(0, size),
            };
            maps[operand].results.iter().zip(old_shapes[operand].unwrap_or_default()).map(span).collect()
        };
        let mut starts = vec![Size::Static(0); self.tile.len()];
        let size = |span: Span| span.size.as_static().expect("tiles are static");
        let shape: Vec<_> = window(self.operand, &starts).into_iter().map(size).collect();
        let panel = views.allocate(function, Type::memref(&shape, element), &[], None);
        views.free(function.at(Place::After(self.op)), panel);

        function.at(Place::Before(self.op));
        for position in (0..starts.len()).filter(|&position| self.tile[position] < self.extents[position]) {
            let [lower, upper, step] = [0, self.extents[position], self.tile[position]].map(Size::Static);
            let made = builders.sequential_loop(function, Bounds { lower, upper, step }).expect("it has builders");
            let body = function.op(made).region(0).entry().expect("a loop has a body");
            starts[position] = Size::Dynamic(body.arguments().get(0).expect("a loop has a counter").id());
            let start = Place::Start(body.id());
            function.move_op(self.op, start);
            function.at(Place::Before(self.op));
        }
        for (index, &value) in operands.iter().enumerate() {
            let window = window(index, &starts);
            let is_cut = window.iter().any(|span| span.offset != Size::Static(0));
            let slice = ViewKind::Slice { window, dropped: SmallVec::new() };
            let tile = if is_cut { views.view(function, value, &slice, &[]).expect("it is strided") } else { value };
            if index == self.operand {
                copy_in_source_order(function, (views, nests), tile, panel);
            }
            function.set_operand(self.op, index, if index == self.operand { panel } else { tile });
        }
        true
    }
}

/// The panel is in the nearest cache, and the source may be in none, so it is the source that is walked in order.
fn copy_in_source_order(
    function: &mut Rewriter<'_>,
    (views, nests): (&dyn BufferBuilder, &dyn StructuredBuilder),
    source: ValueId,
    target: ValueId,
) {
    let ty = function.value(source).ty().as_memref();
    let (strides, _) = ty.and_then(|ty| ty.strides_and_offset()).expect("it is strided");
    let mut order: SmallVec<[usize; 4]> = (0..strides.len()).collect();
    order.sort_by_key(|&dimension| std::cmp::Reverse(strides[dimension].unsigned_abs()));
    let transposition = ViewKind::Transpose(order);
    let [source, target] =
        [source, target].map(|end| views.view(function, end, &transposition, &[]).expect("it is strided"));
    nests.copy(function, source, target).expect("the elements are scalars");
}

impl LiveIntervals {
    /// How many bytes of the default heap every call of `function` that returns has at some moment. A change that
    /// stays below this raises the peak of no run.
    pub fn sure_peak(&self, function: &Body) -> u64 {
        let mut repetitions = Repetitions::new(self.timeline());
        let certain = self.buffers().iter().filter_map(|buffer| {
            let is_plain = buffer.is_on_heap() && buffer.exclusive && buffer.allocator == Allocator::Host;
            let op = function.op(buffer.allocation.filter(|_| is_plain && buffer.memory_space.is_none())?);
            let free = buffer.accesses_of(AccessKind::Free).next().map(|free| free.position);
            let end = free.unwrap_or(buffer.allocated.end).min(buffer.allocated.end);
            Some((self.slots(op.id()).write..end, buffer.bytes.filter(|_| repetitions.surely_runs(op))?))
        });
        Pressure::new(self.timeline().end(), certain.filter(|(positions, _)| !positions.is_empty())).peak().bytes
    }
}
