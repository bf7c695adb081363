//! Says directly what an exporter says by a detour because sizes are dynamic, so that the other passes see the same
//! program as for static ones.
//!
//! ```mlir
//! %n = memref.dim %x, %c0                          %n = memref.dim %x, %c0
//! %m = arith.divsi (%n * 96), %c96
//! cf.assert (%n == %m)                       =>
//! store %m, %c4 and %c24 in %sizes
//! %v = memref.reshape %x(%sizes)                   %v = memref.expand_shape %x output_shape [%n, 4, 24]
//! ```
//!
//! - Several computations of one size become one value.
//! - A `memref.reshape` becomes `collapse_shape` and `expand_shape`, unless one group has two dynamic sizes, on which
//!   LLVM 22 crashes.
//! - A broadcast written as a load with `select(n == 1, 0, i)` becomes an input of the op, where the sizes are equal.
//! - An assertion on sizes goes if it must hold. Else it moves to the entry, if nothing before it can be seen from
//!   outside.

use tenure_core::interfaces::StructuredBuilder;
use tenure_core::ir::{Body, Rewriter};
use tenure_core::memory::{LiveIntervals, assert_max_shapes, can_make_inputs, hoist_shape_assertions, simplify_sizes};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use super::canonicalize::Canonicalize;
use super::cse::Cse;

/// `--simplify-shapes`.
pub static INFO: PassInfo = PassInfo {
    name: "simplify-shapes",
    summary: "Give equal dynamic sizes one value, and see through the reshapes, broadcasts and checks that use them",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(SimplifyShapes)),
};

pub(crate) struct SimplifyShapes;

/// Whether any argument or result in `function` is a memref with a dynamic size.
pub(crate) fn has_dynamic_shapes(function: &Body) -> bool {
    let mut values = function.root().region(0).arguments().chain(function.root().walk().flat_map(|op| op.results()));
    values.any(|value| value.ty().is_memref() && !value.ty().has_static_shape())
}

impl Pass for SimplifyShapes {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        if !has_dynamic_shapes(function) {
            return Ok(());
        }
        assert_max_shapes(function, context.builders());
        simplify(function, context)?;
        let live = context.analysis::<LiveIntervals>(function);
        let hoisted = hoist_shape_assertions(function, &live);
        if hoisted > 0 {
            simplify(function, context)?;
        }
        let (live, mut loads) = (context.analysis::<LiveIntervals>(function), 0);
        if let Some(builder) = context.builder::<dyn StructuredBuilder>() {
            let permits: Vec<_> = function.root().walk().filter_map(|op| can_make_inputs(op, &live).ok()).collect();
            loads = permits.into_iter().map(|permit| permit.apply(function, builder)).sum();
        }
        context.count("assertions-hoisted", hoisted);
        context.count("loads-made-inputs", loads);
        if loads > 0 { Canonicalize::default().run_on_function(function, context) } else { Ok(()) }
    }
}

fn simplify(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
    let done = simplify_sizes(function, context.builders());
    context.count("sizes-simplified", done.values);
    context.count("reshapes-made-plain", done.reshapes);
    Canonicalize::default().run_on_function(function, context)?;
    Cse.run_on_function(function, context)
}
