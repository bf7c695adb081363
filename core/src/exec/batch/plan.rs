//! Turns the body of a nest into columns, given the values from outside it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::walk::{Ramp, Walk};
use crate::exec::access::{overlap, shared_hull};
use crate::exec::shortcut::{Access, Shortcut, Sum};
use crate::exec::{Buffer, Frame, Indices, Kernel, Value};
use crate::ir::ValueId;

/// A body with more places runs point by point, since places are compared in pairs.
const MOST_PLACES: usize = 64;

/// Where a column's values come from. It uses only earlier columns.
pub(super) enum Source<'k> {
    Constant(u64),
    Ramp(Ramp),
    /// What the place at this position holds before the body runs.
    Place(usize),
    /// The elements of a buffer at the indices in some columns.
    Lookup(Rc<Buffer>, Vec<usize>),
    Computed(&'k Kernel, [usize; 3]),
}

/// An element that moves with the loops.
pub(super) struct Place {
    pub walk: Walk,
    /// The column whose source it is.
    pub column: usize,
    /// Whether the body reads it before it writes it.
    pub is_read: bool,
    /// The column that the body last wrote to it.
    pub written: Option<usize>,
}

/// A body whose outer points are independent.
pub(super) struct Plan<'k> {
    pub sources: Vec<Source<'k>>,
    pub places: Vec<Place>,
    /// The extent of each inner loop, and 1 for each outer one.
    pub inner: Indices,
}

/// What is known of a value of the body.
#[derive(Clone, PartialEq, Eq)]
enum Known {
    /// An index that is linear, or the bits of any number that is the same at all points.
    Linear(Ramp),
    Column(usize),
}

/// Follows a body op by op. Each method gives `None` for what a batch can't do.
pub(in crate::exec) struct Planner<'k, 'm> {
    frame: &'m Frame,
    extents: &'m [i64],
    known: FxHashMap<ValueId, Known>,
    sources: Vec<Source<'k>>,
    places: Vec<Place>,
}

impl<'k, 'm> Planner<'k, 'm> {
    pub(super) fn new(frame: &'m Frame, extents: &'m [i64]) -> Self {
        Self { frame, extents, known: FxHashMap::default(), sources: Vec::new(), places: Vec::new() }
    }

    /// `value` is `ramp`.
    pub fn count(&mut self, value: ValueId, ramp: Ramp) {
        self.known.insert(value, Known::Linear(ramp));
    }

    /// `value` is the same as `other`.
    pub fn equate(&mut self, value: ValueId, other: ValueId) -> Option<()> {
        self.known.insert(value, self.get(other)?);
        Some(())
    }

    /// `value` is read from `buffer`.
    pub fn load(&mut self, value: ValueId, buffer: &Buffer, subscripts: &[Ramp]) -> Option<()> {
        let place = self.place(buffer, subscripts, false)?;
        place.is_read |= place.written.is_none();
        let column = place.written.unwrap_or(place.column);
        self.known.insert(value, Known::Column(column));
        Some(())
    }

    /// `value` is written to `buffer`.
    pub fn store(&mut self, value: ValueId, buffer: &Buffer, subscripts: &[Ramp]) -> Option<()> {
        let column = self.column(self.get(value)?);
        self.place(buffer, subscripts, true)?.written = Some(column);
        Some(())
    }

    pub(super) fn add(&mut self, shortcut: &'k Shortcut<'_>) -> Option<()> {
        match shortcut {
            &Shortcut::Constant { bits, result } => self.count(result, self.constant(bits)),
            Shortcut::Compute { operands, results } => {
                let operands = [self.get(operands[0])?, self.get(operands[1])?, self.get(operands[2])?];
                results.iter().try_for_each(|(result, kernel)| self.compute(*result, kernel, operands.clone()))?;
            }
            Shortcut::Sum { sum, result } => self.count(*result, self.ramp(sum)?),
            &Shortcut::LoopIndex { position, result } => self.count(result, Ramp::along(position, 0, 1, self.extents)?),
            Shortcut::Load(access) => match self.ramps(access) {
                Some(subscripts) => self.load(access.value, self.buffer(access)?, &subscripts)?,
                None => self.look_up(access)?,
            },
            Shortcut::Store(access) => self.store(access.value, self.buffer(access)?, &self.ramps(access)?)?,
            Shortcut::Jump(_) | Shortcut::Branch { .. } => return None,
            Shortcut::Leave => {}
        }
        Some(())
    }

