//! Runs a structured op on many points at once.
//!
//! The loops are split into *outer* ones, each of which indexes a dimension of every output, and *inner* ones, which
//! no output depends on. Two outer points then write different elements. If, besides, no output overlaps another
//! operand (but for an input that it replaces element by element) and the payload only computes, the outer points are
//! independent and may run in any order. So a chunk of them runs together: each value of the payload is a column with
//! a lane for each point, and the inner loops run in their own order around it, which keeps every sum's order.
//!
//! All accesses are checked before the first, and all that is read must be defined. Whatever fails a condition runs
//! point by point, which also reports the fault. So does a chunk in which a value turns out undefined: it has stored
//! nothing by then.

use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::access::{decode, overlap};
use super::structured::{Buffers, Nest};
use super::value::DEFINED;
use super::{Buffer, Indices, Kernel, Machine, Points, Run, Scalar, truncate};
use crate::interfaces::Structured;
use crate::ir::{AffineMap, ValueId, ValueRef};

/// The points in a chunk. A few columns of this length fit the first-level cache.
const LANES: usize = 256;

/// How many lanes of one op count as a step.
const LANES_PER_STEP: usize = 64;

/// Where a column's values come from.
enum Source {
    /// The elements of the operand at this position.
    Operand(usize),
    /// A value from outside the op.
    Captured(ValueId),
    Constant(u64),
    /// The index of this loop.
    Index(usize),
    /// A kernel, applied to earlier columns.
    Computed(Kernel, [usize; 3]),
}

/// A payload as columns.
pub(super) struct Batch {
    columns: Vec<Source>,
    /// For each output, the column that it receives.
    yielded: Vec<usize>,
}

/// An operand's byte position as a linear function of the loops' indices.
struct Walk<'b> {
    buffer: &'b Buffer,
    start: i64,
    steps: Indices,
    /// For each lane of the chunk, the position at the first inner point.
    lanes: Vec<i64>,
    /// The distance from each lane to the next, if it is always the same.
    pitch: Option<i64>,
}

impl<'b> Walk<'b> {
    /// `None` unless the map is linear and stays within the buffer.
    fn new(buffer: &'b Buffer, map: &AffineMap, extents: &[i64]) -> Option<Self> {
        let (mut first, mut steps): (Indices, Indices) = (Indices::new(), smallvec![0; extents.len()]);
        for ((index, &size), &stride) in map.results.iter().zip(&buffer.sizes).zip(&buffer.strides) {
            let form = index.linear_form(map.dims, 0)?;
            let (mut low, mut high) = (form.constant, form.constant);
            for (position, &factor) in form.dims.iter().enumerate().filter(|&(position, _)| extents[position] > 1) {
                let reach = factor.checked_mul(extents[position] - 1)?;
                (low, high) = (low.checked_add(reach.min(0))?, high.checked_add(reach.max(0))?);
                let step = factor.checked_mul(stride)?.checked_mul(buffer.element.size as i64)?;
                steps[position] = steps[position].checked_add(step)?;
            }
            (low >= 0 && high < size).then(|| first.push(form.constant))?;
        }
        Some(Self { buffer, start: buffer.position(&first), steps, lanes: Vec::new(), pitch: None })
    }

    fn distance(&self, point: &[i64]) -> i64 {
        point.iter().zip(&self.steps).map(|(index, step)| index * step).sum()
    }

    /// Whether points that differ in a loop that moves this walk are at different elements.
    fn is_injective(&self, extents: &[i64]) -> bool {
        let mut moves: Vec<_> =
            self.steps.iter().map(|step| step.abs()).zip(extents).filter(|each| each.0 != 0).collect();
        moves.sort_unstable();
        let spans = moves.iter().try_fold(self.buffer.element.size as i64, |span, &(step, extent)| {
            (step >= span).then(|| span + step * (extent - 1))
        });
        spans.is_some()
    }

    fn gather(&self, shift: i64, column: &mut [u64]) {
        let (bytes, element) = (self.buffer.allocation.bytes(), self.buffer.element);
        let (data, size, first) = (&bytes.data[..], element.lane_size(), (self.lanes[0] + shift) as usize);
        let read = |at: usize| truncate(decode(&data[at..at + size]), element.width);
        let places = self.lanes.iter().map(|at| (at + shift) as usize);
        match (self.pitch, element.width) {
            (Some(0), _) => column.fill(read(first)),
            (Some(4), 32) => {
                let words = data[first..].as_chunks::<4>().0;
                column.iter_mut().zip(words).for_each(|(lane, word)| *lane = u32::from_le_bytes(*word).into());
            }
            (_, 32) => column.iter_mut().zip(places).for_each(|(lane, at)| *lane = decode(&data[at..at + 4])),
            _ => column.iter_mut().zip(places).for_each(|(lane, at)| *lane = read(at)),
        }
    }

