//! Remembers the loops of ops, which every analysis asks for again and which programs repeat.
//!
//! An op's loops depend only on its definition, properties, attributes and operand types. Those are the key, so an
//! entry never goes stale. Like the types in it, an entry lasts as long as the process.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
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
    known: &'static KnownNest,
}

impl Entry {
    fn is_for(&self, op: OpRef<'_>) -> bool {
        std::ptr::eq(self.def, op.def())
            && *self.properties == *op.property_slots()
            && self.attributes == op.attribute_dictionary()
            && op.operands().types().eq(self.operand_types.iter().copied())
    }
}

/// What `describe`, which belongs to the definition of `op`, says about it.
pub(super) fn known_nest(op: OpRef<'_>, describe: &DescribeLoops) -> Option<&'static KnownNest> {
    thread_local!(static ENTRIES: RefCell<HashTable<Entry>> = const { RefCell::new(HashTable::new()) });
    let (def, properties, attributes) = (op.def(), op.property_slots(), op.attribute_dictionary());
    let mut hasher = FxHasher::default();
    std::ptr::from_ref(def).hash(&mut hasher);
    properties.iter().chain([&attributes]).flatten().for_each(|attr| attr.hash(&mut hasher));
    op.operands().types().for_each(|ty| ty.hash(&mut hasher));
    let hash = hasher.finish();
    ENTRIES.with_borrow(|entries| entries.find(hash, |entry| entry.is_for(op)).map(|entry| entry.known)).or_else(|| {
        let known = &*Box::leak(Box::new(KnownNest { nest: describe(op)?, coverage: OnceLock::new() }));
        let (properties, operand_types) = (properties.into(), op.operands().types().collect());
        let entry = Entry { hash, def, properties, attributes, operand_types, known };
        ENTRIES.with_borrow_mut(|entries| _ = entries.insert_unique(hash, entry, |entry| entry.hash));
        Some(known)
    })
}
