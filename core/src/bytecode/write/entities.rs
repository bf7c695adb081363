//! Attributes and types. Those that MLIR 22 has no encoding for are written as text, which every release reads.

use super::{BUILTIN, Buffer, Encoder, Outcome};
use crate::bytecode::format::{FLOATS, attr, ty};
use crate::bytecode::{AttrEncoding, Word};
use crate::ir::{AffineMap, Attr, AttrKind, Ident, Location, LocationKind, Opaque, OpaquePiece, Signedness, Type};
use crate::ir::{MlirVersion, TypeKind, encode_element, push_number, with_stack};
use crate::text::{Entity, MOST_EXPANDED_BYTES, for_each_part};

/// About what a part of an attribute takes as text, besides its strings.
const BYTES_PER_PART: usize = 4;

/// One of the two tables.
#[derive(Default)]
pub(super) struct Entities {
    /// The number of each entry's dialect, and its size. A size's lowest bit says that the entry is no text.
    sizes: Vec<(u64, u64)>,
    data: Buffer,
}

impl Entities {
    /// Adds an entry in the encoding of a dialect, or else as text. Gives its number.
    fn push(&mut self, entry: Buffer, dialect: Option<u64>) -> u64 {
        self.sizes.push((dialect.unwrap_or(BUILTIN), (entry.len() as u64) << 1 | u64::from(dialect.is_some())));
        self.data.append(entry);
        self.sizes.len() as u64 - 1
    }

    /// The sizes and the data of the attributes and the types.
    pub(super) fn sections(tables: [Self; 2]) -> (Buffer, Buffer) {
        let (mut sizes, mut data) = (Buffer::default(), Buffer::default());
        sizes.count(tables[0].sizes.len()).count(tables[1].sizes.len());
        for table in tables {
            for group in table.sizes.chunk_by(|left, right| left.0 == right.0) {
                group.iter().fold(sizes.number(group[0].0).count(group.len()), |sizes, entry| sizes.number(entry.1));
            }
            data.append(table.data);
        }
        (sizes, data)
    }
}

impl Encoder {
    #[inline]
    pub(super) fn attr(&mut self, attr: Attr) -> Outcome<u64> {
        self.entity(Entity::Attr(attr))
    }

    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> Outcome<u64> {
        self.entity(Entity::Type(ty))
    }

    /// A place in a file is not interned for this.
    pub(super) fn location(&mut self, location: Location) -> Outcome<u64> {
        let Location::File { file, line, column } = location else { return self.attr(location.to_attr()) };
        if let Some(&number) = self.places.get(&(file, line, column)) {
            return Ok(number);
        }
        let mut entry = Buffer::default();
        entry.numbers(&[attr::FILE_PLACE, self.name(file)?, line.into(), column.into()]);
        let number = self.attrs.push(entry, Some(BUILTIN));
        self.places.insert((file, line, column), number);
        Ok(number)
    }

    fn name(&mut self, name: Ident) -> Outcome<u64> {
        self.attr(Attr::ident(name))
    }

    #[inline]
    fn entity(&mut self, entity: Entity) -> Outcome<u64> {
        match self.numbers.get(&entity) {
            Some(&number) => Ok(number),
            None => with_stack(|| self.add(entity)),
        }
    }

    fn add(&mut self, entity: Entity) -> Outcome<u64> {
        let (mut entry, mut dialect) = (Buffer::default(), BUILTIN);
        match entity {
            Entity::Attr(attr) if let Some((name, words)) = self.own_encoding(attr) => {
                dialect = self.dialect(name);
                words.into_iter().try_for_each(|word| self.word(word, &mut entry))?;
            }
            Entity::Attr(attr) => self.encode_attr(attr, &mut entry)?,
            Entity::Type(ty) => self.encode_type(ty, &mut entry)?,
        }
        let is_encoded = entry.len() > 0;
        if !is_encoded {
            self.admit_as_text(entity, entity)?;
            let text = match entity {
                Entity::Attr(attr) => attr.to_string(),
                Entity::Type(ty) => ty.to_string(),
            };
            entry.bytes(text.as_bytes()).byte(0);
        }
        let table = if matches!(entity, Entity::Attr(_)) { &mut self.attrs } else { &mut self.types };
        let number = table.push(entry, is_encoded.then_some(dialect));
        self.numbers.insert(entity, number);
        Ok(number)
    }

