//! What the `index` ops compute, where an index has 64 bits.

use tenure_core::exec::Kernel;
use tenure_core::prelude::*;

use super::Cmp;
use crate::arith::kernels::{self, width_of};

pub(super) fn kernel(op: OpRef<'_>, _: usize) -> Option<Kernel> {
    match op.name().strip_prefix("index.")? {
        "sizeof" => Some(Kernel::new(|_, _, _| Ok(64))),
        name @ ("casts" | "castu") => {
            Some(kernels::resize(width_of(op.operand(0))?, width_of(op.result(0))?, name == "casts"))
        }
        "cmp" => Some(kernels::compare_integers(Cmp::wrap(op).predicate(), 64)),
        // Each of the others is the `arith` op whose name has one more letter.
        name => kernels::binary_op(&format!("{name}i"), Type::INDEX),
    }
}
