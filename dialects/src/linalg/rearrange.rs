//! `linalg.transpose` and `linalg.broadcast`, which move elements and compute nothing.

use tenure_core::prelude::*;

use super::verify::describe;
use super::{Loops, MEMREF_OR_TENSOR, Recipe, maps, shape_of, structured, syntax};

ops! {
    /// Copies the input so that dimension `i` of the output is dimension `permutation[i]` of the input.
    Transpose = "linalg.transpose" {
        operands { input: one(MEMREF_OR_TENSOR), init: one(MEMREF_OR_TENSOR) }
        results { result_tensors: many(ANY_TENSOR) }
        properties { permutation: required(DENSE_I64S) }
        regions { payload: one(OneBlock) }
    } => |op| rearranging(op.result_name("transposed"), "permutation", |_, permutation| maps::inverse(permutation));

    /// Repeats the input along the listed `dimensions` of the output.
    Broadcast = "linalg.broadcast" {
        operands { input: one(MEMREF_OR_TENSOR), init: one(MEMREF_OR_TENSOR) }
        results { result_tensors: many(ANY_TENSOR) }
        properties { dimensions: required(DENSE_I64S) }
        regions { payload: one(OneBlock) }
    } => |op| rearranging(op.result_name("broadcasted"), "dimensions", maps::without);
}

/// The input's map, from the output's rank and the op's one property.
type InputMap = fn(usize, Attr) -> Option<&'static AffineMap>;

fn rearranging(op: Declaration, list: &'static str, input_map: InputMap) -> Declaration {
    let parse = move |parser: &mut OpParser<'_>, draft: &mut Draft| {
        syntax::parse_with_list(parser, draft, Some(list))?;
        syntax::imply_payload(parser, draft)
    };
    op.implement(Recipe::Same)
        .syntax(parse, move |printer, op| syntax::print_with_list(printer, op, Some(list)))
        .verify(move |op| verify(op, list, input_map))
        .with(|op| structured(op, move |op| loops(op, input_map)))
}

fn loops(op: OpRef<'_>, input_map: InputMap) -> Loops {
    let rank = shape_of(op.operand(1).ty()).len();
    let input = input_map(rank, op.property_slots()[0]?).filter(|map| map.dims as usize == rank)?;
    Some((IndexingMaps::from_slice(&[input, maps::identity(rank)?]), maps::parallel(rank)))
}

fn verify(op: OpRef<'_>, list: &str, input_map: InputMap) -> Verdict {
    let (input, output) = (shape_of(op.operand(0).ty()), shape_of(op.operand(1).ty()));
    let Some((maps, _)) = loops(op, input_map) else {
        return Err(format!("'{list}' is not valid for an output of rank {}", output.len()));
    };
    let expected = maps[0].results.iter().filter_map(|index| Some(output[index.as_dim()? as usize]));
    ensure!(
        expected.clone().eq(input.iter().copied()),
        "expected an input of shape {}, but got {}",
        describe(&expected.collect::<Vec<_>>()),
        describe(input)
    );
    Ok(())
}
