//! An op's properties and discardable attributes.

use smallvec::SmallVec;

use super::{Cursor, Reader};
use crate::bytecode::format::since;
use crate::define::{AttrSyntax, Field, OpDef, Stored};
use crate::ir::{Attr, Diagnostic, MlirVersion, NewOp, Type};
use crate::text::PResult;

/// The slots of an op's properties, and its dictionary.
pub(super) type Named = (SmallVec<[Option<Attr>; 6]>, Option<Attr>);

/// The most bits that the position of a size has, where only those that are not zero are stored.
const MOST_POSITION_BITS: u64 = 8;

impl Reader<'_> {
    /// Gives `op`, which has the name with the number `name`, the properties and the dictionary with these numbers.
    pub(super) fn name_values(
        &mut self,
        op: &mut NewOp,
        key @ (name, properties, dictionary): (usize, Option<usize>, Option<usize>),
        at: &Cursor<'_>,
    ) -> PResult<()> {
        if let Some(known) = self.named.get(&key) {
            (op.properties, op.attributes) = known.clone();
            return Ok(());
        }
        match properties.map(|index| self.properties[index]) {
            Some(data) if self.op_names[name].was_registered => self.stored_properties(op, data)?,
            Some(mut data) => {
                if op.add_properties(self.attr(&mut data)?).map_err(|why| data.error(why))? == MlirVersion::V24 {
                    self.release = MlirVersion::V24;
                }
                data.expect_end()?;
            }
            None => {}
        }
        if let Some(index) = dictionary {
            let dictionary = self.attr_at(index as u64, at)?;
            let entries = dictionary.as_dictionary().ok_or_else(|| at.error("expected a dictionary"))?;
            self.charge(entries.len() as u64, at)?;
            let twice = |name| at.error(format!("'{name}' is given as a property and as an attribute"));
            op.add_attributes(dictionary, self.release).map_err(twice)?;
        }
        op.finish_reading();
        self.named.insert(key, (op.properties.clone(), op.attributes));
        Ok(())
    }

    /// A file need not say truly which release wrote it. Where two releases differ, they store different numbers of
    /// values, so at most one of their layouts fits.
    fn stored_properties(&mut self, op: &mut NewOp, data: Cursor<'_>) -> PResult<()> {
        let releases = [self.release, MlirVersion::V24, MlirVersion::V22];
        let mut cause = None;
        for release in releases.into_iter().filter(|_| op.def.is_registered()) {
            let fields = op.def.fields(release);
            if self.skim(&fields, data).is_err() {
                continue;
            }
            let mut attempt = op.clone();
            match self.fields(&mut attempt, &fields, data) {
                Ok(()) => {
                    *op = attempt;
                    if release == MlirVersion::V24 {
                        self.release = release;
                    }
                    return Ok(());
                }
                Err(error) => cause = cause.or(Some(error)),
            }
        }
        let why = match (op.def.is_registered(), &cause) {
            (false, _) => "the op is not declared here",
            (true, None) => "they are not those that are declared here",
            (true, Some(cause)) => &cause.message,
        };
        let message = format!(
            "'{}' op has properties that cannot be decoded: {why} (the file is from {}; as text, or with \
             --emit-bytecode-version=4, it would name them)",
            op.def.name(),
            self.producer[..self.producer.len().min(40)].escape_ascii(),
        );
        let location = op.location.filter(|location| location.file_position().is_some());
        Err(Diagnostic::error(location.unwrap_or(data.location()), message).into())
    }

    /// Checks that `data` has one value for each field and no more, without looking any up.
    fn skim(&self, fields: &[Field], mut data: Cursor<'_>) -> PResult<()> {
        for field in fields {
            match field.stored {
                Stored::Flag => data.byte().map(drop)?,
                Stored::Sizes(groups) if self.version >= since::PACKED_SIZES => sizes(&mut data, groups).map(drop)?,
                _ => data.number().map(drop)?,
            }
        }
        data.expect_end()
    }

    fn fields(&mut self, op: &mut NewOp, fields: &[Field], mut data: Cursor<'_>) -> PResult<()> {
        let mut fields = fields.to_vec();
        if self.version < since::PACKED_SIZES {
            // The sizes of groups were attributes then, and stood among the others.
            fields
                .iter_mut()
                .filter(|it| matches!(it.stored, Stored::Sizes(_)))
                .for_each(|it| it.stored = Stored::Required);
            fields.sort_by_key(Field::rank);
        }
        for field in fields {
            let value = match field.stored {
                Stored::Required => Some(self.attr(&mut data)?),
                Stored::Optional | Stored::Last => self.optional_attr(&mut data)?,
                Stored::Sizes(groups) => Some(sizes(&mut data, groups)?),
                Stored::Flag => plain_value(op.def, field, data.boolean()?.into()),
                Stored::Number => plain_value(op.def, field, data.number()?),
            };
            let Some(value) = value else { continue };
            if field.property.is_some_and(|index| !op.def.properties()[index].rule.accepts(value)) {
                return Err(data.error(format!("'{}' has an invalid value", field.name)));
            }
            op.set(field.name.as_str(), Some(value));
        }
        Ok(())
    }
}

/// The attribute that stands for a property which MLIR keeps as a plain number.
fn plain_value(def: &OpDef, field: Field, number: u64) -> Option<Attr> {
    match (def.properties()[field.property?].rule.syntax, field.stored) {
        (AttrSyntax::Unit, _) => (number != 0).then_some(Attr::UNIT),
        (AttrSyntax::Typed(ty) | AttrSyntax::Keyword(ty, _), _) => Some(Attr::int(number as i64, ty)),
        (AttrSyntax::Item(item), _) => Some(item.attr(&[Attr::i64(number as i64)])),
        (_, Stored::Flag) => Some(if number == 0 { Attr::FALSE } else { Attr::UNIT }),
        _ => Some(Attr::int(number as i64, Type::I32)),
    }
}

/// Takes the sizes of `groups` groups: all of them, or those that are not zero, each with its position in the low bits.
fn sizes(data: &mut Cursor<'_>, groups: usize) -> PResult<Attr> {
    let (mut sizes, (count, is_sparse)) = (vec![0; groups], data.flagged()?);
    let bits = if is_sparse && count > 0 { data.number()? } else { 0 };
    data.ensure(bits <= MOST_POSITION_BITS && (is_sparse || count == groups as u64), "invalid sizes of groups")?;
    for position in 0..count {
        let number = data.number()?;
        let position = if is_sparse { number & ((1 << bits) - 1) } else { position };
        sizes[data.within(position, groups, "group")?] = (number >> bits) as i64;
    }
    Ok(Attr::i32_array(&sizes))
}
