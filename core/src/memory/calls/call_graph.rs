//! Which of a module's functions call which.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::ir::{Body, Ident, OpId, OpRef, Step, map_bodies};

/// The functions that have a body and stand directly in a module, each known by its position in written order.
pub struct CallGraph {
    /// The op of each.
    pub functions: Vec<OpId>,
    /// The functions that each calls by name, once for each call.
    pub callees: Vec<Vec<usize>>,
    /// The functions that call each by name, once for each call.
    pub callers: Vec<Vec<usize>>,
    /// All, each after those that it calls, unless they call it too.
    pub bottom_up: Vec<usize>,
    /// Whether each may call itself, directly or through others.
    pub recursive: Vec<bool>,
    /// Whether each is a kernel or a coroutine, or is called from a region that may run side by side with others.
    pub called_concurrently: Vec<bool>,
    /// The kernels that they launch, once for each launch.
    pub(super) launched: Vec<[Ident; 2]>,
    /// The same as `bottom_up`, cut into the groups of functions that call each other.
    components: Vec<Range<usize>>,
    by_name: FxHashMap<Ident, usize>,
}

/// What the body of one function adds to the graph.
#[derive(Default)]
struct Found {
    /// The callee of each call, and whether the call may run side by side with others.
    calls: Vec<(usize, bool)>,
    launched: Vec<[Ident; 2]>,
    /// Whether it is a coroutine, so that one call may still run during the next.
    suspends: bool,
}

impl CallGraph {
    /// The graph of `module`, in linear time.
    pub fn new(module: &Body) -> Self {
        let symbols = module.root().regions().flat_map(|region| region.ops());
        let ops: Vec<_> = symbols.filter(|op| op.is_defined_function()).collect();
        let mut graph = Self {
            functions: ops.iter().map(|op| op.id()).collect(),
            callees: Vec::new(),
            callers: vec![Vec::new(); ops.len()],
            bottom_up: Vec::new(),
            recursive: vec![false; ops.len()],
            called_concurrently: ops
                .iter()
                .map(|&op| [module.root(), op].iter().any(|it| it.runs_on_many_threads()))
                .collect(),
            launched: Vec::new(),
            components: Vec::new(),
            by_name: ops.iter().enumerate().filter_map(|(index, op)| Some((op.symbol_name()?, index))).collect(),
        };
        let bodies = ops.iter().filter_map(|op| op.nested_body()).collect();
        for (caller, found) in map_bodies(bodies, |body| body, |body| graph.calls_in(body)).into_iter().enumerate() {
            for &(callee, is_concurrent) in &found.calls {
                graph.callers[callee].push(caller);
                graph.called_concurrently[callee] |= is_concurrent;
            }
            graph.callees.push(found.calls.into_iter().map(|(callee, _)| callee).collect());
            graph.launched.extend(found.launched);
            graph.called_concurrently[caller] |= found.suspends;
        }
        graph.find_cycles();
        graph
    }

    fn calls_in(&self, function: &Body) -> Found {
        let (mut found, mut concurrent) = (Found::default(), None);
        for step in function.root().steps().take_while(|_| function.may_involve_symbols()) {
            match step {
                Step::Enter(op) => {
                    found.calls.extend(self.callee(op).map(|callee| (callee, concurrent.is_some())));
                    found.launched.extend(op.launched_kernel());
                    found.suspends |= op.hazards().suspends;
                    concurrent = concurrent.or_else(|| op.is_concurrent().then_some(op));
                }
                Step::Leave(op) => concurrent = concurrent.filter(|&outermost| outermost != op),
            }
        }
        found
    }

    /// The groups of functions that call each other, in layers. Each group calls only itself and earlier layers.
    pub fn layers(&self) -> Vec<Vec<&[usize]>> {
        let (mut layers, mut heights) = (Vec::<Vec<_>>::new(), vec![0; self.functions.len()]);
        for members in self.components.iter().map(|range| &self.bottom_up[range.clone()]) {
            let below = members.iter().flat_map(|&member| &self.callees[member]);
            let height = below.map(|&callee| heights[callee]).max().unwrap_or(0);
            members.iter().for_each(|&member| heights[member] = height + 1);
            layers.resize(layers.len().max(height + 1), Vec::new());
            layers[height].push(members);
        }
        layers
    }

    /// `starts` and all that they call, directly or through others.
    pub fn reached_from(&self, starts: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let (mut seen, mut reached) = (vec![false; self.functions.len()], Vec::new());
        starts.into_iter().for_each(|start| post_order(start, &self.callees, &mut seen, &mut reached));
        reached
    }

    /// The function that `op`, which is in one of them, calls.
    pub fn callee(&self, op: OpRef<'_>) -> Option<usize> {
        self.by_name.get(&op.call()?.callee?).copied()
    }

    /// Kosaraju's algorithm, which meets the strongly connected components callees first.
    fn find_cycles(&mut self) {
        let count = self.functions.len();
        let (mut seen, mut finished) = (vec![false; count], Vec::new());
        (0..count).rev().for_each(|start| post_order(start, &self.callers, &mut seen, &mut finished));
        seen.fill(false);
        for start in finished.into_iter().rev() {
            let first = self.bottom_up.len();
            post_order(start, &self.callees, &mut seen, &mut self.bottom_up);
            let component = &self.bottom_up[first..];
            self.components.extend((!component.is_empty()).then_some(first..self.bottom_up.len()));
            for &member in component {
                self.recursive[member] = component.len() > 1 || self.callees[member].contains(&member);
            }
        }
    }
}

/// Adds the nodes that `start` reaches and that are not `seen` yet to `order`, each after those that it leads to.
fn post_order(start: usize, edges: &[Vec<usize>], seen: &mut [bool], order: &mut Vec<usize>) {
    let mut enter = |node: usize| (!std::mem::replace(&mut seen[node], true)).then(|| (node, edges[node].iter()));
    let mut path = Vec::from_iter(enter(start));
    while let Some((node, rest)) = path.last_mut() {
        match rest.next() {
            Some(&next) => path.extend(enter(next)),
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
}
