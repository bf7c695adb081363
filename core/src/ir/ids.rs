//! Four-byte names for the entities of one [`Body`](super::Body), and dense tables keyed by them.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use id_arena::ArenaBehavior;

/// The id of an entity in one of a body's arenas.
pub trait EntityId: Copy {
    /// The entity's position in its arena.
    fn index(self) -> usize;
    /// The id of the entity at `index`.
    fn from_index(index: usize) -> Self;
}

macro_rules! entity_ids {
    ($($(#[$doc:meta])* $vis:vis $name:ident = $prefix:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $vis struct $name(NonZeroU32);

        impl EntityId for $name {
            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(u32::try_from(index + 1).ok().and_then(NonZeroU32::new).expect("a body holds under 2^32 entities"))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "{}"), self.index())
            }
        }
    )*};
}

entity_ids! {
    /// An operation.
    pub OpId = "op";
    /// A block.
    pub BlockId = "block";
    /// A region.
    pub RegionId = "region";
    /// An op result or a block argument.
    pub ValueId = "value";
    /// One operand of one op.
    pub(super) UseId = "use";
}

/// Makes `id-arena` hand out our ids, which are a quarter of the size of its own.
#[derive(Clone)]
pub(super) struct Compact<I>(PhantomData<I>);

impl<I: EntityId> ArenaBehavior for Compact<I> {
    type Id = I;

    #[inline]
    fn new_id(_arena: u32, index: usize) -> I {
        I::from_index(index)
    }

    #[inline]
    fn index(id: I) -> usize {
        id.index()
    }

    #[inline]
    fn arena_id(_id: I) -> u32 {
        0
    }

    fn new_arena_id() -> u32 {
        0
    }
}

/// A dense side table. Every key starts at a default, so entities made after the table are covered too.
#[derive(Clone, Debug)]
pub struct Table<K, V> {
    entries: Vec<V>,
    default: V,
    key: PhantomData<K>,
}

impl<K, V: Clone> Table<K, V> {
    /// A table in which every key maps to `default`.
    pub fn new(default: V) -> Self {
        Self { entries: Vec::new(), default, key: PhantomData }
    }

    /// Like [`Table::new`], with room for `count` keys.
    pub fn sized(default: V, count: usize) -> Self {
        Self { entries: vec![default.clone(); count], default, key: PhantomData }
    }
}

impl<K, V: Clone + Default> Default for Table<K, V> {
    fn default() -> Self {
        Self::new(V::default())
    }
}

impl<K: EntityId, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, key: K) -> &V {
        self.entries.get(key.index()).unwrap_or(&self.default)
    }
}

impl<K: EntityId, V: Clone> IndexMut<K> for Table<K, V> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        if key.index() >= self.entries.len() {
            self.entries.resize(key.index() + 1, self.default.clone());
        }
        &mut self.entries[key.index()]
    }
}
