//! Contractions whose indexing maps can be written out, to transpose or broadcast their inputs.

use tenure_core::prelude::*;

use super::maps::{self, Formula};
use super::payload::CAST;
use super::{Recipe, named, structured, syntax, verify};

static MATMUL: Formula = Formula { loops: "mnk", operands: "mk,kn,mn" };
static BATCH_MATMUL: Formula = Formula { loops: "bmnk", operands: "bmk,bkn,bmn" };
static BATCH_REDUCE_MATMUL: Formula = Formula { loops: "bmnk", operands: "bmk,bkn,mn" };

ops! {
    /// Adds the product of two matrices to the output.
    Matmul = "linalg.matmul" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties { indexing_maps: optional(AFFINE_MAPS), cast: optional(CAST) }
        regions { payload: one(OneBlock) }
    } => |op| product(op, &MATMUL, check_matmul);

    /// Adds the product of each pair of matrices in two batches to the output's matrix at the same position.
    BatchMatmul = "linalg.batch_matmul" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties { indexing_maps: optional(AFFINE_MAPS), cast: optional(CAST) }
        regions { payload: one(OneBlock) }
    } => |op| product(op, &BATCH_MATMUL, check_batched);

    /// Adds the products of all pairs of matrices in two batches to one matrix.
    BatchReduceMatmul = "linalg.batch_reduce_matmul" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties { indexing_maps: optional(AFFINE_MAPS), cast: optional(CAST) }
        regions { payload: one(OneBlock) }
    } => |op| product(op, &BATCH_REDUCE_MATMUL, check_batched);

    /// Adds products of two inputs to the output, along the loops that the output's map leaves out.
    Contract = "linalg.contract" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(SHAPED) }
        properties { indexing_maps: required(AFFINE_MAPS), cast: optional(CAST) }
        regions { payload: one(OneBlock) }
    } => |op| op
        .implement(Recipe::MultiplyAdd)
        .syntax(|parser, draft| parse(parser, draft, None), |printer, op| syntax::print_with_maps(printer, op, None))
        .verify(verify_contract)
        .with(|op| structured(op, |op| named::reducing(Contract::wrap(op).indexing_maps())));

    /// A `linalg.contract` in which each of the two inputs is followed by the scales of its elements.
    ScaledContract = "linalg.scaled_contract" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(SHAPED) }
        properties { indexing_maps: required(AFFINE_MAPS), cast: optional(CAST) }
        regions { payload: one(OneBlock) }
    } => |op| op
        .since_24()
        .implement(Recipe::ScaledMultiplyAdd)
        .syntax(|parser, draft| parse(parser, draft, None), |printer, op| syntax::print_with_maps(printer, op, None))
        .verify(verify_scaled)
        .with(|op| structured(op, |op| named::reducing(ScaledContract::wrap(op).indexing_maps())));
}

/// Whether the operand at a position may have the first map in place of the second, which is its usual one.
type CheckMap = fn(usize, &AffineMap, &AffineMap) -> bool;

fn product(op: Declaration, formula: &'static Formula, check: CheckMap) -> Declaration {
    let usual = move || formula.maps(None, None);
    let op = op
        .implement(Recipe::MultiplyAdd)
        .syntax(
            move |parser, draft| parse(parser, draft, usual()),
            move |printer, op| syntax::print_with_maps(printer, op, usual()),
        )
        .verify(move |op| {
            verify::arity(op, 2)?;
            let Some(written) = op.property("indexing_maps").filter(|&maps| Some(maps) != usual()) else {
                return Ok(());
            };
            let usual = usual().and_then(maps::unpack).unwrap_or_default();
            for (operand, (map, usual)) in three_projections(written)?.into_iter().zip(usual).enumerate() {
                ensure!(check(operand, map, usual), "indexing map #{operand} is no valid transpose or broadcast");
            }
            Ok(())
        });
    structured(op, move |op| {
        let (maps, iterators) = named::reducing(usual()?)?;
        Some((op.property("indexing_maps").map_or(Some(maps), maps::unpack)?, iterators))
    })
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft, usual: Option<Attr>) -> PResult<()> {
    let maps = syntax::parse_maps(parser)?.or(usual).ok_or_else(|| parser.expected("'indexing_maps'"))?;
    draft.set("indexing_maps", maps);
    syntax::parse_named(parser, draft)
}

fn three_projections(maps: Attr) -> Result<IndexingMaps, String> {
    let maps = maps::unpack(maps).unwrap_or_default();
    ensure!(maps.len() == 3, "has {} indexing maps for 3 operands", maps.len());
    for (operand, map) in maps.iter().enumerate() {
        ensure!(map.is_projected_permutation(false), "indexing map #{operand} is not a projected permutation");
        ensure!(map.dims == maps[0].dims, "indexing maps #0 and #{operand} differ in their number of loops");
    }
    Ok(maps)
}

/// The loops that index an operand, if its usual map has them all.
fn loops_within(map: &AffineMap, usual: &AffineMap) -> Option<Vec<u32>> {
    map.results.iter().map(|index| index.as_dim().filter(|_| usual.results.contains(index))).collect()
}

fn check_matmul(operand: usize, map: &AffineMap, usual: &AffineMap) -> bool {
    const K: u32 = 2;
    operand == 2 || matches!(loops_within(map, usual).as_deref(), Some([K] | [_, _]))
}

fn check_batched(operand: usize, map: &AffineMap, usual: &AffineMap) -> bool {
    const BATCH: u32 = 0;
    const M: u32 = 1;
    const N: u32 = 2;
    const K: u32 = 3;
    if operand == 2 {
        return map.results == usual.results;
    }
    matches!(loops_within(map, usual).as_deref(), Some([K] | [BATCH | M, K] | [K, N] | [BATCH, _, _]))
}

fn verify_scaled(op: OpRef<'_>) -> Verdict {
    verify::arity(op, 4)?;
    ensure!(op.operand(4).ty().element_or_self().is_float(), "expected an output of floats");
    let maps = ScaledContract::wrap(op).indexing_maps().as_array().unwrap_or_default();
    let &[left, _, right, _, output] = maps else {
        return Err(format!("has {} indexing maps for 5 operands", maps.len()));
    };
    verify_contraction(Attr::array(&[left, right, output]))
}

fn verify_contract(op: OpRef<'_>) -> Verdict {
    verify::arity(op, 2)?;
    verify_contraction(Contract::wrap(op).indexing_maps())
}

fn verify_contraction(maps: Attr) -> Verdict {
    let maps = three_projections(maps)?;
    let mut users = vec![[false; 3]; maps[0].dims as usize];
    for (operand, map) in maps.iter().enumerate() {
        map.results.iter().filter_map(|index| index.as_dim()).for_each(|each| users[each as usize][operand] = true);
    }
    if let Some(position) = users.iter().position(|&[left, right, out]| !(out || left && right)) {
        return Err(format!("loop #{position} must index the output or both inputs"));
    }
    ensure!(users.contains(&[true, true, false]), "needs a loop that indexes both inputs and not the output");
    Ok(())
}
