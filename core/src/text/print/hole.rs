//! The places in a text that are filled in at the end. They are marked in the text itself, by a byte that UTF-8 lacks.

use crate::ir::{Attr, Type};
use crate::text::syntax::Entity;

const MARK: u8 = 0xFF;
const LENGTH: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Hole {
    /// The entity's alias if it has one, or else its text.
    Alias(Entity),
    /// The same for a location inside `loc(...)`, whose text does not repeat the `loc`.
    InnerLocation(Attr),
    /// The number of a distinct attribute.
    DistinctId(Attr),
    /// A constant without its type. It may be large, or elided, or use a resource.
    Elements(Attr),
}

impl Hole {
    pub(super) fn encode(self) -> [u8; LENGTH] {
        let (tag, index) = match self {
            Self::Alias(Entity::Type(ty)) => (0, ty.table_index()),
            Self::Alias(Entity::Attr(attr)) => (1, attr.table_index()),
            Self::InnerLocation(attr) => (2, attr.table_index()),
            Self::DistinctId(attr) => (3, attr.table_index()),
            Self::Elements(attr) => (4, attr.table_index()),
        };
        let [a, b, c, d] = (index as u32).to_le_bytes();
        [MARK, tag, a, b, c, d]
    }
}

/// Splits a text into what stands before its first hole, the hole, and the rest.
pub(super) fn find(text: &[u8]) -> Option<(&[u8], Hole, &[u8])> {
    let (before, marked) = text.split_at(memchr::memchr(MARK, text)?);
    let (&[_, tag, index @ ..], after) = marked.split_first_chunk::<LENGTH>()?;
    let index = u32::from_le_bytes(index);
    let attr = Attr::from_table_index(index);
    let hole = match tag {
        0 => Hole::Alias(Entity::Type(Type::from_table_index(index))),
        1 => Hole::Alias(Entity::Attr(attr)),
        2 => Hole::InnerLocation(attr),
        3 => Hole::DistinctId(attr),
        _ => Hole::Elements(attr),
    };
    Some((before, hole, after))
}
