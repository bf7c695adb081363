//! The tables of attributes and types, whose entries refer to each other by number.

use super::{Cursor, Reader};
use crate::bytecode::format::attr;
use crate::bytecode::{AttrEncoding, Words};
use crate::ir::{Attr, Diagnostic, Ident, Location, MlirVersion, Type, with_stack};
use crate::text::{Entity, MAX_NESTING, MOST_EXPANDED_BYTES, PResult, Parser, Source};

/// How many entities may be waiting for their parts. Only locations may nest that deep.
const MOST_OPEN: usize = 1 << 16;

/// How large an entity is when its parts are written out, as printing does.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub bytes: u64,
    depth: u32,
}

#[derive(Clone, Copy)]
enum State {
    Unread,
    Open,
    Read(Entity, Extent),
}

pub(super) struct Entry<'s> {
    data: Cursor<'s>,
    /// The dialect whose own encoding it has; `None` if it is text.
    encoding: Option<Ident>,
    state: State,
}

#[derive(Clone, Copy)]
pub(super) enum Table {
    Attrs,
    Types,
}

impl Table {
    fn noun(self) -> &'static str {
        match self {
            Self::Attrs => "attribute",
            Self::Types => "type",
        }
    }
}

impl<'s> Reader<'s> {
    /// Takes the size of each entry, in groups of one dialect, attributes first.
    pub(super) fn entity_sections(&mut self, mut sizes: Cursor<'s>, mut data: Cursor<'s>) -> PResult<()> {
        let counts = [(Table::Attrs, sizes.count()?), (Table::Types, sizes.count()?)];
        for (table, count) in counts {
            while self.table(table).len() < count {
                let dialect = self.dialect(&mut sizes)?;
                for _ in 0..sizes.count()? {
                    let (size, is_encoded) = sizes.flagged()?;
                    let entry =
                        Entry { data: data.take(size)?, encoding: is_encoded.then_some(dialect), state: State::Unread };
                    self.table(table).push(entry);
                }
            }
        }
        sizes.expect_end()
    }

