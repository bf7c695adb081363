//! A value in a payload as a function of one loop's index.
//!
//! Exporters often put the indices in a buffer of their own first, so an input counts too if one op has written all of
//! it from its own index.

use smallvec::{SmallVec, smallvec};

use crate::interfaces::Structured;
use crate::ir::{AffineExpr, Attr, OpRef, ValueId, ValueRef};
use crate::memory::{AccessKind, LiveIntervals};

/// The most ops that a formula may have.
const LENGTH_LIMIT: usize = 32;

enum Term<'a> {
    Op(OpRef<'a>),
    /// What the formula gives at the iteration that the expression gives.
    Element(AffineExpr, Box<Formula<'a>>),
}

pub(super) struct Formula<'a> {
    nest: Structured<'a>,
    /// The loop, unless it is constant.
    pub position: Option<usize>,
    /// Each value after those that it is made of, and so the result last.
    terms: Vec<(ValueId, Term<'a>)>,
}

impl<'a> Formula<'a> {
    /// The formula of `value` in the payload of `nest`. It looks through inputs only if it is given `live`.
    pub fn new(nest: Structured<'a>, value: ValueRef<'a>, live: Option<&LiveIntervals>) -> Option<Self> {
        let mut formula = Self { nest, position: None, terms: Vec::new() };
        formula.collect(value, live, 0).map(|()| formula)
    }

    pub fn is_loop_index(&self) -> bool {
        matches!(self.terms[..], [(_, Term::Op(op))] if op.loop_index().is_some())
    }

    fn collect(&mut self, value: ValueRef<'a>, live: Option<&LiveIntervals>, depth: usize) -> Option<()> {
        if value.constant().is_some() || self.terms.iter().any(|term| term.0 == value.id()) {
            return Some(());
        }
        if depth.max(self.terms.len()) >= LENGTH_LIMIT {
            return None;
        }
        let term = if value.argument_of() == Some(self.nest.payload) {
            self.element(value.index(), live?)?
        } else {
            let op = value.defining_op().filter(|op| op.results().len() == 1 && op.regions().len() == 0)?;
            if let Some(position) = op.loop_index() {
                self.follow(Some(position).filter(|_| op.parent() == Some(self.nest.op))?)?;
            }
            op.operands().try_for_each(|operand| self.collect(operand, live, depth + 1))?;
            Term::Op(op)
        };
        self.terms.push((value.id(), term));
        Some(())
    }

    fn follow(&mut self, position: usize) -> Option<()> {
        (*self.position.get_or_insert(position) == position).then_some(())
    }

    /// The element of the input at `operand`.
    fn element(&mut self, operand: usize, live: &LiveIntervals) -> Option<Term<'a>> {
        let (reader, view) = (self.nest.op, self.nest.op.operand(operand));
        let buffer = live.buffer_of(view.id()).filter(|buffer| buffer.is_tracked())?;
        let mut writes = buffer.accesses_of(AccessKind::Write);
        let write = writes.next().filter(|write| write.value == buffer.root && writes.next().is_none())?;
        let (writer, output) = (reader.body().op(write.op).structured()?, write.operand?);
        let root = writer.op.operand(output).ty().as_memref()?;
        let is_table = writer.iterators.len() == 1 && writer.maps[output].is_identity() && root.has_identity_layout();
        if !is_table || !live.timeline().dominates(write.op, live.slots(reader.id()).read) {
            return None;
        }
        let contents = Self::new(writer.clone(), writer.yielded(output)?, None)?;
        let (strides, offset) = view.ty().as_memref().filter(|view| view.has_fixed_layout())?.strides_and_offset()?;
        let map = self.nest.maps[operand];
        let place =
            map.results.iter().zip(strides).fold(offset.into(), |sum: AffineExpr, (&it, stride)| sum + it * stride);
        for (position, extent) in self.nest.loop_extents().into_iter().enumerate() {
            if extent != Some(1) && place.uses_dim(position as u32) {
                self.follow(position)?;
            }
        }
        Some(Term::Element(place, Box::new(contents)))
    }

    /// The value at one iteration of the loop, if it is defined and every machine agrees on it.
    pub fn evaluate(&self, iteration: i64) -> Option<Attr> {
        let mut known: SmallVec<[Attr; 16]> = SmallVec::new();
        for (_, term) in &self.terms {
            let look_up = |value: ValueRef<'_>| {
                value.constant().or_else(|| Some(known[self.terms.iter().position(|term| term.0 == value.id())?]))
            };
            let result = match term {
                Term::Op(op) if op.loop_index().is_some() => Attr::index(iteration),
                Term::Op(op) => {
                    let result = op.evaluate(&op.operands().map(look_up).collect::<Option<SmallVec<[_; 3]>>>()?)?[0];
                    // Within 32 bits, the width of `index` makes no difference.
                    let is_wide = op.result(0).ty().is_index() && i32::try_from(result.as_int()?).is_err();
                    Some(result).filter(|_| !is_wide)?
                }
                Term::Element(place, contents) => {
                    let mut indices: SmallVec<[i64; 8]> = smallvec![0; self.nest.iterators.len()];
                    self.position.into_iter().for_each(|position| indices[position] = iteration);
                    contents.evaluate(place.evaluate(&indices, &[])?)?
                }
            };
            known.push(result);
        }
        known.last().copied()
    }
}
