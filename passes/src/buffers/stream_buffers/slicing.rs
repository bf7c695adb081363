//! The loops along which one step can be cut into slices that run one after another.
//!
//! Cutting a loop moves it outwards, past the loops before it. That changes nothing if the iterations that touch one
//! element of an output keep their order, and if no other operand sees that element at another iteration.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::interfaces::IndexingMaps;
use tenure_core::ir::{AffineMap, Attr, Body, DYNAMIC, OpRef, Type};
use tenure_core::memory::LiveIntervals;

use super::layout::{ELEMENT_LIMIT, Layout};
use super::probe::accepts_slices;
use crate::support::sequence::{Step, Touch};

/// The least length of an innermost loop after slicing, so that a back end can still vectorise it.
const INNER_LENGTH: i64 = 8;

/// Longer loops and larger coefficients are not sliced; see [`ELEMENT_LIMIT`].
pub(super) const INDEX_LIMIT: i64 = 1 << 24;

/// How a loop indexes one dimension of an operand: iteration `i` stays in `factor * i..factor * i + end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Indexing {
    pub dimension: usize,
    pub factor: i64,
    pub end: i64,
}

/// How a loop moves through a buffer that is seen as lines of `period` elements: in every line, iteration `i` stays
/// in `speed * i + low..speed * i + high`. All of these are multiples of `stride`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    pub period: i64,
    pub stride: i64,
    pub speed: i64,
    pub low: i64,
    pub high: i64,
}

/// One loop that can be cut.
#[derive(Clone, Debug)]
pub(super) struct Slicing {
    pub position: usize,
    pub extent: i64,
    /// The fewest iterations that a slice should have.
    pub least: i64,
    /// For each of the step's touches, how the loop indexes it; `None` if every slice may use all of it.
    pub indexings: SmallVec<[Option<Indexing>; 4]>,
    /// For each touch, where in its buffer that is, if the view has a [`Layout`].
    pub sweeps: SmallVec<[Option<Sweep>; 4]>,
}

/// An op with indexing maps, a copy or a fill, as static loops.
struct Nest {
    extents: SmallVec<[i64; 8]>,
    maps: IndexingMaps,
    /// Whether the op promises to run its iterations in order.
    is_ordered: bool,
}

impl Nest {
    fn new(op: OpRef<'_>) -> Option<Self> {
        if !op.results().is_empty() || op.operands().types().any(|ty| ty.is_tensor()) {
            return None;
        }
        let Some(nest) = op.indexed() else {
            let target = op.as_copy().map(|copy| copy.target).or_else(|| Some(op.as_fill()?.target))?;
            let extents: SmallVec<_> = op.operand(target).ty().shape()?.into();
            let identity = Attr::affine_map(AffineMap::identity(extents.len() as u32)).as_affine_map()?;
            let maps = op.operands().map(|_| identity).collect();
            return Some(Self { extents, maps, is_ordered: false });
        };
        let extents = nest.loop_extents().into_iter().collect::<Option<_>>()?;
        Some(Self { extents, maps: nest.maps.clone(), is_ordered: op.def().is_structured() })
    }

    /// `None` if the loop is used in a way that no window of the operand can follow.
    fn indexing(&self, operand: usize, position: usize) -> Option<Option<Indexing>> {
        let map = self.maps[operand];
        let mut users = map.results.iter().enumerate().filter(|(_, index)| index.uses_dim(position as u32));
        let Some((dimension, index)) = users.next() else { return Some(None) };
        if users.next().is_some() {
            return None;
        }
        if index.as_dim().is_some() {
            return Some(Some(Indexing { dimension, factor: 1, end: 1 }));
        }
        let form = index.linear_form(self.extents.len() as u32, 0)?;
        let is_forward = form.dims.iter().chain([&form.constant]).all(|number| (0..INDEX_LIMIT).contains(number));
        let others = form.dims.iter().zip(&self.extents).enumerate().filter(|&(at, _)| at != position);
        (is_forward && form.dims[position] > 0).then(|| {
            let reach: i64 = others.map(|(_, (factor, extent))| factor * (extent - 1)).sum();
            Some(Indexing { dimension, factor: form.dims[position], end: form.constant + reach + 1 })
        })
    }

    /// The positions of the loops that repeat.
    fn long_loops(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.extents.len()).filter(|&at| self.extents[at] > 1)
    }

    /// The fewest iterations that a slice of the loop at `position` should have.
    fn least_slice(&self, position: usize) -> i64 {
        let (outermost, innermost) = (self.long_loops().next(), self.long_loops().next_back());
        // An op with one short loop, such as one on a statistic of each row, does too little to matter.
        let long = if outermost == innermost { 128 * INNER_LENGTH } else { 4 * INNER_LENGTH };
        if innermost == Some(position) && self.extents[position] >= long { INNER_LENGTH } else { 1 }
    }

    /// Whether the iterations that touch one element of the output at `operand` keep their order.
    fn keeps_order(&self, operand: usize, position: usize) -> bool {
        let selects = |at: usize| self.maps[operand].results.iter().any(|index| index.as_dim() == Some(at as u32));
        selects(position) || (0..position).all(|at| self.extents[at] == 1 || selects(at))
    }
}

/// The layout of the view that `touch` names.
pub(super) fn layout_of(touch: &Touch, function: &Body, live: &LiveIntervals) -> Option<Layout> {
    let (root, view) = types_of(touch, function, live)?;
    Layout::new(root, view)
}

