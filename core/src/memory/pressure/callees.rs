//! How much memory a call takes.

use rustc_hash::FxHashMap;

use super::{Amounts, Duration, MemorySpace, Owner, Unbounded, Usage};
use crate::ir::{Body, Ident, map_bodies};
use crate::memory::{CallGraph, LiveIntervals, Summaries};

/// What one call of a function takes.
#[derive(Clone, Debug, Default)]
pub(super) struct CallUsage {
    /// The most on the heap at once, results and leaks included.
    pub heap: Amounts,
    pub leaked: Amounts,
    /// All the stack buffers, those of its callees included.
    pub stack: Amounts,
    /// See [`Usage::returned`].
    pub returned: Vec<(usize, MemorySpace, u64)>,
    /// Why the call has no bound, in each memory space where it has none.
    pub unbounded: Vec<(MemorySpace, Unbounded)>,
}

impl CallUsage {
    fn new(usage: &Usage) -> Self {
        let mut call = Self::default();
        // A result is one of the buffers that may be returned there.
        for &(result, space, bytes) in &usage.returned {
            match call.returned.iter_mut().rfind(|known| (known.0, known.1) == (result, space)) {
                Some(known) => known.2 = known.2.max(bytes),
                None => call.returned.push((result, space, bytes)),
            }
        }
        for space in usage.spaces() {
            let is_on_heap = |duration| matches!(duration, Duration::Temporary | Duration::Leaked);
            call.heap.add(space, usage.pressure(|it| it.space == space && is_on_heap(it.duration)).peak().bytes);
            let is_unbounded = usage.claims.iter().any(|it| it.space == space && it.unbounded.is_some());
            call.unbounded.extend(is_unbounded.then_some((space, Unbounded::InCallee)));
        }
        for claim in &usage.claims {
            match claim.duration {
                Duration::Leaked => call.leaked.add(claim.space, claim.bytes),
                Duration::Frame => call.stack.add(claim.space, claim.bytes),
                Duration::Temporary | Duration::Static => {}
            }
        }
        call
    }

    /// The memory spaces in which the call takes anything.
    fn spaces(&self) -> impl Iterator<Item = MemorySpace> {
        let bounded = self.heap.iter().chain(self.stack.iter()).map(|(space, _)| space);
        bounded.chain(self.unbounded.iter().map(|&(space, _)| space))
    }
}

/// The functions of a module that have been weighed so far.
#[derive(Debug, Default)]
pub(in crate::memory) struct CallUsages {
    functions: FxHashMap<Ident, CallUsage>,
    /// The stack buffers of all of them, each once. No function reaches more, by however many ways.
    pub(super) frames: Amounts,
}

impl CallUsages {
    pub(super) fn of(&self, callee: Ident) -> Option<&CallUsage> {
        self.functions.get(&callee)
    }
}

impl Summaries {
    /// Summarises `module`, and finds the peaks of all its functions.
    pub fn weighed(module: &Body, graph: &CallGraph) -> Self {
        let mut summaries = Self::of_module(module, graph);
        for layer in graph.layers() {
            let bodies =
                layer.iter().copied().flatten().filter_map(|&node| module.op(graph.functions[node]).nested_body());
            summaries.weigh_callees(graph, &layer, &bodies.collect::<Vec<_>>());
        }
        summaries
    }

    /// Works out what a call takes of each function in `layer`, the next of the [layers](CallGraph::layers) of `graph`,
    /// which have these `bodies`. From the first call on, every usage counts the callees.
    pub(crate) fn weigh_callees(&mut self, graph: &CallGraph, layer: &[&[usize]], bodies: &[&Body]) {
        let called = layer.iter().copied().flatten().zip(bodies).filter(|(node, _)| !graph.callers[**node].is_empty());
        let functions: Vec<_> =
            called.filter_map(|(&node, &body)| Some((node, body.root().symbol_name()?, body))).collect();
        // Functions that call each other first count those calls as free, which is right if all else is too.
        let usages = self.usages.get_or_insert_default();
        usages.functions.extend(functions.iter().map(|&(_, name, _)| (name, CallUsage::default())));
        let weigh = |(node, name, body): (usize, Ident, &Body)| {
            let live = LiveIntervals::alone(body, self);
            let is_own = |owner| owner != Owner::CalleeFrames;
            let frames = live.usage().claims.iter().filter(|it| it.duration == Duration::Frame && is_own(it.owner));
            (node, (name, CallUsage::new(live.usage()), frames.map(|it| (it.space, it.bytes)).collect::<Vec<_>>()))
        };
        let mut weighed: FxHashMap<_, _> = map_bodies(functions, |it| it.2, weigh).into_iter().collect();

        let usages = self.usages.get_or_insert_default();
        for members in layer {
            let recursive = members.iter().filter(|&&node| graph.recursive[node]).filter_map(|node| weighed.get(node));
            let spaces: indexmap::IndexSet<_> = recursive.flat_map(|(_, usage, _)| usage.spaces()).collect();
            for (name, mut usage, frames) in members.iter().filter_map(|node| weighed.remove(node)) {
                usage.unbounded.splice(..0, spaces.iter().map(|&space| (space, Unbounded::Recursion)));
                frames.into_iter().for_each(|(space, bytes)| usages.frames.add(space, bytes));
                usages.functions.insert(name, usage);
            }
        }
    }
}
