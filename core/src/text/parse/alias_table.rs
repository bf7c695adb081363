//! The aliases of a file, by name.
//!
//! Printers number their aliases, and a file with locations has one for every op. Those are kept in an array for each
//! stem, where neighbours in the text are neighbours in memory and no name needs to be compared.

use rustc_hash::FxHashMap;

use crate::text::syntax::Entity;

/// The arrays get at most one slot for this many bytes of text, so that a large number reserves no large array.
const BYTES_PER_SLOT: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Alias {
    pub entity: Entity,
    pub defined_at: usize,
    /// About how much text the printer writes for each use.
    pub printed_size: usize,
}

/// Names include their sigil.
#[derive(Clone)]
pub(super) struct AliasTable<'s> {
    numbered: FxHashMap<&'s [u8], Vec<Option<Alias>>>,
    others: FxHashMap<&'s [u8], Alias>,
    slots_left: usize,
    len: usize,
}

/// The stem and the number of a name that ends in one. Leading zeros belong to the stem.
#[inline]
fn split_number(name: &[u8]) -> Option<(&[u8], usize)> {
    let digits = name.iter().rev().take(9).take_while(|byte| byte.is_ascii_digit()).count();
    let zeros = name[name.len() - digits..].iter().take_while(|&&byte| byte == b'0').count();
    let (stem, digits) = name.split_at(name.len() - digits + zeros);
    (!digits.is_empty()).then(|| (stem, digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))))
}

impl<'s> AliasTable<'s> {
    pub fn for_text(text: &[u8]) -> Self {
        let slots_left = text.len() / BYTES_PER_SLOT;
        Self { numbered: FxHashMap::default(), others: FxHashMap::default(), slots_left, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<Alias> {
        let numbered = split_number(name).and_then(|(stem, number)| *self.numbered.get(stem)?.get(number)?);
        numbered.or_else(|| self.others.get(name).copied())
    }

    /// Adds a name that is not yet defined.
    pub fn insert(&mut self, name: &'s [u8], alias: Alias) {
        self.len += 1;
        if let Some((stem, number)) = split_number(name) {
            let slots = self.numbered.entry(stem).or_default();
            let missing = (number + 1).saturating_sub(slots.len());
            if missing <= self.slots_left {
                self.slots_left -= missing;
                slots.resize(slots.len() + missing, None);
                slots[number] = Some(alias);
                return;
            }
        }
        self.others.insert(name, alias);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Attr;

    #[test]
    fn names_that_spell_one_number_stay_apart() {
        let names =
            ["#a", "#a0", "#a00", "#a1", "#a01", "!a1", "#1", "#a10", "#a99999", "#a1000000001", "#a2000000001"];
        let mut table = AliasTable::for_text(&[0; 1000]);
        for (defined_at, name) in names.iter().enumerate() {
            assert!(table.get(name.as_bytes()).is_none(), "{name}");
            table.insert(name.as_bytes(), Alias { entity: Entity::Attr(Attr::UNIT), defined_at, printed_size: 0 });
        }
        for (defined_at, name) in names.iter().enumerate() {
            assert_eq!(table.get(name.as_bytes()).map(|alias| alias.defined_at), Some(defined_at));
        }
    }
}
