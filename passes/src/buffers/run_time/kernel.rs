//! How long one nest of loops takes, in cycles, once a back end has vectorised it.
//!
//! A sum is taken to be tiled as in a library: a few rows of a few vectors of the output stay in registers, and each
//! vector that is loaded serves all the rows. So it suffers from few rows, from narrow ones, from a short sum, and most
//! of all from an input whose elements are no neighbours along the rows. That its slices fit the caches
//! better than the whole is left out, which errs on the safe side.
//!
//! Vectors have 64 bytes, up to 16 of them stay in registers, and a load serves up to 8 rows. An element that is no
//! neighbour of the last costs as much as a vector, and a `costly` op 16 cycles. Moving or packing 512 KiB or more
//! takes twice as long for each byte, and streaming is taken to save that for moves.

use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;
use tenure_core::interfaces::{IteratorKind, Structured};
use tenure_core::ir::{OpRef, Type};
use tenure_core::memory::{LiveIntervals, can_pack};

use super::Cycles;
use super::strides::step;

const VECTOR_BYTES: u64 = 64;

/// A tile has at most so many vectors in a row, rows, and vectors in all.
const TILE_VECTORS: f64 = 4.0;
const TILE_ROWS: f64 = 8.0;
const REGISTERS: f64 = 16.0;

/// One op of a payload, or the load of a scalar.
const OPERATION: Cycles = 0.5;
/// From one addition of floats to the next that needs its result.
const LATENCY: Cycles = 4.0;
/// Loading a vector in a sum, and moving one in any other op. An element that is far from the last takes as long.
const LOAD: Cycles = 1.0;
const MOVE: Cycles = 2.0;
/// From this many vectors on, the ends of a move don't fit the second-level cache, and it takes twice as long.
const UNCACHED_VECTORS: f64 = 8192.0;
/// A [costly](OpRef::is_costly) op, for each element.
const COSTLY: Cycles = 16.0;
/// Copying one element into a panel.
const PACK: Cycles = 1.4;
/// Adding up the lanes of a vector.
const HORIZONTAL_SUM: Cycles = 8.0;

/// How many steps of a sum a panel is taken to hold.
const PANEL_DEPTH: f64 = 32.0;

/// A row of fewer sums than this gains nothing by being added up together. Nor do sums of up to so many terms, which a
/// back end unrolls whole, so that the row is innermost anyway.
const SHORTEST_ROW: f64 = 8.0;
const UNROLLED_SUM: f64 = 9.0;

/// Few payloads have more values than this.
const USUAL_PAYLOAD: usize = 14;

/// A buffer that the nest reads, or writes without summing.
struct Operand {
    index: usize,
    /// The loops that index it, as bits.
    loops: u64,
    /// By how many elements the [wide](Kernel::wide) loop moves through it; `None` if by more than two.
    step: Option<u64>,
}

impl Operand {
    fn uses(&self, position: usize) -> bool {
        self.loops >> position & 1 == 1
    }
}

/// The time of a payload.
#[derive(Default)]
struct Payload {
    /// For one element.
    scalar: Cycles,
    /// For each vector of a tile's row, and for what is the same in all of the row.
    vector: Cycles,
    row: Cycles,
}

/// What the time of a nest of static size depends on.
pub(in crate::buffers) struct Kernel {
    extents: SmallVec<[f64; 8]>,
    /// The loops that sum, as bits.
    sums: u64,
    /// The loop along which vectors lie.
    wide: usize,
    /// The loop across the rows of a tile.
    high: Option<usize>,
    operands: SmallVec<[Operand; 3]>,
    /// The elements in a vector.
    lanes: f64,
    payload: Payload,
    /// Whether the order of a sum is fixed, as that of floats is.
    is_ordered: bool,
    /// Whether it sums, and the wide loop goes through neighbours in the output.
    has_dense_rows: bool,
    /// The input that is to be read from a panel where that is faster.
    packed: Option<usize>,
}

