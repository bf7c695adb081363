//! Memref values: which bytes of an allocation are which elements.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::{Allocation, FaultKind, Machine, Run, Storage, sign_extend, truncate};
use crate::ir::{Body, DYNAMIC, Type, TypeKind, Values};

/// One number for each dimension.
pub type Indices = SmallVec<[i64; 4]>;

/// Counts through the points of a box in row-major order.
pub struct Points {
    sizes: Indices,
    point: Indices,
    is_started: bool,
    is_done: bool,
}

impl Points {
    /// The points from zero up to `sizes`. With no dimensions there is one point.
    pub fn new(sizes: &[i64]) -> Self {
        let is_done = sizes.iter().any(|&size| size <= 0);
        Self { sizes: sizes.into(), point: smallvec![0; sizes.len()], is_started: false, is_done }
    }

    /// The next point.
    #[inline]
    pub fn advance(&mut self) -> Option<&[i64]> {
        if std::mem::replace(&mut self.is_started, true) && !self.is_done {
            self.is_done = self.point.iter_mut().zip(&self.sizes).rev().all(|(index, &size)| {
                *index = if *index + 1 == size { 0 } else { *index + 1 };
                *index == 0
            });
        }
        (!self.is_done).then_some(&self.point)
    }
}

/// How values of one type lie in memory, as LLVM lays them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    /// The type.
    pub ty: Type,
    /// The bytes from one element to the next.
    pub size: u64,
    /// The bits in a number or a lane; zero for a value that is neither, of which memory holds a handle.
    pub(super) width: u32,
    /// Whether it holds indices of fewer bits than the 64 in which values hold them.
    pub(super) is_narrow_index: bool,
}

impl Element {
    /// The layout that `ty` has in `body`, unless the interpreter can't keep it in memory.
    pub fn of(ty: Type, body: &Body) -> Run<Self> {
        let handle = |size| Some(Self { ty, size, width: 0, is_narrow_index: false });
        let element = match ty.kind() {
            TypeKind::MemRef(memref) => handle(24 + 16 * memref.shape.len() as u64),
            TypeKind::UnrankedMemRef { .. } => handle(16),
            TypeKind::Dialect(_) | TypeKind::Opaque(_) | TypeKind::Function(_) => handle(8),
            _ => {
                let is_index = ty.element_or_self().is_index();
                let width = body.index_width().filter(|_| is_index).or(ty.lane_width());
                // LLVM packs the lanes of a vector bit by bit.
                let width = width
                    .filter(|&width| width <= 64)
                    .filter(|width| !ty.is_vector() || (*width >= 8 && width.is_power_of_two()));
                width.zip(ty.byte_size_in(body)).map(|(width, size)| Self {
                    ty,
                    size,
                    width,
                    is_narrow_index: is_index && width < 64,
                })
            }
        };
        element.ok_or_else(|| FaultKind::Unsupported.because(format!("memory can't hold values of type '{ty}'")))
    }

    /// The number whose bytes in memory are `bits`.
    #[inline]
    pub(super) fn number(self, bits: u64) -> u64 {
        if self.is_narrow_index { sign_extend(bits, self.width) as u64 } else { truncate(bits, self.width) }
    }

    /// The bytes in a number, a lane or a handle, which is also the alignment that an element needs.
    #[inline]
    pub(super) fn lane_size(self) -> usize {
        if self.width == 0 { 8 } else { self.width.div_ceil(8).next_power_of_two() as usize }
    }

    /// Where each lane starts within an element. The rows of a vector are padded.
    pub(super) fn lane_offsets(self) -> impl Iterator<Item = usize> {
        let shape = self.ty.as_vector().map_or(&[][..], |vector| &vector.shape);
        let (row, lane) = (shape.last().map_or(1, |&row| row as usize), self.lane_size());
        let count = shape.iter().product::<i64>() as usize;
        (0..count).map(move |index| (index / row * row.next_power_of_two() + index % row) * lane)
    }
}

