//! Outer points that run together.

use super::plan::{Plan, Source};
use super::walk::Lanes;
use crate::exec::{Buffer, Points};

/// The most points in a chunk. A few columns of this length fit the first-level cache.
const LANES: usize = 256;

pub(super) struct Chunk<'k> {
    plan: Plan<'k>,
    /// The indices of each lane's point, one point after another.
    points: Vec<i64>,
    columns: Vec<Vec<u64>>,
    /// For each column: the values of a ramp, or the positions of a place.
    lanes: Vec<Lanes>,
    outputs: Vec<Output>,
}

/// What carries a place's contents from one inner point to the next.
struct Output {
    place: usize,
    written: usize,
    /// A copy of the written column, which may be another output's own.
    pending: Vec<u64>,
}

impl<'k> Chunk<'k> {
    pub fn new(plan: Plan<'k>, outer_points: u64) -> Self {
        let length = outer_points.min(LANES as u64) as usize;
        let column = |source: &Source<'_>| vec![if let &Source::Constant(bits) = source { bits } else { 0 }; length];
        let outputs = plan.places.iter().enumerate();
        let outputs = outputs
            .filter_map(|(place, each)| Some(Output { place, written: each.written?, pending: vec![0; length] }));
        Self {
            points: Vec::new(),
            columns: plan.sources.iter().map(column).collect(),
            lanes: plan.sources.iter().map(|_| Lanes::default()).collect(),
            outputs: outputs.collect(),
            plan,
        }
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = &[i64]> {
        self.points.chunks_exact(self.plan.inner.len())
    }

    /// Moves on to the next outer points, and gives whether there are any.
    pub fn take(&mut self, points: &mut Points) -> bool {
        let loops = self.plan.inner.len();
        self.points.clear();
        while self.points.len() < LANES * loops
            && let Some(point) = points.advance()
        {
            self.points.extend_from_slice(point);
        }
        for (source, lanes) in self.plan.sources.iter().zip(&mut self.lanes) {
            let ramp = match source {
                Source::Ramp(ramp) => ramp,
                &Source::Place(place) => &self.plan.places[place].walk.position,
                _ => continue,
            };
            lanes.set(ramp, self.points.chunks_exact(loops));
        }
        !self.points.is_empty()
    }

    /// Runs the inner loops and stores the outputs, unless some value is undefined.
    pub fn run(&mut self) -> Option<()> {
        let (count, mut is_first, mut points) = (self.points().len(), true, Points::new(&self.plan.inner));
        while let Some(point) = points.advance() {
            self.compute_columns(count, point, std::mem::take(&mut is_first))?;
            self.outputs.iter_mut().for_each(|output| output.pending.copy_from_slice(&self.columns[output.written]));
            for output in &mut self.outputs {
                std::mem::swap(&mut self.columns[self.plan.places[output.place].column], &mut output.pending);
            }
        }
        for place in self.outputs.iter().map(|output| &self.plan.places[output.place]) {
            place.walk.scatter(&self.lanes[place.column], &self.columns[place.column]);
        }
        Some(())
    }

    fn compute_columns(&mut self, count: usize, point: &[i64], is_first: bool) -> Option<()> {
        for (index, (source, lanes)) in self.plan.sources.iter().zip(&self.lanes).enumerate() {
            let (earlier, rest) = self.columns.split_at_mut(index);
            let column = &mut rest[0][..count];
            match source {
                Source::Constant(_) => {}
                Source::Ramp(ramp) => {
                    let shift = ramp.distance(point);
                    column.iter_mut().zip(&lanes.values).for_each(|(lane, at)| *lane = at.wrapping_add(shift) as u64);
                }
                &Source::Place(place) => {
                    // After the first inner point, an output's column holds what the last one wrote.
                    let place = &self.plan.places[place];
                    if place.is_read && (is_first || place.written.is_none()) {
                        place.walk.gather(lanes, place.walk.position.distance(point), column);
                    }
                }
                Source::Lookup(buffer, indices) => look_up(buffer, indices.iter().map(|&at| &earlier[at][..]), column)?,
                Source::Computed(kernel, operands) => {
                    kernel.apply_to_columns(operands.map(|at| &earlier[at][..]), column).then_some(())?;
                }
            }
        }
        Some(())
    }
}

/// Reads the elements at `indices`, one column for each dimension, if they are in bounds and defined.
fn look_up<'c>(buffer: &Buffer, indices: impl Iterator<Item = &'c [u64]>, column: &mut [u64]) -> Option<()> {
    column.fill(buffer.offset as u64);
    for ((indices, &size), &stride) in indices.zip(&buffer.sizes).zip(&buffer.strides) {
        for (offset, &index) in column.iter_mut().zip(indices) {
            (0..size).contains(&(index as i64)).then_some(())?;
            *offset = offset.wrapping_add(index.wrapping_mul(stride as u64));
        }
    }
    let (bytes, element) = (buffer.allocation.bytes(), buffer.element);
    column.iter_mut().try_for_each(|lane| {
        let start = buffer.byte_at(*lane as i64) as usize;
        let scalar = bytes.scalar(start..start + element.size as usize);
        scalar.is_defined().then(|| *lane = element.number(scalar.bits))
    })
}