impl Kernel {
    /// For `op`, if its operands had the types that `type_of` gives.
    pub fn new(op: OpRef<'_>, type_of: impl Fn(usize) -> Type) -> Option<Self> {
        let nest = op.structured().filter(|nest| !nest.outputs.is_empty() && nest.iterators.len() <= 64)?;
        let (output, mut extents, mut repeating) = (nest.outputs.start, SmallVec::<[f64; 8]>::new(), 0u64);
        for &extent in &nest.loop_extents() {
            let extent = extent.filter(|&it| it > 0)?;
            repeating |= u64::from(extent > 1) << extents.len();
            extents.push(extent as f64);
        }
        let loops_of = |index: usize| repeating & nest.maps[index].dim_bits();
        let sums = repeating & !loops_of(output);
        let of_output = nest.maps[output].results.iter().filter_map(|index| Some(index.as_dim()? as usize));
        let mut of_output = of_output.rev().filter(|&position| extents[position] > 1.0);
        let wide = of_output.next().filter(|_| sums != 0).or_else(|| Some(repeating.checked_ilog2()? as usize))?;

        let is_touched = |&index: &usize| if index < output { nest.reads(index) } else { sums == 0 };
        let mut operands = SmallVec::<[Operand; 3]>::new();
        for index in (0..nest.maps.len()).filter(|&index| type_of(index).is_memref()).filter(is_touched) {
            let step = step(&nest, index, type_of(index), wide).filter(|&step| step <= 2);
            operands.push(Operand { index, loops: loops_of(index), step });
        }
        let high = of_output.find(|&position| !operands.iter().any(|it| it.uses(wide) && it.uses(position)));
        let element = type_of(output).element_or_self();
        let lanes = (VECTOR_BYTES / element.byte_size()?.clamp(1, VECTOR_BYTES)) as f64;
        let payload = Payload::new(&nest, wide, lanes);
        let is_ordered = !element.is_integer_or_index();
        let has_dense_rows = sums != 0 && step(&nest, output, type_of(output), wide) == Some(1);
        Some(Self { extents, sums, wide, high, operands, lanes, payload, is_ordered, has_dense_rows, packed: None })
    }

    /// For `op` as it is.
    pub fn of(op: OpRef<'_>) -> Option<Self> {
        Self::new(op, |index| op.operand(index).ty())
    }

    /// For `op` as it is, if it sums.
    pub fn sum(op: OpRef<'_>) -> Option<Self> {
        Self::may_sum(op).then(|| Self::of(op))?.filter(Self::is_sum)
    }

    /// Whether `op` says that it sums, which is quick to tell.
    pub fn may_sum(op: OpRef<'_>) -> bool {
        op.structured().is_some_and(|nest| nest.iterators.contains(&IteratorKind::Reduction))
    }

    /// Lets `op` pack the input that it gathers, if it can.
    #[must_use]
    pub fn with_packing(self, live: &LiveIntervals, op: OpRef<'_>) -> Self {
        let can = |&index: &usize| can_pack(live, op, index).is_ok_and(|packing| packing.along() == self.wide);
        Self { packed: self.gathered().map(|(index, _)| index).filter(can), ..self }
    }

    /// The input whose elements a tile has to gather, and the loop along which they would better be neighbours.
    pub fn gathered(&self) -> Option<(usize, usize)> {
        let input = self.operands.iter().find(|it| it.step.is_none() && self.is_tiled() && self.is_ordered)?;
        Some((input.index, self.wide))
    }

    /// Whether it takes the elements of some operand one by one, as a transposition does.
    pub fn jumps(&self) -> bool {
        self.operands.iter().any(|operand| operand.step.is_none())
    }

    fn is_sum(&self) -> bool {
        self.sums != 0
    }

    /// Whether it is a sum that tiles can speed up. One that only adds up the rows of a matrix is none, nor is one whose
    /// results are scattered.
    fn is_tiled(&self) -> bool {
        self.has_dense_rows
            && self.sums >> self.wide & 1 == 0
            && self.operands.iter().any(|operand| operand.step.is_some())
    }

    /// The input that is worth packing, and the cycles that this saves.
    pub fn gain_by_packing(&self) -> Option<(usize, Cycles)> {
        Some((self.packed?, self.as_it_is(&self.extents) - self.cycles())).filter(|gain| gain.1 > 0.0)
    }

    /// The loop that plain loops had better run innermost, where they run a sum there.
    pub fn loop_to_sink(&self) -> Option<usize> {
        let is_long = self.extents[self.wide] >= SHORTEST_ROW && product(&self.extents, self.sums) > UNROLLED_SUM;
        let is_dense = self.operands.iter().all(|operand| operand.step.is_some());
        (self.is_ordered && self.is_tiled() && self.sums >> self.wide != 0 && is_long && is_dense).then_some(self.wide)
    }

    /// The elements in a row of a tile.
    pub fn tile_width(&self) -> i64 {
        (TILE_VECTORS * self.lanes) as i64
    }

    pub fn cycles(&self) -> Cycles {
        self.fastest(&self.extents)
    }

    /// What it takes besides [`Kernel::cycles`], if it is no sum and moves too much for the caches.
    pub fn cache_misses(&self) -> Cycles {
        let moves: Cycles = self.operands.iter().map(|it| self.access(it.step, MOVE)).sum();
        let vectors = product(&self.extents, u64::MAX) / self.lanes;
        if self.is_sum() { 0.0 } else { misses(vectors, moves) }
    }

    /// What it takes besides, if the loop at `position` is cut into slices of so many iterations.
    pub fn loss_by_slicing(&self, position: usize) -> impl FnMut(f64) -> Cycles {
        let (mut slice, extent, whole) =
            (SmallVec::<[f64; 8]>::from_slice(&self.extents), self.extents[position], self.cycles());
        move |iterations| {
            slice[position] = iterations;
            if iterations < extent { (self.fastest(&slice) * extent / iterations - whole).max(0.0) } else { 0.0 }
        }
    }

