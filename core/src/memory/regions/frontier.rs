//! Dominance frontiers, found on demand by Sreedhar and Gao's rule.
//!
//! The frontier of a node is the targets of those edges that leave from its subtree of the dominator tree and arrive
//! no deeper than the node. Walking that subtree for each variable would be quadratic, so the edges are listed in
//! the preorder of their sources, where a subtree is a run. Each edge gets the least depth of a node that should
//! report it: no less than its target's, and below the common dominator with the previous edge to the same target.
//! A tree of minima then finds each member of a frontier once, in logarithmic time.

use std::ops::Range;

use crate::ir::{Cfg, DominatorTree};

pub(super) struct Frontiers {
    targets: Vec<usize>,
    /// For each node, the edges that leave from its subtree, and its depth.
    subtrees: Vec<(Range<usize>, usize)>,
    /// A binary tree in an array, whose second half holds each edge's least depth.
    minima: Vec<usize>,
}

impl Frontiers {
    pub(super) fn new(cfg: &Cfg, tree: &DominatorTree) -> Self {
        let count = cfg.blocks().len();
        let (mut targets, mut depths, mut subtrees) = (Vec::new(), Vec::new(), vec![(0..0, 0); count]);
        let mut previous_edge: Vec<Option<usize>> = vec![None; count];
        let mut path: Vec<usize> = Vec::new();
        for node in tree.preorder() {
            for left in path.drain(tree.depth(node)..) {
                subtrees[left].0.end = targets.len();
            }
            subtrees[node] = (targets.len()..targets.len(), path.len());
            path.push(node);
            for target in cfg.successors(node).filter(|&target| tree.parent(target) != Some(node)) {
                let holders = |edge| path.partition_point(|&above| subtrees[above].0.start <= edge);
                depths.push(previous_edge[target].replace(targets.len()).map_or(0, holders).max(tree.depth(target)));
                targets.push(target);
            }
        }
        path.into_iter().for_each(|left| subtrees[left].0.end = targets.len());
        let leaves = depths.len().next_power_of_two();
        let mut minima = vec![usize::MAX; 2 * leaves];
        minima[leaves..][..depths.len()].copy_from_slice(&depths);
        (1..leaves).rev().for_each(|inner| minima[inner] = minima[2 * inner].min(minima[2 * inner + 1]));
        Self { targets, subtrees, minima }
    }

    /// Calls `found` on each node in the frontier of `node`.
    pub(super) fn of(&self, node: usize, found: &mut impl FnMut(usize)) {
        self.search(1, 0..self.minima.len() / 2, &self.subtrees[node], found);
    }

    fn search(&self, at: usize, run: Range<usize>, subtree: &(Range<usize>, usize), found: &mut impl FnMut(usize)) {
        let (edges, depth) = subtree;
        if self.minima[at] > *depth || run.end <= edges.start || edges.end <= run.start {
            return;
        }
        if run.len() == 1 {
            return found(self.targets[run.start]);
        }
        let middle = run.start.midpoint(run.end);
        self.search(2 * at, run.start..middle, subtree, found);
        self.search(2 * at + 1, middle..run.end, subtree, found);
    }
}