    /// The dialect of `attr`, and its words, if that has an encoding for it.
    fn own_encoding(&self, attr: Attr) -> Option<(&'static str, Vec<Word>)> {
        let (dialect, _) = attr.as_dialect()?.def.name.split_once('.').filter(|_| self.release == MlirVersion::V22)?;
        Some((dialect, (self.hooks.of_dialects.find::<AttrEncoding>(dialect)?.encode)(attr)?))
    }

    pub(super) fn word(&mut self, word: Word, out: &mut Buffer) -> Outcome<()> {
        match word {
            Word::Number(number) => out.number(number),
            Word::Flag(flag) => out.byte(flag.into()),
            Word::Text(text) => out.number(self.string(text)),
            Word::Attr(attr) => out.number(self.attr(attr)?),
            Word::Optional(Some(attr)) => out.flagged(self.attr(attr)?, true),
            Word::Optional(None) => out.number(0),
        };
        Ok(())
    }

    /// Checks that `part` can be written out in the text of `entry`, where it can refer to no other entry.
    fn admit_as_text(&mut self, part: Entity, entry: Entity) -> Outcome<()> {
        let piece_size = |piece: &OpaquePiece| if let OpaquePiece::Text(text) = piece { text.len() } else { 0 };
        let own_size = match part {
            Entity::Attr(attr) if let Some(text) = attr.as_str() => text.len(),
            _ => part.as_opaque().map_or(0, |Opaque { body, .. }| body.iter().map(piece_size).sum()),
        };
        self.text_bytes += if part == entry { 0 } else { BYTES_PER_PART + own_size };
        if self.text_bytes > MOST_EXPANDED_BYTES {
            return Err("its attributes are too large once their aliases are written out");
        }
        if let Entity::Attr(attr) = part {
            match attr.kind() {
                AttrKind::Distinct { .. } => self.place_distinct(attr, entry)?,
                AttrKind::DenseResource { name, .. } => _ = self.blobs.insert(*name),
                _ => {}
            }
        }
        let mut outcome = Ok(());
        with_stack(|| {
            for_each_part(part, &mut |inner| outcome = outcome.and_then(|()| self.admit_as_text(inner, entry)))
        });
        outcome
    }

    /// Each entry that spelt out a distinct attribute would be read as having one of its own.
    fn place_distinct(&mut self, distinct: Attr, entry: Entity) -> Outcome<()> {
        if *self.distinct.entry(distinct).or_insert(entry) == entry {
            return Ok(());
        }
        Err("attributes of a dialect share a distinct attribute, and would be read back with one each")
    }

    fn list<T: Copy>(
        &mut self,
        items: &[T],
        number_of: fn(&mut Self, T) -> Outcome<u64>,
        out: &mut Buffer,
    ) -> Outcome<()> {
        out.count(items.len());
        items.iter().try_for_each(|&item| number_of(self, item).map(|number| _ = out.number(number)))
    }

