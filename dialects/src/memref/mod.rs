//! The `memref` dialect: allocating buffers, viewing them, and reading and writing their elements.

mod access;
mod allocation;
mod builder;
mod casts;
mod dma;
mod execute;
mod globals;
pub(crate) mod layout;
mod metadata;
mod rank_reduction;
pub(crate) mod simplify;
pub(crate) mod slots;
mod views;

pub use access::{AtomicRmw, AtomicYield, CopyOp, GenericAtomicRmw, Load, Prefetch, Store};
pub(crate) use allocation::verify_allocation;
pub use allocation::{Alloc, Alloca, AllocaScope, AllocaScopeReturn, Dealloc, Realloc};
pub(crate) use casts::can_cast;
pub use casts::{AssumeAlignment, Cast, DistinctObjects, MemorySpaceCast, ReinterpretCast, View};
pub use dma::{DmaStart, DmaWait};
pub(crate) use execute::check_promise;
pub(crate) use globals::VISIBILITY;
pub use globals::{GetGlobal, GlobalOp};
pub use metadata::{Dim, ExtractAlignedPointerAsIndex, ExtractStridedMetadata, Rank};
use tenure_core::prelude::*;
pub use views::{CollapseShape, ExpandShape, Reshape, Subview, Transpose};

/// What makes the dialect's ops for the other dialects.
pub(crate) static BUILDER: &dyn BufferBuilder = &builder::MemRefBuilder;

/// The dialect.
pub fn dialect() -> Dialect {
    [access::OPS, allocation::OPS, casts::OPS, dma::OPS, globals::OPS, metadata::OPS, views::OPS]
        .into_iter()
        .fold(Dialect::new("memref").executes(execute::find), Dialect::ops)
        .builder::<dyn BufferBuilder>(&builder::MemRefBuilder)
        .builder::<dyn ElementBuilder>(&builder::MemRefBuilder)
        .builder::<dyn GlobalBuilder>(&builder::MemRefBuilder)
}

/// A ranked memref whose layout comes down to strides and an offset.
const STRIDED: TypeRule = TypeRule::new("strided memref of any type values", |ty| {
    ty.as_memref().is_some_and(|memref| memref.layout.is_none() || memref.presumed_strides_and_offset().is_some())
});

/// The type of a value that is declared to be a ranked memref.
fn ranked(value: ValueRef<'_>) -> &'static MemRefType {
    value.ty().as_memref().expect("the op's type rules are verified")
}

fn verify_same_space(source: Type, result: Type) -> Verdict {
    ensure!(
        source.memory_space() == result.memory_space(),
        "different memory spaces specified for source type '{source}' and result type '{result}'"
    );
    Ok(())
}

fn verify_identity_layout(ty: Type) -> Verdict {
    ensure!(ty.as_memref().is_none_or(layout::is_identity), "requires the identity layout, but got '{ty}'");
    Ok(())
}
