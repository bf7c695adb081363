//! A dialect with a buffer type of its own, and its own ops to allocate, free, view and access it.

use tenure_core::prelude::*;

/// `!pool.buffer`: bytes of unknown size.
pub static BUFFER_TYPE: ItemDef = ItemDef::without_params("pool.buffer");

const BUFFER: TypeRule = TypeRule::new("pool buffer", |ty| ty == BUFFER_TYPE.ty(&[]));

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("pool").ty(&BUFFER_TYPE).ops(OPS)
}

ops! {
    /// Allocates each of its results.
    Take = "pool.take" {
        results { buffers: many(BUFFER) }
    } => |op| op.format("attr-dict `:` type($buffers)").allocates("buffers", Resource::Heap);

    /// Frees a buffer, perhaps on a numbered queue.
    Give = "pool.give" {
        operands { buffer: one(BUFFER), queue: optional(INDEX) }
    } => |op| op.format("$buffer (`on` $queue^)? attr-dict `:` type($buffer)").frees("buffer");

    /// Copies a buffer out, and then frees it.
    Flush = "pool.flush" {
        operands { buffer: one(BUFFER), target: one(MEMREF) }
    } => |op| op
        .format("$buffer `to` $target attr-dict `:` type($buffer) `,` type($target)")
        .reads("buffer", Extent::Whole)
        .may_write("target")
        .frees("buffer");

    /// Views a buffer from a byte offset on.
    Offset = "pool.offset" {
        operands { source: one(BUFFER) }
        results { view: one(BUFFER) }
        properties { bytes: required(I64) }
    } => |op| op
        .format("$source `by` $bytes attr-dict `:` type($source)")
        .same_type(&["source", "view"])
        .view("source", "view", |_| ViewKind::Reinterpret);

    /// Zeroes a buffer.
    Clear = "pool.clear" {
        operands { buffer: one(BUFFER) }
    } => |op| op.format("$buffer attr-dict `:` type($buffer)").writes("buffer", Extent::Whole);

    /// Adds up a buffer's bytes.
    Sum = "pool.sum" {
        operands { buffer: one(BUFFER) }
        results { sum: one(I32) }
    } => |op| op.format("$buffer attr-dict `:` type($buffer)").reads("buffer", Extent::Whole);
}