/// A memref: a strided view of an allocation.
#[derive(Clone, Debug)]
pub struct Buffer {
    /// The memory behind it.
    pub allocation: Rc<Allocation>,
    /// The byte of the allocation from which `offset` counts.
    pub base: i64,
    /// Where the first element lies, in elements.
    pub offset: i64,
    /// The size of each dimension.
    pub sizes: Indices,
    /// The step along each dimension, in elements.
    pub strides: Indices,
    /// What it holds.
    pub element: Element,
    /// Whether it was cut from a buffer that doesn't contain it. That is a fault only once it is accessed.
    pub is_stray: bool,
    /// Whether the program has promised not to write through it.
    pub is_read_only: bool,
    /// For an unranked memref, the descriptor on the stack that it points to.
    pub descriptor: Option<Rc<Allocation>>,
}

impl Buffer {
    /// The strides of `sizes` in row-major order with no gaps.
    fn dense_strides(sizes: &[i64]) -> Indices {
        let mut strides: Indices = smallvec![1; sizes.len()];
        (1..sizes.len()).rev().for_each(|at| strides[at - 1] = strides[at].wrapping_mul(sizes[at]));
        strides
    }

    /// A view with no gaps that starts at byte `base`.
    pub fn dense(allocation: Rc<Allocation>, base: i64, sizes: &[i64], element: Element) -> Self {
        let (sizes, strides) = (sizes.into(), Self::dense_strides(sizes));
        Self {
            allocation,
            base,
            offset: 0,
            sizes,
            strides,
            element,
            is_stray: false,
            is_read_only: false,
            descriptor: None,
        }
    }

    /// The number of elements.
    pub fn element_count(&self) -> u64 {
        self.sizes.iter().fold(1, |count: u64, &size| count.saturating_mul(size.max(0) as u64))
    }

    /// The address from which `offset` counts.
    pub fn base_address(&self) -> u64 {
        self.allocation.address().wrapping_add_signed(self.base)
    }

    /// The byte of the allocation at which the element at `indices` starts, whether or not there is one.
    #[inline]
    pub fn position(&self, indices: &[i64]) -> i64 {
        let steps = indices.iter().zip(&self.strides).map(|(index, &stride)| index.wrapping_mul(stride));
        self.byte_at(steps.fold(self.offset, i64::wrapping_add))
    }

    /// The byte of the allocation that lies `offset` elements after `base`.
    #[inline]
    pub(super) fn byte_at(&self, offset: i64) -> i64 {
        offset.wrapping_mul(self.element.size as i64).wrapping_add(self.base)
    }

    /// Like [`Buffer::position`], but the indices must be in range.
    #[inline]
    pub(super) fn locate(&self, indices: &[i64]) -> Run<i64> {
        if indices.iter().zip(&self.sizes).any(|(index, &size)| !(0..size).contains(index)) {
            let message = format!("index {indices:?} in a buffer of shape {:?}", self.sizes);
            return Err(FaultKind::OutOfBounds.because(message));
        }
        if self.is_stray {
            return Err(FaultKind::OutOfBounds.because("the view reaches outside the buffer that it was cut from"));
        }
        Ok(self.position(indices))
    }

    /// Fails unless the address of byte `position` is a multiple of `alignment`, a power of two.
    #[inline]
    pub fn check_alignment(&self, position: i64, alignment: u64) -> Run {
        let excess = self.allocation.address().wrapping_add_signed(position) & (alignment - 1);
        if excess == 0 {
            return Ok(());
        }
        let message =
            format!("the address is aligned to {} bytes, not to {alignment}", 1u64 << excess.trailing_zeros());
        Err(FaultKind::Misaligned.because(message).with_note(self.allocation.made, "allocated here"))
    }

    /// The bytes from the lowest element to the end of the highest, as a start and a length. It must have elements.
    pub(super) fn hull(&self) -> (i64, u64) {
        let (mut start, mut length, size) = (self.position(&[]), self.element.size, self.element.size as i64);
        for (&count, &stride) in self.sizes.iter().zip(&self.strides) {
            let reach = (count - 1).saturating_mul(stride).saturating_mul(size);
            start = start.saturating_add(reach.min(0));
            length = length.saturating_add(reach.unsigned_abs());
        }
        (start, length)
    }

