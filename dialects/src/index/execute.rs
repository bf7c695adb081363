//! What the `index` ops compute.

use tenure_core::exec::Kernel;
use tenure_core::prelude::*;

use super::Cmp;
use crate::arith::index_width::Widths;
use crate::arith::kernels::{self, Promises};

pub(super) fn kernel(op: OpRef<'_>, _: usize, widths: Widths) -> Option<Kernel> {
    match op.name().strip_prefix("index.")? {
        "sizeof" => Some(Kernel::new(move |_, _, _| Ok(widths.index.into()))),
        name @ ("casts" | "castu") => {
            Some(kernels::resize(widths.of(op.operand(0))?, widths.of(op.result(0))?, name == "casts"))
        }
        "cmp" => Some(kernels::compare_integers(Cmp::wrap(op).predicate(), widths.index)),
        // Each of the others is the `arith` op whose name has one more letter.
        name => kernels::integer_op(&format!("{name}i"), widths.index, Promises::default()),
    }
}
