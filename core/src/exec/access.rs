//! Reading, writing and copying memory, with every check.

use std::ops::Range;
use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::machine::Cause;
use super::memory::Bytes;
use super::value::{DEFINED, NEVER_WRITTEN, Taint};
use super::{Allocation, Buffer, Element, FaultKind, Machine, Run, Scalar, Value};

/// What a value in memory that is no number counts against the memory limit.
const HANDLE_BYTES: u64 = 160;

/// The little-endian number in `bytes`, which are 1, 2, 4 or 8.
#[inline]
pub(super) fn decode(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
    }
}

impl Bytes {
    #[inline]
    pub(super) fn scalar(&self, range: Range<usize>) -> Scalar {
        let taints = &self.taints[range.clone()];
        let taint = if decode(taints) == 0 { DEFINED } else { taints.iter().copied().fold(DEFINED, Taint::max) };
        Scalar { bits: decode(&self.data[range]), taint }
    }

    #[inline]
    pub(super) fn set_scalar(&mut self, start: usize, size: usize, scalar: Scalar) {
        if size == 4 {
            self.data[start..start + 4].copy_from_slice(&(scalar.bits as u32).to_le_bytes());
            self.taints[start..start + 4].fill(scalar.taint);
        } else {
            self.data[start..start + size].copy_from_slice(&scalar.bits.to_le_bytes()[..size]);
            self.taints[start..start + size].fill(scalar.taint);
        }
    }
}

impl Machine<'_> {
    #[inline]
    fn access(&mut self, allocation: &Allocation, start: i64, length: u64, writes: bool) -> Run<Range<usize>> {
        let range = allocation.check(start, length, writes)?;
        self.note_access(allocation, range.clone(), writes)?;
        Ok(range)
    }

    #[inline]
    fn read_lane(&mut self, allocation: &Allocation, start: usize, element: Element) -> Scalar {
        let mut scalar = allocation.bytes().scalar(start..start + element.lane_size());
        if scalar.taint == NEVER_WRITTEN {
            scalar.taint = self.taint(Cause::Read);
        }
        if element.width != 0 {
            scalar.bits = element.number(scalar.bits);
        }
        scalar
    }

    /// Reads a value that starts at byte `start` of an allocation.
    #[inline]
    pub fn read(&mut self, allocation: &Allocation, start: i64, element: Element) -> Run<Value> {
        let start = self.access(allocation, start, element.size, false)?.start;
        if element.ty.is_vector() {
            let lanes = element.lane_offsets().map(|offset| self.read_lane(allocation, start + offset, element));
            return Ok(Value::Vector(lanes.collect()));
        }
        let scalar = self.read_lane(allocation, start, element);
        if element.width != 0 || !scalar.is_defined() {
            return Ok(scalar.into());
        }
        let value = (scalar.bits as usize).checked_sub(1).and_then(|handle| self.handles.get(handle));
        // The bytes may have been written through a view of another type.
        let fits = |value: &&Value| match value {
            Value::Buffer(buffer) if element.ty.is_memref() => {
                element.ty.element_type() == Some(buffer.element.ty) && buffer.check_type(element.ty).is_ok()
            }
            _ => true,
        };
        value
            .filter(fits)
            .cloned()
            .ok_or_else(|| FaultKind::Undefined.because(format!("the bytes hold no '{}'", element.ty)))
    }

    /// Writes a value from byte `start` of an allocation.
    #[inline]
    pub fn write(&mut self, allocation: &Allocation, start: i64, element: Element, value: &Value) -> Run {
        let (range, size) = (self.access(allocation, start, element.size, true)?, element.lane_size());
        let mut bytes = allocation.bytes_mut();
        match value {
            Value::Scalar(scalar) => bytes.set_scalar(range.start, size, *scalar),
            Value::Vector(lanes) => {
                let places = element.lane_offsets().zip(lanes.iter());
                places.for_each(|(offset, &lane)| bytes.set_scalar(range.start + offset, size, lane));
            }
            _ => {
                self.reserve(HANDLE_BYTES)?;
                self.handles.push(value.clone());
                bytes.set_scalar(range.start, size, Scalar::new(self.handles.len() as u64));
            }
        }
        Ok(())
    }

    /// Reads the element at `indices`.
    #[inline]
    pub fn load(&mut self, buffer: &Buffer, indices: &[i64]) -> Run<Value> {
        let position = buffer.locate(indices)?;
        buffer.check_alignment(position, buffer.element.lane_size() as u64)?;
        self.read(&buffer.allocation, position, buffer.element)
    }

    /// Writes the element at `indices`.
    #[inline]
    pub fn store(&mut self, buffer: &Buffer, indices: &[i64], value: &Value) -> Run {
        buffer.check_writable()?;
        let position = buffer.locate(indices)?;
        buffer.check_alignment(position, buffer.element.lane_size() as u64)?;
        self.write(&buffer.allocation, position, buffer.element, value)
    }

    /// Copies `length` bytes, defined or not, from a byte of one allocation to a byte of another. They may overlap.
    pub fn copy_bytes(&mut self, from: (&Allocation, i64), to: (&Allocation, i64), length: u64) -> Run {
        let (source, target) = (self.access(from.0, from.1, length, false)?, self.access(to.0, to.1, length, true)?);
        self.spend(1 + length / 256)?;
        let mut bytes = to.0.bytes_mut();
        if std::ptr::eq(from.0, to.0) {
            bytes.data.copy_within(source.clone(), target.start);
            bytes.taints.copy_within(source, target.start);
        } else {
            let original = from.0.bytes();
            bytes.data[target.clone()].copy_from_slice(&original.data[source.clone()]);
            bytes.taints[target.clone()].copy_from_slice(&original.taints[source]);
        }
        if bytes.taints[target.clone()].contains(&NEVER_WRITTEN) {
            let taint = self.taint(Cause::Read);
            bytes.taints[target].iter_mut().filter(|each| **each == NEVER_WRITTEN).for_each(|each| *each = taint);
        }
        Ok(())
    }

    /// Copies every element of `source` to `target`, which must have its shape, and be it or not overlap it.
    pub fn copy(&mut self, source: &Buffer, target: &Buffer) -> Run {
        if source.sizes != target.sizes {
            let message = format!("a copy from shape {:?} to shape {:?}", source.sizes, target.sizes);
            return Err(FaultKind::OutOfBounds.because(message));
        }
        source.check_whole(false)?;
        target.check_whole(true)?;
        self.spend(source.element_count() / 64)?;
        if !source.is_same_view(target) && overlap(source, target) {
            return Err(FaultKind::Undefined.because("the source and the target of a copy overlap"));
        }
        let (mut points, length) = source.runs(source.dense_rank().min(target.dense_rank()));
        while let Some(point) = points.advance() {
            let (from, to) = (source.position(point), target.position(point));
            self.copy_bytes((&source.allocation, from), (&target.allocation, to), length as u64)?;
        }
        Ok(())
    }
}