/// The types of the buffer and of the view that `touch` names, if they tell where the view lies.
fn types_of(touch: &Touch, function: &Body, live: &LiveIntervals) -> Option<(Type, Type)> {
    let buffer = Some(&live.buffers()[touch.buffer]).filter(|buffer| !buffer.reinterpreted)?;
    Some((function.value(buffer.root).ty(), function.value(touch.value).ty()))
}

/// Finds the ways to cut the steps of one function.
pub(super) struct Slicer<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    /// By the types of the buffer and the view, which layers repeat.
    layouts: FxHashMap<(Type, Type), Option<Rc<Layout>>>,
}

impl<'a> Slicer<'a> {
    pub fn new(function: &'a Body, live: &'a LiveIntervals) -> Self {
        Self { function, live, layouts: FxHashMap::default() }
    }

    /// The loops of `step` that can be cut, outermost first.
    pub fn slicings(&mut self, step: &Step) -> Vec<Slicing> {
        let Some(nest) = self.nest_of(step) else { return Vec::new() };
        let layouts: SmallVec<[_; 4]> = step.touches.iter().map(|touch| self.layout(touch)).collect();
        if step.touches.iter().zip(&layouts).any(|(touch, layout)| touch.writes && layout.is_none()) {
            return Vec::new();
        }
        let outputs = || step.touches.iter().filter(|touch| touch.writes);
        let is_independent =
            outputs().all(|output| step.touches.iter().all(|other| self.is_harmless(&nest, output, other)));
        let outermost = nest.long_loops().next();
        let pinned = pinned_loops(self.function.op(step.op));

        let slicing = |position: usize| {
            let extent = nest.extents[position];
            let keeps_order = |output: &Touch| output.operand.is_some_and(|at| nest.keeps_order(at, position));
            let is_in_order = nest.is_ordered && (extent == 1 || outermost == Some(position));
            if !(is_in_order || (is_independent && outputs().all(keeps_order))) {
                return None;
            }
            let indexing = |touch: &Touch| touch.operand.map_or(Some(None), |operand| nest.indexing(operand, position));
            let indexings: SmallVec<_> = step.touches.iter().map(indexing).collect::<Option<_>>()?;
            let sweeps = indexings.iter().zip(&layouts).map(|(&indexing, layout)| sweep(indexing?, layout.as_ref()?));
            Some(Slicing { position, extent, least: nest.least_slice(position), sweeps: sweeps.collect(), indexings })
        };
        (0..nest.extents.len()).filter(|position| !pinned.contains(position)).filter_map(slicing).collect()
    }

    /// The loops of `step`, if slices can stand for its operands.
    fn nest_of(&self, step: &Step) -> Option<Nest> {
        let op = self.function.op(step.op);
        let is_static = |touch: &Touch| match touch.operand {
            Some(operand) => op.operand(operand).ty().as_memref().is_some_and(|memref| {
                let is_strided = memref.layout.is_none() || memref.strides_and_offset().is_some();
                memref.element.is_scalar() && !memref.shape.contains(&DYNAMIC) && is_strided
            }),
            None => !touch.writes,
        };
        let nest = Nest::new(op).filter(|_| !step.is_wall && step.touches.iter().all(is_static))?;
        (nest.extents.iter().all(|extent| (1..INDEX_LIMIT).contains(extent)) && accepts_slices(op)).then_some(nest)
    }

    fn layout(&mut self, touch: &Touch) -> Option<Rc<Layout>> {
        let (root, view) = types_of(touch, self.function, self.live)?;
        self.layouts.entry((root, view)).or_insert_with(|| Layout::new(root, view).map(Rc::new)).clone()
    }

    /// Whether `other` sees no element of `output` at another iteration than `output` itself does.
    fn is_harmless(&self, nest: &Nest, output: &Touch, other: &Touch) -> bool {
        let map = |touch: &Touch| touch.operand.map(|operand| nest.maps[operand]);
        let ty = |touch: &Touch| self.function.value(touch.value).ty();
        // With a layout, the type says which elements of the buffer a view has.
        let is_same = output.buffer == other.buffer && ty(output) == ty(other) && map(output) == map(other);
        output.class != other.class || is_same || !self.live.may_overlap(output.value, other.value)
    }
}

/// The loops whose index an access or a bound in the payload of `op` may take as an affine symbol. The index of a
/// loop that is cut is a sum with the outer loop's counter, which is none.
fn pinned_loops(op: OpRef<'_>) -> SmallVec<[usize; 4]> {
    let needs_symbols =
        |inner: OpRef<'_>| inner.has_shared_check() && (inner.regions().len() != 0 || !inner.is_effect_free());
    if op.walk().any(needs_symbols) { op.walk().filter_map(OpRef::loop_index).collect() } else { SmallVec::new() }
}

fn sweep(indexing: Indexing, layout: &Layout) -> Option<Sweep> {
    let digit = layout.digits[layout.place_of(indexing.dimension)];
    let scale = |indices: i64| indices.checked_mul(digit.stride).filter(|&elements| elements <= ELEMENT_LIMIT);
    Some(Sweep {
        period: digit.stride * digit.extent,
        stride: digit.stride,
        speed: scale(indexing.factor).filter(|&speed| speed > 0)?,
        low: scale(digit.offset)?,
        high: scale(digit.offset + indexing.end)?,
    })
}
