//! A number for each of some entities.

use std::num::NonZeroU32;

use crate::text::syntax::Entity;

const PAGE: usize = 512;

type Page = Box<[Option<NonZeroU32>; PAGE]>;

/// Is indexed by handle, since entities that were made together are used together. Pages are made as they are needed,
/// so a small text costs little in a process that holds many entities.
#[derive(Default)]
pub(super) struct EntityMap {
    /// For types, and for attributes.
    pages: [Vec<Option<Page>>; 2],
}

#[inline]
fn key(entity: Entity) -> (usize, usize) {
    match entity {
        Entity::Type(ty) => (0, ty.table_index()),
        Entity::Attr(attr) => (1, attr.table_index()),
    }
}

impl EntityMap {
    #[inline]
    pub fn get(&self, entity: Entity) -> Option<usize> {
        let (kind, index) = key(entity);
        Some(self.pages[kind].get(index / PAGE)?.as_ref()?[index % PAGE]?.get() as usize - 1)
    }

    #[inline]
    pub fn insert(&mut self, entity: Entity, number: usize) {
        let (kind, index) = key(entity);
        let pages = &mut self.pages[kind];
        if pages.len() <= index / PAGE {
            pages.resize(index / PAGE + 1, None);
        }
        let page = pages[index / PAGE].get_or_insert_with(|| Box::new([None; PAGE]));
        page[index % PAGE] = NonZeroU32::new(number as u32 + 1);
    }
}
