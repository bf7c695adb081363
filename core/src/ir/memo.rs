//! A place for an answer about an op that is asked for often and takes long to find.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

/// A handle of what follows from an op's properties, attributes and operand types. A change to any of those clears it.
#[derive(Default)]
pub(crate) struct Memo(AtomicU32);

impl Memo {
    /// The handle, which `find` gives if there is none.
    #[inline]
    pub fn get_or_find(&self, find: impl FnOnce() -> Option<NonZeroU32>) -> Option<NonZeroU32> {
        NonZeroU32::new(self.0.load(Ordering::Acquire))
            .or_else(|| find().inspect(|handle| self.0.store(handle.get(), Ordering::Release)))
    }
}

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self(AtomicU32::new(self.0.load(Ordering::Acquire)))
    }
}
