//! `linalg.generic`, which spells out its maps and its payload, and the two ops that belong in payloads.

use tenure_core::prelude::*;

use super::maps::{self, Key};
use super::{Loops, structured, syntax};

/// The kind of one loop.
pub static ITERATOR_TYPE: EnumDef = EnumDef::new("linalg.iterator_type", &["parallel", "reduction"]);

const ITERATOR_TYPES: AttrRule = AttrRule::new("array of iterator types", |attr| {
    attrs::is_array_of(attr, |item| ITERATOR_TYPE.value_of(item).is_some())
});

ops! {
    /// Runs its payload at each point of a nest of loops, on the elements that the indexing maps select.
    Generic = "linalg.generic" {
        operands { inputs: many(ANY), outputs: many(SHAPED) }
        results { result_tensors: many(TENSOR) }
        properties {
            indexing_maps: required(AFFINE_MAPS),
            iterator_types: required(ITERATOR_TYPES) as &'static [Attr],
            doc: optional(STRING),
            library_call: optional(STRING),
        }
        regions { payload: one(OneBlock) }
    } => |op| syntax::name_payload(op, "out", None)
        .syntax(parse_generic, print_generic)
        .generic_when(|op| op.operands().is_empty())
        .with(|op| structured(op, loops))
        .shows_payload()
        .annotated_by("doc")
        .implemented_by("library_call");

    /// Ends a payload with the new element of each output.
    Yield = "linalg.yield" {
        operands { yielded: many(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .syntax(parse_yield, print_yield)
        .verify(|op| Ok(structured_parent(op).map(drop)?))
        .pure();

    /// The current index of one loop of the structured op around it.
    Index = "linalg.index" {
        results { index: one(INDEX) }
        properties { dim: required(I64) as i64 }
    } => |op| op
        .format("$dim attr-dict `:` type($index)")
        .verify(verify_index)
        // It has no meaning outside its payload.
        .traits(Traits::MAY_TRAP)
        .loop_index("dim");
}

impl Generic<'_> {
    /// The value of the property `iterator_types` for these loops.
    pub(crate) fn iterator_types_attr(iterators: &[IteratorKind]) -> Attr {
        let attr = |&kind| ITERATOR_TYPE.attr(u64::from(kind == IteratorKind::Reduction));
        Attr::array(&iterators.iter().map(attr).collect::<Vec<_>>())
    }

    fn iterators(self) -> impl Iterator<Item = IteratorKind> {
        self.iterator_types().iter().map(|&each| match ITERATOR_TYPE.value_of(each) {
            Some(0) => IteratorKind::Parallel,
            _ => IteratorKind::Reduction,
        })
    }
}

fn loops(op: OpRef<'_>) -> Loops {
    let generic = Generic::wrap(op);
    Some((maps::unpack(generic.indexing_maps())?, generic.iterators().collect()))
}

/// The custom form has strings where the property has `#linalg.iterator_type`s.
fn iterator_types_from(words: Attr) -> Option<Attr> {
    maps::remembered(Key::IteratorTypes(words), || {
        let kind = |word: &Attr| Some(ITERATOR_TYPE.attr(ITERATOR_TYPE.value_named(word.as_str()?)?));
        Some(Attr::array(&words.as_array()?.iter().map(kind).collect::<Option<Vec<_>>>()?))
    })
}

fn parse_generic(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let (position, header) = (parser.position(), parser.attr()?);
    if header.as_dictionary().is_none() || draft.add_attributes(header).is_err() {
        return Err(parser.error_at(position, "expected a dictionary with 'indexing_maps' and 'iterator_types'"));
    }
    let Some(kinds) = draft.get("iterator_types").and_then(iterator_types_from) else {
        return Err(parser.error_at(position, "expected 'iterator_types', an array of \"parallel\" and \"reduction\""));
    };
    draft.set("iterator_types", kinds);
    syntax::parse_operands(parser, draft)?;
    if parser.eat("attrs") {
        parser.expect("=")?;
        parser.attr_dict(draft)?;
    }
    draft.op.regions.push(parser.region(&[])?);
    syntax::parse_results(parser, draft)
}

fn print_generic(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let generic = Generic::wrap(op);
    printer.text(" {");
    if let Some(doc) = generic.doc() {
        printer.text("doc = ").attr(doc).text(", ");
    }
    printer.text("indexing_maps = ").attr(generic.indexing_maps()).text(", iterator_types = [");
    printer.list(generic.iterators(), |printer, kind| {
        printer.text(if kind == IteratorKind::Parallel { "\"parallel\"" } else { "\"reduction\"" })
    });
    printer.text("]");
    if let Some(name) = generic.library_call() {
        printer.text(", library_call = ").attr(name);
    }
    printer.text("}");
    syntax::print_operands(printer, op);
    printer.entries(op.attributes(), " attrs =  {").text(" ").region(generic.payload(), RegionStyle::FULL);
    printer.optional_arrow_types(op.results());
}

fn parse_yield(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let operands = parser.operands()?;
    parser.attr_dict(draft)?;
    if !operands.is_empty() {
        parser.expect(":")?;
        (*draft.types(Slot::Operands(0)), *draft.operands(Slot::Operands(0))) = (parser.type_list()?, operands);
    }
    Ok(())
}

fn print_yield(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    if op.operands().is_empty() {
        printer.attr_dict(op, &[]);
    } else {
        printer.text(" ").values(op.operands()).attr_dict(op, &[]).text(" : ").types(op.operands().types());
    }
}

fn structured_parent(op: OpRef<'_>) -> Result<OpRef<'_>, &'static str> {
    op.parent().filter(|parent| parent.def().is_structured()).ok_or("must stand directly in a structured op")
}

fn verify_index(op: OpRef<'_>) -> Verdict {
    // An invalid parent has an error of its own.
    let Some(nest) = structured_parent(op)?.structured() else { return Ok(()) };
    let (dim, loops) = (Index::wrap(op).dim(), nest.iterators.len());
    ensure!((0..loops as i64).contains(&dim), "asks for loop #{dim}, but the op around it has {loops} loops");
    Ok(())
}
