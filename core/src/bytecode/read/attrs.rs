//! Builtin attributes.

use num_bigint::{BigInt, Sign};

use super::{Cursor, Reader};
use crate::bytecode::format::attr;
use crate::ir::{Attr, AttrKind, DenseElements, Ident, Location, LocationKind, SparseElements, Type};
use crate::ir::{decode_element, dense_element_size};
use crate::text::PResult;

impl Reader<'_> {
    pub(super) fn builtin_attr(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        Ok(match data.number()? {
            attr::ARRAY => Attr::new(AttrKind::Array(data.list(|data| self.attr(data))?)),
            attr::DICTIONARY => self.dictionary(data)?,
            attr::STRING => Attr::ident(self.string(data)?),
            attr::TYPED_STRING => {
                let (text, ty) = (self.string(data)?, self.ty(data)?);
                Attr::new(AttrKind::String { text, ty: (ty != Type::NONE).then_some(ty) })
            }
            attr::FLAT_SYMBOL => Attr::symbol_ref(self.name(data)?),
            attr::SYMBOL => {
                let (root, nested): (_, Vec<_>) = (self.name(data)?, data.list(|data| self.name(data))?);
                Attr::new(AttrKind::SymbolRef([root].into_iter().chain(nested).collect()))
            }
            attr::TYPE => Attr::of_type(self.ty(data)?),
            attr::UNIT => Attr::UNIT,
            attr::INTEGER => self.scalar(data, Type::is_integer_or_index)?,
            attr::FLOAT => self.scalar(data, Type::is_float)?,
            attr::CALL_SITE => {
                LocationKind::CallSite { callee: self.location_attr(data)?, caller: self.location_attr(data)? }.into()
            }
            attr::FILE_PLACE => self.file_place(data)?.to_attr(),
            attr::FILE_RANGE => self.file_range(data)?,
            code @ (attr::FUSED | attr::FUSED_WITH_METADATA) => {
                let parts: Vec<_> = data.list(|data| self.location_attr(data))?;
                let metadata = (code == attr::FUSED_WITH_METADATA).then(|| self.attr(data)).transpose()?;
                let opened = |part: &Attr| match part.as_location() {
                    Some(LocationKind::Fused { parts, metadata: own }) if *own == metadata => parts.len() as u64,
                    _ => 0,
                };
                self.charge(4 * parts.iter().map(opened).sum::<u64>(), data)?;
                Attr::fused_location(&parts, metadata)
            }
            attr::NAMED_LOCATION => {
                LocationKind::Name { name: self.name(data)?, child: self.location_attr(data)? }.into()
            }
            attr::UNKNOWN_LOCATION => LocationKind::Unknown.into(),
            attr::DENSE_RESOURCE => {
                let ty = self.type_where(data, Type::is_shaped, "a resource")?;
                let name = self.resource_names[data.index(self.resource_names.len(), "resource")?];
                Attr::new(AttrKind::DenseResource { name, ty })
            }
            attr::DENSE_ARRAY => self.dense_array(data)?,
            attr::DENSE_NUMBERS => {
                let ty = self.type_where(data, Type::has_static_shape, "a constant")?;
                let dense = DenseElements::from_packed(ty, data.sized()?.blob());
                dense.ok_or_else(|| data.error("a constant does not fit its type"))?.into_held(&mut self.holds)
            }
            attr::DENSE_STRINGS => self.dense_strings(data)?,
            attr::SPARSE => {
                let ty = self.type_where(data, Type::has_static_shape, "a constant")?;
                let (indices, values) = (self.attr(data)?, self.attr(data)?);
                let different = indices.as_dense().filter(|dense| !dense.is_splat()).map_or(0, DenseElements::len);
                self.charge(different + ty.rank().unwrap_or(0) as u64, data)?;
                SparseElements::checked(ty, indices, values).map_err(|problem| data.error(problem))?
            }
            attr::DISTINCT => Attr::distinct(self.attr(data)?),
            attr::AFFINE_MAP => self.affine_map(data)?,
            attr::INTEGER_SET => self.integer_set(data)?,
            attr::STRIDED_LAYOUT => Attr::strided(data.signed()?, &data.list::<_, Vec<_>>(Cursor::signed)?),
            code => return Err(data.error(format!("no builtin attribute has the code {code}"))),
        })
    }

    /// Takes a string attribute, or a symbol reference that is not nested.
    fn name(&mut self, data: &mut Cursor<'_>) -> PResult<Ident> {
        self.attr(data)?.as_ident().ok_or_else(|| data.error("expected a name"))
    }

    fn dictionary(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let entries: Vec<_> = data.list(|data| Ok((self.name(data)?, self.attr(data)?)))?;
        data.ensure(entries.iter().all(|entry| !entry.0.as_str().is_empty()), "an attribute's name is empty")?;
        let (count, dictionary) = (entries.len(), Attr::dictionary(entries));
        data.ensure(dictionary.as_dictionary().map(<[_]>::len) == Some(count), "a dictionary has a key twice")?;
        Ok(dictionary)
    }

    /// Takes a type, and then the bits of a value: a byte, a number or a list of words, as its width has it.
    fn scalar(&mut self, data: &mut Cursor<'_>, fits: fn(Type) -> bool) -> PResult<Attr> {
        let ty = self.type_where(data, fits, "a number")?;
        Ok(match ty.bit_width().unwrap_or(64) {
            ..=8 => decode_element(&[data.byte()?], ty),
            9..=64 => decode_element(&data.signed()?.to_le_bytes(), ty),
            width => {
                self.charge(u64::from(width / 512), data)?;
                let words: Vec<_> = data.list(|data| data.signed().map(i64::to_le_bytes))?;
                match ty.is_float() {
                    true => decode_element(words.as_flattened(), ty),
                    false => Attr::big_int(&BigInt::from_bytes_le(Sign::Plus, words.as_flattened()), ty),
                }
            }
        })
    }

    fn dense_array(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let fits = |ty: Type| ty.bit_width().is_some_and(|width| width == 1 || width.is_multiple_of(8));
        let (element, count, bytes) = (self.type_where(data, fits, "an array")?, data.number()?, data.sized()?.rest());
        let size = dense_element_size(element).unwrap_or(0);
        data.ensure(count.checked_mul(size as u64) == Some(bytes.len() as u64), "an array does not fit its size")?;
        self.charge(count, data)?;
        let value = |index: usize| decode_element(&bytes[index * size..][..size], element);
        Ok(Attr::dense_array(element, (0..count as usize).map(value).collect()))
    }

    fn dense_strings(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let fits = |ty: Type| ty.has_static_shape() && dense_element_size(ty.element_or_self()).is_none();
        let ty = self.type_where(data, fits, "a constant of strings")?;
        let count = if data.number()? != 0 { 1 } else { ty.element_count().unwrap_or(u64::MAX) };
        let strings = (0..data.fitting(count)?).map(|_| self.string(data)).collect::<PResult<_>>()?;
        Ok(DenseElements::from_strings(ty, strings)
            .ok_or_else(|| data.error("a constant does not fit its type"))?
            .into())
    }

    pub(super) fn location_attr(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let attr = self.attr(data)?;
        data.ensure(attr.as_location().is_some(), "expected a location").map(|()| attr)
    }

    pub(super) fn file_place(&mut self, data: &mut Cursor<'_>) -> PResult<Location> {
        Ok(Location::File { file: self.name(data)?, line: data.small()?, column: data.small()? })
    }

    fn file_range(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let file = self.name(data)?;
        let (start, end) = match data.list::<_, Vec<_>>(Cursor::small)?[..] {
            [] => ((0, 0), (0, 0)),
            [line] => ((line, 0), (line, 0)),
            [line, column] => ((line, column), (line, column)),
            [line, column, last_column] => ((line, column), (line, last_column)),
            [line, column, last_line, last_column] => ((line, column), (last_line, last_column)),
            _ => return Err(data.error("a range in a file has more than four numbers")),
        };
        Ok(LocationKind::File { file, start, end }.into())
    }
}