    fn fastest(&self, extents: &[f64]) -> Cycles {
        let packed = self.operands.iter().find(|it| Some(it.index) == self.packed).map(|input| {
            let restarts = (product(extents, self.sums) / PANEL_DEPTH).ceil();
            let elements = product(extents, input.loops);
            PACK * elements
                + misses(elements / self.lanes, PACK * self.lanes)
                + self.tiled(extents, self.packed, restarts)
        });
        packed.unwrap_or(Cycles::INFINITY).min(self.as_it_is(extents))
    }

    fn as_it_is(&self, extents: &[f64]) -> Cycles {
        let (points, ops) = (product(extents, u64::MAX), self.payload.vector + self.payload.row);
        let vectors_along = |position: usize| points / extents[position] * (extents[position] / self.lanes).ceil();
        if !self.is_sum() {
            let moves: Cycles = self.operands.iter().map(|it| self.access(it.step, MOVE)).sum();
            return vectors_along(self.wide) * (ops + moves);
        }
        let in_order = if self.is_ordered {
            points * self.payload.scalar.max(LATENCY)
        } else {
            let last = self.sums.ilog2() as usize;
            vectors_along(last) * (ops + LOAD * self.operands.len() as f64) + points / extents[last] * HORIZONTAL_SUM
        };
        if self.is_tiled() { in_order.min(self.tiled(extents, None, 1.0)) } else { in_order }
    }

    /// The time in tiles, each of which is loaded and stored so many `times`. The input at `dense` is no gather.
    fn tiled(&self, extents: &[f64], dense: Option<usize>, times: f64) -> Cycles {
        let step = |operand: &Operand| if Some(operand.index) == dense { Some(1) } else { operand.step };
        let gathers = self.operands.iter().any(|operand| step(operand).is_none());
        let in_row = (extents[self.wide] / self.lanes).ceil();
        let vectors = in_row.min(if gathers { 1.0 } else { TILE_VECTORS });
        let rows = self.high.map_or(1.0, |high| extents[high]).min(TILE_ROWS).min(REGISTERS / vectors);
        let load = |operand: &Operand| match step(operand) {
            Some(0) => rows * OPERATION,
            step => vectors * self.access(step, LOAD),
        };
        let ops = rows * (vectors * self.payload.vector + self.payload.row);
        let latency = if self.is_ordered { LATENCY } else { 1.0 };
        let each_step = (ops + self.operands.iter().map(load).sum::<Cycles>()).max(latency);
        let outputs = product(extents, !self.sums) / extents[self.wide] * in_row;
        outputs * (product(extents, self.sums) * each_step / (rows * vectors) + times * 2.0 * LOAD)
    }

    /// The time for a vector's worth of elements that lie `step` apart, if neighbours take `unit`.
    fn access(&self, step: Option<u64>, unit: Cycles) -> Cycles {
        step.map_or(self.lanes, |step| step as f64) * unit
    }
}

/// The product of the extents of `loops`.
fn product(extents: &[f64], loops: u64) -> f64 {
    extents.iter().enumerate().filter(|(position, _)| loops >> position & 1 == 1).map(|(_, extent)| extent).product()
}

impl Payload {
    /// For vectors of so many `lanes` along the loop at `wide`.
    fn new(nest: &Structured<'_>, wide: usize, lanes: f64) -> Self {
        let moving = (0..nest.maps.len()).filter(|&index| nest.maps[index].uses_dim(wide as u32));
        let mut varying = FxHashSet::with_capacity_and_hasher(USUAL_PAYLOAD, FxBuildHasher);
        varying.extend(moving.filter_map(|index| Some(nest.argument(index)?.id())));
        let mut payload = Self::default();
        for op in nest.payload.ops().filter(|op| op.next().is_some() && op.constant().is_none()) {
            let (scalar, vector) = if op.is_costly() { (COSTLY, COSTLY * lanes) } else { (OPERATION, OPERATION) };
            payload.scalar += scalar;
            if op.loop_index() == Some(wide) || op.operands().any(|operand| varying.contains(&operand.id())) {
                varying.extend(op.results().map(|result| result.id()));
                payload.vector += vector;
            } else {
                payload.row += scalar;
            }
        }
        payload
    }
}

/// The time of an op that is no nest, a copy or a fill, and of its cache misses. Any other counts as taking none.
pub(super) fn transfer(op: OpRef<'_>) -> Option<[Cycles; 2]> {
    let (target, ends) = op.as_copy().map(|copy| (copy.target, 2.0)).or_else(|| Some((op.as_fill()?.target, 1.0)))?;
    let vectors = op.operand(target).byte_size()?.div_ceil(VECTOR_BYTES) as f64;
    Some([vectors * ends * MOVE, misses(vectors, ends * MOVE)])
}

/// What moving so many `vectors` takes besides the time for `each`.
fn misses(vectors: f64, each: Cycles) -> Cycles {
    if vectors < UNCACHED_VECTORS { 0.0 } else { vectors * each }
}
