//! The types and attributes of dialects, registered or not.

use smallvec::SmallVec;

use super::{LONGEST_CACHED_ITEM, Nest, PResult, Parser};
use crate::ir::{
    Attr, AttrKind, Cases, Ident, ItemDef, ItemSyntax, Opaque, OpaquePiece, Type, TypeKind, bytes_as_text,
};
use crate::text::syntax::{Entity, continues_keyword, starts_keyword};

impl Parser<'_> {
    /// Takes `!alias` or a dialect's type.
    pub(super) fn dialect_type(&mut self) -> PResult<Type> {
        self.sigil_item(Nest::Types).map(Entity::into_type)
    }

    /// Takes `#alias` or a dialect's attribute.
    pub(super) fn dialect_attr(&mut self, known: Option<Type>) -> PResult<Attr> {
        let start = self.pos;
        let is_alias = self.alias_name_at(start).is_some();
        let mut attr = self.sigil_item(Nest::Attrs)?.into_attr();
        if !is_alias
            && let Some(ty) = self.trailing_type(None)?.or(known).filter(|&ty| ty != Type::NONE)
            && let AttrKind::Opaque(opaque) = attr.kind()
        {
            attr = Attr::new(AttrKind::Opaque(Opaque { ty: Some(ty), ..opaque.clone() }));
        }
        match (known, attr.ty()) {
            (Some(known), Some(own)) if known != own => Err(self.error_at(
                start,
                format!("attribute type different than expected: expected '{known}', but got '{own}'"),
            )),
            _ => Ok(attr),
        }
    }

    fn sigil_item(&mut self, nest: Nest) -> PResult<Entity> {
        let start = self.pos;
        let end = self.name_end(start + 1);
        if let Some(name) = self.alias_name_in(start..end) {
            self.rewind(end);
            return self.alias_value(name, start).ok_or_else(|| {
                self.error_at(start, format!("undefined symbol alias id '{}'", name[1..].escape_ascii()))
            });
        }
        if self.byte(end) == b'<' {
            return self.remembered(*b"<>", LONGEST_CACHED_ITEM, |parser| parser.nested(nest, Self::named_item));
        }
        // A name alone, such as `!llvm.ptr`, is remembered too, unless its definition reads on past it.
        let key = &self.text[start..end];
        let next = self.token_start(end);
        if let Some(&known) = self.seen.get(key).filter(|_| self.byte(next) != b'<') {
            self.pos = next;
            return Ok(known);
        }
        let entity = self.nested(nest, Self::named_item)?;
        if self.pos == next {
            self.seen.insert(key, entity);
        }
        Ok(entity)
    }

    /// Takes `#dialect.name...` or `#dialect<name ...>`, or the same with `!`.
    fn named_item(&mut self) -> PResult<Entity> {
        let start = self.pos;
        let is_type = self.peek() == b'!';
        let end = self.name_end(start + 1);
        let written = self.ascii(start + 1, end);
        let (dialect, pretty) = written.split_once('.').map_or((written, false), |(dialect, _)| (dialect, true));

        self.rewind(if pretty { end } else { end + 1 });
        let name = if pretty { written.into() } else { format!("{dialect}.{}", self.optional_keyword().unwrap_or("")) };
        if let Some(def) = if is_type { self.items.type_def(&name) } else { self.items.attr_def(&name) } {
            let params = self.item_params(def)?;
            if !pretty {
                self.expect(">")?;
            }
            return Ok(if is_type { Entity::Type(def.ty(&params)) } else { Entity::Attr(def.attr(&params)) });
        }

        if !dialect.bytes().next().is_some_and(starts_keyword) || dialect.contains('-') {
            return Err(self.error_at(start, format!("invalid dialect namespace '{dialect}'")));
        }
        if !self.items.allows_unknown(dialect) {
            let what = if is_type { "type" } else { "attribute" };
            let advice = "if its dialect is not registered, --allow-unregistered-dialect lets it pass through";
            return Err(self.error_at(start, format!("unknown {what} '{name}'; {advice}")));
        }
        let body = self.opaque_body(start + dialect.len() + 2, end, pretty)?;
        let opaque =
            Opaque { dialect: Ident::new(dialect), body, ty: None, is_memory_space: self.items.is_memory_space(&name) };
        Ok(if is_type {
            Entity::Type(Type::new(TypeKind::Opaque(opaque)))
        } else {
            Entity::Attr(Attr::new(AttrKind::Opaque(opaque)))
        })
    }

    /// Takes the attribute `def` without its name, as in `<add>`; the full form, or an alias of it, is read too.
    pub fn item_body(&mut self, def: &'static ItemDef) -> PResult<Attr> {
        let start = self.pos;
        if self.peek() != b'#' {
            return Ok(def.attr(&self.nested(Nest::Attrs, |parser| parser.item_params(def))?));
        }
        let attr = self.sigil_item(Nest::Attrs)?.into_attr();
        def.params_of(attr)
            .map(|_| attr)
            .ok_or_else(|| self.error_at(start, format!("expected a #{} attribute", def.name)))
    }

    /// Takes what follows the name of the type `def`, for a dialect whose types hold each other without a prefix.
    pub fn type_body(&mut self, def: &'static ItemDef) -> PResult<Type> {
        Ok(def.ty(&self.nested(Nest::Types, |parser| parser.item_params(def))?))
    }

    fn item_params(&mut self, def: &ItemDef) -> PResult<Vec<Attr>> {
        let cases = match def.syntax {
            ItemSyntax::Custom { parse, .. } => return parse(self),
            ItemSyntax::Enum(cases) => cases,
        };
        let bracket = |parser: &mut Self, text| if let Cases::Bare(_) = cases { Ok(()) } else { parser.expect(text) };
        bracket(self, "<")?;
        let mut value = 0;
        loop {
            let start = self.pos;
            let word = self.keyword_or_string().ok();
            value |= word.and_then(|word| cases.value_named(word.as_str())).ok_or_else(|| {
                let words: Vec<_> = cases.iter().map(|case| case.0).collect();
                self.error_at(start, format!("expected {} to be one of: {}", def.name, words.join(", ")))
            })?;
            if !matches!(cases, Cases::Flags { separator, .. } if self.eat(separator.trim())) {
                return bracket(self, ">").map(|()| vec![Attr::i64(value as i64)]);
            }
        }
    }

    /// Takes text that starts at `start`, up to the bracket that matches the one at `open`, if there is one there.
    fn opaque_body(&mut self, mut start: usize, open: usize, keep_close: bool) -> PResult<Box<[OpaquePiece]>> {
        let text = self.text;
        let piece = |start, end| {
            let piece = bytes_as_text(&text[start..end]);
            OpaquePiece::Text(if piece.contains('\r') { piece.replace("\r\n", "\n").into() } else { piece.into() })
        };
        let mut pieces = SmallVec::<[OpaquePiece; 16]>::new();
        let mut closers = SmallVec::<[u8; 16]>::new();
        let mut position = open;
        while self.byte(open) == b'<' && (position == open || !closers.is_empty()) {
            let byte = self.byte(position);
            let mut next = position + 1;
            match byte {
                b'<' | b'[' | b'{' => closers.push(byte + 2),
                b'(' => closers.push(b')'),
                b'-' if self.byte(next) == b'>' => next += 1,
                b'>' | b']' | b'}' | b')' if closers.pop() == Some(byte) => {}
                b'>' | b']' | b'}' | b')' => {
                    let message = format!("unbalanced '{}' character in pretty dialect name", char::from(byte));
                    return Err(self.error_at(position, message));
                }
                0 => return Err(self.error_at(open, "unbalanced '<' character in pretty dialect name")),
                b'"' => {
                    next = self
                        .string_end(position)
                        .ok_or_else(|| self.error_at(position, "expected '\"' in string literal"))?;
                }
                _ if byte == b'#' || byte == b'!' || starts_keyword(byte) => {
                    next = self.run_end(next, continues_keyword);
                    if let Some((entity, end)) = self.embedded_entity(position, next)? {
                        pieces.push(piece(start, position));
                        pieces.push(match entity {
                            Entity::Type(ty) => OpaquePiece::Type(ty),
                            Entity::Attr(attr) => OpaquePiece::Attr(attr),
                        });
                        (start, next) = (end, end);
                    }
                }
                _ => {}
            }
            position = next;
        }
        pieces.push(piece(start, if keep_close { position } else { position - 1 }));
        self.rewind(position);
        Ok(pieces.into_boxed_slice())
    }

    /// What the word in an opaque body refers to, and where that ends, if its meaning depends on the rest of the file.
    fn embedded_entity(&mut self, start: usize, word_end: usize) -> PResult<Option<(Entity, usize)>> {
        match (&self.text[start..word_end], self.byte(word_end)) {
            ([b'#' | b'!', ..], _) => {
                let name = self.alias_name_at(start);
                Ok(name.and_then(|name| Some((self.alias_value(name, start)?, start + name.len()))))
            }
            (b"distinct", b'[') | (b"dense_resource", b'<') if self.opens_builtin_attr(word_end) => {
                self.pos = start;
                let attr = self.attr()?;
                Ok(Some((Entity::Attr(attr), self.text[..self.pos].trim_ascii_end().len())))
            }
            _ => Ok(None),
        }
    }

    /// Whether `[number]<` or `<name> :` stands at `open`. Anything else is the dialect's own use of the word before it.
    ///
    /// That is decided here, since trying the attribute and going back would take exponential time where they nest.
    fn opens_builtin_attr(&mut self, open: usize) -> bool {
        self.pos = open;
        if self.eat("[") {
            self.unsigned::<u64>("").is_ok() && self.eat("]") && self.at("<")
        } else {
            self.eat("<") && self.keyword_or_string().is_ok() && self.eat(">") && self.at(":")
        }
    }
}