    /// Fails if the program has promised not to write through it.
    #[inline]
    pub(super) fn check_writable(&self) -> Run {
        if self.is_read_only { Err(FaultKind::WriteToConstant.because("the buffer is read-only")) } else { Ok(()) }
    }

    /// Fails unless the program may access every element.
    pub(super) fn check_whole(&self, writes: bool) -> Run {
        if self.element_count() == 0 {
            return Ok(());
        }
        if writes {
            self.check_writable()?;
        }
        let (start, length) = self.hull();
        self.allocation.check(start, length, writes)?;
        self.check_alignment(self.locate(&[])?, self.element.lane_size() as u64)
    }

    /// How many of the last dimensions together lie in one run of bytes.
    pub(super) fn dense_rank(&self) -> usize {
        let mut expected = 1;
        let dense = self.sizes.iter().zip(&self.strides).rev().take_while(|&(&size, &stride)| {
            let fits = size == 1 || stride == expected;
            expected = expected.wrapping_mul(size);
            fits
        });
        dense.count()
    }

    /// Points for the other dimensions, and the bytes in each run, if the last `dense_rank` dimensions make a run.
    pub(super) fn runs(&self, dense_rank: usize) -> (Points, usize) {
        let (outer, inner) = self.sizes.split_at(self.sizes.len() - dense_rank);
        if self.element_count() == 0 {
            return (Points::new(&[0]), 0);
        }
        (Points::new(outer), inner.iter().product::<i64>() as usize * self.element.size as usize)
    }

    /// Whether the two have the same bytes at the same indices.
    pub(super) fn is_same_view(&self, other: &Self) -> bool {
        let same_step = |at: usize| self.sizes[at] == 1 || self.strides[at] == other.strides[at];
        Rc::ptr_eq(&self.allocation, &other.allocation)
            && (self.position(&[]), self.element.size) == (other.position(&[]), other.element.size)
            && self.sizes == other.sizes
            && (0..self.sizes.len()).all(same_step)
    }

    /// Fails if the buffer differs from what the memref type `ty` says of it.
    pub fn check_type(&self, ty: Type) -> Run {
        let Some(memref) = ty.as_memref() else { return Ok(()) };
        let agrees = |stated: i64, actual: i64| stated == DYNAMIC || stated == actual;
        let has_shape = memref.shape.len() == self.sizes.len()
            && memref.shape.iter().zip(&self.sizes).all(|(&stated, &size)| agrees(stated, size));
        let has_layout = || match memref.presumed_strides_and_offset() {
            _ if self.element_count() == 0 => true,
            _ if memref.layout.is_none() => self.offset == 0 && self.dense_rank() == self.sizes.len(),
            Some((strides, offset)) => {
                agrees(offset, self.offset)
                    && (0..strides.len()).all(|at| self.sizes[at] == 1 || agrees(strides[at], self.strides[at]))
            }
            None => false,
        };
        if has_shape && has_layout() {
            return Ok(());
        }
        let Self { sizes, strides, offset, .. } = self;
        let message = format!("a buffer of shape {sizes:?}, strides {strides:?} and offset {offset} is no '{ty}'");
        Err(FaultKind::Undefined.because(message))
    }