    /// Adds nothing if there is no encoding.
    fn encode_attr(&mut self, whole: Attr, out: &mut Buffer) -> Outcome<()> {
        match whole.kind() {
            AttrKind::Unit => _ = out.number(attr::UNIT),
            AttrKind::Integer { ty, .. } | AttrKind::WideInteger { ty, .. } => {
                scalar(whole, *ty, out.numbers(&[attr::INTEGER, self.ty(*ty)?]));
            }
            AttrKind::Float { ty, .. } => scalar(whole, *ty, out.numbers(&[attr::FLOAT, self.ty(*ty)?])),
            AttrKind::String { text, ty: None } => _ = out.numbers(&[attr::STRING, self.string(*text)]),
            AttrKind::String { text, ty: Some(ty) } => {
                out.numbers(&[attr::TYPED_STRING, self.string(*text), self.ty(*ty)?]);
            }
            AttrKind::Type(ty) => _ = out.numbers(&[attr::TYPE, self.ty(*ty)?]),
            AttrKind::Array(items) => self.list(items, Self::attr, out.number(attr::ARRAY))?,
            AttrKind::Dictionary(entries) => {
                out.number(attr::DICTIONARY).count(entries.len());
                for &(name, value) in entries {
                    out.numbers(&[self.name(name)?, self.attr(value)?]);
                }
            }
            AttrKind::SymbolRef(path) if path.len() == 1 => _ = out.numbers(&[attr::FLAT_SYMBOL, self.name(path[0])?]),
            AttrKind::SymbolRef(path) => {
                out.numbers(&[attr::SYMBOL, self.name(path[0])?]);
                self.list(&path[1..], |encoder, name| encoder.attr(Attr::symbol_ref(name)), out)?;
            }
            AttrKind::DenseArray { element, values } => {
                let mut bytes = Vec::new();
                values.iter().for_each(|value| push_number(&value.to_le_bytes(), *value < 0, *element, &mut bytes));
                self.dense_array(*element, values.len(), &bytes, out)?;
            }
            AttrKind::ScalarArray { element, values } => {
                let mut bytes = Vec::new();
                values.iter().for_each(|&value| _ = encode_element(value, *element, &mut bytes));
                self.dense_array(*element, values.len(), &bytes, out)?;
            }
            AttrKind::DenseElements(dense) => match dense.packed() {
                Some(data) => {
                    _ = out.numbers(&[attr::DENSE_NUMBERS, self.ty(dense.ty())?]).count(data.len()).blob(data)
                }
                None => {
                    out.numbers(&[attr::DENSE_STRINGS, self.ty(dense.ty())?, dense.is_splat().into()]);
                    let positions = 0..if dense.is_splat() { 1 } else { dense.len() };
                    positions.filter_map(|at| dense.get(at).as_ident()).for_each(|it| _ = out.number(self.string(it)));
                }
            },
            AttrKind::SparseElements(sparse) => {
                out.numbers(&[
                    attr::SPARSE,
                    self.ty(sparse.ty)?,
                    self.attr(sparse.indices)?,
                    self.attr(sparse.values)?,
                ]);
            }
            AttrKind::DenseResource { name, ty } => {
                out.numbers(&[attr::DENSE_RESOURCE, self.ty(*ty)?]).count(self.blobs.insert_full(*name).0);
            }
            AttrKind::Distinct { referenced, .. } => {
                self.place_distinct(whole, Entity::Attr(whole))?;
                out.numbers(&[attr::DISTINCT, self.attr(*referenced)?]);
            }
            AttrKind::Location(location) => self.encode_location(location, out)?,
            AttrKind::AffineMap(_)
            | AttrKind::IntegerSet(_)
            | AttrKind::StridedLayout { .. }
            | AttrKind::Dialect(_)
            | AttrKind::Opaque(_) => {}
        }
        Ok(())
    }

    fn dense_array(&mut self, element: Type, count: usize, bytes: &[u8], out: &mut Buffer) -> Outcome<()> {
        out.numbers(&[attr::DENSE_ARRAY, self.ty(element)?]).count(count).count(bytes.len()).bytes(bytes);
        Ok(())
    }

    fn encode_location(&mut self, location: &LocationKind, out: &mut Buffer) -> Outcome<()> {
        match *location {
            LocationKind::Unknown => out.number(attr::UNKNOWN_LOCATION),
            LocationKind::File { file, start, end } => {
                let [line, column, last_line, last_column] = [start.0, start.1, end.0, end.1].map(u64::from);
                let file = self.name(file)?;
                match (line == last_line, column == last_column) {
                    (true, true) => out.numbers(&[attr::FILE_PLACE, file, line, column]),
                    (true, false) => out.numbers(&[attr::FILE_RANGE, file, 3, line, column, last_column]),
                    (false, _) => out.numbers(&[attr::FILE_RANGE, file, 4, line, column, last_line, last_column]),
                }
            }
            LocationKind::Name { name, child } => {
                out.numbers(&[attr::NAMED_LOCATION, self.name(name)?, self.attr(child)?])
            }
            LocationKind::CallSite { callee, caller } => {
                out.numbers(&[attr::CALL_SITE, self.attr(callee)?, self.attr(caller)?])
            }
            LocationKind::Fused { ref parts, metadata } => {
                let code = if metadata.is_some() { attr::FUSED_WITH_METADATA } else { attr::FUSED };
                self.list(parts, Self::attr, out.number(code))?;
                out.numbers(metadata.map(|metadata| self.attr(metadata)).transpose()?.as_slice())
            }
        };
        Ok(())
    }

