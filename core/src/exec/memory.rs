//! Allocations, their lives, and the count of bytes in use.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use super::stack::Stack;
use super::usage::{Usage, Use};
use super::value::{NEVER_WRITTEN, Taint};
use super::{FaultKind, Machine, Run};
use crate::ir::{Attr, Location};

/// The alignment of what `malloc` gives.
const HEAP_ALIGNMENT: u64 = 16;

/// What the interpreter's own record of an allocation counts against the memory limit.
const RECORD_BYTES: u64 = 128;

/// Where an allocation lies, which decides how long it lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// Until it is freed. It counts towards the peak.
    Heap,
    /// Until control leaves the region of the nearest stack scope.
    Stack,
    /// The caller's, for an argument of the entry function.
    Argument,
    /// A global that may be written.
    Global,
    /// A global that may not.
    Constant,
    /// Until the stack is given back: the descriptor of an unranked memref.
    Descriptor,
    /// For as long as a tensor, or a view of it, lies there.
    Tensor,
}

/// The bytes of an allocation, and for each whether it is defined.
#[derive(Default)]
pub(super) struct Bytes {
    pub data: Vec<u8>,
    pub taints: Vec<Taint>,
}

/// A run of bytes that overlaps no other.
pub struct Allocation {
    /// Allocations are numbered in the order in which they are made.
    pub(super) serial: u64,
    pub(super) storage: Storage,
    pub(super) size: u64,
    /// What it counts towards the peak.
    pub(super) charge: u64,
    pub(super) made: Location,
    /// The position of its memory space in the [`Usage`].
    pub(super) space: usize,
    /// The device whose memory it is.
    pub(super) device: Option<usize>,
    /// Whether the host reaches it too, though it is a device's.
    pub(super) is_managed: Cell<bool>,
    /// How many threads that have it in common have yet to free it.
    pub(super) sharers: Cell<u64>,
    pub(super) freed: Cell<Option<Location>>,
    address: u64,
    bytes: RefCell<Bytes>,
}

impl fmt::Debug for Allocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} allocation #{} of {} bytes", self.storage, self.serial, self.size)
    }
}

impl Allocation {
    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The address of its first byte, which has the alignment that was asked for and no more.
    pub fn address(&self) -> u64 {
        self.address
    }

    pub(super) fn bytes(&self) -> Ref<'_, Bytes> {
        self.bytes.borrow()
    }

    pub(super) fn bytes_mut(&self) -> RefMut<'_, Bytes> {
        self.bytes.borrow_mut()
    }

    /// Fails if its life has ended.
    #[inline]
    pub fn check_live(&self) -> Run {
        let Some(freed) = self.freed.get() else { return Ok(()) };
        let (what, ending) = match self.storage {
            Storage::Stack => ("the buffer's stack scope has ended", "its scope ended here"),
            Storage::Descriptor => ("the stack no longer holds the unranked memref's descriptor", "given back here"),
            _ => ("the buffer has been freed", "freed here"),
        };
        Err(FaultKind::UseAfterFree.because(what).with_note(freed, ending).with_note(self.made, "allocated here"))
    }

    /// The positions of `length` bytes from `start`, if the program may access them.
    #[inline]
    pub(super) fn check(&self, start: i64, length: u64, writes: bool) -> Run<Range<usize>> {
        self.check_live()?;
        if start < 0 || (start as u64).saturating_add(length) > self.size {
            let (end, size) = (i128::from(start) + i128::from(length), self.size);
            let message = format!("bytes {start} to {end} of an allocation of {size} bytes");
            return Err(FaultKind::OutOfBounds.because(message).with_note(self.made, "allocated here"));
        }
        if writes && self.storage == Storage::Constant {
            let fault = FaultKind::WriteToConstant.because("the buffer is a constant global");
            return Err(fault.with_note(self.made, "defined here"));
        }
        Ok(start as usize..(start as u64 + length) as usize)
    }
}

/// The allocations that are alive.
#[derive(Default)]
pub(super) struct Memory {
    pub heap: BTreeMap<u64, Rc<Allocation>>,
    pub stack: Stack,
    pub usage: Usage,
    /// The memory of tensors, some of which nothing may refer to any more.
    tensors: Vec<Rc<Allocation>>,
    /// How many allocations have been made, in any storage.
    pub made: u64,
    pub heap_allocations: u64,
    /// What counts against the limit.
    reserved: u64,
    next_address: u64,
}

