//! Process-wide tables that give each distinct value one 4-byte handle.
//!
//! Values are never removed or moved, so reading one takes no lock. Only insertion locks, and only one shard.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 16;
const RECENT: usize = 1024;

/// A handle beside its hash, so that growing a shard never hashes a large value again.
type Slot = (u32, NonZeroU32);

pub(super) struct Interner<T> {
    values: boxcar::Vec<T>,
    shards: [Mutex<HashTable<Slot>>; SHARDS],
    /// Slots that were found lately, each packed into one word. They spare the values in common use the lock.
    recent: [AtomicU64; RECENT],
}

impl<T> Interner<T> {
    pub(super) const fn new() -> Self {
        Self {
            values: boxcar::Vec::new(),
            shards: [const { Mutex::new(HashTable::new()) }; SHARDS],
            recent: [const { AtomicU64::new(0) }; RECENT],
        }
    }

    #[inline]
    pub(super) fn get(&self, handle: NonZeroU32) -> &T {
        self.at(handle.get() as usize - 1)
    }

    /// The value that was inserted in place `index`.
    #[inline]
    pub(super) fn at(&self, index: usize) -> &T {
        &self.values[index]
    }

    /// The handle of the value that `matches` the key, which `make` builds if there is none.
    pub(super) fn intern<K: Hash>(
        &self,
        key: K,
        matches: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> NonZeroU32 {
        let full = FxBuildHasher.hash_one(&key);
        let hash = (full ^ (full >> 32)) as u32;
        let recent = &self.recent[hash as usize % RECENT];
        let packed = recent.load(Ordering::Acquire);
        if let Some(handle) = NonZeroU32::new(packed as u32)
            && (packed >> 32) as u32 == hash
            && matches(self.get(handle), &key)
        {
            return handle;
        }
        let spread = |hash: u32| u64::from(hash / SHARDS as u32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut shard = self.shards[hash as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(slot) = shard.find(spread(hash), |slot| slot.0 == hash && matches(self.get(slot.1), &key)) {
            recent.store(u64::from(hash) << 32 | u64::from(slot.1.get()), Ordering::Release);
            return slot.1;
        }
        let count = self.values.push(make(key)) + 1;
        let handle = u32::try_from(count).ok().and_then(NonZeroU32::new).expect("handles fit in 32 bits");
        shard.insert_unique(spread(hash), (hash, handle), |slot| spread(slot.0));
        handle
    }
}

/// The handle that the value inserted in place `index` gets.
pub(super) const fn handle_at(index: u32) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add(index)
}

/// Runs one step of a recursion whose depth the input decides, on a new stack segment if this one is nearly full.
#[inline]
pub fn with_stack<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(128 * 1024, 2 * 1024 * 1024, step)
}
