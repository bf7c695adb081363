//! When to spread work over threads.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::mpsc;

use rayon::prelude::*;

use crate::ir::Body;

// Work that may not use other threads never gets to one, so its own thread is the only one that must know.
thread_local!(static DISABLED: Cell<bool> = const { Cell::new(false) });

/// Starting the thread pool takes about as long as handling this many ops.
const OPS_WORTH_THREADS: usize = 4000;

/// How many results of [`map_in_turn`] may wait for each thread, which bounds the memory that they take.
const RESULTS_AHEAD_PER_THREAD: usize = 4;

/// Keeps all further work of the calling thread on that thread. Results are the same either way.
pub fn disable_threads() {
    DISABLED.set(true);
}

/// Undoes [`disable_threads`].
pub fn enable_threads() {
    DISABLED.set(false);
}

/// Whether the calling thread may hand work to others.
pub fn threads_allowed() -> bool {
    !DISABLED.get()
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
        items.into_par_iter().inspect(|item| body_of(item).prefetch()).map(work).collect()
    } else {
        items.into_iter().map(work).collect()
    }
}

/// Has other threads apply `work` to each item, while this one hands the results to `take`, in order.
pub(crate) fn map_in_turn<T: Sync, R: Send, E>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    // If the pool's own threads waited for results, none might be left to make them.
    if rayon::current_thread_index().is_some() {
        return items.par_iter().map(&work).collect::<Vec<_>>().into_iter().try_for_each(take);
    }
    rayon::in_place_scope_fifo(|scope| {
        let mut started = items.iter().map(|item| {
            let ((sender, receiver), work) = (mpsc::sync_channel(1), &work);
            scope.spawn_fifo(move |_| _ = sender.send(work(item)));
            receiver
        });
        let mut pending: VecDeque<_> =
            started.by_ref().take(RESULTS_AHEAD_PER_THREAD * rayon::current_num_threads()).collect();
        // No result comes of work that panicked. The scope passes that panic on.
        while let Some(Ok(result)) = pending.pop_front().map(|receiver| receiver.recv()) {
            pending.extend(started.next());
            take(result)?;
        }
        Ok(())
    })
}
