//! `linalg.map` and `linalg.reduce`. A payload of one op on the arguments is written as just that op's name.

use tenure_core::prelude::*;
use tenure_core::text::{ItemLookup, is_bare_identifier};

use super::verify::describe;
use super::{Loops, MEMREF_OR_TENSOR, OUTPUTS, Yield, element_of, maps, payload, shape_of, structured, syntax};
use crate::arith;

ops! {
    /// Computes each element of the output from the elements at the same indices.
    Map = "linalg.map" {
        operands { inputs: many(MEMREF_OR_TENSOR), init: one(MEMREF_OR_TENSOR) }
        results { result_tensors: many(ANY_TENSOR) }
        regions { payload: one(OneBlock) }
    } => |op| syntax::name_payload(op, "init", Some("mapped"))
        .syntax(|parser, draft| parse(parser, draft, Form::Map), |printer, op| print(printer, op, Form::Map))
        .verify(|op| same_shapes(op.operands(), "operands"))
        .with(|op| structured(op, map_loops));

    /// Folds the listed `dimensions` of each input into its output.
    Reduce = "linalg.reduce" {
        operands { inputs: many(MEMREF_OR_TENSOR), inits: many(MEMREF_OR_TENSOR) }
        results { result_tensors: many(ANY_TENSOR) }
        properties { dimensions: required(DENSE_I64S) }
        regions { payload: one(OneBlock) }
    } => |op| syntax::name_payload(op, "init", Some("reduced"))
        .equal_operand_groups()
        .syntax(|parser, draft| parse(parser, draft, Form::Reduce), |printer, op| print(printer, op, Form::Reduce))
        .verify(verify_reduce)
        .with(|op| structured(op, reduce_loops));
}

fn map_loops(op: OpRef<'_>) -> Loops {
    let rank = shape_of(Map::wrap(op).init().ty()).len();
    Some((IndexingMaps::from_elem(maps::identity(rank)?, op.operands().len()), maps::parallel(rank)))
}

fn reduce_loops(op: OpRef<'_>) -> Loops {
    let op = Reduce::wrap(op);
    let (rank, count) = (shape_of(op.inputs().first()?.ty()).len(), op.inputs().len());
    let output = maps::without(rank, op.dimensions())?;
    let mut all = IndexingMaps::from_elem(maps::identity(rank)?, count);
    all.resize(2 * count, output);
    Some((all, maps::iterators_for(output)))
}

fn same_shapes(values: Values<'_>, what: &str) -> Verdict {
    let mut shapes = values.types().map(shape_of);
    let first = shapes.next().unwrap_or_default();
    match shapes.find(|&shape| shape != first) {
        Some(other) => Err(format!("has {what} of different shapes, {} and {}", describe(first), describe(other))),
        None => Ok(()),
    }
}

fn verify_reduce(op: OpRef<'_>) -> Verdict {
    let reduce = Reduce::wrap(op);
    let input = shape_of(reduce.inputs().first().ok_or("needs at least one input")?.ty());
    same_shapes(reduce.inputs(), "inputs")?;
    same_shapes(reduce.inits(), "outputs")?;
    let rising = reduce.dimensions().as_ints().is_some_and(<[i64]>::is_sorted);
    let Some(map) = maps::without(input.len(), reduce.dimensions()).filter(|_| rising) else {
        return Err(format!("'dimensions' must rise, and be valid for an input of rank {}", input.len()));
    };
    let output = shape_of(reduce.inits().at(0).ty());
    let kept = map.results.iter().filter_map(|index| Some(input[index.as_dim()? as usize]));
    ensure!(
        kept.clone().eq(output.iter().copied()),
        "expected outputs of shape {}, but got {}",
        describe(&kept.collect::<Vec<_>>()),
        describe(output)
    );
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Map,
    Reduce,
}

impl Form {
    fn list(self) -> Option<&'static str> {
        (self == Self::Reduce).then_some("dimensions")
    }

    /// The operands of the one op of a short payload: a map's inputs, or the accumulator and then a reduction's input.
    fn short_operands(self, mut arguments: ValueList) -> ValueList {
        if let Some(output) = arguments.pop().filter(|_| self == Self::Reduce) {
            arguments.insert(0, output);
        }
        arguments
    }
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft, form: Form) -> PResult<()> {
    let short = if parser.eat("{") { Some(parse_short_payload(parser)?) } else { None };
    syntax::parse_with_list(parser, draft, form.list())?;
    let Some(mut scalar) = short else {
        let mut arguments = Vec::new();
        if parser.eat("(") {
            parser.list_until(")", |parser| parser.typed_argument().map(|argument| arguments.push(argument)))?;
        }
        draft.op.regions.push(parser.region(&arguments)?);
        return Ok(());
    };
    let output = draft.types(OUTPUTS).last().copied().ok_or_else(|| parser.expected("'outs'"))?;
    let (types, mut rewriter) = (syntax::operand_types(draft), parser.rewriter());
    scalar.operands = form.short_operands(payload::open(&mut rewriter, &mut draft.op, &types));
    let value = rewriter.insert_value(scalar.result(element_of(output)));
    rewriter.insert(Yield::build(&[value]));
    Ok(())
}

/// Reads `name {attributes} }`.
fn parse_short_payload(parser: &mut OpParser<'_>) -> PResult<NewOp> {
    let (position, name, registry) = (parser.position(), parser.keyword()?, parser.registry());
    let passes_through = || name.split_once('.').is_some_and(|(dialect, _)| registry.allows_unknown(dialect));
    let def = registry.op(name).or_else(|| passes_through().then(|| OpDef::unregistered(name)));
    let Some(def) = def.filter(|def| !def.owns_body()) else {
        return Err(parser.error_at(position, format!("'{name}' is not an op that can serve as a payload")));
    };
    let mut scalar = NewOp::new(def);
    if parser.peek() == b'{' {
        for &(name, value) in parser.dictionary()?.as_dictionary().unwrap_or_default() {
            scalar.set(name.as_str(), Some(value));
        }
    }
    parser.expect("}")?;
    Ok(scalar)
}

/// The payload's one op, if its name and attributes say all about the payload.
fn short_payload(block: BlockRef<'_>, form: Form) -> Option<OpRef<'_>> {
    let (scalar, end) = (block.first()?, block.last()?);
    let (operands, arguments) = (scalar.operands().ids(), block.arguments());
    let whole = scalar.next() == Some(end) && scalar.regions().len() == 0 && scalar.undeclared_properties().is_none();
    let passes_on = scalar.results().len() == 1 && end.operands().eq(scalar.results());
    let in_order = !operands.is_empty() && operands == form.short_operands(arguments.ids());
    let is_keyword = is_bare_identifier(scalar.name()) && scalar.name().contains('.');
    (whole && passes_on && in_order && is_keyword).then_some(scalar)
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>, form: Form) {
    let region = op.region(0);
    let short = region.entry().and_then(|block| short_payload(block, form));
    if let Some(scalar) = short {
        let mut entries: Vec<_> = scalar.properties().chain(scalar.attributes().iter().copied()).collect();
        entries.retain(|&(_, value)| arith::FASTMATH.value_of(value) != Some(0));
        entries.sort_by_key(|entry| entry.0.as_str());
        printer.text(" { ").text(scalar.name()).entries(&entries, " {").text(" }");
    }
    syntax::print_with_list(printer, op, form.list());
    if short.is_none() {
        printer.indented(|printer| {
            printer.newline().text("(").list(region.arguments(), |printer, value| printer.argument(value, None));
            printer.text(") ").region(region, RegionStyle::without_arguments(true));
        });
    }
}