    fn scatter(&self, column: &[u64]) {
        let (mut bytes, size) = (self.buffer.allocation.bytes_mut(), self.buffer.element.lane_size());
        self.lanes.iter().zip(column).for_each(|(&at, &bits)| bytes.set_scalar(at as usize, size, Scalar::new(bits)));
    }
}

fn is_defined(buffer: &Buffer) -> bool {
    let bytes = buffer.allocation.bytes();
    !buffer.any_run(|run| bytes.taints[run].iter().fold(DEFINED, |all, &taint| all | taint) != DEFINED)
}

impl Batch {
    /// `None` unless the payload only computes on scalars.
    pub fn compile(nest: &Structured<'_>) -> Option<Self> {
        let mut batch = Self { columns: (0..nest.maps.len()).map(Source::Operand).collect(), yielded: Vec::new() };
        let mut known: FxHashMap<_, _> = nest.payload.arguments().map(|each| (each.id(), each.index())).collect();
        let exit = nest.payload.last()?;
        for op in nest.payload.ops().filter(|&op| op != exit) {
            let mut operands = [0; 3];
            for (index, operand) in op.operands().enumerate() {
                *operands.get_mut(index)? = batch.column_of(operand, &mut known)?;
            }
            op.results().first()?;
            for result in op.results() {
                let source = match (op.constant(), op.loop_index()) {
                    (Some(constant), _) => Source::Constant(constant.scalar_bits()?),
                    (_, Some(position)) => Source::Index(position),
                    _ => Source::Computed(op.kernel(result.index()).filter(|_| result.ty().is_scalar())?, operands),
                };
                known.insert(result.id(), batch.columns.len());
                batch.columns.push(source);
            }
        }
        batch.yielded = exit.operands().map(|value| batch.column_of(value, &mut known)).collect::<Option<_>>()?;
        (!nest.outputs.is_empty()).then_some(batch)
    }

    fn column_of(&mut self, value: ValueRef<'_>, known: &mut FxHashMap<ValueId, usize>) -> Option<usize> {
        value.ty().is_scalar().then(|| {
            *known.entry(value.id()).or_insert_with(|| {
                self.columns.push(Source::Captured(value.id()));
                self.columns.len() - 1
            })
        })
    }

    /// Runs the op, unless it gives `false`: then it has done nothing.
    pub fn run<'a>(&self, machine: &mut Machine<'a>, nest: &Nest<'a>, buffers: &Buffers, extents: &[i64]) -> Run<bool> {
        let Some(mut chunk) = Chunk::prepare(self, machine, nest, buffers, extents) else { return Ok(false) };
        let outer: Indices = extents.iter().zip(&chunk.inner).map(|(extent, inner)| extent / inner).collect();
        let inner_count = chunk.inner.iter().fold(1, |count: u64, &extent| count.saturating_mul(extent as u64));
        let mut points = Points::new(&outer);
        while chunk.take(&mut points) {
            let work = (chunk.lanes * self.columns.len()).div_ceil(LANES_PER_STEP) as u64;
            machine.spend(work.saturating_mul(inner_count))?;
            if chunk.run() {
                continue;
            }
            for outer in chunk.points.chunks_exact(extents.len()) {
                let mut points = Points::new(&chunk.inner);
                while let Some(inner) = points.advance() {
                    let point: Indices = outer.iter().zip(inner).map(|(outer, inner)| outer + inner).collect();
                    nest.run_point(machine, buffers, &point)?;
                }
            }
        }
        Ok(true)
    }
}

/// Outer points that run together.
struct Chunk<'b> {
    batch: &'b Batch,
    reads: &'b [bool],
    first_output: usize,
    /// For each operand that is a buffer and is accessed.
    walks: Vec<Option<Walk<'b>>>,
    /// The extent of each inner loop, and 1 for each outer one.
    inner: Indices,
    lanes: usize,
    /// The indices of each lane's point, one point after another.
    points: Vec<i64>,
    columns: Vec<Vec<u64>>,
    /// What each output receives next. The payload may yield one output's old value for another.
    pending: Vec<Vec<u64>>,
}

