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
        .since_24_if(newer_function)
        .respelled_for(MlirVersion::V22, to_named)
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
    if parser.eat("kind") {
        parser.expect("=")?;
        draft.set("kind", parser.attr()?);
    } else {
        draft.set("kind", parser.item_body(&ELEMENTWISE_KIND.item)?);
        parser.mark_as_24();
    }
    let written = syntax::parse_maps(parser)?;
    syntax::parse_named(parser, draft)?;
    let count = syntax::operand_types(draft).len();
    let maps = written.or_else(|| maps::identities(shape_of(*draft.types(OUTPUTS).last()?).len(), count));
    draft.op.set("indexing_maps", maps);
    Ok(())
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let elementwise = Elementwise::wrap(op);
    match printer.version() {
        MlirVersion::V22 => printer.text(" kind=").attr(elementwise.kind()),
        MlirVersion::V24 => printer.text(" ").attr_as(elementwise.kind(), AttrSyntax::Item(&ELEMENTWISE_KIND.item)),
    };
    syntax::print_with_maps(
        printer,
        op,
        elementwise.rank().and_then(|rank| maps::identities(rank, op.operands().len())),
    );
}

fn newer_function(op: OpRef<'_>) -> Option<&'static str> {
    (Function::Sin..=Function::Log2).contains(&function_of(op.property("kind")?)?).then_some("this kind")
}

/// The array of maps that a named op with these operands implies.
fn implied_maps(op: OpRef<'_>) -> Option<Attr> {
    let maps = super::named::pointwise_loops(op)?.0;
    Some(Attr::array(&maps.iter().map(|&map| Attr::affine_map(map.clone())).collect::<Vec<_>>()))
}

/// MLIR 24 has no op that is named after a [`Function`].
pub(super) fn from_named(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let named = rewriter.op(op);
    let &Recipe::Apply(function) = named.interface()? else { return None };
    let kind = ELEMENTWISE_KIND.attr(function as u64);
    let new = NewOp::new(Elementwise::def()).with("kind", kind).with("indexing_maps", implied_maps(named));
    replace(rewriter, op, new);
    Some(())
}

/// Undoes [`from_named`], since more of MLIR 22 knows the named ops.
fn to_named(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let general = Elementwise::wrap(rewriter.op(op));
    let word = general.function().word().trim_end_matches("_signed");
    let def =
        super::named_op(&format!("linalg.{word}")).filter(|_| general.indexing_maps() == implied_maps(*general))?;
    replace(rewriter, op, NewOp::new(def));
    Some(())
}

/// Replaces `op` with `new`, which gets its operands, results, attributes and payload.
fn replace(rewriter: &mut Rewriter<'_>, op: OpId, new: NewOp) {
    let old = rewriter.op(op);
    let mut new = new.group(super::INPUTS.values(old).ids()).group(OUTPUTS.values(old).ids());
    new = new.results(old.results().types()).at(old.location());
    new.attributes = old.attribute_dictionary();
    let payload = old.region(0).id();
    let payload = rewriter.take_region(payload);
    let new = rewriter.insert(new.region(payload));
    let results = rewriter.op(new).results().ids();
    rewriter.replace_op(op, &results);
}
