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

/// Setting up a transfer takes longer than copying a few bytes.
fn copy_small_buffers_directly(rewriter: &mut Rewriter<'_>, id: OpId) -> Option<()> {
    let op = Move::wrap(rewriter.op(id));
    op.source().ty().byte_size().filter(|&bytes| bytes <= 16)?;
    let copy = CopyOp::build(op.source().id(), op.target().id());
    rewriter.insert(copy);
    rewriter.erase(id);
    Some(())
}
