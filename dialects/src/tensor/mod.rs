//! The `tensor` dialect: making tensors, and taking them apart. Tensors are values, so no op here touches memory.

mod bufferize;
mod creation;
mod elements;
mod execute;
mod shape;
mod slices;

pub(crate) use bufferize::views::copy_to_slice;
pub use creation::{Concat, Empty, FromElements, Generate, Pad, Splat, Yield};
pub use elements::{Extract, Gather, Insert, Scatter};
pub(crate) use execute::put_slice;
pub use shape::{Bitcast, Cast, CollapseShape, Dim, ExpandShape, Rank, Reshape};
pub use slices::{ExtractSlice, InsertSlice, ParallelInsertSlice};
use tenure_core::prelude::*;

/// The dialect.
pub fn dialect() -> Dialect {
    [creation::OPS, elements::OPS, shape::OPS, slices::OPS]
        .into_iter()
        .fold(Dialect::new("tensor").executes(execute::find), Dialect::ops)
}
