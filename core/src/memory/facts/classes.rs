//! Joins the buffers that may share memory into classes.

use rustc_hash::FxHashMap;

use super::arguments::is_separate;
use super::{Buffer, Class, LiveIntervals, SHARED};
use crate::ir::{Body, Ident};
use crate::memory::{Escape, Origin, Position, Slots};

/// Gives each buffer its class. `threaded` are the ops that start threads, and `waits` those that may wait for one.
pub(super) fn form_classes(live: &mut LiveIntervals, function: &Body, threaded: &[Slots], waits: &[Position]) {
    let since = synchronized_since(threaded, waits, live.timeline.end());
    for buffer in live.buffers.iter_mut().filter(|buffer| buffer.allocation.is_some()) {
        buffer.shared_by_threads = live.flow.behaviours.may_share_among_threads(function.value(buffer.root));
    }
    // Where threads have a buffer in common, the op that waits stands for all that the others do to it.
    let is_outside_threads = |buffer: &Buffer| {
        let birth = buffer.allocation.map_or(0, |op| live.timeline.slots(op).read);
        !since.is_empty() && !buffer.constant && buffer.accesses.iter().any(|it| since[it.position as usize] > birth)
    };

    // Buffer `i` is node `i + 1`, and node 0 is all shared memory.
    let (mut edges, mut globals) = (Vec::new(), FxHashMap::<Ident, usize>::default());
    for (node, buffer) in (1..).zip(&live.buffers) {
        edges.extend((is_shared(buffer, function) || is_outside_threads(buffer)).then_some((SHARED, node)));
        if let Some(Origin::Global(name)) = buffer.origin {
            edges.push((*globals.entry(name).or_insert(node), node));
        }
        for &target in buffer.values().flat_map(|value| live.flow.targets(value)) {
            // A value that flows back into itself stands for its earlier instances.
            let other = live.buffer_of(target).filter(|other| other.index != buffer.index || other.root == target);
            edges.extend(other.map(|other| (node, other.index + 1)));
        }
    }
    let mut parents: Vec<usize> = (0..=live.buffers.len()).collect();
    for (left, right) in edges {
        for node in [left, right].into_iter().filter(|&node| node != SHARED) {
            live.buffers[node - 1].exclusive = false;
        }
        let (left, right) = (leader(&mut parents, left), leader(&mut parents, right));
        parents[left.max(right)] = left.min(right);
    }
    live.classes.resize_with(parents.len(), Class::default);
    live.buffers.iter_mut().for_each(|buffer| buffer.class = leader(&mut parents, buffer.index + 1));
}

/// Finds the representative of `node` in a union-find forest.
fn leader(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

/// Whether memory that the function doesn't name may be `buffer`'s too.
fn is_shared(buffer: &Buffer, function: &Body) -> bool {
    buffer.escape == Escape::Captured
        || buffer.shared_by_threads
        || match buffer.origin {
            Some(Origin::Argument(at)) => !is_separate(function.root(), at),
            Some(Origin::Global(_)) => !buffer.constant,
            Some(Origin::Unknown) => true,
            Some(Origin::Allocation(_) | Origin::Call) | None => false,
        }
}

/// For each position, where the innermost op around it starts whose threads may wait for each other, or else 0.
/// Empty if there is no such op.
fn synchronized_since(threaded: &[Slots], waits: &[Position], end: Position) -> Vec<Position> {
    let holds_wait = |slots: &Slots| {
        waits.get(waits.partition_point(|&each| each <= slots.read)).is_some_and(|&next| slots.contains(next))
    };
    let mut ops = threaded.iter().copied().filter(holds_wait).peekable();
    let end = if ops.peek().is_some() { end } else { 0 };
    let mut open: Vec<Slots> = Vec::new();
    let innermost = |position| {
        while open.pop_if(|slots| slots.write < position).is_some() {}
        open.extend(ops.next_if(|slots| slots.read == position));
        open.last().map_or(0, |slots| slots.read)
    };
    (0..end).map(innermost).collect()
}
