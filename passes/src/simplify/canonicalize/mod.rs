//! Puts each function in its simplest form, with the folds and patterns that its ops declare.
//!
//! ```mlir
//! %n = arith.addi %c2, %c2 : index                =>    %a = memref.alloc() : memref<4xf32>
//! %a = memref.alloc(%n) : memref<?xf32>                 memref.store %x, %a[%i] : memref<4xf32>
//! scf.if %true {
//!   memref.store %x, %a[%i] : memref<?xf32>
//! }
//! ```
//!
//! - **Constants.** Ops on constants are evaluated by the interpreter's kernels. Each constant stands once, at the
//!   start of the function. *Left alone:* poison, undefined behaviour, NaN results, functions such as `math.sin` that
//!   libraries round differently, integers wider than 64 bits, lists of more than 256 numbers that are not splats.
//! - **Identities.** `x + 0`, `x * 1`, `x - x`, `(x + y) - y`, `(x + 1) + 2` and the like on integers; `x + -0.0`,
//!   `x * 1.0`; casts that undo each other; known selects and comparisons. *Left alone:* `x + 0.0`, `x * 0.0`, `x - x`
//!   and any reassociation on floats, whatever the `fastmath` flags.
//! - **Operand order.** A constant moves to the right of a commutative op. So does a splat or a buffer filled with a
//!   constant, among the inputs of a structured op. *Left alone:* NaN constants; `maxnumf` and `minnumf`.
//! - **Dead code.** Unused ops that at most read or allocate, buffers that are only freed, dead block arguments,
//!   results and carried values, unreachable blocks. *Left alone:* loops that may not end.
//! - **Control flow.** Branches, switches and `if`s on constants; loops of no trip or one; blocks that only jump; a
//!   block with one way in; carried values that never change. *Left alone:* a loop or scope whose end releases a stack
//!   buffer, the shape of an unranked memref, or a vector that its lowering spills; a block whose address may be taken.
//! - **Sizes.** `dim` and `rank` that a type or an allocation tells. Constant sizes, offsets and strides move into the
//!   types of allocations and subviews, with a cast back for users that need the old type. *Left alone:* numbers that
//!   would make the op invalid, such as a negative size in code that never runs.
//! - **Views.** Chains of subviews, reshapes, transposes or casts merge, and identity views go. Loads, stores, copies,
//!   frees and structured ops look through casts that only forget. *Left alone:* subviews of a subview with dynamic
//!   strides; subviews that would merge into one whose dropped dimensions LLVM 22 mistakes; casts of an unranked
//!   memref, whose shape lies on the stack.
//! - **Affine.** `apply`, `min` and `max` take in constants and the maps of `apply` operands. *Left alone:* maps of
//!   more than 32 nodes.
//!
//! An op that a pattern rebuilds keeps its discardable attributes. In a function that makes tensors of buffers or
//! buffers of tensors, identities on tensors stay, because `t + 0` is a snapshot and `t` may not be.
//!
//! A symbol of an `affine.apply` that turns out to follow a loop's counter becomes a dimension. If the map multiplies
//! or divides by it, the op becomes an `affine.min` with that one result. This happens after every pass. An unreachable
//! block whose address may be taken stays, with the blocks that it needs.

mod fills;

use std::str::FromStr;

use tenure_core::ir::Rewriter;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassOptions, PassResult, PipelineError, Scope};
use tenure_core::rewrite::{GreedyOptions, simplify_greedily};

/// `--canonicalize`.
pub static INFO: PassInfo = PassInfo {
    name: "canonicalize",
    summary: "Fold constants, simplify control flow and views, and erase dead code",
    scope: Scope::Functions,
    options: &[
        PassOption { name: "max-iterations", default: "10", help: "The most rounds over a function; -1 for no limit" },
        PassOption {
            name: "region-simplify",
            default: "normal",
            help: "'disabled' keeps blocks, their arguments and ops with regions; 'aggressive' equals 'normal'",
        },
        PassOption {
            name: "test-convergence",
            default: "false",
            help: "Fail if the last round still changes something",
        },
        PassOption { name: "top-down", default: "true", help: "Accepted for mlir-opt's sake; the order is top-down" },
        PassOption { name: "max-num-rewrites", default: "-1", help: "Accepted for mlir-opt's sake, if it is -1" },
        PassOption { name: "disable-patterns", default: "", help: "Accepted for mlir-opt's sake, if it is empty" },
        PassOption { name: "enable-patterns", default: "", help: "Accepted for mlir-opt's sake, if it is empty" },
    ],
    create: |options| Ok(Box::new(Canonicalize::from_options(options)?)),
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Canonicalize {
    options: GreedyOptions,
    must_converge: bool,
}

struct RegionSimplify(bool);

impl FromStr for RegionSimplify {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "disabled" => Ok(Self(false)),
            "normal" | "aggressive" => Ok(Self(true)),
            _ => Err("expected 'disabled', 'normal' or 'aggressive'"),
        }
    }
}

impl Canonicalize {
    /// One round, which follows up its own changes but doesn't look at every op again.
    pub const ONCE: Self = Self { options: GreedyOptions { rounds: 1, simplify_regions: true }, must_converge: false };

    fn from_options(options: &PassOptions) -> Result<Self, PipelineError> {
        options.get::<bool>("top-down")?;
        options.require("max-num-rewrites", "-1", "only the rounds can be limited, with max-iterations")?;
        for filter in ["disable-patterns", "enable-patterns"] {
            options.require(filter, "", "patterns have no labels here")?;
        }
        let rounds = usize::try_from(options.get::<i64>("max-iterations")?).unwrap_or(usize::MAX);
        let RegionSimplify(simplify_regions) = options.get("region-simplify")?;
        Ok(Self {
            options: GreedyOptions { rounds, simplify_regions },
            must_converge: options.get("test-convergence")?,
        })
    }
}

impl Pass for Canonicalize {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let done = simplify_greedily(function, context.builders(), self.options);
        context.count("ops-folded", done.folded);
        context.count("patterns-applied", done.rewritten);
        context.count("ops-erased", done.erased.ops);
        context.count("values-erased", done.erased.values);
        context.count("blocks-erased", done.erased.blocks);
        context.count("fills-moved-right", fills::move_right(function, context));
        if self.must_converge && !done.converged {
            let message = format!("still changes after {} rounds of canonicalization", self.options.rounds);
            return Err(function.root().error(message).into());
        }
        Ok(())
    }
}
