//! The values of a payload that depend only on one loop's index, computed for each iteration.
//!
//! Exporters often put the indices in a buffer of their own first, so an input counts too if one op has written all of
//! it from its own index and from other such buffers.

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::interfaces::Structured;
use crate::ir::{AffineExpr, Attr, OpRef, ValueId, ValueRef};
use crate::memory::{AccessKind, Buffer, BufferAccess, LiveIntervals};

/// The most values of one payload that are looked at, and the most iterations for which they are computed.
const VALUE_LIMIT: usize = 128;
const LENGTH_LIMIT: i64 = 4096;
/// The most ops that are followed back from one payload, and the most accesses that are searched for each.
const WRITER_LIMIT: usize = 64;
const ACCESS_LIMIT: usize = 64;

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
    /// What is left of [`WRITER_LIMIT`].
    writers: Rc<Cell<usize>>,
}

impl<'a> Tables<'a> {
    pub fn new(nest: Structured<'a>, live: Option<&'a LiveIntervals>) -> Self {
        Self { nest, live, known: FxHashMap::default(), writers: Rc::new(Cell::new(WRITER_LIMIT)) }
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

    /// The write whose values the input at `operand` finds in `buffer`: the only one, or the last in the same block.
    fn write_before(&self, live: &LiveIntervals, buffer: &'a Buffer, operand: usize) -> Option<&'a BufferAccess> {
        let (reader, is_write) = (self.nest.op, |access: &&BufferAccess| access.kind == AccessKind::Write);
        let slots = live.slots(reader.id());
        let write = buffer.accesses_in(0..slots.read).iter().rev().take(ACCESS_LIMIT).find(is_write)?;
        let is_in_place = |own: &BufferAccess| {
            let output = own.operand.filter(|_| own.op == reader.id() && own.value == reader.operand(operand).id());
            output.is_some_and(|output| reader.can_overwrite(operand, output))
        };
        let is_last = match reader.body().op(write.op).block() == reader.block() {
            true => buffer.accesses_in(slots.range()).iter().filter(is_write).all(is_in_place),
            false => buffer.accesses_of(AccessKind::Write).nth(1).is_none(),
        };
        (is_last && live.timeline().dominates(write.op, slots.read)).then_some(write)
    }

    fn of_input(&self, operand: usize) -> Option<Table> {
        let (live, reader, view) = (self.live?, self.nest.op, self.nest.op.operand(operand));
        let buffer = live.buffer_of(view.id()).filter(|it| it.is_tracked() && self.nest.inputs.contains(&operand))?;
        let write = self.write_before(live, buffer, operand)?;
        let (writer, output) = (reader.body().op(write.op).structured()?, write.operand?);
        let [written, root] = [write.value, buffer.root].map(|value| reader.body().value(value).ty());
        let is_whole =
            written.as_memref()?.has_identity_layout() && written.element_count()? == root.element_count()?;
        let is_list =
            writer.maps[output].is_identity() && writer.shape(output).iter().filter(|&&it| it != 1).count() <= 1;
        if !is_whole || !is_list || !writer.covers_once(output) || !root.as_memref()?.has_identity_layout() {
            return None;
        }
        self.writers.set(self.writers.get().checked_sub(1)?);
        let mut tables = Self { writers: self.writers.clone(), ..Self::new(writer.clone(), self.live) };
        let contents = tables.of(writer.yielded(output)?)?;
        let is_along = |position: usize| writer.shape(output)[position] != 1;
        let contents = Table { position: contents.position.filter(|&it| is_along(it)), ..contents };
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