    /// Adds nothing if there is no encoding.
    fn encode_type(&mut self, whole: Type, out: &mut Buffer) -> Outcome<()> {
        // The code depends on whether an attribute follows it.
        let mut start = |codes: [u64; 2], attr: Option<Attr>| {
            let number = attr.map(|attr| self.attr(attr)).transpose()?;
            out.number(codes[usize::from(attr.is_some())]).numbers(number.as_slice());
            Ok(())
        };
        match whole.kind() {
            // Only the reader's dialect can tell a layout from a memory space.
            TypeKind::MemRef(memref) if memref.may_hide_layout() => return Ok(()),
            TypeKind::MemRef(memref) => start([ty::MEMREF, ty::MEMREF_IN_SPACE], memref.memory_space)?,
            TypeKind::UnrankedMemRef { memory_space, .. } => {
                start([ty::UNRANKED_MEMREF, ty::UNRANKED_MEMREF_IN_SPACE], *memory_space)?;
            }
            TypeKind::Tensor(tensor) => start([ty::TENSOR, ty::ENCODED_TENSOR], tensor.encoding)?,
            TypeKind::UnrankedTensor(_) => _ = out.number(ty::UNRANKED_TENSOR),
            TypeKind::Vector(vector) if vector.is_scalable() => {
                out.number(ty::SCALABLE_VECTOR).count(vector.scalable.len());
                vector.scalable.iter().for_each(|&is_scalable| _ = out.byte(is_scalable.into()));
            }
            TypeKind::Vector(_) => _ = out.number(ty::VECTOR),
            TypeKind::Integer { width, signedness } => {
                let kind = match signedness {
                    Signedness::Signless => 0,
                    Signedness::Signed => 1,
                    Signedness::Unsigned => 2,
                };
                out.numbers(&[ty::INTEGER, u64::from(*width) << 2 | kind]);
            }
            TypeKind::Index => _ = out.number(ty::INDEX),
            TypeKind::None => _ = out.number(ty::NONE),
            TypeKind::Float(kind) => {
                let known = FLOATS.iter().find(|float| float.1 == *kind && float.0 <= ty::SCALABLE_VECTOR);
                out.numbers(known.map(|float| float.0).as_slice());
            }
            TypeKind::Complex(part) => _ = out.numbers(&[ty::COMPLEX, self.ty(*part)?]),
            TypeKind::Tuple(types) => self.list(types, Self::ty, out.number(ty::TUPLE))?,
            TypeKind::Function(function) => {
                self.list(&function.inputs, Self::ty, out.number(ty::FUNCTION))?;
                self.list(&function.results, Self::ty, out)?;
            }
            TypeKind::Dialect(_) | TypeKind::Opaque(_) => {}
        }
        if let Some(shape) = whole.shape() {
            shape.iter().fold(out.count(shape.len()), |out, &size| out.signed(size));
        }
        if let Some(element) = whole.element_type() {
            out.number(self.ty(element)?);
        }
        if let Some(memref) = whole.as_memref() {
            let identity = || Attr::affine_map(AffineMap::identity(memref.shape.len() as u32));
            out.number(self.attr(memref.layout.unwrap_or_else(identity))?);
        }
        Ok(())
    }
}

/// Adds the bits of a number: a byte, one word or a list of words, as its width has it.
fn scalar(value: Attr, ty: Type, out: &mut Buffer) {
    let mut bytes = Vec::new();
    encode_element(value, ty, &mut bytes);
    let used = bytes.iter().rposition(|&byte| byte != 0).map_or(1, |last| last + 1);
    bytes.resize(used.next_multiple_of(8), 0);
    let words = bytes.as_chunks().0.iter().map(|&word| i64::from_le_bytes(word));
    match ty.bit_width().unwrap_or(64) {
        ..=8 => out.byte(bytes[0]),
        9..=64 => words.fold(out, |out, word| out.signed(word)),
        _ => words.fold(out.count(bytes.len() / 8), |out, word| out.signed(word)),
    };
}
