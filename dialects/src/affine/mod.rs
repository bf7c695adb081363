//! The `affine` dialect: loops, conditions and memory accesses whose indices are affine maps of values.

mod access;
mod builder;
mod control;
mod dma;
mod execute;
mod index;
mod maps;
mod nests;
mod parallel;
mod roles;
mod simplify;

pub(crate) use access::Access;
pub use access::{Load, Prefetch, Store, VectorLoad, VectorStore};
pub use control::{For, If, Yield};
pub use dma::{DmaStart, DmaWait};
pub use index::{Apply, DelinearizeIndex, LinearizeIndex, Max, Min};
pub(crate) use maps::AppliedMap;
pub use parallel::Parallel;
pub use roles::{Role, Roles};
use tenure_core::define::Dialect;

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("affine")
        .executes(execute::find)
        .builder::<dyn tenure_core::interfaces::IndexBuilder>(&builder::AffineBuilder)
        .builder::<dyn tenure_core::interfaces::NestStyle>(&nests::AffineStyle)
        .ops(access::OPS)
        .ops(control::OPS)
        .ops(dma::OPS)
        .ops(index::OPS)
        .ops(parallel::OPS)
}
