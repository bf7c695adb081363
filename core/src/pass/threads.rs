//! When to spread work over threads.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::ir::Body;

static DISABLED: AtomicBool = AtomicBool::new(false);

/// Starting the thread pool takes about as long as handling this many ops.
const OPS_WORTH_THREADS: usize = 4000;

/// Keeps all further work of this process on the calling thread. Results are the same either way.
pub fn disable_threads() {
    DISABLED.store(true, Ordering::Relaxed);
}

/// Whether working on `bodies` side by side is allowed and likely to pay.
pub fn worth_threads<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> bool {
    let (total, largest) =
        bodies.into_iter().map(Body::op_capacity).fold((0, 0), |(total, largest), ops| (total + ops, ops.max(largest)));
    total - largest >= OPS_WORTH_THREADS && !DISABLED.load(Ordering::Relaxed)
}
