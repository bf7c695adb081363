//! The ops.

use tenure_core::prelude::*;
use tenure_dialects::memref::CopyOp;

use crate::transfer_size::TransferSize;
use crate::{CHANNEL, PRIORITY};

ops! {
    /// Allocates a buffer of ordinary memory.
    Stage = "dma.stage" {
        results { buffer: one(MEMREF) }
    } => |op| op
        .format("attr-dict `:` type($buffer)")
        .result_name("staged")
        .allocates("buffer", Resource::Heap)
        .allocates_from(Allocator::Host)
        .implement(Deallocator::Op(OpEntry::Lazy("dma.release", Release::def)));

    /// Frees such a buffer.
    Release = "dma.release" {
        operands { buffer: one(MEMREF) }
    } => |op| op.format("$buffer attr-dict `:` type($buffer)").frees("buffer");

    /// Sees a buffer that has no gaps as one row.
    Flatten = "dma.flatten" {
        operands { source: one(MEMREF) }
        results { row: one(MEMREF) }
    } => |op| op
        .format("$source attr-dict `:` type($source) `to` type($row)")
        .derive_type("row", "source", as_one_row)
        .view("source", "row", |_| ViewKind::Reshape);

    /// Has a channel to itself while its body runs.
    Burst = "dma.burst" {
        operands { channel: one(TypeRule::exactly("channel", CHANNEL.ty(&[]))) }
        regions { body: one(OneBlock) }
    } => |op| op
        .format("$channel $body attr-dict")
        .traits(Traits::NO_TERMINATOR | Traits::NO_REGION_ARGUMENTS)
        .inspects("channel")
        .observable()
        .runs_regions(Execution::Once);

    /// Copies a buffer through a channel, and waits until that is done.
    Move = "dma.move" {
        operands { source: one(MEMREF), target: one(MEMREF), channel: one(TypeRule::exactly("channel", CHANNEL.ty(&[]))) }
        properties { priority: default(AttrRule::item(&PRIORITY), PRIORITY.attr(0)) }
    } => |op| op
        .format("$source `to` $target `via` $channel (`priority` `` $priority^)? attr-dict `:` type($source)")
        .same_type(&["source", "target"])
        .copies("source", "target")
        .copies_locally()
        .inspects("channel")
        .implement(TransferSize(|op| Move::wrap(op).source().ty().byte_size()))
        .pattern(copy_small_buffers_directly);
}

/// `None` for a type that can't be flattened, which the verifier then refuses.
fn as_one_row(source: Type) -> Option<Type> {
    source.as_memref().filter(|memref| memref.has_identity_layout())?;
    Some(source.with_shape(&[source.element_count()? as i64]))
}

/// Setting up a transfer takes longer than copying a few bytes.
fn copy_small_buffers_directly(rewriter: &mut Rewriter<'_>, id: OpId) -> Option<()> {
    let op = Move::wrap(rewriter.op(id));
    op.source().ty().byte_size().filter(|&bytes| bytes <= 16)?;
    let copy = CopyOp::build(op.source().id(), op.target().id());
    rewriter.insert(copy);
    rewriter.erase(id);
    Some(())
}
