//! Pieces of syntax that many ops share.

use super::{Draft, OpParser, OperandList};
use crate::define::AttrSyntax;
use crate::ir::{Attr, FunctionType, Type, TypeList};
use crate::text::PResult;
use crate::text::parse::list_until;

impl OpParser<'_> {
    /// Reads operands separated by commas. There may be none, and a comma that no operand follows is left.
    #[inline]
    pub fn operands(&mut self) -> PResult<OperandList> {
        let mut operands = OperandList::new();
        let mut end = self.position();
        while self.peek() == b'%' {
            operands.push(self.operand()?);
            end = self.position();
            if !self.eat(",") {
                return Ok(operands);
            }
        }
        self.rewind(end);
        Ok(operands)
    }

    /// Reads operands between two brackets.
    #[inline]
    pub fn operands_in(&mut self, open: &str, close: &str) -> PResult<OperandList> {
        self.expect(open)?;
        let operands = self.operands()?;
        self.expect(close)?;
        Ok(operands)
    }

    /// Reads items separated by commas, up to and including `close`. There may be none.
    pub fn list_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> PResult<()>) -> PResult<()> {
        list_until(self, |ops| &mut ops.parser, close, item)
    }

    /// Reads `[1, 2, 3]`.
    pub fn integers(&mut self) -> PResult<smallvec::SmallVec<[i64; 6]>> {
        let mut values = smallvec::SmallVec::new();
        self.expect("[")?;
        self.list_until("]", |parser| parser.integer().map(|value| values.push(value)))?;
        Ok(values)
    }

    /// Reads `: type`.
    #[inline]
    pub fn colon_type(&mut self) -> PResult<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// Reads `-> type` or `-> (types)`, if it is there.
    pub fn optional_arrow_types(&mut self) -> PResult<TypeList> {
        if self.eat("->") { self.result_types() } else { Ok(TypeList::new()) }
    }

    /// Reads `(types) -> types`.
    pub fn function_type(&mut self) -> PResult<&'static FunctionType> {
        let position = self.position();
        self.ty()?.as_function().ok_or_else(|| self.error_at(position, "expected function type"))
    }

    /// Reads `{name = value, ...}`, if it is there, into the op's properties and discardable attributes.
    #[inline]
    pub fn attr_dict(&mut self, draft: &mut Draft) -> PResult<()> {
        if self.peek() != b'{' {
            return Ok(());
        }
        let (position, dictionary) = (self.position(), self.dictionary()?);
        draft.add_attributes(dictionary).map_err(|name| {
            self.error_at(position, format!("attribute '{name}' occurs more than once in the attribute list"))
        })
    }

    /// Reads `attributes {name = value, ...}`, if it is there.
    pub fn attr_dict_with_keyword(&mut self, draft: &mut Draft) -> PResult<()> {
        match (self.eat("attributes"), self.peek()) {
            (true, b'{') => self.attr_dict(draft),
            (true, _) => Err(self.expected("'{'")),
            (false, _) => Ok(()),
        }
    }

    /// Whether the next token could start an attribute that is written as `syntax` says.
    pub(crate) fn at_attr_as(&mut self, syntax: AttrSyntax) -> bool {
        match syntax {
            AttrSyntax::Full | AttrSyntax::Typed(_) => self.at_attr(),
            AttrSyntax::Unit => true,
            AttrSyntax::SymbolName => self.peek() == b'@',
            AttrSyntax::Keyword(_, words) => self.peek_keyword().is_some_and(|word| words.contains(&word)),
            AttrSyntax::Item(_) => matches!(self.peek(), b'<' | b'#'),
            AttrSyntax::List(_) => self.peek() == b'[',
        }
    }

    /// Reads an attribute that is written as `syntax` says.
    pub fn attr_as(&mut self, syntax: AttrSyntax) -> PResult<Attr> {
        match syntax {
            AttrSyntax::Full => self.attr(),
            AttrSyntax::Item(_) | AttrSyntax::List(_) if self.peek() == b'#' => self.attr(),
            AttrSyntax::Typed(ty) => self.attr_of_type(ty),
            AttrSyntax::Unit => Ok(Attr::UNIT),
            AttrSyntax::SymbolName => self.symbol_name().map(Attr::ident),
            AttrSyntax::Item(def) => self.item_body(def),
            AttrSyntax::List(element) => Ok(Attr::int_array(self.integers()?, element)),
            AttrSyntax::Keyword(ty, words) => {
                let (position, word) = (self.position(), self.keyword_or_string().ok().map(|word| word.as_str()));
                let value = words.iter().position(|&each| !each.is_empty() && Some(each) == word);
                value.map(|value| Attr::int(value as i64, ty)).ok_or_else(|| {
                    let words: Vec<_> = words.iter().copied().filter(|word| !word.is_empty()).collect();
                    self.error_at(position, format!("expected one of: {}", words.join(", ")))
                })
            }
        }
    }
}
