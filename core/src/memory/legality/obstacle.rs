//! Why a change can't be made.

use crate::ir::OpId;

/// Why the model gives no permit. Its text is a clause about "it", the buffer or op that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's text explains it")]
pub enum Obstacle {
    // What is known of a buffer.
    #[error("it is returned")]
    Returned,
    #[error("its address escapes")]
    Captured,
    #[error("it may also be reached under another name, or at an unknown time")]
    OtherNames,
    #[error("other threads may have it in common")]
    SharedByThreads,
    #[error("a view or a callee depends on how it is laid out")]
    Reinterpreted,
    #[error("its size is dynamic")]
    DynamicSize,
    #[error("its size doesn't follow from those of the arguments, and has no bound")]
    SizeFromData,
    #[error("its layout or element type can't be had as a view of bytes")]
    NotBytes,
    #[error("it is on the stack")]
    OnStack,
    #[error("a call makes it, or an op that does more than allocate")]
    NotPlainlyAllocated,
    #[error("it may outlive the iteration that makes it")]
    Carried,
    #[error("its dialect has no known way to allocate and free such a buffer")]
    NoAllocation,

    // What some op does with it.
    #[error("it is made inside an op, which may run in parallel")]
    Concurrent(OpId),
    #[error("an op is unreachable, or runs at an unknown time")]
    Unordered(OpId),
    #[error("an op may free it, and is no plain free")]
    FreedBy(OpId),
    #[error("an op frees either it or a buffer that stays")]
    FreedWithOther(OpId),
    #[error("an op may promise that it is a separate allocation")]
    ViewedWithOther(OpId),

    // What an op is.
    #[error("the op does more than the change accounts for")]
    OtherEffects,
    #[error("the op uses the stack, and so stays where it is")]
    UsesStack,
    #[error("the op names a function that implements it, or can't be made anew")]
    NotRebuildable,

    // Why steps don't move, repeat or go in slices.
    #[error("the op can be seen from outside, gives a result, or does more than read and write buffers")]
    Barrier,
    #[error("the op doesn't say which elements each iteration touches")]
    NoLoops,
    #[error("the loop doesn't count in fixed steps between bounds that are known before it, or can't be made anew")]
    NotCounted,
    #[error("the loop carries a value that is no plain number, or combines the values of parallel iterations")]
    CarriesValue,
    #[error("the loop is not read as one op: streaming has not run, has made it, or takes the nests inside it")]
    NotRaised,
    #[error("an op in the loop does more than read and write buffers")]
    InNest(OpId),
    #[error("the op's loops are empty, too long, or of a length that can't be computed again")]
    DynamicShape,
    #[error("the op takes its operands only whole")]
    WholeOnly,
    #[error("cutting any of the op's loops would change the order of its accesses")]
    IterationOrder,
    #[error("no loop of the op goes through it a part at a time, in step with its other users")]
    NeededWhole,
    #[error("a later op needs what this one touches all at once, or in another order")]
    OutOfStep,
    #[error("no one block plainly allocates and frees it, or that block lies too deep")]
    NotOwned,
    #[error("no few ops make it that would give the same bits again")]
    NotRepeatable,
    #[error("what it is made from changes in between")]
    InputChanged,

    // What the change would do.
    #[error("the two are different kinds of memory")]
    OtherAllocator,
    #[error("another access depends on the order, or on the two being apart")]
    Dependence,
    #[error("its contents are still needed")]
    StillRead,
    #[error("the memory may be freed while it is needed")]
    FreedMeanwhile,
    #[error("several of its indices may be one element")]
    Overlapping,
    #[error("a check in between may be what keeps the access in bounds")]
    Guarded,
    #[error("not every path goes through the place where it would be")]
    ControlFlow,
    #[error("a user or a view can't take the other memory's layout")]
    Layout,
    #[error("a user may count on an alignment that the other memory can't be given")]
    Alignment,
    #[error("a size of it serves as an affine symbol")]
    AffineSymbol,
    #[error("the other memory is not there yet")]
    NotAvailable,
    #[error("a copy would become strided, and need MLIR's run-time library")]
    NeedsRuntime,
    #[error("bufferization may have an earlier op work in it")]
    ReceivesTensor,
    #[error("that would raise the peak")]
    RaisesPeak,
    #[error("there is nothing to change")]
    NothingToDo,
    #[error("proving it would take more than linear time")]
    TooCostly,
}

impl Obstacle {
    /// Its text, in which `name` gives the words for the op that is in the way, if one is known.
    pub fn describe(self, name: impl FnOnce(OpId) -> String) -> String {
        match self {
            Self::Concurrent(op)
            | Self::Unordered(op)
            | Self::InNest(op)
            | Self::FreedBy(op)
            | Self::FreedWithOther(op)
            | Self::ViewedWithOther(op) => self.to_string().replacen("an op", &name(op), 1),
            _ => self.to_string(),
        }
    }
}

/// `obstacle`, unless the condition `holds`.
#[inline]
pub(crate) fn require(holds: bool, obstacle: Obstacle) -> Result<(), Obstacle> {
    if holds { Ok(()) } else { Err(obstacle) }
}
