//! Marks the private globals that nothing writes as constant.
//!
//! ```mlir
//! memref.global "private" @table : memref<2xi32> = dense<[1, 2]>
//!     =>  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
//! ```
//!
//! The pass follows the global's buffer through views, selects, regions and calls. The global stays mutable if:
//!
//! - it is not private, has no initial value, or has a discardable attribute;
//! - any alias of it is written or freed, in the function that takes its address or in a callee;
//! - that function returns it, stores it, takes its pointer, or gives it to an unknown op or an external function;
//! - any other op or attribute names it, the text of an unknown dialect's attribute included.

use tenure_core::ir::Rewriter;
use tenure_core::memory::can_mark_constant;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

/// `--mark-constant-globals`.
pub static INFO: PassInfo = PassInfo {
    name: "mark-constant-globals",
    summary: "Mark private globals that nothing writes as constant",
    scope: Scope::Modules,
    options: &[],
    create: |_| Ok(Box::new(MarkConstantGlobals)),
};

pub(crate) struct MarkConstantGlobals;

impl Pass for MarkConstantGlobals {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let unwritten: Vec<_> = can_mark_constant(module).into_iter().flatten().collect();
        context.count("globals-marked", unwritten.len());
        unwritten.into_iter().for_each(|global| global.apply(module));
        Ok(())
    }
}
