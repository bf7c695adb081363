//! Which loads and stores of a nest can be the operands of a structured op.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use super::band::Band;
use super::subscripts::Subscripts;
use crate::interfaces::{MappedValues, SlotUse};
use crate::ir::{AffineExpr, AffineMap, OpId, OpRef, ValueId};
use crate::memory::legality::slicing::bounds;
use crate::memory::{LiveIntervals, Polynomial, Shapes, Touch};

/// A nest with more accesses keeps them all, since each is compared with each other one.
const MOST_ACCESSES: usize = 512;

type Accesses = SmallVec<[OpId; 2]>;

/// The indices of one dimension of a buffer that an operand is made of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    All,
    /// One index, in terms of the invariants.
    At(AffineExpr),
    /// From such an index on, one for each iteration of a loop.
    Along {
        first: AffineExpr,
        axis: usize,
        stride: i64,
    },
    /// All from this one on.
    From(i64),
}

/// The accesses to one element at each point.
pub(super) struct Element {
    pub buffer: ValueId,
    pub parts: Vec<Part>,
    /// From the loops to the indices in those parts.
    pub map: AffineMap,
    /// In order.
    pub accesses: Accesses,
    pub is_written: bool,
}

/// The elements, inputs first, and the values that the symbols of their parts stand for. `touches` are the nest's.
pub(super) fn elements(band: &Band<'_>, touches: &[Touch], live: &LiveIntervals) -> (Vec<Element>, Vec<ValueId>) {
    let (function, mut subscripts) = (band.loops[0].body(), Subscripts::new(band));
    // A store must not sink past an assertion, nor a load that it may guard rise.
    let last_check = band.body().ops_backward().find(|op| op.walk().any(OpRef::is_assertion));
    let mut groups: IndexMap<_, (Accesses, bool), FxBuildHasher> = IndexMap::default();
    for touch in touches.iter().filter(|_| touches.len() <= MOST_ACCESSES) {
        let op = function.op(touch.user);
        let can_move = op.block() == Some(band.body())
            && !band.defines(function.value(touch.value))
            && !(touch.writes && last_check.is_some_and(|check| op.is_before(check)));
        if let Some(indices) =
            indices_of(op, touch.operand).filter(|_| can_move).and_then(|it| subscripts.of_access(&it))
        {
            let group = groups.entry((touch.value, indices)).or_default();
            group.0.push(touch.user);
            group.1 |= touch.writes;
        }
    }
    let invariants: Vec<_> = subscripts.invariants.into_iter().collect();
    let symbols = invariants.iter().map(|&value| live.shapes().integer(function.value(value))).collect();
    let cutter = Cutter { band, shapes: live.shapes(), symbols, is_in_bounds: band.runs() && last_check.is_none() };
    let element = |((buffer, indices), (accesses, is_written)): ((ValueId, Vec<AffineExpr>), (Accesses, bool))| {
        let mut others = touches.iter().filter(|other| (is_written || other.writes) && !accesses.contains(&other.user));
        others.all(|other| !live.may_overlap(buffer, other.value)).then_some(())?;
        let sizes = live.shapes().of(function.value(buffer));
        let cuts = indices.iter().zip(sizes.iter()).map(|(&index, size)| cutter.cut(index, size, is_written));
        let (parts, indices): (Vec<_>, Vec<_>) = cuts.collect::<Option<Vec<_>>>()?.into_iter().unzip();
        let mut seen = FxHashSet::default();
        let is_box = !is_written || indices.iter().filter_map(|index| index.as_dim()).all(|axis| seen.insert(axis));
        let map = AffineMap::new(band.axes.len() as u32, 0, indices);
        is_box.then_some(Element { buffer, parts, map, accesses, is_written })
    };
    let mut elements: Vec<_> = groups.into_iter().filter_map(element).collect();
    elements.sort_by_key(|element| element.is_written);
    (elements, invariants)
}

/// The subscripts of `op`, if it plainly loads or stores a number in its operand at `operand`.
fn indices_of(op: OpRef<'_>, operand: usize) -> Option<MappedValues> {
    let (buffer, value) = match op.first_slot_use().filter(|used| op.is_plain_access() && used.0 == operand)?.1 {
        SlotUse::Load => (op.operand(operand).ty(), op.result(0)),
        SlotUse::Store(value) => (op.operand(operand).ty(), op.operand(value)),
        _ => return None,
    };
    let inputs = op.operands().slice(operand + 1..).ids();
    (value.ty().is_scalar() && buffer.element_type() == Some(value.ty()) && op.accepts_layout(operand, buffer))
        .then(|| op.subscripts().unwrap_or(MappedValues { map: AffineMap::identity(inputs.len() as u32), inputs }))
}

struct Cutter<'b, 'a> {
    band: &'b Band<'a>,
    shapes: &'b Shapes,
    symbols: Vec<Polynomial>,
    /// Whether every access is known to run, and so to be in bounds.
    is_in_bounds: bool,
}

impl Cutter<'_, '_> {
    /// The part of a dimension of `size` that `index` goes through, and the index in that.
    fn cut(&self, index: AffineExpr, size: &Polynomial, is_written: bool) -> Option<(Part, AffineExpr)> {
        let axes = &self.band.axes;
        let Some(form) = index.linear_form(axes.len() as u32, self.symbols.len() as u32) else {
            let (lowest, highest) = bounds(index, &|axis| axes[axis].extent.as_constant())?;
            let fits = lowest >= 0 && self.shapes.is_index_of(&highest.into(), size);
            return (fits && !is_written).then_some((Part::All, index));
        };
        let zeros = vec![AffineExpr::constant(0); axes.len()];
        let symbols: Vec<_> = (0..self.symbols.len() as u32).map(AffineExpr::symbol).collect();
        let (first, start) =
            (index.replace(&zeros, &symbols), form.symbols.iter().all(|&it| it == 0).then_some(form.constant));
        let terms: SmallVec<[_; 2]> = form.dims.iter().copied().enumerate().filter(|term| term.1 != 0).collect();
        if terms.iter().any(|&(axis, factor)| factor < 0 || axes[axis].may_be_negative) {
            return None;
        }
        let lasts = axes.iter().map(|axis| axis.extent.minus(&1.into())).collect::<Option<Vec<_>>>()?;
        let [low, last] = [first, index].map(|it| self.shapes.expression(it, &lasts, &self.symbols));
        let (low, end) = (low?, last?.plus(&1.into())?);
        let is_inside = self.shapes.is_at_most(&0.into(), &low) && self.shapes.is_at_most(&end, size);
        let is_outside = self.shapes.is_at_most(&low, &(-1).into()) || self.shapes.is_index_of(size, &end);
        if !is_inside && (is_outside || !self.is_in_bounds) {
            return None;
        }
        let is_all = start == Some(0) && end == *size;
        Some(match *terms {
            [] => (if is_all { Part::All } else { Part::At(first) }, 0.into()),
            [(axis, stride)] if stride == 1 || is_written => {
                let part = if is_all && stride == 1 { Part::All } else { Part::Along { first, axis, stride } };
                (part, AffineExpr::dim(axis as u32))
            }
            _ if is_written => return None,
            _ if start? == 0 => (Part::All, index),
            _ => (Part::From(size.as_constant().and(start)?), (index - start?).simplified(axes.len() as u32, 0)),
        })
    }
}
