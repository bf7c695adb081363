//! The description of an op that is about to be made.

use smallvec::{SmallVec, smallvec};

use super::{Attr, BlockId, Ident, Location, OpRef, RegionId, Type, TypeList, ValueId, ValueList};
use crate::define::OpDef;

/// Everything that makes up an op, to be handed to [`Rewriter::insert`](super::Rewriter::insert).
#[derive(Clone)]
pub struct NewOp {
    /// The op's definition.
    pub def: &'static OpDef,
    /// Where it came from; if unset, the rewriter's current location.
    pub location: Option<Location>,
    /// The operands of all groups.
    pub operands: ValueList,
    /// The size of each operand group, where the operands were given group by group.
    pub group_sizes: SmallVec<[i64; 4]>,
    /// The result types; if empty, those that the definition infers.
    pub result_types: TypeList,
    /// One entry for each property slot of the definition.
    pub properties: SmallVec<[Option<Attr>; 6]>,
    /// The dictionary of discardable attributes.
    pub attributes: Option<Attr>,
    /// Regions that belong to no op yet. Declared regions that are missing here start empty.
    pub regions: SmallVec<[RegionId; 2]>,
    /// The blocks that it may branch to.
    pub successors: SmallVec<[BlockId; 2]>,
}

impl NewOp {
    /// An op with nothing set.
    pub fn new(def: &'static OpDef) -> Self {
        Self {
            def,
            location: None,
            operands: SmallVec::new(),
            group_sizes: SmallVec::new(),
            result_types: SmallVec::new(),
            properties: smallvec![None; def.slot_count()],
            attributes: None,
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    /// The same as `op`, but for its regions, which are left out.
    pub fn like(op: OpRef<'_>) -> Self {
        Self {
            location: Some(op.location()),
            operands: op.operands().ids(),
            result_types: op.results().type_list(),
            properties: op.property_slots().into(),
            attributes: op.attribute_dictionary(),
            successors: op.successors().map(|block| block.id()).collect(),
            ..Self::new(op.def())
        }
    }

    /// Adds the next operand group.
    pub fn group(mut self, values: impl IntoIterator<Item = ValueId>) -> Self {
        let before = self.operands.len();
        self.operands.extend(values);
        self.group_sizes.push((self.operands.len() - before) as i64);
        self
    }

    /// Adds the next operand group, of one value.
    pub fn operand(self, value: ValueId) -> Self {
        self.group([value])
    }

    /// Adds a result.
    pub fn result(self, ty: Type) -> Self {
        self.results([ty])
    }

    /// Adds results.
    pub fn results(mut self, types: impl IntoIterator<Item = Type>) -> Self {
        self.result_types.extend(types);
        self
    }

    /// Sets the property `name` or, if the op declares none such, a discardable attribute. `None` unsets it.
    pub fn with(mut self, name: &str, value: impl Into<Option<Attr>>) -> Self {
        self.set(name, value.into());
        self
    }

    /// Like [`NewOp::with`], in place.
    pub fn set(&mut self, name: &str, value: Option<Attr>) {
        match self.def.property_index(name) {
            Some(index) => self.properties[index] = value,
            None => self.attributes = with_entry(self.attributes, name, value),
        }
    }

    /// Takes the discardable attributes of `op`, for an op that is to replace it.
    pub fn with_attributes_of(mut self, op: OpRef<'_>) -> Self {
        self.attributes = op.attribute_dictionary();
        self
    }

    /// The property `name`, if it is declared and set.
    pub fn property(&self, name: &str) -> Option<Attr> {
        self.properties[self.def.property_index(name)?]
    }

    /// Adds a region.
    pub fn region(mut self, region: RegionId) -> Self {
        self.regions.push(region);
        self
    }

    /// Adds a successor.
    pub fn successor(mut self, block: BlockId) -> Self {
        self.successors.push(block);
        self
    }

    /// Sets the location.
    pub fn at(mut self, location: Location) -> Self {
        self.location = Some(location);
        self
    }
}

/// `dictionary` with `name` set or removed; `None` stands for the empty dictionary.
pub(crate) fn with_entry(dictionary: Option<Attr>, name: &str, value: Option<Attr>) -> Option<Attr> {
    let name = Ident::new(name);
    let others = dictionary.and_then(Attr::as_dictionary).unwrap_or_default().iter().filter(|entry| entry.0 != name);
    let entries: Vec<_> = others.copied().chain(value.map(|value| (name, value))).collect();
    (!entries.is_empty()).then(|| Attr::dictionary(entries))
}