    /// The same elements in the same row-major order, in the shape `sizes`.
    pub fn reshaped(&self, sizes: &[i64]) -> Run<Self> {
        let mut view = Self { sizes: sizes.into(), strides: Self::dense_strides(sizes), ..self.clone() };
        let fail = |why| FaultKind::Undefined.because(format!("shape {:?} can't become {sizes:?}: {why}", self.sizes));
        if view.element_count() != self.element_count() || sizes.iter().any(|&size| size < 0) {
            return Err(fail("the number of elements differs"));
        }
        if self.element_count() == 0 {
            return Ok(view);
        }
        // From the inside out, each new dimension takes a factor from a run of evenly spaced elements.
        let mut old = self.sizes.iter().zip(&self.strides).rev().filter(|(size, _)| **size != 1);
        let (mut left, mut step) = (1i64, 1i64);
        for (slot, &size) in view.strides.iter_mut().zip(sizes).rev() {
            while left % size != 0 {
                let (&count, &stride) = old.next().ok_or_else(|| fail("it is too large"))?;
                if left == 1 {
                    step = stride;
                } else if stride != step.wrapping_mul(left) {
                    return Err(fail("the dimensions that merge are not contiguous"));
                }
                left = left.saturating_mul(count);
            }
            *slot = step;
            (left, step) = (left / size, step.wrapping_mul(size));
        }
        Ok(view)
    }
}

/// Where the elements of a new buffer lie.
pub(super) struct Layout {
    sizes: Indices,
    strides: Indices,
    offset: i64,
    pub element: Element,
    pub bytes: u64,
}

impl Layout {
    /// The tightest layout that the memref type `ty` allows for `sizes`.
    pub fn new(ty: Type, sizes: &[i64], body: &Body) -> Run<Self> {
        let unsupported = || FaultKind::Unsupported.because(format!("'{ty}' has no layout with forward strides"));
        let (mut strides, offset) =
            ty.as_memref().and_then(|ty| ty.presumed_strides_and_offset()).ok_or_else(unsupported)?;
        let (element, offset) = (Element::of(ty.element_or_self(), body)?, if offset == DYNAMIC { 0 } else { offset });
        if sizes.iter().any(|&size| size < 0) {
            return Err(FaultKind::Undefined.because(format!("a buffer can't have the shape {sizes:?}")));
        }
        let reach = |size: i64, stride: i64| (size.max(1) - 1).saturating_mul(stride);
        let stated = sizes.iter().zip(&strides).filter(|(_, stride)| **stride != DYNAMIC);
        let mut span = stated.fold(1i64, |span, (&size, &stride)| span.saturating_add(reach(size, stride)));
        for (stride, &size) in strides.iter_mut().zip(sizes).rev().filter(|(stride, _)| **stride == DYNAMIC) {
            *stride = span;
            span = span.saturating_add(reach(size, span));
        }
        if offset < 0 || strides.iter().any(|&stride| stride < 0) {
            return Err(unsupported());
        }
        let count = if sizes.contains(&0) { 0 } else { span.saturating_add(offset) as u64 };
        Ok(Self { sizes: sizes.into(), strides, offset, element, bytes: count.saturating_mul(element.size) })
    }

    pub fn place(self, allocation: Rc<Allocation>, base: i64) -> Buffer {
        let Self { sizes, strides, offset, element, .. } = self;
        Buffer {
            allocation,
            base,
            offset,
            sizes,
            strides,
            element,
            is_stray: false,
            is_read_only: false,
            descriptor: None,
        }
    }
}

impl Machine<'_> {
    /// Makes an uninitialised buffer of the memref type `ty`, which has the shape `sizes`.
    pub fn allocate(&mut self, storage: Storage, ty: Type, sizes: &[i64], alignment: Option<i64>) -> Run<Buffer> {
        let layout = Layout::new(ty, sizes, &self.module.body)?;
        // `malloc` aligns well enough for a number, and for nothing else.
        let natural = (storage != Storage::Heap || !layout.element.ty.is_scalar()).then_some(layout.element.size);
        let alignment = alignment.map(|alignment| alignment as u64).or(natural);
        let allocation = self.allocate_in(ty.memory_space(), storage, layout.bytes, alignment)?;
        Ok(layout.place(allocation, 0))
    }

    /// The sizes of `shape`, with the values `dynamic` in place of those that it leaves open.
    pub fn sizes(&self, shape: &[i64], dynamic: Values<'_>) -> Run<Indices> {
        let mut dynamic = self.indices(dynamic)?.into_iter();
        Ok(shape.iter().map(|&size| if size == DYNAMIC { dynamic.next().unwrap_or(size) } else { size }).collect())
    }
}
