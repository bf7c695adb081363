//! Ops that combine the lanes of one vector.

use tenure_core::prelude::*;

use super::kind::{CombiningKind, KIND};
use super::masks::maskable;
use super::shapes::{Dims, ND_VECTOR, dims, expect_type, same_element, sizes, typed, vector_or_scalar};
use crate::arith::FASTMATH;

ops! {
    /// Combines the lanes of a row, and an accumulator if there is one, into a scalar.
    Reduction = "vector.reduction" {
        operands { vector: one(VECTOR), acc: optional(ANY) }
        results { dest: one(ANY) }
        properties {
            kind: required(AttrRule::item(&KIND)) as CombiningKind,
            fastmath: default(AttrRule::item(&FASTMATH), FASTMATH.attr(0)),
        }
    } => |op| op
        .format(
            "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)",
        )
        .same_type(&["dest", "acc"])
        .with(same_element("vector", "dest"))
        .verify(typed!(Reduction::check))
        .with(maskable(|op| Some(dims(op.operand(0).ty()))));

    /// Combines the lanes along some dimensions with an accumulator.
    MultiReduction = "vector.multi_reduction" {
        operands { source: one(ND_VECTOR), acc: one(ANY) }
        results { dest: one(ANY) }
        properties {
            kind: required(AttrRule::item(&KIND)) as CombiningKind,
            reduction_dims: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| op
        .with(super::fastmath_since_24)
        .format(
            "$kind `,` $source `,` $acc (`fastmath` `` $fastmath^)? attr-dict $reduction_dims
             `:` type($source) `to` type($dest)",
        )
        .same_type(&["dest", "acc"])
        .verify(typed!(MultiReduction::check))
        .with(maskable(|op| Some(dims(op.operand(0).ty()))));

    /// Gives the running combination along one dimension, and its last value.
    Scan = "vector.scan" {
        operands { source: one(ND_VECTOR), initial_value: one(VECTOR) }
        results { dest: one(ND_VECTOR), accumulated_value: one(VECTOR) }
        properties {
            kind: required(AttrRule::item(&KIND)) as CombiningKind,
            reduction_dim: required(I64) as i64,
            inclusive: required(BOOL) as bool,
        }
    } => |op| op
        .format(
            "$kind `,` $source `,` $initial_value
             since-24(`reduction_dim` `=` $reduction_dim `,` `inclusive` `=` $inclusive) attr-dict
             `:` type($source) `,` type($initial_value)",
        )
        .same_type(&["source", "dest"])
        .same_type(&["initial_value", "accumulated_value"])
        .verify(typed!(Scan::check))
        .named_results()
        .pure();
}

/// The dimensions of `source` whose positions are not among `reduced`.
fn remaining(source: Type, reduced: &[i64]) -> Dims {
    (0..).zip(dims(source)).filter(|(position, _)| !reduced.contains(position)).map(|(_, dim)| dim).collect()
}

impl Reduction<'_> {
    fn check(self) -> Verdict {
        let rank = sizes(self.vector().ty()).len();
        ensure!(rank <= 1, "cannot reduce a vector of rank {rank}");
        self.kind().check(self.dest().ty())
    }
}

impl MultiReduction<'_> {
    fn check(self) -> Verdict {
        let source = self.source().ty();
        let expected = vector_or_scalar(&remaining(source, self.reduction_dims()), source.element_or_self());
        expect_type("the result", self.dest().ty(), expected)
    }
}

impl Scan<'_> {
    fn check(self) -> Verdict {
        let (source, dim) = (self.source().ty(), self.reduction_dim());
        let rank = sizes(source).len() as i64;
        ensure!((0..rank).contains(&dim), "cannot scan dimension {dim} of a vector of rank {rank}");
        ensure!(
            remaining(source, &[dim]).iter().map(|dim| &dim.size).eq(sizes(self.initial_value().ty())),
            "expected the initial value to have the shape of the source without dimension {dim}"
        );
        self.kind().check(source.element_or_self())
    }
}