    #[inline]
    fn table(&mut self, table: Table) -> &mut Vec<Entry<'s>> {
        match table {
            Table::Attrs => &mut self.attrs,
            Table::Types => &mut self.types,
        }
    }

    #[inline]
    fn entity(&mut self, table: Table, index: u64, at: &Cursor<'_>) -> PResult<Entity> {
        let index = at.within(index, self.table(table).len(), table.noun())?;
        let (entity, extent) = match self.table(table)[index].state {
            State::Read(entity, extent) => (entity, extent),
            State::Open => return Err(at.error(format!("{} {index} is a part of itself", table.noun()))),
            State::Unread => with_stack(|| self.decode_entry(table, index))?,
        };
        self.extent.bytes = self.extent.bytes.saturating_add(extent.bytes);
        self.extent.depth = self.extent.depth.max(extent.depth);
        Ok(entity)
    }

    fn decode_entry(&mut self, table: Table, index: usize) -> PResult<(Entity, Extent)> {
        let Entry { mut data, encoding, .. } = self.table(table)[index];
        let too_deep = |at: Cursor<'_>| at.error(format!("{}s are nested too deep", table.noun()));
        if self.open_entities == MOST_OPEN {
            return Err(too_deep(data));
        }
        self.table(table)[index].state = State::Open;
        let outer = std::mem::replace(&mut self.extent, Extent { bytes: data.len() as u64, depth: 0 });
        self.open_entities += 1;
        let entity = match (encoding.map(Ident::as_str), table) {
            (None, _) => data.terminated().and_then(|text| self.entity_from_text(table, text.to_vec(), &data)),
            (Some("builtin"), Table::Attrs) => self.builtin_attr(&mut data).map(Entity::Attr),
            (Some("builtin"), Table::Types) => self.builtin_type(&mut data).map(Entity::Type),
            (Some(dialect), Table::Attrs) if let Some(encoding) = self.encoding_of(dialect) => {
                (encoding.decode)(&mut OwnEncoding { reader: self, data: &mut data }).map(Entity::Attr)
            }
            (Some(dialect), _) => Err(data.error(format!(
                "the '{}' dialect has its own encoding for one of its {}s; give this file as text",
                dialect.escape_debug(),
                table.noun()
            ))),
        };
        self.open_entities -= 1;
        self.table(table)[index].state = State::Unread;
        let (entity, mut extent) = (entity?, std::mem::replace(&mut self.extent, outer));
        data.expect_end()?;
        extent.depth += 1;
        if extent.depth as usize > MAX_NESTING {
            return Err(too_deep(data));
        }
        let limit = (MOST_EXPANDED_BYTES + self.source.text.len()) as u64;
        if extent.bytes > limit {
            return Err(data.error(format!("{} {index} expands to more than {limit} bytes", table.noun())));
        }
        if entity.is_aliased() {
            extent = Extent::default();
        }
        self.table(table)[index].state = State::Read(entity, extent);
        Ok((entity, extent))
    }

    fn encoding_of(&self, dialect: &str) -> Option<&'static AttrEncoding> {
        self.registry.hooks.of_dialects.find(dialect).filter(|_| self.release == MlirVersion::V22)
    }

    pub(super) fn entity_from_text(&mut self, table: Table, text: Vec<u8>, at: &Cursor<'_>) -> PResult<Entity> {
        let source = Source { text: text.into(), ..*self.source };
        let mut parser = Parser::new(&source, self.registry);
        let entity = match table {
            Table::Attrs => parser.attr().map(Entity::Attr),
            Table::Types => parser.ty().map(Entity::Type),
        };
        if parser.newer_type.get().is_some() {
            (self.newer_type, self.release) = (Some(at.location()), MlirVersion::V24);
        }
        let entity = entity.map_err(|error| at.error(format!("in the text of an entry: {}", error.message)))?;
        at.ensure(parser.at_end(), "the text of an entry goes on after its end").map(|()| entity)
    }

    #[inline]
    pub(super) fn attr_at(&mut self, index: u64, at: &Cursor<'_>) -> PResult<Attr> {
        self.entity(Table::Attrs, index, at).map(Entity::into_attr)
    }

    #[inline]
    pub(super) fn attr(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let index = data.number()?;
        self.attr_at(index, data)
    }

    /// Takes an attribute that may be absent.
    pub(super) fn optional_attr(&mut self, data: &mut Cursor<'_>) -> PResult<Option<Attr>> {
        let (index, is_present) = data.flagged()?;
        is_present.then(|| self.attr_at(index, data)).transpose()
    }

    #[inline]
    pub(super) fn type_at(&mut self, index: u64, at: &Cursor<'_>) -> PResult<Type> {
        self.entity(Table::Types, index, at).map(Entity::into_type)
    }

    #[inline]
    pub(super) fn ty(&mut self, data: &mut Cursor<'_>) -> PResult<Type> {
        let index = data.number()?;
        self.type_at(index, data)
    }

    /// Takes the location of an op or an argument. Most are places in a file, which are used once and not interned.
    pub(super) fn location(&mut self, data: &mut Cursor<'_>) -> PResult<Location> {
        let mut ahead = *data;
        let Entry { data: mut entry, encoding, .. } = self.attrs[ahead.index(self.attrs.len(), "attribute")?];
        if encoding.is_some_and(|dialect| dialect.as_str() == "builtin") && entry.number()? == attr::FILE_PLACE {
            *data = ahead;
            return self.file_place(&mut entry);
        }
        self.location_attr(data).map(Location::from_attr)
    }
}

/// An attribute that its dialect is decoding.
struct OwnEncoding<'r, 's> {
    reader: &'r mut Reader<'s>,
    data: &'r mut Cursor<'s>,
}

impl Words for OwnEncoding<'_, '_> {
    fn number(&mut self) -> PResult<u64> {
        self.data.number()
    }

    fn flag(&mut self) -> PResult<bool> {
        self.data.boolean()
    }

    fn text(&mut self) -> PResult<Ident> {
        self.reader.string(self.data)
    }

    fn attr(&mut self) -> PResult<Attr> {
        self.reader.attr(self.data)
    }

    fn optional(&mut self) -> PResult<Option<Attr>> {
        self.reader.optional_attr(self.data)
    }

    fn error(&self, problem: &str) -> Box<Diagnostic> {
        self.data.error(problem)
    }
}
