//! Which of a module's functions call which.

use rustc_hash::FxHashMap;
use tenure_core::define::Traits;
use tenure_core::ir::{Body, Ident, OpId, OpRef};

/// The functions that have a body and stand directly in a module, each known by its position in written order.
pub(crate) struct CallGraph {
    /// The op of each.
    pub functions: Vec<OpId>,
    /// The functions that each calls by name.
    pub callees: Vec<Vec<usize>>,
    /// All, each after those that it calls, unless they call it too.
    pub bottom_up: Vec<usize>,
    /// Whether each may call itself, directly or through others.
    pub recursive: Vec<bool>,
    by_name: FxHashMap<Ident, usize>,
}

/// Whether `op` is a function with a body.
pub(crate) fn is_definition(op: &OpRef<'_>) -> bool {
    op.has(Traits::FUNCTION) && op.nested_body().is_some() && !op.region(0).is_empty()
}

impl CallGraph {
    pub fn new(module: &Body) -> Self {
        let ops: Vec<_> = module.root().regions().flat_map(|region| region.ops()).filter(is_definition).collect();
        let mut graph = Self {
            functions: ops.iter().map(|op| op.id()).collect(),
            callees: Vec::new(),
            bottom_up: Vec::new(),
            recursive: vec![false; ops.len()],
            by_name: ops.iter().enumerate().filter_map(|(index, op)| Some((op.symbol_name()?, index))).collect(),
        };
        let bodies = ops.iter().filter_map(|op| op.nested_body());
        graph.callees = bodies.map(|body| body.root().walk().filter_map(|op| graph.callee(op)).collect()).collect();
        graph.find_cycles();
        graph
    }

    /// The function that `op`, which is in one of them, calls.
    pub fn callee(&self, op: OpRef<'_>) -> Option<usize> {
        self.by_name.get(&op.call()?.callee?).copied()
    }

    /// Kosaraju's algorithm, which meets the strongly connected components callees first.
    fn find_cycles(&mut self) {
        let count = self.functions.len();
        let mut callers = vec![Vec::new(); count];
        for (caller, callees) in self.callees.iter().enumerate() {
            callees.iter().for_each(|&callee| callers[callee].push(caller));
        }
        let (mut seen, mut finished) = (vec![false; count], Vec::new());
        (0..count).rev().for_each(|start| post_order(start, &callers, &mut seen, &mut finished));
        seen.fill(false);
        for start in finished.into_iter().rev() {
            let first = self.bottom_up.len();
            post_order(start, &self.callees, &mut seen, &mut self.bottom_up);
            let component = &self.bottom_up[first..];
            for &member in component {
                self.recursive[member] = component.len() > 1 || self.callees[member].contains(&member);
            }
        }
    }
}

/// Adds the nodes that `start` reaches and that are not `seen` yet to `order`, each after those that it leads to.
pub(crate) fn post_order(start: usize, edges: &[Vec<usize>], seen: &mut [bool], order: &mut Vec<usize>) {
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
