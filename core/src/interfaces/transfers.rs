//! Ops that copy or fill a whole buffer, and the alignment of allocations.

use super::{Extent, Structured};
use crate::define::{Declaration, Slot};
use crate::ir::{AffineExpr, AffineMap, OpRef, ValueRef};

/// An op that gives each element of one buffer the value at the same indices of another, and does nothing else.
///
/// The two have the same element type, and the same shape at run time. If they overlap other than by being the
/// same elements, nothing is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferCopy {
    /// The position of the operand that is read.
    pub source: usize,
    /// The position of the operand that is written.
    pub target: usize,
}

/// An op that gives every element of a buffer one value, and does nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferFill<'a> {
    /// The value, of the element type. It is defined outside the op.
    pub value: ValueRef<'a>,
    /// The position of the operand that is written.
    pub target: usize,
}

/// An op that gives each element of one buffer the value of some element of another, and does nothing else: a copy, a
/// transposition or a broadcast, say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rearrangement {
    /// The position of the operand that is read.
    pub source: usize,
    /// The position of the operand that is written.
    pub target: usize,
    /// The source's indices, given the target's.
    pub map: AffineMap,
}

/// The operand groups of a declared copy.
struct Copies(usize, usize);

/// The operand groups of a declared fill.
struct Fills(usize, usize);

/// The property that holds an allocation's alignment.
struct Alignment(usize);

impl Declaration {
    /// The op is a [`BufferCopy`] between these two operands. This declares its effects.
    pub fn copies(mut self, source: &str, target: &str) -> Self {
        let groups = Copies(self.resolve_operands(source), self.resolve_operands(target));
        self.implement(groups).reads(source, Extent::Whole).writes(target, Extent::Whole).unordered()
    }

    /// The op is a [`BufferFill`] of the operand `target` with the operand `value`. This declares its effects.
    pub fn fills(mut self, value: &str, target: &str) -> Self {
        let groups = Fills(self.resolve_operands(value), self.resolve_operands(target));
        self.implement(groups).writes(target, Extent::Whole).unordered()
    }

    /// The address of what the op allocates is a multiple of the integer property `name`, if that is set.
    pub fn aligned_by(mut self, name: &str) -> Self {
        let property = Alignment(self.resolve_property(name));
        self.implement(property)
    }
}

impl<'a> Structured<'a> {
    /// The position of the only output and what is stored in it, if that is all of a buffer.
    fn moved_value(&self) -> Option<(usize, ValueRef<'a>)> {
        let target = self.outputs.start;
        let is_only = self.outputs.len() == 1;
        let fills_buffer = is_only && self.op.operand(target).ty().is_memref() && self.covers(target);
        // An input that only lends the loops its shape would be one more use for passes to keep track of.
        let is_lender = |input| self.op.operand(input).ty().may_hold_buffer() && !self.reads(input);
        Some((target, self.yielded(target).filter(|_| fills_buffer && !self.inputs.clone().any(is_lender))?))
    }

    /// The position of the operand whose element `value` is.
    fn operand_of(&self, value: ValueRef<'a>) -> Option<usize> {
        (value.argument_of() == Some(self.payload)).then(|| value.index())
    }
}

impl<'a> OpRef<'a> {
    /// The op as a nest of loops, if its payload is only a terminator. That is quicker to see than the loops.
    fn as_mover(self) -> Option<Structured<'a>> {
        let payload = self.regions().next()?.entry()?;
        (payload.first() == payload.last()).then(|| self.structured())?
    }

    /// The op as a copy, if it is declared one or is a structured op that amounts to one.
    pub fn as_copy(self) -> Option<BufferCopy> {
        let copy = if let Some(&Copies(source, target)) = self.interface() {
            self.stands_alone().then_some(())?;
            BufferCopy { source: self.operand_range(source).next()?, target: self.operand_range(target).next()? }
        } else {
            let nest = self.as_mover()?;
            let (target, value) = nest.moved_value()?;
            let source = nest.operand_of(value).filter(|&source| source != target)?;
            (nest.maps[source] == nest.maps[target] && nest.covers(source)).then_some(BufferCopy { source, target })?
        };
        let (source, target) = (self.operand(copy.source).ty(), self.operand(copy.target).ty());
        let is_buffer = source.may_hold_buffer() && !source.is_tensor();
        (is_buffer && source.element_type() == target.element_type()).then_some(copy)
    }

    /// Whether the op copies, even if it also waits for a token or gives one.
    pub(crate) fn is_transfer(self) -> bool {
        self.interface::<Copies>().is_some() || self.as_copy().is_some()
    }

    /// The op as a rearrangement of one memref into another, if it is a structured op that amounts to one.
    pub fn as_rearrangement(self) -> Option<Rearrangement> {
        let nest = self.as_mover()?;
        let (target, value) = nest.moved_value().filter(|&(target, _)| nest.covers_once(target))?;
        let source = nest.operand_of(value).filter(|&source| source != target)?;
        self.operand(source).ty().as_memref()?;
        // A loop that doesn't index the target runs once.
        let mut loops = vec![AffineExpr::constant(0); nest.iterators.len()];
        for (dimension, index) in (0..).zip(&nest.maps[target].results) {
            index.as_dim().into_iter().for_each(|position| loops[position as usize] = AffineExpr::dim(dimension));
        }
        let map = nest.maps[source].replace(&loops, &[], nest.maps[target].results.len() as u32, 0);
        Some(Rearrangement { source, target, map })
    }

    /// The op as a fill, if it is declared one or is a structured op that amounts to one.
    pub fn as_fill(self) -> Option<BufferFill<'a>> {
        let fill = if let Some(&Fills(value, target)) = self.interface() {
            self.stands_alone().then_some(())?;
            BufferFill {
                value: Slot::Operands(value).values(self).first()?,
                target: self.operand_range(target).next()?,
            }
        } else {
            let nest = self.as_mover()?;
            let (target, value) = nest.moved_value()?;
            BufferFill { value: nest.operand_of(value).map_or(value, |input| self.operand(input)), target }
        };
        (self.operand(fill.target).ty().element_type() == Some(fill.value.ty())).then_some(fill)
    }

    /// The alignment in bytes that the op promises for what it allocates.
    pub fn alignment(self) -> Option<u64> {
        u64::try_from(Slot::Property(self.interface::<Alignment>()?.0).attr(self)?.as_int()?).ok()
    }

    /// The name of the property that [`OpRef::alignment`] reads, if the op can promise one.
    pub fn alignment_property(self) -> Option<&'static str> {
        Some(self.def().properties()[self.interface::<Alignment>()?.0].name)
    }
}