impl Buffer {
    /// Whether the two share a byte. Neither does if it reaches outside its allocation, or that has been freed.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.check_whole(false).is_ok() && other.check_whole(false).is_ok() && overlap(self, other)
    }

    /// Whether `test` holds for some run of the buffer's bytes, all of which must be in its allocation.
    pub(super) fn any_run(&self, mut test: impl FnMut(Range<usize>) -> bool) -> bool {
        let (mut points, length) = self.runs(self.dense_rank());
        while let Some(point) = points.advance() {
            let start = self.position(point) as usize;
            if test(start..start + length) {
                return true;
            }
        }
        false
    }
}

/// The bytes that lie between the first and the last element of both buffers, each of which is within its allocation.
pub(super) fn shared_hull(left: &Buffer, right: &Buffer) -> Option<Range<usize>> {
    if !Rc::ptr_eq(&left.allocation, &right.allocation) || left.element_count() == 0 || right.element_count() == 0 {
        return None;
    }
    let [ours, theirs] = [left, right].map(Buffer::hull).map(|(at, length)| at as usize..at as usize + length as usize);
    Some(ours.start.max(theirs.start)..ours.end.min(theirs.end)).filter(|shared| !shared.is_empty())
}

/// Whether two buffers, each within its allocation, share a byte.
pub(super) fn overlap(left: &Buffer, right: &Buffer) -> bool {
    let Some(Range { start, end }) = shared_hull(left, right) else { return false };
    let clip = |run: Range<usize>| run.start.clamp(start, end) - start..run.end.clamp(start, end) - start;
    let mut taken = FixedBitSet::with_capacity(end - start);
    left.any_run(|run| {
        taken.insert_range(clip(run));
        false
    });
    right.any_run(|run| taken.contains_any_in_range(clip(run)))
}
