//! The loops along which one step can be cut into slices that run one after another.
//!
//! Cutting a loop moves it outwards, past the loops before it. That changes nothing if the iterations that touch one
//! element of an output keep their order, and if no other operand sees that element at another iteration.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use indexmap::IndexSet;
use num_integer::{div_ceil, lcm};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dynamic_layout::follow_views;
use super::inner::Payload;
use super::nest::Nest;
use super::probe::accepts_slices;
use super::{ELEMENT_LIMIT, INDEX_LIMIT, Indexing, Layout};
use crate::interfaces::Loop;
use crate::ir::{Body, MemRefType, OpRef, Type, ValueId};
use crate::memory::aliases::{is_injective, offset_in};
use crate::memory::{LiveIntervals, Obstacle, Polynomial, Sample, Sequence, Step, Touch, can_rebuild};

/// A step that names buffers more often is cut only along its outermost loop.
const MOST_TOUCHES: usize = 512;

/// How a loop moves through memory that is seen as lines of `period` elements: in every line, [unit](Slicing::unit) `i`
/// stays in `speed * i + low..speed * i + high`. All of these are multiples of `stride`.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// What the positions count in: the buffer or, if the view's type doesn't tell where it lies in that, the view
    /// itself or another of the same stretch of memory.
    pub frame: ValueId,
    /// The length of a line.
    pub period: i64,
    /// Tells apart lines that are alike only at the sample; 0 if their length is static.
    pub(super) lines: usize,
    pub(super) stride: i64,
    pub(super) speed: i64,
    pub(super) low: i64,
    pub(super) high: i64,
}

impl Sweep {
    /// How many elements of a line one unit may touch.
    pub fn width(&self) -> i64 {
        self.high - self.low
    }

    /// How many units it takes to pass what one of them touches.
    pub fn reach(&self) -> i64 {
        div_ceil(self.high - self.low, self.speed)
    }

    /// Whether no element that one unit touches in either sweep is touched by another unit.
    fn meets_only_within_units(&self, other: &Self) -> bool {
        let key = |sweep: &Self| (sweep.frame, sweep.lines, sweep.period, sweep.speed);
        key(self) == key(other) && self.high.max(other.high) - self.low.min(other.low) <= self.speed
    }
}

/// The permit to cut one loop of a step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Slicing {
    /// The step's place in its block.
    pub step: usize,
    /// The loop's place among the step's.
    pub position: usize,
    /// How many iterations it has, at the [sample](Sequence::sample).
    pub extent: i64,
    /// How many [units](Slicing::units) it has, if that is dynamic. None of them is short then.
    pub count: Option<Polynomial>,
    /// Whether nothing bounds that number.
    pub is_unbounded: bool,
    /// Slices start at multiples of this many iterations.
    pub unit: i64,
    /// Whether a loop before it repeats.
    pub has_outer_loop: bool,
    /// Whether a loop after it repeats.
    pub has_inner_loop: bool,
    /// Whether the step [stands for a plain nest](OpRef::is_raised).
    pub is_raised: bool,
    /// If that nest is parallel, how many points one iteration has.
    pub parallel_points: Option<i64>,
    /// For each of the step's touches, how the loop indexes it; `None` if every slice may use all of it.
    pub indexings: SmallVec<[Option<Indexing>; 4]>,
    /// For each touch, where in memory that is.
    pub sweeps: SmallVec<[Option<Sweep>; 4]>,
}

impl Slicing {
    /// How many units the loop has, of which the last may be short.
    pub fn units(&self) -> i64 {
        div_ceil(self.extent, self.unit)
    }

    /// How many iterations some `units` have.
    pub fn iterations(&self, units: &Range<i64>) -> i64 {
        (units.end * self.unit).min(self.extent) - units.start * self.unit
    }
}

/// A view as a box in its [frame](Sweep::frame).
#[derive(PartialEq, Eq)]
struct Placement {
    frame: ValueId,
    layout: Rc<Layout>,
}

