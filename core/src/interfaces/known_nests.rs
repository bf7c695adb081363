//! Remembers the loops of ops, which every analysis asks for again and which programs repeat.
//!
//! An op's loops depend only on its definition, properties, attributes and operand types. Those are the key, so an
//! entry never goes stale. Like the types in it, an entry lasts as long as the process.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;
use std::sync::OnceLock;

use fixedbitset::FixedBitSet;
use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::structured::DescribeLoops;
use super::{LoopExtents, LoopNest};
use crate::define::OpDef;
use crate::ir::{Attr, OpRef, Type};

/// The loops of all ops that are alike.
#[derive(Debug)]
pub(super) struct KnownNest {
    pub nest: LoopNest,
    /// Derived on first use, because the verifier also asks for the loops of ops whose maps don't fit their operands.
    pub coverage: OnceLock<Coverage>,
}

/// What follows from the maps and the operands' shapes.
#[derive(Debug)]
pub(super) struct Coverage {
    pub extents: LoopExtents,
    /// The operands of which every element is visited.
    pub covered: FixedBitSet,
    /// Those of which every element is visited only once.
    pub covered_once: FixedBitSet,
}

struct Entry {
    hash: u64,
    def: &'static OpDef,
    properties: Box<[Option<Attr>]>,
    attributes: Option<Attr>,
    operand_types: Box<[Type]>,
    known: KnownNest,
}

static ENTRIES: boxcar::Vec<Entry> = boxcar::Vec::new();

impl Entry {
    #[inline]
    fn at(handle: NonZeroU32) -> &'static Self {
        &ENTRIES[handle.get() as usize - 1]
    }

    fn is_for(&self, op: OpRef<'_>) -> bool {
        std::ptr::eq(self.def, op.def())
            && *self.properties == *op.property_slots()
            && self.attributes == op.attribute_dictionary()
            && op.operands().types().eq(self.operand_types.iter().copied())
    }
}

/// What `describe`, which belongs to the definition of `op`, says about it.
#[inline]
pub(super) fn known_nest(op: OpRef<'_>, describe: &DescribeLoops) -> Option<&'static KnownNest> {
    let entry = Entry::at(op.nest_memo().get_or_find(|| look_up(op, describe))?);
    debug_assert!(entry.is_for(op), "a change to an op clears its memo");
    Some(&entry.known)
}

fn look_up(op: OpRef<'_>, describe: &DescribeLoops) -> Option<NonZeroU32> {
    thread_local!(static HANDLES: RefCell<HashTable<NonZeroU32>> = const { RefCell::new(HashTable::new()) });
    let (def, properties, attributes) = (op.def(), op.property_slots(), op.attribute_dictionary());
    let mut hasher = FxHasher::default();
    std::ptr::from_ref(def).hash(&mut hasher);
    properties.iter().chain([&attributes]).flatten().for_each(|attr| attr.hash(&mut hasher));
    op.operands().types().for_each(|ty| ty.hash(&mut hasher));
    let hash = hasher.finish();
    HANDLES.with_borrow(|handles| handles.find(hash, |&it| Entry::at(it).is_for(op)).copied()).or_else(|| {
        let known = KnownNest { nest: describe(op)?, coverage: OnceLock::new() };
        let (properties, operand_types) = (properties.into(), op.operands().types().collect());
        let count = ENTRIES.push(Entry { hash, def, properties, attributes, operand_types, known }) + 1;
        let handle = u32::try_from(count).ok().and_then(NonZeroU32::new).expect("handles fit in 32 bits");
        HANDLES.with_borrow_mut(|handles| _ = handles.insert_unique(hash, handle, |&it| Entry::at(it).hash));
        Some(handle)
    })
}
