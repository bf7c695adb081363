//! Reading values, their uses, and lists of them.

use std::iter::successors;
use std::ops::{Bound, RangeBounds};

use smallvec::SmallVec;

use super::body::{Owner, Run, ValueData};
use super::ids::UseId;
use super::{BlockId, BlockRef, Body, EntityId, Location, OpRef, Type, ValueId};

/// A short list of value ids.
pub type ValueList = SmallVec<[ValueId; 4]>;

/// A short list of types.
pub type TypeList = SmallVec<[Type; 4]>;

/// A read-only view of an op result or a block argument.
#[derive(Clone, Copy)]
pub struct ValueRef<'a> {
    pub(super) body: &'a Body,
    pub(super) id: ValueId,
}

/// One use of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use<'a> {
    /// The op that has the value as an operand.
    pub user: OpRef<'a>,
    /// The operand's position.
    pub index: usize,
}

impl<'a> ValueRef<'a> {
    #[inline]
    fn data(self) -> &'a ValueData {
        &self.body.values[self.id]
    }

    /// The value's id in [`ValueRef::body`].
    #[inline]
    pub fn id(self) -> ValueId {
        self.id
    }

    /// The body that holds the value.
    pub fn body(self) -> &'a Body {
        self.body
    }

    /// The type.
    #[inline]
    pub fn ty(self) -> Type {
        self.data().ty
    }

    /// The op whose result this is.
    #[inline]
    pub fn defining_op(self) -> Option<OpRef<'a>> {
        match self.data().owner {
            Owner::Op(op) => Some(self.body.op(op)),
            _ => None,
        }
    }

    /// The block whose argument this is.
    #[inline]
    pub fn argument_of(self) -> Option<BlockRef<'a>> {
        match self.data().owner {
            Owner::Block(id) => Some(BlockRef { body: self.body, id }),
            _ => None,
        }
    }

    /// The block in which the value is defined, as a result or as an argument.
    #[inline]
    pub fn block(self) -> Option<BlockRef<'a>> {
        self.defining_op().map_or(self.argument_of(), OpRef::block)
    }

    /// The position among its op's results or its block's arguments.
    #[inline]
    pub fn index(self) -> usize {
        self.data().index as usize
    }

    /// Where the value was defined.
    pub fn location(self) -> Location {
        match self.argument_of() {
            Some(block) => block.argument_location(self.index()),
            None => self.defining_op().map_or(Location::Unknown, OpRef::location),
        }
    }

    /// The uses, in no particular order.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = Use<'a>> + Clone + use<'a> {
        let body = self.body;
        successors(self.data().first_use, move |&id| body.uses[id].next).map(move |id| {
            let user = body.op(body.uses[id].user);
            Use { user, index: id.index() - user.data.operands.start as usize }
        })
    }

    /// The op of each use; an op that uses the value twice comes twice.
    #[inline]
    pub fn users(self) -> impl Iterator<Item = OpRef<'a>> + Clone + use<'a> {
        self.uses().map(|each| each.user)
    }

    /// Whether nothing uses the value.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.data().first_use.is_none()
    }

    /// The use, if there is exactly one.
    pub fn single_use(self) -> Option<Use<'a>> {
        let mut uses = self.uses();
        uses.next().filter(|_| uses.next().is_none())
    }
}

#[derive(Clone, Copy)]
enum Source {
    Operands,
    Results,
    Arguments(BlockId),
}

/// Consecutive operands, results or block arguments. Cheap to copy, and its own iterator.
// Its methods are always inlined: only then does the choice of source fold away.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    body: &'a Body,
    source: Source,
    run: Run,
}

impl<'a> Values<'a> {
    #[inline(always)]
    pub(super) fn operands(body: &'a Body, run: Run) -> Self {
        Self { body, source: Source::Operands, run }
    }

    #[inline(always)]
    pub(super) fn results(body: &'a Body, run: Run) -> Self {
        Self { body, source: Source::Results, run }
    }

    #[inline(always)]
    pub(super) fn arguments(body: &'a Body, block: BlockId, count: usize) -> Self {
        Self { body, source: Source::Arguments(block), run: Run::new(0, count) }
    }

    pub(super) fn empty(body: &'a Body) -> Self {
        Self::results(body, Run::default())
    }

    /// Whether there are no values.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.run.len == 0
    }

    /// The value at `index`, if there is one.
    #[inline(always)]
    pub fn get(self, index: usize) -> Option<ValueRef<'a>> {
        if index >= self.len() {
            return None;
        }
        let at = self.run.start as usize + index;
        let id = match self.source {
            Source::Operands => self.body.uses[UseId::from_index(at)].value,
            Source::Results => ValueId::from_index(at),
            Source::Arguments(block) => self.body.blocks[block].arguments[at].0,
        };
        Some(ValueRef { body: self.body, id })
    }

    /// The value at `index`, which must exist.
    #[inline(always)]
    #[track_caller]
    pub fn at(self, index: usize) -> ValueRef<'a> {
        self.get(index).expect("the index lies within the values")
    }

    /// The first value, if there is one.
    #[inline(always)]
    pub fn first(self) -> Option<ValueRef<'a>> {
        self.get(0)
    }

    /// The values at the positions in `range` that exist.
    #[inline(always)]
    pub fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let end = match range.end_bound() {
            Bound::Included(&end) => end + 1,
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&start) => start + 1,
            Bound::Unbounded => 0,
        };
        let end = end.min(self.len());
        let start = start.min(end);
        Self { run: Run::new(self.run.start as usize + start, end - start), ..self }
    }

    /// The type of each value.
    #[inline(always)]
    pub fn types(self) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone + use<'a> {
        self.map(ValueRef::ty)
    }

    /// The types, collected.
    pub fn type_list(self) -> TypeList {
        self.types().collect()
    }

    /// The ids, collected, so that they outlive a change to the body.
    pub fn ids(self) -> ValueList {
        self.map(ValueRef::id).collect()
    }
}

impl<'a> Iterator for Values<'a> {
    type Item = ValueRef<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let first = self.first()?;
        self.run.start += 1;
        self.run.len -= 1;
        Some(first)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.run.len as usize, Some(self.run.len as usize))
    }
}

impl DoubleEndedIterator for Values<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let last = self.get(self.len().checked_sub(1)?);
        self.run.len -= 1;
        last
    }
}

impl ExactSizeIterator for Values<'_> {
    #[inline(always)]
    fn len(&self) -> usize {
        self.run.len as usize
    }
}
