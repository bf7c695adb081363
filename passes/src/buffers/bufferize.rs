//! Turns tensors into buffers, in the way that each op's dialect says.
//!
//! ```mlir
//! %e = tensor.empty()                           %a = memref.alloc()
//! %a = linalg.exp ins(%x) outs(%e)       =>     linalg.exp ins(%x) outs(%a)
//! %b = tensor.insert %v into %x[%i]             %b = memref.alloc()
//!                                               memref.copy %x, %b
//!                                               memref.store %v, %b[%i]
//! ```
//!
//! - Structured ops, `linalg.softmax`, and vector transfers, gathers and scatters, also under `vector.mask`, stay the
//!   same op.
//! - `linalg.pack` and `unpack`, `arith` and `math` ops, and `tensor.generate`, `gather`, `scatter` and `bitcast`
//!   become a `linalg.generic`.
//! - `tensor.extract_slice`, `cast` and the reshapes become a view; of a copy, if the layout allows none.
//! - `tensor.pad`, `concat`, `insert_slice`, `splat` and `from_elements` become fills, copies into slices, and stores.
//!   None needs MLIR's run-time library.
//! - Equal constants share a global.
//! - What control flow carries has the identity layout, and a loop's is an allocation of its own.
//! - `scf.forall` writes its shared tensors in place if each iteration reads only the slice that it replaces.
//! - An op that stays on tensors gets its operands through `to_tensor`, and its results are read through
//!   `to_buffer read_only`.

use tenure_core::bufferize::bufferize;
use tenure_core::ir::Rewriter;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

/// `--bufferize`.
pub static INFO: PassInfo = PassInfo {
    name: "bufferize",
    summary: "Turn tensors into buffers, in functions and their signatures",
    scope: Scope::Modules,
    options: &[PassOption { name: "fuse", default: "false", help: "Compute elementwise ops inside their only reader" }],
    create: |options| Ok(Box::new(Bufferize { fuses: options.get("fuse")? })),
};

pub(crate) struct Bufferize {
    pub fuses: bool,
}

impl Pass for Bufferize {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let outcome = bufferize(module, context.builders(), self.fuses);
        context.count("ops-fused", outcome.fused);
        context.count("ops-bufferized", outcome.ops);
        context.count("tensors-copied", outcome.copies);
        context.count("ops-left-on-tensors", outcome.kept);
        outcome.warnings.into_iter().for_each(|warning| context.emit(warning));
        Ok(())
    }
}
