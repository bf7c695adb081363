//! Records on each function the size of its largest transfer.

use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};
use tenure_core::prelude::*;

use crate::transfer_size::TransferSize;

/// `--record-largest-transfer`.
pub static INFO: PassInfo = PassInfo {
    name: "record-largest-transfer",
    summary: "Record on each function the size of its largest transfer",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(RecordLargestTransfer)),
};

struct RecordLargestTransfer;

impl Pass for RecordLargestTransfer {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let mut largest = 0;
        for op in function.root().walk() {
            if let Some(TransferSize(size_of)) = op.interface() {
                let size = size_of(op).and_then(|bytes| i64::try_from(bytes).ok());
                largest = largest.max(size.ok_or_else(|| op.error("moves an unknown number of bytes"))?);
                context.count("transfers", 1);
            }
        }
        function.set_attr(function.root().id(), "dma.largest_transfer", Attr::i64(largest));
        Ok(())
    }
}
