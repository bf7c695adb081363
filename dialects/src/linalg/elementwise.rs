//! `linalg.elementwise`: a function of each element, chosen by a property.

use tenure_core::prelude::*;

use super::payload::function_of;
use super::{Function, Loops, OUTPUTS, Recipe, maps, shape_of, structured, syntax, verify};

/// Names a [`Function`].
pub static ELEMENTWISE_KIND: EnumDef = EnumDef::new("linalg.elementwise_kind", Function::WORDS);

/// The functions of each arity. No op has such a property, but any may carry one as an attribute.
pub(super) static FUNCTION_ENUMS: [EnumDef; 3] = {
    let (others, ternary) = Function::WORDS.split_at(Function::Select as usize);
    let (unary, binary) = others.split_at(Function::Add as usize);
    [
        EnumDef::new("linalg.unary_fn", unary),
        EnumDef::new("linalg.binary_fn", binary),
        EnumDef::new("linalg.ternary_fn", ternary),
    ]
};

ops! {
    /// Applies the function `kind` to each element. Indexing maps can transpose and broadcast the operands.
    Elementwise = "linalg.elementwise" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties { kind: required(AttrRule::item(&ELEMENTWISE_KIND.item)), indexing_maps: optional(AFFINE_MAPS) }
        regions { payload: one(OneBlock) }
    } => |op| op
        .implement(Recipe::ApplyKind)
        .syntax(parse, print)
        .verify(|op| verify::arity(op, Elementwise::wrap(op).function().arity()))
        .with(|op| structured(op, loops));
}

impl Elementwise<'_> {
    /// The function that the op applies.
    pub fn function(self) -> Function {
        function_of(self.kind()).expect("the op's properties are verified")
    }

    fn rank(self) -> Option<usize> {
        Some(shape_of(self.outputs().first()?.ty()).len())
    }
}

fn loops(op: OpRef<'_>) -> Loops {
    let op = Elementwise::wrap(op);
    Some((maps::unpack(op.indexing_maps()?)?, maps::parallel(op.rank()?)))
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    parser.expect("kind")?;
    parser.expect("=")?;
    draft.set("kind", parser.attr()?);
    let written = syntax::parse_maps(parser)?;
    syntax::parse_named(parser, draft)?;
    let count = syntax::operand_types(draft).len();
    let maps = written.or_else(|| maps::identities(shape_of(*draft.types(OUTPUTS).last()?).len(), count));
    draft.op.set("indexing_maps", maps);
    Ok(())
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let elementwise = Elementwise::wrap(op);
    printer.text(" kind=").attr(elementwise.kind());
    syntax::print_with_maps(
        printer,
        op,
        elementwise.rank().and_then(|rank| maps::identities(rank, op.operands().len())),
    );
}
