//! The storage of ops, blocks, regions and values.

use std::ops::Range;
use std::sync::Arc;

use id_arena::Arena;
use smallvec::SmallVec;

use super::ids::{Compact, EntityId, UseId};
use super::memo::Memo;
use super::{
    Attr, BlockId, BlockRef, Hold, Hooks, Location, OpId, OpRef, RegionId, RegionRef, Type, ValueId, ValueRef,
};
use crate::define::OpDef;

/// A function, a module or a like op, with everything inside it.
///
/// Each op that is isolated from above and has no operands or results is the *root* of a body of its own, and
/// a link op stands for it in the enclosing body. So threads can change different functions without locks, and
/// ids stay small and dense. An id means something only in the body that it came from.
///
/// Read a body through [`OpRef`] and its kin; change it through a [`Rewriter`](super::Rewriter).
#[derive(Clone, Default)]
pub struct Body {
    pub(super) ops: Arena<OpData, Compact<OpId>>,
    pub(super) blocks: Arena<BlockData, Compact<BlockId>>,
    pub(super) regions: Arena<RegionData, Compact<RegionId>>,
    pub(super) values: Arena<ValueData, Compact<ValueId>>,
    pub(super) uses: Arena<UseData, Compact<UseId>>,
    // Ops hold spans of these pools, so that making an op allocates nothing.
    pub(super) properties: Vec<Option<Attr>>,
    pub(super) op_regions: Vec<RegionId>,
    pub(super) successors: Vec<BlockId>,
    pub(super) root: Option<OpId>,
    pub(super) revision: u64,
    /// Whether it has ever held a call, a use of a symbol, a table of symbols or another body.
    pub(super) may_involve_symbols: bool,
    pub(super) index_width: Option<u16>,
    /// The large constants that its ops have been given.
    pub(crate) holds: Vec<Hold>,
    /// Those of the registry that it was read with, or was given.
    pub(crate) hooks: Option<Arc<Hooks>>,
}

/// A body of up to so many ops fits in a core's cache.
const FITS_IN_CACHE: usize = 2048;

/// The ops that [`Body::with_room`] has room for.
const ROOM: usize = 64;

/// A run of entries in an arena or a pool.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub start: u32,
    pub len: u32,
}

impl Run {
    pub fn new(start: usize, len: usize) -> Self {
        Self { start: start as u32, len: len as u32 }
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone)]
pub(super) struct OpData {
    pub def: &'static OpDef,
    /// For a link op, the body whose root holds the op's properties, attributes and regions.
    pub nested: Option<Box<Body>>,
    /// Rises along the block, with gaps.
    pub order: u64,
    pub location: Location,
    pub block: Option<BlockId>,
    pub previous: Option<OpId>,
    pub next: Option<OpId>,
    pub operands: Run,
    pub results: Run,
    pub regions: Run,
    pub successors: Run,
    pub first_property: u32,
    pub attributes: Option<Attr>,
    pub nest: Memo,
    pub erased: bool,
}

#[derive(Clone, Default)]
pub(super) struct BlockData {
    pub arguments: SmallVec<[(ValueId, Location); 2]>,
    pub region: Option<RegionId>,
    pub previous: Option<BlockId>,
    pub next: Option<BlockId>,
    pub first: Option<OpId>,
    pub last: Option<OpId>,
    pub erased: bool,
}

#[derive(Clone, Default)]
pub(super) struct RegionData {
    pub owner: Option<OpId>,
    /// Its position among its owner's regions.
    pub index: u32,
    pub first: Option<BlockId>,
    pub last: Option<BlockId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Op(OpId),
    Block(BlockId),
    /// Stands in for a value that the parser has yet to meet.
    Placeholder,
    Erased,
}

#[derive(Clone)]
pub(super) struct ValueData {
    pub ty: Type,
    pub owner: Owner,
    pub index: u32,
    pub first_use: Option<UseId>,
}

/// An operand, and a link in its value's doubly linked list of uses.
#[derive(Clone)]
pub(super) struct UseData {
    pub value: ValueId,
    pub user: OpId,
    pub previous: Option<UseId>,
    pub next: Option<UseId>,
}

