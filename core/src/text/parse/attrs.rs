//! Builtin attributes.

use smallvec::SmallVec;

use super::numbers::Form;
use super::{LONGEST_CACHED, Nest, PResult, Parser};
use crate::ir::{Attr, AttrKind, DYNAMIC, Ident, Type, decode_element};
use crate::text::syntax::Entity;

impl Parser<'_> {
    /// Whether an attribute is next. A type counts as one.
    pub fn at_attr(&self) -> bool {
        match self.word() {
            b"" if matches!(self.peek(), b'@' | b'#' | b'"' | b'[' | b'0'..=b'9') || self.at("{") || self.at("-") => {
                true
            }
            b"true" | b"false" | b"unit" | b"affine_map" | b"affine_set" | b"array" | b"dense" | b"dense_resource"
            | b"sparse" | b"strided" | b"distinct" | b"loc" => true,
            _ => self.at_type(),
        }
    }

    /// Takes an attribute.
    pub fn attr(&mut self) -> PResult<Attr> {
        self.attr_with(None)
    }

    /// Takes an attribute whose type, if it has one, is `ty` and is not written.
    pub fn attr_of_type(&mut self, ty: Type) -> PResult<Attr> {
        self.attr_with(Some(ty))
    }

    fn attr_with(&mut self, ty: Option<Type>) -> PResult<Attr> {
        if let Some(literal) = self.optional_literal()? {
            let default = if literal.form == Form::Float { Type::F64 } else { Type::I64 };
            let ty = self.trailing_type(ty)?.unwrap_or(default);
            return self.number_attr(literal, ty);
        }
        match self.word() {
            b"" => match self.peek() {
                b'"' => {
                    let text = self.keyword_or_string()?;
                    let ty = self.trailing_type(ty)?.filter(|&ty| ty != Type::NONE);
                    Ok(Attr::new(AttrKind::String { text, ty }))
                }
                b'[' => self.bracketed_attr(*b"[]", Self::array),
                b'{' => self.dictionary(),
                b'@' => self.symbol_ref(),
                b'#' => self.dialect_attr(ty),
                _ => self.type_attr(),
            },
            b"true" => self.expect("true").map(|()| Attr::TRUE),
            b"false" => self.expect("false").map(|()| Attr::FALSE),
            b"unit" => self.expect("unit").map(|()| Attr::UNIT),
            b"array" => self.bracketed_attr(*b"<>", Self::dense_array),
            b"affine_map" => self.bracketed_attr(*b"<>", Self::affine_map_attr),
            b"affine_set" => self.integer_set_attr(),
            b"strided" => self.strided_layout(),
            b"dense" => self.dense_elements(ty),
            b"sparse" => self.sparse_elements(ty),
            b"dense_resource" => self.dense_resource(ty),
            b"distinct" => self.nested(Nest::Attrs, Self::distinct),
            b"loc" => self.location_attr(),
            _ => self.type_attr(),
        }
    }

    /// The known type, or else the one after a colon, if there is one.
    pub(super) fn trailing_type(&mut self, known: Option<Type>) -> PResult<Option<Type>> {
        if known.is_none() && self.eat(":") { self.nested(Nest::Attrs, Self::ty).map(Some) } else { Ok(known) }
    }

    fn type_attr(&mut self) -> PResult<Attr> {
        if self.at_type() { self.ty().map(Attr::of_type) } else { Err(self.expected("attribute value")) }
    }

    fn bracketed_attr(&mut self, brackets: [u8; 2], read: fn(&mut Self) -> PResult<Attr>) -> PResult<Attr> {
        self.remembered(brackets, LONGEST_CACHED, |parser| parser.nested(Nest::Attrs, read).map(Entity::Attr))
            .map(Entity::into_attr)
    }

    fn array(&mut self) -> PResult<Attr> {
        self.expect("[")?;
        let mut items = SmallVec::<[Attr; 8]>::new();
        self.list_until("]", |parser| parser.attr().map(|item| items.push(item)))?;
        Ok(Attr::array(&items))
    }

    /// Takes `{name = value, flag}`.
    pub fn dictionary(&mut self) -> PResult<Attr> {
        if !self.at("{") {
            return Err(self.expected("'{' in attribute dictionary"));
        }
        self.bracketed_attr(*b"{}", Self::dictionary_entries)
    }

    fn dictionary_entries(&mut self) -> PResult<Attr> {
        self.expect("{")?;
        let mut entries = SmallVec::<[(Ident, Attr, usize); 8]>::new();
        self.list_until("}", |parser| {
            let start = parser.pos;
            if parser.peek() != b'"' && parser.word().is_empty() {
                return Err(parser.expected("attribute name"));
            }
            let name = parser.keyword_or_string()?;
            if name.as_str().is_empty() {
                return Err(parser.error_at(start, "expected valid attribute name"));
            }
            entries.push((name, if parser.eat("=") { parser.attr()? } else { Attr::UNIT }, start));
            Ok(())
        })?;
        entries.sort_by_key(|entry| entry.0.as_str());
        if let Some([_, (name, _, start)]) = entries.array_windows().find(|[first, second]| first.0 == second.0) {
            return Err(self.error_at(*start, format!("duplicate key '{name}' in dictionary attribute")));
        }
        Ok(Attr::new(AttrKind::Dictionary(entries.iter().map(|&(name, value, _)| (name, value)).collect())))
    }

    fn symbol_ref(&mut self) -> PResult<Attr> {
        let mut path = vec![self.symbol_name()?];
        while self.peek() == b':' && self.byte(self.token_start(self.pos + 1)) == b':' {
            self.expect(":")?;
            self.expect(":")?;
            path.push(self.symbol_name()?);
        }
        Ok(Attr::new(AttrKind::SymbolRef(path.into())))
    }

    fn dense_array(&mut self) -> PResult<Attr> {
        self.expect("array")?;
        self.expect("<")?;
        let start = self.pos;
        let element = self.ty()?;
        let width = match element.bit_width() {
            Some(width) if width == 1 || width.is_multiple_of(8) => width,
            Some(_) => return Err(self.error_at(start, "element type bitwidth must be a multiple of 8")),
            None => return Err(self.error_at(start, format!("expected integer or float type, got: '{element}'"))),
        };
        let (mut values, mut bytes) = (Vec::new(), Vec::new());
        let mut more = self.eat(":");
        while more {
            if width == 1 && !self.at("true") && !self.at("false") {
                return Err(self.error("expected 'true' or 'false' values for i1 type"));
            }
            bytes.clear();
            self.scalar_element(element, &mut bytes)?;
            values.push(decode_element(&bytes, element));
            more = self.eat(",");
        }
        self.expect(">")?;
        Ok(Attr::dense_array(element, values))
    }

    fn strided_layout(&mut self) -> PResult<Attr> {
        let number = |parser: &mut Self| {
            if parser.eat("?") {
                return Ok(DYNAMIC);
            }
            let start = parser.pos;
            let value = parser.optional_integer()?.filter(|&value| value != DYNAMIC);
            value.ok_or_else(|| parser.error_at(start, "expected a 64-bit signed integer or '?'"))
        };
        ["strided", "<", "["].into_iter().try_for_each(|token| self.expect(token))?;
        let mut strides = SmallVec::<[i64; 8]>::new();
        self.list_until("]", |parser| number(parser).map(|stride| strides.push(stride)))?;
        let mut offset = 0;
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = number(self)?;
        }
        self.expect(">")?;
        Ok(Attr::strided(offset, &strides))
    }

    fn distinct(&mut self) -> PResult<Attr> {
        let start = self.pos;
        self.expect("distinct")?;
        self.expect("[")?;
        let id = self.unsigned("distinct ID")?;
        self.expect("]")?;
        self.expect("<")?;
        let referenced = if self.at(">") { Attr::UNIT } else { self.attr()? };
        self.expect(">")?;
        let attr = *self.distinct.entry(id).or_insert_with(|| Attr::distinct(referenced));
        match attr.kind() {
            AttrKind::Distinct { referenced: first, .. } if *first != referenced => {
                Err(self.error_at(start, format!("referenced attribute does not match previous definition: {first}")))
            }
            _ => Ok(attr),
        }
    }
}