/// Finds the ways to cut the steps of one function.
pub struct Slicer<'a> {
    pub(super) function: &'a Body,
    pub(super) live: &'a LiveIntervals,
    /// Every unit is a multiple of this.
    multiple: i64,
    has_nests: bool,
    /// By the types of the buffer and the view, which layers repeat.
    layouts: FxHashMap<(Type, Type), Option<Rc<Layout>>>,
    /// The first contiguous view that was seen of each stretch: of a buffer, from a dynamic offset, of so many elements.
    stretches: FxHashMap<(usize, Polynomial, u64), ValueId>,
    /// The kinds of dynamic [lines](Sweep::lines).
    lines: RefCell<IndexSet<[Polynomial; 2]>>,
}

impl<'a> Slicer<'a> {
    /// A slicer whose slices start at multiples of `multiple` iterations.
    pub fn new(function: &'a Body, live: &'a LiveIntervals, multiple: u16) -> Self {
        let has_nests = function.root().walk().any(|op| op.def().is_structured());
        Self {
            function,
            live,
            multiple: multiple.max(1).into(),
            has_nests,
            layouts: FxHashMap::default(),
            stretches: FxHashMap::default(),
            lines: RefCell::default(),
        }
    }

    /// Whether strided views can be copied with no more than the function's back end already has: a standard copy
    /// would call a library for that, and a nest of loops needs its dialect lowered.
    pub fn can_copy_slices(&self) -> bool {
        self.has_nests
    }

    /// The loops of the step at `index` that can be cut, outermost first; at least one.
    pub fn can_slice(&mut self, block: &Sequence, index: usize) -> Result<Vec<Slicing>, Obstacle> {
        let (step, op) = (&block.steps[index], self.function.op(block.steps[index].op));
        let nest = self.nest_of(step, &block.sample)?;
        let placements: SmallVec<[_; 4]> =
            step.touches.iter().map(|touch| self.place(step, touch, &block.sample)).collect();
        if step.touches.iter().zip(&placements).any(|(touch, placement)| touch.writes && placement.is_none()) {
            return Err(Obstacle::Overlapping);
        }
        let touches = || step.touches.iter().zip(&placements);
        let mut payload = None;
        let load = |touch: &Touch| {
            // Only an own buffer can gain by it, but in a nest the others' indices may be all that orders it.
            let is_needed = touch.user != step.op && (touch.owned.is_some() || op.is_raised());
            let payload = op
                .structured()
                .filter(|_| is_needed)
                .map(|structured| payload.get_or_insert_with(|| Payload::new(structured, nest.lengths(), self.live)));
            payload.map(|it| it.indexings(self.function.op(touch.user), touch.operand)).unwrap_or_default()
        };
        let loads: SmallVec<[_; 4]> = step.touches.iter().map(load).collect();
        let dependences = self.dependences(&nest, step, &placements);
        let has_loops_inside =
            op.is_raised() && op.walk().skip(1).any(|it| it.interface::<Loop>().is_some() || it.indexed().is_some());
        let pinned = pinned_loops(op);

        let slicing = |position: usize| {
            let repeats = |extents: &[i64]| extents.iter().any(|&extent| extent > 1);
            let (extent, has_outer_loop) = (nest.extents[position], repeats(&nest.extents[..position]));
            let is_in_order = op.def().is_structured() && (extent == 1 || !has_outer_loop);
            // An assertion may guard a later iteration.
            if !is_in_order && step.order.may_stop && step.order.is_guarded {
                return None;
            }
            let length = nest.length(position);
            let (mut unit, mut indexings) = (if length.is_some() { 1 } else { self.multiple }, SmallVec::new());
            for (touch, loads) in step.touches.iter().zip(&loads) {
                let (indexing, period) = if touch.user == step.op {
                    nest.indexing(touch.operand, position)?
                } else {
                    let indexing = loads.iter().find(|load| load.0 == position).map(|load| load.1);
                    (indexing, indexing.map_or(1, |indexing| indexing.divisor))
                };
                unit = Some(lcm(unit, period)).filter(|&unit| unit < INDEX_LIMIT)?;
                indexings.push(indexing);
            }
            let sweep = |(&indexing, (touch, placement)): (&Option<_>, (&Touch, &Option<Placement>))| {
                self.sweep(step, touch, placement.as_ref()?, indexing?, unit)
            };
            let sweeps: SmallVec<[_; 4]> = indexings.iter().zip(touches()).map(sweep).collect();
            let keeps_order = |&(output, other, is_same): &(usize, usize, bool)| {
                (is_same && nest.keeps_order(step.touches[output].operand, position))
                    || sweeps[output].zip(sweeps[other]).is_some_and(|(one, other)| one.meets_only_within_units(&other))
            };
            if !is_in_order && !dependences.as_ref()?.iter().all(keeps_order) {
                return None;
            }
            let has_inner_loop = has_loops_inside || repeats(&nest.extents[position + 1..]);
            let count = length.map(|length| length.over(&unit.into())).map_or(Some(None), |count| count.map(Some))?;
            let is_unbounded = length.is_some_and(|length| self.live.shapes().bound(length).is_none());
            Some(Slicing {
                step: index,
                position,
                extent,
                count,
                is_unbounded,
                unit,
                has_outer_loop,
                has_inner_loop,
                is_raised: op.is_raised(),
                parallel_points: op
                    .is_raised_parallel()
                    .then(|| nest.extents.iter().fold(1, |all, &it| it.saturating_mul(all)) / extent),
                indexings,
                sweeps,
            })
        };
        let slicings: Vec<_> = (0..nest.extents.len()).filter(|at| !pinned.contains(at)).filter_map(slicing).collect();
        if slicings.is_empty() { Err(Obstacle::IterationOrder) } else { Ok(slicings) }
    }

