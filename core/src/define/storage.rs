//! How bytecode lays out an op's properties. It names none of them, so the order and the kinds must be the op's own.

use super::{Declaration, OpDef, Presence};
use crate::ir::{Ident, MlirVersion};

/// The names of the properties that record the sizes of groups.
const GROUP_SIZES: [&str; 2] = ["operandSegmentSizes", "resultSegmentSizes"];

/// How bytecode stores one property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    /// As an attribute that is always there. This is assumed of a property that is declared as required.
    Required,
    /// As an attribute that may be absent. This is assumed of any other.
    Optional,
    /// The same, but after the other attributes, as one is that a trait adds to the op.
    Last,
    /// As a boolean that is no attribute, as MLIR's `UnitProp` and `BoolProp` are.
    Flag,
    /// As a number that is no attribute, as MLIR's `EnumProp` is. The property must be an integer or an enumeration.
    Number,
    /// As the sizes of so many groups. This is assumed of `operandSegmentSizes` and `resultSegmentSizes`.
    Sizes(usize),
}

/// One of the values that bytecode stores for an op.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub name: Ident,
    /// The index of the property; `None` for what is kept as a discardable attribute.
    pub property: Option<usize>,
    pub stored: Stored,
}

impl Field {
    /// Whether it is no attribute in MLIR, but a boolean or a number.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.stored, Stored::Flag | Stored::Number)
    }

    /// What fields are ordered by: the attributes by name, then the others as declared, then the sizes of groups.
    pub(crate) fn rank(&self) -> (u8, &'static str) {
        match self.stored {
            Stored::Required | Stored::Optional => (0, self.name.as_str()),
            Stored::Last | Stored::Flag | Stored::Number => (1, ""),
            Stored::Sizes(_) => (2, self.name.as_str()),
        }
    }
}

impl Declaration {
    /// Says how bytecode stores the property `name`, where that doesn't follow from its declaration.
    pub fn stored(mut self, name: &'static str, stored: Stored) -> Self {
        if !self.def.differences.promoted.contains(&name) {
            self.resolve_property(name);
        }
        self.def.storage.push((name, stored));
        self
    }
}

impl OpDef {
    /// What `release` stores, in order.
    pub(crate) fn fields(&self, release: MlirVersion) -> Vec<Field> {
        let is_24 = release == MlirVersion::V24;
        let field = |name: &str, property, assumed| {
            let said = self.storage.iter().find(|entry| entry.0 == name);
            Field { name: Ident::new(name), property, stored: said.map_or(assumed, |entry| entry.1) }
        };
        let declared = self.properties.iter().enumerate().filter(|&(index, _)| self.has_property_in(index, release));
        let declared = declared.map(|(index, property)| {
            let assumed = match GROUP_SIZES.iter().position(|&name| name == property.name) {
                Some(0) => Stored::Sizes(self.operands.len() + usize::from(self.operands.has_spare && is_24)),
                Some(_) => Stored::Sizes(self.results.len()),
                None if matches!(property.presence, Presence::Required) => Stored::Required,
                None => Stored::Optional,
            };
            field(property.name, Some(index), assumed)
        });
        let promoted = self.differences.promoted.iter().filter(|_| is_24);
        let mut fields: Vec<_> = declared.chain(promoted.map(|name| field(name, None, Stored::Optional))).collect();
        fields.sort_by_key(Field::rank);
        fields
    }
}
