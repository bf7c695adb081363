//! Numbers and elements that move evenly with the loops.

use smallvec::smallvec;

use crate::exec::access::decode;
use crate::exec::value::DEFINED;
use crate::exec::{Buffer, Indices, Scalar};

/// A number that is linear in the loops' indices, which count from zero.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::exec) struct Ramp {
    pub(super) start: i64,
    /// What each loop adds with each iteration: zero for one that runs once.
    pub(super) steps: Indices,
}

impl Ramp {
    /// `start` plus the index of each loop times its factor. `None` if that overflows at some point.
    pub fn new(start: i64, factors: impl IntoIterator<Item = i64>, extents: &[i64]) -> Option<Self> {
        let steps = factors.into_iter().zip(extents).map(|(factor, &extent)| if extent > 1 { factor } else { 0 });
        Some(Self { start, steps: steps.collect() }).filter(|ramp| ramp.range(extents).is_some())
    }

    /// `start` plus the index of the loop at `position` times `step`.
    pub fn along(position: usize, start: i64, step: i64, extents: &[i64]) -> Option<Self> {
        Self::new(start, (0..extents.len()).map(|at| if at == position { step } else { 0 }), extents)
    }

    pub(super) fn constant(start: i64, loops: usize) -> Self {
        Self { start, steps: smallvec![0; loops] }
    }

    pub(super) fn as_constant(&self) -> Option<i64> {
        self.steps.iter().all(|&step| step == 0).then_some(self.start)
    }

    pub(super) fn add_multiple(&mut self, other: &Self, factor: i64) -> Option<()> {
        let numbers = self.steps.iter_mut().zip(&other.steps).chain([(&mut self.start, &other.start)]);
        numbers
            .into_iter()
            .try_for_each(|(own, other)| own.checked_add(other.checked_mul(factor)?).map(|sum| *own = sum))
    }

    /// Its least and greatest value, unless they overflow.
    pub(super) fn range(&self, extents: &[i64]) -> Option<(i64, i64)> {
        self.steps.iter().zip(extents).try_fold((self.start, self.start), |(low, high), (step, extent)| {
            let reach = step.checked_mul(extent - 1)?;
            Some((low.checked_add(reach.min(0))?, high.checked_add(reach.max(0))?))
        })
    }

    /// How far it has moved from its start at `point`.
    #[inline]
    pub(super) fn distance(&self, point: &[i64]) -> i64 {
        point.iter().zip(&self.steps).fold(0, |sum, (index, &step)| sum.wrapping_add(index.wrapping_mul(step)))
    }
}

/// A ramp's value for each lane of a chunk, at the first inner point.
#[derive(Default)]
pub(super) struct Lanes {
    pub values: Vec<i64>,
    /// The distance from each lane to the next, if it is always the same.
    pitch: Option<i64>,
}

impl Lanes {
    pub fn set<'p>(&mut self, ramp: &Ramp, points: impl Iterator<Item = &'p [i64]>) {
        self.values.clear();
        self.values.extend(points.map(|point| ramp.start.wrapping_add(ramp.distance(point))));
        let mut pitches = self.values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]));
        let first = pitches.next().unwrap_or(0);
        self.pitch = pitches.all(|pitch| pitch == first).then_some(first);
    }
}

/// The elements of a buffer that linear subscripts select.
pub(super) struct Walk {
    /// The byte of the allocation at which the element starts.
    pub position: Ramp,
    /// A view that has all of those elements, and no more than there are points.
    pub reach: Buffer,
}

impl Walk {
    /// `None` unless the buffer holds numbers and the subscripts stay within it.
    pub fn new(buffer: &Buffer, subscripts: &[Ramp], extents: &[i64]) -> Option<Self> {
        let size = buffer.element.ty.is_scalar().then_some(buffer.element.size as i64)?;
        let mut position = Ramp::constant(buffer.position(&[]), extents.len());
        for ((subscript, &length), &stride) in subscripts.iter().zip(&buffer.sizes).zip(&buffer.strides) {
            subscript.range(extents).filter(|&(low, high)| low >= 0 && high < length)?;
            position.add_multiple(subscript, stride.checked_mul(size)?)?;
        }
        let (sizes, strides) = moves(&position, extents).rev().map(|(step, extent)| (extent, step / size)).unzip();
        let visited = Buffer { base: position.start, offset: 0, sizes, strides, ..buffer.clone() };
        let reach = if visited.element_count() < buffer.element_count() { visited } else { buffer.clone() };
        // A view that repeats elements can be far larger than its memory, and too large to check.
        (reach.element_count() <= reach.allocation.size).then_some(Self { position, reach })
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.reach, &other.reach);
        (ours.allocation.serial, ours.element) == (theirs.allocation.serial, theirs.element)
            && self.position == other.position
    }

    /// Whether points that differ in a loop that moves this walk are at different elements.
    pub fn is_injective(&self, extents: &[i64]) -> bool {
        let grow =
            |span: i64, (step, extent): (i64, i64)| (step.abs() >= span).then(|| span + step.abs() * (extent - 1));
        moves(&self.position, extents).try_fold(self.reach.element.size as i64, grow).is_some()
    }

    pub fn is_defined(&self) -> bool {
        let bytes = self.reach.allocation.bytes();
        !self.reach.any_run(|run| bytes.taints[run].iter().fold(DEFINED, |all, &taint| all | taint) != DEFINED)
    }

    /// Reads the elements that lie `shift` bytes after `lanes`.
    pub fn gather(&self, lanes: &Lanes, shift: i64, column: &mut [u64]) {
        let (bytes, element) = (self.reach.allocation.bytes(), self.reach.element);
        let (data, size, first) = (&bytes.data[..], element.lane_size(), (lanes.values[0] + shift) as usize);
        let read = |at: usize| element.number(decode(&data[at..at + size]));
        let places = lanes.values.iter().map(|at| (at + shift) as usize);
        match (lanes.pitch, if element.is_narrow_index { 64 } else { element.width }) {
            (Some(0), _) => column.fill(read(first)),
            (Some(4), 32) => {
                let words = data[first..].as_chunks::<4>().0;
                column.iter_mut().zip(words).for_each(|(lane, word)| *lane = u32::from_le_bytes(*word).into());
            }
            (_, 32) => column.iter_mut().zip(places).for_each(|(lane, at)| *lane = decode(&data[at..at + 4])),
            _ => column.iter_mut().zip(places).for_each(|(lane, at)| *lane = read(at)),
        }
    }

    pub fn scatter(&self, lanes: &Lanes, column: &[u64]) {
        let (mut bytes, size) = (self.reach.allocation.bytes_mut(), self.reach.element.lane_size());
        lanes.values.iter().zip(column).for_each(|(&at, &bits)| bytes.set_scalar(at as usize, size, Scalar::new(bits)));
    }
}

/// The step and the extent of each loop that moves `ramp`, shortest step first.
fn moves(ramp: &Ramp, extents: &[i64]) -> impl DoubleEndedIterator<Item = (i64, i64)> + use<> {
    let mut moves: Vec<_> = ramp.steps.iter().copied().zip(extents.iter().copied()).collect();
    moves.retain(|&(step, _)| step != 0);
    moves.sort_unstable_by_key(|&(step, _)| step.unsigned_abs());
    moves.into_iter()
}
