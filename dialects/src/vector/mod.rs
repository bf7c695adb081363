//! The `vector` dialect: values of many lanes, and moving them to and from memory.

mod contraction;
mod elements;
mod execute;
mod footprint;
mod kind;
mod load_store;
mod masks;
mod moves;
mod print;
mod reduction;
mod reshape;
mod shapes;
mod slices;
mod transfer;

use tenure_core::prelude::*;

pub use self::contraction::{Contract, Fma, ITERATOR_TYPE, OuterProduct};
pub use self::elements::{Extract, FromElements, Insert, Step, ToElements, VScale};
pub use self::kind::{CombiningKind, KIND};
pub use self::load_store::{
    CompressStore, ExpandLoad, Gather, Load, MaskedLoad, MaskedStore, Scatter, Store, TypeCast,
};
pub(crate) use self::masks::enclosing_mask;
pub use self::masks::{ConstantMask, CreateMask, Mask, Yield};
pub use self::print::{PUNCTUATION, Print};
pub use self::reduction::{MultiReduction, Reduction, Scan};
pub use self::reshape::{BitCast, Broadcast, Deinterleave, Interleave, ShapeCast, Shuffle, Transpose};
pub use self::slices::{ExtractStridedSlice, InsertStridedSlice, ScalableExtract, ScalableInsert};
pub(crate) use self::transfer::Transfer;
pub use self::transfer::{TransferRead, TransferWrite};

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("vector")
        .executes(execute::find)
        .computes(execute::kernel)
        .builder::<dyn tenure_core::interfaces::LaneBuilder>(&moves::VectorBuilder)
        .attr(&KIND)
        .attr(&ITERATOR_TYPE)
        .attr(&PUNCTUATION)
        .ops(contraction::OPS)
        .ops(elements::OPS)
        .ops(load_store::OPS)
        .ops(masks::OPS)
        .ops(print::OPS)
        .ops(reduction::OPS)
        .ops(reshape::OPS)
        .ops(slices::OPS)
        .ops(transfer::OPS)
}

fn fastmath_since_24(op: Declaration) -> Declaration {
    op.property_since_24("fastmath", Presence::Default(crate::arith::FASTMATH.attr(0)), crate::arith::FASTMATH_FLAGS)
}
