//! Whether a buffer that holds each of its matrices several times in a row can hold each once.
//!
//! That is what a transposition makes of a [broadcast](super::broadcast) that it has taken in, as when heads share their
//! keys. Its readers still get the layout that they had, and find their matrix with a `floordiv`. The one op that writes
//! the buffer writes all of it, so the repeats are equal whenever they are defined.

use super::broadcast::Readers;
use crate::interfaces::{BufferBuilder, Builders, StructuredBuilder};
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, Body, MemRefType, OpId, Place, Rewriter, Type};
use crate::memory::edits::{Operand, erase_buffer};
use crate::memory::{AccessKind, ArenaSource, Buffer, Obstacle, is_erasable, require};

/// A permit to leave the repeats out of a buffer.
pub struct Repeats<'a> {
    buffer: &'a Buffer,
    allocation: OpId,
    source: ArenaSource,
    ty: Type,
    uses: Vec<Operand>,
    users: Readers,
    nests: &'static dyn StructuredBuilder,
}

/// The position of a result of `map` that divides a dimension which no other uses, that dimension, and the divisor.
fn repeated(map: &AffineMap) -> Option<(usize, u32, i64)> {
    map.results.iter().enumerate().find_map(|(position, index)| {
        let AffineExprKind::Binary(AffineOp::FloorDiv, left, right) = index.kind() else { return None };
        let (dimension, times) = (left.as_dim()?, right.as_constant().filter(|&times| times > 1)?);
        let is_only_use = map.results.iter().filter(|index| index.uses_dim(dimension)).count() == 1;
        is_only_use.then_some((position, dimension, times))
    })
}

fn with_result(map: &AffineMap, position: usize, new: AffineExpr) -> AffineMap {
    let index = |(at, &old): (usize, &AffineExpr)| if at == position { new } else { old };
    AffineMap::new(map.dims, 0, map.results.iter().enumerate().map(index))
}

/// Whether `buffer` has repeats that can go.
pub fn can_drop_repeats<'a>(function: &Body, builders: &Builders, buffer: &'a Buffer) -> Result<Repeats<'a>, Obstacle> {
    let root = function.value(buffer.root);
    let find = || {
        let mut writes = buffer.accesses_of(AccessKind::Write);
        let write = writes.next().filter(|it| it.value == buffer.root && function.has_op(it.op))?;
        let writer = Some(function.op(write.op)).filter(|op| op.operands().len() == 2 && writes.next().is_none())?;
        let moved = writer.as_rearrangement().filter(|it| (it.source, it.target) == (0, 1))?;
        let (position, dimension, times) = repeated(&moved.map)?;
        let mut ty: MemRefType = root.ty().as_memref().filter(|_| root.ty().has_static_shape())?.clone();
        let mut shape = ty.shape.to_vec();
        let is_plain = ty.has_identity_layout() && writer.structured()?.maps[1].is_identity();
        (is_plain && shape[dimension as usize] % times == 0).then_some(())?;
        shape[dimension as usize] /= times;
        ty.shape = shape.as_slice().into();
        let own = AffineExpr::dim(dimension);
        let among_repeats = with_result(&AffineMap::identity(moved.map.dims), dimension as usize, own.floor_div(times));
        Some((writer, with_result(&moved.map, position, own), among_repeats, Type::from(ty)))
    };
    let (writer, map, among_repeats, ty) = find().ok_or(Obstacle::NothingToDo)?;
    buffer.check_replaceable()?;
    // An op that has been made anew for another buffer is not among the facts.
    require(buffer.accesses.iter().all(|access| function.has_op(access.op)), Obstacle::TooCostly)?;
    let allocation = buffer.allocation.filter(|_| buffer.is_on_heap() && is_erasable(function, buffer));
    let allocation = allocation.ok_or(Obstacle::NotPlainlyAllocated)?;

    let (mut users, mut uses) = (Readers::default(), vec![(writer.id(), 1)]);
    users.entry(writer, None)?.maps[0] = map;
    for access in buffer.accesses.iter().filter(|it| !matches!(it.kind, AccessKind::Free | AccessKind::Write)) {
        let index = access.operand.filter(|_| access.op != writer.id()).ok_or(Obstacle::Dependence)?;
        if !uses.iter().rev().take_while(|it| it.0 == access.op).any(|it| it.1 == index) {
            let op = function.op(access.op);
            users.entry(op, None)?.read_through(op, index, root, &among_repeats)?;
            uses.push((access.op, index));
        }
    }
    users.check_sized()?;
    let (views, nests) = builders.get::<dyn BufferBuilder>().zip(builders.get()).ok_or(Obstacle::NoAllocation)?;
    let source = ArenaSource::taking(function, buffer, ty, views).ok_or(Obstacle::NoAllocation)?;
    Ok(Repeats { buffer, allocation, source, ty, uses, users, nests })
}

impl Repeats<'_> {
    /// Replaces the buffer, and makes its users anew.
    pub fn apply(self, function: &mut Rewriter<'_>) {
        let smaller =
            self.source.allocate_as(function.at(Place::Before(self.allocation)), self.ty, self.buffer.alignment);
        self.uses.into_iter().for_each(|(op, index)| function.set_operand(op, index, smaller));
        self.users.rebuild(function, self.nests);
        self.buffer.frees().for_each(|free| function.set_operand(free, 0, smaller));
        erase_buffer(function, self.buffer.root);
    }
}
