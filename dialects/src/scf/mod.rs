//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod branches;
mod bufferize;
mod builder;
mod execute;
mod loops;
mod nests;
mod parallel;
mod simplify;

pub use branches::{ExecuteRegion, If, IndexSwitch, Yield};
pub use loops::{Condition, For, While};
pub use parallel::{Forall, InParallel, Parallel, Reduce, ReduceReturn};
use tenure_core::define::Dialect;
use tenure_core::interfaces::{ConditionalBuilder, LoopBuilder};

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("scf")
        .executes(execute::find)
        .builder::<dyn LoopBuilder>(&builder::ScfBuilder)
        .builder::<dyn ConditionalBuilder>(&builder::ScfBuilder)
        .builder::<dyn tenure_core::interfaces::NestStyle>(&nests::ScfStyle)
        .ops(branches::OPS)
        .ops(loops::OPS)
        .ops(parallel::OPS)
}
