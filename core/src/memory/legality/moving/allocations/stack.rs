//! Whether a buffer on the stack can leave its loops, so that they no longer make the stack grow.
//!
//! A buffer that has no other name can't outlast its round, and its contents start undefined. So all rounds can use one.

use crate::define::Traits;
use crate::interfaces::{Allocator, BufferBuilder, Builders, Loop, Size};
use crate::ir::{Body, DYNAMIC, MemRefType, OpId, OpRef, Place, Rewriter, ValueList};
use crate::memory::regions::DEEPEST_NEST;
use crate::memory::{Buffer, Bytes, LiveIntervals, Obstacle, Repetitions, only_allocates, require};

/// How many ops of a loop that may reset the stack are looked at.
const MOST_RESETS: usize = 64;

/// A buffer of more bytes than this may overflow the stack, so it takes none in a call that would not have reached it.
const SMALL_BYTES: u64 = 4 << 10;

/// A permit to keep a stack buffer from being made again in each round.
pub struct StackHoist(Change);

enum Change {
    /// The allocation goes there, with the constants that it needs.
    Move(OpId, Place),
    /// It may be large, or its size may differ between rounds, so it goes on the heap, and is freed before this terminator.
    ToHeap(OpId, OpId, &'static dyn BufferBuilder),
}

/// Whether `buffer` is put on the stack in a loop, and need not be.
pub fn can_hoist_from_stack(
    function: &Body,
    live: &LiveIntervals,
    builders: &Builders,
    buffer: &Buffer,
) -> Result<StackHoist, Obstacle> {
    let op = function.op(buffer.allocation.filter(|_| buffer.is_on_stack()).ok_or(Obstacle::NothingToDo)?);
    // The op of the nearest region that gives the stack back, or whose threads each need a buffer of their own.
    let is_scope = |op: OpRef<'_>| {
        (op.has(Traits::STACK_SCOPE) && op.interface::<Loop>().is_none())
            || op.is_concurrent()
            || !op.has_open_regions()
    };
    let outermost = op.ancestors().take(DEEPEST_NEST).find(|each| each.parent().is_some_and(is_scope));
    let (scope, region) = outermost.and_then(|it| it.parent().zip(it.parent_region())).ok_or(Obstacle::TooCostly)?;
    let (timeline, position) = (live.timeline(), |op: OpRef<'_>| live.slots(op.id()).read);
    let cycle = timeline.outermost_loop(position(op), position(scope) + 1).ok_or(Obstacle::NothingToDo)?;
    require(only_allocates(op) && scope.has_open_regions(), Obstacle::NotPlainlyAllocated)?;
    require(buffer.exclusive && !buffer.is_returned(), Obstacle::Carried)?;
    let resets = live.stack_resets_in(*cycle.start()..cycle.end() + 1);
    // A loop that restores the stack itself doesn't make it grow.
    let restores = |&at: &_| function.op(timeline.op_at(at)).hazards().resets_stack;
    require(!resets.iter().take(MOST_RESETS).any(restores), Obstacle::UsesStack)?;

    let is_static = op.operands().all(|size| size.constant().is_some());
    // The peak counts it for the whole call already only if its size is known.
    require(
        !is_static || Bytes::of(function.value(buffer.root), live.shapes()) != Bytes::Unknown,
        Obstacle::RaisesPeak,
    )?;
    let is_small = buffer.bytes.is_some_and(|bytes| bytes <= SMALL_BYTES);
    if is_static && (is_small || Repetitions::new(timeline).surely_runs(op)) {
        // An unknown op may restore the stack to any point that was saved before it, but none precedes the entry.
        let around = op.ancestors().find(|&each| position(each) + 1 == *cycle.start() && resets.is_empty());
        let entry = region.entry().expect("the region holds an op");
        return Ok(StackHoist(Change::Move(
            op.id(),
            around.map_or(Place::Start(entry.id()), |it| Place::Before(it.id())),
        )));
    }
    // On the heap, an alignment takes padding.
    require(op.alignment().is_none(), Obstacle::RaisesPeak)?;
    let root = function.value(buffer.root);
    let is_plain = root.ty().as_memref().is_some_and(|ty| ty.has_identity_layout() && ty.memory_space.is_none());
    let is_ordinary = is_plain && buffer.allocator == Allocator::Host && root.extents().iter().all(Option::is_some);
    let exit =
        op.parent_region().and_then(|region| region.single_block()?.terminator()).filter(|it| it.regions().len() == 0);
    let builder = builders.get::<dyn BufferBuilder>().filter(|_| is_ordinary);
    let (builder, exit) = builder.zip(exit).ok_or(Obstacle::DynamicSize)?;
    Ok(StackHoist(Change::ToHeap(op.id(), exit.id(), builder)))
}

impl StackHoist {
    /// Makes the change.
    pub fn apply(self, function: &mut Rewriter<'_>) {
        match self.0 {
            Change::Move(op, place) => {
                function.move_op(op, place);
                for (index, size) in function.op(op).operands().ids().into_iter().enumerate() {
                    let constant = function.value(size).defining_op().expect("the size is a constant").id();
                    let copy = function.at(Place::Before(op)).clone_op(constant, &mut Default::default());
                    function.set_operand(op, index, function.op(copy).result(0).id());
                }
            }
            Change::ToHeap(id, exit, builder) => {
                let op = function.op(id);
                let (ty, extents) = (op.result(0).ty(), op.result(0).extents());
                let shape = ty.as_memref().map_or(&[][..], |ty: &MemRefType| &ty.shape);
                let dynamic = shape.iter().zip(extents).filter(|&(&size, _)| size == DYNAMIC).filter_map(|each| each.1);
                let given = |size: Size| op.operands().find(|&value| Size::from(value) == size).map(|value| value.id());
                let sizes: ValueList = dynamic.filter_map(given).collect();
                let buffer = builder.allocate(function.at(Place::Before(id)), ty, &sizes, None);
                function.replace_op(id, &[buffer]);
                builder.free(function.at(Place::Before(exit)), buffer);
            }
        }
    }
}