    pub(super) fn finish(self) -> Option<Plan<'k>> {
        let inner_of = |walk: &Walk| -> Indices {
            let loops = walk.position.steps.iter().zip(self.extents);
            loops.map(|(&step, &extent)| if step == 0 { extent } else { 1 }).collect()
        };
        let outputs = || self.places.iter().filter(|place| place.written.is_some()).map(|place| &place.walk);
        let inner = inner_of(outputs().next()?);
        let is_sound = outputs()
            .all(|output| inner_of(output) == inner && output.is_injective(self.extents) && self.is_apart(output))
            && self.places.iter().all(|place| !place.is_read || place.walk.is_defined());
        is_sound.then_some(Plan { sources: self.sources, places: self.places, inner })
    }

    /// Whether the body reaches the elements of `output` in no other way.
    fn is_apart(&self, output: &Walk) -> bool {
        self.sources.iter().all(|source| match source {
            &Source::Place(place) => {
                let other = &self.places[place].walk;
                other.is_same(output) || !overlap(&other.reach, &output.reach)
            }
            Source::Lookup(buffer, _) => shared_hull(buffer, &output.reach).is_none(),
            _ => true,
        })
    }

    fn constant(&self, bits: u64) -> Ramp {
        Ramp::constant(bits as i64, self.extents.len())
    }

    /// A value that the body hasn't defined comes from outside.
    fn get(&self, value: ValueId) -> Option<Known> {
        self.known.get(&value).cloned().or_else(|| Some(Known::Linear(self.constant(self.frame.bits(value)?))))
    }

    fn buffer(&self, access: &Access) -> Option<&'m Rc<Buffer>> {
        if let Value::Buffer(buffer) = self.frame.get(access.buffer) { Some(buffer) } else { None }
    }

    fn ramp(&self, sum: &Sum) -> Option<Ramp> {
        let mut total = self.constant(sum.constant as u64);
        for &(value, factor) in &sum.terms {
            let Known::Linear(term) = self.get(value)? else { return None };
            total.add_multiple(&term, factor)?;
        }
        total.range(self.extents).map(|_| total)
    }

    fn ramps(&self, access: &Access) -> Option<Vec<Ramp>> {
        access.subscripts.iter().map(|subscript| self.ramp(subscript)).collect()
    }

    fn push(&mut self, source: Source<'k>) -> usize {
        self.sources.push(source);
        self.sources.len() - 1
    }

    fn column(&mut self, known: Known) -> usize {
        match known {
            Known::Column(column) => column,
            Known::Linear(ramp) => {
                self.push(ramp.as_constant().map_or(Source::Ramp(ramp), |bits| Source::Constant(bits as u64)))
            }
        }
    }

    fn compute(&mut self, result: ValueId, kernel: &'k Kernel, operands: [Known; 3]) -> Option<()> {
        let constant = |known: &Known| if let Known::Linear(ramp) = known { ramp.as_constant() } else { None };
        let known = if let [Some(a), Some(b), Some(c)] = operands.each_ref().map(constant) {
            Known::Linear(self.constant(kernel.apply([a as u64, b as u64, c as u64]).ok()?))
        } else {
            // An op with fewer operands repeats its last, which needs no second column.
            let [a, b, c] = operands;
            let (b_is_a, c_is_b) = (b == a, c == b);
            let a = self.column(a);
            let b = if b_is_a { a } else { self.column(b) };
            let c = if c_is_b { b } else { self.column(c) };
            Known::Column(self.push(Source::Computed(kernel, [a, b, c])))
        };
        self.known.insert(result, known);
        Some(())
    }

    fn place(&mut self, buffer: &Buffer, subscripts: &[Ramp], writes: bool) -> Option<&mut Place> {
        let walk = Walk::new(buffer, subscripts, self.extents)?;
        walk.reach.check_whole(writes).ok()?;
        let position = self.places.iter().position(|place| place.walk.is_same(&walk)).unwrap_or(self.places.len());
        if position == self.places.len() {
            let column = self.push(Source::Place(position));
            self.places.push(Place { walk, column, is_read: false, written: None });
        }
        self.places.get_mut(position).filter(|_| position < MOST_PLACES)
    }

    /// A load whose subscripts are not all linear.
    fn look_up(&mut self, access: &Access) -> Option<()> {
        let buffer = self.buffer(access).filter(|buffer| buffer.check_whole(false).is_ok())?;
        let columns = access.subscripts.iter().map(|subscript| {
            let known = match subscript.as_value() {
                Some(value) => self.get(value)?,
                None => Known::Linear(self.ramp(subscript)?),
            };
            Some(self.column(known))
        });
        let source = Source::Lookup(buffer.clone(), columns.collect::<Option<_>>()?);
        let column = self.push(source);
        self.known.insert(access.value, Known::Column(column));
        Some(())
    }
}
