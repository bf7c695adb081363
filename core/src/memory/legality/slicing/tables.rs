//! The values of a payload that depend only on one loop's index, computed for each iteration.
//!
//! Exporters often put the indices in a buffer of their own first, so an input counts too if one op has written all of
//! it from its own index.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::interfaces::Structured;
use crate::ir::{AffineExpr, Attr, OpRef, ValueId, ValueRef};
use crate::memory::{AccessKind, LiveIntervals};

/// The most values of one payload that are looked at, and the most iterations for which they are computed.
const VALUE_LIMIT: usize = 128;
const LENGTH_LIMIT: i64 = 4096;

/// One value at each iteration. All are defined, and every machine agrees on them.
#[derive(Clone)]
pub(crate) struct Table {
    /// The loop; `None` for a constant, which has one entry.
    pub position: Option<usize>,
    pub entries: Rc<[Attr]>,
}

impl Table {
    fn at(&self, iteration: usize) -> Option<Attr> {
        self.entries.get(if self.position.is_some() { iteration } else { 0 }).copied()
    }
}

/// The tables of one payload.
pub(crate) struct Tables<'a> {
    nest: Structured<'a>,
    /// Without it, inputs have no tables.
    live: Option<&'a LiveIntervals>,
    known: FxHashMap<ValueId, Option<Table>>,
}

impl<'a> Tables<'a> {
    pub fn new(nest: Structured<'a>, live: Option<&'a LiveIntervals>) -> Self {
        Self { nest, live, known: FxHashMap::default() }
    }

    /// The loop whose index `value` is.
    pub fn loop_of(&self, value: ValueRef<'a>) -> Option<usize> {
        value.defining_op().filter(|op| op.parent() == Some(self.nest.op))?.loop_index()
    }

    pub fn of(&mut self, value: ValueRef<'a>) -> Option<Table> {
        if let Some(constant) = value.constant() {
            return Some(Table { position: None, entries: Rc::new([constant]) });
        }
        if self.known.len() >= VALUE_LIMIT || self.known.contains_key(&value.id()) {
            return self.known.get(&value.id())?.clone();
        }
        self.known.insert(value.id(), None);
        let table = match self.loop_of(value) {
            Some(position) => self.tabulate([position], |iteration| Some(Attr::index(iteration as i64))),
            None if value.argument_of() == Some(self.nest.payload) => self.of_input(value.index()),
            None => self.of_result(value.defining_op()?),
        };
        self.known.insert(value.id(), table.clone());
        table
    }

    /// The table of a value that depends on these `loops`, which must all be one.
    fn tabulate(&self, loops: impl IntoIterator<Item = usize>, entry: impl Fn(usize) -> Option<Attr>) -> Option<Table> {
        let mut loops = loops.into_iter();
        let position = loops.next();
        let length = position.map_or(Some(1), |position| self.nest.loop_extents()[position])?;
        if length > LENGTH_LIMIT || loops.any(|other| Some(other) != position) {
            return None;
        }
        Some(Table { position, entries: (0..length as usize).map(entry).collect::<Option<_>>()? })
    }

    fn of_result(&mut self, op: OpRef<'a>) -> Option<Table> {
        let ty = op.results().first().filter(|_| op.results().len() == 1 && op.regions().len() == 0)?.ty();
        let operands = op.operands().map(|operand| self.of(operand)).collect::<Option<SmallVec<[_; 3]>>>()?;
        self.tabulate(operands.iter().filter_map(|table| table.position), |iteration| {
            let operands = operands.iter().map(|table| table.at(iteration)).collect::<Option<SmallVec<[_; 3]>>>()?;
            let result = op.evaluate(&operands)?[0];
            // Within 32 bits, the width of `index` makes no difference.
            (!ty.is_index() || i32::try_from(result.as_int()?).is_ok()).then_some(result)
        })
    }

    fn of_input(&self, operand: usize) -> Option<Table> {
        let (live, reader, view) = (self.live?, self.nest.op, self.nest.op.operand(operand));
        let buffer = live.buffer_of(view.id()).filter(|buffer| buffer.is_tracked())?;
        let mut writes = buffer.accesses_of(AccessKind::Write);
        let write = writes.next().filter(|write| write.value == buffer.root && writes.next().is_none())?;
        let (writer, output) = (reader.body().op(write.op).structured()?, write.operand?);
        let root = writer.op.operand(output).ty().as_memref()?;
        let is_list = writer.iterators.len() == 1 && writer.maps[output].is_identity() && root.has_identity_layout();
        if !is_list || !live.timeline().dominates(write.op, live.slots(reader.id()).read) {
            return None;
        }
        let contents = Self::new(writer.clone(), None).of(writer.yielded(output)?)?;
        let (strides, offset) = view.ty().as_memref().filter(|view| view.has_fixed_layout())?.strides_and_offset()?;
        let terms = self.nest.maps[operand].results.iter().zip(strides);
        let place = terms.fold(offset.into(), |sum: AffineExpr, (&index, stride)| sum + index * stride);
        let extents = self.nest.loop_extents();
        let loops = || (0..extents.len()).filter(|&at| extents[at] != Some(1) && place.uses_dim(at as u32));
        self.tabulate(loops(), |iteration| {
            let mut indices: SmallVec<[i64; 8]> = smallvec![0; extents.len()];
            loops().for_each(|position| indices[position] = iteration as i64);
            contents.at(place.evaluate(&indices, &[])?.try_into().ok()?)
        })
    }
}
