//! How a named op is declared from its row in the table, and the two that passes create.

use tenure_core::prelude::*;

use super::maps::{self, Formula};
use super::payload::CAST;
use super::{Loops, OUTPUTS, Recipe, shape_of, structured, syntax, verify};

ops! {
    /// Sets every element of the output to one scalar.
    Fill = "linalg.fill" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        regions { payload: one(OneBlock) }
    } => |op| pointwise(op.verify(verify_fill), Recipe::Same);

    /// Copies each element of the input to the output, converting it to the output's type.
    Copy = "linalg.copy" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties { cast: optional(CAST) }
        regions { payload: one(OneBlock) }
    } => |op| pointwise(op, Recipe::Convert);
}

fn verify_fill(op: OpRef<'_>) -> Verdict {
    verify::arity(op, 1)?;
    ensure!(!super::has_elements(op.operand(0).ty()), "expected op with scalar input");
    Ok(())
}

/// Declares the parts that every named op has.
pub(super) fn declare(name: &'static str, summary: &'static str) -> Declaration {
    OpDef::declare(name)
        .summary(summary)
        .operand("inputs", Arity::Many, types::ANY)
        .operand("outputs", Arity::Many, types::SHAPED)
        .result("result_tensors", Arity::Many, types::TENSOR)
        .region("payload", Arity::One, BlockCount::OneBlock)
}

fn named(op: Declaration, recipe: Recipe) -> Declaration {
    let inputs = recipe.inputs().expect("a named op has a fixed number of inputs");
    op.implement(recipe)
        .syntax(syntax::parse_named, |printer, op| syntax::print_named(printer, op, &[]))
        .verify(move |op| verify::arity(op, inputs))
}

/// An op with one loop for each dimension of its output. An input has the same dimensions, or none.
pub(super) fn pointwise(op: Declaration, recipe: Recipe) -> Declaration {
    let op = structured(named(op, recipe), pointwise_loops);
    if let Recipe::Apply(_) = recipe { op.respelled_for(MlirVersion::V24, super::elementwise::from_named) } else { op }
}

pub(super) fn pointwise_loops(op: OpRef<'_>) -> Loops {
    let rank = shape_of(OUTPUTS.values(op).first()?.ty()).len();
    let identity = maps::identity(rank)?;
    let map = |ty| if shape_of(ty).is_empty() { maps::scalar(rank) } else { Some(identity) };
    Some((op.operands().types().map(map).collect::<Option<_>>()?, maps::parallel(rank)))
}

/// An op whose maps are `formula`, with strides and dilations of one.
pub(super) fn fixed(op: Declaration, recipe: Recipe, formula: &'static Formula) -> Declaration {
    with_maps(named(op, recipe), |_| formula.maps(None, None))
}

/// An op whose maps are `formula`, with the properties `strides` and `dilations`.
pub(super) fn strided(op: Declaration, recipe: Recipe, formula: &'static Formula) -> Declaration {
    const FACTORS: AttrRule = AttrRule::new("64-bit signless int elements attribute", |attr| {
        attr.as_dense().is_some_and(|dense| dense.ty().element_type() == Some(Type::I64))
    });
    let windows = formula.windows();
    let op = op.property("strides", Presence::Optional, FACTORS).property("dilations", Presence::Optional, FACTORS);
    let op = named(op, recipe).verify(move |op| verify_factors(op, windows));
    with_maps(op, |op| formula.maps(op.property_slots()[0], op.property_slots()[1]))
}

fn verify_factors(op: OpRef<'_>, windows: usize) -> Verdict {
    for name in ["strides", "dilations"] {
        if let Some(factors) = op.property(name).and_then(Attr::as_dense) {
            ensure!(factors.ty().shape() == Some(&[windows as i64]), "needs {windows} {name}, in one dimension");
            ensure!(factors.iter().all(|factor| factor.as_int() != Some(0)), "has a zero among its {name}");
        }
    }
    Ok(())
}

fn with_maps(
    op: Declaration,
    maps_of: impl Fn(OpRef<'_>) -> Option<Attr> + std::marker::Copy + Send + Sync + 'static,
) -> Declaration {
    // `mlir-opt` leaves this cache in the op, where the generic form shows it.
    structured(op.derived_attribute("linalg.memoized_indexing_maps", maps_of), move |op| reducing(maps_of(op)?))
}

/// The loops of an op with this array of maps, which reduces along the loops that its last operand lacks.
pub(super) fn reducing(maps: Attr) -> Loops {
    let maps = maps::unpack(maps)?;
    let iterators = maps::iterators_for(maps.last()?);
    Some((maps, iterators))
}
