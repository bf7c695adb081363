//! Reading an op by its assembly format.

use super::{Element, Format, Item};
use crate::define::{Arity, AttrSyntax, BlockCount, OpDef, Slot, Traits};
use crate::text::{Draft, OpParser, PResult};

impl Format {
    pub(crate) fn parse(&self, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
        parse_items(&self.items, parser, draft)
    }
}

fn parse_items(items: &[Item], parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    items.iter().try_for_each(|item| parse_element(&item.element, parser, draft))
}

fn arity(def: &OpDef, slot: Slot) -> Arity {
    match slot {
        Slot::Operands(group) => def.operands()[group].arity,
        Slot::Results(group) => def.results()[group].arity,
        _ => Arity::Many,
    }
}

fn parse_element(element: &Element, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let def = draft.op.def;
    match *element {
        Element::Literal(ref text) => parser.expect(text)?,
        Element::Whitespace(_) => {}
        Element::Operands(slot) => match arity(def, slot) {
            Arity::Many => *draft.operands(slot) = parser.operands()?,
            Arity::Optional if parser.peek() != b'%' => {}
            _ => draft.operands(slot).push(parser.operand()?),
        },
        Element::Types(slot) => match arity(def, slot) {
            Arity::Optional | Arity::Many if !parser.at_type() => {}
            Arity::Many => *draft.types(slot) = parser.type_list()?,
            _ => draft.types(slot).push(parser.ty()?),
        },
        Element::FunctionalType(inputs, results) => {
            let function = parser.function_type()?;
            draft.types(inputs).extend_from_slice(&function.inputs);
            draft.types(results).extend_from_slice(&function.results);
        }
        Element::Property { index, qualified } => {
            let syntax = if qualified { AttrSyntax::Full } else { def.properties()[index].rule.syntax };
            draft.op.properties[index] = Some(parser.attr_as(syntax)?);
        }
        Element::Region(index) => parse_regions(index, parser, draft)?,
        Element::Successor(index) => {
            let many = def.successors()[index].arity == Arity::Many;
            let mut more = !many || parser.peek() == b'^';
            while more {
                draft.op.successors.push(parser.successor()?);
                more = many && parser.eat(",");
            }
        }
        Element::AttrDict { keyword: false } => parser.attr_dict(draft)?,
        Element::AttrDict { keyword: true } => parser.attr_dict_with_keyword(draft)?,
        Element::Custom(directive, ref slots) => (directive.parse)(parser, draft, slots)?,
        Element::Optional { ref then, ref otherwise, .. } => {
            if !parse_if_present(then, parser, draft)? {
                parse_items(otherwise, parser, draft)?;
            }
        }
        Element::Since24(ref items) => {
            // Where the clauses are left out, a dictionary or the types follow.
            if !matches!(parser.peek(), b':' | b'{') && parse_if_present(items, parser, draft)? {
                parser.mark_as_24();
            }
        }
        Element::Clauses(ref clauses) => {
            let mut unread: Vec<_> = clauses.iter().collect();
            while let Some(next) = unread.iter().position(|clause| starts_here(&clause.element, parser, def)) {
                parse_element(&unread.swap_remove(next).element, parser, draft)?;
            }
        }
    }
    Ok(())
}

fn parse_regions(index: usize, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let def = draft.op.def;
    let declared = def.regions()[index];
    // An optional region before this one may have been left out.
    while draft.op.regions.len() < index {
        draft.op.regions.push(parser.rewriter().create_region());
    }
    let many = declared.arity == Arity::Many;
    let mut more = !many || parser.peek() == b'{';
    while more {
        let region = parser.region(&[])?;
        if let Some(terminator) = def.implicit_terminator {
            parser.ensure_terminator(region, terminator(), draft);
        } else if declared.blocks == BlockCount::OneBlock && def.has(Traits::NO_TERMINATOR) {
            parser.ensure_block(region);
        }
        draft.op.regions.push(region);
        more = many && parser.eat(",");
    }
    Ok(())
}

fn first_visible(items: &[Item]) -> Option<usize> {
    items.iter().position(|item| !matches!(item.element, Element::Whitespace(_)))
}

fn parse_if_present(items: &[Item], parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<bool> {
    let Some(first) = first_visible(items) else { return Ok(false) };
    let start = parser.position();
    if starts_here(&items[first].element, parser, draft.op.def) {
        parse_element(&items[first].element, parser, draft)?;
    }
    let present = parser.position() != start;
    if present {
        parse_items(&items[first + 1..], parser, draft)?;
    }
    Ok(present)
}

/// Whether the next token could be the start of `element`.
fn starts_here(element: &Element, parser: &mut OpParser<'_>, def: &OpDef) -> bool {
    match *element {
        Element::Literal(ref text) => parser.at(text),
        Element::Operands(_) => parser.peek() == b'%',
        Element::Types(_) | Element::FunctionalType(..) => parser.at_type(),
        Element::Property { qualified: true, .. } => parser.at_attr(),
        Element::Property { index, .. } => parser.at_attr_as(def.properties()[index].rule.syntax),
        Element::Region(_) | Element::AttrDict { .. } => parser.peek() == b'{',
        Element::Successor(_) => parser.peek() == b'^',
        Element::Optional { ref then, .. } | Element::Since24(ref then) => {
            first_visible(then).is_some_and(|first| starts_here(&then[first].element, parser, def))
        }
        Element::Custom(..) | Element::Clauses(_) | Element::Whitespace(_) => true,
    }
}
