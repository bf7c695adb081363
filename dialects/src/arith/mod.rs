//! The `arith` dialect: arithmetic, comparisons and casts on scalars, and lane by lane on vectors and tensors.

mod attributes;
mod builder;
mod casts;
mod choice;
mod constant;
mod execute;
mod floats;
pub(crate) mod index_width;
mod integers;
pub(crate) mod kernels;
pub(crate) mod lanes;
pub(crate) mod laws;

use tenure_core::prelude::*;

pub use self::attributes::*;
pub(crate) use self::casts::verify_index_cast;
pub use self::casts::{Bitcast, ExtF, ExtSI, ExtUI, FPToSI, FPToUI, IndexCast, IndexCastUI, SIToFP, ScalingExtF};
pub use self::casts::{ConvertF, ScalingTruncF, TruncF, TruncI, UIToFP};
pub use self::choice::{CmpF, CmpI, Select};
pub use self::constant::Constant;
pub use self::floats::{AddF, DivF, MaxNumF, MaximumF, MinNumF, MinimumF, MulF, NegF, RemF, SubF};
pub use self::floats::{FlushDenormals, MaximumNumF, MinimumNumF};
pub use self::integers::{AddI, AddUIExtended, AndI, CeilDivSI, CeilDivUI, DivSI, DivUI, FloorDivSI, MaxSI, MaxUI};
pub use self::integers::{MinSI, MinUI, MulI, MulSIExtended, MulUIExtended, OrI, RemSI, RemUI, ShLI, ShRSI, ShRUI};
pub use self::integers::{SubI, SubUIExtended, XOrI};

/// The dialect.
pub fn dialect() -> Dialect {
    let dialect = Dialect::new("arith")
        .executes(execute::find)
        .computes(|op, position| index_width::kernel(op, position, execute::kernel))
        .builder::<dyn ConstantBuilder>(&constant::ArithConstants)
        .builder::<dyn LogicBuilder>(&builder::Logic)
        .attr(&FASTMATH.item)
        .attr(&OVERFLOW.item);
    [constant::OPS, integers::OPS, floats::OPS, casts::OPS, choice::OPS].into_iter().fold(dialect, Dialect::ops)
}
