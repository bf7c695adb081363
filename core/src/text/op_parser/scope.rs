//! The names of values and blocks, some of which are used before they are defined.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::OpParser;
use crate::ir::{BlockId, Body, EntityId, Type, ValueId};
use crate::text::PResult;

/// An operand that has been read, but whose type has yet to be checked. Two are equal if they name one value.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    value: ValueId,
    position: usize,
}

impl Operand {
    /// Where it is written.
    pub fn position(self) -> usize {
        self.position
    }
}

impl PartialEq for Operand {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

/// A short list of operands.
pub type OperandList = SmallVec<[Operand; 2]>;

/// The type of a placeholder before its first use gives one. No text can spell so wide an integer.
fn untyped() -> Type {
    Type::integer(u32::MAX)
}

/// One name for consecutive values, as `%r:2` gives.
struct Definition {
    first: ValueId,
    count: u32,
    position: usize,
}

pub(super) struct Label {
    pub block: BlockId,
    /// Where it is first used, until it is defined.
    pub awaited_at: Option<usize>,
}

/// The names in one body.
#[derive(Default)]
pub(super) struct Scope<'s> {
    pub body: Body,
    values: FxHashMap<&'s str, Definition>,
    /// The keys of `values`, oldest first, so that a region can take back its own.
    defined: Vec<&'s str>,
    /// Placeholders, by name and result number. They are [`untyped`] until a use gives one.
    awaited: FxHashMap<(&'s str, usize), Operand>,
    /// The labels of each open region.
    labels: Vec<FxHashMap<&'s str, Label>>,
}

impl Scope<'_> {
    /// Gives a mark for [`OpParser::close_region`].
    pub fn open_region(&mut self) -> usize {
        self.labels.push(FxHashMap::default());
        self.defined.len()
    }
}

impl<'s> OpParser<'s> {
    /// Reads `%name` or `%name#number`.
    #[inline]
    pub fn operand(&mut self) -> PResult<Operand> {
        let (position, name) = (self.position(), self.sigil_name(b'%')?);
        let number = if self.peek() == b'#' { self.result_number()? } else { 0 };
        let value = match self.scope.values.get(name) {
            Some(known) if number < known.count as usize => ValueId::from_index(known.first.index() + number),
            Some(_) => return Err(self.error_at(position, "reference to invalid result number")),
            None => self.await_value(name, number, position),
        };
        Ok(Operand { value, position })
    }

    fn result_number(&mut self) -> PResult<usize> {
        let position = self.position();
        self.sigil_name(b'#')?.parse().map_err(|_| self.error_at(position, "invalid SSA value result number"))
    }

    fn await_value(&mut self, name: &'s str, number: usize, position: usize) -> ValueId {
        if let Some(known) = self.scope.awaited.get(&(name, number)) {
            return known.value;
        }
        let value = self.rewriter().placeholder(untyped());
        self.scope.awaited.insert((name, number), Operand { value, position });
        value
    }

    /// The value that `operand` names, which the text says has the type `ty`.
    #[inline]
    pub fn resolve(&mut self, operand: Operand, ty: Type) -> PResult<ValueId> {
        let value = self.scope.body.value(operand.value);
        if value.ty() == ty {
        } else if value.ty() == untyped() {
            self.rewriter().set_type(operand.value, ty);
        } else {
            let (known, location) = (value.ty(), value.location());
            self.rewind(operand.position);
            let name = self.sigil_name(b'%')?;
            let message = format!("use of value '%{name}' expects different type than prior uses: '{ty}' vs '{known}'");
            return Err(self.error_at(operand.position, message).with_note(location, "prior use here").into());
        }
        Ok(operand.value)
    }

    /// Gives `name` to `count` consecutive values.
    #[inline]
    pub(super) fn define(&mut self, name: &'s str, position: usize, first: ValueId, count: usize) -> PResult<()> {
        match self.scope.values.entry(name) {
            Entry::Vacant(entry) => entry.insert(Definition { first, count: count as u32, position }),
            Entry::Occupied(entry) => {
                let earlier = self.parser.location_at(entry.get().position);
                let error = self.error_at(position, format!("redefinition of SSA value '%{name}'"));
                return Err(error.with_note(earlier, "previously defined here").into());
            }
        };
        self.scope.defined.push(name);
        if self.scope.awaited.is_empty() {
            return Ok(());
        }
        for number in 0..count {
            let Some(placeholder) = self.scope.awaited.remove(&(name, number)) else { continue };
            let value = ValueId::from_index(first.index() + number);
            let (ty, expected) = (self.scope.body.value(value).ty(), self.scope.body.value(placeholder.value).ty());
            if ty != expected && expected != untyped() {
                let error =
                    self.error_at(position, format!("definition of SSA value '%{name}#{number}' has type '{ty}'"));
                let note = format!("previously used here with type '{expected}'");
                return Err(error.with_note(self.location_at(placeholder.position), note).into());
            }
            self.rewriter().replace_uses(placeholder.value, value);
        }
        Ok(())
    }

    /// Reads `^name`, and gives that label of the current region.
    pub(super) fn label(&mut self) -> PResult<&mut Label> {
        let (position, name) = (self.position(), self.sigil_name(b'^')?);
        let Scope { body, labels, .. } = &mut self.scope;
        let Some(labels) = labels.last_mut() else {
            return Err(self.parser.error_at(position, "this op cannot have successors"));
        };
        let fresh = || Label { block: crate::ir::Rewriter::new(body).create_block(), awaited_at: Some(position) };
        Ok(labels.entry(name).or_insert_with(fresh))
    }

    /// Reads `^name` as the target of a branch.
    pub fn successor(&mut self) -> PResult<BlockId> {
        Ok(self.label()?.block)
    }

    /// Forgets the names of the innermost region.
    pub(super) fn close_region(&mut self, mark: usize) -> PResult<()> {
        let labels = self.scope.labels.pop().expect("a region is open");
        if let Some(position) = labels.values().filter_map(|label| label.awaited_at).min() {
            return Err(self.error_at(position, "reference to an undefined block"));
        }
        let Scope { values, defined, .. } = &mut self.scope;
        // Clearing takes time by the table's size, which one large function may have set for many small ones.
        if mark == 0 && defined.len() * 16 >= values.capacity() {
            values.clear();
            defined.clear();
        }
        defined.drain(mark..).for_each(|name| _ = values.remove(name));
        Ok(())
    }

    pub(super) fn check_all_defined(&self) -> PResult<()> {
        match self.scope.awaited.iter().min_by_key(|(_, operand)| operand.position) {
            Some(((name, _), first)) => {
                Err(self.error_at(first.position, format!("use of undeclared SSA value name '%{name}'")))
            }
            None => Ok(()),
        }
    }
}
