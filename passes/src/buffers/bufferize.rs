//! Turns tensors into buffers, in the way that each op's dialect says.
//!
//! ```mlir
//! %e = tensor.empty()                           %a = memref.alloc()
//! %a = linalg.exp ins(%x) outs(%e)       =>     linalg.exp ins(%x) outs(%a)
//! %b = tensor.insert %v into %x[%i]             %b = memref.alloc()
//!                                               memref.copy %x, %b
//!                                               memref.store %v, %b[%i]
//! ```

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
