//! `linalg.softmax`, which stands for several loop nests and so is not structured.

use tenure_core::prelude::*;

use super::verify;
use crate::common::shapes::{may_all_be_equal, verify_same_element};

ops! {
    /// Writes the exponentials of the input, scaled so that they add up to one along `dimension`.
    Softmax = "linalg.softmax" {
        operands { input: one(SHAPED), output: one(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties { dimension: required(I64) as i64 }
    } => |op| op
        .format(
            "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)` \
             `outs` `(` $output `:` type($output) `)` (`->` type($result_tensors)^)?",
        )
        .verify(verify::destinations)
        .verify(verify_softmax)
        .any_layout("input")
        .any_layout("output")
        .reads("input", Extent::Whole)
        .writes("output", Extent::Whole).unordered()
        .takes_buffers(&[("result_tensors", "output")]);
}

fn verify_softmax(op: OpRef<'_>) -> Verdict {
    let op = Softmax::wrap(op);
    let (input, output) = (op.input().ty(), op.output().ty());
    verify_same_element(input, output)?;
    let (input, output) = input.shape().zip(output.shape()).ok_or("input and output must be ranked")?;
    ensure!(may_all_be_equal(input, output), "incompatible output shape");
    ensure!((0..input.len() as i64).contains(&op.dimension()), "the input has no dimension #{}", op.dimension());
    Ok(())
}