impl Machine<'_> {
    /// Counts `bytes` against the memory limit.
    pub(super) fn reserve(&mut self, bytes: u64) -> Run {
        let (total, limit) = (self.memory.reserved.saturating_add(bytes), self.options.max_memory);
        if total > limit {
            return Err(FaultKind::MemoryLimit.because(format!("the run needs more than {limit} bytes")));
        }
        self.memory.reserved = total;
        Ok(())
    }

    pub(super) fn release(&mut self, bytes: u64) {
        self.memory.reserved -= bytes;
    }

    /// Makes `size` uninitialised bytes. On the heap, an `alignment` adds itself to what they count towards the
    /// peak, since that is how MLIR gets aligned memory from `malloc`.
    pub fn allocate_bytes(&mut self, storage: Storage, size: u64, alignment: Option<u64>) -> Run<Rc<Allocation>> {
        self.allocate_in(None, storage, size, alignment)
    }

    /// Like [`Machine::allocate_bytes`], in the memory space `space`.
    pub(super) fn allocate_in(
        &mut self,
        space: Option<Attr>,
        storage: Storage,
        size: u64,
        alignment: Option<u64>,
    ) -> Run<Rc<Allocation>> {
        if storage == Storage::Tensor {
            self.drop_unused_tensors()?;
        }
        let charge = size.saturating_add(alignment.unwrap_or(0));
        self.reserve(size.saturating_add(RECORD_BYTES))?;
        self.spend(size / 256)?;
        let least = if storage == Storage::Heap { HEAP_ALIGNMENT } else { 1 };
        let alignment = alignment.unwrap_or(1).clamp(least, 1 << 32).next_power_of_two();
        let memory = &mut self.memory;
        let address = (memory.next_address | (2 * alignment - 1)).wrapping_add(1 + alignment);
        memory.next_address = address.wrapping_add(size);
        memory.made += 1;
        let bytes = RefCell::new(Bytes { data: vec![0; size as usize], taints: vec![NEVER_WRITTEN; size as usize] });
        let (serial, made, freed) = (memory.made, self.location, Cell::new(None));
        let (space, device, sharers) = (memory.usage.space(space), self.device, Cell::new(0));
        // A global or a constant is made on first use, which may be in a kernel.
        let (device, is_managed) =
            (device.filter(|_| matches!(storage, Storage::Heap | Storage::Stack)), Cell::new(false));
        let allocation = Rc::new(Allocation {
            serial,
            storage,
            size,
            charge,
            made,
            space,
            device,
            is_managed,
            sharers,
            freed,
            address,
            bytes,
        });
        match storage {
            Storage::Heap => {
                memory.heap.insert(serial, allocation.clone());
                memory.heap_allocations += 1;
                memory.usage.add(space, Use::Heap, charge);
            }
            Storage::Stack | Storage::Descriptor => self.push(&allocation)?,
            Storage::Tensor => memory.tensors.push(allocation.clone()),
            _ => {}
        }
        Ok(allocation)
    }

    /// Gives an allocation back to the heap.
    pub fn free(&mut self, allocation: &Allocation) -> Run {
        let made = allocation.made;
        let invalid = |what| Err(FaultKind::InvalidFree.because(what).with_note(made, "it comes from here"));
        match (allocation.storage, allocation.freed.get()) {
            (Storage::Heap, None) => {}
            (Storage::Heap, Some(freed)) => {
                let fault = FaultKind::DoubleFree.because("the buffer has been freed already");
                return Err(fault.with_note(freed, "freed here").with_note(made, "allocated here"));
            }
            (Storage::Stack | Storage::Descriptor, _) => return invalid("the buffer is on the stack"),
            (Storage::Tensor, _) => return invalid("the buffer belongs to a tensor"),
            (Storage::Argument, _) => return invalid("the buffer belongs to the caller"),
            (Storage::Global | Storage::Constant, _) => return invalid("the buffer is a global"),
        }
        self.memory.usage.remove(allocation.space, Use::Heap, allocation.charge);
        match allocation.sharers.replace(allocation.sharers.get().saturating_sub(1)) {
            0 => self.note_access(allocation, 0..allocation.size as usize, true)?,
            1 => {}
            _ => return Ok(()),
        }
        self.memory.heap.remove(&allocation.serial);
        self.end_life(allocation, self.location);
        Ok(())
    }

    fn drop_unused_tensors(&mut self) -> Run {
        self.spend(self.memory.tensors.len() as u64 / 16)?;
        let unused = self.memory.tensors.extract_if(.., |allocation| Rc::strong_count(allocation) == 1);
        self.memory.reserved -= unused.map(|allocation| allocation.size + RECORD_BYTES).sum::<u64>();
        Ok(())
    }

    pub(super) fn end_life(&mut self, allocation: &Allocation, location: Location) {
        allocation.freed.set(Some(location));
        allocation.bytes.take();
        self.release(allocation.size + RECORD_BYTES);
    }
}
