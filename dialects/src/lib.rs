//! MLIR's core dialects for Tenure. They use nothing of `tenure-core` that an outside author can't.

pub mod affine;
pub mod arith;
pub mod r#async;
pub mod bufferization;
pub mod cf;
mod common;
pub mod complex;
pub mod dlti;
mod families;
pub mod func;
pub mod gpu;
pub mod index;
pub mod linalg;
pub mod llvm;
pub mod math;
pub mod memref;
pub mod ml_program;
pub mod omp;
pub mod scf;
pub mod tensor;
pub mod ub;
pub mod vector;

use tenure_core::define::Registry;

/// A registry with every dialect of this crate.
pub fn registry() -> Registry {
    let dialects = [
        affine::dialect,
        arith::dialect,
        r#async::dialect,
        bufferization::dialect,
        cf::dialect,
        complex::dialect,
        dlti::dialect,
        func::dialect,
        gpu::dialect,
        index::dialect,
        linalg::dialect,
        llvm::dialect,
        math::dialect,
        memref::dialect,
        ml_program::dialect,
        omp::dialect,
        scf::dialect,
        tensor::dialect,
        ub::dialect,
        vector::dialect,
    ];
    dialects.into_iter().fold(Registry::new(), |registry, dialect| registry.with(dialect()))
}