impl Body {
    /// The function or module whose contents this body holds.
    #[inline]
    pub fn root(&self) -> OpRef<'_> {
        self.op(self.root.expect("a finished body has a root"))
    }

    /// Looks at an op.
    ///
    /// # Panics
    /// If the op was erased.
    #[inline]
    #[track_caller]
    pub fn op(&self, id: OpId) -> OpRef<'_> {
        let data = &self.ops[id];
        assert!(!data.erased, "{id:?} ('{}') was erased", data.def.name());
        OpRef { body: self, data, id }
    }

    /// Looks at a block.
    ///
    /// # Panics
    /// If the block was erased.
    #[inline]
    #[track_caller]
    pub fn block(&self, id: BlockId) -> BlockRef<'_> {
        assert!(!self.blocks[id].erased, "{id:?} was erased");
        BlockRef { body: self, id }
    }

    /// Looks at a region.
    #[inline]
    pub fn region(&self, id: RegionId) -> RegionRef<'_> {
        RegionRef { body: self, id }
    }

    /// Looks at a value.
    ///
    /// # Panics
    /// If the value was erased.
    #[inline]
    #[track_caller]
    pub fn value(&self, id: ValueId) -> ValueRef<'_> {
        assert!(self.has_value(id), "{id:?} was erased");
        ValueRef { body: self, id }
    }

    /// Whether any value is a tensor. This is much quicker than a walk.
    pub fn has_tensors(&self) -> bool {
        self.values
            .iter()
            .any(|(_, value)| value.ty.is_tensor() && matches!(value.owner, Owner::Op(_) | Owner::Block(_)))
    }

    /// Whether the op still exists.
    pub fn has_op(&self, id: OpId) -> bool {
        !self.ops[id].erased
    }

    /// Whether the block still exists.
    pub(crate) fn has_block(&self, id: BlockId) -> bool {
        !self.blocks[id].erased
    }

    /// Whether the value still exists.
    #[inline]
    pub fn has_value(&self, id: ValueId) -> bool {
        self.values[id].owner != Owner::Erased
    }

    /// One more than the highest index of an op, for sizing tables.
    pub fn op_capacity(&self) -> usize {
        self.ops.len()
    }

    /// One more than the highest index of a block, for sizing tables.
    pub(crate) fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    /// One more than the highest index of a value, for sizing tables.
    pub fn value_capacity(&self) -> usize {
        self.values.len()
    }

    /// A number that rises with every change to this body, not counting changes to the bodies nested in it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The bodies of the functions and modules directly inside this one, in the order in which they were added.
    pub fn nested_bodies(&self) -> impl Iterator<Item = &Body> {
        self.ops.iter().filter_map(|(_, op)| op.nested.as_deref())
    }

    /// The link op of each of [`Body::nested_bodies`].
    pub fn links(&self) -> impl Iterator<Item = OpRef<'_>> {
        self.ops.iter().filter(|(_, op)| op.nested.is_some()).map(|(id, _)| self.op(id))
    }

    /// Like [`Body::nested_bodies`], for changing them, perhaps on several threads.
    pub fn nested_bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.ops.iter_mut().filter_map(|(_, op)| op.nested.as_deref_mut())
    }

    /// False only if no op here is a call, refers to a symbol, or holds symbols. Most functions can be skipped by this.
    pub(crate) fn may_involve_symbols(&self) -> bool {
        self.may_involve_symbols
    }

    /// An empty body that a typical function fills without growing.
    pub(crate) fn with_room() -> Self {
        Self {
            ops: Arena::with_capacity(ROOM),
            blocks: Arena::with_capacity(ROOM / 4),
            regions: Arena::with_capacity(ROOM / 4),
            values: Arena::with_capacity(ROOM),
            uses: Arena::with_capacity(2 * ROOM),
            properties: Vec::with_capacity(ROOM),
            op_regions: Vec::with_capacity(ROOM / 4),
            ..Self::default()
        }
    }

    /// The body without its spare room, if that is most of it. A fuller one would only grow again in the passes.
    pub(crate) fn compacted(self) -> Self {
        if self.ops.len() <= ROOM / 2 && self.nested_bodies().next().is_none() { self.clone() } else { self }
    }

    /// Draws a small body into the cache. These loads overlap, whereas a walk waits for each link in turn.
    pub(crate) fn prefetch(&self) {
        fn touch<T, I: EntityId>(arena: &Arena<T, Compact<I>>, read: fn(&T) -> bool) {
            let stride = (64 / size_of::<T>()).max(1);
            let entries = (0..arena.len()).step_by(stride).map(|index| &arena[I::from_index(index)]);
            std::hint::black_box(entries.fold(false, |any, entry| any | read(entry)));
        }
        if self.ops.len() <= FITS_IN_CACHE {
            touch(&self.ops, |op| op.erased | op.nested.is_some());
            touch(&self.blocks, |block| block.erased);
            touch(&self.regions, |region| region.first.is_some());
            touch(&self.values, |value| value.first_use.is_some());
            touch(&self.uses, |operand| operand.next.is_some());
        }
    }

    /// Takes the body that the link op `op` stands for. This body must not be used again, except to add and take more.
    pub(crate) fn take_nested(&mut self, op: OpId) -> Option<Body> {
        self.ops[op].nested.take().map(|nested| *nested)
    }
}
