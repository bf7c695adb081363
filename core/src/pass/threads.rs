//! When to spread work over threads.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use crate::ir::Body;

static DISABLED: AtomicBool = AtomicBool::new(false);

/// Starting the thread pool takes about as long as handling this many ops.
const OPS_WORTH_THREADS: usize = 4000;

/// Keeps all further work of this process on the calling thread. Results are the same either way.
pub fn disable_threads() {
    DISABLED.store(true, Ordering::Relaxed);
}

/// Whether [`disable_threads`] has not been called.
pub fn threads_allowed() -> bool {
    !DISABLED.load(Ordering::Relaxed)
}

/// Whether working on `bodies` side by side is allowed and likely to pay.
pub fn worth_threads<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> bool {
    let (total, largest) =
        bodies.into_iter().map(Body::op_capacity).fold((0, 0), |(total, largest), ops| (total + ops, ops.max(largest)));
    total - largest >= OPS_WORTH_THREADS && threads_allowed()
}

/// Applies `work` to each item, on several threads if the items' bodies are worth it, and keeps their order.
pub fn map_bodies<T: Send, R: Send>(
    items: Vec<T>,
    body_of: fn(&T) -> &Body,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    if worth_threads(items.iter().map(body_of)) {
        items.into_par_iter().map(work).collect()
    } else {
        items.into_iter().map(work).collect()
    }
}
