//! An op's properties and discardable attributes.
//!
//! MLIR takes an attribute that has the name of a property for that property, so properties go into the dictionary
//! where they can. Any release reads that, whereas stored properties fit only the one that has the same list of them;
//! and the reader of an op that is not declared here could be one that knows it, and expects its own layout.

use super::{Buffer, Encoder, Outcome};
use crate::bytecode::Word;
use crate::define::{Field, Stored};
use crate::ir::{Attr, OpRef, with_entry};

impl Encoder {
    /// The numbers of the dictionary of `op` and of its stored properties, as far as it has those.
    pub(super) fn named_values(&mut self, op: OpRef<'_>) -> Outcome<[Option<u64>; 2]> {
        let (mut dictionary, mut stored) = (op.attribute_dictionary(), None);
        if op.property_slots().iter().any(Option::is_some) {
            let fields = op.def().fields(self.release);
            let mut entry = Buffer::default();
            if fields.iter().any(|&field| plain_number(op, field) != 0) {
                fields.iter().try_for_each(|&field| self.store(op, field, &mut dictionary, &mut entry))?;
            } else if let Some(merged) = merged(op, &fields) {
                dictionary = (merged != Attr::EMPTY_DICTIONARY).then_some(merged);
            } else {
                let all = op.undeclared_properties().filter(|_| !op.def().is_registered());
                entry.number(self.attr(all.ok_or("a property and an attribute have one name")?)?);
            }
            if entry.len() > 0 {
                let mut bytes = Vec::new();
                entry.write_to(&mut bytes).expect("a vector takes any bytes");
                stored = Some(self.properties.insert_full(bytes).0 as u64);
            }
        }
        Ok([dictionary.map(|dictionary| self.attr(dictionary)).transpose()?, stored])
    }

    /// Adds one value to `out`. One that is kept as an attribute leaves the `dictionary`.
    fn store(&mut self, op: OpRef<'_>, field: Field, dictionary: &mut Option<Attr>, out: &mut Buffer) -> Outcome<()> {
        let value = field.property.map_or_else(|| op.attribute(field.name.as_str()), |at| op.property_slots()[at]);
        if field.property.is_none() {
            *dictionary = with_entry(*dictionary, field.name.as_str(), None);
        }
        let required = value.ok_or("it lacks a property that is required");
        let word = match field.stored {
            Stored::Flag => Word::Flag(plain_number(op, field) != 0),
            Stored::Number => Word::Number(plain_number(op, field)),
            Stored::Optional | Stored::Last => Word::Optional(value),
            Stored::Required => Word::Attr(required?),
            Stored::Sizes(_) => {
                let sizes = required?.as_ints().unwrap_or_default();
                sizes.iter().fold(out.flagged(sizes.len() as u64, false), |out, &size| out.number(size as u64));
                return Ok(());
            }
        };
        self.word(word, out)
    }
}

/// The value of a property that MLIR keeps as a plain number, and so can't take from a dictionary; 0 for any other.
fn plain_number(op: OpRef<'_>, field: Field) -> u64 {
    let value = field.property.filter(|_| field.is_plain()).and_then(|index| op.property_slots()[index]);
    let value = value.map(|value| value.as_dialect().and_then(|item| item.params.first().copied()).unwrap_or(value));
    value.map_or(0, |value| value.as_int().unwrap_or(1) as u64)
}

/// One dictionary of the attributes and the properties; `None` if those have no names, or a name is taken twice.
fn merged(op: OpRef<'_>, fields: &[Field]) -> Option<Attr> {
    let undeclared = op.undeclared_properties().map_or(Some(&[][..]), Attr::as_dictionary)?;
    let declared = fields.iter().filter(|field| !field.is_plain());
    let declared = declared.filter_map(|field| Some((field.name, op.property_slots()[field.property?]?)));
    let entries: Vec<_> = declared.chain(undeclared.iter().chain(op.attributes()).copied()).collect();
    let (count, dictionary) = (entries.len(), Attr::dictionary(entries));
    (dictionary.as_dictionary()?.len() == count).then_some(dictionary)
}
