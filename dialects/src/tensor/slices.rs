//! Taking and replacing boxes of elements.

use tenure_core::prelude::*;

use super::bufferize::views as on_buffers;
use crate::common::mixed::DYNAMIC_INDEX_LIST;
use crate::common::slice::{LISTS, Slice};

ops! {
    /// Gives a box of a tensor's elements, perhaps without some dimensions of size one.
    ExtractSlice = "tensor.extract_slice" {
        operands { source: one(TENSOR), offsets: many(INDEX), sizes: many(INDEX), strides: many(INDEX) }
        results { result: one(TENSOR) }
        properties {
            static_offsets: required(DENSE_I64S) as &'static [i64],
            static_sizes: required(DENSE_I64S) as &'static [i64],
            static_strides: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| op
        .directive(DYNAMIC_INDEX_LIST)
        .format(format!("$source {LISTS} attr-dict `:` type($source) `to` type($result)"))
        .result_name("extracted_slice")
        .verify(|op| Slice::of(op).verify(op.operand(0).ty(), op.result(0).ty()))
        .traits(Traits::MAY_TRAP)
        .pure()
        .bufferizes(on_buffers::extract_slice);

    /// Gives a tensor with a box of its elements replaced.
    InsertSlice = "tensor.insert_slice" {
        operands {
            source: one(TENSOR), dest: one(TENSOR), offsets: many(INDEX), sizes: many(INDEX), strides: many(INDEX),
        }
        results { result: one(TENSOR) }
        properties {
            static_offsets: required(DENSE_I64S) as &'static [i64],
            static_sizes: required(DENSE_I64S) as &'static [i64],
            static_strides: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| insertion(op).same_type(&["dest", "result"]).result_name("inserted_slice").pure()
        .bufferizes(on_buffers::insert_slice);

    /// Puts one iteration's box of elements into the tensor that a parallel loop builds.
    ParallelInsertSlice = "tensor.parallel_insert_slice" {
        operands {
            source: one(TENSOR), dest: one(TENSOR), offsets: many(INDEX), sizes: many(INDEX), strides: many(INDEX),
        }
        properties {
            static_offsets: required(DENSE_I64S) as &'static [i64],
            static_sizes: required(DENSE_I64S) as &'static [i64],
            static_strides: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| insertion(op)
        .inside(&["scf.forall.in_parallel"])
        // It touches no buffer and has no result, but the loop's result depends on it.
        .observable().unordered();
}

fn insertion(op: Declaration) -> Declaration {
    op.directive(DYNAMIC_INDEX_LIST)
        .format(format!("$source `into` $dest {LISTS} attr-dict `:` type($source) `into` type($dest)"))
        .verify(|op| Slice::of(op).verify(op.operand(1).ty(), op.operand(0).ty()))
        .traits(Traits::MAY_TRAP)
}
