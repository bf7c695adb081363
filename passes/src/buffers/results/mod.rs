//! Has callers supply the memory of a function's results.
//!
//! ```mlir
//! func.func private @f() -> memref<4xf32> {        func.func private @f(%out: memref<4xf32>) {
//!   ...                                              ...
//!   return %a                                =>      memref.copy %a, %out
//! }                                                }
//! %b = call @f()                                   %b = memref.alloc()
//!                                                  call @f(%b)
//! ```
//!
//! Two policies make a plan for each function. That of this pass is upstream's, which runs before
//! anything is freed. That of `--optimize-memory`, in `convention`, also frees what is no longer returned.

mod convention;
mod rewrite;

use tenure_core::interfaces::BufferBuilder;
use tenure_core::ir::{Attr, Body, Diagnostic, Ident, OpRef, Rewriter, ValueRef};
use tenure_core::memory::CallGraph;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

pub(super) use self::convention::{Convention, RESULTS};
use self::rewrite::{Home, Passed, Plan, Signatures, exits};

/// `--buffer-results-to-out-params`.
pub static INFO: PassInfo = PassInfo {
    name: "buffer-results-to-out-params",
    summary: "Turn the buffers that functions return into last arguments, as mlir-opt does",
    scope: Scope::Modules,
    options: &[
        PassOption { name: "add-result-attr", default: "false", help: "Mark the new arguments 'bufferize.result'" },
        PassOption {
            name: "hoist-static-allocs",
            default: "false",
            help: "Replace a returned allocation of static size with the argument, rather than copy it",
        },
        PassOption {
            name: "hoist-dynamic-allocs",
            default: "false",
            help: "Do so too for one whose dynamic sizes are arguments",
        },
        PassOption { name: "modify-public-functions", default: "false", help: "Change public functions too" },
    ],
    create: |options| {
        Ok(Box::new(ResultsToOutParams {
            marks: options.get("add-result-attr")?,
            hoists_static: options.get("hoist-static-allocs")?,
            hoists_dynamic: options.get("hoist-dynamic-allocs")?,
            changes_public: options.get("modify-public-functions")?,
        }))
    },
};

#[allow(clippy::struct_excessive_bools, reason = "they are upstream's options")]
struct ResultsToOutParams {
    marks: bool,
    hoists_static: bool,
    hoists_dynamic: bool,
    changes_public: bool,
}

impl Pass for ResultsToOutParams {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let Some(builder) = context.builder::<dyn BufferBuilder>() else { return Ok(()) };
        let graph = CallGraph::new(module);
        let mut signatures = Signatures::new(module, &graph, builder);
        let functions = graph.functions.iter().filter_map(|&link| module.op(link).nested_body()).enumerate();
        let chosen = functions.filter(|(_, function)| self.changes_public || function.root().is_private());
        let plans = chosen.map(|(node, function)| self.plan(function, builder).map(|plan| (node, plan)));
        let plans = plans.collect::<Result<_, _>>()?;
        signatures.change_all(module, plans)?;
        context.count("results-made-arguments", signatures.count());
        Ok(())
    }
}

impl ResultsToOutParams {
    fn plan(&self, function: &Body, builder: &dyn BufferBuilder) -> Result<Plan, Box<Diagnostic>> {
        let (root, mut plan) = (function.root(), Plan::default());
        let Some(signature) = root.signature().filter(|it| it.results.iter().any(|ty| ty.as_memref().is_some())) else {
            return Ok(plan);
        };
        let exits = exits(root)?;
        for (position, &ty) in signature.results.iter().enumerate().filter(|(_, ty)| ty.as_memref().is_some()) {
            let own = root.property("res_attrs").and_then(Attr::as_array).and_then(|all| all[position].as_dictionary());
            let mark = self.marks.then(|| (Ident::new("bufferize.result"), Attr::UNIT));
            let attributes = Attr::dictionary(own.unwrap_or_default().iter().copied().chain(mark));
            let value = exits.first().map(|exit| exit.operand(position));
            let is_only_one = |value: &ValueRef<'_>| exits.iter().all(|exit| exit.operand(position) == *value);
            let sizes = value.filter(is_only_one).and_then(|value| self.sizes_if_hoisted(value, builder));
            let (replaces_allocation, sizes) = (sizes.is_some(), sizes.unwrap_or_default());
            plan.results.push(Passed { position, home: Home::New { ty, attributes, sizes, replaces_allocation } });
        }
        Ok(plan)
    }

    /// The positions of the arguments that are the dynamic sizes of `value`, if its allocation is to go to the callers.
    fn sizes_if_hoisted(&self, value: ValueRef<'_>, builder: &dyn BufferBuilder) -> Option<Vec<usize>> {
        let entry = value.body().root().region(0).entry();
        let allocation = value.defining_op().filter(|&op| builder.can_free(op) && op.block() == entry)?;
        let is_wanted = if allocation.operands().is_empty() { self.hoists_static } else { self.hoists_dynamic };
        let is_freed = value.users().any(|user: OpRef<'_>| user.plain_free().is_some());
        let sizes = allocation.operands().map(|size| (size.argument_of() == entry).then(|| size.index()));
        (is_wanted && !is_freed).then(|| sizes.collect())?
    }
}
