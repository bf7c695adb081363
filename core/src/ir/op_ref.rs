//! Reading an operation.

use std::fmt;
use std::iter::successors;
use std::ops::Range;

use super::Traits;
use super::body::OpData;
use super::{Attr, BlockRef, Body, Diagnostic, Ident, Location, OpId, RegionRef, ValueRef, Values};
use crate::define::{Op, OpDef};

/// A read-only view of an operation.
#[derive(Clone, Copy)]
pub struct OpRef<'a> {
    pub(super) body: &'a Body,
    pub(super) data: &'a OpData,
    pub(super) id: OpId,
}

impl<'a> OpRef<'a> {
    /// The op's id in [`OpRef::body`].
    #[inline]
    pub fn id(self) -> OpId {
        self.id
    }

    /// The body that holds the op.
    #[inline]
    pub fn body(self) -> &'a Body {
        self.body
    }

    /// The body of its own that a function or module has, seen from the body around it.
    #[inline]
    pub fn nested_body(self) -> Option<&'a Body> {
        self.data.nested.as_deref()
    }

    /// The op that holds the properties, attributes and regions: for a link, the root that it stands for.
    #[inline]
    fn holder(self) -> Self {
        self.nested_body().map_or(self, Body::root)
    }

    /// The op's definition.
    #[inline]
    pub fn def(self) -> &'static OpDef {
        self.data.def
    }

    /// The full name, such as `memref.load`.
    pub fn name(self) -> &'static str {
        self.def().name()
    }

    /// Whether the op has all of `traits`.
    #[inline]
    pub fn has(self, traits: Traits) -> bool {
        self.def().has(traits)
    }

    /// Whether this is a `T`.
    #[inline]
    pub fn is<T: Op<'a>>(self) -> bool {
        std::ptr::eq(self.def(), T::def())
    }

    /// The typed wrapper, if this is a `T`.
    #[inline]
    pub fn cast<T: Op<'a>>(self) -> Option<T> {
        self.is::<T>().then(|| T::wrap(self))
    }

    /// The op's implementation of the interface `I`: its own, or one that a dialect has attached.
    #[inline]
    pub fn interface<I: 'static>(self) -> Option<&'static I> {
        self.def().interface().or_else(|| self.body.hooks.as_ref()?.of_ops.find(self.name()))
    }

    /// Where the op keeps the handle of its loops.
    #[inline]
    pub(crate) fn nest_memo(self) -> &'a super::memo::Memo {
        &self.data.nest
    }

    /// Where the op came from.
    pub fn location(self) -> Location {
        self.data.location
    }

    /// An error at this op that reads `'name' op message`.
    pub fn error(self, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::error(self.location(), format!("'{}' op {message}", self.name()))
    }

    /// All operands.
    #[inline]
    pub fn operands(self) -> Values<'a> {
        Values::operands(self.body, self.data.operands)
    }

    /// The operand at `index`, counted over all groups.
    #[inline(always)]
    #[track_caller]
    pub fn operand(self, index: usize) -> ValueRef<'a> {
        self.operands().at(index)
    }

    /// All results.
    #[inline]
    pub fn results(self) -> Values<'a> {
        Values::results(self.body, self.data.results)
    }

    /// The result at `index`, counted over all groups.
    #[inline(always)]
    #[track_caller]
    pub fn result(self, index: usize) -> ValueRef<'a> {
        self.results().at(index)
    }

    /// The positions of the operands of the `group`th declared group.
    #[inline]
    pub fn operand_range(self, group: usize) -> Range<usize> {
        self.def().operands().range(self, group, self.operands().len())
    }

    /// The positions of the results of the `group`th declared group.
    #[inline]
    pub(crate) fn result_range(self, group: usize) -> Range<usize> {
        self.def().results().range(self, group, self.results().len())
    }

    /// The operands or results that the definition calls `name`.
    #[track_caller]
    pub fn values(self, name: &str) -> Values<'a> {
        self.def().slot(name).values(self)
    }

    /// The one operand or result that the definition calls `name`.
    #[track_caller]
    pub fn value(self, name: &str) -> ValueRef<'a> {
        self.values(name).at(0)
    }

    /// The value of each declared property, in the definition's order.
    #[inline(always)]
    pub fn property_slots(self) -> &'a [Option<Attr>] {
        let holder = self.holder();
        &holder.body.properties[holder.data.first_property as usize..][..self.def().slot_count()]
    }

    /// A property, if it is set.
    pub fn property(self, name: &str) -> Option<Attr> {
        match self.def().property_index(name) {
            Some(index) => self.property_slots()[index],
            None => self.undeclared_properties()?.get(name),
        }
    }

    /// The properties that the definition does not list, for an op that may have such.
    pub fn undeclared_properties(self) -> Option<Attr> {
        self.property_slots().get(self.def().properties().len()).copied().flatten()
    }

    /// The declared properties that are set, sorted by name.
    pub fn properties(self) -> impl Iterator<Item = (Ident, Attr)> + use<'a> {
        let (def, slots) = (self.def(), self.property_slots());
        def.property_order().iter().filter_map(move |&index| Some((def.properties()[index].ident, slots[index]?)))
    }

    /// The dictionary of discardable attributes, unless there are none.
    #[inline]
    pub fn attribute_dictionary(self) -> Option<Attr> {
        self.holder().data.attributes
    }

    /// The discardable attributes, sorted by name.
    #[inline]
    pub fn attributes(self) -> &'static [(Ident, Attr)] {
        self.attribute_dictionary().and_then(Attr::as_dictionary).unwrap_or_default()
    }

    /// A discardable attribute.
    pub fn attribute(self, name: &str) -> Option<Attr> {
        self.attribute_dictionary()?.get(name)
    }

    /// The regions. Those of a function or module belong to its [`OpRef::nested_body`].
    #[inline(always)]
    pub fn regions(self) -> impl DoubleEndedIterator<Item = RegionRef<'a>> + ExactSizeIterator + Clone + use<'a> {
        let OpRef { body, data, .. } = self.holder();
        body.op_regions[data.regions.range()].iter().map(move |&id| RegionRef { body, id })
    }

    /// The regions that lie in the op's own body: none for a function seen from its module.
    #[inline]
    pub fn local_regions(self) -> impl DoubleEndedIterator<Item = RegionRef<'a>> + ExactSizeIterator + use<'a> {
        let body = self.body;
        body.op_regions[self.data.regions.range()].iter().map(move |&id| RegionRef { body, id })
    }

    /// The region at `index`.
    #[track_caller]
    pub fn region(self, index: usize) -> RegionRef<'a> {
        let OpRef { body, data, .. } = self.holder();
        body.region(body.op_regions[data.regions.range()][index])
    }

    /// The blocks that the op may branch to.
    #[inline]
    pub fn successors(self) -> impl DoubleEndedIterator<Item = BlockRef<'a>> + ExactSizeIterator + Clone + use<'a> {
        let body = self.body;
        body.successors[self.data.successors.range()].iter().map(move |&id| body.block(id))
    }

    /// The successor at `index`.
    #[track_caller]
    pub fn successor(self, index: usize) -> BlockRef<'a> {
        self.body.block(self.body.successors[self.data.successors.range()][index])
    }

    /// The block that holds the op. A body's root has none.
    #[inline]
    pub fn block(self) -> Option<BlockRef<'a>> {
        self.data.block.map(|id| BlockRef { body: self.body, id })
    }

    /// The region that holds the op.
    #[inline]
    pub fn parent_region(self) -> Option<RegionRef<'a>> {
        self.block()?.region()
    }

    /// The op whose region holds this one.
    #[inline(always)]
    pub fn parent(self) -> Option<Self> {
        self.block()?.parent()
    }

    /// This op, its parent, and so on up to the body's root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + use<'a> {
        successors(Some(self), |op| op.parent())
    }

    /// The next op in the block.
    #[inline]
    pub fn next(self) -> Option<Self> {
        self.data.next.map(|id| self.body.op(id))
    }

    /// The previous op in the block.
    #[inline]
    pub fn previous(self) -> Option<Self> {
        self.data.previous.map(|id| self.body.op(id))
    }

    /// Whether this op comes before `other`, which must be in the same block. Takes constant time.
    #[inline]
    pub fn is_before(self, other: Self) -> bool {
        debug_assert_eq!(self.data.block, other.data.block, "only ops of one block are ordered");
        self.data.order < other.data.order
    }

    /// Whether no result has a use.
    pub fn is_unused(self) -> bool {
        self.results().all(ValueRef::is_unused)
    }
}

impl PartialEq for OpRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.data, other.data)
    }
}

impl Eq for OpRef<'_> {}

impl fmt::Debug for OpRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} '{}'", self.id, self.name())
    }
}
