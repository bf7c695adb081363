//! From the text of an assembly format to its elements.

use pest::Parser as _;
use pest::iterators::Pair;

use self::grammar::{Grammar, Rule};
use super::{Element, Format, Item};
use crate::define::{AttrSyntax, DefinitionError, OpDef, Slot};

#[allow(missing_docs)]
mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "text/format/format.pest"]
    pub struct Grammar;
}

impl Format {
    pub(crate) fn compile(source: &str, def: &OpDef) -> Result<Self, DefinitionError> {
        let mut compiler = Compiler {
            def,
            used: Vec::new(),
            used_since_24: Vec::new(),
            has_attr_dict: false,
            space_allowed: true,
            after_punctuation: false,
        };
        compiler.format(source).map_err(|problem| DefinitionError { op: def.name(), problem })
    }
}

struct Compiler<'d> {
    def: &'d OpDef,
    /// The parts that the format writes, not counting their types.
    used: Vec<Slot>,
    used_since_24: Vec<Slot>,
    has_attr_dict: bool,
    space_allowed: bool,
    after_punctuation: bool,
}

type Compiled<T> = Result<T, String>;

impl Compiler<'_> {
    fn format(&mut self, source: &str) -> Compiled<Format> {
        let mut parsed =
            Grammar::parse(Rule::format, source).map_err(|error| format!("its format is malformed:\n{error}"))?;
        let (items, anchors) = self.sequence(parsed.next().expect("a format is one sequence"))?;
        crate::ensure!(anchors.is_empty(), "its format has a `^` outside an optional group");
        crate::ensure!(self.has_attr_dict, "its format lacks `attr-dict`");
        let operands = (0..self.def.operands().len()).filter(|_| !self.used.contains(&Slot::AllOperands));
        let mut required = (operands.map(Slot::Operands))
            .chain((0..self.def.regions().len()).map(Slot::Region))
            .chain((0..self.def.successors().len()).map(Slot::Successor));
        if let Some(missing) = required.find(|slot| !self.used.contains(slot)) {
            return Err(format!("its format leaves out '{}'", self.def.slot_name(missing)));
        }
        crate::ensure!(self.def.properties().len() <= 64, "a format can have at most 64 properties");
        let bit = |slot: &Slot| if let Slot::Property(index) = slot { 1 << index } else { 0 };
        let bits = |slots: &[Slot]| slots.iter().map(bit).fold(0, |all, bit| all | bit);
        Ok(Format { items, written: bits(&self.used), written_since_24: bits(&self.used_since_24) })
    }

    /// The items of a sequence, and the slots of the one marked `^`.
    fn sequence(&mut self, sequence: Pair<'_, Rule>) -> Compiled<(Vec<Item>, Vec<Slot>)> {
        let (mut items, mut anchors) = (Vec::<Item>::new(), Vec::new());
        for pair in sequence.into_inner() {
            if pair.as_rule() == Rule::anchor {
                anchors = slots_of(&items.last().expect("an anchor follows an element").element);
                crate::ensure!(!anchors.is_empty(), "in its format, `^` must follow a part of the op");
            } else {
                let element = self.element(pair)?;
                items.push(Item { space_before: self.space_before(&element), element });
            }
        }
        Ok((items, anchors))
    }

    fn slot(&self, pair: &Pair<'_, Rule>) -> Compiled<Slot> {
        match pair.as_rule() {
            Rule::operands => Ok(Slot::AllOperands),
            Rule::results => Ok(Slot::AllResults),
            _ => {
                let name = &pair.as_str()[1..];
                self.def.find_slot(name).ok_or_else(|| format!("its format names '${name}', which it doesn't have"))
            }
        }
    }

    fn typed_slot(&self, pair: Option<Pair<'_, Rule>>) -> Compiled<Slot> {
        match self.slot(&pair.expect("the grammar requires an argument"))? {
            slot @ (Slot::Property(_) | Slot::Region(_) | Slot::Successor(_)) => {
                Err(format!("its format asks for the type of '{}', which has none", self.def.slot_name(slot)))
            }
            slot => Ok(slot),
        }
    }

    fn variable(&mut self, pair: &Pair<'_, Rule>, qualified: bool) -> Compiled<Element> {
        let slot = self.slot(pair)?;
        self.used.push(slot);
        match slot {
            Slot::Operands(_) | Slot::AllOperands => Ok(Element::Operands(slot)),
            Slot::Property(index) => Ok(Element::Property { index, qualified }),
            Slot::Region(index) => Ok(Element::Region(index)),
            Slot::Successor(index) => Ok(Element::Successor(index)),
            Slot::Results(_) | Slot::AllResults => {
                Err(format!("its format can write only the type of the result '{}'", self.def.slot_name(slot)))
            }
        }
    }

    fn element(&mut self, pair: Pair<'_, Rule>) -> Compiled<Element> {
        let (rule, text) = (pair.as_rule(), pair.as_str());
        let mut inner = pair.clone().into_inner();
        Ok(match rule {
            Rule::literal => match &text[1..text.len() - 1] {
                "" => Element::Whitespace(""),
                " " => Element::Whitespace(" "),
                "\\n" => Element::Whitespace("\n"),
                literal => Element::Literal(literal.into()),
            },
            Rule::variable | Rule::operands => self.variable(&pair, false)?,
            Rule::qualified => self.variable(&inner.next().expect("the grammar requires a variable"), true)?,
            Rule::types => Element::Types(self.typed_slot(inner.next())?),
            Rule::functional_type => {
                Element::FunctionalType(self.typed_slot(inner.next())?, self.typed_slot(inner.next())?)
            }
            Rule::attr_dict | Rule::attr_dict_with_keyword => {
                self.has_attr_dict = true;
                Element::AttrDict { keyword: rule == Rule::attr_dict_with_keyword }
            }
            Rule::custom => {
                let name = inner.next().expect("the grammar requires a name").as_str();
                let directive = self.def.directives.iter().find(|directive| directive.name == name);
                let directive = directive.ok_or_else(|| format!("its format uses the unknown directive '{name}'"))?;
                let slots = inner.map(|argument| self.slot(&argument)).collect::<Compiled<Vec<_>>>()?;
                self.used.extend(&slots);
                Element::Custom(*directive, slots)
            }
            Rule::optional => {
                let (then, anchors) = self.sequence(inner.next().expect("the grammar requires a sequence"))?;
                crate::ensure!(!anchors.is_empty(), "in its format, the group {text} needs a `^`");
                let otherwise = inner.next().map(|sequence| self.sequence(sequence)).transpose()?;
                Element::Optional { anchors, then, otherwise: otherwise.unwrap_or_default().0 }
            }
            Rule::since_24 => {
                let earlier = self.used.len();
                let (items, _) = self.sequence(inner.next().expect("the grammar requires a sequence"))?;
                self.used_since_24.extend(self.used.drain(earlier..));
                Element::Since24(items)
            }
            Rule::oilist => Element::Clauses(inner.map(|clause| self.clause(clause)).collect::<Compiled<_>>()?),
            _ => unreachable!("{rule:?} is not an element"),
        })
    }

    fn clause(&mut self, clause: Pair<'_, Rule>) -> Compiled<Item> {
        let (then, _) = self.sequence(clause)?;
        let anchors = then.iter().flat_map(|item| slots_of(&item.element)).collect();
        Ok(Item { element: Element::Optional { anchors, then, otherwise: Vec::new() }, space_before: false })
    }

    /// Whether a space goes before `element`, by the rules that give MLIR's text its look.
    fn space_before(&mut self, element: &Element) -> bool {
        let (allowed, after_punctuation) = (self.space_allowed, self.after_punctuation);
        match element {
            Element::Literal(text) => {
                let first = text.as_bytes()[0];
                self.space_allowed = text.len() != 1 || !b"<({[".contains(&first);
                self.after_punctuation = first != b'_' && !first.is_ascii_alphabetic();
                let clings: &[u8] = if after_punctuation { b">)}]," } else { b"<>(){}[]," };
                allowed && (text.len() != 1 || !clings.contains(&first))
            }
            Element::Whitespace("\n") | Element::Optional { .. } | Element::Clauses(_) | Element::Since24(_) => false,
            Element::Whitespace(text) => {
                (self.space_allowed, self.after_punctuation) = (false, text.is_empty());
                false
            }
            Element::AttrDict { .. } => {
                self.after_punctuation = false;
                false
            }
            Element::Property { index, .. }
                if matches!(self.def.properties()[*index].rule.syntax, AttrSyntax::Unit) =>
            {
                false
            }
            _ => {
                (self.space_allowed, self.after_punctuation) = (true, false);
                allowed || !after_punctuation
            }
        }
    }
}

fn slots_of(element: &Element) -> Vec<Slot> {
    match *element {
        Element::Operands(slot) | Element::Types(slot) => vec![slot],
        Element::Property { index, .. } => vec![Slot::Property(index)],
        Element::Region(index) => vec![Slot::Region(index)],
        Element::Successor(index) => vec![Slot::Successor(index)],
        Element::Custom(_, ref slots) => slots.clone(),
        _ => Vec::new(),
    }
}
