//! An interface of the dialect's own.

use tenure_core::prelude::*;
use tenure_dialects::memref::CopyOp;

/// How many bytes an op moves, if its types tell.
pub struct TransferSize(pub fn(OpRef<'_>) -> Option<u64>);

pub(crate) fn attach_to_builtin_ops(dialect: Dialect) -> Dialect {
    dialect.attach(CopyOp::def(), TransferSize(|op| CopyOp::wrap(op).source().ty().byte_size()))
}
