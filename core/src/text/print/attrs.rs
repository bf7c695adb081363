//! Attributes and locations.

use super::{Hole, Writer};
use crate::ir::{
    Attr, AttrKind, Cases, DialectItem, Ident, ItemSyntax, Location, LocationKind, Opaque, OpaquePiece, Signedness,
    Type, TypeKind, with_stack,
};
use crate::text::syntax::Entity;

/// When the type of an attribute is written after it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typing {
    Always,
    /// Not if it is the `i64` or `f64` that a bare number has anyway.
    UnlessDefault,
    Never,
}

impl Writer<'_> {
    /// Appends an attribute.
    pub fn attr(&mut self, attr: Attr) -> &mut Self {
        let entity = Entity::Attr(attr);
        match attr.kind() {
            // These are quick to print, and often appear only once.
            AttrKind::Integer { .. } | AttrKind::String { ty: None, .. } | AttrKind::SymbolRef(_) => {
                self.attr_text(attr, Typing::Always)
            }
            _ => self.cached(entity, attr.text_cache(), |writer| {
                if entity.is_aliased() {
                    writer.hole(Hole::Alias(entity))
                } else {
                    writer.attr_text(attr, Typing::Always)
                };
            }),
        }
    }

    /// Appends an attribute without the `: type` after it.
    pub fn attr_without_type(&mut self, attr: Attr) -> &mut Self {
        self.attr_typed(attr, Typing::Never)
    }

    pub(super) fn attr_typed(&mut self, attr: Attr, typing: Typing) -> &mut Self {
        if typing == Typing::Always || attr.ty().is_none() || Entity::Attr(attr).is_aliased() {
            self.attr(attr)
        } else {
            self.attr_text(attr, typing)
        }
    }

    /// Appends `name = value`, or only the name if the value is `unit`.
    pub(crate) fn named_attr(&mut self, name: Ident, value: Attr) -> &mut Self {
        self.keyword_or_string(name.as_str());
        if value == Attr::UNIT { self } else { self.text(" = ").attr(value) }
    }

    /// Appends an attribute itself, never its alias.
    pub(super) fn attr_text(&mut self, attr: Attr, typing: Typing) -> &mut Self {
        let mut has_default_type = false;
        match attr.kind() {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Integer { value, ty: Type::I1 } => return self.boolean(*value != 0),
            AttrKind::Integer { value, ty } => {
                has_default_type = *ty == Type::I64;
                self.typed_int(*value, *ty)
            }
            AttrKind::WideInteger { value, .. } => self.display(value),
            AttrKind::Float { bits, ty } => {
                let start = self.out.len();
                self.float(*bits, ty.as_float().expect("a float attribute has a float type"));
                has_default_type = *ty == Type::F64 && !self.out[start..].starts_with(b"0x");
                &mut *self
            }
            AttrKind::String { text, .. } => self.string(text.as_str()),
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Array(items) => {
                self.text("[").list(items, |writer, &item| _ = writer.attr_typed(item, Typing::UnlessDefault)).text("]")
            }
            AttrKind::Dictionary(entries) => {
                self.text("{").list(entries, |writer, &(name, value)| _ = writer.named_attr(name, value)).text("}")
            }
            AttrKind::SymbolRef(path) => {
                for (depth, &name) in path.iter().enumerate() {
                    self.text(if depth > 0 { "::" } else { "" }).symbol_name(name);
                }
                &mut *self
            }
            AttrKind::AffineMap(map) => self.text("affine_map<").affine_map(map).text(">"),
            AttrKind::IntegerSet(set) => self.text("affine_set<").integer_set(set).text(">"),
            AttrKind::DenseArray { element, values } => {
                self.dense_array(*element, values, |writer, value| _ = writer.int_element(value, *element))
            }
            AttrKind::ScalarArray { element, values } => {
                self.dense_array(*element, values, |writer, value| _ = writer.element(value))
            }
            AttrKind::DenseElements(dense) if dense.is_splat() => self.text("dense<").element(dense.get(0)).text(">"),
            AttrKind::DenseElements(_) | AttrKind::SparseElements(_) | AttrKind::DenseResource { .. } => {
                self.hole(Hole::Elements(attr))
            }
            AttrKind::StridedLayout { offset, strides } => {
                self.text("strided<[").list(strides, |writer, &stride| _ = writer.size(stride)).text("]");
                if *offset != 0 {
                    self.text(", offset: ").size(*offset);
                }
                self.text(">")
            }
            AttrKind::Distinct { referenced, .. } => {
                self.text("distinct[").hole(Hole::DistinctId(attr)).text("]<");
                if *referenced != Attr::UNIT {
                    self.attr(*referenced);
                }
                self.text(">")
            }
            AttrKind::Location(_) => self.text("loc(").location_text(attr).text(")"),
            AttrKind::Dialect(item) => self.text("#").item(item),
            AttrKind::Opaque(opaque) => self.text("#").opaque(opaque),
        };
        match attr.ty() {
            Some(ty) if typing == Typing::Always || (typing == Typing::UnlessDefault && !has_default_type) => {
                self.text(" : ").ty(ty)
            }
            _ => self,
        }
    }

    pub(super) fn boolean(&mut self, value: bool) -> &mut Self {
        self.text(if value { "true" } else { "false" })
    }

    pub(super) fn typed_int(&mut self, value: i64, ty: Type) -> &mut Self {
        if value < 0 && ty.signedness() == Some(Signedness::Unsigned) {
            self.display(value as u64)
        } else {
            self.int(value)
        }
    }

    fn dense_array<T: Copy>(&mut self, element: Type, values: &[T], print: impl FnMut(&mut Self, T)) -> &mut Self {
        self.text("array<").ty(element).text(if values.is_empty() { "" } else { ": " });
        self.list(values.iter().copied(), print).text(">")
    }

    /// Appends an op's location: `loc(#loc3)`.
    pub fn location(&mut self, location: Location) -> &mut Self {
        if self.options.local_scope {
            return self.inline_location(location);
        }
        let attr = location.to_attr();
        self.text("loc(").hole(Hole::InnerLocation(attr)).text(")").visit(Entity::Attr(attr), true)
    }

    /// Appends a block argument's location, which is written out even if it has an alias: `loc("file":1:2)`.
    pub fn inline_location(&mut self, location: Location) -> &mut Self {
        let attr = location.to_attr();
        self.part(|writer| _ = writer.attr_text(attr, Typing::Always)).visit(Entity::Attr(attr), false)
    }

    /// Appends what stands inside `loc(...)`.
    pub(super) fn location_text(&mut self, location: Attr) -> &mut Self {
        let inner = |attr: &Attr| Hole::InnerLocation(*attr);
        match location.as_location() {
            None | Some(LocationKind::Unknown) => self.text("unknown"),
            Some(LocationKind::File { file, start, end }) => {
                self.string(file.as_str()).text(":").int(start.0.into()).text(":").int(start.1.into());
                if start == end {
                    self
                } else if start.0 == end.0 {
                    self.text(" to :").int(end.1.into())
                } else {
                    self.text(" to ").int(end.0.into()).text(":").int(end.1.into())
                }
            }
            Some(LocationKind::Name { name, child }) => {
                self.string(name.as_str());
                if Location::from_attr(*child) == Location::Unknown {
                    self
                } else {
                    self.text("(").hole(inner(child)).text(")")
                }
            }
            Some(LocationKind::CallSite { callee, caller }) => {
                self.text("callsite(").hole(inner(callee)).text(" at ").hole(inner(caller)).text(")")
            }
            Some(LocationKind::Fused { parts, metadata }) => {
                self.text("fused");
                if let Some(metadata) = metadata {
                    self.text("<").attr(*metadata).text(">");
                }
                self.text("[").list(parts, |writer, part| _ = writer.hole(inner(part))).text("]")
            }
        }
    }

    /// Appends a registered dialect's attribute without its name, as in `<add>`. Any other is printed in full,
    /// or as its alias.
    pub fn item_body(&mut self, attr: Attr) -> &mut Self {
        match attr.as_dialect().filter(|item| !item.def.is_aliased) {
            Some(item) => self.item_params(item),
            None => self.attr(attr),
        }
    }

    /// Appends a type without its `!dialect.`, as in `ptr<1>`, if it is one of `dialect`. Any other is printed in full.
    pub fn type_within(&mut self, dialect: &str, ty: Type) -> &mut Self {
        match ty.kind() {
            TypeKind::Dialect(item) if item.def.name.split_once('.').is_some_and(|parts| parts.0 == dialect) => {
                with_stack(|| self.text(item.def.mnemonic()).item_params(item))
            }
            _ => self.ty(ty),
        }
    }

    fn item_params(&mut self, item: &DialectItem) -> &mut Self {
        let cases = match item.def.syntax {
            ItemSyntax::Custom { print, .. } => {
                print(self, &item.params);
                return self;
            }
            ItemSyntax::Enum(cases) => cases,
        };
        let value = item.params.first().and_then(|value| value.as_int()).unwrap_or(0) as u64;
        let [open, close] = if let Cases::Bare(_) = cases { ["", ""] } else { ["<", ">"] };
        self.text(open);
        if let Some((word, _)) = cases.iter().find(|case| case.1 == value) {
            self.text(word);
        } else if let Cases::Flags { flags, separator } = cases {
            let (groups, singles) = flags.iter().partition::<Vec<_>, _>(|flag| flag.1.count_ones() > 1);
            let mut left = value;
            for &(word, bits) in groups.into_iter().chain(singles) {
                if bits != 0 && left & bits == bits {
                    self.text(if left == value { "" } else { separator }).text(word);
                    left &= !bits;
                }
            }
        }
        self.text(close)
    }

    /// Appends `dialect.name<...>`, or `dialect<name ...>` if what follows the name is not in angle brackets.
    pub(super) fn item(&mut self, item: &DialectItem) -> &mut Self {
        let (dialect, name) = item.def.name.split_once('.').unwrap_or((item.def.name, ""));
        let dot = self.text(dialect).out.len();
        let body = self.text(".").text(name).out.len();
        if let ItemSyntax::Enum(Cases::Bare(_)) = item.def.syntax {
            self.text(" ");
        }
        self.item_params(item);
        if !matches!(self.out[body..], [] | [b'<', .., b'>']) {
            self.out[dot] = b'<';
            self.text(">");
        }
        self
    }

    pub(super) fn opaque(&mut self, opaque: &Opaque) -> &mut Self {
        let pretty = has_pretty_form(&opaque.body);
        self.text(opaque.dialect.as_str()).text(if pretty { "." } else { "<" });
        for piece in &opaque.body {
            match (piece, Entity::of_piece(piece)) {
                (_, Some(entity)) if entity.as_opaque().is_some() => self.hole(Hole::Alias(entity)),
                (OpaquePiece::Text(text), _) => self.opaque_text(text),
                (OpaquePiece::Attr(attr), _) => self.attr(*attr),
                (OpaquePiece::Type(ty), _) => self.ty(*ty),
            };
        }
        self.text(if pretty { "" } else { ">" })
    }

    /// Bytes that are not UTF-8 mean something only in a string, where an escape means the same.
    fn opaque_text(&mut self, text: &str) -> &mut Self {
        for chunk in crate::ir::text_as_bytes(text).utf8_chunks() {
            self.text(chunk.valid());
            chunk.invalid().iter().for_each(|byte| _ = self.display(format_args!("\\{byte:02X}")));
        }
        self
    }
}

/// Whether a body is a name, followed by nothing or by angle brackets.
fn has_pretty_form(body: &[OpaquePiece]) -> bool {
    let (Some(OpaquePiece::Text(first)), Some(OpaquePiece::Text(last))) = (body.first(), body.last()) else {
        return false;
    };
    // Between brackets, a last `-` would make an arrow of the closing one.
    if last.ends_with('-') {
        return true;
    }
    let rest =
        first.trim_start_matches(|character: char| character.is_ascii_alphanumeric() || "._".contains(character));
    first.starts_with(|character: char| character.is_ascii_alphabetic())
        && ((rest.is_empty() && body.len() == 1) || (rest.starts_with('<') && last.ends_with('>')))
}