    /// The loops of `step`, if slices can stand for its operands.
    fn nest_of(&self, step: &Step, sample: &Sample) -> Result<Nest<'a>, Obstacle> {
        let op = self.function.op(step.op);
        if step.is_fixed() {
            return Err(Obstacle::Barrier);
        }
        let nest = Nest::new(op, self.live.shapes(), sample)?;
        if op.def().is_structured() {
            can_rebuild(op)?;
        } else if op.is_positional() || op.has_implementation() {
            return Err(Obstacle::WholeOnly);
        }
        for touch in &step.touches {
            let memref = self.function.value(touch.value).ty().as_memref();
            let is_strided = |it: &MemRefType| it.layout.is_none() || it.strides_and_offset().is_some();
            match memref {
                _ if touch.user != step.op && touch.writes && !op.is_raised() => return Err(Obstacle::IterationOrder),
                _ if touch.user != step.op => {}
                Some(memref) if memref.element.is_scalar() && is_strided(memref) => {}
                _ => return Err(Obstacle::Layout),
            }
        }
        let lacks_means = !self.can_copy_slices() && op.copies_locally();
        if accepts_slices(op) && !lacks_means { Ok(nest) } else { Err(Obstacle::WholeOnly) }
    }

    fn place(&mut self, step: &Step, touch: &Touch, sample: &Sample) -> Option<Placement> {
        let (buffer, view, shapes) =
            (&self.live.buffers()[touch.buffer], self.function.value(touch.value), self.live.shapes());
        let mut by_types = |root, view| {
            self.layouts.entry((root, view)).or_insert_with(|| Layout::of_types(root, view).map(Rc::new)).clone()
        };
        let root = self.function.value(buffer.root);
        let in_buffer = match root.ty().has_static_shape() && view.ty().has_static_shape() {
            _ if buffer.reinterpreted => None,
            true => by_types(root.ty(), view.ty()),
            false => Layout::of(root, view, shapes, sample).map(Rc::new),
        };
        if let Some(layout) = in_buffer {
            return Some(Placement { frame: buffer.root, layout });
        }
        let dense = MemRefType { layout: None, ..view.ty().as_memref().filter(|_| is_injective(view))?.clone() }.into();
        let layout = match view.ty().has_static_shape() {
            true => by_types(dense, dense)?,
            false => Rc::new(follow_views(view, view, shapes, sample)?),
        };
        // The slices that one round of a loop takes of a buffer and of its reshapes are the same elements.
        let stretch = || {
            let count =
                view.ty().element_count().filter(|_| view.ty().as_memref().is_some_and(MemRefType::is_contiguous));
            let offset = offset_in(root, view, shapes).filter(|it| it.as_constant().is_none() && touch.user == step.op);
            Some((touch.buffer, offset?, count?))
        };
        let frame = stretch().map_or(touch.value, |stretch| *self.stretches.entry(stretch).or_insert(touch.value));
        Some(Placement { frame, layout })
    }

    /// Each pair of a touch that writes and one that may be of the same memory, and whether the two are the same element at
    /// every point. `None` if there are too many to look at.
    fn dependences(
        &self,
        nest: &Nest<'_>,
        step: &Step,
        placements: &[Option<Placement>],
    ) -> Option<SmallVec<[(usize, usize, bool); 4]>> {
        let (touches, shape) = (&step.touches, |touch: &Touch| self.function.value(touch.value).ty().shape());
        let outputs = (0..touches.len()).filter(|&at| touches[at].writes);
        let pairs = outputs.flat_map(|output| (0..touches.len()).map(move |other| (output, other)));
        let dependence = |(at, other_at): (usize, usize)| {
            let (output, other) = (&touches[at], &touches[other_at]);
            let is_same = output.class == other.class
                && [output.user, other.user] == [step.op; 2]
                && placements[at] == placements[other_at]
                && shape(output) == shape(other)
                && nest.maps[output.operand] == nest.maps[other.operand];
            let may_meet = is_same || (output.class == other.class && self.live.may_overlap(output.value, other.value));
            may_meet.then_some((at, other_at, is_same))
        };
        (touches.len() <= MOST_TOUCHES).then(|| pairs.filter_map(dependence).collect())
    }

    fn sweep(&self, step: &Step, touch: &Touch, placement: &Placement, indexing: Indexing, unit: i64) -> Option<Sweep> {
        let digit = &placement.layout.digits[placement.layout.place_of(indexing.dimension)];
        let inner = digit.inner_size(self.function.value(touch.value).ty().shape()?);
        let lines = digit.symbolic.as_ref().and_then(|symbolic| symbolic.lines.clone());
        if digit.dimensions[0] != indexing.dimension || (touch.user != step.op && inner * digit.step != 1) {
            return None;
        }
        let limited = |product: Option<i64>| product.filter(|elements| elements.abs() <= ELEMENT_LIMIT);
        let distance = |indices: i64| limited(indices.checked_mul(inner * digit.step)?.checked_mul(digit.stride));
        let first = digit.offset * digit.stride;
        Some(Sweep {
            frame: placement.frame,
            period: digit.period(),
            lines: lines.map_or(0, |lines| 1 + self.lines.borrow_mut().insert_full(lines).0),
            stride: digit.stride,
            speed: distance(unit / indexing.divisor * indexing.factor).filter(|&speed| speed > 0)?,
            low: first + distance(indexing.start)?,
            high: first + distance(indexing.reach(unit))? - (digit.step - 1) * digit.stride,
        })
    }
}

/// The loops whose index an access or a bound in the payload of `op` may take as an affine symbol. The index of a
/// loop that is cut is a sum with the outer loop's counter, which is none. In a raised nest they become dimensions again.
fn pinned_loops(op: OpRef<'_>) -> SmallVec<[usize; 4]> {
    let needs_symbols =
        |inner: OpRef<'_>| inner.has_shared_check() && (inner.regions().len() != 0 || !inner.behaviour().is_pure());
    if !op.is_raised() && op.walk().any(needs_symbols) {
        op.walk().filter_map(OpRef::loop_index).collect()
    } else {
        SmallVec::new()
    }
}
