//! A program whose arenas outlast its calls is meant to run with no allocator and no run-time library.

use tenure_core::interfaces::StructuredBuilder;
use tenure_core::ir::{Body, Diagnostic, OpRef, Rewriter, Severity};
use tenure_core::memory::{Obstacle, avoid_runtime_call};
use tenure_core::pass::PassContext;

use super::layout::Layout;
use super::options::Storage;

/// Warns of the first buffer of `function` that `layout` leaves on the heap.
pub(super) fn warn_of_heap(function: &Body, layout: &Layout, storage: Storage, context: &PassContext<'_>) {
    let Some((allocation, obstacle)) = layout.first_on_heap else { return };
    let why = obstacle.describe(|op| format!("'{}'", function.op(op).name()));
    let advice = if obstacle == Obstacle::Returned { "; try --optimize-memory=results=arguments" } else { "" };
    let message = format!("this buffer stays on the heap in spite of arena={}: {why}{advice}", storage.name());
    context.emit(Diagnostic::new(Severity::Warning, function.op(allocation).location(), message));
}

/// Makes loops of the copies in `module` that would call a library, and warns of the first that stays in each function.
pub(super) fn avoid_library(module: &mut Rewriter<'_>, context: &PassContext<'_>) {
    // The pipeline of a module without nests may have no pass that lowers one.
    let has_nests = module.nested_bodies().any(|body| body.root().walk().any(|op| op.def().is_structured()));
    let nests = context.builder::<dyn StructuredBuilder>().filter(|_| has_nests);
    for link in module.links().filter(|op| op.is_defined_function()).map(OpRef::id).collect::<Vec<_>>() {
        let mut function = module.nested(link).expect("a definition has a body");
        let calls = function.root().walk().filter(|op| op.calls_runtime_with(op.operands().types()));
        let mut calls: Vec<_> = calls.map(OpRef::id).collect();
        calls.retain(|&op| !nests.is_some_and(|nests| avoid_runtime_call(&mut function, nests, op)));
        if let Some(&op) = calls.first() {
            let why = if has_nests { "it is unranked, or not of scalars" } else { "the module has no structured op" };
            let message = format!("this copy needs MLIR's run-time library, and can't become loops: {why}");
            context.emit(Diagnostic::new(Severity::Warning, function.op(op).location(), message));
        }
    }
}
