//! Puts each function in its simplest form, with the folds and patterns that its ops declare.
//!
//! ```mlir
//! %n = arith.addi %c2, %c2 : index                =>    %a = memref.alloc() : memref<4xf32>
//! %a = memref.alloc(%n) : memref<?xf32>                 memref.store %x, %a[%i] : memref<4xf32>
//! scf.if %true {
//!   memref.store %x, %a[%i] : memref<?xf32>
//! }
//! ```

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