impl<'b> Chunk<'b> {
    fn prepare(
        batch: &'b Batch,
        machine: &Machine<'_>,
        nest: &'b Nest<'_>,
        buffers: &'b Buffers,
        extents: &[i64],
    ) -> Option<Self> {
        let (structured, first_output) = (&nest.structured, nest.structured.outputs.start);
        let mut walks = Vec::new();
        for (operand, buffer) in buffers.iter().enumerate() {
            let (reads, writes) = (nest.reads[operand], operand >= first_output);
            walks.push(match buffer {
                Some(buffer) if reads || writes => {
                    // A view that repeats elements can be far larger than its memory, and too large to check.
                    let is_plain = buffer.element.ty.is_scalar() && buffer.element_count() <= buffer.allocation.size;
                    (is_plain && buffer.check_whole(writes).is_ok() && (!reads || is_defined(buffer))).then_some(())?;
                    Some(Walk::new(buffer, structured.maps[operand], extents)?)
                }
                _ => None,
            });
        }
        let inner = inner_extents(&walks, first_output, extents)?;
        let length = extents.iter().fold(1, |count: usize, &extent| count.saturating_mul(extent as usize)).min(LANES);
        let splat = |value: ValueId| match machine.frame.get(value).lanes() {
            [scalar] if scalar.is_defined() => Some(vec![scalar.bits; length]),
            _ => None,
        };
        let columns = batch.columns.iter().map(|source| match *source {
            Source::Operand(operand) if buffers[operand].is_none() => splat(structured.op.operand(operand).id()),
            Source::Captured(value) => splat(value),
            Source::Constant(bits) => Some(vec![bits; length]),
            _ => Some(vec![0; length]),
        });
        let (columns, pending) = (columns.collect::<Option<_>>()?, vec![vec![0; length]; batch.yielded.len()]);
        Some(Self {
            batch,
            reads: &nest.reads,
            first_output,
            walks,
            inner,
            lanes: 0,
            points: Vec::new(),
            columns,
            pending,
        })
    }

    /// Moves on to the next outer points, and gives whether there are any.
    fn take(&mut self, points: &mut Points) -> bool {
        self.points.clear();
        self.lanes = 0;
        while self.lanes < LANES
            && let Some(point) = points.advance()
        {
            self.points.extend_from_slice(point);
            self.lanes += 1;
        }
        for walk in self.walks.iter_mut().flatten() {
            let mut lanes = std::mem::take(&mut walk.lanes);
            lanes.clear();
            lanes.extend(self.points.chunks_exact(self.inner.len()).map(|point| walk.start + walk.distance(point)));
            let pitch = lanes.get(1).map_or(0, |second| second - lanes[0]);
            walk.pitch = lanes.windows(2).all(|pair| pair[1] - pair[0] == pitch).then_some(pitch);
            walk.lanes = lanes;
        }
        self.lanes > 0
    }

    /// Runs the inner loops and stores the outputs, unless some value is undefined.
    fn run(&mut self) -> bool {
        let (lanes, mut is_first, mut points) = (self.lanes, true, Points::new(&self.inner));
        while let Some(point) = points.advance() {
            for (index, source) in self.batch.columns.iter().enumerate() {
                let (earlier, rest) = self.columns.split_at_mut(index);
                let column = &mut rest[0][..lanes];
                match source {
                    // After the first inner point, an output's column holds what the last one yielded.
                    &Source::Operand(operand) if self.reads[operand] && (is_first || operand < self.first_output) => {
                        let Some(walk) = &self.walks[operand] else { continue };
                        walk.gather(walk.distance(point), column);
                    }
                    &Source::Index(position) => {
                        let outer = self.points.iter().skip(position).step_by(point.len());
                        column.iter_mut().zip(outer).for_each(|(lane, outer)| *lane = (outer + point[position]) as u64);
                    }
                    Source::Computed(kernel, operands)
                        if !kernel.apply_to_columns(operands.map(|at| &earlier[at][..]), column) =>
                    {
                        return false;
                    }
                    _ => {}
                }
            }
            for (pending, &yielded) in self.pending.iter_mut().zip(&self.batch.yielded) {
                pending.copy_from_slice(&self.columns[yielded]);
            }
            self.columns[self.first_output..self.walks.len()].swap_with_slice(&mut self.pending);
            is_first = false;
        }
        let outputs = self.walks.iter().zip(&self.columns).skip(self.first_output);
        outputs.for_each(|(walk, column)| walk.iter().for_each(|walk| walk.scatter(column)));
        true
    }
}

/// The extent of each inner loop and 1 for each outer one, if the outer points are independent.
fn inner_extents(walks: &[Option<Walk<'_>>], first_output: usize, extents: &[i64]) -> Option<Indices> {
    let inner_of = |walk: &Walk<'_>| -> Indices {
        walk.steps.iter().zip(extents).map(|(&step, &extent)| if step == 0 { extent } else { 1 }).collect()
    };
    let inner = inner_of(walks[first_output].as_ref()?);
    let has_inner_loops = inner.iter().any(|&extent| extent > 1);
    for (position, output) in walks.iter().enumerate().skip(first_output) {
        let output = output.as_ref()?;
        (inner_of(output) == inner && output.is_injective(extents)).then_some(())?;
        for (operand, other) in walks[..position].iter().enumerate() {
            let Some(other) = other.as_ref().filter(|other| overlap(other.buffer, output.buffer)) else { continue };
            let in_step = (other.start, &other.steps, other.buffer.element.size)
                == (output.start, &output.steps, output.buffer.element.size);
            (in_step && operand < first_output && !has_inner_loops).then_some(())?;
        }
    }
    Some(inner)
}
